"""Backlit instruments. Each is drawn facing +Z about the origin, then turned to the crew."""

import math
from collections.abc import Sequence

from modelling.finishes import ALLOY, INK, WHITE
from modelling.hardware import hoop, shifted, turned
from modelling.pieces import Finish, Piece
from modelling.shapes import X_AXIS, Y_AXIS, Z_AXIS, Point, Shape, lettering

LEAN_DEG = 24.0
SWEEP_DEG = 250.0
LAYER = 0.002  # between marks that overlap

MARKS = Finish(WHITE.surface, (0.6, 0.6, 0.58), "dial_marks", (0.5, 0.5, 0.46))
NEEDLES = Finish(WHITE.surface, (0.7, 0.1, 0.01), "dial_needles", (0.8, 0.12, 0.01))


def stroke(start: Sequence[float], end: Sequence[float], width: float, layer: int = 1) -> Shape:
    share = width / 2 / math.dist(start, end)
    x, y = share * (start[1] - end[1]), share * (end[0] - start[0])
    return Shape([(at[0] + side * x, at[1] + side * y, layer * LAYER)
                  for at, side in ((start, 1), (start, -1), (end, -1), (end, 1))], [[0, 1, 2, 3]])


def words(text: str, height: float, at: Sequence[float]) -> Shape:
    return lettering(text, height, boldness=0).moved((at[0], at[1], LAYER))


def add_dial(piece: Piece, at: Point, radius: float, numerals: Sequence[str], label: str,
             reading: float, red_from: float = math.inf) -> None:
    """`reading` and `red_from` are shares of the sweep."""
    def out(share: float, reach: float) -> tuple[float, float]:
        angle = math.radians(SWEEP_DEG * (share - 0.5))
        return (radius * reach * math.sin(angle), radius * reach * math.cos(angle))

    piece.add(INK, turned(at, Z_AXIS, [(-0.01, radius), (0.0, radius)], 16))
    piece.add(ALLOY, hoop(shifted(at, z=0.003), Z_AXIS, radius, 0.004, 20, 4))
    ticks = 4 * (len(numerals) - 1)
    for tick in range(ticks + 1):
        share, (inner, width) = tick / ticks, (0.84, 0.0016) if tick % 4 else (0.76, 0.003)
        piece.add(NEEDLES if share >= red_from else MARKS,
                  stroke(out(share, inner), out(share, 0.93), width).moved(at))
    height = radius * (0.21 if max(map(len, numerals)) == 1 else 0.15)
    for index, numeral in enumerate(numerals):
        if numeral:
            piece.add(MARKS, words(numeral, height, out(4 * index / ticks, 0.56)).moved(at))
    piece.add(MARKS, words(label, 0.011, (0.0, -0.62 * radius)).moved(at))
    piece.add(NEEDLES, stroke(out(reading, -0.18), out(reading, 0.8), 0.004, 2).moved(at))
    piece.add(ALLOY, turned(at, Z_AXIS, [(0.0, 0.12 * radius), (0.008, 0.1 * radius)], 8))


def mount(piece: Piece, instrument: Piece, at: Point, swivel_deg: float = 0.0) -> None:
    for part in instrument.parts:
        shape = part.shape.turned(X_AXIS, -LEAN_DEG).turned(Y_AXIS, 180 - swivel_deg)
        piece.add(part.finish, shape.moved(at))
