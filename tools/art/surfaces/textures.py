"""Writes each surface's two images.

NAME_colour.jpg is sRGB albedo. NAME_relief.jpg is linear: red and green are the normal's parts
towards the image's right and top, and blue is height from 0 to 1.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PIL import Image

import folders
from fields import Field, blur, named_random, to_bytes, to_srgb
from surfaces import desert, erg, paving, sandstone, soils, woodland
from surfaces.canvas import Canvas

COLOUR_QUALITY = 80
RELIEF_QUALITY = 62
CAVITY_PIXELS = (3.0, 9.0)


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
    "rock": Surface(sandstone.rock, size_m=10.0),
    "pavement": Surface(desert.pavement),
    "clay": Surface(desert.clay),
    "scree": Surface(desert.scree, size_m=6.0),
    "slickrock": Surface(sandstone.slickrock, size_m=7.0),
    "wood": Surface(paving.wood, pixels=512),
    "water": Surface(soils.water, pixels=512),
    "concrete": Surface(paving.concrete),
    "hardcore": Surface(paving.hardcore),
    "dune": Surface(erg.dune, pixels=768, size_m=7.0),
    "slipface": Surface(erg.slip_face, pixels=512, size_m=22.0),
    "pan": Surface(erg.pan, pixels=512, size_m=5.0),
    "piste": Surface(erg.piste, pixels=512),
    "loam": Surface(woodland.loam, pixels=768),
    "duff": Surface(woodland.duff, pixels=576, size_m=3.0),
    "meadow": Surface(woodland.meadow, pixels=512, size_m=3.0),
    "shingle": Surface(woodland.shingle, pixels=512),
    "granite": Surface(woodland.granite, pixels=512, size_m=5.0),
    # The broad images, which several surfaces may share.
    "cliff": Surface(sandstone.cliff, size_m=96.0),
    "slabs": Surface(sandstone.slabs, size_m=64.0),
    "flats": Surface(desert.flats, size_m=44.0),
    "rubble": Surface(desert.rubble, size_m=52.0),
    "drifts": Surface(erg.drifts, pixels=512, size_m=56.0),
    "apron": Surface(paving.apron, size_m=40.0),
}


def albedo(canvas: Canvas) -> Field:
    linear = canvas.colour.copy()
    for radius in CAVITY_PIXELS:
        hollow = (blur(canvas.height, radius) - canvas.height) / (radius * canvas.pixel_m)
        linear *= (1.0 - 0.33 * np.tanh(2.2 * np.maximum(hollow, 0.0)))[..., None]
    return to_srgb(linear)


def _relief(canvas: Canvas) -> Field:
    height = blur(canvas.height, 0.5)
    rise_down, rise_right = (
        (np.roll(height, -1, axis) - np.roll(height, 1, axis)) / (2 * canvas.pixel_m)
        for axis in (0, 1)
    )
    length = np.sqrt(1.0 + rise_down**2 + rise_right**2)
    # The shader takes a height to average a half, and blends and darkens by what departs from that.
    level = 0.5 + 0.5 * np.tanh(0.4 * (height - height.mean()) / height.std())
    right, top = -rise_right / length, rise_down / length
    return np.dstack([0.5 + 0.5 * right, 0.5 + 0.5 * top, level])


def normal_map(canvas: Canvas) -> Field:
    """As glTF has it, for a model."""
    sideways = _relief(canvas)[..., :2]
    return np.dstack([sideways, 0.5 + np.sqrt(0.25 - ((sideways - 0.5) ** 2).sum(axis=-1))])


def _save(values: Field, name: str, quality: int, subsampling: str) -> None:
    image = Image.fromarray(to_bytes(values))
    path = folders.SURFACES / name
    image.save(path, quality=quality, subsampling=subsampling, optimize=True)


def write(name: str) -> None:
    surface = SURFACES[name]
    random = named_random(name)
    canvas = Canvas(surface.pixels, surface.size_m, random)
    surface.draw(canvas)
    folders.SURFACES.mkdir(parents=True, exist_ok=True)
    _save(albedo(canvas), f"{name}_colour.jpg", COLOUR_QUALITY, "4:2:0")
    _save(_relief(canvas), f"{name}_relief.jpg", RELIEF_QUALITY, "4:4:4")


def build() -> None:
    for name in SURFACES:
        write(name)
