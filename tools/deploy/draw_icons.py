"""Draws the store's icons, three links of a chain, into lambda/icons/. Needs Pillow."""

from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

FOLDER = Path(__file__).parents[2] / "lambda/icons"
SIZES = (108, 512)

_CANVAS = 2048  # drawn large and scaled down, for smooth edges
_MIDDLE = _CANVAS // 2
_BACKGROUND = "#16224a"
_COLOURS = ("#ff6b57", "#ffc93c", "#3fd0c0")
_LENGTH, _WIDTH, _WIRE, _GAP = 830, 560, 120, 26
_PLACES = (-470, 0, 470)


def _link(place: int, margin: int = 0) -> Image.Image:
    """A mask of one link, fattened by `margin`."""
    mask = Image.new("L", (_CANVAS, _CANVAS))
    x, y = _MIDDLE + place, _MIDDLE
    across, down = _LENGTH // 2 + margin, _WIDTH // 2 + margin
    box = (x - across, y - down, x + across, y + down)
    ImageDraw.Draw(mask).rounded_rectangle(box, down, outline=255, width=_WIRE + 2 * margin)
    return mask


def draw() -> Image.Image:
    icon = Image.new("RGBA", (_CANVAS, _CANVAS))
    # The store crops icons to a circle.
    ImageDraw.Draw(icon).ellipse((0, 0, _CANVAS - 1, _CANVAS - 1), fill=_BACKGROUND)
    lower_half = Image.new("L", icon.size)
    lower_half.paste(255, (0, _MIDDLE, _CANVAS, _CANVAS))
    # Neighbours cross twice. Drawing the lower half again in reverse weaves them together.
    for order, part in (((0, 1, 2), ImageChops.invert(lower_half)), ((2, 1, 0), lower_half)):
        for index in order:
            for colour, margin in ((_BACKGROUND, _GAP), (_COLOURS[index], 0)):
                icon.paste(colour, mask=ImageChops.multiply(_link(_PLACES[index], margin), part))
    return icon.rotate(35, Image.Resampling.BICUBIC)


def main() -> None:
    icon = draw()
    for size in SIZES:
        icon.resize((size, size), Image.Resampling.LANCZOS).save(FOLDER / f"{size}.png")


if __name__ == "__main__":
    main()
