"""What covers the land: its layers, its colours, and the plants and stones strewn over it."""

import numpy as np

from dunes import geography, grid
from dunes.terrain import Terrain
from fields import Field, Random, mix, smoothstep
from track_files import Entry, rule

SCRUB_MASK = "scrub.png"
GROVE_MASK = "groves.png"
FALLEN_MASK = "fallen.png"
DEAD_WOOD_MASK = "dead_wood.png"

# The splat map paints the first three.
LAYERS: list[Entry] = [
    {"surface": "dune"},
    {"surface": "pan", "cover": 0},
    {"surface": "piste", "cover": 0},
    {"surface": "slipface", "slope_deg": [25, 90]},
]

Tint = tuple[float, float, float]

# Each multiplies the light that the ground throws back.
HOLLOW_TINT: Tint = (0.88, 0.95, 1.12)
CREST_TINT: Tint = (1.06, 0.93, 0.8)
DARK_SAND_TINT: Tint = (0.72, 0.72, 0.8)
STREAK_TINT: Tint = (0.8, 0.75, 0.73)
BRINK_TINT: Tint = (1.25, 1.38, 1.55)
LEE_TINT: Tint = (0.86, 0.76, 0.76)  # so that dunes keep their shape with the sun behind the eye
DRIFT_TINT: Tint = (1.02, 0.68, 0.44)  # sand that has blown across a pan
PAN_TINTS: tuple[Tint, Tint] = ((0.98, 0.84, 0.68), (1.16, 1.12, 1.04))
GRIT_TINT: Tint = (1.04, 0.96, 0.9)
DAMP_TINT: Tint = (0.5, 0.6, 0.48)
STREAK_STRETCH = 9.0

GRASSES = "plants/grass_rice plants/grass_needle"
BUSHES = "plants/blackbrush plants/blackbrush plants/sagebrush"
STONES = "rocks/stone_a rocks/stone_b rocks/stone_c"
BOULDERS = "rocks/boulder_a rocks/boulder_b rocks/boulder_c rocks/boulder_d"
PALMS = "sahara/palm_tall sahara/palm_leaning " * 2 + "sahara/palm_young"


def scatter(maps: str) -> list[Entry]:
    """`maps` leads to the masks. Nothing solid stands where a car that runs wide would go."""
    scrub, grove, dead_wood = (maps + it for it in (SCRUB_MASK, GROVE_MASK, DEAD_WOOD_MASK))
    ashore = [round(geography.WATER_Y + it, 1) for it in (0.2, 30.0)]
    shore = [round(geography.WATER_Y + it, 1) for it in (-0.1, 0.5)]
    return [
        rule(GRASSES, 450, clumping=0.95, clump_m=11, road_m=[2, 30000], mask=scrub,
             slope_deg=[0, 17], scale=[0.8, 2.0], sink=0.08, draw_m=170),
        rule(GRASSES, 800, clumping=1, clump_m=7, road_m=[1.5, 18], mask=scrub, slope_deg=[0, 27],
             scale=[1.4, 3.0], sink=0.1, draw_m=170, seed=1),
        rule(f"{STONES} rocks/rubble_a rocks/rubble_b", 260, clumping=1, clump_m=9,
             road_m=[2, 24], scale=[0.7, 2.4], sink=0.25, lean=1, tilt_deg=15, draw_m=90, seed=2),
        rule(BUSHES, 260, clumping=1, clump_m=16, road_m=[2.5, 30], mask=scrub, slope_deg=[0, 24],
             scale=[1.2, 3.0], sink=0.16, lean=0.7, draw_m=240, seed=1),
        rule(BUSHES, 55, clumping=0.85,
             clump_m=40, road_m=[3, 30000], mask=scrub, slope_deg=[0, 15], scale=[0.9, 2.4],
             sink=0.14, lean=0.7, draw_m=480),
        rule(f"{STONES} rocks/rubble_a", 330, clumping=0.8, clump_m=14, road_m=[1.5, 30000],
             surfaces=["piste"], scale=[0.4, 1.5], sink=0.15, lean=1, tilt_deg=15, draw_m=90),
        rule(BOULDERS, 300, clumping=0.7, clump_m=10, road_m=[6, 30000], mask=maps + FALLEN_MASK,
             scale=[0.35, 1.5], sink=0.15, lean=0.8, tilt_deg=15, solid=True),
        rule("sahara/thorn_a sahara/thorn_b", 34, clumping=0.5, road_m=[9, 30000], mask=dead_wood,
             surfaces=["pan"], scale=[0.9, 1.6], lean=0, tilt_deg=9, solid=True),
        rule(PALMS, 330, clumping=0.9, clump_m=12, road_m=[6, 30000], mask=grove,
             height_m=ashore, scale=[0.75, 1.3], lean=0, tilt_deg=7, solid=True),
        rule("plants/rabbitbrush", 420, clumping=0.85, clump_m=9, mask=grove, height_m=ashore,
             scale=[0.8, 2.0], draw_m=260),
        rule(GRASSES, 7000, clumping=0.6, clump_m=5, road_m=[2, 110], mask=grove, height_m=shore,
             scale=[1.2, 2.8], draw_m=170),
    ]


