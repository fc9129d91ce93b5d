"""The stony and the baked ground of a desert, close to and from afar."""

import numpy as np

from fields import blur, smoothstep
from surfaces.canvas import Canvas
from surfaces.litter import scatter_stones, scatter_tufts
from surfaces.soils import DESERT_STONES, DRY_GRASS

VARNISHED_STONES = (
    (0.15, 0.08, 0.055), (0.21, 0.105, 0.065), (0.11, 0.07, 0.055), (0.29, 0.15, 0.085),
    (0.36, 0.25, 0.17),
)
FALLEN_STONES = ((0.33, 0.14, 0.072), (0.27, 0.11, 0.06), (0.4, 0.205, 0.11), (0.2, 0.09, 0.058))
SCRUB = ((0.15, 0.125, 0.06), (0.2, 0.16, 0.085), (0.3, 0.22, 0.11))
RED_SOIL = (0.33, 0.155, 0.08)


def pavement(canvas: Canvas) -> None:
    """The wind has taken the dust, and left a floor of pebbles."""
    canvas.height += 0.006 * canvas.noise(0.9, falloff=1.15)
    canvas.paint(RED_SOIL)
    canvas.shade(0.05 * canvas.noise(0.5, falloff=0.3))
    canvas.grain(0.07, 0.0004)
    drifts = canvas.patches(0.8) + 0.15
    scatter_stones(canvas, 9000, (0.006, 0.016), VARNISHED_STONES, density=drifts)
    scatter_stones(canvas, 2100, (0.016, 0.042), VARNISHED_STONES, sunk=0.15, density=drifts)
    scatter_stones(canvas, 90, (0.04, 0.1), FALLEN_STONES, sunk=0.15, density=drifts)


def clay(canvas: Canvas) -> None:
    """Dried mud, whose plates curl up at their edges."""
    gap, plate = canvas.cells(15, 15, 0.014)
    fine_gap, _ = canvas.cells(41, 41, 0.007)
    width = 0.003 + 0.006 * canvas.patches(1.1, -0.3)
    cracks = smoothstep(width, 0.3 * width, gap)
    crazing = smoothstep(0.004, 0.0, fine_gap) * canvas.patches(0.6, 0.2)
    canvas.height += 0.006 * np.exp(-gap / 0.035) + 0.0015 * canvas.each(plate)
    canvas.height += 0.0012 * canvas.noise(0.3) - 0.018 * cracks - 0.002 * crazing
    canvas.paint((0.42, 0.25, 0.155))
    canvas.paint(RED_SOIL, 0.35 * canvas.patches(0.8, 0.4))
    canvas.shade(0.035 * canvas.each(plate) - 0.95 * cracks - 0.3 * crazing)
    canvas.grain(0.025, 0.0001)
    scatter_stones(canvas, 160, (0.006, 0.025), DESERT_STONES)


def scree(canvas: Canvas) -> None:
    canvas.height += 0.015 * canvas.noise(1.2, falloff=1.15)
    canvas.paint((0.29, 0.128, 0.068))
    canvas.grain(0.08, 0.0007)
    drifts = canvas.patches(1.2) + 0.2
    scatter_stones(canvas, 8000, (0.012, 0.035), FALLEN_STONES, sunk=0.0)
    scatter_stones(canvas, 1900, (0.035, 0.1), FALLEN_STONES, sunk=0.0, density=drifts)
    scatter_stones(canvas, 130, (0.1, 0.27), FALLEN_STONES, sunk=0.0, density=drifts)


def flats(canvas: Canvas) -> None:
    """Loose ground from afar: hummocks, rills, dark drifts of grit, stones and low scrub."""
    rills = np.exp(-np.abs(canvas.noise(7.0, falloff=1.25)) / 0.12) * canvas.patches(9.0, 0.2)
    hummocks = smoothstep(0.3, 2.4, canvas.noise(2.2, 0.7))
    canvas.height += 0.045 * canvas.noise(5.0, falloff=1.1) + 0.09 * hummocks - 0.04 * rills
    grit = smoothstep(-0.2, 1.0, canvas.noise(5.0, falloff=0.55, stretch=1.6)) * (1.0 - hummocks)
    canvas.paint((0.38, 0.2, 0.11))
    canvas.paint((0.25, 0.125, 0.075), 0.6 * grit)
    canvas.paint((0.47, 0.28, 0.165), 0.5 * np.maximum(rills, hummocks))
    canvas.shade((0.03 + 0.07 * grit) * canvas.noise(0.35, 0.1, falloff=0.0))
    scatter_stones(canvas, 2600, (0.05, 0.17), VARNISHED_STONES, density=grit**2 + 0.03)
    scatter_tufts(canvas, 650, 26, 0.3, SCRUB + DRY_GRASS[:1], blur(hummocks, 2.0) + 0.02)


def rubble(canvas: Canvas) -> None:
    """Scree from afar: blocks, which lie in drifts on finer stuff."""
    canvas.height += 0.09 * canvas.noise(6.0, falloff=1.05)
    drifts = canvas.patches(7.0, 0.2)
    canvas.paint(RED_SOIL)
    canvas.paint(FALLEN_STONES[1], 0.7 * drifts)
    canvas.shade(0.06 * canvas.noise(2.0, 0.1, falloff=0.2))
    scatter_stones(canvas, 6000, (0.08, 0.25), FALLEN_STONES, sunk=0.0, density=drifts + 0.15)
    scatter_stones(canvas, 520, (0.25, 0.9), FALLEN_STONES, sunk=0.0, density=drifts + 0.06)
    scatter_tufts(canvas, 260, 40, 0.42, SCRUB, 1.05 - drifts)
