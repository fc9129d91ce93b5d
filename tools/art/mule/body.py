"""The fibreglass sheets. Each is drawn square, and then all are swelled alike, so seams still meet.

Panels that meet share the points of their seam, and each stops a little short of it.
"""

import math
from collections.abc import Sequence
from typing import Any

from mathutils import Vector

from modelling.hardware import shifted, thickened
from modelling.shapes import Point, Shape, across

Rows = Sequence[Sequence[Point]]

SEAM = 0.005
THICKNESS = 0.008
LONGEST_CELL = 0.22
WAIST_Y = 1.15
NOSE_Z, TAIL_Z = 2.6, -2.86

# From the arch's edge up: the edge, the flare's lip, the shoulder, the crest and the inner edge.
FENDER: Rows = (
    ((1.0, 0.93, 0.7), (1.035, 1.0, 0.66), (0.995, 1.33, 0.56), (0.94, 1.455, 0.64),
     (0.76, 1.475, 0.72)),
    ((1.11, 0.97, 0.97), (1.135, 1.04, 0.9), (1.04, 1.33, 0.84), (0.96, 1.475, 0.92),
     (0.73, 1.465, 0.94)),
    ((1.175, 1.32, 1.24), (1.19, 1.365, 1.2), (1.06, 1.41, 1.13), (0.97, 1.5, 1.2),
     (0.71, 1.455, 1.2)),
    ((1.175, 1.32, 1.98), (1.19, 1.36, 2.01), (1.06, 1.405, 2.06), (0.97, 1.485, 2.02),
     (0.67, 1.435, 2.02)),
    ((1.12, 1.04, 2.33), (1.135, 1.09, 2.37), (1.04, 1.33, 2.4), (0.96, 1.455, 2.37),
     (0.64, 1.41, 2.37)),
    ((1.0, 1.0, 2.52), (1.015, 1.05, 2.54), (1.0, 1.305, 2.54), (0.945, 1.42, 2.54),
     (0.62, 1.39, 2.54)),
)
BEDSIDE: Rows = (
    ((0.88, 0.6, -0.8), (0.96, 0.72, -0.8), (0.97, 1.33, -0.8), (0.935, 1.435, -0.8),
     (0.91, 1.445, -0.8)),
    ((1.08, 0.68, -1.08), (1.11, 0.75, -1.02), (1.02, 1.3, -0.98), (1.0, 1.45, -1.08),
     (0.91, 1.46, -1.08)),
    ((1.185, 1.22, -1.38), (1.2, 1.28, -1.33), (1.13, 1.38, -1.27), (1.06, 1.485, -1.35),
     (0.91, 1.49, -1.35)),
    ((1.185, 1.22, -2.06), (1.2, 1.28, -2.1), (1.14, 1.37, -2.14), (1.11, 1.485, -2.08),
     (1.04, 1.49, -2.08)),
    ((1.15, 0.95, -2.36), (1.17, 1.01, -2.4), (1.13, 1.33, -2.44), (1.11, 1.475, -2.4),
     (1.04, 1.48, -2.4)),
    ((1.08, 1.04, -2.79), (1.105, 1.09, -2.8), (1.11, 1.36, -2.8), (1.07, 1.475, -2.8),
     (0.96, 1.48, -2.8)),
)
ROOF_EDGE = ((0.67, 1.975, 0.14), (0.67, 2.0, -0.02), (0.67, 2.01, -0.84))


def _ramp(low: float, high: float, value: float) -> float:
    return min(max((value - low) / (high - low), 0.0), 1.0)


def swelled(point: Any) -> Point:
    """Barrels the sides, crowns the tops, and rounds the nose as seen from above."""
    x, y, z = point
    return (x * (1 - 0.1 * (y - WAIST_Y) ** 2),
            y + 0.04 * (1.3 - x * x) * _ramp(0.9, 1.3, y),
            z - 0.09 * x * x * _ramp(2.0, 2.5, z))


def _rounded(rows: Sequence[Sequence[Any]], bend: float) -> list[list[Any]]:
    """Rounds the crease at each inner row, fills the long gaps, and gives the columns."""
    creased = [rows[0]]
    for trio in zip(rows, rows[1:], rows[2:]):
        arcs = []
        for before, corner, after in zip(*trio):
            start, end = (corner.lerp(it, min(bend / (it - corner).length, 0.45))
                          for it in (before, after))
            arcs.append((start, corner.lerp(start.lerp(end, 0.5), 0.5), end))
        creased += zip(*arcs)
    filled = [rows[0]]
    for starts, ends in zip(creased, [*creased[1:], rows[-1]]):
        steps = math.ceil(max((a - b).length for a, b in zip(starts, ends)) / LONGEST_CELL)
        filled += [[a.lerp(b, (step + 1) / steps) for a, b in zip(starts, ends)]
                   for step in range(steps)]
    return [list(it) for it in zip(*filled)]


