"""Where everything lies. The start is the origin and faces +Z, so +X is on the driver's left."""

from typing import NamedTuple

PAD_LENGTH_M = 2000
PAD_WIDTH_M = 100.0
BOARD_SPACING_M = 100
BOARD_DISTANCES_M = range(BOARD_SPACING_M, PAD_LENGTH_M + 1, BOARD_SPACING_M)

CIRCLE_Z = 120.0
CIRCLE_RADIUS_M = 40.0

LANE_WIDTH_M = 14.0
LANE_PITCH_M = 24.0
FIRST_LANE_X = 70.0
LANE_START_Z = 112.0  # far enough ahead for the nearest signs to be in view from the grid
SURFACE_END_Z = 312.0
OBSTACLE_END_Z = 472.0


class Whoops(NamedTuple):
    height_m: float
    spacing_m: float
    crests: int


class Table(NamedTuple):
    """A ramp, a level top and a ramp down, so that it can be jumped from either end."""

    middle_z: float
    height_m: float
    slope_deg: float
    top_m: float


class Lane(NamedTuple):
    name: str  # of its sign's model
    title: str
    x: float
    end_z: float
    surface: str = "dirt"
    whoops: Whoops | None = None
    tables: tuple[Table, ...] = ()


class Slope(NamedTuple):
    """A bank with the same angle at both ends. It is part of the land, off the road."""

    angle_deg: int
    x: float

    @property
    def name(self) -> str:
        return f"slope_{self.angle_deg}"


SURFACES = ("tarmac", "gravel", "sand", "mud", "grass", "rock", "wood", "water", "dirt")
SURFACE_LANES = [
    Lane(surface, surface.upper(), FIRST_LANE_X + LANE_PITCH_M * index, SURFACE_END_Z, surface)
    for index, surface in enumerate(SURFACES)
]

WHOOPS_START_Z = 168.0
TABLES = (Table(188.0, 1.0, 9.0, 8.0), Table(288.0, 2.4, 13.0, 18.0), Table(393.0, 1.6, 11.0, 12.0))
OBSTACLE_LANES = [
    Lane("whoops", "WHOOPS 0.4 m", -FIRST_LANE_X, OBSTACLE_END_Z, whoops=Whoops(0.4, 8.0, 20)),
    Lane("ramps", "RAMPS", -FIRST_LANE_X - LANE_PITCH_M, OBSTACLE_END_Z, tables=TABLES),
    Lane("low_whoops", "WHOOPS 0.2 m", -FIRST_LANE_X - 2 * LANE_PITCH_M, OBSTACLE_END_Z,
         whoops=Whoops(0.2, 6.0, 20)),
]
LANES = SURFACE_LANES + OBSTACLE_LANES

SLOPES = (Slope(10, -156.0), Slope(20, -192.0), Slope(30, -228.0))
SLOPE_FOOT_Z = 128.0
SLOPE_HEIGHT_M = 9.0
SLOPE_TOP_M = 24.0
SLOPE_WIDTH_M = 16.0

# All of the above lies on the plain, and the hills rise outside it.
PLAIN_X = (-290.0, 300.0)
PLAIN_Z = (-200.0, 2290.0)
