"""What is said of people, Boasts, directions and twists."""

from functools import partial
from random import Random

from greenhack_tui.actions.cost import Cost
from greenhack_tui.actions.dungeon.exploring import home
from greenhack_tui.actions.magic.moments import is_worth_advising
from greenhack_tui.events.boasts import BoastAdvanced
from greenhack_tui.events.camp import GearPlaced
from greenhack_tui.events.dungeon import Described, Noted
from greenhack_tui.events.harm import ConditionBegan, Slain
from greenhack_tui.events.masters import TreasureBuried
from greenhack_tui.events.play import Record, Rolled
from greenhack_tui.events.scenes import ChoiceTaken, OutcomeTold
from greenhack_tui.front.climax import twist_in_brief
from greenhack_tui.model.content.scenes import Upheaval
from greenhack_tui.model.creatures import Boast, Condition
from greenhack_tui.model.dice import D6
from greenhack_tui.model.places import Lying
from greenhack_tui.model.values import evolve
from greenhack_tui.model.wayfinding import Topic
from greenhack_tui.referee.dungeon import walking
from greenhack_tui.referee.masters.flags import set_flag
from greenhack_tui.referee.masters.upheavals import UPHEAVALS
from greenhack_tui.rules import masters
from greenhack_tui.rules.dungeon import directions, light
from greenhack_tui.rules.party import hirelings
from greenhack_tui.table.table import Table
from greenhack_tui.views.chronicle import story
from greenhack_tui.views.climax import TwistClock
from greenhack_tui.views.narration import narrate
from tests.dungeon.test_masters import entered
from tests.scenario import Scene, hero, run
from tests.story.test_narration import told
from tests.underground import CONTENT, TORC, chamber, lair


def records(*events):
    return [Record(number, 1, True, event) for number, event in enumerate(events)]


def test_a_person_dies_by_name():
    table = lair().set("g", name="Sir Amaury", person="sir-amaury").table
    assert "Sir Amaury" in str(narrate(table, records(Slain("g")))[0]).removeprefix("Sir Amaury:")


def test_the_masters_door_and_the_way_to_it_bear_their_name():
    play = entered(3, gear=["torch"])
    master = masters.in_person(play.table)
    run(play, light.kindle, "ada", play["ada"].pack.stowed[0])
    run(play, partial(walking.arrive, free=True))
    run(play, directions.tell, Topic.MASTER)
    band = play.state.level.bands[master.band]
    assert masters.known_person(play.table, band).name == master.name
    assert directions.reached_by(play.table, play.state.level.room(band.lair)) == [master.name]
    assert play.offer(f"enter {band.id}").label == f"Go in to {master.name}"


def test_one_way_on_says_that_directions_lead_there():
    play = entered(2, gear=["torch"])
    run(play, light.kindle, "ada", play["ada"].pack.stowed[0])
    run(play, partial(walking.arrive, free=True))
    run(play, directions.tell, Topic.STAIRS)
    labels = [each.label for each in play.game.offers("explore") if each.variant == "way"]
    assert sum("toward the stairs down" in each for each in labels) == 1 < len(labels)


def test_the_door_of_a_person_who_has_been_met_bears_their_name():
    scene = lair().set("g", name="Sir Amaury", person="sir-amaury")
    assert scene.offer("enter band").label == "Go in to Sir Amaury"


def test_going_home_warns_only_of_a_boast_that_the_takings_do_not_keep():
    deed = next(key for key, each in CONTENT.boasts.items() if each.measure == "haul")

    def warning(goal):
        scene = chamber()
        pack = evolve(scene["ada"].pack, stowed=(TORC,))
        scene.set("ada", pack=pack, boast=Boast(deed, "sell", "", 0, goal, "", 80_000, 4, "hp", 80))
        return next(home(scene.table)).warning

    assert "Boast" not in warning(TORC.value)
    assert "Ada's Boast would be shirked" in warning(TORC.value + 1)


def test_a_sale_tells_a_boasts_progress_once():
    assert told(*(BoastAdvanced("ada", each, 806, ()) for each in (39, 80))) == ["Ada's Boast: 80 of 806."]


def test_the_chronicle_tells_no_bare_label():
    scene = chamber()
    labels = (Described("the stairs down", why) for why in ("directions", "named", "look-out"))
    assert "stairs down" not in str(story(scene.table, scene.state, records(*labels)))


def test_a_flood_says_what_it_takes_from_the_partys_room():
    scene = run(chamber(floor=(Lying(TORC, (9, 1)),)), UPHEAVALS[Upheaval.FLOOD])
    assert Noted("flooded-here") in scene.events
    assert scene.happened(TreasureBuried) == [TreasureBuried((TORC,))]


def test_a_clock_that_was_set_back_counts_down():
    assert twist_in_brief(TwistClock("The hunter", "", -2, 3)) == "The hunter in 5"


def test_the_alarm_is_not_paid_by_the_day():
    assert str(Cost(silver=12, per="day", alarm=-1)) == "12 s a day, alarm -1"


def test_a_surprise_on_both_sides_is_one_message():
    rolls = (Rolled(why, D6, (1,), 1, success=False) for why in ("surprise", "foes-surprise"))
    assert told(*rolls) == ["You are taken by surprise (d6 1). So are they (d6 1)."]


def test_a_shared_boon_is_told_once_with_what_it_does():
    assert told(*(ConditionBegan(who, Condition("sure-footed")) for who in ("ada", "g"))) == [
        "Ada and giant rat 1 are sure-footed. Advantage on their next dodge."
    ]


def test_a_choice_with_no_outcome_says_so():
    assert told(ChoiceTaken("Wait.")) == ["Wait. Nothing more comes of it, for now."]
    assert told(ChoiceTaken("Wait."), OutcomeTold("It rains.", "done")) == ["Wait.", "It rains."]


def test_a_hirelings_kit_is_not_called_idle():
    play = chamber(hero("Ada", silver=100))
    table = Table(play.state, CONTENT, lambda seed, number, why: partial(Random(number).randint, 1))
    armored = next(key for key, each in CONTENT.hirelings.items() if any(CONTENT.items[k].armor for k in each.kit))
    assert table.character(hirelings.hire(table, armored)).pack.armor
    assert not any(isinstance(event, GearPlaced) for event, _ in table.events)


def test_the_stairs_key_walks_to_a_lock_on_the_known_way():
    scene = Scene("##########\n#<A..=..>#\n##########", A=hero("Ada"))
    scene.do("down barred")
    assert scene["ada"].at == (4, 1)
    assert scene.offer("down").refusal == "The way there is barred. The door is locked."


def test_liquidate_is_advised_only_when_the_packs_are_filling():
    spell, full = CONTENT.spells["liquidate"], hero("Ada", stowed=["torch"] * 12)
    assert not is_worth_advising(chamber().table, spell)
    assert is_worth_advising(chamber(full).table, spell)


def test_an_offer_that_would_bring_the_roof_down_says_so():
    scene = chamber()
    scene.change(site=evolve(scene.state.site, twist="bad-roof"))
    assert "roof" not in next(iter(scene.game.offers("search"))).label
    run(scene, set_flag, masters.TWIST_CLOCK)
    assert next(iter(scene.game.offers("search"))).label.endswith("(bad roof!)")
