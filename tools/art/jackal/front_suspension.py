"""Double wishbones, uprights and rack steering: their shapes, bones and constraints."""

from jackal import damper
from jackal.dimensions import (
    FRONT_AXLE_Z, FRONT_DAMPER_TOP, FRONT_HUB, FRONT_LIFT, KINGPIN_X, LOWER_BALL, LOWER_PIVOT,
    RACK_STROKE, UPPER_BALL, UPPER_PIVOT, WISHBONE_SPREAD,
)
from jackal.materials import ALLOY, ARM, BLACK, CAST, CHROME, GOLD, RUBBER
from jackal.wheel import add_caliper
from modelling.hardware import (
    along, clevis, drum, hose, lug, pin, pipe, shifted, towards, turned,
)
from modelling.pieces import Piece
from modelling.rig import SIDEWAYS, UPWARDS, Bone, Rig, Sweep, aims_at, reaches, swings_towards
from modelling.shapes import X_AXIS, Y_AXIS, Z_AXIS, Point, ball, between, box, hull, mirror, plate

# The steering arm leans inwards by as much as gives the physics' Ackermann.
STEERING_ARM_LENGTH, STEERING_ARM_LEAN = 0.125, 0.0215

# A tie rod that lies between the wishbones in height, length and slope has no bump steer.
TIE_HEIGHT_SHARE = 0.55
KINGPIN_MIDDLE = between(LOWER_BALL, UPPER_BALL, 0.5)
ARM_ROOT = between(LOWER_BALL, UPPER_BALL, TIE_HEIGHT_SHARE)
TIE_OUTER = shifted(ARM_ROOT, -STEERING_ARM_LEAN, 0.0, -STEERING_ARM_LENGTH)
TIE_INNER = shifted(
    between(LOWER_PIVOT, UPPER_PIVOT, TIE_HEIGHT_SHARE),
    -STEERING_ARM_LEAN, 0.0, -STEERING_ARM_LENGTH,
)

# The lower wishbone bows down to clear the steering arm, and the upper one out to clear the spring.
ELBOW_SHARE = 0.32
LOWER_ELBOW = shifted(between(LOWER_BALL, LOWER_PIVOT, ELBOW_SHARE), y=-0.035, z=0.08)
UPPER_ELBOW = shifted(between(UPPER_BALL, UPPER_PIVOT, ELBOW_SHARE), z=0.1)
DAMPER_SEAT = (*LOWER_ELBOW[:2], FRONT_AXLE_Z)
COIL_OVER = damper.Damper(
    "damper_FL", FRONT_DAMPER_TOP, shifted(DAMPER_SEAT, y=0.055), "lower_FL", Z_AXIS, 0.034, 0.48
)


def _add_wishbone_bones(rig: Rig) -> None:
    """The upper wishbone swings to wherever a link as long as the kingpin meets the lower ball."""
    rig.add("lift_FL", Bone(LOWER_BALL, exported=False))
    rig.add("lower_FL", Bone(LOWER_PIVOT, "root", LOWER_BALL, Z_AXIS, swings_towards("lift_FL")))
    rig.add("upper_FL", Bone(UPPER_PIVOT, "root", UPPER_BALL, Z_AXIS))
    rig.add("kingpin_link_FL", Bone(UPPER_BALL, "upper_FL", LOWER_BALL, Z_AXIS,
                                    reaches("joint_lower_ball_FL_a"), exported=False))
    rig.add("kingpin_FL", Bone(LOWER_BALL, "lower_FL", UPPER_BALL, Z_AXIS,
                               swings_towards("joint_upper_ball_FL_a")))


def _add_steering_bones(rig: Rig) -> None:
    """The upright twists to wherever a link as long as the tie rod meets the rack."""
    rig.add("rack", Bone((0.0, *TIE_INNER[1:])))
    rig.add("upright_FL", Bone(LOWER_BALL, "kingpin_FL", UPPER_BALL, Y_AXIS))
    rig.add("tie_link_FL", Bone(TIE_OUTER, "upright_FL", TIE_INNER,
                                constraint=reaches("joint_tie_inner_FL_b"), exported=False))
    rig.add("tie_rod_FL", Bone(TIE_INNER, "rack", TIE_OUTER,
                               constraint=aims_at("joint_tie_outer_FL_b")))


def add_bones(rig: Rig) -> None:
    _add_wishbone_bones(rig)
    _add_steering_bones(rig)
    rig.add("hub_FL", Bone(FRONT_HUB, "upright_FL"))
    rig.add_joint("lower_ball_FL", LOWER_BALL, "lower_FL", "upright_FL")
    rig.add_joint("upper_ball_FL", UPPER_BALL, "upper_FL", "upright_FL")
    rig.add_joint("tie_outer_FL", TIE_OUTER, "tie_rod_FL", "upright_FL")
    rig.add_joint("tie_inner_FL", TIE_INNER, "tie_rod_FL", "rack")
    COIL_OVER.add_bones(rig)
    rig.add_clip("travel_FL", Sweep("lift_FL", UPWARDS, *FRONT_LIFT))
    rig.add_clip("steer", Sweep("rack", SIDEWAYS, RACK_STROKE, -RACK_STROKE))


