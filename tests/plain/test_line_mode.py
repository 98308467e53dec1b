"""The game as lines of text."""

from random import Random

import pytest

from greenhack_tui.front.bearings import destination, way
from greenhack_tui.game import Game
from greenhack_tui.model.creatures import Pact
from greenhack_tui.model.errors import Refusal
from greenhack_tui.model.grid import DIRECTIONS
from greenhack_tui.model.terms import Mode
from tests.campaign.coast import Trip
from tests.plain.typist import advised, listed, play, typing
from tests.playing import state_of
from tests.scenario import Scene, foe, hero

HALL = """
    #####+#####
    #A......g.=
    #B.......>#
    ###########
"""
ELSE = "=Something else"


def hall(**cast):
    ada = hero("Ada", stowed=["chalk", "club", "salt"])
    return Scene(HALL if cast else HALL.replace("g", "."), rooms=[((1, 1), (9, 2))], A=ada, B=hero("Bo"), **cast)


def outfitted():
    game = Game.open(None, "5")
    game.do("quick")
    return game


def test_the_surroundings_and_the_foes_are_told_with_their_bearings(home):
    said = play(home, hall(g=foe("ogre")).fight().game, typing()).lower()
    for fact in ("a shut door to somewhere unexplored, 1 north 4 east", "a locked door", "stairs down, 1 south 8 east"):
        assert fact in said
    assert "ogre: unhurt" in said and ", 7 east, will " in said


@pytest.mark.parametrize("name", ["[/", "{0}", "# a", "a :: b", "龍之介", "quit", "0"])
def test_a_name_is_asked_for_until_it_is_fit_and_then_kept_as_typed(home, name):
    game = Game.open(None, "1")
    said = play(home, game, typing("=Roll a hero", "=Rename", "a\x1b[2J", "x" * 99, name, "sheets", "packs"))
    assert game.view.names == (name,) and f"{name}, with" in said
    assert "control characters" in said and "characters long" in said and "\x1b" not in said


def test_the_shop_is_on_the_first_list_and_a_word_finds_a_ware(home):
    game = Game.open(None, "1")
    play(home, game, typing("=Roll a hero"))
    brought = [item.kind for item in state_of(game).party[0].pack.stowed]
    play(home, game, typing("=Go on to the shop", "2", "=Buy at the shop", "CHALK", "=halk"))
    assert sorted(item.kind for item in state_of(game).party[0].pack.stowed) == sorted([*brought, "chalk"])


def test_a_boast_is_made_on_the_terms_that_were_picked(home):
    game = outfitted()
    play(home, game, typing("=Make a Boast", "1", "map", "=ap", "1", "1", "=STR", "=Earth", "1"))
    boast = state_of(game).party[0].boast
    assert (boast.deed, boast.bonus, boast.god) == ("survey", "STR", "earth")


def test_a_spell_is_aimed_by_whom_it_would_reach(home):
    scene = hall(g=foe("ogre")).set("ada", pact=Pact("fire", 0)).fight()
    game = Game(scene.log)
    said = play(home, game, typing("=Cast Wildfire", "=Ogre, 7 east, reaching ogre", "1"))
    assert "Where?" in said and any(type(each.event).__name__.startswith("Spell") for each in game.recent(99))


@pytest.mark.parametrize(("fighting", "label"), [(False, "=Walk to a square"), (True, "=Move to a")])
def test_any_square_can_be_walked_to(home, fighting, label):
    scene = hall(g=foe("ogre")).fight() if fighting else hall()
    said = play(home, scene.game, typing(ELSE, label, "=Some other square", "up a bit", "1s 2e"))
    assert scene["ada"].at == (3, 2) and "Give a number and a direction" in said


def test_a_thing_is_moved_to_a_slot(home):
    scene = hall()
    play(home, scene.game, typing(ELSE, "=Move within a pack", "=Salt", "=Slot 3"))
    assert scene.stowed() == ["salt", "chalk", "club"]


def test_any_hex_can_be_gone_to(home):
    game = Game(Trip(["..."] * 4, (0, 0), roads=[((0, 0), (0, 1))]).log)
    play(home, game, typing(ELSE, "hex", "=Go to a hex", "1 east", "1 south", "1"))
    assert game.view.coast.at == (0, 1)


def test_lines_that_choose_nothing_take_no_action_and_are_answered(home):
    game = Game.open(None, "1", quick=True)
    before = game.seq
    said = play(home, game, typing("", "1?", "0", "99", "zzz", "1" * 501, "", ELSE, "0", "=Go back to", "1"))
    assert game.seq == before
    for answer in ("no going back", "Type a number from 1 to", "Nothing in this list", "at most 500", "Are you sure"):
        assert answer in said


def test_a_bearing_reads_back_as_the_square_it_tells_of():
    for to in [(x * 12, y * 3) for x, y in DIRECTIONS.values()]:
        assert destination((0, 0), way((0, 0), to), hexes=False) == to
    assert destination((0, 0), "2 North-East, 1w", hexes=False) == (1, -2)


@pytest.mark.parametrize("typed", ["north", "3", "-3 north", "2 north -3 east", "100 north", "3 up", "3 north east"])
def test_a_bearing_is_not_guessed_at(typed):
    with pytest.raises(Refusal, match="a number and a direction"):
        destination((0, 0), typed, hexes=False)


WORDS = ["", "0", "look", "party", "packs", "sheets", "journal", "help", "2?", "²", "-1", "é", "\x00", "[/", "to"]
BEARINGS = ["1n", "2 south 1 southeast", "99 north", "99 northwest 99 northwest", "0 north", "3e 1s", "99se", ""]


@pytest.mark.parametrize("mode", [Mode.DELVE, Mode.CAMPAIGN])
@pytest.mark.parametrize("seed", "ab")
def test_no_run_of_lines_reaches_a_bug(home, mode, seed):
    random, left, seen = Random(seed), iter(range(600, 0, -1)), set()

    def answer(said):
        seen.add(game.view.situation)
        if game.view.ending or not next(left, None):
            return None
        if "which way" in said or "and a direction" in said:
            return random.choice(BEARINGS)
        numbers = [number for number, label in listed(said).items() if "and menu" not in label]
        if not numbers or random.random() < 0.1:
            return random.choice(WORDS)
        if "0. Back" in said:
            return random.choice(numbers)
        return random.choice([advised(said), advised(said), numbers[-1], random.choice(numbers)])

    for number in range(4):
        game = Game.open(None, f"{seed}{number}", mode=mode)
        assert "\x00" not in play(home, game, answer)
    assert len(seen) >= 5
