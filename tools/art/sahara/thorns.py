"""Camel thorns that died when the pan dried, and that the sun has burnt black."""

from random import Random

import numpy as np

from plants.atlas import Atlas, Floats, Region
from plants.impostor import impostor
from plants.mesh import UP, Mesh, any_way, level, unit
from plants.pictures import SWATCH_REACH, Canvas, blend

TRUNK_M, TRUNK_RADIUS_M = 2.5, 0.3
FORKS = 3  # between the trunk and a twig
JOINTS = 3  # of each limb


def _bark_picture(random: Random) -> Floats:
    canvas, reach = Canvas(), SWATCH_REACH + 0.15
    for left in np.arange(-reach, reach, 0.03):
        corners = [complex(left + x, 0.5 + y * reach)
                   for x, y in ((0, -1), (0.04, -1), (0.04, 1), (0, 1))]
        canvas.polygon(corners, blend((40, 32, 28), (84, 68, 56), random.random()))
    return canvas.finish()


def _limb(
    mesh: Mesh, random: Random, bark: Region, foot: Floats, way: Floats, radius_m: float, forks: int
) -> None:
    """It zigzags, and spreads into the flat crown that the tree had."""
    length_m = TRUNK_M * (radius_m / TRUNK_RADIUS_M) ** 0.4 * random.uniform(0.75, 1.15)
    path = [foot]
    for _ in range(JOINTS if forks else JOINTS - 1):
        way = unit(way + (0.18 if forks == FORKS else 0.42) * any_way(random) + 0.1 * UP)
        path.append(path[-1] + way * length_m / JOINTS)
    radii = np.linspace(radius_m, 0.7 * radius_m if forks else 0.012, len(path))
    mesh.tube(bark, path, list(radii), 3 + forks * (forks > 1))
    bearing, count = random.uniform(0, 6), random.choice((2, 2, 3)) if forks else 0
    for branch in range(count):
        out = unit(way + 0.9 * level(bearing + 6.28 * branch / count))
        _limb(mesh, random, bark, path[-1], out, radius_m * random.uniform(0.48, 0.66), forks - 1)


def thorns(atlas: Atlas) -> dict[str, dict[str, Mesh]]:
    bark, made = atlas.add(_bark_picture(Random("bark"))), {}
    for name in ("thorn_a", "thorn_b"):
        tree, trunk = Mesh(), Mesh()
        _limb(tree, Random(name), bark, -0.3 * UP, UP, TRUNK_RADIUS_M, FORKS)
        trunk.tube(bark, [-0.3 * UP, 1.8 * UP], [TRUNK_RADIUS_M] * 2, 4)
        made[name] = {name: tree, "lod7": impostor(tree, atlas), "collision": trunk}
    return made
