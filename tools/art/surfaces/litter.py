"""Things that lie on the ground or grow from it: stones and grass."""

from collections.abc import Sequence

import numpy as np

from fields import Field, blur
from surfaces.canvas import Canvas, Colour

STONE_SIDES = 7


def _stone(canvas: Canvas, radius_m: float) -> Field:
    """A broken stone's height in radii, negative outside it: the lowest of several planes."""
    random = canvas.random
    reach = int(1.6 * radius_m / canvas.pixel_m) + 1
    axis = np.arange(-reach, reach + 1) * canvas.pixel_m / radius_m
    turn = random.uniform(0.0, 2 * np.pi)
    place = (axis[None, :] + 1j * axis[:, None]) * np.exp(1j * turn)
    x, y = place.real, place.imag * random.uniform(1.0, 1.6)
    angles = (np.arange(STONE_SIDES) + random.uniform(0, 0.8, STONE_SIDES)) / STONE_SIDES
    angles = 2 * np.pi * angles[:, None, None]
    extents, slopes = random.uniform((0.75, 0.8), (1.15, 2.2), (STONE_SIDES, 1, 1, 2)).T[:, 0, 0]
    sides = extents[:, None, None] - x * np.cos(angles) - y * np.sin(angles)
    top = random.uniform(0.4, 0.7) + random.normal(0.0, 0.15) * x - 0.12 * (x * x + y * y)
    return np.asarray(np.minimum((sides * slopes[:, None, None]).min(axis=0), top))


def scatter_stones(
    canvas: Canvas, count: int, radii_m: tuple[float, float], palette: Sequence[Colour],
    sunk: float = 0.1, density: Field | None = None,
) -> None:
    """Small stones outnumber large ones. Each keeps the soil's colour round its foot."""
    random = canvas.random
    bed, soil = blur(canvas.height, 3.0), canvas.colour.copy()
    mottle = np.exp(0.09 * canvas.noise(0.04, falloff=0.3))[..., None]
    for row, column in canvas.places(count, density):
        radius = radii_m[0] * (radii_m[1] / radii_m[0]) ** (random.random() ** 2)
        rise = (_stone(canvas, radius) - sunk) * radius
        offsets = np.arange(len(rise)) - len(rise) // 2
        window = np.ix_((row + offsets) % canvas.pixels, (column + offsets) % canvas.pixels)
        surface = np.where(rise > 0.0, bed[row, column] + rise, -np.inf)
        cover = np.clip((surface - canvas.height[window]) / (0.6 * canvas.pixel_m), 0.0, 1.0)

        own = np.array(palette[random.integers(len(palette))]) * random.lognormal(0.0, 0.16)
        clean = np.clip(0.5 + 1.5 * rise / radius, 0.0, 0.9)[..., None]
        colour = soil[window] + (own * mottle[window] - soil[window]) * clean
        canvas.colour[window] += (colour - canvas.colour[window]) * cover[..., None]
        canvas.height[window] = np.maximum(canvas.height[window], surface)


def scatter_tufts(
    canvas: Canvas, count: int, blades: int, length_m: float, palette: Sequence[Colour],
    density: Field | None = None,
) -> None:
    """Blades fan out from each root, arching up and curling, and lean a little with the wind."""
    random = canvas.random
    bed = blur(canvas.height, 3.0)
    for row, column in canvas.places(count, density):
        reach = length_m * random.uniform(0.45, 1.0) / canvas.pixel_m
        along = np.linspace(0.0, 1.0, int(1.6 * reach))[None, :]
        lengths = reach * random.uniform(0.3, 1.0, (blades, 1))
        angles = random.uniform(0.0, 2 * np.pi, (blades, 1))
        angles = angles + random.normal(0.0, 0.45, (blades, 1)) * along
        path = (np.exp(1j * angles) + 0.3 * along) * (0.08 * reach + lengths * along)
        rows = np.round(row + path.imag).astype(int) % canvas.pixels
        columns = np.round(column + path.real).astype(int) % canvas.pixels

        own = np.array(palette[random.integers(len(palette))])
        light = random.lognormal(0.0, 0.18, (blades, 1)) * (0.55 + 0.65 * along)
        under = canvas.colour[rows, columns]
        canvas.colour[rows, columns] = 0.2 * under + 0.8 * own * light[..., None]
        arch = 0.1 * reach * canvas.pixel_m * (1.1 - along**2) * random.uniform(0.5, 1, (blades, 1))
        canvas.height[rows, columns] = np.maximum(
            canvas.height[rows, columns], bed[row, column] + arch
        )
