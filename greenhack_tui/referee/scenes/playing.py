"""Plays a scene a step at a time. A feature's approaches are the first step of a scene of its own."""

from greenhack_tui.events.dungeon import ApproachTried
from greenhack_tui.events.scenes import ChoiceMade, ChoiceTaken, OutcomeTold, SceneBegan, StepReached, StepTookEffect
from greenhack_tui.model.content.scenes import START, Choice, Effects, Scene
from greenhack_tui.model.deaths import MISADVENTURE
from greenhack_tui.model.places import Feature
from greenhack_tui.model.steps import EnterStep, SceneChoice
from greenhack_tui.model.story import Playing
from greenhack_tui.model.terms import CreatureId, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.camp import delve_days
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.referee.scenes import effects, roles
from greenhack_tui.rules.scenes import choices, needs, repeating, townsfolk
from greenhack_tui.rules.sight import survey
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.options import Prompt
from greenhack_tui.table.table import Table


def scene_of(table: Table, playing: Playing) -> Scene:
    return table.content.scenes[playing.scene] if playing.scene else table.content.features[playing.kind].as_scene


def at_feature(table: Table, feature: Feature) -> Playing | None:
    """Returns the start of a feature's scene, or None if it cannot be played now."""
    scene = table.content.features[feature.kind].scene
    playing = Playing(scene, START, feature=feature.id, kind=feature.kind, site=table.state.site.id)
    cast = roles.cast_for(table, scene_of(table, playing))
    return None if cast is None else evolve(playing, cast=cast)


def begin(table: Table, playing: Playing, owner: str = "") -> None:
    table.emit(SceneBegan(playing.scene, scene_of(table, playing).name, owner or playing.key))
    for who in playing.cast.values():
        townsfolk.meet(table, who)
    table.push(EnterStep(playing))


def choice_key(playing: Playing, index: int) -> str:
    return f"{playing.key}/{playing.step}/{index + 1}"


def _is_recent(table: Table, playing: Playing, key: str) -> bool:
    """Whether a step or a choice has been played. A scene that `repeats` starts afresh each time that it comes up."""
    last = table.state.story.last
    afresh = scene_of(table, playing).repeats and not playing.feature
    return key in last and not (afresh and last[key] < last.get(playing.scene, 0))


def _is_approach(playing: Playing) -> bool:
    return not playing.scene and playing.step == START


def choice_at(table: Table, playing: Playing, index: int) -> Choice:
    """Returns a choice of the present step, as it stands after any earlier tries."""
    choice, key = scene_of(table, playing).step(playing.step).choices[index], choice_key(playing, index)
    if not _is_recent(table, playing, key):
        return choice
    if repeating.is_a_free_roll(choice) and not _is_approach(playing):
        choice = evolve(choice, turns=max(1, choice.turns))
    if key in table.state.story.successes:
        choice = repeating.after_success(table, choice)
    return repeating.after_failure(table, choice)


def is_too_soon(table: Table, playing: Playing, index: int) -> bool:
    """Whether a roll that costs nothing has only just failed, where no time would pass for another try."""
    choice, key, story = choice_at(table, playing, index), choice_key(playing, index), table.state.story
    takes_time = choices.has_clocks(table) if on_map(table) else choice.hours
    just_failed = story.last.get(key) == table.state.clock and key not in story.successes
    return just_failed and repeating.is_a_free_roll(choice) and not takes_time


def shown(table: Table, playing: Playing) -> list[tuple[int, Choice]]:
    """Lists the choices of the present step whose conditions hold, each with its index.

    The hidden ones take each other's places in the order of their labels, so that the order tells nothing.
    """
    step = scene_of(table, playing).step(playing.step)
    listed = [
        (index, choice_at(table, playing, index))
        for index, each in enumerate(step.choices)
        if needs.hold(table, each.when, playing.cast)
    ]
    hidden = iter(sorted((each for each in listed if each[1].hidden), key=lambda each: each[1].label.casefold()))
    return [next(hidden) if each[1].hidden else each for each in listed]


def _text(table: Table, playing: Playing) -> str:
    scene = scene_of(table, playing)
    is_over = scene.afterwards and playing.step == START and not shown(table, playing)
    text = scene.afterwards if is_over else scene.step(playing.step).text
    return roles.with_names(table, text, playing.cast, playing.chooser)


def enter(table: Table, step: EnterStep) -> None:
    """Tells a step. Its own effects happen once, however often it is come back to."""
    playing = step.playing
    if not table.heroes:
        return
    found, mark = scene_of(table, playing).step(playing.step), f"{playing.key}/{playing.step}"
    if text := _text(table, playing):
        table.emit(StepReached(playing.scene or playing.kind, playing.step, text, "asks" if found.choices else "tells"))
    own = Effects() if _is_recent(table, playing, mark) else evolve(found.then, go="")
    if own != Effects():
        table.emit(StepTookEffect(mark), seen=False)
    who = playing.chooser if playing.chooser in table.state.order else table.leader.id
    effects.apply(table, own, playing, who, MISADVENTURE, asks=bool(found.choices))


def prompt(table: Table, question: SceneChoice) -> Prompt:
    """Returns the step's text, or else the scene's name. Its answers are made by `actions.scenes`."""
    return Prompt(_text(table, question.playing) or scene_of(table, question.playing).name, ())


def _as_a_sentence(label: str) -> str:
    return f"{label}." if label[-1:].isalnum() else label


def choose(table: Table, playing: Playing, index: int, found: choices.Means) -> None:
    choice, cause = choice_at(table, playing, index), MISADVENTURE
    feature, is_approach = effects.feature_of(table, playing), _is_approach(playing)
    label = roles.with_names(table, choice.label, playing.cast, choices.maker(table, choice, found))

    def tell(who: CreatureId, why: str, text: str) -> None:
        text = roles.with_names(table, text, playing.cast, who)
        table.emit(ChoiceMade(who, choice_key(playing, index), label, why, text), seen=not is_approach)
        if is_approach:
            table.emit(ApproachTried(who, playing.feature, playing.kind, index, why, text))
        elif text:
            table.emit(OutcomeTold(text, why))

    if not is_approach:
        table.emit(ChoiceTaken(_as_a_sentence(label)))
    who, rolls = choices.make(table, choice, found, cause, tell)
    # The hours pass first, since a band that the choice brings puts the party on a map.
    if choices.spend_hours(table, choice) and table.state.phase is Situation.CAMP:
        delve_days.reckon(table)
    effects.apply(table, choice.then if choices.is_done(choice, rolls) else choice.otherwise, playing, who, cause)
    if table.state.ending or not table.heroes:
        return
    choices.spend_time(table, choice, rolls)
    if feature and feature.sleeper and table.heroes and not all(each.success for each in rolls):
        meetings.wake_sleeper(table, feature)
    if table.heroes and on_map(table):
        survey(table)
