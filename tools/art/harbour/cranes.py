"""The ship-to-shore crane, the yard's gantry, a conveyor, and the start line's sign."""

from functools import cache
from itertools import product

import numpy as np

from harbour.containers import add_box
from harbour.fittings import beacon, bulb, flood, floodlight, glint, railing, stairs, wheel, windows
from harbour.lettering import words
from harbour.liveries import HEIGHT_M, LONG_M
from harbour.materials import (AMBER, CHALK, COOL, DARK, GALVANISED, GLASS, GREY, HAZARD, LED,
                               LIT_WINDOWS, NEON_NITS, RED, RUBBER, SODIUM, WARM, WHITE, YELLOW,
                               Finish, glow, steel)
from harbour.model import DOWN, Model, Point, pose

LEG_X, LEG_Z = 9.0, 15.0
PORTAL_Y, GIRDER_Y, TOP_Y = 14.2, 42.0, 44.5
GIRDER_X, BACK_Z, BOOM_M = 3.0, -35.0, 53.0
HINGE, APEX = (0.0, GIRDER_Y, 17.0), (2.2, 70.0, 12.0)
RAISED_DEG = 80
HOUSE = Finish("cladding", (0.85, 0.85, 0.82))


@cache
def _bogie() -> Model:
    """Eight wheels under rocking beams, running along Z."""
    truck, pin, model = Model(), Model(), Model()
    pin.lathe((-0.7, 0, 0), [(0, 0), (0.22, 0), (0.22, 1.4), (0, 1.4)], DARK, 6, (1, 0, 0))
    model.place(pin, (0, 2.75, 0), scale=(1, 1.4, 1.4))
    for z in (-1.3, 1.3):
        model.box((-0.68, 1.85, z - 0.04), (0.68, 2.85, z + 0.04), YELLOW, "-y")
    truck.prism([(-0.95, 0.25), (0.95, 0.25), (0.95, 0.8), (0.3, 1.2), (-0.3, 1.2), (-0.95, 0.8)],
                -0.4, 0.4, GREY)
    for z in (-0.5, 0.5):
        truck.lathe((-0.45, 0.38, z), [(0, 0), (0.38, 0), (0.38, 0.9), (0, 0.9)], DARK, 6,
                    (1, 0, 0))
    truck.box((0.4, 0.7, -0.3), (0.85, 1.3, 0.3), DARK, "-x")
    for z in (-3.15, -1.05, 1.05, 3.15):
        model.place(truck, (0, 0, z))
    for z in (-2.1, 2.1):
        model.prism([(z - 1.4, 1.05), (z + 1.4, 1.05), (z + 1.4, 1.4), (z + 0.4, 2), (z - 0.4, 2),
                     (z - 1.4, 1.4)], -0.5, 0.5, YELLOW)
        model.place(pin, (0, 1.85, z))
        model.box((-0.55, 0.3, 2 * z), (0.55, 1.0, 2.14 * z), HAZARD)
    model.prism([(-2.6, 1.85), (2.6, 1.85), (2.6, 2.3), (0.9, 3.1), (-0.9, 3.1), (-2.6, 2.3)],
                -0.6, 0.6, YELLOW)
    return model


@cache
def _cab() -> Model:
    """It hangs from its origin, and looks along +Z."""
    model = Model()
    model.box((-1.2, -0.35, -1.6), (1.2, 0, 1.6), WHITE)
    model.box((-1.15, -2.8, -1.5), (1.15, -0.35, -0.3), WHITE, "+y+z")
    model.box((-1.15, -2.8, -0.3), (1.15, -2.55, 1.1), WHITE)
    model.panel(-1.15, -2.55, 1.15, -0.35, -0.3, LIT_WINDOWS[0])
    model.prism([(-0.29, -2.54), (1.05, -2.54), (1.5, -1.6), (1.4, -0.36), (-0.29, -0.36)],
                -1.1, 1.1, GLASS)
    model.box((-0.3, -2.55, 0), (0.3, -1.3, 0.4), DARK, "-y")
    model.box((-0.9, -0.42, -0.1), (0.9, -0.37, 1.1), LIT_WINDOWS[0], "+y")
    for x in (-1.1, 1.1):
        model.beam((x, -2.55, 1.05), (x, -1.6, 1.5), 0.1, 0.1, DARK)
        model.beam((x, -1.6, 1.5), (x, -0.35, 1.4), 0.1, 0.1, DARK)
    return model


