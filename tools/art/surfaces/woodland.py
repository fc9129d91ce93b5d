"""The ground of a damp mountain forest."""

from collections.abc import Sequence

import numpy as np

from fields import Field, blur, smoothstep
from surfaces.canvas import Canvas, Colour
from surfaces.litter import scatter_stones, scatter_tufts

GREY_STONES = ((0.23, 0.215, 0.19), (0.16, 0.15, 0.14), (0.29, 0.26, 0.21), (0.13, 0.11, 0.09))
NEEDLES = ((0.24, 0.125, 0.05), (0.17, 0.09, 0.04), (0.3, 0.19, 0.085), (0.11, 0.07, 0.04))
STICKS = ((0.17, 0.14, 0.11), (0.07, 0.05, 0.035), (0.26, 0.22, 0.17))
CONES = ((0.1, 0.055, 0.03), (0.14, 0.085, 0.05))
GREEN_GRASS = ((0.085, 0.14, 0.03), (0.12, 0.165, 0.04), (0.06, 0.11, 0.028), (0.22, 0.2, 0.07))
MOSS = (0.062, 0.085, 0.026)


def _strew(
    canvas: Canvas, count: int, length_m: float, palette: Sequence[Colour], width: int = 1,
    density: Field | None = None,
) -> None:
    """Needles or sticks that lie any way, `width` pixels thick."""
    random, bed = canvas.random, blur(canvas.height, 2.0)
    steps = np.linspace(0.0, length_m / canvas.pixel_m, round(1.5 * length_m / canvas.pixel_m))
    roots = canvas.places(count, density)
    turns = random.uniform(0, 2 * np.pi, (count, 1))
    bends = random.normal(0, 0.25, (count, 1)) * steps / steps[-1]
    paths = np.exp(1j * (turns + bends)) * steps * random.uniform(0.4, 1, (count, 1))
    colours = np.array(palette)[random.integers(len(palette), size=(count, 1))]
    colours = colours * random.lognormal(0, 0.2, (count, 1, 1))
    rises = canvas.pixel_m * width * random.uniform(0.3, 0.9, (count, 1))
    for down, right in np.ndindex(width, width):
        rows = (roots[:, :1] + np.round(paths.imag).astype(int) + down) % canvas.pixels
        columns = (roots[:, 1:] + np.round(paths.real).astype(int) + right) % canvas.pixels
        canvas.colour[rows, columns] = colours
        canvas.height[rows, columns] = bed[rows, columns] + rises


def _add_moss(canvas: Canvas, cover: Field) -> None:
    cushions = np.abs(canvas.noise(0.12, 0.02))
    canvas.height += cover * (0.006 + 0.004 * cushions)
    canvas.paint(MOSS, cover)
    canvas.paint((0.13, 0.16, 0.03), cover * smoothstep(0.5, 2.0, cushions))


def loam(canvas: Canvas) -> None:
    """A forest road: brown earth bound with grey grit, and needles where they have blown."""
    loose = canvas.patches(0.7, 0.2)
    canvas.height += 0.005 * canvas.noise(0.9, falloff=1.15) + 0.0008 * canvas.noise(0.06)
    canvas.paint((0.19, 0.132, 0.074))
    canvas.paint((0.255, 0.195, 0.12), 0.6 * loose)
    canvas.shade(0.06 * canvas.noise(0.4, falloff=0.2))
    canvas.grain(0.05, 0.0003)
    scatter_stones(canvas, 5000, (0.006, 0.016), GREY_STONES, density=loose + 0.12)
    scatter_stones(canvas, 420, (0.016, 0.045), GREY_STONES, sunk=0.25, density=loose + 0.4)
    _strew(canvas, 2200, 0.1, NEEDLES, density=canvas.patches(0.6, 0.6) + 0.05)


def duff(canvas: Canvas) -> None:
    """Years of fallen needles, with cones, sticks and cushions of moss."""
    canvas.height += 0.009 * canvas.noise(0.9, falloff=1.3)
    canvas.paint((0.085, 0.052, 0.03))
    _strew(canvas, 30000, 0.11, NEEDLES)
    moss = canvas.patches(0.9, 0.6, 0.6)
    _add_moss(canvas, moss)
    _strew(canvas, 5000, 0.11, NEEDLES, density=1.2 - moss)
    scatter_stones(canvas, 110, (0.025, 0.045), CONES, sunk=0.0)
    _strew(canvas, 110, 0.3, STICKS, 2)
    _strew(canvas, 8, 0.55, STICKS[:2], 3)


def meadow(canvas: Canvas) -> None:
    canvas.height += 0.007 * canvas.noise(0.8, falloff=1.2)
    canvas.paint((0.075, 0.06, 0.03))
    _add_moss(canvas, canvas.patches(0.5, -0.6))
    growth = canvas.patches(0.5) + 0.4
    scatter_tufts(canvas, 2600, 8, 0.11, GREEN_GRASS, growth)
    scatter_tufts(canvas, 300, 60, 0.2, GREEN_GRASS, growth)


def shingle(canvas: Canvas) -> None:
    """A stream's bed and banks."""
    canvas.height += 0.008 * canvas.noise(0.8, falloff=1.2)
    canvas.paint((0.12, 0.1, 0.075))
    canvas.grain(0.08, 0.0005)
    scatter_stones(canvas, 7000, (0.014, 0.035), GREY_STONES, sunk=0.0)
    scatter_stones(canvas, 1100, (0.035, 0.11), GREY_STONES, sunk=0.0)
    canvas.height = blur(canvas.height, 0.8)


def granite(canvas: Canvas) -> None:
    gap, block = canvas.cells(4, 3, 0.09)
    _, flake = canvas.cells(13, 11, 0.05)
    crack = np.exp(-gap / 0.014) * canvas.patches(2.0, -0.1)
    canvas.height += blur(0.022 * canvas.each(block) + 0.007 * canvas.each(flake), 1.0)
    canvas.height += 0.014 * canvas.noise(1.6, falloff=1.1) - 0.035 * crack
    canvas.paint((0.27, 0.26, 0.245))
    canvas.paint((0.13, 0.125, 0.12), 0.75 * canvas.patches(1.2, 0.3))
    canvas.paint((0.38, 0.41, 0.32), 0.8 * canvas.patches(0.2, 1.2, 0.2))
    canvas.shade(0.07 * canvas.each(flake) + 0.09 * canvas.noise(0.15, falloff=0.2) - crack)
    canvas.paint(MOSS, 0.8 * smoothstep(0.1, 0.4, blur(crack, 4.0)))
    canvas.grain(0.07, 0.0004)
