"""The organisers' larger works: the start gantry, a marshal's tower and pit canopies."""

from dataclasses import replace

from furniture import people, signs
from furniture.assembly import (
    BLACK, BLUE, CANVAS, CONCRETE, FLAG, GLOSS, IRON_SHEET, ORANGE, PAINT, RED, RUBBER, STEEL,
    WHITE, WOOD, YELLOW, Assembly, Finish, printed, square_ring, strut,
)
from modelling.scene import Colour
from modelling.shapes import X_AXIS, Y_AXIS, Z_AXIS, Point, Shape, box, lathe, loft

GANTRY_HALF_SPAN_M = 12.0
GANTRY_BEAM_Y = 7.4
TRUSS_WIDTH_M = 1.0
LENS_COLOUR = (0.05, 0.012, 0.01)


def _truss(length: float) -> Assembly:
    """A square lattice up the Y axis."""
    face, made, half = Assembly(), Assembly(), TRUSS_WIDTH_M / 2
    bays = round(length / TRUSS_WIDTH_M)
    zigzag = [(half * (-1) ** bay, length * bay / bays, half) for bay in range(bays + 1)]
    face.add(STEEL, strut((half, 0.0, half), (half, length, half), 0.06, 6),
             *(strut(start, end, 0.034) for start, end in zip(zigzag, zigzag[1:])))
    for side in range(4):
        made.put(face, yaw_deg=90 * side)
    return made


def start_lights() -> Assembly:
    """It hangs by two rods. The game lights the lenses by their names, from the outside in."""
    made, face = Assembly(), Assembly()
    made.add(PAINT.tinted(BLACK), box((0.0, 0.0, 0.0), (4.9, 1.0, 0.5), 0.04))
    made.add_both_sides(STEEL, strut((1.8, 0.45, 0), (1.8, 1.3, 0), 0.04, 4))
    for number in range(-2, 3):
        at = (0.94 * number, 0.0, 0.25)
        lens = Finish("paint", LENS_COLOUR, replace(GLOSS, name=f"signal_{3 - abs(number)}"))
        hood = lathe([(0, 0.42), (0.16, 0.41), (0.01, 0.35)], Z_AXIS, 12, False)
        face.add(RUBBER, hood.moved(at))
        face.add(lens, lathe([(0.01, 0.35), (0.08, 0.001)], Z_AXIS, 12, False).moved(at))
    made.put(face)
    made.put(face, yaw_deg=180)
    return made


def gantry() -> Assembly:
    """It spans X, and is the same from either side."""
    made, half, face = Assembly(), GANTRY_HALF_SPAN_M, Assembly()
    made.put(_truss(2 * half), (half, GANTRY_BEAM_Y, 0.0), roll_deg=90)
    for side in (-1, 1):
        x = side * half
        made.add(CONCRETE, box((x, 0.1, 0.0), (1.7, 1.3, 3.4), 0.06))
        made.put(_truss(GANTRY_BEAM_Y + 0.4), (x, 0.7, 0.0))
        made.add(STEEL, *(strut((x, 0.7, z), (x, 3.6, z / 3), 0.045, 5) for z in (-1.5, 1.5)))
        made.add(PAINT.tinted(BLACK), box((x, GANTRY_BEAM_Y + 1.12, 0.0), (1.2, 0.06, 1.2)))
        made.put(signs.chequered_flag(2.8), (x, GANTRY_BEAM_Y + 1.1, 0.0))
        made.put(signs.flag(Finish("cloth", ORANGE, FLAG), 2.6), (x / 3, GANTRY_BEAM_Y + 0.9, 0.0))
        made.solids += [box((x, 4.0, 0.0), (1.15, 9.0, 1.15)), box((x, 0.1, 0.0), (1.7, 1.3, 3.4))]
        face.add_sheet(printed("banner_0"), lambda up, right: (
            x + 1.1 * (right - 0.5), 3.7 + 4.4 * up, 0.58))
        face.add_sheet(printed(f"banner_{2 + side}"), lambda right, down: (
            side * 5.6 + 3.8 * (right - 0.5), GANTRY_BEAM_Y - 0.62 - 0.95 * down, 0.01))
    face.add_sheet(printed("start"), lambda right, down: (
        19.0 * (right - 0.5), GANTRY_BEAM_Y + 1.25 - 1.8 * down, 0.59))
    made.put(face)
    made.put(face, yaw_deg=180)
    made.put(start_lights(), (0.0, GANTRY_BEAM_Y - 1.3, 0.0))
    made.solids.append(box((0.0, GANTRY_BEAM_Y, 0.0), (2 * half, 2.2, 1.2)))
    return made


