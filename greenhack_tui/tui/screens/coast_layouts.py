"""Where each panel of a campaign's screens goes, at each size. A panel that has no room gets an empty region."""

from collections.abc import Callable

from textual.geometry import NULL_REGION, Region

from greenhack_tui.model.values import Value
from greenhack_tui.tui.canvas import Canvas
from greenhack_tui.tui.sizes import Size, size_of

_CHART_WIDTH = 126
"""Columns that show the whole coast."""
_LEAST_CHART, _TWO_PANELS = 80, 96


class WorldLayout(Value):
    chart: Region
    offers: Region
    side: Region = NULL_REGION
    """The places, and whichever of the panels below has no region of its own."""
    party: Region = NULL_REGION
    supplies: Region = NULL_REGION
    ledger: Region = NULL_REGION
    """A column for supplies, the debt, promises and the legend."""
    roll_call: Region = NULL_REGION
    log: Region = NULL_REGION
    """If it is empty, the log has the rows that the offers leave."""


class TownLayout(Value):
    street: Region
    advice: Region
    doors: Region
    detail: Region
    log: Region
    side: Region
    party: Region
    supplies: Region
    chart: Region = NULL_REGION
    places: Region = NULL_REGION
    debt: Region = NULL_REGION
    promises: Region = NULL_REGION


class NavalLayout(Value):
    sea: Region
    choices: Region
    log: Region
    party: Region = NULL_REGION
    chart: Region = NULL_REGION


def _body(canvas: Canvas) -> Region:
    return Region(0, 1, canvas.width, canvas.height - 2)


def _party_rows(canvas: Canvas) -> int:
    """Returns the height of the party's cards along the bottom of a large screen."""
    return min(13, max(9, canvas.height // 5))


def world_layout(canvas: Canvas, charted: int, roll_rows: int) -> WorldLayout:
    """Returns the map's layout, given the columns that are charted and the rows that the party's names take."""
    body, size = _body(canvas), size_of(canvas)
    if size is Size.LARGE:
        body, party = body.split_horizontal(-_party_rows(canvas))
        top, band = body.split_horizontal(-max(11, body.height - 36))
        chart, side = top.split_vertical(min(max(_LEAST_CHART, charted + 16), _CHART_WIDTH, body.width - 50))
        if side.width >= _TWO_PANELS:
            side, ledger = side.split_vertical(-max(44, side.width * 2 // 5))
            offers, log = band.split_vertical(chart.width)
            return WorldLayout(chart, offers, side, party, ledger=ledger, log=log)
        offers, rest = band.split_vertical(max(66, body.width * 9 // 25))
        supplies, log = rest.split_vertical(rest.width * 21 // 50)
        return WorldLayout(chart, offers, side, party, supplies, log=log)
    if size is Size.MEDIUM:
        left, side = body.split_vertical(-max(44, body.width // 3))
        chart, offers = left.split_horizontal(-max(12, body.height // 3))
        return WorldLayout(chart, offers, side)
    names, body = body.split_horizontal(roll_rows)
    top, offers = body.split_horizontal(-max(8, body.height // 3))
    chart, side = top.split_vertical(-max(38, body.width // 3))
    return WorldLayout(chart, offers, side, roll_call=names.shrink((0, 1, 0, 1)))


def chart_layout(canvas: Canvas) -> WorldLayout:
    """Returns the layout for the whole chart, which has first call on the room."""
    body = _body(canvas)
    if body.width < 110:
        chart, offers = body.split_horizontal(-5)
        return WorldLayout(chart, offers)
    left, side = body.split_vertical(-max(44, body.width - _CHART_WIDTH))
    chart, offers = left.split_horizontal(-max(5, min(8, body.height - 17), body.height - 38))
    return WorldLayout(chart, offers, side)


def town_layout(
    canvas: Canvas, members: int, advice_rows: Callable[[int], int], detail_rows: Callable[[int], int]
) -> TownLayout:
    """Returns a town's layout. The two functions give the rows that the advice and a detail need at a width."""
    body, size = _body(canvas), size_of(canvas)
    if size is Size.SMALL:
        return _small_town(body, members, advice_rows(body.width), detail_rows(min(100, body.width - 2)))
    party = NULL_REGION
    if size is Size.LARGE:
        body, party = body.split_horizontal(-_party_rows(canvas))
    left, side = body.split_vertical(body.width * 29 // 50 if size is Size.LARGE else -max(41, body.width // 3))
    width = min(100, left.width - 2)
    street, left = left.split_horizontal(6)
    advice, left = left.split_horizontal(advice_rows(left.width) + 1)
    spare = left.height - detail_rows(width) - 5
    doors, left = left.split_horizontal(spare - (spare - 1) % 4 if spare >= 21 else 13)
    detail, log = left.split_horizontal(detail_rows(width))
    detail, right = Region(1, detail.y, width, detail.height), side.shrink((0, 0, 0, 1))
    if size is Size.LARGE:
        chart, right = right.split_horizontal(right.height * 2 // 5)
        places, right = right.split_horizontal(-14)
        money, promises = right.split_horizontal(8)
        supplies, debt = money.split_vertical(money.width // 2)
        return TownLayout(street, advice, doors, detail, log, side, party, supplies, chart, places, debt, promises)
    party, right = right.split_horizontal(members + 1)
    supplies, right = right.split_horizontal(4)
    debt, right = right.split_horizontal(4)
    promises, chart = right.split_horizontal(5 if right.height >= 14 else 3)
    return TownLayout(street, advice, doors, detail, log, side, party, supplies, chart, debt=debt, promises=promises)


def _small_town(body: Region, members: int, advice_rows: int, detail_rows: int) -> TownLayout:
    doors_rows = 13 if body.height >= 36 else 4
    top, rest = body.split_horizontal(-(advice_rows + 1 + doors_rows + detail_rows))
    advice, rest = rest.split_horizontal(advice_rows + 1)
    doors, detail = rest.split_horizontal(doors_rows)
    chart = NULL_REGION
    if top.height >= 24:
        top, chart = top.split_horizontal(14)
    elif top.width >= 120:
        top, chart = top.split_vertical(top.width * 2 // 3)
    left, side = top.split_vertical(max(49, top.width * 3 // 5))
    street, log = left.split_horizontal(6)
    party, supplies = side.shrink((0, 0, 0, 1)).split_horizontal(min(members + 1, side.height - 3))
    detail = Region(1, detail.y, min(100, body.width - 2), detail.height)
    return TownLayout(street, advice, doors, detail, log, side, party, supplies, chart)


def naval_layout(canvas: Canvas) -> NavalLayout:
    body, size = _body(canvas), size_of(canvas)
    if size is Size.SMALL:
        sea, rest = body.split_horizontal(10 if body.height < 30 else 12)
        log, choices = rest.split_horizontal(rest.height // 3)
        return NavalLayout(sea, choices, log)
    sea, rest = body.split_horizontal(15 if size is Size.LARGE else 12)
    if size is Size.LARGE:
        rest, party = rest.split_horizontal(-_party_rows(canvas))
        left, right = rest.split_vertical(rest.width * 7 // 10)
        choices, log = left.split_vertical(left.width * 3 // 5)
        return NavalLayout(sea, choices, log, party, right)
    choices, right = rest.split_vertical(rest.width * 3 // 5)
    log, party = right.split_horizontal(-9)
    return NavalLayout(sea, choices, log, party)
