"""Gathers how the party sets out, who joins it, and its arrival at each dungeon."""

from greenhack_tui.events import masters
from greenhack_tui.events.characters import HeroJoined, HirelingJoined, PartyFormed
from greenhack_tui.events.dungeon import Described, LevelEntered
from greenhack_tui.events.play import DelveBegan, Event
from greenhack_tui.events.travel import BondSigned, SiteEntered
from greenhack_tui.model.words import capitalized, the, uncapitalized
from greenhack_tui.views.saga import heroes, naming
from greenhack_tui.views.saga.episodes import Topic, line, retold
from greenhack_tui.views.saga.notebook import Notebook, in_the_creditors_place


def hear(book: Notebook, event: Event) -> None:
    state, found = book.table.state, book.found
    match event:
        case DelveBegan() | BondSigned():
            found.bond = event.debt
        case Described(why="goal"):
            found.goal = event.text
        case HirelingJoined():
            # It is a kind of HeroJoined, and is not told.
            pass
        case PartyFormed():
            book.is_party_formed = True
        case SiteEntered():
            book.is_arriving = True
        case HeroJoined() if not book.is_party_formed:
            found.founders.append(event.hero.id)
        case HeroJoined():
            _newcomer(book, event.hero.id)
        case LevelEntered() if not book.table.level.ground:
            if book.is_arriving or state.site.id not in found.arrivals:
                _arrive(book)
        case masters.MasterHeardOf():
            _hear_of_master(book, event)


def _arrive(book: Notebook) -> None:
    state = book.table.state
    name = the(state.site.name)
    jobs = [job for job in state.campaign.jobs if job.place == state.site.id and job.silver] if state.campaign else []
    earlier = book.found.arrivals.get(state.site.id)
    book.is_arriving = False
    if in_the_creditors_place(book.table):
        lines = [line("arrived-last", place=name), retold(book.content.dungeons[state.site.drawn].text)]
    elif jobs and jobs[0].giver in book.content.people:
        lines = [line("sent", place=name, person=naming.person(book.table, jobs[0].giver))]
    elif state.campaign:
        lines = [line("arrived", place=name)]
    else:
        lines = [line("set-out" if book.content.adventure else "descended", place=name)]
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
            episode.add(0, naming.owing(book.final, who, past))
        book.close()
