"""The solid rear axle, its four links and its dampers: their shapes, bones and constraints.

The game adds one wheel's clip to the other's. So each clip lifts the axle's middle by half as
much as its wheel and rolls it, and what joins the axle to the frame gives a little in its skin.
"""

from collections.abc import Callable
from dataclasses import replace

from mule.dimensions import (
    BYPASS_TOP, COIL_OVER_TOP, GEARBOX_OUTPUT, HALF_TRACK, LINK_END, LINK_PIVOT, REAR_AXLE_Z,
    REAR_HUB, REAR_LIFT, TYRE_RADIUS, UPPER_LINK_END, UPPER_LINK_PIVOT, WHEEL,
)
from modelling import clearance, damper
from modelling.clearance import Touch
from modelling.finishes import ALLOY, ARM, BLACK, CAST, ENAMEL, GOLD, IRON, RUBBER, SILVER
from modelling.hardware import (
    bolt_circle, clevis, drum, hose, pin, pipe, shifted, towards, turned,
)
from modelling.pieces import Finish, Part, Piece
from modelling.rig import UPWARDS, Bone, Rig, Sweep, aims_at, sits_on, swings_towards
from modelling.shapes import (
    BACKWARDS, X_AXIS, Z_AXIS, Point, Shape, across, between, loft, plate, tube,
)
from modelling.wheel import add_caliper

AXLE, LINK, LINK_EYE = "axle", "link_RL", "link_eye_RL"
CENTRE = (0.0, TYRE_RADIUS, REAR_AXLE_Z)
PINION = shifted(CENTRE, z=0.3)

# Two rolls add as angles and not as heights, which leaves crossed wheels short. Rolling by a
# shorter lever shares that error out with wheels that rise together.
ROLL_LEVER = 0.968 * HALF_TRACK

COIL_OVER_SHARE, BYPASS_SHARE = 0.41, 0.55  # along the lower link
RIGID_SHARE = 0.62
FOOT_RISE = 0.045


def _foot(share: float) -> Point:
    return shifted(between(LINK_PIVOT, LINK_END, share), y=FOOT_RISE)


COIL_OVER = damper.Damper("damper_RL", COIL_OVER_TOP, _foot(COIL_OVER_SHARE), LINK, X_AXIS, 0.046,
                          0.64)
BYPASS = damper.Damper("bypass_RL", BYPASS_TOP, _foot(BYPASS_SHARE), LINK, X_AXIS, 0.052, 0.64)


def _add_axle_bones(rig: Rig) -> None:
    """Each side's control swings a point on the links' arc, and the axle lies between the two."""
    end = (ROLL_LEVER, *CENTRE[1:])
    start = shifted(end, 0.0, LINK_PIVOT[1] - LINK_END[1], LINK_PIVOT[2] - LINK_END[2])
    rig.add("lift_RL", Bone(end, exported=False))
    rig.add("swing_RL", Bone(start, "root", end, X_AXIS, swings_towards("lift_RL"), exported=False))
    rig.add("swung_RL", Bone(end, "swing_RL", exported=False))
    halfway = replace(sits_on("swung_RR"), settings={"influence": 0.5})
    rig.add("halfway", Bone(end, "swung_RL", constraint=halfway, exported=False))
    rig.add("axle_rise", Bone(CENTRE, constraint=sits_on("halfway")))
    rig.add(AXLE, Bone(CENTRE, "axle_rise", end, Z_AXIS, swings_towards("swung_RL")))


def add_bones(rig: Rig) -> None:
    _add_axle_bones(rig)
    rig.add("hub_RL", Bone(REAR_HUB, AXLE))
    rig.add(LINK_EYE, Bone(LINK_END, AXLE))
    rig.add(LINK, Bone(LINK_PIVOT, tail=LINK_END, constraint=aims_at(LINK_EYE)))
    COIL_OVER.add_bones(rig)
    BYPASS.add_bones(rig)
    rig.add_clip("travel_RL", Sweep("lift_RL", UPWARDS, *REAR_LIFT))


def touches() -> list[Touch]:
    link, slung = f"flexing_{LINK_EYE}", f"flexing_{AXLE}"
    return [
        *WHEEL.touches("wheel_RL", REAR_HUB, AXLE, -1),
        *COIL_OVER.touches(sprung=True), *BYPASS.touches(sprung=False),
        *(Touch(it.shaft, link, [it.foot], 0.09) for it in (COIL_OVER, BYPASS)),
        Touch(LINK, link), Touch(link, clearance.FRAME, [LINK_PIVOT], 0.08),
        Touch(AXLE, link, [LINK_END], 0.11), Touch(AXLE, slung, [UPPER_LINK_END, PINION], 0.1),
        Touch(clearance.FRAME, slung, [UPPER_LINK_PIVOT, GEARBOX_OUTPUT], 0.1),
    ]


def _add_stretched(piece: Piece, bones: tuple[str, str], weight_at: Callable[[float], float],
                   finish: Finish, *shapes: Shape) -> None:
    """`weight_at` gives the second bone's share at each z."""
    for shape in shapes:
        weights = tuple(min(max(weight_at(it[2]), 0.0), 1.0) for it in shape.vertices)
        piece.parts.append(Part(finish, shape, *bones, weights))


def _share_between(start: Point, end: Point) -> Callable[[float], float]:
    return lambda z: (z - start[2]) / (end[2] - start[2])


def _link_section(share: float, width: float, depth: float) -> list[Point]:
    top, chamfer = between(LINK_PIVOT, LINK_END, share), 0.008
    half = [(width / 2 - chamfer, 0.022), (width / 2, 0.022 - chamfer),
            (width / 2, 0.022 - depth + chamfer), (width / 2 - chamfer, 0.022 - depth)]
    return [shifted(top, x, y) for x, y in (*half, *((-x, y) for x, y in reversed(half)))]


