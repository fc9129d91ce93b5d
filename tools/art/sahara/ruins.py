"""What the sand has left of an aqueduct and of the forts along it. All lie along Z."""

import itertools
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from fields import Field, Random
from harbour.materials import TIMBER, VOID
from harbour.model import Model
from sahara.adobe import MUD, Mudwork

FOUNDATION_Y = -4.0
SLICE_M = 1.05
RAGGED_M = 0.22
COURSE_M = 0.45  # a wall breaks along its courses
LEAST_CROWN_M = 0.4  # an arch with less over it has fallen
JAMB_M = 0.002
ARCH_SIDES = 8
WALL = MUD._replace(colour=(0.74, 0.66, 0.64))  # darker than the sand that it is seen against
TRIM = MUD._replace(colour=(0.95, 0.9, 0.85))

Skyline = Sequence[tuple[float, float]]  # z and height


class Arch(NamedTuple):
    z: float
    radius_m: float
    spring_y: float


def _height_at(skyline: Skyline, z: Field | float) -> Field:
    along, heights = np.array(skyline, float).T
    return np.asarray(np.interp(z, along, heights))


def _cuts(skyline: Skyline, arches: Sequence[Arch]) -> Field:
    first, last = skyline[0][0], skyline[-1][0]
    cuts = np.linspace(first, last, 1 + round((last - first) / SLICE_M))
    for z, radius_m, _ in arches:
        cuts = np.r_[cuts[np.abs(cuts - z) > radius_m + 0.1], z - radius_m - JAMB_M,
                     z + radius_m + JAMB_M,
                     z + radius_m * np.cos(np.linspace(0, np.pi, ARCH_SIDES + 1))]
    return np.sort(cuts)


def _wall(skyline: Skyline, arches: Sequence[Arch], half_m: float, random: Random) -> Mudwork:
    model, cuts = Mudwork(), _cuts(skyline, arches)
    tops = _height_at(skyline, cuts) + random.normal(0, RAGGED_M, len(cuts))
    tops = np.round(tops / COURSE_M) * COURSE_M
    feet = np.full_like(cuts, FOUNDATION_Y)
    for z, radius_m, spring_y in arches:
        under = np.abs(cuts - z) < radius_m + JAMB_M / 2
        feet[under] = spring_y + np.sqrt(np.maximum(radius_m**2 - (cuts[under] - z) ** 2, 0.0))
    for near, far, near_y, far_y, top in zip(cuts, cuts[1:], feet, feet[1:], tops):
        if far - near > 2 * JAMB_M and top > max(near_y, far_y) + LEAST_CROWN_M:
            model.prism([(near, near_y), (far, far_y), (far, top), (near, top)],
                        -half_m, half_m, WALL)
    edges = [cuts[0], *(it.z + side * it.radius_m for it in arches for side in (-1, 1)), cuts[-1]]
    for near, far in zip(edges[::2], edges[1::2]):
        top = float(np.median(tops[(cuts >= near - 0.1) & (cuts <= far + 0.1)]))
        model.solid((-half_m, FOUNDATION_Y, near), (half_m, top, far))
    return model


@cache
def _block() -> Model:
    model = Mudwork()
    model.prism([(-0.6, -0.35), (0.6, -0.35), (0.55, 0.35), (-0.5, 0.3)], -0.4, 0.4, TRIM, 0.07)
    return model


def _strew(model: Model, count: int, half_m: tuple[float, float], random: Random) -> None:
    for x, z in random.uniform(-1, 1, (count, 2)) * half_m:
        model.place(_block(), (x, 0.05, z), random.uniform(0, 180), random.normal(0, 22),
                    random.uniform(0.5, 1.3))


