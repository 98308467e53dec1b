"""Works out which scenes, people, locks and endings can come up, and where each scene is played."""

from collections import defaultdict
from collections.abc import Collection
from enum import Enum, auto

from greenhack_tui.content_packs.scripts import Entry, script_of
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.adventure import Floor
from greenhack_tui.model.content.scenes import Moment
from greenhack_tui.model.content.threads import Venue


class Stage(Enum):
    """Where a scene may be played."""

    SQUARE = auto()
    BESIDE_A_PERSON = auto()
    DUNGEON = auto()
    MEETING = auto()
    FIGHT = auto()
    CAMP = auto()
    LAND = auto()
    SEA = auto()


_CALM = frozenset({Stage.DUNGEON, Stage.CAMP, Stage.LAND, Stage.SEA})
_AT_A_MOMENT = {
    Moment.LEVEL: {Stage.DUNGEON},
    Moment.CAMP: {Stage.CAMP},
    Moment.TOWN: {Stage.LAND},
    Moment.INSTALMENT: {Stage.LAND},
    Moment.ROAD: {Stage.LAND},
    Moment.SEA: {Stage.SEA},
    Moment.MARCH: {Stage.LAND},
    Moment.VOYAGE: {Stage.SEA},
}
_MUST_COME_UP = ("scenes", "people", "locks", "endings")


class Staging:
    """Finds the entries that can come up, whatever their conditions, and where each scene is played."""

    def __init__(self, content: Content, elsewhere: Collection[str]) -> None:
        self.content, self.stages = content, defaultdict[Entry, set[Stage]](set)
        self.met: set[Entry] = set()
        self._todo: list[Entry] = []
        self._read_moments_and_dungeons()
        self._read_threads()
        self._read_the_coast()
        self._read_maps()
        self._follow()
        for kind in _MUST_COME_UP:
            for key in (each for each in getattr(content, kind) if each in elsewhere):
                if (kind, key) not in self.met:
                    self.take_as_met((kind, key))

    def take_as_met(self, entry: Entry) -> None:
        kind, key = entry
        self.met.add(entry)
        if kind == "scenes":
            self._stage(key, set(Stage))
        elif kind == "people":
            self._bring(key, set(Stage))
        self._follow()

    def _stage(self, key: str, stages: Collection[Stage]) -> None:
        if key and stages:
            if not self.stages["scenes", key]:
                self._todo.append(("scenes", key))
            self.stages["scenes", key].update(stages)
            self.met.add(("scenes", key))

    def _bring(self, key: str, stages: Collection[Stage]) -> None:
        if person := self.content.people.get(key):
            self.met.add(("people", key))
            self._stage(person.scene, stages)
            self._stage(person.yields, {Stage.FIGHT})
            for guard in (each for each in person.guards if ("people", each) not in self.met):
                self._bring(guard, {Stage.MEETING})

    def _put_on_a_square(self, key: str) -> None:
        feature = self.content.features[key]
        stages = {Stage.SQUARE, Stage.BESIDE_A_PERSON} if feature.person else {Stage.SQUARE}
        self.stages["features", key] = stages
        self._todo.append(("features", key))
        self._stage(feature.scene, stages)
        self._bring(feature.person, ())

    def _read_moments_and_dungeons(self) -> None:
        content = self.content
        for key, scene in content.scenes.items():
            self._stage(key, {stage for moment in scene.on for stage in _AT_A_MOMENT.get(moment, _CALM)})
        for key in (key for room in content.rooms.values() for key in room.scenes):
            self._stage(key, {Stage.DUNGEON})
        for key in (key for key in content.features if key not in content.locks):
            self._put_on_a_square(key)
        for master in content.masters.values():
            self._bring(master.person, {Stage.MEETING})
        for key in (key for twist in content.twists.values() for key in (twist.opening, twist.scene)):
            self._stage(key, {Stage.DUNGEON})

    def _read_threads(self) -> None:
        for stage in (stage for thread in self.content.threads.values() for stage in thread.stages):
            self._stage(stage.sooner, {Stage.LAND})
            for key in stage.scenes:
                self._stage(key, {Stage.LAND, Stage.SEA} if stage.at is Venue.ANYWHERE else {Stage.LAND})

    def _read_the_coast(self) -> None:
        for key, person in self.content.people.items():
            if person.home:
                self.met.add(("people", key))
                self._stage(person.call, {Stage.LAND})
        for bought in self.content.purchases.values():
            self._stage(bought.scene, {Stage.LAND})
        for job in self.content.jobs.values():
            self.met.add(("people", job.escort))
            for key in (job.scene, *(stop.scene for stop in job.stops)):
                self._stage(key, _CALM)

    def _read_maps(self) -> None:
        content = self.content
        floors = [floor for each in content.dungeons.values() for floor in each.levels]
        self.met |= {("endings", plot.foreclosure) for plot in content.plots.values()}
        for floor in floors:
            self._read_drawn_level(floor)
        if content.adventure:
            self.met.add(("endings", content.adventure.out_of_time))
            floors += content.adventure.levels
        for floor in floors:
            self.met |= {("locks", key) for key in floor.key.values()}
            for key in (key for corridor in floor.corridors.values() for key in corridor.scenes):
                self._stage(key, {Stage.DUNGEON})
            for band in (*floor.wanderers, *(room.foes for room in floor.rooms.values())):
                for key in band:
                    self._bring(key, {Stage.MEETING})

    def _read_drawn_level(self, floor: Floor) -> None:
        """Stages what an adventure would have had as rooms and features."""
        for key in floor.key.values():
            table = self.content.table_on_a_square(key)
            if table == "people":
                self._bring(key, {Stage.SQUARE, Stage.BESIDE_A_PERSON})
            elif table == "scenes":
                self._stage(key, {Stage.SQUARE})
        for key in (key for room in floor.rooms.values() for key in room.scenes):
            self._stage(key, {Stage.DUNGEON})

    def _follow(self) -> None:
        while self._todo:
            script = script_of(self.content, *self._todo.pop())
            self.met |= {("people", key) for key in script.people.values()}
            for _, effects in script.effects():
                self.met |= {("endings", effects.end), ("people", effects.join)}
                self._stage(effects.later, _CALM)
                for key in script.brought_by(effects, self.content):
                    self._bring(key, {Stage.MEETING})
