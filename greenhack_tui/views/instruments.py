"""The clocks in full: the last Turns' dice, the light in hand, and the odds that it lasts to the stairs."""

from functools import cached_property

from greenhack_tui.events.play import Change
from greenhack_tui.model.alarm import Response
from greenhack_tui.model.dice import D6
from greenhack_tui.model.grid import Square
from greenhack_tui.model.items import Item
from greenhack_tui.model.places import Tile
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.turn_dice import TurnDice
from greenhack_tui.model.values import Value
from greenhack_tui.referee.dungeon import stairs_ahead, way_out
from greenhack_tui.referee.encounters import patrols
from greenhack_tui.rules.dungeon import alarm, light, light_odds
from greenhack_tui.rules.dungeon.time import QUIET_ROLL
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.table.caching import cached_despite
from greenhack_tui.table.table import Table


class Flame(Value):
    """A burning light in someone's hand."""

    who: CreatureId
    bearer: str
    name: str
    turns_lit: int
    guttering: bool
    hooded: bool
    fails: float
    """The chance that it gutters next Turn."""
    turns_left: int | None
    """For a light that lasts a fixed time."""
    stock: int | None
    """What it can lose before its last Turn, under `stock-dice`."""
    flasks: int | None
    """For a lantern, the oil besides what it is burning."""


class Trip(Value):
    """A walk by the known way, with a rest whenever one is due and nothing met."""

    turns: int
    """Rests included."""
    rests: int
    lasts: float
    """The chance that the light in hand lasts."""
    lasts_with_spares: float


class AlarmClock(Value):
    count: int
    next_in: int | None
    """How much more brings the next step; None after the last."""
    brings: str
    """The next step, in a word or two."""
    then: str
    """What the next step does to play."""
    in_force: tuple[str, ...]
    """What each step that has been reached, and not yet faced today, does to play."""
    patrol: Square | None
    """The middle of the room in which the patrol is heard."""
    patrol_room: str
    on_the_way_home: tuple[Response, ...]


@cached_despite(Change.SQUARES)
def _alarm_clock(table: Table) -> AlarmClock:
    count, step, room = alarm.count(table), alarm.next_step(table), patrols.room_of(table)
    return AlarmClock(
        count,
        step.at - count if step else None,
        step.brief if step else "",
        step.text if step else "",
        tuple(each.text for each in alarm.reached(table) if alarm.is_in_force(table, each.brings)),
        room.middle if room else None,
        table.content.rooms[room.kind].name if room else "",
        tuple(way_out.ahead(table)),
    )


def _flame(table: Table, who: CreatureId, item: Item) -> Flame:
    kind, stages = table.kind(item), light.stages(table, who, item)
    assert kind.light
    fuel = supplies.stock(table, kind.light.fuel) if kind.light.fuel else None
    return Flame(
        who,
        table.character(who).name,
        kind.name,
        table.state.march.turns_lit.get(item.id, 0),
        item.guttering,
        item.hooded,
        stages[0] if len(stages) == 1 else 0.0,
        len(stages) if kind.light.turns else None,
        len(stages) - 1 if len(stages) > 1 and not kind.light.turns else None,
        None if fuel is None else max(0, len(fuel) - 1),
    )


@cached_despite(Change.SQUARES)
def _flames(table: Table) -> tuple[Flame, ...]:
    return tuple(_flame(table, hero.id, item) for hero in table.party for item in hero.pack.hands if item.lit)


@cached_despite(Change.SQUARES)
def _trip(table: Table, crossings: stairs_ahead.Crossings) -> Trip:
    walk, lights = light_odds.Walk.of(table.state.march, crossings), light_odds.lights(table)
    return Trip(*walk.turns(), light_odds.lasts(lights._replace(spares=()), walk), light_odds.lasts(lights, walk))


class Instruments:
    """Each part is worked out when it is first asked for. All are empty unless the party is underground."""

    def __init__(self, table: Table, *, underground: bool) -> None:
        self._table, self.underground = table, underground
        march = table.state.march
        self.dice: tuple[TurnDice, ...] = march.dice if underground else ()
        """The last Turns', oldest first."""
        self.company: float = (1.0 if march.company else 1 - D6.at_least(QUIET_ROLL)) if underground else 0.0
        """The chance of company next Turn. It is 1 while some is on its way."""

    @cached_property
    def flames(self) -> tuple[Flame, ...]:
        return _flames(self._table) if self.underground else ()

    @cached_property
    def alarm(self) -> AlarmClock | None:
        return _alarm_clock(self._table) if self.underground and alarm.here(self._table) else None

    @cached_property
    def to_stairs(self) -> Trip | None:
        """To the stairs down; None if no way is known."""
        return self._trip(stairs_ahead.to_stairs(self._table, Tile.STAIRS_DOWN)) if self.underground else None

    @cached_property
    def to_surface(self) -> Trip | None:
        return self._trip(stairs_ahead.to_surface(self._table)) if self.underground else None

    def _trip(self, crossings: stairs_ahead.Crossings | None) -> Trip | None:
        return None if crossings is None else _trip(self._table, crossings)


def instruments(table: Table, *, on_map: bool) -> Instruments:
    return Instruments(table, underground=on_map and bool(table.party) and not table.level.ground)
