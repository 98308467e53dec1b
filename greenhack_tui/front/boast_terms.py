"""The terms of a Boast, in words."""

from greenhack_tui.model.content import Content
from greenhack_tui.model.content.heroes import Way
from greenhack_tui.model.words import listed
from greenhack_tui.views.renown import Renown, bonus_name, deadline_name

TERMS = {
    "bonus": ("Bonus", "It is yours at once, and for good if the Boast is kept. Only keeping a feat draws three more."),
    "handicap": ("Handicap", "It makes a deed more heroic, and worth more. Breaking it fails the Boast."),
    "deadline": ("Deadline", "A nearer one makes a deed more heroic. You are warned as it comes."),
    "god": ("For the god", "Keeping a dedicated Boast opens the way to a pact, or wins Favor."),
}
_WAYS = {
    Way.WRESTLER: "wrestling",
    Way.THROWER: "throwing from the pack",
    Way.FIRE: "torch and oil",
    Way.CAPTAIN: "leading",
    Way.DOORWAY: "holding a doorway",
    Way.TALKER: "talking",
    Way.CASTER: "casting",
}


def feat_text(content: Content, key: str, hero: Renown | None) -> str:
    """Returns what a feat does, and which of the hero's feats it combines with, or else which ways of playing."""
    feat = content.feats[key]
    if hero and (names := [content.feats[each].name for each in content.partners(key, hero.feats)]):
        return f"{feat.text} Combines with {listed(names)}."
    return (
        f"{feat.text} Combines with feats for {listed([_WAYS[way] for way in feat.ways])}." if feat.ways else feat.text
    )


def told(content: Content, term: str, value: str, hero: Renown | None = None) -> tuple[str, str]:
    """Returns the name of one value of a term, and what it means for the hero who boasts."""
    if term == "bonus":
        return bonus_name(content, value), feat_text(content, value, hero) if value in content.feats else ""
    if term == "deadline":
        return deadline_name(value), ""
    if god := content.gods.get(value):
        spells = " and ".join(content.spells[key].name for key in god.spells[:2])
        return god.name, f"{god.gifts} First spells: {spells}. {god.price} {god.taboo}"
    return content.handicaps[value].text if value in content.handicaps else value, ""