def _add_lower_link(piece: Piece) -> None:
    """A boxed beam, deepest under the dampers."""
    bones = (LINK, LINK_EYE)
    giving = _share_between(between(LINK_PIVOT, LINK_END, RIGID_SHARE), shifted(LINK_END, z=0.05))
    sections = ((0.02, 0.05, 0.045), (0.2, 0.075, 0.09), (COIL_OVER_SHARE, 0.1, 0.14),
                (RIGID_SHARE, 0.1, 0.14), (0.8, 0.075, 0.09), (0.98, 0.05, 0.045))
    _add_stretched(piece, bones, giving, ARM, loft([_link_section(*it) for it in sections]))
    for eye in (LINK_PIVOT, LINK_END):
        _add_stretched(piece, bones, giving, CAST, drum(eye, X_AXIS, 0.038, 0.066, 10))
        _add_stretched(piece, bones, giving, GOLD, pin(eye, X_AXIS, 0.125, 0.016))
    for it in (COIL_OVER, BYPASS):
        piece.add(ARM, *clevis(it.foot, shifted(it.foot, y=-0.05), X_AXIS, 0.055), bone=LINK)
    for share, radius in ((0.33, 0.028), (0.45, 0.036), (0.57, 0.036)):
        hole = shifted(between(LINK_PIVOT, LINK_END, share), y=-0.05)
        piece.add(BLACK, turned(hole, X_AXIS, [(-0.052, radius), (0.052, radius)], 10), bone=LINK)


def _add_upper_link(piece: Piece) -> None:
    bones, giving = ("root", AXLE), _share_between(UPPER_LINK_PIVOT, UPPER_LINK_END)
    ends = (UPPER_LINK_PIVOT, UPPER_LINK_END)
    _add_stretched(piece, bones, giving, SILVER, pipe(ends, 0.024, sides=8))
    _add_stretched(piece, bones, giving, CAST, *(drum(it, X_AXIS, 0.034, 0.05, 8) for it in ends))


def _add_axle_end(piece: Piece) -> None:
    tube_and_hub = [(0.1, 0.066), (0.3, 0.055), (0.55, 0.052), (0.76, 0.052), (0.77, 0.075),
                    (0.8, 0.075), (0.81, 0.05), (0.9, 0.05)]
    piece.add(ENAMEL, turned(CENTRE, X_AXIS, tube_and_hub), bone=AXLE)
    truss = [shifted(CENTRE, x, y, -0.035) for x, y in ((0.0, 0.0), (0.0, 0.2), (0.14, 0.2),
                                                        (0.56, 0.055), (0.56, 0.0))]
    piece.add(ENAMEL, plate(truss, (0.0, 0.0, 0.07), 0.006), bone=AXLE)
    for x, y, radius in ((0.21, 0.12, 0.034), (0.3, 0.1, 0.026), (0.375, 0.085, 0.018)):
        piece.add(BLACK, turned(shifted(CENTRE, x, y), Z_AXIS, [(-0.037, radius), (0.037, radius)],
                                10), bone=AXLE)
    piece.add(ARM, *clevis(LINK_END, shifted(CENTRE, LINK_END[0]), X_AXIS, 0.085, 0.04),
              *clevis(UPPER_LINK_END, shifted(UPPER_LINK_END, y=-0.07), X_AXIS, 0.065, 0.032),
              bone=AXLE)
    line = [shifted(CENTRE, x, y, z) for x, y, z in ((0.02, 0.19, -0.045), (0.5, 0.06, -0.05),
                                                     (0.74, 0.06, -0.06), (0.84, 0.04, -0.12))]
    piece.add(RUBBER, tube(line, 0.006, sides=5), bone=AXLE)
    add_caliper(piece, WHEEL, REAR_HUB, AXLE, -1)


def _add_differential(piece: Piece) -> None:
    nose = [(-0.06, 0.16), (0.05, 0.16), (0.09, 0.12), (0.2, 0.075), (0.27, 0.06)]
    piece.add(IRON, turned(CENTRE, Z_AXIS, nose, 14), bone=AXLE)
    cover = [(0.06, 0.165), (0.075, 0.165), (0.078, 0.13), (0.14, 0.1), (0.16, 0.05)]
    piece.add(SILVER, turned(CENTRE, BACKWARDS, cover, 14), bone=AXLE)
    piece.add(GOLD, *bolt_circle(shifted(CENTRE, z=-0.075), BACKWARDS, 0.147, 10, 0.011), bone=AXLE)
    guard = [shifted(CENTRE, 0.2, -0.03, -0.04), shifted(CENTRE, 0.11, -0.12, -0.18)]
    piece.add(BLACK, hose(across(guard), 0.016), bone=AXLE)


def _add_drive_shaft(piece: Piece) -> None:
    bones, giving = ("root", AXLE), _share_between(GEARBOX_OUTPUT, PINION)
    run = towards(GEARBOX_OUTPUT, PINION)
    _add_stretched(piece, bones, giving, ALLOY, pipe([GEARBOX_OUTPUT, PINION], 0.042))
    _add_stretched(piece, bones, giving, IRON,
                   *(drum(it, run, 0.058, 0.08, 8) for it in (GEARBOX_OUTPUT, PINION)))


def piece() -> Piece:
    made = Piece("rear_axle", "running_gear")
    _add_lower_link(made)
    _add_upper_link(made)
    _add_axle_end(made)
    damper.add_coil_over(made, COIL_OVER, (-0.135, 0.0, 0.0), 11)
    damper.add_bypass(made, BYPASS)
    made.add_mirror_image()
    _add_differential(made)
    _add_drive_shaft(made)
    return made
