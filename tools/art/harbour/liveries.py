"""The containers' atlas. Each invented line has a row: a long side, a short side and the doors.

Most boxes are leased, and bear only small marks. Their rows are grey, to be tinted by the vertices.
"""

from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from fields import Field, Random, mix, smoothstep
from furniture.printing import FONT, UPRIGHT_FONT
from harbour import painting
from harbour.materials import Colour
from harbour.painting import GRIME, OLD_RUST, Panel, ribs

NAME, ATLAS_PIXELS, ROW_PIXELS = "containers", 2048, 256
WIDTH_M, HEIGHT_M, LONG_M, SHORT_M = 2.44, 2.59, 12.19, 6.06
COLUMNS = {LONG_M: (0, 1184), SHORT_M: (1184, 592), WIDTH_M: (1776, 272)}  # first, and how many
POST_M, SILL_M, HEADER_M, CASTING_M = 0.16, 0.18, 0.12, (0.18, 0.125)
RIB_PITCH_M, RIB_DEPTH_M = 0.278, 0.036
BARS_M = (0.42, 0.95, 1.49, 2.02)
CHALK, INK, AMBER = (0.74, 0.73, 0.68), (0.02, 0.025, 0.04), (0.8, 0.5, 0.02)
FINENESS = 2
PRIMER = 0.5
PRIMED, FADED_INK = (PRIMER, PRIMER, PRIMER), (1.0, 1.0, 1.0)

Outline = Sequence[tuple[float, float]]


def _star(points: int, inner: float) -> list[Outline]:
    turns = np.arange(2 * points) * np.pi / points
    radii = np.where(np.arange(2 * points) % 2, inner, 0.55)
    return [list(zip(0.5 + radii * np.sin(turns), 0.5 + radii * np.cos(turns)))]


def _waves() -> list[Outline]:
    along = np.linspace(0, 1, 16)
    swell = 0.08 * np.sin(along * 2 * np.pi)
    return [[*zip(along, y + swell), *zip(along[::-1], y + 0.18 + swell[::-1])]
            for y in (0.08, 0.41, 0.74)]


ARROWS: list[Outline] = [
    [(x, 0), (x + 0.28, 0), (x + 0.6, 0.5), (x + 0.28, 1), (x, 1), (x + 0.32, 0.5)]
    for x in (0, 0.42)]
SAILS: list[Outline] = [[(0, 0.25), (0.52, 0.25), (0.52, 1.05)],
                        [(0.6, 0.25), (1, 0.25), (0.6, 0.85)],
                        [(0, 0.17), (1, 0.17), (0.85, 0), (0.15, 0)]]


class Line(NamedTuple):
    name: str
    motto: str
    paint: Colour
    ink: Colour
    emblem: Sequence[Outline]
    age: float
    logo_m: float  # 0 leaves only the small marks
    slanted: bool = False


LINES = (
    Line("KORVANT", "", (0.21, 0.05, 0.035), CHALK, [], 0.1, 0),
    Line("NORDHAVEL", "OCEAN LINE", (0.035, 0.11, 0.27), CHALK, _star(4, 0.16), 0.06, 1.1),
    Line("TALMERA", "", (0.05, 0.16, 0.09), CHALK, SAILS, 0.09, 0),
    Line("OSKELL", "", (0.52, 0.17, 0.045), INK, ARROWS, 0.07, 0.6, True),
    Line("POLARNE", "COLD CHAIN", (0.58, 0.57, 0.52), (0.04, 0.14, 0.36), _star(6, 0.2), 0.06,
         0.45),
    Line("BRAXMOOR", "", PRIMED, FADED_INK, _star(8, 0.34), 0.07, 0),
    Line("ZENDO", "", PRIMED, INK, [], 0.12, 0, True),
    Line("MERIVA", "", PRIMED, FADED_INK, _waves(), 0.16, 0, True),
)


class Livery(NamedTuple):
    row: int  # of the lines
    tint: Colour = (1.0, 1.0, 1.0)


def _leased(row: int, red: float, green: float, blue: float) -> Livery:
    return Livery(row, (red / PRIMER, green / PRIMER, blue / PRIMER))


