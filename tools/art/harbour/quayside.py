"""The quay's wall, and what lies about on it."""

from functools import cache
from itertools import product

import numpy as np

from fields import Random
from harbour import crowd
from harbour.fittings import bulb, ladder, railing
from harbour.lettering import words
from harbour.materials import (CHAIN_LINK, CONCRETE, COOL, DARK, GALVANISED, GREY, HAZARD, RUBBER,
                               TIMBER, WARM, YELLOW, Colour, Finish, glow, plain, steel)
from harbour.model import ORIGIN, Model

SECTION_M, MESH_M = 12.0, 0.11
PALLET_M = 0.144
UMBRELLAS = ((0.02, 0.02, 0.025), (0.45, 0.04, 0.03), (0.03, 0.06, 0.16), (0.5, 0.5, 0.48))


def quay_wall(with_ladder: bool) -> Model:
    model, half = Model(), SECTION_M / 2
    model.prism([(-3, -1.3), (0, -1.3), (0, -0.04), (-0.07, 0.03), (-3, 0.03)], -half, half,
                CONCRETE)
    wave = [(x + along, out) for x in np.arange(-half, half, 1.5)
            for along, out in ((0, -0.5), (0.25, -0.15), (0.75, -0.15), (1, -0.5))] + [(half, -0.5)]
    for (left, near), (right, far) in zip(wave, wave[1:]):
        model.face([(left, -7, near), (right, -7, far), (right, -1.3, far), (left, -1.3, near)],
                   Finish("plating", (0.12, 0.075, 0.05)))
    for left in (-5.8, -1.8, 2.2):
        model.prism([(-0.5, 0.03), (-0.12, 0.03), (-0.16, 0.3), (-0.46, 0.3)], left, left + 3.6,
                    HAZARD)
    for x in (-3, 3):
        model.lathe((x, -1.2, 0), [(0.55, 0), (0.38, 0.9)], RUBBER, 8, (0, 0, 1))
        model.prism([(0.9, -2.5), (1.1, -2.3), (1.1, -0.3), (0.9, -0.1)], x - 0.7, x + 0.7, DARK)
    if with_ladder:
        ladder(model, (2, -4, 0.15), 5, YELLOW)
    model.solid((-half, -7, -3), (half, 0.03, 0))
    model.solid((-half, 0, -0.5), (half, 0.3, -0.12))
    return model


def bollard() -> Model:
    model = Model()
    model.lathe(ORIGIN, [(0.42, -0.1), (0.42, 0.06), (0.26, 0.08), (0.2, 0.25), (0.21, 0.45)], DARK,
                12)
    model.lathe(ORIGIN, [(0.21, 0.45), (0.35, 0.52), (0.36, 0.6), (0.25, 0.68), (0, 0.71)], YELLOW,
                12)
    for turn in np.radians(np.arange(30, 360, 60)):
        model.lathe((0.34 * np.sin(turn), 0.06, 0.34 * np.cos(turn)),
                    [(0.035, 0), (0.035, 0.05), (0, 0.05)], GREY, 5)
    model.round_solid(0.36, 0.7)
    return model


def crane_rail() -> Model:
    model, half = Model(), SECTION_M / 2
    model.box((-half, -0.1, -0.3), (half, 0.02, 0.3), steel((0.09, 0.055, 0.04)), "-y-x+x")
    model.box((-half, 0, -0.05), (half, 0.055, 0.05), GALVANISED, "-y-x+x")
    return model


def guard_rail() -> Model:
    """Open, so that the water shows through it."""
    model = Model()
    for z in (-1, 1):
        model.box((-0.07, -0.2, z - 0.07), (0.07, 1.05, z + 0.07), HAZARD, "-y")
        model.box((-0.18, -0.1, z - 0.16), (0.18, 0.04, z + 0.16), GREY, "-y")
    for y in (0.5, 0.95):
        model.tube((0, y, -2), (0, y, 2), 0.045, YELLOW, 5)
    model.solid((-0.25, -0.4, -2), (0.25, 1.0, 2))
    return model


