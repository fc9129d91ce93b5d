"""What stands proud of the nose: a deep grille, and lamps under frowning brows."""

from collections.abc import Sequence

from modelling.decals import Flat
from modelling.finishes import (
    CAST, CHROME, ENAMEL, FRAME, HEADLIGHT, INK, ORANGE, SOOT, TITANIUM, WHITE,
)
from modelling.lenses import add_projector
from modelling.pieces import Piece
from modelling.shapes import Z_AXIS, Point, Shape, hull, plate, tube
from mule import body, wordmark

SUNK = -0.015
GRILLE_PROUD = 0.085
GRILLE_MIDDLE_Y = 1.17
GRILLE: Sequence[Flat] = ((0.0, 1.375), (0.47, 1.375), (0.585, 1.17), (0.43, 0.95), (0.0, 0.95))

# The corners of the ledges over and under a lamp, and how proud each stands.
BROW = (((0.49, 1.38), SUNK), ((0.53, 1.3), SUNK), ((0.95, 1.385), -0.04), ((0.975, 1.335), -0.04),
        ((0.5, 1.34), 0.075), ((0.53, 1.3), 0.075), ((0.95, 1.365), 0.07), ((0.96, 1.34), 0.07))
CHEEK = (((0.6, 1.165), SUNK), ((0.55, 1.09), SUNK), ((0.98, 1.18), -0.04), ((0.98, 1.11), -0.04),
         ((0.6, 1.15), 0.07), ((0.58, 1.125), 0.07), ((0.955, 1.165), 0.06), ((0.955, 1.145), 0.06))


def _on_nose(at: Flat, proud: float) -> Point:
    return body.swelled((*at, body.NOSE_Z + proud))


def _block(outline: Sequence[Flat], proud: float, bevel: float = 0.0) -> Shape:
    return hull([_on_nose(it, rise) for it in outline for rise in (SUNK, proud)], bevel)


def _add_grille(piece: Piece) -> None:
    def inset(at: Flat, share: float) -> Flat:
        return (at[0] * (1 - share / 2), at[1] + share * (GRILLE_MIDDLE_Y - at[1]))

    section = ((-0.06, SUNK), (0.05, GRILLE_PROUD), (0.16, GRILLE_PROUD), (0.24, SUNK))
    for edge in zip(GRILLE, GRILLE[1:]):
        piece.add_both_sides(TITANIUM, hull([_on_nose(inset(it, share), proud) for it in edge
                                             for share, proud in section]))
    piece.add_both_sides(SOOT, _block([inset(it, 0.1) for it in GRILLE], 0.022))
    for x in (0.04, 0.12, 0.2, 0.28, 0.36, 0.44):
        reach = 0.18 if x < 0.4 else 0.13
        fin = [(x + wide, GRILLE_MIDDLE_Y + high) for wide in (-0.005, 0.005)
               for high in (-reach, reach)]
        piece.add_both_sides(FRAME, _block(fin, 0.05))
    for y, half in ((1.3, 0.47), (1.04, 0.45)):
        bar = [_on_nose((half * it, y), 0.055) for it in (-1, -0.5, 0, 0.5, 1)]
        piece.add(CAST, tube(bar, 0.011, sides=4))
    for stroke in wordmark.outlines(0.135, (0.0, GRILLE_MIDDLE_Y), 1.4):
        piece.add(WHITE, plate([_on_nose(it, GRILLE_PROUD) for it in stroke], (0.0, 0.0, -0.025)))
    for x in (-0.16, 0.0, 0.16):
        marker = [(x + wide, y) for wide in (-0.035, 0.035) for y in (1.343, 1.365)]
        piece.add(ORANGE, _block(marker, GRILLE_PROUD + 0.008))


def _add_lamp(piece: Piece) -> None:
    piece.add(INK, _block([(0.52, 1.33), (0.955, 1.36), (0.955, 1.17), (0.6, 1.15)], 0.014))
    for at, radius in (((0.68, 1.238), 0.058), ((0.815, 1.25), 0.064)):
        add_projector(piece, _on_nose(at, 0.018), Z_AXIS, radius, HEADLIGHT, CHROME)
    piece.add(ORANGE, _block([(0.905, 1.32), (0.945, 1.325), (0.945, 1.19), (0.905, 1.185)], 0.035,
                             0.005))
    piece.add(ENAMEL, *(hull([_on_nose(*it) for it in ledge], 0.004) for ledge in (BROW, CHEEK)))
    for x in (0.6, 0.67, 0.74, 0.81):
        low = 0.975 + 0.33 * (x - 0.6)
        slat = [(x, low), (x + 0.012, low), (x + 0.03, 1.1), (x + 0.042, 1.1)]
        piece.add(CAST, _block(slat, 0.035))


def add(piece: Piece) -> None:
    _add_grille(piece)
    left = Piece("lamp", piece.module)
    _add_lamp(left)
    left.add_mirror_image()
    piece.parts += left.parts
