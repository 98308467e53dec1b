"""Says when a scene comes up: at a moment, in a room, with a named creature, or when its time has come."""

from collections.abc import Mapping

from greenhack_tui.events.camp import CampReached, Slept
from greenhack_tui.events.characters import HirelingLeft
from greenhack_tui.events.combat import FightEnded
from greenhack_tui.events.dungeon import LevelEntered, TurnPassed
from greenhack_tui.events.encounters import MeetingEnded
from greenhack_tui.events.harm import Died
from greenhack_tui.events.play import Event
from greenhack_tui.events.scenes import SceneCalled, SceneScheduled
from greenhack_tui.events.towns import PlaceReached
from greenhack_tui.events.travel import HexEntered
from greenhack_tui.model.content import COAST
from greenhack_tui.model.content.scenes import START, Moment, Scene
from greenhack_tui.model.dice import Dice
from greenhack_tui.model.grid import distance
from greenhack_tui.model.needs import needs_in
from greenhack_tui.model.places import Room
from greenhack_tui.model.story import Due, Playing
from greenhack_tui.model.terms import Situation
from greenhack_tui.referee import ending
from greenhack_tui.referee.scenes import after_selling, locks, people, playing, roles
from greenhack_tui.rules import allowances
from greenhack_tui.rules.scenes import needs
from greenhack_tui.rules.sight import room_here
from greenhack_tui.rules.whereabouts import on_map, underground
from greenhack_tui.table.table import Table

_CUES = (LevelEntered, TurnPassed, FightEnded, MeetingEnded, CampReached, Slept, PlaceReached, HexEntered)
_LOSSES = (Died, HirelingLeft)
_WATCHED = frozenset({*_CUES, *_LOSSES})
_CALM = (Situation.EXPLORING, Situation.CAMP, Situation.TOWN, Situation.WILDS)
_PER_CENT, _CERTAIN = Dice(1, 100), 100
_DAILY = (Moment.TOWN, Moment.ROAD, Moment.SEA)
_TRAVELLING = (Moment.ROAD, Moment.SEA, Moment.NIGHT)
_BY_THE_WAY = "scene/by-the-way"
"""The allowance that keeps a journey's scenes to one a day."""
_SEQUEL_WEIGHT = 10


def _moment_of(table: Table, event: Event) -> Moment | None:
    match event:
        case LevelEntered() if underground(table):
            return Moment.LEVEL
        case TurnPassed(why="rest"):
            return Moment.REST
        case FightEnded(why="won"):
            return Moment.VICTORY
        case CampReached():
            return Moment.CAMP
        case Slept():
            return Moment.NIGHT
        case PlaceReached() if table.state.coast.town:
            return Moment.TOWN
        case HexEntered(afloat=afloat) if not table.state.coast.town:
            return Moment.SEA if afloat else Moment.ROAD
    return None


def _has_just_begun(table: Table, key: str) -> bool:
    """Whether no time has passed since the scene last began. It does not come again until some has."""
    return table.state.story.last.get(key) == table.state.clock


def _comes_once(scene: Scene) -> bool:
    return scene.chance >= _CERTAIN and not scene.repeats


def _scenes_about(table: Table) -> Mapping[str, Scene]:
    """Returns the scenes that this game could come to here, so that other themes' are not read."""
    coast = [COAST] if table.state.campaign else []
    return table.content.within(table.content.scenes, table.state.site.theme, *coast)


def is_sequel(scene: Scene) -> bool:
    """Whether a scene waits for some days to have passed since an earlier one set a flag."""
    return not scene.repeats and any(need.sort == "since" and not need.negated for need in needs_in(scene.when))


def _draw(table: Table, moment: Moment, fitting: Mapping[str, Scene]) -> str | None:
    """Picks a scene by weight, and rolls its chance. A campaign favours sequels, and travel brings one a day."""
    in_a_campaign = table.state.campaign is not None
    paced = in_a_campaign and moment in _TRAVELLING
    if paced and allowances.days_until(table, _BY_THE_WAY):
        return None
    lots = [
        key
        for key, scene in fitting.items()
        for _ in range(scene.weight * (_SEQUEL_WEIGHT if in_a_campaign and is_sequel(scene) else 1))
    ]
    key = table.pick(lots, "scene")
    if table.roll(_PER_CENT, "scene-chance", seen=False) > fitting[key].chance:
        return None
    if paced:
        allowances.claim(table, _BY_THE_WAY, daily=True)
    return key


def _fitting(table: Table, moment: Moment) -> list[str]:
    """Lists the scenes that could come up at a moment."""
    story, scenes = table.state.story, _scenes_about(table)
    barred = {each.scene for each in story.due}
    if table.state.campaign:
        barred.update(table.state.coast.world.left_out)
    fresh = [
        key
        for key, scene in scenes.items()
        if moment in scene.on and key not in barred and (scene.repeats or key not in story.begun)
    ]
    return [key for key in fresh if not _has_just_begun(table, key) and roles.cast_for(table, scenes[key]) is not None]