LIVERIES = {
    "red": Livery(0), "blue": Livery(1), "green": Livery(2), "orange": Livery(3),
    "white": Livery(4), "grey": _leased(6, 0.27, 0.28, 0.28), "yellow": _leased(6, 0.5, 0.34, 0.07),
    "teal": _leased(7, 0.06, 0.2, 0.21), "brown": _leased(7, 0.17, 0.075, 0.045),
    "brick": _leased(5, 0.33, 0.1, 0.06), "navy": _leased(5, 0.035, 0.07, 0.16),
    "sky": _leased(7, 0.13, 0.24, 0.36), "sand": _leased(6, 0.46, 0.41, 0.31),
    "maroon": _leased(5, 0.14, 0.035, 0.04),
}


class _Stencil:
    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        self.scale = panel.pixels[1] * FINENESS / panel.height_m
        self.image = Image.new("L", (round(panel.width_m * self.scale), ROW_PIXELS * FINENESS))
        self.draw = ImageDraw.Draw(self.image)

    def _pixel(self, x: float, y: float) -> tuple[float, float]:
        return x * self.scale, (self.panel.height_m - y) * self.scale

    def words(self, text: str, x: float, y: float, size_m: float, slanted: bool = False) -> None:
        font = ImageFont.truetype(str(FONT if slanted else UPRIGHT_FONT),
                                  round(size_m * self.scale))
        self.draw.text(self._pixel(x, y), text, 255, font, "ls")

    def emblem(self, outlines: Sequence[Outline], x: float, y: float, size_m: float) -> None:
        for outline in outlines:
            self.draw.polygon([self._pixel(x + a * size_m, y + b * size_m) for a, b in outline],
                              255)

    def spray(self, ink: Colour) -> None:
        cover = np.asarray(self.image.resize(self.panel.pixels, Image.LANCZOS)) / 255
        self.panel.paint(cover * smoothstep(2.4, 1.5, self.panel.noise(30, 0.3)), ink)


def _number(line: Line, random: Random) -> str:
    return f"{line.name[:3]}U {random.integers(100000, 999999)} {random.integers(10)}"


def _frame(panel: Panel, crest: Field) -> Field:
    """Posts, rails and castings round a sheet. Returns how near each place is to a worn edge."""
    width = panel.width_m
    from_end = np.minimum(panel.x, width - panel.x)
    from_rail = np.minimum(panel.y, HEIGHT_M - panel.y)
    inside_m = np.minimum(from_end - POST_M,
                          np.minimum(panel.y - SILL_M, HEIGHT_M - HEADER_M - panel.y))
    sheet = smoothstep(-0.005, 0.02, inside_m)
    dents = 0.004 * panel.noise(130, 2.0) - 0.02 * smoothstep(1.3, 3, panel.noise(70, 2.0, 2))
    panel.relief_m += sheet * (RIB_DEPTH_M * (crest - 1) + dents)
    hollow = sheet * (0.4 * (1 - crest) + 0.5 * smoothstep(0.13, 0.0, inside_m))
    panel.occlusion *= 1 - hollow
    panel.shade((1 - 0.7 * hollow) * mix(0.8, 1.0, sheet))
    casting = smoothstep(0.008, -0.008, np.maximum(from_end - CASTING_M[0],
                                                   from_rail - CASTING_M[1]))
    eye = smoothstep(1.15, 0.85, np.hypot((from_end - 0.09) / 0.045, (from_rail - 0.064) / 0.03))
    gap = smoothstep(0.035, 0.015, from_rail) * (1 - casting)
    panel.relief_m += 0.008 * casting - 0.015 * eye
    holes = np.maximum(eye, gap)
    panel.shade(1 - 0.95 * holes)
    panel.occlusion *= 1 - 0.8 * holes
    return np.asarray(np.maximum(smoothstep(0.07, 0.0, np.abs(inside_m)), casting)
                      * (1 - holes))


def _weather(panel: Panel, line: Line, crest: Field) -> None:
    faded = np.array(line.paint) * 0.9 + 0.07
    bleached = panel.noise(180, 1.0) + 1.2 * panel.y / HEIGHT_M
    panel.paint(0.4 * smoothstep(0, 2.5, bleached), faded.tolist())
    panel.rain(0.3 + 2 * line.age)
    panel.paint(0.5 * smoothstep(0.7, 0.0, panel.y + 0.13 * panel.noise(60)), GRIME, 0.6)
    edges = _frame(panel, crest)
    scrapes = smoothstep(1.3, 2.6, panel.noise(16, 0.5, 22) + 0.4 * panel.noise(200)) * crest
    sills = smoothstep(0.35, 0.1, panel.y) * smoothstep(0.02, 0.04, panel.y)
    panel.corrode(0.13 + line.age + 0.3 * edges + 0.1 * sills + 0.55 * scrapes, 20)