def litter(seed: int) -> Model:
    """A plank, a strap and some trodden scraps."""
    model, random = Model(), np.random.default_rng(seed)
    x, z = random.uniform(-0.5, 0.5, 2)
    model.beam((x, 0.02, z), (x + 0.7, 0.04, z - 0.5), 0.1, 0.025, TIMBER, True)
    strap = np.cumsum(random.normal(0.15, 0.2, (4, 3)), axis=0) * (1, 0, -1) + (-0.8, 0.025, 0.6)
    model.sheet(np.array([strap + (0.02, 0, 0.02), strap]), plain((0.05, 0.15, 0.5)))
    for colour in ((0.7, 0.7, 0.66), (0.4, 0.27, 0.14), (0.5, 0.52, 0.55)):
        crumpled = random.normal(0, (0.03, 0.012, 0.03), (2, 3, 3)) + [
            [(across, 0.03, along) for across in (-0.17, 0, 0.17)] for along in (0.12, -0.12)]
        model.sheet(crumpled + random.uniform(-0.8, 0.8, 3) * (1, 0, 1), plain(colour))
    return model


def fence() -> Model:
    model, top = Model(), 2.2
    corners = [(-2, 0.05), (2, 0.05), (2, top), (-2, top)]
    model.face([(0, y, z) for z, y in corners], CHAIN_LINK,
               [(z / MESH_M, y / MESH_M) for z, y in corners])
    model.tube((0, -0.3, -2), (0, top, -2), 0.04, GALVANISED)
    model.tube((0, top, -2), (0.3, top + 0.4, -2), 0.025, GALVANISED, 4)
    model.lathe((0, 0, -2), [(0.18, -0.2), (0.16, 0.08), (0, 0.1)], CONCRETE, 6)
    for x, y, radius in ((0, 0.08, 0.012), (0, top, 0.022), (0.14, top + 0.19, 0.006),
                         (0.28, top + 0.38, 0.006)):
        model.tube((x, y, -2), (x, y, 2), radius, GALVANISED, 4)
    model.solid((-0.08, 0, -2), (0.08, top, 2))
    return model


@cache
def pallet() -> Model:
    model = Model()
    for z in np.linspace(-0.44, 0.44, 6):
        model.box((-0.6, PALLET_M - 0.022, z - 0.06), (0.6, PALLET_M, z + 0.06), TIMBER, "-y")
    for x in (-0.55, 0, 0.55):
        model.box((x - 0.05, 0, -0.5), (x + 0.05, PALLET_M - 0.022, 0.5), TIMBER, "-y")
    model.solid((-0.6, 0, -0.5), (0.6, PALLET_M, 0.5))
    return model


def pallet_stack() -> Model:
    model, random = Model(), np.random.default_rng(3)
    for level in range(6):
        x, z = random.normal(0, 0.03, 2)
        model.place(pallet(), (x, level * PALLET_M, z), random.normal(0, 4))
    model.solid((-0.62, 0, -0.52), (0.62, 6 * PALLET_M, 0.52))
    return model


@cache
def crate() -> Model:
    model, side, batten = Model(), Model(), TIMBER._replace(colour=(0.7, 0.52, 0.32))
    for y in np.arange(0, 1, 0.2):
        side.panel(-0.57, y, 0.57, y + 0.2, 0.57, TIMBER)
        model.box((-0.57, 0, 1.14 * y - 0.57), (0.57, 1, 1.14 * (y + 0.2) - 0.57), TIMBER,
                  "-x+x-z+z")
    for y in (0, 0.9):
        side.box((-0.5, y, 0.57), (0.5, y + 0.1, 0.6), batten, "-z-x+x")
    side.box((0.5, 0, 0.5), (0.6, 1.005, 0.6), batten)
    side.beam((-0.5, 0.1, 0.58), (0.5, 0.9, 0.58), 0.025, 0.1, batten)
    for yaw in range(0, 360, 90):
        model.place(side, yaw_deg=yaw)
    model.solid((-0.6, 0, -0.6), (0.6, 1, 0.6))
    return model


def crate_stack() -> Model:
    model = Model()
    for at, yaw, scale in (((-0.75, 0, -0.5), 3, 1.2), ((0.75, 0, -0.55), -6, 1.1),
                           ((0.3, 0, 0.72), 12, 0.85), ((-0.55, 1.2, -0.5), 20, 1.0)):
        model.place(crate(), at, yaw, scale=scale)
    model.solid((-1.5, 0, -1.25), (1.45, 1.2, 1.25))
    return model


