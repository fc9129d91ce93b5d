"""Writes a plant as binary glTF. Blender's exporter would embed the atlas in every one."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from binary_gltf import COMPONENT_TYPES, glb
from plants.atlas import ALPHA_CUTOFF
from plants.mesh import Mesh, Vertex

Entry = dict[str, object]

ROUGHNESS = 1.0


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
    positions, normals, uvs, shades = (np.array(each, np.float32) for each in zip(*vertices))
    colours = np.column_stack([shades, shades, shades, np.ones(len(shades))])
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


def _material(name: str) -> Entry:
    finish = {"baseColorTexture": {"index": 0}, "metallicFactor": 0, "roughnessFactor": ROUGHNESS}
    return {
        "name": name, "pbrMetallicRoughness": finish, "doubleSided": True,
        "alphaMode": "MASK", "alphaCutoff": ALPHA_CUTOFF,
    }


def write(path: Path, nodes: Mapping[str, Mesh], atlas_name: str) -> None:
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
        "materials": [_material(name) for name in materials],
        "textures": [{"source": 0}],
        "images": [{"uri": atlas_name}],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{"byteLength": len(buffer.bytes)}],
    }
    path.write_bytes(glb(document, buffer.bytes))
