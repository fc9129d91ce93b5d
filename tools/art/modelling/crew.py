"""Seats and those who sit in them, with the steering wheel and the helmet that move.

A `seat` is a place 0.5 m below the floor, under the middle of the cushion.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from modelling import figure, glove, helmet
from modelling.clearance import FRAME, Touch
from modelling.finishes import (
    ALLOY, BLACK, CHROME, CLOTH, GOLD, INK, IRON, ORANGE, RED, SUEDE, WEBBING, WHITE,
)
from modelling.hardware import along, bolt_circle, drum, hoop, pipe, sheet, shifted, turned
from modelling.pieces import Finish, Part, Piece
from modelling.rig import Bone, Rig, geared_to
from modelling.shapes import (
    BACKWARDS, ORIGIN, X_AXIS, Z_AXIS, Point, Shape, across, between, box, mirror, plate, tube,
)

MODULE = "cockpit"
RIM_RADIUS, RIM_GIRTH = 0.155, 0.0155
WHEEL_LOCK_DEG = 60.0  # as far as the hands can follow
COLUMN_TILT_DEG = 22.0
STEERING_COLUMN = (0.0, -math.tan(math.radians(COLUMN_TILT_DEG)), 1.0)
GRIP_DEG = 17.0  # above the spokes
DISH = 0.025
SPOKES = replace(WHITE, colour=(0.085, 0.085, 0.09))

# From the seat.
NECK = (0.0, 1.27, -0.25)
EYE = (0.0, 1.455, -0.2)
STEERING_WHEEL = (0.0, 1.18, 0.27)
GRAB_RAIL = (0.0, 1.06, 0.27)
BELT_ANCHOR = (0.1, 1.13, -0.56)


def eye(seat: Point) -> Point:
    return shifted(seat, *EYE)


def add_bones(rig: Rig, seat: Point, rack_stroke: float) -> None:
    boss = shifted(seat, *STEERING_WHEEL)
    rig.add("steering_wheel", Bone(boss, tail=along(boss, STEERING_COLUMN, RIM_RADIUS),
                                   constraint=geared_to("rack", rack_stroke, WHEEL_LOCK_DEG)))


def touches(seat: Point) -> list[Touch]:
    arms = "flexing_steering_wheel"
    return [Touch("steering_wheel", FRAME, [shifted(seat, *STEERING_WHEEL)]),
            Touch(arms, FRAME), Touch(arms, "steering_wheel")]


def _moved(parts: Sequence[Part], move: Callable[[Shape], Shape]) -> list[Part]:
    return [replace(it, shape=move(it.shape)) for it in parts]


def _with_mirror_image(parts: Sequence[Part]) -> list[Part]:
    return [*parts, *(it.mirrored() for it in parts)]


def add_column(piece: Piece, seat: Point) -> None:
    boss = shifted(seat, *STEERING_WHEEL)
    piece.add(IRON, pipe([along(boss, STEERING_COLUMN, it) for it in (DISH + 0.01, 0.6)], 0.017))


def add_seat(piece: Piece, seat: Point) -> None:
    stations = [  # half width, then y and z of the bolster's edge and of the cushion
        (0.22, (0.74, 0.22), (0.68, 0.24)), (0.24, (0.78, -0.08), (0.62, -0.24)),
        (0.24, (0.95, -0.2), (0.92, -0.37)), (0.25, (1.18, -0.3), (1.18, -0.43)),
        (0.15, (1.28, -0.36), (1.28, -0.44)), (0.17, (1.48, -0.3), (1.5, -0.46)),
    ]
    rows = [across([(half, *edge), (half - 0.05, *middle)]) for half, edge, middle in stations]
    piece.add(CLOTH, sheet(rows, 0.05, 0.04, facets=2).moved(seat))
    piping = [(half + 0.004, y + 0.004, z + 0.008) for half, (y, z), _ in stations[1:]]
    left = tube(piping, 0.007, 0.06, 5)
    piece.add(ORANGE, left.moved(seat), left.mirrored().moved(seat))
    piece.add(IRON, box(shifted(seat, y=0.55), (0.36, 0.13, 0.4), 0.01))


def add_body(piece: Piece, seat: Point) -> None:
    """Belted in over a neck restraint, and without arms or head."""
    body = Piece("body", MODULE, parts=[figure.torso(), *_with_mirror_image([figure.leg()])])
    yoke = [(0.075, 1.14, -0.15), (0.1, 1.245, -0.23), (0.085, 1.27, -0.35), (0.04, 1.33, -0.385)]
    body.add(INK, tube(across(yoke), 0.02, sides=6))
    belt = [(0.03, 0.82, -0.05), (0.07, 1.02, -0.108), (0.088, 1.17, -0.14), (0.1, 1.275, -0.24),
            BELT_ANCHOR]
    lap = [(0.02, 0.81, -0.05), (0.14, 0.79, -0.085), (0.2, 0.74, -0.2)]
    body.add_both_sides(
        WEBBING, sheet([[shifted(it, -0.03), shifted(it, 0.03)] for it in belt], facets=2),
        sheet([[shifted(it, y=-0.03), shifted(it, y=0.03)] for it in lap], facets=1))
    adjuster = box(ORIGIN, (0.072, 0.035, 0.016), 0.004).turned(X_AXIS, -12)
    body.add_both_sides(ALLOY, adjuster.moved(between(belt[1], belt[2], 0.4)))
    body.add(CHROME, drum((0.0, 0.82, -0.045), Z_AXIS, 0.04, 0.02))
    piece.parts += _moved(body.parts, lambda it: it.moved(seat))


def _hand(place: Callable[[Shape], Shape]) -> tuple[list[Part], Part]:
    """The left glove and arm. `place` takes the glove to its bar."""
    wrist, = place(Shape([glove.WRIST], [])).vertices
    return [*_moved(glove.hand(), place), *glove.cuff(wrist, figure.ELBOW)], figure.arm(wrist)


def navigators_arms(seat: Point) -> list[Piece]:
    """They hold on to a rail. `seat` is the driver's."""
    grip = shifted(GRAB_RAIL, 0.12)
    hand, arm = _hand(lambda it: it.turned(Z_AXIS, 90).moved(grip))
    left = Piece("navigator_arm_L", MODULE, mirror(seat), parts=[*hand, arm])
    left.add(BLACK, tube([GRAB_RAIL, shifted(GRAB_RAIL, 0.2), shifted(GRAB_RAIL, 0.2, z=0.32)],
                         0.014, 0.03))
    return [left, replace(left.twin("navigator_arm_R"), origin=left.origin)]


