"""A group of snowy peaks for the skyline: a coarse mesh, under pictures of the fine land.

It is modelled small, on the cells that erosion is tuned for, and is meant to be scaled up.
"""

from pathlib import Path

import numpy as np
from PIL import Image
from scipy.interpolate import griddata  # type: ignore[import]
from scipy.spatial import Delaunay  # type: ignore[import]

from fields import Field, Indices, blur, smoothstep, to_bytes
from forest.floor import Nodes
from land import erosion, grid
from plants.mesh import UP, Mesh, vertex
from surfaces.canvas import Canvas
from surfaces.textures import albedo, normal_map

MASSIF = "massif"
COLOUR_IMAGE, NORMAL_IMAGE = "massif_colour.jpg", "massif_normal.jpg"
CELLS = 448
SIZE_M = CELLS * grid.CELL_M
SUMMITS = ((0, -10, 150), (-105, 30, 112), (100, 35, 122), (35, 110, 80), (-40, -115, 88))
FLANK_M = 165.0  # over which a summit falls to nothing
TREE_LINE_M, SNOW_LINE_M = 44.0, 78.0
REFINEMENTS, BLOCKS = 9, 16


def _carve(canvas: Canvas) -> None:
    x, z = (it - SIZE_M / 2 + 9 * canvas.noise(160, 50) for it in (canvas.across, canvas.down))
    cones = [top * np.maximum(1 - np.hypot(x - at_x, z - at_z) / FLANK_M, 0) ** 1.12
             for at_x, at_z, top in SUMMITS]
    height = np.linalg.norm(cones, ord=4, axis=0)
    for size_m, share in ((120, 0.9), (55, 0.42), (24, 0.19), (10, 0.085), (5, 0.03)):
        ridges = 0.6 - np.abs(canvas.noise(size_m, size_m / 2))
        height += share * np.sqrt(np.maximum(height, 0)) * ridges
    canvas.height = erosion.gullies(height, np.array(0.8), canvas.random)


def _paint(canvas: Canvas) -> None:
    """Snow lies in the gullies and on the ledges, and slides off what is sheer."""
    height, slope = canvas.height, grid.slope(canvas.height)
    hollow = blur(height, 2.5) - height
    ragged = height + 5 * canvas.noise(60, 3, 0.6)
    canvas.paint((0.11, 0.1, 0.095))
    canvas.shade(0.2 * canvas.noise(25, 2, 0.4))
    canvas.paint((0.13, 0.12, 0.06), smoothstep(TREE_LINE_M + 22, TREE_LINE_M, ragged + 9 * slope))
    canvas.paint((0.022, 0.042, 0.026), smoothstep(TREE_LINE_M + 3, TREE_LINE_M - 3, ragged))
    lying = (ragged - SNOW_LINE_M) / 45 + 1.1 * hollow - 0.9 * (slope - 0.95)
    canvas.paint((0.8, 0.82, 0.86), smoothstep(-0.08, 0.08, lying) * smoothstep(50, 62, height))


def _corners(height: Field) -> Indices:
    """Rows and columns. Each round adds those where the mesh so far is furthest out."""
    last, side = CELLS - 1, CELLS // BLOCKS
    corners = np.array([(row, column) for row in (0, last) for column in (0, last)])
    rows, columns = np.indices(height.shape)
    for _ in range(REFINEMENTS):
        errors = np.abs(griddata(corners, height[tuple(corners.T)], (rows, columns)) - height)
        blocks = errors.reshape(BLOCKS, side, BLOCKS, side).swapaxes(1, 2).reshape(BLOCKS**2, -1)
        worst = np.flatnonzero(blocks.max(axis=1) > max(np.median(blocks.max(axis=1)), 1.0))
        within = np.divmod(blocks[worst].argmax(axis=1), side)
        found = side * np.array(np.divmod(worst, BLOCKS)) + within
        corners = np.concatenate([corners, found.T])
    return corners


def make(folder: Path) -> Nodes:
    """Writes its images too. Every normal is upright, so the image alone gives the slopes."""
    canvas = Canvas(CELLS, SIZE_M, np.random.default_rng(3))
    _carve(canvas)
    _paint(canvas)
    Image.fromarray(to_bytes(albedo(canvas))).save(folder / COLOUR_IMAGE, quality=80)
    Image.fromarray(to_bytes(normal_map(canvas))).save(folder / NORMAL_IMAGE, quality=80)

    corners, mesh = _corners(canvas.height), Mesh()
    vertices = [
        vertex(np.array([u * SIZE_M - SIZE_M / 2, y, v * SIZE_M - SIZE_M / 2]), (u, v), UP, 1)
        for (v, u), y in zip((corners + 0.5) / CELLS, canvas.height[tuple(corners.T)])
    ]
    for triangle in Delaunay(corners).simplices:
        mesh.fan(MASSIF, [vertices[it] for it in triangle])
    return {MASSIF: mesh}
