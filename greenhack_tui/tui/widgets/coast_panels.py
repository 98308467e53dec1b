"""Panels of the coast's and the towns' screens: the party, its supplies, its debt, its promises and the log."""

from collections.abc import Mapping, Sequence

from textual.geometry import Region

from greenhack_tui.actions.offer import Offer, percent
from greenhack_tui.events.play import Record
from greenhack_tui.front.journal import when
from greenhack_tui.front.worth import with_forfeits
from greenhack_tui.model.campaign import Gait, Wind
from greenhack_tui.model.words import plural
from greenhack_tui.tui.canvas import Canvas, Span, wrapped
from greenhack_tui.tui.theme import BLUE, FAINT, FLAME, GOLD, GREEN, MUTED, RED, TEXT, ink
from greenhack_tui.tui.widgets.choices import odds_colour
from greenhack_tui.tui.widgets.log import more_label, paint_log
from greenhack_tui.tui.widgets.party_panel import paint_party
from greenhack_tui.tui.widgets.places import point, unbroken
from greenhack_tui.tui.widgets.sections import Lines, paint_entries, section, take_rows
from greenhack_tui.views.coast import Coast, Supply
from greenhack_tui.views.narration import Message
from greenhack_tui.views.view import View

QUIET_ODDS = "(arrival, odds of no encounter)"
"""The caption over a list of journeys."""
_SAFE, _EVEN = 0.9, 0.5
_RULED_LOG = 5
_GAITS: Mapping[Gait, str] = {
    Gait.FOOT: "On foot",
    Gait.WAGON: "By wagon",
    Gait.HORSEBACK: "Mounted",
    Gait.RIDDEN_TO_DEATH: "AT A GALLOP",
    Gait.BURDENED: "Burdened",
}


def _wind(coast: Coast) -> Span:
    if coast.storm_tomorrow:
        return "STORM TOMORROW", ink(RED, bold=True)
    if coast.wind is Wind.CALM:
        return "No wind", ink(MUTED)
    if coast.wind is Wind.STORM:
        return f"STORM to the {point(coast.toward)}", ink(RED, bold=True)
    return f"{coast.wind.capitalize()} wind to {point(coast.toward)}", ink(MUTED)


def _gauge(supply: Supply, cells: int) -> list[Span]:
    """Returns a cell for each night ahead, and the chance that the supply lasts the route, or else its safe nights."""
    safe, even = (sum(chance >= least for chance in supply.by_night) for least in (_SAFE, _EVEN))
    if supply.on_route is None:
        more = "+" if safe == len(supply.by_night) else ""
        verdict = f" {safe}{more} {'night' if safe == 1 else 'nights'}", ink(TEXT if safe else RED)
    else:
        verdict = f" {percent(supply.on_route)} lasts", ink(odds_colour(supply.on_route))
    safe, even = min(safe, cells), min(even, cells)
    return [
        (f"{supply.name:<6}", ink(MUTED)),
        (f"{supply.count:<3}", ink(TEXT if supply.count else RED, bold=True)),
        ("▆" * safe, ink(GREEN)),
        ("▒" * (even - safe), ink(GOLD)),
        ("·" * (cells - even), ink(FAINT)),
        verdict,
    ]


def _conditions(view: View, coast: Coast) -> list[Span]:
    lights, ship = view.clocks.spare_lights, coast.ship
    facts = [(f"Hungry {plural(coast.hungry, 'day')}", ink(RED, bold=True))] if coast.hungry else []
    facts.append((f"Lights {lights}", ink(MUTED if lights else RED)))
    if not coast.at_sea:
        facts.append((f"{_GAITS[coast.gait]}, {coast.speed} a day", ink(RED if coast.speed in (1, 6) else MUTED)))
    facts.append(_wind(coast))
    if ship:
        rig = ", short crew" if ship.hands < ship.needs else ", rowed" if coast.rowing else ""
        name = ship.kind.replace("-", " ").capitalize()
        facts.append((f"{name} {ship.hp}/{ship.max_hp}{rig}", ink(TEXT if coast.aboard else MUTED)))
    facts += [
        (f"{each.sort.capitalize()} {each.used}/{each.capacity}", ink(MUTED)) for each in coast.stores if each.capacity
    ]
    return [(unbroken(f"{text}.") + " ", style) for text, style in facts]


