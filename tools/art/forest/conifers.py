"""A conifer is one stem, with whorls of boughs. Each bough is a card that is folded like a tent."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from forest import sprays, timber
from plants.atlas import Floats, Region
from plants.mesh import LEAVES, UP, Lighting, Mesh, Tint, level, unit, vertex
from plants.woody import GOLDEN_ANGLE

ROOT_DEPTH_M = 0.6
INNER_SHADE = 0.38
HIT_HEIGHT_M = 9.0
DAMP_FOOT: Tint = (0.5, 0.68, 0.38)


@dataclass(frozen=True)
class Habit:
    height_m: float
    trunk_m: float  # its radius at chest height
    bark: int
    crown_from: float  # a share of the height
    spread_m: float  # the longest bough
    boughs: int
    profile: Sequence[float] = (0.7, 1.0, 0.8, 0.58, 0.36, 0.1)  # of the crown, from its foot up
    rise_deg: tuple[float, float] = (-28, 22)  # of the lowest boughs and of the highest
    raggedness: float = 0.2
    dead_boughs: int = 14  # under the crown


class Spray(NamedTuple):
    root: Floats
    way: Floats
    length_m: float
    roll_rad: float = 0.0
    slimness: float = 0.85
    fold_rad: float = 0.62  # how far each half hangs
    arch: float = -0.07  # how far its middle stands over the straight line, as a share


def add_spray(
    mesh: Mesh, picture: Region, spray: Spray, lighting: Lighting, simple: bool = False
) -> None:
    """A simple one has half the triangles, and loses its widest part."""
    flat = unit(np.cross(UP, spray.way))
    over = np.cross(spray.way, flat)
    outline = ((0.0, 0.42), (1.0, 0.4)) if simple else sprays.OUTLINE
    rows = []
    for along, half in outline:
        middle = spray.way * along + over * spray.arch * 4 * along * (1 - along)
        row = []
        for side in (-1, 0, 1) if spray.fold_rad else (-1, 1):
            hang = spray.fold_rad + side * spray.roll_rad
            out = (flat * side * math.cos(hang) - over * abs(side) * math.sin(hang)) * half
            place = spray.root + (middle + out * spray.slimness) * spray.length_m
            row.append(vertex(place, picture.uv(side * half, along), *lighting(place)))
        rows.append(row)
    mesh.sheet(LEAVES, rows)


@dataclass(frozen=True)
class Conifer:
    habit: Habit
    seed: int

    def centre(self, y: float) -> Floats:
        """No stem is quite straight."""
        share = max(y, 0) / self.habit.height_m
        sweep = level(self.seed) * math.sin(3.1 * share) + level(self.seed + 2) * share**2
        return np.asarray(UP * y + 0.009 * self.habit.height_m * sweep)

    def radius_m(self, y: float) -> float:
        flare = 0.55 * math.exp(-max(y, -0.2) / (1.3 * self.habit.trunk_m))
        return float(self.habit.trunk_m * ((1.02 - y / self.habit.height_m) ** 0.75 + flare))

    def stations(self, fine: bool) -> list[float]:
        foot = (-ROOT_DEPTH_M, 0.1, 0.55, 1.6) if fine else (-ROOT_DEPTH_M, 1.0)
        shares = (0.2, 0.4, 0.6, 0.8, 0.96) if fine else (0.5, 0.96)
        height_m = self.habit.height_m
        return [it * min(height_m / 20, 1) for it in foot] + [it * height_m for it in shares]

    def add_trunk(self, mesh: Mesh, sides: int) -> None:
        ys = self.stations(fine=sides > 6)
        crown_m = self.habit.crown_from * self.habit.height_m
        tints = [DAMP_FOOT if y < 0.6 else (0.5, 0.5, 0.5) if y > crown_m + 2 else (1, 1, 1)
                 for y in ys]
        timber.stem(mesh, self.habit.bark, [self.centre(y) for y in ys],
                    [self.radius_m(y) for y in ys], sides, tints, roots=0.3 * (sides > 6))

    def add_painted_trunk(self, mesh: Mesh, bark: Region) -> None:
        """For a portrait, which is drawn from the atlas alone."""
        ys = self.stations(fine=True)
        mesh.tube(bark, [self.centre(y) for y in ys], [1.3 * self.radius_m(y) for y in ys], 4)

    def to_hit(self) -> Mesh:
        ys = (-ROOT_DEPTH_M, min(HIT_HEIGHT_M, self.habit.height_m))
        return timber.hull([list(self.centre(y) + level(math.tau * i / 6) * self.radius_m(1.0))
                            for y in ys for i in range(6)])

    def _add_bough(self, mesh: Mesh, picture: Region, number: int, share: float) -> None:
        habit, random = self.habit, Random(self.seed * 1000 + number)
        up = ((number + random.random()) / habit.boughs) ** 0.9
        reach = float(np.interp(up, np.linspace(0, 1, len(habit.profile)), habit.profile))
        y = habit.height_m * (habit.crown_from + (0.975 - habit.crown_from) * up)
        turn = GOLDEN_ANGLE * number + random.gauss(0, 0.35)
        lopsided = math.sin(turn + self.seed + 9 * up) + random.uniform(-1, 1)
        length_m = habit.spread_m * reach * (1 + 0.6 * habit.raggedness * lopsided)
        rise = math.radians(np.interp(up, (0, 1), habit.rise_deg) + random.gauss(0, 8))
        root, health = self.centre(y), random.uniform(0.78, 1.0)

        def lighting(place: Floats) -> tuple[Floats, float]:
            out = (place - root) * (1, 0, 1) / length_m
            openness = min(float(np.linalg.norm(out)) * (0.8 + 0.3 * up) + 0.45 * up**2, 1)
            normal = out + 0.4 * level(turn) + UP * (0.6 + 0.5 * (place[1] - y) / length_m)
            return normal, health * (INNER_SHADE + (1 - INNER_SHADE) * openness)

        way = level(turn) * math.cos(rise) + UP * math.sin(rise)
        slimness = (1.1 - 0.3 * reach) * share**-0.3
        spray = Spray(root, way, length_m, random.gauss(0, 0.25), slimness)
        add_spray(mesh, picture, spray, lighting, simple=share < 1)

    def add_crown(self, mesh: Mesh, picture: Region, every: int = 1) -> None:
        """With fewer boughs, each is broader."""
        for number in range(0, self.habit.boughs, every):
            self._add_bough(mesh, picture, number, 1 / every)
        leader_m = 0.09 * self.habit.height_m
        for turn in (0.0, math.pi / 2):
            root = self.centre(self.habit.height_m - 0.85 * leader_m)
            leader = Spray(root, unit(UP + 0.02 * level(turn)), leader_m, slimness=0.5, fold_rad=0)
            add_spray(mesh, picture, leader, lambda _: (UP, 0.9))

    def add_dead_boughs(self, mesh: Mesh, picture: Region) -> None:
        habit, random = self.habit, Random(self.seed)
        for number in range(habit.dead_boughs):
            up = random.uniform(0.3, 1.05)
            out = level(GOLDEN_ANGLE * number)
            spray = Spray(self.centre(up * habit.crown_from * habit.height_m),
                          unit(out - UP * random.uniform(0, 0.5)),
                          habit.spread_m * up * random.uniform(0.4, 0.85),
                          random.gauss(0, 0.9), fold_rad=0, arch=0.05)
            add_spray(mesh, picture, spray, lambda _: (out + UP, 0.8))
