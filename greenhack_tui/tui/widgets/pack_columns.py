"""Packs as columns of slots, side by side, with the odds of reaching each slot."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from textual.geometry import Region

from greenhack_tui.actions.offer import percent
from greenhack_tui.front import worth
from greenhack_tui.model.dice import TWO_D6, Dice
from greenhack_tui.model.items import HANDS, SLOTS, in_silver
from greenhack_tui.tui.canvas import Canvas, width_of
from greenhack_tui.tui.theme import BLACK, BLUE, CHOSEN, FAINT, FLAME, GOLD, MUTED, PANEL, RED, TEXT, ink
from greenhack_tui.tui.widgets.choices import odds_colour
from greenhack_tui.tui.widgets.glyphs import hero_colour
from greenhack_tui.views.things import Hero, Sheet, Slot, Thing
from greenhack_tui.views.view import View

FLOOR = ""
"""Stands for the floor where a hero's id would."""
_GUTTER, _NARROWEST, _WIDEST = 8, 17, 36
_INFO_ROWS, _INFO_WIDTH = 5, 27
"""The least room for what is said of the chosen thing: under the packs, or else beside them."""


class Column(NamedTuple):
    owner: str
    title: str
    colour: str
    slots: Mapping[int, Slot]
    """By row. A bulky thing is in each row that it fills."""
    depth: int
    sheet: Sheet | None = None
    hero: Hero | None = None

    @property
    def things(self) -> list[Thing]:
        """Its things from the top down, without a hero's coins."""
        slots = self.slots.items()
        return [slot.thing for row, slot in slots if row < slot.number and slot.place != "coins"]


class Cursor(NamedTuple):
    column: int
    row: int
    held: Thing | None
    marked: Collection[str]


class Layout(NamedTuple):
    packs: dict[int, Region]
    """Where each column that is shown goes, by its number: a heading, the slots, and perhaps a foot."""
    rows: int
    below: Region
    beside: Region | None = None


def columns_for(view: View) -> list[Column]:
    columns = []
    for number, hero in enumerate(view.party, 1):
        sheet = view.sheet(hero.id)
        slots = {slot.number - 1 + row: slot for slot in sheet.slots for row in range(slot.thing.size)}
        title = f"{number} {hero.name}"
        columns.append(Column(hero.id, title, hero_colour(view, hero), slots, sheet.capacity, sheet, hero))
    if view.on_map:
        slots = {row: Slot(row + 1, "floor", thing) for row, thing in enumerate(view.floor)}
        columns.append(Column(FLOOR, "Floor", MUTED, slots, max(SLOTS, len(slots))))
    return columns


def _figure(copper: int) -> str:
    return in_silver(copper).removesuffix(" s") if copper else ""


def _state(slot: Slot) -> str:
    state = slot.thing.state or ("worn" if slot.place == "worn" else "")
    return f"({state})" if state else ""


def _total(column: Column) -> str:
    copper = sum(thing.fetches for thing in column.things)
    return in_silver(copper) if copper else ""


def _width(column: Column) -> int:
    """Returns the width in which all its names are whole, with the cursor, the mark and a gap."""
    rows = [(column.title, "", _total(column))]
    rows += [(slot.thing.name, _state(slot), _figure(slot.thing.fetches)) for slot in column.slots.values()]
    return max(_NARROWEST, *(width_of(" ".join(filter(None, row))) + 3 for row in rows))


def _widened(widths: Sequence[int], room: int) -> list[int]:
    """Shares spare room out, the narrowest first."""
    widths = list(widths)
    while sum(widths) < room and min(widths) < _WIDEST:
        widths[widths.index(min(widths))] += 1
    return widths


def _placed(numbers: range, widths: Sequence[int], area: Region, height: int) -> dict[int, Region]:
    """Places columns left to right, in bands of as many as there are widths."""
    packs = {}
    for place, number in enumerate(numbers):
        band, across = divmod(place, len(widths))
        packs[number] = Region(_GUTTER + sum(widths[:across]), area.y + band * height, widths[across] - 1, height)
    return packs


def _in_two_bands(widths: Sequence[int], area: Region) -> Layout | None:
    """Lays the columns out in two bands, with the end of the second left free, if they fit."""
    height, across = SLOTS + 1, len(widths) // 2 + 1
    grid = [max(widths[place::across]) for place in range(across)]
    grid[-1] = max(grid[-1], _INFO_WIDTH)
    if area.height < 2 * height or sum(grid) > area.width - _GUTTER:
        return None
    height += area.height >= 2 * (height + 1) + _INFO_ROWS
    packs = _placed(range(len(widths)), _widened(grid, area.width - _GUTTER), area, height)
    last = packs[len(widths) - 1]
    below = Region(1, last.bottom, area.width - 2, area.bottom - last.bottom)
    if below.height >= 2 * _INFO_ROWS:
        return Layout(packs, SLOTS, below)
    return Layout(packs, SLOTS, below, Region(last.right + 2, last.y, area.width - last.right - 3, height))


def lay_out(columns: Sequence[Column], area: Region, chosen: int, first: int) -> Layout:
    """Shows every pack if whole names allow, or else as many as fit from `first`, moved to take in `chosen`."""
    room = area.width - _GUTTER
    widths = [min(room, _width(column)) for column in columns]
    last = len(widths)
    if sum(widths) <= room:
        first = 0
    elif banded := _in_two_bands(widths, area):
        return banded
    else:
        area = Region(area.x, area.y + 1, area.width, area.height - 1)
        first = next(n for n in range(min(first, chosen), last) if sum(widths[n : chosen + 1]) <= room)
        last = max(n for n in range(chosen + 1, last + 1) if sum(widths[first:n]) <= room)
    rows = max(SLOTS, min(max(column.depth for column in columns), area.height - 3 * _INFO_ROWS))
    height = rows + (2 if area.height >= rows + 3 + _INFO_ROWS else 1)
    packs = _placed(range(first, last), _widened(widths[first:last], room), area, height)
    return Layout(packs, rows, Region(1, area.y + height, area.width - 2, area.height - height))


