"""The far shore. Nothing lights it, so what would be lit glows faintly instead."""

from functools import cache

import numpy as np

from fields import Random
from harbour.fittings import bulb, glint
from harbour.materials import COOL, CYAN, PINK, RED, SODIUM, WARM, Colour, Finish, glow, plain
from harbour.model import ORIGIN, Model

HALF_M, SHORE_Z, LAND_Y = 350.0, 60.0, 3.0
STOREY_M, ROOM_M = 4.4, 4.0
LAND = plain((0.03, 0.03, 0.03))


def _dim(colour: Colour, nits: float) -> Finish:
    return glow(colour, nits)._replace(colour=(0.08, 0.08, 0.09))


def _facade(rooms: int, storeys: int, light: Colour, random: Random) -> Model:
    model, half = Model(), rooms * ROOM_M / 2
    for storey in range(1, storeys):
        busy, room = random.choice([0.15, 0.4, 0.75]), 0
        while room < rooms:
            run = min(int(random.integers(1, 4)), rooms - room)
            if random.random() < busy:
                left, y = room * ROOM_M - half, storey * STOREY_M
                model.panel(left + 0.7, y, left + run * ROOM_M - 0.7, y + 2.1, 0.5,
                            glow(light, random.choice([1.5, 5.0])))
            room += run
    return model


@cache
def _tower(rooms: int, storeys: int, light: Colour, crown: Colour | None = None) -> Model:
    model, half, top = Model(), rooms * ROOM_M / 2, storeys * STOREY_M
    wall = _dim((0.8, 0.7, 0.8), 0.03)
    model.box((-half, 0, -half), (half, top + 2, half), wall, "-y")
    model.box((-half / 2, top, -half / 2), (half * 0.7, top + 7, half / 2), wall, "-y")
    facade = _facade(rooms, storeys, light, np.random.default_rng([rooms, storeys]))
    for x, z, yaw in ((0, half, 0), (half, 0, 90), (-half, 0, -90)):
        model.place(facade, (x, 0, z), yaw)
    if crown:
        model.box((-half - 0.6, top, -half - 0.6), (half + 0.6, top + 2.2, half + 0.6),
                  glow(crown, 9), "-y+y")
        model.lathe(ORIGIN, [(1.2, top + 7), (0.4, top + 26)], wall, 4)
        model.place(bulb(RED, 60), (0, top + 27, 0), scale=2)
        glint(model, (0, top + 28, 0), RED, 2000)
    return model


def _shore(random: Random, lamps: int) -> Model:
    model = Model()
    model.box((-HALF_M, -3, -100), (HALF_M, LAND_Y, SHORE_Z), LAND, "-y")
    for x in np.linspace(5 - HALF_M, HALF_M - 5, lamps) + random.normal(0, 3, lamps):
        y, size_m = LAND_Y + random.uniform(5, 11), random.uniform(1.4, 2.2)
        colour = SODIUM if random.random() < 0.75 else COOL
        model.panel(x, y, x + size_m, y + size_m, SHORE_Z, glow(colour, 45))
        if size_m > 1.9:
            glint(model, (x + size_m / 2, y + size_m / 2, SHORE_Z + 1), colour, 1500)
    return model


def _strew(model: Model, random: Random, kinds: list[Model], count: int, half_m: float,
           z: float) -> None:
    for x in np.linspace(-half_m, half_m, count):
        model.place(kinds[random.integers(len(kinds))],
                    np.round((x + random.normal(0, 6), random.uniform(-9, LAND_Y),
                              z + random.uniform(-20, 20))), random.uniform(-35, 35))


def _low_blocks() -> list[Model]:
    return [_tower(8, 5, WARM), _tower(6, 7, WARM), _tower(9, 4, COOL), _tower(5, 9, WARM),
            _tower(7, 6, SODIUM)]


def city() -> Model:
    random = np.random.default_rng(5)
    model = _shore(random, 46)
    _strew(model, random, _low_blocks(), 17, 325, 15)
    _strew(model, random, [_tower(6, 14, WARM), _tower(7, 17, COOL), _tower(5, 12, WARM)], 11, 270,
           -30)
    for x, tower in ((-150, _tower(7, 24, WARM, PINK)), (-45, _tower(8, 33, COOL, CYAN)),
                     (25, _tower(6, 27, WARM, WARM)), (135, _tower(9, 21, COOL, COOL))):
        model.place(tower, (x, 0, -70), random.uniform(-35, 35))
    return model


def town() -> Model:
    random = np.random.default_rng(6)
    model = _shore(random, 40)
    _strew(model, random, _low_blocks(), 15, 325, 15)
    _strew(model, random, _low_blocks() + [_tower(5, 12, WARM)], 10, 300, -50)
    return model


def _far_crane(boom_y: float, boom_z: float) -> Model:
    model, lit = Model(), _dim(SODIUM, 0.5)
    for x in (-9, 9):
        for start, end in (((0, -14), (44, -14)), ((0, 14), (44, 14)), ((15, -14), (15, 14)),
                           ((15, -14), (43, 14))):
            model.beam((x, *start), (x, *end), 2, 2, lit)
        model.beam((x, 44, 14), (0, 70, 11), 1.5, 1.5, _dim(SODIUM, 0.2))
    model.beam((0, 43, -35), (0, 43, 16), 7, 3, lit, True)
    model.beam((0, 43, 16), (0, boom_y, boom_z), 6, 2.6, _dim(SODIUM, 0.2), True)
    model.box((-5, 44, -30), (5, 51, -14), _dim(COOL, 0.4))
    for y, z in ((44, -33), (boom_y, boom_z)):
        model.beam((0, 70, 11), (0, y, z), 0.8, 0.8, _dim(SODIUM, 0.2))
    for z in (-25, -5, 12):
        model.place(bulb(COOL, 60), (0, 40, z), scale=2.4)
    glint(model, (0, 39, 12), COOL, 3000)
    model.place(bulb(RED, 60), (0, max(boom_y, 70) + 2, boom_z if boom_y > 70 else 11), scale=2.6)
    return model


def port() -> Model:
    random = np.random.default_rng(7)
    model, cranes = _shore(random, 56), (_far_crane(43, 68), _far_crane(95, 26))
    for number, x in enumerate((-290, -225, -150, -95, -10, 60)):
        model.place(cranes[number % 3 != 1], (x, LAND_Y, 35), 55)
    cargo = [_dim(it, 0.35) for it in (SODIUM, (1, 0.15, 0.05), (0.2, 0.3, 0.5), (0.3, 0.35, 0.1))]
    for x in np.arange(-335, 110, 14):
        model.box((x, LAND_Y, 0), (x + 12.5, LAND_Y + 2.6 * random.integers(2, 6), 14),
                  cargo[random.integers(len(cargo))], "-y-z")
    for x in (150, 185, 222, 300, 332):
        model.lathe((x, LAND_Y, 30), [(15, 0), (15, 16), (0, 19)], _dim(SODIUM, 0.3), 10)
    for x, height_m in ((245, 95), (268, 80)):
        model.lathe((x, LAND_Y, -20), [(4.5, 0), (2.6, height_m)], _dim(WARM, 0.1), 6)
        for share in (0.5, 1.0):
            model.place(bulb(RED, 60), (x, LAND_Y + share * height_m, -15), scale=2.6)
    model.place(_tower(9, 8, SODIUM), (200, 0, -30), 15)
    return model


def models() -> dict[str, Model]:
    return {"skyline_city": city(), "skyline_town": town(), "skyline_port": port()}
