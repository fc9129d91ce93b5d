"""What covers the land: its layers, its colours, and the forest that stands on it."""

from dataclasses import dataclass

import numpy as np

from fields import Field, Random, blur, mix, smoothstep
from land import grid
from pines import layout
from pines.layout import WATER_Y
from pines.terrain import Site, share_of
from track_files import Entry, rule

WOODS_MASK, OPEN_MASK, FELLED_MASK, OLD_MASK = "woods.png", "open.png", "felled.png", "old.png"

# The splat map paints the first three. The mountains beyond are of the first and the last.
LAYERS: list[Entry] = [
    {"surface": "meadow"},
    {"surface": "duff", "cover": 0},
    {"surface": "shingle", "cover": 0},
    {"surface": "granite", "slope_deg": [40, 90]},
]

# Each multiplies the light that the ground throws back.
MEADOW_TINTS = ((0.85, 0.85, 0.85), (1.4, 1.08, 1.0))
CANOPY_TINT = (0.52, 0.66, 0.54)  # it stands for the sky that the crowns hide
DEEP_WOODS_TINT = (0.42, 0.62, 0.5)


def _rule(models: str, per_hectare: float, **keys: object) -> Entry:
    return rule(" ".join(f"forest/{it}" for it in models.split()), per_hectare, **keys)


DRY_M = [WATER_Y + 0.15, 500]
SHORE_M = [WATER_Y - 0.1, WATER_Y + 1.1]
TREE = {"slope_deg": [0, 42], "sink": 0, "lean": 0, "tilt_deg": 2.5, "solid": True}
GRASS = {"surfaces": ["meadow", "duff"], "height_m": DRY_M,
         "slope_deg": [0, 40], "lean": 1, "sink": 0}
LYING = {"lean": 1, "height_m": DRY_M}

# A tree's crown clears `road_m`, so its trunk stands 3 to 4 m further back.
SCATTER = [
    _rule("fir_a fir_b fir_b pine_a pine_b", 66, clumping=0.4, clump_m=34, road_m=[0, 100],
          mask=WOODS_MASK, scale=[0.85, 1.35], **TREE),
    _rule("fir_a fir_b pine_a pine_b", 115, clumping=0.45, clump_m=25, road_m=[0, 16],
          mask=WOODS_MASK, scale=[0.7, 1.1], seed=1, **TREE),
    _rule("fir_a", 42, clumping=0.3, clump_m=90, road_m=[80, 3000], mask=WOODS_MASK,
          scale=[0.85, 1.25], **TREE),
    _rule("larch larch larch larch larch snag", 28, clumping=0.95, clump_m=70, road_m=[2, 3000],
          mask=WOODS_MASK, scale=[0.7, 1.2], seed=3, **TREE),
    _rule("fir_b pine_a", 60, clumping=0, road_m=[0, 60], mask=OLD_MASK, scale=[1.35, 1.7], **TREE),
    _rule("sapling", 170, clumping=0.9, clump_m=22, road_m=[3.5, 60], height_m=[WATER_Y + 1.5, 500],
          mask=WOODS_MASK, scale=[0.45, 1.9], lean=0, draw_m=220),
    _rule("sapling", 130, clumping=0.7, road_m=[4, 120], mask=FELLED_MASK, scale=[0.35, 0.9],
          lean=0, draw_m=220),
    _rule("sapling", 480, clumping=0.85, clump_m=12, road_m=[2.4, 14], height_m=DRY_M,
          mask=WOODS_MASK, scale=[0.3, 0.95], lean=0, draw_m=130, seed=6),
    _rule("fern_tall", 1700, clumping=0.8, clump_m=9, road_m=[1.4, 15], mask=WOODS_MASK,
          scale=[0.7, 1.45], slope_deg=[0, 40], lean=0.2, draw_m=65),
    _rule("huckleberry alder alder sapling", 800, clumping=0.6, clump_m=12, road_m=[11, 42],
          mask=WOODS_MASK, scale=[0.5, 1.0], slope_deg=[0, 42], lean=0.2, draw_m=120, seed=9),
    _rule("bracken", 1500, clumping=0.95, clump_m=14, road_m=[2.5, 45], mask=OPEN_MASK,
          scale=[0.7, 1.4], draw_m=120, seed=5),
    _rule("sward sward sward_dry", 7000, clumping=0.3, clump_m=5, road_m=[0, 7.5], **GRASS,
          scale=[0.75, 1.25], draw_m=75),
    _rule("sward sward_dry", 900, clumping=0.5, clump_m=8, road_m=[5, 24], **GRASS,
          scale=[1.0, 1.5], draw_m=70, seed=7),
    _rule("sedge", 4200, clumping=0.85, clump_m=8, road_m=[2.5, 90], height_m=SHORE_M,
          scale=[0.6, 1.4], lean=0.2, draw_m=140),
    _rule("huckleberry", 450, clumping=0.92, clump_m=16, road_m=[2.5, 14], height_m=DRY_M,
          mask=WOODS_MASK, scale=[0.7, 1.4], draw_m=120, seed=2),
    _rule("alder", 150, clumping=0.9, clump_m=18, road_m=[3.5, 110], mask=OPEN_MASK,
          scale=[0.6, 1.5], draw_m=260, seed=4),
    _rule("branches", 200, road_m=[0.3, 9], scale=[1.2, 2.6], tilt_deg=22, sink=0, draw_m=60,
          **LYING),
    _rule("snag", 45, road_m=[3.5, 22], mask=WOODS_MASK, scale=[0.35, 0.65], tilt_deg=55, sink=0,
          solid=True, seed=8),
    _rule("log_a log_b", 75, road_m=[3, 18], scale=[0.9, 1.5], tilt_deg=9, sink=0, solid=True,
          **LYING),
    _rule("stump", 170, clumping=0.2, road_m=[7, 110], mask=FELLED_MASK, scale=[0.7, 1.4],
          solid=True),
    _rule("stump", 20, road_m=[6, 30], height_m=DRY_M, solid=True),
    _rule("cobble", 2600, clumping=0.7, clump_m=6, road_m=[1.5, 40], surfaces=["shingle"],
          scale=[0.4, 1.9], lean=1, tilt_deg=20, draw_m=80),
    _rule("cobble", 900, clumping=0.8, clump_m=7, road_m=[1.2, 6], scale=[0.4, 1.4], lean=1,
          tilt_deg=20, draw_m=60),
    _rule("boulder_a boulder_b", 36, clumping=0.9, clump_m=20, road_m=[5.5, 60],
          height_m=[WATER_Y - 0.6, WATER_Y + 1], scale=[0.45, 1.5], sink=0.2, solid=True),
    _rule("outcrop_a", 60, clumping=0.8, clump_m=20, road_m=[4, 30], scale=[0.6, 1.5], tilt_deg=10,
          solid=True, **LYING),
    _rule("outcrop_b", 60, clumping=0.8, clump_m=30, road_m=[4.5, 40], height_m=[44, 500],
          scale=[0.7, 1.5], lean=0.7, tilt_deg=10, solid=True),
]


