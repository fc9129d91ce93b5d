"""Seats and those who sit in them, with the steering wheel and the helmet that move.

A `seat` is a place 0.5 m below the floor, under the middle of the cushion.
"""

import math

from modelling.clearance import FRAME, Touch
from modelling.finishes import (
    ALLOY, BLACK, CHROME, CLOTH, ENAMEL, INK, IRON, ORANGE, RED, RUBBER, SUIT, SUIT_TRIM, VISOR,
    WEBBING, WHITE,
)
from modelling.hardware import (
    along, bolt_circle, drum, hoop, hose, pipe, sheet, shifted, towards, turned,
)
from modelling.pieces import Part, Piece
from modelling.rig import Bone, Rig, geared_to
from modelling.shapes import (
    X_AXIS, Y_AXIS, Z_AXIS, Point, Shape, across, ball, between, box, loft, tube,
)

MODULE = "cockpit"
RIM_RADIUS = 0.15
WHEEL_LOCK_DEG = 60.0  # as far as the hands can follow
STEERING_COLUMN = (0.0, -0.3, 1.0)
HELMET_CENTRE = (0.0, 0.135, 0.015)
HELMET_RADII = (0.122, 0.135, 0.145)

# From the seat.
ARM_TOP, ELBOW = (0.18, 1.16, -0.27), (0.24, 1.02, -0.04)
NECK = (0.0, 1.27, -0.25)
STEERING_WHEEL = (0.0, 1.13, 0.27)
BELT_ANCHOR = (0.1, 1.13, -0.56)


def add_bones(rig: Rig, seat: Point, rack_stroke: float) -> None:
    boss = shifted(seat, *STEERING_WHEEL)
    rig.add("steering_wheel", Bone(boss, tail=along(boss, STEERING_COLUMN, RIM_RADIUS),
                                   constraint=geared_to("rack", rack_stroke, WHEEL_LOCK_DEG)))


def touches(seat: Point) -> list[Touch]:
    forearms = "flexing_steering_wheel"
    return [Touch("steering_wheel", FRAME, [shifted(seat, *STEERING_WHEEL)]),
            Touch(forearms, FRAME), Touch(forearms, "steering_wheel")]


def add_column(piece: Piece, seat: Point) -> None:
    boss = shifted(seat, *STEERING_WHEEL)
    piece.add(IRON, pipe([boss, along(boss, STEERING_COLUMN, 0.6)], 0.017))


def add_dial(piece: Piece, dial: Point, radius: float) -> None:
    piece.add(CHROME, hoop(dial, Z_AXIS, radius, 0.004, 24))
    tick = box((0.0, 0.74 * radius, -0.002), (0.002, 0.2 * radius, 0.002))
    piece.add(INK, *(tick.turned(Z_AXIS, it).moved(dial) for it in range(-120, 121, 30)))
    piece.add(WHITE, drum(dial, Z_AXIS, radius, 0.004, 16))
    piece.add(RED, tube([shifted(dial, z=-0.003),
                         shifted(dial, 0.5 * radius, 0.6 * radius, -0.003)], 0.002, sides=4))


def add_navigator(piece: Piece, at: Point) -> None:
    """A screen that shows the route, on a dashboard's face."""
    piece.add(ALLOY, box(shifted(at, z=-0.01), (0.22, 0.13, 0.03), 0.008))
    piece.add(INK, box(shifted(at, z=-0.024), (0.18, 0.095, 0.006)))
    route = ((0.07, -0.035), (0.05, 0.02), (0.01, -0.01), (-0.02, 0.035), (-0.07, 0.01))
    piece.add(ORANGE, hose([shifted(at, x, y, -0.027) for x, y in route], 0.002, 4))


