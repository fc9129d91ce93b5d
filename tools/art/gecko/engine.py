"""The three-cylinder engine, across the car. Its turbo and silencers face the chase camera."""

import math

from gecko.dimensions import FRONT_OUTPUT, REAR_OUTPUT, REAR_TOWER
from modelling.finishes import (
    ALLOY, BLACK, BLUE, CAST, CHROME, FRAME, GOLD, HEADER, IRON, ORANGE, RED, RUBBER, SCORCHED,
    SILVER, SOOT, TITANIUM,
)
from modelling.hardware import along, bolt_circle, drum, hose, pipe, shifted, towards, turned
from modelling.pieces import Piece
from modelling.shapes import (
    BACKWARDS, X_AXIS, Y_AXIS, Z_AXIS, Point, Shape, box, hull, lathe, loft, plate, tube,
)

HEAD = (0.0, 0.97, -1.03)
CYLINDERS = (-0.11, 0.0, 0.11)
TURBO = (0.0, 0.835, -1.6)
TURBINE = shifted(TURBO, z=0.15)
SILENCER = (0.25, 0.84, -1.42)
PIPE_MOUTH = (0.31, 0.89, -1.76)
FLAME: Point = tuple(towards(SILENCER, PIPE_MOUTH))
INTERCOOLER = (0.0, 1.33, -1.2)
INTERCOOLER_LEAN_DEG = 32.0


def _add_block(piece: Piece) -> None:
    piece.add(CAST, box(shifted(HEAD, y=-0.39, z=0.06), (0.44, 0.24, 0.34), 0.03))
    piece.add(IRON, box(shifted(HEAD, y=-0.17), (0.36, 0.24, 0.16)))
    piece.add(CAST, *(box(shifted(HEAD, y=-0.09 - 0.04 * it), (0.385, 0.014, 0.19))
                      for it in range(5)))
    piece.add(SILVER, box(HEAD, (0.4, 0.11, 0.22), 0.01))
    cover = [shifted(HEAD, x * half, y, z * deep) for x in (-1, 1) for z in (-1, 1)
             for half, y, deep in ((0.195, 0.055, 0.105), (0.175, 0.115, 0.075))]
    piece.add(RED, hull(cover, 0.01))
    piece.add(BLACK, *(box(shifted(HEAD, x, 0.125), (0.045, 0.03, 0.07)) for x in CYLINDERS))
    piece.add(BLACK, drum(shifted(HEAD, y=0.02, z=0.2), X_AXIS, 0.065, 0.4))
    for side, radius in ((1, 0.125), (-1, 0.1)):  # the clutch's cover and the generator's
        face, out = shifted(HEAD, side * 0.22, -0.37, 0.09), (side, 0.0, 0.0)
        dome = [(0.0, radius), (0.02, radius), (0.02, 0.8 * radius), (0.06, 0.7 * radius)]
        piece.add(BLACK, turned(face, out, dome, 14))
        piece.add(RED, drum(along(face, out, 0.06), out, 0.04, 0.014, 10))
        piece.add(GOLD, *bolt_circle(along(face, out, 0.02), out, 0.9 * radius, 6, 0.009))
    piece.add(ORANGE, drum(shifted(HEAD, -0.15, -0.29, -0.16), Z_AXIS, 0.04, 0.11, 10))
    piece.add_both_sides(RUBBER, hose([shifted(HEAD, 0.19), shifted(HEAD, 0.29, -0.04, 0.05),
                                       shifted(HEAD, 0.27, -0.2, 0.5)], 0.017))


def _add_axles(piece: Piece) -> None:
    for output, radius in ((REAR_OUTPUT, 0.09), (FRONT_OUTPUT, 0.06)):
        reach = output[0] - 0.02
        case = [(-reach, 0.6 * radius), (-0.6 * reach, 0.65 * radius), (-0.4 * reach, radius),
                (0.4 * reach, radius), (0.6 * reach, 0.65 * radius), (reach, 0.6 * radius)]
        piece.add(CAST, turned((0.0, *output[1:]), X_AXIS, case))
    piece.add(IRON, tube([(0.0, 0.49, FRONT_OUTPUT[2]), (0.0, 0.49, 0.9)], 0.016))


def _volute(centre: Point, radius: float, throat: float) -> tuple[Shape, Point]:
    """A snail's shell about Z, and the middle of its mouth, which is on the left and faces up."""
    steps, sides = 18, 8
    rings = []
    for step in range(steps + 1):
        share = step / steps
        angle, bore = math.tau * share, throat * (0.45 + 0.55 * share)
        rings.append([
            shifted(centre, reach * math.cos(angle), reach * math.sin(angle), -bore * math.sin(it))
            for it in (math.tau * side / sides for side in range(sides))
            for reach in [radius + bore * (1 + math.cos(it))]
        ])
    return loft(rings), shifted(centre, radius + throat)


