"""One open road: up the pad, back to the outermost lane, and to and fro through all the others."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from proving import layout
from proving.layout import Lane, Table, Whoops

STEP_M = 8.0  # even spacing keeps the game's spline straight up to a turn
TABLE_STEP_M = 2.0
FUNNEL_M = 96.0  # over which the pad narrows to a lane
RUN_OUT_M = 16.0  # of dirt, between a lane and its hairpins
BEHIND_START_Z = -72.0  # where the turn round the back of the grid begins


class Point(NamedTuple):
    x: float
    z: float
    y: float = 0.0
    width: float = layout.LANE_WIDTH_M
    surface: str = "dirt"  # from here to the next point


def _steps(start: float, end: float, step: float = STEP_M) -> list[float]:
    """Leaves out the end, which is where the next piece starts."""
    count = max(round(abs(end - start) / step), 1)
    return [start + (end - start) * index / count for index in range(count)]


def _straight(x: float, start_z: float, end_z: float) -> list[Point]:
    return [Point(x, z) for z in _steps(start_z, end_z)]


def _turn(start_x: float, end_x: float, z: float, heading: int) -> list[Point]:
    """A half circle, entered towards +Z if `heading` is 1 and towards -Z if it is -1."""
    middle, reach = (start_x + end_x) / 2, (start_x - end_x) / 2
    return [
        Point(middle + reach * math.cos(angle), z + heading * abs(reach) * math.sin(angle))
        for angle in _steps(0.0, math.pi, STEP_M / abs(reach))
    ]


def _pad() -> Iterator[Point]:
    for z in _steps(0.0, layout.PAD_LENGTH_M + FUNNEL_M):
        share = max(z - layout.PAD_LENGTH_M, 0.0) / FUNNEL_M
        narrowing = (layout.PAD_WIDTH_M - layout.LANE_WIDTH_M) * share * share * (3 - 2 * share)
        yield Point(0.0, z, width=layout.PAD_WIDTH_M - narrowing)


def whoops_profile(whoops: Whoops) -> list[tuple[float, float]]:
    """Troughs and crests, between which the game's monotone cubic is all but a sine."""
    return [
        (layout.WHOOPS_START_Z + whoops.spacing_m * index / 2, whoops.height_m * (index % 2))
        for index in range(2 * whoops.crests + 1)
    ]


def _table(table: Table) -> list[tuple[float, float]]:
    grade = math.tan(math.radians(table.slope_deg))
    reach = table.top_m / 2 + table.height_m / grade
    return [
        (table.middle_z + along, min((reach - abs(along)) * grade, table.height_m))
        for along in [*_steps(-reach, reach, TABLE_STEP_M), reach]
    ]


def _lane(lane: Lane, heading: int) -> list[Point]:
    features = [_table(table) for table in lane.tables]
    if lane.whoops is not None:
        features.append(whoops_profile(lane.whoops))
    profile = [(layout.LANE_START_Z, 0.0)]
    for feature in [*features, [(lane.end_z, 0.0)]]:
        profile += [(z, 0.0) for z in _steps(profile[-1][0], feature[0][0])[1:]] + feature

    *inside, (exit_z, _) = profile[::heading]
    entry_z = inside[0][0]
    return [
        *_straight(lane.x, entry_z - heading * RUN_OUT_M, entry_z),
        *(Point(lane.x, z, y, surface=lane.surface) for z, y in inside),
        *_straight(lane.x, exit_z, exit_z + heading * RUN_OUT_M),
    ]


def _to_and_fro(lanes: list[Lane], heading: int) -> Iterator[Point]:
    for lane, following in zip(lanes, lanes[1:]):
        yield from _lane(lane, heading)
        exit_z = lane.end_z if heading > 0 else layout.LANE_START_Z
        yield from _turn(lane.x, following.x, exit_z + heading * RUN_OUT_M, heading)
        heading = -heading
    yield from _lane(lanes[-1], heading)


def _route() -> Iterator[Point]:
    outermost, innermost = layout.SURFACE_LANES[-1], layout.SURFACE_LANES[0]
    first_obstacle = layout.OBSTACLE_LANES[0]
    far_z, near_z = layout.PAD_LENGTH_M + FUNNEL_M, layout.LANE_START_Z - RUN_OUT_M
    yield from _pad()
    yield from _turn(0.0, outermost.x, far_z, 1)
    yield from _straight(outermost.x, far_z, outermost.end_z + RUN_OUT_M)
    yield from _to_and_fro(layout.SURFACE_LANES[::-1], -1)
    yield from _straight(innermost.x, near_z, BEHIND_START_Z)
    yield from _turn(innermost.x, first_obstacle.x, BEHIND_START_Z, -1)
    yield from _straight(first_obstacle.x, BEHIND_START_Z, near_z)
    yield from _to_and_fro(layout.OBSTACLE_LANES, 1)


def points() -> list[dict[str, object]]:
    """As in track.json, where a width or a surface holds until another is given."""
    entries: list[dict[str, object]] = []
    before = None
    for point in _route():
        at = [round(value, 3) + 0.0 for value in (point.x, point.y, point.z)]
        entry: dict[str, object] = {"at": at}
        if before is None or point.width != before.width:
            entry["width"] = round(point.width, 2)
        if before is None or point.surface != before.surface:
            entry["surface"] = point.surface
        entries.append(entry)
        before = point
    return entries
