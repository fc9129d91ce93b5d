"""The height map's grid, centred on the origin, and distances measured over it."""

from collections.abc import Sequence

import numpy as np

import fields
from fields import Field, Random

CELLS = 1024
SIZE_M = 1280.0
CELL_M = SIZE_M / CELLS

Outline = Sequence[tuple[float, float]]
Window = tuple[slice, slice]

# The map has one more row and column than this, added on writing; FFTs are fastest at 2^n.
_AXIS = np.arange(CELLS, dtype=np.float64) * CELL_M - SIZE_M / 2
X, Z = np.meshgrid(_AXIS, _AXIS)


def cell(metres: float) -> int:
    return min(max(round((metres + SIZE_M / 2) / CELL_M), 0), CELLS - 1)


def window(outline: Outline, margin_m: float) -> Window:
    """The cells round some places."""
    (west, north), (east, south) = np.min(outline, 0) - margin_m, np.max(outline, 0) + margin_m
    return slice(cell(north), cell(south) + 1), slice(cell(west), cell(east) + 1)


def sample(field: Field, x: Field, z: Field) -> Field:
    return fields.sample(field, (z + SIZE_M / 2) / CELL_M, (x + SIZE_M / 2) / CELL_M)


def at(field: Field, x: float, z: float) -> float:
    return float(field[cell(z), cell(x)])


def noise(random: Random, longest_m: float, shortest_m: float, falloff: float = 1.0) -> Field:
    return fields.noise(random, CELLS, longest_m / CELL_M, shortest_m / CELL_M, falloff)


def slope(height: Field) -> Field:
    """Rise over run."""
    return np.asarray(np.hypot(*np.gradient(height, CELL_M)))


def distance_to_segment(
    x: Field, z: Field, start: Sequence[float], end: Sequence[float]
) -> tuple[Field, Field]:
    """The distance, and how far from start to end (0 to 1) the nearest point is."""
    run_x, run_z = end[0] - start[0], end[1] - start[1]
    x, z = x - start[0], z - start[1]
    fraction = np.clip((x * run_x + z * run_z) / (run_x**2 + run_z**2), 0.0, 1.0)
    return np.sqrt((x - run_x * fraction) ** 2 + (z - run_z * fraction) ** 2), fraction


def depth_inside(x: Field, z: Field, outline: Outline) -> Field:
    """The distance to a polygon's edge, negative outside it."""
    distance = np.full_like(x, np.inf)
    inside = np.zeros(x.shape, dtype=bool)
    for start, end in zip(outline, [*outline[1:], outline[0]]):
        distance = np.minimum(distance, distance_to_segment(x, z, start, end)[0])
        if start[1] != end[1]:
            crossing = start[0] + (z - start[1]) * (end[0] - start[0]) / (end[1] - start[1])
            inside ^= ((start[1] > z) != (end[1] > z)) & (x < crossing)
    return np.where(inside, distance, -distance)
