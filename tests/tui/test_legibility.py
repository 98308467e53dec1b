"""Every screen can be read: in each theme, without colour, and with any name."""

from itertools import product

import pytest
from rich.cells import cell_len

from greenhack_tui.game import Game
from greenhack_tui.model.terms import Mode
from greenhack_tui.model.values import evolve
from greenhack_tui.store.log import MemoryLog
from greenhack_tui.store.settings import Colours, Theme
from greenhack_tui.tui import theme as inks
from greenhack_tui.tui.palette import Palette, contrast
from tests.playing import state_of
from tests.tui.gallery import SCREENS, shown
from tests.tui.player import Player

XTERM = (
    "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
)
DEPTHS = (Colours.TRUE, Colours.MANY, Colours.FEW)
BARE = Palette(Theme.DARK, Colours.NONE, False)


def seen(colour):
    if colour.number is not None and colour.number < 16:
        return tuple(bytes.fromhex(XTERM.split()[colour.number]))
    return colour.get_truecolor()


@pytest.mark.parametrize("colours", DEPTHS)
def test_all_text_has_contrast_in_every_theme(home, colours):
    home.mkdir()
    (home / "settings.toml").write_text(f'colours = "{colours}"')
    written = {}
    for name in SCREENS:
        player = shown(home, name)
        # Further down a list, the cursor comes to rows that are refused.
        for keys in ([], ["end"] if len(player.flow.stack) > 1 else []):
            canvas = player.press(*keys).canvas
            for line, styles in zip(canvas.glyphs, canvas.styles, strict=True):
                pairs = zip(line, line[1:], styles, strict=False)
                written |= {style: name for one, other, style in pairs if (one + other).isalnum() and one != other}
    assert len(written) > 30
    # Sixteen colours are the terminal's own, and xterm's red can do no better.
    least = 3 if colours is Colours.FEW else 4.5
    faint = [
        (theme, name, str(painted), round(ratio, 1))
        for theme, (painted, name) in product(Theme, written.items())
        if (style := Palette(theme, colours, False).style(painted))
        and (ratio := contrast(seen(style.color), seen(style.bgcolor))) < least
    ]
    assert not faint


def without_green_cones(colour):
    """Red and green fall on one axis, and blue on the other."""
    red, green, blue = ((each / 255) ** 2.2 for each in colour)
    return [255 * max(0, each) ** (1 / 2.2) for each in (0.29 * red + 0.71 * green, blue + 0.02 * (green - red))]


@pytest.mark.parametrize("colours", DEPTHS)
def test_good_and_bad_stay_apart_for_the_colour_blind(colours):
    def apart(theme, one, other):
        palette = Palette(theme, colours, False)
        pair = (without_green_cones(seen(palette.style(inks.ink(each)).color)) for each in (one, other))
        return sum(abs(a - b) for a, b in zip(*pair, strict=True))

    assert apart(Theme.COLOUR_BLIND, inks.GREEN, inks.RED) > 150 > apart(Theme.DARK, inks.GREEN, inks.RED)
    assert min(apart(Theme.COLOUR_BLIND, inks.GOLD, each) for each in (inks.GREEN, inks.RED)) > 100


def marked(player, how):
    """What is reversed or underlined on the map, without colour."""
    rows = zip(player.canvas.glyphs[1:13], player.canvas.styles[1:13], strict=True)
    return {
        (x, y): glyph
        for y, (glyphs, styles) in enumerate(rows)
        for x, glyph in enumerate(glyphs[:52])
        if getattr(BARE.style(styles[x]), how)
    }


def test_the_target_the_cursor_and_the_aimed_area_show_without_colour(home):
    player = shown(home, "fight")
    first = marked(player, "reverse")
    assert marked(player.press("tab"), "reverse").keys() != first.keys() and "│▸" in player.text
    assert not marked(player, "underline")
    looking = marked(player.press("x", "down"), "reverse").keys()
    assert len(marked(player.press("down"), "reverse").keys() - looking) == 2
    player = shown(home, "aim")
    area = marked(player, "underline")
    assert area and marked(player.press("left"), "underline").keys() != area.keys()


def test_the_chosen_row_and_a_refused_one_show_without_colour(home):
    player = Player(home, None)
    assert "▸ n New game" in player.text and "×s Saved games" in player.text
    assert "▸ a New campaign" in player.press("down").text


def renamed(game, name):
    state = state_of(game)
    return Game(MemoryLog(evolve(state, characters={k: evolve(v, name=name) for k, v in state.characters.items()})))


@pytest.mark.parametrize(
    "name", ["龍之介龍之介龍之介", "क्षत्रिय", "مريم", "👩\u200d🚀🇮🇸❤\ufe0f", "e\u0323\u0301x", "\u0301", "a\u200d"]
)
def test_a_name_in_any_script_keeps_every_row_as_wide_as_the_screen(home, name):
    boaster = shown(home, "shop").flow.game
    boaster.do(boaster.legal("boast")[0].id)
    boaster.do("descend")
    players = [Player(home, renamed(boaster, name))]
    for screen in ("town", "coast", "battle", "packs", "meeting", "fight", "sheet", "orders", "camp", "ending"):
        players.append(shown(home, screen, renamed(SCREENS[screen][0](), name)))
    for player in players:
        for y in range(24):
            assert sum(cell_len(each.text) for each in player.canvas.strip(y, BARE)) == 80, player.lines[y]


@pytest.mark.parametrize("name", ["[/", "[@click=a]x", "**a**", "# a", "a :: b", "{0}", "a|b", "%s"])
def test_a_name_that_looks_like_markup_is_text_on_every_page(home, name):
    game = Game.open(None, "5", mode=Mode.CAMPAIGN)
    game.do("roll")
    game.do(game.legal("name")[0].id, {"name": name})
    assert name in Player(home, game).text
    game.do("quick")
    game.do("begin")
    while game.view.question:
        game.do(game.legal("answer")[-1].id)
    game.do(next(each for each in game.legal("boast") if not each.cost).id)
    for keys in ("", "i", "@", "m", ("J", "pagedown"), "O", "V", "s"):
        assert name[:8] in Player(home, game).press(*keys).text.replace("\xa0", " "), keys


@pytest.mark.parametrize("name", SCREENS)
def test_every_screen_has_help_that_leads_back_to_it(home, name):
    player = shown(home, name)
    if name == "help":
        player.press("escape")
    before = player.lines[:-1]
    for key in ["f1"] if player.flow.stack[-1].TYPING else ["f1", "?"]:
        assert player.press(key).lines[0].startswith(" Help") and player.lines[1].strip()
        assert player.press("escape").lines[:-1] == before
