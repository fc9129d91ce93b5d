"""Raises the mesas and the slickrock of the map, and cuts its gorge."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fields import Field, Random, blur, mix, smoothstep
from gorge import geography, joints
from gorge.geography import Mesa, Reach
from gorge.joints import Joints
from land import grid


class Bed(NamedTuple):
    level: float  # of its top
    setback_m: float  # of its cliff, from the landform's outline


CLIFF_SLOPE = 12.0
LEDGE_SLOPE = 0.45
LEDGE_RISE_M = 2.0
REPOSE_SLOPE = 0.68
TALUS_REACH = 3.6  # times its height

# A level is a share of the way from the talus to the top: one massive bed, then thin caprock.
MESA_BEDS = (
    Bed(0.07, -7.0), Bed(0.19, -3.5), Bed(0.5, 0.0), Bed(0.8, 2.8), Bed(0.9, 9.0), Bed(1.0, 15.0),
)
# Here a level is a height, so that each ledge runs the length of the gorge.
GORGE_BEDS = (Bed(19, 0.0), Bed(31, 2.2), Bed(36, 5.0), Bed(40, 8.0), Bed(90, 11.0))


def _bed(top_y: Field | float, depth: Field) -> Field:
    """A cliff where the depth is negative, and its rubble-covered ledge where it is positive."""
    ledge = LEDGE_RISE_M * np.tanh(np.maximum(depth, 0.0) * LEDGE_SLOPE / LEDGE_RISE_M)
    return np.asarray(top_y + ledge + CLIFF_SLOPE * np.minimum(depth, 0.0))


def _foot_y(mesa: Mesa, plain: Field) -> float:
    return float(np.mean([grid.at(plain, x, z) for x, z in mesa.outline])) + mesa.talus_m


def talus(plain: Field, room: Field, random: Random) -> Field:
    """How deep the debris lies: in cones at the angle of repose, which flatten at the foot."""
    spurs = np.abs(grid.noise(random, 60, 14, 0.7)) - 0.8
    cones = grid.noise(random, 110, 45)
    depth = np.zeros_like(plain)
    for mesa in (*geography.MESAS, *(spire.cone() for spire in geography.SPIRES)):
        window = grid.window(mesa.outline, TALUS_REACH * mesa.talus_m)
        x, z = grid.X[window], grid.Z[window]
        outside = np.maximum(-grid.depth_inside(x, z, mesa.outline), 0.0)
        # Noise is looked up part of the way back to the cliff, so that it runs down the slope.
        south, east = np.gradient(outside, grid.CELL_M)
        x, z = x - 0.75 * outside * east, z - 0.75 * outside * south
        run = outside * (1.0 + 0.11 * grid.sample(spurs, x, z)) * REPOSE_SLOPE / mesa.talus_m
        share = np.maximum(1.0 - run / 1.9, 0.0) ** 2 * (1.0 + 0.1 * grid.sample(cones, x, z))
        depth[window] = np.maximum(depth[window], mesa.talus_m * share)
    return np.asarray(np.minimum(depth, REPOSE_SLOPE * np.maximum(room, 0.0) + _beyond(room)))


def _beyond(room: Field) -> Field:
    """Lifts the limit that the road sets, before the corridor's own reach would show."""
    return 200.0 * smoothstep(30.0, 50.0, room)


def cliffs(plain: Field, room: Field, rock: Joints) -> Field:
    """The height of the mesas' hard rock, which keeps to where `room` is positive."""
    blocky_room = np.minimum(grid.sample(room, rock.x, rock.z) + rock.relief, room + 1.5)
    blocky_room += _beyond(room)
    height = np.full_like(plain, -1000.0)
    for mesa in geography.MESAS:
        window = grid.window(mesa.outline, 30.0)
        blocky = grid.depth_inside(rock.x[window], rock.z[window], mesa.outline)
        smooth = grid.depth_inside(grid.X[window], grid.Z[window], mesa.outline)
        depth = mix(smooth, blocky + 1.4 * rock.relief[window], np.asarray(mesa.taper**0.5))
        depth = np.minimum(depth, blocky_room[window] - 5.5)
        foot_y = _foot_y(mesa, plain)
        for number, bed in enumerate(MESA_BEDS):
            stray = (0.7 + 0.5 * number) * rock.wander[number % len(rock.wander)][window]
            inside = np.minimum(depth - (bed.setback_m + stray) * mesa.taper, room[window] - 1.0)
            top_y = foot_y + (mesa.top_y - foot_y) * bed.level
            # The blocks at the brink have lost more or less of their tops.
            broken = smoothstep(12.0, 2.0, inside) * (rock.large.chance[window] - 1.0)
            tops = top_y + 0.05 * (mesa.top_y - foot_y) * broken
            height[window] = np.maximum(height[window], _bed(tops, inside))
    return height


