"""The loose and natural ground. Nothing is larger than about a metre, or the repeat would show."""

import numpy as np

from fields import blur, smoothstep
from surfaces.canvas import Canvas
from surfaces.litter import scatter_stones, scatter_tufts

DESERT_STONES = (
    (0.33, 0.17, 0.10), (0.27, 0.13, 0.075), (0.38, 0.25, 0.16), (0.17, 0.10, 0.075),
    (0.29, 0.21, 0.16),
)
DRY_GRASS = ((0.44, 0.3, 0.14), (0.48, 0.345, 0.17), (0.36, 0.245, 0.11), (0.31, 0.235, 0.11))


def dirt(canvas: Canvas) -> None:
    loose = canvas.patches(0.7, 0.3)
    crust = smoothstep(-0.12, 0.12, canvas.noise(0.3, falloff=0.9))
    canvas.height += 0.005 * canvas.noise(0.9, falloff=1.2) + 0.003 * crust * (1.0 - loose)
    canvas.paint((0.215, 0.105, 0.058))
    canvas.paint((0.27, 0.145, 0.082), 0.55 * loose)
    canvas.shade(0.04 * canvas.noise(0.4, falloff=0.2) + 0.05 * crust * (1.0 - loose))

    gap, _ = canvas.cells(24, 24, 0.012)
    cracks = smoothstep(0.005, 0.0, gap) * canvas.patches(0.6, 0.5) * (1.0 - loose)
    canvas.height -= 0.004 * cracks
    canvas.shade(-0.35 * cracks)
    canvas.grain(0.05, 0.0003)
    scatter_stones(canvas, 9000, (0.005, 0.014), DESERT_STONES, density=loose + 0.12)
    scatter_stones(canvas, 520, (0.014, 0.042), DESERT_STONES, sunk=0.25, density=loose + 0.4)


def gravel(canvas: Canvas) -> None:
    canvas.height += 0.007 * canvas.noise(0.8, falloff=1.2)
    canvas.paint((0.28, 0.155, 0.09))
    canvas.grain(0.1, 0.0006)
    drifts = canvas.patches(0.6) + 0.35
    scatter_stones(canvas, 22000, (0.007, 0.018), DESERT_STONES, sunk=0.0)
    scatter_stones(canvas, 6000, (0.016, 0.036), DESERT_STONES, sunk=0.0, density=drifts)
    scatter_stones(canvas, 330, (0.035, 0.08), DESERT_STONES[:3], density=drifts)


def sand(canvas: Canvas) -> None:
    # Two trains of whole waves a tile. Where one gives way to the other the crests fork.
    wander = 0.3 * canvas.noise(1.2, 0.3, 1.8) + 0.04 * canvas.noise(0.2)
    ripples = []
    for across, down in ((29, 11), (33, 10)):
        phase = 2 * np.pi * ((across * canvas.across + down * canvas.down) / canvas.size_m + wander)
        ripples.append(np.sin(phase + 0.45 * np.cos(phase)))
    share = smoothstep(-0.7, 0.7, canvas.noise(0.9, 0.3))
    strength = 0.4 + 0.6 * smoothstep(-1.3, 0.9, canvas.noise(1.1, 0.3))
    waves = (ripples[0] * share + ripples[1] * (1.0 - share)) * strength

    canvas.height += 0.0042 * waves + 0.006 * canvas.noise(1.0, falloff=1.4)
    canvas.paint((0.42, 0.215, 0.108))
    canvas.shade(0.05 * waves + 0.03 * canvas.noise(0.6, falloff=0.3))
    canvas.grain(0.06, 0.0003)
    scatter_stones(canvas, 2200, (0.004, 0.011), DESERT_STONES, density=(1.05 - strength) ** 2)
    scatter_stones(canvas, 170, (0.012, 0.026), DESERT_STONES[:3], sunk=0.2)


def mud(canvas: Canvas) -> None:
    churn = np.abs(canvas.noise(0.6, 0.06, 1.2)) + 0.35 * np.abs(canvas.noise(0.16, 0.03))
    canvas.height += 0.014 * blur(churn, 1.0)
    canvas.paint((0.095, 0.056, 0.034))
    clods = ((0.12, 0.072, 0.043), (0.1, 0.06, 0.036))
    scatter_stones(canvas, 1800, (0.012, 0.05), clods, density=churn)
    canvas.grain(0.04, 0.0004)

    water_level = float(np.percentile(canvas.height, 18))
    canvas.height = blur(np.maximum(canvas.height, water_level), 0.6)
    canvas.paint((0.145, 0.09, 0.055), 0.7 * smoothstep(0.012, 0.04, canvas.height - water_level))
    canvas.shade(-0.22 * smoothstep(0.005, 0.0, canvas.height - water_level))


def grass(canvas: Canvas) -> None:
    canvas.height += 0.006 * canvas.noise(0.8, falloff=1.2)
    canvas.paint((0.34, 0.175, 0.09))
    canvas.shade(0.05 * canvas.noise(0.5, falloff=0.3))
    canvas.grain(0.07, 0.0004)
    scatter_stones(canvas, 3500, (0.005, 0.025), DESERT_STONES)
    growth = canvas.patches(0.55) + 0.1
    canvas.paint((0.2, 0.135, 0.07), 0.45 * growth)
    scatter_tufts(canvas, 2600, 7, 0.09, DRY_GRASS, growth)
    scatter_tufts(canvas, 380, 85, 0.19, DRY_GRASS, growth)


def water(canvas: Canvas) -> None:
    canvas.height += 0.0035 * canvas.noise(0.6, 0.07, 1.3, stretch=1.6)
    canvas.paint((0.12, 0.082, 0.046))
    canvas.paint((0.155, 0.105, 0.06), 0.7 * smoothstep(-1.5, 1.5, canvas.noise(0.9, 0.1)))
