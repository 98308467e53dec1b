"""The exact odds that the party's light lasts for a walk, with its rests, if nothing is met on the way."""

from collections import defaultdict, deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from greenhack_tui.model.identity import Same
from greenhack_tui.model.items import Item
from greenhack_tui.model.state import March
from greenhack_tui.model.terms import TURN_SECONDS, TURNS_AN_HOUR, CreatureId
from greenhack_tui.model.values import evolve
from greenhack_tui.rules.dungeon import light
from greenhack_tui.rules.dungeon.time import RESTS_TO_RECOVER, ROOMS_IN_HASTE
from greenhack_tui.rules.inventory import supplies
from greenhack_tui.table.table import Table

_FOR_EVER = 1000
"""Turns, more than any walk takes."""


class Walk(NamedTuple):
    """What is left of a walk, and where the party is in its hour. It rests whenever a rest is due."""

    crossings: tuple[int, ...]
    """The quarters of a Turn that each room takes."""
    quarters: int
    since_rest: int
    rests_owed: int
    repacking: bool = False

    @classmethod
    def of(cls, march: March, crossings: tuple[int, ...]) -> "Walk":
        owed = max(1, RESTS_TO_RECOVER - march.rests_in_a_row) if march.weary else int(march.rest_due)
        return cls(crossings, march.quarters, march.turns_since_rest, owed, march.repacking)

    def after_work(self) -> "Walk":
        """The walk after a Turn that is no rest. Working while a rest is owed makes the party weary."""
        due = self.since_rest + 1 >= TURNS_AN_HOUR
        return Walk(self.crossings, 0, self.since_rest + 1, RESTS_TO_RECOVER if self.rests_owed else int(due))

    def after_a_turn(self) -> "Walk | None":
        """The walk when its next Turn has passed, or None if it ends before that."""
        if self.rests_owed:
            return Walk(self.crossings, 0, 0, self.rests_owed - 1)
        if self.repacking:
            return self.after_work()
        quarters = self.quarters
        for crossed, cost in enumerate(self.crossings, 1):
            quarters += cost
            if quarters >= ROOMS_IN_HASTE:
                over = 0 if cost == ROOMS_IN_HASTE else quarters - ROOMS_IN_HASTE
                return self.after_work()._replace(crossings=self.crossings[crossed:], quarters=over)
        return None

    def turns(self) -> tuple[int, int]:
        """The Turns that pass on the way, and how many of them are rests."""
        walk, turns, rests = self, 0, 0
        while after := walk.after_a_turn():
            turns, rests, walk = turns + 1, rests + bool(walk.rests_owed), after
        return turns, rests


class Spare(NamedTuple):
    stages: light.Stages
    passed_on: bool
    """It is lit from the last light as that gutters."""
    kindling: int | None
    """The Turns that it takes to light in the dark; None if it cannot be."""


class Lights(NamedTuple):
    burning: tuple[light.Stages, ...]
    spares: tuple[Spare, ...]
    """In the order that they would be lit. Each flask of a lantern's oil is one."""
    glow: int
    """The Turns that a magic light will outlast, plus one; 0 with none."""


def _held(table: Table) -> list[tuple[CreatureId, Item]]:
    return [(hero.id, item) for hero in table.party for item in hero.pack.hands if item.lit]


def _spares(table: Table) -> Iterator[Spare]:
    """Burns every light out in turn on a scratch table, so that the rules choose each spare and its bearer."""
    scratch = Table(evolve(table.state, fight=None, meeting=None), table.content)
    while True:
        held = _held(scratch)
        had_flame = any(light.passes_flame(scratch, item) for _, item in held)
        for who, item in held:
            supplies.put_out(scratch, who, evolve(item, guttering=True))
        spares = light.spare_lights(scratch)
        passed = [each for each in spares if had_flame and not supplies.lights_itself(scratch, each[1])]
        if not spares:
            return
        owner, item = (passed or spares)[0]
        kindling = light.kindling_turns(scratch, item)
        if not passed and kindling is None:
            return
        bearer = light.take_up(scratch, owner, item)
        yield Spare(light.stages(scratch, bearer, item), bool(passed), kindling)


_KNOWN_SPARES: deque[tuple[object, tuple[Spare, ...]]] = deque(maxlen=1)
"""All that `_spares` depends on, and its last answer. Comparing is quick, where hashing the packs is not."""


def _glow(table: Table) -> int:
    turn = table.state.clock // TURN_SECONDS
    return max(
        (
            _FOR_EVER if each.until is None else -(-each.until // TURN_SECONDS) - turn
            for hero in table.party
            for each in hero.conditions
            if table.content.conditions[each.kind].light and (each.lasting or each.until is not None)
        ),
        default=0,
    )


def lights(table: Table) -> Lights:
    party = [
        (
            each.id,
            each.pack,
            each.standing,
            each.conditions,
            each.feats,
            each.scars,
            each.traits,
            each.pact,
            each.carrying,
        )
        for each in table.party
    ]
    key = (Same(table.content), table.state.setup.rules, party)
    if not _KNOWN_SPARES or _KNOWN_SPARES[0][0] != key:
        _KNOWN_SPARES.append((key, tuple(_spares(table))))
    burning = tuple(() if item.guttering else light.stages(table, who, item) for who, item in _held(table))
    return Lights(burning, _KNOWN_SPARES[0][1], _glow(table))


def _burned(lights: Lights) -> Iterator[tuple[Lights, float]]:
    """Yields each way that the lights may stand after a Turn, with its chance."""
    fates = [((stages[1:], stages[0]), (stages, 1 - stages[0])) for stages in lights.burning]
    for fate in product(*fates):
        if chance := prod(each for _, each in fate):
            yield Lights(tuple(stages for stages, _ in fate), lights.spares, max(0, lights.glow - 1)), chance


def _tended(lights: Lights) -> Lights:
    """Puts out what gutters, and lights the next spare from it if it was the last."""
    burning = tuple(filter(None, lights.burning))
    if lights.burning and not burning and lights.spares and lights.spares[0].passed_on:
        return Lights((lights.spares[0].stages,), lights.spares[1:], lights.glow)
    return lights._replace(burning=burning)


def outlasts(lights: Lights, turns: int) -> float:
    """The chance of a light after so many Turns with no halt, in which each is lit from the last or not at all."""
    lights = _tended(lights)
    if not turns:
        return float(bool(lights.burning or lights.glow))
    return min(1.0, sum(share * outlasts(burned, turns - 1) for burned, share in _burned(lights)))


@lru_cache(maxsize=64)
def lasts(lights: Lights, walk: Walk) -> float:
    """The chance that the party ends the walk with a light, lighting its spares as it needs them."""
    arrived, standing = 0.0, {(_tended(lights), walk): 1.0}
    while standing:
        onward = defaultdict[tuple[Lights, Walk], float](float)
        for (now, left), chance in standing.items():
            if now.burning or now.glow:
                after = left.after_a_turn()
            elif now.spares and now.spares[0].kindling is not None:
                spare, now = now.spares[0], Lights((now.spares[0].stages,), now.spares[1:], 0)
                after = left.after_work() if spare.kindling else left.after_a_turn()
            else:
                continue
            if after is None:
                arrived += chance
                continue
            for burned, share in _burned(now):
                onward[_tended(burned), after] += chance * share
        standing = onward
    return min(1.0, arrived)
