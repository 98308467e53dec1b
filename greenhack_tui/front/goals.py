"""What a game is played for, in words."""

from greenhack_tui.views.view import View


def aim(view: View | None) -> str:
    """Returns a sentence or two for the help. With no game, it is a delve's."""
    debt = "The aim is to carry enough treasure home to pay the debt."
    if not (view and view.goal):
        return debt
    goal = f"Your goal, by the end of day {view.debt.last_day}: {view.goal.removesuffix('.')}."
    return f"{goal} Paying the debt wins too." if view.has_debt else goal


def with_place_rules(text: str, view: View | None) -> str:
    """Adds the rules of the place, if the party is somewhere that has any."""
    return " ".join(filter(None, [text, *(view.place_rules if view else ())]))
