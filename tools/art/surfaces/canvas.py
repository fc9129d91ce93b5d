"""A square of ground being built up, with a height and an albedo for each pixel. It wraps."""

import numpy as np
from numpy.typing import NDArray

import fields
from fields import Field, Indices, Random

Colour = tuple[float, float, float]  # linear


class Canvas:
    def __init__(self, pixels: int, size_m: float, random: Random) -> None:
        self.pixels = pixels
        self.size_m = size_m
        self.pixel_m = size_m / pixels
        self.random = random
        self.height: Field = np.zeros((pixels, pixels))  # metres
        self.colour: Field = np.zeros((pixels, pixels, 3))
        axis = np.arange(pixels, dtype=np.float64) * self.pixel_m
        self.across, self.down = np.meshgrid(axis, axis)

    def noise(
        self, longest_m: float, shortest_m: float = 0.001, falloff: float = 0.7,
        stretch: float = 1.0,
    ) -> Field:
        longest, shortest = longest_m / self.pixel_m, shortest_m / self.pixel_m
        return fields.noise(self.random, self.pixels, longest, shortest, falloff, stretch)

    def patches(self, size_m: float, threshold: float = 0.0, softness: float = 0.7) -> Field:
        """A ragged mask from 0 to 1. A threshold of 0 covers half, and 1 about a sixth."""
        return fields.smoothstep(threshold - softness, threshold + softness, self.noise(size_m))

    def paint(self, colour: Colour, cover: Field | float = 1.0) -> None:
        self.colour += (np.array(colour) - self.colour) * np.asarray(cover)[..., None]

    def shade(self, change: Field) -> None:
        """Brightens by about this fraction, or darkens where it is negative."""
        self.colour *= np.exp(change)[..., None]

    def grain(self, contrast: float, relief_m: float) -> None:
        specks = self.noise(5 * self.pixel_m, falloff=0.0)
        self.shade(contrast * specks)
        self.height += relief_m * specks

    def places(self, count: int, density: Field | None = None) -> Indices:
        """Random (row, column) pairs, likelier where the density is high."""
        chances = None if density is None else (density / density.sum()).ravel()
        flat = self.random.choice(self.height.size, count, p=chances)
        return np.stack(np.divmod(flat, self.pixels), axis=1)

    def cells(self, columns: int, rows: int, wander_m: float) -> tuple[Field, Indices]:
        """Breaks the square into polygons: the distance to the nearest crack, and whose it is."""
        pitch = np.array([self.size_m / columns, self.size_m / rows])
        seeds = self.random.uniform(0.05, 0.95, (2, rows, columns))
        x = (self.across + wander_m * self.noise(pitch.min(), falloff=1.1)) / pitch[0]
        y = (self.down + wander_m * self.noise(pitch.min(), falloff=1.1)) / pitch[1]
        nearest, second = np.full_like(x, np.inf), np.full_like(x, np.inf)
        owner: NDArray[np.int64] = np.zeros(x.shape, dtype=np.int64)
        for step_x, step_y in np.ndindex(3, 3):
            column, row = np.floor(x).astype(int) + step_x - 1, np.floor(y).astype(int) + step_y - 1
            seed_x, seed_y = seeds[:, row % rows, column % columns]
            distance = np.hypot(column + seed_x - x, row + seed_y - y)
            owner = np.where(distance < nearest, row % rows * columns + column % columns, owner)
            second = np.minimum(second, np.maximum(nearest, distance))
            nearest = np.minimum(nearest, distance)
        return (second - nearest) * pitch.min() / 2, owner

    def each(self, owner: Indices) -> Field:
        """One normally distributed value for each region."""
        return np.asarray(self.random.standard_normal(owner.max() + 1)[owner])
