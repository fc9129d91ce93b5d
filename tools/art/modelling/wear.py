"""Images of worn surfaces: base colour, normal, and occlusion with roughness and metalness."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from fields import Field, Random, blur, mix, named_random, noise, smoothstep, to_bytes, to_srgb

DUST = (0.36, 0.25, 0.16)
JPEG_QUALITY = 78
PNG_STEPS = {"normal": 8, "metal_rough": 8}  # of 255: finer grain than these only fills the file

# The same all over clean paint: block compression turns a gentle drift into steps in a highlight.
PAINT_ROUGHNESS = 0.35
PAINT_METALNESS = 0.25  # flake under the lacquer, without which paint looks like plastic


@dataclass
class Layers:
    colour: Field
    height: Field  # in pixels
    roughness: Field
    metalness: Field
    occlusion: Field | float = 1.0

    def cover(self, amount: Field, colour: tuple[float, ...], roughness: float,
              metalness: float = 0.0, rise: float = 0.0) -> None:
        at = np.nonzero(amount)
        self.cover_at(at, amount[at], colour, roughness, metalness, rise)

    def cover_at(self, at: Any, amount: Field, colour: tuple[float, ...], roughness: float,
                 metalness: float, rise: float) -> None:
        """`at` is some rows and their columns, and `amount` has an entry for each."""
        self.colour[at] = mix(self.colour[at], np.array(colour), amount[:, None])
        self.roughness[at] = mix(self.roughness[at], roughness, amount)
        self.metalness[at] = mix(self.metalness[at], metalness, amount)
        self.height[at] += rise * amount


@dataclass(frozen=True)
class Surface:
    name: str
    level: float  # the grey of its clean parts, which vertex colours then darken and tint
    draw: Callable[[Random, int, float], Layers]
    pixels: int = 512
    tile_m: float = 0.7
    occluded: bool = False  # in its image, which must then not tile, and not in vertex colours
    glossy: bool = False  # so its relief is kept as PNG, since highlights show JPEG's blocks
    colour_step: int = 1  # these many pixels each way are stored as one
    relief_step: int = 1
    chips: bool = False  # so its edges wear pale
    boxed: bool = False  # its pattern would show stretching, so no part is mapped askew


def plain(random: Random, size: int, level: float, roughness: float, metal: float) -> Layers:
    mottle = noise(random, size, size / 3, 6)
    return Layers(
        np.dstack([level * (1 + 0.04 * mottle)] * 3), np.zeros((size, size)),
        roughness + 0.05 * noise(random, size, size / 3, 4, 0.6), np.full((size, size), metal),
    )


def scratches(random: Random, size: int, count: int, longest: int = 56) -> Field:
    marks = np.zeros((size, size))
    for _ in range(count):
        steps = np.arange(random.integers(8, longest))
        heading = random.normal(0.0, 0.4) + steps * random.normal(0.0, 0.004)
        rows = (random.integers(size) + np.cumsum(np.sin(heading))).astype(int) % size
        columns = (random.integers(size) + np.cumsum(np.cos(heading))).astype(int) % size
        marks[rows, columns] = random.uniform(0.3, 1.0) * np.sin(np.pi * steps / len(steps))
    return np.clip(1.6 * blur(marks, 0.5), 0.0, 1.0)


def _specks(random: Random, size: int, rarity: Field | float) -> Field:
    clumps = 0.4 * noise(random, size, size / 3, size / 12)
    return smoothstep(0.0, 0.35, noise(random, size, 9.0, 3, 0.5, 1.4) + clumps - rarity)


def _film(random: Random, size: int) -> Field:
    return smoothstep(-0.8, 2.4, noise(random, size, size / 2, 3, 0.55, 2.0))


def coating(random: Random, size: int, level: float) -> Layers:
    layers = plain(random, size, level, 0.36, 0.0)
    layers.height = 0.05 * noise(random, size, 10, 3)
    layers.cover(0.3 * _film(random, size), DUST, 0.9)
    layers.cover(0.6 * scratches(random, size, 70), (0.6, 0.6, 0.6), 0.5, 0.0, -0.4)
    layers.cover(_specks(random, size, 2.9), (0.5, 0.5, 0.52), 0.35, 1.0, -0.6)
    layers.cover(0.8 * _specks(random, size, 2.4), (0.55, 0.4, 0.26), 0.95, 0.0, 0.7)
    return layers


def green_enamel(random: Random, size: int, level: float) -> Layers:
    """Takes the player's paint. Its dust is grey, since brown blended with green repaints olive."""
    layers = plain(random, size, level, PAINT_ROUGHNESS, PAINT_METALNESS)
    layers.colour = layers.colour * np.array([0.0, 1.0, 0.0])
    layers.roughness[:] = PAINT_ROUGHNESS
    layers.cover(0.08 * _film(random, size), (0.3, 0.28, 0.28), 0.9)
    layers.cover(_specks(random, size, 2.6), (0.1, 0.09, 0.09), 0.7, 0.0, -0.5)
    return layers


