"""Where the props stand. Cones are loose and the rest not solid, so that nothing stops a car."""

import math
from collections.abc import Iterator

from fields import Random
from proving import layout, road, terrain

Prop = dict[str, object]

POST_SPACING_M = 20
SLOPE_POST_SPACING_M = 8
BOARD_SETBACK_M = 6.0
CIRCLE_CONES = 36
CONE_MASS_KG = 4
CONE_INSET_M = 0.5
CONE_SINK_M = 0.05
ROW_X = 12.0  # rows of cones this far to each side of the middle pass near enough to show speed
ROW_START_Z = 200

SHRUB_CLUMPS = 150
SHRUBS_A_CLUMP = 4
CLUMP_RADIUS_M = 5.0
SHRUB_BELT_M = 45.0


def _prop(model: str, x: float, z: float, yaw_deg: float = 0.0, scale: float = 1.0) -> Prop:
    prop: Prop = {"model": f"props/{model}.glb", "at": [round(x, 2), round(z, 2)], "solid": False}
    if yaw_deg != 0.0:
        prop["yaw_deg"] = round(yaw_deg)
    if scale != 1.0:
        prop["scale"] = round(scale, 2)
    return prop


def _cone(x: float, z: float, road_y: float = 0.0) -> Prop:
    """Stands on the road, which lies above the land."""
    at = [round(x, 2), round(road_y, 2), round(z, 2)]
    return {"model": "props/cone.glb", "at": at, "mass_kg": CONE_MASS_KG}


def _pad() -> Iterator[Prop]:
    edge = layout.PAD_WIDTH_M / 2
    for side in (-1, 1):
        for z in range(0, layout.PAD_LENGTH_M + 1, POST_SPACING_M):
            yield _prop("marker_post", side * edge, z)
        for z in layout.BOARD_DISTANCES_M:
            yield _prop(f"board_{z}", side * (edge + BOARD_SETBACK_M), z)
        for z in range(ROW_START_Z, layout.PAD_LENGTH_M + 1, POST_SPACING_M):
            yield _cone(side * ROW_X, z)


def _circle() -> Iterator[Prop]:
    for index in range(CIRCLE_CONES):
        # Half a step round, which leaves the middle of the pad clear.
        angle = math.tau * (index + 0.5) / CIRCLE_CONES
        yield _cone(layout.CIRCLE_RADIUS_M * math.sin(angle),
                    layout.CIRCLE_Z + layout.CIRCLE_RADIUS_M * math.cos(angle))


def _posts(x: float, width: float, start_z: float, end_z: float, spacing: int) -> Iterator[Prop]:
    for z in range(round(start_z), round(end_z) + 1, spacing):
        for side in (-1, 1):
            yield _prop("marker_post", x + side * width / 2, z)


def _crests(lane: layout.Lane) -> Iterator[Prop]:
    """Dirt on dirt is hard to read, so cones mark each whoop and each ramp's lip."""
    crests = [
        (table.middle_z + end * table.top_m / 2, table.height_m)
        for table in lane.tables for end in (-1, 1)
    ]
    if lane.whoops is not None:
        crests += [(z, y) for z, y in road.whoops_profile(lane.whoops) if y > 0.0]
    for z, y in crests:
        for side in (-1, 1):
            x = lane.x + side * (layout.LANE_WIDTH_M / 2 - CONE_INSET_M)
            yield _cone(x, z, y - CONE_SINK_M)


def _lanes() -> Iterator[Prop]:
    for lane in layout.LANES:
        for z in (layout.LANE_START_Z, lane.end_z):
            yield _prop(f"sign_{lane.name}", lane.x, z)
        yield from _posts(lane.x, layout.LANE_WIDTH_M + 2, layout.LANE_START_Z + POST_SPACING_M,
                          lane.end_z - POST_SPACING_M, POST_SPACING_M)
        yield from _crests(lane)


def _slopes() -> Iterator[Prop]:
    for slope in layout.SLOPES:
        yield _prop(f"sign_{slope.name}", slope.x, layout.LANE_START_Z)
        end_z = layout.SLOPE_FOOT_Z + terrain.slope_length_m(slope)
        yield from _posts(slope.x, layout.SLOPE_WIDTH_M, layout.SLOPE_FOOT_Z, end_z,
                          SLOPE_POST_SPACING_M)


def _shrubs(random: Random) -> Iterator[Prop]:
    """Along the foot of the hills, where nothing drives."""
    for clump in range(SHRUB_CLUMPS):
        outwards = random.uniform(0.0, SHRUB_BELT_M)
        x = layout.PLAIN_X[1] + outwards if clump % 2 else layout.PLAIN_X[0] - outwards
        z = random.uniform(*layout.PLAIN_Z)
        for _ in range(SHRUBS_A_CLUMP):
            east, south = random.normal(0.0, CLUMP_RADIUS_M, 2)
            yield _prop("shrub", x + east, z + south, random.uniform(0, 360), random.uniform(1, 3))


def place(random: Random) -> list[Prop]:
    return [*_pad(), *_circle(), *_lanes(), *_slopes(), *_shrubs(random)]
