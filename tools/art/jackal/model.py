"""Assembles the buggy at mid travel, standing on y = 0, and writes jackal.glb."""

import folders
from jackal import body, running_gear
from jackal.dimensions import FRONT_AXLE_Z, REAR_AXLE_Z
from modelling.scene import Node, export

AXLES = (("F", FRONT_AXLE_Z, body.FRONT_TOWER_Y), ("R", REAR_AXLE_Z, body.REAR_TOWER_Y))


def build() -> None:
    nodes = [body.body(), Node("eye", body.EYE)]
    for axle, axle_z, tower_y in AXLES:
        wheel = running_gear.wheel(f"wheel_{axle}L", axle_z)
        link = running_gear.link(f"link_{axle}L", axle_z, tower_y)
        nodes += [wheel, wheel.mirrored(f"wheel_{axle}R"), link, link.mirrored(f"link_{axle}R")]
    export(folders.JACKAL / "jackal.glb", nodes)
