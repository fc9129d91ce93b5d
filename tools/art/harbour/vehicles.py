"""Parked lorries and a reach stacker. They face +Z."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from harbour.containers import container
from harbour.cranes import spreader
from harbour.fittings import bulb, floodlight, railing, wheel
from harbour.liveries import HEIGHT_M, LONG_M, SHORT_M
from harbour.materials import (AMBER, CHALK, COOL, DARK, DARK_WINDOW, GALVANISED, GREY, HAZARD, RED,
                               RUBBER, VOID, WARM, Colour, Finish, Material, glow, steel)
from harbour.model import Model, Point

BED_M = 1.35
LACQUER = Material("lacquer", roughness=0.4)


def _axle(model: Model, z: float, twinned: bool) -> None:
    for side, x in product((-1, 1), (1.06, 0.72) if twinned else (1.06,)):
        model.place(wheel(), (side * x, 0.51, z), scale=1.04)


def trailer() -> Model:
    model, end, frame = Model(), LONG_M / 2, steel((0.12, 0.13, 0.15))
    for z in np.linspace(-end, end, 6):
        model.box((-1.22, BED_M - 0.18, z - 0.1), (1.22, BED_M, z + 0.1), frame)
    for z in (-4.6, -3.3, -2):
        _axle(model, z, False)
    model.box((-1.2, 0.5, -end - 0.1), (1.2, 0.7, -end), HAZARD)
    for side in (-1, 1):
        model.beam((side * 0.5, 1.1, -end), (side * 0.5, 1.1, end), 0.16, 0.42, frame, True)
        model.beam((side * 0.6, 0, 3), (side * 0.6, 1.1, 3), 0.14, 0.14, GALVANISED)
        model.box((side * 0.85, 1.08, -5.3), (side * 1.25, 1.13, -1.3), RUBBER)
        model.box((side * 0.85, 0.3, -5.32), (side * 1.25, 1.1, -5.3), RUBBER)
        model.box((side * 0.7, 0.85, -end - 0.1), (side * 1.15, 1, -end), glow(RED, 25))
        model.beam((side * 1.2, 0.65, -1.1), (side * 1.2, 0.65, 2.6), 0.04, 0.14, GALVANISED)
        for z in (-1, 2, 5):
            model.place(bulb(AMBER, 40), (side * 1.22, 1.2, z), scale=0.1)
    model.solid((-1.25, 0, -end), (1.25, BED_M, end))
    return model


def _cab_outline(y: float, nose: float, half: float, back: float) -> Sequence[Point]:
    """A level section, from the back of one side round the nose."""
    side = [(half, back), (half, max(nose - 0.35, back + 0.01)), (half - 0.08, nose - 0.09),
            (half - 0.3, nose)]
    return [(-x, y, z) for x, z in side] + [(x, y, z) for x, z in side[::-1]]


def _tractor(colour: Colour) -> Model:
    """Its nose is at z = 0."""
    model, paint = Model(), Finish("plain", colour, LACQUER)
    for finish, layers in ((GREY, ((0.35, -0.05, 1.2, -0.8), (1.05, 0.04, 1.24, -0.8))),
                           (paint, ((1.05, 0, 1.22, -2.3), (2.1, 0, 1.22, -2.3))),
                           (DARK_WINDOW, ((2.1, -0.02, 1.2, -2.2), (3.0, -0.2, 1.15, -2.2))),
                           (paint, ((3.0, -0.15, 1.18, -2.3), (3.45, -0.4, 1.12, -2.3),
                                    (3.8, -1.0, 1.0, -2.3), (3.9, -2.2, 0.5, -2.3)))):
        model.sheet(np.array([_cab_outline(*it) for it in layers]), finish)
    model.prism([(-2.32, 1.05), (-1.35, 1.05), (-1.35, 3.0), (-2.32, 3.8)], -1.22, 1.22, paint,
                0.03)
    model.prism([(-0.3, 3.0), (0.08, 2.92), (-0.3, 3.2)], -1.05, 1.05, DARK)
    model.panel(-0.8, 1.12, 0.8, 1.85, 0.01, VOID)
    model.panel(-0.26, 0.5, 0.26, 0.62, 0.02, CHALK)
    for y in np.arange(1.18, 1.8, 0.17):
        model.box((-0.74, y, 0), (0.74, y + 0.06, 0.04), GALVANISED, "-z-x+x")
    model.box((-0.5, 0.6, -5.9), (0.5, 1.05, -0.7), DARK)
    _axle(model, -1.4, False)
    _axle(model, -4.9, True)
    for side in (-1, 1):
        model.tube((side * 1.13, 2.1, -0.12), (side * 1.08, 3.0, -0.29), 0.06, paint, 5)
        model.tube((side * 0.5 - 0.3, 2.13, 0), (side * 0.5 + 0.3, 2.3, -0.03), 0.015, DARK, 3)
        model.box((side * 0.7, 1.08, -5.5), (side * 1.25, 1.13, -4.3), RUBBER)
        model.box((side * 1.3, 2.25, -0.25), (side * 1.52, 2.85, -0.13), RUBBER)
        model.box((side * 0.62, 0.76, -0.05), (side * 1.0, 0.92, 0.05), glow(WARM, 250), "-z")
        model.lathe((side * 0.85, 0.7, -4), [(0, 0), (0.34, 0.03), (0.34, 1.6), (0, 1.63)],
                    GALVANISED, 10, (0, 0, 1))
        model.tube((side * 1, 1, -2.45), (side * 1, 3.9, -2.45), 0.08, GALVANISED)
    for x in np.linspace(-0.9, 0.9, 5):
        model.place(bulb(AMBER, 50), (x, 3.25, -0.25), scale=0.1)
    model.lamp((0.8, 0.85, 0.2), WARM, 30, 8, 18, (15, 40), (0, -0.15, 1))
    return model


def lorry(colour: Colour, livery: str) -> Model:
    model = Model()
    model.place(_tractor(colour), (0, 0, 8))
    model.place(trailer(), (0, 0, -1.6))
    model.place(container(LONG_M, livery), (0, BED_M, -1.6), 180)
    model.solid((-1.25, 0, -7.8), (1.25, 3.9, 8.1))
    return model


def reach_stacker() -> Model:
    model, paint = Model(), steel((0.75, 0.1, 0.03))
    model.prism([(-4.6, 0.7), (2.6, 0.7), (2.6, 1.9), (-4.6, 1.9)], -1.1, 1.1, DARK, 0.1)
    model.prism([(-5.6, 0.9), (-4.9, 0.5), (-4.3, 0.5), (-4.3, 2.4), (-5.5, 2.4)], -1.9, 1.9, paint,
                0.15)
    model.box((-1.8, 1.1, -5.66), (1.8, 1.6, -5.5), HAZARD)
    model.box((-2, 0.8, -2.2), (2, 2.05, 0.9), paint)
    model.prism([(-2, 2.05), (0.1, 2.05), (-0.2, 3.7), (-2, 3.7)], -0.75, 0.75, DARK_WINDOW, 0.08)
    model.box((-0.82, 3.7, -2.1), (0.82, 3.85, 0), paint)
    model.beam((0, 4.4, -4.6), (0, 7.3, 1.6), 0.9, 1.0, paint, True)
    model.beam((0, 7.2, 1.4), (0, 8.7, 4.7), 0.7, 0.75, DARK, True)
    model.beam((0, 7.6, 4.5), (0, 8.6, 4.5), 0.8, 0.8, DARK)
    for side in (-1, 1):
        for x, z in ((1.75, 2), (1.2, 2), (1.55, -3.3)):
            model.place(wheel(), (side * x, 0.83, z), scale=1.7)
        model.box((side * 0.9, 1.8, 0.9), (side * 2.05, 1.9, 3), paint)
        model.prism([(-4.6, 1.9), (-2.6, 1.9), (-3.8, 5), (-4.4, 5)], side * 0.7 - 0.15,
                    side * 0.7 + 0.15, paint)
        model.tube((side * 0.7, 1.9, 1.2), (side * 0.6, 4.6, 0.7), 0.2, DARK, 8)
        model.tube((side * 0.6, 4.6, 0.7), (side * 0.55, 6.6, 0.35), 0.11, GALVANISED, 8)
        model.place(floodlight(COOL), (side * 0.6, 4, 0), 0, 20, 0.45)
        model.place(bulb(AMBER), (side * 1.6, 2.55, -5), scale=0.25)
        railing(model, [(side * 1.95, 2.05, -2.1), (side * 1.95, 2.05, 0.8)], radius=0.025)
    model.place(spreader(), (0, 6.8, 4.5), 90, scale=(1, 1, SHORT_M / LONG_M))
    model.place(container(SHORT_M, "teal"), (0, 6.8 - HEIGHT_M, 4.5), 90)
    model.box((-3, 6.8 - HEIGHT_M, 3.35), (3, 6.9 - HEIGHT_M, 5.65), DARK)
    model.lamp((0.6, 3.95, 0.2), COOL, 40, 6, 16, (25, 60), (0, -0.5, 1))
    model.solid((-2.05, 0, -5.6), (2.05, 2.4, 3))
    return model


def models() -> dict[str, Model]:
    return {"trailer": trailer(), "lorry_red": lorry((0.55, 0.03, 0.02), "blue"),
            "lorry_white": lorry((0.9, 0.9, 0.88), "green"), "reach_stacker": reach_stacker()}
