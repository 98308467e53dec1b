"""Every choice of every scene of the coast can be made, well and badly, and there are enough of them."""

from functools import cache

from greenhack_tui.events.scenes import ChoiceMade, SceneBegan
from greenhack_tui.events.travel import HexEntered
from greenhack_tui.model.campaign import Journey
from greenhack_tui.model.content import COAST
from greenhack_tui.model.content.scenes import START, Moment
from greenhack_tui.model.needs import needs_in
from greenhack_tui.model.steps import OpenFight
from greenhack_tui.model.story import Flag, Playing
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.scenes import cues, playing, roles
from greenhack_tui.rules.scenes import choices
from greenhack_tui.table.table import Table, seeded_dice
from tests.campaign.coast import CONTENT, PROVISIONS, Trip, dungeon, town, traveller, vessel
from tests.scenes.test_installed import choices_of

EVERYWHERE = CONTENT.within(CONTENT.scenes)
SCENES = {key: each for key, each in CONTENT.within(CONTENT.scenes, COAST).items() if key not in EVERYWHERE}
ROAD = {key: each for key, each in SCENES.items() if key.startswith("road-")}
ROWS = ["......", "~~~~~~"]
STARTS = {Moment.TOWN: (0, 0), Moment.ROAD: (1, 0), Moment.SEA: (1, 1)}


@cache
def setting_out(where):
    """Four heroes with silver, stores, a horse and a ship, on their way to a town."""
    at = STARTS[where]
    party = [
        traveller(name, hp=30, silver=150, stowed=[*PROVISIONS, "rope-hemp"]) for name in ("Ada", "Bo", "Cy", "Di")
    ]
    return Trip(
        ROWS,
        at,
        party=party,
        places=[town((0, 0)), town((5, 0), "fishing-village"), dungeon((3, 0))],
        mounts=("riding-horse",),
        ship=vessel("karvi", at if where is Moment.SEA else (0, 0)),
        journey=Journey(afloat=where is Moment.SEA, by_sea=where is Moment.SEA, bound=(5, 0)),
    )


def stage_of(scene):
    if Moment.SEA in scene.on or "at:sea" in scene.when.replace("not at:sea", ""):
        return Moment.SEA
    return Moment.ROAD if {Moment.ROAD, Moment.NIGHT} & {*scene.on} or "at:country" in scene.when else Moment.TOWN


def any_cast(table, scene):
    """Fills each role with someone of the right sort, whether or not they would be picked."""
    heroes, folk, cast = iter(table.state.order), iter(["jory-tinker", "widow-tarn", "skipper-oda"]), {}
    for role, wanted in scene.cast.items():
        terms = needs_in(wanted)
        named = next((each.name for each in terms if each.sort == roles.PERSON), None)
        cast[role] = named or next(folk if any(map(roles.casts_any_person, terms)) else heroes)
    return cast


def dice_with(face):
    """Seeded dice, but every d20 shows that face."""

    def source(seed, number, why):
        die = seeded_dice(seed, number, why)
        return lambda sides: face if sides == 20 else die(sides)

    return source


def make(key, step, index, face):
    scene = SCENES[key]
    choice, trip = scene.step(step).choices[index], setting_out(stage_of(scene))
    table = Table(trip.state, CONTENT, dice_with(face))
    at = Playing(key, step, any_cast(table, scene))
    means = choices.means(table, choice, at.cast) or choices.means(table, evolve(choice, needs=""), at.cast)
    table.emit(SceneBegan(key, scene.name))

    playing.choose(table, at, index, means)
    # The foes' first turns would take most of the time, and the scene is over by then.
    is_a_fight = any(isinstance(each, OpenFight) for each in table.stack)
    if not is_a_fight:
        advance(table)

    made = next(event for event, _ in table.events if isinstance(event, ChoiceMade))
    told = [getattr(event, "text", "") for event, _ in table.events]
    assert "{" not in "".join([roles.with_names(table, scene.step(step).text, at.cast), made.label, *told]), key
    assert is_a_fight or not table.stack or table.state.waiting, key
    return made.why


def test_every_choice_can_be_made_well_and_badly():
    for key, scene in SCENES.items():
        for step, index, choice in choices_of(scene):
            assert make(key, step, index, 20) == "done", (key, choice.label)
            if choice.test or choice.save:
                assert make(key, step, index, 1) == ("done" if choice.everyone else "failed"), (key, choice.label)


def effects_of(scene):
    own = [scene.step(step).then for step in (START, *scene.steps)]
    return own + [each for _, _, choice in choices_of(scene) for each in (choice.then, choice.otherwise)]


def test_the_road_has_65_scenes_and_a_third_are_sequels():
    assert len(ROAD) >= 65
    assert 3 * sum(map(cues.is_sequel, ROAD.values())) >= len(ROAD)
    assert all(2 <= len(each.choices) <= 4 for each in ROAD.values())


def test_each_flag_that_the_road_sets_is_followed_up_and_each_sequel_has_a_cause():
    are_set = {flag for scene in ROAD.values() for effects in effects_of(scene) for flag in effects.set}
    assert are_set == {need.name for scene in ROAD.values() for need in needs_in(scene.when) if need.sort == "since"}


def test_a_road_scene_that_repeats_waits_some_weeks():
    repeating = [each for each in ROAD.values() if each.repeats]
    assert repeating
    for scene in repeating:
        (wait,) = (need for need in needs_in(scene.when) if need.sort == "since")
        assert (wait.name,) == scene.then.set and wait.negated and wait.number >= 14


def test_a_condition_that_outlasts_sleep_is_given_an_end():
    given = [effects for scene in SCENES.values() for effects in effects_of(scene)]
    assert all(each.for_days for each in given if each.condition in ("footsore", "chilled", "heartened"))


def test_a_sequel_that_is_due_has_ten_lots_in_the_draw_and_one_that_is_not_has_none():
    def lots(days_ago):
        state = setting_out(Moment.ROAD).state
        state = state.with_story(flags={"road-geese": Flag(1, state.day - days_ago)})
        sizes = []

        def dice(seed, number, why):
            return lambda sides: sizes.append(sides) or sides

        table = Table(state, CONTENT, dice)
        table.emit(HexEntered((2, 0), 0, afloat=False, with_ship=False))
        cues.watch(table)
        return sizes[0]

    assert lots(18) - lots(17) == 10
