"""Cliffs. The middle of a face's foot is at the origin and looks along +Z; a butte is centred."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from rocks.volume import Block, Volume, smooth_max

BURIED_M = 3.0
CELL_M = 0.28
MARGIN_M = 6.0
SQUARENESS = 3.0


@dataclass(frozen=True)
class Plan:
    """A rounded rectangle. Only its front and flanks are worked, unless it stands free."""

    width_m: float
    depth_m: float
    free: bool = False

    @property
    def middle_z(self) -> float:
        return 0.0 if self.free else -self.depth_m / 2

    def volume(self, height_m: float, seed: int, cell_m: float = CELL_M) -> Volume:
        x, z = self.width_m / 2 + MARGIN_M, self.depth_m / 2 + MARGIN_M
        return Volume((-x, -BURIED_M, self.middle_z - z), (x, height_m + 3, self.middle_z + z),
                      cell_m, seed)

    def distance(self, rock: Volume) -> Any:
        x, z = rock.x * 2 / self.width_m, (rock.z - self.middle_z) * 2 / self.depth_m
        share = (np.abs(x) ** SQUARENESS + np.abs(z) ** SQUARENESS) ** (1 / SQUARENESS) + 1e-6
        slope = np.hypot((x / share) ** 2 * 2 / self.width_m, (z / share) ** 2 * 2 / self.depth_m)
        return (share - 1) / np.maximum(slope, 0.01)

    def spans(self, rock: Volume, shortest_m: float, longest_m: float) -> Iterator["Span"]:
        """Cuts the outline into random lengths."""
        angles = np.linspace(-1, 1, 400) * (np.pi if self.free else 0.66 * np.pi)
        x, z = (np.sign(it) * np.abs(it) ** (2 / SQUARENESS)
                for it in (np.sin(angles), np.cos(angles)))
        x, z = x * self.width_m / 2, z * self.depth_m / 2 + self.middle_z
        along = np.r_[0, np.cumsum(np.hypot(np.diff(x), np.diff(z)))]
        start = 0.0
        while start < along[-1] - shortest_m / 2:
            end = start + rock.between(shortest_m, longest_m)
            xs, zs = np.interp((start, end), along, x), np.interp((start, end), along, z)
            yield Span(xs.mean(), zs.mean(), np.arctan2(zs[0] - zs[1], xs[1] - xs[0]),
                       min(end, along[-1]) - start)
            start = end


@dataclass(frozen=True)
class Span:
    x: float
    z: float
    yaw: float
    length_m: float

    def block(self, bottom: float, top: float, proud_m: float, depth_m: float) -> Block:
        """Its face stands `proud_m` in front of the outline."""
        out = proud_m - depth_m / 2
        centre = (self.x + out * np.sin(self.yaw), (bottom + top) / 2,
                  self.z + out * np.cos(self.yaw))
        return Block(centre, (self.length_m, top - bottom, depth_m), self.yaw)


def _core(rock: Volume, plan: Plan, bottom: float, top: float, inset_m: float) -> None:
    core = smooth_max(plan.distance(rock) + inset_m, np.maximum(rock.y - top, bottom - rock.y), 0.4)
    rock.distance = np.minimum(rock.distance, core)


def ledges(rock: Volume, plan: Plan, heights: tuple[float, float], proud_m: tuple[float, float],
           bed_m: float) -> None:
    """Hard beds, jointed into slabs, with soft ones worn back between them."""
    level = heights[0]
    while level < heights[1]:
        thickness = bed_m * rock.between(0.55, 1.6)
        proud = float(np.interp(level, heights, proud_m)) + bed_m * rock.between(-0.3, 0.3)
        for span in plan.spans(rock, 2.2 * bed_m, 7.0 * bed_m):
            slab = span.block(level, level + thickness, proud + bed_m * rock.between(-0.5, 0.4),
                              min(5.0 + max(proud, 0.0), 0.7 * plan.depth_m))
            rock.add(replace(slab, size=(span.length_m * 1.15, *slab.size[1:]), chips=3,
                             skew=(0.1, 0.04, 0.05), yaw=span.yaw + rock.between(-0.2, 0.2),
                             chip_bias=(1.0, 0.1, 1.0), chip_share=0.9, rounding_m=0.12 * bed_m))
        level += thickness
        _core(rock, plan, level - thickness - 2 * bed_m, level - 0.1 * bed_m, 0.9 * bed_m - proud)
        level += bed_m * rock.between(0.0, 0.45)


def _columns(rock: Volume, plan: Plan, top: float, ragged_m: float) -> None:
    """A massive bed, split by upright joints, with pillars left leaning on it."""
    _core(rock, plan, -2 * BURIED_M, top - 0.6 * ragged_m, 2.2)
    for span in plan.spans(rock, 2.5, 7.0):
        column = span.block(-2 * BURIED_M, top - ragged_m * rock.between(0, 1) ** 2,
                            rock.between(-1.5, 0.9), 6.0)
        rock.add(replace(column, yaw=span.yaw + rock.between(-0.25, 0.25), chips=5,
                         size=(span.length_m + 0.5, *column.size[1:]),
                         skew=(0.12, 0.015, 0.12), chip_bias=(1.0, 0.06, 1.0), chip_share=0.3))
    for span in plan.spans(rock, 1.6, 4.0):
        height, fate = top * rock.between(0.3, 0.85), rock.between(0, 1)
        if fate < 0.4:
            pillar = span.block(-2 * BURIED_M, height, rock.between(0.5, 1.7), 3.6)
            rock.add(replace(pillar, yaw=span.yaw + rock.between(-0.5, 0.5), chip_share=0.5,
                             skew=(0.25, 0.02, 0.25), chip_bias=(1.0, 0.12, 1.0)))
        elif fate < 0.7:
            scar = span.block(height - rock.between(4, 12), height, rock.between(2.6, 3.6), 4.0)
            rock.cut(replace(scar, yaw=span.yaw + rock.between(-0.4, 0.4), chip_share=0.6,
                             chip_bias=(1.0, 0.7, 0.1)))


def _weather(rock: Volume) -> Volume:
    rock.spall(0.25, (7.0, 16.0, 7.0))
    rock.roughen(0.07, (5.0, 18.0, 5.0))
    rock.bed(rock.y + 0.2 * rock.noise((20.0, 20.0, 20.0)), 5.0, 0.16)
    rock.roughen(0.035, (2.0, 3.0, 2.0))
    return rock


def wall(seed: int, plan: Plan, height_m: float, alcove_m: float = 0.0) -> Volume:
    """Wingate: sheer and fluted, on a stepped plinth and under a ledgy cap."""
    rock = plan.volume(height_m, seed)
    rim = 0.86 * height_m
    _columns(rock, plan, rim, 1.5)
    if alcove_m:
        rock.scoop((1.0, 0.2 * height_m, 2.5), (alcove_m * 1.45, 0.6 * height_m, 6.5))
        rock.scoop((-0.5, 0.2 * height_m, 0.0), (alcove_m, 0.4 * height_m, 7.5))
    ledges(rock, plan, (rim - 1.0, height_m - 0.8), (-0.3, -2.2), 1.0)
    ledges(rock, plan, (-1.5, 0.13 * height_m), (2.8, 0.8), 1.0)
    return _weather(rock)


def butte(seed: int, plan: Plan, height_m: float) -> Volume:
    """A tower that narrows by broken shoulders to a ledgy crown."""
    rock = plan.volume(height_m, seed, 0.32)
    for girth, top, ragged_m in ((1.0, 0.55, 9.0), (0.8, 0.9, 4.0)):
        tier = Plan(girth * plan.width_m, girth * plan.depth_m, free=True)
        _columns(rock, tier, top * height_m, ragged_m)
    rock.soften(1)
    rock.roughen(0.1, (2.6, 30.0, 2.6))
    rock.bed(rock.y + 0.15 * rock.noise((14.0, 14.0, 14.0)), 2.2, 0.14)
    crown = Plan(0.66 * plan.width_m, 0.62 * plan.depth_m, free=True)
    ledges(rock, crown, (0.84 * height_m, height_m - 1), (0.2, -1.2), 1.3)
    ledges(rock, plan, (-1.5, 0.22 * height_m), (3.8, 0.6), 1.4)
    return _weather(rock)


def terraces(seed: int, plan: Plan, height_m: float, bed_m: float, batter_m: float) -> Volume:
    """Kayenta: ledge upon ledge. A negative `batter_m` makes it overhang."""
    rock = plan.volume(height_m, seed, bed_m / 7)
    proud = (0.7 * batter_m, -0.3 * batter_m) if batter_m > 0 else (0.0, -batter_m)
    ledges(rock, plan, (-1.5 * bed_m, height_m - bed_m), proud, bed_m)
    rock.distance = np.maximum(rock.distance, -1.5 * bed_m - rock.y)
    rock.spall(0.12 * bed_m, (4 * bed_m, 3 * bed_m, 4 * bed_m))
    rock.roughen(0.035 * bed_m, (3 * bed_m, 2 * bed_m, 3 * bed_m))
    return rock
