"""A View as plain data, for the pipe."""

from typing import Any

from attrs import asdict, has

from greenhack_tui.model.creatures import Standing
from greenhack_tui.views.view import View

_COAST_PARTS = """name where at lost terrain hungry wind toward storm_tomorrow gait speed mounts ship afloat stores town
bond jobs places map"""
_PARTS = """mode situation dungeon seed day time depth debt wealth clocks meeting round question foes floor features
left_behind showing standing boasts payoff shrine ending marks scored"""


def as_data(view: View) -> dict[str, Any]:
    """The map is rows of text, with everything on it drawn in."""
    rows = [list(row) for row in view.chart.rows]
    if view.on_map:
        heroes = {hero.at: "@" for hero in view.party if hero.standing is not Standing.AWAY}
        for (x, y), glyph in {**view.chart.marks, **{foe.at: foe.glyph[0] for foe in view.foes}, **heroes}.items():
            rows[y][x] = glyph
    return {
        **{part: _data(getattr(view, part)) for part in _PARTS.split()},
        "coast": view.coast and {part: _data(getattr(view.coast, part)) for part in _COAST_PARTS.split()},
        "party": [{**_data(hero), **_data(view.sheet(hero.id)), **_data(view.renown(hero.id))} for hero in view.party],
        "map": ["".join(row).rstrip() for row in rows],
    }


def _data(value: Any) -> Any:
    return [_data(each) for each in value] if isinstance(value, tuple) else asdict(value) if has(type(value)) else value