def add_seat(piece: Piece, seat: Point) -> None:
    stations = [  # half width, then y and z of the bolster's edge and of the cushion
        (0.22, (0.74, 0.22), (0.68, 0.24)), (0.24, (0.78, -0.08), (0.62, -0.24)),
        (0.24, (0.95, -0.2), (0.92, -0.37)), (0.25, (1.18, -0.3), (1.18, -0.43)),
        (0.15, (1.28, -0.36), (1.28, -0.44)), (0.17, (1.48, -0.3), (1.5, -0.46)),
    ]
    rows = [across([(half, *edge), (half - 0.05, *middle)]) for half, edge, middle in stations]
    piece.add(CLOTH, sheet(rows, 0.05, 0.04).moved(seat))
    piece.add(IRON, box(shifted(seat, y=0.55), (0.36, 0.13, 0.4), 0.01))


def _torso() -> Shape:
    sections = [(0.66, -0.12, 0.15, 0.1), (0.8, -0.18, 0.175, 0.12), (1.0, -0.24, 0.18, 0.125),
                (1.15, -0.275, 0.205, 0.11), (1.22, -0.28, 0.17, 0.08), (1.26, -0.26, 0.06, 0.055)]
    angles = [math.tau * step / 14 for step in range(14)]
    return loft([[(wide * math.sin(it), y, z + deep * math.cos(it)) for it in angles]
                 for y, z, wide, deep in sections])


def add_body(piece: Piece, seat: Point) -> None:
    """Belted in, and without forearms or head."""
    driver = Piece("driver", MODULE)
    driver.add(SUIT, _torso())
    driver.add(CLOTH, hoop((0.0, NECK[1] - 0.005, NECK[2]), Y_AXIS, 0.075, 0.028))
    driver.add_both_sides(ENAMEL, ball(ARM_TOP, 0.068, 2))
    driver.add_both_sides(SUIT, pipe([ARM_TOP, ELBOW], 0.054))
    driver.add_both_sides(SUIT_TRIM, ball(ELBOW, 0.056, 2),
                          pipe([(0.09, 0.74, -0.12), (0.12, 0.86, 0.34), (0.02, 0.6, 0.8)], 0.07))
    for finish, band in ((SUIT_TRIM, (0.25, 0.34)), (ENAMEL, (0.4, 0.55))):
        driver.add_both_sides(finish, pipe([between(ARM_TOP, ELBOW, it) for it in band], 0.057))
    belt = [(0.03, 0.82, -0.055), (0.07, 1.02, -0.112), (0.09, 1.18, -0.17), (0.1, 1.26, -0.28),
            BELT_ANCHOR]
    driver.add_both_sides(WEBBING, sheet([[shifted(it, -0.03), shifted(it, 0.03)] for it in belt]))
    lap = [(0.02, 0.81, -0.055), (0.14, 0.79, -0.09), (0.2, 0.74, -0.2)]
    driver.add_both_sides(WEBBING, sheet([[shifted(it, y=-0.03), shifted(it, y=0.03)]
                                          for it in lap]))
    adjuster = box((0.0, 0.0, 0.0), (0.072, 0.035, 0.016), 0.004).turned(X_AXIS, -20)
    driver.add_both_sides(ALLOY, adjuster.moved(between(belt[1], belt[2], 0.4)))
    driver.add(CHROME, drum((0.0, 0.82, -0.05), Z_AXIS, 0.04, 0.02))
    for part in driver.parts:
        piece.add(part.finish, part.shape.moved(seat))


def _add_glove(piece: Piece, grip: Point, to_elbow: Point, side: int) -> None:
    bone = "steering_wheel"
    cuff = [(0.03, 0.036), (0.06, 0.037), (0.12, 0.047)]
    piece.add(WEBBING, box(shifted(grip, side * 0.018, 0.0, -0.012), (0.042, 0.088, 0.085), 0.015),
              turned(grip, to_elbow, cuff), bone=bone)
    for y in (-0.032, -0.011, 0.011, 0.032):
        curl = [shifted(grip, side * x, y, z + 0.3 * y)
                for x, z in ((0.026, 0.01), (0.018, 0.045), (-0.02, 0.04), (-0.026, 0.012))]
        piece.add(SUIT_TRIM, tube(curl, 0.011, sides=6), bone=bone)
    thumb = [shifted(grip, side * x, y, z)
             for x, y, z in ((0.01, 0.025, -0.03), (-0.022, 0.042, -0.012), (-0.034, 0.045, 0.018))]
    piece.add(SUIT_TRIM, tube(thumb, 0.012, sides=6), bone=bone)


