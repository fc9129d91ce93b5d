"""Turns a rock's dense surface into what the game gets: few triangles, colours and hulls."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

import bpy
import numpy as np
from mathutils import Vector, noise
from mathutils.bvhtree import BVHTree

from fields import Field, Indices, mix, smoothstep
from modelling.gltf import Triangles, corner_normals, face_areas, unit
from modelling.shapes import Point, Shape, hull
from modelling.weathering import openness
from rocks import sandstone

RED = np.array([0.33, 0.128, 0.063])
SALMON = np.array([0.4, 0.178, 0.09])
MAROON = np.array([0.22, 0.08, 0.046])
VARNISH = np.array([0.125, 0.052, 0.035])
BLEACHED = np.array([0.44, 0.235, 0.13])
DUST = np.array([0.37, 0.172, 0.088])
CREASE_DEG = 55.0
CRUMB_SHARE = 0.05
RAYS = 14
SMALLEST_TILE_M = 6.0


class Grain(NamedTuple):
    """How the images lie on a rock."""

    dip: float = 0.0  # radians, from +X towards +Y
    stretch: float = 1.0  # along the beds, which turns cracks into the bands of scoured rock


def decimated(vertices: Field, quads: Indices, count: int) -> tuple[Field, Indices]:
    mesh = bpy.data.meshes.new("rock")
    mesh.from_pydata(vertices.tolist(), [], quads.tolist())
    holder = bpy.data.objects.new("rock", mesh)
    bpy.context.scene.collection.objects.link(holder)
    modifier = holder.modifiers.new("fewer", "DECIMATE")
    modifier.ratio, modifier.use_collapse_triangulate = count / (2 * len(quads)), True
    result = holder.evaluated_get(bpy.context.evaluated_depsgraph_get()).to_mesh()
    result.calc_loop_triangles()
    places = np.array([it.co[:] for it in result.vertices])
    triangles = np.array([it.vertices[:] for it in result.loop_triangles])
    bpy.data.objects.remove(holder)
    return places, triangles[np.linalg.norm(face_areas(places[triangles]), axis=1) > 1e-6]


def without_crumbs(vertices: Field, triangles: Indices) -> tuple[Field, Indices]:
    """Drops what carving leaves hanging in the air, and bubbles within the rock."""
    pieces = np.arange(len(vertices))
    while np.ptp(pieces[triangles], axis=1).any():
        np.minimum.at(pieces, triangles, pieces[triangles].min(1, keepdims=True))
    owners = pieces[triangles[:, 0]]
    kept = triangles[np.bincount(owners)[owners] > CRUMB_SHARE * len(triangles)]
    used, renumbered = np.unique(kept, return_inverse=True)
    return vertices[used], renumbered.reshape(-1, 3)


def _vertex_normals(vertices: Field, triangles: Indices) -> Field:
    sums = np.zeros_like(vertices)
    np.add.at(sums, triangles, unit(face_areas(vertices[triangles]))[:, None])
    return unit(sums)


def _uvs(places: Field, normals: Field, tile_m: float) -> Field:
    """Projects along the nearest axis. Upright faces all keep their beds level."""
    facing = np.abs(unit(face_areas(places)) + 0.7 * normals.mean(1)) * (1.0, 0.85, 1.15)
    x, y, z = np.moveaxis(places / tile_m, 2, 0)
    projections = np.stack([np.dstack([z + 0.4, -y]), np.dstack([x, z]), np.dstack([x, -y])])
    return np.asarray(projections[facing.argmax(1), np.arange(len(places))])


def colours(vertices: Field, triangles: Indices, normals: Field, varnish: float) -> Field:
    def mottle(wavelengths_m: Point) -> Field:
        values = [noise.noise(it) for it in (vertices / wavelengths_m + 7.3).tolist()]
        return np.asarray(2.5 * np.array(values)[triangles, None])

    height_m = float(vertices[:, 1].max())
    scale_m = min(float(np.ptp(vertices, axis=0).max()) / 6, 4.0)
    outward = _vertex_normals(vertices, triangles)
    tree = BVHTree.FromPolygons(vertices.tolist(), triangles.tolist())
    exposure = openness(tree, [Vector(it) for it in vertices + 0.02 * scale_m * outward],
                        [Vector(it) for it in outward], RAYS, scale_m)[triangles, None]
    y, up = vertices[triangles][..., 1:2], normals[..., 1:2]

    strata = mottle((12 * scale_m, 0.45 * scale_m, 12 * scale_m))
    colour = mix(RED, SALMON, smoothstep(-0.3, 1.2, 0.6 * strata + mottle([1.5 * scale_m] * 3)))
    colour = mix(colour, BLEACHED, 0.6 * smoothstep(0.4, 1.0, strata))
    plinth = smoothstep(0.24 * height_m, 0.1 * height_m, y)
    colour = mix(colour, MAROON, 0.6 * smoothstep(0.1, -1.0, strata) + 0.4 * plinth * varnish)
    streaks = mottle((0.5 * scale_m, 5 * scale_m, 0.5 * scale_m)) + mottle([2.2 * scale_m] * 3)
    # Each facet broke away in its own age, and so has its own depth of stain.
    streaks += 0.5 * np.sin(7 * normals[..., :1] + 3 * normals[..., 2:])
    stained = smoothstep(-0.5, 0.7, streaks) * smoothstep(0.5, 0.2, np.abs(up)) * (1 - plinth)
    colour = mix(colour, VARNISH, varnish * stained * smoothstep(0.3, 0.7, exposure))
    colour = mix(colour, MAROON, 0.55 * smoothstep(-0.1, -0.6, up))
    settled = mix(DUST, BLEACHED, smoothstep(0.6, 1.0, exposure) * np.clip(y / height_m, 0, 1))
    colour = mix(colour, settled, 0.75 * smoothstep(0.2, 0.8, up))
    colour = mix(colour, DUST, 0.6 * smoothstep(0.25 * scale_m, 0.0, y))
    shade = mix(np.array([0.39, 0.34, 0.32]), 1.0, smoothstep(0.1, 0.95, exposure))
    return np.asarray(colour * shade / sandstone.MEAN_COLOUR)


def dressed(vertices: Field, triangles: Indices, varnish: float,
            grain: Grain = Grain()) -> Triangles:
    """`varnish` is how dark the stains on its upright faces get, from 0 to 1."""
    normals = corner_normals(vertices, triangles, CREASE_DEG)
    # Small rocks are seen from nearer, so they get finer texels.
    tile_m = float(np.clip(np.ptp(vertices, axis=0).max(), SMALLEST_TILE_M, sandstone.TILE_M))
    places = vertices[triangles]
    along = 1 / grain.stretch
    bedded = places @ np.array([[along, -np.tan(grain.dip), 0], [0, 1, 0], [0, 0, along]])
    # Rocks are all near the origin, and would otherwise all show the same cracks.
    uvs = _uvs(bedded, normals, tile_m) + np.random.default_rng(len(vertices)).random(2)
    return Triangles(sandstone.COATING, places, normals, uvs,
                     colours(vertices, triangles, normals, varnish))


def hulls(points: Field, cuts_x: Sequence[float], cuts_y: Sequence[float]) -> list[Shape]:
    """A hull for each piece between the cuts, through its furthest points in 26 directions."""
    directions = np.array([it for it in itertools.product((-1, 0, 1), repeat=3) if any(it)])
    pieces = np.c_[np.digitize(points[:, 0], cuts_x), np.digitize(points[:, 1], cuts_y)]
    solids = []
    for piece in np.unique(pieces, axis=0):
        own = points[(pieces == piece).all(1)]
        extent = np.ptp(own, axis=0)
        if extent.min() > 0.4:
            solids.append(hull(own[np.unique((own / extent @ directions.T).argmax(0))].tolist()))
    return solids
