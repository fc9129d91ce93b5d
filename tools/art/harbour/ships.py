"""What floats. The origin is on the waterline, and the bow is at +Z."""

from itertools import product
from typing import NamedTuple

import numpy as np

from fields import Field, smoothstep
from harbour import containers
from harbour.fittings import beacon, bulb, flood, railing, stairs, windows
from harbour.lettering import words
from harbour.materials import (CHALK, COOL, DARK, DARK_WINDOW, GREEN, GREY, RED, RUBBER,
                               TUNGSTEN, WARM, WHITE, YELLOW, Colour, Finish, glow, plain, steel)
from harbour.model import ORIGIN, Model, unit

HOUSE = Finish("plating", (0.95, 0.95, 0.9))
DECK, ROPE = plain((0.16, 0.06, 0.04)), plain((0.6, 0.55, 0.4))
BOOT_TOP = Finish("plating", (0.36, 0.05, 0.035))
STATIONS = np.array([-1, -0.96, -0.9, -0.8, -0.66, 0, 0.42, 0.55, 0.66, 0.76, 0.84, 0.91, 0.96,
                     0.99,
                     1])
QUAY_X, QUAY_Y = 17.0, 2.9
PAINT_LIFT_M = 0.08  # clear of the facets that stand for the curve


class Hull(NamedTuple):
    length_m: float
    beam_m: float
    deck_m: float
    sheer_m: float  # how much higher the bow is
    paint: Colour

    def point(self, station: Field, rise: Field) -> Field:
        """On the +X side. Stations run from -1 at the stern to 1; `rise` is 1 at the deck."""
        bow = np.clip((station - 0.42) / 0.58, 0, 1)
        stern = np.clip((-station - 0.66) / 0.34, 0, 1)
        flare = np.clip(rise, 0, 1) ** 1.6
        breadth = ((1 - bow ** (1.7 + 1.8 * flare)) ** (1 - 0.4 * flare)
                   * (1 - stern ** 2 * (0.55 - 0.4 * np.sqrt(flare))))
        height_m = self.deck_m + self.sheer_m * smoothstep(0.55, 0.95, station)
        rake = 0.08 * bow ** 2 * (1 - rise)
        return np.stack(np.broadcast_arrays(breadth * self.beam_m / 2, rise * height_m,
                                            (station - rake) * self.length_m / 2), axis=-1)


def _hull(model: Model, hull: Hull) -> None:
    # They overlap a little, or the simplifier would weld them and bend the line between.
    for rises, finish in (((-0.2, 0.161), BOOT_TOP),
                          ((0.16, 0.45, 0.75, 1.0), Finish("plating", hull.paint))):
        grid = hull.point(STATIONS[None], np.array(rises)[:, None])
        model.sheet(grid[:, ::-1], finish)
        model.sheet(grid * (-1, 1, 1), finish)
        model.sheet(np.stack([grid[:, 0], grid[:, 0] * (-1, 1, 1)], axis=1), finish)
    edge = hull.point(STATIONS, np.ones(1))
    model.sheet(np.array([edge * (-1, 1, 1), edge]), DECK)
    for side, (start, end) in product((-1, 1), zip(edge, edge[1:])):
        model.beam(start * (side, 1, 1), end * (side, 1, 1), 0.3, 0.25, WHITE)
    model.solids.append(np.concatenate([edge[::2] * (x, y, 1) for x,
                                        y in product((-1, 1), (0, 1))]))


def _paint_on(model: Model, hull: Hull, text: str, height_m: float, station: float,
              rise: float) -> None:
    """Lettering that follows both sides of a hull."""
    for side, (letter, matrix) in product((-1, 1), words(text, 1, CHALK).parts):
        here = station - side * 2 * matrix[0, 3] * height_m / hull.length_m
        foot, ahead, above = (
            hull.point(np.array(here - side * along_m * 2 / hull.length_m),
                       np.array(rise + up_m / hull.deck_m)) * (side, 1, 1)
            for along_m, up_m in ((0, 0), (height_m, 0), (0, height_m)))
        out = unit(np.cross(ahead - foot, above - foot))
        fitted = np.eye(4)
        fitted[:3] = np.column_stack([ahead - foot, above - foot, out, foot + PAINT_LIFT_M * out])
        model.parts.append((letter, fitted))


def _cabins(width_m: float, decks: int, seed: int) -> Model:
    model, random = Model(), np.random.default_rng(seed)
    lights = (glow(TUNGSTEN, 14), glow(TUNGSTEN, 5), glow(COOL, 8), DARK_WINDOW, DARK_WINDOW)
    for deck in range(decks):
        y = 3.0 * deck
        model.box((-width_m / 2, y + 2.85, 0), (width_m / 2, y + 3, 0.35), WHITE, "-z")
        for x in np.arange(1.2 - width_m / 2, width_m / 2 - 1, 2.2):
            model.panel(x, y + 1.2, x + 0.8, y + 2.1, 0.05, lights[random.integers(len(lights))])
    return model


