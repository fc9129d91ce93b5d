"""The V8 behind the rear axle, with its belts to the rear, its exhaust and its transaxle."""

import math

from jackal.dimensions import GEARBOX_OUTPUT, TAIL_CORNER, TAIL_KNEE
from modelling.finishes import (
    ALLOY, BLACK, BLUE, CAST, CHROME, GOLD, HEADER, IRON, ORANGE, RED, RUBBER, SCORCHED, SILVER,
    SOOT, TITANIUM,
)
from modelling.hardware import (
    along, bolt, bolt_circle, circle_of, drum, hoop, hose, pipe, shifted, towards, turned,
)
from modelling.pieces import Piece
from modelling.shapes import (
    BACKWARDS, X_AXIS, Y_AXIS, Z_AXIS, Point, Shape, across, between, box, hull, lathe, loft, tube,
)

CRANK = (0.0, 0.69, -1.77)
BLOCK_LENGTH = 0.48
BORE_PITCH = 0.112
BANK_DEG = 45.0
REAR_FACE_Z = CRANK[2] - BLOCK_LENGTH / 2
BELT_Z = REAR_FACE_Z - 0.075

# Close to the engine and high, so that the springs and drive shafts show from behind.
COLLECTOR = (0.42, 0.78, -1.97)
PIPE_KNEE = (0.42, 0.78, -2.1)
PIPE_MOUTH = (0.4, 1.08, -2.232)
FLAME: Point = tuple(towards(PIPE_KNEE, PIPE_MOUTH))
CYLINDERS = [BORE_PITCH * (1.5 - index) for index in range(4)]


def _on_bank(shape: Shape) -> Shape:
    """From the left bank's own axes, with +Y up the bores and +X outwards."""
    return shape.turned(Z_AXIS, -BANK_DEG).moved(CRANK)


def _bank_point(point: Point) -> Point:
    return _on_bank(Shape([point], [])).vertices[0]


def _add_block(piece: Piece) -> None:
    piece.add(SILVER, box(shifted(CRANK, y=0.03), (0.27, 0.27, BLOCK_LENGTH), 0.025))
    piece.add(BLACK, box(shifted(CRANK, y=-0.13), (0.24, 0.08, BLOCK_LENGTH - 0.03), 0.015))
    piece.add_both_sides(SILVER, _on_bank(box((0.0, 0.17, 0.0), (0.16, 0.2, BLOCK_LENGTH), 0.012)))
    piece.add_both_sides(SILVER,
                         _on_bank(box((0.0, 0.315, 0.0), (0.185, 0.09, BLOCK_LENGTH), 0.01)))
    cover = [(x * half, y, z * reach) for x in (-1, 1) for z in (-1, 1)
             for half, y, reach in ((0.08, 0.36, 0.23), (0.062, 0.425, 0.215))]
    piece.add_both_sides(RED, _on_bank(hull(cover, 0.012)))
    piece.add_both_sides(ALLOY, *(_on_bank(box((x, 0.426, 0.0), (0.007, 0.01, 0.36), 0.002))
                                  for x in (-0.033, -0.011, 0.011, 0.033)))
    studs = [bolt((x, 0.36, z), Y_AXIS, 0.008) for x in (-0.084, 0.084) for z in CYLINDERS]
    plugs = [bolt((x, y, -BLOCK_LENGTH / 2), BACKWARDS, 0.011)
             for x in (-0.055, 0.055) for y in (0.23, 0.315)]
    piece.add_both_sides(GOLD, *(_on_bank(it) for it in (*studs, *plugs)))
    piece.add_both_sides(CHROME, _on_bank(drum((0.0, 0.45, 0.15), Y_AXIS, 0.026, 0.05)))
    piece.add_both_sides(IRON, pipe([shifted(CRANK, 0.12, -0.03, -0.2),
                                     between(TAIL_CORNER, TAIL_KNEE, 0.08)], 0.015))


