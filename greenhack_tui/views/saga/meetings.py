"""Gathers meetings with bands, their fights, and the taking of a master's prize."""

from collections.abc import Sequence

from greenhack_tui.events import combat, encounters, masters
from greenhack_tui.events.play import Event, Rolled
from greenhack_tui.model.words import the, uncapitalized
from greenhack_tui.views.deeds import about_them
from greenhack_tui.views.saga import naming
from greenhack_tui.views.saga.episodes import Topic, line
from greenhack_tui.views.saga.fights import Fight
from greenhack_tui.views.saga.notebook import Notebook

_PROVOCATIONS = ("lie", "steal", "threaten", "sneak")
"""Rolls whose failure is why a meeting came to blows."""


def _meet(book: Notebook, foes: Sequence[str], doing: str) -> None:
    table, site = book.table, book.table.state.site
    monsters = [table.monster(who) for who in foes]
    names, people = naming.band(table, monsters), [each.person for each in monsters if each.person]
    earlier = book.found.meetings.setdefault(people[0], []) if people else []
    if book.open and book.open.topic is Topic.SEA:
        # Of several boardings only the last is told, since it decided the battle.
        episode = book.open
        episode.lines[1:] = [line("boarded", foes=names)]
    elif book.open and book.scene and book.scene.brings_a_band:
        book.end_scene()
        episode = book.open
        episode.add(0, line("brought", foes=names))
    elif earlier:
        opening = line("met-again", person=names[0], nth=naming.ordinal(len(earlier) + 1))
        episode = book.begin(Topic.FIGHT, 0, opening)
        episode.needs.append(earlier[0])
    else:
        key = "met-doing" if doing and not people else "met"
        opening = line(key, foes=names, doing=about_them(doing))
        episode = book.begin(Topic.FIGHT, 0, opening)
        episode.subject = monsters[0].kind if monsters else ""
    if people:
        master = book.content.masters.get(site.master)
        episode.climax = bool(master and master.person in people)
        episode.subject, episode.title = episode.subject or people[0], line("title-person", person=names[0].full)
        episode.weight += 6
        if episode.climax and (arrival := book.found.arrivals.get(site.id)):
            episode.topic, episode.subject = Topic.MASTER, ""
            episode.needs.append(arrival)
        earlier.append(episode)
    elif not episode.title:
        episode.title = line("title-fight", foes=names[:2])


def hear(book: Notebook, event: Event) -> None:
    table = book.table
    match event:
        case encounters.BandMet():
            doing = book.content.doings.get(event.doing)
            _meet(book, event.foes, doing.text if doing else "")
        case Rolled(success=False, who=str(who)) if event.why in _PROVOCATIONS and not book.fight:
            if who in book.final.state.characters and table.state.meeting:
                book.provoked = line(f"provoked-{event.why}", who=naming.character(book.final, who))
        case combat.FightBegan():
            if not (book.open and book.before.state.meeting):
                _meet(book, event.foes, "")
            _join_fight(book, event)
        case combat.FightEnded():
            book.end_scene()
            book.end_fight(event.why)
        case encounters.MeetingEnded() if book.open and event.why in ("lie", "threaten", "lured", "sneaked"):
            book.follow(Topic.OTHER, 4, f"passed-{event.why}")
        case masters.PrizeTaken():
            _take_prize(book, event)


def _join_fight(book: Notebook, event: combat.FightBegan) -> None:
    talked = book.scene and book.scene.choices
    book.end_scene()
    if book.open and (book.provoked or talked):
        book.open.add(2, book.provoked or line("came-to-blows"))
    if book.open:
        book.open.had_a_fight = True
    book.fight = Fight([book.table.monster(who) for who in event.foes])


def _take_prize(book: Notebook, event: masters.PrizeTaken) -> None:
    master = book.content.masters.get(book.table.state.site.master)
    item = the(uncapitalized(book.table.kind(event.item).name))
    told = line(f"prize-{event.why}", prize=item)
    meetings = book.found.meetings.get(master.person, []) if master else []
    if master:
        book.found.unbeaten.pop(master.person, None)
    if meetings and meetings[-1] is book.open:
        book.follow(Topic.OTHER, 24, told.key, prize=item)
    elif meetings and meetings[-1].day == book.table.state.day:
        meetings[-1].add(24, told)
    else:
        book.begin(Topic.OTHER, 20, line("prize-alone", prize=item)).climax = True
