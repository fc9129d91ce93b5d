"""What covers the land: its layers, its colours, and the plants and stones strewn over it."""

import numpy as np

from fields import Field, Random, blur, mix, smoothstep
from gorge.terrain import Terrain
from land import grid
from track_files import Entry, rule

DAMP_MASK = "damp.png"
SOIL_MASK = "soil.png"

# The splat map paints the first three.
LAYERS: list[Entry] = [
    {"surface": "sand"},
    {"surface": "slickrock", "cover": 0},
    {"surface": "scree", "cover": 0},
    {"surface": "pavement", "slope_deg": [0, 30], "cover": 0.6, "patch_m": 34},
    {"surface": "grass", "slope_deg": [0, 17], "flow": [0.2, 0.8], "cover": 0.35, "patch_m": 22},
    {"surface": "clay", "slope_deg": [0, 3], "flow": [0.7, 1], "cover": 0.4, "patch_m": 45},
    {"surface": "scree", "slope_deg": [22, 90]},
    {"surface": "rock", "slope_deg": [43, 90]},
]

Tint = tuple[float, float, float]

# Each multiplies the light that the ground throws back.
PLAIN_TINTS: tuple[Tint, Tint] = ((1.0, 0.8, 0.68), (1.04, 1.0, 0.95))
DUNE_TINT: Tint = (1.15, 0.95, 0.75)
WASH_TINT: Tint = (1.2, 1.18, 1.15)
DAMP_TINT: Tint = (0.74, 0.82, 0.7)
SLICKROCK_TINTS: tuple[Tint, Tint] = ((1.0, 0.88, 0.8), (1.15, 1.25, 1.28))
SHALE_TINTS: tuple[Tint, Tint] = ((0.72, 0.56, 0.56), (1.12, 1.02, 0.95))
SHALE_BED_M = 2.6

GRASSES = "plants/grass_rice plants/grass_needle plants/grass_galleta"
JUNIPERS = "plants/juniper_a plants/juniper_b plants/juniper_c"
STONES = "rocks/stone_a rocks/stone_b rocks/stone_c"
RUBBLE = "rocks/rubble_a rocks/rubble_b"
BOULDERS = "rocks/boulder_a rocks/boulder_b rocks/boulder_c rocks/boulder_d"
BLOCKS = "rocks/boulder_e rocks/boulder_f"

# Nothing solid comes nearer to the road than a car that runs wide does.
SCATTER = [
    rule(GRASSES, 15000, clumping=0.92, clump_m=8, road_m=[1.2, 50], mask=SOIL_MASK,
         slope_deg=[0, 34], scale=[0.5, 1.4], draw_m=110),
    rule("plants/grass_galleta plants/grass_rice", 7000, clump_m=5, road_m=[1.2, 50],
         surfaces=["grass"], scale=[0.6, 1.3], lean=0.9, draw_m=90),
    rule("plants/sagebrush plants/sagebrush plants/blackbrush", 1000, clumping=0.85, clump_m=30,
         road_m=[2.5, 280], mask=SOIL_MASK, slope_deg=[0, 35], scale=[0.6, 1.8], sink=0.04,
         lean=0.7, draw_m=480),
    rule("plants/blackbrush", 700, clumping=0.7, clump_m=60, road_m=[2.5, 220], mask=SOIL_MASK,
         slope_deg=[0, 38], scale=[0.6, 1.6], lean=0.8, draw_m=340),
    rule("plants/rabbitbrush plants/sagebrush", 800, clumping=0.8, clump_m=14, road_m=[2.5, 160],
         mask=DAMP_MASK, scale=[0.7, 1.7], lean=0.7, draw_m=300),
    rule("plants/yucca plants/prickly_pear", 170, clumping=0.7, clump_m=25, road_m=[2.5, 60],
         mask=SOIL_MASK, scale=[0.8, 1.5], draw_m=160),
    rule(f"{JUNIPERS} {JUNIPERS} plants/snag", 44, clumping=0.88, clump_m=60, road_m=[8, 280],
         height_m=[0, 85], slope_deg=[0, 28], scale=[0.6, 1.35], lean=0.15, tilt_deg=7,
         solid=True),
    rule("plants/cottonwood", 45, clumping=0.8, clump_m=30, height_m=[0, 17], road_m=[12, 200],
         mask=DAMP_MASK, lean=0, solid=True),
    rule(STONES, 4500, clumping=0.75, clump_m=7, road_m=[1.5, 8], scale=[0.4, 1.4], sink=0,
         lean=1, tilt_deg=25, draw_m=70),
    rule(f"{STONES} {RUBBLE}", 420, clumping=0.8, clump_m=12, road_m=[4, 50], slope_deg=[0, 42],
         scale=[0.6, 1.6], sink=0.15, lean=1, tilt_deg=10, draw_m=110),
    rule(BOULDERS, 60, clumping=0.9, clump_m=14, road_m=[8, 55], scale=[0.4, 1.5], sink=0.08,
         lean=0.8, tilt_deg=12, solid=True),
    rule(f"{BOULDERS} {BLOCKS}", 110, clumping=0.8, clump_m=22, road_m=[8, 100],
         surfaces=["scree"], slope_deg=[4, 38], scale=[0.35, 1.4], sink=0.1, lean=0.8,
         tilt_deg=22, solid=True),
    rule("rocks/outcrop_a rocks/outcrop_b", 13, clumping=0.8, clump_m=35, road_m=[11, 80],
         slope_deg=[5, 24], scale=[0.6, 1.4], sink=0.1, lean=0.2, solid=True),
]


