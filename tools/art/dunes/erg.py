"""The sand sea as the wind left it, before any course was laid through it."""

from typing import NamedTuple

import numpy as np

from dunes import geography, grid, sand
from dunes.sand import Train
from fields import Field, Random, mix, smoothstep

# Each size of dune rides on the windward side of the next larger.
GREAT = Train(spacing_m=330, veer_deg=-8, lobes=0.105, lobe_m=170)
COMMON = Train(spacing_m=88, veer_deg=14, lobes=0.11, lobe_m=80)
SMALL = Train(spacing_m=31, veer_deg=-22, lobes=0.13, lobe_m=26)
GREAT_HEIGHTS_M = (24.0, 52.0)  # in the middle of the map, and round its rim
COMMON_HEIGHT_M = 13.0
SMALL_HEIGHT_M = 2.1
RIM_M = (560.0, 980.0)
GULLY_M = (6.0, 25.0)  # from the crest of a star dune's arm
CLEARING_M = 130.0  # over which the dunes grow up from a pan
BARCHAN_SUNK_M = 0.4
TOE_ROUNDING_M = 0.6


class Erg(NamedTuple):
    floor: Field  # the hard ground under the sand
    sand: Field  # its depth, which is negative where the floor is bare


def _floor(random: Random) -> Field:
    geo = geography
    shore_m = np.abs(grid.PLACES - geo.POOL) + 3.0 * grid.noise(random, 60, 22)
    hollow = 2.2 * smoothstep(geo.POOL_RADIUS_M + 12, geo.POOL_RADIUS_M - 14, shore_m)
    foot_m = np.abs(grid.PLACES - geo.KASBAH) - geo.KASBAH_RADIUS_M
    mound = smoothstep(24.0, 0.0, foot_m * (1 + 0.16 * grid.noise(random, 60, 16)))
    stony = smoothstep(0.0, 40.0, grid.outside(geo.PANS)) * smoothstep(40.0, 70.0, shore_m)
    ribs = 0.9 * grid.noise(random, 22, 7) * mound * (1 - mound)
    swell = ribs + 0.22 * grid.noise(random, 70, 14) * stony * (1 - mound)
    return np.asarray(geo.FLOOR_Y + swell + geo.KASBAH_MOUND_M * mound - hollow)


def _stars(random: Random) -> Field:
    heights, from_crests = zip(*(sand.star_dune(it, random) for it in geography.STARS))
    height = np.maximum.reduce(heights)
    from_crest_m = np.minimum.reduce([*from_crests, np.full_like(height, GULLY_M[1])])
    # The gullies between two arms fill with sand.
    filled = np.maximum(height, grid.blur(height, 6.0))
    return mix(height, filled, smoothstep(*GULLY_M, from_crest_m))


def make(random: Random) -> Erg:
    bare_m = grid.outside(geography.PANS + geography.FLATS) + 9.0 * grid.noise(random, 170, 50)
    bare_m = grid.blur(bare_m, 12.0)
    star = _stars(random)
    rim = smoothstep(*RIM_M, (grid.X**4 + grid.Z**4) ** 0.25)
    room = smoothstep(0.0, CLEARING_M, bare_m)
    off_star = smoothstep(30.0, 1.0, grid.blur(star, 45.0))
    great, great_lee = sand.ridges(GREAT, mix(*GREAT_HEIGHTS_M, rim) * room * off_star, random)
    exposed = smoothstep(0.6, 0.03, grid.blur(great_lee * smoothstep(1.0, 6.0, great), 16.0))
    exposed *= smoothstep(26.0, 2.0, grid.blur(star, 14.0))

    vigour = np.exp(0.18 * grid.noise(random, 700, 250)) * smoothstep(-25.0, 60.0, bare_m)
    common, lee = sand.ridges(COMMON, COMMON_HEIGHT_M * vigour * exposed, random)
    patches = smoothstep(-0.2, 1.1, grid.noise(random, 300, 90)) * smoothstep(-25.0, 10.0, bare_m)
    exposed *= smoothstep(0.5, 0.05, grid.blur(lee, 4.0))
    small, _ = sand.ridges(SMALL, SMALL_HEIGHT_M * patches * exposed, random)

    # Where the sheet under the dunes is thin, the floor shows in their troughs.
    sheet = mix(-0.8, 2.2 + 1.5 * grid.noise(random, 520, 200), smoothstep(-10.0, 70.0, bare_m))
    depth = sheet + star * room + great + common + small
    lone = sum(sand.barchan(*it) for it in geography.BARCHANS)
    return Erg(_floor(random), np.maximum(depth, lone - BARCHAN_SUNK_M))


def surface(erg: Erg) -> Field:
    return np.asarray(erg.floor + grid.soft_most(erg.sand, 0.0, TOE_ROUNDING_M))
