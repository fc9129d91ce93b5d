"""The truck's graphics: paint that streaks away to black behind two white chevrons."""

from collections.abc import Sequence

from fields import Field, smoothstep
from modelling import livery
from modelling.atlas import Outline
from modelling.decals import (
    BARE, EVERYWHERE, INK, LACQUERED, MATTE, ORANGE, PAINT, SHADE, SIDES, WHITE, Decal,
    along_the_top, bands, block, both_sides, dashes, disc, line, pair, rivets, seams, shadowed,
    stuck, words,
)
from modelling.finishes import BLACK, LINING
from modelling.pieces import Piece
from modelling.sponsors import (
    FILTERS, FUEL, IGNITION, LAMPS, SHOCKS, TYRES, YELLOW, logo, sticker, stickers,
)
from modelling.wear import Layers
from mule import wordmark
from mule.body import BEDSIDE as BEDSIDE_ROWS, FENDER as FENDER_ROWS
from mule.dimensions import FRONT_HUB, REAR_HUB

PIXELS = 2048
TIN = (0.16, 0.16, 0.17)
RESIN = (0.3, 0.28, 0.27)

FENDER, DOOR, BEDSIDE, PILLARS, BONNET, ROOF, NOSE, TAIL = (
    (f"panel_{it}",)
    for it in ("fender", "door", "bedside", "pillars", "bonnet", "roof", "nose", "tail"))
FLANK = (*FENDER, *DOOR, *BEDSIDE)
TOP, BACK = ("top",), ("back",)


def _blade(z: float, width: float) -> Outline:
    """A chevron that points ahead, from the sill to the crest."""
    spine = ((z, 0.5), (z + 0.42, 1.2), (z + 0.2, 1.56))
    return [*spine, *((at - width, y) for at, y in reversed(spine))]


def _arch_trim() -> Outline:
    """All of the fender that lies below its flare's lip."""
    lip = [(z, y + 0.012) for _, (_, y, z), *_ in FENDER_ROWS]
    return [*lip, (2.7, lip[-1][1]), (2.7, 0.8), (0.6, 0.8), (0.6, lip[0][1])]


def _flank_paint() -> list[Decal]:
    belt = [(1.1, 0.9), (0.55, 0.93), (-0.8, 0.9), (-1.3, 0.9)]
    return [
        *both_sides(SHADE, (*FLANK, *PILLARS), EVERYWHERE, film=LACQUERED,
                    pattern=dashes(2.9, -1.6, 0.042, 1)),
        *both_sides(INK, FLANK, EVERYWHERE, pattern=dashes(0.5, -1.9, 0.021, 2)),
        *both_sides(INK, FLANK, _blade(-1.19, 2.4)),
        *both_sides(PAINT, BEDSIDE, _blade(-1.56, 2.0), film=LACQUERED,
                    pattern=dashes(-1.5, -3.9, 0.028, 3)),
        *both_sides(WHITE, FLANK, _blade(-1.22, 0.14), _blade(-1.42, 0.05), *line(belt, 0.06)),
        *both_sides(INK, FLANK, [(1.1, 0.5), *belt, (-1.3, 0.5)], *line(belt, 0.024)),
        *both_sides(ORANGE, FLANK, *line([(z, y - 0.012) for z, y in belt], 0.014)),
        *both_sides(TIN, DOOR, block(0.58, 0.5, 1.1, 1.5), film=BARE),
        *both_sides(INK, PILLARS, [(0.8, 1.4), (0.8, 2.1), (-0.55, 2.1), (-0.8, 1.4)]),
        *both_sides(INK, FENDER, _arch_trim(), film=MATTE),
    ]


def _flank_words() -> list[Decal]:
    return [
        *stuck(shadowed([(WHITE, wordmark.outlines(1.0, (0.0, 0.0), 0.95))]), DOOR, SIDES,
               (0.12, 1.18), 0.19),
        *stuck(shadowed(words(WHITE, "ROOST OFFROAD SERIES")), DOOR, SIDES, (0.12, 1.02), 0.036),
        *stickers(DOOR, SIDES, (0.41, 0.815), (-0.215, 0.0), 0.062),
        *stuck(shadowed(logo(TYRES, WHITE)), FENDER, SIDES, (1.62, 1.455), 0.075),
        *stickers(FENDER, SIDES, (0.77, 1.27), (0.0, -0.072), 0.062, (SHOCKS, FILTERS, IGNITION)),
        *stuck(shadowed(logo(TYRES, YELLOW, WHITE)), BEDSIDE, SIDES, (-1.76, 1.395), 0.105),
        *stuck(shadowed(logo(FUEL, WHITE, with_trade=True)), BEDSIDE, SIDES, (-2.53, 1.33), 0.075),
        *stuck(sticker(LAMPS), BEDSIDE, SIDES, (-2.61, 1.16), 0.07),
        *stuck(shadowed(logo(SHOCKS, WHITE)), PILLARS, SIDES, (-0.99, 1.6), 0.058),
    ]


