"""Checks scenes, people, locks and endings against each other: that each comes up, and that each flag is of use."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from enum import Enum, auto

from greenhack_tui.content_packs.faults import closest
from greenhack_tui.content_packs.rule_checks import Fault
from greenhack_tui.content_packs.scripts import Entry, Script, StoryFault, script_of, scripts_in
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.adventure import Floor
from greenhack_tui.model.content.plots import ACT, INSTALMENT, PAID_AHEAD, plot_flag
from greenhack_tui.model.content.scenes import Effects, Moment
from greenhack_tui.model.content.threads import Venue
from greenhack_tui.model.needs import needs_in
from greenhack_tui.rules import masters
from greenhack_tui.rules.scenes.needs import FLAG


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
_ENGAGED = frozenset({Stage.MEETING, Stage.FIGHT})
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
_NEVER = {
    "scenes": "It never comes up. Name it in a room's scenes, a person's scene or [levels.key], or give it an on.",
    "people": "They are never met. Name them in [levels.key], a room's foes, or a scene's cast or band.",
    "locks": "It is on no map. Give it a letter in [levels.key], and write that letter in a passage.",
    "endings": "It never comes. Give it a when, or name it in a choice's then.end.",
}


def faults_in(content: Content, own: Collection[Entry], elsewhere: Collection[str]) -> list[StoryFault]:
    """Lists the faults of the entries in `own`. The ids and flags in `elsewhere` are ones that the game itself uses."""
    scripts = scripts_in(content)
    staging = _Staging(content, elsewhere)
    found = [*_never_met(content, staging, own), *_idle_flags(content, scripts, own, elsewhere)]
    mine = [script for script in scripts if script.entry in own]
    found += [(each.entry, *fault) for each in mine for fault in _misplaced(each, content, staging.stages[each.entry])]
    found += _loop(content, mine)
    return found or list(_early_endings(content, own))


class _Staging:
    """Finds the entries that can come up, whatever their conditions, and where each scene is played."""

    def __init__(self, content: Content, elsewhere: Collection[str]) -> None:
        self.content, self.stages = content, defaultdict[Entry, set[Stage]](set)
        self.met: set[Entry] = set()
        self._todo: list[Entry] = []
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
        for stage in (stage for thread in content.threads.values() for stage in thread.stages):
            self._stage(stage.sooner, {Stage.LAND})
            for key in stage.scenes:
                self._stage(key, {Stage.LAND, Stage.SEA} if stage.at is Venue.ANYWHERE else {Stage.LAND})
        self._read_the_coast()
        self._read_maps()
        self._follow()
        for kind in _NEVER:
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


def _named_by(content: Content, entry: Entry) -> set[str]:
    """Returns the ids of what a scene or a person can bring on."""
    kind, key = entry
    if kind == "people":
        return {content.people[key].scene, content.people[key].yields} - {key}
    if kind != "scenes":
        return set()
    script = script_of(content, kind, key)
    brought = {
        name
        for _, each in script.effects()
        for name in (each.later, each.end, each.join, *script.brought_by(each, content))
    }
    return brought - {key}


def _never_met(content: Content, staging: _Staging, own: Collection[Entry]) -> Iterator[StoryFault]:
    """Yields the entries that never come up, but not those that would if another did."""
    staging.met |= {("endings", key) for key, each in content.endings.items() if each.when}
    lost = [entry for entry in own if entry[0] in _NEVER and entry not in staging.met]
    named = {key for entry in lost for key in _named_by(content, entry)}
    for entry in sorted(lost, key=lambda each: (each[1] in named, each[0] != "people")):
        if entry not in staging.met:
            yield entry, "", _NEVER[entry[0]]
            staging.take_as_met(entry)


def flags_in(content: Content, scripts: Collection[Script]) -> Iterator[tuple[str, str, Entry, str]]:
    """Yields each use of a flag: `read`, `set` or `clear`; the flag; and the entry and field that it is in."""
    conditions = [(script.entry, *each) for script in scripts for each in script.conditions()]
    counted = [(script.entry, path, choice) for script in scripts for path, choice in script.choices()]
    conditions += [(entry, f"{path}dc_plus", choice.dc_plus) for entry, path, choice in counted]
    conditions += [(("endings", key), "when", each.when) for key, each in content.endings.items()]
    for kind in ("threads", "town_changes", "purchases"):
        conditions += [((kind, key), "when", each.when) for key, each in getattr(content, kind).items()]
    for key, plot in content.plots.items():
        conditions += [(("plots", key), f"notes.{name}.when", note.when) for name, note in plot.notes.items()]
    for key, part in content.epilogues.items():
        conditions += [(("epilogues", key), f"lines.{name}.when", line.when) for name, line in part.lines.items()]
    conditions += [(("jobs", key), "when", each.when) for key, each in content.jobs.items()]
    for entry, field, text in conditions:
        yield from (("read", need.name, entry, field) for need in needs_in(text) if need.sort in (FLAG, "since"))
    yield from (("read", each.tally, ("threads", key), "tally") for key, each in content.threads.items() if each.tally)
    for script in scripts:
        for path, effects in script.effects():
            for field, use in (("set", "set"), ("count", "set"), ("clear", "clear")):
                yield from ((use, flag, script.entry, path + field) for flag in getattr(effects, field))


def _idle_flags(
    content: Content, scripts: list[Script], own: Collection[Entry], elsewhere: Collection[str]
) -> Iterator[StoryFault]:
    uses = list(flags_in(content, scripts))
    read, are_set = ({flag for use, flag, _, _ in uses if use == wanted} for wanted in ("read", "set"))
    read, are_set = read | masters.FLAGS_READ, are_set | masters.FLAGS_SET
    are_set |= {ACT, INSTALMENT, PAID_AHEAD, *map(plot_flag, content.plots)}
    told = set(elsewhere)
    # Those that are read come first, so that a flag spelt in two ways is told once.
    for use, flag, entry, field in uses:
        if entry not in own or flag in told:
            continue
        if flag not in are_set:
            meant = closest(flag, are_set - read) or closest(flag, are_set)
            told |= {flag, meant}
            fix = f"Did you mean {meant!r}?" if meant else f'Give a choice then.set = "{flag}".'
            yield entry, field, f"Nothing sets the flag {flag}. {fix}"
        elif use == "set" and flag not in read:
            told.add(flag)
            meant = closest(flag, read)
            fix = f"Did you mean {meant!r}?" if meant else f'Give something when = "flag:{flag}", or take it out.'
            yield entry, field, f"Nothing reads the flag {flag}, so it does nothing. {fix}"


def _misplaced(script: Script, content: Content, stages: set[Stage]) -> Iterator[Fault]:
    """Yields the effects that can work in none of the places where a script is played."""
    if not stages:
        return
    # A band that one step brings on is there for the next.
    if any(effects.go and (effects.band or effects.fight) for _, effects in script.effects()) or any(
        step.choices and (step.then.band or step.then.fight) for step in script.steps.values()
    ):
        stages = stages | _ENGAGED
    for path, choice in script.choices():
        yield from _fleeting(f"{path}condition", choice.condition, content, stages)
    for path, effects in script.effects():
        yield from _fleeting(f"{path}condition", effects.condition, content, stages)
        yield from ((path + field, text) for field, text in _out_of_place(effects, stages))
        yield from ((path + field, text) for field, text in _at_odds(script, effects, content))


def _fleeting(field: str, condition: str, content: Content, stages: set[Stage]) -> Iterator[Fault]:
    if condition and not content.conditions[condition].lasting and Stage.FIGHT not in stages:
        yield field, f"{condition} holds only in a fight. Pick a condition with lasting = true."


def _out_of_place(effects: Effects, stages: set[Stage]) -> Iterator[Fault]:
    no_band = "There is no band where this scene is played."
    if effects.finish and Stage.SQUARE not in stages:
        yield "finish", "This scene is on no square, so there is nothing to clear away. Take it out."
    if effects.peace and not stages & _ENGAGED:
        yield "peace", f"{no_band} To send a person away, write gone."
    if effects.mood and not (effects.band or Stage.MEETING in stages):
        yield "mood", f"{no_band} Add band, or for a person write regard."
    if effects.fight and not (effects.band or stages & {*_ENGAGED, Stage.BESIDE_A_PERSON}):
        yield "fight", f'{no_band} Add one, such as band = ["ghoul"].'
    if effects.band and stages <= {Stage.CAMP, Stage.SEA}:
        yield "band", "No band can come to the camp or to sea. Play the scene somewhere else."
    for field in ("reveal", "survey", "surface"):
        if getattr(effects, field) and stages <= {Stage.CAMP, Stage.LAND, Stage.SEA}:
            yield field, "It works only in a dungeon, and this scene is not played in one. Take it out."
    if effects.collectors and Stage.LAND not in stages:
        yield "collectors", "They come only on land, in a campaign. Write band."


def _at_odds(script: Script, effects: Effects, content: Content) -> Iterator[Fault]:
    """Yields the effects that do not suit what they name."""
    if effects.debt and not content.has_debt:
        yield "debt", "This adventure has no debt. Write silver."
    for field in ("open", "shut"):
        for key in getattr(effects, field):
            way = content.features.get(key) or content.scenes[key]
            if not way.blocks:
                yield field, f"{key} bars no way. Name a lock, or give it blocks = true."
    if effects.later:
        after = script_of(content, "scenes", effects.later)
        for role in script.scene.cast.keys() & after.scene.cast.keys():
            if (role in script.people) != (role in after.people):
                yield "later", f"The role {role} is a hero's in one scene and a person's in the other. Rename one."


def _follows_at_once(content: Content, script: Script) -> list[str]:
    """Lists the scenes that begin after this one with no time passed, whatever the player does."""
    then = script.scene.then
    following = [] if then.after_turns or then.after_days else [then.later]
    if script.scene.repeats:
        people = (content.people.get(key) for key in script.brought_by(then, content))
        following += [person.scene for person in people if person]
    return [key for key in following if key]


def _loop(content: Content, scripts: list[Script]) -> Iterator[StoryFault]:
    """Yields one scene of each ring that would go round without a choice."""
    following = {key: _follows_at_once(content, script_of(content, "scenes", key)) for key in content.scenes}
    told: set[str] = set()
    for script in (each for each in scripts if not each.is_feature and each.key not in told):
        reached, todo = set[str](), [script.key]
        while todo:
            fresh = set(following[todo.pop()]) - reached
            reached |= fresh
            todo += fresh
        if script.key in reached:
            told |= reached
            fix = "Move that to a choice, or give later an after_turns."
            yield script.entry, "then", f"It brings itself on again at once, without end. {fix}"


def _early_endings(content: Content, own: Collection[Entry]) -> Iterator[StoryFault]:
    """Yields the endings whose conditions hold before anything has been done."""
    given_party = content.adventure and content.adventure.party
    start = {"underground"} if given_party else {"surface", "camp"}
    for key in (key for kind, key in own if kind == "endings"):
        needs = needs_in(content.endings[key].when)
        if needs and all(
            need.sort in (FLAG, "seen", "slain", "fled", "gone", "with", "regard", "at")
            and need.is_met_by(need.sort == "at" and need.name in start)
            for need in needs
        ):
            fix = "Add what must be done first, such as item:crown or flag:rung."
            yield ("endings", key), "when", f"It holds from the start, so the game would end at once. {fix}"
