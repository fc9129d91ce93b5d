"""Writes docs/starters: a plain car, the same car rigged, and a track."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import bpy
from mathutils import Euler

from folders import STARTERS
from starters.car import add_car
from starters.rig import add_rig
from starters.track import add_track

VIEW_ANGLES_DEG = (65, 0, 50)
FAR_CLIP_M = 5000


class Starter(NamedTuple):
    steps: list[Callable[[], None]]
    view_distance_m: float


FILES = {
    "car": Starter([add_car], 6.5),
    "rigged-car": Starter([add_car, add_rig], 6.5),
    "track": Starter([add_track], 450),
}


def _spaces(kind: str) -> list[Any]:
    areas = (area for screen in bpy.data.screens for area in screen.areas)
    return [space for area in areas for space in area.spaces if space.type == kind]


def _start_empty() -> None:
    bpy.ops.wm.read_factory_settings()
    bpy.data.batch_remove([*bpy.data.objects, *bpy.data.collections])
    bpy.data.orphans_purge(do_recursive=True)
    # Otherwise the file holds the home folder of whoever built it.
    for browser in _spaces("FILE_BROWSER"):
        if browser.params:
            browser.params.directory = b"//"


def _set_views(distance_m: float) -> None:
    """The file opens with all of it in sight, and in its own colours."""
    for material in bpy.data.materials:
        if material.use_nodes:
            inputs = material.node_tree.nodes["Principled BSDF"].inputs
            material.diffuse_color = inputs["Base Color"].default_value
    angles = Euler([math.radians(it) for it in VIEW_ANGLES_DEG])
    for view in _spaces("VIEW_3D"):
        view.clip_start, view.clip_end = distance_m / 500, FAR_CLIP_M
        view.region_3d.view_location = (0.0, 0.0, 0.8)
        view.region_3d.view_distance = distance_m
        view.region_3d.view_rotation = angles.to_quaternion()


def build() -> None:
    STARTERS.mkdir(exist_ok=True)
    for name, starter in FILES.items():
        _start_empty()
        for step in starter.steps:
            step()
        _set_views(starter.view_distance_m)
        bpy.context.preferences.filepaths.save_version = 0
        bpy.ops.wm.save_as_mainfile(filepath=str(STARTERS / f"{name}.blend"), compress=True)
