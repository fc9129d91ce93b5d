"""Backlit instruments, each drawn facing +Z. Those that work are nodes that the game knows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from modelling.decals import line
from modelling.finishes import ALLOY, BLACK, INK, IRON, WHITE
from modelling.hardware import turned
from modelling.pieces import Finish, Piece
from modelling.scene import Colour
from modelling.shapes import ORIGIN, Z_AXIS, Point, Shape, joined, lathe, loft
from modelling.typefaces import PLAIN, RACING, set_type

MODULE = "cockpit"
SWEEP_DEG = 270.0  # as the game turns a needle
LAYER = 0.001  # between marks that overlap


def glowing(name: str, glow: Colour) -> Finish:
    return Finish(WHITE.surface, (0.5 * glow[0], 0.5 * glow[1], 0.5 * glow[2]), name, glow)


MARKS = glowing("dial_marks", (0.55, 0.55, 0.5))
NEEDLES = glowing("dial_needles", (1.0, 0.16, 0.01))
WARNING = glowing("dial_warning", (0.9, 0.015, 0.01))
AMBER = glowing("dial_amber", (1.0, 0.55, 0.02))
BLUE = glowing("dial_blue", (0.03, 0.2, 1.0))


class Dial(NamedTuple):
    label: str
    numerals: Sequence[str]
    node: str = ""  # of its needle; with none, that stands at `reading`
    reading: float = 0.0  # these two are shares of the sweep
    red_from: float = 1.0


def stroke(path: Sequence[tuple[float, float]], width: float, layer: int = 1) -> Shape:
    return joined([Shape([(x, y, layer * LAYER) for x, y in leg], [[0, 1, 2, 3]])
                   for leg in line(path, width)])


def words(text: str, height: float, at: Sequence[float], layer: int = 1) -> Shape:
    return set_type(text, height, PLAIN, facets=1).moved((at[0], at[1], layer * LAYER))


def _out(share: float, reach: float) -> tuple[float, float]:
    angle = math.radians(SWEEP_DEG * (share - 0.5))
    return (reach * math.sin(angle), reach * math.cos(angle))


def _arc(start: float, end: float, inner: float, outer: float) -> Shape:
    steps = math.ceil(24 * (end - start))
    shares = [start + (end - start) * it / steps for it in range(steps + 1)]
    band = loft([[(*_out(it, reach), LAYER) for it in shares] for reach in (inner, outer)], False)
    return Shape(band.vertices, band.faces[:-1])


def _needle(radius: float, reading: float) -> Shape:
    outline = [(-0.04, -0.22), (0.04, -0.22), (0.018, 0.9), (-0.018, 0.9)]
    blade = Shape([(radius * x, radius * y, 4 * LAYER) for x, y in outline], [[0, 1, 2, 3]])
    return blade.turned(Z_AXIS, SWEEP_DEG * (0.5 - reading))


def add_dial(panel: Piece, dial: Dial, at: Point, radius: float, ring: Finish) -> list[Piece]:
    """Gives its needle, if that is a node."""
    bezel = [(0.0, radius + 0.006), (0.007, radius + 0.005), (0.008, radius + 0.002), (0.0, radius)]
    panel.add(ALLOY, lathe(bezel, Z_AXIS, 24, capped=False).moved(at))
    panel.add(INK, turned(at, Z_AXIS, [(-0.002, radius), (0.0, radius)], 16))
    panel.add(BLACK, turned(at, Z_AXIS, [(0.0, 0.15 * radius), (0.007, 0.13 * radius)], 10))
    panel.add(ring, _arc(0.0, dial.red_from, 0.945 * radius, 0.975 * radius).moved(at))
    if dial.red_from < 1.0:
        panel.add(WARNING, _arc(dial.red_from, 1.0, 0.92 * radius, 0.975 * radius).moved(at))
    spans = len(dial.numerals) - 1
    between_numerals = 4 if spans < 8 else 2
    for tick in range(between_numerals * spans + 1):
        share = tick / between_numerals / spans
        inner, width = (0.85, 0.02) if tick % between_numerals else (0.79, 0.04)
        marks = [_out(share, it * radius) for it in (inner, 0.92)]
        panel.add(MARKS, stroke(marks, width * radius).moved(at))
    height = radius * (0.2 if len(dial.numerals[-2]) == 1 else 0.165)
    panel.add(MARKS, *(words(it, height, _out(index / spans, 0.61 * radius)).moved(at)
                       for index, it in enumerate(dial.numerals) if it))
    if dial.label:
        panel.add(MARKS, words(dial.label, 0.15 * radius, (0.0, -0.76 * radius)).moved(at))
    if not dial.node:
        panel.add(NEEDLES, _needle(radius, dial.reading).moved(at))
        return []
    needle = Piece(dial.node, MODULE, at)
    needle.add(NEEDLES, _needle(radius, 0.0))
    return [needle]


def gear_figures(at: Point, height: float, gears: int) -> list[Piece]:
    made = []
    for name in ("R", "N", *map(str, range(1, gears + 1))):
        made.append(Piece(f"dash_gear_{name}", MODULE, at))
        made[-1].add(AMBER, set_type(name, height, RACING, facets=2).moved((0.0, 0.0, 2 * LAYER)))
    return made


def shift_lights(panel: Piece, places: Sequence[Point], first_rpm: int,
                 last_rpm: int) -> list[Piece]:
    """They come on in turn: blue, then amber, then red."""
    made = []
    for index, at in enumerate(places):
        share = index / (len(places) - 1)
        panel.add(IRON, turned(at, Z_AXIS, [(0.0, 0.0068), (0.002, 0.006)], 8))
        light = Piece(f"dash_rpm_{round(first_rpm + share * (last_rpm - first_rpm))}", MODULE, at)
        light.add((BLUE, AMBER, WARNING)[round(2 * share)],
                  turned(ORIGIN, Z_AXIS, [(0.002, 0.0052), (0.005, 0.003)], 8))
        made.append(light)
    return made