@cache
def spreader() -> Model:
    """It grips a long container that lies along Z under its origin."""
    model, end = Model(), LONG_M / 2
    model.box((-0.8, 0.15, -2.6), (0.8, 0.9, 2.6), YELLOW)
    for side in (-1, 1):
        model.beam((side * 0.45, 0.4, -end), (side * 0.45, 0.4, end), 0.3, 0.35, DARK)
        model.box((-1.22, 0, side * end), (1.22, 0.55, side * (end - 0.45)), HAZARD)
        model.lathe((-0.3, 1.3, side * 2), [(0, 0), (0.55, 0), (0.55, 0.6), (0, 0.6)], GREY, 8,
                    (1, 0, 0))
    return model


def _hoist(drop_m: float, load: str) -> Model:
    """A trolley whose spreader lies along Z, `drop_m` below it."""
    model = Model()
    model.box((-2.6, -0.5, -3.4), (2.6, 0.3, 3.4), GREY)
    model.place(spreader(), (0, -drop_m, 0))
    for x, z in product((-1, 1), repeat=2):
        model.tube((x * 1.6, -0.5, z * 2.6), (x * 0.3, 1.4 - drop_m, z * 2), 0.045, DARK, 3)
    if load:
        add_box(model, LONG_M, load, (0, -drop_m - HEIGHT_M, 0))
    return model


def _girders(start: float, end: float, paint: Finish, tip: Finish) -> Model:
    """Twin boxes along Z with ties, a walkway and its lamps."""
    model = Model()
    joints = np.linspace(start, end, 7)
    for x, (number, (near, far)) in product((-GIRDER_X, GIRDER_X),
                                            enumerate(zip(joints, joints[1:]))):
        model.box((x - 0.6, -1.1, near), (x + 0.6, 1.1, far), tip if number in (3, 5) else paint,
                  "-z" * (number > 0) + "+z" * (number < 5))
    for number, z in enumerate(joints):
        model.beam((-GIRDER_X, 0.9, z), (GIRDER_X, 0.9, z), 0.7, 0.7, paint)
        model.place(floodlight(SODIUM if number % 2 else COOL), (GIRDER_X + 1.2, -0.6, z), 90, 70,
                    1.2)
        model.place(floodlight(COOL), (-GIRDER_X - 1.0, -0.6, z), -90, 70, 1.2)
        if number % 2 == 0:
            glint(model, (0, -1.6, z), COOL, 250)
            model.place(floodlight(COOL), (0, -1.2, z), 0, 90, 1.2)
        if number:
            side = GIRDER_X * (-1) ** number
            model.tube((side, 0.9, z), (-side, 0.9, joints[number - 1]), 0.2, paint, 5)
    model.box((GIRDER_X + 0.6, -0.1, start), (GIRDER_X + 1.6, 0, end), GREY)
    railing(model, [(GIRDER_X + 1.6, 0, start), (GIRDER_X + 1.6, 0, end)], radius=0.045)
    return model


def _sill_face(paint: Finish) -> Model:
    """What is passed at arm's length, on the side of a sill beam that looks along +Z."""
    model, end = Model(), LEG_X + 1.6
    model.place(words("PORT HALVERN", 0.95, CHALK), (0, 3.55, 0.88))
    for y in (3.08, 4.94):
        model.box((-end, y, 0.8), (end, y + 0.08, 1.0), paint, "-z")
    for side in (-1, 1):
        model.panel(side * LEG_X - 1.6, 3.16, side * LEG_X + 1.6, 3.6, 0.87, HAZARD)
        for x in (6.4, LEG_X - 0.8, LEG_X + 0.8):
            model.box((side * x - 0.04, 3.1, 0.8), (side * x + 0.04, 4.95, 0.98), paint, "-z-y+y")
    model.tube((-LEG_X, 5.15, 0.7), (LEG_X, 5.15, 0.7), 0.06, GALVANISED, 4)
    model.box((5.6, 5, 0.1), (7, 6.5, 0.8), GREY, "-y")
    model.panel(5.8, 6, 6.1, 6.2, 0.82, glow(AMBER, 20))
    return model


