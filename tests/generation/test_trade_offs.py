"""Each theme has enough rooms of its own, and its features ask for a decision."""

from collections import Counter
from functools import cache

import pytest

from greenhack_tui.actions.advice.scenes import merit_now
from greenhack_tui.actions.scenes.offers import choice_offers
from greenhack_tui.content_packs.known_ids import known_ids
from greenhack_tui.content_packs.scene_checks import faults_in
from greenhack_tui.game import Game
from greenhack_tui.model.content.dungeons import Purpose
from greenhack_tui.model.needs import needs_in
from greenhack_tui.model.places import Feature
from greenhack_tui.model.terms import TURN_SECONDS
from greenhack_tui.referee.scenes.playing import at_feature
from greenhack_tui.table.table import Table
from tests.playing import state_of
from tests.scenario import hero
from tests.scenes.staging import moved_on, with_feature
from tests.underground import CONTENT, before, chamber, way

themes = pytest.mark.parametrize("theme", CONTENT.themes)


def own_rooms(theme):
    return [room for room in CONTENT.rooms.values() if room.themes == (theme,)]


def features_of(theme):
    in_rooms = {room.feature for room in own_rooms(theme)}
    return {key: each for key, each in CONTENT.features.items() if key in in_rooms or theme in each.themes}


def scene_of(feature):
    return CONTENT.scenes[feature.scene] if feature.scene else feature.as_scene


def choices_in(scene):
    return [*scene.choices, *(choice for step in scene.steps.values() for choice in step.choices)]


def effects_in(scene):
    outcomes = [each for choice in choices_in(scene) for each in (choice.then, choice.otherwise)]
    return [scene.then, *(step.then for step in scene.steps.values()), *outcomes]


def scenes_of(theme):
    """Lists what is played at a theme's features and in its rooms, and what those set to come later."""
    scenes = [scene_of(each) for each in features_of(theme).values()]
    scenes += [CONTENT.scenes[key] for room in own_rooms(theme) for key in room.scenes]
    return scenes + [CONTENT.scenes[each.later] for scene in scenes for each in effects_in(scene) if each.later]


@themes
def test_a_theme_has_about_twenty_set_pieces(theme):
    drawn = [room for room in own_rooms(theme) if room.drawing]
    others = [room for room in drawn if room.purpose is not Purpose.STRONGHOLD]
    assert len({room.drawing for room in drawn}) == len(drawn) >= 18
    assert len(drawn) - len(others) in (6, 7)
    assert all(room.feature or room.scenes for room in others)
    assert sum(CONTENT.features[room.feature].sleeper for room in others if room.feature) in (1, 2)


@themes
def test_a_theme_has_its_own_obstacles_and_undrawn_rooms(theme):
    assert sum(each.blocks and each.themes == (theme,) for each in CONTENT.features.values()) >= 5
    wanted = Counter({Purpose.ENTRANCE: 6, Purpose.SPRING: 6, Purpose.VAULT: 3, Purpose.ANY: 36})
    assert not wanted - Counter(room.purpose for room in own_rooms(theme) if not room.drawing)


def test_thirty_ordinary_rooms_are_shared():
    assert sum(not room.themes and room.purpose is Purpose.ANY for room in CONTENT.rooms.values()) >= 30


@cache
def quick_start(seed):
    return state_of(Game.open(None, seed, quick=True))


def top_offer(state, kind):
    """Returns the offer that is advised at a feature, unless the party can take none."""
    feature = Feature("it", kind, state.party[0].at)
    table = Table(state.with_level(features=(feature,)), CONTENT)
    at = at_feature(table, feature)
    offers = [offer for offer in choice_offers(table, at) if not offer.refusal and not offer.hidden]
    return max(offers, key=lambda offer: merit_now(table, at, offer), default=None)


def is_free_and_certain(state, kind):
    """Whether the top offer clears the feature with no roll, and for nothing dearer than one quiet Turn."""
    if not (offer := top_offer(state, kind)):
        return False
    choice = scene_of(CONTENT.features[kind]).choices[offer.number]
    then = choice.then
    paid = choice.spends or choice.silver or choice.noisy or choice.douses or choice.hurts or choice.condition
    lost = then.take or then.hurt or then.band or then.silver < 0 or then.debt > 0 or then.alarm > 0
    resented = any(amount < 0 for amount in then.standing.values())
    return then.finish and offer.chance is None and choice.turns <= 1 and not (paid or lost or resented)


@themes
def test_the_top_offer_is_free_and_certain_at_no_more_than_one_feature_in_six(theme):
    kinds = list(features_of(theme))
    for seed in "abcd":
        free = [kind for kind in kinds if is_free_and_certain(quick_start(seed), kind)]
        assert len(free) * 6 <= len(kinds), free


def test_what_is_learnt_in_one_room_earns_a_free_and_certain_answer_in_another():
    scene = before("boasting-stone", hero("Ada", stowed=["book"]))
    assert not is_free_and_certain(scene.state, "door-ward")
    scene.do(way("boasting-stone", "paper"))
    assert is_free_and_certain(scene.state, "door-ward")


@pytest.mark.parametrize("kind", ["air-door", "tide-door", "spring-tide"])
def test_a_way_that_is_only_propped_open_shuts_again(kind):
    scene = with_feature(chamber(), kind, (10, 2))
    scene.do(f"approach {kind} 1")
    assert not scene.state.level.features
    scene.change(clock=scene.state.clock + 12 * TURN_SECONDS)
    moved_on(scene)
    assert [each.kind for each in scene.state.level.features] == [kind]
    scene.do(f"approach {kind} 1")
    assert not scene.state.level.features


@themes
def test_a_third_of_the_features_have_a_second_step_or_a_sequel(theme):
    scenes = [scene_of(each) for each in features_of(theme).values()]
    assert 3 * sum(any(each.go or each.later for each in effects_in(scene)) for scene in scenes) >= len(scenes)


@themes
def test_what_a_way_must_be_learnt_for_is_taught_in_the_same_theme(theme):
    scenes = scenes_of(theme)
    taught = {flag for scene in scenes for each in effects_in(scene) for flag in (*each.set, *each.count)}
    conditions = [text for scene in scenes for choice in choices_in(scene) for text in (choice.when, choice.needs)]
    asked = {need.name for text in conditions for need in needs_in(text) if need.sort == "flag"}
    assert asked and asked <= taught


@themes
def test_a_condition_that_a_feature_gives_lasts_outside_a_fight(theme):
    given = {each.condition for scene in scenes_of(theme) for each in (*choices_in(scene), *effects_in(scene))}
    assert [key for key in given if key and not CONTENT.conditions[key].lasting] == []


def test_features_and_room_scenes_pass_the_checks_that_a_pack_must():
    known = known_ids([])
    entries = [(kind, key) for kind in ("features", "scenes") for key in getattr(CONTENT, kind)]
    assert {key: faults for kind, key in entries if (faults := faults_in(kind, key, CONTENT, known))} == {}
