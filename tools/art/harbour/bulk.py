"""The gravel yard's machines and stores. They face +Z."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from harbour.fittings import bulb, flood, ladder, railing, room_behind, windows
from harbour.lettering import words
from harbour.materials import (AMBER, CONCRETE, COOL, DARK, DARK_WINDOW, GALVANISED, GREY,
                               HAZARD, LIT_WINDOWS, MERCURY, RED, RUBBER, SODIUM, TIMBER, WARM,
                               YELLOW, Colour, Finish, glow, steel)
from harbour.model import DOWN, ORIGIN, Model

OXIDE = steel((0.5, 0.14, 0.06))
TUBE_LIGHT = glow(MERCURY, 45)


def excavator() -> Model:
    """Its arm reaches out to the left, so that the road sees it from the side."""
    model, house, paint = Model(), Model(), steel((0.55, 0.25, 0.025))
    for x in (-1.7, 1.0):
        model.prism([(-2, 0), (2, 0), (2.5, 0.5), (2.1, 1), (-2.1, 1), (-2.5, 0.5)], x, x + 0.7,
                    DARK)
    house.prism([(-2.9, 1.3), (-2.5, 1.1), (1.4, 1.1), (1.4, 2), (-0.8, 2.6), (-2.9, 2.5)], -1.5,
                1.5, paint, 0.08)
    house.prism([(0, 2), (1.9, 1.6), (1.6, 3.4), (0, 3.4)], 0.45, 1.55, LIT_WINDOWS[1])
    house.box((0.4, 3.4, -0.1), (1.6, 3.55, 1.8), paint)
    house.box((0.4, 1.1, -0.1), (1.6, 2.2, 1.95), paint)
    house.box((0.4, 2.2, 0.5), (1.6, 3.4, 0.65), DARK, "-y+y")
    house.box((-1.53, 1.5, -2.3), (1.53, 2.2, -1), RUBBER)
    house.place(bulb(AMBER), (1, 3.75, 0.3), scale=0.35)
    arm = [(0, 1.8, 0.8), (0, 5.6, 3.0), (0, 7.0, 6.4), (0, 3.2, 8.6)]
    for start, end, depth in zip(arm, arm[1:], (0.85, 0.75, 0.55)):
        house.beam(start, end, 0.5, depth, paint, True)
    house.tube((0, 1.7, 1.8), (0, 5.2, 3.4), 0.13, GALVANISED, 4)
    house.tube((0, 6.2, 3), (0, 7.7, 6.2), 0.12, GALVANISED, 4)
    house.prism([(7.2, 2), (8.4, 1.6), (9.2, 2.3), (8.8, 3.3)], -0.8, 0.8, GREY)
    model.place(house, yaw_deg=75)
    model.solid((-2.5, 0, -2.5), (2.5, 3, 2.5))
    return model


def _silo() -> Model:
    model, shell = Model(), Finish("plating", (0.8, 0.82, 0.8))
    model.lathe(ORIGIN, [(0.3, 3), (2.2, 6)], GREY, 12)
    model.lathe(ORIGIN, [(2.2, 6), (2.2, 13.6)], shell, 12)
    model.lathe(ORIGIN, [(2.23, 13.55), (2.23, 15), (0, 15.6)], OXIDE, 12)
    for x, z in product((-1.6, 1.6), repeat=2):
        model.beam((x, -2, z), (x, 6.4, z), 0.3, 0.3, YELLOW)
    for x in (-1.6, 1.6):
        model.beam((x, 0.5, 1.6), (-x, 5.5, 1.6), 0.12, 0.12, YELLOW)
    return model


def plant(name: str, neon: Colour, paint: Colour, heights: Sequence[float]) -> Model:
    """Three silos, each a share of the full height, and the tower and gallery that fill them."""
    model, silo, cladding = Model(), _silo(), Finish("cladding", paint)
    for x, share in zip((-6.6, -2, 2.6), heights):
        model.place(silo, (x, 0, 0), scale=(1, share, 1))
        model.tube((x, 15 * share, 0), (x, 16, 0), 0.35, GREY, 5)
        model.box((x - 0.9, 5.7, 2.3), (x + 0.9, 5.85, 2.45), TUBE_LIGHT)
    model.box((-9, 15.6, -1.4), (5.4, 18.4, 1.4), cladding)
    model.place(words(name, 1.25, glow(neon, 45)), (-1.8, 16.4, 1.5))
    model.box((5.4, -2, -2), (9, 21, 2), cladding, "-y")
    for y in (4, 9, 14, 18):
        windows(model, 5.9, 8.5, y, 1.1, 2, 1.0, y, 2)
    model.box((-9, 6.2, 2), (9, 6.4, 3.2), HAZARD)
    railing(model, [(-9, 6.4, 3.2), (9, 6.4, 3.2)])
    model.tube((8, 20, 2.3), (4.5, 7, 2.6), 0.3, OXIDE, 5)
    model.place(bulb(RED), (7.2, 21.3, 0), scale=0.5)
    model.beam((0, 6.3, 3), (0, 5.2, 7.5), 0.12, 0.12, GREY)
    flood(model, (0, 5.2, 7.5), (0, 0.6, -1), MERCURY, 36, 7, 19, (45, 80), 0.8)
    flood(model, (-4.3, 5.8, 0.5), DOWN, SODIUM, 70, 5, 10, (50, 85), 0.8)
    model.solid((-9, -2, -2.2), (9, 18, 2.2))
    return model


def belt_bridge() -> Model:
    """A covered belt that spans X, with a row of tubes along each side."""
    model, face, half, deck = Model(), Model(), 16.0, 8.0
    random = np.random.default_rng(6)
    model.box((-half, deck, -1.2), (half, deck + 2.4, 1.2), Finish("cladding", (0.8, 0.78, 0.7)))
    face.panel(-half, deck - 0.1, half, deck + 0.3, 1.25, HAZARD)
    for x in np.arange(2 - half, half, 4):
        for left in (x - 1.3, x + 0.05):
            room_behind(face, (left, deck + 1.2, left + 1.25, deck + 1.9), 1.25, glow(MERCURY, 10),
                        random)
        face.beam((x + 2, deck, 1.25), (x + 2, deck + 2.4, 1.25), 0.2, 0.2, DARK)
    for side in (-1, 1):
        x = side * half
        model.place(face, yaw_deg=90 + side * 90)
        model.box((x - 1.6, deck - 1, -1.8), (x + 1.6, deck + 4, 1.8),
                  Finish("cladding", (0.6, 0.62, 0.6)))
        model.place(bulb(AMBER), (x, deck + 4.3, 0), scale=0.4)
        for z in (-1.4, 1.4):
            model.beam((x, -2, z), (x, deck, z), 0.45, 0.45, YELLOW)
            model.beam((x, 0.5, z), (x, deck - 1, -z), 0.14, 0.14, YELLOW)
        model.solid((x - 0.3, -2, -1.6), (x + 0.3, deck, 1.6))
        flood(model, (side * 6, deck - 0.3, 0), DOWN, COOL, 48, 7.7, 15, (24, 62), 1)
    return model


def cabins() -> Model:
    model = Model()
    for floor, (x, paint) in enumerate(((0, (0.1, 0.3, 0.55)), (0.6, (0.85, 0.85, 0.8)))):
        y = 2.7 * floor
        model.box((x - 3.6, y - 1 + floor, -1.4), (x + 3.6, y + 2.7, 1.4),
                  Finish("cladding", paint))
        windows(model, x - 3, x + 1.4, y + 1.1, 1.0, 3, 1.0, floor + 2, 1.4)
        model.panel(x + 2, y + 0.1, x + 2.9, y + 2.1, 1.43, DARK_WINDOW)
        model.place(bulb(WARM), (x + 2.45, y + 2.4, 1.55), scale=0.25)
    model.box((-3, 2.6, 1.4), (4.2, 2.7, 2.2), GREY)
    railing(model, [(-3, 2.7, 2.2), (4.2, 2.7, 2.2)])
    model.beam((0, 5.3, 1.4), (0, 5.6, 3.4), 0.08, 0.08, GREY)
    flood(model, (0, 5.5, 3.4), (0, -1, -0.8), WARM, 45, 3, 7, (45, 85), 0.5)
    ladder(model, (3.8, 0, 2.25), 2.7)
    model.solid((-3.6, 0, -1.4), (4.2, 5.4, 1.4))
    return model


def pipe_stack() -> Model:
    model, pipe = Model(), Model()
    pipe.lathe(ORIGIN, [(0.5, -3.5), (0.5, 3.5)], OXIDE, 7, (1, 0, 0))
    pipe.lathe(ORIGIN, [(0, -3.4), (0.48, -3.4), (0.48, 3.4), (0, 3.4)], RUBBER, 7, (1, 0, 0))
    for tier in range(3):
        for z in np.arange(3 - tier) - (2 - tier) / 2:
            model.place(pipe, (0.4 * np.sin(5 * z + tier), 0.8 + 0.87 * tier, z))
    for x in (-2.3, 2.3):
        model.box((x - 0.15, -0.6, -1.7), (x + 0.15, 0.3, 1.7), TIMBER, "-y")
    model.solid((-3.5, 0, -1.5), (3.5, 2.4, 1.5))
    return model


def _bin_side(half_m: float, out_m: float, paint: Finish) -> Model:
    """A funnel's plate under an upright one, both ribbed, which face +Z."""
    model, throat, waist, rim = Model(), 2.0, 3.7, 4.8
    model.face([(-0.35, throat, 0.35), (0.35, throat, 0.35), (half_m, waist, out_m),
                (-half_m, waist, out_m)], paint)
    model.panel(-half_m, waist, half_m, rim, out_m, paint)
    for y in (waist, rim):
        model.box((-half_m - 0.1, y - 0.09, out_m), (half_m + 0.1, y + 0.09, out_m + 0.14), OXIDE,
                  "-z-x+x")
    for share in (-0.4, 0.4):
        x = share * half_m
        model.beam((0.35 * share, throat, 0.38), (x, waist, out_m + 0.03), 0.08, 0.14, OXIDE)
        model.box((x - 0.04, waist, out_m), (x + 0.04, rim, out_m + 0.11), OXIDE, "-z-y+y")
    for side in (-1, 1):
        model.tube((side * half_m, 0.5, out_m), (-side * half_m, waist - 0.2, out_m), 0.04, GREY, 3)
    return model


