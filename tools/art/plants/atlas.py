"""The one image that every plant shares. Its pictures hold linear colour and alpha."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float64]

WIDTH, HEIGHT = 1280, 1024
PICTURE_PIXELS = 256
PORTRAIT_PIXELS = 128
ALPHA_CUTOFF = 0.45
GAMMA = 2.2
COLOUR_STEP = 4  # coarser levels than block compression keeps would only swell the file
ALPHA_STEP = 17


class Region(NamedTuple):
    left: int
    top: int
    pixels: int

    def uv(self, across: float, up: float) -> tuple[float, float]:
        """`across` runs from -0.5 to 0.5, and `up` from 0 to 1."""
        x, y = self.left + (across + 0.5) * self.pixels, self.top + (1.0 - up) * self.pixels
        return x / WIDTH, y / HEIGHT


def shrink(picture: Floats, pixels: int) -> Floats:
    """Holes take the mean colour, so that filtering gives leaves no dark rim."""
    factor = len(picture) // pixels
    weighted = np.dstack([picture[..., :3] * picture[..., 3:], picture[..., 3]])
    small = weighted.reshape(pixels, factor, pixels, factor, 4).mean(axis=(1, 3))
    alpha = small[..., 3:]
    mean = small[..., :3].sum(axis=(0, 1)) / alpha.sum()
    return np.dstack([np.where(alpha > 0, small[..., :3] / np.maximum(alpha, 1e-6), mean), alpha])


class Atlas:
    """Pictures fill a square on the left, and portraits of whole plants the strip beside it."""

    def __init__(self) -> None:
        self.texels = np.zeros((HEIGHT, WIDTH, 4))
        strips = ((PICTURE_PIXELS, 0, HEIGHT), (PORTRAIT_PIXELS, HEIGHT, WIDTH))
        self._free = {
            pixels: [
                Region(left, top, pixels)
                for top in range(0, HEIGHT, pixels)
                for left in range(first, end, pixels)
            ]
            for pixels, first, end in strips
        }

    def add(self, picture: Floats, pixels: int = PICTURE_PIXELS) -> Region:
        left, top, _ = region = self._free[pixels].pop(0)
        self.texels[top:top + pixels, left:left + pixels] = shrink(picture, pixels)
        return region

    def save(self, path: Path) -> None:
        levels = 255 * np.clip(self.texels, 0, 1) ** np.array([1 / GAMMA] * 3 + [1])
        steps = np.array([COLOUR_STEP] * 3 + [ALPHA_STEP])
        rounded = np.minimum(np.round(levels / steps) * steps, 255).astype(np.uint8)
        Image.fromarray(rounded).save(path, optimize=True)
