"""Paints what the cards show, stroke by stroke and from back to front.

A picture spans -0.5 to 0.5 across and 0 to 1 up, and grows from the middle of its lower edge.
Colours are sRGB.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from plants.atlas import GAMMA, Floats

Colour = tuple[float, float, float]

PIXELS = 1024
CARD_FOOT = 0.5  # a card's width at the bottom, as a share of that at the top
MARGIN = 0.04
BLADE_STEPS = 8
SWATCH_REACH = 0.3  # from the middle of a picture that is opaque: what a mesh may use of it


def blend(first: Colour, second: Colour, share: float, shade: float = 1.0) -> Colour:
    red, green, blue = (shade * (a + (b - a) * share) for a, b in zip(first, second))
    return red, green, blue


def heading(angle: float) -> complex:
    """Places are complex numbers. An angle is measured from straight up."""
    return complex(math.sin(angle), math.cos(angle))


def on_card(place: complex) -> bool:
    half_width = (CARD_FOOT + (1 - CARD_FOOT) * place.imag) / 2
    return abs(place.real) < half_width - MARGIN and place.imag < 1 - MARGIN


class Canvas:
    def __init__(self) -> None:
        self._image = Image.new("RGBA", (PIXELS, PIXELS))
        self._draw = ImageDraw.Draw(self._image)

    def polygon(self, corners: Sequence[complex], colour: Colour) -> None:
        points = [((at.real + 0.5) * PIXELS, (1 - at.imag) * PIXELS) for at in corners]
        red, green, blue = (min(round(level), 255) for level in colour)
        self._draw.polygon(points, fill=(red, green, blue, 255))

    def stroke(self, path: Sequence[complex], width: float, root: Colour, tip: Colour) -> None:
        """It tapers to a third."""
        for i, (start, end) in enumerate(zip(path, path[1:])):
            side = 0.5j * width * (end - start) / abs(end - start)
            wide, narrow = (side * (1 - 0.67 * j / (len(path) - 1)) for j in (i, i + 1))
            corners = [start - wide, start + wide, end + narrow, end - narrow]
            self.polygon(corners, blend(root, tip, i / max(len(path) - 2, 1)))

    def oval(self, base: complex, length: complex, slimness: float, colour: Colour) -> None:
        turns = (heading(math.tau * i / 24) for i in range(24))
        self.polygon(
            [base + length * complex(1 + at.imag, slimness * at.real) / 2 for at in turns], colour
        )

    def finish(self) -> Floats:
        linear: Floats = (np.asarray(self._image) / 255) ** np.array([GAMMA] * 3 + [1])
        return linear


@dataclass(frozen=True)
class Tuft:
    blades: int
    spread: float  # of their angles
    droop: float
    fresh: Colour
    dry: Colour
    seeded: float  # the share that are tall stalks, with seeds


def tuft(random: Random, kind: Tuft) -> Floats:
    """A fountain that fills a dome, which is all that is left of it from far off."""
    canvas = Canvas()
    for blade in range(kind.blades):
        stalk = random.random() < kind.seeded
        angle = random.gauss(0, kind.spread * (0.55 if stalk else 1))
        length = random.uniform(0.6, 0.95) if stalk else 0.15 + 0.6 * random.random() ** 1.4
        step = length / (BLADE_STEPS * (1 + 0.45 * angle**2))
        path = [complex(0.07 * angle + random.gauss(0, 0.05), 0.01)]
        bend = kind.droop * (angle + random.gauss(0, 0.3)) / BLADE_STEPS
        while len(path) <= BLADE_STEPS and abs(path[-1].real) + step < 0.5 - MARGIN:
            path.append(path[-1] + step * heading(angle))
            angle += bend * len(path) / 4
        shade = (0.72 + 0.28 * blade / kind.blades) * random.uniform(0.86, 1.1)
        tip = blend(kind.fresh, kind.dry, 1 if stalk else random.random() ** 0.6, shade)
        root = blend(tip, kind.fresh, 0.4, 0.72)
        canvas.stroke(path, 0.006 if stalk else 0.009, root, tip)
        for _ in range(6 if stalk and len(path) > 4 else 0):
            along = path[-1] + (path[-3] - path[-1]) * random.random()
            canvas.oval(along, 0.028 * heading(angle + random.gauss(0, 0.5)), 0.2, tip)
    return canvas.finish()


@dataclass(frozen=True)
class Sprig:
    shoots: int
    shoot_length: float
    splay: float  # how far shoots and leaves stray from pointing outwards
    leaves: int  # on each shoot
    leaf_length: float
    leaf_slimness: float
    old: Colour
    young: Colour
    twig: Colour
    twig_width: float = 0.012
    flowering: float = 0.0  # the share of shoots
    flower: Colour = (0, 0, 0)


def _crooked(random: Random, start: complex, end: complex, wander: float) -> list[complex]:
    middles = [
        start + (end - start) * complex(i / 4, random.gauss(0, wander)) for i in (1, 2, 3)
    ]
    return [start, *middles, end]


def _shoot_tip(random: Random) -> complex:
    while True:
        tip = complex(random.uniform(-0.5, 0.5), random.uniform(0.15, 1))
        if abs(tip - 0.53j) < 0.42 and on_card(tip + math.copysign(0.02, tip.real)):
            return tip


def _paint_leaves(
    canvas: Canvas, random: Random, kind: Sprig, base: complex, tip: complex, shade: float
) -> None:
    outwards = (tip - base) / abs(tip - base)
    for leaf in range(kind.leaves):
        along = leaf / kind.leaves
        turn = heading(random.gauss(0, 0.45 + kind.splay)) / 1j
        length = outwards * turn * kind.leaf_length * random.uniform(0.7, 1.2)
        youth = along * random.uniform(0.5, 1.2)
        colour = blend(kind.old, kind.young, youth, shade * random.uniform(0.9, 1.1))
        if on_card(base + (tip - base) * along + length):
            canvas.oval(base + (tip - base) * along, length, kind.leaf_slimness, colour)
    for _ in range(12 if random.random() < kind.flowering and tip.imag > 0.55 else 0):
        place = tip + complex(random.gauss(0, 0.016), random.gauss(-0.01, 0.009))
        canvas.oval(place, 0.018j, 0.8, blend(kind.flower, kind.young, random.random() / 2, shade))


def sprig(random: Random, kind: Sprig) -> Floats:
    """Each shoot is joined to the nearest wood that is nearer the root."""
    canvas = Canvas()
    wood = [0.01j]
    shoots = []
    for tip in sorted((_shoot_tip(random) for _ in range(kind.shoots)), key=abs):
        outwards = (tip + 0.15j) / abs(tip + 0.15j) * heading(random.gauss(0, kind.splay)) / 1j
        base = tip - outwards * min(kind.shoot_length, 0.7 * abs(tip))
        fork = min(wood, key=lambda at: abs(at - base) + 0.6 * abs(at))
        path = _crooked(random, fork, base, 0.06) + [tip]
        if not all(map(on_card, path)):
            continue
        canvas.stroke(path, kind.twig_width * (1.8 - abs(base)), kind.twig, kind.twig)
        wood += path[1:-1]
        shoots.append((base, tip))
    random.shuffle(shoots)
    for i, (base, tip) in enumerate(shoots):
        _paint_leaves(canvas, random, kind, base, tip, 0.7 + 0.34 * i / len(shoots))
    return canvas.finish()


def fibres(random: Random, dark: Colour, light: Colour) -> Floats:
    """Opaque, and streaked from bottom to top: shaggy bark, or a yucca's blade."""
    canvas = Canvas()
    reach = SWATCH_REACH + 0.1
    corners = [complex(x * reach, 0.5 + y * reach) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    canvas.polygon(corners, blend(dark, light, 0.35))
    for _ in range(420):
        start = complex(random.uniform(-reach, reach), random.uniform(-0.1, 0.85))
        end = complex(start.real + random.gauss(0, 0.012), min(start.imag + 0.35, 0.5 + reach))
        start = complex(start.real, max(start.imag, 0.5 - reach))
        colour = blend(dark, light, random.random())
        canvas.stroke(_crooked(random, start, end, 0.012), 0.024, colour, colour)
    return canvas.finish()


def cactus_pad(random: Random) -> Floats:
    canvas = Canvas()
    rim, middle, spine = (128, 112, 88), (124, 140, 100), (214, 200, 164)
    for ring in range(12):
        inset = 0.012 * ring
        colour = blend(rim, middle, min(ring / 4, 1), 0.88 + 0.012 * ring)
        canvas.oval(complex(0, 0.01 + inset), complex(0, 0.6 - inset), 0.66, colour)
        canvas.oval(complex(0, 0.18 + inset), complex(0, 0.72 - 2 * inset), 0.9, colour)
    for row in range(7):
        for column in range(-3, 4):
            at = complex(0.13 * (column + row % 2 / 2), 0.22 + 0.105 * row)
            if abs(at - 0.54j) < 0.35:
                canvas.oval(at - 0.012j, 0.028j, 1, (96, 70, 48))
                for _ in range(3):
                    point = at + 0.075 * heading(random.gauss(5 * at.real, 1))
                    canvas.stroke([at, point], 0.009, spine, spine)
    return canvas.finish()


def yucca_stalk(random: Random) -> Floats:
    """Last year's, with its split pods."""
    canvas = Canvas()
    wood, pod = (140, 116, 86), (196, 172, 128)
    path = _crooked(random, 0.01j, 0.95j, 0.008)
    canvas.stroke(path, 0.024, wood, wood)
    for _ in range(22):
        at = complex(path[3].real / 2, random.uniform(0.55, 0.9))
        out = heading(random.choice((-1, 1)) * random.uniform(0.4, 1))
        canvas.stroke([at, at + 0.03 * out], 0.008, wood, wood)
        canvas.oval(at + 0.025 * out, 0.05 * out, 0.5, blend(wood, pod, random.random()))
    return canvas.finish()
