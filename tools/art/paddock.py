"""The place behind the menus: a race's paddock in the evening, on the showroom's land.

The cars stand side by side along +X from the origin and face +Z. The cameras are mostly ahead of
them, so nearly all that is placed lies behind, and clear of the lanes that they drive along.
"""

import folders
import showroom
from furniture.sizes import SECTION_M
from track_files import HEIGHT_MAP, Entry, write_track

FOLDER = folders.ASSETS / "paddock"

PAD_MIDDLE_M = 5.25
PAD_WIDTH_M = 20.0
PAD_ALONG_M = (-120.0, -40.0, 40.0, 120.0)
NEAR_SIDE_M = -6.5
FAR_SIDE_M = 17.0


def _scenery(model: str) -> str:
    return f"../scenery/{model}.glb"


def _plants(*names: str) -> list[str]:
    return [_scenery(f"plants/{name}") for name in names]


def _rocks(*names: str) -> list[str]:
    return [_scenery(f"rocks/{name}") for name in names]


HEADER = {
    "version": 1,
    "name": "Paddock",
    "time": "17:25",
    "latitude_deg": 37,
    "day_of_year": 85,  # early in the year the sun sets ahead of the cars
    "wind_mps": 4,
    "sky": {"haze": 1.1, "clouds": 0.35, "cirrus": 0.5, "bounce_colour": "#b9714a"},
    "grade": {"exposure_stops": 0.15, "contrast": 0.08, "shadow_tint": "#7a8189",
              "highlight_tint": "#83807b", "vignette": 0.3},
    "scatter": [
        {"models": _plants("grass_rice", "grass_galleta"), "per_hectare": 9000, "clumping": 0.9,
         "clump_m": 7, "road_m": [0.5, 35], "scale": [0.6, 1.4], "draw_m": 70},
        {"models": _plants("sagebrush", "rabbitbrush"), "per_hectare": 420, "clumping": 0.8,
         "clump_m": 24, "road_m": [12, 130], "scale": [0.7, 1.8], "draw_m": 200},
        {"models": _plants("juniper_a"), "per_hectare": 14, "clumping": 0.8, "clump_m": 50,
         "road_m": [26, 160], "scale": [0.7, 1.3]},
        {"models": _rocks("stone_a", "stone_b"), "per_hectare": 3000, "clumping": 0.7,
         "clump_m": 6, "road_m": [0, 8], "scale": [0.4, 1.2], "lean": 1, "draw_m": 40},
    ],
}

TERRAIN = {
    **showroom.TERRAIN,
    "height_map": f"../showroom/{HEIGHT_MAP}",
    "layers": [
        {"surface": "sand"},
        {"surface": "pavement", "cover": 0.6, "patch_m": 30},
        {"surface": "scree", "slope_deg": [16, 90]},
        {"surface": "rock", "slope_deg": [40, 90]},
    ],
}

# Each is a model, x, z, yaw and scale.
ROCKS = (
    ("butte", 150, -190, 30, 1.5), ("butte", 62, -290, 200, 1.3), ("butte", -95, -230, 110, 1.2),
    ("butte", 250, -110, 280, 1.2), ("hoodoo", 96, -98, 0, 1.2), ("hoodoo", 109, -96, 140, 0.8),
    ("arch", 5, -150, 10, 1.1), ("balanced_rock", -48, -90, 60, 1.2),
    ("outcrop_a", 62, -40, 40, 1.3), ("outcrop_a", -42, -45, 170, 1.2),
    ("butte", 190, 150, 75, 1.4), ("hoodoo", 90, 60, 250, 1.1),
)

FURNITURE = (
    ("marshal_tower", 22, 22, 270, 1),
    ("canopy_orange", 22, -17, 265, 1.15), ("canopy_blue", 22.5, -7, 275, 1.15),
    ("canopy_orange", 22, 13, 270, 1.15), ("canopy_blue", -12, -22, 85, 1.15),
    ("pickup_white", 27, -24, 250, 1), ("pickup_red", 27.5, 3, 285, 1),
    ("spectators_a", 20.5, -25, 290, 1), ("spectators_b", 21, 2, 260, 1),
    ("spectators_a", -10, -31, 60, 1), ("pennants", 18.6, -12, 0, 1), ("pennants", 18.6, 8, 0, 1),
    ("tyre_stack", 15.4, -11.5, 20, 1), ("tyre_stack", 15.6, -10.3, 130, 1),
    ("barrel_red", 15.7, -2.2, 0, 1), ("barrel_blue", 15.5, -1.4, 70, 1),
    ("tyre_stack", -5.2, -14, 200, 1), ("barrel_red", -5.3, -15.3, 40, 1),
    ("windmill", 66, -52, 300, 1.2),
)

SPONSORS = ("roost", "kantu", "dryfork", "orvane")


def _prop(
    model: str, x: float, z: float, yaw_deg: float, scale: float = 1, lift_m: float = 0
) -> Entry:
    return {
        "model": _scenery(model), "at": (x, z), "yaw_deg": yaw_deg, "scale": scale, "lift_m": lift_m
    }


def _sides() -> list[Entry]:
    """Barriers down each side of the pad, with banners and flags among them."""
    props = []
    for side_m, count, facing_deg in ((FAR_SIDE_M, 14, 270), (NEAR_SIDE_M, 5, 90)):
        for i in range(count):
            along_m = -26 + SECTION_M * i
            sponsor = SPONSORS[i // 2 % len(SPONSORS)]
            if i % 2:
                props.append(_prop(f"furniture/banner_{sponsor}", side_m, along_m, facing_deg))
            else:
                props.append(_prop("furniture/barrier_striped", side_m, along_m, 0))
                behind_m = side_m + (1 if side_m > 0 else -1)
                props.append(_prop(f"furniture/feather_{sponsor}", behind_m, along_m, 0))
    return props


def build() -> None:
    points = [
        {"at": (PAD_MIDDLE_M, 0, z), "width": PAD_WIDTH_M, "surface": "dirt"} for z in PAD_ALONG_M
    ]
    props = [
        *(_prop(f"rocks/{it[0]}", *it[1:], lift_m=-1) for it in ROCKS),
        *(_prop(f"furniture/{it[0]}", *it[1:]) for it in FURNITURE),
        *_sides(),
    ]
    FOLDER.mkdir(exist_ok=True)
    write_track(FOLDER, HEADER, TERRAIN, points, props, closed=False)
