"""Checks one scene, feature, person or ending: its names, its steps, and its choices."""

from collections.abc import Collection, Iterator
from functools import partial
from typing import cast

from greenhack_tui.content_packs import thread_checks
from greenhack_tui.content_packs.condition_checks import clash_in, fault_in_conditions, fault_in_count, fault_in_role
from greenhack_tui.content_packs.faults import likely, shown
from greenhack_tui.content_packs.job_checks import faults_in_job, job_effects
from greenhack_tui.content_packs.map_checks import largest_band
from greenhack_tui.content_packs.purchase_checks import in_a_purchase
from greenhack_tui.content_packs.rule_checks import Fault, is_glyph
from greenhack_tui.content_packs.scripts import Script, can_fail, outcomes, reached_from, script_of
from greenhack_tui.content_packs.type_checks import Known
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.dungeons import Approach
from greenhack_tui.model.content.scenes import LEAVE, LIKELIEST, PARTY, ROAD, SEA, START, UNLIKELIEST, Choice, Effects
from greenhack_tui.model.content.threads import PLACE
from greenhack_tui.model.foes import Names, foes_among
from greenhack_tui.model.needs import TAG, Need, needs_in
from greenhack_tui.referee.generation.adventure_levels import LARGEST_BAND
from greenhack_tui.referee.scenes.roles import FACTS_IN_TEXT, NAME_IN_TEXT, PERSON, casts_a_place, casts_any_person
from greenhack_tui.rules.scenes.needs import FLAME, ITEM, OF_A_CHARACTER
from greenhack_tui.rules.scenes.travel import ANY, RIDDEN

_ALWAYS_NAMED = ("who", *FACTS_IN_TEXT)
_MOST_HEROES = 4
_USUAL = Choice(label="")


def faults_in(kind: str, key: str, content: Content, known: Known) -> list[Fault]:
    """Lists the faults that an entry has in what it tells. Entries of other kinds have none."""
    if kind == "threads":
        return list(thread_checks.in_a_thread(content.threads[key], known))
    if kind == "purchases":
        return list(in_a_purchase(content.purchases[key], known))
    if kind == "town_changes":
        return list(thread_checks.in_a_town_change(content.town_changes[key], content, known))
    if kind not in ("scenes", "features"):
        return _in_what_scenes_name(kind, key, content, known)
    if kind == "features" and content.features[key].scene and content.features[key].approaches:
        return [("approaches", "The feature's scene is played in their place. Keep one.")]
    return _in_a_script(script_of(content, kind, key), content, known)


def _in_what_scenes_name(kind: str, key: str, content: Content, known: Known) -> list[Fault]:
    if kind == "jobs":
        return list(faults_in_job(content.jobs[key], known))
    if kind == "endings" and (fault := fault_in_conditions(content.endings[key].when, known)):
        return [("when", fault)]
    if kind == "endings" and (name := NAME_IN_TEXT.search(content.endings[key].text)):
        return [("text", f"Only a scene's text has names put in. Take out {name[0]}.")]
    if kind == "people" and key in known["monsters"]:
        return [("", "A monster has that id. Give the person another.")]
    if kind == "people" and (home := content.people[key].home) not in (homes := ["", ROAD, SEA, *known["markets"]]):
        return [("home", f"{shown(home)} is not a kind of town, road or sea. {likely(home, homes[1:])}")]
    if kind == "people" and largest_band(content.people[key].guards) >= LARGEST_BAND:
        return [("guards", f"A band may have up to {LARGEST_BAND}, counting its leader.")]
    if kind == "locks" and any(key in known[other] for other in ("features", "items", "monsters")):
        return [("", "A feature, an item or a monster has that id. Give the lock another.")]
    return []


def _in_a_script(script: Script, content: Content, known: Known) -> list[Fault]:
    on_a_square = script.is_feature or any(each.scene == script.key for each in content.features.values())
    # Each check relies on those before it, and would only tell the same mistake again.
    return (
        list(_cast(script, known))
        or list(_Names(script, known).faults())
        or list(_idle_fields(script))
        or list(job_effects(script))
        or list(_unreached_steps(script))
        or list(_dead_end(script, on_a_square=on_a_square))
    )


def _takes_a_hero(wanted: str) -> bool:
    return not any(need.sort in (PERSON, PLACE, "hireling") or casts_any_person(need) for need in needs_in(wanted))


