"""Unwraps sheet panels into one image, and tells a painter where on the car each pixel lies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import bpy
import numpy as np
from mathutils import Vector
from PIL import Image, ImageDraw

from fields import Field, Indices, blur
from modelling import weathering
from modelling.scene import to_blender
from modelling.shapes import Shape, joined

Uvs = tuple[tuple[float, float], ...]
Outline = Sequence[tuple[float, float]]

INSIDE_THE_CAR = (0.0, 0.6, 0.0)
ISLAND_MARGIN = 0.025
BLEED_PIXELS = 12
OCCLUSION_STEP = 16  # pixels between samples
OCCLUSION_RAYS = 32
STENCIL_PIXELS_PER_M = 500
STENCIL_FINENESS = 3


@dataclass(frozen=True)
class Atlas:
    uvs: dict[str, Uvs]  # by panel, then by vertex
    owner: Indices  # the panel's place in `uvs`, or -1
    place: Field
    normal: Field
    outside: Field  # 1 beyond the panels' edges, and 0 within
    openness: Field

    def on(self, *prefixes: str) -> Any:
        """Which pixels belong to the panels whose names start so."""
        return np.isin(self.owner, [index for index, name in enumerate(self.uvs)
                                    if name.startswith(prefixes)])


def split_sheet(sheet: Shape) -> tuple[Shape, Shape]:
    """A sheet's outer side, and the rest of it. Its vertices are one side's, then the other's."""
    def outwardness(faces: list[list[int]]) -> float:
        corners = [[Vector(sheet.vertices[it]) for it in face] for face in faces]
        return float(sum((c - a).cross(d - b).dot(a - Vector(INSIDE_THE_CAR))
                         for a, b, c, d in corners))

    count = len(sheet.vertices) // 2
    outer = max([face for face in sheet.faces if max(face) < count],
                [face for face in sheet.faces if min(face) >= count], key=outwardness)
    first = 0 if outer[0][0] < count else count
    return (Shape(sheet.vertices[first:first + count],
                  [[it - first for it in face] for face in outer]),
            Shape(sheet.vertices, [face for face in sheet.faces if face not in outer]))


def _unwrap(sides: Sequence[Shape]) -> tuple[Field, Field, Indices]:
    """Returns the UVs and normals of all the vertices in turn, and the triangles."""
    whole = joined(sides)
    mesh = bpy.data.meshes.new("atlas")
    mesh.from_pydata(whole.vertices, [], whole.faces)
    holder = bpy.data.objects.new("atlas", mesh)
    bpy.context.scene.collection.objects.link(holder)
    bpy.ops.object.select_all(action="DESELECT")
    bpy.context.view_layer.objects.active = holder
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.uv.unwrap()
    bpy.ops.uv.select_all(action="SELECT")
    bpy.ops.uv.average_islands_scale()
    bpy.ops.uv.pack_islands(margin=ISLAND_MARGIN)
    bpy.ops.object.mode_set(mode="OBJECT")
    uvs = np.zeros((len(whole.vertices), 2))
    for loop, entry in zip(mesh.loops, mesh.uv_layers[0].data):
        uvs[loop.vertex_index] = entry.uv
    mesh.calc_loop_triangles()
    triangles = np.array([it.vertices[:] for it in mesh.loop_triangles])
    normals = np.array([it.normal[:] for it in mesh.vertices])
    bpy.data.objects.remove(holder)
    return uvs, normals, triangles


def _rasterise(pixels: Field, values: Field, triangles: Indices, size: int) -> Field:
    """Blends the vertices' values over the triangles. Elsewhere the image is zero."""
    image = np.zeros((size, size, values.shape[1]), np.float32)
    for triangle in triangles:
        corners = np.c_[pixels[triangle], np.ones(3)]
        if abs(np.linalg.det(corners)) < 1e-6:
            continue
        left, top = np.clip(np.floor(pixels[triangle].min(0)).astype(int), 0, size)
        right, bottom = np.clip(np.ceil(pixels[triangle].max(0)).astype(int), 0, size)
        rows, columns = np.mgrid[top:bottom, left:right] + 0.5
        weights = np.dstack([columns, rows, np.ones_like(rows)]) @ np.linalg.inv(corners)
        inside = weights.min(2) > -1e-6
        image[top:bottom, left:right][inside] = weights[inside] @ values[triangle]
    return np.asarray(image)