def _add_intake(piece: Piece) -> None:
    valley = shifted(CRANK, y=0.27)
    piece.add(CAST, box(valley, (0.24, 0.16, BLOCK_LENGTH - 0.04), 0.012))
    trumpet = [(0.0, 0.032), (0.15, 0.033), (0.19, 0.04), (0.21, 0.055), (0.214, 0.05),
               (0.195, 0.034)]
    lean = (0.26, 1.0, 0.0)
    for z in CYLINDERS:
        foot = shifted(valley, 0.058, 0.095, z)
        piece.add_both_sides(ALLOY, pipe([shifted(valley, 0.11, 0.0, z), shifted(foot, y=-0.04),
                                          foot], 0.028, 0.03), drum(foot, lean, 0.038, 0.035))
        piece.add_both_sides(CHROME, turned(foot, lean, trumpet, 14))
        piece.add_both_sides(RED, drum(along(foot, lean, 0.15), lean, 0.037, 0.03, 14))
        piece.add_both_sides(SOOT, drum(along(foot, lean, 0.197), lean, 0.034, 0.004))
        lead = [shifted(valley, 0.02, 0.08, 0.26), _bank_point((-0.07, 0.46, z + 0.04)),
                _bank_point((0.095, 0.45, z + 0.045)), _bank_point((0.09, 0.33, z + 0.045))]
        piece.add_both_sides(RED, hose(lead, 0.0045, 5))
    rail = [shifted(valley, 0.115, 0.09, z) for z in (0.22, -0.23)]
    piece.add_both_sides(BLUE, tube(rail, 0.011))
    piece.add(RUBBER, hose(across([rail[1], shifted(rail[1], -0.01, -0.01, -0.06)]), 0.008))
    piece.add(BLACK, drum(shifted(valley, 0.0, 0.04, 0.27), Y_AXIS, 0.045, 0.12))


def _belt(pulleys: list[tuple[Point, float]]) -> Shape:
    """Wraps pulleys that are listed anticlockwise about +Z."""
    def outward(start: tuple[Point, float], end: tuple[Point, float]) -> float:
        run = towards(start[0], end[0])
        return math.atan2(-run.x, run.y) + math.asin(
            (start[1] - end[1]) / math.dist(start[0], end[0]))

    rings = []
    for index, (centre, radius) in enumerate(pulleys):
        arrive = outward(pulleys[index - 1], pulleys[index])
        wrap = (outward(pulleys[index], pulleys[(index + 1) % len(pulleys)]) - arrive) % math.tau
        for step in range(6):
            angle = arrive + wrap * step / 5
            rings.append([
                shifted(centre, reach * math.cos(angle), reach * math.sin(angle), z)
                for reach, z in ((radius, -0.012), (radius, 0.012), (radius + 0.012, 0.012),
                                 (radius + 0.012, -0.012))
            ])
    return loft([*rings, rings[0]], capped=False)


def _add_belt_drive(piece: Piece) -> None:
    crank, pump = (0.0, CRANK[1], BELT_Z), (0.0, 0.92, BELT_Z)
    alternator, steering_pump = (0.22, 0.8, BELT_Z), (-0.21, 0.78, BELT_Z)
    pulleys: list[tuple[Point, float]] = [
        (crank, 0.078), (alternator, 0.035), (pump, 0.06), (steering_pump, 0.048),
    ]
    piece.add(RUBBER, _belt(pulleys))
    for (centre, radius), finish in zip(pulleys, (GOLD, CHROME, ALLOY, BLUE)):
        face = [(-0.018, radius + 0.004), (-0.013, radius), (0.013, radius),
                (0.018, radius + 0.004), (0.018, 0.82 * radius), (0.008, 0.76 * radius)]
        piece.add(finish, turned(centre, BACKWARDS, face, 20))
        piece.add(CHROME, turned(centre, BACKWARDS, [(-0.07, 0.016), (0.026, 0.014)], 6))
        piece.add(SOOT, *bolt_circle(shifted(centre, z=-0.001), BACKWARDS, 0.52 * radius, 6,
                                     0.008 + 0.06 * radius))
    case = [(0.09, 0.6, 0.0), (0.12, 0.74, 0.0), (0.085, 0.97, 0.0)]
    piece.add(SILVER, hull([shifted(it, z=REAR_FACE_Z - depth) for it in across(case)
                            for depth in (0.0, 0.035)], 0.008))
    piece.add_both_sides(GOLD, *(bolt(shifted(it, -0.018, 0.0, REAR_FACE_Z - 0.035), BACKWARDS)
                                 for it in (case[1], between(case[1], case[2], 0.88))))
    ribs = [((0.06, 0.64), (0.095, 0.76)), ((0.095, 0.76), (0.0, 0.83)), ((0.0, 0.83), (0.07, 0.9))]
    piece.add_both_sides(ALLOY, *(tube([(*it, REAR_FACE_Z - 0.035) for it in rib], 0.007, sides=6)
                                  for rib in ribs))
    body = shifted(alternator, z=0.075)
    piece.add(ALLOY, drum(body, Z_AXIS, 0.06, 0.1, 16))
    piece.add(SOOT, *(tube([shifted(it, z=-0.053), shifted(it, z=0.02)], 0.008, sides=4)
                      for it in circle_of(body, Z_AXIS, 0.054, 12)))
    piece.add(BLACK, drum(shifted(steering_pump, z=0.07), Z_AXIS, 0.05, 0.09))
    oil_filter = (-0.24, 0.62, -1.97)
    piece.add(ORANGE, drum(oil_filter, Z_AXIS, 0.042, 0.13, 14))
    piece.add(BLUE, drum(shifted(oil_filter, z=0.07), Z_AXIS, 0.046, 0.03, 14))
    piece.add(CAST, hose([shifted(oil_filter, z=0.07), shifted(oil_filter, z=0.2),
                          shifted(CRANK, -0.1, -0.06, 0.05)], 0.012))
    piece.add_both_sides(RUBBER, hose([shifted(pump, 0.03, 0.03, 0.05), (0.11, 1.0, BELT_Z),
                                       _bank_point((-0.04, 0.3, -0.22))], 0.016, 8))


