"""Writes assets/scenery/furniture. The lettering needs the fonts-roboto-unhinted package."""

import folders
from furniture import atlas, barriers, loose, people, ranch, signs, structures
from furniture.assembly import BLUE, ORANGE, WHITE, Assembly
from furniture.printing import SPONSORS

FOLDER = folders.ASSETS / "scenery" / "furniture"
CHEVRON_M, WARNING_M = (2.6, 1.3), (1.4, 1.4)


def _signs() -> dict[str, Assembly]:
    made = {"sign_jump": signs.board("jump", WARNING_M, 1.2)}
    for way in ("left", "right"):
        made[f"chevron_{way}"] = signs.board("chevrons", CHEVRON_M, 1.1, way == "left")
        for corner in ("bend", "hairpin"):
            made[f"sign_{corner}_{way}"] = signs.board(corner, WARNING_M, 1.2, way == "left")
    for number, sponsor in enumerate(SPONSORS):
        made[f"banner_{sponsor.name.lower()}"] = signs.banner(number)
        made[f"feather_{sponsor.name.lower()}"] = signs.feather_flag(number)
    return made


def build() -> None:
    models = {
        **_signs(),
        "marker_post": signs.marker_post(),
        "flag_chequered": signs.chequered_flag(),
        "pennants": signs.pennants(),
        "barrier_concrete": barriers.concrete_barrier(striped=False),
        "barrier_striped": barriers.concrete_barrier(striped=True),
        "barrier_water_orange": barriers.water_barrier(ORANGE),
        "barrier_water_white": barriers.water_barrier(WHITE),
        "tyre_stack": barriers.tyre_stack(),
        "tyre_wall": barriers.tyre_wall(),
        "fence_wire": barriers.wire_fence(),
        "fence_rail": barriers.rail_fence(),
        "fence_crowd": barriers.crowd_fence(),
        "cone": loose.cone(),
        "barrel_blue": loose.barrel("drum_blue"),
        "barrel_red": loose.barrel("drum_red"),
        "bale": loose.bale(),
        "gantry": structures.gantry(),
        "start_lights": structures.start_lights(),
        "marshal_tower": structures.marshal_tower(),
        "canopy_orange": structures.canopy(ORANGE, 0),
        "canopy_blue": structures.canopy(BLUE, 3),
        "windmill": ranch.windmill(),
        "stock_tank": ranch.stock_tank(),
        "telegraph_pole": ranch.telegraph_pole(wired=False),
        "telegraph_span": ranch.telegraph_pole(wired=True),
        "pickup_white": people.pickup(WHITE),
        "pickup_red": people.pickup((0.3, 0.035, 0.025)),
        "spectators_a": people.crowd(10, 5),
        "spectators_b": people.crowd(20, 3),
    }
    atlas.write_images(FOLDER)
    for name, model in models.items():
        model.write(FOLDER / f"{name}.glb")
