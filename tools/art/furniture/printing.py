"""The organisers' and sponsors' artwork, as it left the printer. The sponsors are invented."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from fields import Field

Ink = tuple[int, int, int]  # sRGB

FONT = Path("/usr/share/fonts/truetype/roboto/unhinted/RobotoCondensed-BoldItalic.ttf")
UPRIGHT_FONT = FONT.with_name("RobotoCondensed-Bold.ttf")
FINENESS = 2
SLANT = 0.21  # the interface's
BLACK, WHITE, ORANGE = (30, 30, 34), (232, 227, 215), (240, 112, 26)
RED, YELLOW, BLUE = (190, 38, 32), (238, 186, 36), (28, 72, 140)


class Sponsor(NamedTuple):
    name: str
    trade: str
    ground: Ink
    ink: Ink
    accent: Ink


SPONSORS = (
    Sponsor("ROOST", "OFFROAD SERIES", ORANGE, BLACK, WHITE),
    Sponsor("ORVANE", "DESERT TYRES", BLACK, YELLOW, WHITE),
    Sponsor("DRYFORK", "RACING FUEL", WHITE, RED, BLUE),
    Sponsor("KANTU", "LONG TRAVEL SHOCKS", BLUE, WHITE, YELLOW),
)


class Print:
    """Lengths are in units of its height, from the top left corner."""

    def __init__(self, size: tuple[int, int], ground: Ink) -> None:
        self.width = size[0] / size[1]
        self.scale = size[1] * FINENESS
        self.image = Image.new("RGB", (size[0] * FINENESS, self.scale), ground)
        self.draw = ImageDraw.Draw(self.image)

    def polygon(self, corners: Sequence[tuple[float, float]], ink: Ink) -> None:
        self.draw.polygon([(x * self.scale, y * self.scale) for x, y in corners], ink)

    def stroke(self, path: Sequence[tuple[float, float]], width: float, ink: Ink) -> None:
        self.draw.line([(x * self.scale, y * self.scale) for x, y in path], ink,
                       round(width * self.scale), "curve")

    def slash(self, x: float, width: float, ink: Ink, top: float = 0.0, foot: float = 1.0) -> None:
        high, low = x + SLANT * (0.5 - top), x + SLANT * (0.5 - foot)
        self.polygon([(high, top), (high + width, top), (low + width, foot), (low, foot)], ink)

    def words(self, text: str, x: float, baseline: float, size: float, ink: Ink) -> None:
        font = ImageFont.truetype(str(FONT), round(size * self.scale))
        self.draw.text((x * self.scale, baseline * self.scale), text, ink, font, "ms")

    def linear(self) -> Field:
        return np.asarray((np.asarray(self.image.reduce(FINENESS)) / 255) ** 2.2)


def banner(size: tuple[int, int], sponsor: Sponsor) -> Field:
    sheet = Print(size, sponsor.ground)
    for x, width in ((0.16, 0.2), (0.43, 0.09)):
        sheet.slash(x, width, sponsor.accent)
        sheet.slash(sheet.width - x - width, width, sponsor.accent)
    sheet.words(sponsor.name, sheet.width / 2, 0.64, 0.72, sponsor.ink)
    sheet.words(sponsor.trade, sheet.width / 2, 0.89, 0.22, sponsor.accent)
    return sheet.linear()


def start_banner(size: tuple[int, int]) -> Field:
    sheet = Print(size, BLACK)
    for column, row in np.ndindex(7, 4):
        if (column + row) % 2:
            for x in (column / 4 - 0.1, sheet.width - (column + 1) / 4 + 0.1):
                sheet.slash(x, 0.25, WHITE, row / 4, (row + 1) / 4)
    for x in (1.75, sheet.width - 2.15):
        sheet.slash(x, 0.4, ORANGE)
    sheet.words("RED GORGE", sheet.width / 2 - 0.75, 0.83, 0.92, WHITE)
    sheet.words("250", sheet.width / 2 + 2.2, 0.83, 0.92, ORANGE)
    return sheet.linear()


def chevrons(size: tuple[int, int]) -> Field:
    """They point right."""
    sheet = Print(size, BLACK)
    for x in (0.1, 0.68, 1.26):
        sheet.polygon([(x, 0.08), (x + 0.3, 0.08), (x + 0.64, 0.5), (x + 0.3, 0.92), (x, 0.92),
                       (x + 0.34, 0.5)], YELLOW)
    return sheet.linear()


def _warning(size: tuple[int, int]) -> Print:
    sheet = Print(size, YELLOW)
    sheet.stroke([(0.5, 0.06), (0.94, 0.06), (0.94, 0.94), (0.06, 0.94), (0.06, 0.06), (0.5, 0.06)],
                 0.035, BLACK)
    return sheet


def corner(size: tuple[int, int], turn_deg: float) -> Field:
    """An arrow that bends right."""
    sheet, radius = _warning(size), 0.18
    turns = np.radians(np.linspace(0, turn_deg, 12))
    path = [(0.3, 0.84), *zip(0.3 + radius * (1 - np.cos(turns)), 0.4 - radius * np.sin(turns))]
    ahead = np.array([np.sin(turns[-1]), -np.cos(turns[-1])])
    base, side = path[-1] + ahead * turn_deg / 1500, ahead[::-1] * (0.16, -0.16)
    sheet.stroke([*path, base + 0.02 * ahead], 0.13, BLACK)
    sheet.polygon([base + side, base + 0.26 * ahead, base - side], BLACK)
    return sheet.linear()


def jump(size: tuple[int, int]) -> Field:
    sheet = _warning(size)
    sheet.polygon([(0.14, 0.56), (0.56, 0.26), (0.6, 0.5), (0.86, 0.56)], BLACK)
    sheet.words("JUMP", 0.49, 0.84, 0.31, BLACK)
    return sheet.linear()


def hazard_stripes(size: tuple[int, int]) -> Field:
    sheet = Print(size, WHITE)
    for x in np.arange(4) * sheet.width / 2 - sheet.width / 8:
        sheet.polygon([(x + 0.4, 0), (x + 0.4 + sheet.width / 4, 0), (x + sheet.width / 4, 1),
                       (x, 1)], RED)
    return sheet.linear()
