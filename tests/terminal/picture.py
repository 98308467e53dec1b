"""Draws what a pseudo-terminal shows as a PNG. Needs Pillow and the DejaVu Sans Mono font."""

from PIL import Image, ImageDraw, ImageFont

CELL = 10, 20
NAMED = {"brown": "olive", "brightbrown": "yellow", "brightblack": "grey"}


def _colour(name, default):
    if name == "default":
        return default
    return (
        f"#{name}" if all(char in "0123456789abcdef" for char in name) else NAMED.get(name, name.removeprefix("bright"))
    )


def _pen_and_ground(cell):
    colours = _colour(cell.fg, "white"), _colour(cell.bg, "black")
    return colours[::-1] if cell.reverse else colours


def picture_of(screen):
    """Draws a pyte screen."""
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
    return image
