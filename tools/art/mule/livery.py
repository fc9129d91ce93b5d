"""The truck's graphics."""

from collections.abc import Sequence

from fields import Field, smoothstep
from modelling import livery
from modelling.atlas import Outline
from modelling.finishes import BLACK, LINING
from modelling.livery import INK, ORANGE, WHITE, Decal, bands, pair, side_words, slash, spelt
from modelling.pieces import Piece
from modelling.scene import Colour
from modelling.wear import Layers
from mule import wordmark
from mule.body import FENDER as FENDER_ROWS

PIXELS = 2048
SILL_Y = 0.6
TIN = (0.5, 0.5, 0.53)
RESIN = (0.3, 0.28, 0.27)

FENDER, DOOR, BEDSIDE, PILLARS = "panel_fender", "panel_door", "panel_bedside", "panel_pillars"


def _down_the_side(colour: Colour, *outlines: Outline) -> list[Decal]:
    return [Decal(colour, (FENDER, DOOR, BEDSIDE), view, outlines) for view in ("left", "right")]


def _blade(z: float, width: float) -> Outline:
    """A chevron that points ahead, from the sill to the crest."""
    spine = ((z, 0.5), (z + 0.42, 1.2), (z + 0.2, 1.56))
    return [*spine, *((at - width, y) for at, y in reversed(spine))]


def _arch_trim() -> Outline:
    """All of the fender that lies below its flare's lip."""
    lip = [(z, y + 0.012) for _, (_, y, z), *_ in FENDER_ROWS]
    return [*lip, (2.7, lip[-1][1]), (2.7, 0.8), (0.6, 0.8), (0.6, lip[0][1])]


def _flank_decals() -> list[Decal]:
    skirt = [(1.1, 0.5), (1.1, 0.9), (0.55, 0.93), (-0.8, 0.9), (-1.3, 0.9), (-1.3, 0.5)]
    return [
        *_down_the_side(WHITE, _blade(-1.22, 0.14), _blade(-1.42, 0.05)),
        *_down_the_side(INK, skirt, _blade(-1.52, 2.0)),
        *livery.both_sides(TIN, DOOR, [(1.1, 0.72), (1.1, 1.5), (0.6, 1.5), (0.6, 0.72)]),
        *livery.both_sides(INK, PILLARS, [(0.8, 1.4), (0.8, 2.1), (-0.55, 2.1), (-0.8, 1.4)]),
        *(Decal(WHITE, (DOOR,), view, wordmark.outlines(0.19, (0.12, 1.16), stretch))
          for view, stretch in (("left", -0.95), ("right", 0.95))),
        *side_words(WHITE, DOOR, "DESERT SERIES", 0.055, 0.12, 0.8),
        *side_words(ORANGE, DOOR, "FOUR LINK", 0.05, -0.5, 0.8),
        *side_words(WHITE, BEDSIDE, "ROOST", 0.095, -2.5, 1.3),
        *side_words(ORANGE, BEDSIDE, "BIG BLOCK", 0.045, -2.56, 1.17),
        *side_words(WHITE, BEDSIDE, "LONG TRAVEL", 0.055, -1.8, 1.44),
        *livery.both_sides(INK, FENDER, _arch_trim(),
                           *(slash(z, 0.03, 1.14, 1.3) for z in (0.85, 0.79, 0.73))),
        *livery.both_sides(WHITE, PILLARS, *(slash(z, 0.04, 1.54, 1.72) for z in (-0.86, -0.94))),
    ]


def _facing_ahead(outlines: Sequence[Outline]) -> list[Outline]:
    """Seen from above by someone who stands in front."""
    return [[(x, -z) for x, z in it] for it in outlines]


def _top_decals() -> list[Decal]:
    bonnet, roof, tail = ("panel_bonnet",), ("panel_roof",), ("panel_tail",)
    return [
        Decal(INK, bonnet, "top", pair([(0.0, 2.6), (0.25, 2.6), (0.36, 0.6), (0.0, 0.6)])),
        Decal(WHITE, bonnet, "top", pair([(0.35, 2.6), (0.38, 2.6), (0.54, 0.6), (0.47, 0.6)])),
        Decal(WHITE, bonnet, "top", _facing_ahead(spelt("ROOST", 0.11, (0.0, -2.2), 0.8))),
        Decal(INK, roof, "top", bands(0.0, 0.7, 0.3, -0.04)),
        Decal(WHITE, roof, "top", bands(0.44, 0.51, -0.06, -1.0)),
        Decal(INK, ("panel_nose",), "front", pair([(0.0, 0.8), (1.1, 0.8), (1.1, 1.11),
                                                   (0.0, 1.11)])),
        Decal(INK, tail, "back", pair([(0.0, 0.8), (1.2, 0.8), (1.2, 1.09), (0.78, 1.09),
                                       (0.72, 0.965), (0.0, 0.965)])),
        Decal(WHITE, tail, "back", [*wordmark.outlines(0.1, (0.44, 1.055), -1.25),
                                    *spelt("ROOST", 0.1, (-0.45, 1.055), -1.0)]),
    ]


def _chip_gelcoat(layers: Layers, exposure: Field, scratches: Field) -> None:
    """It is tougher than paint, and what lies under it is dull resin."""
    layers.cover(0.16 * scratches, livery.SCUFF, 0.55, 0.0, -0.3)
    layers.cover(smoothstep(3.5, 3.7, exposure), livery.PRIMER, 0.7, 0.0, -0.4)
    layers.cover(smoothstep(3.9, 4.1, exposure), RESIN, 0.8, 0.0, -0.3)


def paint(body: Sequence[Piece]) -> None:
    decals = [*_flank_decals(), *_top_decals()]
    livery.paint(body, "livery", ("panel",), decals, PIXELS, SILL_Y, _chip_gelcoat)
    for piece in body:
        if piece.name.startswith((PILLARS, "panel_roof")):
            piece.refinish(LINING, BLACK)  # primer would glare in the corner of the driver's eye
