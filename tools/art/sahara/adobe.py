"""Rammed earth: its images, and a model whose faces take them at life size."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

import fields
from fields import Field, smoothstep
from harbour import painting
from harbour.materials import Finish, Material
from harbour.model import UP, Model, Outline, Point, unit
from harbour.painting import Panel

NAME, PIXELS, TILE_M = "adobe", 512, 9.0
LIFT_M = 0.9  # the height of the shutters that each course is rammed between
PUTLOG_M = 0.9  # between the holes that their beams leave
EARTH = (0.42, 0.235, 0.125)

MUD = Finish("plain", (1.0, 1.0, 1.0), Material(NAME, NAME))
SHADED_MUD = MUD._replace(colour=(0.42, 0.38, 0.36))

CORNER_M = 0.22  # rain rounds every edge
COURSE_M = 3.0


def save_images(folder: Path) -> None:
    random = np.random.default_rng(1)
    wall = Panel((PIXELS, PIXELS), (TILE_M, TILE_M), EARTH, 0.95, random)

    def noise(longest: float, falloff: float = 0.8, stretch: float = 1.0) -> Field:
        return fields.noise(random, PIXELS, longest, 2, falloff, stretch)

    bare = smoothstep(-0.25, 0.05, noise(190, 1.0))  # where the plaster has fallen
    off_lift_m = np.abs((wall.y + 0.012 * noise(60)) % LIFT_M - LIFT_M / 2)
    off_putlog_m = np.abs((wall.x + 0.04 * noise(90)) % PUTLOG_M - PUTLOG_M / 2)
    joints = smoothstep(0.04, 0.0, off_lift_m) * bare
    holes = smoothstep(0.09, 0.05, np.hypot(off_lift_m, off_putlog_m)) * bare
    runnels = smoothstep(0.4, 2.0, noise(14, 0.6, 10).T)
    wall.relief_m += 0.012 * noise(110, 1.3) - 0.02 * bare + 0.002 * bare * noise(8, 0.3)
    wall.relief_m -= 0.015 * joints + 0.05 * holes + 0.01 * runnels
    wall.paint(0.6 * (1 - bare), (0.5, 0.3, 0.17))
    wall.shade(np.exp(0.06 * noise(200) - 0.13 * runnels - 0.22 * joints - 1.5 * holes))
    painting.save(folder, NAME, [[wall]])


class Mudwork(Model):
    def face(self, corners: Sequence[Point] | Field, finish: Finish,
             uvs: Outline | None = None) -> None:
        if finish.material == MUD.material:
            points = np.array(corners, float)
            normal = unit(np.cross(points[1] - points[0], points[2] - points[1]))
            right = unit(np.cross(UP, normal)) if abs(normal[1]) < 0.99 else np.array([1.0, 0, 0])
            uvs = [(it @ right / TILE_M, it @ np.cross(right, normal) / TILE_M) for it in points]
        super().face(corners, finish, uvs)

    def mass(self, half_m: tuple[float, float], foot_y: float, top_y: float, batter: float) -> None:
        """Walls that lean in by `batter` for each metre up, with a flat roof. It is solid."""
        random = np.random.default_rng(round(100 * (sum(half_m) + top_y)))
        heights = np.linspace(foot_y, top_y, 2 + round((top_y - foot_y) / COURSE_M))
        # Two points at each corner, each with the normal of the wall that it belongs to.
        corners = np.array([(-1, 1), (1, 1), (1, 1), (1, -1), (1, -1), (-1, -1), (-1, -1), (-1, 1),
                            (-1, 1)], float)
        facing = np.array([(0, 1), (0, 1), (1, 0), (1, 0), (0, -1), (0, -1), (-1, 0), (-1, 0),
                           (0, 1)], float)
        rings = []
        for y in heights:
            half = np.array(half_m) - batter * y + random.normal(0, 0.035, 2)
            x, z = (corners * (half - CORNER_M) + facing * CORNER_M).T
            around = np.r_[0, np.cumsum(np.hypot(*np.diff(corners * half_m, axis=0).T) + CORNER_M)]
            same = np.ones_like(x)
            rings.append(np.column_stack([x, y * same, z, facing[:, 0], batter * same, facing[:, 1],
                                          around / TILE_M, -y / TILE_M * same]))
        count = len(corners)
        for low, high in zip(rings, rings[1:]):
            self._add(MUD, np.concatenate([low, high]), [
                it for i in range(count - 1)
                for it in ((i, i + 1, i + count + 1), (i, i + count + 1, i + count))])
        self.face(rings[-1][:-1, :3], MUD)
        self.solids.append(np.concatenate([rings[0][:-1, :3], rings[-1][:-1, :3]]))
