"""Checks scenes, people, locks and endings against each other: that each comes up, and works where it does."""

from collections.abc import Collection, Iterator

from greenhack_tui.content_packs.flag_checks import idle_flags
from greenhack_tui.content_packs.rule_checks import Fault
from greenhack_tui.content_packs.scripts import Entry, Script, StoryFault, reached_from, script_of, scripts_in
from greenhack_tui.content_packs.staging import Stage, Staging
from greenhack_tui.model.content import Content
from greenhack_tui.model.content.scenes import Effects
from greenhack_tui.model.needs import needs_in
from greenhack_tui.rules.scenes.needs import FLAG

_ENGAGED = frozenset({Stage.MEETING, Stage.FIGHT})
_NEVER = {
    "scenes": "It never comes up. Name it in a room's scenes, a person's scene or [levels.key], or give it an on.",
    "people": "They are never met. Name them in [levels.key], a room's foes, or a scene's cast or band.",
    "locks": "It is on no map. Give it a letter in [levels.key], and write that letter in a passage.",
    "endings": "It never comes. Give it a when, or name it in a choice's then.end.",
}


def faults_in(content: Content, own: Collection[Entry], elsewhere: Collection[str]) -> list[StoryFault]:
    """Lists the faults of the entries in `own`. The ids and flags in `elsewhere` are ones that the game itself uses."""
    scripts = scripts_in(content)
    staging = Staging(content, elsewhere)
    found = [*_never_met(content, staging, own), *idle_flags(content, scripts, own, elsewhere)]
    mine = [script for script in scripts if script.entry in own]
    found += [(each.entry, *fault) for each in mine for fault in _misplaced(each, content, staging.stages[each.entry])]
    found += _loop(content, mine)
    return found or list(_early_endings(content, own))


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


def _never_met(content: Content, staging: Staging, own: Collection[Entry]) -> Iterator[StoryFault]:
    """Yields the entries that never come up, but not those that would if another did."""
    staging.met |= {("endings", key) for key, each in content.endings.items() if each.when}
    lost = [entry for entry in own if entry[0] in _NEVER and entry not in staging.met]
    named = {key for entry in lost for key in _named_by(content, entry)}
    for entry in sorted(lost, key=lambda each: (each[1] in named, each[0] != "people")):
        if entry not in staging.met:
            yield entry, "", _NEVER[entry[0]]
            staging.take_as_met(entry)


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
        reached = reached_from(script.key, following.__getitem__)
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
