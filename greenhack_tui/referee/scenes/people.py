"""Named people: bringing them on as monsters or hirelings, and what becomes of them."""

from collections.abc import Sequence
from itertools import islice

from greenhack_tui.events.combat import HelpArrived
from greenhack_tui.events.dungeon import FeatureCleared, Noted
from greenhack_tui.events.encounters import BandArrived, BandLeft, BandPlaced, MonsterLeft
from greenhack_tui.events.scenes import FateMet, PersonReturned
from greenhack_tui.model.creatures import Monster, Standing
from greenhack_tui.model.grid import Square
from greenhack_tui.model.places import Band, Level
from greenhack_tui.model.story import Fate
from greenhack_tui.model.terms import BandId, CreatureId, Mood
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.dungeon import placing
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.referee.generation.band_makeup import BandGenerator
from greenhack_tui.referee.generation.seeded_random import Chance
from greenhack_tui.rules.dungeon import features
from greenhack_tui.rules.party import hirelings
from greenhack_tui.rules.sight import survey
from greenhack_tui.rules.whereabouts import occupied, on_map
from greenhack_tui.table.table import Table

_SQUARES_AWAY = 3


def meet_fate(table: Table, person: str, fate: Fate) -> None:
    if table.state.story.fates.get(person) is not fate:
        table.emit(FateMet(person, table.content.people[person].name, fate))


def note_fates(table: Table, band: BandId, *, in_peace: bool) -> None:
    """Records what a fight or a meeting has made of the people in a band. One who is taken alive has fled."""
    about = {each.person for each in table.level.monsters.values() if each.at_large}
    for each in table.level.members(band):
        if each.person and each.person not in about and each.person not in table.state.story.fates:
            alive = Fate.GONE if in_peace else Fate.FLED
            meet_fate(table, each.person, Fate.SLAIN if each.standing is Standing.DEAD else alive)
    remove_the_gone(table)


def note_loss(table: Table, who: CreatureId) -> None:
    """Records that a person who had joined the party has died or left it."""
    lost = table.character(who)
    if lost.person and table.state.story.fates.get(lost.person) is Fate.JOINED:
        meet_fate(table, lost.person, Fate.SLAIN if lost.standing is Standing.DEAD else Fate.GONE)


def _leave_the_party(table: Table, person: str) -> None:
    """Takes a person out of the party. They hand back what is the party's."""
    for each in [each for each in table.party if each.person == person]:
        hirelings.dismiss(table, each.id, "parted")


def send_away(table: Table, person: str) -> None:
    if table.state.story.fates.get(person) is not Fate.SLAIN:
        _leave_the_party(table, person)
        meet_fate(table, person, Fate.GONE)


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
    """Adds a person to the party, unless they are dead or in it. One who is being met or fought keeps their square."""
    if table.state.story.fates.get(person) in (Fate.SLAIN, Fate.JOINED):
        return
    hirelings.befriend(table, table.content.people[person].hires_as or "laborer", person)
    meet_fate(table, person, Fate.JOINED)
    if on_map(table):
        theirs = [each.at for each in table.foes if each.person == person] or _room_near(table, table.leader.at, 1)
        friend = next(each.id for each in table.party if each.person == person)
        table.emit(BandPlaced(tuple((friend, at) for at in theirs)), seen=False)


def _room_near(table: Table, near: Square, wanted: int) -> list[Square]:
    """Lists up to so many free squares, nearest first, with no door or trap in the way."""
    level = table.level
    taken = {*occupied(table), *(trap.at for trap in level.traps)}
    flood = level.layout.flood(near, lambda at: 1 if at in level.layout.clear else None)
    return list(islice((at for at, _ in flood if at not in taken and at in level.layout.clear), wanted))


def _muster(table: Table, level: Level) -> BandGenerator:
    mark = f"s{table.state.rolls}.{len(level.monsters)}"
    numbers = iter(range(1, 1000))
    chance, factions = Chance(table.state.seed, f"{level.id}/{mark}"), list(table.content.factions)
    return BandGenerator(table.content, (), factions, chance, lambda kind: f"{kind}-{mark}.{next(numbers)}")


def _with_mood(band: Band, mood: Mood | None) -> Band:
    return evolve(band, mood=mood, alert=True, heard=True)


def can_come(table: Table) -> bool:
    """Whether a band could be met here. At a delve's camp or afloat, nothing comes."""
    coast = table.state.campaign
    return on_map(table) or (coast is not None and not coast.at_sea)


def _call_away(table: Table, person: str) -> None:
    """Takes a person from wherever they were, so that there are not two of them."""
    _leave_the_party(table, person)
    if on_map(table):
        _leave_their_square(table, person)
        for each in [each for each in table.level.monsters.values() if each.person == person and each.at_large]:
            table.emit(MonsterLeft(each.id), seen=False)
    if person in table.state.story.fates:
        table.emit(PersonReturned(person), seen=False)


def _place(table: Table, members: list[CreatureId], near: Square | None) -> list[CreatureId]:
    """Puts a band on the map, round a square or else a little way off. Returns those that there was room for."""
    if not near and placing.bring_on(table, members, _SQUARES_AWAY):
        return members
    placed = tuple(zip(members, _room_near(table, near or table.leader.at, len(members)), strict=False))
    table.emit(BandPlaced(placed), seen=False)
    survey(table)
    return [who for who, _ in placed]


def _joining(table: Table, band: BandId, members: list[Monster]) -> list[Monster]:
    """Returns newcomers as members of a band that is being met, numbered after those of their kind in it."""
    joined = table.level.members(band)
    for each in members:
        alike = [other.number or 1 for other in joined if other.kind == each.kind and not other.person]
        joined = [*joined, evolve(each, band=band, number=max(alike) + 1 if alike and not each.person else each.number)]
    return joined[-len(members) :]


def _bring_onto_the_map(table: Table, kinds: Sequence[str], mood: Mood | None, near: Square | None) -> None:
    band, members = _muster(table, table.level).band(kinds, None)
    band, meeting = _with_mood(band, mood), table.state.meeting
    if meeting and not table.state.fight:
        band, members = table.level.bands[meeting.band], _joining(table, meeting.band, members)
    table.emit(BandArrived(band, tuple(members)), seen=False)
    if not (placed := _place(table, [each.id for each in members], near)):
        table.emit(Noted("no-room"))
    elif table.state.fight:
        table.emit(HelpArrived(tuple(placed), fetched=False))
    elif not meeting:
        meetings.meet(table, band.id, ())


def bring(table: Table, kinds: Sequence[str], mood: Mood | None) -> None:
    """Brings on monsters and people, and opens the meeting. In a meeting or a fight, they join the band at hand."""
    persons = [kind for kind in kinds if kind in table.content.people and kind not in table.content.monsters]
    standing = features.at_hand(table) if on_map(table) else []
    near = next((each.at for each in standing if table.content.features[each.kind].person in persons), None)
    for person in persons:
        _call_away(table, person)
    if on_map(table):
        _bring_onto_the_map(table, kinds, mood, near)
        return
    from greenhack_tui.referee.campaign import outdoor_maps, wilds

    coast = table.state.coast
    level = outdoor_maps.open_ground(table, coast.world.terrain[coast.at])
    band, members = _muster(table, level).band(kinds, None)
    wilds.fall_in_with(table, level, _with_mood(band, mood), members)
