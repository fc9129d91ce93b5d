"""What covers the land: concrete, tarmac and gravel, their stains, and the weeds between them."""

import numpy as np

from docks import ground
from docks.ground import Site, noise, softened, within
from fields import Field, Random, mix, smoothstep
from track_files import Entry, rule

WEED_MASK = "weeds.png"

# The splat map paints the first three. Solid props are of the last.
LAYERS: list[Entry] = [
    {"surface": "concrete"},
    {"surface": "tarmac", "cover": 0},
    {"surface": "hardcore", "cover": 0},
    {"surface": "concrete", "slope_deg": [75, 90]},
]

# West, north, east and south of the lorry parks.
TARMAC = ((-384, -60, -250, 384), (-222, 10, -90, 80), (-384, 254, 384, 384))
OIL_TINT = (0.62, 0.62, 0.64)
RUST_TINT = (1.0, 0.84, 0.7)
CLAY_TINT = (1.0, 0.68, 0.42)
SEA_BED_TINT = 0.3

SCATTER = [
    rule("plants/grass_rice plants/grass_needle plants/grass_galleta", 14000, clumping=0.9,
         clump_m=5, road_m=[1.6, 22], mask=WEED_MASK, scale=[0.5, 1.3], draw_m=80),
    rule("harbour/litter_a harbour/litter_b", 500, clumping=0.8, clump_m=9, road_m=[1.4, 9],
         sink=0, lean=1, tilt_deg=0, draw_m=45),
    rule("plants/sagebrush plants/blackbrush", 500, clumping=0.9, clump_m=14, road_m=[5, 40],
         mask=WEED_MASK, surfaces=["hardcore"], scale=[0.7, 1.6], draw_m=140),
]


def splat(site: Site) -> list[Field]:
    tarmac = np.maximum.reduce([within(*it) for it in TARMAC])
    hardcore = softened(site.yard, 1.5)
    return [(1.0 - tarmac) * (1.0 - hardcore), tarmac * (1.0 - hardcore), hardcore]


def weeds(site: Site) -> Field:
    """They root in the gravel, and in the silt that gathers at the foot of the barriers."""
    foot = smoothstep(1.5, 2.0, site.past_edge) * smoothstep(3.6, 2.8, site.past_edge)
    level = smoothstep(1.5, 0.3, site.height - softened(site.height, 12.0))
    return np.asarray(np.maximum(0.6 * site.yard * level, 0.45 * foot) * (site.height > -2.4))


def tints(site: Site, random: Random) -> list[Field]:
    oil = smoothstep(0.0, 2.0, noise(random, 30, 2))
    rust = smoothstep(0.6, 2.0, noise(random, 45, 3)) * (1.0 - 0.5 * site.yard)
    depths = mix(SEA_BED_TINT, 1.0, ground.is_land())
    reach = [np.hypot(ground.X - x, ground.Z - z) - high for x, z, high, _ in ground.HEAPS]
    stone = np.array([it[3] for it in ground.HEAPS])[np.argmin(reach, axis=0)]
    heaped = smoothstep(0.0, 0.8, softened(site.heaped, 1.5))
    clay = softened(site.yard, 3.0) * smoothstep(-1.6, 0.8, noise(random, 22, 3))
    return [mix(mix(1.0, CLAY_TINT[it], clay), stone[..., it], heaped) * depths
            * mix(1.0, OIL_TINT[it], oil) * mix(1.0, RUST_TINT[it], rust) for it in range(3)]
