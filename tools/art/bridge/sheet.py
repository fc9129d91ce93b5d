"""The kit's one pair of images: strips of timber, iron and stone, each of which tiles along it."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

import fields
from fields import Field, Random, smoothstep

PIXELS = 1024
LENGTH_M = 3.6
PIXEL_M = LENGTH_M / PIXELS
JPEG_QUALITY = 84


class Strip(NamedTuple):
    top: int
    rows: int

    def v(self, share: float) -> float:
        """As Blender counts, from the bottom. It keeps clear of the neighbours' mips."""
        return 1.0 - (self.top + 2 + share * (self.rows - 4)) / PIXELS


BLEACHED = [Strip(96 * row, 96) for row in range(4)]  # by the sun: the deck and the rails
TARRED = [Strip(384 + 96 * row, 96) for row in range(3)]  # with creosote: the trestle
IRON = Strip(672, 48)
PAINTED = Strip(720, 48)
STONE = Strip(768, 256)


class Patch(NamedTuple):
    colour: Field  # linear
    height_m: Field


def _noise(random: Random, rows: int, longest: float, stretch: float = 1.0) -> Field:
    return fields.noise(random, PIXELS, longest, 1.5, 0.6, stretch)[:rows]


def _blend(first: tuple[float, ...] | Field, second: tuple[float, ...], amount: Field) -> Field:
    return fields.mix(np.asarray(first), np.asarray(second), amount[..., None])


def _timber(random: Random, rows: int, worn: tuple[float, ...], dark: tuple[float, ...]) -> Patch:
    across, along = np.mgrid[0:rows, 0:PIXELS].astype(np.float64)
    rings = across + 5.0 * fields.noise(random, PIXELS, 90, 25, 1.0, 7.0)[:rows]
    knots = np.zeros_like(rings)
    for _ in range(3):
        x, y = random.uniform(0, PIXELS), random.uniform(0.2, 0.8) * rows
        away = np.hypot(((along - x + PIXELS / 2) % PIXELS - PIXELS / 2) / 1.8, across - y)
        radius = random.uniform(4, 8)
        rings -= (across - y) * np.exp(-((away / (2.6 * radius)) ** 2))
        knots += smoothstep(radius, 0.5 * radius, away)
    grain = np.sin(rings * 0.9 + 2.0 * np.sin(rings * 0.23)) * 0.5 + _noise(random, rows, 5, 30)
    splits = smoothstep(2.2, 2.8, fields.noise(random, PIXELS, 7, 3, 0.5, 45)[:rows])
    edge = smoothstep(9.0 + 2.0 * _noise(random, rows, 30), 0.0, np.minimum(across, rows - across))

    weathering = smoothstep(-2.6, 2.6, _noise(random, rows, 70, 7) + 0.25 * grain)
    colour = _blend(dark, worn, weathering)
    colour *= np.exp(0.055 * grain - 0.8 * splits - 0.55 * knots - 0.25 * edge)[..., None]
    return Patch(colour, 0.0003 * grain - 0.003 * splits - 0.012 * edge**2 + 0.002 * knots)


def _iron(random: Random, rows: int) -> Patch:
    rust = smoothstep(-0.8, 1.2, _noise(random, rows, 40))
    return Patch(_blend((0.03, 0.026, 0.025), (0.14, 0.05, 0.02), rust), 0.001 * rust)


def _painted(random: Random, rows: int) -> Patch:
    """A whole coat, dulled by dust, that has worn off the edges and split along the grain."""
    wood = _timber(random, rows, (0.33, 0.28, 0.23), (0.22, 0.175, 0.135))
    edge = smoothstep(0.2, 0.5, np.abs(np.linspace(-0.5, 0.5, rows)))[:, None]
    wear = 0.8 * _noise(random, rows, 6, 40) + 0.5 * _noise(random, rows, 120, 3) + 1.9 * edge
    paint = smoothstep(1.6, 1.35, wear)
    dust = smoothstep(-1.5, 2.5, _noise(random, rows, 90, 6))
    coat = _blend((0.66, 0.63, 0.56), (0.55, 0.48, 0.39), dust)
    return Patch(fields.mix(wood.colour, coat, paint[..., None]),
                 0.5 * wood.height_m + 0.0004 * paint)


def _stone(random: Random, rows: int) -> Patch:
    """Courses of rough sandstone blocks."""
    course, block = rows // 2, PIXELS // 4
    across, along = np.mgrid[0:rows, 0:PIXELS].astype(np.float64)
    along = (along + (across // course) * block * 0.45) % PIXELS
    inside = np.minimum(course / 2 - abs(across % course - course / 2),
                        block / 2 - abs(along % block - block / 2))
    face = smoothstep(1.0, 12.0, inside + 2.0 * _noise(random, rows, 30))
    tone = random.normal(0.0, 0.16, (2, 4))[(across // course).astype(int),
                                            (along // block).astype(int)]
    rough = _noise(random, rows, 70, 1.6)
    colour = _blend((0.13, 0.09, 0.065), (0.34, 0.19, 0.115), face)
    return Patch(colour * np.exp(tone + 0.12 * rough)[..., None], 0.025 * face + 0.005 * rough)


def _save(values: Field, path: Path) -> None:
    image = Image.fromarray(fields.to_bytes(values))
    image.save(path, quality=JPEG_QUALITY, optimize=True)


def write(colour_path: Path, normal_path: Path) -> None:
    random = np.random.default_rng(7)
    patches = [_timber(random, it.rows, (0.37, 0.315, 0.26), (0.22, 0.165, 0.12))
               for it in BLEACHED]
    patches += [_timber(random, it.rows, (0.28, 0.215, 0.16), (0.15, 0.105, 0.072))
                for it in TARRED]
    patches += [_iron(random, IRON.rows), _painted(random, PAINTED.rows),
                _stone(random, STONE.rows)]

    colour = np.vstack([it.colour for it in patches])
    _save(1.055 * colour ** (1 / 2.4) - 0.055, colour_path)
    down, right = (np.vstack([np.gradient(it.height_m, PIXEL_M, axis=axis) for it in patches])
                   for axis in (0, 1))
    normal = np.dstack([-right, down, np.ones_like(down)])
    _save(0.5 + 0.5 * normal / np.linalg.norm(normal, axis=2, keepdims=True), normal_path)
