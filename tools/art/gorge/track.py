"""Writes track.json and height.png."""

import numpy as np

import folders
from gorge import grid, placement, road, terrain
from track_files import write_height_map, write_track

SEED = 7
HEIGHT_MAP = "height.png"
HEIGHT_RANGE_M = (-10.0, 170.0)

HEADER = {
    "version": 1,
    "name": "Red Gorge",
    "time": "17:00",
    "latitude_deg": 37,
    "day_of_year": 110,
}
TERRAIN = {
    "height_map": HEIGHT_MAP,
    "centre_m": [0, 0],
    "size_m": [grid.SIZE_M, grid.SIZE_M],
    "height_range_m": HEIGHT_RANGE_M,
}


def build() -> None:
    centre_line = road.make()
    land = terrain.make(centre_line, np.random.default_rng(SEED))
    props = placement.place(centre_line, land, np.random.default_rng(SEED))

    folders.GORGE.mkdir(parents=True, exist_ok=True)
    height = np.pad(land.height, (0, 1), mode="edge")
    write_height_map(folders.GORGE / HEIGHT_MAP, height, HEIGHT_RANGE_M)
    write_track(folders.GORGE, HEADER, TERRAIN, road.points(centre_line), props)