def _mast(model: Model, foot: tuple[float, float, float], height_m: float) -> None:
    x, y, z = foot
    model.lathe(foot, [(0.045 * height_m, 0), (0.012 * height_m, height_m)], WHITE, 6)
    for share, half in ((0.45, 0.2 * height_m), (0.75, 0.14 * height_m)):
        high = y + share * height_m
        model.beam((x - half, high, z + 0.3), (x + half, high, z + 0.3), 0.2, 0.2, WHITE, True)
    beacon(model, (x, y + height_m + 0.1, z), COOL, 0.05 * height_m)
    beacon(model, (x, y + 0.85 * height_m, z + 0.3), RED, 0.04 * height_m)


def _accommodation() -> Model:
    model, top = Model(), 21.0
    model.box((-11, 0, -6), (11, top, 6), HOUSE, "-y")
    for yaw, width_m, reach_m in ((0, 22, 6), (180, 22, 6), (90, 12, 11), (-90, 12, 11)):
        turn = np.radians(yaw)
        model.place(_cabins(width_m, 7, yaw % 7), (reach_m * np.sin(turn), 0,
                                                   reach_m * np.cos(turn)),
                    yaw)
    model.box((-14, top, -1), (14, top + 1.1, 5), WHITE)
    model.box((-9, top, -4), (9, top + 3.3, 6.3), HOUSE, "-y+y")
    model.box((-9.6, top + 3.3, -4.5), (9.6, top + 3.7, 7), steel((0.8, 0.2, 0.03)))
    windows(model, -8.7, 8.7, top + 1.4, 1.5, 12, 1.0, 11, 6.3)
    wing = Model()
    windows(wing, -3.6, 3.6, top + 1.4, 1.5, 5, 1.0, 4)
    _mast(model, (0, top + 3.7, 1), 11)
    model.prism([(-15, 0), (-8, 0), (-8.5, 26), (-14, 25)], -3.2, 3.2,
                Finish("plating", (0.05, 0.17, 0.45)), 0.7)
    for side in (-1, 1):
        model.place(wing, (side * 9, 0, 2), side * 90)
        model.beam((side * 11, top - 4, 2), (side * 13.6, top, 2), 0.5, 0.5, WHITE)
        beacon(model, (side * 14.2, top + 0.6, 4), RED if side > 0 else GREEN, 0.6)
        model.place(words("N", 3.2, glow(COOL, 5)), (side * 3.25, 20, -11.3), side * 90)
        model.tube((side * 1.2, 25, -11.5), (side * 1.2, 28, -12), 0.6, DARK, 8)
        model.lathe((side * 12.6, 5, -4), [(0, 0), (1.1, 0.8), (1.4, 2.2), (1.4, 5.6), (1, 7),
                                           (0, 7.8)],
                    steel((0.95, 0.22, 0.02)), 8, (0, 0, 1))
        stairs(model, np.array([side * 6.0, 0, -8.4]), 7, WARM)
        model.beam((side * 14, top, 0), (side * 16.5, top, 0), 0.2, 0.2, WHITE)
        flood(model, (side * 16.5, top - 0.3, 0), (-side * 0.4, -1, 0), WARM, 16, 13, 30, (30, 70))
    flood(model, (0, 15.4, 16), (0, 0.3, -1), WARM, 14, 10, 26, (40, 80))
    flood(model, (0, 8.2, -23), (0, 0.8, 1), WARM, 30, 14, 32)
    return model


def _lashing_bridge() -> Model:
    model = Model()
    for y in (2.0, 4.6):
        model.box((-13.6, y, -0.5), (13.6, y + 0.25, 0.5), GREY)
    for x in np.linspace(-13.4, 13.4, 6):
        model.beam((x, 0, 0), (x, 4.6, 0), 0.35, 0.8, GREY)
    for side in (-1, 1):
        model.beam((side * 13.4, 4.6, 0), (side * 17.6, 9.5, 0), 0.2, 0.2, GREY)
        flood(model, (side * 17.6, 9.5, 0), (-side, -0.6, 0), WARM, 55, 8, 22, (40, 85), 1)
    return model


