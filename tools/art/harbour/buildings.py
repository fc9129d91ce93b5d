"""Warehouses, the shed that a road runs through, offices, tanks and pipes."""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from harbour.fittings import beacon, bulb, flood, ladder, railing, wall_lamp, windows
from harbour.lettering import width, words
from harbour.materials import (AMBER, CHALK, CONCRETE, COOL, CYAN, DARK, GALVANISED, GLASS,
                               GREEN, GREY, HAZARD, LIT_WINDOWS, NEON_NITS, PINK, RED, RUBBER,
                               SODIUM, TIMBER, TUBE, TUNGSTEN, WARM, WHITE, YELLOW, Colour, Finish,
                               glow, plain, steel)
from harbour.model import DOWN, ORIGIN, Model

PLINTH_M, BAY_M = 1.3, 6.0
ROOF = Finish("cladding", (0.3, 0.31, 0.33))


class Warehouse(NamedTuple):
    length_m: float
    depth_m: float
    eaves_m: float
    ridge_m: float
    paint: Colour
    trim: Colour
    front: str  # a letter for each bay: Door, Loading bay, Office or Wall; a capital has a lamp
    back: str
    sign: str = ""
    neon: Colour = RED


@cache
def _roller_door(sill_m: float, paint: Colour, ajar: bool) -> Model:
    model, top = Model(), 4.6
    gap_m = 0.7 * ajar
    model.panel(-2, sill_m + gap_m, 2, top, 0.14, Finish("shutter", paint))
    if ajar:
        model.panel(-2, sill_m, 2, sill_m + gap_m, 0.13, LIT_WINDOWS[0])
    model.prism([(0, top), (0.5, top), (0.5, top + 0.3), (0, top + 0.55)], -2.3, 2.3, GREY)
    for side in (-1, 1):
        model.box((side * 2, 0, 0), (side * 2.22, top, 0.26), RUBBER if sill_m else GREY, "-z-y+y")
        model.box((side * 2.3, 0, 0.3), (side * 2.55, 1.2, 0.55), HAZARD, "-y")
    if sill_m:
        model.box((-2, 0, 0), (2, sill_m, 0.5), CONCRETE, "-z-y")
        model.panel(-2, sill_m - 0.2, 2, sill_m, 0.52, HAZARD)
        model.place(bulb(GREEN if ajar else RED, 40), (2.5, 2.6, 0.12), scale=0.2)
    return model


@cache
def _office_bay() -> Model:
    model = Model()
    windows(model, -2.4, 0.9, 1.5, 1.3, 3, 1.0, 5)
    model.box((1.35, 0, 0), (2.35, 2.2, 0.16), steel((0.1, 0.2, 0.35)), "-z-y")
    model.panel(1.65, 1.3, 2.05, 1.9, 0.18, LIT_WINDOWS[0])
    model.box((1.1, 2.45, 0), (2.6, 2.55, 0.9), GREY, "-z")
    model.box((1.65, 2.62, 0), (2.05, 2.8, 0.1), glow(GREEN, 15), "-z")
    model.box((-1.6, 3.2, 0), (-0.6, 3.9, 0.4), WHITE, "-z")
    model.lathe((-1.25, 3.55, 0.4), [(0.27, 0), (0, 0.02)], DARK, 8, (0, 0, 1))
    return model


def _wall(bays: str, eaves_m: float, paint: Colour, trim: Colour, seed: int) -> Model:
    """It faces +Z from z = 0."""
    model, half = Model(), len(bays) * BAY_M / 2
    model.panel(-half, PLINTH_M, half, eaves_m, 0, Finish("cladding", paint))
    model.box((-half - 0.1, -0.3, 0), (half + 0.1, PLINTH_M, 0.1), CONCRETE, "-z-y")
    model.box((-half - 0.3, eaves_m - 0.45, 0), (half + 0.3, eaves_m, 0.35), steel(trim), "-z")
    for number, kind in enumerate(bays):
        x = (number + 0.5) * BAY_M - half
        if kind in "DdLl":
            sill_m = 1.1 * (kind in "Ll")
            model.place(_roller_door(sill_m, trim, number % 3 == 1), (x, 0, 0))
            model.place(words(str(number % 4 + 1), 0.6, CHALK), (x - 1.5, 5.3, 0.03))
        elif kind in "Oo":
            model.place(_office_bay(), (x, 0, 0))
        elif eaves_m > 7:
            windows(model, x - 2.4, x + 2.4, 4.0, 1.0, 4, 0.7, seed + number)
        if kind.isupper():
            model.place(wall_lamp(), (x, min(6.0, eaves_m - 0.8), 0))
    for x in np.arange(-half, half + 1, BAY_M):
        model.box((x - 0.14, PLINTH_M, 0), (x + 0.14, eaves_m, 0.12), steel(trim), "-z-y+y")
    for x in np.arange(0.4 - half, half, 2 * BAY_M):
        model.tube((x, 0.1, 0.22), (x, eaves_m - 0.4, 0.22), 0.07, GALVANISED, 5)
    return model