def hopper() -> Model:
    model, paint = Model(), Finish("plating", (0.34, 0.4, 0.36))
    stone = Finish("concrete", (0.3, 0.27, 0.22))
    long_side, short_side = _bin_side(2.0, 1.4, paint), _bin_side(1.4, 2.0, paint)
    for yaw in (0, 180):
        model.place(long_side, yaw_deg=yaw)
        model.place(short_side, yaw_deg=yaw + 90)
    for x, z in product((-2.0, 2.0), (-1.4, 1.4)):
        model.beam((x, 0.3, z), (x, 4.8, z), 0.2, 0.2, OXIDE)
        model.box((x - 0.3, -1, z - 0.3), (x + 0.3, 0.4, z + 0.3), CONCRETE, "-y")
    model.lathe(ORIGIN, [(1.4, 4.6), (0.5, 5.35), (0, 5.5)], stone, 7)
    model.lathe(ORIGIN, [(1.9, -0.5), (0.3, 0.75), (0, 0.8)], stone, 7)
    model.box((-0.42, 1.55, -0.42), (0.42, 2.05, 0.42), DARK, "+y")
    model.beam((-0.7, 1.3, 0), (2.4, 1.75, 0), 0.8, 0.25, RUBBER, True)
    model.panel(-0.45, 4.0, 0.45, 4.5, 1.43, HAZARD)
    ladder(model, (-1.5, 0.4, 1.62), 5, YELLOW)
    model.beam((1, 4.8, 1.4), (1, 5.7, 3), 0.07, 0.07, GREY)
    flood(model, (1, 5.6, 3), (-0.2, -1, -0.8), WARM, 40, 2.8, 7, (45, 85), 0.5)
    model.solid((-2.3, 0, -1.6), (2.3, 4.8, 1.6))
    return model


def models() -> dict[str, Model]:
    return {
        "stone_plant": plant("HALVERN STONE", AMBER, (0.16, 0.36, 0.34), (1, 1, 1)),
        "salt_plant": plant("ROAD SALT", RED, (0.6, 0.3, 0.12), (0.7, 1, 0.82)),
        "excavator": excavator(), "belt_bridge": belt_bridge(), "cabins": cabins(),
        "pipe_stack": pipe_stack(), "hopper": hopper(),
    }
