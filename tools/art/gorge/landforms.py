"""The country before the road: level beds of sandstone, left as mesas and cut by the gorge.

Each hard bed has one height over the whole map, so its cliff lines up from mesa to mesa.
"""

from typing import NamedTuple

import numpy as np

from fields import Field, Random, blur, smoothstep
from gorge import grid
from gorge.grid import Outline


class Bed(NamedTuple):
    top_y: float
    setback_m: float  # of its cliff, from the landform's outline


class Mesa(NamedTuple):
    outline: Outline
    beds: int  # how many of MESA_BEDS are left on it
    taper: float = 1.0  # scales the setbacks: a butte's walls are nearly sheer


class Reach(NamedTuple):
    """A point on a watercourse."""

    x: float
    z: float
    floor_y: float
    half_width: float


CLIFF_SLOPE = 4.5
BENCH_SLOPE = 0.3
SCREE_HEIGHT_M = 20.0
SCREE_SLOPE = 0.66

MESA_BEDS = (Bed(52, 0), Bed(72, 8), Bed(80, 20), Bed(108, 36), Bed(117, 52), Bed(140, 80))
GORGE_BEDS = (Bed(13, 0), Bed(27, 8), Bed(36, 15), Bed(47, 21), Bed(58, 27), Bed(400, 34))

MESAS = (
    # The slot runs through this one. Its west side is low, so the sun strikes the east wall.
    Mesa([(165, -140), (215, -168), (290, -150), (400, -190), (470, -90), (430, 10), (345, -5),
          (290, 5), (215, -22), (170, -70)], 2),
    Mesa([(272, -138), (395, -178), (455, -90), (420, 0), (345, -15), (300, -45), (270, -95)],
         5, 0.55),
    Mesa([(-185, 40), (-150, -10), (-95, 5), (-70, 60), (-115, 105), (-170, 95)], 4, 0.6),
    Mesa([(-345, -300), (-300, -385), (-215, -390), (-170, -320), (-215, -262), (-290, -255)], 5),
    Mesa([(40, 265), (95, 225), (165, 215), (185, 280), (140, 345), (60, 335)], 4),
    Mesa([(-440, 120), (-415, 95), (-390, 120), (-400, 160), (-432, 160)], 4, 0.3),
    Mesa([(385, 150), (425, 120), (460, 165), (440, 225), (395, 215)], 5, 0.35),
    Mesa([(-70, 350), (-45, 325), (-15, 345), (-25, 385), (-60, 385)], 4, 0.25),
    Mesa([(-345, 325), (-315, 300), (-275, 325), (-285, 370), (-335, 370)], 5, 0.3),
    Mesa([(-95, -345), (-65, -362), (-35, -345), (-45, -312), (-85, -312)], 4, 0.25),
)

# The basin's wall. Everything outside it is plateau, which hides the edge of the map.
BASIN = (
    (-540, -300), (-430, -480), (-250, -510), (-90, -430), (20, -470), (200, -420), (330, -385),
    (440, -300), (480, -100), (450, 40), (510, 170), (460, 330), (330, 390), (230, 470), (30, 490),
    (-130, 430), (-260, 480), (-440, 410), (-540, 270), (-500, 60), (-555, -90),
)
WEST_WALL_TOP_Y = 84.0  # low enough for the evening sun to reach the road

WATERCOURSES = (
    (Reach(30, 40, 22, -14), Reach(65, -40, 14, -2), Reach(45, -115, 9, 8), Reach(95, -185, 7, 14),
     Reach(100, -250, 5, 20), Reach(110, -320, 4, 22), Reach(60, -400, 3, 20),
     Reach(95, -480, 2, 10), Reach(190, -540, 2, -4)),
    (Reach(-50, -70, 30, -24), Reach(0, -105, 17, -8), Reach(45, -115, 9, 4)),
    (Reach(235, -345, 36, -24), Reach(170, -345, 16, -6), Reach(110, -320, 4, 8)),
)


def _joints(random: Random) -> Field:
    """How far a cliff line wanders, in metres: rounded buttresses between sharp clefts."""
    buttresses = np.abs(grid.noise(random, 60, 22)) - 0.8
    return np.asarray(3.2 * buttresses + 0.9 * np.abs(grid.noise(random, 16, 6)) - 0.7)


