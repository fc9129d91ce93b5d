"""The truck's name in slanted block letters, as convex strokes one unit high."""

from modelling.atlas import Outline
from modelling.decals import block

STEM, BAR, CHAMFER, GAP, SLANT = 0.27, 0.23, 0.16, 0.12, 0.22

_LETTERS: tuple[tuple[float, list[Outline]], ...] = (
    (1.15, [block(0.0, 0.0, STEM, 1.0), block(1.15 - STEM, 0.0, 1.15, 1.0),
            *([(x, 1.0), (x, 0.58), (0.575, 0.16), (0.575, 0.58)] for x in (STEM, 1.15 - STEM))]),
    (0.9, [block(0.0, BAR, STEM, 1.0), block(0.9 - STEM, BAR, 0.9, 1.0),
           [(0.0, BAR), (0.0, CHAMFER), (CHAMFER, 0.0), (0.9 - CHAMFER, 0.0), (0.9, CHAMFER),
            (0.9, BAR)]]),
    (0.72, [block(0.0, 0.0, STEM, 1.0), block(STEM, 0.0, 0.72, BAR)]),
    (0.78, [block(0.0, 0.0, STEM, 1.0), block(STEM, 0.0, 0.78, BAR),
            block(STEM, 0.39, 0.7, 0.61), block(STEM, 1.0 - BAR, 0.78, 1.0)]),
)


def outlines(height: float, centre: tuple[float, float], stretch: float) -> list[Outline]:
    left = -(sum(width + GAP for width, _ in _LETTERS) - GAP) / 2
    made: list[Outline] = []
    for width, strokes in _LETTERS:
        made += [[(centre[0] + height * stretch * (left + x + SLANT * (y - 0.5)),
                   centre[1] + height * (y - 0.5)) for x, y in stroke] for stroke in strokes]
        left += width + GAP
    return made
