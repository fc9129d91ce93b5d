"""Table mountains for the skyline: hard beds that stand as cliffs, with scree under each."""

from pathlib import Path

import numpy as np

from fields import blur, smoothstep
from land import erosion, grid, skyline
from plants.mesh import Mesh
from surfaces.canvas import Canvas

JEBEL = "jebel"
CELLS = 512
REFINEMENTS = 11

TABLES = ((-85 + 0j, 74), (5 - 22j, 62), (-140 + 35j, 44), (150 + 20j, 26), (200 - 30j, 4))
# How far inside the edge of the main cliff, and the height there.
PROFILE = ((-112, 0), (-75, 12), (-47, 28), (-43, 35), (-33, 37), (-4, 58), (3, 71), (12, 73),
           (16, 79), (70, 82))
SAND, SCREE, CLIFF = (0.56, 0.32, 0.13), (0.46, 0.26, 0.085), (0.33, 0.165, 0.045)


def make(folder: Path) -> dict[str, Mesh]:
    canvas = Canvas(CELLS, CELLS * grid.CELL_M, np.random.default_rng(6))
    places = canvas.across + 1j * canvas.down - canvas.size_m * (0.5 + 0.5j)
    inside_m = np.maximum.reduce([radius_m - np.abs(places - at) for at, radius_m in TABLES])
    for size_m, depth_m in ((110, 12.0), (36, 3.4), (11, 0.7)):
        inside_m += depth_m * (np.abs(canvas.noise(size_m, size_m / 2)) - 0.8)
    height = np.interp(inside_m, *np.array(PROFILE, float).T)
    height *= smoothstep(0.5, 0.42, np.maximum(*np.abs([places.real, places.imag])) / canvas.size_m)
    canvas.height = erosion.gullies(height, 0.7 * smoothstep(62, 50, height), canvas.random)

    sheer = smoothstep(0.85, 1.4, grid.slope(canvas.height))
    canvas.paint(SCREE)
    canvas.paint(CLIFF, sheer)
    canvas.shade(0.22 * np.sin(height / 1.3 + 2 * np.sin(height / 4)) + 0.12 * canvas.noise(14, 3))
    drifted = height + 4 * canvas.noise(70, 8) - 5 * (blur(canvas.height, 5) - canvas.height)
    canvas.paint(SAND, smoothstep(24, 10, drifted) * (1 - sheer))
    return skyline.model(folder, JEBEL, canvas, REFINEMENTS)
