"""Where the props stand: furniture by the road's layout, rocks and scrub by the lie of the land."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fields import Field, Random, blur, smoothstep
from gorge import grid, layout
from gorge.layout import Place
from gorge.road import Road
from gorge.terrain import Terrain

LEFT, RIGHT = 1, -1

BARRIER_GAP_M = 3.5  # from the road's edge to its middle
SIGN_GAP_M = 5.0
SIGN_SCALE = 1.4
POST_GAP_M = 1.8
POST_SPACING_M = 48.0
BOULDER_RADIUS_M = 1.7  # the largest model's, at scale 1
BOULDER_GAP_M = 6.0
BOULDER_GROUPS = 82
SHRUB_GAP_M = 4.2
SHRUB_GROUPS = 164

BARRIER_RUNS = (
    (Place("lookout", -228), Place("lookout", -172)),

)
# The corner, how many boards it has, and the distance between them.
SIGNED_CORNERS = (
    ("lookout", 5, 10.0), ("dip", 3, 16.0), ("rim", 3, 18.0), ("eagle", 5, 20.0),
    ("hairpin_in", 4, 7.0), ("hairpin_out", 3, 7.0), ("elbow", 5, 13.0), ("home", 5, 20.0),
)


class Prop(NamedTuple):
    model: str
    x: float
    z: float
    yaw_deg: float
    scale: float = 1.0
    lift_m: float = 0.0
    solid: bool = False


def _beside(road: Road, distance: float, side: int, gap_m: float) -> tuple[float, float, float]:
    """x, z and the road's heading in degrees, at a gap outside one edge."""
    index = road.plan.index(distance)
    heading = road.plan.heading[index]
    left = side * (road.width[index] / 2 + gap_m)
    x = road.plan.x[index] + left * math.cos(heading)
    z = road.plan.z[index] - left * math.sin(heading)
    return x, z, math.degrees(heading)


def _barriers(road: Road) -> Iterator[Prop]:
    for run in BARRIER_RUNS:
        start, end = (road.plan.distance(place) for place in run)
        for block in range(int((end - start) % road.plan.length / layout.BARRIER_LENGTH_M)):
            model = "barrier_orange" if block % 3 == 0 else "barrier"
            distance = start + block * layout.BARRIER_LENGTH_M
            for side in (LEFT, RIGHT):
                yield Prop(model, *_beside(road, distance, side, BARRIER_GAP_M), solid=True)


def _chevrons(road: Road) -> Iterator[Prop]:
    """Boards stand outside the corner, turned half towards the cars that are arriving."""
    for corner, boards, spacing in SIGNED_CORNERS:
        middle = road.plan.distance(Place(corner))
        outside = RIGHT if road.plan.curvature[road.plan.index(middle)] > 0 else LEFT
        for board in range(boards):
            distance = middle + (board - (boards - 1) / 2) * spacing
            x, z, heading = _beside(road, distance, outside, SIGN_GAP_M)
            yield Prop("chevron", x, z, heading - 90 - 45 * outside, SIGN_SCALE)


def _marker_posts(road: Road) -> Iterator[Prop]:
    jump = road.plan.distance(layout.JUMP_CENTRE)
    lips = [jump - layout.JUMP_HALF_TABLE_M, jump + layout.JUMP_HALF_TABLE_M]
    causeway_start, causeway_end = (road.plan.distance(place) for place in layout.BRIDGE)
    regular = np.arange(POST_SPACING_M, road.plan.length - POST_SPACING_M, POST_SPACING_M)
    for distance in [*regular, *lips]:
        if not causeway_start < distance < causeway_end:
            for side in (LEFT, RIGHT):
                # The posts on the jump's lips are tall, to aim between when the landing is hidden.
                scale = 2.6 if distance in lips else 1.0
                yield Prop("marker_post", *_beside(road, distance, side, POST_GAP_M), scale)


def _groups(
    random: Random, likelihood: Field, count: int, spread_m: float
) -> Iterator[tuple[int, float, float]]:
    """Clusters of two to four places, each with its rank in its cluster."""
    for cell in random.choice(likelihood.size, count, p=(likelihood / likelihood.sum()).ravel()):
        first_turn = random.uniform(0.0, math.tau)
        for rank in range(random.integers(2, 5)):
            turn = first_turn + 1.9 * rank
            reach = spread_m * random.uniform(0.6, 1.4) if rank else 0.0
            x = grid.X.flat[cell] + reach * math.sin(turn)
            yield rank, float(x), float(grid.Z.flat[cell] + reach * math.cos(turn))


def _boulders(land: Terrain, random: Random) -> Iterator[Prop]:
    """Blocks come to rest below the cliffs that shed them; a few lie out on the plain."""
    slope = grid.slope(land.height)
    near_cliff = blur(smoothstep(1.0, 2.0, slope), 12.0)
    below = smoothstep(-1.0, 2.0, blur(land.height, 14.0) - land.height)
    seen = smoothstep(6.0, 11.0, land.clearance) * smoothstep(55.0, 10.0, land.clearance)
    likelihood = (0.05 + np.maximum(near_cliff, 0.0) * below) * (slope < 0.55) * seen
    for rank, x, z in _groups(random, likelihood, BOULDER_GROUPS, 4.6):
        cell = grid.cell(z), grid.cell(x)
        room = (land.clearance[cell] - BOULDER_GAP_M) / BOULDER_RADIUS_M
        largest = 2.2 + 0.035 * land.clearance[cell]
        scale = min(random.uniform(0.45, 1.1) if rank else random.uniform(1.3, largest), room)
        if scale > 0.4 and slope[cell] < 0.7:
            model = f"boulder_{'abcd'[random.integers(4)]}"
            sunk = scale * (0.05 + 0.6 * slope[cell])
            yield Prop(model, x, z, random.uniform(0, 360), scale, -sunk, solid=True)


def _shrubs(land: Terrain, random: Random) -> Iterator[Prop]:
    """Scrub grows where water gathers: in hollows, and in the run-off beside the road."""
    slope = grid.slope(land.height)
    hollow = smoothstep(-0.1, 0.4, blur(land.height, 5.0) - land.height)
    verge = (land.clearance > SHRUB_GAP_M) * smoothstep(30.0, 2.0, land.clearance) ** 2
    likelihood = (0.4 + hollow) * verge * (slope < 0.5)
    for rank, x, z in _groups(random, likelihood, SHRUB_GROUPS, 2.8):
        cell = grid.cell(z), grid.cell(x)
        if land.clearance[cell] > SHRUB_GAP_M and slope[cell] < 0.6:
            model = "shrub_sage" if random.random() < 0.68 else "shrub_dry"
            scale = random.uniform(0.7, 1.3) if rank else random.uniform(1.2, 1.9)
            yield Prop(model, x, z, random.uniform(0, 360), scale, -0.04)


def _entry(prop: Prop) -> dict[str, object]:
    return {
        "model": f"props/{prop.model}.glb",
        "at": [round(float(prop.x), 2), round(float(prop.z), 2)],
        "lift_m": round(float(prop.lift_m), 2),
        "yaw_deg": round(float(prop.yaw_deg) % 360, 1),
        "scale": round(float(prop.scale), 2),
        "solid": prop.solid,
    }


def place(road: Road, land: Terrain, random: Random) -> list[dict[str, object]]:
    """The entries of the track file's props."""
    props = [
        Prop("gantry", *layout.START, math.degrees(road.plan.heading[0]), solid=True),
        *_barriers(road),
        *_chevrons(road),
        *_marker_posts(road),
        *_boulders(land, random),
        *_shrubs(land, random),
    ]
    return [_entry(prop) for prop in props]
