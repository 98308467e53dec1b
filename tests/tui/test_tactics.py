"""What the screens and line mode show of a fight: intents, marks, the top of the pack, and the keys for offers."""

import pytest

from greenhack_tui.actions import kind_table, registry
from greenhack_tui.actions.combat.auto_play import SOURCES
from greenhack_tui.actions.kind import Kind
from greenhack_tui.actions.offer import Offer, Param, Takes
from greenhack_tui.front import tactics
from greenhack_tui.front.in_view import in_view
from greenhack_tui.model.content.telegraphs import Shape
from greenhack_tui.model.terms import Situation
from greenhack_tui.model.values import evolve
from greenhack_tui.plain import scene as words
from greenhack_tui.tui.screens.aiming import AimScreen
from greenhack_tui.tui.widgets.seen_rows import SeenRows
from greenhack_tui.views.foes import Telegraphed
from tests.scenario import duel
from tests.tui.player import Player
from tests.tui.test_reach import GAMES, reached
from tests.tui.test_snapshots import hall

BLAST = tuple((x, y) for x in (4, 5, 6) for y in (3, 4))


def fight(**first_foe):
    """Ragna acts from (5, 4), with Odo to her west. The view's first foe is given these fields."""
    game = hall().fight().game
    foes = game.view.foes
    game.view.foes = (evolve(foes[0], **first_foe), *foes[1:])
    return game


def committed(squares=BLAST):
    return fight(telegraph=Telegraphed("a flask", Shape.BLAST, squares, 3.5, "d6 fire. A trip stops it."))


def on_the_map(player):
    return "\n".join(line[:52] for line in player.lines[1:12])


def test_the_hands_and_the_top_of_the_pack_are_on_one_row_with_their_odds(home):
    player = Player(home, fight())
    assert "Hands Battle-axe │ Pack  Torch 97%  Hemp rope 92%  Club 72%" in player.text
    assert "To find in the pack: Torch 97%; Hemp rope 92%; Club 72%." in words.moment(player.flow.game)


def test_what_answers_a_foe_is_starred_however_deep_it_is(home):
    content = hall().game.content
    kind = next(key for key, each in content.monsters.items() if "salt" in each.banes)
    salt = next(key for key, each in content.items.items() if "salt" in each.tags)
    game = duel(kind=kind, stowed=["ration-enlisted"] * 8 + [salt]).game
    assert f"*{content.items[salt].name} " in Player(home, game).text
    assert f"%, good against the {content.monsters[kind].name}" in " ".join(words.moment(game))


@pytest.mark.parametrize(("row", "key"), list(enumerate(["space", "f2", "f3", "f4"])))
def test_each_of_four_offers_has_a_key(home, row, key):
    player, taken = Player(home, fight()), []
    player.flow.sitting.take = lambda offer, given: taken.append(offer.id)
    assert player.press(key) and taken == [list(player.flow.game.suggestions())[row].id]


def test_an_offers_detail_is_whole_where_there_is_room(home):
    player = Player(home, fight(), (140, 40))
    details = [offer.detail for offer in player.flow.stack[0].advised if offer.detail]
    assert details and all(word in player.text for detail in details for word in detail.split())


def test_a_foe_shows_whom_it_is_after_and_whether_it_has_acted(home):
    scene = duel()
    assert "will attack Ada" in Player(home, scene.game).text and "To act grave robber" in Player(home, scene.game).text
    assert "will attack Ada, can reach Ada. Still to act: grave robber." in " ".join(words.moment(scene.game))
    game = fight(acted=True)
    second, text = game.view.foes[1], Player(home, game).text
    assert "grave robber 1 ✓" in text and f"To act @O @W {second.glyph}" in text
    assert f"Still to act: Odo, Wren and {second.name}." in words.moment(game)


def test_marks_show_by_glyph_under_heroes_too(home):
    drawn = on_the_map(Player(home, committed()))
    assert "!!!!!!" in drawn and "!O!R!!" in drawn


def test_a_warning_stays_however_long_the_log(home):
    player = Player(home, committed())
    player.flow.messages *= 30
    assert "readies a flask. d6 fire. A trip stops it." in player.press("tab").text


