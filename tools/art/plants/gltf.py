"""Writes a plant as binary glTF. Blender's exporter would embed the atlas in every one."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from binary_gltf import COMPONENT_TYPES, glb
from plants.atlas import ALPHA_CUTOFF
from plants.mesh import Mesh, Vertex

Entry = dict[str, object]

ROUGHNESS = 1.0


class Opaque(NamedTuple):
    """A material that is not cut out of the atlas."""

    colour_image: str
    normal_image: str = ""


class _Buffer:
    def __init__(self) -> None:
        self.bytes = b""
        self.views: list[Entry] = []
        self.accessors: list[Entry] = []

    def add(self, values: NDArray[np.generic], **more: object) -> int:
        self.views.append({"buffer": 0, "byteOffset": len(self.bytes), "byteLength": values.nbytes})
        self.bytes += values.tobytes() + bytes(-values.nbytes % 4)
        self.accessors.append({
            "bufferView": len(self.views) - 1,
            "componentType": COMPONENT_TYPES[values.dtype.name],
            "count": len(values),
            "type": "SCALAR" if values.ndim == 1 else f"VEC{values.shape[1]}",
            **more,
        })
        return len(self.accessors) - 1


def _primitive(buffer: _Buffer, triangles: Sequence[Sequence[Vertex]], material: int) -> Entry:
    vertices: dict[Vertex, int] = {}
    indices = [vertices.setdefault(corner, len(vertices)) for each in triangles for corner in each]
    positions, normals, uvs, shades, tints = (np.array(it, np.float32) for it in zip(*vertices))
    colours = np.column_stack([shades[:, None] * tints, np.ones(len(shades))])
    attributes = {
        "POSITION": buffer.add(
            positions, min=positions.min(axis=0).tolist(), max=positions.max(axis=0).tolist()
        ),
        "NORMAL": buffer.add(normals),
        "TEXCOORD_0": buffer.add(uvs),
        "COLOR_0": buffer.add(np.round(colours * 65535).astype(np.uint16), normalized=True),
    }
    order = buffer.add(np.array(indices, np.uint16))
    return {"attributes": attributes, "indices": order, "material": material}


def _material(name: str, opaque: Opaque | None, atlas_name: str, images: dict[str, int]) -> Entry:
    def texture(uri: str) -> Entry:
        return {"index": images.setdefault(uri, len(images))}

    colour = texture(opaque.colour_image if opaque else atlas_name)
    finish = {"baseColorTexture": colour, "metallicFactor": 0, "roughnessFactor": ROUGHNESS}
    entry: Entry = {"name": name, "pbrMetallicRoughness": finish}
    if opaque is None:
        return entry | {"doubleSided": True, "alphaMode": "MASK", "alphaCutoff": ALPHA_CUTOFF}
    if opaque.normal_image:
        entry["normalTexture"] = texture(opaque.normal_image)
    return entry


def write(
    path: Path, nodes: Mapping[str, Mesh], atlas_name: str, opaque: Mapping[str, Opaque] = {}
) -> None:
    images: dict[str, int] = {}
    materials = sorted({name for mesh in nodes.values() for name in mesh.triangles})
    buffer = _Buffer()
    meshes = [
        {"primitives": [
            _primitive(buffer, triangles, materials.index(name))
            for name, triangles in mesh.triangles.items()
        ]}
        for mesh in nodes.values()
    ]
    document = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": list(range(len(nodes)))}],
        "nodes": [{"name": name, "mesh": i} for i, name in enumerate(nodes)],
        "meshes": meshes,
        "materials": [_material(it, opaque.get(it), atlas_name, images) for it in materials],
        "textures": [{"source": it} for it in images.values()],
        "images": [{"uri": it} for it in images],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.bytes)}],
    }
    path.write_bytes(glb(document, buffer.bytes))
