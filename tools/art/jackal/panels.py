"""The bodywork. Each panel is a node of its own, and its first part is its sheet."""

from collections.abc import Sequence

from mathutils import Vector

from jackal.dimensions import REAR_TOWER, TAIL_HIGH
from jackal.materials import (
    BLACK, BRAKE_LIGHT, CHROME, ENAMEL, FRAME, RACE_NUMBER, SILVER, SOOT,
)
from modelling.hardware import dropped_on, drum, pipe, sheet, shifted
from modelling.pieces import Part, Piece
from modelling.shapes import (
    X_AXIS, Y_AXIS, Z_AXIS, Point, Shape, across, between, hull, loft, mirror, plate,
)

MODULE = "mainframe"
BACKWARDS = (0.0, 0.0, -1.0)
NUMBER_ASPECT = 4 / 3
NUMBER_PROUD = 0.016  # more than a panel moves in the near levels of detail
NUMBER_BORDER = 0.012


def _fasten(piece: Piece, panel: Shape, outward: Point, places: Sequence[Point]) -> None:
    for place in dropped_on(panel, outward, places):
        piece.add(CHROME, drum(place, outward, 0.011, 0.01, 8))


def _add_number(piece: Piece, place: Point, outward: Point, up: Point, width: float) -> None:
    """A blank for the game to ink, in a tray that stands on the piece's first part."""
    out = Vector(outward).normalized()
    right = Vector(up).cross(out).normalized()
    square = ((0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0))

    def corners(centre: Point, border: float) -> list[Point]:
        wide, high = width + 2 * border, width / NUMBER_ASPECT + 2 * border
        return [Vector(centre) + right * (u - 0.5) * wide + out.cross(right) * (v - 0.5) * high
                for u, v in square]

    feet = dropped_on(piece.parts[0].shape, out, [place, *corners(place, NUMBER_BORDER)])
    rise = max(out.dot(Vector(it) - Vector(place)) for it in feet) + NUMBER_PROUD
    centre = Vector(place) + out * rise
    face = corners(centre, 0.0)
    # The tray has no floor, which could fight with the blank for depth.
    tray = loft([feet[1:], corners(centre, 0.6 * NUMBER_BORDER), face], capped=False)
    piece.add(BLACK, tray)
    piece.parts.append(Part(RACE_NUMBER, Shape(face, [[0, 1, 2, 3]]), uvs=square))


def _bonnet() -> Piece:
    piece = Piece("panel_bonnet", MODULE)
    stations = [  # z, then x and y of the lower edge, the shoulder and the ridge
        (2.15, (0.13, 0.62), (0.12, 0.68), (0.07, 0.7)),
        (2.02, (0.2, 0.72), (0.19, 0.82), (0.1, 0.86)),
        (1.85, (0.23, 0.8), (0.22, 0.89), (0.12, 0.94)),
        (1.5, (0.26, 0.81), (0.25, 1.0), (0.15, 1.06)),
        (1.14, (0.42, 0.84), (0.39, 1.07), (0.22, 1.15)),
        (0.72, (0.665, 1.07), (0.59, 1.15), (0.36, 1.22)),
        (0.6, (0.6, 1.14), (0.55, 1.18), (0.35, 1.25)),
    ]
    skin = sheet([across([(x, y, z) for x, y in section]) for z, *section in stations], 0.025)
    piece.add(ENAMEL, skin)
    scoop = [(0.085, 1.09, 1.3), (0.07, 1.16, 1.3), (0.09, 1.19, 0.8), (0.06, 1.21, 0.8)]
    piece.add(BLACK, hull(across(scoop), 0.008))
    mouth = [(0.066, 1.118, 1.3), (0.06, 1.148, 1.3)]
    piece.add(SOOT, plate(across(mouth), (0.0, 0.0, 0.002)))
    _fasten(piece, skin, Y_AXIS, across([(0.15, 0.0, 1.9), (0.3, 0.0, 1.15), (0.48, 0.0, 0.72)]))
    grille = [(0.125, 0.625, 2.14), (0.116, 0.676, 2.14), (0.07, 0.695, 2.14)]
    piece.add(SOOT, plate(across(grille), (0.0, 0.0, 0.004)))
    _add_number(piece, (0.0, 1.0, 1.68), (0.0, 0.946, 0.324), BACKWARDS, 0.3)
    return piece


