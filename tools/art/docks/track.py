"""Writes track.json and its maps."""

import numpy as np

import folders
from docks import cover, dressing, ground, layout, lighting, paint, port, trackside
from track_files import (
    COLOUR_MAP, HEIGHT_MAP, SPLAT_MAP, Entry, write_colour_map, write_height_map, write_shares,
    write_track,
)

SEED = 11
HEIGHT_RANGE_M = (-10.0, 20.0)

HEADER = {
    "version": 1,
    "name": "Night Docks",
    "description":
        "Floodlights in the puddles after rain. Tight container alleys, and "
        "tarmac that turns to gravel.",
    "time": "23:00",
    "latitude_deg": 52,
    "day_of_year": 110,
    "ambience": "../../sounds/ambience/harbour.ogg",
    "wind_mps": 4,
    "wind_from_deg": 300,
    "wetness": 0.85,
    "puddles": 0.48,
    "shelters": [{"at": layout.SHED, "size_m": port.SIZES_M["shed"]}],
    "water": {"level_m": layout.WATER_Y, "colour": "#16282a", "waves": 0.22},
    "sky": {
        "haze": 2.5, "clouds": 0.75, "cirrus": 0.5, "bounce_colour": "#77716a", "glow": 0.62,
        "glow_colour": "#ff9a5c", "glow_from_deg": 35,
    },
    "grade": {
        "exposure_stops": -0.1, "contrast": 0.06, "saturation": 0.04, "shadow_tint": "#788287",
        "highlight_tint": "#81807e", "vignette": 0.3,
    },
}
TERRAIN = {
    "height_map": HEIGHT_MAP,
    "centre_m": [0, 0],
    "size_m": [ground.SIZE_M, ground.SIZE_M],
    "height_range_m": HEIGHT_RANGE_M,
    "splat_maps": [SPLAT_MAP],
    "colour_map": COLOUR_MAP,
    "horizon": "plain",
    "layers": cover.LAYERS,
}


def build() -> None:
    site, folder = ground.make(np.random.default_rng(SEED)), folders.DOCKS
    folder.mkdir(parents=True, exist_ok=True)
    write_height_map(folder / HEIGHT_MAP, site.height, HEIGHT_RANGE_M)
    write_shares(folder / SPLAT_MAP, cover.splat(site))
    write_shares(folder / cover.WEED_MASK, [cover.weeds(site)])
    write_colour_map(folder / COLOUR_MAP, cover.tints(site, np.random.default_rng(SEED)))

    props = [
        prop
        for module in (port, trackside, lighting)
        for prop in module.place(site, np.random.default_rng(SEED))
    ]
    props += dressing.place(site, np.random.default_rng(SEED), props)
    header: Entry = {
        **HEADER, "scatter": cover.SCATTER, "lights": lighting.lights(site),
        "markings": paint.markings(site, np.random.default_rng(SEED)),
    }
    write_track(folder, header, TERRAIN, ground.points(site.road), [it.entry() for it in props])