def marshal_tower() -> Assembly:
    """Scaffolding with a tin roof. The ladder is at the back."""
    made, side, half, deck, eaves = Assembly(), Assembly(), 1.25, 3.6, 5.9
    side.add(STEEL, strut((half, -0.5, half), (half, eaves, half), 0.04, 5),
             *(strut((-half, y, half), (half, y, half), 0.03) for y in (0.3, 1.9, deck + 1.05)),
             strut((-half, 0.3, half), (half, 1.9, half), 0.03),
             strut((half, 1.9, half), (-half, deck, half), 0.03))
    for turn in range(4):
        made.put(side, yaw_deg=90 * turn)
    for turn, sponsor in ((0, 0), (90, 2), (270, 1)):
        hoarding = Assembly()
        hoarding.put(signs.hung_banner(f"banner_{sponsor}", (2.5, 0.8)), (0, deck + 0.55, half))
        made.put(hoarding, yaw_deg=turn)
    made.add(WOOD, box((0.0, deck, 0.0), (2.7, 0.12, 2.7)))
    made.add(IRON_SHEET, box((0, 0, 0), (3.2, 0.05, 3.2)).turned(X_AXIS, -6).moved((0, eaves, 0)))
    made.add_both_sides(STEEL, strut((0.25, -0.2, -2.1), (0.25, deck + 0.9, -half), 0.025))
    for rung in range(1, 11):
        y, z = 0.35 * rung, -2.06 + 0.063 * rung
        made.add(STEEL, strut((-0.25, y, z), (0.25, y, z), 0.018))
    made.put(people.person(ORANGE, WHITE, 1), (0.3, deck + 0.06, 0.7))
    made.put(signs.flag(Finish("cloth", YELLOW, FLAG), 2.2), (half, eaves - 0.2, half))
    made.solids.append(box((0.0, eaves / 2 - 0.2, 0.0), (2 * half, eaves + 0.4, 2 * half)))
    return made


def _table(at: Point) -> list[Shape]:
    legs = [strut((x, 0, z), (x, y, z), 0.02) for x, y, z in square_ring(0.8, 0.74, 0.3)]
    return [it.moved(at) for it in (box((0.0, 0.75, 0.0), (1.8, 0.04, 0.75)), *legs)]


def canopy(colour: Colour, sponsor: int) -> Assembly:
    """Open to +Z, over a crew's table, chest and spare tyres."""
    made, half, eaves = Assembly(), 2.0, 2.35
    roof = [square_ring(it, y, it) for it, y in
            ((half, eaves - 0.3), (half, eaves), (0.5 * half, eaves + 0.35), (0.02, eaves + 1.0))]
    made.add(replace(CANVAS, colour=colour, crease_deg=30), loft(roof, capped=False))
    made.add(STEEL, *(strut((x, -0.3, z), (x, y, z), 0.028, 4)
                      for x, y, z in square_ring(half - 0.04, eaves, half - 0.04)))
    made.put(signs.hung_banner(f"banner_{sponsor}", (3.9, 1.0)), (0.0, 1.5, -half))
    made.add_sheet(printed(f"banner_{sponsor}"), lambda right, down: (
        1.4 * (right - 0.5), eaves - 0.32 * down, half + 0.015))
    made.add(PAINT, *_table((-0.7, 0.0, -1.2)))
    made.add(PAINT.tinted(RED), box((1.2, 0.5, -1.3), (0.9, 1.0, 0.5), 0.02))
    made.add(PAINT.tinted(BLUE), box((-0.9, 0.95, -1.2), (0.6, 0.36, 0.36)))
    for level in range(2):
        tyre = lathe([(0, 0.34), (0.06, 0.44), (0.24, 0.44), (0.3, 0.34), (0.2, 0.2)], Y_AXIS, 10)
        made.add(RUBBER, tyre.moved((1.3 + 0.06 * level, 0.3 * level, 0.4)))
    made.solids.append(box((0.0, 1.1, 0.0), (2 * half, 2.6, 2 * half)))
    return made
