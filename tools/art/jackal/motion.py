"""The rig with its five clips, and proof that the game's sum of them holds together."""

import math
from typing import NamedTuple

from mathutils import Vector

from jackal import front_suspension, rear_suspension
from jackal.dimensions import (
    ACKERMANN, FRONT_HUB, LOCK_DEG, STEERING_COLUMN, STEERING_WHEEL, TRAVEL,
)
from modelling.rig import Pose, Rig, hinged, mirrored_pose, solve

FRAMES = 25
STEERING_WHEEL_LOCK_DEG = 60.0  # as far as the hands can follow


class Errors(NamedTuple):
    travel_mm: float
    steer_deg: float
    joint_mm: float
    ackermann_deg: float


ALLOWED = Errors(travel_mm=5.0, steer_deg=0.5, joint_mm=10.0, ackermann_deg=0.5)


def _steer_pose(share: float, full_shift: float) -> Pose:
    turn = -share * math.radians(STEERING_WHEEL_LOCK_DEG)
    return {
        **mirrored_pose(front_suspension.steer_pose(-share * full_shift)),
        **front_suspension.steer_pose(share * full_shift),
        "steering_wheel": hinged(STEERING_WHEEL, STEERING_COLUMN, turn),
    }


def rig() -> Rig:
    made = Rig()
    front_suspension.add_bones(made)
    rear_suspension.add_bones(made)
    made.add("steering_wheel", STEERING_WHEEL)
    shares = [2 * frame / (FRAMES - 1) - 1 for frame in range(FRAMES)]
    for axle, pose in (("F", front_suspension.travel_pose), ("R", rear_suspension.travel_pose)):
        made.clips[f"travel_{axle}L"] = left = [pose(TRAVEL * share) for share in shares]
        made.clips[f"travel_{axle}R"] = [mirrored_pose(it) for it in left]

    def past_lock(shift: float) -> float:
        mean = (front_suspension.steer_angle(shift) - front_suspension.steer_angle(-shift)) / 2
        return math.degrees(mean) - LOCK_DEG

    full_shift = solve(past_lock, -0.09, 0.0)
    made.clips["steer"] = [_steer_pose(share, full_shift) for share in shares]
    return made


def _heading(pose: Pose, bone: str) -> float:
    axle = pose[bone].col[0]
    return math.atan2(-axle.z, axle.x)


def measure(it: Rig) -> Errors:
    """The worst errors over all travel and steering together."""
    rows = []
    joints = [name[:-1] for name in it.bones if name.startswith("joint_") and name.endswith("_a")]
    for steer in it.clips["steer"][::2]:
        steered = it.summed([steer])
        left, right = _heading(steered, "hub_FL"), _heading(steered, "hub_FR")
        mean = (left + right) / 2
        for frame in range(0, FRAMES, 2):
            pose = it.summed([steer, it.clips["travel_FL"][frame], it.clips["travel_RL"][frame]])
            rise = (pose["hub_FL"] @ Vector(FRONT_HUB)).y - FRONT_HUB[1]
            places = [(name, Vector(it.bones[f"{name}a"].head)) for name in joints]
            rows.append((
                1000 * abs(rise - TRAVEL * (2 * frame / (FRAMES - 1) - 1)),
                math.degrees(max(abs(_heading(pose, "hub_FL") - left),
                                 abs(_heading(pose, "hub_RL")))),
                1000 * max(math.dist(pose[f"{name}a"] @ at, pose[f"{name}b"] @ at)
                           for name, at in places),
                math.degrees(abs(left - mean - ACKERMANN * mean * mean)),
            ))
    return Errors(*(max(column) for column in zip(*rows)))
