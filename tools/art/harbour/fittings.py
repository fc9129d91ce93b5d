"""Small parts that many models share."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from fields import Random
from harbour import trims
from harbour.materials import (BULB_NITS, DARK, DARK_WINDOW, GALVANISED, GREY, LENS_NITS,
                               RUBBER, SODIUM, TUBE, TUNGSTEN, WARM, YELLOW, Colour, Finish, glow)
from harbour.model import UP, Lamp, Model, Point, unit

RAIL_HEIGHT_M, POST_PITCH_M = 1.1, 3.0
GLINT_RANGE_M, BEACON_CD_PER_M2 = 1.0, 400.0
ROOM_LIGHTS = (glow(TUNGSTEN, 14), glow(WARM, 7), glow(TUBE, 8))
WALL_LAMP_M = 6.0
FLIGHT_M = 3.0  # both its rise and its run


@cache
def floodlight(colour: Colour) -> Model:
    """0.7 m wide, shining along +Z. Its lens bulges so that it shows from the side."""
    model = Model()
    model.prism([(-0.25, -0.12), (0, -0.26), (0.08, 0.28), (-0.25, 0.16)], -0.36, 0.36, GREY)
    model.prism([(0, -0.22), (0.12, -0.16), (0.16, 0.18), (0.06, 0.23)], -0.31, 0.31,
                glow(colour, LENS_NITS))
    return model


@cache
def bulb(colour: Colour, nits: float = BULB_NITS) -> Model:
    """1 m across, to be scaled."""
    model = Model()
    model.lathe((0, 0, 0), [(0, -0.5), (0.45, -0.25), (0.45, 0.25), (0, 0.5)], glow(colour, nits),
                5)
    return model


def flood(model: Model, at: Point, aim: Point, colour: Colour, lux: float, distance_m: float,
          range_m: float, cone_deg: tuple[float, float] = (30, 65), size: float = 1.3) -> None:
    """A floodlight and its lamp. Every lamp glares, so each needs something to shine from."""
    x, y, z = towards = unit(np.array(aim, float))
    model.place(floodlight(colour), at, np.degrees(np.arctan2(x, z)), -np.degrees(np.arcsin(y)),
                size)
    model.lamp(at + 0.3 * size * towards, colour, lux, distance_m, range_m, cone_deg, towards)


def glint(model: Model, at: Point, colour: Colour, candela: float) -> None:
    """A lamp that is seen from afar but reaches nothing, and so costs nothing."""
    model.lamps.append(Lamp(np.array(at, float), colour, candela, GLINT_RANGE_M, UP, None))


def beacon(model: Model, at: Point, colour: Colour, size_m: float) -> None:
    model.place(bulb(colour), at, scale=size_m)
    glint(model, at + size_m * UP / 2, colour, BEACON_CD_PER_M2 * size_m ** 2)


@cache
def wall_lamp() -> Model:
    """On a wall that faces +Z, WALL_LAMP_M above what it lights."""
    model = Model()
    model.box((-0.12, -0.2, 0), (0.12, 0.2, 0.06), DARK, "-z")
    model.beam((0, 0, 0), (0, 0.2, 0.8), 0.07, 0.07, DARK)
    model.place(floodlight(SODIUM), (0, 0.15, 0.95), pitch_deg=60, scale=0.8)
    model.lamp((0, -0.15, 1.2), SODIUM, 60, WALL_LAMP_M, round(2.6 * WALL_LAMP_M), (30, 72),
               (0, -1, 0.4))
    return model


@cache
def wheel() -> Model:
    """1 m across and 0.32 m wide, on an axle along X."""
    model = Model()
    model.lathe((0, 0, 0), [(0.28, -0.14), (0.44, -0.16), (0.5, -0.11), (0.5, 0.11), (0.44, 0.16),
                            (0.28, 0.14)], RUBBER, 14, (1, 0, 0))
    for side in (-1, 1):
        model.lathe((0, 0, 0), [(0.29, 0.145), (0.24, 0.06), (0.12, 0.07), (0.1, 0.15), (0, 0.15)],
                    GALVANISED, 10, (side, 0, 0))
    return model


def railing(model: Model, path: Sequence[Point], finish: Finish = YELLOW,
            radius: float = 0.035) -> None:
    points = np.array(path, float)
    feet = [points[0]]
    for start, end in zip(points, points[1:]):
        for share in (0.5, 1.0):
            lift = share * RAIL_HEIGHT_M * UP
            model.tube(start + lift, end + lift, radius, finish, 3)
        bays = max(1, round(float(np.linalg.norm(end - start)) / POST_PITCH_M))
        feet.extend(np.linspace(start, end, bays + 1)[1:])
    for foot in feet:
        model.tube(foot, foot + RAIL_HEIGHT_M * UP, radius, finish, 3)


def ladder(model: Model, foot: Point, height_m: float, finish: Finish = GALVANISED) -> None:
    """Its rungs lie along X."""
    x, y, z = foot
    for side in (-0.25, 0.25):
        model.tube((x + side, y, z), (x + side, y + height_m, z), 0.03, finish, 4)
    for rung in np.arange(y + 0.3, y + height_m, 0.4):
        model.tube((x - 0.25, rung, z), (x + 0.25, rung, z), 0.02, finish, 3)


@cache
def _flight() -> Model:
    model, half = Model(), FLIGHT_M / 2
    model.beam((0.45, 0, -half), (0.45, FLIGHT_M, half), 0.8, 0.18, GREY)
    model.box((-0.9, FLIGHT_M - 0.1, half), (0.9, FLIGHT_M, half + 0.8), GREY)
    railing(model, [(0.87, 0, -half), (0.87, FLIGHT_M, half), (0.87, FLIGHT_M, half + 0.8),
                    (-0.87, FLIGHT_M, half + 0.8)])
    return model


def stairs(model: Model, foot: Point, flights: int) -> None:
    """Flights that zigzag along Z, with a bulb at every other landing."""
    for number in range(flights):
        at = foot + number * FLIGHT_M * UP
        model.place(_flight(), at, 180 * (number % 2))
        if number % 2 == 0:
            model.place(bulb(SODIUM), at + (0.87, FLIGHT_M + 1.3, FLIGHT_M / 2 + 0.8), scale=0.3)


def room_behind(model: Model, pane: tuple[float, float, float, float], z: float, light: Finish,
                random: Random) -> None:
    """A pane that faces +Z, by its left, foot, right and top, with one of the painted rooms."""
    left, foot, right, top = pane
    first, last = (random.integers(trims.ROOMS) + np.array([0.03, 0.97])) / trims.ROOMS
    low, high = trims.span("rooms")
    model.face([(left, foot, z), (right, foot, z), (right, top, z), (left, top, z)], light,
               [(first, low), (last, low), (last, high), (first, high)])


def windows(model: Model, left: float, right: float, sill: float, height_m: float, panes: int,
            lit_share: float, seed: int, z: float = 0.0) -> None:
    """A framed band on a wall that faces +Z. Neighbouring panes look into the same room."""
    random, edges = np.random.default_rng(seed), np.linspace(left, right, panes + 1)
    top = sill + height_m
    model.box((left - 0.08, sill - 0.1, z), (right + 0.08, top + 0.08, z + 0.06), DARK, "-z")
    light: Finish | None = None
    for pane, (start, end) in enumerate(zip(edges + 0.05, edges[1:] - 0.05)):
        if pane == 0 or random.random() < 0.4:
            light = ROOM_LIGHTS[random.integers(len(ROOM_LIGHTS))]
            light = light if random.random() < lit_share else None
        if light:
            room_behind(model, (start, sill, end, top), z + 0.08, light, random)
        else:
            model.panel(start, sill, end, top, z + 0.08, DARK_WINDOW)
