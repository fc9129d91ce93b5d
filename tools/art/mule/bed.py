"""What rides behind the cab: two spare wheels, the fuel cell, a cooler and an extinguisher."""

import math

from mathutils import Matrix, Vector

from mule.dimensions import SHOULDER, TYRE_RADIUS, TYRE_WIDTH
from modelling.finishes import (
    ALLOY, BLACK, CHROME, ENAMEL, FRAME, GOLD, ORANGE, RED, SILVER, WEBBING,
)
from modelling.hardware import circle_of, drum, hoop, shifted, turned
from modelling.pieces import Piece
from modelling.shapes import BACKWARDS, X_AXIS, Y_AXIS, Z_AXIS, Point, Shape, box, lathe, loft, tube

SPARE = (0.508, 1.41, -2.27)
SPARE_LEAN_DEG = 25.0
STRAP_WIDTH = 0.05
COOLER = (0.0, 1.66, -0.86)

# From a wheel's own axes, with +X outwards, to lying on its back and leaning to the rear.
LYING = (Matrix.Rotation(math.radians(-SPARE_LEAN_DEG), 3, "X")
         @ Matrix.Rotation(math.radians(90), 3, "Z"))


def spares(wheel: Piece) -> list[Piece]:
    """They share the road wheel's mesh, each turned by its own angle."""
    made = [wheel.instance(name, (side * SPARE[0], *SPARE[1:]),
                           LYING @ Matrix.Rotation(turn_rad, 3, "X"))
            for name, side, turn_rad in (("spare_L", 1, 0.4), ("spare_R", -1, 2.3))]
    for it in made:
        it.spins = False
    return made


def _on_spare(shape: Shape) -> Shape:
    return shape.warped(lambda vertex: tuple(LYING @ vertex + Vector(SPARE)))


def _add_straps(piece: Piece) -> None:
    """Three legs from a ring over the hub, with a ratchet in the one that points back."""
    face, edge = TYRE_WIDTH / 2 + 0.006, TYRE_RADIUS + 0.004
    path: list[tuple[float, float]] = [(face, 0.04), (face, 0.4), (face - 0.028, edge - 0.008),
                                       (face - 0.08, edge), (-face, edge)]
    leg = loft([[(x + lift, side * STRAP_WIDTH / 2, -radius - lift)
                 for lift, side in ((0.0, 1), (0.0, -1), (0.004, -1), (0.004, 1))]
                for x, radius in path])
    piece.add_both_sides(WEBBING, *(_on_spare(leg.turned(X_AXIS, it)) for it in (0, 130, -130)))
    piece.add_both_sides(CHROME, _on_spare(hoop((face, 0.0, 0.0), X_AXIS, 0.045, 0.008, 10, 4)))
    piece.add_both_sides(GOLD, _on_spare(box((face + 0.015, 0.0, -0.33), (0.03, 0.062, 0.11),
                                             0.006)))


def _add_fuel_cell(piece: Piece) -> None:
    centre, size = (0.0, 0.9, -2.38), (0.72, 0.24, 0.5)
    piece.add(ALLOY, box(centre, size, 0.03))
    piece.add_both_sides(BLACK, box(shifted(centre, 0.22), (0.04, 0.25, 0.51), 0.025))


def _add_cooler(piece: Piece) -> None:
    """For the gearbox's oil, in the draught from the cab."""
    piece.add(BLACK, box(COOLER, (0.66, 0.32, 0.05)))
    piece.add_both_sides(SILVER, box(shifted(COOLER, 0.35), (0.05, 0.36, 0.075), 0.01))
    piece.add_both_sides(FRAME, tube([shifted(COOLER, 0.35, -0.17), (0.35, *SHOULDER[1:])], 0.012,
                                     sides=6))
    fan = shifted(COOLER, 0.163, z=-0.025)
    shroud = [(0.0, 0.16), (0.05, 0.152), (0.05, 0.14), (0.0, 0.14)]
    piece.add_both_sides(ENAMEL, lathe(shroud, BACKWARDS, 16, capped=False).moved(fan))
    piece.add_both_sides(BLACK, turned(fan, BACKWARDS, [(0.0, 0.055), (0.07, 0.048)], 10))
    guard = shifted(fan, z=-0.048)
    rim = circle_of(guard, Z_AXIS, 0.146, 10)
    piece.add_both_sides(SILVER, *(tube([one, other], 0.005, sides=4)
                                   for one, other in zip(rim[:5], rim[5:])))


def _add_tools(piece: Piece) -> None:
    bottle: Point = (0.0, 1.5, -1.45)
    flask = [(-0.19, 0.05), (-0.175, 0.065), (0.1, 0.065), (0.15, 0.045), (0.17, 0.018),
             (0.21, 0.018)]
    piece.add(RED, turned(bottle, X_AXIS, flask))
    piece.add(FRAME, *(drum(shifted(bottle, it), X_AXIS, 0.069, 0.025) for it in (-0.12, 0.05)))
    filler = (0.0, 1.02, -2.56)
    piece.add(ALLOY, turned(filler, Y_AXIS, [(0.0, 0.04), (0.16, 0.04)], 10))
    piece.add(ORANGE, drum(shifted(filler, y=0.17), Y_AXIS, 0.055, 0.035, 10))


def add(piece: Piece) -> None:
    for part in (_add_straps, _add_fuel_cell, _add_cooler, _add_tools):
        part(piece)
