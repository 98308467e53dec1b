"""How a game ended, in words."""

from functools import partial

from greenhack_tui.front.choice import Choice
from greenhack_tui.front.front import Front, start
from greenhack_tui.model.terms import Outcome
from greenhack_tui.views.view import View

_ENDINGS = {
    Outcome.PAID: ("PAID IN FULL", "{creditor} tears up the bond, and looks sorry to see you go.", "walks free"),
    Outcome.FALLEN: (
        "THE DARK KEEPS THEM",
        "{creditor} writes off {owed} silver, and looks for more borrowers.",
        "never came up",
    ),
    Outcome.TIME_UP: (
        "TIME IS UP",
        "{creditor} sends the collectors at dawn, for {owed} silver.",
        "is sold to the salt pans",
    ),
    Outcome.FLED: (
        "GONE AWAY",
        "{creditor} sends a letter about {owed} silver. It is returned.",
        "answers to another name",
    ),
}
IN_BRIEF = {
    Outcome.PAID: "paid the debt",
    Outcome.FALLEN: "fell",
    Outcome.TIME_UP: "ran out of days",
    Outcome.FLED: "ran, and got away",
}


def verdict(view: View) -> tuple[str, str]:
    """Returns the ending's title, and a sentence on what the creditor does."""
    assert view.ending
    title, text, _ = _ENDINGS[view.ending.outcome]
    text = text.format(creditor=view.debt.creditor, owed=view.debt.owed)
    return title, text[0].upper() + text[1:]


def again(front: Front, view: View) -> Choice:
    """Returns the choice that starts a game with the same setup, or a real delve after a lesson."""
    setup, lesson = view.setup, view.is_lesson
    begin = partial(front.lobby.new, view.mode, setup=None if lesson else setup)
    return Choice("Start a real delve" if lesson else "Start again", partial(start, front, begin), key="a")


def fates(view: View) -> tuple[list[str], list[str]]:
    """Returns a sentence for each living hero, and one for each dead hero."""
    assert view.ending
    fate = _ENDINGS[view.ending.outcome][2]
    living = [f"{hero.name} {fate}." for hero in view.heroes]
    dead = [f"{hero.name}, {view.sheet(hero.id).fate}." for hero in view.dead]
    return living, dead
