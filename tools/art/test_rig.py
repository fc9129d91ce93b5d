"""Writes the small rigged cart that the tests load, in each form that a rig may arrive in.

    blender --background --factory-startup --python tools/art/test_rig.py

Each wheel is on a trailing arm, so a test can work out where it should be. The files are awkward
on purpose: keys are unevenly spaced, one clip runs backwards, and a take is bound at a droop.
Places are in Blender's axes, where the cart faces -Y.
"""

import math
from pathlib import Path
from typing import Any, NamedTuple

import bmesh
import bpy
import numpy
from mathutils import Matrix, Vector

FOLDER = Path(__file__).resolve().parents[2] / "tests" / "content" / "cart"

HALF_TRACK_M = 0.9
HALF_WHEELBASE_M = 1.4
WHEEL_RADIUS_M = 0.4
WHEEL_WIDTH_M = 0.25
ARM_M = 0.6
ARM_INSET_M = 0.25
BAR_M = 0.06
STRUT_TOP = (0.0, 0.2, 0.6)  # from the arm's pivot
STRUT_FOOT = (0.0, 0.4, 0.0)  # on the arm
MOST_SWING_RAD = 0.36
CAMBER_PER_SWING = 0.1
MOST_STEER_RAD = math.radians(32)
BOUND_SWING_RAD = -0.2

CORNERS = {"FL": (1, -1), "FR": (-1, -1), "RL": (1, 1), "RR": (-1, 1)}
CLIPS = [f"travel_{corner}" for corner in CORNERS] + ["steer"]
BACKWARDS_CLIP = "travel_RR"

# A clip's keys, as a frame and a share of the way from neutral to the end. It starts with a hold.
KEYS = [(0, -1.0), (1, -1.0), (2, -0.55), (5, -0.4), (6, 0.1), (10, 0.45), (12, 1.0)]
CLIP_FRAMES = KEYS[-1][0] + 1


class Bone(NamedTuple):
    parent: str | None
    matrix: Any  # in the armature's space
    length_m: float
    stretches: bool = False


Skeleton = dict[str, Bone]


def hub_centre(corner: str) -> Any:
    side, end = CORNERS[corner]
    return Vector((side * HALF_TRACK_M, end * HALF_WHEELBASE_M, WHEEL_RADIUS_M))


def corner_bones(corner: str, swing_rad: float, steer_rad: float) -> Skeleton:
    side = CORNERS[corner][0]
    inset = Vector((side * ARM_INSET_M, 0, 0))
    pivot = hub_centre(corner) - inset - Vector((0, ARM_M, 0))
    arm = Matrix.Translation(pivot) @ Matrix.Rotation(swing_rad, 4, "X")
    hub = (
        Matrix.Translation(arm @ Vector((0, ARM_M, 0)) + inset)
        @ Matrix.Rotation(-side * CAMBER_PER_SWING * swing_rad, 4, "Y")
        @ Matrix.Rotation(steer_rad if corner.startswith("F") else 0, 4, "Z")
    )
    top = pivot + Vector(STRUT_TOP)
    reach = arm @ Vector(STRUT_FOOT) - top
    strut = Matrix.Translation(top) @ Matrix.Rotation(math.atan2(reach.z, reach.y), 4, "X")
    return {
        f"arm_{corner}": Bone(None, arm, ARM_M),
        f"hub_{corner}": Bone(f"arm_{corner}", hub, BAR_M),
        f"strut_{corner}": Bone(None, strut, reach.length, stretches=True),
        f"joint_{corner}_a": Bone(
            f"strut_{corner}", strut @ Matrix.Translation((0, reach.length, 0)), BAR_M
        ),
        f"joint_{corner}_b": Bone(f"arm_{corner}", arm @ Matrix.Translation(STRUT_FOOT), BAR_M),
    }


def skeleton(clip: str = "", share: float = 0.0, swing_rad: float = 0.0) -> Skeleton:
    share = -share if clip == BACKWARDS_CLIP else share
    bones: Skeleton = {}
    for corner in CORNERS:
        swing = share * MOST_SWING_RAD if clip == f"travel_{corner}" else swing_rad
        bones |= corner_bones(corner, swing, share * MOST_STEER_RAD if clip == "steer" else 0)
    return bones


def add_object(name: str, data: Any) -> Any:
    made = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(made)
    return made


def add_boxes(name: str, boxes: list[Any]) -> Any:
    """Each box is the matrix of a unit cube."""
    shape = bmesh.new()
    for matrix in boxes:
        bmesh.ops.create_cube(shape, size=1, matrix=matrix)
    mesh = bpy.data.meshes.new(name)
    shape.to_mesh(mesh)
    return add_object(name, mesh)


