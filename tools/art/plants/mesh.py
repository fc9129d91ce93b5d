"""Triangles with their own normals and shades, and the cards and tubes that plants are made of.

Axes are the game's: +Y is up.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from plants.atlas import Floats, Region
from plants.pictures import CARD_FOOT, SWATCH_REACH

# The game knows these materials by name.
LEAVES, BARK, IMPOSTOR = "leaves", "bark", "impostor"

UP = np.array([0.0, 1.0, 0.0])

Tint = tuple[float, float, float]  # linear, and at most 1
UNTINTED = (1.0, 1.0, 1.0)


class Vertex(NamedTuple):
    position: tuple[float, ...]
    normal: tuple[float, ...]
    uv: tuple[float, ...]
    shade: float
    tint: Tint = UNTINTED


Lighting = Callable[[Floats], tuple[Floats, float]]  # a place's normal and shade


def unit(vector: Floats) -> Floats:
    return vector / max(float(np.linalg.norm(vector)), 1e-9)


def level(angle: float) -> Floats:
    return np.array([math.sin(angle), 0.0, math.cos(angle)])


def any_way(random: Random) -> Floats:
    return unit(np.array([random.gauss(0, 1) for _ in range(3)]))


def vertex(
    place: Floats, uv: tuple[float, float], normal: Floats, shade: float, tint: Tint = UNTINTED
) -> Vertex:
    return Vertex(tuple(place), tuple(unit(normal)), uv, min(shade, 1.0), tint)


class Mesh:
    def __init__(self) -> None:
        self.triangles: dict[str, list[tuple[Vertex, Vertex, Vertex]]] = defaultdict(list)

    def fan(self, material: str, corners: Sequence[Vertex]) -> None:
        self.triangles[material] += [(corners[0], b, c) for b, c in zip(corners[1:], corners[2:])]

    def sheet(self, material: str, rows: Sequence[Sequence[Vertex]]) -> None:
        """It faces whoever sees its rows run to the right, and follow each other upwards."""
        for low, high in zip(rows, rows[1:]):
            for i in range(1, len(low)):
                self.fan(material, [low[i - 1], low[i], high[i], high[i - 1]])

    def card(
        self, material: str, picture: Region, base: Floats, up: Floats, across: Floats,
        lighting: Lighting, foot: float = CARD_FOOT,
    ) -> None:
        """`up` and `across` are as long as the picture. Its empty lower corners are cut off."""
        outline = ((-foot / 2, 0.0), (foot / 2, 0.0), (0.5, 1.0), (-0.5, 1.0))
        places = [(base + across * x + up * y, picture.uv(x, y)) for x, y in outline]
        self.fan(material, [vertex(place, uv, *lighting(place)) for place, uv in places])

    def tube(
        self, bark: Region, path: Sequence[Floats], radii: Sequence[float], sides: int,
        twist: float = 0.0, shade: float = 1.0,
    ) -> None:
        """Fluted, and wrung by `twist` radians a metre. The bark is mirrored as it repeats."""
        rings = []
        side, run_m = level(1.0), 0.0
        for i, (centre, radius) in enumerate(zip(path, radii)):
            along = unit(path[min(i + 1, len(path) - 1)] - path[max(i - 1, 0)])
            side = unit(side - along * (side @ along))
            run_m += float(np.linalg.norm(centre - path[max(i - 1, 0)]))
            up = 0.5 + SWATCH_REACH * (1 if i % 2 else -1)
            ring = []
            for j in range(sides):
                angle = math.tau * j / sides + twist * run_m
                out = side * math.cos(angle) + np.cross(along, side) * math.sin(angle)
                flute = 1 + (0.22 * math.sin(2.4 * j) if sides > 4 else 0)
                uv = bark.uv(SWATCH_REACH * (abs(4 * j / sides - 2) - 1), up)
                ring.append(vertex(centre + out * radius * flute, uv, out, shade * flute))
            rings.append(ring)
        for low, high in zip(rings, rings[1:]):
            for j in range(sides):
                self.fan(BARK, [low[j - 1], low[j], high[j], high[j - 1]])