def _moulded(rows: Rows, bend: float, sweep: float = 0.1) -> Shape:
    """Creases along the rows are rounded over `bend`, and those between rows over `sweep`."""
    columns = [[Vector(it) for it in column] for column in zip(*rows)]
    grid = _rounded(_rounded(columns, bend), sweep)
    return thickened([[Vector(swelled(it)) for it in row] for row in grid], THICKNESS)


def fender() -> Shape:
    return _moulded(FENDER, 0.009, 0.04)


def bedside() -> Shape:
    return _moulded(BEDSIDE, 0.016, 0.08)


def bonnet() -> Shape:
    """It has a bulge over the engine, which fades towards the grille."""
    bulges = ((0.8, 0.44, 0.04), (0.94, 0.44, 0.055), (1.2, 0.43, 0.06), (2.02, 0.37, 0.035),
              (2.37, 0.34, 0.04), (2.54, 0.33, 0.004))
    rows = []
    for (*_, seam), (z, half, rise) in zip(FENDER, bulges):
        rows.append(across([shifted(seam, -SEAM), (half, seam[1], z),
                            (half - 0.09, seam[1] + rise, z)]))
    return _moulded(rows, 0.009, 0.04)


def nose() -> Shape:
    low, lip, shoulder, crest, seam = (shifted(it, z=1.5 * SEAM) for it in FENDER[-1])
    return _moulded([across(it) for it in (
        [shoulder, crest, seam],
        [shifted(shoulder, 0.002, -0.035, 0.012), (0.955, 1.385, NOSE_Z), (0.62, 1.375, NOSE_Z)],
        [lip, (0.96, 1.06, NOSE_Z), (0.58, 0.93, NOSE_Z + 0.02)],
        [low, (0.94, 0.99, 2.55), (0.55, 0.87, 2.55)],
    )], 0.008, 0.01)


def door() -> Shape:
    """Its front tucks in behind the tyre, under the fender."""
    sill, foot, shoulder, crest, _ = (shifted(it, z=SEAM) for it in BEDSIDE[0])
    return _moulded([
        [(0.56, 0.58, 0.96), (0.58, 0.7, 0.97), (0.58, 0.95, 0.97), (0.58, 1.16, 0.97),
         (0.57, 1.22, 0.97)],
        [(0.85, 0.58, 0.58), (0.93, 0.7, 0.56), (0.905, 0.95, 0.54), (0.95, 1.33, 0.54),
         (0.885, 1.435, 0.56)],
        [sill, foot, (0.945, 1.03, sill[2]), shoulder, shifted(crest, -0.03, 0.005)],
    ], 0.025)


def pillars() -> Shape:
    """Round the side window, and down to the bed as a buttress."""
    front, _, rear = (shifted(it, SEAM) for it in ROOF_EDGE)
    return _moulded([
        [(0.825, 1.475, 0.52), (0.82, 1.492, 0.55), (0.795, 1.497, 0.565)],
        [(0.745, 1.94, 0.0), (0.735, 1.975, 0.015), shifted(front, 0.02, 0.008, -0.1)],
        [(0.81, 1.92, -0.56), (0.775, 2.0, -0.8), rear],
        [(0.9, 1.455, -0.68), (0.9, 1.495, -1.36), (0.8, 1.5, -1.42)],
    ], 0.02, 0.06)


def roof() -> Shape:
    """It ends in a spoiler, whose blunt back the chase camera sees."""
    spoiler = ((0.69, 2.055, -1.02), (0.69, 1.94, -1.06))
    return _moulded([across([it, shifted(it, -0.3, z=0.05 * (it is ROOF_EDGE[0]))])
                     for it in (*ROOF_EDGE, *spoiler)], 0.02, 0.025)


def tail() -> Shape:
    """A post for each lamp, and between them a sill that is low enough to slide a spare over."""
    low, lip, shoulder, crest, inner = (shifted(it, z=-SEAM) for it in BEDSIDE[-1])
    rim_z = low[2]
    return _moulded([across(it) for it in (
        [shoulder, crest, inner, (0.76, 1.16, rim_z)],
        [shifted(shoulder, y=-0.03), (1.065, 1.45, TAIL_Z), (0.9, 1.455, TAIL_Z),
         (0.72, 1.14, TAIL_Z)],
        [lip, (1.07, 1.07, TAIL_Z), (0.9, 0.99, TAIL_Z), (0.72, 0.915, TAIL_Z - 0.02)],
        [low, (1.05, 1.02, rim_z), (0.9, 0.96, rim_z), (0.72, 0.89, TAIL_Z + 0.02)],
    )], 0.012, 0.02)
