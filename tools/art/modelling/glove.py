"""A left hand in a racing glove, round a bar that runs up through the origin.

The wrist is towards -Z and the knuckles towards +X, so a driver sees the back of it.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import bpy
from mathutils import Vector
from mathutils.bvhtree import BVHTree

from modelling.finishes import SUIT_TRIM
from modelling.hardware import along, shifted, thickened, towards, turned
from modelling.pieces import Part
from modelling.shapes import Point, Shape, ball, between, hull, joined, lathe, loft, tube

CLOTH = replace(SUIT_TRIM, colour=(0.46, 0.42, 0.36))
LEATHER = replace(SUIT_TRIM, colour=(0.2, 0.18, 0.155))
PADDING = replace(SUIT_TRIM, colour=(0.015, 0.015, 0.018))
FLASH = replace(SUIT_TRIM, colour=(0.7, 0.13, 0.012))

VOXEL_M = 0.0025
SIDES = 14
WRIST = (0.014, -0.056, -0.08)

# From the forefinger: the knuckle, how far up the bar the finger slants, and its girth.
FINGERS = (((0.008, 0.028, -0.034), 0.015, 0.0118), ((0.026, 0.011, -0.033), 0.016, 0.012),
           ((0.04, -0.008, -0.029), 0.013, 0.0113), ((0.05, -0.029, -0.025), 0.008, 0.0102))
# Of the joints after it: x and z, and the share of the knuckle's x that is added.
CURL = ((0.018, 0.004, 0.62), (0.006, 0.03, 0.3), (-0.014, 0.026, 0.1))
THUMB = ((-0.004, -0.04, -0.064), (-0.024, -0.016, -0.046), (-0.036, 0.004, -0.024),
         (-0.031, 0.019, 0.004))


def _fused(shapes: Sequence[Shape], triangles: int) -> Shape:
    """One smooth skin over shapes that overlap."""
    whole = joined(shapes)
    mesh = bpy.data.meshes.new("fused")
    mesh.from_pydata([tuple(it) for it in whole.vertices], [], whole.faces)
    holder = bpy.data.objects.new("fused", mesh)
    bpy.context.scene.collection.objects.link(holder)
    holder.modifiers.new("skin", "REMESH").voxel_size = VOXEL_M
    holder.modifiers.new("ease", "SMOOTH").iterations = 6

    def result() -> Shape:
        made = holder.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
        return Shape([it.co[:] for it in made.vertices], [it.vertices[:] for it in made.polygons])

    ratio = triangles / (2 * len(result().faces))
    holder.modifiers.new("thin", "DECIMATE").ratio = ratio
    thinned = result()
    bpy.data.objects.remove(holder)
    return thinned


def _digit(joints: Sequence[Point], radii: Sequence[float]) -> list[Shape]:
    balls = [ball(at, radius, 2).vertices for at, radius in zip(joints, radii)]
    return [hull([*near, *far]) for near, far in zip(balls, balls[1:])]


def _root_of(finger: int) -> Point:
    """Where its bone leaves the wrist."""
    return shifted(WRIST, 0.009 * (finger - 1.5), -0.004 * (finger - 1.5))


def _flesh() -> tuple[Shape, Shape]:
    """The back of the hand with the fingers, and the thumb with its ball."""
    back = []
    for number, (knuckle, slant, girth) in enumerate(FINGERS):
        joints = [(x + share * knuckle[0], knuckle[1] + slant, z) for x, z, share in CURL]
        back += _digit([_root_of(number), knuckle], (0.02, 1.2 * girth))
        back += _digit([knuckle, *joints], [girth * it for it in (1.05, 1.0, 0.9, 0.85)])
    web = _digit([THUMB[1], between(WRIST, FINGERS[0][0], 0.75)], (0.012, 0.012))
    thumb = _digit([WRIST, *THUMB], (0.02, 0.02, 0.014, 0.0128, 0.0108))
    return _fused(back, 760), _fused([*thumb, *web], 300)


def _on_back(tree: BVHTree, across: float, out: float, lift_m: float) -> Vector:
    """`across` counts fingers from the first, and `out` is 0 at the wrist and 1 at a knuckle."""
    first = min(max(math.floor(across), 0), len(FINGERS) - 2)
    bones = [between(_root_of(it), FINGERS[it][0], out) for it in (first, first + 1)]
    outwards = Vector((0.45, 0.4, -0.8))
    inside = Vector(between(bones[0], bones[1], across - first))
    place = tree.ray_cast(inside + 0.1 * outwards, -outwards)[0] or inside
    return place + lift_m * outwards


def _patch(tree: BVHTree, across: tuple[float, float], out: tuple[float, float],
           columns: int, thickness_m: float) -> Shape:
    """Sewn to the back of the hand."""
    def steps(span: tuple[float, float], count: int) -> list[float]:
        return [span[0] + (span[1] - span[0]) * it / count for it in range(count + 1)]

    return thickened([[_on_back(tree, x, y, 0.001) for x in steps(across, columns)]
                      for y in steps(out, 2)], thickness_m)


@cache
def hand() -> list[Part]:
    back, thumb = _flesh()
    tree = BVHTree.FromPolygons(back.vertices, back.faces)
    pads = [tube([_on_back(tree, it, out, -0.0035) for out in (0.8, 0.92, 1.06)], 0.0075, sides=6)
            for it in range(len(FINGERS))]
    return [Part(CLOTH, back), Part(LEATHER, thumb), *(Part(PADDING, it) for it in pads),
            Part(FLASH, _patch(tree, (-0.2, 3.2), (0.56, 0.65), 7, 0.002)),
            Part(PADDING, _patch(tree, (-0.2, 3.2), (0.3, 0.53), 7, 0.002))]


def cuff(wrist: Point, elbow: Point) -> list[Part]:
    """A gauntlet that rucks up behind the strap at the wrist."""
    way = towards(wrist, elbow)
    profile = [(-0.014, 0.026), (0.004, 0.031), (0.026, 0.032), (0.034, 0.037), (0.044, 0.035),
               (0.056, 0.04), (0.066, 0.039), (0.082, 0.044)]
    rings = [[Vector(it) + way * 0.004 * math.sin(2 * math.tau * side / SIDES + 90 * out)
              for side, it in enumerate(lathe([(out, radius)], way, SIDES, False).vertices)]
             for out, radius in profile]
    hem = along(wrist, way, profile[-1][0])
    return [Part(CLOTH, loft(rings, capped=False).moved(wrist)),
            Part(PADDING, turned(wrist, way, [(0.0, 0.031), (0.003, 0.0345), (0.022, 0.035),
                                              (0.025, 0.032)], SIDES)),
            Part(FLASH, turned(hem, way, [(-0.005, 0.045), (0.005, 0.046)], SIDES))]
