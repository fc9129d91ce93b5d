"""What grows and lies between the trees: ferns, fallen timber and granite."""

import itertools
import math
from random import Random

import numpy as np
from scipy.spatial import ConvexHull  # type: ignore[import]

from forest import timber
from forest.conifers import Spray, add_spray
from plants.atlas import Floats, Region
from plants.mesh import UP, Mesh, any_way, level, unit, vertex
from plants.woody import GOLDEN_ANGLE

Nodes = dict[str, Mesh]

GRANITE = "granite"
GRANITE_TILE_M = 5.0
FRONDS = 14
FRACTURES = 11
EDGE_POWER = 36  # the higher, the sharper a boulder's edges
SLAB_LEAN = 0.3
BURIED_M = -0.4


def fern(random: Random, frond: Region, length_m: float) -> Mesh:
    """The young fronds in the middle stand up, and the old ones arch out."""
    def lighting(place: Floats) -> tuple[Floats, float]:
        return place / length_m + UP, 0.45 + 0.75 * float(np.linalg.norm(place)) / length_m

    mesh = Mesh()
    for number in range(FRONDS):
        out, rise = level(GOLDEN_ANGLE * number), 0.15 + 0.75 * number / FRONDS
        way = out * math.cos(rise) + UP * math.sin(rise)
        spray = Spray(0.04 * out, way, length_m * random.uniform(0.75, 1.1), random.gauss(0, 0.5),
                      slimness=0.55, fold_rad=0, arch=0.26)
        add_spray(mesh, frond, spray, lighting)
    return mesh


def fallen_log(random: Random, strip: int, length_m: float, radius_m: float) -> Nodes:
    """It lies along Z, with the stubs of its boughs."""
    mesh, shares = Mesh(), np.linspace(0, 1, 6)
    path = [np.array([0.12 * math.sin(4 * it), 0.6 * radius_m, length_m * (it - 0.5)])
            for it in shares]
    radii = [radius_m * (1 - 0.35 * it) * random.uniform(0.95, 1.05) for it in shares]
    timber.stem(mesh, strip, path, radii, 8, sawn=True, moss=1.0)
    for _ in range(7):
        root = path[1] + (path[-1] - path[1]) * random.random()
        way = unit(any_way(random) * (1, 0.4, 0.3) + 0.3 * UP)
        tip = root + way * (radius_m + random.uniform(0.2, 0.8))
        timber.stem(mesh, timber.BARE_WOOD, [root, tip], (0.05, 0.012), 4, [(0.6, 0.6, 0.6)] * 2)
    reach = (radius_m, 1.5 * radius_m, length_m / 2)
    return {"log": mesh, "collision": timber.box_hull((-reach[0], -0.2, -reach[2]), reach)}


def stump(radius_m: float, height_m: float) -> Nodes:
    mesh = Mesh()
    path = [UP * it for it in (-0.25, 0.08, 0.5 * height_m, height_m)]
    radii = [radius_m * it for it in (1.9, 1.35, 1.06, 1.0)]
    tints = (timber.MOSS, timber.MOSS, (0.8, 0.9, 0.7), (1.0, 1.0, 1.0))
    timber.stem(mesh, timber.FIR_BARK, path, radii, 10, tints, sawn=True, roots=0.35)
    return {"stump": mesh}


def fallen_branches(random: Random) -> Nodes:
    mesh = Mesh()
    for _ in range(3):
        way, start = level(random.uniform(0, math.tau)), any_way(random) * (0.6, 0, 0.6)
        path = [start + way * 0.6 * step + any_way(random) * 0.08 + 0.05 * UP
                for step in range(-2, 2)]
        shade = random.uniform(0.4, 0.9)
        timber.stem(mesh, timber.BARE_WOOD, path, (0.04, 0.035, 0.025, 0.008), 4,
                    [(shade, shade, shade)] * 4)
    return {"branches": mesh}


def _sphere(count: int) -> tuple[Floats, list[list[int]]]:
    """Evenly spread directions, and the outward triangles between them."""
    ys = 1 - (2 * np.arange(count) + 1) / count
    ways = np.array([level(GOLDEN_ANGLE * i) * math.sqrt(1 - y * y) + UP * y
                     for i, y in enumerate(ys)])
    triangles = ConvexHull(ways).simplices.tolist()
    return ways, [it if np.linalg.det(ways[it]) > 0 else it[::-1] for it in triangles]