def _bled(image: Field, covered: Any) -> Field:
    """Spreads the islands outwards, so that filtering picks up nothing foreign."""
    source = np.where(covered, np.arange(covered.size, dtype=np.int32).reshape(covered.shape), -1)
    for _ in range(BLEED_PIXELS):
        for axis, shift in ((0, 1), (0, -1), (1, 1), (1, -1)):
            source = np.where(source < 0, np.roll(source, shift, axis), source)
    return np.asarray(image.reshape(covered.size, -1)[source] * (source >= 0)[..., None])


def _openness(place: Field, normal: Field, covered: Any, tree: Any) -> Field:
    some = np.s_[OCCLUSION_STEP // 2::OCCLUSION_STEP, OCCLUSION_STEP // 2::OCCLUSION_STEP]
    sampled = covered[some]
    places, normals = ([Vector(to_blender(it)) for it in field[some][sampled]]
                       for field in (place, normal))
    shares = np.zeros(sampled.shape)
    shares[sampled] = weathering.openness(tree, places, normals, OCCLUSION_RAYS)
    smooth = 1 - blur(sampled - shares, 1.0) / np.maximum(blur(sampled * 1.0, 1.0), 1e-3)
    full = Image.fromarray(smooth.astype(np.float32)).resize(covered.shape, Image.BICUBIC)
    return np.asarray(np.clip(np.asarray(full), 0.0, 1.0))


def lay_out(skins: Mapping[str, Shape], size: int, tree: Any) -> Atlas:
    """Each skin becomes one island. `tree` is what shades them."""
    sides = list(skins.values())
    uvs, normals, triangles = _unwrap(sides)
    owners = np.repeat(np.arange(len(sides)), [len(it.vertices) for it in sides])
    places = np.array([tuple(vertex) for it in sides for vertex in it.vertices])
    image = _rasterise(np.c_[uvs[:, 0], 1 - uvs[:, 1]] * size, np.c_[places, normals, owners + 1],
                       triangles, size)
    covered = image[..., -1] > 0
    image = _bled(image, covered)
    place, normal, owner = image[..., :3], image[..., 3:6], np.round(image[..., 6]).astype(int) - 1
    by_panel = {name: tuple((u, v) for u, v in uvs[owners == index])
                for index, name in enumerate(skins)}
    return Atlas(by_panel, owner, place, normal, 1.0 - covered,
                 _openness(place, normal, owner >= 0, tree))


def stencil(outlines: Sequence[Outline], right: Field, up: Field) -> tuple[Indices, Field]:
    """Of points that are given by two coordinates in metres: which lie near the polygons, and how
    much of each of those is covered."""
    corners = np.array([corner for outline in outlines for corner in outline])
    spare = 4 / STENCIL_PIXELS_PER_M
    low, top = corners.min(0) - spare, corners.max(0) + spare
    near = np.flatnonzero((right > low[0]) & (right < top[0]) & (up > low[1]) & (up < top[1]))
    right, up = right[near], up[near]
    wide, high = np.ceil((top - low) * STENCIL_PIXELS_PER_M).astype(int)
    image = Image.new("L", (wide * STENCIL_FINENESS, high * STENCIL_FINENESS))
    draw = ImageDraw.Draw(image)
    for outline in outlines:
        fine = (np.array(outline) - low) * STENCIL_PIXELS_PER_M * STENCIL_FINENESS
        draw.polygon(fine.ravel().tolist(), fill=255)
    cut = np.asarray(image.reduce(STENCIL_FINENESS))
    column = np.clip((right - low[0]) * STENCIL_PIXELS_PER_M - 0.5, 0, wide - 2)
    row = np.clip((up - low[1]) * STENCIL_PIXELS_PER_M - 0.5, 0, high - 2)
    return near, np.asarray(sum(
        cut[row.astype(int) + down, column.astype(int) + over]
        * np.abs(1 - down - row % 1) * np.abs(1 - over - column % 1)
        for down in (0, 1) for over in (0, 1)) / 255)
