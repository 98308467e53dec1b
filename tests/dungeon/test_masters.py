"""A dungeon's master, prize and twist, in generated dungeons."""

import pytest
from click.testing import CliRunner

from greenhack_tui.bots.masters import face_the_master
from greenhack_tui.bots.talker import TalkerBot
from greenhack_tui.cli import main
from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.events.dungeon import RoomEntered
from greenhack_tui.events.encounters import MoodSet
from greenhack_tui.events.inventory import ItemSold
from greenhack_tui.events.masters import MasterHeardOf, MasterRumoured
from greenhack_tui.events.scenes import SceneScheduled, StepReached
from greenhack_tui.front.endings import verdict
from greenhack_tui.model.places import Tile
from greenhack_tui.model.sites import Site
from greenhack_tui.model.story import Due, Fate
from greenhack_tui.model.terms import Mood, Outcome, Situation
from greenhack_tui.model.values import asdict, evolve
from greenhack_tui.plain.scene import standing
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.dungeon import placing, walking
from greenhack_tui.referee.encounters import meetings, parley
from greenhack_tui.referee.ending import end_game
from greenhack_tui.referee.generation import level_contents, master_dealing
from greenhack_tui.referee.generation.coast_places import make_world
from greenhack_tui.referee.masters.flags import set_flag
from greenhack_tui.rules import masters
from greenhack_tui.rules.dungeon import time
from greenhack_tui.rules.inventory.banes import tag_of
from greenhack_tui.rules.scenes import needs
from tests.scenario import Script, hero, run
from tests.scenes.staging import answers, staged

CONTENT = installed_content()
HOARD = 1600


class LowDice(Script):
    """Every die shows 3, which brings no company and downs no one."""

    def __call__(self, seed, number, why):
        return lambda sides: min(3, sides)


def site_of(master="aldgyth", twist=""):
    return Site("Test", CONTENT.masters[master].themes[0], HOARD, master=master, twist=twist)


def entered(depth, master="aldgyth", twist="", gear=()):
    """A sturdy party that has just come to a generated level."""
    play = staged("", A=hero("Ada", hands=["mace"], stowed=gear, hp=40))
    play.script = LowDice()
    play.change(site=site_of(master, twist))

    def enter(table):
        table.state = evolve(table.state, levels={})
        walking.enter_level(table, depth, "went-down")
        advance(table)

    return run(play, enter)


def facing(*known, **how):
    """A party in the master's lair, at the first question of their scene."""
    play = entered(3, **how)
    play.change(languages_met=frozenset(CONTENT.languages))

    def walk_in(table):
        for topic in masters.TOPICS:
            set_flag(table, masters.knows_flag(topic), int(topic in known))
        placing.gather(table, masters.in_person(table).at)
        advance(table)

    return run(play, walk_in)


def idle(play, turns, why="search"):
    def wait(table):
        for _ in range(turns):
            time.pass_turn(table, why, safe=True)
        advance(table)

    return run(play, wait)


def carried(play):
    return {item.kind for each in play.state.party for item in each.pack}


def the_master(play):
    return next(each for each in play.state.level.monsters.values() if each.person)


@pytest.mark.parametrize("theme", CONTENT.themes)
def test_a_theme_has_two_masters_for_a_delve_a_third_for_a_coast_and_several_twists(theme):
    def dealt(id):
        site = Site("Test", theme, HOARD, id)
        return {master_dealing.dealt(CONTENT, str(seed), site).master for seed in range(25)}

    own = {key for key, each in CONTENT.masters.items() if theme in each.themes}
    assert dealt("dungeon-1") == own and len(own) == 3
    assert dealt("") == {key for key in own if not CONTENT.masters[key].coast} and len(dealt("")) == 2
    assert sum(theme in each.themes or not each.themes for each in CONTENT.twists.values()) >= 4


