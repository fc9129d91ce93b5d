"""The tiling images that all rocks share. They are pale, since vertex colours only darken."""

from pathlib import Path

import numpy as np
from PIL import Image

import fields
from fields import Field, Random, blur, smoothstep
from modelling.gltf import Coating, unit

PIXELS = 1024
TILE_M = 9.0
PIXEL_M = TILE_M / PIXELS
MEAN_COLOUR = np.array([0.52, 0.29, 0.18])  # linear
COATING = Coating("sandstone", "sandstone_colour.jpg", 0.88, normal_image="sandstone_normal.jpg")


def _noise(random: Random, longest_m: float, falloff: float = 1.0, stretch: float = 1.0) -> Field:
    """`stretch` above 1 draws features out along the beds, and below 1 down the face."""
    longest = longest_m / PIXEL_M
    return fields.drawn_noise(random, PIXELS, longest, 1.5, falloff, stretch)


def _facets(random: Random, counts: tuple[int, int], wander: Field) -> tuple[Field, Field, Field]:
    """Breaks the tile into tilted planes: height, a value for each, and metres to its edge."""
    seeds = random.uniform(0.0, 1.0, (5, *counts)).astype(np.float32)
    down, across = (np.indices((PIXELS, PIXELS)) / PIXELS + wander / TILE_M).astype(np.float32)
    down, across = down * counts[0], across * counts[1]
    nearest, second, height, value = np.full((4, PIXELS, PIXELS), 9.0, np.float32)
    for step_down, step_across in np.ndindex(3, 3):
        row, column = np.floor(down) + step_down - 1, np.floor(across) + step_across - 1
        seed = seeds[:, row.astype(int) % counts[0], column.astype(int) % counts[1]]
        y, x = down - row - seed[0], across - column - seed[1]
        distance = np.maximum(np.abs(x + 0.2 * y), np.abs(y - 0.15 * x)) + 0.4 * np.hypot(x, y)
        closer = distance < nearest
        tilted = (seed[2] - 0.5) * x + (seed[3] - 0.5) * y + 0.3 * seed[4]
        height, value = np.where(closer, tilted, height), np.where(closer, seed[4] - 0.5, value)
        second = np.minimum(second, np.maximum(nearest, distance))
        nearest = np.minimum(nearest, distance)
    return height, value, (second - nearest) * TILE_M / counts[1] / 2


def _laminae(random: Random) -> Field:
    """Fine layers, in sets that slant as the faces of the dunes that they were."""
    rows, columns = np.indices((PIXELS, PIXELS))
    level = rows + 9 * _noise(random, 6.0, 2.2, 2.0)
    sets = np.searchsorted((130, 300, 390, 610, 760, 900), level % PIXELS)
    slant = random.normal(0, 22, 7)[sets] * np.sin(2 * np.pi * columns / PIXELS + 2.1 * sets)
    layers = _noise(random, 0.3, 0.0)[0]
    return np.asarray(np.interp(level + slant, np.arange(PIXELS), layers, period=PIXELS))


def _save(path: Path, values: Field, quality: int) -> None:
    image = Image.fromarray(fields.to_bytes(values))
    image.save(path, quality=quality, optimize=True, subsampling="4:4:4")


def write_images(folder: Path) -> None:
    random = np.random.default_rng(5)
    wander = np.stack([0.022 * _noise(random, 1.5, 0.9) for _ in range(2)])
    slabs, slab_value, to_joint = _facets(random, (3, 6), wander)
    chips, chip_value, _ = _facets(random, (15, 17), wander)
    broken = smoothstep(0.0, 1.0, _noise(random, 4.0, 1.3))
    flakes = np.sum([smoothstep(0.2, 0.27, _noise(random, it, 1.15, 0.7) + 1.6 * chip_value)
                     for it in (4.0, 2.5)], axis=0)
    laminae = _laminae(random) * (0.2 + smoothstep(-0.3, 1.3, _noise(random, 2.5, 1.2, 3.0)))
    joints = np.exp(-to_joint / 0.014) * smoothstep(0.2, 1.0, _noise(random, 3.0, 1.3))
    pits = smoothstep(1.6, 2.6, _noise(random, 0.16, 1.5, 1.4))
    pits *= smoothstep(0.8, 1.6, _noise(random, 2.0, 1.3, 4.0))
    grain = _noise(random, 0.5, 0.3)

    height = blur(0.13 * slabs + 0.06 * chips * broken + 0.014 * flakes, 0.7)
    height += 0.003 * laminae + 0.0022 * grain - 0.03 * joints - 0.025 * pits
    rise_down, rise_right = ((np.roll(height, -1, it) - np.roll(height, 1, it)) / (2 * PIXEL_M)
                             for it in (0, 1))
    normal = unit(np.dstack([-rise_right, rise_down, np.ones_like(height)]))

    streaks = _noise(random, 0.9, 0.6, 1 / 14) + 0.7 * _noise(random, 4.0) + 0.9 * slab_value
    varnish = smoothstep(0.0, 2.2, streaks + 0.25 * grain) * (0.6 + 0.4 * np.cos(2.4 * flakes))
    hollow = np.tanh((blur(height, 4.0) - height) / 0.012)
    light = (0.14 * slab_value + 0.13 * chip_value * broken + 0.04 * laminae + 0.04 * grain
             - 0.22 * hollow - 0.4 * joints - 0.2 * pits)
    bleach = 0.05 * _noise(random, 2.5, 0.8, 2.5) - 0.02 * flakes + 0.02 * laminae
    colour = np.exp(light[..., None] + bleach[..., None] * (0.6, 1.2, 1.6)
                    - varnish[..., None] * (0.5, 0.5, 0.42))
    colour *= MEAN_COLOUR / colour.mean((0, 1))

    folder.mkdir(parents=True, exist_ok=True)
    _save(folder / COATING.colour_image, 1.055 * colour ** (1 / 2.4) - 0.055, 76)
    _save(folder / COATING.normal_image, 0.5 + 0.5 * normal, 64)
