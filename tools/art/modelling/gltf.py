"""Writes scenery as compact .glb files that name their images, so that many share one set.

Blender's exporter embeds images in each .glb, and keeps colours only by point.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from binary_gltf import COMPONENT_TYPES, glb
from fields import Field, Indices
from modelling.shapes import Shape

MOST_FACES_AT_A_VERTEX = 24


@dataclass(frozen=True)
class Coating:
    """A glTF material. Its images are paths relative to the model."""

    name: str
    colour_image: str
    roughness: float
    metallic: float = 0.0
    normal_image: str = ""
    sheet: bool = False  # seen from both sides, with holes where its image is clear


@dataclass(frozen=True)
class Triangles:
    """Each array is by triangle, then by corner. UVs start at an image's top left."""

    coating: Coating
    places: Field
    normals: Field
    uvs: Field
    colours: Field


def unit(vectors: Field) -> Field:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-30))


def triangulated(shape: Shape) -> tuple[Field, Indices]:
    """The vertices and triangles of a shape whose faces are convex."""
    fans = [(face[0], *pair) for face in shape.faces for pair in zip(face[1:], face[2:])]
    return np.array([tuple(it) for it in shape.vertices], dtype=float), np.array(fans)


def face_areas(places: Field) -> Field:
    """Each triangle's normal, as long as its area."""
    return np.asarray(np.cross(places[:, 1] - places[:, 0], places[:, 2] - places[:, 0]) / 2)


def corner_normals(vertices: Field, triangles: Indices, crease_deg: float) -> Field:
    """Smooth between creases, and weighted by area so that large faces stay flat."""
    areas = face_areas(vertices[triangles])
    facing = unit(areas)
    corners = np.arange(triangles.size)
    following = np.roll(corners.reshape(-1, 3), -1, axis=1).ravel()
    starts, ends = triangles.ravel(), triangles.ravel()[following]
    edges = dict(zip(zip(starts.tolist(), ends.tolist()), corners.tolist()))
    twins = np.array([edges.get(it, -1) for it in zip(ends.tolist(), starts.tolist())])
    alike = np.sum(facing[corners // 3] * facing[twins // 3], axis=1)
    smooth = (twins >= 0) & (alike > np.cos(np.radians(crease_deg)))
    here, beside = corners[smooth], following[twins[smooth]]
    fans = corners.copy()
    for _ in range(MOST_FACES_AT_A_VERTEX):
        fans[here] = np.minimum(fans[here], fans[beside])
        fans[beside] = np.minimum(fans[here], fans[beside])
    sums = np.zeros((triangles.size, 3))
    # By the square of the area, or the slivers along a bevel would still bend its neighbours.
    weighted = areas * np.linalg.norm(areas, axis=1, keepdims=True) / np.abs(areas).max() ** 2
    np.add.at(sums, fans, weighted[corners // 3])
    return unit(sums[fans]).reshape(-1, 3, 3)


class _File:
    def __init__(self) -> None:
        self.data = b""
        self.lists: dict[str, list[Any]] = {}

    def enter(self, kind: str, entry: Any) -> int:
        entries = self.lists.setdefault(kind, [])
        if entry not in entries:
            entries.append(entry)
        return entries.index(entry)

    def accessor(self, values: Any, **more: Any) -> int:
        view = {"buffer": 0, "byteOffset": len(self.data), "byteLength": values.nbytes}
        self.data += values.tobytes() + bytes(-values.nbytes % 4)
        return self.enter("accessors", {
            "bufferView": self.enter("bufferViews", view), "count": len(values),
            "componentType": COMPONENT_TYPES[values.dtype.name],
            "type": f"VEC{values.shape[1]}" if values.ndim > 1 else "SCALAR", **more,
        })

    def positions(self, places: Field) -> int:
        single = places.astype(np.float32)
        return self.accessor(single, min=single.min(0).tolist(), max=single.max(0).tolist())

    def texture(self, image: str) -> dict[str, int]:
        return {"index": self.enter("textures", {"source": self.enter("images", {"uri": image})})}

    def material(self, coating: Coating) -> int:
        entry: dict[str, Any] = {"name": coating.name, "pbrMetallicRoughness": {
            "baseColorTexture": self.texture(coating.colour_image),
            "roughnessFactor": coating.roughness, "metallicFactor": coating.metallic,
        }}
        if coating.normal_image:
            entry["normalTexture"] = self.texture(coating.normal_image)
        if coating.sheet:
            entry.update(doubleSided=True, alphaMode="MASK")
        return self.enter("materials", entry)

    def primitive(self, parts: Sequence[Triangles]) -> dict[str, Any]:
        corners = np.concatenate([
            np.dstack([it.places, it.normals, it.uvs, np.clip(it.colours, 0, 1) * 255])
            for it in parts
        ]).reshape(-1, 11)
        corners[:, 8:] = np.round(corners[:, 8:])
        vertices, indices = np.unique(np.round(corners, 4) + 0.0, axis=0, return_inverse=True)
        colours = np.c_[vertices[:, 8:], np.full(len(vertices), 255)].astype(np.uint8)
        return {
            "material": self.material(parts[0].coating),
            "indices": self.accessor(indices.astype(np.uint16)),
            "attributes": {
                "POSITION": self.positions(vertices[:, :3]),
                "NORMAL": self.accessor(unit(vertices[:, 3:6]).astype(np.float32)),
                "TEXCOORD_0": self.accessor(vertices[:, 6:8].astype(np.float32)),
                "COLOR_0": self.accessor(colours, normalized=True),
            },
        }

    def node(self, name: str, primitives: list[dict[str, Any]]) -> None:
        self.enter("nodes", {"name": name,
                             "mesh": self.enter("meshes", {"primitives": primitives})})


def write(path: Path, parts: Sequence[Triangles], solids: Sequence[Shape]) -> None:
    """One node that is drawn, and a collision node for each convex solid."""
    file = _File()
    coatings = dict.fromkeys(it.coating for it in parts)
    file.node(path.stem, [file.primitive([it for it in parts if it.coating == coating])
                          for coating in coatings])
    for number, solid in enumerate(solids):
        vertices, triangles = triangulated(solid)
        file.node(f"collision_{number}", [{
            "attributes": {"POSITION": file.positions(vertices)}, "material": 0,
            "indices": file.accessor(triangles.ravel().astype(np.uint8)),
        }])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(glb({
        "asset": {"version": "2.0"}, "scene": 0, "buffers": [{"byteLength": len(file.data)}],
        "scenes": [{"nodes": list(range(1 + len(solids)))}], **file.lists,
    }, file.data))