def box(centre: Any, size: tuple[float, float, float]) -> Any:
    return Matrix.LocRotScale(Vector(centre), None, Vector(size))


def add_armature(rest: Skeleton) -> Any:
    rig = add_object("rig", bpy.data.armatures.new("rig"))
    bpy.context.view_layer.objects.active = rig
    bpy.ops.object.mode_set(mode="EDIT")
    for name, bone in rest.items():
        made = rig.data.edit_bones.new(name)
        made.tail = (0, bone.length_m, 0)
        made.matrix = bone.matrix
        made.parent = rig.data.edit_bones[bone.parent] if bone.parent else None
    bpy.ops.object.mode_set(mode="OBJECT")
    return rig


def add_bars(rig: Any, rest: Skeleton) -> None:
    corners_of_a_box = 8
    bars = {name: bone for name, bone in rest.items() if bone.parent is None}
    made = add_boxes(
        "bars",
        [
            bone.matrix @ box((0, bone.length_m / 2, 0), (BAR_M, bone.length_m, BAR_M))
            for bone in bars.values()
        ],
    )
    for index, name in enumerate(bars):
        first = index * corners_of_a_box
        made.vertex_groups.new(name=name).add(range(first, first + corners_of_a_box), 1, "REPLACE")
    made.parent = rig
    made.modifiers.new("rig", "ARMATURE").object = rig


def start_cart(rest: Skeleton) -> Any:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.preferences.edit.keyframe_new_interpolation_type = "LINEAR"
    add_boxes("body", [box((0, 0, 0.8), (1.0, 4.0, 0.6))])
    wheel_size = (WHEEL_WIDTH_M, 2 * WHEEL_RADIUS_M, 2 * WHEEL_RADIUS_M)
    for corner in CORNERS:
        add_boxes(f"wheel_{corner}", [box((0, 0, 0), wheel_size)]).location = hub_centre(corner)
    rig = add_armature(rest)
    add_bars(rig, rest)
    rig.animation_data_create()
    return rig


def within_parent(bones: Skeleton, name: str) -> Any:
    bone = bones[name]
    return bones[bone.parent].matrix.inverted() @ bone.matrix if bone.parent else bone.matrix


def add_key(rig: Any, rest: Skeleton, posed: Skeleton, frame: int) -> None:
    for name, bone in posed.items():
        if name.startswith("joint_"):
            continue
        target = rig.pose.bones[name]
        target.matrix_basis = within_parent(rest, name).inverted() @ within_parent(posed, name)
        target.scale.y = bone.length_m / rest[name].length_m if bone.stretches else 1
        for path in ("location", "rotation_quaternion", "scale"):
            target.keyframe_insert(path, frame=frame)
    for curve in rig.animation_data.action.fcurves:
        for point in curve.keyframe_points:
            point.interpolation = "LINEAR"


def export_fbx(name: str, **options: Any) -> None:
    bpy.ops.export_scene.fbx(
        filepath=str(FOLDER / name),
        add_leaf_bones=False,
        bake_anim_use_nla_strips=False,
        bake_anim_use_all_bones=False,
        bake_anim_force_startend_keying=False,
        **options,
    )


def write_takes() -> None:
    rest = skeleton(swing_rad=BOUND_SWING_RAD)
    rig = start_cart(rest)
    add_key(rig, rest, skeleton(), 0)
    for index, clip in enumerate(CLIPS):
        for frame, share in KEYS:
            add_key(rig, rest, skeleton(clip, share), 1 + index * CLIP_FRAMES + frame)
    scene = bpy.context.scene
    scene.frame_start = 0
    scene.frame_end = len(CLIPS) * CLIP_FRAMES
    scene.frame_set(1)

    scene.render.fps = 30
    export_fbx("take.fbx", bake_anim_use_all_actions=False, axis_forward="Y", axis_up="Z")
    scene.render.fps = 24
    bpy.ops.export_scene.gltf(filepath=str(FOLDER / "take.glb"), export_force_sampling=False)


def write_named_clips() -> None:
    rest = skeleton()
    rig = start_cart(rest)
    for clip in CLIPS:
        rig.animation_data.action = bpy.data.actions.new(clip)
        for frame, share in KEYS:
            add_key(rig, rest, skeleton(clip, share), 1 + frame)
    rig.animation_data.action = None
    for bone in rig.pose.bones:
        bone.matrix_basis = Matrix.Identity(4)
    export_fbx("clips.fbx", bake_anim_use_all_actions=True)


def build() -> None:
    # Blender 3.4's glTF add-on uses an alias that numpy 1.24 does not have.
    setattr(numpy, "bool", bool)
    FOLDER.mkdir(parents=True, exist_ok=True)
    write_takes()
    write_named_clips()


if __name__ == "__main__":
    build()
