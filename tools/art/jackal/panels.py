"""The bodywork. Each panel is a node of its own, and its first part is its sheet."""

from collections.abc import Sequence

from mathutils.bvhtree import BVHTree

from jackal.dimensions import BRACE_TUBE, TOWER_BRACES
from modelling.finishes import BLACK, BRAKE_LIGHT, ENAMEL, FRAME, RUBBER, SILVER, SOOT
from modelling.hardware import dropped_on, grommet, pierced, sheet, shifted
from modelling.panelwork import add_number, add_stand_offs, fasten
from modelling.pieces import Piece
from modelling.shapes import (
    BACKWARDS, X_AXIS, Y_AXIS, Z_AXIS, Point, Shape, across, between, hull, joined, mirror, plate,
)

MODULE = "mainframe"
GROMMET_BEAD = 0.009
GROMMET_REACH = 0.06  # a tube that passes at a slant leaves a long hole

# Panels that meet share the points of their seam, and each stops this far short of it.
SEAM = 0.003
DECK_END_Z, TAIL_START_Z = -1.33, -1.84
DECK_END = ((0.715, 1.49), (0.675, 1.588), (0.28, 1.61))  # the skirt, shoulder and inner edge
TAIL_START = ((0.615, 1.4), (0.585, 1.53), (0.28, 1.548))
DECK_CORNER = (0.635, 1.655, -0.9)


def _bonnet_skin() -> Shape:
    stations = [  # z, then x and y of the lower edge, the shoulder and the ridge
        (2.15, (0.115, 0.66), (0.108, 0.7), (0.065, 0.72)),
        (2.02, (0.175, 0.77), (0.168, 0.835), (0.1, 0.865)),
        (1.85, (0.22, 0.8), (0.21, 0.895), (0.12, 0.94)),
        (1.5, (0.25, 0.81), (0.24, 1.0), (0.15, 1.06)),
        (1.14, (0.42, 0.858), (0.39, 1.07), (0.22, 1.15)),
        (0.86, (0.583, 1.011), (0.525, 1.125), (0.315, 1.2)),
    ]
    rows = [[(x, y, z) for x, y in section] for z, *section in stations]
    # Its corners stop ahead of the windscreen's pillars.
    cowl = [(0.65, 1.074, 0.745), (0.58, 1.15, 0.735), (0.35, 1.25, 0.6)]
    return sheet([across(row) for row in (*rows, cowl)], 0.025)


def grommet_places() -> list[Point]:
    return [pierced(_bonnet_skin(), *brace) for brace in TOWER_BRACES]


def _bonnet() -> Piece:
    piece, skin = Piece("panel_bonnet", MODULE), _bonnet_skin()
    piece.add(ENAMEL, skin)
    piece.add_both_sides(RUBBER, *(grommet(skin, *brace, BRACE_TUBE, GROMMET_BEAD)
                                   for brace in TOWER_BRACES))
    scoop = [(0.085, 1.09, 1.3), (0.07, 1.16, 1.3), (0.09, 1.19, 0.8), (0.06, 1.21, 0.8)]
    piece.add(BLACK, hull(across(scoop), 0.008))
    mouth = [(0.066, 1.118, 1.3), (0.06, 1.148, 1.3)]
    piece.add(SOOT, plate(across(mouth), (0.0, 0.0, 0.002)))
    fasten(piece, skin, Y_AXIS, across([(0.15, 0.0, 1.9), (0.3, 0.0, 1.15), (0.48, 0.0, 0.75)]))
    grille = [(0.112, 0.668, 2.14), (0.106, 0.702, 2.14), (0.065, 0.722, 2.14)]
    piece.add(SOOT, plate(across(grille), (0.0, 0.0, 0.004)))
    add_number(piece, (0.0, 1.0, 1.68), (0.0, 0.946, 0.324), BACKWARDS, 0.3)
    return piece


