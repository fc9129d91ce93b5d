"""The one image that a set of plants shares. Its pictures hold linear colour and alpha."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float64]

WIDTH, HEIGHT = 1280, 1024
ALPHA_CUTOFF = 0.45
GAMMA = 2.2
COLOUR_STEP = 4  # coarser levels than block compression keeps would only swell the file
ALPHA_STEP = 17


class Size(NamedTuple):
    width: int
    height: int


PICTURE, PORTRAIT, TALL_PORTRAIT = Size(256, 256), Size(128, 128), Size(128, 512)


class Region(NamedTuple):
    left: int
    top: int
    size: Size

    def uv(self, across: float, up: float) -> tuple[float, float]:
        """`across` runs from -0.5 to 0.5, and `up` from 0 to 1."""
        x = self.left + (across + 0.5) * self.size.width
        y = self.top + (1.0 - up) * self.size.height
        return x / WIDTH, y / HEIGHT


def shrink(picture: Floats, size: Size) -> Floats:
    """Holes take the mean colour, so that filtering gives leaves no dark rim."""
    factor = len(picture) // size.height
    weighted = np.dstack([picture[..., :3] * picture[..., 3:], picture[..., 3]])
    small = weighted.reshape(size.height, factor, size.width, factor, 4).mean(axis=(1, 3))
    alpha = small[..., 3:]
    mean = small[..., :3].sum(axis=(0, 1)) / alpha.sum()
    return np.dstack([np.where(alpha > 0, small[..., :3] / np.maximum(alpha, 1e-6), mean), alpha])


class Atlas:
    """Columns of regions from left to right, each of one size."""

    def __init__(self, columns: Sequence[Size] = (PICTURE,) * 4 + (PORTRAIT,) * 2) -> None:
        self.texels = np.zeros((HEIGHT, WIDTH, 4))
        lefts = [sum(it.width for it in columns[:index]) for index in range(len(columns))]
        self._free = {
            size: [
                Region(left, top, size)
                for top in range(0, HEIGHT, size.height)
                for left, column in zip(lefts, columns) if column == size
            ]
            for size in columns
        }

    def add(self, picture: Floats, size: Size = PICTURE) -> Region:
        left, top, _ = region = self._free[size].pop(0)
        self.texels[top:top + size.height, left:left + size.width] = shrink(picture, size)
        return region

    def save(self, path: Path) -> None:
        levels = 255 * np.clip(self.texels, 0, 1) ** np.array([1 / GAMMA] * 3 + [1])
        steps = np.array([COLOUR_STEP] * 3 + [ALPHA_STEP])
        rounded = np.minimum(np.round(levels / steps) * steps, 255).astype(np.uint8)
        Image.fromarray(rounded).save(path, optimize=True)
