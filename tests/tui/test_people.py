"""Creation, sheets, pages, menus and lines of text, at each size."""

from functools import cache

import pytest
from textual.geometry import Region

from greenhack_tui.front import portrait
from greenhack_tui.front.choice import Choice
from greenhack_tui.front.sheet import sheet_rows
from greenhack_tui.model.values import evolve
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.screens.popups import TextBox
from greenhack_tui.tui.widgets import cards
from greenhack_tui.tui.widgets.bars import footer, header
from greenhack_tui.tui.widgets.line_editor import LineEditor
from greenhack_tui.tui.widgets.party_panel import paint_party
from tests.playing import played_until
from tests.scenario import Scene, hero
from tests.tui.player import Player
from tests.tui.test_snapshots import creation, hall

SIZES = [(80, 24), (110, 32), (120, 35), (100, 50), (150, 45), (200, 24), (200, 60)]
sized = pytest.mark.parametrize("size", SIZES)


def row_of(canvas, y):
    return "".join(canvas.glyphs[y])


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("left left X", "one two thrXee"),
        ("home delete end backspace", "ne two thre"),
        ("ctrl+a right ctrl+k", "o"),
        ("ctrl+left ctrl+u ctrl+e !", "three!"),
        ("ctrl+w ctrl+w", "one "),
        ("home ctrl+right ctrl+right X", "one twoX three"),
        ("home backspace end delete", "one two three"),
        ("home a b c", "abone two three"),
    ],
)
def test_a_line_has_the_usual_editing_keys(keys, text):
    editor = LineEditor(15, "one two three")
    for key in keys.split():
        editor.press(key)
    assert editor.text == text


def test_a_letter_and_its_accent_are_deleted_together():
    editor = LineEditor(12, "Zoe\u0308")
    editor.press("backspace")
    assert editor.text == "Zo"


def test_a_click_on_a_wide_letter_moves_the_cursor_and_a_paste_goes_there(home):
    player, kept = Player(home, None), []
    player.flow.push(TextBox(player.flow, "Name", 12, kept.append, print, "龍王子"))
    player.paint()
    x, y = player.find("龍")
    player.click(x + 3, y)
    assert player.canvas.styles[y][x + 2] != player.canvas.styles[y][x]
    player.flow.paste("ab")
    player.press("enter")
    assert kept == ["龍ab王子"]


def test_renaming_starts_from_the_present_name(home):
    player = Player(home, creation("roll"))
    name = player.flow.game.view.party[0].name
    player.press("c", "enter", "enter", "home", *"Mc", "enter")
    assert player.flow.game.view.party[0].name == f"Mc{name}"


@sized
def test_a_menu_shows_every_row_that_fits_and_a_long_explanation_whole(home, size):
    player = Player(home, None, size)
    player.flow.menu("Pick", [Choice(f"Row {n}.", print, "1 Turn", 0.5, "word " * 150 + "last") for n in range(14)])
    player.paint()
    assert "last" in player.text and "Row 13." in player.text and not player.canvas.cuts
    assert "Row 0.   1 Turn  50%" in player.text


def test_the_footer_and_header_leave_out_whole_parts():
    canvas = Canvas(40, 3)
    footer(canvas, "a the first|b the second|c the third|Esc back", "")
    header(canvas, "A title that fills most of the row", note="a note")
    assert row_of(canvas, 2).strip() == "a the first  b the second  Esc back"
    assert row_of(canvas, 0).strip() == "A title that fills most of the row" and not canvas.cuts


@sized
@pytest.mark.parametrize("heroes", [1, 3, 4])
def test_creation_shows_each_hero_whole_with_dice_and_a_background(home, size, heroes, monkeypatch):
    background = "Kept bees for an abbey until the abbot counted the honey, and has owed somebody ever since."
    monkeypatch.setattr(cards, "portrait", lambda *who: evolve(portrait.portrait(*who), background=background))
    player = Player(home, creation(*["roll"] * heroes), size)
    for each in player.flow.game.view.heroes:
        assert not player.canvas.cuts and "Dice:" in player.text and "since." in player.text
        assert next(iter(player.flow.game.view.sheet(each.id).skills.values())) in player.text
        player.press("right")


