"""The side-by-side's graphics: black shards, and a gecko's footprints."""

import math
from collections.abc import Sequence

from modelling import livery
from modelling.atlas import Outline
from modelling.finishes import BLACK, LINING
from modelling.livery import (
    INK, ORANGE, WHITE, Decal, bands, both_sides, pair, side_words, slash, spelt,
)
from modelling.pieces import Piece

PIXELS = 1344
SILL_Y = 0.5

FLANKS = ("panel_door", "panel_quarter")
TOPS = ("panel_bonnet", "panel_roof", "panel_tail", "panel_fender")


def _footprint(at: tuple[float, float], size: float, heading_deg: float) -> list[Outline]:
    """A palm and five splayed toes, each with a round pad."""
    def out(start: tuple[float, float], reach: float, degrees: float) -> tuple[float, float]:
        angle, length = math.radians(degrees), size * reach
        return (start[0] + length * math.cos(angle), start[1] + length * math.sin(angle))

    def disc(centre: tuple[float, float], radius: float) -> Outline:
        return [out(centre, radius, it) for it in range(0, 360, 20)]

    outlines = [disc(at, 0.24)]
    for splay, reach in ((-92, 0.68), (-46, 0.9), (0, 1.0), (46, 0.9), (92, 0.68)):
        way = heading_deg + splay
        pad = out(at, reach, way)
        outlines += [disc(pad, 0.16), [out(at, 0.13, way - 90), out(pad, 0.045, way - 90),
                                       out(pad, 0.045, way + 90), out(at, 0.13, way + 90)]]
    return outlines


def _flank_decals() -> list[Decal]:
    door, quarter = FLANKS
    shard = [(0.8, 0.5), (0.8, 0.93), (0.2, 0.93), (0.1, 0.7), (-0.3, 0.7), (-0.6, 0.98),
             (-0.6, 0.5)]
    edging = [(0.8, 0.945), (0.2, 0.945), (0.19, 0.96), (0.8, 0.975)]
    haunch = [(-0.4, 0.8), (-0.55, 1.0), (-0.62, 1.11), (-0.86, 1.15), (-1.08, 1.13), (-1.08, 0.8)]
    flash = [(-0.6, 1.122), (-0.86, 1.165), (-1.02, 1.15), (-0.86, 1.185)]
    return [
        *both_sides(INK, door, shard), *both_sides(WHITE, door, edging),
        *both_sides(INK, quarter, haunch), *both_sides(WHITE, quarter, flash),
        *side_words(WHITE, door, "GECKO", 0.066, 0.42, 0.855),
        *side_words(ORANGE, door, "TURBO 4X4", 0.032, 0.41, 0.772),
        *side_words(INK, door, "1000 CC", 0.028, 0.58, 1.05),
        *both_sides(INK, door, slash(-0.225, 0.04, 0.77, 0.93), slash(-0.295, 0.022, 0.82, 0.93)),
        *both_sides(INK, quarter, slash(-0.6, 0.13, 1.1, 1.34), slash(-0.82, 0.05, 1.13, 1.34)),
        *both_sides(WHITE, quarter, slash(-0.75, 0.05, 1.15, 1.34)),
        *side_words(INK, quarter, "ROOST", 0.05, -1.3, 1.215),
        Decal(INK, (quarter,), "top", pair(*_footprint((0.66, -1.4), 0.075, 80),
                                           *_footprint((0.71, -1.08), 0.075, 105))),
    ]


def _top_decals() -> list[Decal]:
    bonnet, roof, tail, fender = ((it,) for it in TOPS)
    return [
        Decal(INK, bonnet, "top", pair([(0.0, 1.85), (0.06, 1.85), (0.17, 1.38), (0.245, 0.6),
                                        (0.0, 0.6)])),
        Decal(WHITE, bonnet, "top", pair([(0.085, 1.8), (0.19, 1.38), (0.265, 0.6), (0.31, 0.6),
                                          (0.215, 1.38)])),
        Decal(INK, fender, "top", pair([(0.72, 1.45), (0.9, 1.45), (0.9, 0.7), (0.6, 0.7),
                                        (0.56, 1.05)])),
        Decal(WHITE, fender, "top", pair([(0.71, 1.47), (0.545, 1.05), (0.585, 0.7), (0.55, 0.7),
                                          (0.515, 1.06)])),
        Decal(INK, fender, "top", pair(*_footprint((0.58, 1.43), 0.11, 75))),
        Decal(INK, roof, "top", pair([(0.0, 0.4), (0.24, 0.4), (0.24, 0.08), (0.28, -0.54),
                                      (0.38, -0.79), (0.42, -0.9), (0.0, -0.9)])),
        Decal(WHITE, roof, "top", pair([(0.3, 0.3), (0.345, -0.54), (0.44, -0.9), (0.47, -0.9),
                                        (0.385, -0.54)])),
        Decal(INK, roof, "top", bands(0.505, 0.7, 0.4, -0.9)),
        Decal(INK, roof, "top", bands(0.0, 0.7, 0.4, 0.12)),
        Decal(WHITE, roof, "back", spelt("GECKO", 0.066, (0.0, 1.652), -1.9)),
        Decal(INK, tail, "back", pair([(0.0, 1.24), (0.2, 1.24), (0.39, 1.268), (0.65, 1.322),
                                       (0.68, 1.28), (0.615, 1.15), (0.3, 1.09), (0.17, 0.9),
                                       (0.0, 0.9)])),
        Decal(INK, tail, "top", bands(0.0, 0.2, -1.5, -1.8)),
        Decal(WHITE, tail, "back", bands(0.215, 0.245, 1.245, 1.3)),
        *side_words(WHITE, fender[0], "4X4", 0.045, 0.93, 1.095),
    ]


def paint(body: Sequence[Piece]) -> None:
    livery.paint(body, "flanks", FLANKS, _flank_decals(), PIXELS, SILL_Y, livery.scuff_plastic)
    livery.paint(body, "tops", TOPS, _top_decals(), PIXELS, SILL_Y, livery.scuff_plastic)
    roof, = (it for it in body if it.name == "panel_roof")
    roof.refinish(LINING, BLACK)  # primer would glare over the driver's eyes
