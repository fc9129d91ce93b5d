"""What floats. The origin is on the waterline, and the bow is at +Z."""

from itertools import product
from typing import NamedTuple

import numpy as np

from fields import Field, smoothstep
from harbour import containers
from harbour.fittings import beacon, bulb, flood, railing, windows
from harbour.lettering import words
from harbour.materials import (CHALK, COOL, DARK, DARK_WINDOW, GALVANISED, GREEN, GREY, MERCURY,
                               RED, RUBBER, SODIUM, TUNGSTEN, WARM, WHITE, YELLOW, Finish, glow,
                               plain, steel)
from harbour.model import ORIGIN, Model, unit

HOUSE = Finish("plating", (0.95, 0.95, 0.9))
DECK, ROPE = plain((0.16, 0.06, 0.04)), plain((0.6, 0.55, 0.4))
BOOT_TOP = Finish("plating", (0.3, 0.06, 0.04))
STATIONS = np.array([-1, -0.96, -0.9, -0.8, -0.66, 0, 0.42, 0.55, 0.66, 0.76, 0.84, 0.91, 0.96,
                     0.99,
                     1])
QUAY_X, QUAY_Y = 17.0, 2.9
DECK_M, CABIN_DECKS, HATCH_M = 2.8, 7, 2.6
# From the stern: the height of each row of boxes. The ship is half unloaded.
BAYS = ("34455554454", "45555444332", "11002332001", "23344444554", "44433322211", "10122210012",
        "23333443332")
PAINT_LIFT_M = 0.08  # clear of the facets that stand for the curve


class Hull(NamedTuple):
    length_m: float
    beam_m: float
    deck_m: float
    sheer_m: float  # how much higher the bow is
    paint: Finish
    boot_top: float  # the rise at which red gives way to that

    def point(self, station: Field, rise: Field) -> Field:
        """On the +X side. Stations run from -1 at the stern to 1; `rise` is 1 at the deck."""
        bow = np.clip((station - 0.42) / 0.58, 0, 1)
        stern = np.clip((-station - 0.66) / 0.34, 0, 1)
        flare = np.clip(rise, 0, 1) ** 1.6
        breadth = ((1 - bow ** (1.7 + 1.8 * flare)) ** (1 - 0.4 * flare)
                   * (1 - stern ** 2 * (0.55 - 0.4 * np.sqrt(flare))))
        height_m = self.deck_m + self.sheer_m * smoothstep(0.55, 0.95, station)
        rake = 0.12 * bow ** 2 * (1 - rise)
        return np.stack(np.broadcast_arrays(breadth * self.beam_m / 2, rise * height_m,
                                            (station - rake) * self.length_m / 2), axis=-1)


def _hull(model: Model, hull: Hull) -> None:
    # They overlap a little, or the simplifier would weld them and bend the line between.
    for rises, finish in ((np.linspace(-0.2, hull.boot_top + 0.001, 3), BOOT_TOP),
                          (np.linspace(hull.boot_top, 1, 4), hull.paint)):
        grid = hull.point(STATIONS[None], rises[:, None])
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


def _mast(model: Model, foot: tuple[float, float, float], height_m: float) -> None:
    x, y, z = foot
    model.lathe(foot, [(0.045 * height_m, 0), (0.012 * height_m, height_m)], WHITE, 6)
    for share, half in ((0.45, 0.2 * height_m), (0.75, 0.14 * height_m)):
        high = y + share * height_m
        model.beam((x - half, high, z + 0.3), (x + half, high, z + 0.3), 0.2, 0.2, WHITE, True)
    beacon(model, (x, y + height_m + 0.1, z), COOL, 0.05 * height_m)
    beacon(model, (x, y + 0.85 * height_m, z + 0.3), RED, 0.04 * height_m)


def _portholes(width_m: float, seed: int) -> Model:
    model, random = Model(), np.random.default_rng(seed)
    for deck, x in product(range(2, CABIN_DECKS), np.arange(1.1 - width_m / 2, width_m / 2, 2.6)):
        y, lit = DECK_M * deck + 1.3, random.random() < 0.3
        if random.random() < 0.75:
            model.panel(x, y, x + 0.5, y + 0.65, 0.05, glow(TUNGSTEN, 14) if lit else DARK_WINDOW)
    return model


def _galleries(model: Model) -> None:
    """Open decks that wrap round the sides, and step in towards the top."""
    for deck in range(2, CABIN_DECKS):
        y, half, aft = DECK_M * deck, 13.6 - 0.55 * deck, -13.5 + 1.15 * deck
        model.box((-half, y - 0.3, aft), (half, y, 1.5), WHITE)
        railing(model, [(-half, y, 1.5), (-half, y, aft), (half, y, aft), (half, y, 1.5)], WHITE)
        for side in (-1, 1):
            x, (low, high) = side * (half - 0.7), (aft + 1.5, aft + 5)[::(-1) ** deck]
            model.beam((x, y - DECK_M, low), (x, y, high), 0.9, 0.3, GREY)
            model.beam((side * half, y - DECK_M, aft), (side * half, y, aft), 0.2, 0.2, WHITE)
            model.place(bulb(WARM), (side * 8.8, y - 0.6, -2.5), scale=0.3)