def _power_pack() -> Model:
    """Its long sides look along X."""
    model, side = Model(), Model()
    model.prism([(-2.6, 0), (2.6, 0), (2.6, 2.4), (-2.6, 2.4)], -0.9, 0.9, WHITE, 0.08)
    side.box((-2.3, 0.5, 0), (-0.3, 2.1, 0.05), Finish("shutter", (0.15, 0.16, 0.17)), "-z")
    for left in (0, 1.15):
        side.box((left, 0.2, 0), (left + 1.1, 2.1, 0.04), WHITE, "-z")
        side.box((left + 0.9, 1, 0), (left + 0.96, 1.3, 0.09), DARK, "-z")
    side.panel(0.3, 1.5, 0.8, 1.8, 0.05, HAZARD)
    side.panel(1.4, 1.6, 1.9, 1.8, 0.05, glow(AMBER, 12))
    for sign in (-1, 1):
        model.place(side, (sign * 0.9, 0, 0), sign * 90)
    model.lathe((0, 2.4, 1.8), [(0.25, 0), (0.25, 0.9), (0.1, 1), (0.1, 2.2)], DARK, 6)
    return model


def _portal(model: Model, paint: Finish) -> None:
    sill_face = _sill_face(paint)
    for z in (-LEG_Z, LEG_Z):
        model.box((-LEG_X - 1.6, 3.1, z - 0.85), (LEG_X + 1.6, 5.0, z + 0.85), paint)
        model.box((-LEG_X, TOP_Y - 1.4, z - 0.7), (LEG_X, TOP_Y + 0.9, z + 0.7), paint, "-x+x")
        for yaw in (0, 180):
            model.place(sill_face, (0, 0, z), yaw)
        for x in (-LEG_X, LEG_X):
            model.box((x - 0.8, 5, z - 0.8), (x + 0.8, TOP_Y + 1, z + 0.8), paint, "-y")
            for y in (5, PORTAL_Y + 2, 29):
                model.box((x - 0.95, y, z - 0.95), (x + 0.95, y + 0.2, z + 0.95), paint)
            model.place(_bogie(), (x, 0, z), 90)
            model.place(bulb(AMBER), (x * 1.16, 5.2, z), scale=0.35)
            model.solid((x - 4.5, 0, z - 0.7), (x + 4.5, 3.1, z + 0.7))
            model.solid((x - 0.8, 3.1, z - 0.8), (x + 0.8, TOP_Y, z + 0.8))
            model.tube((x, 33, z), (x * 0.3, TOP_Y - 1.2, z), 0.35, paint)
    for x in (-LEG_X, LEG_X):
        model.box((x - 0.7, PORTAL_Y - 1.1, -LEG_Z), (x + 0.7, PORTAL_Y + 1.1, LEG_Z), paint,
                  "-z+z")
        model.tube((x, TOP_Y, -LEG_Z), (x, TOP_Y, LEG_Z), 0.55, paint, 8)
        railing(model, [(x * 1.07, PORTAL_Y + 1.1, z) for z in (1 - LEG_Z, LEG_Z - 1)])
        model.place(words("07", 1.4, CHALK), (x * 1.083, PORTAL_Y - 0.7, 0), np.sign(x) * 90)
        for z in (-LEG_Z, LEG_Z):
            model.tube((x, PORTAL_Y + 1, 0), (x, TOP_Y - 2, z), 0.5, paint, 8)
        # From either side in turn, so that a car's shadow falls across the road.
        flood(model, (x, PORTAL_Y - 1.4, x), (0, -1, -x / 14), LED, 62, 15, 23, (16, 40), 1.5)
        # Aimed at the crane itself, which would otherwise be lost against the night.
        model.beam((x, PORTAL_Y + 1, 0), (x * 1.9, PORTAL_Y + 1, 0), 0.3, 0.3, GREY)
        flood(model, (x * 1.9, PORTAL_Y + 1.4, 0), (-x / 14, 1, 0), WARM, 36, 20, 40, (42, 76))
    model.box((-LEG_X - 2.2, 5, -LEG_Z - 0.7), (-LEG_X - 0.8, TOP_Y, 0.7 - LEG_Z), HOUSE)
    stairs(model, np.array([LEG_X + 1.8, 3.0, -LEG_Z]), 13)
    model.lathe((0, 7.6, LEG_Z + 0.9), [(0, 0), (2.5, 0), (2.5, 0.4), (0, 0.4)], GREY, 16,
                (0, 0, 1))


