"""The working port: quays, ships, cranes, buildings, stacks of containers and the far shore."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from docks import layout
from docks.ground import CUTS, SIZE_M, Site
from fields import Random
from furnishing import barrels
from placing import Prop, Spot

NORTH, EAST, SOUTH, WEST = 180, 90, 0, -90  # the yaw that faces each way

QUAY_SECTION_M = 12.0
BOLLARD_SETBACK_M = 1.2
CRANE_GAUGE_M = 30.0
QUAY_Z = layout.NORTH_QUAY_Z - layout.QUAY_WALL_M
BASIN_WEST_X = layout.BASIN_X[0] + layout.QUAY_WALL_M
BASIN_EAST_X = layout.BASIN_X[1] - layout.QUAY_WALL_M
BASIN_HEAD_Z = layout.BASIN_HEAD_Z - layout.QUAY_WALL_M
PIER_END_Z = layout.FAR_QUAY_Z - layout.QUAY_WALL_M
FAR_CRANES_X = BASIN_EAST_X + 18
BERTHED_M = 15.5  # from a quay to the middle of a ship

# Each runs to the left of a place on its edge that faces the water.
QUAYS = (
    (Spot(BASIN_WEST_X, QUAY_Z, NORTH), BASIN_WEST_X + SIZE_M / 2),
    (Spot(BASIN_WEST_X, BASIN_HEAD_Z, EAST), BASIN_HEAD_Z - QUAY_Z),
    (Spot(BASIN_EAST_X, BASIN_HEAD_Z, NORTH), BASIN_EAST_X - BASIN_WEST_X),
    (Spot(BASIN_EAST_X, PIER_END_Z, WEST), BASIN_HEAD_Z - PIER_END_Z),
    (Spot(SIZE_M / 2, PIER_END_Z, NORTH), SIZE_M / 2 - BASIN_EAST_X),
)
CRANES = (
    *(("lowered", Spot(x, layout.CRANES_Z, NORTH)) for x in (-158, -116, -74)),
    *(("raised", Spot(x, layout.CRANES_Z, NORTH)) for x in (-24, 112)),
    ("lowered", Spot(FAR_CRANES_X, -138, WEST)), ("lowered", Spot(FAR_CRANES_X, -98, WEST)),
    ("raised", Spot(FAR_CRANES_X, -250, WEST)), ("raised", Spot(FAR_CRANES_X, -56, WEST)),
)
AFLOAT = (
    ("ship", Spot(-112, QUAY_Z - BERTHED_M, WEST)),
    ("ship", Spot(BASIN_EAST_X - BERTHED_M, -108, SOUTH)),
    ("ship", Spot(-330, -330, 62)),
    ("tug", Spot(232, -60, 12)), ("tug", Spot(238, -143, 70)),
    ("tug", Spot(158, -146, 100)), ("tug", Spot(-250, -168, -60)),
    ("buoy", Spot(70, -185, 0)), ("buoy", Spot(228, -176, 0)), ("buoy", Spot(-205, -235, 0)),
    ("buoy", Spot(170, -260, 0)),
)
SHORES = (
    ("city", Spot(-190, -930, 8)), ("port", Spot(470, -760, -32)), ("town", Spot(-760, -620, 52)),
    ("city", Spot(960, -230, -80)), ("town", Spot(800, 470, -122)), ("port", Spot(170, 760, -170)),
    ("city", Spot(-520, 820, 150)), ("port", Spot(-820, 150, 96)),
)

# The length along X, and the depth along Z, of what keeps stacks of containers away.
SIZES_M = {
    "warehouse_large": (60, 30), "warehouse_medium": (36, 20), "warehouse_small": (18, 12),
    "shed": (26, 48), "office": (18, 10), "gatehouse": (4, 6), "tank_large": (24, 24),
    "tank_small": (12, 12), "yard_gantry": (26, 12), "reach_stacker": (6, 12),
    "stone_plant": (18, 8), "salt_plant": (18, 8),
}
# A lit front closes the view down each straight, to be mirrored in it.
BUILDINGS = (
    ("shed", Spot(*layout.SHED, SOUTH)),
    ("warehouse_medium", Spot(layout.ALLEY_X + 2, 60, NORTH)),
    ("office", Spot(176, 34, WEST)),
    ("warehouse_large", Spot(-278, 104, EAST)),
    ("warehouse_large", Spot(-284, -66, EAST)),
    ("warehouse_medium", Spot(-232, 142, NORTH)),
    ("warehouse_large", Spot(-172, 72, SOUTH)),
    ("warehouse_small", Spot(-186, 128, NORTH)),
    ("warehouse_small", Spot(178, -36, NORTH)),
    ("warehouse_medium", Spot(-204, -30, WEST)),
    ("warehouse_large", Spot(-40, 92, SOUTH)),
    ("warehouse_medium", Spot(256, 62, NORTH)),
    ("warehouse_large", Spot(226, 130, WEST)),
    ("warehouse_large", Spot(-30, 276, NORTH)),
    ("office", Spot(-106, 66, SOUTH)),
    ("gatehouse", Spot(-146, 119, NORTH)),
    ("tank_large", Spot(-152, 192, EAST)), ("tank_large", Spot(-182, 172, EAST)),
    ("tank_large", Spot(-178, 218, EAST)), ("tank_small", Spot(-132, 224, EAST)),
    ("tank_small", Spot(-164, 146, NORTH)), ("tank_large", Spot(150, 250, NORTH)),
    ("tank_large", Spot(184, 232, NORTH)), ("tank_large", Spot(214, 196, WEST)),
    ("tank_small", Spot(122, 256, NORTH)), ("tank_small", Spot(72, 226, 140)),
    ("tank_small", Spot(40, 214, 120)),
    ("salt_plant", Spot(152, 188, -165)), ("stone_plant", Spot(72, 206, 130)),
    ("salt_plant", Spot(-114, 181, EAST)), ("stone_plant", Spot(-83, 106, -60)),
    ("yard_gantry", Spot(layout.ALLEY_X, -22, NORTH)),
    ("yard_gantry", Spot(-120, -40, EAST)), ("yard_gantry", Spot(0, -14, EAST)),
    ("yard_gantry", Spot(44, 96, SOUTH)),
    ("reach_stacker", Spot(40, -120, EAST)), ("reach_stacker", Spot(118, 54, -140)),
)
# Each tips on to one of the heaps of stone, which lies ahead of it.
CONVEYORS = (Spot(-52, 216, -78), Spot(38, 132, 74), Spot(188, 183, -48), Spot(-32, 126, -45),
             Spot(126, 205, -56))
# Left about the aprons, where the stacks do not reach.
STRAYS = (
    ("container_20_red", Spot(197, -123, 80)), ("container_20_teal", Spot(200, -22, 8)),
    ("reefer", Spot(134, -94, EAST)),
    ("container_40_orange", Spot(-262, -112, 60)), ("container_20_white", Spot(-214, -58, 4)),
    ("container_40_blue", Spot(4, 154, EAST)), ("container_20_yellow", Spot(-14, 152, 70)),
    ("container_20_red", Spot(-96, 82, 50)),
    ("trailer", Spot(166, 124, 10)), ("container_20_green", Spot(124, 120, -20)),
)
LORRIES = (
    Spot(-196, -126.5, EAST), Spot(82, -126.5, EAST), Spot(-262, -26, 150), Spot(-206, 122, 70),
    Spot(199, -46, 184), Spot(168, 96, NORTH), Spot(124, 88, SOUTH), Spot(-200, 18, -70),
    Spot(-200, 26, -70), Spot(-200, 42, -70),
)
CLUTTER = (
    Spot(-252, -92, 20), Spot(-226, -124, 80), Spot(-94, -98, 90), Spot(-48, -98, 90),
    Spot(28, -124, 90), Spot(148, -126, 90), Spot(202, -112, 0), Spot(200, -82, 0),
    Spot(135, 70, 0), Spot(157, 78, 0), Spot(135, 96, 0), Spot(157, 100, 0), Spot(164, 52, 0),
    Spot(104, 49, 90), Spot(-168, 118, 90), Spot(-208, 78, 20), Spot(-254, 84, 0),
)

BAY_M = 12.6
STACKS = tuple(f"stack_{it}" for it in "abcdfgh")
BLOCKS = ("block_a", "block_b", "block_c")
WIDE_BLOCKS = tuple(f"block_wide_{it}" for it in "abcd")
LONG_BLOCKS = ("block_long_a", "block_long_b")
FOOTPRINTS_M = {STACKS: (2.5, 12.3), BLOCKS: (7.9, 12.3), WIDE_BLOCKS: (16, 12.3),
                LONG_BLOCKS: (16, 37.5)}


class Lot(NamedTuple):
    """Rows of stacks, which run ahead from the first and are repeated to its left."""

    models: tuple[str, ...]
    first: Spot
    bays: int
    rows: int = 1
    aisle_m: float = 6.0


ALLEY_HALF_M = 9.75
# The nearest come first, since a stack is left out where one already stands.
LOTS = (
    Lot(STACKS, Spot(layout.ALLEY_X + ALLEY_HALF_M, -44, SOUTH), 4),
    Lot(STACKS, Spot(layout.ALLEY_X - ALLEY_HALF_M, -72.4, SOUTH), 8),
    Lot(STACKS, Spot(layout.ALLEY_X + 17.5, -61.5, EAST), 6),
    Lot(STACKS, Spot(layout.ALLEY_X + 8, -90.5, EAST), 1),
    Lot(STACKS, Spot(layout.ALLEY_X + 24, 22.5, EAST), 5),
    Lot(STACKS, Spot(-190, -93, EAST), 17),
    Lot(BLOCKS, Spot(layout.ALLEY_X - 16, -66, SOUTH), 9),
    Lot(BLOCKS, Spot(layout.ALLEY_X + 17, -47.2, SOUTH), 5),
    Lot(WIDE_BLOCKS, Spot(layout.ALLEY_X + 36, -46, SOUTH), 5, 3),
    Lot(WIDE_BLOCKS, Spot(-187, -76, EAST), 19),
    Lot(LONG_BLOCKS, Spot(-160, 38, EAST), 6, 5, 10.0),
    Lot(WIDE_BLOCKS, Spot(44, 84, SOUTH), 3, 4),
    Lot(WIDE_BLOCKS, Spot(8, 84, SOUTH), 3),
    Lot(LONG_BLOCKS, Spot(-346, -90, SOUTH), 8, 2, 8.0),
    Lot(BLOCKS, Spot(-330, -108, EAST), 6),
    Lot(LONG_BLOCKS, Spot(356, -240, SOUTH), 9),
    Lot(WIDE_BLOCKS, Spot(318, -30, SOUTH), 4),
    Lot(BLOCKS, Spot(190, -20, SOUTH), 3),
    Lot(BLOCKS, Spot(184, 62, SOUTH), 5),
    Lot(LONG_BLOCKS, Spot(-260, 270, EAST), 5),
    Lot(LONG_BLOCKS, Spot(-240, 190, SOUTH), 2),
    Lot(LONG_BLOCKS, Spot(34, 278, EAST), 2),
    Lot(LONG_BLOCKS, Spot(270, 110, SOUTH), 4),
)
LEAST_STACK_GAP_M = 2.7  # from the road's edge
LEVEL_WITHIN_M = 0.25


class Footprint(NamedTuple):
    spot: Spot
    across_m: float
    along_m: float

    def outline(self) -> list[Spot]:
        shares = itertools.product((-0.5, 0.0, 0.5), (-0.5, -0.25, 0.0, 0.25, 0.5))
        return [self.spot.moved(x * self.across_m, z * self.along_m) for x, z in shares]

    def holds(self, point: Spot) -> bool:
        local = Spot(0, 0, -self.spot.yaw_deg).moved(point.x - self.spot.x, point.z - self.spot.z)
        return abs(local.x) < self.across_m / 2 and abs(local.z) < self.along_m / 2

    def is_near(self, other: "Footprint") -> bool:
        reach_m = (math.hypot(*self[1:]) + math.hypot(*other[1:])) / 2
        return math.dist(self.spot[:2], other.spot[:2]) < reach_m

    def overlaps(self, other: "Footprint") -> bool:
        """Of the boxes round them that lie along X and Z."""
        def reach(it: Footprint, axis: int) -> float:
            corners = (it.spot.moved(it.across_m / 2, side * it.along_m / 2) for side in (-1, 1))
            return max(abs(corner[axis] - it.spot[axis]) for corner in corners)

        return all(abs(self.spot[axis] - other.spot[axis]) < reach(self, axis) + reach(other, axis)
                   for axis in (0, 1))


def harbour(model: str, spot: Spot, solid: bool = True) -> Prop:
    return Prop(f"harbour/{model}", spot, solid=solid)


def _pick(models: Sequence[str], random: Random) -> str:
    return models[random.integers(len(models))]


def _quays(site: Site) -> Iterator[Prop]:
    for end, length_m in QUAYS:
        count = math.ceil(length_m / QUAY_SECTION_M)
        pitch_m = (length_m - QUAY_SECTION_M) / (count - 1)
        for number in range(count):
            spot = end.moved(QUAY_SECTION_M / 2 + number * pitch_m)
            # Sections overlap a little to fit, so every other one lies lower and hides its coping.
            wall = harbour("quay_wall_ladder" if number % 5 == 2 else "quay_wall", spot)
            yield wall._replace(y=-0.02 * (number % 2))
            if number % 2 == 0 and site.clearance(spot) < 60:
                yield harbour("bollard", spot.moved(ahead_m=-BOLLARD_SETBACK_M))._replace(y=0.0)
    for x, side in itertools.product(range(-190, 200, int(QUAY_SECTION_M)), (-1, 1)):
        rail = Spot(x, layout.CRANES_Z + side * CRANE_GAUGE_M / 2, 0)
        if site.clearance(rail) > 6:
            yield harbour("crane_rail", rail, solid=False)


def _stacks(site: Site, random: Random) -> Iterator[Prop]:
    taken = [Footprint(spot, *SIZES_M[it]) for it, spot in BUILDINGS if it != "yard_gantry"]
    for lot in LOTS:
        across_m, along_m = FOOTPRINTS_M[lot.models]
        pitch_m = BAY_M if along_m < BAY_M else along_m + 2.0
        for row, bay in itertools.product(range(lot.rows), range(lot.bays)):
            spot = lot.first.moved(row * (across_m + lot.aisle_m), bay * pitch_m)
            footprint = Footprint(spot, across_m, along_m)
            if not any(footprint.overlaps(it) for it in taken) and all(
                site.at(site.past_edge, it) > LEAST_STACK_GAP_M
                and abs(site.ground_y(it)) < LEVEL_WITHIN_M for it in footprint.outline()
            ):
                taken.append(footprint)
                model = _pick(lot.models, random)
                yield harbour(model, spot.turned(180 * int(random.integers(2))))


def _clutter(spot: Spot, random: Random) -> Iterator[Prop]:
    for ahead_m in (-2.6, 0.0, 2.4):
        model = _pick(("pallet_stack", "crate", "cable_drum", "pallet_stack"), random)
        yield harbour(model, spot.moved(ahead_m=ahead_m).turned(random.normal(0.0, 9.0)))
    yield from barrels(spot.moved(ahead_m=4.8), random)


def place(site: Site, random: Random) -> list[Prop]:
    return [
        *_quays(site),
        *(harbour(f"crane_{boom}", spot) for boom, spot in CRANES),
        *(harbour(model, spot, solid=False)._replace(y=layout.WATER_Y) for model, spot in AFLOAT),
        *(harbour(f"skyline_{kind}", spot, solid=False)._replace(y=layout.WATER_Y)
          for kind, spot in SHORES),
        *(harbour(model, spot)._replace(y=site.lowest_y(spot, min(SIZES_M[model]) / 2))
          for model, spot in BUILDINGS),
        *(harbour(_pick(("lorry_red", "lorry_white"), random), spot) for spot in LORRIES),
        *(harbour("conveyor", spot)._replace(y=site.lowest_y(spot, 18.0)) for spot in CONVEYORS),
        *(harbour("excavator", spot)._replace(scale=1.2) for spot in CUTS),
        *(harbour(model, spot)._replace(y=site.lowest_y(spot, 3.0)) for model, spot in STRAYS),
        *_stacks(site, random),
        *(prop for spot in CLUTTER for prop in _clutter(spot, random)),
    ]