def _wheelhouse() -> Model:
    """It is kept dark, so that the watch can see out. Its wings reach to the ship's sides."""
    model = Model()
    model.prism([(-1, -0.5), (3.6, -0.5), (4.4, 1.2), (-1, 1.2)], -14.2, 14.2, WHITE)
    model.prism([(-4, 0), (5.2, 0), (5.6, 1.3), (-4, 1.3)], -9.6, 9.6, WHITE)
    model.prism([(-3.8, 1.3), (5.4, 1.3), (6.1, 2.8), (-3.8, 2.8)], -9.4, 9.4, glow(MERCURY, 0.3))
    model.box((-10.2, 2.8, -4.4), (10.2, 3.3, 6.8), steel((0.8, 0.2, 0.03)))
    for x in np.linspace(-9.4, 9.4, 9):
        model.beam((x, 1.3, 5.45), (x, 2.8, 6.15), 0.22, 0.22, WHITE)
    for side in (-1, 1):
        for z in (-3.8, -0.8, 2.2):
            model.beam((side * 9.42, 1.3, z), (side * 9.42, 2.8, z), 0.22, 0.22, WHITE)
        model.beam((side * 8.5, -6, 2), (side * 13.6, -0.4, 2), 1.6, 0.5, WHITE)
        beacon(model, (side * 14.4, 0.6, 3), RED if side > 0 else GREEN, 0.6)
        model.lathe((side * 6.5, 3.3, -2), [(0.2, 0), (0.2, 1.6), (0.9, 2), (0.9, 2.8), (0, 3.4)],
                    WHITE, 6)
    _mast(model, (0, 3.3, 1), 11)
    model.beam((-1.6, 6.4, 1.4), (1.6, 6.4, 3.6), 0.3, 0.3, WHITE, True)
    return model


def _funnel() -> Model:
    model = Model()
    model.box((-6, 0, -4), (6, 11, 4), HOUSE, "-y")
    model.prism([(-3.4, 11), (3.6, 11), (2.3, 20), (-3.7, 19.4)], -3, 3,
                Finish("plating", (0.05, 0.17, 0.45)), 0.8)
    model.prism([(-3.75, 19.4), (2.35, 20), (2, 22), (-3.9, 21)], -3, 3, DARK, 0.5)
    for side in (-1, 1):
        model.place(words("N", 3.2, CHALK), (side * 3.05, 14.4, -0.2), side * 90)
        model.tube((side, 21, side - 1), (side, 24, side - 2), 0.5, DARK)
        model.box((side * 6, 6, -2.5), (side * 6.1, 9, 2.5), Finish("shutter", (0.2, 0.2, 0.2)))
    return model


def _accommodation() -> Model:
    model, top = Model(), CABIN_DECKS * DECK_M
    model.box((-11, 0, -11), (11, 2 * DECK_M, 5.5), HOUSE, "-y")
    model.box((-8.5, 2 * DECK_M, -4), (8.5, top, 4.5), HOUSE, "-y+y")
    model.place(_portholes(17, 1), (0, 0, 4.5))
    model.place(words("SAFETY FIRST", 1.1, plain((0.5, 0.03, 0.02))), (0, top - 1.5, 4.56))
    _galleries(model)
    model.place(_wheelhouse(), (0, top, 0))
    model.place(_funnel(), (0, 0, -15))
    lifeboat = [(0, 0), (1.1, 0.8), (1.4, 2.2), (1.4, 5.6), (1, 7), (0, 7.8)]
    for side in (-1, 1):
        model.place(_portholes(7, 3 + side), (side * 8.5, 0, 0.6), side * 90)
        model.lathe((side * 12.8, 3.4, -4), lifeboat, steel((0.95, 0.22, 0.02)), 8, (0, 0, 1))
        for z in (-3, 2.8):
            model.beam((side * 11, 0, z), (side * 13.4, 5.8, z), 0.35, 0.35, WHITE)
        model.beam((side * 14, top, 0), (side * 17.5, top, 0), 0.2, 0.2, WHITE)
        flood(model, (side * 17.5, top - 0.3, 0), (-side * 0.7, -1, -0.4), WARM, 20, 13, 30,
              (30, 70))
    flood(model, (0, 15.4, 14), (0, 0.3, -1), WARM, 14, 10, 26, (40, 80))
    return model


def _lashing_bridge() -> Model:
    model = Model()
    for y in (2.3, 7.4):
        model.box((-13.6, y, -0.5), (13.6, y + 0.25, 0.5), GREY)
    for x in np.linspace(-13.4, 13.4, 4):
        model.beam((x, 0, 0), (x, 7.4, 0), 0.35, 0.9, GREY)
    return model


