"""An armature whose linkages Blender's constraints solve, and the clips baked from it."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import bpy
from mathutils import Matrix, Vector

from modelling.scene import to_blender
from modelling.shapes import ORIGIN, Point, mirror

BONE_LENGTH = 0.05
FRAMES = 25
SIDEWAYS, UPWARDS = 0, 1  # the axes of a bone with no tail of its own


@dataclass(frozen=True)
class Constraint:
    kind: str
    target: str  # a bone, whose head is what counts
    settings: Mapping[str, Any] = field(default_factory=dict)


def aims_at(target: str) -> Constraint:
    return Constraint("DAMPED_TRACK", target)


def swings_towards(target: str) -> Constraint:
    """About the bone's hinge."""
    return Constraint("LOCKED_TRACK", target, {"track_axis": "TRACK_Y", "lock_axis": "LOCK_Z"})


def reaches(target: str) -> Constraint:
    """Turns the bone and its parent, each about its hinge if it has one."""
    return Constraint("IK", target, {"chain_count": 2, "use_stretch": False})


def sits_on(target: str) -> Constraint:
    return Constraint("COPY_LOCATION", target)


def geared_to(target: str, stroke: float, degrees: float) -> Constraint:
    """Twists by `degrees` for each `stroke` that the target slides to the left."""
    return Constraint("TRANSFORM", target, {
        "owner_space": "LOCAL", "target_space": "LOCAL", "use_motion_extrapolate": True,
        "map_to": "ROTATION", "map_to_y_from": "X", "from_max_x": stroke,
        "to_max_y_rot": math.radians(degrees),
    })


@dataclass(frozen=True)
class Bone:
    head: Point
    parent: str = "root"
    tail: Point | None = None
    hinge: Point | None = None  # along the bone, or square to it
    constraint: Constraint | None = None
    exported: bool = True  # or else it serves only to solve the others

    def mirrored(self) -> "Bone":
        rule = self.constraint
        return Bone(
            mirror(self.head), other_side(self.parent), mirror(self.tail) if self.tail else None,
            mirror(self.hinge) if self.hinge else None,
            rule and replace(rule, target=other_side(rule.target)), self.exported,
        )


@dataclass(frozen=True)
class Sweep:
    """A control bone sliding along one of its axes, from rest + `start` to rest + `end`."""

    control: str
    axis: int
    start: float
    end: float


def other_side(name: str) -> str:
    return re.sub(r"_([FR])L(?=_|$)", r"_\1R", name)


@dataclass
class Rig:
    """Parents come before their children. Whatever is left-handed brings its right-hand twin."""

    bones: dict[str, Bone] = field(default_factory=lambda: {"root": Bone(ORIGIN, "")})
    clips: dict[str, Sweep] = field(default_factory=dict)

    def add(self, name: str, bone: Bone) -> None:
        self.bones[name] = bone
        self.bones.setdefault(other_side(name), bone.mirrored())

    def add_joint(self, name: str, place: Point, first: str, second: str) -> None:
        self.add(f"joint_{name}_a", Bone(place, first))
        self.add(f"joint_{name}_b", Bone(place, second))

    def add_clip(self, name: str, sweep: Sweep) -> None:
        self.clips[name] = sweep
        self.clips.setdefault(other_side(name), replace(sweep, control=other_side(sweep.control)))


def _twists(bone: Bone) -> bool:
    if bone.hinge is None or bone.tail is None:
        return False
    run = (Vector(bone.tail) - Vector(bone.head)).normalized()
    return bool(abs(run.dot(Vector(bone.hinge))) > 0.5)


def _add_bones(armature: Any, rig: Rig) -> None:
    bpy.ops.object.mode_set(mode="EDIT")
    for name, bone in rig.bones.items():
        made = armature.data.edit_bones.new(name)
        made.head = to_blender(bone.head)
        made.tail = to_blender(bone.tail or Vector(bone.head) + Vector((0.0, BONE_LENGTH, 0.0)))
        made.parent = armature.data.edit_bones.get(bone.parent)
        if bone.hinge and not _twists(bone):
            made.align_roll(to_blender(bone.hinge))
    bpy.ops.object.mode_set(mode="OBJECT")


def _constrain(armature: Any, rig: Rig) -> None:
    for name, bone in rig.bones.items():
        posed = armature.pose.bones[name]
        if bone.hinge:
            posed.lock_ik_x, posed.lock_ik_z = True, _twists(bone)
            posed.lock_ik_y = not posed.lock_ik_z
        if bone.constraint:
            made = posed.constraints.new(bone.constraint.kind)
            made.target, made.subtarget = armature, bone.constraint.target
            for setting, value in bone.constraint.settings.items():
                setattr(made, setting, value)


def _clear_pose(armature: Any) -> None:
    armature.animation_data.action = None
    for bone in armature.pose.bones:
        bone.matrix_basis = Matrix.Identity(4)


def _bake(armature: Any, name: str, sweep: Sweep) -> Any:
    """Keys the control at its two ends, and bakes what the constraints make of it."""
    keyed = armature.animation_data.action = bpy.data.actions.new("control")
    path = armature.pose.bones[sweep.control].path_from_id("location")
    keys = keyed.fcurves.new(path, index=sweep.axis).keyframe_points
    for frame, value in ((0, sweep.start), (FRAMES - 1, sweep.end)):
        keys.insert(frame, value).interpolation = "LINEAR"
    bpy.ops.object.mode_set(mode="POSE")
    bpy.ops.nla.bake(frame_start=0, frame_end=FRAMES - 1, only_selected=False, visual_keying=True,
                     bake_types={"POSE"})
    bpy.ops.object.mode_set(mode="OBJECT")
    baked = armature.animation_data.action
    baked.name = name
    _clear_pose(armature)
    bpy.data.actions.remove(keyed)
    return baked


def _remove_mechanism(armature: Any, rig: Rig, actions: list[Any]) -> None:
    for bone in armature.pose.bones:
        for constraint in list(bone.constraints):
            bone.constraints.remove(constraint)
    spare = [name for name, bone in rig.bones.items() if not bone.exported]
    for action in actions:
        for curve in [it for it in action.fcurves if it.group.name in spare]:
            action.fcurves.remove(curve)
    bpy.ops.object.mode_set(mode="EDIT")
    for name in spare:
        armature.data.edit_bones.remove(armature.data.edit_bones[name])
    bpy.ops.object.mode_set(mode="OBJECT")


def add_armature(rig: Rig) -> Any:
    armature = bpy.data.objects.new("rig", bpy.data.armatures.new("rig"))
    bpy.context.scene.collection.objects.link(armature)
    bpy.context.view_layer.objects.active = armature
    armature.select_set(True)
    armature.animation_data_create()
    _add_bones(armature, rig)
    _constrain(armature, rig)
    actions = [_bake(armature, name, sweep) for name, sweep in rig.clips.items()]
    _remove_mechanism(armature, rig, actions)
    for action in actions:
        track = armature.animation_data.nla_tracks.new()
        track.name = action.name
        track.strips.new(action.name, 0, action).extrapolation = "NOTHING"
    # Before the clips begin, so that the scene stands at rest.
    bpy.context.scene.frame_set(-1)
    return armature
