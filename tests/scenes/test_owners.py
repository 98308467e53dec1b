"""When scenes come up, their conditions, and the people in them."""

import pytest

from greenhack_tui.actions.scenes.offers import walking_into
from greenhack_tui.events.camp import CampReached
from greenhack_tui.events.dungeon import LevelEntered
from greenhack_tui.events.encounters import BandPlaced
from greenhack_tui.model.creatures import Fluency, Standing
from greenhack_tui.model.deaths import Demise
from greenhack_tui.model.story import Fate, Flag, Playing, Story
from greenhack_tui.model.terms import DAY_SECONDS, Mood, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.scenes import playing
from greenhack_tui.rules.harm import die
from greenhack_tui.rules.scenes import needs
from greenhack_tui.table.table import Table
from tests.campaign.coast import Trip, town, vessel
from tests.campaign.test_towns import unscripted
from tests.scenario import foe, hero, hireling, run
from tests.scenes.staging import answers, begun, flags, moved_on, staged, with_feature, with_pack

HALL = "##########\n#BA...g..#\n#........#\n##########"
TOM = """
[people.tom]
name = "Old Tom"
hp = 10
guards = ["giant-rat"]
scene = "talk"
yields = "mercy"
[features.tom]
name = "Old Tom"
glyph = "@ "
text = "Tom."
scene = "talk"
person = "tom"
[scenes.talk]
name = "Old Tom"
text = "What?"
choices = [
  { id = "join", label = "Come", then = { join = "tom", go = "after" } },
  { id = "gone", label = "Go", then = { gone = ["tom"], go = "after" } },
  { id = "fight", label = "Die", then.fight = true },
  { id = "soothe", label = "Hush", then = { mood = "warm", regard.tom = 2 } },
  { id = "rats", label = "Whistle", then.band = ["giant-rat"] },
  { id = "bye", label = "Goodbye" },
]
steps.after = { text = "So be it, {who}.", choices = [{ id = "bye", label = "Goodbye" }] }
[scenes.mercy]
name = "Mercy"
text = "Enough!"
choices = [
  { id = "spare", label = "Spare him", then.peace = true },
  { id = "join", label = "Take him on", then.join = "tom" },
  { id = "rats", label = "No", then.band = ["giant-rat"] },
]
[scenes.return]
name = "Return"
text = "He is back."
then = { band = ["tom"], fight = true }
"""


def met(hp=10):
    tom = evolve(foe("grave-robber", hp, max_hp=10), name="Old Tom", person="tom")
    return staged(TOM, HALL, g=tom, A=hero("Ada", hp=90), B=hero("Bo", hp=90))


def standing_there():
    return unscripted(with_feature(staged(TOM, A=hero("Ada", hp=90), B=hero("Bo", hp=90)), "tom", (3, 1)))


def fate(play):
    return play.state.story.fates.get("tom")


def after(play, *events):
    def happen(table):
        for event in events:
            table.emit(event)
        advance(table)

    return run(play, happen)


@pytest.mark.parametrize(
    ("conditions", "holds"),
    [
        ("rope, flame, item:mace, silver >= 50, heroes = 2, depth = 1, day = 3, debt > 1000", True),
        ("silver > 50", False),
        ("hireling:any, hireling:laborer, attribute:str >= 2, not attribute:agi", True),
        ("not hireling:any", False),
        ("flag:alarm = 2, not flag:other, since:alarm = 2, seen:talk, not seen:mercy", True),
        ("since:other < 3", False),
        ("not since:other >= 1", True),
        ("at:underground, not at:surface, theme:barrow, game:delve, not terrain:forest", True),
        ("regard:tom < 0, fled:tom, gone:tom, not slain:tom, not with:tom", True),
        ("left:giant-rat = 0, left:ghoul = 1, calls = 0, shortfall = 0", True),
    ],
)
def test_conditions(conditions, holds):
    cast = {"A": hero("Ada", STR=2, silver=50, stowed=["rope-hemp"]), "C": hireling("Cy", "laborer")}
    play = staged(TOM, "######\n#ABCg#\n######", g=foe("giant-rat", standing=Standing.DEAD), **cast)
    story = Story({"alarm": Flag(2, 1)}, frozenset({"talk"}), regard={"tom": -1}, fates={"tom": Fate.FLED})
    assert needs.hold(play.change(story=story, clock=2 * DAY_SECONDS).table, conditions) == holds


def test_a_choice_is_shown_by_when_and_refused_by_needs_and_reading_needs_light():
    toml = """[scenes.s]
    name = "S"
    text = "?"
    choices = [
      { id = "a", label = "A", when = "flag:x" },
      { id = "b", label = "B", needs = "rope" },
      { id = "c", label = "C", needs = "reads:trade" },
    ]"""
    ada = hero("Ada", hands=[], languages={"trade": Fluency.WRITTEN})
    play = begun(staged(toml, A=ada), "s")
    assert play.offer("answer a") is None and play.offer("answer b").refusal.endswith("hemp rope.")
    assert (play.offer("answer c").refusal, answers(play)) == ("It is too dark for that.", ["leave"])


def at_moment(moment, more="repeats = true"):
    return f'[scenes.s]\nname = "S"\ntext = "Now."\non = ["{moment}"]\nthen.count.n = 1\n{more}'


def test_a_rooms_scene_comes_once():
    play = staged('[rooms.kitchen]\nscenes = ["s"]\n[scenes.s]\nname = "S"\ntext = "Here."\nthen.count.n = 1')
    assert flags(moved_on(moved_on(play).change(clock=60))) == {"n": 1}