def _on_pans() -> Field:
    return smoothstep(20.0, -20.0, grid.outside(geography.PANS) - grid.outside(geography.FLATS))


def _bare(land: Terrain) -> Field:
    return smoothstep(0.3, -0.1, land.sand)


def splat(land: Terrain) -> list[Field]:
    """Clay and grit. The sand is left to the rules."""
    clay = _on_pans()
    return [np.zeros_like(clay), _bare(land) * clay, _bare(land) * (1 - clay)]


def scrub(land: Terrain) -> Field:
    """Roots reach the damp only where the sand is thin, and barchans move too fast for them."""
    thin = smoothstep(-0.2, 0.3, land.sand) * smoothstep(6.0, 0.8, land.sand)
    hollows = smoothstep(0.3, 2.0, grid.blur(land.height, 20.0) - land.height)
    stony = _bare(land) * (1 - _on_pans())
    thin *= smoothstep(0.0, 12.0, grid.outside([(at, 8 * it) for at, it in geography.BARCHANS]))
    verges = smoothstep(32.0, 12.0, land.clearance) * mix(0.75, 0.3, _bare(land) * _on_pans())
    return np.asarray(np.maximum.reduce([thin, 0.3 * hollows, 0.3 * stony, verges]))


def groves(land: Terrain) -> Field:
    mound = smoothstep(0.0, 8.0, np.abs(grid.PLACES - geography.KASBAH) - 52.0)
    off_courses = smoothstep(5.0, 9.0, land.clearance)
    return smoothstep(8.0, -22.0, grid.outside(geography.GROVES)) * mound * off_courses


def fallen(land: Terrain) -> Field:
    """Boulders lie round the needles, and break out of the kasbah's mound."""
    aprons = smoothstep(12.0, 0.0, grid.outside([(at, it) for _, at, _, it in geography.NEEDLES]))
    off_flank_m = np.abs(np.abs(grid.PLACES - geography.KASBAH) - geography.KASBAH_RADIUS_M - 10)
    flank = smoothstep(12.0, 4.0, off_flank_m)
    return np.asarray(np.maximum(aprons, flank) * smoothstep(5.0, 8.0, land.clearance))


def dead_woods() -> Field:
    return smoothstep(15.0, -25.0, grid.outside(geography.DEAD_WOODS))


def _streaks(random: Random) -> Field:
    """From 0 to 1, drawn out along the wind."""
    local = grid.PLACES / geography.DOWNWIND
    across_m = local.imag + 3.0 * grid.noise(random, 160, 60)
    drawn = grid.sample(grid.noise(random, 26, 6), local.real / STREAK_STRETCH, 0.7 * across_m)
    return smoothstep(0.1, 1.3, drawn)


def tints(land: Terrain, random: Random) -> list[Field]:
    """Red, green and blue. Crests are reddest, and heavy dark grains gather behind them."""
    standing_m = land.height - grid.blur(land.height, 30.0)
    high = smoothstep(-5.0, 6.0, standing_m + 0.06 * land.sand + grid.noise(random, 500, 90))
    facing = (grid.gradient(land.height) / geography.DOWNWIND).real
    dark = smoothstep(0.5, 2.2, grid.noise(random, 110, 9)) * smoothstep(0.0, 0.2, facing)
    shore_m = grid.outside(geography.PANS) + 9.0 * grid.noise(random, 150, 12)
    bleached = smoothstep(0.0, -45.0, shore_m) * (0.85 + 0.15 * np.sin(shore_m / 2.6))
    damp = np.maximum(0.25 * groves(land) * smoothstep(-1.0, 1.0, grid.noise(random, 30, 6)),
                      smoothstep(geography.WATER_Y + 0.6, geography.WATER_Y, land.height))
    dusted = smoothstep(0.2, 2.0, grid.noise(random, 90, 7))
    bleached *= 1 - 0.8 * dusted
    bare, clay = _bare(land), _on_pans()
    streaks = _streaks(random)
    brink = smoothstep(0.08, 0.4, land.height - grid.blur(land.height, 3.0))
    lee = smoothstep(-0.15, -0.42, facing)

    channels = []
    for it in range(3):
        tint = mix(HOLLOW_TINT[it], CREST_TINT[it], high) * mix(1.0, DARK_SAND_TINT[it], dark)
        tint *= mix(1.0, STREAK_TINT[it], streaks * (1 - lee)) * mix(1.0, LEE_TINT[it], lee)
        tint *= mix(1.0, BRINK_TINT[it], brink)
        floor = mix(GRIT_TINT[it], mix(PAN_TINTS[0][it], PAN_TINTS[1][it], bleached), clay)
        floor = mix(floor, DRIFT_TINT[it], 0.8 * streaks * clay)
        channels.append(mix(tint, floor, bare) * mix(1.0, DAMP_TINT[it], damp))
    return channels
