"""Invented sponsors, as cut lettering or printed stickers. The first three also line the road."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from modelling.atlas import Outline
from modelling.decals import (
    INK, ORANGE, WHITE, Artwork, Decal, Flat, Panels, block, disc, line, spelt, stuck,
)
from modelling.scene import Colour
from modelling.typefaces import HEAVY, HEAVY_SLANTED, PLAIN, RACING

YELLOW, RED, BLUE = (0.85, 0.48, 0.015), (0.5, 0.018, 0.014), (0.012, 0.05, 0.26)

STICKER_WIDTH = 3.2  # in heights
MARK_WIDTH = 1.35


class Sponsor(NamedTuple):
    name: str
    trade: str
    face: Path
    mark: Sequence[Outline]  # within a unit square about the origin
    ground: Colour
    ink: Colour
    accent: Colour


_TREAD = [[(x - 0.2, 0.5 * side), (x + 0.02, 0.5 * side), (x + 0.3, 0.04 * side),
           (x + 0.08, 0.04 * side)] for x in (-0.38, -0.04, 0.3) for side in (-1, 1)]
_DROP = [disc((0.0, -0.18), 0.38), [(0.1, 0.62), (-0.33, 0.0), (0.36, -0.05)]]
_SPRING = [block(-0.42, y, 0.42, y + 0.16, 0.1) for y in (-0.5, -0.22, 0.06, 0.34)]
_SUN = [disc((0.0, 0.0), 0.25), *(
    leg for ray in range(8) for angle in [math.tau * ray / 8]
    for leg in line([(it * math.cos(angle), it * math.sin(angle)) for it in (0.35, 0.58)], 0.13))]
_PEAKS = [[(-0.6, -0.5), (-0.12, 0.5), (0.12, 0.0), (-0.14, -0.5)],
          [(0.0, -0.5), (0.3, 0.12), (0.6, -0.5)]]
_BOLT = [[(0.3, 0.6), (-0.4, -0.1), (0.05, -0.1)], [(-0.3, -0.6), (0.4, 0.1), (-0.05, 0.1)]]

TYRES = Sponsor("ORVANE", "DESERT TYRES", HEAVY_SLANTED, _TREAD, INK, YELLOW, WHITE)
FUEL = Sponsor("DRYFORK", "RACING FUEL", RACING, _DROP, WHITE, RED, BLUE)
SHOCKS = Sponsor("KANTU", "LONG TRAVEL SHOCKS", HEAVY, _SPRING, BLUE, WHITE, YELLOW)
LAMPS = Sponsor("SUNKEL", "RACE LAMPS", PLAIN, _SUN, YELLOW, INK, INK)
FILTERS = Sponsor("GRITLOCK", "AIR FILTERS", RACING, _PEAKS, RED, WHITE, WHITE)
IGNITION = Sponsor("ARKOVA", "IGNITION", HEAVY, _BOLT, WHITE, INK, ORANGE)
ALL = (TYRES, FUEL, SHOCKS, LAMPS, FILTERS, IGNITION)


def _right_edge(outlines: Sequence[Outline]) -> float:
    return max(x for outline in outlines for x, _ in outline)


def logo(sponsor: Sponsor, ink: Colour, accent: Colour | None = None,
         with_trade: bool = False) -> Artwork:
    half = _right_edge(spelt(sponsor.name, 1.0, face=sponsor.face))
    name = spelt(sponsor.name, 1.0, (MARK_WIDTH / 2, 0.0), face=sponsor.face)
    if with_trade:
        name += spelt(sponsor.trade, 0.3, (MARK_WIDTH / 2, -0.85), 1.15, PLAIN, 1.25)
    return [(ink, name), (accent or ink, [[(x - half, y) for x, y in it] for it in sponsor.mark])]


def sticker(sponsor: Sponsor) -> Artwork:
    """Its border keeps bright colours from touching the paint, which they would muddy."""
    half, border = STICKER_WIDTH / 2, 0.07
    lettering = logo(sponsor, sponsor.ink, sponsor.accent)
    squeeze = (half - 3 * border) / _right_edge(lettering[0][1])
    return [(INK if sponsor.ground == WHITE else WHITE, [block(-half, -0.5, half, 0.5)]),
            (sponsor.ground, [block(border - half, border - 0.5, half - border, 0.5 - border)]),
            *((colour, [[(squeeze * x, 0.52 * y) for x, y in it] for it in outlines])
              for colour, outlines in lettering)]


def stickers(panels: Panels, views: Sequence[str], first: Flat, step: Flat, height: float,
             sponsors: Sequence[Sponsor] = ALL) -> list[Decal]:
    """A row or a column of them."""
    return [decal for index, it in enumerate(sponsors)
            for decal in stuck(sticker(it), panels, views,
                               (first[0] + index * step[0], first[1] + index * step[1]), height)]