def _door() -> Piece:
    piece = Piece("panel_door_L", MODULE)
    rows = [
        [(0.42, 0.56, 1.12), (0.425, 0.64, 1.13), (0.425, 0.78, 1.14), (0.42, 0.85, 1.14)],
        [(0.655, 0.56, 0.7), (0.69, 0.66, 0.72), (0.69, 0.99, 0.72), (0.665, 1.08, 0.72)],
        [(0.7, 0.56, 0.36), (0.755, 0.66, 0.38), (0.755, 0.99, 0.36), (0.69, 1.08, 0.3)],
        [(0.715, 0.56, 0.0), (0.755, 0.66, 0.0), (0.755, 0.99, 0.0), (0.7, 1.08, 0.0)],
        [(0.73, 0.56, -0.36), (0.755, 0.66, -0.46), (0.755, 0.99, -0.44), (0.72, 1.08, -0.36)],
        [(0.75, 0.72, -0.6), (0.77, 0.8, -0.68), (0.77, 1.06, -0.8), (0.735, 1.2, -0.66)],
    ]
    skin = sheet(rows, 0.02)
    piece.add(ENAMEL, skin)
    fasten(piece, skin, X_AXIS, [*((0.0, 0.595, z) for z in (1.0, 0.66, 0.3, 0.0, -0.3)),
                                 *((0.0, 1.03, z) for z in (0.66, 0.3, 0.0, -0.3, -0.66))])
    return piece


def _roof() -> Piece:
    piece = Piece("panel_roof", MODULE)
    stations = [(0.21, 0.545, 1.69, 1.72), (0.1, 0.555, 1.685, 1.735), (-0.3, 0.57, 1.7, 1.752),
                (-0.64, 0.588, 1.712, 1.76), (-0.8, 0.56, 1.745, 1.785)]
    skin = sheet([across([(half, edge, z), (half - 0.04, top - 0.015, z), (0.25, top, z)])
                  for z, half, edge, top in stations])
    piece.add(ENAMEL, skin)
    fasten(piece, skin, Y_AXIS, across([(0.45, 0.0, z) for z in (0.1, -0.25, -0.6)]))
    add_number(piece, (0.0, 1.752, -0.34), (0.0, 1.0, 0.015), Z_AXIS, 0.58)
    return piece


def _at(section: Sequence[tuple[float, float]], z: float) -> list[Point]:
    return [(x, y, z) for x, y in section]


def _fin() -> Piece:
    piece = Piece("panel_fin_L", MODULE)
    skirt, shoulder, _ = _at(DECK_END, DECK_END_Z + SEAM)
    skin = sheet([
        [(0.73, 1.21, -0.56), (0.685, 1.42, -0.57), (0.595, 1.698, -0.62)],
        [(0.73, 1.29, -0.86), (0.705, 1.46, -0.9), shifted(DECK_CORNER, SEAM, -2 * SEAM)],
        [skirt, between(skirt, shoulder, 0.5), shifted(shoulder, SEAM, -2 * SEAM)],
    ])
    piece.add(ENAMEL, skin)
    fasten(piece, skin, X_AXIS, [(0.0, 1.27, -0.6), (0.0, 1.62, -0.66), (0.0, 1.52, -1.24)])
    return piece


def _deck() -> Piece:
    piece = Piece("panel_deck", MODULE)
    _, shoulder, inner = _at(DECK_END, DECK_END_Z + SEAM)
    rows: list[list[Point]] = [[DECK_CORNER, (inner[0], 1.68, DECK_CORNER[2])], [shoulder, inner]]
    skin = sheet([across([shifted(edge, -SEAM, SEAM), middle]) for edge, middle in rows])
    piece.add(ENAMEL, skin)
    fasten(piece, skin, Y_AXIS, across([(0.55, 0.0, -0.94), (0.55, 0.0, -1.26)]))
    for x, y, z in dropped_on(skin, Y_AXIS, [(0.04, 0.0, -0.94 - 0.07 * it) for it in range(5)]):
        louvre = [(x, y, z), (x, y + 0.012, z - 0.055), (x, y - 0.011, z - 0.055)]
        piece.add_both_sides(FRAME, plate(louvre, (0.24, 0.0, 0.0)))
    return piece


def _quarter() -> Piece:
    """A shoulder over the rear tube, high enough to leave the engine and the springs in sight."""
    piece = Piece("panel_quarter_L", MODULE)
    skin = sheet([_at(DECK_END, DECK_END_Z - SEAM), _at(TAIL_START, TAIL_START_Z + SEAM)], 0.015)
    piece.add(ENAMEL, skin)
    fasten(piece, skin, Y_AXIS, [(0.56, 0.0, -1.38), (0.33, 0.0, -1.78)])
    return piece


