"""Checks that an adventure can be won, by an ending or by paying its debt. `own` is the entries that were brought."""

from collections.abc import Collection

from greenhack_tui.content_packs.faults import Place
from greenhack_tui.content_packs.merging import Tables, keyed_silver
from greenhack_tui.content_packs.scripts import Entry, scripts_in
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.scenes import Effects


def _effects_of(content: Content, own: Collection[Entry]) -> list[Effects]:
    return [each for script in scripts_in(content) if script.entry in own for _, each in script.effects()]


def _has_a_win(content: Content, own: Collection[Entry]) -> bool:
    """Whether an adventure has an ending that is won. A campaign plot's counts only if the adventure can bring it."""
    named = {each.end for each in _effects_of(content, own)}
    return any(
        ending.won and (ending.when or key in named or ("endings", key) in own)
        for key, ending in content.endings.items()
    )


def check_goal(content: Content, own: Collection[Entry], place: Place) -> None:
    """Checks that an adventure with a goal and no debt can be won."""
    assert content.adventure
    if content.has_debt:
        return
    if content.adventure.creditor:
        (place / "creditor").fault("With a goal and no debt there is none. Add a debt, or take it out.")
    if not _has_a_win(content, own):
        (place / "goal").fault(
            "Nothing wins the game. Add an ending, as in [endings.home], with a name, text and when."
        )


def check_debt(content: Content, tables: Tables, own: Collection[Entry], place: Place) -> None:
    """Checks that an adventure holds enough to pay its debt."""
    assert content.adventure
    silver, debt = keyed_silver(tables["adventure"], tables), content.delve.debt
    if silver >= debt or not content.has_debt or any(level.stock for level in content.adventure.levels):
        return
    # A scene may pay more than once, so nothing is proved if any pays or wins.
    pays = any(
        each.silver > 0 or each.treasure or each.debt < 0 or {*each.give} & {*content.treasures}
        for each in _effects_of(content, own)
    )
    if not (pays or _has_a_win(content, own)):
        fix = "Give rooms some treasure, lower the debt, or add stock = true to a level."
        place.fault(f"It is {debt}, and there is only {silver} to find. {fix}")
