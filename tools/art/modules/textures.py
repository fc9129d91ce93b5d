"""The two images that the kit repeats: dirt with the road running down it, and planks across."""

from pathlib import Path

import numpy as np
from PIL import Image

from fields import Field, smoothstep, to_bytes
from surfaces.canvas import Canvas
from surfaces.textures import SURFACES, albedo, normal_map

DIRT, TIMBER = "dirt", "timber"
DIRT_M, TIMBER_M = 6.0, 3.0
PLANKS = 12
FINISH_SHRINKING = 8


def _dirt(canvas: Canvas) -> Field:
    """The game's own, so that a spline's road runs on to it, but rolled and grooved by tyres."""
    SURFACES[DIRT].draw(canvas)
    grooves = canvas.noise(1.1, 0.1, falloff=0.8, stretch=5).T
    streaks = canvas.noise(0.1, falloff=0.3, stretch=14).T * canvas.patches(1.5)
    clods = smoothstep(1.1, 2.0, canvas.noise(0.09, 0.03) + 0.45 * grooves)
    packed = smoothstep(0.5, -0.9, grooves)
    canvas.height = canvas.height * (1 - 0.6 * packed) + 0.012 * grooves + 0.001 * streaks
    canvas.height += 0.014 * clods
    canvas.paint((0.2, 0.1, 0.06), 0.3 * packed)
    canvas.paint((0.38, 0.21, 0.125), 0.22 * smoothstep(0.3, 1.6, grooves) + 0.3 * clods)
    canvas.shade(0.07 * streaks + 0.06 * canvas.noise(0.05, falloff=0.2) + 0.12)
    return 0.95 - 0.2 * packed


def _timber(canvas: Canvas) -> Field:
    width_m = TIMBER_M / PLANKS
    plank = (canvas.down // width_m).astype(int)
    inward_m = width_m / 2 - np.abs(canvas.down % width_m - width_m / 2)
    from_end_m = TIMBER_M / 2 - np.abs((canvas.across + plank % 2 * TIMBER_M / 2) % TIMBER_M
                                       - TIMBER_M / 2)
    gap = smoothstep(0.013, 0.004, np.minimum(inward_m, from_end_m))
    bolt = smoothstep(0.02, 0.011, np.hypot(from_end_m - 0.14, inward_m - width_m / 4))
    grain = canvas.noise(0.06, falloff=0.4, stretch=24)
    checks = smoothstep(1.8, 2.4, canvas.noise(0.03, stretch=30))
    canvas.height += (0.0006 * grain + 0.002 * canvas.each(plank) + 0.004 * bolt
                      - 0.012 * gap - 0.004 * checks)
    canvas.paint((0.3, 0.195, 0.115))
    weathered = canvas.noise(0.4, stretch=8) + canvas.each(plank)
    canvas.paint((0.31, 0.27, 0.22), smoothstep(-1, 1.8, weathered))
    canvas.shade(0.1 * grain + 0.14 * canvas.each(plank) - 0.9 * checks - 1.8 * gap)
    canvas.paint((0.05, 0.035, 0.03), bolt)
    return 0.8 + 0.05 * grain


def save(folder: Path) -> None:
    for seed, (name, draw, pixels, size_m) in enumerate(
            ((DIRT, _dirt, 512, DIRT_M), (TIMBER, _timber, 384, TIMBER_M))):
        canvas = Canvas(pixels, size_m, np.random.default_rng(seed))
        roughness = draw(canvas)
        finish = np.dstack([np.ones_like(roughness), roughness, np.zeros_like(roughness)])
        for kind, levels, quality, shrinking in (("colour", albedo(canvas), 76, 1),
                                                 ("normal", normal_map(canvas), 62, 1),
                                                 ("finish", finish, 80, FINISH_SHRINKING)):
            Image.fromarray(to_bytes(levels)).reduce(shrinking).save(
                folder / f"{name}_{kind}.jpg", quality=quality, optimize=True)