@pytest.mark.parametrize("key", CONTENT.masters)
def test_a_master_leads_the_deepest_stronghold_and_the_rumoured_bane_is_true(key):
    master = CONTENT.masters[key]
    person, level = CONTENT.people[master.person], level_contents.generate_level(CONTENT, "1", site_of(key), 3)
    band = next(each for each in level.bands.values() if each.stronghold)
    (prize,) = [each for each in level.floor if each.item.kind == master.prize]
    assert level.members(band.id)[0].person == master.person
    assert level.room(band.lair).holds(prize.at)
    assert prize.item.value == round(HOARD * CONTENT.delve.prize_share)
    assert all(asdict(master.rumours).values())
    needed = next(each for each in CONTENT.scenes[person.scene].choices if each.id == "bane").needs
    bane = tag_of(CONTENT.items[needed.removeprefix("item:")]) if needed != "water" else needed
    assert bane in CONTENT.monsters[person.monster].banes


def test_no_two_dungeons_of_a_coast_share_a_master():
    dealt = [each.site.master for each in make_world(CONTENT, "1").places if each.site and each.site.theme]
    assert all(dealt) and len(set(dealt)) == len(dealt)


def test_the_first_room_tells_of_the_master_and_the_twist():
    play = entered(1, twist="rising-water")
    assert "Aldgyth the Dowager" in play.happened(MasterHeardOf)[0].text
    assert "wet line" in play.happened(StepReached)[0].text
    said = standing(play.game.view)
    assert "Aldgyth the Dowager on level 3" in said["goal"] and said["twist clock"] == "Rising water 0/6."


def test_a_deeper_level_brings_a_rumour():
    play = entered(2)
    (rumour,) = play.game.view.climax.aim.rumours
    assert [each.text for each in play.happened(MasterRumoured)] == [rumour]


def test_rumours_open_choices():
    assert answers(facing()) == ["word", "theft", "blade"]
    play = facing(*masters.TOPICS, gear=["candle-wax", "silver-filings"])
    assert answers(play) == ["want", "fear", "word", "habit", "way", "bane", "blade"]


def test_terms_give_the_prize_at_a_price_and_the_master_keeps_the_rest():
    play = facing("want", gear=["candle-wax"])
    owed = play.state.debt.owed
    play.do("answer want")
    play.do("answer 1")
    assert "dowagers-collar" in carried(play) and "candle-wax" not in carried(play)
    assert play.state.debt.owed == owed + 120
    assert play.state.story.fates["aldgyth"] is Fate.GONE
    assert sum(item.worth for item in the_master(play).carries) > 0


def test_a_theft_leaves_the_party_outside_and_the_master_hostile():
    play = facing("way")
    play.do("answer way")
    play.do("answer 2")
    level, band = play.state.level, play.state.level.bands[the_master(play).band]
    assert "dowagers-collar" in carried(play) and play.game.view.climax.aim.taken
    assert band.mood is Mood.HOSTILE and level.holds_out(band.id)
    assert not any(level.room(band.lair).holds(each.at) for each in play.state.party)


def test_the_goal_asks_for_the_prize_only_while_it_can_be_brought_out():
    play = facing("way")
    play.do("answer way")
    play.do("answer 2")
    assert standing(play.game.view)["goal"].startswith("Goal: Bring the ")
    owner, prize = next(
        (each, item) for each in play.state.party for item in each.pack if item.kind == "dowagers-collar"
    )
    run(play, lambda table: table.emit(ItemSold(owner.id, prize, 0)))
    assert standing(play.game.view)["goal"].startswith("Goal: You have parted with the ")


def test_the_bane_opens_the_fight_with_the_master_hurt():
    play = facing("bane", gear=["silver-filings"])
    play.do("answer bane")
    assert play.state.tally.fights == 1 and the_master(play).hp < the_master(play).max_hp


def test_the_master_cannot_be_sent_off_with_the_prize():
    play = facing()
    play.do("answer blade")
    assert play.state.situation is Situation.MEETING
    assert not play.game.legal("pay", "pass", "lie", "threaten")


def test_a_gift_never_earns_the_prize():
    table = facing().table
    assert masters.prize_lying(table).item in meetings.hoard(table)
    assert masters.prize_lying(table).item not in meetings.portable(table)


