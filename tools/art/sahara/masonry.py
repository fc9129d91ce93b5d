"""Dressed limestone that the wind has worn: its images, and walls, arches and columns of it.

All of it is laid in courses, each on one row of the images, so the joints meet every broken edge.
"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import fields
from fields import Field, Random, smoothstep
from harbour import painting
from harbour.materials import Material
from harbour.model import UP, Model, Point, pose, unit
from harbour.painting import Panel

NAME, PIXELS = "ashlar", 640
STONE = Material(NAME, NAME)
COURSE_M, ROWS = 0.7, 10
TILE_M = COURSE_M * ROWS
BLOCK_M = (0.75, 1.7)
UNJOINTED_M = 0.8  # at the start of every row, for what is cut from one stone

LIMESTONE, HONEY, VARNISH = (0.52, 0.365, 0.225), (0.46, 0.25, 0.115), (0.17, 0.115, 0.08)
SCOURED_M = 3.0  # blown sand pales and eats what is lower

CHIP_M, MOST_CHIP_M = 0.075, 0.42
SETTLING_M = 0.028
SEATING = 0.6  # in courses; without it, coarser levels of detail would open every bed
SAME_END_M = 0.2  # courses whose ends are so near share their faces
LEAST_RUN_M = 0.5
LONG_RUN_M = 2.6  # a longer one has little outline to show, so two courses share their corners
FLUTES = 11

# Two points at each corner of a plan, each with the normal of the face that it belongs to.
CORNERS = np.array([(-1, 1), (1, 1), (1, 1), (1, -1), (1, -1), (-1, -1), (-1, -1), (-1, 1)], float)
FACING = np.array([(0, 1), (0, 1), (1, 0), (1, 0), (0, -1), (0, -1), (-1, 0), (-1, 0)], float)

Standing = Callable[[Field, float], NDArray[np.bool_]]  # is there stone at these z, at this height?


def _joints(wall: Panel, wander: Field, random: Random) -> tuple[Field, Field]:
    """The distance to the nearest one, and a number for each block from a normal distribution."""
    row = (wall.y / COURSE_M).astype(int)
    gap_m = COURSE_M / 2 - np.abs(wall.y % COURSE_M - COURSE_M / 2)
    own = np.zeros_like(gap_m)
    for it in range(ROWS):
        ends = UNJOINTED_M - BLOCK_M[0] + np.cumsum(random.uniform(*BLOCK_M, 12))
        ends = ends[ends < TILE_M - 0.1]
        x = (wall.x + wander)[row == it]
        gap_m[row == it] = np.minimum(gap_m[row == it], np.abs(x[:, None] - ends).min(axis=1))
        own[row == it] = random.normal(size=len(ends))[np.searchsorted(ends, x) % len(ends)]
    return gap_m, own


def save_images(folder: Path) -> None:
    random = np.random.default_rng(4)
    wall = Panel((PIXELS, PIXELS), (TILE_M, TILE_M), LIMESTONE, 0.95, random)

    def noise(longest: float, falloff: float = 0.8, stretch: float = 1.0) -> Field:
        return fields.noise(random, PIXELS, longest, 3, falloff, stretch)

    gap_m, own = _joints(wall, 0.01 * noise(50), random)
    soft = smoothstep(0.2, 1.4, np.sin(37 * own) + 0.5 * noise(260))  # a few blocks rot
    worn_m = 0.022 * np.exp(0.75 * noise(55, 1.0) + 0.9 * soft)
    edge = np.exp(-gap_m / worn_m)
    joint = smoothstep(0.008 + 0.4 * worn_m, 0.003, gap_m)
    beds = noise(16, 0.5, 7)
    pits = smoothstep(1.9 - 1.3 * soft, 2.7 - soft, noise(11, 0.4, 1.8))
    spalls = smoothstep(0.95, 1.15, noise(75, 1.1) + 0.9 * edge)
    wall.relief_m += 0.014 * own + 0.007 * noise(70, 1.1) + 0.003 * beds * (0.3 + soft)
    wall.relief_m -= 0.055 * edge + 0.016 * pits + 0.022 * spalls + 0.02 * soft

    wall.paint(0.7 * smoothstep(-0.9, 1.6, np.sin(91 * own) + 0.6 * noise(200)), HONEY)
    stains = noise(40, 0.7, 5).T + 0.9 * noise(330) + 0.5 * np.sin(53 * own)
    wall.paint(0.5 * smoothstep(0.3, 2.6, stains) * (1 - spalls), VARNISH)
    wall.shade(np.exp(0.11 * own + 0.035 * beds + 0.04 * noise(20, 0.3) + 0.07 * spalls
                      - 0.25 * edge - 1.15 * joint - 0.55 * pits))
    painting.save(folder, NAME, [[wall]])


class Course(NamedTuple):
    foot_y: float
    top_y: float
    ends_z: tuple[float, float]
    half_m: float  # of its thickness


class Masonry(Model):
    """Its walls lie along Z."""

    def __init__(self, random: Random) -> None:
        super().__init__()
        self.random = random

    def _skin(self, rings: Field, shades: Field) -> None:
        """By ring and vertex: position, normal and UV. Rings run anticlockwise, seen from above."""
        corners = np.dstack([rings, np.broadcast_to(shades[:, None], (*rings.shape[:2], 3))])
        low, high = corners[:-1], corners[1:]
        for triangle in ((low[:, :-1], low[:, 1:], high[:, 1:]),
                         (low[:, :-1], high[:, 1:], high[:, :-1])):
            self.triangles.setdefault(STONE, []).append(np.stack(triangle, 2).reshape(-1, 3, 11))

    def _cap(self, points: Field, shade: Field) -> None:
        """A convex bed, anticlockwise from outside."""
        normal = unit(np.cross(points, np.roll(points, -1, axis=0)).sum(axis=0))
        right = unit(points[1] - points[0])
        uvs = np.column_stack([points @ right, points @ np.cross(right, normal)]) / TILE_M
        corners = np.column_stack([points, np.tile(normal, (len(points), 1)), uvs,
                                   np.tile(shade, (len(points), 1))])
        fan = [(0, it, it + 1) for it in range(1, len(points) - 1)]
        self.triangles.setdefault(STONE, []).append(corners[np.array(fan)])

    def _shade(self, y: float) -> Field:
        """Stone darkens with the height that it has stood at, and no two courses match."""
        aged = float(smoothstep(SCOURED_M, 5 * SCOURED_M, np.array(y)))
        return np.asarray((1 - aged * np.array([0.13, 0.18, 0.2])) * self.random.uniform(0.82, 1))

    def _plan(self, half: Field, wear: float) -> Field:
        """X, Z and the distance round, for a rectangle with chipped corners. It ends closed."""
        chips_m = np.roll(np.repeat(self.random.lognormal(0, 0.75, 4), 2), 1) * wear * CHIP_M
        chips_m = np.minimum(chips_m * self.random.uniform(0.7, 1.3, 8),
                             min(MOST_CHIP_M, 0.45 * half.min()))
        flat = CORNERS * (half - (1 - np.abs(FACING)) * chips_m[:, None])
        flat += self.random.normal(0, SETTLING_M, 2)
        around = np.r_[0, np.cumsum(np.hypot(*np.diff(CORNERS * half, axis=0).T))]
        around += chips_m * np.resize((1, -1), 8)
        plan = np.column_stack([flat, around])
        return np.vstack([plan, plan[0] + (0, 0, 4 * half.sum())])

    def _ring(self, plan: Field, frame: Field, start_m: float, row: float) -> Field:
        none = np.zeros(len(plan))
        facing = np.vstack([FACING, FACING[0]])
        return np.column_stack([
            np.column_stack([plan[:, 0], none, plan[:, 1]]) @ frame[:3, :3].T + frame[:3, 3],
            np.column_stack([facing[:, 0], none, facing[:, 1]]) @ frame[:3, :3].T,
            (start_m + plan[:, 2]) / TILE_M, none - row / ROWS])

    def pile(self, courses: Sequence[Course], overhangs: bool = False) -> None:
        """One on another. Unless the first overhangs, its open foot is sunk in what bears it."""
        start_m, first_row = self.random.uniform(0, TILE_M), self.random.integers(ROWS)
        rings: list[Field] = []
        shades = []
        for row, (foot_y, top_y, ends_z, half_m) in enumerate(courses):
            wear = 2.0 if 0.5 < foot_y < SCOURED_M or row == len(courses) - 1 else 1.0
            plan = self._plan(np.array([half_m, np.ptp(ends_z) / 2]), wear)
            rows = max(round((top_y - foot_y) / COURSE_M), 1)
            for y, up in ((foot_y + 0.02 * bool(row), 0.02), (top_y, rows - 0.02)):
                own = plan.copy()
                if not rings and not overhangs:
                    own[:, :2] -= 3 * SETTLING_M * np.sign(own[:, :2])
                    y, up = y - COURSE_M * SEATING, up - SEATING
                rings.append(self._ring(own, pose((0, y, float(np.mean(ends_z)))), start_m,
                                        first_row + up))
            first_row += rows
            shades += [self._shade(foot_y)] * 2
        self._skin(np.array(rings), np.array(shades))
        self._cap(rings[-1][:-1, :3], shades[-1])
        if overhangs:
            self._cap(rings[0][-2::-1, :3], shades[0])

    def slab(self, foot_y: float, top_y: float, ends_z: tuple[float, float], half_m: float) -> None:
        self.pile([Course(foot_y, top_y, ends_z, half_m)], overhangs=True)

    def wall(self, standing: Standing, ends_z: tuple[float, float], heights_y: tuple[float, float],
             half_m: float) -> None:
        z = np.linspace(*ends_z, round(np.ptp(ends_z) / 0.05))
        piles: list[list[Course]] = []
        for y in np.arange(heights_y[0], heights_y[1] - COURSE_M / 2, COURSE_M):
            edges = np.flatnonzero(np.diff(np.r_[False, standing(z, y + COURSE_M / 2), False]))
            for near, far in zip(z[edges[::2]], z[edges[1::2] - 1]):
                if far - near < LEAST_RUN_M:
                    continue
                under = [it for it in piles if abs(it[-1].top_y - y) < 1e-6 and np.allclose(
                    it[-1].ends_z, (near, far), atol=SAME_END_M, rtol=0)]
                if not under:
                    piles.append([])
                (under or piles)[-1].append(Course(y, y + COURSE_M, (near, far), half_m))
        for courses in piles:
            foot_y, _, (near, far), _ = courses[0]
            borne = standing(z[(z >= near) & (z <= far)], foot_y - COURSE_M / 2).all()
            if far - near > LONG_RUN_M:
                pairs = (courses[it:it + 2] for it in range(0, len(courses), 2))
                courses = [it[0]._replace(top_y=it[-1].top_y) for it in pairs]
            self.pile(courses, overhangs=not borne)

    def arch(self, centre: Point, radius_m: float, depth_m: float, half_m: float,
             share: float = 1.0) -> None:
        """A ring of wedges, of which `share` still stands, from its -Z foot."""
        count = round(np.pi * (radius_m + depth_m / 2) / COURSE_M) | 1
        start_m, rings, shades = self.random.uniform(0, TILE_M), [], []
        for wedge in range(round(share * count)):
            own_m = depth_m * self.random.uniform(0.9, 1.2)
            plan = self._plan(np.array([half_m, own_m / 2]), 1.0)
            for turn in (wedge + 0.02, wedge + 0.98):
                frame = pose(centre, pitch_deg=180 * turn / count)
                rings.append(self._ring(plan, frame @ pose((0, 0, -radius_m - own_m / 2)), start_m,
                                        turn))
            shades += [self._shade(centre[1])] * 2
        self._skin(np.array(rings), np.array(shades))
        if share < 1:
            self._cap(rings[-1][:-1, :3], shades[-1])

    def shaft(self, profile: Sequence[tuple[float, float]], fluted: bool = True,
              snapped: float = 0.0) -> None:
        """Drums between radii at heights. The top slopes by `snapped`."""
        count = 2 * FLUTES if fluted else FLUTES + 1
        turns, groove = np.linspace(0, 2 * np.pi, count + 1), np.arange(count + 1) % 2 * fluted
        out = np.column_stack([np.sin(turns), 0 * turns, np.cos(turns)])
        aside = np.cross(UP, out) * (0.5 * fluted * (2 * groove - 1))[:, None]
        u = UNJOINTED_M / TILE_M * np.abs(turns / np.pi % 1 * 2 - 1)
        flares = np.gradient(*np.array(profile).T)
        rings, first_row = [], self.random.integers(ROWS)
        for row, (radius_m, y) in enumerate(profile):
            radii_m = radius_m * (1 - 0.1 * groove) - np.resize(
                0.012 * self.random.lognormal(0, 0.9, count), count + 1)
            points = out * radii_m[:, None] + y * UP
            points[:, 1] += snapped * points[:, 0] * (row == len(profile) - 1)
            rings.append(np.column_stack([points, unit(out + aside - flares[row] * UP), u,
                                          np.full_like(u, -(first_row + row) / ROWS)]))
        shades = np.array([self._shade(y) for _, y in profile])
        self._skin(np.array(rings), shades)
        self._cap(rings[-1][:-1:1 + fluted, :3], shades[-1])
        self._cap(rings[0][:-1:1 + fluted, :3][::-1], shades[0])
