"""Wishbones in front, trailing arms with radius rods behind, and a drive shaft to each wheel."""

from dataclasses import replace

from mathutils import Vector

from gecko.dimensions import (
    ARM_PIVOT, FRONT, FRONT_AXLE_Z, FRONT_OUTPUT, KINGPIN_X, REAR_AXLE_Z, REAR_DAMPER_TOP, REAR_HUB,
    REAR_LIFT, REAR_OUTPUT, ROD_PIVOTS, TYRE_RADIUS, WHEEL,
)
from modelling import damper, wishbones
from modelling.clearance import FRAME, Touch
from modelling.drive_shaft import DriveShaft, add_drive_shaft
from modelling.finishes import ARM, CAST, CHROME, ENAMEL, GOLD, IRON, RED, RUBBER
from modelling.hardware import box_section, clevis, drum, hose, pin, shifted, towards, turned
from modelling.pieces import Piece
from modelling.rig import UPWARDS, Bone, Constraint, Rig, Sweep, aims_at, reaches, swings_towards
from modelling.shapes import X_AXIS, Y_AXIS, Z_AXIS, hull
from modelling.wheel import add_caliper

GUNMETAL = replace(ARM, colour=(0.17, 0.18, 0.2))  # paint, since bare metal is lost in the shade

ARM_BONE, KNUCKLE = "arm_RL", "knuckle_RL"
ARM_TIP = (0.705, 0.385, REAR_AXLE_Z + 0.11)
CARRIER = (0.745, TYRE_RADIUS, REAR_AXLE_Z)

# The rods are alike and parallel, so the knuckle never tilts.
ROD_RUN = Vector((0.625, -0.085, 0.025))
RODS = {f"rod_{name}_RL": (pivot, tuple(Vector(pivot) + ROD_RUN))
        for name, pivot in zip(("lower", "upper"), ROD_PIVOTS)}

COIL_OVER = damper.Damper("damper_RL", REAR_DAMPER_TOP, (0.585, 0.53, -1.0), ARM_BONE, X_AXIS,
                          0.036, 0.52)
REAR_SHAFT = DriveShaft("RL", REAR_OUTPUT, shifted(CARRIER, -0.06), KNUCKLE, 0.34, 0.75)
FRONT_SHAFT = DriveShaft("FL", FRONT_OUTPUT, (KINGPIN_X - 0.02, 0.425, FRONT_AXLE_Z + 0.045),
                         "kingpin_FL", 0.33, 0.55)

# The boxed arm's sections from pivot to tip: centre, width and depth.
SECTIONS = ((shifted(ARM_PIVOT, z=-0.03), 0.04, 0.04), ((0.585, 0.42, -0.95), 0.075, 0.125),
            ((0.63, 0.395, -1.08), 0.07, 0.1), (ARM_TIP, 0.035, 0.06))


def _add_rear_bones(rig: Rig) -> None:
    """The arm swings up, and then inwards until a link as long as a rod meets the frame."""
    anchor = tuple(Vector(ARM_TIP) - ROD_RUN)
    in_line = (ARM_PIVOT[0], *ARM_TIP[1:])
    rig.add("lift_RL", Bone(in_line, exported=False))
    rig.add("anchor_RL", Bone(anchor, exported=False))
    rig.add("swing_RL", Bone(ARM_PIVOT, "root", in_line, X_AXIS, swings_towards("lift_RL")))
    rig.add(ARM_BONE, Bone(ARM_PIVOT, "swing_RL", ARM_TIP, Y_AXIS))
    rig.add("link_RL", Bone(ARM_TIP, ARM_BONE, anchor, constraint=reaches("anchor_RL"),
                            exported=False))
    rig.add(KNUCKLE, Bone(ARM_TIP, ARM_BONE, constraint=Constraint("COPY_ROTATION", "root")))
    rig.add("hub_RL", Bone(REAR_HUB, KNUCKLE))
    for rod, (pivot, end) in RODS.items():
        rig.add(rod, Bone(pivot, tail=end, constraint=aims_at(f"joint_{rod}_b")))
        rig.add_joint(rod, end, rod, KNUCKLE)
    rig.add_clip("travel_RL", Sweep("lift_RL", UPWARDS, *REAR_LIFT))


