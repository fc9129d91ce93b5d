"""What stands by the road to light it. Ranges are short, so that few lamps reach any one place."""

import numpy as np

from harbour.fittings import beacon, bulb, flood, floodlight, wheel
from harbour.materials import (AMBER, BLUE, CONCRETE, COOL, DARK, GALVANISED, GREEN, GREY, HAZARD,
                               LED, LENS_NITS, MERCURY, RED, RUBBER, SODIUM, TIMBER, WARM, YELLOW,
                               Colour, glow)
from harbour.model import ORIGIN, Model, Point

MAST_M, STREET_M, TOWER_M = 30.0, 10.0, 8.0


def mast(colour: Colour) -> Model:
    model = Model()
    model.lathe(ORIGIN, [(0.8, -0.5), (0.8, 0.9), (0.72, 1.0), (0, 1.0)], CONCRETE, 12)
    model.lathe(ORIGIN, [(0.55, 1), (0.55, 1.06), (0.4, 1.06), (0.16, MAST_M + 0.6),
                         (0.5, MAST_M + 0.7), (0, MAST_M + 1.1)], GALVANISED)
    model.lathe(ORIGIN, [(1.3, MAST_M), (1.45, MAST_M), (1.45, MAST_M + 0.2), (1.3, MAST_M + 0.2),
                         (1.3, MAST_M)], GREY, 8)
    model.box((-0.2, 1.5, 0.3), (0.2, 2.3, 0.48), GREY, "-z")
    for turn in np.radians(np.arange(0, 360, 45)):
        out = np.array([np.sin(turn), 0, np.cos(turn)])
        model.tube((0, MAST_M + 0.6, 0), 1.4 * out + (0, MAST_M + 0.1, 0), 0.04, GREY, 3)
        model.tube(0.48 * out + (0, 1, 0), 0.48 * out + (0, 1.16, 0), 0.025, DARK, 4)
        model.place(floodlight(colour), 1.6 * out + (0, MAST_M - 0.2, 0), np.degrees(turn), 50, 1.3)
    beacon(model, (0, MAST_M + 1.3, 0), RED, 0.35)
    model.lamp((0, MAST_M - 0.7, 0.7), colour, 45, MAST_M - 0.7, 50, (25, 50))
    model.round_solid(0.8, 1)
    model.round_solid(0.35, MAST_M)
    return model


def street_lamp(colour: Colour) -> Model:
    model, top = Model(), STREET_M
    model.lathe(ORIGIN, [(0.3, -0.3), (0.3, 0.25), (0, 0.28)], CONCRETE, 8)
    model.lathe(ORIGIN, [(0.14, 0.25), (0.14, 1.3), (0.1, 1.45), (0.06, top - 1)], GALVANISED, 8)
    model.box((-0.2, 0.26, -0.2), (0.2, 0.3, 0.2), GREY, "-y")
    model.box((-0.06, 0.6, 0.1), (0.06, 1.1, 0.155), GREY, "-z")
    model.lathe(ORIGIN, [(0.104, 1.6), (0.102, 1.85)], YELLOW, 8)
    arm = [(0, top - 1.02, 0), (0, top - 0.5, 0.15), (0, top - 0.12, 0.6), (0, top + 0.1, 2.0)]
    for start, end in zip(arm, arm[1:]):
        model.tube(start, end, 0.055, GALVANISED)
    model.prism([(1.9, top), (2.95, top + 0.06), (2.85, top + 0.2), (2.0, top + 0.22)], -0.2, 0.2,
                GREY, 0.04)
    model.prism([(2.3, top - 0.13), (2.75, top - 0.1), (2.88, top + 0.06), (2.15, top + 0.02)],
                -0.16, 0.16, glow(colour, LENS_NITS))
    model.lamp((0, top - 0.25, 2.5), colour, 58, 11.5, 20, (18, 50), (0, -1, 0.55))
    model.round_solid(0.16, top - 1)
    return model


def light_tower() -> Model:
    model = Model()
    model.prism([(-1.1, 0.45), (1.0, 0.45), (1.0, 1.25), (0.75, 1.5), (-1.1, 1.5)], -0.55, 0.55,
                YELLOW, 0.05)
    model.beam((0, 0.45, -1), (0, 0.45, -1.9), 0.1, 0.1, DARK, capped=True)
    for side in (-1, 1):
        model.place(wheel(), (side * 0.66, 0.32, -0.1), scale=0.64)
        model.box((side * 0.55, 0.68, -0.5), (side * 0.8, 0.72, 0.3), DARK)
        model.box((side * 0.55, 0.85, -0.9), (side * 0.57, 1.3, 0.1), RUBBER)
        model.beam((side * 0.5, 0.55, 0.9), (side * 1.0, -0.05, 1.1), 0.07, 0.07, GALVANISED)
        for y in (TOWER_M - 0.55, TOWER_M):
            model.place(floodlight(MERCURY), (side * 0.42, y, 1.05), side * 10, 25, 0.85)
    model.lathe((0, 0, 0.85), [(0.1, 1.2), (0.1, 3.5), (0.07, 3.5), (0.07, 5.8), (0.045, 5.8),
                               (0.045, TOWER_M)], GALVANISED, 6)
    model.beam((-0.7, TOWER_M - 0.28, 0.85), (0.7, TOWER_M - 0.28, 0.85), 0.07, 0.07, DARK)
    model.lamp((0, TOWER_M - 0.3, 1.4), MERCURY, 80, 12, 28, (18, 42), (0, -0.8, 1))
    model.solid((-0.75, 0, -1.1), (0.75, 1.5, 1))
    return model


