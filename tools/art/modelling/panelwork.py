"""What goes on a sheet panel: fasteners, the posts behind them, inlays and number plates."""

from collections.abc import Sequence

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from modelling.finishes import BLACK, CHROME, FRAME, RACE_NUMBER
from modelling.hardware import along, dropped_on, drum
from modelling.pieces import Finish, Part, Piece
from modelling.shapes import Point, Shape, loft, tube

NUMBER_ASPECT = 4 / 3
NUMBER_PROUD = 0.016  # more than a panel moves in the near levels of detail
NUMBER_BORDER = 0.012
INLAY_SUNK = 0.003
LONGEST_STAND_OFF = 0.16


def fasten(piece: Piece, panel: Shape, outward: Point, places: Sequence[Point]) -> None:
    for place in dropped_on(panel, outward, places):
        piece.add(CHROME, drum(place, outward, 0.011, 0.01, 8))


def add_inlay(piece: Piece, finish: Finish, panel: Shape, outward: Point, outline: Sequence[Point],
              proud: float) -> None:
    """A lens, vent or handle: a convex outline that is cast onto the panel and stands on it."""
    feet = [Vector(it) for it in dropped_on(panel, outward, outline)]
    if (feet[1] - feet[0]).cross(feet[2] - feet[1]).dot(Vector(outward)) < 0:
        feet.reverse()
    solid = loft([[along(it, outward, rise) for it in feet] for rise in (-INLAY_SUNK, proud)])
    piece.add(finish, Shape(solid.vertices, [*solid.faces[:-2], solid.faces[-1]]))


def add_number(piece: Piece, place: Point, outward: Point, up: Point, width: float) -> None:
    """A blank for the game to ink, in a tray that stands on the piece's first part."""
    out = Vector(outward).normalized()
    right = Vector(up).cross(out).normalized()
    square = ((0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0))

    def corners(centre: Point, border: float) -> list[Point]:
        wide, high = width + 2 * border, width / NUMBER_ASPECT + 2 * border
        return [Vector(centre) + right * (u - 0.5) * wide + out.cross(right) * (v - 0.5) * high
                for u, v in square]

    feet = dropped_on(piece.parts[0].shape, out, [place, *corners(place, NUMBER_BORDER)])
    rise = max(out.dot(Vector(it) - Vector(place)) for it in feet) + NUMBER_PROUD
    centre = Vector(place) + out * rise
    face = corners(centre, 0.0)
    # The tray has no floor, which could fight with the blank for depth.
    tray = loft([feet[1:], corners(centre, 0.6 * NUMBER_BORDER), face], capped=False)
    piece.add(BLACK, tray)
    piece.parts.append(Part(RACE_NUMBER, Shape(face, [[0, 1, 2, 3]]), uvs=square))


def add_stand_offs(panel: Piece, tubes: BVHTree) -> None:
    """Posts from the panel's fasteners to the tubes near them."""
    for fastener in [it.shape for it in panel.parts if it.finish is CHROME]:
        head = sum(map(Vector, fastener.vertices), Vector()) / len(fastener.vertices)
        foot = tubes.find_nearest(head, LONGEST_STAND_OFF)[0]
        if foot is not None:
            ends = [along(it, foot - head, 0.006) for it in (head, foot)]
            panel.add(FRAME, tube(ends, 0.006, sides=6))
