"""Converts a block's attacks, and gives each its damage and the powers that go with a hit."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from greenhack_tui.content_packs.stat_blocks.block import Block, outside_brackets, quoted
from greenhack_tui.content_packs.stat_blocks.damage import read_damage
from greenhack_tui.content_packs.stat_blocks.powers import DENIAL, DRAIN, NO_BLOW, ON_HIT, OnHit
from greenhack_tui.content_packs.type_checks import LONGEST_NAME
from greenhack_tui.model.dice import D2, D6, Dice

MOST_ATTACKS = 8
_UNNAMED = "blow"
_BETWEEN_DAMAGES = re.compile(r"/(?! ?(?:rounds?|rd|rnd|r|turn|day|level)\b)|[,;](?! ?(?:plus\b|\+|or\b))")
_BETWEEN_ATTACKS = re.compile(rf"{_BETWEEN_DAMAGES.pattern}|&| and |\+(?= ?\d+ ?[x×]? [a-z])")
_OR = re.compile(r",? or ")
_RIDER = re.compile(r"[\0+]| plus | with | at (?=\+)|(?<![a-z])\d*d\d")
_COUNT = re.compile(r"(\d+)(?!d?\d)( ?(?:-|to) ?\d+)? ?(?:×|x\b)? ?")
_TIMES = re.compile(r" ?(?:×|\bx) ?(\d+)$")
_NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}
_FILLER = frozenset({"all", "and", "as", "both", "by", "damage", "each", "of", "per", "plus", "weapon", "with"})
_SINGULARS = {"hooves": "hoof", "knives": "knife", "teeth": "teeth", "fangs": "fangs", "jaws": "jaws"}
_HELD = "weapon sword longsword shortsword axe dagger knife scimitar spear trident lance club mace hammer flail staff"
_BOWS = "bow longbow shortbow crossbow sling"
_WIELDED = frozenset(f"{_HELD} {_BOWS}".split())
_RANGED = frozenset(f"{_BOWS} spit spray rock boulder".split())
_DEALS = {
    "blade": frozenset({"claw", "talon", "sword", "longsword", "shortsword", "axe", "scimitar"}),
    "point": frozenset(
        {"bite", "fang", "sting", "horn", "tusk", "beak", "gore", "spear", "dagger", "bow", "longbow", "crossbow"}
    ),
}
_VERBS = {"bite": "bites at", "claw": "claws at", "sting": "stings at", "touch": "reaches for"}


@dataclass
class Attack:
    name: str
    damage: Dice | None
    wielded: bool = False
    powers: list[OnHit] = field(default_factory=list)

    def is_named_in(self, text: str) -> bool:
        return bool(_nouns(self.name) & _nouns(text.replace("bitten", "bite").replace("stung", "sting")))

    def as_table(self) -> dict[str, object]:
        nouns = _nouns(self.name)
        table: dict[str, object] = {
            "name": self.name,
            "verb": next((verb for noun, verb in _VERBS.items() if noun in nouns), None),
            "damage": str(self.damage) if self.damage else None,
            "deals": next((kind for kind, names in _DEALS.items() if nouns & names), None),
            "wielded": self.wielded,
            "ranged": bool(nouns & _RANGED),
            "tricks": [each.trick for each in ON_HIT if each in self.powers],
        }
        return {key: value for key, value in table.items() if value}


class _Listed(NamedTuple):
    """An entry of the attacks field, such as `2 × claw (1d4)`."""

    times: int
    name: str
    detail: str


def _singular(word: str) -> str:
    if word in _SINGULARS:
        return _SINGULARS[word]
    if word.endswith(("ches", "shes", "sses")):
        return word[:-2]
    return word[:-1] if word.endswith("s") and len(word) > 2 and not word.endswith(("ss", "us", "is")) else word


def _nouns(text: str) -> set[str]:
    return {_singular(word).removesuffix("s") for word in re.findall(r"[^\W\d_]{3,}", text)}


def _split(text: str, separator: re.Pattern[str]) -> list[str]:
    """Splits at each separator that is not in brackets."""
    parts, start = [], 0
    for found in separator.finditer(outside_brackets(text)):
        parts.append(text[start : found.start()])
        start = found.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def _powers_in(text: str) -> list[str]:
    return [] if DENIAL.search(text) else [each.name.lower() for each in ON_HIT if each.words.search(text)]


def _is_a_blow(block: Block, alternative: str) -> bool:
    """Whether an alternative goes by a hit. One in the damage field may belong to any of the attacks."""
    attacks = block.stats.get("attacks", "").lower()
    return not NO_BLOW.search(alternative if alternative in attacks else f"{alternative} {attacks}")


def _first_choice(block: Block, text: str) -> str:
    """Returns the first of the alternatives in "bite or breath". If it has no power, it takes on another's."""
    first, *others = _split(text, _OR) or [""]
    for other in others:
        if not _powers_in(first) and _is_a_blow(block, other) and (kept := " + ".join(_powers_in(other))):
            block.remark(f"The alternative {quoted(other)} is left out, but its {kept} goes to {quoted(first)}.")
            first = f"{first} + {kept}"
        elif other not in ("by weapon", "weapon", "as weapon"):
            block.remark(f"The alternative {quoted(other)} is left out.")
    return first