def ship() -> Model:
    model, hull = Model(), Hull(180, 28, 9, 3.5, (0.13, 0.36, 0.6))
    _hull(model, hull)
    _paint_on(model, hull, "NORDHAVEL", 3.4, -0.05, 0.44)
    _paint_on(model, hull, "AURORA STRAND", 0.9, 0.78, 0.8)
    for station, metres in product((-0.62, 0.38), (1, 2, 3, 4)):
        _paint_on(model, hull, f"1{metres}", 0.3, station, metres / hull.deck_m)
    model.place(words("AURORA STRAND", 1, CHALK), (0, 6.6, -90.05), 180)
    model.place(_accommodation(), (0, hull.deck_m, -58))
    bays = [containers.block(20 + seed, rows, afloat=True)
            for seed, rows in enumerate(("4455555543", "3344443322"))]
    bridge = _lashing_bridge()
    for number, kind in enumerate((1, 0, 0, 1, 0, 1, 1)):
        z = -42 + 14 * number
        model.box((-12, 9, z - 6.2), (12, 11, z + 6.2), GREY, "-y")
        model.place(bays[kind], (0, 11, z), 180 * (number // 2 % 2))
        model.place(bridge, (0, hull.deck_m, z + 7), lit=number % 2 == 0)
    narrow_bay = containers.block(24, "233332", afloat=True)
    model.place(narrow_bay, (0, 11, 57))
    model.box((-7.5, 9, 50.5), (7.5, 11, 63.5), GREY, "-y")
    model.place(narrow_bay, (0, 9, -81), 180)
    _mast(model, (0, 12, 78), 13)
    flood(model, (0, 22, 77), (0, -0.8, -1), COOL, 35, 12, 26)
    edge = hull.point(STATIONS, np.ones(1))
    for side in (-1, 1):
        railing(model, list(edge[[0, 2, 4, 6]] * (side, 1, 1)), WHITE)
        for z in (-17, 8, 52):
            model.beam((side * 13.8, 9.1, z), (side * 18, 8.5, z), 0.15, 0.15, GREY)
            flood(model, (side * 18, 8.5, z), (-side, -0.7, 0), COOL, 110, 5, 15, (45, 85), 0.8)
        anchor = hull.point(np.array(0.9), np.array(0.55)) * (side, 1, 1)
        model.beam(anchor + (side * 0.8, 2, 0), anchor + (side * 0.3, 0, 0), 0.5, 0.5, DARK)
        model.beam(anchor + (side * 0.8, 0, -1), anchor + (0, 0, 1), 0.7, 0.7, DARK, True)
    for station, z in ((12, 108), (12, 96), (8, 36), (3, -48), (0, -108), (1, -102)):
        model.rope(edge[station], (QUAY_X, QUAY_Y, z), 1.0, 0.06, ROPE)
    return model


def tug() -> Model:
    model, hull = Model(), Hull(26, 9, 1.7, 1.5, (0.5, 0.05, 0.03))
    _hull(model, hull)
    tyre = Model()
    tyre.lathe(ORIGIN, [(0.3, 0), (0.6, 0), (0.62, 0.3), (0.3, 0.35), (0.3, 0)], RUBBER, 8,
               (1, 0, 0))
    model.prism([(-4, 1.7), (6, 1.7), (5.4, 4.6), (-4, 4.6)], -2.8, 2.8, HOUSE, 0.25)
    model.box((-2, 4.6, 0), (2, 7.6, 4), HOUSE, "-y+y")
    model.box((-2.3, 7.6, -0.3), (2.3, 7.85, 4.4), WHITE)
    glazing, ports = Model(), Model()
    windows(glazing, -1.8, 1.8, 6.1, 1.2, 3, 1.0, 8, 2)
    windows(ports, -2.5, 2.5, 3.3, 0.5, 6, 0.6, 9)
    for yaw in (0, 90, 180, 270):
        model.place(glazing, (0, 0, 2), yaw)
    for side in (-1, 1):
        model.place(ports, (side * 2.8, 0, 1), side * 90)
        model.prism([(-3.6, 4.6), (-1.8, 4.6), (-2.6, 7.4), (-3.8, 7.2)], side * 1.8 - 0.45,
                    side * 1.8 + 0.45, YELLOW, 0.15)
        beacon(model, (side * 2.2, 8, 3), RED if side > 0 else GREEN, 0.3)
        flood(model, (0, 8.1, 2 + side * 2.7), (0, -1, side * 0.6), COOL, 40, 6, 15, (40, 80), 0.8)
        for point in hull.point(np.linspace(-0.8, 0.85, 9), np.array(0.65)):
            model.place(tyre, point * (side, 1, 1), 90 - side * 90)
    model.lathe((-1, 2.4, -7), [(0, 0), (0.9, 0), (0.5, 0.1), (0.5, 1.9), (0.9, 2), (0, 2)], GREY,
                8,
                (1, 0, 0))
    _mast(model, (0, 7.8, 1), 5)
    return model


def buoy() -> Model:
    model, red = Model(), steel((0.7, 0.05, 0.03))
    model.lathe(ORIGIN, [(1.1, -0.5), (1.2, 0.5), (1.0, 0.7), (0, 0.75)], red, 12)
    for x, z in product((-1, 1), repeat=2):
        model.beam((x * 0.6, 0.7, z * 0.6), (x * 0.2, 3.6, z * 0.2), 0.08, 0.08, red)
    model.lathe(ORIGIN, [(0, 2.6), (0.5, 2.6), (0.42, 3.6), (0.1, 3.65), (0.1, 3.9)], red, 8)
    model.place(bulb(RED), (0, 4.05, 0), scale=0.35)
    model.lamp((0, 4.3, 0), RED, 8, 3, 7)
    model.round_solid(1.2, 0.7)
    return model


def models() -> dict[str, Model]:
    return {"ship": ship(), "tug": tug(), "buoy": buoy()}
