"""The map's visual language, the list of what is in view, the camera and the small map of the level."""

from functools import cache
from itertools import islice, product

import pytest
from textual.geometry import Region

from greenhack_tui.bots.sim import BOTS
from greenhack_tui.content_packs.loading import installed_content
from greenhack_tui.content_packs.merging import BIG, defaults
from greenhack_tui.front import tactics
from greenhack_tui.front.in_view import Rank, elsewhere, in_view
from greenhack_tui.game import Game
from greenhack_tui.model.content.dungeons import STONES
from greenhack_tui.model.places import Tile
from greenhack_tui.model.values import evolve
from greenhack_tui.store.settings import Colours, Theme
from greenhack_tui.tui import theme as inks
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.palette import Palette, contrast
from greenhack_tui.tui.screens.help import DUNGEON
from greenhack_tui.tui.theme import Layer, map_ink, open_air, ramp
from greenhack_tui.tui.widgets import ground
from greenhack_tui.tui.widgets.camera import known_bounds
from greenhack_tui.tui.widgets.glyphs import NATURES, foe_cell, hero_cell, hero_glyph
from greenhack_tui.tui.widgets.level_map import level_size, paint_level
from greenhack_tui.tui.widgets.map import MapView
from greenhack_tui.views.chart import Mark
from tests.playing import moves, played_until
from tests.scenario import Scene, foe, hero
from tests.tui.test_legibility import BARE, DEPTHS, seen

CONTENT = installed_content()
HALL = "\n".join(["#" * 24, "#A" + "." * 20 + "g#", "#" + "." * 22 + "#", "#" * 24])


@cache
def views():
    """Moments on the map, from seeded games."""
    found = []
    for seed in ("1", "2", "3"):
        game = Game.open(None, seed)
        found += [game.view for _ in islice(moves(game, seed, BOTS["careful"]), 90) if game.view.on_map]
    return [view for view in found if view.party and not view.ending]


@cache
def marked_fight():
    return played_until(lambda view: view.round and tactics.on_marks(view)).view


class Painted:
    def __init__(self, view, size=(120, 50), map_view=None, target=None, **more):
        self.canvas, self.map = Canvas(*size), map_view or MapView(ramp(Colours.TRUE, "ochre"))
        self.map.paint(self.canvas, Region(0, 0, *size), view, view.mover.at, target, None, **more)

    def __getitem__(self, square):
        x, y = 2 * (square[0] - self.map.corner[0]), square[1] - self.map.corner[1]
        return "".join(self.canvas.glyphs[y][x : x + 2]), self.canvas.styles[y][x]


def layers(colours):
    """Every style of the map that is not a highlight, by its layer."""
    ramps = [ramp(colours, stone) for stone in STONES]
    ramps += [open_air(colours, each, night) for each, night in product(inks._GROUNDS, (False, True))]
    cells = [
        ground.FIRE,
        ground.OIL,
        ground.SPIKED,
        *(cell for each in ramps for cell in ground.terrain(each).values()),
    ]
    styles = {style for _, style in cells if style.meta}
    for floor in {floor for each in ramps for floor in (each.floor[0], each.floor[-1])}:
        styles |= {ground.mark_cell(mark, None, floor)[1] for mark in Mark}
        styles |= {map_ink(Layer.FOE, colour, floor, True) for colour in NATURES.values()}
        styles |= {map_ink(Layer.HERO, colour, floor, True) for colour in inks.HERO_COLOURS}
    return [[style for style in styles if min(style.meta["layer"], Layer.FOE) == layer] for layer in range(3)]


@pytest.mark.parametrize(("theme", "colours"), list(product(Theme, DEPTHS)))
def test_actors_outshine_what_can_be_used_which_outshines_the_ground(theme, colours):
    palette = Palette(theme, colours, False)
    page = seen(palette.style(inks.ink()).bgcolor)

    def shine(painted):
        style = palette.style(painted)
        pen = seen(style.color)
        if style.dim:
            pen = [(one + other) / 2 for one, other in zip(pen, page, strict=True)]
        return max(contrast(pen, page), contrast(seen(style.bgcolor), page))

    floor, things, actors = layers(colours)
    for dimmer, brighter in ((floor, things), (things, actors)):
        loudest, faintest = max(dimmer, key=shine), min(brighter, key=shine)
        assert shine(loudest) < shine(faintest), (str(loudest), str(faintest))


