"""Gathers what befalls a hero: a Boast, a scar, a promotion, a death."""

import re

from greenhack_tui.events import boasts, threads, towns
from greenhack_tui.events.characters import HirelingLeft
from greenhack_tui.events.dungeon import ApproachTried
from greenhack_tui.events.harm import Died
from greenhack_tui.events.play import Event
from greenhack_tui.events.remains import RemainsFound
from greenhack_tui.model.creatures import Boast, Character
from greenhack_tui.model.deaths import MISADVENTURE
from greenhack_tui.model.words import the, uncapitalized
from greenhack_tui.views.deaths import death_of
from greenhack_tui.views.epitaphs import epitaph
from greenhack_tui.views.saga import naming
from greenhack_tui.views.saga.episodes import Episode, Line, Topic, line
from greenhack_tui.views.saga.notebook import Notebook

_EASY_FIGHT = 14
"""The weight below which a fight is told only for the Boast that it settled."""
_UNSEEN_DEED = 6
"""What a kept Boast weighs the less, if no fight or meeting shows it being kept."""
_PRIVATIONS = ("thirst", "starved")
_WITHIN_DAYS = 7


def _promise(book: Notebook, boast: Boast) -> str:
    """Returns what a Boast promised, without its deadline or its target's address."""
    deed, coast = boast.text.rpartition(", ")[0] or boast.text, book.table.state.campaign
    if coast and (place := coast.world.place.get(boast.site)):
        deed = re.sub(rf"(?<=level \d) of {re.escape(the(place.name))}", "", deed)
    deed = re.sub(r" on level \d+", "", deed)
    return deed.replace(" s of ", " silver's worth of ")


def hear(book: Notebook, event: Event) -> None:
    match event:
        case Died():
            _die(book, event)
        case ApproachTried(why="failed") if not book.open:
            feature = the(uncapitalized(book.content.features[event.feature].name))
            book.begin(Topic.OTHER, 0, line("meddled", who=book.name(event.who), feature=feature))
        case boasts.Scarred():
            book.follow(Topic.OTHER, 9, "scarred", who=book.name(event.who), scar=uncapitalized(event.text))
        case boasts.PactMade():
            book.follow(Topic.OTHER, 10, "pact", who=book.name(event.who), god=book.content.gods[event.god].name)
        case towns.Promoted():
            _promote(book, event.who)
        case HirelingLeft(why="ran-with-light") if book.fight and book.fight.is_close:
            book.follow(Topic.OTHER, 8, "deserted", who=book.name(event.who))
        case threads.TraitGained() if trait := book.content.traits.get(event.trait):
            book.follow(Topic.WANT, 26, "changed", who=book.name(event.who), trait=trait.name)
        case RemainsFound():
            book.begin(Topic.OTHER, 18, line("remains", names=event.names))


def join(book: Notebook, topic: Topic, told: Line, who: str) -> Episode:
    """Begins the episode of a new hero, as the sequel of the last death."""
    episode = book.found.joinings[who] = book.begin(topic, 0, told)
    if death := book.found.last_death:
        episode.follow_from(death)
        if topic is Topic.PROMOTION:
            episode.seq = death.seq
    return episode


def _promote(book: Notebook, who: str) -> None:
    book.found.callings[who] = naming.character(book.before, who).full
    join(book, Topic.PROMOTION, line("promoted", who=book.name(who)), who)
    book.close()


def _die(book: Notebook, event: Died) -> None:
    hero, name = book.table.character(event.who), book.name(event.who)
    if hero.hire:
        if book.open:
            book.follow(Topic.OTHER, 5, "hand-died", who=name)
        return
    death = death_of(book.content, hero)
    how = MISADVENTURE if not death or death.by == MISADVENTURE else death.how.value
    if how == "killed" and book.open and book.open.had_a_fight:
        how = "in-fight"
    key, by = f"died-{how}", death.by if death else ""
    last = book.found.last_death
    if (
        last
        and how in _PRIVATIONS
        and last.lines[0].key == f"{key}-alone"
        and book.table.state.day - last.day < _WITHIN_DAYS
    ):
        last.lines.append(line("died-too", who=name))
        book.found.deaths[event.who] = last
        return
    stone = line("epitaph", who=name, words=epitaph(book.final, event.who).replace('"', "'"))
    episode = book.follow(Topic.DEATH, 100, key, stone, who=name, by=by)
    if episode.topic is not Topic.DEATH or not episode.title:
        episode.topic, episode.title = Topic.DEATH, line("title-death", who=name)
    book.found.deaths[event.who] = episode


def _how_lost(hero: Character, event: boasts.BoastLost) -> str:
    """Returns the key of the line that tells of a lost Boast."""
    if hero.fate or (event.why == "hopeless" and not hero.up):
        return "boast-buried"
    return {"shirked": "boast-shirked", "breached": "boast-broken"}.get(event.why, "boast-lost")


def hear_boasts(book: Notebook, event: Event) -> None:
    if isinstance(event, boasts.WantMet):
        book.follow(Topic.WANT, 16, "want-met", who=book.name(event.who), want=event.text)
    if not isinstance(event, boasts.BoastKept | boasts.BoastLost):
        return
    hero = book.before.state.characters[event.who]
    if not hero.boast:
        return
    who, promise, weight = book.name(event.who), _promise(book, hero.boast), hero.boast.weight
    if isinstance(event, boasts.BoastKept):
        book.found.boasts_kept[event.who] += 1
        key, weight = "boast-kept", weight + 7
    else:
        key = _how_lost(hero, event)
    if key == "boast-buried" and not book.open:
        return
    is_late = isinstance(event, boasts.BoastLost) and event.why in ("late", "unfinished", "shirked")
    settled_here = book.open and (book.open.had_a_fight or book.open.topic is Topic.MASTER) and not is_late
    if key != "boast-buried" and not settled_here:
        book.close()
        weight -= _UNSEEN_DEED if key == "boast-kept" else 0
    if book.table.state.campaign and key not in ("boast-kept", "boast-buried"):
        return
    episode = book.follow(Topic.BOAST, weight + 2, key, who=who, boast=promise)
    episode.title = episode.title or line(f"title-{key}", who=who)
    if episode.topic is Topic.FIGHT and episode.weight < weight + _EASY_FIGHT:
        episode.topic, episode.subject = Topic.BOAST, ""
