"""Trailing arms, drive shafts and dampers: their shapes, bones and constraints."""

from mathutils import Vector

from jackal.dimensions import (
    ARM_INNER_PIVOT, ARM_OUTER_PIVOT, BYPASS_TOP, GEARBOX_OUTPUT, REAR_AXLE_Z, REAR_DAMPER_TOP,
    REAR_HUB, REAR_LIFT, TYRE_RADIUS, WHEEL,
)
from modelling import damper
from modelling.drive_shaft import DriveShaft, add_drive_shaft
from modelling.finishes import ARM, BLACK, CAST, GOLD, IRON, RUBBER
from modelling.hardware import (
    bolt, bolt_circle, box_section, clevis, drum, hose, pin, pipe, shifted, towards,
)
from modelling.pieces import Piece
from modelling.rig import UPWARDS, Bone, Rig, Sweep, swings_towards
from modelling.shapes import X_AXIS, between, hull, mirror, plate
from modelling.wheel import add_caliper

ARM_BONE = "arm_RL"
HINGE = towards(ARM_INNER_PIVOT, ARM_OUTER_PIVOT)
OUTER_JOINT = (0.7, TYRE_RADIUS, REAR_AXLE_Z)
CARRIER = (0.775, TYRE_RADIUS, REAR_AXLE_Z)
COIL_OVER = damper.Damper(
    "damper_RL", REAR_DAMPER_TOP, (0.69, 0.56, -1.23), ARM_BONE, X_AXIS, 0.042, 0.55
)
BYPASS = damper.Damper("bypass_RL", BYPASS_TOP, (0.68, 0.6, -1.0), ARM_BONE, X_AXIS, 0.04, 0.54)
DRIVE_SHAFT = DriveShaft("RL", GEARBOX_OUTPUT, OUTER_JOINT, ARM_BONE)

# The boxed arm's sections from hinge to hub: centre, width and depth.
SECTIONS = (
    (shifted(ARM_OUTER_PIVOT, z=-0.02), 0.06, 0.05),
    ((0.68, 0.49, -0.95), 0.1, 0.14),
    ((0.705, 0.455, -1.26), 0.13, 0.13),
    ((0.765, TYRE_RADIUS, -1.37), 0.05, 0.12),
    (shifted(CARRIER, z=-0.03), 0.035, 0.12),
)


def add_bones(rig: Rig) -> None:
    to_hub = Vector(REAR_HUB) - Vector(ARM_OUTER_PIVOT)
    tip = tuple(Vector(REAR_HUB) - to_hub.project(HINGE))
    rig.add("lift_RL", Bone(tip, exported=False))
    rig.add(ARM_BONE, Bone(ARM_OUTER_PIVOT, "root", tip, HINGE, swings_towards("lift_RL")))
    rig.add("hub_RL", Bone(REAR_HUB, ARM_BONE))
    DRIVE_SHAFT.add_bones(rig)
    rig.add_joint("arm_inner_RL", ARM_INNER_PIVOT, ARM_BONE, "root")
    COIL_OVER.add_bones(rig)
    BYPASS.add_bones(rig)
    rig.add_clip("travel_RL", Sweep("lift_RL", UPWARDS, *REAR_LIFT))


def _add_arm(piece: Piece) -> None:
    bone = ARM_BONE
    for near, far in zip(SECTIONS, SECTIONS[1:]):
        piece.add(ARM, hull([*box_section(*near), *box_section(*far)], 0.007), bone=bone)
    knee, middle = SECTIONS[2][0], SECTIONS[1][0]
    elbow = shifted(ARM_INNER_PIVOT, z=-0.1)
    fork = between(elbow, knee, 0.4)
    piece.add(ARM, pipe([ARM_INNER_PIVOT, elbow, knee], 0.028, 0.04),
              pipe([fork, between(ARM_OUTER_PIVOT, middle, 0.25)], 0.018),
              plate([between(fork, knee, 0.15), knee, middle], (0.0, 0.012, 0.0), 0.003), bone=bone)
    for pivot in (ARM_INNER_PIVOT, ARM_OUTER_PIVOT):
        piece.add(ARM, drum(pivot, HINGE, 0.036, 0.08), bone=bone)
        piece.add(GOLD, pin(pivot, HINGE, 0.125, 0.015), bone=bone)
    for it in (COIL_OVER, BYPASS):
        piece.add(ARM, *clevis(it.foot, shifted(it.foot, y=-0.07), X_AXIS, 0.05), bone=bone)
    for share, width in ((0.3, 0.036), (0.55, 0.041), (0.8, 0.046)):
        at = between(SECTIONS[0][0], middle, share)
        piece.add(BLACK, drum(at, X_AXIS, 0.008 + 0.03 * share, 2 * width + 0.005), bone=bone)
    piece.add(CAST, drum(shifted(CARRIER, 0.045), X_AXIS, 0.075, 0.13, 16), bone=bone)
    piece.add(GOLD, *bolt_circle(shifted(CARRIER, -0.02), mirror(X_AXIS), 0.062, 8, 0.008),
              bolt(shifted(middle, 0.052), X_AXIS), bone=bone)
    piece.add(IRON, drum(shifted(OUTER_JOINT, 0.03), X_AXIS, 0.05, 0.06, 14), bone=bone)
    line = [shifted(ARM_OUTER_PIVOT, 0.02, 0.03, -0.03), shifted(middle, 0.045, 0.08),
            shifted(knee, 0.055, 0.075), shifted(CARRIER, 0.03, 0.11),
            shifted(CARRIER, 0.1, 0.05, -0.1)]
    piece.add(RUBBER, hose(line, 0.005), bone=bone)
    add_caliper(piece, WHEEL, REAR_HUB, bone, -1)


def piece() -> Piece:
    made = Piece("rear_suspension", "rear_suspension")
    _add_arm(made)
    add_drive_shaft(made, DRIVE_SHAFT)
    damper.add_coil_over(made, COIL_OVER, (-0.13, 0.0, -0.04), 12)
    damper.add_bypass(made, BYPASS)
    made.add_mirror_image()
    return made
