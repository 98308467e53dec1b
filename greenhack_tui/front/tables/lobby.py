"""The lobby's menu of shared tables: open one, join one, or go back to one."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from greenhack_tui.front import new_games
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.endings import progress
from greenhack_tui.front.front import Front, attempt, start
from greenhack_tui.model.errors import SaveError
from greenhack_tui.model.setup import Setup
from greenhack_tui.model.terms import Mode
from greenhack_tui.model.words import listed
from greenhack_tui.seating.client import Directory
from greenhack_tui.seating.codes import read_code
from greenhack_tui.seating.limits import MOST_PLAYERS
from greenhack_tui.seating.seats import Seats
from greenhack_tui.store.library import saved_game
from greenhack_tui.store.settings import LONGEST_NAME, Settings
from greenhack_tui.store.table_card import SAVE, read_table_card

_LONGEST_CODE = 20


def _with_a_name(front: Front, go_on: Callable[[], object]) -> None:
    """Asks a player who has not chosen a name for one, and goes on whether or not they give it."""
    if front.lobby.settings.name != Settings().name:
        go_on()
        return

    def accept(name: str) -> bool:
        return attempt(front, partial(front.lobby.change, "name", name))

    front.ask("What should the table call you?", LONGEST_NAME, accept, go_on)


def _open_menu(front: Front) -> None:
    def open_table(mode: Mode, setup: Setup) -> None:
        _with_a_name(front, partial(start, front, partial(front.lobby.open_table, mode, setup)))

    choices = [
        Choice(
            "A delve",
            partial(new_games.choose_packs, front, partial(open_table, Mode.DELVE)),
            detail="One dungeon, three days, about an hour.",
        ),
        Choice(
            "A campaign",
            partial(new_games.choose_packs, front, partial(open_table, Mode.CAMPAIGN)),
            detail="A coast, over several evenings.",
        ),
        *new_games.adventure_choices(front, partial(open_table, Mode.DELVE)),
    ]
    front.menu("A table for what?", choices, "It takes the difficulty and the house rules that you have set.")


def _join(front: Front) -> None:
    codes: list[str] = []

    def sit_down() -> None:
        if codes:
            start(front, partial(front.lobby.join_table, codes[0]))

    def accept(typed: str) -> bool:
        return attempt(front, lambda: codes.append(read_code(typed)))

    _with_a_name(front, partial(front.ask, "The table's code", _LONGEST_CODE, accept, sit_down))


def _own_tables(front: Front, directory: Directory) -> Iterator[tuple[bool, float, Choice]]:
    """Yields a choice for each of the player's tables, with whether it is under way and when it was last played."""
    for table in directory.mine():
        folder = directory.folder / table
        saved, card = saved_game(folder / SAVE), read_table_card(folder)
        run = partial(start, front, partial(front.lobby.sit_at, table))
        if not (saved.summary and card):
            yield (
                False,
                saved.played,
                Choice("A table", run, refusal="It cannot be read. Ask the host to mend or remove it."),
            )
            continue
        brief, party = progress(saved.summary)
        players = listed([Seats(card).name(each) for each in card.players])
        yield (
            not saved.summary.outcome,
            saved.played,
            Choice(saved.summary.title, run, brief, detail=f"{players}: {party}"),
        )


def tables_menu(front: Front) -> None:
    directory, own = front.lobby.directory, []
    assert directory
    with suppress(SaveError):
        own = sorted(_own_tables(front, directory), key=lambda each: each[:2], reverse=True)
    choices = [
        *(choice for is_under_way, _, choice in own if is_under_way),
        Choice("Open a table…", partial(_open_menu, front), detail="You get a code to pass on.", key="o"),
        Choice("Join a table", partial(_join, front), detail="With the code that its opener gave you.", key="j"),
        *(choice for is_under_way, _, choice in own if not is_under_way),
    ]
    front.menu("Tables", choices, f"Up to {MOST_PLAYERS} friends share one party, each with heroes of their own.")
