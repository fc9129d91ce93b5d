"""Writes assets/scenery/modules."""

import folders
from harbour import gltf
from modules import furniture, textures
from modules.courses import COURSES
from modules.roadway import roadway

FOLDER = folders.ASSETS / "scenery" / "modules"


def build() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    textures.save(FOLDER)
    for name, course in COURSES.items():
        model = roadway(course)
        furniture.flags(model, course)
        if course.turn_deg:
            furniture.markers(model, course)
        if name == "start":
            furniture.gantry(model)
        gltf.write(FOLDER / f"{name}.glb", model, gltf.TRIMS_FOLDER)
