"""A card for each hero: what was rolled, and the dice that rolled it."""

from collections.abc import Sequence

from textual.geometry import Region

from greenhack_tui.events.play import Record, Rolled
from greenhack_tui.model.terms import Attribute, Save
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.theme import BLUE, FAINT, GOLD, GREEN, MUTED, RED, TEXT, ink
from greenhack_tui.tui.widgets.map import hero_colour
from greenhack_tui.views.things import Hero
from greenhack_tui.views.view import View

_SAVES = {Save.PHYSIQUE: "PHY", Save.DODGING: "DOD", Save.PRESENCE: "PRE", Save.WARDING: "WAR"}
_CREATION = ("attribute", "starting-hp", "languages", "starting-silver")
Rolls = dict[tuple[str | None, str], list[Rolled]]


def creation_rolls(records: Sequence[Record]) -> Rolls:
    rolls: Rolls = {}
    for record in records:
        if isinstance(event := record.event, Rolled) and event.why in _CREATION:
            rolls.setdefault((event.who, event.why), []).append(event)
    return rolls


def paint_cards(canvas: Canvas, area: Region, view: View, rolls: Rolls) -> None:
    width = min(32, area.width // max(3, len(view.heroes)))
    left = area.x + (area.width - width * max(3, len(view.heroes))) // 2
    for number, hero in enumerate(view.heroes):
        _card(canvas, Region(left + number * width + 1, area.y, width - 1, area.height), view, hero, rolls)


def _card(canvas: Canvas, area: Region, view: View, hero: Hero, rolls: Rolls) -> None:
    sheet, x, y = view.sheet(hero.id), area.x, area.y
    thrown, (hp,), (slots,), (silver,) = (rolls[hero.id, why] for why in _CREATION)
    end = canvas.put(x, y, hero.name, ink(hero_colour(view, hero), bold=True), area.width)
    if len(thrown) > len(Attribute):
        canvas.put(end + 1, y, "rerolled", ink(FAINT), area.right - end - 1)
    for attribute, save, rolled in zip(Attribute, Save, thrown[-len(Attribute) :], strict=True):
        y += 1
        score = sheet.attributes[attribute]
        if attribute is Attribute.STRENGTH:
            score -= sheet.strength_lost
        spans = [
            (f"{attribute:<5}", ink(MUTED)),
            (f"{score:+} ", ink(GREEN if score > 0 else RED if score < 0 else TEXT, bold=True)),
            ("{}-{} ".format(*rolled.faces), ink(FAINT)),
            (f"{_SAVES[save] if area.width < 25 else save.capitalize():>{3 if area.width < 25 else 9}} ", ink(MUTED)),
            (str(sheet.saves[save]), ink()),
        ]
        canvas.spans(x, y, spans, area.width)
    dice = "+".join(map(str, hp.faces))
    canvas.spans(x, y + 1, [("HP   ", ink(MUTED)), (f"{hero.max_hp:>2} ", ink(GREEN, bold=True)), (dice, ink(FAINT))])
    canvas.spans(x, y + 2, [("Silver ", ink(MUTED)), (f"{silver.total} ", ink(GOLD, bold=True)), ("10d6!", ink(FAINT))])
    faces = "".join(f"{face}{'+' if face == silver.dice.sides else ' '}" for face in silver.faces)
    y += 3
    for start in range(0, len(faces), span := (area.width - 1) // 2 * 2):
        canvas.put(x, y, faces[start : start + span], ink(FAINT))
        y += 1
    lines = [[(name, ink(BLUE))] for name in sheet.skills.values()]
    lines.append([("Languages ", ink(MUTED)), (f"d3 {slots.total}", ink(FAINT))])
    lines += [[(name, ink())] for name in sheet.languages]
    if sheet.reserve:
        lines.append([(f"{sheet.reserve:g} in reserve", ink())])
    for row, line in zip(range(max(y, area.y + 9), area.bottom), lines, strict=False):
        canvas.spans(x, row, line, area.width - 1)
