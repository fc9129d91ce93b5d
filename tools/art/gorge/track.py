"""Writes track.json and height.png."""

import json
from collections.abc import Mapping, Sequence

import numpy as np
from PIL import Image

import folders
from fields import Field
from gorge import grid, placement, road, terrain

SEED = 7
HEIGHT_MAP = "height.png"
HEIGHT_RANGE_M = (-10.0, 160.0)

HEADER = {
    "version": 1,
    "name": "Red Gorge",
    "time": "16:45",
    "latitude_deg": 37,
    "day_of_year": 110,
}
TERRAIN = {
    "height_map": HEIGHT_MAP,
    "centre_m": [0, 0],
    "size_m": [grid.SIZE_M, grid.SIZE_M],
    "height_range_m": HEIGHT_RANGE_M,
    "ground": "sand",
    "patches": "grass",
    "slopes": "gravel",
    "cliffs": "rock",
}


def _write_height_map(height: Field) -> None:
    low, high = HEIGHT_RANGE_M
    assert low <= height.min() and height.max() <= high
    fraction = (np.pad(height, (0, 1), mode="edge") - low) / (high - low)
    levels = np.round(fraction * np.iinfo(np.uint16).max).astype(np.uint16)
    Image.fromarray(levels).save(folders.GORGE / HEIGHT_MAP, optimize=True)


def _members(values: Mapping[str, object], indent: str) -> str:
    return ",\n".join(f'{indent}"{key}": {json.dumps(value)}' for key, value in values.items())


def _one_a_line(entries: Sequence[dict[str, object]]) -> str:
    return ",\n".join(f"    {json.dumps(entry)}" for entry in entries)


def build() -> None:
    centre_line = road.make()
    land = terrain.make(centre_line, np.random.default_rng(SEED))
    props = placement.place(centre_line, land, np.random.default_rng(SEED))

    folders.GORGE.mkdir(parents=True, exist_ok=True)
    _write_height_map(land.height)
    (folders.GORGE / "track.json").write_text(
        f'{{\n{_members(HEADER, "  ")},\n'
        f'  "terrain": {{\n{_members(TERRAIN, "    ")}\n  }},\n'
        f'  "road": {{"points": [\n{_one_a_line(road.points(centre_line))}\n  ]}},\n'
        f'  "props": [\n{_one_a_line(props)}\n  ]\n}}\n'
    )
