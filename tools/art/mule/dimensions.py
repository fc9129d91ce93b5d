"""The measurements, in metres, that modules share. Points are on the left, at mid travel."""

from modelling.finishes import GOLD
from modelling.wheel import Wheel
from modelling.wishbones import Wishbones

# Shared with the physics in car.json.
TYRE_RADIUS = 0.5
TYRE_WIDTH = 0.37
HALF_TRACK = 0.96
FRONT_AXLE_Z = 1.65
REAR_AXLE_Z = -1.7
BELLY_Y = 0.53

# How far the rig's controls slide: a little more than the physics' travel and lock need.
FRONT_LIFT = (-0.44, 0.315)
REAR_LIFT = (-0.42, 0.365)
RACK_STROKE = 0.077

FRONT_HUB = (HALF_TRACK, TYRE_RADIUS, FRONT_AXLE_Z)
REAR_HUB = (HALF_TRACK, TYRE_RADIUS, REAR_AXLE_Z)
WHEEL = Wheel(TYRE_RADIUS, TYRE_WIDTH, lug_rows=18, spokes=10, spoke_finish=GOLD)

KINGPIN_X = 0.795
FRONT = Wishbones(
    WHEEL, FRONT_HUB, lower_pivot=(0.13, 0.555, FRONT_AXLE_Z),
    upper_pivot=(0.17, 0.777, FRONT_AXLE_Z), lower_ball=(KINGPIN_X, 0.42, FRONT_AXLE_Z),
    upper_ball=(KINGPIN_X, 0.65, FRONT_AXLE_Z), spread=0.27,
    damper_top=(0.35, 1.24, FRONT_AXLE_Z), lift=FRONT_LIFT, rack_stroke=RACK_STROKE,
    arm_lean=0.0195, damper_length=0.52, spring_turns=9, stoutness=1.1,
)

# The lower links carry the dampers. The upper ones meet over the differential, and so hold the
# axle sideways.
LINK_PIVOT = (0.6, 0.6, -0.36)
LINK_END = (0.6, 0.385, REAR_AXLE_Z + 0.04)
UPPER_LINK_PIVOT = (0.4, 0.93, -0.83)
UPPER_LINK_END = (0.07, 0.75, REAR_AXLE_Z + 0.02)
GEARBOX_OUTPUT = (0.0, 0.68, -0.42)
COIL_OVER_TOP = (0.6, 1.66, -0.93)
BYPASS_TOP = (0.6, 1.62, -1.14)

CAGE_TUBE = 0.028
BRACE_TUBE = 0.02
FLOOR_Y = BELLY_Y + 0.035
BULKHEAD_Z = -0.76

# The frame's joints.
NOSE_LOW = (0.07, FLOOR_Y, 2.05)
NOSE_HIGH = (0.45, 1.12, 2.3)
FRONT_TOWER = (0.35, 1.33, FRONT_AXLE_Z)
FOOT_LOW = (0.5, FLOOR_Y, 0.95)
SILL_FRONT = (0.74, FLOOR_Y, 0.55)
SILL_REAR = (0.76, FLOOR_Y, -0.25)
HIP = (0.78, 0.95, BULKHEAD_Z)
DASH = (0.76, 1.4, 0.6)
SHOULDER = (0.78, 1.42, BULKHEAD_Z)
ROOF_FRONT = (0.66, 1.94, 0.04)
ROOF_REAR = (0.66, 1.955, BULKHEAD_Z)
REAR_TOWER = (0.6, 1.71, -1.14)
BED_HIGH = (0.4, 1.3, -1.85)
TAIL_LOW = (0.55, 0.88, -2.74)

SEAT = (0.38, 0.39, -0.08)