def _roof(model: Model, length_m: float, depth_m: float, eaves_m: float, ridge_m: float) -> None:
    """Its ridge runs along X."""
    slope, end, edge = Model(), length_m / 2 + 0.35, depth_m / 2 + 0.35
    slope.face([(-end, eaves_m, edge), (end, eaves_m, edge), (end, ridge_m, 0), (-end, ridge_m, 0)],
               ROOF)
    for x in (-end, end):
        slope.beam((x * 0.995, eaves_m - 0.1, edge), (x * 0.995, ridge_m - 0.1, 0), 0.45, 0.4, GREY)
    for x in np.arange(BAY_M / 2, end, 2 * BAY_M):
        slope.lathe((x, ridge_m - 0.2, 0), [(0.35, 0), (0.35, 0.8), (0.6, 0.85), (0, 1.2)],
                    GALVANISED, 6)
    for yaw in (0, 180):
        model.place(slope, yaw_deg=yaw)


def _neon(text: str, height_m: float, colour: Colour, setback_m: float = 1.2) -> Model:
    model, half = Model(), width(text) * height_m / 2 + 0.4
    model.box((-half, -0.35, 0), (half, height_m + 0.35, 0.25), RUBBER, "-z")
    model.place(words(text, height_m, glow(colour, NEON_NITS)), (0, 0, 0.3))
    # Behind the board, which hides its glare.
    model.lamp((0, height_m / 2, -setback_m), colour, 9, 9, 18, (25, 55), (0, -0.7, 1))
    return model


def warehouse(plan: Warehouse) -> Model:
    model, end, front = Model(), plan.length_m / 2, plan.depth_m / 2
    model.place(_wall(plan.front, plan.eaves_m, plan.paint, plan.trim, 1), (0, 0, front))
    model.place(_wall(plan.back, plan.eaves_m, plan.paint, plan.trim, 20), (0, 0, -front), 180)
    gable = Model()
    gable.face([(-front, PLINTH_M, 0), (front, PLINTH_M, 0), (front, plan.eaves_m, 0),
                (0, plan.ridge_m, 0), (-front, plan.eaves_m, 0)], Finish("cladding", plan.paint))
    gable.box((-front, -0.3, 0), (front, PLINTH_M, 0.1), CONCRETE, "-z-y")
    gable.place(_office_bay(), (-front / 2, 0, 0))
    gable.place(_roller_door(0, plan.trim, False), (front / 3, 0, 0))
    gable.place(wall_lamp(), (0, 5.8, 0))
    if plan.eaves_m > 7:
        windows(gable, 2 - front, front - 2, 6.6, 1.3, int(front / 1.5), 0.85, 3)
    ladder(gable, (front - 0.8, 2.2, 0.2), plan.eaves_m - 1.4)
    for side in (-1, 1):
        model.place(gable, (side * end, 0, 0), side * 90)
    _roof(model, plan.length_m, plan.depth_m, plan.eaves_m, plan.ridge_m)
    if plan.sign:
        model.place(_neon(plan.sign, 0.5 * (plan.eaves_m - 7), plan.neon), (0, 7.2, front + 0.15))
    model.solid((-end - 0.3, 0, -front - 0.5), (end + 0.3, plan.eaves_m, front + 0.5))
    return model


def _portal_frame(half: float, eaves_m: float, ridge_m: float) -> Model:
    model, red_lead = Model(), steel((0.42, 0.1, 0.05))
    for side in (-1, 1):
        x = side * (half - 0.4)
        model.box((x - 0.35, 0, -0.18), (x + 0.35, eaves_m, 0.18), red_lead, "-y+y")
        model.box((x - 0.42, 0, -0.26), (x + 0.42, 1.8, 0.26), HAZARD, "-y")
        model.beam((x, eaves_m - 0.3, 0), (0, ridge_m - 0.4, 0), 0.25, 0.35, red_lead)
        for number in range(6):
            low, high = (number + number % 2) / 6, (number + 1 - number % 2) / 6
            model.beam((x * low, eaves_m - 1, 0),
                       (x * high, ridge_m - 0.4 - (ridge_m - eaves_m) * high, 0), 0.1, 0.1,
                       red_lead)
    model.beam((-half, eaves_m - 1, 0), (half, eaves_m - 1, 0), 0.2, 0.22, red_lead)
    return model


