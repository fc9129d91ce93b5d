"""The measurements, in metres, that modules share. Points are on the left, at mid travel."""

from modelling.finishes import GOLD, SILVER
from modelling.wheel import Wheel
from modelling.wishbones import Wishbones

# Shared with the physics in car.json.
TYRE_RADIUS = 0.405
TYRE_WIDTH = 0.28
HALF_TRACK = 0.85
FRONT_AXLE_Z = 1.35
REAR_AXLE_Z = -1.25
BELLY_Y = 0.41

# How far the rig's controls slide: a little more than the physics' travel and lock need.
FRONT_LIFT = (-0.385, 0.262)
REAR_LIFT = (-0.335, 0.28)
RACK_STROKE = 0.0745

FRONT_HUB = (HALF_TRACK, TYRE_RADIUS, FRONT_AXLE_Z)
REAR_HUB = (HALF_TRACK, TYRE_RADIUS, REAR_AXLE_Z)
WHEEL = Wheel(TYRE_RADIUS, TYRE_WIDTH, lug_rows=16, spokes=6, spoke_finish=GOLD,
              ring_finish=SILVER)

KINGPIN_X = 0.69
LOWER_PIVOT = (0.115, 0.45, FRONT_AXLE_Z)
UPPER_PIVOT = (0.145, 0.673, FRONT_AXLE_Z)
WISHBONE_SPREAD = 0.24
FRONT_DAMPER_TOP = (0.3, 1.085, FRONT_AXLE_Z)
FRONT = Wishbones(WHEEL, FRONT_HUB, LOWER_PIVOT, UPPER_PIVOT, (KINGPIN_X, 0.325, FRONT_AXLE_Z),
                  (KINGPIN_X, 0.555, FRONT_AXLE_Z), WISHBONE_SPREAD, FRONT_DAMPER_TOP, FRONT_LIFT,
                  RACK_STROKE, arm_lean=0.0215, damper_radius=0.028, damper_length=0.46,
                  spring_turns=8, stoutness=0.85)

# The front shafts sweep back from here, to pass ahead of the springs.
FRONT_OUTPUT = (0.12, 0.545, FRONT_AXLE_Z + 0.19)
REAR_OUTPUT = (0.14, 0.53, REAR_AXLE_Z + 0.02)

ARM_PIVOT = (0.54, 0.47, -0.52)
ROD_PIVOTS = ((0.075, 0.46, -1.385), (0.075, 0.605, -1.385))
REAR_DAMPER_TOP = (0.47, 1.35, -1.0)

CAGE_TUBE = 0.025
BRACE_TUBE = 0.017
FLOOR_Y = BELLY_Y + 0.03

# The frame's joints.
KEEL_X = 0.055
NOSE_LOW = (KEEL_X, FLOOR_Y, 1.68)
NOSE_HIGH = (0.085, 0.69, 1.68)
FRONT_TOWER = (0.24, 1.09, FRONT_AXLE_Z)
FOOT_LOW = (0.36, FLOOR_Y, 0.9)
SILL_FRONT = (0.58, FLOOR_Y, 0.58)
SILL_REAR = (0.61, FLOOR_Y, -0.42)
DASH = (0.61, 1.07, 0.68)
SHOULDER = (0.635, 1.09, -0.61)
ROOF_FRONT = (0.5, 1.59, 0.12)
ROOF_REAR = (0.52, 1.615, -0.6)
REAR_TOWER = (0.48, 1.47, -1.03)
TAIL_HIGH = (0.42, 1.17, -1.52)
TAIL_LOW = (KEEL_X, FLOOR_Y, -1.45)

SEAT = (0.29, -0.01, 0.0)
