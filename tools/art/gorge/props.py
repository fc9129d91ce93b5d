"""Writes the models under props/. The boulders embed the rock surface, so build that first."""

import folders
from gorge import furniture
from gorge.boulders import boulder
from gorge.shrubs import shrub
from modelling.scene import export


def build() -> None:
    models = {
        "boulder_a": boulder(1, (1.15, 1.35, 0.9), dip_deg=9),
        "boulder_b": boulder(2, (1.45, 0.75, 1.05), dip_deg=-7),
        "boulder_c": boulder(3, (1.15, 1.6, 0.95), dip_deg=-6),
        "boulder_d": boulder(4, (1.0, 1.05, 1.1), dip_deg=14),
        "shrub_sage": shrub(1, (0.27, 0.29, 0.16)),
        "shrub_dry": shrub(2, (0.42, 0.33, 0.14)),
        "gantry": furniture.gantry(),
        "barrier": furniture.barrier(painted=False),
        "barrier_orange": furniture.barrier(painted=True),
        "chevron": furniture.chevron(),
        "marker_post": furniture.marker_post(),
    }
    for name, nodes in models.items():
        export(folders.GORGE / "props" / f"{name}.glb", nodes)