def _cast(script: Script, known: Known) -> Iterator[Fault]:
    for role, wanted in script.scene.cast.items():
        if role in (PARTY, "who", LIKELIEST, UNLIKELIEST):
            yield f"cast.{role}", "That word has a meaning already. Give the role another name."
        elif fault := fault_in_role(wanted, known):
            yield f"cast.{role}", fault
        elif role in known["foes"] and needs_in(wanted) != (Need(PERSON, role),):
            yield f"cast.{role}", "A monster or a person has that id. Give the role another name."
    roles = [wanted for wanted in script.scene.cast.values() if not fault_in_role(wanted, known)]
    if sum(map(_takes_a_hero, roles)) > _MOST_HEROES:
        yield "cast", f"Each role takes a different hero, and there are {_MOST_HEROES} at most."
    if START in script.scene.steps:
        yield f"steps.{START}", f"The scene's own text and choices are the step {START}. Give this one another id."


class _Names:
    """Checks that all that a script names is real. A name that is wrong in several places is told once."""

    def __init__(self, script: Script, known: Known) -> None:
        self.script, self.known, self.told = script, known, set[str]()
        self.places = [role for role, wanted in script.scene.cast.items() if casts_a_place(wanted)]
        self.heroes = [role for role in script.scene.cast if role not in (*script.people, *self.places)]
        self.people = [*script.people, *known["people"]]

    def faults(self) -> Iterator[Fault]:
        script = self.script
        for field, text in script.conditions():
            if (fault := fault_in_conditions(text, self.known, script.people)) and fault not in self.told:
                self.told.add(fault)
                yield field, fault
        for path, choice in script.choices():
            yield from self._among(f"{path}by", [choice.by], [*self.heroes, LIKELIEST, UNLIKELIEST], "a hero's role")
            if choice.dc_plus and (fault := fault_in_count(choice.dc_plus, self.known, script.people)):
                yield f"{path}dc_plus", fault
            if choice.roll not in self.known["told rolls"]:
                fix = 'Take it out. To roll, write test = "STR" or save = "dodging".'
                yield f"{path}roll", f"The log has no roll called {shown(choice.roll)}. {fix}"
        for path, effects in script.effects():
            yield from self._effects(path, effects)
        # In a plain feature, braces are only text.
        if not script.is_feature or script.scene.cast or script.scene.steps:
            roles = [*script.scene.cast, *_ALWAYS_NAMED]
            for field, text in self._texts():
                yield from self._among(field, NAME_IN_TEXT.findall(text), roles, "a role")

    def _texts(self) -> Iterator[tuple[str, str]]:
        for name, step in self.script.steps.items():
            yield f"{self.script.prefix(name)}text", step.text
        for path, choice in self.script.choices():
            yield from ((path + field, getattr(choice, field)) for field in ("label", "detail", "done", "failed"))

    def _among(
        self, field: str, words: Collection[str], ids: Collection[str], what: str, fix: str = ""
    ) -> Iterator[Fault]:
        for word in words:
            if word and word not in ids and word not in self.told:
                self.told.add(word)
                yield field, f"{shown(word)} is not {what}. {likely(word, ids, fix)}"

    def _band(self, field: str, band: Collection[str]) -> Iterator[Fault]:
        names = cast(Names, self.known["foes"])
        groups = {text: foes_among(self.script.person(text), names) for text in band}
        unread = [text for text, group in groups.items() if not group]
        yield from self._among(field, unread, names, "a monster or a person", "`greenhack content list` has the ids.")
        read = [group for text in band if (group := groups[text])]
        kinds = [group.kind for group in read for _ in range(min(group.most, LARGEST_BAND + 1))]
        if len(kinds) > LARGEST_BAND:
            yield field, f"A band may have up to {LARGEST_BAND}."
        elif twice := [kind for kind in kinds if kinds.count(kind) > 1 and kind not in self.known["monsters"]]:
            yield field, f"There is only one {twice[0]}."

    def _effects(self, path: str, effects: Effects) -> Iterator[Fault]:
        known, listed = self.known, "`greenhack content list` has the ids."
        yield from self._among(f"{path}go", [effects.go], self.script.steps, "a step of this scene")
        yield from self._among(f"{path}on", [effects.on], [*self.heroes, PARTY], "a hero's role")
        yield from self._among(f"{path}standing", effects.standing, known["factions"], "a faction", listed)
        for field, people in (("regard", effects.regard), ("join", [effects.join]), ("gone", effects.gone)):
            yield from self._among(path + field, people, self.people, "a person", "Add them under [people].")
        yield from self._among(f"{path}delay", effects.delay, known["threads"], "a thread", listed)
        for field in ("point_to", "expose", "plunder"):
            yield from self._among(path + field, [getattr(effects, field)], self.places, "a place's role")
        if effects.take:
            things = [*known["items"], *known["tags"]]
            yield from self._among(f"{path}take", effects.take, things, "an item or a tag", listed)
        yield from self._among(f"{path}stores", effects.stores, known["tags"], "an item's tag")
        yield from self._among(f"{path}unmount", [effects.unmount], [ANY, RIDDEN, *known["mounts"]], "an animal")
        if effects.band:
            yield from self._band(f"{path}band", effects.band)
        if effects.open or effects.shut:
            ways = [*known["locks"], *known["features"], *known["scenes"]]
            for field in ("open", "shut"):
                yield from self._among(path + field, getattr(effects, field), ways, "a lock", "Add it under [locks].")


