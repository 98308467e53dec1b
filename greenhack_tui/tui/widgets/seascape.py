"""Ships and strangers on the water, seen from the side."""

from collections.abc import Mapping, Sequence

from textual.geometry import Region

from greenhack_tui.model.campaign import Wind
from greenhack_tui.model.words import capitalized
from greenhack_tui.tui.canvas import Canvas, Span, width_of
from greenhack_tui.tui.theme import BRIGHT, FAINT, GOLD, GREEN, MUTED, RED, ink
from greenhack_tui.views.coast import Coast
from greenhack_tui.views.vessels import Vessel

_LONGSHIP = (
    "         |>        ",
    "      ,--+--,      ",
    "      |#|#|#|      ",
    " S    |#|#|#|    ? ",
    " \\\\___'--+--'___// ",
    "  \\oOoOoOoOoOoOo/  ",
)
_ART: Mapping[str, tuple[str, ...]] = {
    "raft": ("    o  /   ", "   /|\\/    ", " ========= "),
    "boat": ("    o   o    ", " \\_/|\\_/|\\_/ ", "  \\__/___/_/ "),
    "karvi": ("       |>      ", "     ,-+-,     ", " S   |#|#|   ? ", " \\\\__'-+-'__// ", "  \\oOoOoOoOo/  "),
    "snekkja": _LONGSHIP,
    "skeid": (
        "           |>          ",
        "       ,---+---,       ",
        "       |#|#|#|#|       ",
        " S     |#|#|#|#|     ? ",
        " \\\\____'---+---'____// ",
        "  \\oOoOoOoOoOoOoOoOo/  ",
    ),
    "knarr": (
        "        |>       ",
        "     ,--+--,     ",
        "     |#####|     ",
        " |\\  '--+--'  /| ",
        " \\ \\_[]_|_[]_/ / ",
        "  \\___________/  ",
    ),
    "small-galley": (
        "        /|         ",
        "       /#|         ",
        "  _   /##|     -+= ",
        " | \\_____|______|_ ",
        "  \\-/-/-/-/-/-/-/=>",
    ),
    "large-galley": (
        "       /|      /|        ",
        "      /#|     /#|        ",
        "  _  /##|    /##|    -+= ",
        " | \\____|_______|_____|_ ",
        "  \\-/-/-/-/-/-/-/-/-/-/=>",
    ),
    "river-monster": ("  oo____     ", " <vvvv  \\_/\\_"),
    "sea-monster": (
        "  __                ",
        " <o \\               ",
        "  v| |   __    __   ",
        "   | |  /  \\  /  \\  ",
        "   | | / /\\ \\/ /\\ \\ ",
    ),
    "deep-monster": (
        "  (      ___      )  ",
        "   )    /   \\    (   ",
        "  (  ( | O O | )  )  ",
        "   \\  \\ \\   / /  /   ",
    ),
    "wreck": ("     \\        ", "      \\,      ", "  |\\   \\  ,|  ", "  \\ \\_|_|_/ o o"),
    "wandering-isle": ("        ♣  !        ", "     ___♣__|___     ", " \\/ /        o \\    "),
    "merfolk": ("  o     o     o  ", " /|\\  \\/|    /|\\ "),
}
_GAPS = {"alongside": 0.0, "bowshot": 0.45, "far": 1.0, "": 1.0}
_MIRRORED = str.maketrans("/\\<>()[]", "\\/><)(][")
_SKY = "#0e1a28"
_SEAS = "#005f88", "#004670", "color(17)"
_RANGES = {"alongside": "Alongside", "bowshot": "Within bowshot", "far": "Far off"}


def _figure(
    canvas: Canvas, x: int, waterline: int, art: Sequence[str], vessel: Vessel | None, colour: str, sail: str
) -> None:
    """Paints a ship or a monster. A sinking ship sits lower, and a burning one has flames along it."""
    rows = art[:-1] if vessel and vessel.sinking is not None else art
    for y, row in enumerate(rows, waterline - len(rows)):
        for column, glyph in enumerate(row, x):
            if glyph != " " and y > 0:
                canvas.put(column, y, glyph, ink(sail if glyph == "#" else colour, _SKY, True))
    for flame in range(2 * vessel.fire if vessel else 0):
        canvas.put(
            x + 3 + flame * 3 % (len(art[0]) - 4), waterline - 2 - flame % 2, "&", ink("color(226)", "color(166)", True)
        )


