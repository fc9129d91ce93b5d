"""A motocross helmet, with a peak, a jutting chin guard and goggles."""

import math
from collections.abc import Sequence

from modelling import crew
from modelling.finishes import BLACK, ENAMEL, INK, SOOT, VISOR, WHITE
from modelling.hardware import sheet, shifted, turned
from modelling.pieces import Finish, Piece
from modelling.shapes import Y_AXIS, Point, Shape, across, hull, loft, plate

CENTRE = (0.0, 0.165, 0.0)  # from the neck
RADII = (0.105, 0.115, 0.128)
SIDES = 16
GOGGLE_LENS = Finish(VISOR.surface, (0.12, 0.3, 0.9))


def _on_shell(round_deg: float, up_deg: float, swell: float = 1.0) -> Point:
    round_rad, up = math.radians(round_deg), math.radians(up_deg)
    girth = math.cos(up) ** (0.35 if up < 0 else 0.8)
    wide, high, long = (swell * radius for radius in RADII)
    return shifted(CENTRE, wide * girth * math.sin(round_rad), high * math.sin(up),
                   long * girth * math.cos(round_rad))


def _band(ups: Sequence[float], swell: float, capped: bool = False) -> Shape:
    return loft([[_on_shell(360 * it / SIDES, up, swell) for it in range(SIDES)] for up in ups],
                capped)


def _from_centre(half: Sequence[Point]) -> list[Point]:
    return across([shifted(CENTRE, *it) for it in half])


def piece(seat: Point) -> Piece:
    made = Piece("helmet", crew.MODULE, shifted(seat, *crew.NECK))
    made.add(WHITE, _band((-55, -25, 0, 25, 48, 68, 84), 1.0, capped=True))
    made.add(INK, _band((-9, 0, 13), 1.025))
    made.add(BLACK, turned((0.0, 0.0, 0.0), Y_AXIS, [(0.0, 0.055), (0.09, 0.05)], 8))
    for finish, reach, swell, heights in ((INK, 68, 1.06, (-20, 2, 24)),
                                          (GOGGLE_LENS, 54, 1.12, (-9, 3, 15))):
        rows = [[_on_shell(reach * it / 3, up, swell) for it in range(-3, 4)] for up in heights]
        made.add(finish, sheet(rows, 0.01, 0.008, facets=1))
    chin = [(0.102, -0.025, 0.02), (0.092, -0.1, 0.0), (0.07, -0.045, 0.125),
            (0.016, -0.03, 0.172), (0.03, -0.125, 0.195), (0.065, -0.125, 0.11)]
    made.add(WHITE, hull(_from_centre(chin), 0.004))
    made.add(SOOT, plate(_from_centre([(0.011, -0.048, 0.176), (0.022, -0.11, 0.191)]),
                         (0.0, 0.0, 0.004)))
    peak = [(0.108, 0.045, 0.03), (0.06, 0.108, 0.05), (0.088, 0.07, 0.15), (0.055, 0.098, 0.225)]
    made.add(ENAMEL, hull(_from_centre(peak), 0.002))
    spoiler = [(0.03, 0.118, 0.0), (0.05, 0.092, -0.135), (0.065, 0.04, -0.1)]
    made.add(ENAMEL, hull(_from_centre(spoiler), 0.003))
    return made