def _add_exhaust(piece: Piece) -> None:
    for index, z in enumerate(CYLINDERS):
        port = _bank_point((0.092, 0.305, z))
        x, y = ((0.026, -0.026), (-0.026, -0.026), (0.026, 0.026), (-0.026, 0.026))[index]
        entry = shifted(COLLECTOR, x, y)
        reach = (0.5, 0.43, 0.49, 0.41)[index]
        path = [port, shifted(port, 0.06, -0.03), (reach, port[1] + 0.05, port[2] + 0.07),
                (entry[0], entry[1], min(port[2] + 0.09, -1.6)), entry]
        piece.add_both_sides(HEADER, pipe(path, 0.023, 0.12))
        piece.add_both_sides(SCORCHED, pipe([port, between(path[0], path[1], 0.6)], 0.0245))
        piece.add_both_sides(IRON, _on_bank(box((0.095, 0.305, z), (0.012, 0.062, 0.085), 0.004)))
    merge = [(-0.02, 0.058), (0.0, 0.064), (0.03, 0.062), (0.09, 0.045)]
    piece.add_both_sides(SCORCHED, turned(COLLECTOR, BACKWARDS, merge, 16))
    can = along(PIPE_MOUTH, FLAME, -0.28)
    upturn = [shifted(COLLECTOR, z=-0.04), PIPE_KNEE, can]
    piece.add_both_sides(HEADER, pipe(upturn, 0.043, 0.1, 14))
    silencer = [(0.0, 0.044), (0.03, 0.062), (0.11, 0.062), (0.19, 0.062), (0.21, 0.048)]
    piece.add_both_sides(TITANIUM, turned(can, FLAME, silencer, 18))
    tip = [(-0.075, 0.046), (0.0, 0.053), (0.0, 0.048)]
    throat = [(0.0, 0.048), (-0.06, 0.04), (-0.06, 0.001)]
    piece.add_both_sides(SCORCHED, lathe(tip, FLAME, 18, capped=False).moved(PIPE_MOUTH))
    piece.add_both_sides(SOOT, lathe(throat, FLAME, 18, capped=False).moved(PIPE_MOUTH))
    strap = along(can, FLAME, 0.11)
    piece.add_both_sides(IRON, drum(strap, FLAME, 0.066, 0.025, 18),
                         tube([strap, between(TAIL_KNEE, TAIL_CORNER, 0.35)], 0.01))
    piece.add_both_sides(HEADER, hoop(along(can, FLAME, 0.03), FLAME, 0.061, 0.003))


def _add_transaxle(piece: Piece) -> None:
    centre = (0.0, GEARBOX_OUTPUT[1] + 0.04, CRANK[2] + BLOCK_LENGTH / 2)
    case = [(0.0, 0.16), (0.04, 0.155), (0.2, 0.13), (0.42, 0.115), (0.5, 0.08)]
    piece.add(CAST, turned(centre, Z_AXIS, case, 16),
              *(drum(shifted(centre, z=z), Z_AXIS, 0.138, 0.012, 16) for z in (0.25, 0.31, 0.37)))
    side = shifted(GEARBOX_OUTPUT, -0.075)
    piece.add_both_sides(ALLOY, drum(side, X_AXIS, 0.095, 0.05, 16))
    piece.add_both_sides(GOLD, *bolt_circle(shifted(side, 0.025), X_AXIS, 0.078, 8, 0.008))
    piece.add_both_sides(IRON, drum(shifted(GEARBOX_OUTPUT, -0.03), X_AXIS, 0.052, 0.06, 14))


def add(piece: Piece) -> None:
    for part in (_add_block, _add_intake, _add_belt_drive, _add_exhaust, _add_transaxle):
        part(piece)
