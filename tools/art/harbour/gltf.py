"""Writes a model as binary glTF, with a node for each use of a part and no array stored twice."""

from pathlib import Path
from typing import Any

import numpy as np

from binary_gltf import COMPONENT_TYPES, glb
from fields import Field
from harbour import crowd, trims
from harbour.materials import CHAIN_LINK, GLASS, Material
from harbour.model import Lamp, Model, axes_along
from harbour.occlusion import Surroundings

Entry = dict[str, Any]

TRIMS_FOLDER = "../harbour/"  # from another folder of scenery
LIGHTS = "KHR_lights_punctual"
NITS_PER_EMISSIVE = 60.0  # at night, beside what lamps light
GLASS_OPACITY = 0.08
WIRE_CUTOFF = 0.3


def _short(values: Any) -> list[float]:
    return [int(it) if it == int(it) else it for it in np.round(values, 4).ravel().tolist()]


class _File:
    def __init__(self, trims_folder: str) -> None:
        self.trims_folder = trims_folder
        self.views: dict[int, bytearray] = {}  # by the size of an element; 0 holds indices
        self.lists: dict[str, list[Any]] = {}
        self.stored: dict[tuple[bytes, tuple[int, ...]], int] = {}
        self.meshes: dict[Model, int] = {}

    def append(self, kind: str, entry: Entry) -> int:
        self.lists.setdefault(kind, []).append(entry)
        return len(self.lists[kind]) - 1

    def enter(self, kind: str, entry: Entry) -> int:
        known = self.lists.get(kind, [])
        return known.index(entry) if entry in known else self.append(kind, entry)

    def accessor(self, values: Any, **more: Any) -> int:
        key = values.tobytes(), values.shape
        if key not in self.stored:
            stride = values[0].nbytes if values.ndim > 1 else 0
            view = self.views.setdefault(stride, bytearray())
            self.stored[key] = self.append("accessors", {
                "bufferView": list(self.views).index(stride), "byteOffset": len(view),
                "count": len(values), "componentType": COMPONENT_TYPES[values.dtype.name],
                "type": f"VEC{values.shape[1]}" if values.ndim > 1 else "SCALAR", **more})
            view += key[0] + bytes(-values.nbytes % 4)
        return self.stored[key]

    def buffer(self) -> bytes:
        data = b""
        for stride, view in self.views.items():
            self.append("bufferViews", {"buffer": 0, "byteOffset": len(data),
                        "byteLength": len(view),
                                        **({"byteStride": stride} if stride else {})})
            data += view
        return data

    def positions(self, places: Field) -> int:
        return self.accessor(places.astype(np.float32), min=_short(places.min(axis=0)),
                             max=_short(places.max(axis=0)))

    def texture(self, image: str) -> Entry:
        return {"index": self.enter("textures", {"source": self.enter("images", {"uri": image})})}

    def material(self, material: Material) -> int:
        finish: Entry = {"roughnessFactor": material.roughness,
                         "metallicFactor": material.metalness}
        entry: Entry = {"name": material.name, "pbrMetallicRoughness": finish}
        if material == GLASS.material:
            finish["baseColorFactor"] = [*GLASS.colour, GLASS_OPACITY]
            entry["alphaMode"] = "BLEND"
        elif material == CHAIN_LINK.material:
            finish["baseColorTexture"] = self.texture(trims.CHAIN_LINK_IMAGE)
            entry.update(alphaMode="MASK", alphaCutoff=WIRE_CUTOFF, doubleSided=True)
        elif material == crowd.CARD.material:
            finish["baseColorTexture"] = self.texture(crowd.IMAGE)
            entry.update(alphaMode="MASK", doubleSided=True)
        else:
            atlas = (self.trims_folder if material.atlas == trims.NAME else "") + material.atlas
            finish["baseColorTexture"] = self.texture(f"{atlas}_colour.jpg")
            finish["metallicRoughnessTexture"] = self.texture(f"{atlas}_finish.jpg")
            entry["occlusionTexture"] = finish["metallicRoughnessTexture"]
            entry["normalTexture"] = self.texture(f"{atlas}_normal.jpg")
        if any(material.glow_nits):
            # The game multiplies it by the colour image.
            entry["emissiveFactor"] = _short(np.array(material.glow_nits)
                                             / (NITS_PER_EMISSIVE * trims.PALE))
        return self.enter("materials", entry)

    def primitive(self, material: Material, triangles: list[Field], around: Surroundings) -> Entry:
        # In order of first use, so that parts which differ only in paint share their other arrays.
        known: dict[tuple[float, ...], int] = {}
        corners = np.round(np.concatenate(triangles).reshape(-1, 11), 4) + 0.0
        indices = [known.setdefault(tuple(it), len(known)) for it in corners.tolist()]
        vertices = np.array(list(known))
        if material.occluded:
            vertices[:, 8:] *= around.openness(vertices[:, :3], vertices[:, 3:6])[:, None]
        colours = np.column_stack([np.clip(vertices[:, 8:], 0, 1), np.ones(len(vertices))])
        return {
            "material": self.material(material),
            "indices": self.accessor(np.array(indices, np.uint8 if len(known) < 255
                                              else np.uint16)),
            "attributes": {
                "POSITION": self.positions(vertices[:, :3]),
                "NORMAL": self.accessor(vertices[:, 3:6].astype(np.float32)),
                "TEXCOORD_0": self.accessor(vertices[:, 6:8].astype(np.float32)),
                "COLOR_0": self.accessor(np.round(colours * 255).astype(np.uint8), normalized=True),
            },
        }

    def part(self, part: Model, matrix: Field) -> None:
        if part not in self.meshes:
            around = Surroundings(part)
            self.meshes[part] = self.enter("meshes", {
                "primitives": [self.primitive(*it, around) for it in part.triangles.items()]})
        node: Entry = {"mesh": self.meshes[part]}
        if not np.allclose(matrix[:3, :3], np.eye(3)):
            node["matrix"] = _short(matrix.T)
        elif matrix[:3, 3].any():
            node["translation"] = _short(matrix[:3, 3])
        self.append("nodes", node)

    def solid(self, number: int, corners: Field) -> None:
        """Only the hull of its corners counts, so any triangles that reach them all will do."""
        fan = [it for i in range(1, len(corners) - 1) for it in (0, i, i + 1)]
        mesh = self.enter("meshes", {"primitives": [{
            "attributes": {"POSITION": self.positions(corners)}, "material": 0,
            "indices": self.accessor(np.array(fan, np.uint8))}]})
        self.append("nodes", {"name": f"collision_{number}", "mesh": mesh})

    def felt(self, meshes: list[tuple[Material, Field]]) -> None:
        primitives = []
        for material in dict.fromkeys(it for it, _ in meshes):
            corners = np.concatenate([triangles for it, triangles in meshes if it == material])
            places, order = np.unique(corners.reshape(-1, 3).round(4), axis=0, return_inverse=True)
            primitives.append({"attributes": {"POSITION": self.positions(places)},
                               "material": self.material(material),
                               "indices": self.accessor(order.ravel().astype(np.uint16))})
        mesh = self.enter("meshes", {"primitives": primitives})
        self.append("nodes", {"name": "collision", "mesh": mesh})

    def lamp(self, number: int, lamp: Lamp) -> Entry:
        matrix = np.eye(4)
        matrix[:3] = np.column_stack([*axes_along(-lamp.aim), lamp.at])
        self.append("nodes", {"name": f"lamp_{number}", "matrix": _short(matrix.T),
                              "extensions": {LIGHTS: {"light": number}}})
        light: Entry = {"type": "point", "color": lamp.colour, "range": lamp.range_m,
                        "intensity": round(lamp.candela, 1)}
        if lamp.cone_deg:
            inner, outer = _short(np.radians(lamp.cone_deg))
            light.update(type="spot", spot={"innerConeAngle": inner, "outerConeAngle": outer})
        return light


def write(path: Path, model: Model, trims_folder: str = "") -> None:
    """`trims_folder` leads from the model's folder to the harbour's, if that is another."""
    file = _File(trims_folder)
    for part, matrix in [(model, np.eye(4)), *model.parts]:
        if part.triangles:
            file.part(part, matrix)
    for number, corners in enumerate(model.solids):
        file.solid(number, corners)
    if model.felt:
        file.felt(model.felt)
    for name, at, scale in model.marks:
        file.append("nodes", {"name": name, "translation": _short(at),
                              "scale": _short([scale] * 3)})
    lights = [file.lamp(number, lamp) for number, lamp in enumerate(model.lamps)]
    lit = {"extensionsUsed": [LIGHTS], "extensions": {LIGHTS: {"lights": lights}}} if lights else {}
    data = file.buffer()
    path.write_bytes(glb({
        "asset": {"version": "2.0"}, "scene": 0, "buffers": [{"byteLength": len(data)}],
        "scenes": [{"nodes": list(range(len(file.lists["nodes"])))}], **file.lists, **lit,
    }, data))
