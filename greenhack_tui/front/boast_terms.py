"""The terms of a Boast, in words."""

from greenhack_tui.model.content import Content
from greenhack_tui.views.renown import bonus_name, deadline_name

TERMS = {
    "bonus": ("Bonus", "It is yours at once, and for good if the Boast is kept."),
    "handicap": ("Handicap", "It makes a deed more heroic. Breaking it fails the Boast."),
    "deadline": ("Deadline", "A nearer one makes a deed more heroic. You are warned as it comes."),
    "god": ("For the god", "Keeping a dedicated Boast opens the way to a pact, or wins Favor."),
}


def told(content: Content, term: str, value: str) -> tuple[str, str]:
    """Returns the name of one value of a term, and what it means."""
    if term == "bonus":
        return bonus_name(content, value), content.feats[value].text if value in content.feats else ""
    if term == "deadline":
        return deadline_name(value), ""
    if god := content.gods.get(value):
        spells = " and ".join(content.spells[key].name for key in god.spells[:2])
        return god.name, f"{god.gifts} First spells: {spells}. {god.price} {god.taboo}"
    return content.handicaps[value].text if value in content.handicaps else value, ""
