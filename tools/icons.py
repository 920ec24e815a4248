"""Draws the icons in assets/icons: 32x32 dots in the CGA colours, as .png, .ico and .icns."""

from pathlib import Path

from PIL import Image, ImageDraw

from retrotoys.pc.codepage import encode
from retrotoys.pc.raster import CGA_COLOURS
from retrotoys.pc.video import text_dots

BLACK, BLUE, _, CYAN, RED, _, _, GREY, DARK, _, GREEN, _, LIGHT_RED, _, YELLOW, WHITE = (
    f"#{colour:06X}" for colour in CGA_COLOURS
)
SIZES = {".ico": (16, 24, 32, 48, 64, 96, 128, 256), ".icns": (32, 64, 128, 256, 512, 1024)}
PIPS = {
    2: ((2, 0), (0, 2)),
    3: ((2, 0), (1, 1), (0, 2)),
    5: ((0, 0), (2, 0), (1, 1), (0, 2), (2, 2)),
    6: ((0, 0), (0, 1), (0, 2), (2, 0), (2, 1), (2, 2)),
}


def letter(pen: ImageDraw.ImageDraw, x: int, y: int, text: str, colour: str) -> None:
    for down, across in zip(*text_dots(encode(text)).nonzero(), strict=True):
        pen.point((x + int(across), y + int(down)), colour)


def monitor(pen: ImageDraw.ImageDraw) -> None:
    pen.rounded_rectangle((0, 1, 31, 25), 2, GREY, DARK)
    pen.rectangle((3, 4, 28, 21), BLUE, BLACK)
    letter(pen, 5, 8, "A>", WHITE)
    pen.rectangle((20, 14, 26, 15), YELLOW)
    pen.rectangle((26, 23, 28, 23), GREEN)
    pen.rectangle((12, 26, 19, 27), DARK)
    pen.rectangle((5, 28, 26, 30), GREY, DARK)


def nostalgia(pen: ImageDraw.ImageDraw) -> None:
    """A green tube with its knobs, standing on a computer with one diskette drive."""
    pen.rounded_rectangle((2, 0, 29, 20), 2, GREY, DARK)
    pen.rounded_rectangle((4, 2, 24, 18), 3, BLACK)
    letter(pen, 6, 6, "A", GREEN)
    letter(pen, 13, 6, ">", GREEN)
    pen.line((20, 13, 23, 13), GREEN)
    for top in (11, 15):
        pen.rectangle((26, top, 27, top + 1), BLACK)
    pen.rectangle((26, 3, 27, 4), WHITE)
    pen.rectangle((0, 21, 31, 31), GREY, DARK)
    for left in range(3, 13, 2):
        pen.line((left, 26, left, 29), DARK)
    pen.rectangle((15, 23, 29, 29), BLACK)
    pen.line((17, 25, 27, 25), DARK)
    pen.rectangle((21, 24, 23, 27), DARK)
    pen.rectangle((17, 27, 18, 28), LIGHT_RED)


def dominoes(pen: ImageDraw.ImageDraw) -> None:
    pen.rounded_rectangle((0, 0, 31, 31), 4, BLUE)
    for left, top, halves in ((3, 2, (6, 3)), (17, 5, (5, 2))):
        pen.rounded_rectangle((left, top, left + 11, top + 24), 1, WHITE)
        pen.line((left + 1, top + 12, left + 10, top + 12), RED)
        for half, number in enumerate(halves):
            for across, down in PIPS[number]:
                x, y = left + 2 + 3 * across, top + 2 + 13 * half + 3 * down
                pen.rectangle((x, y, x + 1, y + 1), BLACK)


def cribbage(pen: ImageDraw.ImageDraw) -> None:
    pen.rounded_rectangle((0, 0, 31, 31), 4, CYAN)
    for index, (face, colour) in enumerate((("5", BLACK), ("♥", RED), ("♦", RED), ("J", BLACK))):
        x, y = 3 + 14 * (index % 2), 3 + 14 * (index // 2)
        pen.rectangle((x + 1, y + 1, x + 12, y + 12), BLACK)
        pen.rectangle((x, y, x + 11, y + 11), WHITE)
        letter(pen, x + 3, y + 3, face, colour)


def scaled(image: Image.Image, size: int) -> Image.Image:
    """Square dots, blended only where one falls across two pixels."""
    large = image.resize((3072, 3072), Image.Resampling.NEAREST)
    return large.resize((size, size), Image.Resampling.BOX)


def save(image: Image.Image, stem: Path) -> None:
    scaled(image, 256).save(stem.with_suffix(".png"))
    for suffix, sizes in SIZES.items():
        *smaller, largest = (scaled(image, size) for size in sizes)
        squares = [(size, size) for size in sizes]
        largest.save(stem.with_suffix(suffix), sizes=squares, append_images=[*smaller, largest])


def main() -> None:
    folder = Path(__file__).parents[1] / "assets" / "icons"
    folder.mkdir(exist_ok=True)
    drawings = {
        "retrotoys": monitor,
        "retrotoys-nostalgia": nostalgia,
        "retrotoys-dominoes": dominoes,
        "retrotoys-cribbage": cribbage,
    }
    for name, draw in drawings.items():
        image = Image.new("RGBA", (32, 32))
        draw(ImageDraw.Draw(image))
        save(image, folder / name)


if __name__ == "__main__":
    main()
