"""Plays a scene a step at a time. A feature's approaches are the first step of a scene of its own."""

from greenhack_tui.events.dungeon import ApproachTried
from greenhack_tui.events.scenes import ChoiceMade, SceneBegan, StepReached
from greenhack_tui.model.content.scenes import START, Choice, Effects, Scene
from greenhack_tui.model.places import Feature
from greenhack_tui.model.steps import EnterStep, SceneChoice
from greenhack_tui.model.story import Playing
from greenhack_tui.model.terms import CreatureId
from greenhack_tui.model.values import evolve
from greenhack_tui.model.words import the, uncapitalized
from greenhack_tui.referee.encounters import meetings
from greenhack_tui.referee.scenes import effects, roles
from greenhack_tui.rules.scenes import choices, needs
from greenhack_tui.rules.sight import survey
from greenhack_tui.rules.whereabouts import on_map
from greenhack_tui.table.options import Prompt
from greenhack_tui.table.table import Table


def scene_of(table: Table, playing: Playing) -> Scene:
    return table.content.scenes[playing.scene] if playing.scene else table.content.features[playing.kind].as_scene


def at_feature(table: Table, feature: Feature) -> Playing | None:
    """Returns the start of a feature's scene, or None if it cannot be played now."""
    playing = Playing(table.content.features[feature.kind].scene, START, feature=feature.id, kind=feature.kind)
    cast = roles.cast_for(table, scene_of(table, playing))
    return None if cast is None else evolve(playing, cast=cast)


def begin(table: Table, playing: Playing, owner: str = "") -> None:
    table.emit(SceneBegan(playing.scene, scene_of(table, playing).name, owner or playing.feature))
    table.push(EnterStep(playing, first=True))


def choice_key(playing: Playing, index: int) -> str:
    return f"{playing.key}/{playing.step}/{index + 1}"


def shown(table: Table, playing: Playing) -> list[tuple[int, Choice]]:
    """Lists the choices of the present step whose conditions hold, each with its index."""
    step = scene_of(table, playing).step(playing.step)
    return [(index, each) for index, each in enumerate(step.choices) if needs.hold(table, each.when, playing.cast)]


def _cause(table: Table, playing: Playing) -> str:
    return the(uncapitalized(scene_of(table, playing).name))


def enter(table: Table, step: EnterStep) -> None:
    """Tells a step. Its own effects happen once, however often it is come back to."""
    playing = step.playing
    if not table.heroes:
        return
    scene, mark = scene_of(table, playing), f"{playing.key}/{playing.step}"
    found = scene.step(playing.step)
    text = roles.with_names(table, found.text, playing.cast)
    table.emit(StepReached(playing.scene or playing.kind, playing.step, text, "asks" if found.choices else "tells"))
    if found.choices:
        table.push(SceneChoice(table.heroes[0].id, playing))
    is_new = mark not in table.state.story.begun or (
        scene.repeats and not playing.feature and (step.first or playing.step != START)
    )
    if is_new and found.then != Effects():
        table.emit(SceneBegan(mark, scene.name), seen=False)
        effects.apply(table, evolve(found.then, go=""), playing, table.leader.id, _cause(table, playing))


def prompt(table: Table, question: SceneChoice) -> Prompt:
    """Returns the step's text. Its answers are made by `actions.scenes`."""
    playing = question.playing
    return Prompt(roles.with_names(table, scene_of(table, playing).step(playing.step).text, playing.cast), ())


def choose(table: Table, playing: Playing, index: int, found: choices.Means) -> None:
    choice, cause = scene_of(table, playing).step(playing.step).choices[index], _cause(table, playing)
    feature, is_approach = effects.feature_of(table, playing), not playing.scene and playing.step == START

    def tell(who: CreatureId, why: str, text: str) -> None:
        text, label = (roles.with_names(table, each, playing.cast, who) for each in (text, choice.label))
        if is_approach:
            table.emit(ApproachTried(who, playing.feature, playing.kind, index, why, text))
        table.emit(ChoiceMade(who, choice_key(playing, index), label, why, text), seen=not is_approach)

    who, rolls = choices.make(table, choice, found, cause, tell)
    effects.apply(table, choice.then if choices.is_done(choice, rolls) else choice.otherwise, playing, who, cause)
    if table.state.ending or not table.heroes:
        return
    choices.spend_time(table, choice, rolls)
    if feature and feature.sleeper and table.heroes and not all(each.success for each in rolls):
        meetings.wake_sleeper(table, feature)
    if table.heroes and on_map(table):
        survey(table)