def supply_lines(view: View, journey: Offer | None, width: int, *, explained: bool = False) -> Lines:
    """Returns gauges of food and water with the journey's nights under them, then the wind, the pace and the ship."""
    assert view.coast
    route = journey.route if journey else None
    supplies = view.coast.supplies(route)
    cells = min(len(supplies[0].by_night), width - 20)
    lines = [_gauge(each, cells) for each in supplies]
    if route and route.nights:
        way = "•" * min(route.nights, cells)
        lines.append([("Way      ", ink(MUTED)), (f"{way:<{cells}} {plural(route.nights, 'night')}", ink(GOLD))])
    if explained:
        lines += wrapped([("Nights it lasts: ▆ 9 in 10, ▒ evens", ink(FAINT))], width)
    return lines + wrapped(_conditions(view, view.coast), width)


def paint_lines(canvas: Canvas, area: Region, title: str, lines: Lines) -> Region:
    """Paints a section at the top of the area, as tall as its lines. Returns the rest of the area."""
    top, rest = take_rows(area, len(lines) + 1)
    canvas.lines(section(canvas, top, title), lines)
    return rest


def roll_call(view: View, width: int) -> Lines:
    """Returns each member's name and HP, several to a line, with a star for a bad condition."""
    spans = []
    for hero in view.party:
        colour = GREEN if hero.hp * 3 > hero.max_hp * 2 else GOLD if hero.hp * 3 > hero.max_hp else RED
        star = "*" if hero.conditions else ""
        spans += [(f"{hero.name}\xa0", ink()), (f"{unbroken(hero.gauge.strip())}{star} ", ink(colour))]
    return wrapped(spans, width)


def paint_party_section(canvas: Canvas, area: Region, view: View) -> None:
    paint_party(canvas, section(canvas, area, "Party"), view)


def paint_debt(canvas: Canvas, area: Region, view: View) -> None:
    """Lists the instalments, each with a gauge of how much of it the party could pay after those before it."""
    assert view.coast
    owed = with_forfeits(view.debt.owed, view.payoff - view.debt.owed)
    inner, means = section(canvas, area, "Debt", f"{owed} s"), view.means
    cells, entries = max(0, min(10, inner.width - 28)), []
    for each in view.coast.bond.instalments:
        covered = max(0, min(cells, means * cells // max(1, each.in_all)))
        means -= each.in_all
        line = [
            (f"Day {each.day:<4}", ink(MUTED)),
            (f"{each.in_all:>5} s ", ink(GREEN if means >= 0 else TEXT)),
            ("▆" * covered, ink(GREEN if means >= 0 else GOLD)),
            ("·" * (cells - covered), ink(FAINT)),
            (f" {when(each.day, view.day)}", ink(RED if each.day <= view.day else MUTED)),
        ]
        entries.append([line])
    paint_entries(canvas, inner, entries)


def _promise_entries(view: View, width: int, *, brief: bool) -> list[Lines]:
    """Returns an entry for each job, soonest first, and each Boast. A brief one names only the place or the hero."""
    assert view.coast
    names = {each.id: each.name for each in view.party}
    places = {each.id: each.name.removeprefix("the ") for each in view.coast.places}
    entries = [
        [
            (unbroken("Done    " if job.done else f"Day {job.due:<4}"), ink(GREEN if job.done else BLUE)),
            (places.get(job.place, job.text) if brief else job.text, ink()),
            (f", {job.silver}\xa0s" if job.silver else "", ink(GOLD)),
        ]
        for job in sorted(view.coast.jobs, key=lambda job: job.due)
    ]
    entries += [
        [
            (unbroken(f"{boast.progress} of {boast.goal} ".ljust(8)), ink(RED if boast.urgent else BLUE)),
            (f"{names[boast.who]}'s Boast" if brief else f"{names[boast.who]} will {boast.text}", ink()),
        ]
        for boast in view.boasts
    ]
    return [wrapped(each, width, 8) for each in entries or [[("None. A town's hall has them.", ink(MUTED))]]]


def paint_promises(canvas: Canvas, area: Region, view: View) -> None:
    inner = section(canvas, area, "Jobs and Boasts")
    entries = _promise_entries(view, inner.width, brief=False)
    if sum(map(len, entries)) > inner.height:
        entries = _promise_entries(view, inner.width, brief=True)
    paint_entries(canvas, inner, entries)


def paint_news(
    canvas: Canvas, area: Region, messages: Sequence[Message], latest: Sequence[Record], rule_above: int = 0
) -> bool:
    """Paints the log. Returns whether the last action's messages overflow it.

    A short log goes without a rule of its own if it is given the row of one above it, where it can count the rest.
    """
    bare = rule_above > 0 and area.height < _RULED_LOG
    inner = area.shrink((0, 1, 0, 1)) if bare else section(canvas, area, "Log")
    if inner.height < 1:
        return True
    if more := paint_log(canvas, inner, messages, latest):
        canvas.right(area.right - 1, rule_above if bare else area.y, more_label(canvas, more), ink(FLAME))
    return bool(more)
