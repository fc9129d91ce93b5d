"""Paints boughs and fronds. They grow up the middle of a picture, as in plants/pictures.py."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np

from plants.atlas import Floats
from plants.pictures import Canvas, Colour, blend, heading

# The card that shows one: how far along it each row of vertices is, and half its width there.
OUTLINE = ((0.0, 0.14), (0.42, 0.5), (1.0, 0.2))
MARGIN = 0.035
FROND_PINNAE = 21


def half_width(along: float) -> float:
    return float(np.interp(along, [it[0] for it in OUTLINE], [it[1] for it in OUTLINE]))


def _fits(place: complex) -> bool:
    return abs(place.real) < half_width(place.imag) - MARGIN and 0 < place.imag < 1 - MARGIN


def _curve(start: complex, angle: float, length: float, bend: float, steps: int) -> list[complex]:
    """It stops short of the card's edge."""
    path = [start]
    for step in range(steps):
        place = path[-1] + heading(angle + bend * step / steps) * length / steps
        if not _fits(place):
            break
        path.append(place)
    return path


@dataclass(frozen=True)
class Bough:
    branches: int
    bare: float  # the share of the limb that has none
    twigs: int  # on the longest branch
    needles: int  # at each joint of a twig
    needle_length: float
    old: Colour
    young: Colour
    wood: Colour
    tufted: bool = False  # its needles stand only at the ends of its twigs, as a pine's do


def _twigs(random: Random, kind: Bough, canvas: Canvas) -> list[list[complex]]:
    """Paints the wood, and gives the paths of the twigs."""
    limb = _curve(0.005j, random.gauss(0, 0.03), 0.9, random.gauss(0, 0.1), 40)
    canvas.stroke(limb, 0.02, kind.wood, kind.wood)
    twigs = [limb[-5:]]
    for number in range(kind.branches):
        along = kind.bare + (0.94 - kind.bare) * (number + random.random()) / kind.branches
        side = (-1) ** number
        length = (0.62 - 0.52 * along) * random.uniform(0.7, 1.2)
        angle = side * random.uniform(0.85, 1.2)
        branch = _curve(limb[int(along * len(limb))], angle, length, -0.4 * side, 12)
        canvas.stroke(branch, 0.008, kind.wood, kind.wood)
        twigs.append(branch[-4:] if kind.tufted else branch)
        for _ in range(round(2 * length * kind.twigs)):
            out = random.uniform(0.4 if kind.tufted else 0.1, 0.9)
            turn = 0.75 * angle + random.choice((-1, 1)) * random.uniform(0.5, 0.9)
            twig = _curve(branch[int(out * len(branch))], turn, 0.1 - 0.055 * out, 0, 5)
            canvas.stroke(twig, 0.005, kind.wood, kind.wood)
            twigs.append(twig)
    return [it for it in twigs if len(it) > 1]


def bough(random: Random, kind: Bough) -> Floats:
    canvas = Canvas()
    twigs = _twigs(random, kind, canvas)
    random.shuffle(twigs)
    for number, twig in enumerate(twigs):
        depth = (0.68 + 0.36 * number / len(twigs)) * random.uniform(0.88, 1.1)
        first = max(len(twig) - 2, 1) if kind.tufted else 1
        for joint in range(first, len(twig)):
            step = twig[joint] - twig[joint - 1]
            youth = (joint / len(twig)) ** 2 * min(0.3 + abs(twig[joint] - 0.2j) * 1.3, 1)
            for _ in range(kind.needles):
                root = twig[joint] - step * random.random()
                way = step / abs(step) * heading(random.gauss(0, 0.85)) / 1j
                tip = root + way * kind.needle_length * random.uniform(0.7, 1.1)
                colour = blend(kind.old, kind.young, youth, depth * random.uniform(0.85, 1.15))
                if abs(tip.real) < half_width(tip.imag) - 0.01 and tip.imag < 0.99:
                    canvas.stroke([root, tip], 0.0065, colour, colour)
    return canvas.finish()


def frond(random: Random, dark: Colour, light: Colour) -> Floats:
    """A fern's, twice divided."""
    canvas = Canvas()
    stem = _curve(0.005j, 0, 0.95, 0.04, 60)
    for number in range(2 * FROND_PINNAE):
        along = 0.13 + 0.86 * (number / (2 * FROND_PINNAE)) ** 0.85
        side = (-1) ** number
        length = 0.45 * min(1.5 * (1.02 - along), 0.35 + 1.7 * along) * random.uniform(0.92, 1.05)
        pinna = _curve(stem[int(along * len(stem))], side * 1.35, length, -0.35 * side, 14)
        colour = blend(dark, light, 0.6 * along + 0.4 * random.random())
        canvas.stroke(pinna, 0.014, colour, colour)
        for joint, (root, tip) in enumerate(zip(pinna, pinna[1:])):
            size = (0.012 + 0.045 * length) * math.sqrt(1 - joint / len(pinna))
            for turn in (0.4 + 0.9j, 0.4 - 0.9j):
                leaflet = blend(colour, light, joint / 28, random.uniform(0.9, 1.08))
                canvas.oval(root, (tip - root) / abs(tip - root) * turn * size, 0.6, leaflet)
    canvas.stroke(stem, 0.014, blend(dark, light, 0, 0.7), light)
    return canvas.finish()