def test_looking_at_a_mark_tells_what_stops_it(home):
    player = Player(home, committed())
    player.flow.stack[0].cursor = (6, 3)
    player.paint()
    assert "Marked." in player.text and "A trip stops it." in player.text


def test_line_mode_gives_the_nearest_way_off_that_is_free():
    said = list(words.moment(committed()))
    assert "Ragna is on a marked square. The nearest way off is 1 south 1 east." in said


def test_there_is_no_way_off_a_wholly_marked_map():
    game = committed(tuple((x, y) for x in range(17) for y in range(8)))
    assert tactics.way_off(game.view, game.view.mover.at) is None


def test_fire_oil_and_spikes_are_drawn_and_told(home):
    game = fight()
    ground = {"fire": frozenset({(8, 1)}), "oil": frozenset({(9, 1), (10, 1)}), "spiked": frozenset({(8, 0)})}
    game.view.chart = evolve(game.view.chart, **ground)
    drawn, said = on_the_map(Player(home, game)), list(words.moment(game))
    assert "^^oooo" in drawn and "+x" in drawn
    assert "Oil on 2 squares, the nearest 3 north 4 east." in said


def test_a_number_names_who_is_next(home):
    player = Player(home, hall().fight().game).press("N", "2")
    assert player.flow.game.view.round.actor == "wren"


def test_any_offer_with_a_square_is_aimed(home):
    player, taken = Player(home, fight()), []
    player.flow.sitting.take = lambda offer, given: taken.append(given) or True
    params = {"at": Param(Takes.SQUARE, (6, 4))}
    player.flow.choose(Offer("spill", "Spill", print, params=params, area=lambda at: frozenset({at})))
    assert isinstance(player.flow.stack[-1], AimScreen) and "It reaches Ragna." in player.press("left").text
    assert player.press("up", "enter") and taken == [{"at": (5, 3)}]


def test_oil_is_aimed_from_its_key(home):
    scene = duel(["mace", "lantern-oil"], row="A..g.")
    player = Player(home, scene.game).press("o")
    if not isinstance(player.flow.stack[-1], AimScreen):
        player.press("enter")
    assert "It reaches grave robber." in player.text
    scene.script.load(lob=19)
    assert (4, 2) in player.press("enter").flow.game.view.chart.oil


@pytest.mark.parametrize("situation", [Situation.CAMP, Situation.TOWN, Situation.WILDS])
def test_a_kind_that_no_screen_knows_is_listed(home, monkeypatch, situation):
    def whistle(table):
        yield Offer("whistle", "Whistle", print)

    kind = Kind("whistle", "Whistle", "Whistle a tune.", {situation: whistle})
    monkeypatch.setattr(registry, "ENTRIES", (*kind_table.ENTRIES, kind))
    monkeypatch.setattr(registry, "offered_in", registry.offered_in.__wrapped__)
    monkeypatch.setitem(SOURCES[situation], "whistle", whistle)
    assert "whistle" in reached(Player(home, GAMES[situation]()))


def test_a_foe_with_more_states_than_fit_still_shows_its_health(home):
    game = fight(health="10/16", hurt=True, states=("stunned", "wide open", "taunted", "blinded", "prone", "held"))
    rows = SeenRows(game.view, 40, Player(home, game).flow.stack[0].map, in_view(game.view), None, None)
    assert any(
        "10/16, stunned" in "".join(text for text, _ in line.spans) for line in rows.lines(len(game.view.foes) + 1)
    )


@pytest.mark.parametrize(("key", "kind"), [("T", "negotiate"), ("M", "maneuver")])
def test_a_key_shows_a_maneuver_or_a_word_that_is_advised_but_not_on_the_screen(home, key, kind):
    player = Player(home, (duel() if kind == "maneuver" else hall().fight()).game)
    game, shown = player.flow.game, player.flow.stack[0].advised
    shown[:] = [offer for offer in shown if offer.kind != kind]
    hidden = game.legal(kind)[0]
    game.suggestions = lambda target=None: iter([hidden])
    before = game.seq
    assert hidden.label in player.press(key).text and game.seq == before
