"""The buggy's graphics."""

from collections.abc import Sequence

from modelling import livery
from modelling.livery import (
    INK, ORANGE, WHITE, Decal, bands, both_sides, pair, side_words, slash, spelt,
)
from modelling.pieces import Piece

PIXELS = 2048
SILL_Y = 0.45

# The flanks are seen from closest, so they have an image to themselves.
FLANKS = ("panel_door", "panel_fin")
TOPS = ("panel_bonnet", "panel_roof", "panel_deck", "panel_quarter", "panel_tail", "panel_wing")


def _flank_decals() -> list[Decal]:
    door, fin = FLANKS
    sweep = [(1.3, 0.45), (1.3, 0.74), (0.75, 0.83), (0.1, 0.83), (-0.3, 0.7), (-0.9, 0.86),
             (-0.9, 0.45)]
    pinstripe = [(1.3, 0.755), (0.75, 0.845), (0.0, 0.845), (0.0, 0.86), (0.75, 0.86), (1.3, 0.77)]
    fin_edge = [(-0.5, 1.18), (-0.5, 1.29), (-0.88, 1.36), (-1.4, 1.55), (-1.4, 1.18)]
    return [
        *both_sides(INK, door, sweep), *both_sides(INK, fin, fin_edge),
        *both_sides(WHITE, door, pinstripe, slash(-0.36, 0.05, 0.76, 1.06),
                    slash(-0.44, 0.025, 0.78, 1.08)),
        *side_words(WHITE, door, "JACKAL", 0.085, 0.42, 0.755),
        *side_words(WHITE, door, "ROOST", 0.058, 0.4, 0.9),
        *side_words(WHITE, door, "DESERT SERIES", 0.026, 0.4, 0.955),
        *side_words(ORANGE, door, "LONG TRAVEL", 0.03, 0.42, 0.665),
        *side_words(WHITE, fin, "V8", 0.13, -0.77, 1.5),
        *side_words(WHITE, fin, "510 NM", 0.04, -1.06, 1.535),
    ]


def _top_decals() -> list[Decal]:
    bonnet, roof, deck, quarter, tail, wing = ((it,) for it in TOPS)
    spine = (*roof, *deck, *quarter)
    return [
        Decal(INK, bonnet, "top", pair([(0.0, 2.2), (0.03, 2.2), (0.15, 0.55), (0.0, 0.55)])),
        Decal(WHITE, bonnet, "top", pair([(0.04, 2.2), (0.06, 2.2), (0.23, 0.55), (0.17, 0.55)])),
        Decal(INK, spine, "top", bands(0.0, 0.33, 0.3, -2.2)),
        Decal(WHITE, spine, "top", bands(0.33, 0.36, 0.3, -2.2)),
        Decal(INK, tail, "back", bands(0.0, 0.21, 1.2, 1.6)),
        Decal(INK, wing, "top", bands(0.0, 0.46, -1.3, -2.0)),
        Decal(WHITE, wing, "top", bands(0.46, 0.485, -1.3, -2.0)),
        Decal(WHITE, wing, "back", spelt("JACKAL", 0.07, (0.0, 1.682), -1.75)),
        *side_words(WHITE, "panel_quarter", "ROOST", 0.045, -1.64, 1.49),
    ]


def paint(body: Sequence[Piece]) -> None:
    livery.paint(body, "flanks", FLANKS, _flank_decals(), PIXELS, SILL_Y)
    livery.paint(body, "tops", TOPS, _top_decals(), PIXELS, SILL_Y)
