"""What the organisers put up. Each stands on y = 0, reaches a little below it, and faces +Z."""

from gorge.layout import BARRIER_LENGTH_M, GANTRY_HALF_SPAN_M
from modelling.scene import Colour, Material, Node
from modelling.shapes import (
    Y_AXIS, Z_AXIS, Point, Shape, across, box, hull, lathe, lettering, loft, tube,
)

STEEL = Material("steel", (0.55, 0.55, 0.56), 0.5, 0.8)
CONCRETE = Material("concrete", (0.58, 0.54, 0.48), 0.9)
BLACK = Material("black", (0.025, 0.025, 0.028), 0.7)
WHITE = Material("white", (0.8, 0.78, 0.72), 0.6)
ORANGE = Material("orange", (0.85, 0.2, 0.02), 0.6)
RED = Material("red", (0.6, 0.04, 0.015), 0.6)

TRUSS_WIDTH_M = 0.9
GANTRY_BEAM_Y = 6.6
BANNER_HEIGHT_M = 1.9
CHECK_M = BANNER_HEIGHT_M / 4


def _dusty_foot(point: Point) -> Colour:
    dust = 1.0 - min(max(point[1] / 0.8, 0.0), 1.0)
    return (1.0 - 0.25 * dust, 1.0 - 0.5 * dust, 1.0 - 0.64 * dust)


def _collision(name: str, shape: Shape) -> Node:
    node = Node(name, crease_deg=180.0)
    node.add(BLACK, shape)
    return node


def _rectangle(x: float, y: float, z: float, width: float, height: float) -> Shape:
    corners = ((0.0, 0.0), (width, 0.0), (width, height), (0.0, height))
    return Shape([(x + right, y + up, z) for right, up in corners], [[0, 1, 2, 3]])


def _truss(length: float) -> list[Shape]:
    """A square lattice up the Y axis."""
    half = TRUSS_WIDTH_M / 2
    bays = round(length / TRUSS_WIDTH_M)
    zigzag = [(half * (-1) ** bay, length * bay / bays, half) for bay in range(bays + 1)]
    face = [tube([(half, 0.0, half), (half, length, half)], 0.055, sides=6)]
    face += [tube(ends, 0.028, sides=3) for ends in zip(zigzag, zigzag[1:])]
    return [shape.turned(Y_AXIS, 90 * side) for side in range(4) for shape in face]


def _banner_face() -> list[tuple[Material, Shape]]:
    half, bottom, z = GANTRY_HALF_SPAN_M - 0.7, GANTRY_BEAM_Y - BANNER_HEIGHT_M / 2, 0.6
    parts = [
        (BLACK, box((0.0, GANTRY_BEAM_Y, z - 0.06), (2 * half, BANNER_HEIGHT_M, 0.06))),
        (ORANGE, box((0.0, bottom - 0.09, z - 0.06), (2 * half, 0.18, 0.08))),
        (WHITE, lettering("RED GORGE", 1.15).moved((0.0, GANTRY_BEAM_Y, z))),
    ]
    for column in range(9):
        for row in range(column % 2, 4, 2):
            for x in (-half + column * CHECK_M, half - (column + 1) * CHECK_M):
                parts.append((WHITE, _rectangle(x, bottom + row * CHECK_M, z, CHECK_M, CHECK_M)))
    for x in (-GANTRY_HALF_SPAN_M, GANTRY_HALF_SPAN_M):
        name = lettering("ROOST", 0.62).turned(Z_AXIS, 90).moved((x, 3.3, z))
        parts += [(ORANGE, box((x, 3.3, z - 0.06), (1.1, 4.0, 0.06))), (BLACK, name)]
    return parts


def gantry() -> list[Node]:
    node = Node("gantry", tint=_dusty_foot)
    foot = box((GANTRY_HALF_SPAN_M, 0.15, 0.0), (1.6, 1.3, 1.8), 0.06)
    leg = [it.moved((GANTRY_HALF_SPAN_M, 0.7, 0.0)) for it in _truss(GANTRY_BEAM_Y + 1.0)]
    node.add_both_sides(CONCRETE, foot)
    node.add_both_sides(STEEL, *leg)
    for shape in _truss(2 * GANTRY_HALF_SPAN_M):
        beam = shape.turned(Z_AXIS, 90).moved((GANTRY_HALF_SPAN_M, GANTRY_BEAM_Y, 0.0))
        node.add(STEEL, beam)
    for material, shape in _banner_face():
        node.add(material, shape, shape.turned(Y_AXIS, 180))

    solid = box((GANTRY_HALF_SPAN_M, 3.5, 0.0), (1.4, 8.0, 1.6))
    legs = [_collision("collision_left", solid), _collision("collision_right", solid.mirrored())]
    return [node, *legs]


def barrier(painted: bool) -> list[Node]:
    """A concrete block whose length lies along Z."""
    section = across([
        (0.36, -0.4, 0.0), (0.36, 0.12, 0.0), (0.17, 0.38, 0.0), (0.12, 0.95, 0.0), (0.08, 1.0, 0.0)
    ])
    half = BARRIER_LENGTH_M / 2 - 0.02
    stations = ((-half, 0.9), (-half + 0.04, 1.0), (half - 0.04, 1.0), (half, 0.9))
    rings = [[(x * scale, y, z) for x, y, _ in section] for z, scale in stations]
    node = Node("barrier", crease_deg=30.0, tint=_dusty_foot)
    node.add(ORANGE if painted else CONCRETE, loft(rings))
    # Upright faces turn a car away; the sloping foot would launch it.
    solid = box((0.0, 0.3, 0.0), (0.5, 1.4, BARRIER_LENGTH_M))
    return [node, _collision("collision", solid)]


def chevron() -> list[Node]:
    """Points to +X on both faces, so one board serves a corner in both directions."""
    node = Node("chevron", tint=_dusty_foot)
    middle_y, rise, sweep, stroke = 1.75, 0.48, 0.42, 0.36
    node.add_both_sides(STEEL, tube([(0.8, -0.6, 0.0), (0.8, middle_y, 0.0)], 0.04, sides=5))
    node.add(WHITE, box((0.0, middle_y, 0.0), (2.4, 1.15, 0.1), 0.02))
    for x in (-1.05, -0.37, 0.31):
        for y in (middle_y - rise, middle_y + rise):
            arm = [(x, y), (x + stroke, y), (x + sweep, middle_y), (x + sweep + stroke, middle_y)]
            node.add(RED, hull([(*corner, z) for corner in arm for z in (-0.07, 0.07)]))
    return [node]


def marker_post() -> list[Node]:
    node = Node("marker_post", crease_deg=80.0, tint=_dusty_foot)
    node.add(WHITE, lathe([(-0.4, 0.055), (0.9, 0.055)], Y_AXIS, sides=5, capped=False))
    node.add(ORANGE, lathe([(0.9, 0.06), (1.3, 0.06)], Y_AXIS, sides=5))
    return [node]
