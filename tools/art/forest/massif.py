"""Snowy peaks for the skyline. Ice has left their ridges sharp, with flat faces between them."""

import cmath
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fields import Random, blur, smoothstep
from forest.floor import Nodes
from land import erosion, grid, skyline
from surfaces.canvas import Canvas

MASSIF = "massif"
CELLS = 640
REFINEMENTS = 14

# The main ridge, as x + iz and heights: summits, and the saddles between them.
SPINE = ((-255 + 60j, 95), (-175 + 25j, 158), (-120 + 45j, 132), (-62 + 5j, 176), (-35 - 5j, 168),
         (0 - 20j, 214), (62 + 12j, 150), (118 + 35j, 184), (160 + 10j, 146), (200 - 25j, 152),
         (265 - 50j, 85))
FACE_SLOPE = 1.05
FOOT_SPREAD = 1.55  # how much further a face reaches than if it kept its slope
SPUR_STEP_M, SPUR_FALL = 30.0, 0.5
TREE_LINE_M, SNOW_LINE_M = 58.0, 92.0


class Ridge(NamedTuple):
    start: complex
    end: complex
    heights_m: tuple[float, float]


def _spur(at: complex, y: float, heading: float, forks: int, random: Random) -> Iterator[Ridge]:
    """It comes down in steps and shoulders, and lesser spurs leave it."""
    while y > TREE_LINE_M / 2:
        end = at + cmath.rect(SPUR_STEP_M * random.uniform(0.6, 1.2), heading)
        end_y = y - abs(end - at) * (SPUR_FALL + 0.14 * (not forks)) * random.uniform(0.45, 1.6)
        yield Ridge(at, end, (y, end_y))
        at, y, heading = end, end_y, heading + random.normal(0, 0.28)
        if forks:
            yield from _spur(at, y, heading + random.choice((-1, 1)), forks - 1, random)


def _ridges(random: Random) -> Iterator[Ridge]:
    for (last, last_y), (at, y), (_, next_y) in zip(SPINE, SPINE[1:], SPINE[2:] + SPINE[-1:]):
        yield Ridge(last, at, (last_y, y))
        for side in (-1, 1) if y > max(last_y, next_y) else ():
            yield from _spur(at, y, side * np.pi / 2 + random.normal(0, 0.3), 1, random)


def _carve(canvas: Canvas) -> None:
    x, z = (it - canvas.size_m / 2 + 1.2 * canvas.noise(45, 5, 0.7)
            for it in (canvas.across, canvas.down))
    places, height = (x + 1j * z).astype(np.complex64), np.zeros_like(x)
    for start, end, (start_y, end_y) in _ridges(canvas.random):
        along = np.clip(((places - start) / (end - start)).real, 0, 1)
        top = start_y + (end_y - start_y) * along
        down = np.abs(places - start - (end - start) * along) * FACE_SLOPE / (FOOT_SPREAD * top)
        height = np.maximum(height, top * np.maximum(1 - down, 0) ** FOOT_SPREAD)
    height *= smoothstep(0.5, 0.4, np.maximum(np.abs(x), np.abs(z)) / canvas.size_m)

    rocky = smoothstep(TREE_LINE_M / 3, SNOW_LINE_M, height)
    for count, steepness in ((13, 0.42), (34, 0.4), (85, 0.28)):
        gap_m, _ = canvas.cells(count, count, 0.5)  # as heights, these are pyramids
        height += steepness * rocky * (gap_m - gap_m.mean())
    bed = (height + 0.3 * x + 2 * canvas.noise(70, 20)) / 9
    height += 0.5 * rocky * np.sin(2 * np.pi * bed + 2 * np.sin(1.7 * bed))
    canvas.height = erosion.gullies(height, np.array(0.4), canvas.random)


def _paint(canvas: Canvas) -> None:
    """Snow lies in the gullies and on the ledges, and slides off what is sheer."""
    height, slope = canvas.height, grid.slope(canvas.height)
    hollow, basin = blur(height, 2.0) - height, blur(height, 14.0) - height
    ragged = height + 6 * canvas.noise(60, 3, 0.5)
    canvas.paint((0.075, 0.066, 0.058))
    canvas.shade(0.22 * canvas.noise(25, 2, 0.3))
    canvas.paint((0.17, 0.155, 0.135), smoothstep(0.1, 0.7, hollow))  # scree
    canvas.paint((0.12, 0.11, 0.05), smoothstep(TREE_LINE_M + 30, TREE_LINE_M, ragged + 14 * slope))
    canvas.paint((0.018, 0.036, 0.022), smoothstep(TREE_LINE_M + 3, TREE_LINE_M - 3, ragged))
    lying = np.minimum((ragged - SNOW_LINE_M) / 70, 0.36) + 0.4 * hollow + 0.05 * basin
    lying += 0.09 * canvas.noise(6, 2, 0.0) - 1.1 * ((slope + blur(slope, 5.0)) / 2 - 0.95)
    cold = smoothstep(SNOW_LINE_M - 22, SNOW_LINE_M - 12, ragged)
    canvas.paint((0.78, 0.8, 0.85), smoothstep(-0.1, 0.1, lying) * cold)


def make(folder: Path) -> Nodes:
    canvas = Canvas(CELLS, CELLS * grid.CELL_M, np.random.default_rng(3))
    _carve(canvas)
    _paint(canvas)
    return skyline.model(folder, MASSIF, canvas, REFINEMENTS)