def steering_wheel(seat: Point) -> Piece:
    piece, bone = Piece("steering_wheel_rim", MODULE), "steering_wheel"
    tilt = math.degrees(math.atan2(-STEERING_COLUMN[1], STEERING_COLUMN[2]))
    spoke = box((0.0, RIM_RADIUS / 2, 0.008), (0.03, RIM_RADIUS, 0.006), 0.002)
    centre, boss = (0.0, 0.0, 0.0), shifted(seat, *STEERING_WHEEL)
    for finish, shapes in (
        (RUBBER, [hoop(centre, Z_AXIS, RIM_RADIUS, 0.016, 48, 10),
                  drum(centre, Z_AXIS, 0.026, 0.03)]),
        (ALLOY, [*(spoke.turned(Z_AXIS, it) for it in (90, 180, 270)),
                 *bolt_circle(centre, (0.0, 0.0, -1.0), 0.034, 6, 0.005)]),
        (ORANGE, [drum((0.0, RIM_RADIUS, 0.0), X_AXIS, 0.0175, 0.025, 16)]),
    ):
        piece.add(finish, *(it.turned(X_AXIS, tilt).moved(boss) for it in shapes), bone=bone)
    for side in (-1, 1):
        hand = shifted(boss, side * RIM_RADIUS, 0.0, -0.012)
        elbow = shifted(seat, side * ELBOW[0], *ELBOW[1:])
        sleeve = [(0.0, 0.05), (math.dist(elbow, hand), 0.034)]
        forearm = turned(elbow, towards(elbow, hand), sleeve)
        weights = tuple(float(it[2] > between(elbow, hand, 0.5)[2]) for it in forearm.vertices)
        piece.parts.append(Part(SUIT, forearm, "root", bone, weights))
        _add_glove(piece, hand, towards(hand, elbow), side)
    return piece


def _on_helmet(round_deg: float, up_deg: float, swell: float = 1.0) -> Point:
    round_rad, up = math.radians(round_deg), math.radians(up_deg)
    chin = 0.05 * max(math.cos(round_rad), 0.0) ** 2 * max(-math.sin(up), 0.0)
    girth = math.cos(up) ** (0.5 if up < 0 else 1.0)
    wide, high, long = (swell * radius for radius in HELMET_RADII)
    return shifted(HELMET_CENTRE, wide * girth * math.sin(round_rad), high * math.sin(up),
                   long * girth * math.cos(round_rad) + chin)


def helmet(seat: Point) -> Piece:
    piece = Piece("helmet", MODULE, shifted(seat, *NECK))
    ups = (-62, -45, -25, -8, 10, 28, 45, 60, 74, 86)
    piece.add(WHITE, loft([[_on_helmet(15 * it, up) for it in range(24)] for up in ups]))
    for finish, band in ((ENAMEL, (36, 45, 60, 74)), (INK, (28, 32)), (ENAMEL, (-45, -25))):
        rings = [[_on_helmet(15 * it, up + 6 * math.cos(math.radians(15 * it)) - 3, 1.02)
                  for it in range(24)] for up in band]
        piece.add(finish, loft(rings, capped=False))
    for finish, reach, swell, heights in ((INK, 88, 1.025, (-19, 3, 25)),
                                          (VISOR, 76, 1.06, (-13, 3, 19))):
        rows = [[_on_helmet(reach * it / 4, up, swell) for it in range(-4, 5)] for up in heights]
        piece.add(finish, sheet(rows, 0.02, 0.004))
    piece.add(BLACK, hose([_on_helmet(0, 80, 0.95), _on_helmet(180, 70, 1.2),
                           _on_helmet(180, 35, 1.1)], 0.018, 8))
    piece.add_both_sides(CHROME, drum(_on_helmet(82, 4, 1.06), X_AXIS, 0.014, 0.008))
    piece.add(BLACK, drum(_on_helmet(0, -36), Z_AXIS, 0.022, 0.016),
              hoop((0.0, 0.02, 0.02), Y_AXIS, 0.085, 0.012))
    return piece