def _tail() -> Piece:
    """A shallow cap, whose rim follows the ends of the quarters."""
    piece = Piece("panel_tail", MODULE)
    rim_z, face_z = TAIL_START_Z - SEAM, -1.9
    skirt, shoulder, inner = _at(TAIL_START, rim_z)
    rows = [
        [shifted(shoulder, -0.003, -0.002), between(shoulder, inner, 0.08), inner,
         (0.2, inner[1], rim_z)],
        [between(shoulder, skirt, 0.15), (0.565, 1.515, face_z), (0.28, 1.535, face_z),
         (0.2, 1.535, face_z)],
        [between(shoulder, skirt, 0.85), (0.585, 1.41, face_z), (0.24, 1.375, face_z),
         (0.18, 1.29, face_z)],
        [skirt, (0.585, 1.39, face_z + 0.025), (0.245, 1.358, face_z + 0.02),
         (0.185, 1.278, face_z + 0.015)],
    ]
    skin = sheet([across(row) for row in rows], 0.008)
    piece.add(ENAMEL, skin)
    fasten(piece, skin, BACKWARDS, across([(0.185, 1.39, 0.0)]))
    add_number(piece, (0.0, 1.412, face_z), BACKWARDS, Y_AXIS, 0.27)
    bezel = [(0.215, 1.518), (0.555, 1.503), (0.568, 1.42), (0.215, 1.39)]
    piece.add_both_sides(BLACK, plate(_at(bezel, face_z), (0.0, 0.0, -0.02), 0.005))
    for low, high in ((0.0, 0.46), (0.54, 1.0)):
        inside, outside = ((0.225, 1.4), (0.225, 1.509)), ((0.557, 1.428), (0.547, 1.495))
        lens = [(*between(*edge, share), face_z - 0.01) for edge in (inside, outside)
                for share in (low, high)]
        piece.add_both_sides(BRAKE_LIGHT, plate(lens, (0.0, 0.0, -0.022), 0.005))
    return piece


def _wing(quarter: Shape) -> Piece:
    """Its blunt back leans towards the sky, so that the chase camera sees it lit."""
    piece = Piece("panel_wing", MODULE)
    half_span = 0.84
    chord = [(1.655, -1.42), (1.67, -1.58), (1.738, -1.73), (1.725, -1.765), (1.622, -1.815)]
    skin = sheet([[(x, y, z) for x in (half_span, -half_span)] for y, z in chord], 0.008, 0.014)
    piece.add(ENAMEL, skin)
    end = [(half_span, y, z) for y, z in ((1.63, -1.38), (1.68, -1.4), (1.755, -1.69),
                                          (1.755, -1.79), (1.6, -1.86), (1.59, -1.65))]
    piece.add_both_sides(ENAMEL, plate(end, (0.012, 0.0, 0.0), 0.003))
    feet = dropped_on(quarter, Y_AXIS, [(0.46, 0.0, -1.48), (0.46, 0.0, -1.66)])
    heads = dropped_on(skin, (0.0, -1.0, 0.0), [(0.46, 0.0, -1.52), (0.46, 0.0, -1.7)])
    piece.add_both_sides(SILVER, plate([*feet, *heads], (0.016, 0.0, 0.0), 0.002))
    return piece


def pieces(frame: Piece) -> list[Piece]:
    lefts = door, _, quarter = _door(), _fin(), _quarter()
    rights = [it.mirrored(it.name.replace("_L", "_R")) for it in lefts]
    for piece, outward in ((door, X_AXIS), (rights[0], mirror(X_AXIS))):
        add_number(piece, (0.0, 0.825, -0.13), outward, Y_AXIS, 0.38)
    made = [_bonnet(), _roof(), _deck(), _tail(), _wing(quarter.parts[0].shape), *lefts, *rights]
    metalwork = joined([it.shape for it in frame.parts if it.finish is FRAME])
    tubes = BVHTree.FromPolygons([tuple(it) for it in metalwork.vertices], metalwork.faces)
    for panel in made:
        add_stand_offs(panel, tubes)
    return [it.centred() for it in made]
