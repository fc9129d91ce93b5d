"""Double wishbones, uprights and rack steering: their shapes, bones and constraints."""

from dataclasses import dataclass

from modelling import damper
from modelling.clearance import FRAME, Touch
from modelling.finishes import ALLOY, ARM, BLACK, CAST, CHROME, GOLD, RUBBER
from modelling.hardware import (
    along, clevis, drum, hose, lug, pin, pipe, shifted, towards, turned,
)
from modelling.pieces import Piece
from modelling.rig import SIDEWAYS, UPWARDS, Bone, Rig, Sweep, aims_at, reaches, swings_towards
from modelling.shapes import X_AXIS, Y_AXIS, Z_AXIS, Point, ball, between, box, hull, mirror, plate
from modelling.wheel import Wheel, add_caliper

STEERING_ARM_LENGTH = 0.125

# A tie rod that lies between the wishbones in height, length and slope has no bump steer.
TIE_HEIGHT_SHARE = 0.55

# The lower wishbone bows down to clear the steering arm, and the upper one out to clear the spring.
ELBOW_SHARE = 0.32


@dataclass(frozen=True)
class Wishbones:
    """The front left corner at mid travel. Its ball joints are 0.23 m apart, one over the other."""

    wheel: Wheel
    hub: Point
    lower_pivot: Point
    upper_pivot: Point
    lower_ball: Point
    upper_ball: Point
    spread: float  # from the axle to each bush
    damper_top: Point
    lift: tuple[float, float]  # how far the controls slide: a little more than the physics needs
    rack_stroke: float
    arm_lean: float  # of the steering arm, inwards by as much as gives the physics' Ackermann
    damper_radius: float = 0.034
    damper_length: float = 0.48
    spring_turns: int = 10
    stoutness: float = 1.0

    @property
    def arm_root(self) -> Point:
        return between(self.lower_ball, self.upper_ball, TIE_HEIGHT_SHARE)

    @property
    def tie_outer(self) -> Point:
        return shifted(self.arm_root, -self.arm_lean, 0.0, -STEERING_ARM_LENGTH)

    @property
    def tie_inner(self) -> Point:
        level = between(self.lower_pivot, self.upper_pivot, TIE_HEIGHT_SHARE)
        return shifted(level, -self.arm_lean, 0.0, -STEERING_ARM_LENGTH)

    @property
    def lower_elbow(self) -> Point:
        return shifted(between(self.lower_ball, self.lower_pivot, ELBOW_SHARE), y=-0.035, z=0.08)

    @property
    def coil_over(self) -> damper.Damper:
        foot = shifted((*self.lower_elbow[:2], self.hub[2]), y=0.055)
        return damper.Damper("damper_FL", self.damper_top, foot, "lower_FL", Z_AXIS,
                             self.damper_radius, self.damper_length)


def touches(it: Wishbones) -> list[Touch]:
    lower, upper = ([shifted(pivot, z=side * it.spread) for side in (-1, 1)]
                    for pivot in (it.lower_pivot, it.upper_pivot))
    return [
        Touch("lower_FL", FRAME, lower), Touch("upper_FL", FRAME, upper),
        Touch("lower_FL", "upright_FL", [it.lower_ball]),
        Touch("upper_FL", "upright_FL", [it.upper_ball]),
        Touch("tie_rod_FL", "upright_FL", [it.tie_outer]),
        Touch("tie_rod_FL", "rack", [it.tie_inner]),
        Touch(FRAME, "rack", [(0.0, *it.tie_inner[1:])]),
        *it.wheel.touches("wheel_FL", it.hub, "upright_FL", 1), *it.coil_over.touches(sprung=True),
    ]


def _add_wishbone_bones(rig: Rig, it: Wishbones) -> None:
    """The upper wishbone swings to wherever a link as long as the kingpin meets the lower ball."""
    rig.add("lift_FL", Bone(it.lower_ball, exported=False))
    rig.add("lower_FL", Bone(it.lower_pivot, "root", it.lower_ball, Z_AXIS,
                             swings_towards("lift_FL")))
    rig.add("upper_FL", Bone(it.upper_pivot, "root", it.upper_ball, Z_AXIS))
    rig.add("kingpin_link_FL", Bone(it.upper_ball, "upper_FL", it.lower_ball, Z_AXIS,
                                    reaches("joint_lower_ball_FL_a"), exported=False))
    rig.add("kingpin_FL", Bone(it.lower_ball, "lower_FL", it.upper_ball, Z_AXIS,
                               swings_towards("joint_upper_ball_FL_a")))


def _add_steering_bones(rig: Rig, it: Wishbones) -> None:
    """The upright twists to wherever a link as long as the tie rod meets the rack."""
    rig.add("rack", Bone((0.0, *it.tie_inner[1:])))
    rig.add("upright_FL", Bone(it.lower_ball, "kingpin_FL", it.upper_ball, Y_AXIS))
    rig.add("tie_link_FL", Bone(it.tie_outer, "upright_FL", it.tie_inner,
                                constraint=reaches("joint_tie_inner_FL_b"), exported=False))
    rig.add("tie_rod_FL", Bone(it.tie_inner, "rack", it.tie_outer,
                               constraint=aims_at("joint_tie_outer_FL_b")))