def _flank_fixings() -> list[Decal]:
    lips = [[(z, y - 0.025) for _, (_, y, z), *_ in rows] for rows in (FENDER_ROWS, BEDSIDE_ROWS)]
    filler = (-0.87, 1.76)
    return [
        *seams(DOOR, SIDES, [(0.575, 0.5), (0.575, 1.5)], [(0.575, 0.745), (-0.8, 0.745)]),
        *rivets(DOOR, SIDES, 0.075, [(0.54, 0.72), (-0.76, 0.72)], [(0.61, 0.64), (0.61, 1.2)],
                [(0.66, 0.64), (0.9, 0.64)], [(0.5, 1.41), (-0.76, 1.41)]),
        *rivets(FENDER, SIDES, 0.11, lips[0]), *rivets(BEDSIDE, SIDES, 0.11, lips[1]),
        *both_sides(INK, PILLARS, disc(filler, 0.058)),
        *both_sides(livery.BARE_METAL, PILLARS, disc(filler, 0.048), film=BARE),
        *seams(PILLARS, SIDES, [*disc(filler, 0.032), (filler[0] - 0.032, filler[1])]),
    ]


def _top_decals() -> list[Decal]:
    hatch = [(-0.3, 1.3), (0.3, 1.3), (0.28, 1.84), (-0.28, 1.84), (-0.3, 1.3)]
    return [
        Decal(SHADE, (*BONNET, *ROOF), "top", [EVERYWHERE], LACQUERED,
              along_the_top(dashes(2.9, -1.6, 0.042, 4))),
        Decal(INK, BONNET, "top", pair([(0.0, 2.6), (0.33, 2.6), (0.43, 0.6), (0.0, 0.6)]), MATTE),
        Decal(WHITE, BONNET, "top", pair([(0.35, 2.6), (0.38, 2.6), (0.54, 0.6), (0.47, 0.6)])),
        *stuck(logo(TYRES, YELLOW, WHITE, with_trade=True), BONNET, TOP, (0.0, 2.16), 0.095),
        *stuck(logo(FUEL, WHITE), BONNET, TOP, (0.0, 1.08), 0.1),
        *seams(BONNET, TOP, hatch), *rivets(BONNET, TOP, 0.09, [(1.08 * x, z) for x, z in hatch]),
        *(decal for side in (-1, 1) for decal in stuck(
            shadowed(logo(SHOCKS, WHITE)), FENDER, TOP, (0.8 * side, 2.08), 0.09, -90.0 * side)),
        Decal(INK, ROOF, "top", bands(0.0, 0.7, 0.3, -0.04)),
        Decal(WHITE, ROOF, "top", bands(0.44, 0.51, -0.06, -1.0)),
        *stuck(shadowed(logo(LAMPS, WHITE)), ROOF, TOP, (0.0, -0.86), 0.11, 180.0),
        *rivets(ROOF, TOP, 0.09, *pair([(0.62, -0.06), (0.62, -0.95)])),
        Decal(INK, NOSE, "front", bands(0.0, 1.1, 0.8, 1.11), MATTE),
        Decal(INK, TAIL, "back", pair([(0.0, 0.8), (1.2, 0.8), (1.2, 1.09), (0.78, 1.09),
                                       (0.72, 0.965), (0.0, 0.965)])),
        *stuck(shadowed([(WHITE, wordmark.outlines(1.0, (0.0, 0.0), 1.25))]), TAIL, BACK,
               (0.44, 1.06), 0.1),
        *stuck(shadowed(logo(TYRES, WHITE)), TAIL, BACK, (-0.45, 1.06), 0.078),
        *stickers(TAIL, BACK, (0.91, 1.04), (-1.82, 0.0), 0.062, (FUEL, SHOCKS)),
    ]


def _chip_gelcoat(layers: Layers, exposure: Field, scratches: Field) -> None:
    """It is tougher than paint, and what lies under it is dull resin."""
    layers.cover(0.08 * scratches, livery.SCUFF, 0.55)
    layers.cover(smoothstep(3.8, 4.0, exposure), livery.PRIMER, 0.7, 0.0, -0.4)
    layers.cover(smoothstep(4.2, 4.4, exposure), RESIN, 0.8, 0.0, -0.3)


def paint(body: Sequence[Piece]) -> None:
    decals = [*_flank_paint(), *_flank_words(), *_flank_fixings(), *_top_decals()]
    usage = livery.Usage(0.6, (FRONT_HUB, REAR_HUB), _chip_gelcoat)
    livery.paint(body, "livery", ("panel",), decals, PIXELS, usage)
    for piece in body:
        piece.refinish(LINING, BLACK)  # primer would glare in the corner of the driver's eye
