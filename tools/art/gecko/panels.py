"""The bodywork. Each panel is a node of its own, and its first part is its sheet."""

from collections.abc import Sequence

from gecko.dimensions import CAGE_TUBE, REAR_TOWER, ROOF_FRONT, ROOF_REAR
from gecko.plastics import MODULE, PLASTIC, flare, moulded, trim
from modelling.finishes import (
    ALLOY, BLACK, BRAKE_LIGHT, CAST, CHROME, CLOTH, ENAMEL, HEADLIGHT, ORANGE, RED, SOOT,
)
from modelling.hardware import drum, dropped_on, shifted, towards
from modelling.lenses import add_projector
from modelling.panelwork import add_inlay, add_number, fasten
from modelling.pieces import Piece
from modelling.shapes import (
    BACKWARDS, X_AXIS, Y_AXIS, Z_AXIS, Point, Shape, across, between, hull, plate, tube,
)

SEAM = 0.008

# Panels that meet share the points of their seam.
BONNET_EDGE = ((0.3, 1.0, 1.66), (0.41, 1.125, 1.36), (0.47, 1.155, 0.98), (0.54, 1.15, 0.77))
DOOR_FRONT = ((0.68, 0.7, 0.58), (0.735, 0.8, 0.65), (0.755, 1.02, 0.76), (0.67, 1.135, 0.76))
DOOR_REAR = ((0.71, 0.77, -0.35), (0.745, 0.88, -0.43), (0.775, 1.11, -0.56), (0.705, 1.2, -0.56))
QUARTER_END = ((0.76, 1.2, -1.52), (0.775, 1.275, -1.6), (0.66, 1.35, -1.62), (0.5, 1.32, -1.6))


def _seen_along_z(outline: Sequence[tuple[float, float]], side: int = 1) -> list[Point]:
    return [(side * x, y, 0.0) for x, y in outline]


def _panel(name: str, rows: Sequence[Sequence[Point]]) -> tuple[Piece, Shape]:
    piece, skin = Piece(name, MODULE), moulded(rows)
    piece.add(ENAMEL, skin)
    return piece, skin


def _add_face(piece: Piece) -> None:
    """Slit lamps under the brow, and a grille between them."""
    face = moulded([across(row) for row in (
        [(0.64, 1.125, 1.6), (0.3, 0.99, 1.65), (0.15, 0.885, 1.765)],
        [(0.6, 1.045, 1.64), (0.36, 0.865, 1.69), (0.17, 0.78, 1.78)],
        [(0.54, 1.05, 1.58), (0.3, 0.8, 1.64), (0.11, 0.6, 1.74)],
    )])
    piece.add(PLASTIC, face)
    brow = ([(0.315, 0.98), (0.6, 1.098), (0.585, 1.076), (0.322, 0.963)],
            [(0.185, 0.888), (0.305, 0.974), (0.312, 0.957), (0.195, 0.872)])
    for side in (-1, 1):
        for lens in brow:
            add_inlay(piece, HEADLIGHT, face, Z_AXIS, _seen_along_z(lens, side), 0.018)
        beams = _seen_along_z([(0.275, 0.885), (0.355, 0.925), (0.435, 0.968)], side)
        for place in dropped_on(face, Z_AXIS, beams):
            add_projector(piece, place, Z_AXIS, 0.036, HEADLIGHT, CHROME)
    for y, half in ((0.845, 0.12), (0.815, 0.13), (0.785, 0.14)):
        bar = [(half, y), (half, y + 0.012), (-half, y + 0.012), (-half, y)]
        add_inlay(piece, CAST, face, Z_AXIS, _seen_along_z(bar), 0.01)


def _bonnet() -> Piece:
    ridges = (((0.22, 1.035, 1.66), (0.12, 1.01, 1.68)), ((0.3, 1.17, 1.36), (0.17, 1.135, 1.38)),
              ((0.37, 1.205, 0.98), (0.22, 1.17, 0.98)), ((0.42, 1.22, 0.68), (0.24, 1.205, 0.63)))
    beak = [(0.16, 0.885, 1.785), (0.125, 0.9, 1.795), (0.07, 0.885, 1.81)]
    rows: list[Sequence[Point]] = [beak]
    rows += [[edge, *ridge] for edge, ridge in zip(BONNET_EDGE, ridges)]
    piece, skin = _panel("panel_bonnet", [across(row) for row in rows])
    _add_face(piece)
    piece.add(PLASTIC, tube(across(rows[-1]), 0.014, sides=6))
    scoop = [(0.15, 1.15, 1.16), (0.11, 1.205, 1.13), (0.17, 1.19, 0.72), (0.12, 1.225, 0.8)]
    piece.add(PLASTIC, hull(across(scoop), 0.006))
    piece.add(SOOT, plate(across([(0.125, 1.163, 1.153), (0.102, 1.195, 1.136)]), (0, 0, 0.003)))
    fasten(piece, skin, Y_AXIS, across([(0.3, 0.0, 1.52), (0.45, 0.0, 0.82)]))
    add_number(piece, (0.0, 1.075, 1.53), (0.0, 0.923, 0.385), BACKWARDS, 0.23)
    return piece


