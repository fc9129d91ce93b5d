"""A person in overalls and gloves, without a head. Places are from the seat, and on the left."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import bpy
import numpy as np
from mathutils import Vector, noise as blender_noise

from fields import Random, noise, smoothstep
from modelling import wear
from modelling.finishes import SUIT_TRIM
from modelling.hardware import along, circle_of, towards, turned, wrapped_grid
from modelling.pieces import Finish, Part
from modelling.scene import Colour
from modelling.shapes import Point, Shape, ball, bent, between, hull, joined, tube

SIDES = 12
CHARCOAL, PALE = (0.03, 0.032, 0.04), (0.5, 0.48, 0.46)
ORANGE, CRIMSON = (0.7, 0.13, 0.012), (0.3, 0.008, 0.012)
GLOVE_IMAGE_M = 0.26
IMAGE_LENGTH_M = 0.45
WRINKLE_M = 0.006
VOXEL_M = 0.003

SHOULDER, ELBOW = (0.17, 1.17, -0.26), (0.235, 1.01, -0.02)
HIP, KNEE, ANKLE = (0.09, 0.74, -0.14), (0.13, 0.87, 0.32), (0.05, 0.62, 0.76)

# A left hand round a bar that runs up through the origin, with its back towards +X.
WRIST = (0.036, -0.022, -0.082)
FINGERS_Y = (0.031, 0.01, -0.011, -0.03)


def _draw_cloth(cloth: Colour, panel: Colour, piping: Colour, random: Random, size: int,
                level: float) -> wear.Layers:
    """Round a limb from left to right, with a piped panel down each side."""
    layers = wear.fabric(random, size, level)
    round_limb = np.abs(np.linspace(0.0, 2.0, size) % 1 - 0.5)[None, :] + np.zeros((size, 1))
    layers.colour = layers.colour * np.array(cloth)
    for reach, colour in ((0.18, piping), (0.15, cloth), (0.13, panel)):
        layers.cover(smoothstep(reach + 0.01, reach, round_limb), colour, 0.8, 0.0, 0.6)
    folds = np.abs(noise(random, size, 50, 18, 1.0, 4.0))
    layers.height += 3.0 * np.sqrt(folds + 0.05)
    layers.colour *= (0.6 + 0.4 * smoothstep(0.0, 0.7, folds))[..., None]
    return layers


SUIT = Finish(wear.Surface("suit", 1.0, partial(_draw_cloth, CHARCOAL, PALE, ORANGE), 256), None)
GLOVE = Finish(wear.Surface("glove", 1.0, partial(_draw_cloth, PALE, CRIMSON, CHARCOAL), 256), None)
FINGERS = replace(SUIT_TRIM, colour=CRIMSON)


def _clothed(rings: Sequence[Sequence[Point]]) -> Part:
    """Cloth hangs loosely on the rings."""
    loose = [[Vector(it) + WRINKLE_M * blender_noise.noise_vector(Vector(it) * 28) for it in ring]
             for ring in rings]
    steps = [math.dist(a[0], b[0]) for a, b in zip(rings, rings[1:])]
    shape, uvs = wrapped_grid(loose, list(np.cumsum([0.0, *steps]) / IMAGE_LENGTH_M))
    return Part(SUIT, shape, uvs=uvs)


def _limb(joints: Sequence[Point], radii: Sequence[float]) -> Part:
    """The radii are spread evenly along it."""
    root, *bend, tip = bent([Vector(it) for it in joints], 0.07, 4)
    path = [*(root.lerp(bend[0], it / 3) for it in range(3)), *bend,
            *(bend[-1].lerp(tip, it / 4) for it in range(1, 5))]
    girths = np.interp(np.linspace(0, 1, len(path)), np.linspace(0, 1, len(radii)), radii)
    rings = []
    for index, (centre, girth) in enumerate(zip(path, girths)):
        run = towards(path[max(index - 1, 0)], path[min(index + 1, len(path) - 1)])
        under = run.cross(Vector((-1.0, 0.0, 0.0))).normalized()
        angles = (math.tau * it / SIDES + 0.7 for it in range(SIDES))
        rings.append([centre + (under * math.cos(it) + run.cross(under) * math.sin(it))
                      * float(girth) for it in angles])
    return _clothed(rings)


def torso() -> Part:
    sections = [(0.66, -0.12, 0.16, 0.1), (0.8, -0.18, 0.175, 0.12), (0.92, -0.215, 0.17, 0.12),
                (1.04, -0.245, 0.185, 0.13), (1.14, -0.27, 0.215, 0.115),
                (1.2, -0.275, 0.215, 0.09), (1.24, -0.275, 0.15, 0.07), (1.27, -0.26, 0.055, 0.055)]
    angles = [math.tau * step / 16 for step in range(16)]
    return _clothed([[(wide * math.sin(it), y, z + deep * math.cos(it)) for it in angles]
                     for y, z, wide, deep in sections])


def leg() -> Part:
    return _limb([HIP, KNEE, ANKLE], (0.09, 0.078, 0.062, 0.058, 0.045))


def arm(wrist: Point) -> Part:
    """Its vertices go in rings from the shoulder."""
    return _limb([SHOULDER, ELBOW, along(wrist, towards(wrist, ELBOW), 0.03)],
                 (0.066, 0.058, 0.05, 0.044, 0.027))


def _fused(shapes: Sequence[Shape], triangles: int) -> Shape:
    """One smooth skin over shapes that overlap."""
    whole = joined(shapes)
    mesh = bpy.data.meshes.new("fused")
    mesh.from_pydata([tuple(it) for it in whole.vertices], [], whole.faces)
    holder = bpy.data.objects.new("fused", mesh)
    bpy.context.scene.collection.objects.link(holder)
    holder.modifiers.new("skin", "REMESH").voxel_size = VOXEL_M
    holder.modifiers.new("ease", "SMOOTH").iterations = 5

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


def glove() -> list[Part]:
    """Cloth over the back of the hand, with a pad on each knuckle."""
    hand = _digit([WRIST, (0.016, 0.008, -0.052), (-0.004, 0.03, -0.034)], (0.024, 0.019, 0.0135))
    fingers = _digit([(-0.002, 0.028, -0.036), (-0.023, 0.04, -0.016), (-0.029, 0.038, 0.012)],
                     (0.013, 0.0125, 0.0105))
    pads = []
    for y in FINGERS_Y:
        knuckle, middle = (0.036, y, 0.004), (0.02, 1.05 * y, 0.035)
        hand += _digit([(WRIST[0], WRIST[1] + 0.3 * y, WRIST[2]), knuckle,
                        between(knuckle, middle, 0.6)], (0.02, 0.0145, 0.0112))
        fingers += _digit([knuckle, middle, (-0.009, 1.05 * y, 0.032), (-0.024, y, 0.013)],
                          (0.0105, 0.0105, 0.0098, 0.009))
        pads.append(tube([(0.047, 0.9 * y - 0.004, -0.03), (0.046, y, 0.006)], 0.007, sides=6))
    back = _fused(hand, 400)
    uvs = tuple((0.1 + (0.8 * x + 0.6 * y) / GLOVE_IMAGE_M, z / GLOVE_IMAGE_M)
                for x, y, z in back.vertices)
    return [Part(GLOVE, back, uvs=uvs), Part(FINGERS, _fused(fingers, 440)),
            *(Part(SUIT_TRIM, it) for it in pads)]


def cuff(wrist: Point) -> list[Part]:
    """A gauntlet, strapped at the wrist."""
    way = towards(wrist, ELBOW)
    profile = [(-0.006, 0.025), (0.012, 0.027), (0.03, 0.03), (0.055, 0.034), (0.058, 0.029)]
    rings = [circle_of(along(wrist, way, out), way, radius, SIDES) for out, radius in profile]
    gauntlet, uvs = wrapped_grid(rings, [out / GLOVE_IMAGE_M for out, _ in profile])
    return [Part(GLOVE, gauntlet, uvs=uvs),
            Part(SUIT_TRIM, turned(wrist, way, [(0.002, 0.028), (0.02, 0.0305)]))]