def _entry(block: Block, text: str) -> _Listed:
    times, (word, _, rest) = 1, text.partition(" ")
    if word in _NUMBERS:
        times, text = _NUMBERS[word], rest
    elif count := _COUNT.match(text):
        if count[2]:
            block.remark(f"Attacks {quoted(text)} are a range: the lowest is taken.")
        times, text = int(count[1]), text[count.end() :]
    rider = _RIDER.search(outside_brackets(text))
    name, detail = (text[: rider.start()].strip(), text[rider.start() :]) if rider else (text, "")
    if after := _TIMES.search(name):
        times, name = int(after[1]), name[: after.start()]
    *words, last = name.removeprefix("by ").split() or [_UNNAMED]
    name = " ".join([*words, _singular(last)])
    if len(name) > LONGEST_NAME:
        block.remark(f"The name of the attack {quoted(name)} is cut to {LONGEST_NAME} characters.")
    return _Listed(times, name[:LONGEST_NAME].strip() if name != "attack" else _UNNAMED, detail)


def _listed(block: Block, text: str) -> list[_Listed]:
    # A routine in square brackets is one alternative: "[2 × claw, 1 × bite] or breath".
    if text.startswith("["):
        text = _first_choice(block, text).removeprefix("[").replace("]", "", 1)
    entries = [_entry(block, _first_choice(block, part)) for part in _split(text, _BETWEEN_ATTACKS)]
    return [each for each in entries if each.times and each.name not in ("none", "nil", "-")]


def _paired(listed: list[_Listed], damages: list[str]) -> list[tuple[_Listed, int | None]]:
    """Pairs each single attack with the index of its damage: by name, or else by position."""
    one_each = len(damages) == sum(each.times for each in listed)
    names = [_nouns(each.name) - {"weapon"} for each in listed]
    spoken_of, every_name = [_nouns(each) for each in damages], set().union(*names)
    pairs: list[tuple[_Listed, int | None]] = []
    for number, entry in enumerate(listed):
        shared = [len(names[number] & each) for each in spoken_of]
        for _ in range(min(entry.times, MOST_ATTACKS)):
            at = len(pairs) if one_each or len(listed) == 1 else number
            at = min(at, len(damages) - 1)
            if any(shared) and shared[at] < max(shared):
                at = shared.index(max(shared))
            is_anothers = at >= 0 and not shared[at] and bool(every_name & spoken_of[at])
            pairs.append((entry, None if at < 0 or is_anothers else at))
    return pairs


def _attack(block: Block, entry: _Listed, damage: str) -> Attack:
    detail = _first_choice(block, re.sub(r"[()\[\]]", " ", entry.detail))
    dice, detail = read_damage(block, detail)
    given, rest = read_damage(block, damage)
    if dice and given and dice != given:
        block.remark(f"{entry.name}: its own {dice} is taken, and {quoted(damage)} is left out.")
    rest = f"{detail} {rest}"
    attack = Attack(entry.name, dice or given, bool(_nouns(entry.name) & _WIELDED) or "weapon" in rest)
    for power in ON_HIT:
        if power.words.search(f"{entry.name} {rest}") and not DENIAL.search(rest.replace("no save", "")):
            attack.powers.append(power)
            rest = power.words.sub(" ", rest)
    known = _nouns(entry.name)
    words = [each.strip("+,.()") for each in rest.split()]
    if left := [each for each in words if each and each not in _FILLER and not _nouns(each) & known]:
        block.remark(f"{entry.name}: {quoted(' '.join(left))} is left out.")
    return attack


def read_attacks(block: Block) -> list[Attack]:
    """Returns every attack that the block lists, even those with no damage."""
    damages = [_first_choice(block, each) for each in _split(block.stats.get("damage", "").lower(), _BETWEEN_DAMAGES)]
    if "attacks" in block.stats:
        listed = _listed(block, block.stats["attacks"].lower())
    else:
        listed = [_Listed(len(damages), _UNNAMED, "")]
    pairs = _paired(listed, damages)
    if (count := sum(each.times for each in listed)) > MOST_ATTACKS:
        names = dict.fromkeys(each.name for each, _ in pairs[MOST_ATTACKS:]) or [listed[-1].name]
        block.remark(f"Of {count} attacks, the first {MOST_ATTACKS} are kept. Left out: {', '.join(names)}.")
    for at in sorted(set(range(len(damages))) - {at for _, at in pairs}):
        block.remark(f"Damage {quoted(damages[at])} goes with no attack, and is left out.")
    return [_attack(block, entry, "" if at is None else damages[at]) for entry, at in pairs[:MOST_ATTACKS]]


def playable(block: Block, attacks: list[Attack], hd: int) -> list[Attack]:
    """Returns the attacks that can be played, with damage for those that need it. There is always one."""
    kept = []
    for attack in attacks:
        if NO_BLOW.search(attack.name):
            block.remark(f"The attack {quoted(attack.name)} is no blow, and is left out.")
        elif not attack.damage and (attack.wielded or DRAIN in attack.powers):
            block.remark(f"{attack.name}: it has no dice, and deals d6.")
            kept.append(replace(attack, damage=D6))
        elif attack.damage or attack.powers:
            kept.append(attack)
        else:
            block.remark(f"The attack {quoted(attack.name)} has no dice or trick, and is left out.")
    if kept:
        return kept
    is_harmless = "damage" in block.stats or ("attacks" in block.stats and not attacks)
    dice = D2 if is_harmless else Dice(hd, 6)
    block.remark(f"It has no attack that converts, and is given a {_UNNAMED} of {dice}.")
    return [Attack(_UNNAMED, dice)]
