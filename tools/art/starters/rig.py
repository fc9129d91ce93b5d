"""Rigs the plain buggy by the steps of docs/artists.md, with the operators behind its menus."""

import math
from collections.abc import Sequence
from typing import Any

import bpy
from mathutils import Vector

from modelling.scene import to_blender
from starters.car import ARM_M, HALF_TRACK_M, HALF_WHEELBASE_M, HUBS, SPRING_M

HUB_BONE_M = 0.3
SWING_DEG = 28
LOCK_DEG = 35
FIRST_FRAME, LAST_FRAME = 1, 25


def _add_front_left(rig: Any) -> None:
    """The bones only swing about X, so they may lie in the wheel's plane and suit either side."""
    centre = Vector(to_blender(HUBS["FL"]))
    ends = {
        "arm_FL": (centre - Vector((0.0, ARM_M, 0.0)), centre),
        "hub_FL": (centre, centre + Vector((0.0, HUB_BONE_M, 0.0))),
        "spring_FL": (centre + Vector((0.0, 0.0, SPRING_M)), centre),
    }
    bones = rig.data.edit_bones
    bones.remove(bones[0])
    for name, (head, tail) in ends.items():
        bone = bones.new(name)
        bone.head, bone.tail = head, tail
    bones["hub_FL"].parent = bones["arm_FL"]
    # The wheel's steering axis stays upright as the arm swings.
    bones["hub_FL"].use_inherit_rotation = False

    bpy.ops.object.mode_set(mode="POSE")
    stretch = rig.pose.bones["spring_FL"].constraints.new("STRETCH_TO")
    stretch.target, stretch.subtarget = rig, "hub_FL"
    stretch.volume = "NO_VOLUME"


def _copy_bones(rig: Any, offset_m: tuple[float, float, float], old: str, new: str) -> None:
    bpy.ops.armature.select_all(action="SELECT")
    bpy.ops.armature.duplicate_move(TRANSFORM_OT_translate={"value": offset_m})
    for bone in rig.data.edit_bones:
        if bone.select:
            bone.name = bone.name.removesuffix(".001").replace(old, new)


def _parent_to_bone(rig: Any, part: str, bone: str) -> None:
    bpy.ops.object.select_all(action="DESELECT")
    bpy.data.objects[part].select_set(True)
    rig.select_set(True)
    rig.data.bones.active = rig.data.bones[bone]
    bpy.ops.object.parent_set(type="BONE")


def _add_sweep(rig: Any, clip: str, bones: Sequence[str], axis: str, degrees: float) -> None:
    rig.animation_data.action = bpy.data.actions.new(clip)
    rig.animation_data.action.use_fake_user = True
    for bone in rig.data.bones:
        bone.select = bone.name in bones
    for frame, angle_deg in ((FIRST_FRAME, -degrees), (LAST_FRAME, degrees)):
        bpy.context.scene.frame_set(frame)
        bpy.ops.pose.rot_clear()
        bpy.context.view_layer.update()
        bpy.ops.transform.rotate(value=math.radians(angle_deg), orient_axis=axis)
        for name in bones:
            rig.pose.bones[name].keyframe_insert("rotation_quaternion", group=name)
    rig.animation_data.action = None
    bpy.ops.pose.rot_clear()


def add_rig() -> None:
    bpy.ops.object.armature_add(enter_editmode=True, location=(0.0, 0.0, 0.0))
    rig = bpy.context.object
    rig.show_in_front = True
    _add_front_left(rig)
    bpy.ops.object.mode_set(mode="EDIT")
    _copy_bones(rig, (-2 * HALF_TRACK_M, 0.0, 0.0), "_FL", "_FR")
    _copy_bones(rig, (0.0, 2 * HALF_WHEELBASE_M, 0.0), "_F", "_R")
    bpy.ops.object.mode_set(mode="OBJECT")
    for corner in HUBS:
        _parent_to_bone(rig, f"link_{corner}", f"arm_{corner}")
        _parent_to_bone(rig, f"coil_{corner}", f"spring_{corner}")

    bpy.ops.object.mode_set(mode="POSE")
    rig.animation_data_create()
    for corner in HUBS:
        _add_sweep(rig, f"travel_{corner}", [f"arm_{corner}"], "X", SWING_DEG)
    _add_sweep(rig, "steer", ["hub_FL", "hub_FR"], "Z", LOCK_DEG)
    bpy.ops.object.mode_set(mode="OBJECT")
    bpy.context.scene.frame_end = LAST_FRAME
