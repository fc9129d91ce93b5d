"""Writes assets/scenery/sahara. What is neither tree, mud nor stone uses the harbour's trims."""

import folders
from harbour import gltf
from land import skyline
from plants import gltf as plant_gltf
from plants.atlas import Atlas
from sahara import (
    adobe, airliner, camels, camp, jebel, jebel_face, kasbah, masonry, palms, ruins, thorns,
)

FOLDER = folders.ASSETS / "scenery" / "sahara"
PALM_ATLAS = "palms.png"


def build() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    atlas = Atlas()
    for name, nodes in (palms.palms(atlas) | thorns.thorns(atlas)).items():
        plant_gltf.write(FOLDER / f"{name}.glb", nodes, PALM_ATLAS)
    atlas.save(FOLDER / PALM_ATLAS)

    jebel_face.save_images(FOLDER, jebel.JEBEL)
    plant_gltf.write(FOLDER / f"{jebel.JEBEL}.glb", jebel.make(), PALM_ATLAS,
                     {jebel.JEBEL: skyline.material(jebel.JEBEL)})

    adobe.save_images(FOLDER)
    masonry.save_images(FOLDER)
    models = {
        "kasbah": kasbah.kasbah(), "kasbah_tower": kasbah.tower(), "kasbah_house": kasbah.house(),
        "airliner": airliner.airliner(), **camp.models(), **ruins.models(), **camels.models(),
    }
    for name, model in models.items():
        gltf.write(FOLDER / f"{name}.glb", model, gltf.TRIMS_FOLDER)
