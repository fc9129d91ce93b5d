"""Finds parts of a vehicle that pass through each other, anywhere in its travel and steering."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import bpy
import numpy as np
from mathutils import Matrix, Quaternion, Vector
from mathutils.bvhtree import BVHTree
from mathutils.geometry import intersect_ray_tri

from fields import Field
from modelling.gltf import triangulated
from modelling.pieces import Part, Piece
from modelling.rig import FRAMES, Rig, add_armature, other_side
from modelling.scene import TO_BLENDER
from modelling.shapes import ORIGIN, Point, mirror

FRAME = "frame"
FITTINGS = "panel fittings"
LAST = FRAMES - 1

# Frames of the clips. With none, the clip is left out.
TRAVELS = {"neutral": None, "full droop": 0, "part droop": LAST // 4, "part bump": 3 * LAST // 4,
           "full bump": LAST}
CROSSED = {"travel_FL": 0, "travel_FR": LAST, "travel_RL": LAST, "travel_RR": 0}
LOCKS = {"straight": None, "one lock": 0, "the other lock": LAST}


@dataclass(frozen=True)
class Touch:
    """Two bodies that may meet: within `reach_m` of `places`, or anywhere if it has none.

    A body is a panel, a wheel, all that one bone carries, `flexing_BONE` for what stretches to
    that bone, or FRAME for the rest. The places move with `first`. It covers both sides.
    """

    first: str
    second: str
    places: Sequence[Point] = ()
    reach_m: float = 0.06

    def mirrored(self) -> "Touch":
        first, second = (it[:-1] + "R" if it.endswith("_L") else other_side(it)
                         for it in (self.first, self.second))
        return Touch(first, second, [mirror(it) for it in self.places], self.reach_m)


class _Body:
    def __init__(self, parts: Sequence[Part]) -> None:
        self.bone, self.far_bone = parts[0].bone or "root", parts[0].far_bone or "root"
        self.moves = self.bone != "root" or self.far_bone != "root"
        meshes = [triangulated(it.shape) for it in parts]
        firsts = np.cumsum([0, *(len(vertices) for vertices, _ in meshes)])
        self.rest = np.concatenate([vertices for vertices, _ in meshes])
        self.triangles = np.concatenate([it[1] + at for it, at in zip(meshes, firsts)]).tolist()
        self.weights = np.concatenate([it.far_weights or np.zeros(len(it.shape.vertices))
                                       for it in parts])[:, None]
        self.place(self.rest)

    def place(self, vertices: Field) -> None:
        self.vertices = vertices.tolist()
        self.tree = BVHTree.FromPolygons(self.vertices, self.triangles, all_triangles=True)

    def follow(self, pose: Mapping[str, Any]) -> None:
        near, far = (self.rest @ it[:3, :3].T + it[:3, 3]
                     for it in (np.array(pose[self.bone]), np.array(pose[self.far_bone])))
        self.place(near + (far - near) * self.weights)

    def corners(self, triangle: int) -> list[Any]:
        return [Vector(self.vertices[it]) for it in self.triangles[triangle]]


def _bodies(pieces: Sequence[Piece], panels: Sequence[Piece]) -> dict[str, _Body]:
    groups: dict[str, list[Part]] = {}
    for piece in pieces:
        for part in piece.parts:
            bone = part.bone or piece.carrier
            name = FRAME if bone in ("", "root") else bone
            if piece.spins:
                bone, name = piece.name.replace("wheel", "hub"), piece.name
            elif part.far_bone:
                name = f"flexing_{part.far_bone}"
            placed = replace(part, shape=piece.placed(part.shape), bone=bone)
            groups.setdefault(name, []).append(placed)
    for panel in panels:
        sheet, *others = (replace(it, shape=panel.placed(it.shape)) for it in panel.parts)
        groups[panel.name] = [sheet]
        groups.setdefault(FITTINGS, []).extend(others)
    return {name: _Body(parts) for name, parts in groups.items()}


def _pose(armature: Any, frames: Mapping[str, int | None]) -> dict[str, Any]:
    """How each bone carries a point from rest, when the clips are added as the game adds them."""
    posed: dict[str, Any] = {}
    for bone in armature.data.bones:
        offset, turn = Vector(ORIGIN), Quaternion()
        for clip, frame in frames.items():
            if frame is not None:
                curves, path = bpy.data.actions[clip].fcurves, f'pose.bones["{bone.name}"].'
                place, rotation = (
                    [curves.find(path + name, index=it).evaluate(frame) for it in range(count)]
                    for name, count in (("location", 3), ("rotation_quaternion", 4)))
                offset, turn = offset + Vector(place), Quaternion(rotation) @ turn
        rest = TO_BLENDER.inverted() @ bone.matrix_local
        above = posed[bone.parent.name] if bone.parent else Matrix.Identity(4)
        posed[bone.name] = above @ rest @ Matrix.LocRotScale(offset, turn, None) @ rest.inverted()
    return posed


def _crossings(first: _Body, second: _Body) -> Iterator[Any]:
    """Where an edge of one pierces a face of the other."""
    for one, other in first.tree.overlap(second.tree):
        for edges, face in itertools.permutations((first.corners(one), second.corners(other))):
            for start, end in zip(edges, [*edges[1:], edges[0]]):
                hit = intersect_ray_tri(*face, end - start, start)
                if hit is not None and (hit - start).length <= (end - start).length:
                    yield hit


def _trespass(names: tuple[str, str], bodies: Mapping[str, _Body], touches: Sequence[Touch],
              pose: Mapping[str, Any]) -> list[Any]:
    allowed = [it for it in touches if {it.first, it.second} == set(names)]
    if any(not it.places for it in allowed):
        return []
    zones = [(pose[bodies[it.first].bone] @ Vector(place), it.reach_m)
             for it in allowed for place in it.places]
    return [hit for hit in _crossings(bodies[names[0]], bodies[names[1]])
            if all((hit - centre).length > reach_m for centre, reach_m in zones)]


def _span(points: Sequence[Any]) -> str:
    return ", ".join(f"{axis} {min(values):.3f} to {max(values):.3f}"
                     for axis, values in zip("xyz", zip(*points)))


def check(pieces: Sequence[Piece], panels: Sequence[Piece], rig: Rig,
          touches: Sequence[Touch], crossed: bool = False) -> None:
    """Raises an error that names each pair that crosses where no Touch lets it.

    A panel's first part is its sheet. The rest fasten it, so they need clear only what moves.
    `crossed` adds poses with each wheel against its neighbours, which matters to a solid axle.
    """
    bpy.ops.wm.read_factory_settings(use_empty=True)
    armature, bodies = add_armature(rig), _bodies(pieces, panels)
    touches = [*touches, *(it.mirrored() for it in touches)]
    faults: dict[tuple[str, str], str] = {}
    travels = {name: dict.fromkeys(CROSSED, rise) for name, rise in TRAVELS.items()}
    if crossed:
        travels["crossed"] = dict(CROSSED)
    for (travel, rises), (lock, turn) in itertools.product(travels.items(), LOCKS.items()):
        frames = {"steer": turn, **rises}
        pose, at_rest = _pose(armature, frames), all(it is None for it in frames.values())
        for body in bodies.values():
            if body.moves:
                body.follow(pose)
        for names in itertools.combinations(bodies, 2):
            matters = any(bodies[it].moves for it in names) or (at_rest and FITTINGS not in names)
            if matters and names not in faults:
                if hits := _trespass(names, bodies, touches, pose):
                    faults[names] = f"{' crosses '.join(names)} ({travel}, {lock}): {_span(hits)}"
    if faults:
        raise ValueError("\n".join(["parts pass through each other; move them apart, or list "
                                    "a Touch where they are jointed:", *faults.values()]))
