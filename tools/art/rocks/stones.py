"""Loose stones of a few dozen triangles, a third buried, for scattering in great numbers."""

import numpy as np

from fields import Field, Indices, Random
from modelling.gltf import triangulated, unit
from modelling.shapes import X_AXIS, Y_AXIS, Point, Shape, hull, joined

BLOCKINESS = 0.55  # 1 is an ellipsoid and 0 a box


def _stone(random: Random, size: Point, corners: int) -> Shape:
    height = 1 - (2 * np.arange(corners) + 1) / corners
    turn = np.arange(corners) * np.pi * (3 - np.sqrt(5))
    ring = np.sqrt(1 - height**2)
    spread = np.c_[ring * np.cos(turn), height, ring * np.sin(turn)]
    spread = unit(spread + random.normal(0, 0.2, spread.shape))
    points = np.sign(spread) * np.abs(spread) ** BLOCKINESS * size / 2
    stone = hull(points.tolist()).turned(X_AXIS, random.uniform(-18, 18))
    return stone.turned(Y_AXIS, random.uniform(0, 360)).moved((0.0, size[1] / 6, 0.0))


def stone(seed: int, size: Point) -> tuple[Field, Indices]:
    return triangulated(_stone(np.random.default_rng(seed), size, 18))


def rubble(seed: int, count: int, largest_m: float) -> tuple[Field, Indices]:
    """One stone among ever smaller fragments."""
    random = np.random.default_rng(seed)
    stones = []
    for number in range(count):
        size = largest_m * 0.76**number * random.uniform((0.9, 0.4, 0.6), (1.1, 0.7, 0.9))
        turn, out = 2.4 * number, largest_m * 0.75 * np.sqrt(number)
        shape = _stone(random, size.tolist(), 8 if number else 12)
        stones.append(shape.moved((out * np.sin(turn), 0.0, out * np.cos(turn))))
    return triangulated(joined(stones))
