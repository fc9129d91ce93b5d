"""The V8 behind the front axle, which shows when the bonnet is gone, and its long exhausts."""

from mule.dimensions import GEARBOX_OUTPUT
from modelling.finishes import (
    ALLOY, BLACK, CAST, CHROME, HEADER, IRON, RED, RUBBER, SCORCHED, SILVER, SOOT, TITANIUM,
)
from modelling.hardware import along, drum, shifted, towards, turned
from modelling.pieces import Piece
from modelling.shapes import Y_AXIS, Z_AXIS, Point, Shape, box, lathe, tube

CRANK = (0.0, 0.93, 1.24)
BLOCK_LENGTH = 0.5
BANK_DEG = 45.0
CYLINDERS = [0.115 * (1.5 - index) for index in range(4)]
COLLECTOR = (0.3, 0.72, 0.98)

PIPE_KNEE = (0.7, 0.8, -2.4)
PIPE_MOUTH = (0.74, 0.76, -2.88)
FLAME: Point = tuple(towards(PIPE_KNEE, PIPE_MOUTH))


def _on_bank(shape: Shape) -> Shape:
    """From the left bank's own axes, with +Y up the bores and +X outwards."""
    return shape.turned(Z_AXIS, -BANK_DEG).moved(CRANK)


def _add_block(piece: Piece) -> None:
    piece.add(SILVER, box(CRANK, (0.27, 0.2, BLOCK_LENGTH), 0.025))
    piece.add_both_sides(SILVER, _on_bank(box((0.0, 0.2, 0.0), (0.18, 0.28, BLOCK_LENGTH), 0.012)))
    piece.add_both_sides(RED, _on_bank(box((0.0, 0.37, 0.0), (0.15, 0.07, 0.46), 0.02)))
    piece.add(CAST, box(shifted(CRANK, y=0.28), (0.22, 0.2, 0.4), 0.02))
    cleaner = shifted(CRANK, y=0.42, z=-0.03)
    piece.add(RED, turned(cleaner, Y_AXIS, [(-0.04, 0.17), (0.03, 0.17)], 16))
    piece.add(CHROME, turned(cleaner, Y_AXIS, [(0.03, 0.18), (0.04, 0.18), (0.055, 0.06)], 16))
    piece.add(BLACK, drum(shifted(CRANK, z=0.275), Z_AXIS, 0.08, 0.04))
    gearbox = [(0.0, 0.06), (0.3, 0.1), (0.7, 0.12), (1.3, 0.17)]
    piece.add(IRON, turned(GEARBOX_OUTPUT, towards(GEARBOX_OUTPUT, shifted(CRANK, y=-0.08)),
                           gearbox, 8))


def _add_radiator(piece: Piece) -> None:
    core = (0.0, 1.1, 2.24)
    piece.add(IRON, box(core, (0.76, 0.3, 0.06)))
    piece.add(ALLOY, *(box(shifted(core, y=it), (0.8, 0.025, 0.075)) for it in (-0.16, 0.16)))
    piece.add(RUBBER, tube([shifted(core, y=0.1), shifted(CRANK, y=0.24, z=0.2)], 0.022, sides=6))


def _add_exhaust(piece: Piece) -> None:
    for z in CYLINDERS:
        port = _on_bank(Shape([(0.09, 0.28, z)], [])).vertices[0]
        path = [port, shifted(port, 0.1, -0.08), shifted(COLLECTOR, 0.04, 0.14, 0.06), COLLECTOR]
        piece.add_both_sides(HEADER, tube(path, 0.024, sides=6))
    over_axle = [(0.24, 0.98, -0.78), (0.24, 1.24, -1.3), (0.26, 1.22, -1.85), (0.6, 0.92, -2.25),
                 PIPE_KNEE, along(PIPE_KNEE, FLAME, 0.1)]
    piece.add_both_sides(HEADER, tube(over_axle, 0.04, 0.12))
    silencer = [(-0.42, 0.042), (-0.39, 0.072), (-0.14, 0.072), (-0.11, 0.05)]
    piece.add_both_sides(TITANIUM, turned(PIPE_MOUTH, FLAME, silencer, 14))
    for finish, profile in ((SCORCHED, [(-0.11, 0.05), (0.0, 0.06), (0.0, 0.054)]),
                            (SOOT, [(0.0, 0.054), (-0.07, 0.044), (-0.07, 0.001)])):
        piece.add_both_sides(finish, lathe(profile, FLAME, 14, capped=False).moved(PIPE_MOUTH))


def add(piece: Piece) -> None:
    for part in (_add_block, _add_radiator, _add_exhaust):
        part(piece)