def _needs_of(choice: Choice) -> tuple[Need, ...]:
    return (*needs_in(choice.when), *needs_in(choice.needs))


def _idle_fields(script: Script) -> Iterator[Fault]:
    """Yields the values that would do nothing, or that undo each other."""
    scene = script.scene
    if not script.is_feature and not is_glyph(scene.glyph, 2):
        yield "glyph", 'It must be two ASCII characters, such as "[]".'
    if scene.chance < 100 and not scene.on:
        yield "chance", 'It counts only at a moment. Add one, such as on = "night", or take it out.'
    for name, step in script.steps.items():
        if step.then.go:
            yield f"{script.prefix(name)}then.go", 'Only a choice can go to a step. Add one, such as "Go on".'
        if step.then.end and step.choices:
            yield f"{script.prefix(name)}then.end", "The game would end before its choices. Move it to one of them."
        ids = [choice.id or str(number) for number, choice in enumerate(step.choices, 1)]
        for number, (path, choice) in enumerate(script.choices_of(name)):
            # Two that are shown at different times may share one.
            if (first := ids.index(ids[number])) < number and not (choice.when and step.choices[first].when):
                yield f"{path}id", f"Another choice here has the id {ids[number]}. Give each its own."
            yield from ((path + field, text) for field, text in _idle_in_choice(choice))
    for path, effects in script.effects():
        yield from ((path + field, text) for field, text in (*_idle_in_effects(effects), *_clashes_in_effects(effects)))


def _idle_in_choice(choice: Choice) -> Iterator[Fault]:
    if choice.hidden and choice.id == LEAVE:
        yield "id", f"{LEAVE} is the id of the way out that the game adds beside hidden choices. Pick another."
    if clash := clash_in(_needs_of(choice)):
        yield "needs", clash
    if choice.otherwise != Effects() and not can_fail(choice):
        fix = "Take out everyone." if choice.everyone else 'Add a roll, such as test = "STR", or write then.'
        yield "otherwise", f"The choice cannot fail. {fix}"
    elif not isinstance(choice, Approach):
        yield from _idle_in_roll(choice)
        gear = [need for need in _needs_of(choice) if need.sort in (TAG, ITEM) and need.name != FLAME]
        if choice.spends and all(need.negated for need in gear):
            yield "spends", 'There is nothing to spend. Add a line such as needs = "rope".'


def _idle_in_roll(choice: Choice) -> Iterator[Fault]:
    if choice.test and choice.save:
        yield "save", "A choice has a test or a save. Keep one."
    elif choice.save and (choice.dc != _USUAL.dc or choice.dc_plus):
        yield "dc_plus" if choice.dc_plus else "dc", "A save has no DC. Take it out, or make it a test."
    elif not (choice.test or choice.save):
        idle = [
            each
            for each in ("dc", "dc_plus", "failed", "rolls", "everyone")
            if getattr(choice, each) != getattr(_USUAL, each)
        ]
        if idle:
            yield idle[0], 'The choice has no roll. Add one, such as test = "STR" or save = "dodging".'
    elif not (choice.failed or choice.otherwise != Effects()):
        yield "failed", "It is missing. Say what happens when the roll fails."


