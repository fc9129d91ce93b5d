"""The height map: the sand sea, moved as little as will let both courses through it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from centre_line import Jump
from dunes import course, erg, grid, sand
from dunes.course import Corridor, Course
from dunes.erg import Erg
from dunes.layout import Bowl
from dunes.sand import Train
from fields import Field, Random, mix, smoothstep
from track_files import SHOULDER_M

# From the road's edge. Whole dunes are raised or lowered to the road, and their crests die away.
BED_M = 10.0
CRESTS_M = 17.0
LIFT_M = 95.0
DUNE_BLUR_M = 13.0
CREST_ROUNDING_M = 0.75  # any sharper, and a crest that runs askew of the grid has teeth

JUMP_RIDGE_M = (45.0, 100.0)  # its height lasts to the first, and it is gone at the second
JUMP_RIDGE_RISE = 1.5  # over the jump's own height, so that the road takes a saddle
JUMP_RIDGE_SLOPE = 0.56
JUMP_SADDLE_M = 24.0
CLAY_BANK_M = 0.7  # any more that is heaped on bare ground is sand
BOWL_FADE_M = 60.0
BOWL_SLOPE = 0.46
RIB_M = 41.0  # between the sharp ribs that run up a bowl's wall
SCOOP_SHARE = 0.45  # of its height that is gone between two

# A second wind bends the long crests, and lays spurs over them that come down to the road.
MEANDER_M = 8.5
SPURS = Train(spacing_m=44, veer_deg=38, lobes=0.15, lobe_m=34)
SPUR_HEIGHT_M = 6.5
SPUR_CLEARANCE_M = (3.0, 17.0)


@dataclass(frozen=True)
class Terrain:
    height: Field
    sand: Field  # its depth; negative where the floor is bare
    clearance: Field  # metres outside the edge of the nearer course


def _spread(near: Corridor, values: Field, beyond: float = 0.0) -> Field:
    field = np.full_like(grid.X, beyond)
    field[near.cells] = values
    return field


def _jump_ridge(laid: Course, near: Corridor, jump: Jump, random: Random) -> Field:
    """The dune whose crest a jump crosses. It sharpens and winds away to each side."""
    plan = laid.road.plan
    centre_m = plan.distance(jump.centre)
    top_m = float(laid.at(laid.road.y - laid.swells, np.array(centre_m)))
    bend_m = 9.0 * np.sin(near.left_m / 19.0 + random.uniform(0, 2 * np.pi))
    bend_m = bend_m * smoothstep(0.0, 35.0, near.clearance_m) + random.normal(0, 0.2) * near.left_m
    tall_m = top_m * JUMP_RIDGE_RISE * smoothstep(*JUMP_RIDGE_M[::-1], near.clearance_m)
    flank = np.abs(near.along_m - centre_m - bend_m) * JUMP_RIDGE_SLOPE / (tall_m + 1e-3)
    return np.asarray(tall_m * np.maximum(1 - flank / 2, 0.0) ** 2)


def _bowl_wall(laid: Course, near: Corridor, bowl: Bowl) -> tuple[Field, Field]:
    """Its height over the road's middle, and its share of the land, which fades past its ends."""
    plan = laid.road.plan
    outside = near.left_m * plan.curvature[plan.index(plan.corners[bowl.start.corner])] < 0
    within_m = np.minimum(near.along_m - plan.distance(bowl.start),
                          plan.distance(bowl.end) - near.along_m)
    tall_m = bowl.height_m * smoothstep(-BOWL_FADE_M, BOWL_FADE_M, within_m)
    tall_m *= 1 + 0.12 * np.sin(near.along_m / 17.0)
    rise_m = BOWL_SLOPE * (np.abs(near.left_m) - SHOULDER_M)
    wall = np.minimum(rise_m, tall_m - sand.REPOSE * (rise_m - tall_m) / BOWL_SLOPE)
    ribs = (near.along_m + 0.9 * np.abs(near.left_m) + 4.0 * np.sin(near.left_m / 6.0)) / RIB_M
    scooped = np.abs(np.sin(np.pi * ribs)) * smoothstep(2.0, 14.0, near.clearance_m)
    wall -= SCOOP_SHARE * scooped * np.maximum(wall, 0.0)
    share = smoothstep(-BOWL_FADE_M, 0.0, within_m) * smoothstep(-20.0, -5.0, wall) * outside
    return wall, share


def _make_way(land: Field, laid: Course, random: Random) -> tuple[Field, Field]:
    """The land with a course through it, and the distance from that course's edge."""
    near, road = course.corridor(laid), laid.road
    clearance = _spread(near, near.clearance_m, course.REACH_M)
    bulk = grid.blur(land, DUNE_BLUR_M)
    wanted_m = laid.at(laid.swells - grid.sample(bulk, road.plan.x, road.plan.z), near.along_m)
    lift = _spread(near, wanted_m * smoothstep(LIFT_M, 0.0, near.clearance_m))
    ragged = np.exp(0.25 * grid.noise(random, 140, 60))
    crests = (land - bulk) * smoothstep(0.0, CRESTS_M * ragged, clearance)
    land = bulk + grid.blur(lift, DUNE_BLUR_M) + crests

    swells = laid.at(laid.swells, near.along_m)
    jumps = laid.at(road.y, near.along_m) - swells
    ridges = sum(_jump_ridge(laid, near, it, random) for it in laid.layout.jumps)
    off_saddle = smoothstep(0.0, JUMP_SADDLE_M, near.clearance_m)
    heights = land[near.cells] + mix(jumps, ridges, off_saddle)
    for bowl in laid.layout.bowls:
        wall, share = _bowl_wall(laid, near, bowl)
        heights = mix(heights, grid.soft_most(heights, swells + wall, 2.0), share)

    tilt = near.left_m * np.tan(np.radians(laid.at(road.bank_deg, near.along_m)))
    off_bed = smoothstep(SHOULDER_M - 1, SHOULDER_M + BED_M, near.clearance_m)
    land[near.cells] = mix(swells + jumps + tilt, heights, off_bed)
    return land, clearance


def _meandering(wild: Erg, random: Random) -> Erg:
    sway_m = MEANDER_M * smoothstep(2.0, 10.0, grid.blur(wild.sand, 25.0))
    x, z = (it + sway_m * grid.noise(random, 190, 85) for it in (grid.X, grid.Z))
    return wild._replace(sand=grid.sample(wild.sand, x, z))


def _spurs(depth: Field, clearance: Field, random: Random) -> Field:
    """They are tallest near the courses, from where they are seen."""
    room = smoothstep(*SPUR_CLEARANCE_M, clearance) * smoothstep(0.0, 3.5, grid.blur(depth, 8.0))
    near = grid.blur(1.0 * (clearance < course.REACH_M - 20), 50.0)
    return sand.ridges(SPURS, SPUR_HEIGHT_M * room * smoothstep(0.02, 0.6, near), random)[0]


def make(wild: Erg, courses: Sequence[Course], random: Random) -> Terrain:
    wild = _meandering(wild, random)
    land, clearance = erg.surface(wild), np.full_like(grid.X, np.inf)
    for laid in courses:
        land, own = _make_way(land, laid, random)
        clearance = np.minimum(clearance, own)
    land = sand.slump(land + _spurs(np.minimum(wild.sand, land - wild.floor), clearance, random))
    heaped = np.maximum(land - erg.surface(wild) - CLAY_BANK_M, 0.0)
    return Terrain(grid.blur(land, CREST_ROUNDING_M), wild.sand + heaped, clearance)
