"""The road and the land: level quays, the water's bed, and the gravel yard with its heaps."""

from dataclasses import dataclass, replace

import numpy as np

import centre_line
import fields
from centre_line import CORNER_EASING_M, Road, eased, profile
from docks import layout
from fields import Field, Random, blur, mix, smoothstep
from placing import Roadside, Spot

SIZE_M = 768  # and a cell is a metre
_AXIS = np.arange(SIZE_M + 1, dtype=np.float64) - SIZE_M / 2
X, Z = np.meshgrid(_AXIS, _AXIS)

GRADE_EASING_M = 7.0
REACH_M = 48
SHOULDER_M = 6.0
BANK_M = 26.0  # over which the land goes from the road's height back to the quays'
POND_M = (17.0, 7.0)  # from the splash: where its bank starts, and where its bed does
POND_BED_Y = layout.WATER_Y - 0.3
REPOSE = 0.7  # the slope of tipped stone
CUT_SLOPE = 2.2  # of a face that has been dug
CUT_RADIUS_M = 7.5

SAND, ORE, SALT = (2.2, 1.55, 0.8), (1.7, 0.75, 0.45), (1.9, 1.9, 1.9)
# x, z, height and tint.
HEAPS = (
    (102, 132, 9, SAND), (84, 140, 7, SALT), (174, 196, 10, ORE), (144, 220, 9, SAND),
    (108, 217, 13, SALT), (58, 138, 10, ORE), (-28, 228, 9, SALT), (-70, 220, 13, SAND),
    (-112, 204, 10, SALT), (-48, 142, 8, SAND), (-140, 162, 9, ORE), (186, 152, 9, SAND),
    (12, 232, 7, ORE),
)
# An excavator stands in each, and faces the road.
CUTS = (Spot(101, 201, 160), Spot(-76, 203, 150), Spot(171, 153, -100), Spot(-127, 158, 80),
        Spot(110, 142, 40))


def noise(random: Random, longest_m: float, shortest_m: float) -> Field:
    return np.pad(fields.noise(random, SIZE_M, longest_m, shortest_m, 0.7), (0, 1), mode="wrap")


def softened(field: Field, radius_m: float) -> Field:
    return np.pad(blur(field[:-1, :-1], radius_m), (0, 1), mode="edge")


def within(west: float, north: float, east: float, south: float) -> Field:
    return np.asarray((X >= west) & (X <= east) & (Z >= north) & (Z <= south), np.float64)


@dataclass(frozen=True)
class Site(Roadside):
    height: Field
    past_edge: Field  # metres outside the road, up to about REACH_M
    yard: Field  # 1 where the ground is gravel
    heaped: Field  # the depth of tipped stone

    def at(self, field: Field, spot: Spot) -> float:
        row, column = (np.array(it + SIZE_M / 2) for it in (spot.z, spot.x))
        return float(fields.sample(field, row, column))

    def ground_y(self, spot: Spot) -> float:
        return self.at(self.height, spot)


def _road() -> Road:
    plan, bank = centre_line.plan_and_bank(layout.START, layout.CORNERS)
    y = eased(profile(plan, layout.HEIGHTS), GRADE_EASING_M)
    y += centre_line.jump_heights(plan, layout.JUMP)
    return Road(plan, y, eased(profile(plan, layout.WIDTHS), CORNER_EASING_M), bank)


def _sagged(road: Road) -> Road:
    plan = road.plan
    from_sag = np.min([np.abs(plan.distances - plan.distance(it)) for it in layout.SAGS], axis=0)
    sunk = layout.SAG_DEPTH_M * smoothstep(layout.SAG_HALF_LENGTH_M, 0.0, from_sag)
    return replace(road, y=road.y - sunk)


def points(road: Road) -> list[dict[str, object]]:
    sags = [road.plan.distance(it) + end * layout.SAG_HALF_LENGTH_M
            for it in layout.SAGS for end in (-1, 0, 1)]
    lips = centre_line.jump_distances(road.plan, layout.JUMP)
    return centre_line.points(road, layout.SURFACES, [*sags, *lips])


def _beside(road: Road) -> tuple[Field, Field]:
    """How far each cell is outside the road, and the height of the road's bed nearby."""
    plan = road.plan
    past_edge = np.full_like(X, REACH_M)
    total, weights = np.zeros_like(X), np.full_like(X, 1e-30)
    for index in range(0, len(road.y), 2):
        row, column = (round(it[index] + SIZE_M / 2) for it in (plan.z, plan.x))
        window = np.s_[row - REACH_M:row + REACH_M, column - REACH_M:column + REACH_M]
        x, z = X[window] - plan.x[index], Z[window] - plan.z[index]
        distance, half_width = np.hypot(x, z), road.width[index] / 2
        past_edge[window] = np.minimum(past_edge[window], distance - half_width)

        left = x * np.cos(plan.heading[index]) - z * np.sin(plan.heading[index])
        tilt = np.clip(left, -half_width, half_width) * np.tan(np.radians(road.bank_deg[index]))
        weight = np.square(np.square(np.square(1.0 / (distance + 1.0))))
        total[window] += weight * (road.y[index] + tilt - layout.ROAD_Y)
        weights[window] += weight
    return past_edge, total / weights


def _heaps(random: Random) -> Field:
    """Each was tipped in several loads, has slumped in gullies, and may have been dug into."""
    wander, cones = 1.1 * noise(random, 14, 3), []
    for x, z, high, _ in HEAPS:
        for share in (1.0, 0.75, 0.55):
            east, south = random.normal(0, 2.2 * high * (1 - share), 2)
            away = np.hypot(X - x - east, Z - z - south)
            gullies = np.abs(np.sin(4.5 * np.arctan2(X - x - east, Z - z - south) + wander / 2))
            cones.append(high * share - REPOSE * (away * (0.92 + 0.18 * gullies) + wander))
    from_cut = np.minimum.reduce([np.hypot(X - it.x, Z - it.z) for it in CUTS]) + wander / 2
    dug = np.minimum(np.maximum.reduce(cones), CUT_SLOPE * (from_cut - CUT_RADIUS_M))
    return softened(np.maximum(dug, 0.0), 0.5)


def is_land() -> Field:
    west, east = layout.BASIN_X
    edge = SIZE_M / 2
    return np.asarray(np.maximum.reduce([
        within(-edge, layout.NORTH_QUAY_Z, west, edge),
        within(-edge, layout.BASIN_HEAD_Z, edge, edge),
        within(east, layout.FAR_QUAY_Z, edge, edge),
    ]))


def make(random: Random) -> Site:
    road = _road()
    past_edge, bed_y = _beside(road)
    height = bed_y * smoothstep(SHOULDER_M + BANK_M, SHOULDER_M, past_edge)
    heaped = _heaps(random) * smoothstep(SHOULDER_M + 3, SHOULDER_M + 8, past_edge)
    height += heaped

    splash = road.plan.index(road.plan.distance(layout.SPLASH))
    from_splash = np.hypot(X - road.plan.x[splash], Z - road.plan.z[splash])
    height = mix(height, POND_BED_Y, smoothstep(*POND_M, from_splash / 1.5 + noise(random, 20, 6)))

    yard = np.maximum(within(-160, 118, 210, 250), within(-132, 82, -60, 250))
    return Site(_sagged(road), mix(layout.SEA_BED_Y, height, is_land()), past_edge, yard, heaped)