def _machinery_house() -> Model:
    """Its long side faces +Z."""
    model = Model()
    model.box((-8, 0, -5), (8, 5.5, 5), HOUSE, "-y+y")
    model.prism([(-5.3, 5.5), (5.3, 5.5), (0, 6.3)], -8.3, 8.3, GREY)
    model.box((-9, -0.4, -6), (9, 0, 6), GREY)
    railing(model, [(-9, 0, -6), (9, 0, -6), (9, 0, 6), (-9, 0, 6), (-9, 0, -6)], radius=0.045)
    side = Model()
    windows(side, 4.2, 7.2, 1.4, 1.1, 3, 1.0, 3, 5)
    side.place(words("HALVERN", 1.5, glow(COOL, 14)), (-1.8, 2.8, 5.1))
    for yaw in (0, 180):
        model.place(side, yaw_deg=yaw)
    return model


def quay_crane(paint: Finish, boom_deg: float) -> Model:
    model, (apex_x, apex_y, apex_z) = Model(), APEX
    _portal(model, paint)
    model.place(_girders(BACK_Z, HINGE[2] - 0.3, paint, paint), (0, GIRDER_Y, 0))
    model.place(_girders(0.3, BOOM_M, WHITE, steel((0.7, 0.06, 0.03))), HINGE, 0, -boom_deg)
    model.place(_machinery_house(), (0, TOP_Y + 1.3, -22), 90)
    model.box((-3.4, GIRDER_Y + 1, -29), (3.4, TOP_Y + 1, -17), GREY, "-y+y")
    boom = pose(HINGE, 0, -boom_deg)
    for side in (-1, 1):
        apex = (side * apex_x, apex_y, apex_z)
        model.beam((side * LEG_X, TOP_Y + 0.6, LEG_Z), apex, 1.1, 1.1, paint)
        model.tube((side * LEG_X, TOP_Y + 0.6, -LEG_Z), apex, 0.45, paint, 8)
        model.tube((side * GIRDER_X, GIRDER_Y + 1, BACK_Z + 1), apex, 0.18, WHITE, 5)
        for along_m in (BOOM_M * 0.45, BOOM_M * 0.88):
            anchor = (boom @ (side * GIRDER_X, 1, along_m, 1))[:3]
            model.tube(anchor, apex, 0.09 if boom_deg else 0.18, WHITE, 5)
        beacon(model, (boom @ (side * GIRDER_X, 1.4, BOOM_M, 1))[:3], RED, 0.8)
        beacon(model, (side * 3, apex_y + 2.1, apex_z + 1.5), RED, 0.8)
    model.beam((-5.6, 57.5, 13.5), (5.6, 57.5, 13.5), 0.7, 0.7, paint)
    model.box((-3.2, apex_y - 0.6, apex_z - 1.5), (3.2, apex_y + 0.7, apex_z + 1.5), paint)
    railing(model, [(x, apex_y + 0.7, apex_z + 1.5) for x in (-3.2, 3.2)], radius=0.045)
    trolley_z = -4 if boom_deg else 36
    model.place(_hoist(7 if boom_deg else 13, "" if boom_deg else "orange"),
                (0, GIRDER_Y - 1.4, trolley_z), 90)
    model.place(_cab(), (0, GIRDER_Y - 1.5, trolley_z - 4.4))
    for side in (-1, 1):
        model.beam((side * LEG_X, TOP_Y, 5), (side * 14, TOP_Y, 5), 0.3, 0.3, GREY)
        flood(model, (side * 14, TOP_Y + 0.4, 5), (-side * 0.6, 0.9 if boom_deg else 0.5, 0.6),
              COOL,
              30, 24, 55, (30, 65))
    if not boom_deg:
        flood(model, (0, GIRDER_Y - 1, 27), DOWN, COOL, 35, 26, 48, (20, 42), 2)
    return model


