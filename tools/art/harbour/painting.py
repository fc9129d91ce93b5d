"""Weathered surfaces as arrays, and the three images that an atlas of them is saved as."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image

import fields
from fields import Field, Random, mix, smoothstep

NOISE_PIXELS = 1024
GAMMA, JPEG_QUALITY = 2.2, 69
RUST, OLD_RUST, STAIN = (0.2, 0.065, 0.022), (0.045, 0.022, 0.014), (0.24, 0.11, 0.04)
GRIME = (0.045, 0.04, 0.034)
IMAGES = {"colour": (1, 1), "normal": (1, 2), "finish": (2, 8)}  # how much each is shrunk


@cache
def _noise(longest: float, falloff: float, stretch: float) -> Field:
    random = np.random.default_rng(int(longest))
    return fields.drawn_noise(random, NOISE_PIXELS, longest, 2, falloff, stretch)


def run_down(source: Field, fading: Field | float) -> Field:
    """What rain carries down from a source; `fading` of it is left after each pixel."""
    carried = source.copy()
    for row in range(1, len(source)):
        carried[row] = np.maximum(source[row], carried[row - 1] * fading)
    return carried


def ribs(along: Field, pitch: float, slope_share: float) -> Field:
    """A trapezoid wave that is 1 on a crest and 0 in a trough."""
    triangle = np.abs(along / pitch % 1 - 0.5) * 2
    return np.asarray(np.clip((triangle - 0.5) / slope_share + 0.5, 0, 1))


class Panel:
    """A rectangle of material. `x` runs from its left and `y` from its foot, in metres."""

    def __init__(self, pixels: tuple[int, int], size_m: tuple[float, float],
                 colour: Sequence[float], roughness: float, random: Random) -> None:
        self.random = random
        self.pixels = pixels
        self.width_m, self.height_m = size_m
        rows, columns = np.indices(pixels[::-1]) + 0.5
        self.x = columns / pixels[0] * self.width_m
        self.y = (1 - rows / pixels[1]) * self.height_m
        self.colour = np.ones((*rows.shape, 3)) * colour
        self.relief_m = np.zeros(rows.shape)
        self.roughness = np.full(rows.shape, roughness)
        self.occlusion = np.ones(rows.shape)

    def noise(self, longest: float, falloff: float = 0.7, stretch: float = 1.0) -> Field:
        """`stretch` above 1 draws it out sideways, and below 1 downwards."""
        rows, columns = np.indices(self.x.shape)
        down, across = self.random.integers(NOISE_PIXELS, size=2)
        return np.asarray(_noise(longest, falloff, stretch)[
            (rows + down) % NOISE_PIXELS, (columns + across) % NOISE_PIXELS])

    def within(self, left: float, foot: float, right: float, top: float) -> Field:
        pixel_m = self.width_m / self.pixels[0], self.height_m / self.pixels[1]
        across = np.minimum(self.x - left, right - self.x) / pixel_m[0]
        up = np.minimum(self.y - foot, top - self.y) / pixel_m[1]
        return np.asarray(np.clip(np.minimum(across, up) + 0.5, 0, 1))

    def paint(self, cover: Field, colour: Sequence[float], roughness: float | None = None) -> None:
        self.colour += (np.array(colour) - self.colour) * cover[..., None]
        if roughness is not None:
            self.roughness = mix(self.roughness, roughness, cover)

    def shade(self, share: Field) -> None:
        self.colour *= share[..., None]

    def corrode(self, exposure: Field, run: float) -> None:
        """Rust breaks out where `exposure` nears 1, and stains what is `run` pixels under it."""
        attack = exposure + 0.15 * self.noise(50, 0.35) + 0.1 * self.noise(200)
        runs = np.exp(-1 / (run * np.exp(0.7 * self.noise(8, 0.3)[0])))
        self.paint(0.55 * run_down(smoothstep(0.66, 0.85, attack), runs), STAIN)
        self.paint(smoothstep(0.68, 0.76, attack), RUST, 0.7)
        self.paint(0.85 * smoothstep(0.78, 0.9, attack), OLD_RUST, 0.8)

    def rain(self, strength: float) -> None:
        """Dirt in streaks from the top, and smoother where water still runs."""
        streaks = self.noise(30, 0.5, 1 / 16)
        high = self.y / self.height_m
        self.paint(strength * smoothstep(0, 2.5, streaks + 1.6 * high ** 3 - 0.3), GRIME)
        self.shade(np.exp(0.25 * strength * self.noise(160, 0.9)))
        self.roughness *= 1 - 0.35 * smoothstep(-0.4, 1.2, self.noise(60, 0.8, 1 / 10))

    def baked(self) -> "Baked":
        down, across = np.gradient(self.relief_m, self.height_m / self.pixels[1],
                                   self.width_m / self.pixels[0])
        normal = np.dstack([-across, down, np.ones(across.shape)])
        normal /= np.linalg.norm(normal, axis=2, keepdims=True)
        finish = np.dstack([self.occlusion, self.roughness, np.ones(across.shape)])
        return Baked(np.clip(self.colour, 0, 1) ** (1 / GAMMA), normal / 2 + 0.5, finish)


@dataclass(frozen=True)
class Baked:
    colour: Field
    normal: Field
    finish: Field  # occlusion, roughness and metalness


def save(folder: Path, name: str, rows: Sequence[Sequence[Panel]]) -> None:
    baked = [[panel.baked() for panel in row] for row in rows]
    for kind, shrinking in IMAGES.items():
        levels = np.vstack([np.hstack([getattr(it, kind) for it in row]) for row in baked])
        Image.fromarray(fields.to_bytes(levels)).reduce(shrinking).save(
            folder / f"{name}_{kind}.jpg", quality=JPEG_QUALITY, optimize=True,
            subsampling="4:2:2" if kind == "normal" else "4:2:0")