def add_bones(rig: Rig) -> None:
    wishbones.add_bones(rig, FRONT)
    _add_rear_bones(rig)
    COIL_OVER.add_bones(rig)
    REAR_SHAFT.add_bones(rig)
    FRONT_SHAFT.add_bones(rig)


def touches() -> list[Touch]:
    return [
        *wishbones.touches(FRONT), *FRONT_SHAFT.touches("upright_FL"),
        *WHEEL.touches("wheel_RL", REAR_HUB, KNUCKLE, -1), *COIL_OVER.touches(sprung=True),
        *REAR_SHAFT.touches(KNUCKLE),
        Touch(ARM_BONE, FRAME, [ARM_PIVOT], 0.08), Touch(ARM_BONE, KNUCKLE, [ARM_TIP], 0.08),
        *(Touch(rod, body, [place]) for rod, ends in RODS.items()
          for body, place in zip((FRAME, KNUCKLE), ends)),
    ]


def _add_arm(piece: Piece) -> None:
    for near, far in zip(SECTIONS, SECTIONS[1:]):
        piece.add(GUNMETAL, hull([*box_section(*near), *box_section(*far)], 0.006), bone=ARM_BONE)
    piece.add(CAST, drum(ARM_PIVOT, X_AXIS, 0.032, 0.05), bone=ARM_BONE)
    piece.add(GUNMETAL, *clevis(COIL_OVER.foot, shifted(COIL_OVER.foot, y=-0.07), X_AXIS, 0.05),
              bone=ARM_BONE)
    line = [shifted(SECTIONS[0][0], 0.02, 0.02, -0.06), shifted(SECTIONS[1][0], 0.045, 0.06),
            shifted(ARM_TIP, -0.01, 0.04)]
    piece.add(RUBBER, hose(line, 0.005), bone=ARM_BONE)


def _add_knuckle(piece: Piece) -> None:
    ends = [end for _, end in RODS.values()]
    web = [shifted(at, x, y) for at in (shifted(ARM_TIP, 0.03), *(shifted(it, 0.03, z=0.02)
                                                                  for it in ends))
           for x in (-0.01, 0.012) for y in (-0.02, 0.02)]
    piece.add(CAST, hull(web, 0.004), drum(shifted(CARRIER, 0.02), X_AXIS, 0.06, 0.1), bone=KNUCKLE)
    piece.add(GOLD, *(pin(shifted(it, z=0.005), Z_AXIS, 0.07) for it in ends), bone=KNUCKLE)
    add_caliper(piece, WHEEL, REAR_HUB, KNUCKLE, -1)


def _add_rods(piece: Piece) -> None:
    length = ROD_RUN.length
    profile = [(0.05, 0.011), (0.11, 0.017), (length / 2, 0.017), (length - 0.11, 0.017),
               (length - 0.05, 0.011)]
    for rod, (pivot, end) in RODS.items():
        run = towards(pivot, end)
        piece.add(GUNMETAL, turned(pivot, run, profile, 8), bone=rod)
        piece.add(CHROME, turned(pivot, run, [(0.0, 0.009), (length, 0.009)], 6),
                  *(drum(it, Z_AXIS, 0.022, 0.022, 8) for it in (pivot, end)), bone=rod)


def pieces() -> list[Piece]:
    made = Piece("rear_suspension", "rear_suspension")
    for add in (_add_arm, _add_knuckle, _add_rods):
        add(made)
    for shaft in (REAR_SHAFT, FRONT_SHAFT):
        add_drive_shaft(made, shaft)
    made.refinish(ENAMEL, IRON)
    damper.add_coil_over(made, COIL_OVER, (-0.035, 0.0, -0.115), 11)
    made.add_mirror_image()
    front = wishbones.piece(FRONT)
    front.refinish(ARM, GUNMETAL)
    for sprung in (front, made):
        sprung.refinish(ENAMEL, RED)
    return [front, made]
