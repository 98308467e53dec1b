"""How a game ended, in words."""

from functools import partial

from greenhack_tui.front.choice import Choice
from greenhack_tui.front.front import Front, start
from greenhack_tui.model.story import Fate
from greenhack_tui.model.terms import Outcome
from greenhack_tui.model.words import capitalized, the, uncapitalized
from greenhack_tui.store.log import Summary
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
_WITH_NO_DEBT = {
    Outcome.FALLEN: ("THE DARK KEEPS THEM", "The pedlar waits a day, and packs up.", "never came up"),
    Outcome.TIME_UP: ("TIME IS UP", "The days have run out, with the thing undone.", "goes home"),
}
_IN_BRIEF = {
    Outcome.PAID: "paid the debt",
    Outcome.FALLEN: "fell",
    Outcome.TIME_UP: "ran out of days",
    Outcome.FLED: "ran, and got away",
}


def in_brief(summary: Summary) -> str:
    """Returns what the party of a finished game did, such as `paid the debt`."""
    assert summary.outcome
    if summary.ending:
        return (
            f'{"won" if summary.outcome in (Outcome.PAID, Outcome.WON) else "lost"}, with the ending "{summary.ending}"'
        )
    return _IN_BRIEF.get(summary.outcome, summary.outcome.value)


def progress(summary: Summary) -> tuple[str, str]:
    """Returns how a game stands in a few words, and a longer line with the party's names."""
    party = ", ".join(summary.party) or "no heroes yet"
    marks = f" ({', '.join(summary.marks)})" if summary.marks else ""
    if summary.outcome:
        return str(summary.score) if summary.scored else "unscored", f"{party} {in_brief(summary)}.{marks}"
    return f"day {summary.day}, {summary.where}", party + marks


def _told(view: View) -> tuple[str, str, str]:
    """Returns the ending's title, its text, and what becomes of a hero who is alive."""
    ending = view.ending
    assert ending
    if ending.name:
        return ending.name.upper(), ending.text, "saw it through" if ending.won else "was there at the end"
    title, text, fate = (_ENDINGS if view.has_debt else _WITH_NO_DEBT)[ending.outcome]
    text = capitalized(text.format(creditor=view.debt.creditor, owed=view.debt.owed))
    return title, " ".join([text, *_of_the_master(view)]), fate


def _of_the_master(view: View) -> list[str]:
    """Returns a sentence on what became of a delve's master and prize, if it had them."""
    if view.coast or not (aim := view.climax.aim):
        return []
    prize = the(uncapitalized(aim.prize))
    if aim.fate is Fate.SLAIN:
        return [f"{capitalized(aim.master)} is dead, and has no more use for {prize}."]
    return [f"{capitalized(aim.master)} {'has lost' if aim.taken else 'still has'} {prize}."]


def verdict(view: View) -> tuple[str, str]:
    """Returns the ending's title and its text."""
    return _told(view)[:2]


def again(front: Front, view: View) -> Choice:
    """Returns the choice that starts a game with the same setup, or a real delve after a lesson."""
    setup, lesson = view.setup, view.is_lesson
    if front.lobby.table:
        from greenhack_tui.front.tables.again import again_together

        return again_together(front, view)
    begin = partial(front.lobby.new, view.mode, setup=None if lesson else setup)
    return Choice("Start a real delve" if lesson else "Start again", partial(start, front, begin), key="a")


def fates(view: View) -> tuple[list[str], list[str]]:
    """Returns a sentence for each living hero, and one for each dead hero."""
    fate = _told(view)[2]
    living = [f"{hero.name} {fate}." for hero in view.heroes]
    dead = [f"{hero.name}, {view.sheet(hero.id).fate}." for hero in view.dead]
    return living, dead