def test_a_portrait_follows_from_numbers_and_skills():
    game = Scene(
        "ABC",
        A=hero("Ada", STR=3, AGI=-2, hp=11, max_hp=11),
        B=hero("Bo", AGI=-1, hp=4, max_hp=4, skills=("stealth",)),
        C=hero("Cy", MIND=-1, hp=7, max_hp=7),
    ).game
    ada, bo, cy = (portrait.portrait(game, each) for each in game.view.heroes)
    assert (ada.role, ada.traits, ada.bad) == ("Fighter", "mighty, clumsy, tough", ("sneaking",))
    assert (bo.role, bo.good, bo.bad) == ("Scout", ("sneaking",), ("taking blows",))
    assert cy.role == "Torchbearer"


def test_a_sheet_gives_odds_with_their_causes():
    scene = hall(foes=False)
    rows = [str(row) for row in sheet_rows(scene.game, scene.game.view.heroes[0])]
    assert "Battle-axe: hits AC 12 55% of the time, with STR, for d8" in rows and "Hurt: 6 of 9 HP" in rows
    scene.start(evolve(scene.state, march=evolve(scene.state.march, weary=True)))
    rows = [str(row) for row in sheet_rows(scene.game, scene.game.view.heroes[0])]
    assert "Battle-axe: hits AC 12 45% of the time, with STR, for d8 (weary -2)" in rows


def test_a_sheet_shows_what_a_boast_has_changed():
    game = creation("quick")
    first = game.view.heroes[0]
    assert "Nothing has changed." in map(str, sheet_rows(game, first))
    game.do(next(offer for offer in game.legal("boast") if offer.who == first.id).id)
    now = game.view.heroes[0]
    assert f"Most HP: {first.max_hp} to {now.max_hp}, by Boasting" in map(str, sheet_rows(game, now))


@pytest.mark.parametrize(("size", "count"), [((80, 24), 1), ((120, 35), 2), ((200, 60), 3)])
def test_sheets_stand_side_by_side_with_room(home, size, count):
    player = Player(home, hall(foes=False).game, size).press("@")
    assert player.lines[1].count("Level 1") == count and not player.canvas.cuts
    assert "Wren, Level 1" in player.press("left").lines[1]


def test_a_long_page_has_contents_that_are_reached_by_tab_or_a_click(home):
    player = Player(home, None, (120, 35)).press("r", "tab")
    assert "Characters" in player.lines[1][25:]
    player.click(*player.find("Naval combat"))
    assert "Naval combat" in player.lines[1][25:] and not player.canvas.cuts


@cache
def ended():
    return played_until(lambda view: view.ending)


@sized
def test_the_title_and_the_ending_are_whole(home, size):
    title = Player(home, None, size)
    assert not any(title.press("down").canvas.cuts for _ in range(12))
    ending = Player(home, ended(), size)
    assert "Points" in ending.text and not ending.canvas.cuts


@pytest.mark.parametrize("size", [(78, 2), (30, 6), (34, 20), (118, 12), (70, 40)])
def test_the_party_panel_names_everyone_within_its_area(size):
    canvas, view = Canvas(size[0] + 5, size[1] + 1), hall(foes=False).game.view
    paint_party(canvas, Region(0, 0, *size), view)
    rows = [row_of(canvas, y) for y in range(canvas.height)]
    assert all(each.name in "".join(rows) for each in view.party) and not canvas.cuts
    assert not rows[-1].strip() and not any(row[size[0] :].strip() for row in rows)


def test_a_long_title_shortens_the_money_before_it_loses_the_time():
    canvas = Canvas(80, 1)
    header(canvas, "Sunken Priory of the Old Eel Abbot, level 2", hall(foes=False).game.view)
    assert "Day 1/3" in row_of(canvas, 0) and " of 1200 s" in row_of(canvas, 0) and not canvas.cuts
