"""The lap and the country round it, as a designer would describe them."""

from typing import NamedTuple

from centre_line import Corner, Jump, Place

# Anticlockwise. The sun is low in the east-south-east, over the lake, so the first third of the
# lap runs into its shafts and the ridge is lit face on.
START = (-135.0, 190.0)
CORNERS = (
    Corner("mill", 22, 190, 26, 5),
    Corner("alder", 50, 92, 36, 5),
    Corner("shore", 272, 128, 52, 7),
    Corner("wallow", 240, -4, 48, 3),
    Corner("hairpin_in", 318, -126, 20, 5),
    Corner("hairpin_out", 286, -156, 20, 5),
    Corner("stair", 176, -96, 44, 6),
    Corner("lookout", 84, -212, 48, 6),
    Corner("ridge", -186, -204, 64, 7),
    Corner("cathedral_in", -232, -112, 62, 4),
    Corner("cathedral_out", -198, -36, 66, 4),
    Corner("home", -312, 190, 38, 8),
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
    (Place("cathedral_in"), 44.0),
    (Place("cathedral_out"), 35.0),
    (Place("cathedral_out", 55), 28.5),
    (Place("home", -75), 27.5),
)

# The braking zones for the mill and for the hairpin are wide enough to pass in, either way round.
WIDTHS = (
    (Place("home"), 14.0),
    (Place("mill", 5), 14.5),
    (Place("alder"), 10.5),
    (FORD, 11.5),
    (Place("shore"), 11.5),
    (Place("wallow"), 12.0),
    (Place("hairpin_in", -40), 14.5),
    (Place("hairpin_out", 35), 14.5),
    (Place("stair"), 10.0),
    (Place("lookout"), 10.0),
    (Place("lookout", 90), 11.0),
    (Place("ridge", -30), 12.0),
    (Place("cathedral_in"), 9.5),
    (Place("cathedral_out"), 10.0),
    (Place("cathedral_out", 60), 13.0),
)

# Each holds from its place to the next.
SURFACES = (
    (Place("alder", 68), "shingle"),
    (Place("alder", 122), "loam"),
    (Place("wallow", -34), "mud"),
    (Place("wallow", 38), "loam"),
)

CREST = Place("lookout", 125)
CREST_HEIGHT_M, CREST_REACH_M = 2.7, 14.5  # of a bell curve, and its deviation
JUMP = Jump(Place("cathedral_out", 108), half_table_m=8.0, grade=0.13, slope_m=40.0, run_out_m=30.0)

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
    Patch(-30, -340, 110, 14), Patch(-520, -380, 190, 92), Patch(170, -520, 190, 92),
    Patch(-590, 120, 150, 70), Patch(-230, 560, 150, 40), Patch(500, -330, 150, 50),
    Patch(86, -252, 30, 5), Patch(-40, -100, 85, -24),
)

# `amount` is the share of the trees that is missing. These let the sun on to the road, and open
# the views across the pond and from the ridge.
CLEARINGS = (
    Patch(-135, 212, 36, 0.6), Patch(-60, 215, 45, 0.35), Patch(44, 214, 24),
    Patch(135, 26, 44), Patch(290, 110, 36, 0.6),
    Patch(268, 10, 36, 0.5), Patch(345, -110, 42, 0.55), Patch(90, -235, 22),
    Patch(-30, -150, 74, 0.95), Patch(-200, 84, 46, 0.85),
)
FELLED = (Patch(-30, -150, 74), Patch(-200, 84, 46), Patch(44, 214, 24))
CATHEDRAL = Patch(-215, -75, 75)  # where the trees are oldest
PADDOCK: Outline = ((-200, 196), (-90, 196), (-90, 222), (-200, 222))


class Massif(NamedTuple):
    bearing_deg: float  # 0 is north and 90 east
    distance_m: float
    scale: float
    yaw_deg: float


# Each closes the view down a straight, or across the lake. None hides the morning sun.
MASSIFS = (
    Massif(263, 2900, 7.4, 70), Massif(205, 3300, 7.6, 200), Massif(137, 3700, 7.4, 10),
    Massif(78, 3700, 7.6, 140), Massif(18, 3300, 7.8, 300), Massif(318, 3400, 8.2, 170),
)
