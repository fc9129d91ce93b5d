"""Writes assets/scenery/sahara. All but the trees and the mud use the harbour's trims."""

import folders
from harbour import gltf
from plants import gltf as plant_gltf
from plants.atlas import Atlas
from sahara import adobe, airliner, camp, kasbah, palms, ruins, thorns

FOLDER = folders.ASSETS / "scenery" / "sahara"
PALM_ATLAS = "palms.png"
TRIMS_FOLDER = "../harbour/"


def build() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    atlas = Atlas()
    for name, nodes in (palms.palms(atlas) | thorns.thorns(atlas)).items():
        plant_gltf.write(FOLDER / f"{name}.glb", nodes, PALM_ATLAS)
    atlas.save(FOLDER / PALM_ATLAS)

    adobe.save_images(FOLDER)
    models = {
        "kasbah": kasbah.kasbah(), "kasbah_tower": kasbah.tower(), "kasbah_house": kasbah.house(),
        "airliner": airliner.airliner(), **camp.models(), **ruins.models(),
    }
    for name, model in models.items():
        gltf.write(FOLDER / f"{name}.glb", model, TRIMS_FOLDER)