def test_without_colour_actors_are_bold_and_the_ground_is_dim():
    looks = [{(BARE.style(each).bold, BARE.style(each).dim) for each in layer} for layer in layers(Colours.NONE)]
    assert looks == [{(None, True)}, {(None, None)}, {(True, None)}]


def test_a_monsters_letter_is_an_initial_of_its_name_and_a_capital_if_it_is_big():
    for kind, species in CONTENT.monsters.items():
        assert species.glyph.lower() in [word[0] for word in species.name.split()], kind
        # The berserk serves under the bailiff.
        assert species.glyph.isupper() == (species.hd >= BIG) or kind == "berserk", kind
    assert [defaults("monsters", {"name": "mud hen", "hd": hd})["glyph"] for hd in (2, 3)] == ["h", "H"]


def test_kinds_that_make_up_a_band_have_different_letters():
    bands = [{kind, *species.allies} for kind, species in CONTENT.monsters.items()]
    bands += [set(band) for theme in CONTENT.themes.values() for band in theme.strongholds]
    for band in bands:
        assert len({CONTENT.monsters[kind].glyph for kind in band}) == len(band), band


def test_kinds_that_share_a_letter_are_told_apart_when_they_do_meet():
    scene = Scene("######\n#A.gh#\n######", A=hero("Ada"), g=foe("cave-spider"), h=foe("shroud"))
    assert sorted(each.glyph for each in scene.meet().game.view.foes) in (["c ", "s "], ["h ", "s "])


def test_no_feature_looks_like_a_creature_or_like_other_ground():
    taken = {glyphs for glyphs, _ in ground.terrain(ramp(Colours.TRUE, "ochre")).values()}
    taken |= {"!!", "^^", "oo", "+x", "??", "/\\"}
    for kind, feature in CONTENT.features.items():
        assert feature.glyph not in taken and feature.glyph[0] not in "@!_^", kind
        assert feature.sleeper or not feature.glyph[0].isalpha(), kind


def test_heroes_who_share_an_initial_or_have_none_get_different_letters():
    names = dict(zip("ABCD", ("Ada", "Alf", "Lars", "龍"), strict=True))
    view = Scene("######\n#ABCD#\n######", **{key: hero(name) for key, name in names.items()}).game.view
    assert {each.name: hero_glyph(view, each) for each in view.party} == {
        "Ada": "@A",
        "Alf": "@F",
        "Lars": "@L",
        "龍": "@B",
    }


def test_creatures_have_the_same_glyph_on_the_map_as_in_lists_and_its_second_column_never_changes():
    for view in [*views()[::4], marked_fight()]:
        painted = Painted(view)
        for each in view.foes:
            assert painted[each.at][0] == foe_cell(view, each)[0]
            assert painted[each.at][0][1] == (str(each.number) if each.number else " ")
        for each in view.party:
            assert hero_cell(view, each)[0][1] == hero_glyph(view, each)[1]
        assert painted[view.mover.at][0] == hero_cell(view, view.mover)[0]


def test_marks_and_a_foe_that_winds_up_read_without_colour():
    view = marked_fight()
    painted = Painted(view)
    assert all(BARE.style(painted[square][1]).reverse for square in tactics.marks(view))
    assert all(painted[each.at][0][0] == "!" for each in tactics.on_marks(view))
    assert all(bool(BARE.style(painted[each.at][1]).underline) == bool(each.telegraph) for each in view.foes)


def test_a_foe_that_has_been_met_keeps_its_letter_and_name_in_the_dark():
    view = Scene(HALL, A=hero("Ada"), g=foe("cockatrice")).meet().game.view
    (unlit,) = view.foes
    assert not unlit.seen and in_view(view)[0].name == "cockatrice"
    glyph, style = foe_cell(view, unlit)
    assert glyph == "C " and not style.bold and foe_cell(view, evolve(unlit, seen=True))[1].bold