def _aqueduct(skyline: Skyline, bays: Sequence[float], random: Random) -> Model:
    """Its piers stand on plinths, and have a ledge where the arches spring."""
    radius_m, spring_y, half_m, half_pier_m = 3.3, 8.0, 1.1, 1.2
    model = _wall(skyline, [Arch(z, radius_m, spring_y) for z in bays], half_m, random)
    for z in sorted({it + side * (radius_m + half_pier_m) for it in bays for side in (-1, 1)}):
        top = float(_height_at(skyline, z))
        for foot_y, top_y, proud_m in ((FOUNDATION_Y, 1.5, 0.3), (spring_y - 0.5, spring_y, 0.22)):
            if top_y < top:
                model.box((-half_m - proud_m, foot_y, z - half_pier_m - proud_m),
                          (half_m + proud_m, top_y, z + half_pier_m + proud_m), TRIM)
        model.box((-half_m - 0.16, spring_y, z - 0.5), (half_m + 0.16, max(top - 1.5, 1), z + 0.5),
                  WALL, "-y")
    _strew(model, 22, (3.5, skyline[-1][0] + 2), random)
    return model


def _join(model: Model, wall: Model, x: float, z: float, across: bool) -> None:
    model.place(wall, (x, 0, z), 90 * across)
    model.solids += [(it[:, ::-1] * (1, 1, -1) if across else it) + (x, 0, z) for it in wall.solids]


def _tower(random: Random) -> Model:
    """One corner has come down, and shows the beams of its floors."""
    model = Mudwork()
    for x, z, skyline in (
        (-3.5, 0, ((-4.2, 16.5), (0.5, 16), (2, 13), (4.2, 12))),
        (3.5, 0, ((-4.2, 15), (-2, 13.5), (0, 7), (4.2, 3.5))),
        (0, -3.5, ((-3.5, 16.5), (0, 17), (3.5, 15))),
        (0, 3.5, ((-3.5, 12), (-1, 10), (0.5, 5), (3.5, 3))),
    ):
        wall = _wall(skyline, [Arch(0.0, 1.1, 2.6)] if x else [], 0.6, random)
        for y, along in itertools.product((6.3, 10.3), (-1.6, 1.6)):
            if _height_at(skyline, along) > y + 3:
                wall.prism([(along - 0.4, y), (along + 0.4, y), (along + 0.4, y + 1.3),
                            (along, y + 1.8), (along - 0.4, y + 1.3)], -0.64, 0.64, VOID)
        _join(model, wall, x, z, across=x == 0)
    for y, reach_m in ((5.5, 4.9), (9.5, 2.0), (12.5, 0.5)):
        for z in (-2.4, -1.2, 0.0):
            model.beam((-4.9, y, z), (reach_m + random.normal(0, 0.4), y - 0.1, z), 0.22, 0.22,
                       TIMBER, capped=True)
    _strew(model, 20, (6.5, 6.5), random)
    return model


def _gateway(random: Random) -> Model:
    skyline = ((-10.5, 1), (-8, 4.5), (-4.6, 5.5), (-4.2, 9.5), (3, 10), (4.5, 6.5), (8, 5.8),
               (10.5, 1.5))
    model = _wall(skyline, (Arch(-6.5, 0.8, 2.2), Arch(0, 2.4, 4.6), Arch(6.5, 0.8, 2.6)), 0.8,
                  random)
    for z in (-3.3, 3.3):
        model.prism([(z - 0.6, FOUNDATION_Y), (z + 0.6, FOUNDATION_Y), (z + 0.45, 7.2),
                     (z - 0.45, 7.2)], -1.25, 1.25, TRIM, 0.1)
    for z in np.linspace(-3, 2, 5):
        model.beam((-1.4, 8.3, z), (1.4, 8.3, z), 0.18, 0.18, TIMBER, capped=True)
    _strew(model, 16, (3.2, 11.0), random)
    return model


def models() -> dict[str, Model]:
    random = np.random.default_rng(2)
    return {
        "aqueduct_long": _aqueduct(((-14.7, 10), (-12.5, 13.6), (3, 14), (6, 12.8), (13, 13.2),
                                    (14.7, 11)), (-9, 0, 9), random),
        "aqueduct_broken": _aqueduct(((-10.2, 12), (-8, 13.8), (1.5, 13.4), (3.5, 10.5), (6.5, 5),
                                      (10.2, 4)), (-4.5, 4.5), random),
        "ruin_tower": _tower(random),
        "ruin_gateway": _gateway(random),
    }