def placard(random: Random, size: int, level: float) -> Layers:
    """One whole plate, grubby round its border."""
    layers = plain(random, size, level, 0.5, 0.0)
    layers.colour = layers.colour * np.array([1.0, 0.97, 0.92])
    outward = np.abs(np.linspace(-1.0, 1.0, size))
    border = smoothstep(0.7, 1.0, np.maximum(outward[:, None], outward[None, :]))
    layers.cover(_film(random, size) * (0.08 + 0.45 * border), DUST, 0.9)
    layers.cover(0.3 * scratches(random, size, 20), (0.3, 0.3, 0.3), 0.6, 0.0, -0.4)
    return layers


def fabric(random: Random, size: int, level: float) -> Layers:
    """Quilted in squares, and creased."""
    layers = plain(random, size, level, 0.85, 0.0)
    quilt = np.abs(np.sin(np.linspace(0.0, 8 * np.pi, size, endpoint=False))) ** 0.5
    layers.height = 1.2 * np.outer(quilt, quilt) + 2.0 * noise(random, size, size / 2, 24, 1.0, 3.0)
    layers.cover(0.2 * _film(random, size), DUST, 0.95)
    return layers


def suede(random: Random, size: int, level: float) -> Layers:
    layers = plain(random, size, level, 0.9, 0.0)
    nap = noise(random, size, size / 4, 3, 0.5)
    layers.colour *= (1 + 0.16 * nap)[..., None]
    layers.height = 0.12 * nap
    return layers


def twill(random: Random, size: int, level: float) -> Layers:
    """Carbon cloth under resin. Each tow passes over two and under two."""
    layers = plain(random, size, level, 0.3, 0.0)
    down, along = np.mgrid[0:size, 0:size] * 16 / size
    warp = (np.floor(down) + np.floor(along)) % 4 < 2
    bulge = np.sin(np.pi * (np.where(warp, along, down) % 1))
    layers.colour *= (np.where(warp, 1.0, 0.35) * (0.4 + 0.6 * bulge))[..., None]
    return layers


def metal(random: Random, size: int, level: float) -> Layers:
    layers = plain(random, size, level, 0.3, 1.0)
    layers.height = 0.03 * noise(random, size, 8, 2, 0.5, 8.0)
    layers.cover(0.2 * _film(random, size), DUST, 0.7)
    layers.cover(scratches(random, size, 120), (0.9, 0.9, 0.9), 0.25, 1.0, -0.4)
    layers.cover(0.7 * _specks(random, size, 2.4), (0.22, 0.16, 0.11), 0.9, 0.0, 0.5)
    return layers


def polished(random: Random, size: int, level: float) -> Layers:
    return plain(random, size, level, 0.16, 1.0)


def matte(random: Random, size: int, level: float) -> Layers:
    layers = plain(random, size, level, 0.78, 0.0)
    layers.height = 0.16 * noise(random, size, 14, 3, 0.5)
    layers.cover(0.45 * _film(random, size), (0.5, 0.38, 0.26), 0.95)
    layers.cover(0.5 * scratches(random, size, 150), (0.12, 0.12, 0.12), 0.7, 0.0, -1.0)
    layers.cover(0.6 * _specks(random, size, 2.0), (0.6, 0.45, 0.3), 0.95, 0.0, 0.8)
    return layers


def write_images(surface: Surface, folder: Path) -> tuple[Path, Path, Path]:
    """Returns the paths of the base colour, normal and metal-roughness images."""
    random = named_random(surface.name)
    layers = surface.draw(random, surface.pixels, surface.level)
    down, right = (
        (np.roll(layers.height, -1, axis) - np.roll(layers.height, 1, axis)) / 2 for axis in (0, 1)
    )
    normal = np.dstack([-right, down, np.ones_like(down)])
    normal /= np.linalg.norm(normal, axis=2, keepdims=True)
    linear = np.clip(layers.colour, 0.0, 1.0)
    images = {
        "colour": to_srgb(linear),
        "normal": 0.5 + 0.5 * normal,
        "metal_rough": np.dstack([np.full_like(down, layers.occlusion), layers.roughness,
                                  layers.metalness]),
    }
    relief = "png" if surface.glossy else "jpg"
    paths = [folder / f"{surface.name}_{kind}.{ending}"
             for kind, ending in zip(images, ("jpg", relief, relief))]
    for path, (kind, values) in zip(paths, images.items()):
        step = surface.colour_step if kind == "colour" else surface.relief_step
        image = Image.fromarray(to_bytes(values)).reduce(step)
        if path.suffix == ".png":
            step = PNG_STEPS[kind]
            image = image.point([min(step * round(it / step), 255) for it in range(256)] * 3)
        image.save(path, quality=JPEG_QUALITY, subsampling=0, optimize=True)
    return paths[0], paths[1], paths[2]
