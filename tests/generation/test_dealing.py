"""Few rooms come twice: between delves, on one coast, and in one player's run of games."""

from collections import Counter
from statistics import mean

import pytest

from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.front.lobby import Lobby, daily_name
from greenhack_tui.game import Game
from greenhack_tui.model.content.dungeons import Purpose
from greenhack_tui.model.terms import Mode
from greenhack_tui.model.world import Sort
from greenhack_tui.referee.generation.fresh_seeds import MOST_REPEATED, freshest
from greenhack_tui.referee.generation.level_contents import delve_site
from greenhack_tui.referee.generation.room_dealing import hands
from tests.benchmarks.repeatbench import repeated, repeats, rooms_in
from tests.playing import state_of

CONTENT = installed_content()


def test_nine_pairs_of_delves_in_ten_share_at_most_two_rooms_in_five():
    shares = [share for theme in CONTENT.themes for share in repeats(theme, 5)]
    assert mean(shares) < 0.32 and mean(share <= MOST_REPEATED for share in shares) >= 0.85


def test_each_of_a_run_of_unseeded_delves_is_unlike_those_before():
    played, rooms = [], {}
    for game in range(30):
        seed = freshest(CONTENT, (f"{game}-{n}" for n in range(64)), played)
        theme, earlier = delve_site(CONTENT, seed).theme, [delve_site(CONTENT, each).theme for each in played]
        assert theme not in earlier[-4:]
        before, rooms[theme] = rooms.get(theme, ()), rooms_in(seed)
        assert repeated(rooms[theme], before) <= MOST_REPEATED
        played.append(seed)


def test_a_player_gets_five_themes_in_five_games_but_a_given_seed_and_the_daily_as_they_are(tmp_path):
    def begin(start):
        lobby = Lobby(tmp_path)
        game = start(lobby)
        state = state_of(game)
        lobby.leave(game, for_the_title=True)
        return state

    states = [begin(lambda lobby: lobby.new(Mode.DELVE)) for _ in range(5)]
    assert len({state.site.theme for state in states}) == 5
    assert not any(state.setup.seed_given for state in states)
    assert begin(lambda lobby: lobby.new(Mode.DELVE, states[-1].seed)).site == states[-1].site
    assert begin(Lobby.daily).seed == daily_name()


@pytest.mark.parametrize("seed", "ab")
def test_a_coast_has_every_theme_and_no_set_piece_twice_while_there_are_others(seed):
    places = state_of(Game.open(None, seed, mode=Mode.CAMPAIGN)).campaign.world.places
    sites = [place.site for place in places if place.sort is Sort.DUNGEON]
    assert {site.theme for site in sites} == set(CONTENT.themes)
    dealt = [hand for site in sites for hand in hands(CONTENT, site, seed)]
    times = Counter(key for hand in dealt for key in (hand.special[Purpose.STRONGHOLD], *hand.set_pieces))
    for room in (CONTENT.rooms[key] for key in times if times[key] > 1):
        alike = {
            key
            for key, each in CONTENT.rooms.items()
            if each.drawing and (each.themes, each.purpose) == (room.themes, room.purpose)
        }
        assert all(CONTENT.features[CONTENT.rooms[key].feature].sleeper for key in alike - set(times))


def test_no_twist_of_a_delve_opens_on_a_question():
    content = installed_content()
    openings = [twist.opening for twist in content.twists.values() if not twist.coast]
    assert openings and not [key for key in openings if content.scenes[key].choices]