def _high_bay(y: float) -> Model:
    """Its cone is narrow, which keeps the walls and the air dark between the pools."""
    model = Model()
    model.box((-0.22, y + 0.1, -1.3), (0.22, y + 0.33, 1.3), GREY)
    model.box((-0.15, y, -1.2), (0.15, y + 0.1, 1.2), glow(TUBE, 150), "+y")
    model.lamp((0, y - 0.25, 0), TUBE, 62, y - 0.25, 12, (22, 60))
    return model


def _gallery(half_length_m: float) -> Model:
    """A storage deck on brackets, over the height of a car. Its wall is at z = 0."""
    model, deck_y, reach_m, random = Model(), 4.0, 2.2, np.random.default_rng(5)
    model.box((-half_length_m, deck_y - 0.25, 0), (half_length_m, deck_y, reach_m), DARK, "-z")
    model.box((-half_length_m, deck_y - 0.3, reach_m), (half_length_m, deck_y, reach_m + 0.05),
              HAZARD, "-z")
    bay, load = Model(), Model()
    bay.beam((0, 2.4, 0), (0, deck_y - 0.2, reach_m - 0.2), 0.14, 0.14, YELLOW)
    railing(bay, [(-2, deck_y, reach_m), (2, deck_y, reach_m)], radius=0.05)
    bay.box((-0.7, deck_y - 0.4, 1.2), (0.7, deck_y - 0.3, 1.4), glow(WARM, 60), "+y")
    load.box((-0.6, 0, -0.6), (0.6, 1.1, 0.6), TIMBER, "-y")
    for x in np.arange(2 - half_length_m, half_length_m, 4):
        model.place(bay, (x, 0, 0))
        model.place(load, (x + random.uniform(-1, 1), deck_y, 1.2), random.uniform(-9, 9),
                    scale=(random.uniform(1, 2.2), random.uniform(0.9, 2.0), 1))
    return model


def _travelling_crane(half: float) -> Model:
    model = Model()
    lit = YELLOW._replace(material=glow(AMBER, 0.45).material)  # it is above the lamps' cones
    model.box((-half, 6.9, -0.45), (half, 7.15, 0.45), HAZARD, "-x+x+y")
    model.box((-half, 7.85, -0.3), (half, 8.0, 0.3), lit, "-x+x+y")
    brace = Model()
    brace.beam((0, 7.1, 0), (1, 7.9, 0), 0.3, 0.12, lit)
    for x, yaw in product(np.arange(1 - int(half), half, 2), (0, 180)):
        model.place(brace, (x, 0, 0), yaw)
    model.box((-7.9, 6.2, -0.6), (-6.1, 6.9, 0.6), HAZARD)
    model.beam((-7, 6.2, 0), (-7, 5.0, 0), 0.08, 0.08, DARK)
    model.box((-7.25, 4.5, -0.15), (-6.75, 5.0, 0.15), YELLOW)
    return model


