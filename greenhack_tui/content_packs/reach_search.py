"""Searches an adventure for all that a party could ever reach, have or bring about.

The search only ever gains: nothing is used up, shut or forgotten, and every roll may go either way. So what it does not
find cannot be done in any game, though what it finds may not all be possible in one.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial

from greenhack_tui.content_packs.map_checks import feature_on_a_square
from greenhack_tui.content_packs.scripts import Entry, Script, outcomes, script_of
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.adventure import Adventure, Floor, KeyedCorridor, KeyedRoom
from greenhack_tui.model.content.scenes import START, Choice, Effects, Moment
from greenhack_tui.model.drawing import drawn
from greenhack_tui.model.grid import Square
from greenhack_tui.model.needs import TAG, Need, needs_in
from greenhack_tui.model.places import Tile
from greenhack_tui.model.values import Value, evolve
from greenhack_tui.rules.scenes.needs import FLAG, ITEM, OF_A_PERSON

OPEN = "open"
"""The sort of what a barred square needs. It names the feature there."""
OF_A_CAMPAIGN = frozenset({Moment.TOWN, Moment.ROAD, Moment.SEA, Moment.MARCH, Moment.VOYAGE, Moment.INSTALMENT})
_ANY_NUMBER = 10**9
_EARNED = (OPEN, ITEM, FLAG, "seen", "slain", "fled", "gone", "with", "regard", "depth")
"""The sorts of condition whose amount is 0 until the search raises it."""
Fact = tuple[str, str]
"""A condition's sort and name."""
Area = tuple[int, Square]
"""A depth, and one square that stands for a barred square or for all the ground between such squares."""


class Ground:
    """An adventure's maps, as areas that are joined to each other."""

    def __init__(self, adventure: Adventure, content: Content) -> None:
        self.joins: dict[Area, dict[Area, None]] = defaultdict(dict)
        self.barred: dict[Area, str] = {}
        self.things: dict[Area, list[str]] = defaultdict(list)
        self.keyed: dict[Area, list[tuple[str, KeyedRoom | KeyedCorridor]]] = defaultdict(list)
        self.entrances: list[Area] = []
        stairs = [self._read(floor, depth, content) for depth, floor in enumerate(adventure.levels, 1)]
        for down, entrance in zip(stairs, self.entrances[1:], strict=False):
            assert down
            self.joins[down][entrance] = None

    def _read(self, floor: Floor, depth: int, content: Content) -> Area | None:
        """Adds a level's areas, and returns the one with the stairs down."""
        drawing, layout = drawn(floor, depth)
        plan, kinds = layout.plan, {at: floor.key[letter] for at, letter in drawing.letters.items()}
        barred = {
            at: kind for at, kind in kinds.items() if (each := feature_on_a_square(kind, content)) and each.blocks
        }
        areas = {at: (depth, first) for at, first in _first_squares(plan.neighbours, barred).items()}
        for at, kind in kinds.items():
            if at in barred:
                self.barred[areas[at]] = kind
                for near in plan.neighbours[at]:
                    self.joins[areas[at]][areas[near]] = self.joins[areas[near]][areas[at]] = None
            else:
                self.things[areas[at]].append(kind)
        for room in plan.rooms:
            for area in dict.fromkeys(areas[at] for at in room.inside if at in areas):
                self.keyed[area].append((f"room {room.id} of level {depth}", floor.rooms[str(room.id)]))
        for at, number in drawing.numbers.items():
            if number in floor.corridors:
                self.keyed[areas[at]].append((f"corridor {number} of level {depth}", floor.corridors[number]))
        self.entrances.append(areas[plan.landmarks[Tile.STAIRS_UP]])
        return areas[plan.landmarks[Tile.STAIRS_DOWN]] if Tile.STAIRS_DOWN in plan.landmarks else None