def _add_wishbone(piece: Piece, bone: str, path: tuple[Point, Point, Point], radius: float) -> None:
    """`path` is the middle of the hinge, the front leg's elbow and the ball joint."""
    def behind(point: Point) -> Point:
        return (point[0], point[1], 2 * FRONT_AXLE_Z - point[2])

    pivot, elbow, joint = path
    bush, neck = shifted(pivot, z=WISHBONE_SPREAD), between(joint, elbow, 0.2)
    for leg in ([bush, elbow, neck], [behind(it) for it in (bush, elbow, neck)]):
        piece.add(ARM, pipe(leg, radius), drum(leg[0], Z_AXIS, 0.028, 0.06), bone=bone)
        piece.add(GOLD, pin(leg[0], Z_AXIS, 0.105), bone=bone)
    rung, crotch = between(bush, elbow, 0.35), between(joint, elbow, 0.55)
    piece.add(ARM, pipe([rung, behind(rung)], radius * 0.7), bone=bone)
    web = [shifted(it, y=-radius / 2) for it in (shifted(joint, z=0.02), crotch)]
    piece.add(ARM, plate([*web, *map(behind, web)], (0.0, radius, 0.0), 0.003), bone=bone)
    piece.add(CAST, drum(joint, Y_AXIS, 0.031, 0.032), bone=bone)


def _add_upright(piece: Piece) -> None:
    bone, face = "upright_FL", (KINGPIN_X + 0.07, *FRONT_HUB[1:])
    post = [shifted(KINGPIN_MIDDLE, x, y, z) for x in (-0.018, 0.03) for y in (-0.06, 0.078)
            for z in (-0.028, 0.028)]
    cheek = [shifted(face, 0.0, y, z) for y in (-0.045, 0.06) for z in (-0.05, 0.05)]
    piece.add(CAST, hull([*post, *cheek], 0.006), drum(face, X_AXIS, 0.045, 0.07), bone=bone)
    piece.add(CHROME, ball(LOWER_BALL, 0.024, 2), ball(UPPER_BALL, 0.024, 2), bone=bone)
    piece.add(GOLD, pin(KINGPIN_MIDDLE, Y_AXIS, 0.29, 0.011),
              pin(shifted(TIE_OUTER, y=0.025), Y_AXIS, 0.074, 0.009), bone=bone)
    arm = lug(shifted(TIE_OUTER, y=0.044), shifted(ARM_ROOT, y=0.044), Y_AXIS, 0.018, 0.018)
    piece.add(CAST, arm, bone=bone)
    add_caliper(piece, FRONT_HUB, bone, 1)


def _add_tie_rod(piece: Piece) -> None:
    bone = "tie_rod_FL"
    piece.add(ALLOY, pipe([between(TIE_INNER, TIE_OUTER, it) for it in (0.1, 0.9)], 0.012),
              bone=bone)
    for end, other in ((TIE_INNER, TIE_OUTER), (TIE_OUTER, TIE_INNER)):
        inward = towards(end, other)
        piece.add(CHROME, ball(end, 0.02, 2), turned(end, inward, [(0.0, 0.009), (0.08, 0.009)], 8),
                  bone=bone)
        piece.add(GOLD, drum(along(end, inward, 0.062), inward, 0.018, 0.014, 6), bone=bone)


def piece() -> Piece:
    made = Piece("front_suspension", "front_suspension")
    _add_wishbone(made, "lower_FL", (LOWER_PIVOT, LOWER_ELBOW, LOWER_BALL), 0.023)
    _add_wishbone(made, "upper_FL", (UPPER_PIVOT, UPPER_ELBOW, UPPER_BALL), 0.017)
    made.add(ARM, pipe([shifted(DAMPER_SEAT, z=-0.078), shifted(DAMPER_SEAT, z=0.078)], 0.018),
             *clevis(COIL_OVER.foot, DAMPER_SEAT, Z_AXIS, 0.05, 0.022), bone="lower_FL")
    brake_line = [shifted(between(UPPER_PIVOT, UPPER_BALL, share), y=0.022, z=z)
                  for share, z in ((0.02, 0.26), (0.68, 0.1), (0.93, 0.01))]
    made.add(RUBBER, hose(brake_line, 0.005), bone="upper_FL")
    _add_upright(made)
    _add_tie_rod(made)
    damper.add_coil_over(made, COIL_OVER, (0.0, 0.005, -0.115), 10)
    made.add_mirror_image()
    made.add(CHROME, pipe([TIE_INNER, mirror(TIE_INNER)], 0.012), bone="rack")
    made.add(BLACK, box((0.0, TIE_INNER[1] - 0.04, TIE_INNER[2]), (0.03, 0.13, 0.07), 0.006),
             bone="root")
    return made