def test_no_master_offers_a_prize_that_is_already_taken():
    table = facing().table
    scenes = [CONTENT.scenes[CONTENT.people[each.person].yields] for each in CONTENT.masters.values()]
    assert all(needs.hold(table, scene.when) for scene in scenes)
    set_flag(table, masters.PRIZE_TAKEN)
    assert not any(needs.hold(table, scene.when) for scene in scenes)


def test_the_talker_asks_for_a_hearing_though_theft_is_surer():
    game = facing("fear", "way").game
    assert face_the_master(game, 0, talks=True).variant == "way"
    assert TalkerBot("1").choose(game).variant == "fear"


def test_the_truce_is_put_to_the_party_three_turns_in():
    play = entered(1, twist="truce")
    assert idle(play, 2).state.situation is Situation.EXPLORING
    assert "truce" in idle(play, 1).game.view.question


def test_water_rises_by_the_clock_and_bars_no_way():
    play = entered(2, twist="rising-water")
    before = play.state.level.plan
    assert idle(play, 5).state.level.plan == before
    after = idle(play, 1).state.level.plan
    assert "".join(after.rows).count(Tile.WATER) > "".join(before.rows).count(Tile.WATER)
    assert after.neighbours == before.neighbours


def test_the_roof_falls_only_on_those_who_stay_in_one_room():
    play = idle(entered(2, twist="bad-roof"), 1)
    room = play.state.level.plan.room_at[play.state.party[0].at]
    run(play, lambda table: (table.emit(RoomEntered(room.id, room.kind, "crossed")), advance(table)))
    assert idle(play, 1).state.situation is Situation.EXPLORING
    assert "roof" in idle(play, 1).game.view.question


def test_rivals_carry_off_what_they_take():
    play = idle(entered(2, twist="rival-crew"), 7)
    before = play.state.level
    play.do("answer 1")
    after = play.state.level
    taken = {each.item.id for each in before.floor} - {each.item.id for each in after.floor}
    (crew,) = after.bands.keys() - before.bands.keys()
    assert taken and taken <= {item.id for each in after.members(crew) for item in each.carries}


def test_the_guards_come_back_from_the_vigil():
    play = entered(3, twist="vigil")
    band = the_master(play).band
    assert len(play.state.level.members(band)) == 2
    run(play, lambda table: (table.emit(SceneScheduled(Due("vigil", 0))), advance(table)))
    assert sum(each.up for each in play.state.level.members(band)) == 4
    assert play.game.view.climax.twist is None


PACK = """
treasures.big-cheese = { name = "Big cheese", tags = ["unique"] }
people.tom = { name = "Tom", scene = "tom-met" }
masters.tom = { person = "tom", prize = "big-cheese", themes = ["keep"], text = "Tom.", rumours.want = "Ale." }
scenes.drip = { name = "Drip", text = "Drip.", repeats = true, then.dungeon = "flood" }
twists.drip = { name = "Drip", text = "It drips.", opening = "drip", scene = "drip", counts = ["turn"], every = 50 }

[scenes.tom-met]
name = "Tom"
text = "Hello."
choices = [{ label = "Ale", when = "flag:site-knows-want", then.prize = "given" }, { id = "blade", label = "No" }]
"""


@pytest.mark.parametrize(("prize", "fault"), [("big-cheese", ""), ("torc", "torc may turn up anywhere")])
def test_a_pack_adds_a_master_with_a_prize_of_its_own_and_a_twist(tmp_path, prize, fault):
    (tmp_path / "pack.toml").write_text(PACK.replace('prize = "big-cheese"', f'prize = "{prize}"'))
    result = CliRunner().invoke(main, ["content", "check", str(tmp_path)])
    assert bool(result.exit_code) == bool(fault) and fault in result.output


def test_the_ending_tells_of_the_master_and_the_prize():
    play = run(entered(1).camp(), end_game, Outcome.TIME_UP)
    assert verdict(play.game.view)[1].endswith("Aldgyth the Dowager still has the dowager's collar.")


def test_a_master_who_has_the_prize_cannot_be_hired_away():
    table = facing(master="sir-amaury").table
    table.emit(MoodSet(table.state.meeting.band, Mood.FRIENDLY))
    assert parley.why_not(table, "hire") == masters.why_unmoved(table) is not None
