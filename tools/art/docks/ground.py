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
REPOSE = 0.62  # the slope of tipped stone

# x, z and height.
HEAPS = (
    (102, 132, 9), (84, 140, 7), (172, 194, 10), (144, 218, 8), (108, 224, 11), (58, 138, 10),
    (-28, 228, 9), (-66, 226, 12), (-112, 204, 9), (-48, 142, 8), (-140, 162, 8), (190, 154, 8),
    (12, 232, 7),
)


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
    wander = 0.7 * noise(random, 14, 3)
    cones = [high - REPOSE * (np.hypot(X - x, Z - z) + wander) for x, z, high in HEAPS]
    return softened(np.maximum(np.maximum.reduce(cones), 0.0), 0.9)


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
    height += _heaps(random) * smoothstep(SHOULDER_M - 1, SHOULDER_M + 5, past_edge)

    splash = road.plan.index(road.plan.distance(layout.SPLASH))
    from_splash = np.hypot(X - road.plan.x[splash], Z - road.plan.z[splash])
    height = mix(height, POND_BED_Y, smoothstep(*POND_M, from_splash / 1.5 + noise(random, 20, 6)))

    yard = np.maximum(within(-160, 118, 210, 250), within(-132, 82, -60, 250))
    return Site(_sagged(road), mix(layout.SEA_BED_Y, height, is_land()), past_edge, yard)
