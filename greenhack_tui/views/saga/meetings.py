"""Gathers meetings with bands, their fights, and the taking of a master's prize."""

from collections.abc import Sequence

from greenhack_tui.events import combat, encounters, masters
from greenhack_tui.events.play import Event, Rolled
from greenhack_tui.model.creatures import Monster
from greenhack_tui.model.words import the, uncapitalized
from greenhack_tui.views.saga import naming, voice
from greenhack_tui.views.saga.episodes import PLOT, Episode, Topic, line
from greenhack_tui.views.saga.fights import Fight
from greenhack_tui.views.saga.gathered import Prize
from greenhack_tui.views.saga.notebook import Notebook

_PROVOCATIONS = ("lie", "steal", "threaten", "sneak")
"""Rolls whose failure is why a meeting came to blows."""
_AT_THE_CLIMAX = 12
"""What a fight weighs for being in the creditor's own place."""


def _episode_for(book: Notebook, monsters: list[Monster], doing: str) -> Episode:
    """Returns the episode that a meeting is part of, with the meeting told."""
    table = book.table
    names, people = naming.band(table, monsters), [each.person for each in monsters if each.person]
    earlier = book.found.meetings.get(people[0]) if people else None
    if book.open and book.open.topic is Topic.SEA:
        # Of several boardings only the last is told, since it decided the battle.
        episode = book.open
        episode.lines[1:] = [line("boarded", foes=names)]
    elif table.state.in_battle:
        episode = book.begin(Topic.SEA, 0, line("battle-goes-on"), line("boarded", foes=names))
    elif book.open and book.scene and book.scene.brings_a_band:
        book.end_scene()
        episode = book.open
        episode.add(0, line("brought", foes=names))
    elif earlier:
        opening = line("met-again", person=names[0], nth=naming.ordinal(len(earlier) + 1))
        episode = book.begin(Topic.FIGHT, 0, opening)
        episode.needs.append(earlier[0])
    elif people:
        key = "met-person" if names[1:] else "met-person-alone"
        episode = book.begin(Topic.FIGHT, 0, line(key, person=names[0], foes=names[1:]))
    else:
        key = "met-doing" if doing else "met"
        opening = line(key, foes=names, doing=voice.as_ours(doing))
        episode = book.begin(Topic.FIGHT, 0, opening)
    return episode


def _meet(book: Notebook, foes: Sequence[str], doing: str) -> None:
    site, monsters = book.table.state.site, [book.table.monster(who) for who in foes]
    names, people = naming.band(book.table, monsters), [each.person for each in monsters if each.person]
    episode = _episode_for(book, monsters, doing)
    if people:
        earlier = book.found.meetings.setdefault(people[0], [])
        master = book.content.masters.get(site.master)
        episode.climax = bool(master and master.person in people)
        episode.title = line("title-person", person=names[0].full)
        episode.weight += 6
        if episode.climax and (arrival := book.found.arrivals.get(site.id)):
            episode.topic, episode.subject = Topic.MASTER, ""
            episode.needs.append(arrival)
        if earlier:
            earlier[0].leads_to = [episode]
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
    talked = book.scene and book.open and (book.scene.choices or not book.open.has("met-again"))
    book.end_scene()
    if book.open and (book.provoked or talked):
        book.open.add(2, book.provoked or line("came-to-blows"))
    if book.open:
        book.open.had_a_fight = True
        if book.open.story == PLOT and (arrival := book.found.arrivals.get(book.table.state.site.id)):
            book.open.weight += _AT_THE_CLIMAX
            book.open.needs.append(arrival)
    book.fight = Fight([book.table.monster(who) for who in event.foes])


def _take_prize(book: Notebook, event: masters.PrizeTaken) -> None:
    master = book.content.masters.get(book.table.state.site.master)
    item = the(uncapitalized(book.table.kind(event.item).name))
    key = f"prize-{event.why}"
    meetings = book.found.meetings.get(master.person, []) if master else []
    if master:
        book.found.unbeaten.pop(master.person, None)
    if meetings and meetings[-1] is book.open:
        episode = book.follow(Topic.OTHER, 24, key, prize=item)
    elif meetings and meetings[-1].day == book.table.state.day:
        episode = meetings[-1]
        episode.add(24, line(key, prize=item))
    else:
        episode = book.begin(Topic.OTHER, 20, line("prize-alone", prize=item))
        episode.climax = True
        if meetings:
            meetings[-1].leads_to.append(episode)
    if master:
        book.found.prizes.append(Prize(episode, master.person, item, event.why))