def _idle_in_effects(effects: Effects) -> Iterator[Fault]:
    if (effects.after_turns or effects.after_days) and not effects.later:
        yield "later", "It is missing. Name the scene that is to come after that time."
    if effects.on and not (effects.heal or effects.cure or effects.condition or effects.trait or effects.hurt):
        yield "on", "Nothing happens to them. Add hurt, heal, condition or cure."
    if effects.for_days and not effects.condition:
        yield "condition", "It is missing. Name the condition that is to last so long."
    if effects.battle and not effects.sight:
        yield "battle", 'There is nothing to fight. Add a line such as sight = "pirates".'


def _clashes_in_effects(effects: Effects) -> Iterator[Fault]:
    if effects.go and effects.end:
        yield "go", "The game ends first. Move end to that step."
    if effects.go and effects.sight:
        yield "go", "A sighting ends the scene. Move sight to that step."
    if effects.mood and effects.fight:
        yield "mood", "A band that is fought is hostile. Keep mood or fight."
    if effects.peace and effects.fight and not effects.band:
        yield "fight", "The band has gone in peace. Keep one."
    for one, other in (("set", "clear"), ("open", "shut")):
        if both := {*getattr(effects, one)} & {*getattr(effects, other)}:
            yield other, f"{min(both)} is also in {one}. Keep one."


def _leading_to(script: Script, step: str) -> set[str]:
    return {each.go for choice in script.steps[step].choices for each in outcomes(choice) if each.go}


def _steps_from(script: Script, step: str) -> set[str]:
    return {step, *reached_from(step, partial(_leading_to, script))}


def _unreached_steps(script: Script) -> Iterator[Fault]:
    """Yields the first step of each run that no choice leads into."""
    reached = _steps_from(script, START)
    lost = {step: _steps_from(script, step) for step in script.steps if step not in reached}
    for step in sorted(lost, key=lambda each: -len(lost[each])):
        if step not in reached:
            reached |= lost[step]
            yield f"steps.{step}", f'No choice leads to it. Give one then.go = "{step}".'


def _may_be_lacking(script: Script, choice: Choice) -> bool:
    """Whether a choice asks for money, gear or a gift that nothing else in the scene vouches for."""
    others = [*needs_in(script.scene.when), *(need for each in script.scene.cast.values() for need in needs_in(each))]
    others += [need for _, each in script.choices() if each is not choice for need in _needs_of(each)]
    gives = any(effects.give or effects.silver > 0 for _, effects in script.effects())
    sorts = {*OF_A_CHARACTER} - {"condition", "hireling"} | (set() if gives else {TAG, ITEM, "silver"})
    asked = [need for need in (*_needs_of(choice), *([Need("silver")] if choice.silver else [])) if need.sort in sorts]
    vouched = {(need.sort, need.name) for need in others}
    return any(not need.negated and (need.sort, need.name) not in vouched for need in asked)


def _lets_out(script: Script, step: str, open_steps: Collection[str]) -> bool:
    """Whether a step has a way out of the scene, or to one of the steps that are known to have one."""
    choices = script.steps[step].choices
    # The game adds "Leave it" when every choice is hidden or refused.
    if all(each.hidden or each.once or each.when or each.needs or each.silver for each in choices):
        return True
    for choice in choices:
        leaving = [not each.go or each.go in open_steps for each in outcomes(choice)]
        if (all(leaving) if choice.once else any(leaving)) and not _may_be_lacking(script, choice):
            return True
    return False


def _dead_end(script: Script, *, on_a_square: bool) -> Iterator[Fault]:
    """Yields a step from which the scene may never end. On a square, the first step can always be left."""
    open_steps = {START} if on_a_square else set()
    stuck = [step for step in script.steps if step not in open_steps]
    while fresh := {step for step in stuck if _lets_out(script, step, open_steps)}:
        open_steps |= fresh
        stuck = [step for step in stuck if step not in fresh]
    if stuck:
        step = min(stuck, key=lambda each: len(_steps_from(script, each)))
        fix = "Add a choice that needs nothing and has no go."
        yield (
            f"{script.prefix(step)}choices",
            f"This is a dead end: the party may have no way to leave the scene. {fix}",
        )
