"""Converts one stat block to a pack's entry for a monster."""

import re

from greenhack_tui.content_packs.stat_blocks import defenses, figures, powers
from greenhack_tui.content_packs.stat_blocks.attacks import Attack, playable, read_attacks
from greenhack_tui.content_packs.stat_blocks.block import LONGEST_FIELD, Block, Unreadable, printable, quoted
from greenhack_tui.content_packs.type_checks import LONGEST_NAME

MOST_POWERS, _LONGEST_SENTENCE = 100, 200
_NUMBER_APPEARING = re.compile(r"^\d[\dd-]{0,5}[.)]? | ?\(\d[\dd+-]{0,6}\)$")


def _name(block: Block) -> str:
    """Returns the name in lower case, as the game's are. "Rat, Giant" becomes "giant rat"."""
    name = printable(block.name.lower())
    if counted := _NUMBER_APPEARING.search(name):
        block.remark(f"{quoted(counted[0])} is left out of the name.")
        name = _NUMBER_APPEARING.sub("", name)
    if name.count(",") == 1:
        name = " ".join(reversed(name.split(",")))
    name = printable(name)
    if not any(map(str.isalnum, name)):
        raise Unreadable("It has no name. Put one on the line above.")
    if len(name) > LONGEST_NAME:
        block.remark(f"The name is cut to {LONGEST_NAME} characters.")
    return name[:LONGEST_NAME].strip()


def _add_to_attacks(block: Block, name: str, text: str, attacks: list[Attack]) -> bool:
    """Puts a listed power on the attacks that it names, or on all. Returns whether it is one that goes with a hit."""
    if defenses.is_converted(name, ""):
        return False
    if powers.DENIAL.search(name) or powers.NO_BLOW.search(name) or text.startswith(("immun", "unaffected")):
        return False
    # A power named for an attack, such as "Sting", says what it does in its text.
    is_an_attack = any(each.is_named_in(name) for each in attacks) and not powers.DENIAL.search(text)
    found = [each for each in powers.ON_HIT if each.words.search(f"{name} {text}" if is_an_attack else name)]
    named = [each for each in attacks if each.is_named_in(name)] or [each for each in attacks if each.is_named_in(text)]
    for power in found:
        has_it = any(power in each.powers for each in attacks)
        for attack in named or ([] if has_it else attacks):
            attack.powers.append(power)
    return bool(found)


def _attacks(block: Block, hd: int) -> list[Attack]:
    """Returns the attacks with their powers, and remarks on each listed power that becomes nothing."""
    attacks = read_attacks(block) or playable(block, [], hd)
    for name, text in block.powers:
        is_trick = _add_to_attacks(block, name.lower(), text.lower(), attacks)
        is_defense = defenses.is_converted(name, text)
        if not (is_trick or is_defense or powers.is_regeneration(name) or powers.FLIGHT.match(name.lower())):
            block.remark(f"The power {quoted(name)} is left out.")
    attacks = playable(block, attacks, hd)
    described = " ".join(block.description).lower()
    for power in powers.ON_HIT:
        if names := dict.fromkeys(each.name for each in attacks if power in each.powers):
            block.remark(f"{power.name} ({', '.join(names)}) becomes {power.becomes}, in place of its own terms.")
        elif power.words.search(described):
            block.remark(f"The description speaks of {power.name.lower()}, which no attack is given.")
    return attacks


def _nature(block: Block, attacks: list[Attack]) -> str:
    if any(re.match(r"undead\b", name.lower()) for name, _ in block.powers):
        return "horror"
    nature = "person" if any(each.wielded for each in attacks) else "beast"
    block.remark(f"Its nature is assumed to be {nature}.")
    return nature


def _text(block: Block) -> str:
    """Returns the description's first sentence, if it is short."""
    description = printable(" ".join(block.description))
    first = re.match(rf".{{1,{_LONGEST_SENTENCE}}}?(?:[.!?](?= [A-Z])|$)", description)
    if description and not (first and first[0] == description):
        block.remark("The description is left out" + (", but for its first sentence." if first else "."))
    return first[0] if first else ""


def _examined(attacks: list[Attack], regeneration: powers.Trick | None, flies: bool) -> str:
    sentences = [power.examined for power in powers.ON_HIT if any(power in each.powers for each in attacks)]
    if regeneration:
        unless = f" unless {regeneration['tag']} has touched it since the last" if "tag" in regeneration else ""
        sentences.append(f"It heals {regeneration['dice']} each turn{unless}.")
    if flies:
        sentences.append("It flies.")
    return " ".join(sentences)


def convert(block: Block, lone_ac: str | None) -> dict[str, object]:
    """Returns the monster's fields, and adds to the block's remarks. Raises `Unreadable` if it gives no monster."""
    if block.fault:
        raise Unreadable(block.fault)
    for stat, value in {"name": block.name, **block.stats}.items():
        if len(value) > LONGEST_FIELD:
            raise Unreadable(f"Its {stat} field is over {LONGEST_FIELD} characters long.")
    if len(block.powers) > MOST_POWERS:
        raise Unreadable(f"It has over {MOST_POWERS} powers.")
    hd, name = figures.hit_dice(block), _name(block)
    ac, movement, conviction = figures.armor_class(block, lone_ac), figures.movement(block), figures.conviction(block)
    attacks, regeneration = _attacks(block, hd), powers.regeneration(block)
    flies = movement.flies or any(powers.FLIGHT.match(each.lower()) for each, _ in block.powers)
    examined = _examined(attacks, regeneration, flies)
    if "*" in block.stats["hd"] and not (examined or block.powers):
        block.remark("The asterisk in its Hit Dice marks a special power, and none was found.")
    fields = {
        "name": name,
        "hd": hd,
        "hp": figures.hit_points(block, hd),
        "ac": ac,
        "speed": movement.squares,
        "flies": flies or None,
        "conviction": conviction,
        "nature": _nature(block, attacks),
        "text": _text(block) or None,
        "trick": examined or None,
        **defenses.read(block),
        "attacks": [each.as_table() for each in attacks],
        "tricks": [regeneration] if regeneration else None,
    }
    if block.unused:
        block.remark(f"Fields left out: {', '.join(printable(each)[:40] for each in dict.fromkeys(block.unused))}.")
    return {key: value for key, value in fields.items() if value is not None}