def _fender() -> Piece:
    outer: tuple[list[Point], ...] = (
        [(0.5, 1.1, 1.66), (0.66, 1.14, 1.62), (0.69, 1.12, 1.63)],
        [(0.56, 1.195, 1.38), (0.745, 1.19, 1.38), (0.79, 1.145, 1.39)],
        [(0.6, 1.2, 1.02), (0.745, 1.17, 1.06), (0.79, 1.11, 1.08)],
        [shifted(DOOR_FRONT[3], z=SEAM), shifted(DOOR_FRONT[2], z=SEAM), (0.765, 0.9, 0.8)],
    )
    piece, skin = _panel("panel_fender_L", [[shifted(edge, SEAM), *row]
                                            for edge, row in zip(BONNET_EDGE, outer)])
    lips = ((0.75, 1.12, 1.61), (0.87, 1.13, 1.39), (0.87, 1.095, 1.07), (0.82, 0.89, 0.81))
    arch = [(row[-1], lip) for row, lip in zip(outer, lips)]
    leg = [((0.7, 0.93, 0.8), lips[-1]), ((0.67, 0.56, 0.7), (0.73, 0.57, 0.71))]
    piece.add(PLASTIC, *flare(arch), *flare(leg))
    for z in (1.2, 1.12, 1.04):
        gill = [(x, 0.0, z + ahead) for x, ahead in ((0.615, 0.0), (0.725, 0.06), (0.725, 0.04),
                                                     (0.615, -0.045))]
        add_inlay(piece, CAST, skin, Y_AXIS, gill, 0.005)
    fasten(piece, skin, Y_AXIS, [(0.47, 0.0, 1.36), (0.52, 0.0, 1.0), (0.66, 0.0, 1.56)])
    return piece


def _door() -> Piece:
    rows: list[Sequence[Point]] = [
        DOOR_FRONT,
        [(0.7, 0.6, 0.36), (0.755, 0.665, 0.38), (0.775, 0.965, 0.36), (0.7, 1.045, 0.32)],
        [(0.7, 0.6, -0.12), (0.755, 0.665, -0.19), (0.775, 1.0, -0.24), (0.71, 1.075, -0.2)],
        DOOR_REAR,
    ]
    piece, skin = _panel("panel_door_L", rows)
    armrest = [(0.006, -0.012), (0.0, 0.012), (-0.03, 0.012), (-0.04, -0.05), (-0.02, -0.05)]
    piece.add(CLOTH, trim([row[-1] for row in rows], armrest))
    handle = [(0.0, 1.005, -0.34), (0.0, 1.055, -0.47), (0.0, 1.025, -0.47), (0.0, 0.98, -0.36)]
    add_inlay(piece, BLACK, skin, X_AXIS, handle, 0.014)
    fasten(piece, skin, X_AXIS, [(0.0, 0.83, 0.62), (0.0, 0.99, 0.7), (0.0, 0.635, 0.32),
                                 (0.0, 0.635, -0.1)])
    return piece


def _quarter() -> Piece:
    front = [*(shifted(it, z=-SEAM) for it in DOOR_REAR[1:]), (0.685, 1.21, -0.68)]
    rows: list[list[Point]] = [
        front,
        [(0.8, 1.0, -0.8), (0.835, 1.175, -0.86), (0.72, 1.285, -0.88), (0.59, 1.285, -0.88)],
        [(0.82, 1.15, -1.04), (0.845, 1.235, -1.1), (0.71, 1.325, -1.14), (0.57, 1.315, -1.14)],
        list(QUARTER_END),
    ]
    piece, skin = _panel("panel_quarter_L", rows)
    piece.add(PLASTIC, *flare([
        ((0.755, 0.7, -0.63), (0.79, 0.7, -0.64)), (rows[1][0], (0.87, 1.0, -0.81)),
        (rows[2][0], (0.91, 1.14, -1.04)), (QUARTER_END[0], (0.84, 1.19, -1.5)),
    ]))
    wall = [(0.03, -0.08), (0.02, 0.012), (-0.012, 0.012), (0.005, -0.08)]
    piece.add(PLASTIC, trim([row[-1] for row in rows], wall))
    intake = [(0.0, 0.99, -0.6), (0.0, 1.09, -0.64), (0.0, 1.125, -0.8), (0.0, 1.03, -0.77)]
    add_inlay(piece, SOOT, skin, X_AXIS, intake, 0.006)
    fasten(piece, skin, Y_AXIS, [(0.63, 0.0, z) for z in (-0.95, -1.25, -1.54)])
    return piece