@dataclass(frozen=True)
class Cover:
    """Each is from 0 to 1."""

    woods: Field
    open_ground: Field
    felled: Field
    old: Field
    shingle: Field
    noise: Field  # but for this, whose deviation is 1

    def masks(self) -> dict[str, Field]:
        return {WOODS_MASK: self.woods, OPEN_MASK: self.open_ground, FELLED_MASK: self.felled,
                OLD_MASK: self.old}


def make(site: Site, random: Random) -> Cover:
    ragged = grid.noise(random, 50, 16)
    dry = smoothstep(3.0, 7.0, site.from_water) * (1.0 - site.paddock)
    glades = smoothstep(1.0, 1.5, grid.noise(random, 170, 70))
    old = share_of([layout.CATHEDRAL], ragged)
    near = smoothstep(58.0, 45.0, site.from_road)
    woods = dry * (1.0 - share_of(layout.CLEARINGS, ragged)) * (1.0 - glades * (1.0 - near))
    return Cover(
        woods=woods * (1.0 - 0.5 * old * near),
        open_ground=dry * (1.0 - woods),
        felled=share_of(layout.FELLED, ragged),
        old=old,
        shingle=smoothstep(3.5, 0.5, site.from_water + ragged),
        noise=grid.noise(random, 40, 7, 0.7) * near,
    )


def splat(site: Site, cover: Cover) -> list[Field]:
    """Grass takes the clearings, and the verges where the road lets light in."""
    shaded = np.maximum.reduce([cover.woods, cover.old, 0.55 * cover.felled, 0.6 * site.paddock])
    shaded *= mix(0.45, 1.0, smoothstep(1.5, 7.0, site.from_road))
    duff = smoothstep(0.3, 0.7, shaded + 0.2 * cover.noise) * (1.0 - cover.shingle)
    return [1.0 - duff - cover.shingle, duff, cover.shingle]


def tints(site: Site, cover: Cover, random: Random) -> list[Field]:
    parched = smoothstep(-1.2, 1.4, grid.noise(random, 90, 10, 0.7))
    canopy = blur(np.maximum(cover.woods, cover.old), 3.0) * smoothstep(0.0, 12.0, site.from_road)
    deep = canopy * smoothstep(30.0, 58.0, site.from_road)
    sodden = 1.0 - 0.4 * smoothstep(WATER_Y + 0.35, WATER_Y + 0.05, site.height)
    channels = []
    for it in range(3):
        tint = mix(MEADOW_TINTS[0][it], MEADOW_TINTS[1][it], parched)
        tint = mix(mix(tint, CANOPY_TINT[it], canopy), DEEP_WOODS_TINT[it], deep)
        channels.append(mix(tint, sodden, cover.shingle))
    return channels
