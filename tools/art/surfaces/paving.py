"""Ground that was laid: tarmac, concrete, crushed stone and planks."""

import numpy as np

from fields import smoothstep
from surfaces.canvas import Canvas
from surfaces.litter import scatter_stones

AGGREGATE = ((0.13, 0.125, 0.12), (0.09, 0.09, 0.092), (0.17, 0.155, 0.14))
CRUSHED_STONE = (
    (0.36, 0.35, 0.32), (0.25, 0.25, 0.255), (0.46, 0.43, 0.37), (0.16, 0.16, 0.165),
    (0.34, 0.27, 0.2),
)
SLABS = 8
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


def concrete(canvas: Canvas) -> None:
    """Brushed when it was laid, and since worn through to its stones in patches."""
    worn = canvas.patches(0.9, 0.4)
    canvas.height += 0.001 * canvas.noise(0.9, falloff=1.2)
    canvas.height += 0.0003 * canvas.noise(0.03, falloff=0.2, stretch=20.0) * (1.0 - worn)
    canvas.paint((0.25, 0.243, 0.228))
    canvas.shade(0.06 * canvas.noise(0.9, falloff=0.5) - 0.08 * worn)
    canvas.grain(0.07, 0.0003)
    scatter_stones(canvas, 7000, (0.005, 0.012), CRUSHED_STONE, sunk=0.3, density=worn + 0.08)
    gap, _ = canvas.cells(4, 4, 0.05)
    cracks = smoothstep(0.007, 0.0, gap) * canvas.patches(1.0, 0.7)
    canvas.height -= 0.003 * cracks
    canvas.shade(-0.6 * cracks)


def apron(canvas: Canvas) -> None:
    """Concrete from afar: square slabs, each poured on its own day and settled its own way."""
    side = canvas.size_m / SLABS
    slab = (canvas.down // side * SLABS + canvas.across // side).astype(np.int64)
    across, down = canvas.across % side - side / 2, canvas.down % side - side / 2
    to_joint = side / 2 - np.maximum(np.abs(across), np.abs(down))
    joint = smoothstep(0.07, 0.02, to_joint)
    gap, _ = canvas.cells(11, 11, 0.3)
    cracks = smoothstep(0.04, 0.0, gap) * (canvas.each(slab) > 0.7)

    canvas.height += 0.004 * (canvas.each(slab) * across + canvas.each(slab) * down)
    canvas.height += 0.006 * canvas.noise(5.0, falloff=1.2) - 0.015 * joint - 0.006 * cracks
    canvas.paint((0.25, 0.25, 0.25))
    canvas.shade(0.2 * canvas.each(slab) + 0.09 * canvas.noise(4.0, falloff=0.6, stretch=2.0))
    canvas.shade(-0.3 * smoothstep(0.7, 0.0, to_joint) * canvas.patches(3.0))
    canvas.shade(-0.7 * smoothstep(1.7, 2.6, canvas.noise(2.0)) - 1.6 * joint - 0.8 * cracks)


def hardcore(canvas: Canvas) -> None:
    canvas.height += 0.007 * canvas.noise(0.8, falloff=1.2)
    canvas.paint((0.3, 0.265, 0.21))
    canvas.grain(0.12, 0.0006)
    drifts = canvas.patches(0.6) + 0.25
    scatter_stones(canvas, 16000, (0.008, 0.02), CRUSHED_STONE, sunk=0.0)
    scatter_stones(canvas, 5000, (0.018, 0.04), CRUSHED_STONE, sunk=0.0, density=drifts)
    scatter_stones(canvas, 260, (0.04, 0.08), CRUSHED_STONE, density=drifts)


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
