"""Mountains for a skyline: a coarse mesh, under pictures of the fine land.

One is carved on the cells that erosion is tuned for, and is meant to be scaled up.
"""

from pathlib import Path

import numpy as np
from PIL import Image
from scipy.interpolate import griddata  # type: ignore[import]
from scipy.spatial import Delaunay  # type: ignore[import]

from fields import Field, Indices, to_bytes
from plants.gltf import Opaque
from plants.mesh import UP, Mesh, vertex
from surfaces.canvas import Canvas
from surfaces.textures import albedo, normal_map

SIZE_M = 560.0
BLOCKS = 16
STRIDE = 2  # cells between the places that the mesh may have a corner at
COLOUR_QUALITY, NORMAL_QUALITY = 70, 62


def material(name: str) -> Opaque:
    return Opaque(f"{name}_colour.jpg", f"{name}_normal.jpg")


def _corners(height: Field, refinements: int) -> Indices:
    """Rows and columns. Each round adds those where the mesh so far is furthest out."""
    last, side = len(height) - 1, len(height) // BLOCKS
    corners = np.array([(row, column) for row in (0, last) for column in (0, last)])
    rows, columns = np.indices(height.shape)
    for _ in range(refinements):
        errors = np.abs(griddata(corners, height[tuple(corners.T)], (rows, columns)) - height)
        errors *= 0.3 + height / height.max()  # the skyline is what is seen
        blocks = errors.reshape(BLOCKS, side, BLOCKS, side).swapaxes(1, 2).reshape(BLOCKS**2, -1)
        worst = np.flatnonzero(blocks.max(axis=1) > np.quantile(blocks.max(axis=1), 0.7))
        within = np.divmod(blocks[worst].argmax(axis=1), side)
        found = side * np.array(np.divmod(worst, BLOCKS)) + within
        corners = np.concatenate([corners, found.T])
    return corners


def save_images(folder: Path, name: str, canvas: Canvas, rows: int) -> None:
    """Of the canvas's first rows."""
    images = material(name)
    for values, image, quality in ((albedo(canvas), images.colour_image, COLOUR_QUALITY),
                                   (normal_map(canvas), images.normal_image, NORMAL_QUALITY)):
        picture = Image.fromarray(to_bytes(values[:rows]))
        picture.save(folder / image, quality=quality, optimize=True)


def model(folder: Path, name: str, canvas: Canvas, refinements: int) -> dict[str, Mesh]:
    """Writes its images too. Every normal is upright, so the image alone gives the slopes."""
    save_images(folder, name, canvas, canvas.pixels)
    corners, mesh = STRIDE * _corners(canvas.height[::STRIDE, ::STRIDE], refinements), Mesh()
    heights = canvas.height[tuple(corners.T)] * SIZE_M / canvas.size_m
    vertices = [
        vertex(np.array([(u - 0.5) * SIZE_M, y, (v - 0.5) * SIZE_M]), (u, v), UP, 1)
        for (v, u), y in zip((corners + 0.5) / canvas.pixels, heights)
    ]
    for triangle in Delaunay(corners).simplices:
        mesh.fan(name, [vertices[it] for it in triangle])
    return {name: mesh}