def test_whatever_the_map_paints_in_view_is_named_with_the_same_glyph():
    plain, names = {"##", "· ", "  ", ": ", "• ", "→ ", "← ", "↑ ", "↓ "}, set()
    for view in [*views(), marked_fight()]:
        painted, listed = Painted(view), in_view(view)
        named = {(square, painted.map.cell_of(view, each)[0]) for each in listed for square in each.squares}
        for square in set(view.chart.light) - {each.at for each in view.party}:
            assert painted[square][0] in plain or (square, painted[square][0]) in named, painted[square]
        far = {square for each in (*listed, *elsewhere(view)) for square in each.squares}
        assert view.chart.features.keys() <= far
        assert {each.foe for each in listed if each.foe} == {each.id for each in view.foes}
        assert [each.rank for each in listed] == sorted(each.rank for each in listed)
        names |= {each.name for each in listed if each.rank is not Rank.FOE}
    assert len(names) > 12


def test_every_kind_of_ground_is_in_the_legend():
    legend = DUNGEON[DUNGEON.index("# Who is on the map") :]
    shown = {glyph for line in legend.splitlines() if " :: " in line for glyph in line.split(" :: ")[0].split()}
    drawn = {glyphs.strip() for glyphs, _ in ground.terrain(ramp(Colours.TRUE, "ochre")).values()}
    drawn |= {ground.mark_cell(mark, None, inks.BLACK)[0].strip() for mark in Mark if mark is not Mark.FEATURE}
    assert drawn - shown == {"", "##", "·"}


def test_a_foe_that_has_committed_is_listed_first():
    view = marked_fight()
    assert next(each for each in view.foes if each.id == in_view(view)[0].foe).telegraph


def test_a_line_leads_from_the_target_to_whom_it_wants_and_its_reach_is_quiet():
    arrows = 0
    for view in (each for each in views() if each.round):
        for each in (each for each in view.foes if not each.telegraph and each.target):
            painted = Painted(view, target=each.id)
            bare = [square for square in each.path if painted[square][0] == Painted(view)[square][0] == "· "]
            assert not bare
            arrows += any(painted[square][0][0] in "→←↑↓" for square in each.path)
            dotted = [painted[square][1] for square in each.reach if painted[square][0] in ("· ", ": ")]
            assert all(style.meta["layer"] == Layer.GROUND for style in dotted)
    assert arrows


def test_what_is_pointed_at_is_lit_up():
    view = views()[0]
    squares = frozenset(in_view(view)[0].squares)
    assert all(BARE.style(Painted(view, pointed=squares)[square][1]).reverse for square in squares)


@pytest.mark.parametrize("size", [(52, 12), (30, 8)])
def test_a_fight_or_a_meeting_that_fits_is_wholly_in_the_window(size):
    map_view, fitted = MapView(ramp(Colours.TRUE, "ochre")), 0
    for view in [*views(), marked_fight()]:
        window = Painted(view, size, map_view).map.window
        assert window.contains(*view.mover.at)
        squares = [each.at for each in (*view.party, *view.foes)] + list(tactics.marks(view))
        box = Region.from_union([Region(*square, 1, 1) for square in squares])
        if (view.round or view.meeting) and box.width <= window.width and box.height <= window.height:
            assert window.contains_region(box)
            fitted += 1
    assert fitted > 10


def test_a_foe_outside_the_window_is_an_arrow_at_its_edge():
    view = Scene(HALL, A=hero("Ada"), g=foe("cockatrice")).meet().game.view
    assert any("".join(row).endswith("→C") for row in Painted(view, (20, 6)).canvas.glyphs)


def test_a_large_window_is_centred_on_what_is_known():
    for view in views()[::20]:
        window, known = Painted(view).map.window, known_bounds(view.chart.rows)
        assert all(abs(one - other) <= 1 for one, other in zip(window.center, known.center, strict=True))


def test_the_small_map_shows_the_party_and_the_stairs_and_keeps_to_any_area():
    view = max(views(), key=lambda view: known_bounds(view.chart.rows).area)
    for size in (level_size(view), (12, 4), (1, 1)):
        canvas, area = Canvas(90, 40), Region(3, 2, *size)
        paint_level(canvas, area, view, Painted(view, (30, 8)).map.window)
        drawn = {(x, y): each for y, row in enumerate(canvas.glyphs) for x, each in enumerate(row) if each != " "}
        assert "@" in drawn.values() and all(area.contains(*at) for at in drawn) and not canvas.cuts
        assert size != level_size(view) or Tile.STAIRS_UP in drawn.values()
