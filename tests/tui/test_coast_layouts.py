"""What a campaign's screens show at each size."""

import pytest

from greenhack_tui.front.choice import Choice
from greenhack_tui.game import Game
from greenhack_tui.model.campaign import Battle, Range, Stranger
from greenhack_tui.model.terms import Mode, Side, Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.tui.screens.coast_menus import QuestionBox
from greenhack_tui.tui.theme import CHOSEN
from tests.campaign.coast import PROVISIONS, Trip, dungeon, town, traveller, vessel
from tests.tui.player import Player

SMALL, MEDIUM, LARGE = SIZES = (80, 24), (120, 35), (200, 60)


def campaign():
    return Game.open(None, "1", quick=True, mode=Mode.CAMPAIGN)


def on_the_road(rows=("." * 12,) * 3):
    party = [traveller(stowed=PROVISIONS)]
    return Trip(list(rows), (1, 1), party=party, places=[town((0, 0)), dungeon((9, 1))])


def row_with(player, words):
    return player.lines[player.find(words)[1]].replace("\xa0", " ")


@pytest.mark.parametrize("size", [*SIZES, (110, 32), (150, 45), (100, 50), (200, 24)])
def test_nothing_is_cut_in_a_town_or_on_its_map_journal_or_stores(home, size):
    player = Player(home, campaign(), size)
    for key in [*["down"] * 14, "J", "down", "escape", "S", "right", "escape", "M", "tab", "tab", "M", "tab"]:
        assert not player.press(key).canvas.cuts, key


@pytest.mark.parametrize("size", [MEDIUM, LARGE])
def test_a_town_with_room_shows_its_offers_the_debt_and_the_party(home, size):
    game = campaign()
    text = Player(home, game, size).text
    assert all(words in text for words in ("Sleep at the inn", "Day 15", *(hero.name for hero in game.view.party)))


@pytest.mark.parametrize("size", SIZES)
def test_a_click_on_a_places_row_points_at_it_and_measures_supplies_against_the_way(home, size):
    trip = on_the_road()
    player = Player(home, trip.game, size)
    player.click(*player.find("8\xa0E"))
    assert player.flow.stack[-1].cursor == (9, 1) and trip.game.seq == 0
    route = trip.game.offers("trek")[0].fitted((9, 1)).route
    assert route.nights == 3 and "•••" in row_with(player, "3 nights")
    # One ration's die must hold on the first two nights: (5/6) ** 2.
    assert trip.game.view.coast.supplies(route)[0].count == 1 and "69% lasts" in row_with(player, "Food  1")


def test_the_cursor_on_a_place_marks_its_row(home):
    player = Player(home, on_the_road().game).press("tab", "tab")
    x, y = player.find("8\xa0E")
    assert player.canvas.styles[y][x].bgcolor.name == CHOSEN


def test_a_step_off_the_chart_tells_nothing_of_its_route():
    trip = on_the_road()
    state = trip.state
    trip.change(campaign=evolve(state.coast, charted=frozenset({(1, 1)})))
    assert [offer.route for offer in trip.game.legal("march")] == [None] * 6


def test_the_whole_chart_fits_a_small_screen_and_takes_clicks(home):
    player = Player(home, on_the_road(["." * 31] * 17).game).press("M")
    (party_x, party_y), (town_x, town_y) = player.find("@"), player.find("##")
    assert (party_x - town_x, party_y - town_y) == (2, 1)
    player.click(town_x + 60, town_y + 16)
    assert player.flow.stack[-1].cursor == (30, 16)


def test_a_naval_round_with_room_explains_every_choice(home):
    stranger, battle = Stranger("raiders", vessel("snekkja")), Battle(Range.BOWSHOT, 2, (Side.PARTY,))
    trip = Trip(["~~."], ship=vessel("karvi"), stranger=stranger, battle=battle).change(phase=Situation.NAVAL)
    text = Player(home, trip.game, MEDIUM).text
    assert all(words in text for words in ("Within bowshot", "Come alongside first.", "They take their share"))


def asked(home, words):
    player = Player(home, campaign())
    box = QuestionBox(player.flow)
    story = [f"word{number}" for number in range(words)]
    box.text = " ".join(story[:40]) + "\n\n" + " ".join(story[40:])
    box.choices = [
        Choice(
            f"Answer{number} " + "at length " * (8 if number == 2 else 3) + f"end{number}",
            lambda: None,
            "1 Turn",
            0.5,
            "detail " * 25 + f"told{number}",
            "reason " * 25 + f"told{number}" if number > 4 else None,
        )
        for number in range(7)
    ]
    player.flow.push(box)
    player.paint()
    return player, story


def test_a_story_with_seven_answers_is_whole_on_a_small_screen(home):
    player, story = asked(home, 90)
    for number in range(7):
        assert {*story, *(f"end{each}" for each in range(7)), f"told{number}"} <= set(player.text.split())
        assert not player.canvas.cuts
        player.press("down")


def test_a_story_too_long_for_the_screen_is_read_in_pages(home):
    player, story = asked(home, 250)
    assert "page 1 of 3" in player.text
    assert {word for _ in range(3) for word in player.press("right").text.split()} >= set(story)