def cable_drum() -> Model:
    model, axle, axis = Model(), (0, 1.08, 0), (1, 0, 0)
    for x in (-0.7, 0.6):
        model.lathe(axle, [(0, x), (1.1, x), (1.1, x + 0.1), (0, x + 0.1)], TIMBER, 18, axis)
    model.lathe(axle, [(0, -0.73), (0.25, -0.73), (0.25, 0.73), (0, 0.73)], DARK, 8, axis)
    model.lathe(axle, [(0.8 + 0.025 * (number % 2), x)
                       for number, x in enumerate(np.linspace(-0.6, 0.6, 13))], RUBBER, 12, axis)
    model.solid((-0.7, 0, -1), (0.7, 2.1, 1))
    return model


@cache
def _umbrella(colour: Colour) -> Model:
    model = Model()
    model.lathe(ORIGIN, [(0, 0.8), (0.58, 0.7), (0.35, 0.9), (0, 0.98)], plain(colour), 7)
    model.tube(ORIGIN, (0, 0.8, 0), 0.012, DARK, 3)
    return model


def _stand(model: Model, x: float, y: float, z: float, umbrella_share: float,
           random: Random) -> None:
    at = np.round((x + random.normal(0, 0.12), y, z + random.normal(0, 0.2)), 2)
    crowd.add_person(model, at, random)
    if random.random() < umbrella_share:
        model.place(_umbrella(UMBRELLAS[random.integers(len(UMBRELLAS))]), at + (0.15, 1.25, 0.15),
                    round(random.uniform(-90, 90)), 12)


def onlookers(seed: int) -> Model:
    model, random = Model(), np.random.default_rng(seed)
    for x in np.linspace(-1.6, 1.6, 8):
        _stand(model, x, -0.05, random.uniform(-0.6, 0.4), 0.22, random)
    model.solid((-1.8, 0, -0.7), (1.8, 1.7, 0.7))
    return model


def grandstand() -> Model:
    model, random, half = Model(), np.random.default_rng(4), 9.0
    for row in range(6):
        y, z = 1.1 + 0.55 * row, 3.2 - 1.2 * row
        model.box((-half, 0, z - 0.6), (half, y, z + 0.6), Finish("cladding", (0.3, 0.32, 0.35)),
                  "-y")
        for x in np.arange(0.5 - half, half, 0.56):
            if random.random() < 0.72 + 0.25 * np.sin(0.8 * x + row / 2):
                _stand(model, x, y, z, 0.15 * (row < 2), random)
    railing(model, [(-half, 3.85, -3.3), (-half, 1.1, 3.75), (half, 1.1, 3.75), (half, 3.85, -3.3)],
            GALVANISED, 0.025)
    model.panel(-half, 3.8, half, 7, -3.35, Finish("cladding", (0.2, 0.25, 0.35)))
    model.box((-half, 0, -3.5), (half, 7, -3.4), Finish("cladding", (0.2, 0.25, 0.35)), "-y+z")
    model.prism([(-3.8, 6.9), (4, 7.7), (4, 7.85), (-3.8, 7.05)], -half - 0.3, half + 0.3,
                Finish("cladding", (0.7, 0.7, 0.68)))
    model.box((-half - 0.3, 7.3, 4), (half + 0.3, 8.2, 4.1), RUBBER)
    model.place(words("ROOST RALLYCROSS", 0.62, glow((1.0, 0.25, 0.03), 25), 0.21),
                (0, 7.48, 4.13))
    for x, z in product(np.linspace(-half, half, 4), (-3.3, 3.7)):
        model.tube((x, 0, z), (x, 7.3 + z / 10, z), 0.07, GALVANISED)
    for x in (-6, 0, 6):
        model.place(bulb(COOL, 150), (x, 7.4, 2.8), scale=(1.4, 0.2, 0.3))
        model.lamp((x, 7.1, 2.8), WARM, 45, 5, 10, (40, 85), (0, -1, -0.3))
    model.solid((-half, 0, -3.5), (half, 4, 3.8))
    return model


def models() -> dict[str, Model]:
    return {
        "quay_wall": quay_wall(False), "quay_wall_ladder": quay_wall(True), "bollard": bollard(),
        "crane_rail": crane_rail(), "fence_chain": fence(), "pallet": pallet(),
        "pallet_stack": pallet_stack(), "crate": crate(), "crate_stack": crate_stack(),
        "guard_rail": guard_rail(), "litter_a": litter(1), "litter_b": litter(2),
        "cable_drum": cable_drum(), "grandstand": grandstand(),
        "onlookers_a": onlookers(1), "onlookers_b": onlookers(2),
    }