def _add_turbo(piece: Piece) -> None:
    shell, mouth = _volute(TURBO, 0.05, 0.036)
    piece.add(SILVER, shell)
    bell = [(0.0, 0.068), (0.035, 0.058), (0.07, 0.06), (0.078, 0.066), (0.078, 0.054),
            (0.035, 0.046)]
    piece.add(CHROME, lathe(bell, BACKWARDS, 16, capped=False).moved(TURBO))
    piece.add(SOOT, turned(TURBO, BACKWARDS, [(0.0, 0.05), (0.036, 0.05)]))
    blade = plate([(0.0, 0.005, -0.06), (0.012, 0.046, -0.052), (-0.014, 0.044, -0.038)],
                  (0.0, 0.0, 0.002))
    piece.add(GOLD, *(blade.turned(Z_AXIS, 360 * it / 7).moved(TURBO) for it in range(7)))
    piece.add(IRON, drum(TURBINE, Z_AXIS, 0.085, 0.09), tube([TURBO, TURBINE], 0.035))
    piece.add(GOLD, drum(shifted(TURBO, -0.115, -0.075, 0.02), Z_AXIS, 0.03, 0.04, 10))

    coupler, tank = shifted(mouth, y=0.1), shifted(INTERCOOLER, 0.29, -0.09, -0.055)
    piece.add(ALLOY, pipe([mouth, shifted(mouth, y=0.2), shifted(tank, y=-0.12, z=-0.08), tank],
                          0.031, 0.06))
    piece.add(BLUE, drum(coupler, Y_AXIS, 0.037, 0.07))
    outlet = shifted(tank, -0.58)
    piece.add(ALLOY, pipe([outlet, shifted(outlet, y=-0.14), shifted(HEAD, -0.28, 0.02, 0.2),
                           shifted(HEAD, -0.18, 0.02, 0.2)], 0.029, 0.06))


def _add_exhaust(piece: Piece) -> None:
    for x in CYLINDERS:
        port = shifted(HEAD, x, -0.02, -0.11)
        path = [port, shifted(port, 0.4 * x, 0.0, -0.12), shifted(TURBINE, 0.25 * x, 0.07, 0.03)]
        piece.add(HEADER, pipe(path, 0.021, 0.08, 8))
    piece.add_both_sides(SCORCHED, pipe([TURBINE, shifted(TURBINE, 0.12, 0.0, 0.1),
                                         along(SILENCER, FLAME, -0.08), SILENCER], 0.03, 0.05, 8))


def add_silencer(half: Piece) -> None:
    length = math.dist(SILENCER, PIPE_MOUTH)
    can = [(0.0, 0.035), (0.03, 0.074), (0.14, 0.074), (length - 0.1, 0.074)]
    cap = [(length - 0.1, 0.076), (length - 0.075, 0.076), (length - 0.04, 0.05)]
    tip = [(-0.045, 0.043), (0.0, 0.047), (0.0, 0.041)]
    half.add(TITANIUM, turned(SILENCER, FLAME, can, 14))
    half.add(ALLOY, turned(SILENCER, FLAME, cap, 14))
    half.add(SCORCHED, lathe(tip, FLAME, 14, capped=False).moved(PIPE_MOUTH))
    half.add(SOOT, lathe([(0.0, 0.041), (-0.03, 0.036), (-0.03, 0.001)], FLAME, 14,
                         capped=False).moved(PIPE_MOUTH))
    half.add(IRON, drum(along(SILENCER, FLAME, 0.11), FLAME, 0.078, 0.025, 14))


def _add_intercooler(piece: Piece) -> None:
    made, rows = Piece("intercooler", ""), range(-4, 5)
    made.add(SOOT, box((0.0, 0.0, 0.0), (0.52, 0.2, 0.06)))
    made.add(CAST, *(box((0.0, 0.022 * row, 0.0), (0.52, 0.012, 0.066)) for row in rows))
    made.add(SILVER, *(box((0.0, y, 0.0), (0.53, 0.014, 0.076)) for y in (-0.106, 0.106)))
    tank = [(x, y * high, z * deep) for y in (-1, 1) for z in (-1, 1)
            for x, high, deep in ((0.26, 0.11, 0.04), (0.335, 0.085, 0.034))]
    made.add_both_sides(ALLOY, hull(tank, 0.01))
    made.add(RED, drum((-0.3, 0.125, 0.0), Y_AXIS, 0.026, 0.06, 10))  # the blow-off valve
    for part in made.parts:
        piece.add(part.finish, part.shape.turned(X_AXIS, INTERCOOLER_LEAN_DEG).moved(INTERCOOLER))
    piece.add_both_sides(FRAME, tube([shifted(INTERCOOLER, 0.22, 0.08, 0.05),
                                      (0.22, *REAR_TOWER[1:])], 0.009, sides=6))


def add(piece: Piece) -> None:
    for part in (_add_block, _add_axles, _add_turbo, _add_exhaust, _add_intercooler):
        part(piece)
