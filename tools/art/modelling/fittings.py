"""What any racing car has bolted to it: gussets, lamps, a radiator, nets and cable ties."""

import math
from collections.abc import Sequence

from modelling.finishes import (
    ALLOY, BLACK, CAST, CHROME, CLOTH, FOG_LAMP, FRAME, HEADLIGHT, IRON, LINING, RED, SOOT,
)
from modelling.hardware import along, circle_of, drum, hoop, lug, shifted, towards, turned
from modelling.pieces import Finish, Piece
from modelling.shapes import (
    BACKWARDS, X_AXIS, Y_AXIS, Z_AXIS, Point, between, box, hull, lathe, plate, tube,
)

STRAP_WIDTH = 0.022
DITCH_LAMP_RADIUS = 0.046


def add_gussets(piece: Piece, corner: Point, first: Point, second: Point,
                reach: float = 0.14) -> None:
    ends = [along(corner, towards(corner, it), reach) for it in (first, second)]
    normal = towards(corner, first).cross(towards(corner, second)).normalized()
    piece.add_both_sides(FRAME, plate([corner, *ends], tuple(normal * 0.006)))
    piece.add_both_sides(SOOT, drum(between(corner, between(ends[0], ends[1], 0.5), 0.72),
                                    normal, 0.013, 0.016, 8))


def add_lamp(piece: Piece, at: Point, radius: float, lens: Finish = HEADLIGHT) -> None:
    housing = [(-0.062, 0.45 * radius), (-0.06, 0.62 * radius), (-0.035, 0.7 * radius),
               (-0.03, radius), (0.008, radius), (0.008, 0.88 * radius), (0.0, 0.86 * radius)]
    piece.add(BLACK, turned(at, Z_AXIS, housing, 16))
    fins = [(0.25 * step * radius, math.sqrt(1 - (0.25 * step) ** 2)) for step in range(-3, 4)]
    piece.add(CAST, *(box(shifted(at, x, z=-0.048), (0.005, 1.8 * radius * height, 0.04))
                      for x, height in fins))
    piece.add(lens, turned(at, Z_AXIS, [(0.0, 0.85 * radius), (0.012, 0.45 * radius)], 16))
    piece.add(CHROME, hoop(shifted(at, z=0.007), Z_AXIS, 0.9 * radius, 0.004))
    piece.add(BLACK, *(tube([shifted(at, -0.85 * radius, y * radius, 0.014),
                             shifted(at, 0.85 * radius, y * radius, 0.014)], 0.004, sides=4)
                       for y in (-0.3, 0.3)))
    piece.add(FRAME, lug(shifted(at, z=-0.04), shifted(at, y=-radius - 0.03, z=-0.05), X_AXIS,
                         0.014, 0.03))


def radiator() -> Piece:
    """Upright about the origin, with two fans behind it and stays ahead."""
    made = Piece("radiator", "")
    made.add(IRON, box((0.0, 0.0, 0.0), (0.72, 0.38, 0.05)))
    made.add(ALLOY, *(box((0.0, y, 0.0), (0.74, 0.018, 0.066), 0.004) for y in (-0.195, 0.195)))
    made.add(CAST, *(box((0.0, 0.03 * row, 0.0), (0.72, 0.007, 0.06)) for row in range(-5, 6)))
    made.add_both_sides(ALLOY, box((0.385, 0.0, 0.0), (0.055, 0.42, 0.08), 0.012))
    made.add_both_sides(FRAME, tube([(0.38, 0.2, 0.0), (0.38, 0.36, 0.09)], 0.012),
                        tube([(0.38, -0.2, 0.0), (0.38, -0.2, 0.29)], 0.012))
    fan = (0.18, 0.0, -0.06)
    shroud = [(-0.03, 0.174), (0.02, 0.168), (0.02, 0.158), (-0.025, 0.158)]
    made.add_both_sides(BLACK, turned(fan, BACKWARDS, shroud, 24),
                        drum(fan, Z_AXIS, 0.05, 0.08, 16),
                        hoop(shifted(fan, z=-0.025), Z_AXIS, 0.11, 0.004))
    blade = plate([(-0.015, 0.04, 0.0), (0.015, 0.04, 0.015), (0.06, 0.14, 0.018),
                   (-0.01, 0.152, -0.008)], (0.0, 0.0, 0.003))
    made.add_both_sides(FRAME, *(blade.turned(Z_AXIS, 360 * it / 7).moved(fan) for it in range(7)))
    guard = shifted(fan, z=-0.025)
    made.add_both_sides(BLACK, *(tube([guard, end], 0.004, sides=4)
                                 for end in circle_of(guard, Z_AXIS, 0.165, 8)))
    return made


def add_nets(piece: Piece, top: Sequence[Point], foot: Sequence[Point]) -> None:
    """One in each side window. Each edge is given from front to back."""
    def add_strap(ends: Sequence[Point], width: Point) -> None:
        outline = [along(it, width, side * STRAP_WIDTH / 2) for it in ends for side in (-1, 1)]
        piece.add_both_sides(CLOTH, hull([shifted(it, x) for it in outline for x in (0.0, 0.003)]))

    for step in range(5):
        add_strap([between(it[0], it[1], step / 4) for it in (top, foot)], Z_AXIS)
    for step in range(1, 5):
        add_strap([between(high, low, step / 5) for high, low in zip(top, foot)], Y_AXIS)


def add_loom(piece: Piece, start: Point, end: Point, radius: float) -> None:
    """The roof lamps' cable, tied up the inside of each windscreen pillar."""
    run = towards(start, end)
    path = [shifted(between(start, end, 0.08 + 0.07 * it), -0.75 * radius - 0.004 * (it % 3 > 0),
                    0.0, -radius) for it in range(13)]
    piece.add_both_sides(RED, tube(path, 0.0025, sides=5))
    piece.add_both_sides(LINING, *(
        lathe([(0.0, radius + 0.002), (0.004, radius + 0.002)], run, 10, capped=False)
        .moved(between(start, end, 0.08 + 0.21 * it)) for it in range(1, 4)))


def ditch_lamps(module: str, stalk: Point, centre: Point) -> list[Piece]:
    """One beside each windscreen pillar. Their names let a crash tear them off."""
    left = Piece("loose_pod_L", module)
    add_lamp(left, centre, DITCH_LAMP_RADIUS, FOG_LAMP)
    left.refinish(CAST, IRON)
    left.add(FRAME, tube([stalk, shifted(centre, y=-DITCH_LAMP_RADIUS - 0.025, z=-0.05)], 0.009))
    left = left.centred()
    return [left, left.twin("loose_pod_R")]