def _reach(column: Column, row: int) -> float | None:
    if not column.sheet:
        return TWO_D6.at_least(row + 1)
    if not column.sheet.search_dice:
        return column.slots[row].chance if row in column.slots else None
    return Dice.parse(column.sheet.search_dice).at_least(row + 1 - column.sheet.searched)


def _paint_gutter(canvas: Canvas, y: int, column: Column, rows: range) -> None:
    canvas.put(2, y, "reach", ink(FAINT))
    for line, row in enumerate(rows, y + 1):
        canvas.put(0, line, f"{row + 1:>2}", ink(MUTED))
        if row < HANDS:
            canvas.right(_GUTTER - 1, line, "hand", ink(BLUE))
        elif (chance := _reach(column, row)) is not None:
            canvas.right(_GUTTER - 1, line, percent(chance), ink(odds_colour(chance)))


def _colour(thing: Thing) -> str:
    if thing.state:
        return FLAME if thing.bright else RED
    return GOLD if thing.value else TEXT


def _paint_slot(canvas: Canvas, line: Region, column: Column, row: int, cursor: Cursor, on: str) -> None:
    slot, x = column.slots.get(row), line.x + 2
    if not slot:
        canvas.put(x, line.y, "·" if column.sheet else "", ink(FAINT, on))
        return
    thing = slot.thing
    if row >= slot.number:
        is_last = column.slots.get(row + 1) != slot
        canvas.put(x, line.y, "└" if is_last else "│", ink(FAINT, on))
        if is_last and thing.fetches:
            canvas.right(line.right, line.y, f"{_figure(worth.a_slot(thing))} a slot", ink(FAINT, on))
        return
    is_marked, is_lifted = thing.id in cursor.marked, cursor.held == thing
    canvas.put(line.x + 1, line.y, "*" if is_marked else "", ink(FLAME, on, bold=True))
    end = canvas.right(line.right, line.y, _figure(thing.fetches), ink(GOLD if thing.value else MUTED, on))
    colour = FAINT if is_lifted else FLAME if is_marked else _colour(thing)
    name = [(thing.name, ink(colour, on, is_marked)), (f" {_state(slot)}".rstrip(), ink(MUTED, on))]
    canvas.spans(x, line.y, name, end - x)


def _paint_column(canvas: Canvas, area: Region, column: Column, rows: range, cursor: Cursor, *, chosen: bool) -> None:
    end = canvas.right(area.right, area.y, _total(column), ink(GOLD))
    canvas.put(area.x + 2, area.y, column.title, ink(column.colour, bold=True), end - area.x - 2)
    for y, row in enumerate(range(rows.start, min(rows.stop, column.depth)), area.y + 1):
        here = chosen and row == cursor.row
        on = CHOSEN if here else PANEL if row < HANDS and column.sheet else BLACK
        canvas.put(area.x, y, ("▸" if here else " ").ljust(area.width), ink(FLAME, on))
        if here and cursor.held:
            canvas.put(area.x + 2, y, cursor.held.name, ink(BLACK, FLAME, bold=True), area.width - 2)
        else:
            _paint_slot(canvas, Region(area.x, y, area.width, 1), column, row, cursor, on)
    if column.depth > rows.stop:
        canvas.put(area.right, area.y + len(rows), "↓", ink(FLAME))
    if column.hero and area.height > len(rows) + 1:
        canvas.put(area.x + 2, area.bottom - 1, f"{column.hero.free_slots} free", ink(MUTED))


def _paint_others(
    canvas: Canvas, y: int, columns: Sequence[Column], shown: Collection[int], go: Callable[[int], object]
) -> None:
    """Names the packs that are out of sight, to the left and to the right."""
    before, after = range(min(shown)), range(max(shown) + 1, len(columns))
    x = canvas.put(1, y, "← " if before else "", ink(FLAME))
    start = canvas.width - 2 - sum(width_of(columns[number].title) + 2 for number in after)
    for number in (*before, *after):
        x = max(x, start) if number in after else x
        end = canvas.put(x, y, columns[number].title, ink(columns[number].colour))
        canvas.button(Region(x, y, end - x, 1), partial(lambda number, x, y: go(number), number))
        x = end + 2
    if after:
        canvas.put(canvas.width - 2, y, "→", ink(FLAME))


def paint_packs(
    canvas: Canvas,
    layout: Layout,
    columns: Sequence[Column],
    cursor: Cursor,
    clicked: Callable[[int, int, bool], object],
    go: Callable[[int], object],
) -> None:
    """Paints the columns. `clicked` is given a column, a row, and whether the click was on the place for a mark."""
    top = max(0, cursor.row - layout.rows + 1)
    rows = range(top, top + layout.rows)

    def click(number: int, x: int, y: int) -> None:
        clicked(number, top + y, x == 1)

    for number, area in layout.packs.items():
        if area.x == _GUTTER:
            in_this_band = layout.packs[cursor.column].y == area.y
            _paint_gutter(canvas, area.y, columns[cursor.column if in_this_band else number], rows)
        _paint_column(canvas, area, columns[number], rows, cursor, chosen=number == cursor.column)
        depth = min(layout.rows, columns[number].depth - top)
        canvas.button(Region(area.x, area.y + 1, area.width, depth), partial(click, number))
    if len(layout.packs) < len(columns):
        _paint_others(canvas, layout.packs[cursor.column].y - 1, columns, layout.packs, go)
