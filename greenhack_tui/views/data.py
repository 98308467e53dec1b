"""A View as plain data, for the pipe."""

from typing import Any

from greenhack_tui.model.creatures import Standing
from greenhack_tui.model.values import Value
from greenhack_tui.views.guarding import OnBug, guarded
from greenhack_tui.views.pipe_fields import piped_fields
from greenhack_tui.views.view import View

_COAST_PARTS = """name where at lost terrain hungry wind toward storm_tomorrow gait speed mounts ship afloat stores town
bond jobs people places map threads changed_towns masters_heard_of afoot bought"""
_INSTRUMENTS = ("dice", "flames", "company", "to_stairs", "to_surface", "alarm")
_PARTS = """mode situation dungeon seed day time depth debt wealth means clocks meeting round question floor
features left_behind showing standing boasts payoff shrine ending marks scored goal climax"""


def as_data(view: View, on_bug: OnBug = None) -> dict[str, Any]:
    """Returns the view as dicts and lists. With `on_bug`, a part that raises is reported and left out."""
    data = {}
    for part in _PARTS.split():
        with guarded(on_bug):
            data[part] = _data(getattr(view, part))
    for part, make in (
        ("foes", _foes),
        ("coast", _coast),
        ("party", _party),
        ("map", _map),
        ("instruments", _instruments),
    ):
        with guarded(on_bug):
            data[part] = make(view)
    return data


def _foes(view: View) -> Any:
    return [{**_data(foe), "intent": foe.intent, "target": foe.target, "goes_to": foe.goes_to} for foe in view.foes]


def _instruments(view: View) -> Any:
    instruments = view.instruments
    return {part: _data(getattr(instruments, part)) for part in _INSTRUMENTS} if instruments.underground else None


def _coast(view: View) -> Any:
    return view.coast and {part: _data(getattr(view.coast, part)) for part in _COAST_PARTS.split()}


def _party(view: View) -> Any:
    return [{**_data(hero), **_data(view.sheet(hero.id)), **_data(view.renown(hero.id))} for hero in view.party]


def _map(view: View) -> Any:
    """Rows of text, with everything on it drawn in."""
    rows = [list(row) for row in view.chart.rows]
    if view.on_map:
        heroes = {hero.at: "@" for hero in view.party if hero.standing is not Standing.AWAY}
        for (x, y), glyph in {**view.chart.marks, **{foe.at: foe.glyph[0] for foe in view.foes}, **heroes}.items():
            rows[y][x] = glyph
    return ["".join(row).rstrip() for row in rows]


def _data(value: Any) -> Any:
    if isinstance(value, Value):
        return {name: _data(getattr(value, name)) for name in piped_fields(type(value))}
    if isinstance(value, dict):
        return {key: _data(each) for key, each in value.items()}
    return [_data(each) for each in value] if isinstance(value, tuple | list | set | frozenset) else value
