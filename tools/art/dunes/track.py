"""Writes the circuit's track.json and the maps, and the stage's track.json, which shares them."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

import folders
from dunes import (
    antiquity, course, cover, erg, geography, grid, hinterland, landmarks, layout, terrain,
    trackside, wayside,
)
from dunes.course import Course
from dunes.site import Site
from dunes.terrain import Terrain
from fields import Field
from track_files import (
    COLOUR_MAP, HEIGHT_MAP, SPLAT_MAP, Entry, write_colour_map, write_height_map, write_shares,
    write_track,
)

SEED = 3
CIRCUIT_FOLDER = folders.ASSETS / "tracks" / "dunes"
STAGE_FOLDER = folders.ASSETS / "tracks" / "dunes-stage"
# Far more than the land needs: steps of 2.7 cm do not show, and take half the bytes of finer ones.
HEIGHT_RANGE_M = (0.0, 1800.0)

# The winter sun stays low enough to model the dunes all day, and a day takes 24 minutes.
PLACE: Entry = {
    "latitude_deg": 53,
    "day_of_year": 50,
    "time_scale": 60,
    "wind_mps": 6,
    "wind_from_deg": geography.WIND_FROM_DEG,
    "ambience": "../../sounds/ambience/dunes.ogg",
    "sky": {"haze": 0.38, "clouds": 0.04, "cirrus": 0.4, "bounce_colour": "#b4988a"},
    "grade": {
        "exposure_stops": -0.05, "contrast": 0.18, "saturation": -0.03, "shadow_tint": "#7c7e87",
        "highlight_tint": "#82807c", "vignette": 0.3,
    },
    "water": {
        "level_m": geography.WATER_Y, "at": [geography.POOL.real, geography.POOL.imag],
        "size_m": [3 * geography.POOL_RADIUS_M] * 2, "colour": "#17453F", "waves": 0.12,
    },
}
CIRCUIT: Entry = {
    "name": "Open Dunes",
    "description": "A white pan, an oasis and two crests to fly from, in a sand sea that you "
                   "can roam from dawn to dawn.",
    "time": "08:45",
}
STAGE: Entry = {
    "name": "Kasbah Stage",
    "description": "Race the sinking sun across the sand sea, from the rock needles to the walls "
                   "of the kasbah.",
    "time": "13:50",
}


def _thinned(field: Field, stride: int) -> Field:
    """With the row and column that the map has more than the grid."""
    return np.pad(field, (0, 1), mode="edge")[::stride, ::stride]


def write_maps(land: Terrain) -> None:
    folder = CIRCUIT_FOLDER
    write_height_map(folder / HEIGHT_MAP, _thinned(land.height, 1), HEIGHT_RANGE_M)
    write_shares(folder / SPLAT_MAP, [_thinned(it, 1) for it in cover.splat(land)])
    write_shares(folder / cover.SCRUB_MASK, [_thinned(cover.scrub(land), 4)])
    write_shares(folder / cover.GROVE_MASK, [_thinned(cover.groves(land), 4)])
    write_shares(folder / cover.FALLEN_MASK, [_thinned(cover.fallen(land), 4)])
    write_shares(folder / cover.DEAD_WOOD_MASK, [_thinned(cover.dead_woods(), 8)])
    tints = cover.tints(land, np.random.default_rng(SEED))
    write_colour_map(folder / COLOUR_MAP, [_thinned(it, 2) for it in tints])


def _write_course(folder: Path, header: Entry, laid: Course, sites: Sequence[Site]) -> None:
    maps = "" if folder == CIRCUIT_FOLDER else f"../{CIRCUIT_FOLDER.name}/"
    land = {
        "height_map": maps + HEIGHT_MAP,
        "size_m": [grid.SIZE_M, grid.SIZE_M],
        "height_range_m": HEIGHT_RANGE_M,
        "splat_maps": [maps + SPLAT_MAP],
        "colour_map": maps + COLOUR_MAP,
        "horizon": "dunes",
        "layers": cover.LAYERS,
    }
    circuit, stage = sites
    own = stage if laid.layout.finish else circuit
    props = [*landmarks.place(circuit, stage, np.random.default_rng(SEED)),
             *antiquity.place(circuit, np.random.default_rng(SEED)),
             *trackside.place(own, np.random.default_rng(SEED))]
    props += wayside.place(own, props, np.random.default_rng(SEED))
    props += hinterland.place(own, props, np.random.default_rng(SEED))
    write_track(folder, {"version": 1, **header, **PLACE, "scatter": cover.scatter(maps)}, land,
                course.points(laid), [it.entry() for it in props], closed=not laid.layout.finish)


def write_courses(circuit: Course, stage: Course, land: Terrain) -> None:
    sites = [Site(it.road, it.layout, land) for it in (circuit, stage)]
    _write_course(CIRCUIT_FOLDER, CIRCUIT, circuit, sites)
    _write_course(STAGE_FOLDER, STAGE, stage, sites)


def build() -> None:
    wild = erg.make(np.random.default_rng(SEED))
    circuit, stage = (course.drape(it, erg.surface(wild)) for it in (layout.CIRCUIT, layout.STAGE))
    land = terrain.make(wild, (circuit, stage), np.random.default_rng(SEED))
    for folder in (CIRCUIT_FOLDER, STAGE_FOLDER):
        folder.mkdir(parents=True, exist_ok=True)
    write_maps(land)
    write_courses(circuit, stage, land)
