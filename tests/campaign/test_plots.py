"""The creditors' plots: calls, acts, the last place, its endings, and the epilogues."""

import pytest

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.content_packs import plot_checks, scene_checks
from greenhack_tui.content_packs.faults import Place
from greenhack_tui.content_packs.known_ids import known_ids
from greenhack_tui.content_packs.loading import content_with
from greenhack_tui.content_packs.map_checks import check_maps
from greenhack_tui.events.plots import ActBegan, BondSold
from greenhack_tui.events.scenes import SceneScheduled
from greenhack_tui.front.journal import accounts
from greenhack_tui.model.errors import ContentError
from greenhack_tui.model.state import Instalment
from greenhack_tui.model.story import Due, Flag, Playing, Progress, Story
from greenhack_tui.model.terms import Outcome, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.referee.advance import advance
from greenhack_tui.referee.campaign import epilogues, leads
from greenhack_tui.referee.scenes import playing
from greenhack_tui.rules.campaign import plots
from greenhack_tui.table.table import Table
from tests.campaign.coast import CONTENT, traveller, vessel
from tests.campaign.test_debt import owing
from tests.campaign.test_towns import HOME, in_town, on_day, silver, unscripted
from tests.content_packs.brought import pack

PLOTS = list(CONTENT.plots)


def settle(trip):
    table = trip.table
    advance(table)
    trip.start(table.state)
    return [event for event, _ in table.events]


def in_a_plot(key, *party, flags=None, **more):
    trip = owing(in_town("counting-town", *party, **more), creditor=CONTENT.plots[key].creditor)
    counts = {"act": 1, f"plot-{key}": 1, **(flags or {})}
    return trip.change(story=Story({flag: Flag(count, 0) for flag, count in counts.items()}))


def in_the_last_act(key, *party, flags=None, day=105):
    """All is paid but the last instalment, of 300 s on day 120."""
    trip = on_day(in_a_plot(key, *party, flags={"instalment": 6, **(flags or {})}), day)
    settle(owing(trip, owed=300, instalments=(Instalment(8, 120, 0),)))
    return trip


def face_the_creditor(trip, key):
    table = trip.table
    playing.begin(table, Playing(CONTENT.plots[key].heart, "start"))
    advance(table)
    trip.start(table.state)
    return trip


def flag(trip, name):
    return trip.state.story.flags[name].count


def journal_of(trip):
    return " ".join(str(row) for row in accounts(trip.game.view))


@pytest.mark.parametrize(("name", "sold"), [("Brother Tally", False), ("Mother Aldith", True)])
def test_a_campaign_with_no_plot_is_dealt_one(name, sold):
    trip = owing(in_town(), creditor=name).change(story=Story())
    events = settle(trip)
    plot = plots.plot_of(trip.table)
    assert (trip.state.debt.creditor, flag(trip, "act")) == (plot.creditor if sold else name, 1)
    assert any(isinstance(each, BondSold) for each in events) == sold
    assert f"Act 1: {plot.acts[0].title}" in journal_of(trip)


@pytest.mark.parametrize("key", PLOTS)
def test_a_lump_brings_every_call_and_the_last_act_and_does_not_end_the_game(key):
    trip = unscripted(in_a_plot(key, traveller(silver=15_000, hp=90)))
    trip.do("repay all")
    acts = []
    for _ in range(30):
        acts += [each.act for each in trip.happened(ActBegan)]
        if trip.state.situation is not Situation.QUESTION:
            break
        trip.do(next(trip.game.suggestions()).id)
    if trip.game.legal("repay"):
        trip.do("repay all")
    calls = [each for each in trip.state.story.begun if each.startswith(key) and each in CONTENT.scenes]
    assert (acts, len(calls), trip.state.ending) == ([2, 3], 4, None)
    assert plots.last_place(trip.table).id in trip.coast.known
    assert trip.state.debt.instalments[-1].day == trip.state.day + CONTENT.campaign.notice
    assert not trip.game.legal("repay")


def test_the_creditor_calls_on_a_party_that_is_behind():
    trip = on_day(in_a_plot("osric"), 16)
    settle(trip)
    trip.do("answer 1")
    assert (trip.state.debt.instalments[0].day, trip.state.debt.owed) == (25, 12_450)


@pytest.mark.parametrize(("day", "owed", "ahead"), [(105, 300, False), (95, 300 - 10 * CONTENT.campaign.rebate, True)])
def test_paying_ahead_earns_a_rebate(day, owed, ahead):
    trip = in_the_last_act("marl", day=day)
    assert (trip.state.debt.owed, "paid-ahead" in trip.state.story.flags) == (owed, ahead)