def _bare_wheel() -> list[tuple[Finish, list[Shape]]]:
    """About the origin, with the driver towards -Z."""
    spoke = plate([(-0.026, 0.02, DISH), (0.026, 0.02, DISH), (0.015, RIM_RADIUS, 0.0),
                   (-0.015, RIM_RADIUS, 0.0)], (0.0, 0.0, 0.005), 0.0015)
    holes = [hoop((0.0, at, depth), Z_AXIS, size, 0.0016, 12, 3)
             for at, depth, size in ((0.058, 0.017, 0.011), (0.086, 0.012, 0.009))]
    hub, top = (0.0, 0.0, DISH), (0.0, RIM_RADIUS, 0.0)
    buttons = [(side * 0.075, -0.04, 0.008) for side in (-1, 1)]
    inner = RIM_RADIUS - 0.5 * RIM_GIRTH
    stitch = Shape([(x, inner + y, -0.92 * RIM_GIRTH - 0.4 * y)
                    for x, y in ((-0.003, -0.001), (0.002, 0.002), (0.003, 0.001),
                                 (-0.002, -0.002))], [[0, 1, 2, 3]])
    return [
        (ORANGE, [stitch.turned(Z_AXIS, it) for it in range(0, 360, 4)]),
        (SUEDE, [hoop(ORIGIN, Z_AXIS, RIM_RADIUS, RIM_GIRTH, 40, 8)]),
        (SPOKES, [spoke.turned(Z_AXIS, it) for it in (90, 180, 270)]),
        (CHROME, [hole.turned(Z_AXIS, it) for hole in holes for it in (90, 180, 270)]),
        (INK, [drum(hub, Z_AXIS, 0.036, 0.012, 20),
               *(box(shifted(it, y=0.006, z=0.006), (0.032, 0.042, 0.008), 0.003)
                 for it in buttons)]),
        (GOLD, [hoop(shifted(hub, z=-0.007), Z_AXIS, 0.017, 0.003, 16, 4)]),
        (CHROME, bolt_circle(shifted(hub, z=-0.006), BACKWARDS, 0.028, 6, 0.004)),
        *((finish, [turned(at, BACKWARDS, [(-0.004, 0.01), (0.005, 0.01), (0.007, 0.007)], 10)])
          for finish, at in zip((RED, WHITE), buttons)),
        (ORANGE, [drum(top, X_AXIS, RIM_GIRTH + 0.0008, 0.018, 12)]),
    ]


def steering_wheel(seat: Point) -> list[Piece]:
    """With the driver's hands on it, and arms that stretch to follow them."""
    def on_column(shape: Shape) -> Shape:
        return shape.turned(X_AXIS, COLUMN_TILT_DEG).moved(STEERING_WHEEL)

    bone = "steering_wheel"
    hand, arm = _hand(lambda it: on_column(it.moved((RIM_RADIUS, 0.0, 0.0))
                                           .turned(Z_AXIS, GRIP_DEG)))
    rings = len(arm.shape.vertices) // (figure.SIDES + 1)
    weights = tuple(min(ring / (rings - 2), 1.0) ** 2 for ring in range(rings)
                    for _ in range(figure.SIDES + 1))
    wheel = Piece("steering_wheel_rim", MODULE)
    for finish, shapes in _bare_wheel():
        wheel.add(finish, *map(on_column, shapes), bone=bone)
    flexing = replace(arm, bone="root", far_bone=bone, far_weights=weights)
    wheel.parts += _with_mirror_image([flexing])
    wheel.parts = _moved(wheel.parts, lambda it: it.moved(seat))
    left = Piece("glove_L", MODULE, seat, parts=hand, carrier=bone)
    return [wheel, left, replace(left.twin("glove_R"), origin=seat)]


def heads(seat: Point, with_navigator: bool) -> list[Piece]:
    head = helmet.piece(MODULE, shifted(seat, *NECK))
    second = head.instance("navigator_head", mirror(head.origin))
    return [head, second] if with_navigator else [head]
