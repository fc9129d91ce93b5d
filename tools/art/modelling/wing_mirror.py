"""A mirror whose glass is convex and turned to the driver, so that it holds sky and ground."""

from mathutils import Vector

from modelling.finishes import BLACK, CHROME, VISOR
from modelling.hardware import shifted, thickened
from modelling.pieces import Finish, Piece
from modelling.shapes import X_AXIS, Y_AXIS, Point, box, tube

GLASS = Finish(VISOR.surface, CHROME.colour)
TILT_DEG, TOE_DEG = 13.0, 14.0


def piece(module: str, stalk: Point, centre: Point) -> Piece:
    """The left one."""
    made = Piece("loose_mirror_L", module)
    glass = [[Vector((x, y, 0.9 * x * x + 2.2 * y * y - 0.033))
              for x in (-0.065, -0.025, 0.025, 0.065)] for y in (-0.036, -0.013, 0.013, 0.036)]
    for finish, shape in ((BLACK, box((0.0, 0.0, 0.0), (0.16, 0.1, 0.05), 0.012)),
                          (GLASS, thickened(glass, 0.002))):
        made.add(finish, shape.turned(X_AXIS, TILT_DEG).turned(Y_AXIS, TOE_DEG).moved(centre))
    made.add(BLACK, tube([stalk, shifted(centre, -0.04, -0.03, 0.015)], 0.01, sides=6))
    return made.centred()
