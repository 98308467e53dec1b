"""Finds the episodes in a log. Those of setting out and arriving are found here, and the rest by other modules."""

from collections.abc import Sequence

from greenhack_tui.events import masters
from greenhack_tui.events.characters import HeroJoined, HirelingJoined, PartyFormed
from greenhack_tui.events.dungeon import Described, LevelEntered
from greenhack_tui.events.meta import NoteWritten
from greenhack_tui.events.play import DelveBegan, Event, Record
from greenhack_tui.events.travel import BondSigned, SiteEntered
from greenhack_tui.model.state import State
from greenhack_tui.model.words import capitalized, the, uncapitalized
from greenhack_tui.table.table import Table
from greenhack_tui.views.guarding import OnBug, guarded
from greenhack_tui.views.saga import fortunes, heroes, meetings, naming, plots, stories
from greenhack_tui.views.saga.episodes import Line, Topic, line, retold
from greenhack_tui.views.saga.notebook import Gathered, Notebook, in_the_creditors_place


def _start(book: Notebook, event: Event) -> None:
    state, found = book.table.state, book.found
    match event:
        case DelveBegan() | BondSigned():
            found.bond = event.debt
        case Described(why="goal"):
            found.goal = event.text
        case HirelingJoined():
            pass
        case PartyFormed():
            book.formed = True
        case SiteEntered():
            book.just_came = True
        case HeroJoined() if not book.formed:
            found.founders.append(event.hero.id)
        case HeroJoined():
            _newcomer(book, event.hero.id)
        case LevelEntered() if not book.table.level.ground and (book.just_came or state.site.id not in found.arrivals):
            _arrive(book)
        case masters.MasterHeardOf():
            _hear_of_master(book, event)
        case NoteWritten():
            if book.open:
                book.open.weight += 25
                book.sequel.append(Line("note", quote=event.text))
            else:
                book.begin(Topic.NOTE, 25, Line("note-alone", quote=event.text))


def _arrive(book: Notebook) -> None:
    state = book.table.state
    name = the(state.site.name)
    jobs = [job for job in state.campaign.jobs if job.place == state.site.id and job.silver] if state.campaign else []
    earlier, book.just_came = book.found.arrivals.get(state.site.id), False
    if in_the_creditors_place(book.table):
        lines = [line("arrived-last", place=name), retold(book.content.dungeons[state.site.drawn].text)]
    elif jobs and jobs[0].giver in book.content.people:
        lines = [line("sent", place=name, person=naming.person(book.table, jobs[0].giver))]
    else:
        lines = [
            line("arrived" if state.campaign else "set-out" if book.content.adventure else "descended", place=name)
        ]
    episode = book.begin(Topic.ARRIVAL, 0, *lines, title=line("title-place", place=capitalized(name)))
    if earlier:
        episode.briefing = earlier.briefing
    book.found.arrivals[state.site.id] = episode


def _hear_of_master(book: Notebook, event: masters.MasterHeardOf) -> None:
    site, content = book.table.state.site, book.content
    if (arrival := book.found.arrivals.get(site.id)) and (master := content.masters.get(site.master)):
        prize = the(uncapitalized(content.items[master.prize].name))
        arrival.briefing.append(line("master", person=naming.person(book.table, event.person), prize=prize))
        book.found.unbeaten[event.person] = the(site.name)


def _newcomer(book: Notebook, who: str) -> None:
    if hero := book.final.state.characters.get(who):
        past, name = book.content.backgrounds.get(hero.background), naming.character(book.final, who)
        episode = heroes.join(book, Topic.OTHER, line("newcomer", who=name), who)
        if past:
            episode.add(0, line("owes", who=name, why=uncapitalized(past.owes.rstrip("."))))
        book.close()


def _hear(book: Notebook, record: Record) -> None:
    event = record.event
    if not record.seen:
        if isinstance(event, HeroJoined | PartyFormed | SiteEntered):
            _start(book, event)
        return
    if book.fight:
        book.fight.hear(event, book.table)
    if book.scene:
        book.scene.hear(event, book.table)
    for hear in (
        _start,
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
