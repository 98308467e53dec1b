"""How creatures are drawn, on the map and in every list: the first column says what, and the second which one."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from string import ascii_letters, ascii_uppercase
from unicodedata import normalize

from rich.style import Style

from greenhack_tui.front import tactics
from greenhack_tui.model.content.bestiary import Nature
from greenhack_tui.model.creatures import Standing
from greenhack_tui.tui.theme import (
    ACTING,
    BLACK,
    BRIGHT,
    GOLD,
    HERO_COLOURS,
    MARKED,
    SALMON,
    TARGETED,
    VIOLET,
    Layer,
    ink,
    map_ink,
)
from greenhack_tui.views.foes import Foe
from greenhack_tui.views.things import Hero
from greenhack_tui.views.view import View

Cell = tuple[str, Style]
NATURES: Mapping[Nature, str] = {Nature.PERSON: SALMON, Nature.BEAST: "color(214)", Nature.HORROR: VIOLET}
ON_A_MARK = ink(BRIGHT, MARKED, True)
_HIRED, _FALLEN = "color(187)", "color(217)"
_AT_PEACE = "color(157)"
_WINDING_UP = ink(BLACK, GOLD, True) + Style(underline=True)
_TARGET = ink(BRIGHT, TARGETED, True)
_TARGET_WINDING_UP = ink(GOLD, TARGETED, True) + Style(underline=True)


@lru_cache(maxsize=16)
def _initials(names: tuple[str, ...]) -> tuple[str, ...]:
    """Returns a different ASCII letter for each name: its initial, or else the first of its letters that is free."""
    spelled = [[each.upper() for each in normalize("NFD", name) if each in ascii_letters] for name in names]
    firsts = [letters[0] for letters in spelled if letters]
    chosen: list[str] = []
    for letters in spelled:
        spare = [each for each in (*letters, *ascii_uppercase) if each not in firsts]
        chosen.append(next((each for each in (*letters[:1], *spare) if each not in chosen), "?"))
    return tuple(chosen)


def _glyphs_of(heroes: Iterable[Hero]) -> dict[str, str]:
    members = sorted(heroes, key=_seniority)
    letters = _initials(tuple(each.name for each in members))
    return {each.id: f"@{letter}" for each, letter in zip(members, letters, strict=True)}


@lru_cache(maxsize=1)
def _party_glyphs(view: View) -> Mapping[str, str]:
    return _glyphs_of(view.party)


def hero_glyph(view: View, hero: Hero) -> str:
    """Returns `@` and a letter that nobody else in the party has, whatever the marching order."""
    return _party_glyphs(view).get(hero.id) or _glyphs_of([hero, *view.party])[hero.id]


def _seniority(hero: Hero) -> tuple[bool, int, str]:
    return bool(hero.trade), len(hero.id), hero.id


def hero_colour(view: View, hero: Hero) -> str:
    return _HIRED if hero.trade else HERO_COLOURS[view.names.index(hero.name) % len(HERO_COLOURS)]


def hero_cell(view: View, hero: Hero, on: str = BLACK) -> Cell:
    """Returns a hero's glyph and style. The `@` gives way to `!` on a marked square, `_` if down and `^` in fire."""
    glyph, colour = hero_glyph(view, hero), hero_colour(view, hero)
    if not view.on_map or hero.standing not in (Standing.UP, Standing.DOWN):
        return glyph, map_ink(Layer.HERO, colour, on, True)
    if hero.at in tactics.marks(view):
        return "!" + glyph[1], ON_A_MARK
    if hero.standing is Standing.DOWN:
        return "_" + glyph[1], map_ink(Layer.HERO, _FALLEN, on, True)
    if hero.at in view.chart.fire:
        glyph = "^" + glyph[1]
    if hero.id == (view.round.actor if view.round else view.party[0].id):
        return glyph, ink(BRIGHT, ACTING, True)
    return glyph, map_ink(Layer.HERO, colour, on, True)


def person_cell(glyph: str, on: str = BLACK) -> Cell:
    """Returns the glyph and style of someone who stands in peace."""
    return glyph, map_ink(Layer.FOE, _AT_PEACE, on, True)


def foe_cell(view: View, foe: Foe, on: str = BLACK, *, targeted: bool = False) -> Cell:
    """Returns a foe's glyph and style: underlined while it winds up, and not bold while it is unseen."""
    if foe.telegraph:
        return foe.glyph, _TARGET_WINDING_UP if targeted else _WINDING_UP
    if targeted:
        return foe.glyph, _TARGET
    if foe.at in tactics.marks(view):
        return foe.glyph, ON_A_MARK
    return foe.glyph, map_ink(Layer.FOE, NATURES[foe.nature], on, foe.seen)