def _not_sheer(land: Terrain) -> Field:
    return smoothstep(1.15, 0.8, grid.slope(land.height))


def splat(land: Terrain) -> list[Field]:
    """Sand, slickrock and scree, left to the rules on the open plain and on cliffs."""
    sand = np.maximum(land.wash, land.dune) * (1.0 - land.rock)
    scree = land.talus * (1.0 - land.rock) * (1.0 - sand)
    return [it * _not_sheer(land) for it in (sand, land.rock, scree)]


def soil(land: Terrain) -> Field:
    """Where plants can root."""
    bare = np.maximum.reduce(
        [0.9 * land.rock, 0.8 * land.wash, 0.75 * land.dune, 0.4 * land.talus, land.paddock]
    )
    return np.asarray(1.0 - bare)


def damp(land: Terrain) -> Field:
    """The banks of washes, and the ground that the road and bare rock shed their rain on."""
    banks = smoothstep(0.04, 0.3, blur(land.wash, 3.5)) * (1.0 - 0.85 * land.wash)
    aprons = 0.6 * smoothstep(0.1, 0.4, blur(land.rock, 3.0)) * (1.0 - land.talus)
    verges = 0.45 * smoothstep(11.0, 5.0, land.clearance)
    return np.asarray(np.maximum.reduce([banks, aprons, verges]) * soil(land) ** 0.5)


def tints(land: Terrain, random: Random) -> list[Field]:
    """Red, green and blue: blotches on the plain, and level bands in shale and slickrock."""
    blotches = smoothstep(-1.2, 1.2, grid.noise(random, 160, 12, 0.7))
    levels = np.arange(0.0, land.height.max(), SHALE_BED_M)
    beds = np.interp(land.height, levels, random.uniform(0.0, 1.0, len(levels)))
    crowns = smoothstep(-0.5, 3.0, land.height - blur(land.height, 8.0)) * (0.4 + 0.6 * beds)
    hollows = 1.0 - 0.22 * smoothstep(0.0, 0.8, blur(land.height, 2.5) - land.height)
    moist, gentle = damp(land), _not_sheer(land)

    channels = []
    for it in range(3):
        tint = mix(PLAIN_TINTS[0][it], PLAIN_TINTS[1][it], blotches)
        tint = mix(tint, mix(SHALE_TINTS[0][it], SHALE_TINTS[1][it], beds), land.talus)
        tint = mix(mix(tint, WASH_TINT[it], land.wash), DUNE_TINT[it], land.dune)
        tint = tint * mix(1.0, DAMP_TINT[it], 0.7 * moist)
        tint = mix(tint, mix(SLICKROCK_TINTS[0][it], SLICKROCK_TINTS[1][it], crowns), land.rock)
        channels.append(mix(1.0, tint * hollows, gentle))
    return channels
