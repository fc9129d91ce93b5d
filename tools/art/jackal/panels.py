"""The bodywork. Each panel is a node of its own, with its fasteners."""

from collections.abc import Sequence

from jackal.dimensions import REAR_TOWER, TAIL_HIGH
from jackal.materials import ALLOY, BLACK, CHROME, ENAMEL, FRAME, PAINT, SOOT
from modelling.hardware import dropped_on, drum, pipe, sheet
from modelling.pieces import Piece
from modelling.shapes import X_AXIS, Y_AXIS, Point, Shape, across, between, hull, plate

MODULE = "mainframe"


def _fasten(piece: Piece, panel: Shape, outward: Point, places: Sequence[Point]) -> None:
    for place in dropped_on(panel, outward, places):
        piece.add(CHROME, drum(place, outward, 0.011, 0.01, 8))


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
    piece.add(PAINT, skin)
    scoop = [(0.085, 1.09, 1.3), (0.07, 1.16, 1.3), (0.09, 1.19, 0.8), (0.06, 1.21, 0.8)]
    piece.add(BLACK, hull(across(scoop), 0.008))
    mouth = [(0.066, 1.118, 1.3), (0.06, 1.148, 1.3)]
    piece.add(SOOT, plate(across(mouth), (0.0, 0.0, 0.002)))
    _fasten(piece, skin, Y_AXIS, across([(0.15, 0.0, 1.9), (0.3, 0.0, 1.15), (0.48, 0.0, 0.72)]))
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
    piece.add(PAINT, skin)
    _fasten(piece, skin, X_AXIS, [*((0.0, 0.53, z) for z in (1.0, 0.66, 0.3, 0.0, -0.3)),
                                  *((0.0, 1.03, z) for z in (0.66, 0.3, 0.0, -0.3, -0.66))])
    return piece


def _roof() -> Piece:
    piece = Piece("panel_roof", MODULE)
    stations = [(0.24, 0.48, 1.66, 1.7), (0.1, 0.545, 1.665, 1.725), (-0.3, 0.56, 1.68, 1.745),
                (-0.64, 0.575, 1.69, 1.745), (-0.8, 0.54, 1.71, 1.775)]
    skin = sheet([across([(half, edge, z), (half - 0.04, top - 0.015, z), (0.25, top, z)])
                  for z, half, edge, top in stations])
    piece.add(PAINT, skin)
    _fasten(piece, skin, Y_AXIS, across([(0.45, 0.0, z) for z in (0.1, -0.25, -0.6)]))
    return piece


def _fin() -> Piece:
    piece = Piece("panel_fin_L", MODULE)
    skin = sheet([
        [(0.73, 1.2, -0.56), (0.685, 1.42, -0.57), (0.585, 1.68, -0.62)],
        [(0.725, 1.27, -0.86), (0.69, 1.44, -0.9), (0.595, 1.64, -0.92)],
        [(0.68, 1.44, -1.26), (0.665, 1.5, -1.34), (0.6, 1.58, -1.36)],
    ])
    piece.add(PAINT, skin)
    _fasten(piece, skin, X_AXIS, [(0.0, 1.27, -0.6), (0.0, 1.62, -0.66), (0.0, 1.52, -1.24)])
    piece.add(FRAME, pipe([REAR_TOWER, (0.65, 1.52, -1.24)], 0.01))
    return piece


def _wing() -> Piece:
    """The chase camera sees little else that could tell one player's car from another's."""
    piece = Piece("panel_wing", MODULE)
    half_span = 0.64
    chord = [(1.6, -1.38), (1.575, -1.56), (1.56, -1.8), (1.75, -1.79)]
    skin = sheet([[(x, y, z) for x in (half_span, 0.3, 0.0, -0.3, -half_span)] for y, z in chord],
                 0.1, 0.016)
    piece.add(PAINT, skin)
    end = [(half_span, y, z) for y, z in ((1.55, -1.36), (1.62, -1.38), (1.77, -1.72),
                                          (1.77, -1.84), (1.54, -1.84), (1.53, -1.62))]
    piece.add_both_sides(ENAMEL, plate(end, (0.012, 0.0, 0.0), 0.003))
    front, back = (between(REAR_TOWER, TAIL_HIGH, share) for share in (0.2, 0.5))
    stay = [front, back, (front[0], 1.595, -1.42), (back[0], 1.572, -1.6)]
    piece.add_both_sides(ALLOY, plate(stay, (0.008, 0.0, 0.0), 0.002))
    for y, z, radius in ((1.52, -1.49, 0.028), (1.45, -1.57, 0.022)):
        piece.add_both_sides(SOOT, drum((0.505 + (y - 1.5) * 0.1, y, z), X_AXIS, radius, 0.022))
    return piece


def pieces() -> list[Piece]:
    door, fin = _door(), _fin()
    return [_bonnet(), _roof(), _wing(), door, door.mirrored("panel_door_R"), fin,
            fin.mirrored("panel_fin_R")]
