"""The lap and the port's plan: corners, heights, widths, surfaces, quays and set pieces."""

from centre_line import Corner, Jump, Place
from track_files import BED_DEPTH_M

WATER_Y = -2.5
SEA_BED_Y = -10.0
ROAD_Y = BED_DEPTH_M  # so that the quays stay level beside it

# The last of each quay's land lies on a multiple of 16 m, where the coarsest terrain has vertices.
# Its wall stands QUAY_WALL_M further out, and hides the slope at every level of detail.
NORTH_QUAY_Z = -128.0
BASIN_X = (208.0, 304.0)
BASIN_HEAD_Z = 32.0
FAR_QUAY_Z = -272.0  # the end of the pier across the basin
QUAY_WALL_M = 2.5
CRANES_Z = NORTH_QUAY_Z - QUAY_WALL_M + 18.0

ALLEY_X = 76.0
ALLEY_ENDS_Z = (-75.0, 34.0)
SHED = (146.0, 84.0)
STRAIGHT_X = -236.0

# Clockwise, with the water on the left.
START = (STRAIGHT_X, 0.0)
CORNERS = (
    Corner("berth", STRAIGHT_X, CRANES_Z, 52, 0),
    Corner("cones_in", 16, CRANES_Z, 20, 0),
    Corner("cones", 40, CRANES_Z + 22, 14, 0),
    Corner("cones_out", 64, CRANES_Z, 20, 0),
    Corner("pier_in", 181, CRANES_Z, 18.5, 0),
    Corner("pier_out", 181, ALLEY_ENDS_Z[0], 18.5, 0),
    Corner("stacks", ALLEY_X, ALLEY_ENDS_Z[0], 20, 0),
    Corner("reefers", ALLEY_X, ALLEY_ENDS_Z[1], 32, 0),
    Corner("shed", SHED[0], ALLEY_ENDS_Z[1], 23, 0),
    Corner("yard", SHED[0], 177, 56, 6),
    Corner("heaps", -80, 177, 44, 4),
    Corner("gate", -120, 104, 32, 0),
    Corner("home", STRAIGHT_X, 104, 39, 0),
)

JUMP = Jump(Place("yard", 114), half_table_m=8.0, grade=0.15, slope_m=32.0, run_out_m=22.0)
SPLASH = Place("heaps", 35)

# Before the jump is added. The gravel yard lies low, and the tide has come over its lowest place.
HEIGHTS = (
    (Place("yard", -45), ROAD_Y),
    (Place("yard", 30), -1.3),
    (Place("heaps", -7), -1.6),
    (Place("heaps", 25), WATER_Y - 0.28),
    (Place("heaps", 45), WATER_Y - 0.28),
    (Place("gate", 22), ROAD_Y),
)

# The road has sunk at each, and a puddle lies across it to mirror what stands ahead.
SAGS = (
    Place("berth", -70), Place("berth", 40), Place("berth", 92), Place("berth", 136),
    Place("cones_in", -34), Place("pier_in", -40), Place("stacks", -42), Place("stacks", 44),
    Place("shed", 14), Place("home", -44),
)
SAG_DEPTH_M = 0.07
SAG_HALF_LENGTH_M = 7.0

# The braking zones for the cones and for the pier are wide enough to pass in.
WIDTHS = (
    (Place("home"), 16.0),
    (Place("berth"), 16.0),
    (Place("cones_in", -20), 16.0),
    (Place("cones"), 12.0),
    (Place("cones_out", 20), 15.0),
    (Place("pier_out"), 15.0),
    (Place("stacks", -15), 13.0),
    (Place("stacks", 15), 11.0),
    (Place("reefers", -20), 11.0),
    (Place("shed"), 13.0),
    (Place("yard", -50), 13.0),
    (Place("yard"), 17.0),
    (JUMP.centre, 16.0),
    (Place("heaps"), 17.0),
    (Place("gate"), 15.0),
)

# Each holds from its place to the next.
GRAVEL = (Place("yard", -46), Place("gate", 26))
SURFACES = ((GRAVEL[0], "hardcore"), (GRAVEL[1], "tarmac"))
