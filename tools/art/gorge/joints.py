"""Sandstone is split by upright cracks into blocks, and a cliff retreats a whole block at a time.

So a cliff's outline is looked up at the middle of each block, not at each cell, which turns a
smooth line into buttresses, alcoves and free-standing pillars.
"""

import itertools
import math
from dataclasses import dataclass

import numpy as np

from fields import Field, Random
from land import grid

STRIKE_DEG = 28.0  # the main cracks run this far east of north
SOFTNESS_M = 0.7  # a harder edge would show the grid as a saw's teeth


@dataclass(frozen=True)
class Blocks:
    """For each cell, the block that it lies in."""

    to_middle_x: Field
    to_middle_z: Field
    from_crack: Field  # metres
    chance: Field  # -1 to 1, the same all over a block


def blocks(random: Random, width_m: float, length_m: float) -> Blocks:
    sine, cosine = math.sin(math.radians(STRIKE_DEG)), math.cos(math.radians(STRIKE_DEG))
    across = ((grid.X * cosine + grid.Z * sine + grid.SIZE_M) / width_m).astype(np.float32)
    along = ((grid.Z * cosine - grid.X * sine + grid.SIZE_M) / length_m).astype(np.float32)
    count = int(2 * grid.SIZE_M / width_m)
    seeds = random.uniform(0.0, 1.0, (3, count * count)).astype(np.float32)
    own = across.astype(np.int64) * count + along.astype(np.int64)
    across, along = across % 1, along % 1

    nearest, second = np.full_like(across, np.inf), np.full_like(across, np.inf)
    sums = np.zeros((4, *across.shape), np.float32)
    for column, row in itertools.product((-1, 0, 1), repeat=2):
        seed = seeds.take(own + column * count + row, axis=1)
        right, ahead = seed[0] + column - across, seed[1] + row - along
        distance = np.sqrt(right * right + ahead * ahead) * width_m
        second = np.minimum(second, np.maximum(nearest, distance))
        nearest = np.minimum(nearest, distance)
        weight = np.exp(np.maximum(-distance / SOFTNESS_M, -70.0))
        for total, value in zip(sums, (1.0, right * width_m, ahead * length_m, 2 * seed[2] - 1)):
            total += weight * value
    right, ahead, chance = (sums[1:] / sums[0]).astype(np.float64)
    from_crack = (second - nearest).astype(np.float64) / 2
    return Blocks(right * cosine - ahead * sine, right * sine + ahead * cosine, from_crack, chance)


@dataclass(frozen=True)
class Joints:
    large: Blocks
    x: Field  # where to look an outline up
    z: Field
    relief: Field  # metres that the face stands out, or in where negative
    wander: tuple[Field, ...]  # for each of several beds, how its edge strays from the others


def make(random: Random) -> Joints:
    large, small = blocks(random, 19.0, 30.0), blocks(random, 7.5, 10.0)
    x = grid.X + 0.62 * large.to_middle_x + 0.22 * small.to_middle_x
    z = grid.Z + 0.62 * large.to_middle_z + 0.22 * small.to_middle_z
    clefts = 3.0 * np.exp(-large.from_crack / 1.8) + 0.8 * np.exp(-small.from_crack / 1.2)
    relief = 1.2 + 1.6 * large.chance + 0.6 * small.chance - clefts
    wander = tuple(
        grid.sample(grid.noise(random, 70, 9, 0.6), grid.X + small.to_middle_x,
                    grid.Z + small.to_middle_z)
        for _ in range(4)
    )
    return Joints(large, x, z, relief, wander)
