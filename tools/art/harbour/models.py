"""Writes assets/scenery/harbour/."""

from folders import ASSETS
from harbour import (buildings, bulk, containers, cranes, crowd, gltf, lamps, liveries, quayside,
                     ships, skylines, trims, vehicles)

FOLDER = ASSETS / "scenery" / "harbour"


def write_models() -> None:
    for family in (containers, cranes, vehicles, ships, buildings, bulk, lamps, quayside, skylines):
        for name, model in family.models().items():
            gltf.write(FOLDER / f"{name}.glb", model)


def build() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    liveries.save(FOLDER)
    trims.save(FOLDER)
    crowd.save(FOLDER)
    write_models()