def _blank(width_m: float, line: Line, random: Random) -> Panel:
    return Panel((COLUMNS[width_m][1], ROW_PIXELS), (width_m, HEIGHT_M), line.paint, 0.54, random)


def _side(length_m: float, line: Line, random: Random) -> Panel:
    panel = _blank(length_m, line, random)
    # Repairs are painted in whatever is nearest to hand.
    for left in random.uniform(0.3, length_m - 1.2, 3):
        patch = panel.within(left, 0.2, left + random.uniform(0.5, 1.7), random.uniform(0.7, 2.4))
        panel.shade(1 + random.choice([-0.35, -0.2, 0.25]) * patch)
    stencil = _Stencil(panel)
    if line.logo_m:
        size_m = line.logo_m * (1.0 if length_m == LONG_M else 0.62)
        left, foot = 0.32 * length_m, 1.95 - 0.8 * size_m
        stencil.emblem(line.emblem, left - 1.1 * size_m, foot - 0.08 * size_m, 0.9 * size_m)
        stencil.words(line.name, left, foot, size_m, line.slanted)
        stencil.words(line.motto, left, foot - 0.3 * size_m, 0.25 * size_m, line.slanted)
    else:
        stencil.emblem(line.emblem, 0.4, 1.9, 0.36)
        stencil.words(line.name, 0.85 if line.emblem else 0.4, 1.98, 0.26, line.slanted)
    stencil.words(_number(line, random), length_m - 1.6, 2.22, 0.19)
    stencil.words("42G1" if length_m == LONG_M else "22G1", length_m - 0.8, 2.02, 0.19)
    stencil.spray(line.ink)
    _weather(panel, line, ribs(panel.x - length_m / 2, RIB_PITCH_M, 0.5))
    for x in (length_m / 2 - 1.03, length_m / 2 + 1.03) if length_m == SHORT_M else ():
        panel.shade(1 - 0.95 * panel.within(x - 0.18, 0.04, x + 0.18, 0.15))
    return panel


def _doors(line: Line, random: Random) -> Panel:
    panel = _blank(WIDTH_M, line, random)
    stencil = _Stencil(panel)
    stencil.emblem(line.emblem, 0.5, 1.45, 0.38)
    stencil.words(line.name, 0.24, 2.1, 0.2, line.slanted)
    stencil.words(_number(line, random), 1.3, 2.2, 0.145)
    for row, text in enumerate(("GROSS 30480", "TARE    3750", "NET    26730", "CU.M    67.7")):
        stencil.words(text, 1.54, 1.9 - 0.11 * row, 0.08)
    stencil.spray(line.ink)
    panel.paint(panel.within(1.62, 1.2, 1.88, 1.42), AMBER)
    panel.paint(panel.within(0.55, 0.5, 0.82, 0.7), (0.45, 0.45, 0.43), 0.3)
    from_middle = np.abs(panel.x - WIDTH_M / 2)
    crest = np.maximum(ribs(panel.y, 0.52, 0.25), smoothstep(0.42, 0.46,
                                                             np.abs(from_middle - 0.56)))
    _weather(panel, line, crest)
    panel.paint(panel.within(1.2, SILL_M, 1.24, HEIGHT_M - HEADER_M), (0.01, 0.01, 0.01))
    for x, y in product((POST_M - 0.04, WIDTH_M - POST_M - 0.16), (0.4, 1.0, 1.6, 2.2)):
        hinge = panel.within(x, y, x + 0.2, y + 0.08)
        panel.relief_m += 0.02 * hinge
        panel.paint(0.6 * hinge, OLD_RUST)
    for x in BARS_M:
        panel.shade(1 - 0.5 * smoothstep(0.06, 0.02, np.abs(panel.x - x)))
        bar = panel.within(x - 0.015, 0.08, x + 0.015, HEIGHT_M - 0.06)
        panel.paint(bar, (0.33, 0.33, 0.32))
    return panel


def save(folder: Path) -> None:
    random = np.random.default_rng(2)
    painting.save(folder, NAME, [
        [_side(LONG_M, it, random), _side(SHORT_M, it, random), _doors(it, random)]
        for it in LINES])
