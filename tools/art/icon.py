"""The game's icon: the R of its title, throwing up a roost of dirt as it climbs a dune."""

import math
import random

from PIL import Image, ImageDraw

import folders

Point = tuple[float, float]
Colour = tuple[int, int, int]

SIZES = (16, 24, 32, 48, 64, 128, 256)
CANVAS = 1536  # a multiple of each; the places below are shares of it

# Up to this size there is room only for the letter, which then stands level on whole pixels.
MOST_PLAIN = 32

CREAM = (245, 241, 232)
INK = (24, 18, 20)
SKY_TOP = (255, 150, 40)
SKY_FOOT = (226, 74, 16)
DUST = (255, 196, 120)

SLANT = 0.21

# In the title's own units: 10.2 wide and 10 high, with y down.
LETTER = [(0, 0), (8.5, 0), (10.2, 1.7), (10.2, 4.9), (8.5, 6.6), (10.4, 10), (6.9, 10),
          (5.0, 6.6), (3.1, 6.6), (3.1, 10), (0, 10)]
COUNTER = [(3.1, 2.35), (7.1, 2.35), (7.1, 4.25), (3.1, 4.25)]
LETTER_HEIGHT = 10


class Layout:
    """Where the letter stands: the foot of its stem, its height, and the slope under it."""

    def __init__(self, foot: Point, height: float, slope_deg: float) -> None:
        self.foot, self.height, self.slope = foot, height, math.radians(slope_deg)

    def place(self, along: float, up: float) -> Point:
        cos, sin = math.cos(self.slope), math.sin(self.slope)
        return (CANVAS * (self.foot[0] + along * cos - up * sin),
                CANVAS * (self.foot[1] - along * sin - up * cos))

    def outline(self, points: list[Point], shift: float = 0) -> list[Point]:
        unit = self.height / LETTER_HEIGHT
        return [self.place((x + (LETTER_HEIGHT - y) * SLANT) * unit + shift,
                           (LETTER_HEIGHT - y) * unit - shift) for x, y in points]


FULL = Layout((0.375, 0.735), 0.44, 10)
PLAIN = Layout((0.15, 0.75), 0.5625, 0)


def sky() -> Image.Image:
    ramp = Image.linear_gradient("L").resize((CANVAS, CANVAS))
    top, foot = (Image.new("RGB", ramp.size, colour) for colour in (SKY_TOP, SKY_FOOT))
    return Image.composite(foot, top, ramp)


def draw_ground(pen: ImageDraw.ImageDraw, layout: Layout, top: float) -> None:
    corners = [(-1, top), (1, top), (1, -1), (-1, -1)]
    pen.polygon([layout.place(*corner) for corner in corners], INK)


def draw_tread(pen: ImageDraw.ImageDraw, layout: Layout) -> None:
    """A tyre's track, whose lugs grow as the title's do."""
    top, bottom, gap, growth = -0.055, -0.11, 0.024, 1.36
    lean = (top - bottom) * SLANT
    along, length = -0.27, 0.022
    while along < 0.7:
        end = along + length
        corners = [(along + lean, top), (end + lean, top), (end, bottom), (along, bottom)]
        pen.polygon([layout.place(*corner) for corner in corners], SKY_TOP)
        along, length = end + gap, length * growth


def draw_roost(pen: ImageDraw.ImageDraw, layout: Layout) -> None:
    """Streaks that fan up and back from the letter's heel, each ending in clods."""
    dice = random.Random(3)

    def flown(angle_deg: float, reach: float) -> Point:
        angle = math.radians(angle_deg - 28 * reach)
        return layout.place(0.03 - reach * math.cos(angle), -0.02 + reach * math.sin(angle))

    for angle_deg, length, colour in ((24, 0.25, DUST), (45, 0.31, CREAM), (65, 0.37, DUST),
                                      (83, 0.33, CREAM)):
        steps = [length * step / 12 for step in range(13)]
        pen.polygon([flown(angle_deg - 6, reach) for reach in steps]
                    + [flown(angle_deg + 6, reach * 0.93) for reach in reversed(steps)], colour)
        for beyond, radius in ((0.04, 0.026), (0.105, 0.017)):
            x, y = flown(angle_deg + dice.uniform(-3, 3), length + beyond)
            turn = dice.uniform(0, math.tau)
            pen.polygon([(x + CANVAS * radius * math.cos(turn + math.tau * side / 5),
                          y + CANVAS * radius * math.sin(turn + math.tau * side / 5))
                         for side in range(5)], colour)


def paint_letter(picture: Image.Image, layout: Layout, colour: Colour, shift: float) -> None:
    mask = Image.new("L", picture.size)
    pen = ImageDraw.Draw(mask)
    pen.polygon(layout.outline(LETTER, shift), 255)
    pen.polygon(layout.outline(COUNTER, shift), 0)
    picture.paste(colour, mask=mask)


def tile(margin: float) -> Image.Image:
    mask = Image.new("L", (CANVAS, CANVAS))
    low, high = round(CANVAS * margin), round(CANVAS * (1 - margin)) - 1
    ImageDraw.Draw(mask).rounded_rectangle((low, low, high, high), CANVAS // 6, 255)
    return mask


def draw(size: int) -> Image.Image:
    picture = sky()
    pen = ImageDraw.Draw(picture)
    is_plain = size <= MOST_PLAIN
    layout = PLAIN if is_plain else FULL
    if not is_plain:
        draw_roost(pen, layout)
    draw_ground(pen, layout, 0)
    if not is_plain:
        draw_tread(pen, layout)
    paint_letter(picture, layout, INK, 0.04 if is_plain else 0.02)
    paint_letter(picture, layout, CREAM, 0)
    picture.putalpha(tile(0 if is_plain else round(size / 24) / size))
    return picture.reduce(CANVAS // size)


def build() -> None:
    folders.ICON.mkdir(exist_ok=True)
    for size in SIZES:
        draw(size).save(folders.ICON / f"{size}.png", optimize=True)