def test_stairs_do_not_repeat_a_scene_within_a_day():
    event = LevelEntered("level-1", 1, "went-down")
    play = after(staged(at_moment("level")), event)
    assert flags(after(play.change(clock=600), event)) == {"n": 1}
    assert flags(after(play.change(clock=DAY_SECONDS), event)) == {"n": 2}


def test_the_moments_of_a_delve():
    play = unscripted(staged(at_moment("rest")))
    play.do(play.game.legal("rest")[0].id)
    assert flags(play) == {"n": 1}
    assert flags(after(staged(at_moment("camp")), CampReached())) == {"n": 1}
    play = staged(at_moment("victory"), HALL, g=foe("giant-rat")).fight()
    assert flags(moved_on(play.set("g", standing=Standing.DEAD))) == {"n": 1}


@pytest.mark.parametrize(
    ("moment", "rows", "more", "kind"),
    [
        ("night", [".."], {}, "camp"),
        ("road", [".."], {}, "march"),
        ("town", [".."], {"places": [town((1, 0))]}, "march"),
        ("sea", ["~~"], {"ship": vessel("boat")}, "march"),
    ],
)
def test_the_moments_of_a_campaign(moment, rows, more, kind):
    trip = with_pack(Trip(rows, **more), at_moment(moment))
    trip.do(trip.game.legal(kind)[0].id)
    assert flags(trip)["n"] == 1


def test_a_later_scene_waits_for_its_time_and_its_conditions():
    play = staged("""[scenes.s]
    name = "S"
    text = "?"
    then = { later = "t", after_turns = 2 }
    [scenes.t]
    name = "T"
    text = "!"
    when = "at:camp"
    then.set = ["came"]""")
    assert not flags(moved_on(begun(play, "s").change(clock=1200)))
    assert flags(moved_on(play.camp())) == {"came": 1}


def test_a_person_speaks_once_at_a_meeting_and_can_be_spoken_to_again():
    play = moved_on(met().meet())
    play.do("answer soothe")
    assert (play.state.situation, play.game.view.meeting.mood) == (Situation.MEETING, Mood.WARM)
    play.do("scene g")
    play.do("answer soothe")
    assert play.state.story.regard == {"tom": 2}


@pytest.mark.parametrize(("answer", "becomes", "party"), [("join", Fate.JOINED, 3), ("gone", Fate.GONE, 2)])
def test_a_meeting_is_over_at_once_when_its_last_member_joins_or_goes(answer, becomes, party):
    play = unscripted(moved_on(met().meet()))
    play.do(f"answer {answer}")
    assert (fate(play), play.state.meeting, play.game.view.question) == (becomes, None, "So be it, Ada.")
    assert len({each.at for each in play.state.party}) == party


def test_a_band_that_is_called_joins_the_meeting_or_the_fight():
    for play in (moved_on(met().meet()), met(hp=5).fight()):
        unscripted(play).do("answer rats")
        assert [each.kind for each in play.table.foes] == ["grave-robber", "giant-rat"]


@pytest.mark.parametrize(("answer", "becomes"), [("spare", Fate.GONE), ("join", Fate.JOINED)])
def test_a_person_yields_at_half_their_hp(answer, becomes):
    assert met(hp=6).fight().state.situation is Situation.FIGHT
    play = unscripted(met(hp=5).fight())
    play.do(f"answer {answer}")
    assert (fate(play), play.state.situation) == (becomes, Situation.EXPLORING)


@pytest.mark.parametrize(
    ("standing", "becomes"), [(Standing.DEAD, Fate.SLAIN), (Standing.ROUTED, Fate.FLED), (Standing.DOWN, Fate.FLED)]
)
def test_only_the_dead_are_slain_and_only_the_living_come_back(standing, becomes):
    play = moved_on(met().fight().set("g", standing=standing))
    assert fate(play) is becomes
    if play.state.waiting:
        play.do("answer release")
    table = Table(play.state, play.game.content)
    playing.begin(table, Playing("return", "start"))
    advance(table)
    assert bool(table.state.fight) == (becomes is Fate.FLED) == ("tom" not in table.state.story.fates)


def test_a_person_who_stands_in_peace_fights_from_their_square_with_their_guards():
    play = standing_there()
    assert walking_into(play.table, (3, 1)).label == "Talk to Old Tom" and not walking_into(play.table, (3, 2))
    play.do("scene tom")
    assert "a fight with Old Tom and a giant rat" in play.offer("answer fight").detail
    placed = [dict(event.squares) for event in play.do("answer fight") if isinstance(event, BandPlaced)]
    assert play.state.fight and not play.state.level.features and (3, 1) in placed[0].values()


def test_a_person_who_joins_and_dies_is_slain():
    play = standing_there()
    for action in ("scene tom", "answer join", "answer bye"):
        play.do(action)
    assert needs.hold(play.table, "with:tom") and not play.state.level.features

    def kill(table):
        die(table, table.party[-1].id, Demise.KILLED, "a ghoul")
        advance(table)

    assert fate(run(play, kill)) is Fate.SLAIN


@pytest.mark.parametrize(("face", "comes"), [(30, True), (31, False)])
def test_a_scene_comes_at_its_chance(face, comes):
    trip = with_pack(Trip([".."]), at_moment("night", "chance = 30\nweight = 100"))
    trip.do("camp", scene=100, scene_chance=face)
    assert ("n" in flags(trip)) == comes


def test_an_ending_comes_by_itself_when_its_conditions_hold():
    play = moved_on(staged('[endings.out]\nname = "Out"\ntext = "Air."\nwon = false\nwhen = "at:camp"'))
    assert not play.state.ending and moved_on(play.camp()).state.ending.id == "out"
