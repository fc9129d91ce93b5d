"""The height map's grid, centred on the origin. Places on it are complex numbers, x + iz."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

import fields
from fields import Field, Random

CELLS = 1280
SIZE_M = 2048.0
CELL_M = SIZE_M / CELLS

Places = NDArray[np.complex128]

# The map has one more row and column than this, added on writing.
_AXIS = np.arange(CELLS, dtype=np.float64) * CELL_M - SIZE_M / 2
X, Z = np.meshgrid(_AXIS, _AXIS)
PLACES: Places = X + 1j * Z


def window(centre: complex, reach_m: float) -> tuple[slice, slice]:
    """The cells round a place."""
    rows, columns = (slice(*np.searchsorted(_AXIS, (it - reach_m, it + reach_m)))
                     for it in (centre.imag, centre.real))
    return rows, columns


def sample(field: Field, x: Field, z: Field) -> Field:
    return fields.sample(field, (z + SIZE_M / 2) / CELL_M, (x + SIZE_M / 2) / CELL_M)


def noise(random: Random, longest_m: float, shortest_m: float) -> Field:
    return fields.noise(random, CELLS, longest_m / CELL_M, shortest_m / CELL_M)


def blur(field: Field, radius_m: float) -> Field:
    return fields.blur(field, radius_m / CELL_M)


def gradient(height: Field) -> Places:
    """It points uphill."""
    south, east = np.gradient(height, CELL_M)
    return np.asarray(east + 1j * south)


def outside(discs: Sequence[tuple[complex, float]]) -> Field:
    """The distance from the nearest of some discs, each a centre and a radius."""
    return np.asarray(np.minimum.reduce([np.abs(PLACES - at) - radius for at, radius in discs]))


def soft_most(first: Field, second: Field | float, rounding_m: float) -> Field:
    """The greater of two heights, with the crease between them filled in."""
    overlap = np.maximum(rounding_m - np.abs(first - second), 0.0)
    return np.asarray(np.maximum(first, second) + overlap**2 / (4 * rounding_m))
