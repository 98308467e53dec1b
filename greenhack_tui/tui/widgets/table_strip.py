"""The rows that a shared table adds to every screen: whose move it is, who is here, and what is said or proposed."""

from math import ceil
from time import monotonic

from textual.geometry import Region

from greenhack_tui.front.tables import heroless, menu, words
from greenhack_tui.front.tables.sitting import TableSitting
from greenhack_tui.seating import loans
from greenhack_tui.seating.limits import HURRIED_SECONDS
from greenhack_tui.tui.canvas import Canvas, Span, wrapped
from greenhack_tui.tui.theme import ACTING, BLACK, BRIGHT, CHOSEN, FLAME, GOLD, GREEN, MUTED, RED, TEXT, ink
from greenhack_tui.tui.widgets.panel import length

SAY, MENU, AGREE, DISAGREE = '"', "#", "+", "-"
Lines = list[list[Span]]


def _key(canvas: Canvas, key: str, what: str, ground: str) -> list[Span]:
    shown = canvas.relabelled.get(key, key)
    if not (shown and what):
        return []
    return [(f" {shown}", ink(FLAME, ground, True)), (f" {what}".replace(" ", "\xa0") + " ", ink(TEXT, ground))]


def _badge(table: TableSitting) -> list[Span]:
    view = table.game.view
    style = ink(BLACK, GREEN, True) if table.has_the_move and not view.ending else ink(BRIGHT, ACTING, True)
    spans = [(f" {words.whose_move(table.seats, view, table.me)} ", style)]
    if table.status.deadline is not None:
        left = max(0, ceil(table.status.deadline - monotonic()))
        spans.append((f" {left} s", ink(RED if left <= HURRIED_SECONDS else GOLD, CHOSEN, True)))
    if table.me in loans.heroless(table.seats, view):
        spans.append((f" {heroless.next_hero(table.game)}.", ink(GOLD, CHOSEN)))
    if words.shows_the_code(table.seats, view):
        spans += [(" Code ", ink(TEXT, CHOSEN)), (table.seats.card.code, ink(GOLD, CHOSEN, True))]
    return spans


def _players(table: TableSitting, *, others_only: bool, with_heroes: bool) -> list[Span]:
    seats, spans = table.seats, []
    for player in (each for each in seats.card.players if not (others_only and each == table.me)):
        is_here = player in seats.present
        heroes = "/".join(words.played_by(seats, table.game.view, player)) if with_heroes else ""
        about = heroes if is_here else "away"
        spans.append((f"  {seats.name(player)}", ink(BRIGHT if is_here else MUTED, CHOSEN, player == table.me)))
        spans.append((f" ({about})" if about else "", ink(MUTED, CHOSEN)))
    return spans


def paint_status(canvas: Canvas, table: TableSitting) -> None:
    """Paints the bottom row."""
    y = canvas.height - 1
    canvas.fill(Region(0, y, canvas.width, 1), ink(on=CHOSEN))
    x, end = canvas.spans(0, y, _badge(table)), canvas.width
    for key, what in ((MENU, "table"), (SAY, "say")):
        if length(hint := _key(canvas, key, what, CHOSEN)) <= end - x:
            end -= length(hint)
            canvas.spans(end, y, hint)
            canvas.hint(Region(end, y, length(hint), 1), key)
    for others_only, with_heroes in ((False, True), (False, False), (True, False)):
        if length(players := _players(table, others_only=others_only, with_heroes=with_heroes)) <= end - x:
            canvas.spans(x, y, players)
            return


def proposal_lines(canvas: Canvas, table: TableSitting) -> Lines:
    if not (proposal := table.proposal):
        return []
    awaits = proposal.awaits(table.me, table.seats.present)
    text = f"{words.proposed(table.seats, proposal, table.me)} {proposal.warning}".strip()
    spans = [(text, ink(GOLD if awaits else TEXT, ACTING, awaits))]
    for key, what in zip((AGREE, DISAGREE), menu.answers(table, proposal), strict=True):
        spans += _key(canvas, key, what, ACTING)
    if others := len(table.proposals) - 1:
        spans += _key(canvas, MENU, f"{others} more", ACTING)
    return wrapped(spans, canvas.width - 2)


def talk_lines(canvas: Canvas, text: str, *, is_fresh: bool) -> Lines:
    return wrapped([(text, ink(BRIGHT if is_fresh else MUTED, CHOSEN))], canvas.width - 2, indent=1)


def paint_talk(canvas: Canvas, talk: Lines, proposal: Lines) -> None:
    """Paints chat and news, and under them the proposal, just above the bottom row."""
    y = canvas.height - 1 - len(talk) - len(proposal)
    for lines, ground in ((talk, CHOSEN), (proposal, ACTING)):
        area = Region(0, y, canvas.width, len(lines))
        canvas.fill(area, ink(on=ground))
        canvas.hint(area, MENU)
        y = canvas.lines(area.shrink((0, 1, 0, 1)), lines)