def shed() -> Model:
    model, half, end, eaves_m, ridge_m = Model(), 12.9, 24.0, 9.0, 12.0
    paint, trim, lining = (0.16, 0.3, 0.33), (0.7, 0.7, 0.66), Finish("cladding", (0.4, 0.46, 0.42))
    side, inside, gable, roof = Model(), Model(), Model(), Model()
    side.place(_wall("wwwwowww", eaves_m, paint, trim, 40), (0, 0, half))
    side.face([(end, eaves_m, half), (-end, eaves_m, half), (-end, ridge_m - 0.1, 0),
               (end, ridge_m - 0.1, 0)], lining)
    for share in (0.25, 0.5, 0.75):
        y = ridge_m - 0.2 - (ridge_m - eaves_m) * share
        side.beam((-end, y, half * share), (end, y, half * share), 0.12, 0.2, GREY)
    inside.panel(-end, PLINTH_M, end, eaves_m, 0, lining)
    inside.box((-end, -0.3, 0), (end, PLINTH_M, 0.2), CONCRETE, "-z-y")
    for y, radius, finish in ((3.6, 0.09, GREY), (6.2, 0.08, steel((0.6, 0.04, 0.03))),
                              (6.5, 0.13, GALVANISED)):
        inside.tube((-end, y, 0.2), (end, y, 0.2), radius, finish)
    for x in (-16, 8):
        inside.place(_office_bay(), (x, 0, 0.05))
    inside.place(_roller_door(0, (0.1, 0.2, 0.4), False), (0, 0, 0.1))
    inside.place(words("KEEP CLEAR", 0.6, plain((0.5, 0.03, 0.02))), (-8, 2.2, 0.03))
    inside.place(_gallery(end - 2))
    side.place(inside, (0, 0, half - 0.05), 180)
    gable.prism([(-half, 7.5), (half, 7.5), (half, eaves_m), (0, ridge_m), (-half, eaves_m)],
                end - 0.3, end, Finish("cladding", paint))
    gable.box((end - 0.4, 7.3, -11), (end + 0.1, 7.75, 11), HAZARD)
    # Its lamp stays outside the gable, or it would light that from within.
    gable.place(_neon("TRANSIT 4", 1.3, PINK, setback_m=0), (end, 8.5, 0), 90)
    for z in (-1, 1):
        gable.box((end - 0.3, 0, z * 11.3), (end, 7.5, z * half), Finish("cladding", paint), "-y+y")
        gable.box((end - 0.4, 0, z * 11), (end + 0.1, 7.3, z * 11.4), HAZARD, "-y+y")
        model.solid((z * 12.1, 0, -end), (z * (half + 0.2), eaves_m, end))
        for x in (-1, 1):
            model.solid((x * 11, 0, z * (end - 0.4)), (x * half, eaves_m, z * (end + 0.1)))
    _roof(roof, 2 * end, 2 * half, eaves_m, ridge_m)
    model.place(roof, yaw_deg=90)
    for yaw, part in product((-90, 90), (side, gable)):
        model.place(part, yaw_deg=yaw)
    frame = _portal_frame(half, eaves_m, ridge_m)
    high_bay = _high_bay(eaves_m - 1.45)
    for number, z in enumerate(np.arange(-20, 21, 8)):
        model.place(frame, (0, 0, z))
        model.place(high_bay, (5.5 * (-1) ** number, 0, z))
    model.place(_travelling_crane(half - 0.8))
    return model


def _room(width_m: float, depth_m: float, light: Colour | None) -> Model:
    """Behind a glazed front at z = 0. A faint glow stands for light that has bounced."""
    model, half, height = Model(), width_m / 2, 2.7
    wall = glow(light or COOL, 1.1 if light else 0.0)._replace(colour=(0.7, 0.68, 0.62))
    model.panel(-half, 0, half, height, -depth_m, wall)
    model.box((-half, height - 0.04, -depth_m), (half, height, -0.1), wall, "+y-x+x-z")
    for side in (-1, 1):
        x = side * half / 2
        model.box((2 * x, 0, -depth_m), (side * (half - 0.06), height, -0.1), wall, "-y+y-z")
        model.box((x - 0.7, 0.68, -1.5), (x + 0.7, 0.74, -0.7), TIMBER)
        model.box((x - 0.7, 0, -1.5), (x - 0.3, 0.68, -0.7), GREY, "-y+y")
        model.box((x - 0.1, 0.8, -0.95), (x + 0.5, 1.17, -0.9), DARK)
    model.box((-0.4, 0, -depth_m), (0.6, 1.9, 0.4 - depth_m), TIMBER, "-y-z")
    model.panel(half - 1.2, 1.2, half - 0.3, 1.9, 0.02 - depth_m, glow(CYAN, 2))
    if light:
        z = -0.6 * depth_m
        model.box((-0.7, height - 0.12, z - 0.15), (0.7, height - 0.04, z + 0.15), glow(light, 80))
        model.lamp((0, height - 0.3, z), light, 40, 2, 3.6, (50, 89))
    model.panel(-half, 0, half, height, -0.05, GLASS)
    for x in np.linspace(-half, half, 4):
        model.box((x - 0.04, 0, -0.1), (x + 0.04, height, 0.06), DARK, "-y+y")
    return model


