"""Desert scrub, about 1.5 m across, made of single-triangle sprigs."""

import math
from random import Random

from mathutils import Vector

from modelling.scene import Colour, Material, Node
from modelling.shapes import ORIGIN, Point, Shape

CLUMPS = 7
SPRIGS_PER_CLUMP = 20


def _upward(random: Random, lowest_deg: float) -> Vector:
    turn = random.uniform(0.0, math.tau)
    rise = random.uniform(math.sin(math.radians(lowest_deg)), 1.0)
    out = math.sqrt(1.0 - rise * rise)
    return Vector((out * math.sin(turn), rise, out * math.cos(turn)))


def _sprig(random: Random, root: Vector) -> Shape:
    direction = (_upward(random, -15) + 0.9 * root).normalized()
    side = direction.cross(_upward(random, 0)).normalized() * random.uniform(0.035, 0.065)
    base = root + direction * random.uniform(0.0, 0.16)
    tip = base + direction * random.uniform(0.26, 0.46)
    return Shape([base - side, base + side, tip], [[0, 1, 2]])


def shrub(seed: int, foliage: Colour) -> list[Node]:
    def darker_within(point: Point) -> Colour:
        light = min(0.45 + 0.7 * math.dist(point, ORIGIN), 1.0)
        return (light, light, light)

    random = Random(seed)
    leaves = Material("leaves", foliage, 0.9)
    node = Node("shrub", tint=darker_within)
    for clump in range(CLUMPS):
        turn = math.tau * clump / (CLUMPS - 1)
        reach = random.uniform(0.2, 0.42) if clump else 0.0
        height = random.uniform(0.04, 0.22) if clump else 0.33
        root = Vector((reach * math.sin(turn), height, reach * math.cos(turn)))
        for _ in range(SPRIGS_PER_CLUMP):
            sprig = _sprig(random, root)
            node.add(leaves, sprig, sprig.flipped())
    return [node]