def _door() -> Piece:
    piece = Piece("panel_door_L", MODULE)
    rows = [
        [(0.41, 0.48, 1.12), (0.425, 0.62, 1.13), (0.425, 0.78, 1.14), (0.42, 0.85, 1.14)],
        [(0.63, 0.48, 0.7), (0.69, 0.66, 0.72), (0.69, 0.99, 0.72), (0.665, 1.08, 0.72)],
        [(0.66, 0.48, 0.36), (0.755, 0.66, 0.38), (0.755, 0.99, 0.36), (0.69, 1.08, 0.3)],
        [(0.685, 0.48, 0.0), (0.755, 0.66, 0.0), (0.755, 0.99, 0.0), (0.7, 1.08, 0.0)],
        [(0.71, 0.48, -0.36), (0.755, 0.66, -0.46), (0.755, 0.99, -0.44), (0.71, 1.08, -0.36)],
        [(0.75, 0.72, -0.6), (0.77, 0.8, -0.68), (0.77, 1.06, -0.8), (0.735, 1.2, -0.66)],
    ]
    skin = sheet(rows, 0.02)
    piece.add(ENAMEL, skin)
    _fasten(piece, skin, X_AXIS, [*((0.0, 0.53, z) for z in (1.0, 0.66, 0.3, 0.0, -0.3)),
                                  *((0.0, 1.03, z) for z in (0.66, 0.3, 0.0, -0.3, -0.66))])
    return piece


def _roof() -> Piece:
    piece = Piece("panel_roof", MODULE)
    stations = [(0.24, 0.48, 1.66, 1.7), (0.1, 0.545, 1.665, 1.725), (-0.3, 0.56, 1.68, 1.745),
                (-0.64, 0.575, 1.69, 1.745), (-0.8, 0.54, 1.71, 1.775)]
    skin = sheet([across([(half, edge, z), (half - 0.04, top - 0.015, z), (0.25, top, z)])
                  for z, half, edge, top in stations])
    piece.add(ENAMEL, skin)
    _fasten(piece, skin, Y_AXIS, across([(0.45, 0.0, z) for z in (0.1, -0.25, -0.6)]))
    _add_number(piece, (0.0, 1.745, -0.34), (0.0, 1.0, 0.015), Z_AXIS, 0.58)
    return piece


def _fin() -> Piece:
    piece = Piece("panel_fin_L", MODULE)
    skin = sheet([
        [(0.73, 1.2, -0.56), (0.685, 1.42, -0.57), (0.585, 1.68, -0.62)],
        [(0.725, 1.27, -0.86), (0.69, 1.44, -0.9), (0.595, 1.64, -0.92)],
        [(0.68, 1.44, -1.26), (0.665, 1.5, -1.34), (0.6, 1.58, -1.36)],
    ])
    piece.add(ENAMEL, skin)
    _fasten(piece, skin, X_AXIS, [(0.0, 1.27, -0.6), (0.0, 1.62, -0.66), (0.0, 1.52, -1.24)])
    piece.add(FRAME, pipe([REAR_TOWER, (0.65, 1.52, -1.24)], 0.01))
    return piece


def _deck() -> Piece:
    piece = Piece("panel_deck", MODULE)
    stations = [(-0.85, 0.59, 1.655, 1.675), (-1.1, 0.597, 1.615, 1.64), (-1.33, 0.6, 1.58, 1.585)]
    skin = sheet([across([(half, edge, z), (half - 0.06, top, z), (0.25, top + 0.01, z)])
                  for z, half, edge, top in stations])
    piece.add(ENAMEL, skin)
    _fasten(piece, skin, Y_AXIS, across([(0.5, 0.0, -0.9), (0.5, 0.0, -1.28)]))
    for x, y, z in dropped_on(skin, Y_AXIS, [(0.04, 0.0, -0.9 - 0.08 * it) for it in range(5)]):
        louvre = [(x, y, z), (x, y + 0.012, z - 0.06), (x, y - 0.014, z - 0.06)]
        piece.add_both_sides(FRAME, plate(louvre, (0.24, 0.0, 0.0)))
    return piece


