"""Vertex colours: a finish's tint, with occlusion, dust in hollows and low down, and worn edges."""

import math
from collections.abc import Sequence
from operator import attrgetter
from typing import Any

import numpy as np
from mathutils import Vector, noise
from mathutils.bvhtree import BVHTree

from fields import Field, mix, smoothstep
from modelling.pieces import Finish, Piece
from modelling.scene import to_blender
from modelling.shapes import ORIGIN, joined

RAYS = 12
RAY_LENGTH = 0.3
RAY_LIFT = 0.006
DARKEST = 0.55
DUST = np.array([0.23, 0.155, 0.095])
CLEAN_ABOVE_Y, DUSTY_BELOW_Y = 1.15, 0.3
WORN_EDGE_WIDTH = 0.012
MOST_WEAR = 0.3


def occluder(pieces: Sequence[Piece], in_place: bool = True) -> Any:
    whole = joined([piece.placed(part.shape) if in_place else part.shape
                    for piece in pieces for part in piece.parts])
    return BVHTree.FromPolygons([to_blender(it) for it in whole.vertices], whole.faces)


def openness(tree: Any, places: Sequence[Any], normals: Sequence[Any], count: int,
             reach_m: float = RAY_LENGTH) -> Field:
    """The share of `count` rays from each place that meet nothing within reach."""
    golden_angle = math.pi * (3 - math.sqrt(5))
    spreads = [math.sqrt((ray + 0.5) / count) for ray in range(count)]
    rays = [
        Vector((it * math.cos(ray * golden_angle), it * math.sin(ray * golden_angle),
                math.sqrt(1 - it * it)))
        for ray, it in enumerate(spreads)
    ]
    shares = []
    for place, normal in zip(places, normals):
        frame, start = normal.to_track_quat("Z", "Y"), place + normal * RAY_LIFT
        shares.append(sum(tree.ray_cast(start, frame @ it, reach_m)[0] is None for it in rays))
    return np.array(shares) / count


def _worn_faces(mesh: Any) -> set[int]:
    """Narrow faces beside much larger ones: chamfers, and the rims of plates."""
    sharing: dict[tuple[int, int], list[Any]] = {}
    for face in mesh.polygons:
        for edge in face.edge_keys:
            sharing.setdefault(edge, []).append(face)
    worn, area = set(), attrgetter("area")
    for (first, second), faces in sharing.items():
        small, large = min(faces, key=area), max(faces, key=area)
        length = (mesh.vertices[first].co - mesh.vertices[second].co).length
        narrow = length > 0.04 and small.area < WORN_EDGE_WIDTH * length
        if narrow and large.area > 5 * small.area and small.normal.dot(large.normal) < 0.85:
            worn.add(small.index)
    return worn


def weather(mesh: Any, piece: Piece, finishes: Sequence[Finish], tree: Any) -> None:
    """`finishes` has an entry for each vertex."""
    origin = Vector(to_blender(ORIGIN if piece.spins else piece.origin))
    places = [origin + vertex.co for vertex in mesh.vertices]
    normals = [vertex.normal.copy() for vertex in mesh.vertices]
    exposure = openness(tree, places, normals, RAYS)
    blotches = np.array([noise.noise(place * 7.0) for place in places])
    at = np.array(places)
    if piece.spins:
        # The ground scrubs what stands proud, and dust packs in between.
        dust = 0.015 + 0.3 * (1 - exposure) ** 2
    else:
        low = 1 - smoothstep(DUSTY_BELOW_Y, CLEAN_ABOVE_Y, at[:, 2])
        dust = 0.01 + 0.12 * low + 0.06 * (1 - exposure) + 0.02 * np.array(normals)[:, 2]
    dust = np.clip(dust * (1 + 1.2 * blotches), 0.0, 0.9)[:, None]

    levels = np.array([[it.surface.level] for it in finishes])
    tinted = np.array([[it.colour is not None and not any(it.glow)] for it in finishes])
    clean = np.array([it.colour or (1.0, 1.0, 1.0) for it in finishes])
    colours = np.where(tinted, np.minimum(mix(clean, DUST, dust) / levels, 1.0), 1.0)
    occluded = np.array([it.surface.occluded or any(it.glow) for it in finishes])
    colours *= np.where(occluded, 1.0, mix(DARKEST, 1.0, smoothstep(0.0, 0.7, exposure)))[:, None]

    wear = np.zeros(len(places))
    wear[[vertex for face in _worn_faces(mesh) for vertex in mesh.polygons[face].vertices]] = 1.0
    wear *= np.clip(0.1 + blotches, 0.0, MOST_WEAR) * exposure
    wear *= [it.surface.chips for it in finishes]
    colours = mix(colours, 1.0, wear[:, None] * tinted)

    # By point, since Blender 3.4's exporter scrambles colours that are stored by corner.
    attribute = mesh.color_attributes.new("weathering", "FLOAT_COLOR", "POINT")
    attribute.data.foreach_set("color", np.c_[colours, np.ones(len(places))].ravel())
    mesh.color_attributes.active_color = attribute
    mesh.color_attributes.render_color_index = 0
