"""A person in overalls, without head or hands. Places are from the seat, and on the left."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np
from mathutils import Vector, noise as blender_noise

from fields import Random, noise, smoothstep
from modelling import wear
from modelling.hardware import along, towards, wrapped_grid
from modelling.pieces import Finish, Part
from modelling.scene import Colour
from modelling.shapes import Point, bent

SIDES = 12
CHARCOAL, PALE = (0.03, 0.032, 0.04), (0.5, 0.48, 0.46)
ORANGE = (0.7, 0.13, 0.012)
IMAGE_LENGTH_M = 0.45
WRINKLE_M = 0.006

SHOULDER, ELBOW = (0.17, 1.17, -0.26), (0.26, 1.04, -0.03)
HIP, KNEE, ANKLE = (0.09, 0.74, -0.14), (0.13, 0.87, 0.32), (0.05, 0.62, 0.76)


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
    return _limb([SHOULDER, ELBOW, along(wrist, towards(wrist, ELBOW), 0.075)],
                 (0.066, 0.058, 0.053, 0.05, 0.037))
