"""The height map: a level plain with the three slopes on it, in a ring of terraced hills."""

import math

import numpy as np

from fields import Field, Random, blur, mix, noise, smoothstep
from proving import layout
from proving.layout import Slope
from track_files import BED_DEPTH_M

CELL_M = 2.0
SIZE_M = (1024.0, 3072.0)
CENTRE_M = (0.0, 1040.0)

PLAIN_Y = -BED_DEPTH_M  # so that it has no dip beside the road

FLANK_GRADE = 1.1
EASING_M = 1.6  # rounds a slope's foot and brow, so that a car does not ground on them

HILLS_RISE_M = 170.0
HILLS_HEIGHT_M = 58.0
TERRACE_M = 19.0
HILLS_STEP_M = 0.04  # finer heights would only make the image larger

# Noise and blurs need a square, of which the map is the middle columns.
_CELLS = round(SIZE_M[1] / CELL_M) + 1
_AXIS = np.linspace(-SIZE_M[1] / 2, SIZE_M[1] / 2, _CELLS)
_X, _Z = np.meshgrid(_AXIS + CENTRE_M[0], _AXIS + CENTRE_M[1])


def slope_length_m(slope: Slope) -> float:
    run = layout.SLOPE_HEIGHT_M / math.tan(math.radians(slope.angle_deg))
    return 2 * run + layout.SLOPE_TOP_M


def _bank(slope: Slope) -> Field:
    half = slope_length_m(slope) / 2
    from_foot = half - np.abs(_Z - layout.SLOPE_FOOT_Z - half)
    height = np.minimum(from_foot * math.tan(math.radians(slope.angle_deg)), layout.SLOPE_HEIGHT_M)
    beside = np.maximum(np.abs(_X - slope.x) - layout.SLOPE_WIDTH_M / 2 - EASING_M, 0.0)
    return np.asarray(np.maximum(height - FLANK_GRADE * beside, 0.0))


def _noise(random: Random, longest_m: float, shortest_m: float) -> Field:
    return noise(random, _CELLS, longest_m / CELL_M, shortest_m / CELL_M)


def _outside(values: Field, span: tuple[float, float]) -> Field:
    return np.asarray(np.maximum(np.maximum(span[0] - values, values - span[1]), 0.0))


def _hills(random: Random) -> Field:
    away = np.hypot(_outside(_X, layout.PLAIN_X), _outside(_Z, layout.PLAIN_Z))
    spurs = np.exp(0.3 * _noise(random, 320, 24))
    summits = HILLS_HEIGHT_M * np.exp(0.3 * _noise(random, 800, 110))
    height = summits * smoothstep(0.0, HILLS_RISE_M, away * spurs)
    beds, within = np.divmod(height / TERRACE_M, 1.0)
    terraced = TERRACE_M * (beds + mix(within, smoothstep(0.55, 0.85, within), np.array(0.6)))
    return np.asarray(np.round(terraced / HILLS_STEP_M) * HILLS_STEP_M)


def make(random: Random) -> Field:
    """Heights above the plain. Rows run along +Z and columns along +X."""
    banks = blur(np.sum([_bank(slope) for slope in layout.SLOPES], axis=0), EASING_M / CELL_M)
    height = _hills(random) + np.maximum(banks, 0.0)
    return np.asarray(height[:, np.abs(_AXIS) <= SIZE_M[0] / 2])
