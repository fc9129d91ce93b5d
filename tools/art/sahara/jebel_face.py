"""The table mountains' beds as seen from the side, from the sand up to the cap. It wraps across."""

from pathlib import Path

import numpy as np

from fields import Field, blur, smoothstep
from land import skyline
from surfaces import sandstone
from surfaces.canvas import Canvas

COLUMNS, ROWS = 1024, 256
HEIGHT_M = 88.0
WIDTH_M = HEIGHT_M * COLUMNS / ROWS

# The foot and the top of each bed that stands sheer.
LEDGE_M, CLIFF_M, CAP_M = (19.0, 24.0), (47.0, 76.0), (79.0, 86.0)

SAND, SCREE, SHALE = (0.58, 0.32, 0.1), (0.44, 0.245, 0.075), (0.24, 0.115, 0.035)
ROCK, FRESH, VARNISH = (0.42, 0.205, 0.055), (0.6, 0.36, 0.12), (0.13, 0.07, 0.03)


def row_of(level_m: float) -> float:
    return 1 - (level_m + 0.5) / (HEIGHT_M + 1)


def _within(level_m: Field, bed_m: tuple[float, float]) -> Field:
    return smoothstep(-0.4, 0.4, np.minimum(level_m - bed_m[0], bed_m[1] - level_m))


def _scree(canvas: Canvas, level_m: Field) -> None:
    """Soft beds show in bands, through the rubble that has run down over them."""
    runs = canvas.noise(14.0, 1.2, 0.8, stretch=3.0).T
    rills = np.abs(canvas.noise(12.0, 3.0, 1.0, stretch=4.0).T)
    bed, to_parting = sandstone.divide(canvas, level_m, 170)
    bare = smoothstep(0.7, -0.5, runs + 0.6 * canvas.noise(40.0, 12.0))
    ledges = smoothstep(0.3, 0.9, canvas.each(bed)) * bare
    fallen = smoothstep(1.5, 2.1, canvas.noise(3.0, 1.6) + 0.45 * canvas.noise(25.0, 6.0))
    canvas.height += 0.25 * rills + 0.22 * canvas.noise(9.0, 1.5, 0.8)
    canvas.height += 0.25 * fallen + 0.05 * canvas.noise(2.0)
    canvas.height += 0.5 * ledges * np.minimum(to_parting, 0.8)

    canvas.paint(SCREE)
    canvas.paint(FRESH, 0.6 * smoothstep(0.0, 1.8, runs))
    canvas.paint(SHALE, 0.8 * ledges)
    canvas.shade(0.13 * canvas.each(bed) * bare - 0.12 * smoothstep(0.3, 0.0, rills))
    canvas.shade(0.07 * canvas.noise(1.6, falloff=0.0) - 0.7 * fallen)
    for foot_m in (LEDGE_M[0], CLIFF_M[0]):
        canvas.shade(-0.3 * smoothstep(5.0, 0.0, np.abs(level_m - foot_m)))
    canvas.paint(SAND, smoothstep(16.0, 6.0, level_m + 2.0 * runs + 2.0 * canvas.noise(60.0, 20.0)))


def _cliffs(canvas: Canvas, level_m: Field) -> None:
    """One massive bed that is split into columns, and thin ones over and under it."""
    tier, to_break = sandstone.divide(canvas, level_m + 1.2 * canvas.noise(30.0, 8.0), 52)
    column, to_crack = sandstone.blocks(canvas, np.zeros_like(tier), 6.0)
    slab, _ = sandstone.blocks(canvas, tier, 6.0)
    bed, to_parting = sandstone.divide(canvas, level_m, 230)
    thin = smoothstep(4.0, 5.0, np.abs(level_m - np.mean(CLIFF_M) - 1.0) - 6.0)
    crack = np.exp(-to_crack / 0.3) * canvas.patches(22.0, -0.2) * (1 - 0.6 * thin)
    parting = np.exp(-to_parting / 0.25) * thin + np.exp(-to_break / 0.3) * canvas.patches(30.0)
    relief = 0.8 * sandstone.facets(canvas, column, 4.0)
    relief += 0.45 * sandstone.facets(canvas, slab, 4.0)
    relief = blur(relief * (1 - 0.6 * thin) + 0.35 * thin * canvas.each(bed) - crack, 0.6)

    sheer = sum(_within(level_m, it) for it in (CLIFF_M, (CAP_M[0], HEIGHT_M + 9)))
    sheer += _within(level_m, LEDGE_M) * canvas.patches(26.0, -0.5, 0.3)
    streaks = canvas.noise(5.0, falloff=0.55, stretch=12.0).T + 0.8 * canvas.noise(45.0, 14.0)
    canvas.height += sheer * (relief - canvas.height)
    canvas.paint(ROCK, sheer)
    canvas.paint(FRESH, sheer * (1 - thin) * 0.8 * smoothstep(-0.3, 1.5, canvas.each(slab)))
    canvas.paint(SHALE, sheer * thin * smoothstep(0.8, -0.6, canvas.each(bed)))
    canvas.paint(VARNISH, sheer * 0.6 * smoothstep(0.0, 1.6, streaks + (level_m - 64.0) / 14.0))
    canvas.shade(sheer * (0.12 * canvas.each(column) - 1.3 * crack - 0.7 * parting))
    canvas.shade(-0.7 * sheer * sandstone.overhang(canvas, 2.4))


def save_images(folder: Path, name: str) -> None:
    canvas = Canvas(COLUMNS, WIDTH_M, np.random.default_rng(6))
    level_m = HEIGHT_M - canvas.down + 0.25 * canvas.noise(30.0, 4.0, stretch=3.0)
    _scree(canvas, level_m)
    _cliffs(canvas, level_m)
    skyline.save_images(folder, name, canvas, ROWS)
