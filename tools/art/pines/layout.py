"""The lap and the country round it, as a designer would describe them."""

from typing import NamedTuple

from centre_line import Corner, Jump, Place

# Anticlockwise. The sun is low in the east-south-east, over the lake, so the first third of the
# lap runs into its shafts and the ridge is lit face on.
START = (-135.0, 190.0)
CORNERS = (
    Corner("mill", 22, 190, 30, 5),
    Corner("alder", 50, 92, 44, 5),
    Corner("shore", 272, 128, 60, 8),
    Corner("wallow", 240, -4, 62, 3),
    Corner("hairpin_in", 318, -126, 20, 5),
    Corner("hairpin_out", 286, -156, 20, 5),
    Corner("stair", 176, -96, 56, 6),
    Corner("lookout", 84, -212, 62, 7),
    Corner("ridge", -186, -204, 78, 8),
    Corner("cathedral_in", -226, -108, 90, 4),
    Corner("cathedral_out", -206, -30, 90, 4),
    Corner("home", -306, 190, 42, 8),
)

WATER_Y = 20.0
FORD = Place("alder", 96)
FORD_DEPTH_M = 0.2

# The road's height before the crest and the jump are added.
HEIGHTS = (
    (Place("home"), 27.5),
    (Place("home", 70), 26.5),
    (Place("mill", -60), 26.0),
    (Place("mill"), 25.5),
    (Place("alder"), 23.5),
    (Place("alder", 82), WATER_Y - FORD_DEPTH_M - 0.2),
    (Place("alder", 110), WATER_Y - FORD_DEPTH_M - 0.2),
    (Place("shore", -25), 22.8),
    (Place("shore", 40), 23.5),
    (Place("wallow"), 23.5),
    (Place("hairpin_in"), 33.0),
    (Place("hairpin_out"), 36.0),
    (Place("stair"), 44.5),
    (Place("lookout"), 55.0),
    (Place("lookout", 125), 59.5),
    (Place("ridge"), 53.0),
    (Place("cathedral_in"), 45.0),
    (Place("cathedral_out"), 37.5),
    (Place("cathedral_out", 50), 32.0),
    (Place("home", -75), 28.5),
)

# The braking zones for the mill and for the hairpin are wide enough to pass in, either way round.
WIDTHS = (
    (Place("home"), 16.0),
    (Place("mill", 20), 16.0),
    (Place("alder"), 13.0),
    (FORD, 14.0),
    (Place("shore"), 14.0),
    (Place("wallow"), 15.0),
    (Place("hairpin_in", -30), 16.0),
    (Place("hairpin_out", 30), 16.0),
    (Place("stair"), 12.0),
    (Place("lookout"), 12.0),
    (Place("lookout", 90), 13.0),
    (Place("ridge", -30), 14.0),
    (Place("cathedral_in"), 11.5),
    (Place("cathedral_out"), 12.0),
    (Place("cathedral_out", 60), 16.0),
)

# Each holds from its place to the next.
SURFACES = (
    (Place("alder", 68), "shingle"),
    (Place("alder", 122), "loam"),
    (Place("wallow", -28), "mud"),
    (Place("wallow", 30), "loam"),
)

CREST = Place("lookout", 125)
CREST_HEIGHT_M, CREST_REACH_M = 2.6, 19.0  # of a bell curve, and its deviation
JUMP = Jump(Place("cathedral_out", 100), half_table_m=7.0, grade=0.1, slope_m=30.0, run_out_m=30.0)

Outline = tuple[tuple[float, float], ...]

# The creek drains a beaver pond inside the lap, across the ford, to the lake.
POND: Outline = ((95, 30), (120, -5), (165, 0), (178, 40), (150, 66), (112, 60))
CREEK: Outline = ((146, 55), (150, 82), (143, 107), (150, 135), (172, 160), (200, 190))
LAKE: Outline = (
    (180, 175), (245, 152), (292, 118), (312, 62), (380, 40), (470, 90), (560, 190), (545, 340),
    (420, 420), (280, 380), (190, 280),
)
WATER_BOUNDS = {"at": [340, 205], "size_m": [580, 520]}


class Patch(NamedTuple):
    x: float
    z: float
    radius_m: float
    amount: float = 1.0


# `amount` is a height. None stands towards the sun that could shade the road.
HILLS = (
    Patch(-30, -330, 130, 26), Patch(-430, -330, 210, 105), Patch(170, -520, 190, 92),
    Patch(-560, 120, 170, 78), Patch(-130, 520, 170, 58), Patch(500, -330, 150, 50),
    Patch(86, -252, 30, 5), Patch(-40, -30, 110, -9),
)

# `amount` is the share of the trees that is missing. These let the sun on to the road, and open
# the views across the pond and from the ridge.
CLEARINGS = (
    Patch(-130, 215, 58), Patch(-70, 205, 38, 0.7), Patch(40, 222, 36), Patch(135, 45, 72),
    Patch(185, 140, 44, 0.75), Patch(285, 110, 46, 0.85), Patch(268, 10, 42, 0.8),
    Patch(290, -128, 30), Patch(345, -110, 42, 0.7), Patch(90, -235, 34), Patch(-10, -165, 66, 0.9),
    Patch(60, -165, 48, 0.7), Patch(-205, 80, 54, 0.9), Patch(-245, 150, 40, 0.6),
)
FELLED = (Patch(-10, -165, 66), Patch(-205, 80, 54), Patch(40, 222, 36))
CATHEDRAL = Patch(-215, -75, 85)  # where the trees are oldest
PADDOCK: Outline = ((-190, 196), (-84, 196), (-84, 228), (-190, 228))
