"""The side-by-side's graphics: black shards, and a gecko's scales and footprints."""

import math
from collections.abc import Sequence

from gecko.dimensions import FRONT_HUB, REAR_HUB
from modelling import livery
from modelling.atlas import Outline
from modelling.decals import (
    EVERYWHERE, INK, LACQUERED, MATTE, ORANGE, SHADE, SIDES, WHITE, Decal, along_the_top, bands,
    both_sides, disc, line, pair, rivets, scales, shadowed, slash, stuck, words,
)
from modelling.finishes import BLACK, LINING
from modelling.pieces import Piece
from modelling.sponsors import (
    FILTERS, FUEL, IGNITION, LAMPS, SHOCKS, TYRES, YELLOW, logo, sticker, stickers,
)

PIXELS = 1216
SCALE_M = 0.04
USAGE = livery.Usage(0.5, (FRONT_HUB, REAR_HUB), livery.scuff_plastic)

FLANKS = ("panel_door", "panel_quarter")
TOPS = ("panel_bonnet", "panel_roof", "panel_tail", "panel_fender")


def _footprint(at: tuple[float, float], size: float, heading_deg: float) -> list[Outline]:
    """A palm and five splayed toes, each with a round pad."""
    def out(start: tuple[float, float], reach: float, degrees: float) -> tuple[float, float]:
        angle, length = math.radians(degrees), size * reach
        return (start[0] + length * math.cos(angle), start[1] + length * math.sin(angle))

    outlines = [disc(at, 0.24 * size)]
    for splay, reach in ((-92, 0.68), (-46, 0.9), (0, 1.0), (46, 0.9), (92, 0.68)):
        way = heading_deg + splay
        pad = out(at, reach, way)
        outlines += [disc(pad, 0.16 * size), [out(at, 0.13, way - 90), out(pad, 0.045, way - 90),
                                              out(pad, 0.045, way + 90), out(at, 0.13, way + 90)]]
    return outlines


def _flank_decals() -> list[Decal]:
    door, quarter = ((it,) for it in FLANKS)
    shard = [(0.8, 0.5), (0.8, 0.93), (0.2, 0.93), (0.1, 0.7), (-0.3, 0.7), (-0.6, 0.98),
             (-0.6, 0.5)]
    edging = [(0.8, 0.945), (0.2, 0.945), (0.19, 0.96), (0.8, 0.975)]
    haunch = [(-0.4, 0.8), (-0.55, 1.0), (-0.62, 1.11), (-0.86, 1.15), (-1.08, 1.13), (-1.08, 0.8)]
    flash = [(-0.6, 1.122), (-0.86, 1.165), (-1.02, 1.15), (-0.86, 1.185)]
    return [
        *both_sides(SHADE, FLANKS, EVERYWHERE, film=LACQUERED, pattern=scales(0.5, -2.0, SCALE_M)),
        *both_sides(INK, door, shard), *both_sides(WHITE, door, edging),
        *both_sides(ORANGE, door, *line([(0.8, 0.915), (0.21, 0.915), (0.115, 0.7)], 0.008)),
        *both_sides(INK, quarter, haunch), *both_sides(WHITE, quarter, flash),
        *stuck(words(WHITE, "GECKO", 1.1), door, SIDES, (0.43, 0.86), 0.07),
        *stickers(door, SIDES, (0.48, 0.782), (-0.165, 0.0), 0.048, (FUEL, SHOCKS)),
        *stickers(door, SIDES, (0.43, 0.726), (-0.165, 0.0), 0.048, (LAMPS, IGNITION)),
        *stuck(shadowed(logo(TYRES, WHITE)), door, SIDES, (0.53, 1.025), 0.048, 9.0),
        *stuck(logo(FILTERS, WHITE), door, SIDES, (-0.02, 0.655), 0.036),
        *both_sides(WHITE, door, slash(-0.225, 0.04, 0.77, 0.93), slash(-0.295, 0.022, 0.82, 0.93)),
        *rivets(door, SIDES, 0.09, [(0.3, 1.02), (-0.2, 1.05), (-0.52, 1.165)]),
        *both_sides(INK, quarter, slash(-0.6, 0.13, 1.1, 1.34), slash(-0.82, 0.05, 1.13, 1.34)),
        *both_sides(WHITE, quarter, slash(-0.75, 0.05, 1.15, 1.34)),
        *stuck(shadowed(logo(SHOCKS, WHITE)), quarter, SIDES, (-1.28, 1.22), 0.058, -5.0),
        Decal(WHITE, quarter, "top", pair(*_footprint((0.66, -1.4), 0.075, 80),
                                          *_footprint((0.71, -1.08), 0.075, 105))),
    ]