def _raise_mesas(plain: Field, random: Random) -> Field:
    bays = grid.noise(random, 170, 45)
    wall = -grid.depth_inside(BASIN) + 17.0 * bays
    mesas = [(grid.depth_inside(mesa.outline) + 4.5 * mesa.taper * bays, mesa) for mesa in MESAS]
    shared_joints = _joints(random)

    outside = -np.maximum.reduce([wall, *(depth for depth, _ in mesas)]) - 0.5 * shared_joints
    scree_height = SCREE_HEIGHT_M * (1.0 + 0.18 * grid.noise(random, 120, 40))
    height = plain + scree_height * np.exp(-np.maximum(outside, -4.0) * SCREE_SLOPE / scree_height)

    sunset_gap = 300.0 * smoothstep(-330.0, -560.0, grid.X)
    # The upper beds end in cliffs of their own, or the border would slice them on the skyline.
    to_border = grid.SIZE_M / 2 - np.maximum(np.abs(grid.X), np.abs(grid.Z)) - 12.0
    for number, bed in enumerate(MESA_BEDS):
        wall_depth = wall - bed.setback_m - number * (2.0 + 2.0 * grid.noise(random, 260, 90))
        if bed.top_y > WEST_WALL_TOP_Y:
            wall_depth = np.minimum(wall_depth - sunset_gap, to_border - 0.6 * bed.setback_m)
        depths = [it - bed.setback_m * mesa.taper for it, mesa in mesas if mesa.beds > number]
        depth = np.maximum.reduce([wall_depth, *depths])
        depth += 0.8 * shared_joints + 0.6 * _joints(random)
        bench = 4.0 * np.tanh(np.maximum(depth, 0.0) * BENCH_SLOPE / 4.0)
        height = np.maximum(height, bed.top_y + bench + CLIFF_SLOPE * np.minimum(depth, 0.0))
    return np.asarray(height)


def _cut_gorge(height: Field, random: Random) -> Field:
    outside = np.full_like(height, np.inf)
    floor = np.zeros_like(height)
    for course in WATERCOURSES:
        for upper, lower in zip(course, course[1:]):
            distance, along = grid.distance_to_segment(upper, lower)
            distance -= upper.half_width + (lower.half_width - upper.half_width) * along
            level = upper.floor_y + (lower.floor_y - upper.floor_y) * along
            floor = np.where(distance < outside, level, floor)
            outside = np.minimum(outside, distance)

    outside += 3.0 * grid.noise(random, 110, 40) + 0.6 * _joints(random)
    walls = np.full_like(height, np.inf)
    for bed in reversed(GORGE_BEDS):
        depth = outside - bed.setback_m + 0.5 * _joints(random)
        if bed is GORGE_BEDS[-1]:
            walls = GORGE_BEDS[-2].top_y + CLIFF_SLOPE * depth
        else:
            ledge = bed.top_y + np.where(depth > 0.0, BENCH_SLOPE, CLIFF_SLOPE) * depth
            walls = np.maximum(walls, ledge)
    walls = np.maximum(walls, blur(floor, 6.0) + 0.25 * np.maximum(outside + 10.0, 0.0))
    return np.asarray(np.minimum(height, walls))


def _add_outcrops(plain: Field, random: Random) -> Field:
    """Swells in the plain, stepped where a thin hard bed comes to the surface."""
    bed_thickness = 4.5
    rolling = plain + 2.2 * grid.noise(random, 190, 30, 1.2)
    beds = (rolling + 0.25 * grid.noise(random, 24, 6)) / bed_thickness
    stepped = bed_thickness * (np.floor(beds) + smoothstep(0.42, 0.58, beds % 1.0))
    exposed = 0.8 * smoothstep(-0.5, 0.5, grid.noise(random, 170, 60))
    return np.asarray(rolling + (stepped - rolling) * exposed)


def shape(plain: Field, random: Random) -> Field:
    height = _cut_gorge(_raise_mesas(_add_outcrops(plain, random), random), random)
    return height + 0.22 * grid.noise(random, 30, 5)
