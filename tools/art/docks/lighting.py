"""The lamps. Each stretch has a colour of its own, and each corner is brighter than the way to it.

The grid is white, the first corner sodium, the quay and the pier cold, the alley sodium, the shed
green-white, the jump cold, the splash blue-green, and the way home sodium.
"""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from centre_line import Place
from docks import port
from docks.ground import CUTS, Site
from docks.port import harbour
from docks.trackside import walled
from fields import Random
from placing import LEFT, RIGHT, Prop, Spot
from track_files import Entry


class Row(NamedTuple):
    """Lamps behind the wall, facing the road."""

    model: str
    start: Place
    end: Place
    sides: tuple[int, ...]  # taken in turn
    spacing_m: float


ROWS = (
    Row("street_sodium", Place("berth", -62), Place("berth", -20), (RIGHT, LEFT), 32),
    Row("street_sodium", Place("berth", 22), Place("berth", 23), (LEFT,), 1),
    Row("street_white", Place("cones_out", 8), Place("cones_out", 9), (RIGHT,), 1),
    Row("street_white", Place("pier_in", -28), Place("pier_in", -27), (LEFT,), 1),
    Row("street_sodium", Place("pier_out", 40), Place("stacks", -20), (LEFT, RIGHT), 27),
    Row("street_sodium", Place("stacks", 26), Place("stacks", 27), (RIGHT,), 1),
    Row("street_sodium", Place("reefers", -28), Place("reefers", -27), (LEFT,), 1),
    Row("street_sodium", Place("yard", -14), Place("yard", -13), (LEFT,), 1),
    Row("street_sodium", Place("yard", 50), Place("yard", 51), (LEFT,), 1),
    Row("spot_white", Place("yard", 86), Place("yard", 150), (RIGHT, LEFT), 19),
    Row("light_tower", Place("heaps", 30), Place("heaps", 60), (RIGHT, LEFT), 26),
    Row("street_sodium", Place("gate", 14), Place("home", 24), (RIGHT, LEFT), 31),
    Row("marker_blue", Place("berth", 36), Place("cones_in", -10), (LEFT,), 12),
    Row("marker_blue", Place("cones_out", 10), Place("pier_in", -14), (LEFT,), 12),
    Row("marker_red", Place("pier_in", -10), Place("pier_out", 12), (RIGHT,), 8),
    Row("marker_amber", Place("cones", -14), Place("cones", 16), (LEFT,), 7),
    Row("marker_green", Place("yard", 74), Place("yard", 156), (LEFT,), 13.5),
    Row("marker_green", Place("yard", 74), Place("yard", 156), (RIGHT,), 13.5),
)
MARKER_LIFT_M = 0.45  # they are clamped to the back of the wall, and show over it

# The brightest pools lie on the apexes. Each pole is inside its corner.
APEXES = (
    ("sodium", "berth", -4), ("white", "cones_in", 2), ("white", "cones", 0),
    ("white", "pier_in", 2), ("white", "pier_out", 8),
    ("sodium", "stacks", 0), ("sodium", "reefers", 2), ("sodium", "shed", -2),
    ("sodium", "yard", 12), ("mercury", "heaps", 0), ("sodium", "gate", -12),
    ("sodium", "home", -4),
)
# On the heaps and the stacks that close a view.
WASHES = (
    *(("sodium", it.moved(-3, 8).turned(180)) for it in CUTS),
    ("mercury", Spot(122, 195, -20)), ("mercury", Spot(-96, 190, -50)),
    ("white", Spot(146, -87.5, -25)),
    ("sodium", Spot(98, 48, 50)), ("sodium", Spot(160, 58, 70)),
)
# From the tugs, on to the ship in the basin: x, z, and how far south of east each is aimed.
SEARCHLIGHTS = ((232, -59, 0.1), (239, -143, 0.35))