@pytest.mark.parametrize(("flags", "advised"), [({}, "answer 2"), ({"bond-proof": 2}, "answer 1")])
def test_a_proof_is_advised_while_it_is_lacking(flags, advised):
    trip = on_day(in_a_plot("marl", flags=flags), 16)
    settle(trip)
    assert next(trip.game.suggestions()).id == advised


@pytest.mark.parametrize(("best", "advised"), [("AGI", "answer 2"), ("SOUL", "answer 1")])
def test_a_second_way_out_is_advised_to_a_party_that_would_be_better_at_it(best, advised):
    hero = traveller(silver=500, **{"AGI": -1, "SOUL": -1, "MIND": 4, best: 4})
    trip = on_day(in_a_plot("marl", hero, flags={"instalment": 4, "bond-proof": 2}), 76)
    settle(trip)
    assert next(trip.game.suggestions()).id == advised


def test_dates_are_never_brought_before_tomorrow():
    trip = on_day(in_a_plot("osric", flags={"instalment": 3}), 12)
    table = trip.table
    table.emit(SceneScheduled(Due("osric-sells", 0)))
    settle(trip.change(story=table.state.story))
    trip.do("answer 1")
    assert (trip.state.debt.creditor, trip.state.debt.instalments[0].day) == ("the House of Vesk", 13)


def test_a_moored_ship_can_be_seized():
    trip = in_a_plot("gudrun", ship=vessel("boat", HOME))
    settle(trip.change(story=evolve(trip.state.story, due=(Due("gudrun-seizes", 0),))))
    assert "your ship is taken" in trip.offer("answer 1").detail
    trip.do("answer 1")
    assert trip.coast.ship is None


@pytest.mark.parametrize(
    ("coins", "flags", "is_lead"),
    [(299, {}, False), (300, {}, True), (0, {"bond-key": 1}, True), (0, {"bond-proof": 1}, False)],
)
def test_the_last_place_is_advised_once_there_is_a_way_to_end_it(coins, flags, is_lead):
    trip = in_the_last_act("tally", traveller(silver=coins), flags=flags)
    assert leads.is_lead(trip.table, plots.last_place(trip.table)) == is_lead


@pytest.mark.parametrize("key", PLOTS)
@pytest.mark.parametrize(
    ("choice", "ending", "outcome", "left"),
    [("pay", "paid", Outcome.PAID, 100), ("steal", "stolen", Outcome.WON, 400), ("ruin", "ruined", Outcome.WON, 400)],
)
def test_each_plot_ends_in_three_ways(key, choice, ending, outcome, left):
    trip = in_the_last_act(key, traveller(silver=400), flags={"bond-key": 1, "bond-proof": 2})
    face_the_creditor(trip, key)
    trip.do(f"answer {choice}", **({} if choice == "pay" else {"approach": 19}))
    ended = trip.state.ending
    assert (ended.id, ended.outcome, silver(trip)) == (f"{key}-{ending}", outcome, left)
    assert [name for name, text in ended.epilogues if name in text] == ["Ada"]


@pytest.mark.parametrize(
    ("coins", "best", "advised"),
    [(0, "AGI", "steal"), (0, "SOUL", "ruin"), (2900, "AGI", "pay"), (3400, "AGI", "steal"), (3700, "SOUL", "ruin")],
)
def test_the_likelier_try_is_advised_unless_failing_would_leave_too_little_to_pay(coins, best, advised):
    hero = traveller(silver=coins, **{"AGI": 0, "SOUL": 0, best: 4})
    trip = in_the_last_act("gudrun", hero, flags={"bond-key": 1, "bond-proof": 2})
    owing(trip, owed=2900, instalments=(Instalment(8, 120, 0),))
    assert next(face_the_creditor(trip, "gudrun").game.suggestions()).variant == advised


@pytest.mark.parametrize("key", PLOTS)
def test_a_failed_try_makes_the_other_harder(key):
    trip = face_the_creditor(in_the_last_act(key, flags={"bond-key": 1, "bond-proof": 2}), key)
    before = trip.offer("answer steal").chance
    trip.do("answer ruin", approach=2)
    assert face_the_creditor(trip, key).offer("answer steal").chance == pytest.approx(before - 0.2)


def test_foreclosure_is_the_creditors_own_ending():
    trip = on_day(in_the_last_act("osric", traveller(silver=100)), 145)
    trip.do("camp")
    assert (trip.state.ending.outcome, trip.state.ending.id) == (Outcome.TIME_UP, "osric-forecloses")