def yard_gantry() -> Model:
    model, leg_x, leg_z, top = Model(), 12.0, 3.6, 21.0
    power_pack = _power_pack()
    for x in (-leg_x, leg_x):
        model.box((x - 0.6, 1.9, -5.8), (x + 0.6, 3.0, 5.8), YELLOW)
        model.solid((x - 0.9, 0, -6), (x + 0.9, 3, 6))
        model.beam((x, top - 3, -leg_z), (x, top - 3, leg_z), 0.6, 0.7, YELLOW)
        for side in (-1, 1):
            model.box((x - 0.5, 3, side * leg_z - 0.6), (x + 0.5, top, side * leg_z + 0.6), YELLOW,
                      "-y+y", solid=True)
            model.prism([(side * 4.2 - 1.3, 0.7), (side * 4.2 + 1.3, 0.7), (side * 4.2 + 0.5, 1.9),
                         (side * 4.2 - 0.5, 1.9)], x - 0.16, x + 0.16, DARK)
            model.box((x - 0.9, 0.35, side * 5.95), (x + 0.9, 1.0, side * 6.1), HAZARD)
            model.beam((x, 0.9, side * 6), (x, 1.9, side * 5.6), 0.2, 0.15, DARK)
            model.place(bulb(AMBER), (x, 3.2, side * 5.5), scale=0.3)
            model.beam((x, top - 3.5, side * leg_z), (x * 0.75, top, side * leg_z), 0.5, 0.5,
                       YELLOW)
            for across, z in product((-0.48, 0.48), (3.35, 5.05)):
                model.place(wheel(), (x + across, 0.78, side * z), scale=1.6)
        model.place(power_pack, (x, 3, 0))
    for side in (-1, 1):
        z = side * leg_z
        model.box((-leg_x - 0.8, top, z - 0.6), (leg_x + 0.8, top + 1.8, z + 0.6), YELLOW)
        railing(model, [(x, top + 1.8, z + side * 0.55) for x in (-leg_x, leg_x)])
        model.place(words("PORT HALVERN", 1.0, DARK), (0, top + 0.4, z + side * 0.63),
                    90 - side * 90)
        model.place(floodlight(COOL), (-side * 6, top - 0.3, z), 0, 90, 1.5)
        flood(model, (side * 6, top - 0.3, z), DOWN, COOL, 32, 20, 32, (22, 48), 1.5)
        model.beam((side * leg_x, 12, z), (side * 10, 12, 2 * z), 0.15, 0.15, GREY)
        flood(model, (side * 10, 12.3, 2 * z), (-side * 0.5, 1, -side * 0.45), WARM, 40, 10, 21)
    model.place(_hoist(6, ""), (-5, top + 2.3, 0))
    model.box((-7, top + 2.6, -2), (-3, top + 4.2, 2), HOUSE, "-y")
    model.place(_cab(), (-1, top + 0.8, 0), -90)
    stairs(model, np.array([leg_x + 1.5, 3.0, 0]), 6)
    return model


def _truss(model: Model, start: Point, end: Point, bays: int) -> None:
    chord = np.linspace(start, end, bays + 1)
    for lift in (0, 2.4):
        model.tube(chord[0] + (0, lift, 0), chord[-1] + (0, lift, 0), 0.07, GALVANISED)
    for number, (near, far) in enumerate(zip(chord, chord[1:])):
        lift = 2.4 * (number % 2)
        model.tube(near + (0, lift, 0), far + (0, 2.4 - lift, 0), 0.04, GALVANISED, 4)