def _flood_pole(height_m: float) -> Model:
    model = Model()
    model.lathe(ORIGIN, [(0.18, -0.5), (0.08, height_m)], GALVANISED, 6)
    model.round_solid(0.18, height_m)
    return model


def spot_pole(colour: Colour) -> Model:
    """A small, bright pool for an apex."""
    model = _flood_pole(13)
    flood(model, (0, 13, 0.3), (0, -1, 0.6), colour, 88, 15, 25, (10, 41), 1.6)
    return model


def wash_pole(colour: Colour) -> Model:
    """It shines level, on to whatever stands ahead."""
    model = _flood_pole(6)
    flood(model, (0, 6, 0.3), (0, -0.1, 1), colour, 42, 14, 26, (25, 55))
    return model


def _pole(model: Model, x: float, z: float, height_m: float) -> None:
    model.lathe((x, 0, z), [(0.09, -0.3), (0.06, height_m + 0.1), (0, height_m + 0.12)], TIMBER, 6)
    model.solid((x - 0.08, 0, z - 0.08), (x + 0.08, height_m, z + 0.08))


def _string(model: Model, start: Point, end: Point, sag_m: float, bulbs: int) -> None:
    for point in model.rope(start, end, sag_m, 0.012, RUBBER, bulbs + 1)[1:-1]:
        model.place(bulb(WARM), point - (0, 0.09, 0), scale=0.14)


def festoon_pole() -> Model:
    model = Model()
    _pole(model, 0, 0, 4.5)
    return model


def festoon() -> Model:
    model = Model()
    _pole(model, 0, -6, 4.5)
    _string(model, (0, 4.5, -6), (0, 4.5, 6), 0.8, 12)
    for z in (-3, 3):
        model.lamp((0, 3.6, z), WARM, 22, 3.6, 7)
    return model


def festoon_span() -> Model:
    model = Model()
    for x in (-12, 12):
        _pole(model, x, 0, 7.5)
    _string(model, (-12, 7.5, 0), (12, 7.5, 0), 1.4, 24)
    for x in (-7, 0, 7):
        model.lamp((x, 5.8, 0), WARM, 22, 5.8, 11)
    return model


def marker(colour: Colour) -> Model:
    model = Model()
    model.lathe(ORIGIN, [(0.16, 0), (0.14, 0.06), (0.045, 0.09)], RUBBER, 8)
    model.beam((0, 0.05, 0), (0, 0.72, 0), 0.08, 0.08, HAZARD)
    model.lathe(ORIGIN, [(0.04, 0.68), (0.085, 0.72), (0.085, 0.77)], DARK, 8)
    model.place(bulb(colour), (0, 0.83, 0), scale=0.18)
    model.lamp((0, 1.0, 0), colour, 10, 1, 4)
    return model


def chevrons(towards: int) -> Model:
    """`towards` is 1 for the right and -1 for the left."""
    model = Model()
    model.box((-1.2, 1, -0.1), (1.2, 2, 0.06), DARK, solid=True)
    model.panel(-1.15, 1.05, 1.15, 1.95, 0.07, RUBBER)
    for x in (-0.9, 0.9):
        model.box((x - 0.04, -0.2, -0.18), (x + 0.04, 1.9, -0.1), GALVANISED, "-y", solid=True)
    for x in (-1.02, -0.32, 0.38):
        for up in (-1, 1):
            arm = [(x + 0.36, 0), (x + 0.64, 0), (x + 0.28, 0.38), (x, 0.38)]
            model.face([(towards * a, 1.5 + up * b, 0.09) for a, b in arm][::towards * up],
                       glow(AMBER, 22))
    model.lamp((0, 1.5, 0.6), AMBER, 12, 1.5, 6, (50, 89), (0, -0.5, 1))
    return model


def models() -> dict[str, Model]:
    markers = {"amber": AMBER, "red": RED, "blue": BLUE, "green": GREEN}
    floods = {"white": LED, "sodium": SODIUM, "mercury": MERCURY}
    return {
        **{f"spot_{name}": spot_pole(colour) for name, colour in floods.items()},
        **{f"wash_{name}": wash_pole(colour) for name, colour in floods.items()},
        "mast_white": mast(COOL), "mast_sodium": mast(SODIUM),
        "street_white": street_lamp(LED), "street_sodium": street_lamp(SODIUM),
        "light_tower": light_tower(),
        "festoon": festoon(), "festoon_pole": festoon_pole(), "festoon_span": festoon_span(),
        **{f"marker_{name}": marker(colour) for name, colour in markers.items()},
        "chevron_lit_left": chevrons(-1), "chevron_lit_right": chevrons(1),
    }
