"""The buggy's graphics: a map's contours, and black that breaks up into dots."""

from collections.abc import Sequence

from jackal.dimensions import FRONT_HUB, REAR_HUB
from modelling import livery
from modelling.decals import (
    EVERYWHERE, INK, LACQUERED, MATTE, ORANGE, SHADE, SIDES, WHITE, Decal, along_the_top, bands,
    both_sides, contours, halftone, line, pair, rivets, seams, shadowed, slash, stuck, words,
)
from modelling.pieces import Piece
from modelling.sponsors import (
    FILTERS, FUEL, IGNITION, LAMPS, SHOCKS, TYRES, YELLOW, logo, sticker, stickers,
)

PIXELS = 1536
USAGE = livery.Usage(0.5, (FRONT_HUB, REAR_HUB), livery.chip_paint)

# The flanks are seen from closest, so they have an image to themselves.
FLANKS = ("panel_door", "panel_fin")
TOPS = ("panel_bonnet", "panel_roof", "panel_deck", "panel_quarter", "panel_tail", "panel_wing")


def _flank_decals() -> list[Decal]:
    door, fin = ((it,) for it in FLANKS)
    sweep = [(1.3, 0.74), (0.75, 0.83), (0.1, 0.83), (-0.3, 0.7), (-0.9, 0.86)]
    fin_edge = [(-0.5, 1.29), (-0.88, 1.36), (-1.4, 1.55)]
    return [
        *both_sides(SHADE, FLANKS, EVERYWHERE, film=LACQUERED, pattern=contours(3)),
        *both_sides(INK, door, EVERYWHERE, pattern=halftone(0.3, -0.75, 0.024)),
        *both_sides(WHITE, door, *line(sweep, 0.056)),
        *both_sides(WHITE, fin, *line(fin_edge, 0.03)),
        *both_sides(INK, door, [(1.3, 0.45), *sweep, (-0.9, 0.45)], *line(sweep, 0.024)),
        *both_sides(ORANGE, door, *line([(z, y - 0.008) for z, y in sweep], 0.01)),
        *both_sides(INK, fin, [(-0.5, 1.18), *fin_edge, (-1.4, 1.18)]),
        *both_sides(WHITE, door, slash(-0.38, 0.05, 0.8, 1.06), slash(-0.46, 0.025, 0.82, 1.08)),
        *stuck(words(WHITE, "JACKAL", 1.15), door, SIDES, (0.41, 0.755), 0.08),
        *stuck(shadowed(logo(TYRES, WHITE)), door, SIDES, (0.4, 0.925), 0.072),
        *stickers(door, SIDES, (0.6, 0.655), (-0.17, 0.0), 0.049, (FUEL, SHOCKS, LAMPS)),
        *stickers(door, SIDES, (0.92, 0.72), (0.0, -0.056), 0.049, (FILTERS, IGNITION)),
        *stuck(shadowed(logo(SHOCKS, WHITE)), fin, SIDES, (-0.88, 1.535), 0.068),
        *stuck(sticker(FUEL), fin, SIDES, (-0.72, 1.41), 0.06),
        *seams(door, SIDES, [(0.735, 0.5), (0.735, 1.1)]),
        *rivets(door, SIDES, 0.06, [(0.76, 0.59), (0.76, 1.0)], [(1.09, 0.6), (1.09, 0.82)]),
        *rivets(fin, SIDES, 0.07, [(-0.6, 1.33), (-0.64, 1.58)]),
    ]


def _top_decals() -> list[Decal]:
    bonnet, roof, deck, quarter, tail, wing = ((it,) for it in TOPS)
    spine = (*roof, *deck, *quarter)
    return [
        Decal(SHADE, TOPS, "top", [EVERYWHERE], LACQUERED, along_the_top(contours(5))),
        Decal(INK, bonnet, "top", [EVERYWHERE], pattern=along_the_top(halftone(1.45, 2.4, 0.024))),
        Decal(INK, bonnet, "top", pair([(0.0, 2.2), (0.03, 2.2), (0.15, 0.55), (0.0, 0.55)]),
              MATTE),
        Decal(WHITE, bonnet, "top", pair([(0.04, 2.2), (0.06, 2.2), (0.23, 0.55), (0.17, 0.55)])),
        *stuck(shadowed(logo(FUEL, WHITE)), bonnet, SIDES, (1.24, 0.965), 0.058, -4.0),
        *seams(bonnet, ("top",), [(-0.6, 1.0), (0.6, 1.0)]),
        *rivets(bonnet, ("top",), 0.06, [(-0.42, 0.975), (0.42, 0.975)]),
        Decal(INK, spine, "top", bands(0.0, 0.33, 0.3, -2.2)),
        Decal(WHITE, spine, "top", bands(0.33, 0.36, 0.3, -2.2)),
        *stuck(logo(TYRES, YELLOW, WHITE), roof, ("top",), (0.0, 0.06), 0.085),
        *rivets(roof, ("top",), 0.08, *pair([(0.5, 0.16), (0.52, -0.74)])),
        Decal(INK, tail, "back", bands(0.0, 0.21, 1.2, 1.6)),
        Decal(INK, wing, "top", bands(0.0, 0.46, -1.3, -2.0)),
        Decal(WHITE, wing, "top", bands(0.46, 0.485, -1.3, -2.0)),
        *stuck(words(WHITE, "JACKAL", 1.7), wing, ("back",), (0.0, 1.676), 0.068),
        *stuck(logo(TYRES, YELLOW, WHITE), wing, ("top",), (0.0, -1.58), 0.11, 180.0),
        *stickers(wing, ("back",), (0.66, 1.675), (-1.32, 0.0), 0.072, (SHOCKS, FUEL)),
        *stuck(shadowed(words(WHITE, "ROOST")), quarter, SIDES, (-1.62, 1.5), 0.05, 8.0),
    ]


def paint(body: Sequence[Piece]) -> None:
    livery.paint(body, "flanks", FLANKS, _flank_decals(), PIXELS, USAGE)
    livery.paint(body, "tops", TOPS, _top_decals(), PIXELS, USAGE)