def office() -> Model:
    model, storey_m = Model(), 3.4
    rooms = [_room(4.3, 4, it) for it in (TUNGSTEN, COOL, None)]
    model.box((-8.6, 0, -5), (8.6, 10, 0.7), Finish("cladding", (0.6, 0.62, 0.62)), "-y+y")
    flank, rear = Model(), Model()
    for floor, kinds in enumerate(((0, 0, 1, 0), (1, 2, 0, 1), (0, 1, 1, 2))):
        y = 0.3 + floor * storey_m
        model.box((-9.1, y + 2.7, -5.1), (9.1, y + storey_m, 5.1), CONCRETE)
        for bay, kind in enumerate(kinds):
            model.place(rooms[kind], ((bay - 1.5) * 4.3, y, 4.8))
        windows(flank, -3.6, 3.6, y + 1, 1.3, 6, 0.6, floor)
        windows(rear, -7.5, 7.5, y + 1, 1.3, 10, 0.6, floor + 7)
    model.box((-9.1, -0.3, -5.1), (9.1, 0.3, 5.1), CONCRETE, "-y")
    for side in (-1, 1):
        model.box((side * 8.6, 0, -5), (side * 9, 10, 5), Finish("cladding", (0.2, 0.3, 0.45)))
        model.place(flank, (side * 9, 0, 0), side * 90)
        flood(model, (side * 4.3, 3.2, 5.3), (0, -1, 0.9), WARM, 35, 3.5, 10, (35, 70), 0.5)
    model.place(rear, (0, 0, -5), 180)
    model.place(_neon("PORT CONTROL", 0.8, CYAN), (0, 10.9, 4.6))
    model.box((-5.2, 10.5, 2), (5.2, 12.05, 4.6), GREY, "-y")
    model.tube((7, 10.5, -3), (7, 17, -3), 0.06, GALVANISED)
    beacon(model, (7, 17, -3), RED, 0.3)
    model.solid((-9.1, 0, -5.1), (9.1, 10.5, 5.1))
    return model


def gatehouse() -> Model:
    model, flank = Model(), Model()
    model.box((-1.9, -0.2, -3), (1.9, 0.3, 3), CONCRETE, "-y")
    model.box((-1.7, 0.3, -2.8), (1.7, 3, 0.4), Finish("cladding", (0.8, 0.8, 0.75)), "-y+y")
    model.prism([(-3, 3), (3.5, 3), (3.7, 3.5), (-3, 3.5)], -2.1, 2.1, steel((0.08, 0.2, 0.45)),
                0.05)
    model.place(_room(3.3, 2.3, TUNGSTEN), (0, 0.3, 2.8))
    windows(flank, -2.2, 2.2, 1.4, 1.2, 4, 1.0, 2)
    for side in (-1, 1):
        model.box((side * 1.66, 0.3, 0.4), (side * 1.7, 3, 2.8), WHITE, "-y+y")
        model.place(flank, (side * 1.7, 0, 0), side * 90)
    model.place(words("GATE 2", 0.3, glow(COOL, 15)), (0, 3.1, 3.72))
    flood(model, (0, 2.95, 3.3), (0, -1, 0.6), WARM, 35, 2.8, 9, (35, 70), 0.4)
    model.solid((-1.9, 0, -3), (1.9, 3.5, 3))
    return model


def tank(radius: float, height_m: float, name: str, band: Colour) -> Model:
    model, paint = Model(), Finish("plating", (0.85, 0.85, 0.8))
    model.lathe(ORIGIN, [(radius + 0.5, -0.3), (radius + 0.5, 0.5), (0, 0.5)], CONCRETE, 20)
    girder_y = 0.8 * height_m
    model.lathe(ORIGIN, [(radius - 0.5, girder_y - 0.6), (radius + 0.5, girder_y),
                         (radius - 0.5, girder_y + 0.2)], GREY, 20)

    def round_wall(turn: float, y: float, out: float = 0.0) -> tuple[float, float, float]:
        return (radius + out) * np.sin(turn), y, (radius + out) * np.cos(turn)

    band_y, letter_m = 0.52 * height_m, 0.13 * height_m
    # A wall behind the band would show through once simplified, and one level with it be welded on.
    low, high = band_y - 0.5, band_y + letter_m + 0.5
    model.lathe(ORIGIN, [(radius, 0.5), (radius, low)], paint, 24)
    model.lathe(ORIGIN, [(radius + 0.02, low - 0.05), (radius + 0.02, high + 0.05)],
                Finish("plating", band), 24)
    model.lathe(ORIGIN, [(radius, high), (radius, height_m), (0, height_m + radius / 7)], paint, 24)
    for letter, matrix in words(name, letter_m, CHALK).parts:
        turn = matrix[0, 3] / radius + 0.25
        facing_deg = np.degrees(turn + 0.4 * letter_m / radius)
        model.place(letter, round_wall(turn, band_y, 0.1), facing_deg)
    for turn in np.linspace(-1.5, 1.5, 4):
        model.place(bulb(WARM), round_wall(turn, height_m + 1.3), scale=0.35)
    railing(model, [round_wall(it, height_m) for it in np.linspace(0, 2 * np.pi, 13)])
    climb = [(share * 1.3 * height_m / radius + 0.9, share * height_m)
             for share in np.linspace(0, 1, 7)]
    railing(model, [round_wall(*it, 0.9) for it in climb])
    for foot, head in zip(climb, climb[1:]):
        model.beam(round_wall(*foot, 0.45), round_wall(*head, 0.45), 0.9, 0.2, GREY)
    model.tube(round_wall(1.6, 0, 0.4), round_wall(1.6, height_m, 0.4), 0.22, GALVANISED)
    model.tube((0, 0, radius + 4), (0, 1, radius + 4), 0.06, GALVANISED)
    flood(model, (0, 1.1, radius + 4), (0, 1, -0.8), SODIUM, 45, 7, 22, (30, 70), 1)
    beacon(model, (0, height_m + radius / 7 + 0.25, 0), RED, 0.5)
    model.round_solid(radius + 0.5, height_m, 20)
    return model


