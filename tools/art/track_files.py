"""Writes a track's track.json and maps."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from fields import Field, to_bytes

Entry = Mapping[str, object]

# The game levels a bed this far under a road, and this far past each of its edges.
BED_DEPTH_M, SHOULDER_M = 0.09, 3.0

HEIGHT_MAP, SPLAT_MAP, COLOUR_MAP = "height.png", "splat.png", "colour.jpg"
SHARE_STEPS = 7
JPEG_QUALITY = 88


def scenery(model: str) -> str:
    """The path from a track's folder to one of the models that all tracks share."""
    return f"../../scenery/{model}.glb"


def rule(models: str, per_hectare: float, **keys: object) -> Entry:
    """An entry of `scatter`. `models` are parted by spaces."""
    return {"models": [scenery(it) for it in models.split()], "per_hectare": per_hectare, **keys}


def write_height_map(path: Path, height: Field, range_m: tuple[float, float]) -> None:
    low, high = range_m
    assert low <= height.min() and height.max() <= high
    levels = np.round((height - low) / (high - low) * np.iinfo(np.uint16).max).astype(np.uint16)
    Image.fromarray(levels).save(path, optimize=True)


def _image(channels: Sequence[Field]) -> Image.Image:
    return Image.fromarray(to_bytes(np.stack(channels, axis=-1)).squeeze())


def write_shares(path: Path, channels: Sequence[Field]) -> None:
    """A mask of one channel or a splat map of three, in few levels so that the file is small."""
    _image([np.round(it * SHARE_STEPS) / SHARE_STEPS for it in channels]).save(path, optimize=True)


def write_colour_map(path: Path, tints: Sequence[Field]) -> None:
    """The game squares twice a pixel's value, so mid grey changes nothing."""
    _image([np.sqrt(it) / 2 for it in tints]).save(path, quality=JPEG_QUALITY, optimize=True)


def _one_a_line(entries: Sequence[object], indent: str = "    ") -> str:
    return ",\n".join(f"{indent}{json.dumps(entry)}" for entry in entries)


def _members(values: Entry, indent: str) -> str:
    def text(value: object) -> str:
        if isinstance(value, list) and isinstance(value[0], dict):
            return f"[\n{_one_a_line(value, indent + '  ')}\n{indent}]"
        return json.dumps(value)

    return ",\n".join(f'{indent}"{key}": {text(value)}' for key, value in values.items())


def write_track(
    folder: Path, header: Entry, terrain: Entry, points: Sequence[Entry], props: Sequence[Entry],
    closed: bool = True,
) -> None:
    stage = "" if closed else '"closed": false, '
    (folder / "track.json").write_text(
        f'{{\n{_members(header, "  ")},\n'
        f'  "terrain": {{\n{_members(terrain, "    ")}\n  }},\n'
        f'  "road": {{{stage}"points": [\n{_one_a_line(points)}\n  ]}},\n'
        f'  "props": [\n{_one_a_line(props)}\n  ]\n}}\n'
    )
