"""Round lamps with depth to them: only the bulb and a ring glow, so the reflector shows."""

from modelling.finishes import BLACK
from modelling.hardware import turned
from modelling.pieces import Finish, Piece
from modelling.shapes import Point, lathe

SIDES = 14

# Distances along the axis and from it, as shares of the lamp's radius.
BARREL = ((-0.6, 1.1), (0.62, 1.06), (0.62, 0.97))
RING = ((0.62, 0.97), (0.56, 0.84))
REFLECTOR = ((0.56, 0.84), (0.3, 0.66), (0.18, 0.36))
BULB = ((0.18, 0.38), (0.44, 0.32), (0.56, 0.12))


def add_projector(piece: Piece, at: Point, axis: Point, radius: float, glow: Finish,
                  reflector: Finish) -> None:
    """It stands on `at`."""
    for finish, profile in ((BLACK, BARREL), (glow, RING), (reflector, REFLECTOR)):
        sized = [(radius * out, radius * wide) for out, wide in profile]
        piece.add(finish, lathe(sized, axis, SIDES, capped=False).moved(at))
    piece.add(glow, turned(at, axis, [(radius * out, radius * wide) for out, wide in BULB], 8))
