"""The height map's grid, centred on the origin, and distances measured over it."""

from collections.abc import Sequence

import numpy as np

import fields
from fields import Field, Random

CELLS = 1024
SIZE_M = 1280.0
CELL_M = SIZE_M / CELLS

Outline = Sequence[tuple[float, float]]

# The map has one more row and column than this, added on writing; FFTs are fastest at 2^n.
_AXIS = np.arange(CELLS, dtype=np.float64) * CELL_M - SIZE_M / 2
X, Z = np.meshgrid(_AXIS, _AXIS)


def cell(metres: float) -> int:
    return round((metres + SIZE_M / 2) / CELL_M)


def noise(random: Random, longest_m: float, shortest_m: float, falloff: float = 1.0) -> Field:
    return fields.noise(random, CELLS, longest_m / CELL_M, shortest_m / CELL_M, falloff)


def slope(height: Field) -> Field:
    """Rise over run."""
    return np.asarray(np.hypot(*np.gradient(height, CELL_M)))


def distance_to_segment(start: Sequence[float], end: Sequence[float]) -> tuple[Field, Field]:
    """The distance, and how far from start to end (0 to 1) the nearest point is."""
    run_x, run_z = end[0] - start[0], end[1] - start[1]
    x, z = X - start[0], Z - start[1]
    fraction = np.clip((x * run_x + z * run_z) / (run_x**2 + run_z**2), 0.0, 1.0)
    return np.sqrt((x - run_x * fraction) ** 2 + (z - run_z * fraction) ** 2), fraction


def depth_inside(outline: Outline) -> Field:
    """The distance to a polygon's edge, negative outside it."""
    distance = np.full_like(X, np.inf)
    inside = np.zeros(X.shape, dtype=bool)
    for start, end in zip(outline, [*outline[1:], outline[0]]):
        distance = np.minimum(distance, distance_to_segment(start, end)[0])
        if start[1] != end[1]:
            crossing = start[0] + (Z - start[1]) * (end[0] - start[0]) / (end[1] - start[1])
            inside ^= ((start[1] > Z) != (end[1] > Z)) & (X < crossing)
    return np.where(inside, distance, -distance)
