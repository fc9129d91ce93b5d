"""Writes each surface's two images.

NAME_colour.jpg is sRGB albedo. NAME_relief.jpg is linear: red and green are the normal's parts
towards the image's right and top, and blue is height from 0 to 1.
"""

import zlib
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PIL import Image

import folders
from fields import Field, blur
from surfaces import paving, sandstone, soils
from surfaces.canvas import Canvas

JPEG_QUALITY = 90
CAVITY_PIXELS = 3.0


class Surface(NamedTuple):
    draw: Callable[[Canvas], None]
    pixels: int = 1024
    size_m: float = 4.0


SURFACES = {
    "tarmac": Surface(paving.tarmac),
    "dirt": Surface(soils.dirt),
    "gravel": Surface(soils.gravel),
    "sand": Surface(soils.sand),
    "mud": Surface(soils.mud, pixels=512),
    "grass": Surface(soils.grass),
    "rock": Surface(sandstone.rock, size_m=16.0),
    "wood": Surface(paving.wood, pixels=512),
    "water": Surface(soils.water, pixels=512),
}


def _colour(canvas: Canvas) -> Field:
    hollow = (blur(canvas.height, CAVITY_PIXELS) - canvas.height) / canvas.pixel_m
    linear = canvas.colour * (1.0 - 0.35 * np.tanh(0.7 * np.maximum(hollow, 0.0)))[..., None]
    return np.where(linear < 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)


def _relief(canvas: Canvas) -> Field:
    height = blur(canvas.height, 0.5)
    rise_down, rise_right = (
        (np.roll(height, -1, axis) - np.roll(height, 1, axis)) / (2 * canvas.pixel_m)
        for axis in (0, 1)
    )
    length = np.sqrt(1.0 + rise_down**2 + rise_right**2)
    low, high = np.percentile(height, (0.1, 99.9))
    right, top = -rise_right / length, rise_down / length
    return np.dstack([0.5 + 0.5 * right, 0.5 + 0.5 * top, (height - low) / (high - low)])


def _save(values: Field, name: str, subsampling: str) -> None:
    image = Image.fromarray(np.round(np.clip(values, 0.0, 1.0) * 255).astype(np.uint8))
    path = folders.SURFACES / name
    image.save(path, quality=JPEG_QUALITY, subsampling=subsampling, optimize=True)


def write(name: str) -> None:
    surface = SURFACES[name]
    random = np.random.default_rng(zlib.crc32(name.encode()))
    canvas = Canvas(surface.pixels, surface.size_m, random)
    surface.draw(canvas)
    folders.SURFACES.mkdir(parents=True, exist_ok=True)
    _save(_colour(canvas), f"{name}_colour.jpg", "4:2:0")
    _save(_relief(canvas), f"{name}_relief.jpg", "4:4:4")


def build() -> None:
    for name in SURFACES:
        write(name)
