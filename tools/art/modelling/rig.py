"""An armature and its baked clips. At rest every bone has the model's own axes."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import bpy
from mathutils import Matrix, Vector

from modelling.scene import to_blender
from modelling.shapes import Point, mirror

# For each bone that moves, the matrix that carries its points from rest, in the model's space.
Pose = dict[str, Any]

BONE_LENGTH = 0.05


@dataclass(frozen=True)
class Bone:
    head: Point
    parent: str


def other_side(name: str) -> str:
    return re.sub(r"_([FR])L(?=_|$)", r"_\1R", name)


def mirrored_pose(pose: Pose) -> Pose:
    flip = Matrix.Diagonal((-1.0, 1.0, 1.0, 1.0))
    return {other_side(name): flip @ motion @ flip for name, motion in pose.items()}


def hinged(pivot: Point, axis: Point, radians: float) -> Any:
    return (Matrix.Translation(pivot) @ Matrix.Rotation(radians, 4, Vector(axis))
            @ Matrix.Translation(-Vector(pivot)))


def aimed(head: Point, tail: Point, new_head: Point, new_tail: Point) -> Any:
    """Carries a link's head to `new_head`, and points it at `new_tail` by the least turn."""
    before, after = Vector(tail) - Vector(head), Vector(new_tail) - Vector(new_head)
    normal = before.cross(after)
    angle = math.atan2(normal.length, before.dot(after))
    turn = Matrix.Rotation(angle, 4, normal) if normal.length > 1e-7 else Matrix.Identity(4)
    return Matrix.Translation(new_head) @ turn @ Matrix.Translation(-Vector(head))


def solve(error: Callable[[float], float], low: float, high: float) -> float:
    """Where `error` crosses zero, by bisection."""
    rising = error(high) > 0.0
    assert rising != (error(low) > 0.0), "the linkage cannot reach"
    for _ in range(30):
        middle = (low + high) / 2
        low, high = (low, middle) if (error(middle) > 0.0) == rising else (middle, high)
    return (low + high) / 2


@dataclass
class Rig:
    """Parents come before their children, and a bone that a pose leaves out follows its parent."""

    bones: dict[str, Bone] = field(default_factory=lambda: {"root": Bone((0.0, 0.0, 0.0), "")})
    clips: dict[str, list[Pose]] = field(default_factory=dict)

    def add(self, name: str, head: Point, parent: str = "root") -> None:
        """A left-hand bone brings its right-hand twin."""
        self.bones[name] = Bone(head, parent)
        if other_side(name) != name:
            self.bones[other_side(name)] = Bone(mirror(head), other_side(parent))

    def add_joint(self, name: str, place: Point, first: str, second: str) -> None:
        self.add(f"joint_{name}_a", place, first)
        self.add(f"joint_{name}_b", place, second)

    def differences(self, pose: Pose) -> dict[str, Any]:
        """Each bone's change from rest, relative to its parent."""
        motions, changes = {"": Matrix.Identity(4)}, {}
        for name, bone in self.bones.items():
            motions[name] = pose.get(name, motions[bone.parent])
            head = Matrix.Translation(bone.head)
            changes[name] = head.inverted() @ motions[bone.parent].inverted() @ motions[name] @ head
        return changes

    def summed(self, poses: Sequence[Pose]) -> Pose:
        """Adds poses as the game does."""
        changes = [self.differences(pose) for pose in poses]
        motions = {"": Matrix.Identity(4)}
        for name, bone in self.bones.items():
            shift, turn = Vector(bone.head), Matrix.Identity(3)
            for change in changes:
                shift, turn = shift + change[name].translation, turn @ change[name].to_3x3()
            local = Matrix.Translation(shift) @ turn.to_4x4()
            motions[name] = motions[bone.parent] @ local @ Matrix.Translation(-Vector(bone.head))
        return motions


def _bake(armature: Any, name: str, frames: Sequence[Mapping[str, Any]]) -> None:
    action = bpy.data.actions.new(name)
    for bone in armature.pose.bones:
        channels = {
            "location": [frame[bone.name].translation for frame in frames],
            "rotation_quaternion": [frame[bone.name].to_quaternion() for frame in frames],
        }
        for channel, values in channels.items():
            for index in range(len(values[0])):
                curve = action.fcurves.new(bone.path_from_id(channel), index=index,
                                           action_group=bone.name)
                for frame, value in enumerate(values):
                    curve.keyframe_points.insert(frame, value[index]).interpolation = "LINEAR"
    track = armature.animation_data.nla_tracks.new()
    track.name = name
    track.strips.new(name, 0, action).extrapolation = "NOTHING"


def add_armature(rig: Rig) -> Any:
    armature = bpy.data.objects.new("rig", bpy.data.armatures.new("rig"))
    bpy.context.scene.collection.objects.link(armature)
    bpy.context.view_layer.objects.active = armature
    bpy.ops.object.mode_set(mode="EDIT")
    for name, bone in rig.bones.items():
        made = armature.data.edit_bones.new(name)
        made.head = to_blender(bone.head)
        made.tail = made.head + Vector((0.0, 0.0, BONE_LENGTH))
        made.parent = armature.data.edit_bones.get(bone.parent)
    bpy.ops.object.mode_set(mode="OBJECT")
    armature.animation_data_create()
    for name, poses in rig.clips.items():
        _bake(armature, name, [rig.differences(pose) for pose in poses])
    # Before the clips begin, so that the scene stands at rest.
    bpy.context.scene.frame_set(-1)
    return armature
