"""Onlookers and their pickups, made to be seen from 15 m or more. They face +Z."""

from dataclasses import replace
from random import Random

from furniture.assembly import (
    BLACK, BLUE, GLOSS, ORANGE, PAINT, RED, RUBBER, STEEL, WHITE, YELLOW, Assembly, Finish, strut,
)
from modelling.scene import Colour
from modelling.shapes import X_AXIS, Y_AXIS, Point, Shape, box, hull, lathe, tube

CLOTHES = Finish("paint", WHITE, crease_deg=100)
SKINS = ((0.52, 0.29, 0.19), (0.33, 0.17, 0.1), (0.15, 0.075, 0.045))
TROUSERS = ((0.04, 0.07, 0.13), (0.26, 0.2, 0.12), (0.04, 0.04, 0.045))
SHIRTS = (WHITE, RED, BLUE, BLACK, YELLOW, (0.1, 0.2, 0.12), ORANGE, (0.25, 0.36, 0.45))
# Elbow and hand, on the left: hanging, on the hip, folded and waving.
ARMS = (((0.26, 1.13, -0.02), (0.26, 0.84, 0.06)), ((0.36, 1.17, -0.07), (0.18, 0.98, 0.03)),
        ((0.24, 1.15, 0.08), (-0.06, 1.2, 0.17)), ((0.36, 1.62, 0.08), (0.33, 1.93, 0.12)))
GLASS = Finish("paint", (0.02, 0.028, 0.035), GLOSS)


def person(shirt: Colour, hat: Colour, seed: int) -> Assembly:
    made, random = Assembly(), Random(seed)
    skin, trousers = CLOTHES.tinted(random.choice(SKINS)), CLOTHES.tinted(random.choice(TROUSERS))
    trunk = lathe([(0.88, 0.19), (1.12, 0.175), (1.42, 0.22), (1.51, 0.07)], Y_AXIS, 6)
    made.add(CLOTHES.tinted(shirt), trunk.warped(lambda it: (it.x, it.y, 0.66 * it.z)))
    made.add(skin, lathe([(1.48, 0.045), (1.57, 0.085), (1.7, 0.095)], Y_AXIS, 5, False))
    brim = random.choice((0.11, 0.21))
    made.add(CLOTHES.tinted(hat), lathe([(1.69, brim), (1.71, 0.1), (1.79, 0.075)], Y_AXIS, 6))
    for side in (-1, 1):
        elbow, hand = ((side * x, y, z) for x, y, z in random.choice(ARMS))
        made.add(CLOTHES.tinted(shirt), tube([(side * 0.18, 1.43, 0), elbow], 0.06, sides=4))
        made.add(skin, tube([elbow, hand], 0.042, sides=3))
        leg = lathe([(-0.1, 0.06), (0.5, 0.075), (0.95, 0.105)], Y_AXIS, 5, False)
        stride = random.uniform(-0.1, 0.1)
        made.add(trousers, leg.warped(lambda it: (
            it.x + side * (0.15 - 0.07 * it.y), it.y, it.z + stride * (1 - it.y))))
    return made


def crowd(seed: int, count: int) -> Assembly:
    """A loose row along X."""
    made, random = Assembly(), Random(seed)
    for number, shirt in enumerate(random.sample(SHIRTS, count)):
        at = (0.8 * (number - (count - 1) / 2) + random.uniform(-0.15, 0.15),
              random.uniform(-0.14, 0.0), random.uniform(-0.6, 0.6))
        made.put(person(shirt, random.choice((WHITE, BLACK, (0.45, 0.33, 0.18))), seed + number),
                 at, random.uniform(-35, 35))
    made.solids.append(box((0.0, 0.8, 0.0), (0.8 * count, 1.8, 1.4)))
    return made


def _wide(half: list[Point], bevel: float = 0.0) -> Shape:
    return hull([(side * x, y, z) for x, y, z in half for side in (-1, 1)], bevel)


def _pickup_cab(made: Assembly, paint: Finish) -> None:
    made.add(paint, _wide([(0.96, 0.55, -0.6), (0.96, 1.25, -0.6), (0.96, 1.25, 1.3),
                           (0.9, 1.16, 2.6), (0.92, 0.62, 2.62), (0.96, 0.55, 1.3)], 0.05),
             _wide([(0.78, 1.8, -0.52), (0.78, 1.8, 0.68), (0.68, 1.87, -0.42), (0.68, 1.87, 0.5)]))
    made.add(GLASS, _wide([(0.9, 1.24, -0.55), (0.9, 1.24, 1.22), (0.75, 1.81, -0.48),
                           (0.75, 1.81, 0.64)]))
    for foot_z, top_z, radius in ((1.2, 0.63, 0.05), (0.1, 0.05, 0.045), (-0.5, -0.44, 0.08)):
        made.add_both_sides(paint, strut((0.88, 1.2, foot_z), (0.73, 1.82, top_z), radius, 4))
    made.add(RUBBER, box((0.0, 0.93, 2.62), (1.7, 0.3, 0.04)))
    made.add(STEEL, *(strut((-0.55, y, 2.65), (0.55, y, 2.65), 0.022) for y in (0.86, 0.99)))
    made.add_both_sides(RUBBER, box((1.06, 1.36, 0.98), (0.2, 0.17, 0.06)))
    made.add_both_sides(GLASS.tinted(WHITE), box((0.69, 0.95, 2.64), (0.28, 0.18, 0.05)))


def pickup(colour: Colour) -> Assembly:
    made, paint = Assembly(), replace(PAINT, colour=colour, crease_deg=60)
    _pickup_cab(made, paint)
    made.add_both_sides(paint, box((0.88, 0.91, -1.63), (0.16, 0.68, 2.0), 0.035))
    made.add(paint, box((0.0, 0.92, -2.58), (1.62, 0.6, 0.08)))
    made.add(RUBBER, box((0.0, 0.6, -0.1), (1.66, 0.4, 4.9)))
    made.add_both_sides(GLASS.tinted(RED), box((0.88, 1.02, -2.63), (0.13, 0.3, 0.03)))
    made.add(replace(STEEL, crease_deg=50),
             *(box((0.0, 0.6, z), (1.92, 0.17, 0.18)) for z in (-2.66, 2.66)))
    for z in (-1.6, 1.7):
        tyre = lathe([(0.7, 0.42), (0.98, 0.42), (1.02, 0.35), (0.99, 0.23)], X_AXIS, 12, False)
        well = lathe([(0.9, 0.53), (0.972, 0.51)], X_AXIS, 10)
        hub = lathe([(0.99, 0.23), (0.975, 0.15), (1.03, 0.001)], X_AXIS, 12, False)
        made.add_both_sides(RUBBER, tyre.moved((0, 0.39, z)))
        made.add_both_sides(replace(RUBBER, colour=(0.008, 0.008, 0.008), crease_deg=50),
                            well.warped(lambda it: (it.x, max(it.y + 0.48, 0.52), it.z + z)))
        made.add_both_sides(STEEL.tinted((0.25, 0.25, 0.25)), hub.moved((0, 0.39, z)))
    made.solids += [box((0.0, 0.62, 0.0), (1.95, 1.25, 5.4)), box((0, 1.5, 0.25), (1.6, 0.7, 1.5))]
    return made
