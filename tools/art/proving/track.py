"""Writes track.json and height.png."""

import numpy as np

import folders
from proving import placement, road, terrain
from track_files import HEIGHT_MAP, write_height_map, write_track

SEED = 3
HIGHEST_M = 160.0

HEADER = {
    "version": 1,
    "name": "Proving Ground",
    "description":
        "A level pad two kilometres long, with ramps, whoops and a lane of "
        "every surface beside it.",
    "time": "14:10",
    # In the south the sun is behind the start, where it lights the signs and shades the whoops.
    "latitude_deg": -42,
    "day_of_year": 110,
}
TERRAIN = {
    "height_map": HEIGHT_MAP,
    "centre_m": terrain.CENTRE_M,
    "size_m": terrain.SIZE_M,
    "height_range_m": (terrain.PLAIN_Y, HIGHEST_M),
    "layers": [{"surface": "dirt"}, {"surface": "rock", "slope_deg": [42, 90]}],
}


def build() -> None:
    height = terrain.PLAIN_Y + terrain.make(np.random.default_rng(SEED))
    props = placement.place(np.random.default_rng(SEED))

    folders.PROVING.mkdir(parents=True, exist_ok=True)
    write_height_map(folders.PROVING / HEIGHT_MAP, height, (terrain.PLAIN_Y, HIGHEST_M))
    write_track(folders.PROVING, HEADER, TERRAIN, road.points(), props, closed=False)
