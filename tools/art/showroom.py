"""The ground of `roost view`: a dirt pad on a plain, with low mesas that leave the sky open."""

import numpy as np

import folders
from fields import Field, Random, noise, smoothstep
from track_files import BED_DEPTH_M, HEIGHT_MAP, write_height_map, write_track

SEED = 5
SIZE_M = 768.0
CELL_M = 2.0
HEIGHT_STEP_M = 0.05  # finer heights would only make the image larger

PLAIN_Y = -BED_DEPTH_M  # so that it has no dip beside the road
HIGHEST_M = 40.0

PAD_WIDTH_M = 22.0
PAD_ALONG_M = (-150.0, -50.0, 50.0, 150.0)

DUNES_FROM_M = (30.0, 300.0)
DUNES_HEIGHT_M = 3.0
MESAS_FROM_M = (200.0, 340.0)
SCREE_HEIGHT_M = 8.0
CLIFF_HEIGHT_M = 11.0

# The morning sun is low on the car's left, which is the side that the camera starts on.
HEADER = {"version": 1, "name": "Showroom", "time": "07:40"}
TERRAIN = {
    "height_map": HEIGHT_MAP,
    "size_m": (SIZE_M, SIZE_M),
    "height_range_m": (PLAIN_Y, HIGHEST_M),
}

_CELLS = round(SIZE_M / CELL_M) + 1


def _noise(random: Random, longest_m: float, shortest_m: float) -> Field:
    return noise(random, _CELLS, longest_m / CELL_M, shortest_m / CELL_M)


def _land(random: Random) -> Field:
    axis = np.linspace(-SIZE_M / 2, SIZE_M / 2, _CELLS)
    away = np.hypot(*np.meshgrid(axis, axis))
    dunes = DUNES_HEIGHT_M * smoothstep(*DUNES_FROM_M, away) * np.exp(0.4 * _noise(random, 120, 30))
    hardness = smoothstep(*MESAS_FROM_M, away) * (1 + 0.45 * _noise(random, 160, 12))
    scree = SCREE_HEIGHT_M * smoothstep(0.5, 1.15, hardness) ** 2
    cliffs = CLIFF_HEIGHT_M * smoothstep(1.05, 1.2, hardness)
    return np.asarray(np.round((dunes + scree + cliffs) / HEIGHT_STEP_M) * HEIGHT_STEP_M)


def build() -> None:
    height = PLAIN_Y + _land(np.random.default_rng(SEED))
    points = [{"at": (0, 0, z), "width": PAD_WIDTH_M, "surface": "dirt"} for z in PAD_ALONG_M]
    folders.SHOWROOM.mkdir(parents=True, exist_ok=True)
    write_height_map(folders.SHOWROOM / HEIGHT_MAP, height, (PLAIN_Y, HIGHEST_M))
    write_track(folders.SHOWROOM, HEADER, TERRAIN, points, [], closed=False)
