"""A plant from far off: one card with its portrait, which the game turns to face the eye."""

import numpy as np

from plants.atlas import ALPHA_CUTOFF, HEIGHT, PORTRAIT, WIDTH, Atlas, Floats, Size
from plants.mesh import IMPOSTOR, Mesh, Vertex, vertex
from plants.outline import outline

FINENESS = 3
ROOM = 1.08  # round the plant
OWN_SHADE = 0.8  # stands for the shadows that a plant casts on itself


def _draw(picture: Floats, depths: Floats, atlas: Atlas, corners: Floats) -> None:
    """Each corner is x and y in pixels, nearness, u, v and shade."""
    low = np.clip(np.floor(corners[:, :2].min(axis=0)), 0, depths.shape[::-1]).astype(int)
    high = np.clip(np.ceil(corners[:, :2].max(axis=0)), 0, depths.shape[::-1]).astype(int)
    plane = np.column_stack([corners[:, :2], np.ones(3)])
    if abs(np.linalg.det(plane)) < 1e-3:
        return
    ys, xs = (grid.ravel() for grid in np.mgrid[low[1]:high[1], low[0]:high[0]])
    weights = np.column_stack([xs + 0.5, ys + 0.5, np.ones(len(xs))]) @ np.linalg.inv(plane)
    nearness, u, v, shade = (weights @ corners[:, 2:]).T
    texels = atlas.texels[
        np.clip(v * HEIGHT, 0, HEIGHT - 1).astype(int), np.clip(u * WIDTH, 0, WIDTH - 1).astype(int)
    ]
    solid = (weights.min(axis=1) >= 0) & (texels[:, 3] >= ALPHA_CUTOFF)
    shown = solid & (nearness > depths[ys, xs])
    depths[ys[shown], xs[shown]] = nearness[shown]
    picture[ys[shown], xs[shown], :3] = texels[shown, :3] * shade[shown, None] * OWN_SHADE
    picture[ys[shown], xs[shown], 3] = 1


def impostor(plant: Mesh, atlas: Atlas, size: Size = PORTRAIT, bands: int = 1) -> Mesh:
    return impostors(plant, atlas, size, (bands,))[0]


def impostors(plant: Mesh, atlas: Atlas, size: Size, band_counts: tuple[int, ...]) -> list[Mesh]:
    """Cards that share one portrait. With more bands a card follows the plant's outline more
    closely, and so costs fewer pixels and more triangles."""
    rows, columns = FINENESS * size.height, FINENESS * size.width
    triangles = [triangle for each in plant.triangles.values() for triangle in each]
    places = np.array([corner.position for triangle in triangles for corner in triangle])
    width_m, height_m = 2 * ROOM * np.abs(places[:, 0]).max(), ROOM * places[:, 1].max()

    def project(corner: Vertex) -> list[float]:
        x, y, z = corner.position
        across, down = x / width_m + 0.5, 1 - y / height_m
        return [across * columns, down * rows, z, *corner.uv, corner.shade]

    picture, depths = np.zeros((rows, columns, 4)), np.full((rows, columns), -np.inf)
    for triangle in triangles:
        _draw(picture, depths, atlas, np.array([project(corner) for corner in triangle]))
    picture[-3:, :, 3] = 0  # or it would bleed into the portrait below
    region = atlas.add(picture, size)

    def corner_at(x: float, y: float) -> Vertex:
        domed = np.array([2 * x, 0.1 + 1.3 * y, 0.55])
        return vertex(np.array([x * width_m, y * height_m, 0]), region.uv(x, y), domed, 1)

    def card_of(bands: int) -> Mesh:
        card = Mesh()
        edges = outline(picture, bands)
        card.sheet(IMPOSTOR, [[corner_at(x, y) for x in (left, right)] for left, right, y in edges])
        return card

    return [card_of(bands) for bands in band_counts]
