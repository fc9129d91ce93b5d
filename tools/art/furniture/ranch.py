"""What was here before the race: a windmill, its stock tank and a telegraph line."""

from dataclasses import replace

from furniture.assembly import (
    GLOSS, IRON_SHEET, OLD_STEEL, PLATE, RUBBER, WOOD, Assembly, Finish, sag, strut,
)
from furniture.sizes import TELEGRAPH_SPAN_M
from modelling.shapes import Y_AXIS, Z_AXIS, Point, Shape, box, hull, lathe, plate, tube

HUB_Y = 10.0
BLADES = 18


def _wheel() -> Assembly:
    made = Assembly()
    blade = Shape([(-0.07, 0.55, 0.04), (0.07, 0.55, -0.04), (0.22, 1.65, -0.11),
                   (-0.22, 1.65, 0.11)], [[0, 1, 2, 3]])
    for number in range(BLADES):
        turned = blade.turned(Z_AXIS, 360 * number / BLADES)
        made.add(PLATE.tinted((0.6, 0.59, 0.56)), turned, turned.flipped())
    for turn in range(0, 360, 30):
        rim = strut((-0.33, 1.25, 0), (0.33, 1.25, 0), 0.02)
        made.add(OLD_STEEL, rim.turned(Z_AXIS, turn))
        if turn % 60 == 0:
            made.add(OLD_STEEL, strut((0, 0, 0.2), (0, 1.25, 0), 0.02).turned(Z_AXIS, turn))
    return made


def windmill() -> Assembly:
    """Its wheel faces +Z."""
    def leg(y: float, side: int = 1) -> Point:
        half = 1.2 - 1.08 * y / HUB_Y
        return (side * half, y, half)

    made, face, levels = Assembly(), Assembly(), (0.3, 2.7, 4.9, 6.8, 8.4)
    face.add(OLD_STEEL, strut(leg(-0.5), leg(HUB_Y - 0.2), 0.05, 4),
             *(strut(leg(y, -1), leg(y), 0.03) for y in levels),
             *(strut(leg(low, side), leg(high, -side), 0.016)
               for low, high in zip(levels, levels[1:]) for side in (-1, 1)))
    for turn in range(4):
        made.put(face, yaw_deg=90 * turn)
    made.add(WOOD, box((0.0, 8.2, 0.0), (1.1, 0.06, 1.1)))
    made.add(OLD_STEEL, strut((0, -0.3, 0), (0, HUB_Y, 0), 0.03),
             tube([(0, HUB_Y, -0.3), (0, HUB_Y, 0.8)], 0.15, sides=6),
             strut((0, HUB_Y, 0), (0, HUB_Y, -1.6), 0.035))
    vane = [(0, HUB_Y + y, z) for y, z in ((0.2, -1.3), (0.55, -2.8), (-0.55, -2.8), (-0.2, -1.3))]
    made.add(PLATE.tinted((0.55, 0.2, 0.12)), plate(vane, (0.02, 0, 0)))
    made.put(_wheel(), (0.0, HUB_Y, 0.7))
    made.solids.append(hull([(x, y, side * z) for x, y, z in
                             (leg(y, it) for y in (-0.3, HUB_Y) for it in (-1, 1))
                             for side in (-1, 1)]))
    return made


def stock_tank() -> Assembly:
    made, radius, height = Assembly(), 2.2, 0.85
    wall = [(-0.4, radius), (height - 0.06, radius), (height, radius + 0.04), (0.6, radius - 0.05)]
    made.add(replace(IRON_SHEET, crease_deg=40), lathe(wall, Y_AXIS, 18, capped=False))
    made.add(Finish("paint", (0.03, 0.05, 0.035), replace(GLOSS, name="water", roughness=0.06)),
             lathe([(0.66, radius), (0.66, 0.001)], Y_AXIS, 18, capped=False))
    made.solids.append(lathe([(-0.4, radius), (height, radius)], Y_AXIS, 12))
    return made


def telegraph_pole(wired: bool) -> Assembly:
    """Its wires reach to the next pole, along +Z."""
    made, arm_y = Assembly(), 7.6
    made.add(WOOD.tinted((0.16, 0.11, 0.075)), lathe([(-0.8, 0.16), (8.2, 0.1)], Y_AXIS, 7))
    made.add(WOOD, box((0.0, arm_y, 0.13), (2.3, 0.12, 0.09)))
    made.add_both_sides(OLD_STEEL, strut((0, arm_y - 0.7, 0.13), (0.7, arm_y, 0.13), 0.018))
    for x in (-1.0, 0.45, 1.0):
        insulator = lathe([(0.05, 0.03), (0.12, 0.06), (0.24, 0.03)], Y_AXIS, 5)
        made.add(Finish("paint", (0.2, 0.42, 0.38), GLOSS, 90), insulator.moved((x, arm_y, 0.13)))
        if wired:
            wire = [(x, arm_y + 0.2 - 0.9 * sag(it / 8), 0.13 + TELEGRAPH_SPAN_M * it / 8)
                    for it in range(9)]
            made.add(replace(RUBBER, crease_deg=130), tube(wire, 0.012, sides=3))
    made.solids.append(lathe([(-0.5, 0.17), (8.2, 0.12)], Y_AXIS, 6))
    return made
