"""Writes track.json and its maps."""

import numpy as np

import folders
from fields import Field
from land import grid
from pines import cover, layout, road, terrain, trackside
from track_files import (
    COLOUR_MAP, HEIGHT_MAP, SPLAT_MAP, Entry, write_colour_map, write_height_map, write_shares,
    write_track,
)

SEED = 5
FOLDER = folders.ASSETS / "tracks" / "pines"

# Heights are rounded to steps that no eye can see under the trees, which makes the file small.
HEIGHT_STEP_M = 0.02
HEIGHT_RANGE_M = (0.0, round(HEIGHT_STEP_M * np.iinfo(np.uint16).max, 2))
FAR_HEIGHT_STEP_M = 0.16
FAR_FROM_M = 55.0

HEADER = {
    "version": 1,
    "name": "Pine Ridge",
    "description": "A misty morning among tall firs: through the ford and the mud, up to the "
                   "ridge, and over a blind crest.",
    "time": "08:20",
    "latitude_deg": 47,
    "day_of_year": 262,
    "wind_mps": 0.8,
    "wind_from_deg": 300,
    "ambience": "../../sounds/ambience/forest.ogg",
    "water": {"level_m": layout.WATER_Y, "colour": "#1c2a22", "clarity_m": 1.3, "waves": 0.07,
              **layout.WATER_BOUNDS},
    "sky": {
        "haze": 0.9, "clouds": 0.12, "cirrus": 0.5, "bounce_colour": "#565a36", "mist": 0.95,
        "mist_floor_m": layout.WATER_Y + 4, "mist_depth_m": 30,
    },
    "grade": {
        "exposure_stops": 0.5, "contrast": 0.1, "saturation": 0.06, "magenta": -0.06,
        "shadow_tint": "#7a8383", "highlight_tint": "#83807a", "vignette": 0.28,
    },
}
TERRAIN = {
    "height_map": HEIGHT_MAP,
    "centre_m": [0, 0],
    "size_m": [grid.SIZE_M, grid.SIZE_M],
    "height_range_m": HEIGHT_RANGE_M,
    "splat_maps": [SPLAT_MAP],
    "colour_map": COLOUR_MAP,
    "horizon": "mountains",
    "layers": cover.LAYERS,
}


def _halved(field: Field) -> Field:
    return field[1::2, 1::2]


def _stored_heights(site: terrain.Site) -> Field:
    far = (site.from_road > FAR_FROM_M) & (np.abs(site.from_water) > 10)
    rounded = np.round(site.height / FAR_HEIGHT_STEP_M) * FAR_HEIGHT_STEP_M
    return np.pad(np.where(far, rounded, site.height), (0, 1), mode="edge")


def build() -> None:
    site = terrain.make(road.make(), np.random.default_rng(SEED))
    growth = cover.make(site, np.random.default_rng(SEED))
    FOLDER.mkdir(parents=True, exist_ok=True)
    write_height_map(FOLDER / HEIGHT_MAP, _stored_heights(site), HEIGHT_RANGE_M)
    write_shares(FOLDER / SPLAT_MAP, cover.splat(site, growth))
    for name, mask in growth.masks().items():
        write_shares(FOLDER / name, [_halved(mask)])
    tints = cover.tints(site, growth, np.random.default_rng(SEED))
    write_colour_map(FOLDER / COLOUR_MAP, [_halved(it) for it in tints])

    props = [it.entry() for it in trackside.place(site, np.random.default_rng(SEED))]
    header: Entry = {**HEADER, "scatter": cover.SCATTER}
    write_track(FOLDER, header, TERRAIN, road.points(site.road), props)