def slickrock(room: Field, random: Random) -> Field:
    """How high the fins and domes stand over the plain."""
    fins = joints.blocks(random, 21.0, 52.0)
    x, z = grid.X + 0.7 * fins.to_middle_x, grid.Z + 0.7 * fins.to_middle_z
    swell = 1.0 + 0.2 * grid.noise(random, 40, 12)
    height = np.zeros_like(room)
    for field in geography.SLICKROCK:
        window = grid.window(field.outline, 40.0)
        depth = grid.depth_inside(x[window], z[window], field.outline)
        tall = field.height_m * smoothstep(-6.0, 16.0, depth) * (0.85 + 0.45 * fins.chance[window])
        height[window] = np.maximum(height[window], tall)
    flank = np.clip(np.minimum(fins.from_crack, room) / 7.0, 0.0, 1.0)
    return blur(height * swell * (1.0 - (1.0 - flank) ** 2) ** 0.7, 0.8)


def _rounded(course: Sequence[Reach]) -> list[Reach]:
    """Cuts each corner off."""
    points = np.array(course, dtype=np.float64)
    cuts = np.stack([points[:-1] + share * np.diff(points, axis=0) for share in (0.25, 0.75)])
    return [course[0], *(Reach(*it) for it in cuts.transpose(1, 0, 2).reshape(-1, 4)), course[-1]]


def _outside_watercourses(x: Field, z: Field) -> tuple[Field, Field]:
    """The distance from the foot of the nearest wall, and the height of the bed there."""
    outside, floor = np.full_like(x, 200.0), np.zeros_like(x)
    for course in map(_rounded, geography.WATERCOURSES):
        for upper, lower in zip(course, course[1:]):
            window = grid.window([(upper.x, upper.z), (lower.x, lower.z)], 90.0)
            distance, along = grid.distance_to_segment(x[window], z[window], upper, lower)
            distance -= mix(upper.half_width, lower.half_width, along)
            nearer = distance < outside[window]
            floor[window][nearer] = mix(upper.floor_y, lower.floor_y, along)[nearer]
            outside[window][nearer] = distance[nearer]
    return outside, floor


class Gorge(NamedTuple):
    floor: Field  # the sandy bed and the talus beside it
    walls: Field
    outside: Field  # metres from the foot of the walls


def gorge(room: Field, rock: Joints, random: Random) -> Gorge:
    """Heights that the land is cut down to. The rim keeps to where `room` is positive."""
    outside, bed_y = _outside_watercourses(grid.X, grid.Z)
    depth = grid.sample(outside, rock.x, rock.z) + rock.relief
    depth = np.maximum(depth, GORGE_BEDS[-1].setback_m - room - _beyond(room) + rock.relief)
    walls = np.full_like(room, -1000.0)
    for number, bed in enumerate(GORGE_BEDS):
        inside = depth - bed.setback_m - 1.2 * rock.wander[number % len(rock.wander)]
        if bed is GORGE_BEDS[-1]:
            inside = np.maximum(inside, 1.0 - room)
            walls = np.maximum(walls, GORGE_BEDS[-2].level + CLIFF_SLOPE * inside)
        else:
            walls = np.maximum(walls, _bed(bed.level, inside))

    apron = np.maximum(outside + 13.0 + 3.0 * grid.noise(random, 60, 20), 0.0)
    bars = 0.35 * np.abs(grid.noise(random, 50, 12))
    floor = blur(bed_y, 5.0) + bars + REPOSE_SLOPE * apron * smoothstep(-8.0, 22.0, apron)
    return Gorge(floor, walls, outside)


def ledges(height: Field, exposed: Field, thickness_m: float, random: Random) -> Field:
    """Steps a slope where thin hard beds, of uneven thickness, come to the surface."""
    tops = np.cumsum(random.uniform(0.5, 1.5, int(300 / thickness_m))) * thickness_m - 20.0
    beds = np.interp(height + 0.12 * grid.noise(random, 30, 6), tops, np.arange(len(tops)))
    share = beds % 1.0
    stepped = np.floor(beds) + 0.45 * share + 0.55 * smoothstep(0.38, 0.62, share)
    return mix(height, np.interp(stepped, np.arange(len(tops)), tops), exposed)


def dunes(random: Random) -> tuple[Field, Field]:
    """Where sand lies, and its height: long slopes to windward and short ones to the lee."""
    cover = smoothstep(-20.0, 15.0, grid.depth_inside(grid.X, grid.Z, geography.DUNES))
    phase = ((grid.X + 0.4 * grid.Z) / 26.0 + 0.3 * grid.noise(random, 110, 45)) % 1.0
    return cover, cover * 2.6 * blur(np.minimum(phase / 0.72, (1.0 - phase) / 0.28), 0.6)
