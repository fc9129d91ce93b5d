"""Writes a track's track.json and height map."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from fields import Field

Entry = Mapping[str, object]


def write_height_map(path: Path, height: Field, range_m: tuple[float, float]) -> None:
    low, high = range_m
    assert low <= height.min() and height.max() <= high
    levels = np.round((height - low) / (high - low) * np.iinfo(np.uint16).max).astype(np.uint16)
    Image.fromarray(levels).save(path, optimize=True)


def _members(values: Entry, indent: str) -> str:
    return ",\n".join(f'{indent}"{key}": {json.dumps(value)}' for key, value in values.items())


def _one_a_line(entries: Sequence[Entry]) -> str:
    return ",\n".join(f"    {json.dumps(entry)}" for entry in entries)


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
