"""Undergrowth by the square metre: one model is many plants, so that a verge can be full."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from forest.conifers import Spray, add_spray
from forest.floor import Nodes
from plants.atlas import Floats, Region
from plants.mesh import LEAVES, UP, Mesh, level, unit
from plants.woody import GOLDEN_ANGLE

SWARD_CARDS = 6
SWARD_RADIUS_M = 0.75
FERN_FRONDS = 12
ROOT_SHADE = 0.3


def sward(random: Random, tufts: Sequence[Region], height_m: float) -> Nodes:
    """Knee-high grass, dark at the roots. From far off, two tufts stand for the rest."""
    near, far = Mesh(), Mesh()
    for number in range(SWARD_CARDS):
        out = level(GOLDEN_ANGLE * number)
        base = out * SWARD_RADIUS_M * math.sqrt((number + 0.5) / SWARD_CARDS)
        up = (UP + 0.25 * out) * height_m * random.uniform(0.75, 1.15)
        across = level(math.pi * number / SWARD_CARDS * 3.1) * random.uniform(1.2, 1.6)
        vigour = random.uniform(0.75, 1.1)

        def lighting(place: Floats) -> tuple[Floats, float]:
            return place * (1, 0, 1) + UP, vigour * (ROOT_SHADE + 0.85 * place[1] / height_m)

        tuft = tufts[number % len(tufts)]
        near.card(LEAVES, tuft, base, up, across, lighting, foot=0.8)
        if number % 4 == 0:
            far.card(LEAVES, tuft, base, up, 1.4 * across, lighting, foot=0.8)
    return {"sward": near, "lod4": far}


def tall_fern(random: Random, green: Region, withered: Region, length_m: float) -> Nodes:
    """A shuttlecock of fronds round a dark heart, whose lowest have died."""
    def lighting(place: Floats) -> tuple[Floats, float]:
        reach = float(np.linalg.norm(place)) / length_m
        return 1.6 * place * (1, 0, 1) / length_m + 0.7 * UP, 0.12 + 0.62 * reach

    near, far = Mesh(), Mesh()
    for number in range(FERN_FRONDS):
        out, rise = level(GOLDEN_ANGLE * number), 0.4 + 0.85 * number / FERN_FRONDS
        spray = Spray(0.08 * out, unit(out * math.cos(rise) + UP * math.sin(rise)),
                      length_m * random.uniform(0.75, 1.1), random.gauss(0, 0.5),
                      slimness=0.42, fold_rad=0, arch=0.22)
        frond = withered if number < 2 else green
        add_spray(near, frond, spray, lighting)
        if number % 2:
            add_spray(far, frond, spray._replace(slimness=0.65), lighting, simple=True)
    return {"fern": near, "lod4": far}