def pipe_bridge() -> Model:
    model, half, deck = Model(), 12.4, 7.2
    for side in (-1, 1):
        for y in (deck, deck + 2):
            model.beam((-half, y, side * 1.4), (half, y, side * 1.4), 0.22, 0.25, GREY, True)
        for number, x in enumerate(np.linspace(-half, half, 13)[:-1]):
            lift = 2 * (number % 2)
            model.beam((x, deck + lift, side * 1.4), (x + half / 6, deck + 2 - lift, side * 1.4),
                       0.12, 0.12, GREY)
        x = side * half
        for z in (-1.4, 1.4):
            model.beam((x, 0, z), (x, deck + 2, z), 0.35, 0.35, GREY)
            model.beam((x, 1.2, z), (x, deck, -z), 0.1, 0.1, GREY)
        model.box((x - 0.4, -0.2, -1.8), (x + 0.4, 1.1, 1.8), CONCRETE, "-y")
        model.solid((x - 0.4, 0, -1.8), (x + 1.9, deck, 1.8))
        flood(model, (x / 3, deck - 0.25, 0), DOWN, SODIUM, 50, 6.7, 15, (30, 70), 1)
    for x in np.linspace(-half, half, 7):
        model.beam((x, deck, -1.4), (x, deck, 1.4), 0.2, 0.2, GREY)
    for z, radius, finish in ((-0.8, 0.4, GALVANISED), (0.05, 0.28, YELLOW),
                              (0.8, 0.33, steel((0.08, 0.3, 0.14)))):
        y = deck + 0.1 + radius
        bend = [(half, y), (half + 0.4, y), (half + 1.05, y - 0.25), (half + 1.3, y - 0.9),
                (half + 1.3, y - 1.3), (half + 1.3, -0.3)]
        path = [(-x, y, z) for x, y in bend[::-1]] + [(x, y, z) for x, y in bend]
        model.pipe(np.array(path), radius, finish, 8)
        for x in (-8, 0, 8):
            model.lathe((x, y, z), [(0, 0), (radius * 1.25, 0), (radius * 1.25, 0.15), (0, 0.15)],
                        GREY, 8, (1, 0, 0))
    return model


def models() -> dict[str, Model]:
    return {
        "warehouse_large": warehouse(Warehouse(
            60, 30, 10.5, 13, (0.5, 0.53, 0.55), (0.08, 0.2, 0.42), "OlLlwWdDwW", "wWwwDdwwWw",
            "HALVERN FREIGHT", (1.0, 0.07, 0.02))),
        "warehouse_medium": warehouse(Warehouse(
            36, 20, 9, 11, (0.42, 0.12, 0.07), (0.6, 0.6, 0.56), "DdOwLl", "wWwwOw", "COLD STORE",
            CYAN)),
        "warehouse_small": warehouse(Warehouse(
            18, 12, 6.6, 8, (0.14, 0.3, 0.2), (0.6, 0.55, 0.4), "DdO", "wow")),
        "shed": shed(), "office": office(), "gatehouse": gatehouse(),
        "tank_large": tank(12, 15, "DRYFORK", (0.6, 0.06, 0.03)),
        "tank_small": tank(6, 11, "OSKELL", (0.04, 0.2, 0.5)), "pipe_bridge": pipe_bridge(),
    }