def _pick_for(table: Table, moment: Moment) -> None:
    """Schedules a scene for a moment: the first that is certain, or else one picked at random, at its chance."""
    # Going in and out of a town, or a long day's march, brings no more than one a day.
    if moment in _DAILY and allowances.days_until(table, f"scene/{moment}"):
        return
    scenes, fitting = _scenes_about(table), _fitting(table, moment)
    if moment in (Moment.LEVEL, Moment.CAMP) and any(not _comes_once(scenes[key]) for key in fitting):
        # Stairs take no time, so going up and down them must not roll again or repeat a scene.
        where = f"{table.state.site.id}/{table.state.place}" if moment is Moment.LEVEL else ""
        if not allowances.claim(table, f"scene/{moment}/{where}", daily=True):
            fitting = [key for key in fitting if _comes_once(scenes[key])]
    if not fitting:
        return
    if moment in _DAILY:
        allowances.claim(table, f"scene/{moment}", daily=True)
    certain = next((each for each in fitting if scenes[each].chance >= _CERTAIN), None)
    if key := certain or _draw(table, moment, {each: scenes[each] for each in fitting}):
        table.emit(SceneScheduled(Due(key, table.state.clock, waits=False)), seen=False)


def watch(table: Table) -> None:
    """Takes note of the events since the last call."""
    cues = [event for event, _ in table.events[table.cued :] if type(event) in _WATCHED]
    for event in cues:
        if on_map(table) and isinstance(event, FightEnded | MeetingEnded):
            people.note_fates(table, event.band, in_peace=isinstance(event, MeetingEnded) and event.why != "threaten")
        if isinstance(event, FightEnded) and table.state.campaign:
            from greenhack_tui.referee.scenes import job_stops

            job_stops.after_a_fight(table, event)
        if isinstance(event, _LOSSES):
            people.note_loss(table, event.who)
        if on_map(table) and isinstance(event, LevelEntered):
            people.remove_the_gone(table)
        if table.heroes and (moment := _moment_of(table, event)):
            _pick_for(table, moment)
    table.cued = len(table.events)


def _begin(table: Table, key: str, owner: str = "", kept: needs.Cast | None = None) -> bool:
    """Begins a scene if it can be cast, and if its owner has not had it. Returns whether it has begun."""
    if not key or owner in table.state.story.begun:
        return False
    if (cast := roles.cast_for(table, table.content.scenes[key], kept)) is not None:
        playing.begin(table, Playing(key, START, cast), owner)
    return cast is not None


def _with_a_person(table: Table) -> bool:
    """Begins the scene of a person who has just been met, or who has lost half their HP in a fight."""
    for foe in (each for each in table.foes if each.person):
        person = table.content.people[foe.person]
        if not (table.state.fight or _has_just_begun(table, person.scene)) and _begin(
            table, person.scene, f"{foe.id}/met"
        ):
            return True
        if table.state.fight and foe.bloodied and _begin(table, person.yields, f"{foe.id}/yields"):
            return True
    return False


def _rooms_in_use(table: Table) -> list[Room]:
    """Lists the room that the party is in, with its doorways; or from a shared doorway, those with things in reach."""
    if room := room_here(table):
        return [room]
    level, here = table.level, table.leader.at
    things = [each.at for each in level.features] + [each.at for each in level.floor if not each.hidden]
    beside = [at for at in things if distance(at, here) <= 1]
    return [room for room in level.plan.rooms if any(map(room.holds, beside))]


def _in_a_room(table: Table) -> bool:
    where = f"{table.state.site.id}/{table.state.place}"
    return any(
        _begin(table, key, f"{where}/{room.id}/{key}")
        for room in _rooms_in_use(table)
        for key in table.content.rooms[room.kind].scenes
    )


def _when_due(table: Table) -> bool:
    for due in (each for each in table.state.story.due if each.clock <= table.state.clock):
        if after_selling.must_wait(table, due):
            continue
        is_barred = _has_just_begun(table, due.scene) or after_selling.is_missed(table, due)
        begun = not is_barred and _begin(table, due.scene, kept=due.cast)
        if begun or not due.waits or roles.has_lost_a_player(table, table.content.scenes[due.scene], due.cast):
            table.emit(SceneCalled(due), seen=False)
        if begun:
            return True
    return False


def _at_a_stop(table: Table) -> bool:
    if not table.state.campaign:
        return False
    from greenhack_tui.referee.scenes import job_stops

    return job_stops.begin_next(table)


def begin_next(table: Table) -> bool:
    """Begins a scene or ends the game, in place of waiting for the player. Returns whether it has."""
    situation = table.state.situation
    if not table.heroes:
        return False
    if situation in (Situation.MEETING, Situation.FIGHT):
        return _with_a_person(table)
    if situation not in _CALM:
        return False
    if underground(table) and table.state.story.opened and locks.set_ways(table):
        return True
    if _at_a_stop(table) or _when_due(table) or (underground(table) and _in_a_room(table)):
        return True
    if situation in (Situation.TOWN, Situation.WILDS):
        from greenhack_tui.referee.scenes import threads

        if threads.begin_next(table):
            return True
    for key, each in table.content.endings.items():
        if each.when and needs.hold(table, each.when):
            ending.reach(table, key)
            return True
    return False