def _hatch() -> Model:
    """The outer boxes stand on pillars, over a lit passage."""
    model = Model()
    model.box((-11, 0, -6.2), (11, HATCH_M - 0.3, 6.2), plain((0.3, 0.12, 0.07)), "-y+y")
    model.box((-13.4, HATCH_M - 0.3, -6.2), (13.4, HATCH_M, 6.2), GREY)
    for side in (-1, 1):
        for z in (-3, 3):
            model.beam((side * 13.2, 0, z), (side * 13.2, HATCH_M, z), 0.4, 0.5, GREY)
        model.place(bulb(WARM), (side * 12.6, HATCH_M - 0.6, 0), scale=0.4)
    return model


def _cargo(model: Model, deck_m: float) -> None:
    hatch, bridge = _hatch(), _lashing_bridge()
    for number, rows in enumerate(BAYS):
        z = -44 + 14 * number
        model.place(hatch, (0, deck_m, z))
        model.place(containers.block(20 + number, rows, afloat=True), (0, deck_m + HATCH_M, z))
        model.place(bridge, (0, deck_m, z + 7))
        for side in (-1, 1) if number % 2 == 0 else ():
            lamp = (side * 18.5, deck_m + 11, z + 7)
            model.beam((side * 13.4, deck_m + 7.4, z + 7), lamp, 0.2, 0.2, GREY)
            flood(model, lamp, (-side, -0.7, 0), WARM, 45, 8, 22, (40, 85), 1)
    model.place(containers.block(28, "1223221", afloat=True), (0, deck_m + HATCH_M, 55))
    model.box((-8.5, deck_m, 49), (8.5, deck_m + HATCH_M, 61), GREY, "-y")
    model.prism([(63, deck_m), (66, deck_m), (64, deck_m + 7)], -9.5, 9.5, HOUSE)


def _side_gear(model: Model, hull: Hull, side: int) -> None:
    def on_side(station: float, rise: float, out_m: float = 0.0) -> Field:
        point = hull.point(np.array(station), np.array(rise)) + (out_m, 0, 0)
        return np.asarray(point * (side, 1, 1))

    railing(model, [on_side(it, 1) for it in (-1, -0.9, -0.66, 0.42)], WHITE)
    for first, last in ((-0.64, -0.3), (0.2, 0.42)):
        model.beam(on_side(first, 0.56), on_side(last, 0.56), 0.6, 0.35, DARK, True)
    head, foot = on_side(-0.52, 1, 0.7), on_side(-0.38, 0.36, 0.7)
    model.beam(head, foot, 1.0, 0.3, GALVANISED)
    railing(model, [head + (side * 0.5, 0, 0), foot + (side * 0.5, 0, 0)], WHITE, 0.05)
    for first in (-0.955, -0.89, -0.845):  # the mooring deck is open to the sides
        corners = [on_side(first + along, rise, 0.3)
                   for along, rise in ((0.03, 0.72), (0, 0.72), (0, 0.9), (0.03, 0.9))]
        model.face(corners[::side], glow(SODIUM, 1.2))
    for z in (-38, 4, 52):
        model.beam((side * 13.8, 9.1, z), (side * 18, 8.5, z), 0.15, 0.15, GREY)
        flood(model, (side * 18, 8.5, z), (-side, -0.7, 0), COOL, 110, 5, 15, (45, 85), 0.8)
    anchor = on_side(0.9, 0.55)
    model.beam(anchor + (side * 0.8, 2, 0), anchor + (side * 0.3, 0, 0), 0.5, 0.5, DARK)
    model.beam(anchor + (side * 0.8, 0, -1), anchor + (0, 0, 1), 0.7, 0.7, DARK, True)


def ship() -> Model:
    model, hull = Model(), Hull(180, 28, 9, 4.5, Finish("topsides", (1.0, 1.0, 1.0)), 0.42)
    _hull(model, hull)
    _paint_on(model, hull, "NORDHAVEL", 2.8, -0.05, 0.54)
    _paint_on(model, hull, "AURORA STRAND", 0.9, 0.78, 0.76)
    for station, metres in product((-0.62, 0.38), (3, 4)):
        _paint_on(model, hull, f"1{metres}", 0.3, station, metres / hull.deck_m)
    model.place(words("AURORA STRAND", 1, CHALK), (0, 6.6, -90.05), 180)
    model.place(_accommodation(), (0, hull.deck_m, -58))
    _cargo(model, hull.deck_m)
    _mast(model, (0, 13, 78), 13)
    flood(model, (0, 22, 77), (0, -0.8, -1), COOL, 35, 12, 26)
    for side in (-1, 1):
        _side_gear(model, hull, side)
    edge = hull.point(STATIONS, np.ones(1))
    for station, z in ((12, 108), (12, 96), (8, 36), (3, -48), (0, -108), (1, -102)):
        model.rope(edge[station], (QUAY_X, QUAY_Y, z), 1.0, 0.06, ROPE)
    return model


def tug() -> Model:
    model, hull = Model(), Hull(26, 9, 1.7, 1.5, Finish("plating", (0.5, 0.05, 0.03)), 0.16)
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
