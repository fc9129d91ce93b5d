"""Writes assets/scenery/rocks."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import folders
from modelling import gltf
from modelling.shapes import Point
from rocks import finish, sandstone, slot
from rocks.cliffs import Plan, butte, terraces, wall
from rocks.finish import Grain
from rocks.landmarks import arch, boulder, hoodoo
from rocks.stones import rubble, stone
from rocks.volume import Volume

FOLDER = folders.ASSETS / "scenery" / "rocks"
STONE_VARNISH = 0.3
SLOT_CUTS_Y = (4,)


class Rock(NamedTuple):
    carve: Callable[[], Volume]
    triangles: int
    varnish: float
    cuts_x: Sequence[float] = ()  # where its collision is parted into hulls
    cuts_y: Sequence[float] = ()
    grain: Grain = Grain()


def _boulder(seed: int, size: Point, dip: float, rounding_m: float, varnish: float,
             split: bool = False) -> Rock:
    triangles = 800 if max(size) > 4 else 560
    return Rock(partial(boulder, seed, size, dip, rounding_m, split), triangles, varnish,
                grain=Grain(dip, 1.3))


ROCKS = {
    "cliff_tall": Rock(partial(wall, 1, Plan(30, 14), 34), 4150, 0.85, (-8, 0, 8), (5,)),
    "cliff_wide": Rock(partial(wall, 2, Plan(42, 14), 22), 4250, 0.8, (-12, -4, 4, 12), (4,)),
    "cliff_alcove": Rock(partial(wall, 3, Plan(34, 16), 26, 8), 3900, 0.8, (-9, 0, 9), (4,)),
    "cliff_ledges": Rock(partial(terraces, 4, Plan(28, 12), 12, 1.5, 3), 3100, 0.5, (-6, 6), (4,)),
    "butte": Rock(partial(butte, 5, Plan(22, 15, True), 35), 3800, 0.8, (0,), (7,)),
    "arch": Rock(partial(arch, 8), 4000, 0.7, (-12, -6, 6, 12), (6,)),
    "hoodoo": Rock(partial(hoodoo, 9, 12, 1.1, (4.4, 1.7, 3.6)), 1500, 0.4, (), (2,)),
    "balanced_rock": Rock(partial(hoodoo, 10, 14, 1.4, (6, 6, 5)), 1500, 0.6, (), (2, 8)),
    "outcrop_a": Rock(partial(terraces, 11, Plan(11, 6, True), 2.6, 0.6, 1.6), 1100, 0.3, (0,)),
    "outcrop_b": Rock(partial(terraces, 12, Plan(7, 5, True), 3.2, 0.7, 2.0), 900, 0.4),
    "boulder_a": _boulder(21, (2.4, 1.9, 2.0), 0.15, 0.1, 0.6),
    "boulder_b": _boulder(22, (3.2, 1.2, 2.3), -0.22, 0.08, 0.4),
    "boulder_c": _boulder(23, (2.0, 2.9, 1.8), 0.3, 0.12, 0.7),
    "boulder_d": _boulder(24, (2.2, 1.7, 2.0), 0.05, 0.4, 0.3),
    "boulder_e": _boulder(25, (4.4, 3.0, 3.2), -0.1, 0.16, 0.7, split=True),
    "boulder_f": _boulder(26, (5.0, 4.2, 4.0), 0.24, 0.2, 0.8),
}
# A seed, the plan, the height, and where its collision is parted along X.
SLOT_WALLS = {
    "slot_a": (6, Plan(28, 11), 19, (-8, -3, 3, 8)),
    "slot_b": (7, Plan(24, 11), 16, (-7, 0, 7)),
}
STONES = {
    "stone_a": partial(stone, 31, (0.4, 0.26, 0.32)),
    "stone_b": partial(stone, 32, (0.55, 0.17, 0.4)),
    "stone_c": partial(stone, 33, (0.3, 0.26, 0.26)),
    "rubble_a": partial(rubble, 34, 4, 0.36),
    "rubble_b": partial(rubble, 35, 6, 0.55),
}


def write_rock(name: str) -> None:
    rock = ROCKS[name]
    points, quads = rock.carve().surface()
    vertices, triangles = finish.without_crumbs(*finish.decimated(points, quads, rock.triangles))
    if len(triangles) > rock.triangles + 2:
        raise ValueError(f"{name} has a sheet or gap thinner than a cell; give it another seed")
    drawn = finish.dressed(vertices, triangles, rock.varnish, rock.grain)
    gltf.write(FOLDER / f"{name}.glb", [drawn], finish.hulls(points, rock.cuts_x, rock.cuts_y))


def write_slot_walls() -> None:
    for name, (seed, plan, height_m, cuts_x) in SLOT_WALLS.items():
        drawn = slot.wall(seed, plan, height_m)
        solids = finish.hulls(drawn.places.reshape(-1, 3), cuts_x, SLOT_CUTS_Y)
        gltf.write(FOLDER / f"{name}.glb", [drawn], solids)


def write_stones() -> None:
    for name, make in STONES.items():
        gltf.write(FOLDER / f"{name}.glb", [finish.dressed(*make(), STONE_VARNISH)], [])


def build() -> None:
    sandstone.write_images(FOLDER)
    write_stones()
    write_slot_walls()
    for name in ROCKS:
        write_rock(name)