def add_bones(rig: Rig, it: Wishbones) -> None:
    _add_wishbone_bones(rig, it)
    _add_steering_bones(rig, it)
    rig.add("hub_FL", Bone(it.hub, "upright_FL"))
    rig.add_joint("lower_ball_FL", it.lower_ball, "lower_FL", "upright_FL")
    rig.add_joint("upper_ball_FL", it.upper_ball, "upper_FL", "upright_FL")
    rig.add_joint("tie_outer_FL", it.tie_outer, "tie_rod_FL", "upright_FL")
    rig.add_joint("tie_inner_FL", it.tie_inner, "tie_rod_FL", "rack")
    it.coil_over.add_bones(rig)
    rig.add_clip("travel_FL", Sweep("lift_FL", UPWARDS, *it.lift))
    rig.add_clip("steer", Sweep("rack", SIDEWAYS, it.rack_stroke, -it.rack_stroke))


def _add_wishbone(piece: Piece, it: Wishbones, bone: str, path: tuple[Point, Point, Point],
                  radius: float) -> None:
    """`path` is the middle of the hinge, the front leg's elbow and the ball joint."""
    def behind(point: Point) -> Point:
        return (point[0], point[1], 2 * it.hub[2] - point[2])

    pivot, elbow, joint = path
    bush, neck = shifted(pivot, z=it.spread), between(joint, elbow, 0.2)
    for leg in ([bush, elbow, neck], [*map(behind, (bush, elbow, neck))]):
        piece.add(ARM, pipe(leg, radius), drum(leg[0], Z_AXIS, 0.028, 0.06), bone=bone)
        piece.add(GOLD, pin(leg[0], Z_AXIS, 0.105), bone=bone)
    rung, crotch = between(bush, elbow, 0.35), between(joint, elbow, 0.55)
    piece.add(ARM, pipe([rung, behind(rung)], radius * 0.7), bone=bone)
    web = [shifted(at, y=-radius / 2) for at in (shifted(joint, z=0.02), crotch)]
    piece.add(ARM, plate([*web, *map(behind, web)], (0.0, radius, 0.0), 0.003), bone=bone)
    piece.add(CAST, drum(joint, Y_AXIS, 0.031, 0.032), bone=bone)


def _add_upright(piece: Piece, it: Wishbones) -> None:
    bone, face = "upright_FL", (it.lower_ball[0] + 0.07, *it.hub[1:])
    middle = between(it.lower_ball, it.upper_ball, 0.5)
    post = [shifted(middle, x, y, z) for x in (-0.018, 0.03) for y in (-0.06, 0.078)
            for z in (-0.028, 0.028)]
    cheek = [shifted(face, 0.0, y, z) for y in (-0.045, 0.06) for z in (-0.05, 0.05)]
    piece.add(CAST, hull([*post, *cheek], 0.006), drum(face, X_AXIS, 0.045, 0.07), bone=bone)
    piece.add(CHROME, ball(it.lower_ball, 0.024, 2), ball(it.upper_ball, 0.024, 2), bone=bone)
    piece.add(GOLD, pin(middle, Y_AXIS, 0.29, 0.011),
              pin(shifted(it.tie_outer, y=0.025), Y_AXIS, 0.074, 0.009), bone=bone)
    arm = lug(shifted(it.tie_outer, y=0.044), shifted(it.arm_root, y=0.044), Y_AXIS, 0.018, 0.018)
    piece.add(CAST, arm, bone=bone)
    add_caliper(piece, it.wheel, it.hub, bone, 1)


def _add_tie_rod(piece: Piece, it: Wishbones) -> None:
    bone = "tie_rod_FL"
    ends = [between(it.tie_inner, it.tie_outer, share) for share in (0.1, 0.9)]
    piece.add(ALLOY, pipe(ends, 0.012), bone=bone)
    for end, other in ((it.tie_inner, it.tie_outer), (it.tie_outer, it.tie_inner)):
        inward = towards(end, other)
        piece.add(CHROME, ball(end, 0.02, 2), turned(end, inward, [(0.0, 0.009), (0.08, 0.009)], 8),
                  bone=bone)
        piece.add(GOLD, drum(along(end, inward, 0.062), inward, 0.018, 0.014, 6), bone=bone)


def piece(it: Wishbones) -> Piece:
    made = Piece("front_suspension", "front_suspension")
    upper_elbow = shifted(between(it.upper_ball, it.upper_pivot, ELBOW_SHARE), z=0.1)
    seat = (*it.lower_elbow[:2], it.hub[2])
    _add_wishbone(made, it, "lower_FL", (it.lower_pivot, it.lower_elbow, it.lower_ball),
                  0.023 * it.stoutness)
    _add_wishbone(made, it, "upper_FL", (it.upper_pivot, upper_elbow, it.upper_ball),
                  0.017 * it.stoutness)
    made.add(ARM, pipe([shifted(seat, z=-0.078), shifted(seat, z=0.078)], 0.018),
             *clevis(it.coil_over.foot, seat, Z_AXIS, 0.05, 0.022), bone="lower_FL")
    brake_line = [shifted(between(it.upper_pivot, it.upper_ball, share), y=0.022, z=z)
                  for share, z in ((0.02, it.spread - 0.01), (0.68, 0.1), (0.93, 0.01))]
    made.add(RUBBER, hose(brake_line, 0.005), bone="upper_FL")
    _add_upright(made, it)
    _add_tie_rod(made, it)
    damper.add_coil_over(made, it.coil_over, (0.0, 0.005, -0.115), it.spring_turns)
    made.add_mirror_image()
    made.add(CHROME, pipe([it.tie_inner, mirror(it.tie_inner)], 0.012), bone="rack")
    housing = (0.0, it.tie_inner[1] - 0.04, it.tie_inner[2])
    made.add(BLACK, box(housing, (0.03, 0.13, 0.07), 0.006), bone="root")
    return made
