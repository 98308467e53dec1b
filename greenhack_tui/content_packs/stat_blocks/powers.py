"""The special powers that become tricks, and the words that name them."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from greenhack_tui.content_packs.stat_blocks.block import Block, quoted
from greenhack_tui.content_packs.stat_blocks.damage import about, read_damage
from greenhack_tui.model.dice import D4

Trick = Mapping[str, str | int]


class OnHit(NamedTuple):
    """A power that goes with a hit."""

    name: str
    words: re.Pattern[str]
    trick: Trick
    becomes: str
    examined: str
    """What Examine says of it."""


POISON = OnHit(
    "Poison",
    re.compile(r"\b(?:poison|venom)\w*"),
    {"does": "afflict", "dice": "d4", "condition": "sickened", "save": "physique"},
    "a Physique Save against d4 more damage and being sickened",
    "Its poison hurts and sickens unless a Physique Save is made.",
)
PARALYSIS = OnHit(
    "Paralysis",
    re.compile(r"\bparaly\w*"),
    {"does": "afflict", "condition": "stunned", "turns": 1, "save": "physique"},
    "a Physique Save against losing a turn",
    "It paralyses: a hit costs a turn unless a Physique Save is made.",
)
DRAIN = OnHit(
    "Drain",
    re.compile(r"\b(?:(?:energy|level|life|blood) )?drain\w*|\bblood ?suck\w*|\bsucks? blood"),
    {"does": "drain"},
    "healing by the damage that it deals",
    "It heals by what it drains.",
)
ON_HIT = (POISON, PARALYSIS, DRAIN)
REGENERATION = re.compile(r"\bregenerat")
FLIGHT = re.compile(r"^(?:can )?(?:fly|flying|flies|flight|flier|flyer)\b")
DENIAL = re.compile(r"\b(?:immun\w*|resist\w*|unaffected|vulnerab\w*|cannot|not|no|non|never|cures?)\b|n't\b")
NO_BLOW = re.compile(r"\b(?:breath\w*|gaze|gas|cloud|aura|spores?|spells?|stench|skin|flesh)\b")
"""Words for what does not go by a hit."""
_HEALED = re.compile(r"(?<![\dd])(\d{0,2}d\d{1,3}|\d{1,3}) ?(?:hp|hit points?|points?|/ ?r|per round|a round)")


def regeneration(block: Block) -> Trick | None:
    """Returns the trick, if a power, a field or a sentence of the description says that the monster regenerates."""
    named = [f"{name} {text}" for name, text in block.powers if is_regeneration(name)]
    fields = [each[found.start() :] for each in block.stats.values() if (found := REGENERATION.search(each.lower()))]
    described = [each for each in block.description if any(map(is_regeneration, each.split(". ")))]
    if not (texts := named or fields or described):
        return None
    text, dice = " ".join(texts).lower(), D4
    if healed := _HEALED.search(text):
        dice = about(int(healed[1])) if healed[1].isdigit() else read_damage(block, healed[1])[0] or D4
    trick = {"does": "regenerate", "dice": str(dice)}
    stoppers = [kind for kind in ("fire", "acid") if re.search(rf"\b{kind}\b", text)]
    if stoppers:
        trick["tag"] = stoppers[0]
    source = "" if named else f", read from {quoted(texts[0])},"
    stopped = f", which only {stoppers[0]} stops" if stoppers else ""
    block.remark(f"Regeneration{source} becomes healing {dice} a turn{stopped}.")
    return trick


def is_regeneration(text: str) -> bool:
    return bool(REGENERATION.search(text.lower())) and not DENIAL.search(text.lower())
