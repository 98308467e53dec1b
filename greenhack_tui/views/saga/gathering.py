"""Folds a log, and passes each event to the modules that find episodes in it."""

from collections.abc import Sequence

from greenhack_tui.events.characters import HeroJoined, PartyFormed
from greenhack_tui.events.meta import NoteWritten
from greenhack_tui.events.play import Event, Record
from greenhack_tui.events.travel import SiteEntered
from greenhack_tui.model.state import State
from greenhack_tui.table.table import Table
from greenhack_tui.views.guarding import OnBug, guarded
from greenhack_tui.views.saga import arrivals, fortunes, heroes, meetings, plots, stories
from greenhack_tui.views.saga.episodes import Line, Topic
from greenhack_tui.views.saga.gathered import Gathered
from greenhack_tui.views.saga.notebook import Notebook

_A_NOTE = 25
"""What a player's note weighs."""


def _hear_note(book: Notebook, event: Event) -> None:
    if not isinstance(event, NoteWritten):
        return
    if book.open:
        book.open.weight += _A_NOTE
        book.sequel.append(Line("note", quote=event.text))
    else:
        book.begin(Topic.NOTE, _A_NOTE, Line("note-alone", quote=event.text))


def _hear(book: Notebook, record: Record) -> None:
    event = record.event
    if not record.seen:
        if isinstance(event, HeroJoined | PartyFormed | SiteEntered):
            arrivals.hear(book, event)
        return
    if book.fight:
        book.fight.hear(event, book.table)
    if book.scene:
        book.scene.hear(event, book.table)
    for hear in (
        arrivals.hear,
        _hear_note,
        meetings.hear,
        plots.hear,
        heroes.hear,
        heroes.hear_boasts,
        fortunes.hear_debt,
        fortunes.hear_voyages,
        fortunes.hear_purchases,
    ):
        hear(book, event)


def gather(final: Table, start: State, records: Sequence[Record], on_bug: OnBug = None) -> Gathered:
    book, state = Notebook(final), start
    for record in records:
        before, state = state, record.event.apply(state)
        with guarded(on_bug, book.drop):
            book.turn_to(record, before, state)
            _hear(book, record)
    with guarded(on_bug):
        book.end()
        stories.join(final, book.found)
    return book.found
