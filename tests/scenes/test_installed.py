"""Every choice of every installed feature and room scene can be made, well and badly, and the game goes on."""

import pytest

from greenhack_tui.events.scenes import ChoiceMade, FlagSet
from greenhack_tui.model.content.scenes import START
from greenhack_tui.model.creatures import Fluency, Standing
from greenhack_tui.model.needs import TAG, needs_in
from greenhack_tui.model.places import Feature
from greenhack_tui.model.story import Playing
from greenhack_tui.model.terms import TURN_SECONDS
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.scenes import playing, roles
from greenhack_tui.rules.scenes import choices, needs
from tests.scenario import Scene, foe, hero
from tests.scenes.staging import with_feature
from tests.underground import CONTENT, ROOM, TORC, drawn, ware

WELL, BADLY = 19, 2


def choices_of(scene):
    steps = (START, *scene.steps)
    return [(step, index, choice) for step in steps for index, choice in enumerate(scene.step(step).choices)]


def scenes_underground():
    """The scenes of rooms and features, and those that they set for later."""
    found = [key for room in CONTENT.rooms.values() for key in room.scenes]
    found += [each.scene for each in CONTENT.features.values() if each.scene]
    todo = [*(each.as_scene for each in CONTENT.features.values()), *(CONTENT.scenes[key] for key in found)]
    while todo:
        scene = todo.pop()
        effects = [scene.step(step).then for step in (START, *scene.steps)]
        effects += [each for _, _, choice in choices_of(scene) for each in (choice.then, choice.otherwise)]
        fresh = {each.later for each in effects} - {"", *found}
        found += fresh
        todo += [CONTENT.scenes[key] for key in fresh]
    return sorted(set(found))


def wanted_by(choice):
    return [need for need in (*needs_in(choice.needs), *needs_in(choice.when)) if not need.negated]


def equipped_for(choice):
    wanted = wanted_by(choice)
    kinds = [need.name for need in wanted if need.sort == needs.ITEM]
    for tag in (need.name for need in wanted if need.sort == TAG and need.name != needs.FLAME):
        kinds.append(next(key for key, kind in CONTENT.wares.items() if tag in kind.tags))
    return hero(
        "Ada",
        hp=40,
        silver=100,
        stowed=[ware(kind) for kind in kinds],
        skills=tuple(need.name for need in wanted if need.sort == "skill"),
        languages={need.name: Fluency.WRITTEN for need in wanted if need.sort in ("speaks", "reads")},
    )


def staged(choice, kind):
    """Three heroes in a room, with the feature if there is one, and a sleeping band if it is a sleeper."""
    cast = {"A": equipped_for(choice), "B": hero("Bo", hp=40), "C": hero("Cy", hp=40)}
    if not (kind and CONTENT.features[kind].sleeper):
        features = (Feature("it", kind, (9, 2), (TORC,)),) if kind else ()
        return Scene(drawn("#<...+CBA..+....#"), rooms=[ROOM], level={"features": features}, **cast)
    level = {"features": (Feature("it", kind, (9, 2), (TORC,), sleeper="band"),)}
    play = Scene(drawn("#<...+CBA.g+....#"), rooms=[ROOM], level=level, lair=0, g=foe("ogre"), **cast)
    asleep = {key: evolve(each, standing=Standing.DORMANT) for key, each in play.state.level.monsters.items()}
    play.start(play.state.with_level(monsters=asleep))
    return play


def make(scene, at, index, face):
    """Makes one choice with every d20 showing `face`, and checks what is told and that there is a next move."""
    choice = scene.step(at.step).choices[index]
    play = staged(choice, at.kind)
    play.game.dice = play.script = lambda seed, number, why: lambda sides: face if sides == 20 else min(sides, 4)
    table = play.table
    for need in (each for each in wanted_by(choice) if each.sort == needs.FLAG):
        table.emit(FlagSet(needs.flag_key(table, need.name), need.number), seen=False)
    at = evolve(at, cast=roles.cast_for(table, evolve(scene, when="")), site=table.state.site.id)
    means = choices.means(table, choice, at.cast)
    assert means, f"No party can {choice.label}"

    playing.choose(table, at, index, means)
    advance(table)

    made = next(event for event, _ in table.events if isinstance(event, ChoiceMade))
    written = choice.done if face == WELL else choice.failed
    assert made.text == roles.with_names(table, written, at.cast, made.who)
    assert "{" not in made.label + made.text
    if at.kind:
        outcome = choice.then if face == WELL or choice.everyone else choice.otherwise
        is_gone = all(each.id != "it" for each in table.level.features)
        wakes = CONTENT.features[at.kind].sleeper and face == BADLY
        assert is_gone == (outcome.finish or wakes or at.kind in outcome.open), choice.label
        assert [each.item for each in table.level.floor].count(TORC) <= 1, choice.label
    play.start(table.state)
    assert play.game.legal(), choice.label


def make_all(scene, at):
    for step, index, choice in choices_of(scene):
        for face in (WELL, BADLY) if choice.test or choice.save else (WELL,):
            make(scene, evolve(at, step=step), index, face)


@pytest.mark.parametrize("kind", [key for key, each in CONTENT.features.items() if each.approaches])
def test_every_choice_at_a_feature_can_be_made(kind):
    make_all(CONTENT.features[kind].as_scene, Playing("", START, feature="it", kind=kind))


@pytest.mark.parametrize("key", scenes_underground())
def test_every_choice_of_a_rooms_scene_can_be_made(key):
    make_all(CONTENT.scenes[key], Playing(key, START))


OPENED_FOR_A_TIME = [
    (kind, number, way.then.after_turns)
    for kind, feature in CONTENT.features.items()
    for number, way in enumerate(feature.approaches, 1)
    if kind in way.then.open and way.then.later
]


@pytest.mark.parametrize(("kind", "number", "turns"), OPENED_FOR_A_TIME)
def test_an_obstacle_that_is_opened_for_a_time_comes_back_and_can_be_opened_again(kind, number, turns):
    ada = equipped_for(CONTENT.features[kind].approaches[number - 1])
    play = with_feature(Scene(drawn("#<........A.....#"), rooms=[ROOM], A=ada), kind, (11, 2))
    play.game.dice = play.script = lambda seed, n, why: lambda sides: min(sides, 4)
    for _ in range(2):
        play.game.do(f"approach {kind} {number}")
        assert not play.state.level.features
        play.start(evolve(play.state, clock=play.state.clock + turns * TURN_SECONDS))
        table = play.table
        advance(table)
        play.start(table.state)
        assert [each.kind for each in play.state.level.features] == [kind]