def paint_sea(canvas: Canvas, area: Region, coast: Coast) -> None:
    """Paints both sides on the water, as far apart as their range, each with its figures above it."""
    afloat, ours = coast.afloat, coast.ship
    waterline = area.bottom - max(1, min(len(_SEAS), area.height - 9))
    canvas.fill(area, ink(on=_SKY))
    assert afloat
    rough = coast.wind in (Wind.STRONG, Wind.STORM)
    for row, on in enumerate(_SEAS[: area.bottom - waterline]):
        waves = ("≈~≈ ~≈≈ ~ " if rough else "~    ~  ≈    ") * area.width
        canvas.put(area.x, waterline + row, waves[afloat.round + 5 * row :][: area.width], ink("color(74)", on))
    if afloat.beached:
        canvas.put(area.x, waterline, "∙:∙ :∙∙: ∙: ∙:∙ ∙:∙:", ink("color(222)", "color(137)"))
    area = area.shrink((0, max(0, area.width - 120) // 2, 0, max(0, area.width - 120) // 2))
    own = _ART.get(ours.kind, _LONGSHIP) if ours else ("",)
    _figure(canvas, area.x + 2, waterline, own, ours, "color(180)", BRIGHT)
    if afloat.kind:
        ship = afloat.theirs.kind if afloat.theirs else ""
        art = _ART.get(ship or afloat.kind, _LONGSHIP)
        if ship and not afloat.fleeing:
            art = tuple(row[::-1].translate(_MIRRORED) for row in art)
        room = area.width - 4 - len(own[0]) - max(map(len, art))
        x = area.x + 2 + len(own[0]) + round(room * _GAPS[afloat.range])
        _figure(canvas, x, waterline, art, afloat.theirs, "color(137)" if ship else GREEN, RED)
    if afloat.kind and afloat.range:
        label = f" {_RANGES[afloat.range]}{', fleeing' if afloat.fleeing else ''} "
        middle = (area.x + 2 + len(own[0]) + x - len(label)) // 2
        canvas.put(middle, waterline, label, ink(BRIGHT, _SEAS[0], True))
    half = area.width // 2 - 1
    if ours:
        canvas.lines(Region(area.x + 1, area.y, half, 3), _vessel_lines(ours))
    if afloat.theirs:
        lines = _vessel_lines(afloat.theirs)
        width = min(half, max(sum(width_of(text) for text, _ in line) for line in lines))
        canvas.lines(Region(area.right - 1 - width, area.y, width, 3), lines)


def _vessel_lines(vessel: Vessel) -> list[list[Span]]:
    full = -(-vessel.hp * 10 // vessel.max_hp)
    colour = GREEN if vessel.hp * 3 > vessel.max_hp * 2 else GOLD if vessel.hp * 3 > vessel.max_hp else RED
    kind = f", {vessel.kind.replace('-', ' ')}" if vessel.kind else ""
    crew = f", crew {vessel.hands}" if vessel.kind else ""
    troubles = []
    if vessel.fire:
        troubles.append(f"FIRE {vessel.fire}d6")
    if vessel.sinking is not None:
        troubles.append(f"SINKS in {vessel.sinking}")
    if vessel.saving:
        troubles.append(f"patched in {vessel.saving}")
    return [
        [
            (capitalized(vessel.name), ink(BRIGHT, _SKY, bold=True)),
            (f"{kind}, HD {vessel.hd}", ink(MUTED, _SKY)),
        ],
        [
            (f"{vessel.hp}/{vessel.max_hp} " + "▆" * full, ink(colour, _SKY)),
            ("·" * (10 - full), ink(FAINT, _SKY)),
            (f" speed {vessel.speed}{crew}", ink(MUTED, _SKY)),
        ],
        [(", ".join(troubles), ink(RED, _SKY, bold=True))],
    ]
