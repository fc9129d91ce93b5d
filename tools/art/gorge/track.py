"""Writes track.json and its maps."""

from pathlib import Path

import numpy as np

import folders
from gorge import cover, road, rockwork, terrain, trackside
from gorge.site import Site
from land import grid
from track_files import (
    COLOUR_MAP, HEIGHT_MAP, SPLAT_MAP, Entry, write_colour_map, write_height_map, write_shares,
    write_track,
)

SEED = 7
HEIGHT_RANGE_M = (-10.0, 170.0)

HEADER = {
    "version": 1,
    "name": "Red Gorge",
    "description":
        "Red sandstone in the late sun: a trestle bridge, a narrow slot, "
        "whoops and one very big jump.",
    "time": "17:00",
    "latitude_deg": 37,
    "day_of_year": 110,
    "wind_mps": 4,
    "wind_from_deg": 250,
    "ambience": "../../sounds/ambience/desert.ogg",
    "sky": {"haze": 1, "clouds": 0.35, "cirrus": 0.4, "bounce_colour": "#b9714a"},
    "grade": {
        "exposure_stops": 0.15, "contrast": 0.05, "shadow_tint": "#7b8187",
        "highlight_tint": "#82807c", "vignette": 0.25,
    },
}
TERRAIN = {
    "height_map": HEIGHT_MAP,
    "centre_m": [0, 0],
    "size_m": [grid.SIZE_M, grid.SIZE_M],
    "height_range_m": HEIGHT_RANGE_M,
    "splat_maps": [SPLAT_MAP],
    "colour_map": COLOUR_MAP,
    "layers": cover.LAYERS,
}


def write(folder: Path, site: Site) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    land = site.land
    write_height_map(folder / HEIGHT_MAP, np.pad(land.height, (0, 1), mode="edge"), HEIGHT_RANGE_M)
    write_shares(folder / SPLAT_MAP, cover.splat(land))
    write_shares(folder / cover.SOIL_MASK, [cover.soil(land)])
    write_shares(folder / cover.DAMP_MASK, [cover.damp(land)])
    write_colour_map(folder / COLOUR_MAP, cover.tints(land, np.random.default_rng(SEED)))

    props = [
        prop.entry()
        for module in (trackside, rockwork)
        for prop in module.place(site, np.random.default_rng(SEED))
    ]
    header: Entry = {**HEADER, "scatter": cover.SCATTER}
    write_track(folder, header, TERRAIN, road.points(site.road), props)


def build() -> None:
    centre_line = road.make()
    write(folders.GORGE, Site(centre_line, terrain.make(centre_line, np.random.default_rng(SEED))))