def _first_squares(neighbours: Mapping[Square, Iterable[Square]], barred: Collection[Square]) -> dict[Square, Square]:
    """Maps each square to the first of those that it is joined to without passing a barred one."""
    first = {at: at for at in barred}
    for start in (at for at in neighbours if at not in first):
        first[start], todo = start, [start]
        while todo:
            fresh = [near for near in neighbours[todo.pop()] if near not in first]
            first |= dict.fromkeys(fresh, start)
            todo += fresh
    return first


class Gate(Value):
    """Something that happens once its conditions can hold."""

    needs: tuple[Need, ...]
    entry: Entry
    field: str
    opens: Callable[[], None]


class Search:
    """One search. Only the `scarce` items must be found, and what is `granted` is taken to hold."""

    def __init__(self, content: Content, ground: Ground, scarce: Collection[str], granted: Collection[Fact]) -> None:
        assert content.adventure
        self.content, self.adventure, self.ground = content, content.adventure, ground
        self.scarce, self.granted = scarce, granted
        self.amounts = Counter[Fact]((OPEN, key) for key, lock in content.locks.items() if lock.open)
        self.places: dict[str, None] = {}
        """The rooms and corridors that can be reached, in words."""
        self.things = 0
        self.waiting: list[Gate] = []
        self.visited: set[object] = set()
        self._begin()
        while self._open_gates():
            pass

    def unmet(self, gate: Gate) -> list[Need]:
        return [need for need in gate.needs if (need.sort, need.name) not in self.granted and not self.can_hold(need)]

    def can_hold(self, need: Need) -> bool:
        if need.sort == TAG:
            tagged = [key for key, kind in self.content.items.items() if need.name in kind.tags]
            found = not tagged or any(key not in self.scarce or self.amounts[ITEM, key] for key in tagged)
            return found or need.is_met_by(0)
        if need.sort == "since":
            return need.negated or bool(self.amounts[FLAG, need.name])
        if need.sort in _EARNED and (need.sort != ITEM or need.name in self.scarce):
            most = self.amounts[need.sort, need.name]
            return most >= _ANY_NUMBER or any(need.is_met_by(each) for each in (0, most, min(most, need.number)))
        fixed = self._fixed_amount(need)
        return fixed is None or need.is_met_by(fixed)

    def _fixed_amount(self, need: Need) -> int | None:
        """Returns the amount of what never changes in an adventure, or None for anything else."""
        if need.sort in ("game", "theme"):
            return need.name == ("adventure" if need.sort == "game" else self.adventure.theme)
        on_the_coast = need.sort == "at" and need.name not in ("underground", "surface", "camp")
        if on_the_coast or need.sort == "terrain" or (need.sort == "debt" and not self.adventure.has_debt):
            return 0
        return None

    def _open_gates(self) -> bool:
        gates, self.waiting, opened = self.waiting, [], False
        for gate in gates:
            if self.unmet(gate):
                self.waiting.append(gate)
            else:
                gate.opens()
                opened = True
        return opened

    def _is_new(self, *mark: object) -> bool:
        is_new = mark not in self.visited
        self.visited.add(mark)
        return is_new

    def _once(self, script: Script, field: str, conditions: str, opens: Callable[[], None]) -> None:
        needs = [
            evolve(need, name=script.person(need.name)) if need.sort in OF_A_PERSON else need
            for need in needs_in(conditions)
        ]
        self.waiting.append(Gate(tuple(needs), script.entry, field, opens))

    def _raise(self, sort: str, names: Iterable[str], amount: int = 1) -> None:
        for name in names:
            self.amounts[sort, name] = max(amount, self.amounts[sort, name])

    def _begin(self) -> None:
        for hero in self.adventure.party:
            self.amounts.update((ITEM, key) for key in (*hero.hands, *hero.pack, hero.wears))
        for key, scene in self.content.scenes.items():
            if set(scene.on) - OF_A_CAMPAIGN:
                self._play("scenes", key)
        for key, ending in self.content.endings.items():
            self.waiting.append(Gate(needs_in(ending.when), ("endings", key), "when", lambda: None))
        self._approach(self.ground.entrances[0])

    def _approach(self, area: Area) -> None:
        if not self._is_new("area", area):
            return
        kind = self.ground.barred.get(area, "")
        if kind:
            self._stand_at(kind)
        needs = (Need(OPEN, kind),) if kind else ()
        self.waiting.append(Gate(needs, ("features", kind), "", partial(self._enter, area)))

    def _enter(self, area: Area) -> None:
        if area in self.ground.entrances:
            self._raise("depth", [""], area[0])
            self._meet(key for band in self.adventure.levels[area[0] - 1].wanderers for key in band)
        for kind in self.ground.things[area]:
            self.things += 1
            if feature_on_a_square(kind, self.content):
                self._stand_at(kind)
            else:
                self.amounts[ITEM, kind] += 1
        for name, keyed in self.ground.keyed[area]:
            if name not in self.places:
                self.places[name] = None
                self._look_round(keyed)
        for near in self.ground.joins[area]:
            self._approach(near)

    def _look_round(self, keyed: KeyedRoom | KeyedCorridor) -> None:
        self.amounts.update((ITEM, key) for key in keyed.items)
        for key in keyed.scenes:
            self._play("scenes", key)
        if isinstance(keyed, KeyedRoom):
            self.amounts.update((ITEM, key) for key in keyed.hidden_items)
            self._stand_at(keyed.feature)
            self._meet(keyed.foes)

    def _stand_at(self, kind: str) -> None:
        if feature := self.content.features.get(kind):
            self._play(*(("scenes", feature.scene) if feature.scene else ("features", kind)), at=kind)
            self._meet([feature.person], talks=False)

    def _meet(self, keys: Iterable[str], *, talks: bool = True) -> None:
        for key in keys:
            if person := self.content.people.get(key):
                for sort in ("slain", "fled", "gone"):
                    self._raise(sort, [key])
                self._play("scenes", person.yields)
                self._play("scenes", person.scene if talks else "")
                if self._is_new("guards", key):
                    self._meet(person.guards)

    def _play(self, kind: str, key: str, at: str = "") -> None:
        """Begins a script once it can. `at` is the feature that it is played at."""
        if key and self._is_new(kind, key, at):
            script = script_of(self.content, kind, key)
            self._once(script, "when", script.scene.when, partial(self._reach_step, script, START, at))

    def _reach_step(self, script: Script, step: str, at: str) -> None:
        if not self._is_new(script.entry, step, at):
            return
        if not script.is_feature:
            self._raise("seen", [script.key])
        self._apply(script, script.steps[step].then, at)
        for path, choice in script.choices_of(step):
            choose = partial(self._choose, script, choice, at)
            self._once(
                script, f"{path}when", choice.when, partial(self._once, script, f"{path}needs", choice.needs, choose)
            )

    def _choose(self, script: Script, choice: Choice, at: str) -> None:
        for effects in outcomes(choice):
            self._apply(script, effects, at)
            if effects.go:
                self._once(script, "", "", partial(self._reach_step, script, effects.go, at))

    def _apply(self, script: Script, effects: Effects, at: str) -> None:
        self._raise(FLAG, effects.set)
        self._raise(FLAG, effects.count, _ANY_NUMBER)
        self._raise("regard", map(script.person, effects.regard), _ANY_NUMBER)
        self._raise(ITEM, effects.give, _ANY_NUMBER)
        self._raise(OPEN, effects.open)
        self._raise("with", [script.person(effects.join)])
        self._raise("gone", map(script.person, (effects.join, *effects.gone)))
        self._meet(script.brought_by(effects, self.content))
        self._play("scenes", effects.later)
        if effects.finish and at:
            self._raise(OPEN, [at])
            self._raise(ITEM, self.content.features[at].gives, _ANY_NUMBER)