# Over the road.
SPANS = (
    ("festoon_span", Place("berth", -130)), ("festoon_span", Place("berth", -152)),
    ("festoon_span", Place("berth", -174)), ("pipe_bridge", Place("berth", -50)),
    ("pipe_bridge", Place("gate", 58)), ("festoon_span", Place("shed", -30)),
    ("belt_bridge", Place("yard", -30)), ("belt_bridge", Place("heaps", -24)),
)
MASTS = (
    ("white", -223, 24), ("white", -249.5, 66), ("white", 40, -108), ("sodium", -206, -84),
    ("white", -150, -58), ("white", -70, -58), ("white", 10, -54),
    ("sodium", 123, -20), ("sodium", -110, -1), ("white", -20, 25), ("sodium", 76, 112),
    ("sodium", -312, -20), ("white", -312, 50), ("sodium", -300, -120), ("sodium", -210, 196),
    ("sodium", 200, 170), ("white", 130, 240), ("sodium", -60, 252), ("sodium", 236, 40),
    ("sodium", 338, -118), ("sodium", 338, -224), ("white", 308, -6), ("sodium", -160, 166),
    ("white", -10, 160),
)
# Along the water, which mirrors them.
QUAY_LAMPS = (
    *(Spot(205, z, port.WEST) for z in (-118, -70, -40, -10, 18)),
    *(Spot(308, z, port.WEST) for z in (-36, 16)),
    *(Spot(x, 36, port.NORTH) for x in (226, 254, 282)),
    *(Spot(x, -126, port.SOUTH) for x in (-232, -258, -284)),
)
# The corner, how many boards, and how far apart.
CHEVRONS = (
    ("berth", 5, 11), ("cones_in", 2, 7), ("cones", 2, 6), ("pier_in", 3, 7), ("pier_out", 2, 7),
    ("stacks", 3, 6), ("reefers", 3, 9), ("shed", 3, 7), ("yard", 5, 13), ("heaps", 4, 11),
    ("gate", 3, 10), ("home", 4, 10),
)

SODIUM = "#ffb661"
# Floods on the stacks, aimed across the alley at the boxes that close the view.
ALLEY_FLOODS = (
    (Place("stacks", -16), LEFT), (Place("stacks", 12), LEFT), (Place("stacks", 42), LEFT),
    (Place("reefers", -44), RIGHT),
)


def _rows(site: Site) -> Iterator[Prop]:
    for row in ROWS:
        distances = site.every(row.spacing_m, row.start, row.end)
        for distance, side in zip(distances, itertools.cycle(row.sides)):
            if row.model.startswith("marker"):
                marker = harbour(row.model, site.beside(distance, side, 0.3), solid=False)
                yield marker._replace(lift_m=MARKER_LIFT_M)
            else:
                gap_m = 2.6 if row.model == "light_tower" else 0.7
                yield harbour(row.model, site.beside(distance, side, gap_m).turned(-90 * side))


def _chevrons(site: Site) -> Iterator[Prop]:
    """Outside each corner, turned half towards the cars. The first few are for a reversed race."""
    for corner, boards, spacing_m in CHEVRONS:
        outside = site.outside(corner)
        for board in range(-((boards + 1) // 2), boards):
            forwards = board >= 0
            way = "right" if (outside == LEFT) == forwards else "left"
            distance = site.distance(Place(corner, (board - boards / 3) * spacing_m))
            spot = site.beside(distance, outside, 1.2).turned((-135 if forwards else -45) * outside)
            yield harbour(f"chevron_lit_{way}", spot, solid=False)._replace(scale=1.2)


def _apexes(site: Site) -> Iterator[Prop]:
    for colour, corner, along_m in APEXES:
        inside = -site.outside(corner)
        spot = site.beside(site.distance(Place(corner, along_m)), inside, 0.8)
        yield harbour(f"spot_{colour}", spot.turned(-90 * inside))


def lights(site: Site) -> list[Entry]:
    walls = walled(site)
    entries: list[Entry] = []
    for where, side in ALLEY_FLOODS:
        spot = walls.beside(site.distance(where), side, -0.2)
        aim = Spot(0, 0, spot.yaw_deg).moved(-side)
        entries.append({
            "at": [round(spot.x, 2), round(spot.z, 2)], "lift_m": 4.6, "colour": SODIUM,
            "intensity_cd": 4200, "range_m": 22, "inner_deg": 30, "outer_deg": 65,
            "direction": [round(aim.x, 2), -0.3, round(aim.z, 2)],
        })
    for x, z, south in SEARCHLIGHTS:
        entries.append({
            "at": [x, 7, z], "colour": "#d8e8ff", "intensity_cd": 70000, "range_m": 66,
            "inner_deg": 20, "outer_deg": 44, "direction": [1, 0.15, south], "glare": 0.2,
        })
    return entries


def place(site: Site, _random: Random) -> list[Prop]:
    walls = walled(site)
    return [
        *_rows(walls), *_chevrons(walls), *_apexes(walls),
        *(harbour(f"wash_{colour}", spot) for colour, spot in WASHES),
        *(harbour(model, site.on_road(site.distance(where))) for model, where in SPANS),
        *(harbour("street_sodium", spot) for spot in QUAY_LAMPS),
        *(harbour(f"mast_{colour}", Spot(x, z, 0)) for colour, x, z in MASTS),
    ]
