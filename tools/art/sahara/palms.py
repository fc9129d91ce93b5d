"""Date palms, and the atlas that they share."""

import math
from random import Random
from typing import NamedTuple

import numpy as np

from plants.atlas import Atlas, Floats, Region
from plants.impostor import impostor
from plants.mesh import LEAVES, UP, Mesh, level, unit, vertex
from plants.pictures import SWATCH_REACH, Canvas, Colour, blend, heading
from plants.woody import GOLDEN_ANGLE

LEAFLETS = 44  # on each side of a frond
FROND_WIDTH = 0.3  # of its length
FOLD = 0.45  # how far its two halves rise from the rib, for each metre across
DEAD_SHARE = 0.2
RING_M = 0.95


class Palm(NamedTuple):
    height_m: float  # of the trunk
    lean_m: float
    fronds: int
    frond_m: float


class Looks(NamedTuple):
    green: Region
    dead: Region
    bark: Region


PALMS = {
    "palm_tall": Palm(height_m=12.5, lean_m=0.7, fronds=42, frond_m=4.3),
    "palm_leaning": Palm(height_m=8.5, lean_m=2.4, fronds=38, frond_m=4.1),
    "palm_young": Palm(height_m=1.4, lean_m=0.1, fronds=28, frond_m=3.6),
}


def _frond_picture(random: Random, old: Colour, young: Colour, missing: float) -> Floats:
    """It fills the square, and so is drawn three times as wide as it will be seen."""
    canvas = Canvas()
    for leaflet in range(LEAFLETS):
        along = 0.12 + 0.8 * leaflet / LEAFLETS
        reach = 0.47 * math.sin(math.pi * (0.1 + 0.8 * leaflet / LEAFLETS)) ** 0.6
        for side in (-1, 1):
            if random.random() < missing:
                continue
            way = heading(side * (1.0 - 0.45 * along + random.gauss(0, 0.07)))
            span = complex(way.real, way.imag * FROND_WIDTH) * reach / math.sin(1.0)
            colour = blend(old, young, random.random(), random.uniform(0.85, 1.1))
            root, tip = along * 1j, complex(0.95 * span.real, min(along + span.imag, 0.99))
            middle = root + 0.35 * (tip - root)
            canvas.polygon([root, middle - 0.0085j, tip, middle + 0.0085j], colour)
    rib = blend(young, (190, 170, 96), 0.6)
    canvas.stroke([0.01j, 0.3j, 0.6j, 0.97j], 0.06, rib, young)
    return canvas.finish()


def _bark_picture(random: Random) -> Floats:
    """The stubs of old fronds, in a lattice."""
    canvas, reach = Canvas(), SWATCH_REACH + 0.15
    canvas.polygon([complex(x * reach, 0.5 + y * reach)
                    for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))], (70, 54, 40))
    for row in range(-5, 6):
        for column in range(-3, 3):
            at = complex(0.15 * (column + row % 2 / 2), 0.5 + 0.075 * row)
            colour = blend((116, 94, 70), (166, 142, 112), random.random())
            canvas.polygon([at - 0.066, at - 0.055j, at + 0.066, at + 0.055j], colour)
    return canvas.finish()


def _frond(
    mesh: Mesh, picture: Region, heart: Floats, bearing: float, rise: float, length_m: float,
    steps: int, widening: float,
) -> None:
    """It leaves the heart at `rise` radians, and arches over."""
    out, place, rows = level(bearing), heart, []
    side = np.cross(UP, out) * length_m * FROND_WIDTH * widening / 2
    for step in range(steps + 1):
        share = step / steps
        angle = max(rise - (0.5 + 0.75 * math.cos(rise)) * share**1.5, -1.5)
        along = out * math.cos(angle) + UP * math.sin(angle)
        face = unit(np.cross(along, side))
        fold = face * FOLD * float(np.linalg.norm(side))
        normal = 0.6 * face + unit(place - heart + 0.9 * UP)
        shade = (0.6 + 0.4 * share) * (0.88 + 0.12 * math.sin(rise))
        rows.append([vertex(place + side * x + fold * abs(x), picture.uv(x / 2, share), normal,
                            shade) for x in (-1, 0, 1)])
        place = place + along * length_m / steps
    for low, high in zip(rows, rows[1:]):
        for i in (1, 2):
            mesh.fan(LEAVES, [low[i - 1], high[i - 1], high[i], low[i]][::-1])


def _trunk(palm: Palm, bark: Region, ring_m: float, sides: int, up_to_m: float) -> Mesh:
    mesh, heights = Mesh(), np.linspace(-0.6, up_to_m, 2 + round(up_to_m / ring_m))
    shares = np.maximum(heights, 0) / palm.height_m
    path = [np.array([palm.lean_m * it * (2 - it), y, 0]) for it, y in zip(shares, heights)]
    radii = 0.24 + 0.17 * np.exp(-heights / 0.9) + 0.13 * np.exp((heights - palm.height_m) / 1.1)
    mesh.tube(bark, path, list(radii), sides)
    return mesh


def _palm(palm: Palm, looks: Looks, detail: float) -> Mesh:
    """With less detail it has fewer fronds, which are wider."""
    random = Random(palm.height_m)
    mesh = _trunk(palm, looks.bark, RING_M / detail**2, 7 if detail == 1 else 4, palm.height_m)
    heart, count = np.array([palm.lean_m, palm.height_m, 0]), round(palm.fronds * detail)
    lowest = -1.0 if palm.height_m > palm.frond_m else 0.2
    for frond in range(count):
        age = frond / (count - 1)
        rise = 1.4 + (lowest - 1.4) * age + random.gauss(0, 0.08)
        dead = age > 1 - DEAD_SHARE and lowest < 0
        length_m = palm.frond_m * random.uniform(0.85, 1.05) * (0.75 if dead else 1)
        _frond(mesh, looks.dead if dead else looks.green, heart - 0.5 * age * UP,
               GOLDEN_ANGLE * frond, rise, length_m, 4 if detail == 1 else 2, detail**-0.6)
    return mesh


def palms(atlas: Atlas) -> dict[str, dict[str, Mesh]]:
    random = Random("palms")
    looks = Looks(atlas.add(_frond_picture(random, (86, 110, 58), (136, 152, 82), 0.02)),
                  atlas.add(_frond_picture(random, (140, 108, 68), (190, 158, 104), 0.15)),
                  atlas.add(_bark_picture(random)))
    made = {}
    for name, palm in PALMS.items():
        near = _palm(palm, looks, 1)
        made[name] = {
            name: near, "lod6": _palm(palm, looks, 0.5), "lod7": impostor(near, atlas),
            "collision": _trunk(palm, looks.bark, 2, 4, min(palm.height_m, 2.0)),
        }
    return made