def boulder(random: Random, size_m: tuple[float, float, float], corners: int) -> Nodes:
    """A block between joints, with its edges weathered round, and moss where it is level."""
    ways, triangles = _sphere(corners)
    joints = np.array([unit(it + 0.3 * any_way(random)) / random.uniform(0.6, 0.95)
                       for it in _sphere(FRACTURES)[0]])
    reaches = (np.maximum(ways @ joints.T, 0) ** EDGE_POWER).sum(axis=1) ** (-1 / EDGE_POWER)
    places = ways * reaches[:, None] * size_m / 2 + UP * 0.22 * size_m[1]

    faces = np.cross(*(places[triangles][:, it] - places[triangles][:, 0] for it in (1, 2)))
    normals = np.zeros_like(places)
    for triangle, face in zip(triangles, faces):
        normals[triangle] += face
    mossiness = [random.uniform(0.2, 1.7) * max(unit(it)[1] - 0.2, 0) for it in normals]
    tints = 1 + (np.array(timber.MOSS) * 0.75 - 1) * np.minimum(mossiness, 1)[:, None]

    mesh = Mesh()
    for triangle, face in zip(triangles, faces):
        if places[triangle][:, 1].max() > -0.12 * size_m[1]:
            u, v = (axis for axis in range(3) if axis != np.argmax(np.abs(face)))
            mesh.fan(GRANITE, [
                vertex(places[it], (places[it, u] / GRANITE_TILE_M, places[it, v] / GRANITE_TILE_M),
                       normals[it], 0.55 + 0.3 * ways[it, 1], (red, green, blue))
                for it, (red, green, blue) in zip(triangle, tints[triangle])
            ])
    return {"boulder": mesh}


def _add_block(mesh: Mesh, random: Random, corners: Floats) -> None:
    """Their hull, with flat faces: mossy where they look up, and dark towards the ground."""
    hull = ConvexHull(corners)
    top_m, weathering = corners[:, 1].max(), random.uniform(0.6, 0.95)
    mossiness = [random.uniform(0.0, 1.6) for _ in corners]
    for triangle, plane in zip(hull.simplices.tolist(), hull.equations):
        a, b, c = corners[triangle]
        if max(a[1], b[1], c[1]) < BURIED_M:
            continue
        normal = plane[:3]
        u, v = (axis for axis in range(3) if axis != np.argmax(np.abs(normal)))
        face = []
        for it in triangle if np.cross(b - a, c - a) @ normal > 0 else triangle[::-1]:
            place = corners[it]
            moss = min(mossiness[it] * max(normal[1], 0.25), 1)
            red, green, blue = 1 + (np.array(timber.MOSS) * 0.7 - 1) * moss
            shade = weathering * (0.35 + 0.55 * max(place[1], 0) / top_m)
            uv = (place[u] / GRANITE_TILE_M, place[v] / GRANITE_TILE_M)
            face.append(vertex(place, uv, normal, shade, (red, green, blue)))
        mesh.fan(GRANITE, face)


def outcrop(random: Random, size_m: tuple[float, float, float], slabs: int) -> Nodes:
    """Bedrock that frost has split into leaning slabs, with the pieces that fell from them."""
    length_m, height_m, depth_m = size_m
    box = np.array(list(itertools.product((-0.5, 0.5), repeat=3)))

    def block(middle: Floats, size: Floats) -> Floats:
        chipped = [corner * [random.uniform(0.55, 1.0) if axis == cut else random.uniform(0.9, 1.0)
                             for axis in range(3)] for corner in box for cut in range(3)]
        places = np.array(chipped) * size
        places[:, 1] += places[:, 2] * random.uniform(-0.35, 0.35) - SLAB_LEAN * places[:, 0]
        return np.asarray(places + middle + np.outer(places[:, 1], (SLAB_LEAN, 0, 0)))

    mesh = Mesh()
    for number in range(slabs):
        along = (number + 0.5) / slabs - 0.5
        bulk = (1 - 1.3 * abs(along - 0.1)) * random.uniform(0.75, 1.1)
        middle = np.array([along * length_m, 0, random.uniform(-0.15, 0.15) * depth_m])
        size = np.array([0.98 * length_m / slabs, 2 * height_m * bulk, depth_m * (0.4 + bulk / 2)])
        _add_block(mesh, random, block(middle, size))
        fallen = level(GOLDEN_ANGLE * number) * (0.5 * length_m, 0, 0.62 * depth_m)
        _add_block(mesh, random, block(fallen, np.full(3, height_m * random.uniform(0.3, 0.55))))
    return {"outcrop": mesh}
