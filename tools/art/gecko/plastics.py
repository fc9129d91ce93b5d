"""Moulded plastic: thin, with creases much sharper than pressed metal's."""

from collections.abc import Sequence
from dataclasses import replace

from modelling.finishes import BLACK
from modelling.hardware import sheet, shifted
from modelling.shapes import Point, Shape, hull, loft

MODULE = "mainframe"
PLASTIC = replace(BLACK, colour=(0.02, 0.02, 0.023))
CREASE = 0.005
THICKNESS = 0.008
FLARE_DEPTH = 0.032


def trim(path: Sequence[Point], section: Sequence[tuple[float, float]]) -> Shape:
    """A strip that runs towards the tail, with a section in x and y that is anticlockwise."""
    return loft([[shifted(at, x, y) for x, y in reversed(section)] for at in path])


def flare(arch: Sequence[tuple[Point, Point]]) -> list[Shape]:
    """A deep lip over a wheel. Each station is a place on the panel's edge, and one outside it."""
    rings = [[root, lip, shifted(lip, 0.004, -FLARE_DEPTH), shifted(root, -0.004, -FLARE_DEPTH)]
             for root, lip in arch]
    return [hull([*near, *far], CREASE) for near, far in zip(rings, rings[1:])]


def moulded(rows: Sequence[Sequence[Point]]) -> Shape:
    return sheet(rows, CREASE, THICKNESS, facets=1)
