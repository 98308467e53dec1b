"""Draws what a pseudo-terminal shows as a PNG. Needs Pillow and the DejaVu Sans Mono font."""

import pyte
from PIL import Image, ImageColor, ImageDraw, ImageFont

CELL = 10, 20
NAMED = {"brown": "olive", "brightbrown": "yellow", "brightblack": "grey"}


class DimmingScreen(pyte.Screen):
    """A screen that keeps dim text as italics, since pyte has no dim and the game has no italics."""

    def select_graphic_rendition(self, *codes, **options):
        rest, told = list(codes), []
        while rest:
            code = rest.pop(0)
            if code in (38, 48):
                length = 4 if rest[0] == 2 else 2
                told += [code, *rest[:length]]
                del rest[:length]
            else:
                told += {2: [3], 22: [22, 23]}.get(code, [code])
        super().select_graphic_rendition(*told, **options)


def _colour(name, default):
    if name == "default":
        return default
    return (
        f"#{name}" if all(char in "0123456789abcdef" for char in name) else NAMED.get(name, name.removeprefix("bright"))
    )


def _pen_and_ground(cell):
    pen, ground = map(ImageColor.getrgb, (_colour(cell.fg, "white"), _colour(cell.bg, "black")))
    if cell.italics:
        pen = tuple((ink + paper) // 2 for ink, paper in zip(pen, ground, strict=True))
    return (ground, pen) if cell.reverse else (pen, ground)


def picture_of(screen):
    """Draws a pyte screen. Dim text shows if it is a `DimmingScreen`."""
    width, height = CELL
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 16) for weight in ("", "-Bold")]
    image = Image.new("RGB", (screen.columns * width, screen.lines * height))
    draw = ImageDraw.Draw(image)
    cells = [(x * width, y * height, screen.buffer[y][x]) for y in range(screen.lines) for x in range(screen.columns)]
    for x, y, cell in cells:
        pen, ground = _pen_and_ground(cell)
        draw.rectangle((x, y, x + width - 1, y + height - 1), pen if cell.data == "█" else ground)
    for x, y, cell in cells:
        if cell.data not in "█ ":
            draw.text((x, y), cell.data, _pen_and_ground(cell)[0], fonts[cell.bold])
        if cell.underscore:
            draw.line((x, y + height - 2, x + width - 1, y + height - 2), _pen_and_ground(cell)[0])
    return image
