"""Named people: bringing them on as monsters or hirelings, and what becomes of them."""

from collections.abc import Sequence

from greenhack_tui.events.dungeon import FeatureCleared
from greenhack_tui.events.encounters import BandArrived, BandLeft, MonsterLeft
from greenhack_tui.events.scenes import FateMet
from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.places import Band, Level
from greenhack_tui.model.story import Fate
from greenhack_tui.model.terms import BandId, Mood
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.campaign import outdoor_maps, wilds
from greenhack_tui.referee.dungeon import placing
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.referee.generation.band_makeup import BandGenerator
from greenhack_tui.referee.generation.seeded_random import Chance
from greenhack_tui.rules.party import hirelings
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.table import Table

_SQUARES_AWAY = 3


def meet_fate(table: Table, person: str, fate: Fate) -> None:
    if table.state.story.fates.get(person) is not fate:
        table.emit(FateMet(person, table.content.people[person].name, fate))


def note_fates(table: Table, band: BandId) -> None:
    """Records what a fight or a meeting has made of the people in a band."""
    for each in table.level.members(band):
        if each.person and not each.at_large and each.person not in table.state.story.fates:
            meet_fate(table, each.person, Fate.FLED if each.standing is Standing.ROUTED else Fate.SLAIN)


def _leave_their_square(table: Table, person: str) -> None:
    for feature in table.level.features:
        if table.content.features[feature.kind].person == person:
            table.emit(FeatureCleared(feature.id), seen=False)


def remove_the_gone(table: Table) -> None:
    """Takes those who have gone or joined the party off this level, with any band that they led."""
    for person, fate in table.state.story.fates.items():
        _leave_their_square(table, person)
        for monster in [each for each in table.level.monsters.values() if each.person == person and each.at_large]:
            for who in placing.at_large(table, monster.band) if fate is Fate.GONE else [monster.id]:
                table.emit(MonsterLeft(who), seen=False)
            if not placing.at_large(table, monster.band):
                table.emit(BandLeft(monster.band, satisfied=True), seen=False)


def join(table: Table, person: str) -> None:
    kind = table.content.people[person]
    hirelings.befriend(table, kind.hires_as or "laborer", person)
    meet_fate(table, person, Fate.JOINED)


def _muster(table: Table, level: Level) -> BandGenerator:
    mark = f"s{table.state.rolls}.{len(level.monsters)}"
    numbers = iter(range(1, 1000))
    chance, factions = Chance(table.state.seed, f"{level.id}/{mark}"), list(table.content.factions)
    return BandGenerator(table.content, (), factions, chance, lambda kind: f"{kind}-{mark}.{next(numbers)}")


def _with_mood(band: Band, mood: Mood | None) -> Band:
    return evolve(band, mood=mood, alert=True, heard=True)


def bring(table: Table, kinds: Sequence[str], mood: Mood | None) -> None:
    """Brings on a band of monsters and people, and opens the meeting. At a delve's camp or afloat, nothing comes."""
    state = table.state
    if on_map(table):
        band, members = _muster(table, table.level).band(kinds, None)
        for each in (each for each in members if each.person):
            _leave_their_square(table, each.person)
        table.emit(BandArrived(_with_mood(band, mood), tuple(members)), seen=False)
        engaged = state.meeting or state.fight
        if not engaged and placing.bring_on(table, [each.id for each in members], _SQUARES_AWAY):
            meetings.meet(table, band.id, ())
    elif state.campaign and not state.campaign.at_sea:
        level = outdoor_maps.open_ground(table, state.coast.world.terrain[state.coast.at])
        band, members = _muster(table, level).band(kinds, None)
        wilds.fall_in_with(table, level, _with_mood(band, mood), members)
