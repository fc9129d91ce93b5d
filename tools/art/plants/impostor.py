"""A plant from far off: one card with its portrait, which the game turns to face the eye."""

import numpy as np

from plants.atlas import ALPHA_CUTOFF, HEIGHT, PORTRAIT, WIDTH, Atlas, Floats, Size
from plants.mesh import IMPOSTOR, Mesh, Vertex, vertex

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


def _half_widths(picture: Floats, bands: int) -> list[float]:
    """From the foot up, at the edges of level bands: enough to hold what is in those beside it."""
    across = np.abs(np.linspace(-0.5, 0.5, picture.shape[1]))
    reaches = [float((band[..., 3] * across).max()) for band in np.split(picture[::-1], bands)]
    return [min(ROOM * max(pair), 0.5) for pair in zip([0, *reaches], [*reaches, 0])]


def impostor(plant: Mesh, atlas: Atlas, size: Size = PORTRAIT, bands: int = 1) -> Mesh:
    """With several bands the card follows the plant's outline, and so costs fewer pixels."""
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

    card = Mesh()
    halves = _half_widths(picture, bands) if bands > 1 else [0.5, 0.5]
    for band, (low, high) in enumerate(zip(halves, halves[1:])):
        outline = ((-low, band), (low, band), (high, band + 1), (-high, band + 1))
        card.fan(IMPOSTOR, [corner_at(x, y / bands) for x, y in outline])
    return card