def _top_decals() -> list[Decal]:
    bonnet, roof, tail, fender = ((it,) for it in TOPS)
    return [
        Decal(SHADE, (*bonnet, *fender), "top", [EVERYWHERE], LACQUERED,
              along_the_top(scales(0.7, 2.3, SCALE_M))),
        Decal(SHADE, (*roof, *tail), "top", [EVERYWHERE], LACQUERED,
              along_the_top(scales(0.5, -2.0, SCALE_M))),
        Decal(INK, bonnet, "top", pair([(0.0, 1.85), (0.06, 1.85), (0.17, 1.38), (0.245, 0.6),
                                        (0.0, 0.6)]), MATTE),
        Decal(WHITE, bonnet, "top", pair([(0.085, 1.8), (0.19, 1.38), (0.265, 0.6), (0.31, 0.6),
                                          (0.215, 1.38)])),
        Decal(INK, fender, "top", pair([(0.72, 1.45), (0.9, 1.45), (0.9, 0.7), (0.6, 0.7),
                                        (0.56, 1.05)])),
        Decal(WHITE, fender, "top", pair([(0.71, 1.47), (0.545, 1.05), (0.585, 0.7), (0.55, 0.7),
                                          (0.515, 1.06)])),
        Decal(WHITE, fender, "top", pair(*_footprint((0.58, 1.43), 0.11, 75))),
        Decal(INK, roof, "top", pair([(0.0, 0.4), (0.24, 0.4), (0.24, 0.08), (0.28, -0.54),
                                      (0.38, -0.79), (0.42, -0.9), (0.0, -0.9)])),
        Decal(WHITE, roof, "top", pair([(0.3, 0.3), (0.345, -0.54), (0.44, -0.9), (0.47, -0.9),
                                        (0.385, -0.54)])),
        Decal(INK, roof, "top", bands(0.505, 0.7, 0.4, -0.9)),
        Decal(INK, roof, "top", bands(0.0, 0.7, 0.4, 0.12)),
        *stuck(words(WHITE, "GECKO", 1.9), roof, ("back",), (0.0, 1.668), 0.066),
        *stuck(logo(TYRES, YELLOW, WHITE), roof, ("top",), (0.0, -0.63), 0.075, 180.0),
        *stuck(logo(LAMPS, WHITE), roof, ("top",), (0.0, 0.26), 0.07),
        *rivets(roof, ("top",), 0.09, *pair([(0.48, 0.0), (0.49, -0.74)])),
        Decal(INK, tail, "back", pair([(0.0, 1.24), (0.2, 1.24), (0.39, 1.268), (0.65, 1.322),
                                       (0.68, 1.28), (0.615, 1.15), (0.3, 1.09), (0.17, 0.9),
                                       (0.0, 0.9)])),
        Decal(INK, tail, "top", bands(0.0, 0.2, -1.5, -1.8)),
        Decal(WHITE, tail, "back", bands(0.215, 0.245, 1.245, 1.3)),
        *stuck(sticker(FILTERS), fender, SIDES, (0.92, 1.1), 0.048, 10.0),
    ]


def paint(body: Sequence[Piece]) -> None:
    livery.paint(body, "flanks", FLANKS, _flank_decals(), PIXELS, USAGE)
    livery.paint(body, "tops", TOPS, _top_decals(), PIXELS, USAGE)
    roof, = (it for it in body if it.name == "panel_roof")
    roof.refinish(LINING, BLACK)  # primer would glare over the driver's eyes
