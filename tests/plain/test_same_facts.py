"""Line mode tells what the screens show: the essentials unasked, and the rest on a word."""

import re

from greenhack_tui.front.portrait import portrait
from greenhack_tui.front.tables.words import pointed
from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Pact, Standing
from greenhack_tui.model.terms import Mode
from greenhack_tui.model.values import evolve
from greenhack_tui.plain import scene as words
from greenhack_tui.seating import members
from greenhack_tui.seating.messages import Pointer
from greenhack_tui.seating.seats import Seats
from greenhack_tui.views.vessels import Vessel
from tests.clocks.test_light_odds import HALL, options
from tests.combat.test_ground import field
from tests.plain.test_line_mode import hall
from tests.plain.typist import listed, play, typing
from tests.playing import played_until
from tests.scenario import Scene, foe

POOLS = [(3, 1), (4, 1), (7, 3)]


def answer_to(word, home, game):
    return play(home, game, typing(word)).split("> \n")[1]


def test_poor_odds_of_getting_home_are_told_unasked_and_good_ones_on_a_word(home):
    poor, good = (Scene(HALL, **options(stowed=["torch"] * count)).game for count in (0, 3))
    assert "To the surface: 3 Turns with 1 rest; the light lasts 58%." in play(home, poor, typing())
    unasked, asked = play(home, good, typing("clocks")).split("> \n")[:2]
    assert "Ada's torch is lit." in unasked and "To the surface" not in unasked
    assert "the light lasts 58%, or 100% with spares." in asked and "Company next Turn: 17%." in asked


def test_separate_pools_of_oil_are_told_apart():
    said = list(words.moment(field("A......g", oil=POOLS).game))
    assert [line for line in said if line.startswith("Oil")] == [
        "Oil on 2 squares, the nearest 1 north 2 east.",
        "Oil on 1 square, the nearest 1 south 6 east.",
    ]


def test_a_toss_lists_only_where_a_torch_would_do_something(home):
    scene = field("A.I.~g.h", oil=POOLS[:2])
    said = play(home, scene.game, typing("=Something else", "toss", "=Toss"))
    places = [label.split(",")[0] for label in listed(said.split("Where?")[1]).values()]
    assert places == ["As advised", "Oil", "Some other square..."]


def test_look_names_what_is_in_view_most_dangerous_first():
    scene = field("A.g..h", oil=POOLS[:1], fires=[(2, 3)], g=foe("grave-robber"), h=foe("cockatrice"))
    names = [line.split(":")[0].split(" (")[0] for line in words.place(scene.game.view, fully=True)]
    assert names[1:5] == ["Cockatrice", "Grave robber", "Fire", "Oil"]


def test_within_a_turn_only_what_has_changed_is_told_again(home):
    first, second = play(home, field("A....g", oil=POOLS[:1]).game, typing("order")).split("> \n")[:2]
    assert "Oil on 1 square" in first and "Oil on" not in second
    assert "Ada's turn, holding" in second


def test_oil_that_is_out_of_view_is_not_told_in_a_fight():
    assert not [line for line in words.moment(field("Ag" + "." * 20, oil=[(21, 2)]).game) if "Oil on" in line]


def test_tops_tells_every_pack_with_its_odds(home):
    game = Scene(HALL, **options(stowed=["torch"], bo={"stowed": ["club", "spear"]})).game
    said = answer_to("tops", home, game)
    assert "To find: Torch 97%." in said and "Bo holds Mace and Shield. To find: Club 97%; Spear 92%." in said


def test_order_and_round_tell_the_fight_so_far(home):
    game = played_until(lambda view: view.round and view.round.number == 2 and not view.question)
    actor = game.view.mover.name
    _, order, again = play(home, game, typing("order", "round")).split("> \n")[:3]
    assert "Round 2. Have acted:" in order and f"Acting: {actor}." in order
    assert again.index("Round 1") < again.index("Round 2")


def test_worth_prices_each_thing_and_the_whole(home):
    scene = Scene(HALL, **options())
    pack = scene["bo"].pack
    scene.set("bo", pack=evolve(pack, hands=pack.hands[:1]))
    said = answer_to("worth", home, scene.game)
    assert "Bo: Mace " in said and "Would sell for " in said


def test_several_things_are_marked_and_given_at_once(home):
    scene = Scene(HALL, **options(stowed=["club", "spear"]))
    keys = typing("=Something else", "=everal", "=to Bo", "=Club", "=Spear", "=Done", "1")
    play(home, scene.game, keys)
    assert scene.stowed("bo") == ["club", "spear"]


def test_clocks_is_no_word_above_ground(home):
    assert "Nothing in this list is called that" in answer_to("clocks", home, Game.open(None, "1"))


def test_a_new_hero_is_told_as_a_person_once_and_again_on_a_word(home):
    game = Game.open(None, "1")
    _, rolled, listed_again, asked = play(home, game, typing("=Roll a hero", "packs", "people")).split("> \n")[:4]
    (hero,) = game.view.heroes
    who = portrait(game, hero)
    opening = f"{hero.name}, {who.role.lower()}: {who.traits}."
    assert opening in rolled and opening not in listed_again and opening in asked


def test_look_on_the_coast_tells_how_long_food_and_water_last(home):
    game = Game.open(None, "1", quick=True, mode=Mode.CAMPAIGN)
    food, _ = game.view.coast.supplies(None)
    odds, nights = re.search(
        rf"Food: {food.count} in all, (\d+)% to last (\d+)", answer_to("look", home, game)
    ).groups()
    assert int(odds) >= 90 and food.by_night[int(nights)] < 0.9


def test_a_hero_who_has_run_away_is_neither_reached_nor_pointed_at(home):
    scene = hall(g=foe("ogre")).set("ada", pact=Pact("fire", 0)).fight()
    scene.set("bo", at=(7, 1), standing=Standing.AWAY)
    assert "Ogre, 7 east, reaching ogre (" in play(home, Game(scene.log), typing("=Cast Wildfire"))
    seats = Seats(members.new_card("ann"))
    assert pointed(seats, scene.game.view, Pointer("ann", (7, 1)), "ann") == "You point at a square, 6 east of Ada."


def test_a_ship_that_is_about_to_sink_has_one_round():
    ship = Vessel("karvi", "Tern", 2, 0, 9, 3, 4, 4, False, 0, sinking=1, saving=None)
    assert words._vessel(ship).endswith("sinks in 1 Round.")
