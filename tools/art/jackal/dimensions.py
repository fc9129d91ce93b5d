"""The measurements, in metres, that modules share. Points are on the left, at mid travel."""

from modelling.wheel import Wheel
from modelling.wishbones import Wishbones

# Shared with the physics in car.json.
TYRE_RADIUS = 0.45
TYRE_WIDTH = 0.35
HALF_TRACK = 0.975
FRONT_AXLE_Z = 1.55
REAR_AXLE_Z = -1.45
BELLY_Y = 0.46

# How far the rig's controls slide: a little more than the physics' travel and lock need.
FRONT_LIFT = (-0.4, 0.293)
REAR_LIFT = (-0.322, 0.295)
RACK_STROKE = 0.0806

FRONT_HUB = (HALF_TRACK, TYRE_RADIUS, FRONT_AXLE_Z)
REAR_HUB = (HALF_TRACK, TYRE_RADIUS, REAR_AXLE_Z)

# The kingpin is upright, so that steering does not lift the hub. The upper wishbone is the
# shorter, which gives the camber change.
KINGPIN_X = 0.81
LOWER_PIVOT = (0.13, 0.505, FRONT_AXLE_Z)
UPPER_PIVOT = (0.17, 0.727, FRONT_AXLE_Z)
LOWER_BALL = (KINGPIN_X, 0.37, FRONT_AXLE_Z)
UPPER_BALL = (KINGPIN_X, 0.6, FRONT_AXLE_Z)
WISHBONE_SPREAD = 0.27
FRONT_DAMPER_TOP = (0.35, 1.13, FRONT_AXLE_Z)
WHEEL = Wheel(TYRE_RADIUS, TYRE_WIDTH)
FRONT = Wishbones(WHEEL, FRONT_HUB, LOWER_PIVOT, UPPER_PIVOT, LOWER_BALL, UPPER_BALL,
                  WISHBONE_SPREAD, FRONT_DAMPER_TOP, FRONT_LIFT, RACK_STROKE, arm_lean=0.0215)

# The trailing arm's hinge is a little askew, which gives the camber change.
ARM_OUTER_PIVOT = (0.67, 0.54, -0.5)
ARM_INNER_PIVOT = (0.3, 0.54, -0.52)
REAR_DAMPER_TOP = (0.64, 1.43, -1.2)
BYPASS_TOP = (0.59, 1.44, -0.94)
GEARBOX_OUTPUT = (0.2, 0.62, REAR_AXLE_Z + 0.03)

CAGE_TUBE = 0.027
BRACE_TUBE = 0.019
FLOOR_Y = BELLY_Y + 0.035

# The frame's joints.
NOSE_LOW = (0.07, FLOOR_Y, 1.93)
NOSE_HIGH = (0.24, 0.74, 2.0)
FRONT_TOWER = (0.33, 1.22, FRONT_AXLE_Z)
FOOT_LOW = (0.37, FLOOR_Y, 1.12)
FOOT_HIGH = (0.36, 0.84, 1.12)
SILL_FRONT = (0.59, FLOOR_Y, 0.7)
SILL_REAR = (0.67, FLOOR_Y, -0.41)
DASH = (0.61, 1.09, 0.7)
SHOULDER = (0.68, 1.1, -0.56)
ROOF_FRONT = (0.5, 1.66, 0.2)
ROOF_REAR = (0.53, 1.69, -0.62)
REAR_TOWER = (0.63, 1.52, -1.22)
TAIL_HIGH = (0.32, 1.4, -1.78)
TAIL_KNEE = (0.27, 1.1, -2.13)
TAIL_CORNER = (0.29, 0.62, -2.17)
TAIL_LOW = (0.13, FLOOR_Y, -2.0)

# These pass through the bonnet, from the tower down.
TOWER_BRACES = ((FRONT_TOWER, (0.1, 0.74, 1.36)), (FRONT_TOWER, (0.1, 0.74, 1.7)))

SEAT = (0.3, 0.0, 0.0)