def start_banner() -> Model:
    model, face = Model(), Model()
    _truss(face, (-11.6, 0, 0.2), (11.6, 0, 0.2), 14)
    face.box((-8, 0.1, 0), (8, 2.3, 0.3), RUBBER, "-z")
    face.place(words("NIGHT DOCKS", 1.3, glow(COOL, NEON_NITS / 2), 0.21),
               (-0.12, 0.62, 0.34))
    for y in (0.16, 2.16):
        face.panel(-7.9, y, 7.9, y + 0.08, 0.34, glow((1.0, 0.2, 0.02), NEON_NITS))
    for side, column, row in product((-1, 1), range(3), range(4)):
        if (column + row) % 2:
            x, y = side * (6.7 + 0.42 * column), 0.36 + 0.42 * row
            face.panel(x - 0.21, y, x + 0.21, y + 0.42, 0.34, glow(COOL, 6))
    for yaw in (0, 180):
        model.place(face, yaw_deg=yaw)
    return model


def conveyor() -> Model:
    """It rises along +Z."""
    model, bay, bays, rise_m, half = Model(), Model(), 12, 13.0, 18.0
    bay_m, foot = float(np.hypot(2 * half, rise_m)) / bays, np.array([0, 1, -half])
    for x in (-0.7, 0.7):
        for y in (-0.9, 0):
            bay.beam((x, y, 0), (x, y, bay_m), 0.13, 0.13, YELLOW)
        for z in (0, bay_m):
            bay.beam((x, 0, z), (x, -0.9, bay_m / 2), 0.08, 0.08, YELLOW)
    bay.box((-0.6, 0.1, 0), (0.6, 0.3, bay_m), RUBBER, "-z+z")
    bay.box((0.75, -0.1, 0), (1.4, -0.04, bay_m), GREY, "-z+z")
    railing(bay, [(1.4, 0, 0), (1.4, 0, bay_m)], GALVANISED, 0.03)
    for x in (-0.8, 1.4):
        bay.place(bulb(WARM), (x, 1.2, 0), scale=0.32)
        bay.beam((x, -0.15, 0.5), (x, -0.15, bay_m - 0.5), 0.1, 0.1, glow(SODIUM, 25))
    joints = np.linspace(foot, (0, 1 + rise_m, half), bays + 1)
    for joint in joints[:-1]:
        model.place(bay, joint, 0, -np.degrees(np.arctan2(rise_m, 2 * half)))
    for _, y, z in joints[[4, 8]]:
        for side in (-1, 1):
            model.beam((side * y / 3, -0.3, z), (side * 0.7, y - 0.9, z), 0.25, 0.25, YELLOW)
            model.beam((side * y / 3, 0, z), (-side * y / 5, y / 2, z), 0.1, 0.1, YELLOW)
        model.solid((-y / 3, 0, z - 0.2), (y / 3, y / 2, z + 0.2))
    for joint in joints[[3, 7, 11]]:
        model.tube(joint + (1.4, 0, 0), joint + (1.4, 3.2, 0), 0.05, GALVANISED, 4)
        flood(model, joint + (1.3, 3.2, 0), (-0.2, -1, 0.2), SODIUM, 40, 6, 16, (35, 75), 0.9)
    model.lathe((0, 0, 0.5 - half), [(1.3, 0), (1.3, 1.6), (2.2, 3.2), (0, 2.6)], GREY, 4)
    model.box((-0.85, rise_m - 0.4, half - 0.4), (0.85, rise_m + 1.5, half + 0.9), GREY)
    model.solid((-1.3, 0, -half - 0.8), (1.3, 3, 1.8 - half))
    return model


def models() -> dict[str, Model]:
    return {
        "crane_lowered": quay_crane(steel((0.75, 0.13, 0.04)), 0),
        "crane_raised": quay_crane(steel((0.1, 0.33, 0.66)), RAISED_DEG),
        "yard_gantry": yard_gantry(), "start_banner": start_banner(), "conveyor": conveyor(),
    }