def _quarter() -> Piece:
    """A buttress over the rear tube, which leaves the engine bare and the springs in sight."""
    piece = Piece("panel_quarter_L", MODULE)
    stations = [  # z, then x and y of the skirt, the shoulder, the inner crease and the lip
        (-1.33, (0.67, 1.48), (0.6, 1.582), (0.22, 1.593), (0.19, 1.55)),
        (-1.55, (0.66, 1.3), (0.6, 1.47), (0.27, 1.5), (0.24, 1.45)),
        (-1.85, (0.6, 1.17), (0.56, 1.35), (0.29, 1.38), (0.26, 1.33)),
        (-2.1, (0.55, 1.14), (0.525, 1.265), (0.26, 1.28), (0.23, 1.24)),
    ]
    skin = sheet([[(x, y, z) for x, y in section] for z, *section in stations], 0.02)
    piece.add(ENAMEL, skin)
    _fasten(piece, skin, Y_AXIS, [(0.33, 0.0, z) for z in (-1.4, -1.72, -2.04)])
    return piece


def _tail() -> Piece:
    piece = Piece("panel_tail", MODULE)
    face_z = -2.15
    rows = [
        [(0.535, 1.262, -2.04), (0.52, 1.268, -2.105), (0.25, 1.28, -2.105), (0.2, 1.235, -2.105)],
        [(0.555, 1.22, -2.04), (0.52, 1.235, face_z), (0.25, 1.245, face_z), (0.2, 1.21, face_z)],
        [(0.54, 1.04, -2.04), (0.49, 1.04, face_z), (0.25, 1.0, face_z), (0.2, 0.95, face_z)],
        [(0.5, 1.0, -2.04), (0.47, 1.0, -2.12), (0.25, 0.965, -2.12), (0.2, 0.925, -2.12)],
    ]
    piece.add(ENAMEL, sheet([across(row) for row in rows], 0.012))
    _add_number(piece, (0.0, 1.08, face_z), BACKWARDS, Y_AXIS, 0.3)
    bezel = [(0.225, 1.21), (0.495, 1.205), (0.475, 1.07), (0.225, 1.045)]
    piece.add_both_sides(BLACK, plate([(x, y, face_z) for x, y in bezel], (0.0, 0.0, -0.02), 0.005))
    for low, high in ((0.0, 0.46), (0.54, 1.0)):
        inner, outer = ((0.238, 1.06), (0.238, 1.196)), ((0.464, 1.083), (0.481, 1.192))
        lens = [(*between(*edge, share), face_z - 0.01) for edge in (inner, outer)
                for share in (low, high)]
        piece.add_both_sides(BRAKE_LIGHT, plate(lens, (0.0, 0.0, -0.022), 0.005))
    return piece


def _wing() -> Piece:
    """Its blunt back leans towards the sky, so that the chase camera sees it lit."""
    piece = Piece("panel_wing", MODULE)
    half_span = 0.66
    chord = [(1.68, -1.5), (1.71, -1.68), (1.83, -1.85), (1.81, -1.885), (1.675, -1.95)]
    skin = sheet([[(x, y, z) for x in (half_span, 0.3, 0.0, -0.3, -half_span)] for y, z in chord],
                 0.012, 0.014)
    piece.add(ENAMEL, skin)
    end = [(half_span, y, z) for y, z in ((1.65, -1.46), (1.71, -1.48), (1.85, -1.8),
                                          (1.85, -1.92), (1.65, -2.0), (1.63, -1.75))]
    piece.add_both_sides(ENAMEL, plate(end, (0.012, 0.0, 0.0), 0.003))
    front, back = (between(REAR_TOWER, TAIL_HIGH, share) for share in (0.3, 0.48))
    stay = [front, back, shifted(front, 0.0, 0.293, -0.14), shifted(back, 0.0, 0.41, -0.12)]
    piece.add_both_sides(SILVER, plate(stay, (0.016, 0.0, 0.0), 0.002))
    return piece


def pieces() -> list[Piece]:
    lefts = door, _, _ = _door(), _fin(), _quarter()
    rights = [it.mirrored(it.name.replace("_L", "_R")) for it in lefts]
    for piece, outward in ((door, X_AXIS), (rights[0], mirror(X_AXIS))):
        _add_number(piece, (0.0, 0.825, -0.13), outward, Y_AXIS, 0.38)
    return [it.centred() for it in (_bonnet(), _roof(), _deck(), _tail(), _wing(), *lefts, *rights)]
