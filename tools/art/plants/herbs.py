"""The plants that have no limbs: bunch grass, yucca and prickly pear."""

import math
from random import Random
from typing import NamedTuple

import numpy as np

from plants.atlas import Floats, Region
from plants.mesh import BARK, LEAVES, UP, Mesh, any_way, level, unit, vertex
from plants.pictures import SWATCH_REACH

GRASS_CARDS = 5
YUCCA_BLADES = 80
PAD_M = 0.25


class GrassSize(NamedTuple):
    height_m: float
    width_m: float  # of a card
    spread_m: float  # of their roots


def bunch_grass(random: Random, picture: Region, size: GrassSize) -> Mesh:
    """The cards lean out all round, so that it is a tuft from above too."""
    height_m, width_m, spread_m = size

    def lighting(place: Floats) -> tuple[Floats, float]:
        return place * np.array([1, 0, 1]) / width_m + UP, 0.85 + 0.2 * place[1] / height_m

    mesh = Mesh()
    for i in range(GRASS_CARDS):
        out = level(math.tau * i / GRASS_CARDS + random.gauss(0, 0.15))
        up = (UP + out * random.uniform(0.1, 0.6)) * random.uniform(0.75, 1.05)
        across = np.cross(UP, unit(out + 0.5 * level(random.uniform(0, math.tau)))) * width_m
        base = out * spread_m * random.uniform(0.3, 1)
        mesh.card(LEAVES, picture, base, up * height_m, across, lighting, foot=1)
    return mesh


def _rosette(
    mesh: Mesh, random: Random, swatches: tuple[Region, Region], heart: Floats, length_m: float,
    share: float,
) -> None:
    """The lowest blades are dead, and hang."""
    count = round(YUCCA_BLADES * share)
    for i in range(count):
        rise = 1 - 1.3 * (i + 0.5) / count
        way = unit(level(2.4 * i) * math.sqrt(1 - rise**2) + UP * rise + 0.12 * any_way(random))
        side = unit(np.cross(way, UP + 0.5 * any_way(random))) * 0.016 / share
        tip = heart + way * length_m * random.uniform(0.8, 1.1)
        widest = heart + 0.35 * (tip - heart)
        facing = np.cross(side, way)
        normal = unit(facing) + 0.3 * way
        swatch = swatches[rise < -0.05]
        across, shade = random.uniform(-0.2, 0.2), random.uniform(0.75, 1)
        mesh.fan(BARK, [
            vertex(place, swatch.uv(across + x, 0.5 + y * SWATCH_REACH), normal, shade * light)
            for place, x, y, light in (
                (heart, 0, -1, 0.35), (widest + side, 0.03, 0, 0.8), (tip, 0, 1, 1.2),
                (widest - side, -0.03, 0, 0.8),
            )
        ])


def yucca(seed: int, live: Region, dead: Region, stalk: Region, share: float) -> Mesh:
    random, mesh = Random(seed), Mesh()
    for heart, length_m in (((0, 0.1, 0), 0.55), ((0.42, 0.05, 0.2), 0.38)):
        _rosette(mesh, random, (live, dead), np.array(heart), length_m, share)
    for angle in (0, math.pi / 2):
        normal = np.cross(level(angle), UP) + 0.4 * UP
        up = np.array([0.1, 1.25, 0.04])
        corners = ((-0.12, 0), (0.12, 0), (0.12, 1), (-0.12, 1))
        mesh.fan(BARK, [
            vertex(0.15 * UP + level(angle) * 1.25 * x + up * y, stalk.uv(x, y), normal, 1)
            for x, y in corners
        ])
    return mesh


def _pads(
    mesh: Mesh, random: Random, picture: Region, base: Floats, way: Floats, more: int
) -> None:
    size_m = PAD_M * random.uniform(0.75, 1.15)
    across = unit(np.cross(way, level(random.uniform(0, math.tau)) + 0.3 * any_way(random)))
    middle, shade = base + way * size_m / 2, random.uniform(0.7, 1) - 0.06 * more

    def plump(place: Floats) -> tuple[Floats, float]:
        return np.cross(across, way) + 0.6 * unit(place - middle), shade

    mesh.card(BARK, picture, base, way * size_m, across * size_m, plump)
    for side in random.sample((-1, 1), random.randint(1, 2)) if more else ():
        turned = unit(way + across * side * random.uniform(0.4, 1) + 0.3 * UP)
        _pads(mesh, random, picture, middle + turned * 0.32 * size_m, turned, more - 1)


def prickly_pear(random: Random, pad: Region) -> Mesh:
    mesh = Mesh()
    for i in range(11):
        out = level(2.4 * i) * math.sqrt((i + 0.5) / 11)
        _pads(mesh, random, pad, 0.45 * out - 0.03 * UP, unit(UP + 0.8 * out), 2 if i < 4 else 1)
    return mesh