def test_epilogues_tell_of_wants_boasts_and_scars_and_share_no_sentence():
    ada = evolve(traveller(), background="anatomist", want_met=True, level=3, scars=("stiff-knee",))
    bo = evolve(traveller("Bo"), background="fool", disgraced=True)
    told = dict(epilogues.for_survivors(in_a_plot("marl", ada, bo).table, "marl-stolen", "won"))
    lines = {key: line.text for part in CONTENT.epilogues.values() for key, line in part.lines.items()}

    def kinds(name, want):
        filled = {key: text.format_map({"who": name, "want": want}) for key, text in lines.items()}
        return [key.rstrip("-0123456789") for key, text in filled.items() if text in told[name]]

    ada_had, bo_had = kinds("Ada", ""), kinds("Bo", "a worse audience")
    assert ada_had[0] in ("stolen", "marl-stolen") and ada_had[1:] == ["anatomist", "many", "stiff-knee"]
    assert bo_had[0] in ("stolen", "marl-stolen") and bo_had[1:] == ["unmet", "shirked"]
    assert set(told["Ada"].split(". ")).isdisjoint(told["Bo"].split(". "))


def test_the_same_hero_has_other_epilogues_on_other_seeds_and_no_die_is_rolled():
    trip, told = in_a_plot("marl", evolve(traveller(), background="fool", level=2)), set()
    for seed in "abcdefgh":
        table = Table(state := evolve(trip.state, seed=seed), CONTENT)
        told.add(epilogues.for_survivors(table, "marl-paid", "paid"))
        assert table.state is state
    assert len(told) == 8


@pytest.mark.parametrize("over", [False, True])
def test_a_hero_whose_wants_thread_is_over_is_not_said_to_want_it_still(over):
    trip = in_a_plot("marl", evolve(traveller(), background="post-rider"))
    trip.start(trip.state.with_story(threads={"want-post-rider": Progress(2, 9, {"hero": "ada"}, over=over)}))
    assert ("to be early" in dict(epilogues.for_survivors(trip.table, "marl-paid", "paid"))["Ada"]) != over


def test_the_installed_plots_pass_the_checks_that_a_packs_must():
    known, faults = known_ids([]), []
    for key, dungeon in CONTENT.dungeons.items():
        check_maps(dungeon.levels, CONTENT, known, Place(faults, key))
    for kind in ("plots", "epilogues"):
        faults += [each for key in getattr(CONTENT, kind) for each in plot_checks.faults_in(kind, key, CONTENT, known)]
    for key in (each for each in CONTENT.scenes if each.partition("-")[0] in PLOTS):
        faults += [(key, each) for each in scene_checks.faults_in("scenes", key, CONTENT, known)]
    assert faults == []


PACK = '''
[plots.miser]
creditor = "the Miser"
dungeon = "attic"
heart = "miser-counts"
acts = [{ title = "A", text = "a" }, { title = "B", text = "b" }, { title = "C", text = "c" }]

[dungeons.attic]
name = "Attic"

[[dungeons.attic.levels]]
map = """
########
#<.....#
#..1..m#
#......#
########
"""
key = { m = "miser" }
rooms.1 = { name = "The attic" }

[people.miser]
name = "the Miser"
scene = "miser-counts"

[scenes.miser-counts]
name = "Counting"
text = "He wants {payoff}."
choices = [{ label = "Pay", when = "flag:plot-miser", needs = "surplus >= 0", then = { settle = true, end = "free" } }]

[endings.free]
name = "Free"
text = "That is that."

[epilogues.ending.lines.attic]
after = ["free"]
text = "{who} took the attic."
'''


def test_a_pack_can_add_a_plot(tmp_path):
    content = content_with(pack(tmp_path, PACK))
    assert content.rooms["room.attic.level-1-room-1"].name == "The attic"
    assert content.features["person.miser"].scene == "miser-counts"
    with pytest.raises(ContentError, match="No choice of its first step wins"):
        pack(tmp_path, PACK.replace('name = "Free"', 'name = "Free"\nwon = false'))


def test_a_bot_finds_the_creditor_and_ends_the_game():
    gear = {"hp": 200, "stowed": ["torch", "torch", "torch", "torch", "ration-enlisted", "waterskin", "tent"]}
    trip = in_the_last_act("marl", traveller(silver=900, **gear), traveller("Bo", **gear))
    bot, game = BOTS["careful"]("1"), unscripted(trip).game
    for _ in range(1500):
        if game.view.ending:
            break
        game.do(bot.choose(game).id)
    assert trip.state.ending.id == "marl-paid"
