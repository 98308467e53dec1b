"""How a game stands or has ended, as the chronicle puts it."""

from greenhack_tui.model.terms import Outcome
from greenhack_tui.model.words import capitalized, listed
from greenhack_tui.views.view import View

_WITH_A_DEBT = {
    Outcome.PAID: "The debt was paid on day {day}, and {names} walked free.",
    Outcome.FALLEN: "No one came back. {creditor} wrote off {owed} silver on day {day}.",
    Outcome.TIME_UP: "The days ran out with {owed} silver still owing, and {creditor} sent for {names}.",
    Outcome.FLED: "{names} ran from {owed} silver on day {day}, and got away with it.",
}
_WITH_NONE = {
    Outcome.FALLEN: "No one came back. That was day {day}.",
    Outcome.TIME_UP: "The days ran out, and {names} went home with the thing undone.",
}


def so_far(view: View) -> str:
    if view.has_debt:
        return f"It is day {view.day}, and {view.debt.owed} silver is still owed."
    return f"It is day {view.day} of {view.debt.last_day}, and the goal is yet to be reached."


def in_the_chronicle(view: View) -> tuple[str, str]:
    """Returns the heading and the text of the chronicle's last section."""
    assert view.ending
    if view.ending.name:
        return f"The end: {view.ending.name}", view.ending.text
    return "The end", (_WITH_A_DEBT if view.has_debt else _WITH_NONE)[view.ending.outcome].format(
        day=view.debt.cleared or view.day,
        names=listed([hero.name for hero in view.heroes]) or "no one",
        owed=view.debt.owed,
        creditor=capitalized(view.debt.creditor),
    )
