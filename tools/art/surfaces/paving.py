"""Ground that was laid: tarmac and planks."""

import numpy as np

from fields import smoothstep
from surfaces.canvas import Canvas
from surfaces.litter import scatter_stones

AGGREGATE = ((0.13, 0.125, 0.12), (0.09, 0.09, 0.092), (0.17, 0.155, 0.14))
PLANKS = 16
JOISTS = 4


def tarmac(canvas: Canvas) -> None:
    canvas.height += 0.001 * canvas.noise(0.8, falloff=1.2)
    canvas.paint((0.062, 0.061, 0.062))
    canvas.grain(0.16, 0.0005)
    scatter_stones(canvas, 26000, (0.005, 0.011), AGGREGATE, sunk=0.28)
    canvas.shade(0.045 * canvas.noise(0.8, falloff=0.4))
    gap, _ = canvas.cells(9, 9, 0.025)
    cracks = smoothstep(0.006, 0.0, gap) * canvas.patches(0.7, 0.7)
    canvas.height -= 0.003 * cracks
    canvas.shade(-0.5 * cracks)


def wood(canvas: Canvas) -> None:
    width, bay = canvas.size_m / PLANKS, canvas.size_m / JOISTS
    plank = (canvas.down / width).astype(np.int64)
    from_middle = np.abs(canvas.down % width - width / 2)
    along = (canvas.across + bay * canvas.random.integers(JOISTS, size=PLANKS)[plank])
    along %= canvas.size_m
    to_gap = np.minimum(width / 2 - from_middle, np.minimum(along, canvas.size_m - along))
    gap = smoothstep(0.014, 0.003, to_gap)

    sweep = canvas.noise(0.3, 0.1, stretch=7.0) + 5.0 * canvas.each(plank)
    rings = np.sin(4.0 * sweep + 2 * np.pi * 4 * canvas.down / width)
    fibres = canvas.noise(0.06, falloff=0.2, stretch=25.0)
    splits = smoothstep(1.7, 2.6, fibres)
    to_joist = np.abs((along + bay / 2) % bay - bay / 2)
    nails = smoothstep(0.014, 0.006, np.hypot(to_joist - 0.04, from_middle - width / 4))

    canvas.height += 0.0015 * canvas.each(plank) + 0.0004 * (rings + fibres)
    canvas.height -= 0.012 * gap + 0.002 * (splits + nails)
    canvas.paint((0.21, 0.135, 0.08))
    canvas.paint((0.24, 0.18, 0.125), smoothstep(-1.5, 2.5, canvas.noise(0.5, stretch=5.0)))
    canvas.shade(0.08 * canvas.each(plank) + 0.07 * (rings + fibres))
    canvas.shade(-1.3 * gap - 0.5 * splits - 1.1 * nails)
