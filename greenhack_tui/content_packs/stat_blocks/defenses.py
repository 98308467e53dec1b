"""Converts "immune to", "half damage from" and "double damage from" to `shrugs`, `resists` and `suffers`."""

import re
from collections.abc import Iterator

from greenhack_tui.content_packs.stat_blocks.block import Block, quoted

_FIELDS = {"immune to": "shrugs", "half damage from": "resists", "double damage from": "suffers"}
_PHRASE = re.compile(rf"(\bnot |n't take |\bnot take )?\b({'|'.join(_FIELDS)})\b")
_BETWEEN = re.compile(r"[,/&]|\b(?:and|or|but)\b")
_FILLER = frozenset({"all", "also", "attacks", "based", "damage", "is", "it", "suffers", "take", "takes"})
_WORDS = {
    "fire": "fire, flame, flames",
    "cold": "cold, frost",
    "acid": "acid",
    "poison": "poison, poisons",
    "water": "water",
    "magic": "magic",
    "blade": "blades, edged, edged weapons, slashing, slashing weapons",
    "point": "piercing, piercing weapons",
    "blunt": "blunt, blunt weapons, bludgeoning, bludgeoning weapons",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split(", ")}


def _claims(text: str) -> Iterator[tuple[str, str]]:
    """Yields each phrase in the text with each thing that it is said of, such as ("immune to", "sleep")."""
    for sentence in re.split(r"[.;:()]", text.lower()):
        parts = _PHRASE.split(sentence)
        for denied, phrase, things in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            for thing in () if denied else _BETWEEN.split(things):
                if words := [word for word in re.findall(r"\w+", thing) if word not in _FILLER]:
                    yield phrase, " ".join(words)


def is_converted(name: str, text: str) -> bool:
    """Whether a power names a kind of damage that the monster shrugs off, resists or suffers."""
    return any(thing in _KINDS for _, thing in _claims(f"{name}. {text}"))


def read(block: Block) -> dict[str, list[str]]:
    """Returns the kinds of damage for each field, and remarks on them. A kind goes by what is first said of it."""
    fields: dict[str, list[str]] = {}
    texts = [*(f"{name}. {text}" for name, text in block.powers), " ".join(block.description)]
    for phrase, thing in dict.fromkeys(claim for text in texts for claim in _claims(text)):
        kind, said = _KINDS.get(thing), quoted(f"{phrase} {thing}")
        if kind and not any(kind in kinds for kinds in fields.values()):
            fields.setdefault(_FIELDS[phrase], []).append(kind)
            block.remark(f"{said} puts {kind} in `{_FIELDS[phrase]}`.")
        else:
            block.remark(f"{said} is left out.")
    return fields