def _add_tail_lamp(piece: Piece, skin: Shape, side: int) -> None:
    """A bright housing with two round lenses and an amber one, under a row of diodes."""
    housing = [(0.235, 1.125), (0.235, 1.205), (0.39, 1.235), (0.615, 1.278), (0.6, 1.165),
               (0.34, 1.11)]
    add_inlay(piece, CAST, skin, BACKWARDS, _seen_along_z(housing, side), 0.008)
    lenses = ((0.545, 1.213, 0.05, BRAKE_LIGHT, RED), (0.425, 1.186, 0.05, BRAKE_LIGHT, RED),
              (0.31, 1.166, 0.036, ORANGE, CHROME))
    for x, y, radius, glow, reflector in lenses:
        place, = dropped_on(skin, BACKWARDS, [(side * x, y, 0.0)])
        add_projector(piece, shifted(place, z=-0.008), BACKWARDS, radius, glow, reflector)
    diodes = [between((0.24, 1.218), (0.63, 1.293), it / 8) for it in range(9)]
    for start, end in zip(diodes, diodes[1:]):
        end = between(start, end, 0.75)
        cell = [(x, y + rise) for (x, y), rise in zip((start, end, end, start), (0, 0, .014, .014))]
        add_inlay(piece, BRAKE_LIGHT, skin, BACKWARDS, _seen_along_z(cell, side), 0.014)


def _tail() -> Piece:
    lip, shoulder, top, _ = (shifted(it, z=-SEAM) for it in QUARTER_END)
    rows: list[list[Point]] = [
        [shoulder, top, (0.4, 1.295, -1.61), (0.2, 1.265, -1.58)],
        [between(shoulder, lip, 0.1), (0.65, 1.335, -1.71), (0.39, 1.28, -1.74),
         (0.2, 1.25, -1.75)],
        [between(shoulder, lip, 0.9), (0.63, 1.14, -1.675), (0.33, 1.085, -1.725),
         (0.19, 1.01, -1.745)],
        [lip, (0.62, 1.12, -1.6), (0.32, 1.065, -1.67), (0.18, 0.995, -1.7)],
    ]
    piece, skin = _panel("panel_tail", [across(row) for row in rows])
    add_number(piece, (0.0, 1.132, -1.75), BACKWARDS, Y_AXIS, 0.26)
    for side in (-1, 1):
        _add_tail_lamp(piece, skin, side)
    return piece


def _add_roof_mounts(piece: Piece, skin: Shape) -> None:
    """Posts that are clamped to the cage, and a skirt that closes the gap between them."""
    stations = ((ROOF_FRONT, ROOF_REAR, 0.18), (ROOF_FRONT, ROOF_REAR, 0.78),
                (ROOF_REAR, REAR_TOWER, 0.42))
    feet = [between(*it) for it in stations]
    heads = [shifted(it, y=-0.01) for it in dropped_on(skin, Y_AXIS, feet)]
    for (start, end, _), foot, head in zip(stations, feet, heads):
        piece.add_both_sides(ALLOY, drum(foot, towards(start, end), CAGE_TUBE + 0.008, 0.05, 8),
                             tube([foot, head], 0.016, sides=6))
    for index in range(len(feet) - 1):
        skirt = [*feet[index:index + 2], *heads[index:index + 2]]
        piece.add_both_sides(PLASTIC, plate(skirt, (-0.012, 0.0, 0.0)))


def _roof() -> Piece:
    """A peak over the lamps in front, and a spoiler whose blunt back carries the name."""
    piece, skin = _panel("panel_roof", [across(row) for row in (
        [(0.53, 1.59, 0.2), (0.46, 1.615, 0.3), (0.3, 1.62, 0.33), (0.24, 1.61, 0.33)],
        [(0.57, 1.605, 0.04), (0.49, 1.665, 0.06), (0.3, 1.685, 0.08), (0.24, 1.665, 0.08)],
        [(0.59, 1.625, -0.56), (0.51, 1.685, -0.54), (0.34, 1.7, -0.54), (0.28, 1.68, -0.54)],
        [(0.59, 1.67, -0.8), (0.52, 1.735, -0.8), (0.38, 1.73, -0.78), (0.32, 1.725, -0.78)],
        [(0.575, 1.645, -0.83), (0.51, 1.63, -0.85), (0.38, 1.615, -0.85), (0.32, 1.615, -0.85)],
    )])
    fasten(piece, skin, Y_AXIS, across([(0.45, 0.0, z) for z in (0.02, -0.5)]))
    _add_roof_mounts(piece, skin)
    add_number(piece, (0.0, 1.673, -0.24), (0.0, 1.0, 0.024), Z_AXIS, 0.42)
    return piece


def pieces() -> list[Piece]:
    lefts = door, *_ = _door(), _fender(), _quarter()
    rights = [it.mirrored(it.name.replace("_L", "_R")) for it in lefts]
    for piece, side in ((door, 1), (rights[0], -1)):
        add_number(piece, (side * 0.765, 0.825, -0.02), (side, -0.063, 0.0), Y_AXIS, 0.33)
    return [it.centred() for it in (_bonnet(), _roof(), _tail(), *lefts, *rights)]
