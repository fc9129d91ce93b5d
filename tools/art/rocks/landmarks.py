"""Rock that stands alone, centred on the origin: an arch, hoodoos and fallen boulders."""

import numpy as np

from fields import smoothstep
from modelling.shapes import Point
from rocks.cliffs import BURIED_M, Plan, ledges
from rocks.volume import Block, Volume, smooth_max

ARCH_HALF_SPAN_M = 14.5
ARCH_RISE_M = 15.0


def arch(seed: int) -> Volume:
    """What is left of a fin that lay along X. The road passes through along Z."""
    rock = Volume((-33, -BURIED_M, -10), (33, 26, 10), 0.28, seed)
    x, y = rock.x, np.maximum(rock.y, 0.0)
    outline = ((np.abs((x + 1.5) / 24.5) ** 2.8 + (y / (20.5 - 0.06 * x)) ** 2.8) ** (1 / 2.8) - 1)
    thickness = 2.3 + 2.6 * smoothstep(6.0, 24.0, np.abs(x)) - 0.03 * y
    rock.distance = smooth_max(20 * outline, np.abs(rock.z) - thickness, 2.2)
    rock.roughen(0.3, (9.0, 11.0, 9.0))
    for side, tallest_m in ((-1, 23.0), (1, 16.0)):
        for _ in range(11):
            out = rock.between(0, 1)
            height = tallest_m * (1 - 0.6 * out) * rock.between(0.6, 1.0)
            rock.add(Block((side * (17.5 + 9 * out), height / 2 - 2, rock.between(-3.6, 3.6)),
                           (rock.between(3.5, 6), height + 4, rock.between(4, 6)),
                           rock.between(-0.4, 0.4), rounding_m=0.8, chips=7, chip_share=0.4))
    opening = (np.abs(x / ARCH_HALF_SPAN_M) ** 2.5 + (y / ARCH_RISE_M) ** 2.5) ** 0.4 - 1
    shells = 0.8 * smoothstep(1.6, 1.9, np.abs(rock.z) + 0.5 * rock.noise((9.0, 9.0, 9.0)))
    rock.distance = smooth_max(rock.distance, shells - 14 * opening, 0.5)
    rock.spall(0.3, (8.0, 9.0, 8.0))
    massive = smoothstep(3.0, 6.0, rock.y) * smoothstep(18.0, 15.0, rock.y)
    rock.bed(rock.y + 0.15 * rock.noise((14.0, 9.0, 14.0)), 1.5, 0.42 - 0.3 * massive)
    rock.roughen(0.04, (2.2, 2.2, 2.2))
    return rock


def hoodoo(seed: int, height_m: float, neck_m: float, cap: Point) -> Volume:
    """A hard block, left standing on the soft mudstone that it shelters."""
    rock = Volume((-7, -1.5, -7), (7, height_m + 2, 7), 0.13, seed)
    neck_y = height_m - cap[1]
    share = rock.y / neck_y
    radius = neck_m * np.interp(share, (0, 0.25, 0.55, 0.72, 0.93, 1.1),
                                (2.7, 1.9, 1.45, 1.6, 0.9, 1.0)).astype(np.float32)
    stem = np.hypot(rock.x - 0.3 * np.sin(4 * share), rock.z * 1.15) - radius
    rock.distance = np.maximum(stem, rock.y - neck_y - 0.6)
    rock.roughen(0.2, (2.6, 12.0, 2.6))
    rock.spall(0.18, (3.0, 4.0, 3.0))
    rock.bed(rock.y + 0.08 * rock.noise((5.0, 5.0, 5.0)), 0.7, 0.3)
    ledges(rock, Plan(5.4 * neck_m, 4.8 * neck_m, free=True), (-1.0, 1.0), (0.7, -0.5), 0.6)
    rock.add(Block((0.1, neck_y + cap[1] / 2, 0.0), cap, 0.4, 0.1, 0.2, (0.1, 0.1, 0.1),
                   11, 0.34, (1.0, 0.6, 1.0)))
    rock.spall(0.16, (3.5, 3.0, 3.5))
    rock.bed(rock.y - 0.1 * rock.x, 1.3, 0.12)
    rock.roughen(0.025, (1.1, 0.8, 1.1))
    return rock


def boulder(seed: int, size: Point, dip: float, rounding_m: float, split: bool = False) -> Volume:
    """A block that broke along its joints and beds, a fifth buried. `dip` is in radians."""
    length = max(size)
    reach, middle = 0.8 * length, 0.3 * size[1]
    rock = Volume((-reach, middle - reach, -reach), (reach, middle + reach, reach), length / 46,
                  seed)
    rock.add(Block((0.0, middle, 0.0), size, 0.0, dip, rounding_m, (0.12, 0.09, 0.12), 10, 0.3,
                   (1.0, 0.7, 1.0)))
    # Steps, where the upper beds have broken back to a joint.
    for turn in rock.between(0, np.pi) + np.array([0.0, 2.0, 4.1]):
        out = rock.between(0.25, 0.42)
        centre = ((out * size[0] + length / 2) * np.sin(turn),
                  middle + size[1] * rock.between(0.45, 0.85),
                  (out * size[2] + length / 2) * np.cos(turn))
        rock.cut(Block(centre, (2 * length, size[1], length), turn, dip * np.cos(turn),
                       0.02 * length, (0.1, 0.1, 0.1), chips=0))
    if split:
        fissure = np.abs(rock.x + 0.3 * rock.z - 0.25 * rock.y + 0.04 * rock.noise([1.2] * 3) - 0.2)
        rock.distance = smooth_max(rock.distance, 0.13 + 0.03 * np.abs(rock.y) - fissure, 0.1)
    level = rock.y * np.cos(dip) - rock.x * np.sin(dip) + 0.01 * length * rock.noise([length] * 3)
    exposure = np.clip(0.6 + 0.5 * rock.noise([length] * 3), 0.0, 1.2)
    rock.bed(level, 0.17 * length, 0.024 * length * exposure)
    rock.spall(0.016 * length, [0.5 * length, 0.35 * length, 0.5 * length])
    rock.roughen(0.004 * length, [0.4 * length] * 3)
    return rock
