"""Shrinks a .glb from Blender's exporter, which keys every bone and keeps colours as floats."""

import json
import struct
from pathlib import Path
from typing import Any

import numpy as np

from binary_gltf import glb

TYPES = {5121: np.uint8, 5123: np.uint16, 5125: np.uint32, 5126: np.float32}
WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
AT_REST = {"translation": (0, 0, 0), "rotation": (0, 0, 0, 1), "scale": (1, 1, 1)}
STILL = 2e-5  # in metres, or a quaternion's parts
JSON_START = 20
CHUNK_HEADER = 8


class _Packer:
    """Copies what is asked for into a new buffer, and keeps one copy of what repeats."""

    def __init__(self, file: dict[str, Any], data: bytes) -> None:
        self.file, self.old, self.data = file, data, bytearray()
        self.views: list[dict[str, int]] = []
        self.accessors: list[dict[str, Any]] = []
        self.stored: dict[bytes, int] = {}

    def bytes_of(self, entry: dict[str, Any]) -> bytes:
        view = self.file["bufferViews"][entry["bufferView"]]
        return self.old[view["byteOffset"]:view["byteOffset"] + view["byteLength"]]

    def values(self, accessor: int) -> Any:
        entry = self.file["accessors"][accessor]
        flat = np.frombuffer(self.bytes_of(entry), TYPES[entry["componentType"]])
        return flat.reshape(-1, WIDTHS[entry["type"]])

    def view(self, data: bytes) -> int:
        if data not in self.stored:
            self.stored[data] = len(self.views)
            self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data)})
            self.data += data + bytes(-len(data) % 4)
        return self.stored[data]

    def copy(self, accessor: int, as_bytes: bool = False) -> int:
        entry, values = dict(self.file["accessors"][accessor]), self.values(accessor)
        if as_bytes:
            values = np.round(255 * np.clip(values, 0.0, 1.0)).astype(np.uint8)
            entry.update(componentType=5121, normalized=True)
        data = values.tobytes()
        longer = (it for it in self.stored if entry["type"] == "VEC4" and it.startswith(data))
        entry["bufferView"] = self.view(next(longer, data))
        if entry not in self.accessors:
            self.accessors.append(entry)
        return self.accessors.index(entry)


def _keep_what_moves(packer: _Packer, animation: dict[str, Any]) -> None:
    channels: list[dict[str, Any]] = []
    samplers: list[dict[str, Any]] = []
    for channel in animation["channels"]:
        sampler, target = animation["samplers"][channel["sampler"]], channel["target"]
        rest = packer.file["nodes"][target["node"]].get(target["path"], AT_REST[target["path"]])
        if np.abs(packer.values(sampler["output"]) - rest).max() > STILL:
            channels.append({"sampler": len(samplers), "target": target})
            samplers.append(sampler | {it: packer.copy(sampler[it]) for it in ("input", "output")})
    animation.update(channels=channels, samplers=samplers)


def _shortened(value: Any) -> Any:
    """With no more digits than its numbers, which are single floats, really have."""
    if isinstance(value, dict):
        return {key: _shortened(it) for key, it in value.items()}
    if isinstance(value, list):
        return [_shortened(it) for it in value]
    return float(str(np.float32(value))) if isinstance(value, float) else value


def repack(path: Path) -> None:
    whole = path.read_bytes()
    json_end = JSON_START + struct.unpack_from("<I", whole, JSON_START - CHUNK_HEADER)[0]
    file = json.loads(whole[JSON_START:json_end])
    packer = _Packer(file, whole[json_end + CHUNK_HEADER:])
    primitives = [it for mesh in file["meshes"] for it in mesh["primitives"]]
    # The largest go first, so that the weights of rigid parts are all the start of one list.
    primitives.sort(key=lambda it: -int(file["accessors"][it["attributes"]["POSITION"]]["count"]))
    for primitive in primitives:
        if "emissiveFactor" in file["materials"][primitive["material"]]:
            del primitive["attributes"]["TEXCOORD_0"]  # a lens has no images
        primitive["indices"] = packer.copy(primitive["indices"])
        primitive["attributes"] = {name: packer.copy(it, as_bytes=name == "COLOR_0")
                                   for name, it in primitive["attributes"].items()}
    for skin in file["skins"]:
        skin["inverseBindMatrices"] = packer.copy(skin["inverseBindMatrices"])
    for animation in file["animations"]:
        _keep_what_moves(packer, animation)
    for image in file["images"]:
        image["bufferView"] = packer.view(packer.bytes_of(image))
    file.update(accessors=packer.accessors, bufferViews=packer.views,
                buffers=[{"byteLength": len(packer.data)}])
    path.write_bytes(glb(_shortened(file), bytes(packer.data)))
