"""The bodywork with all that is fixed to it. Each panel's first part is its sheet."""

from collections.abc import Sequence

from mule import body, wordmark
from mule.dimensions import ROOF_FRONT
from mule.mainframe import MODULE
from modelling import fittings
from modelling.finishes import (
    ALLOY, BLACK, BRAKE_LIGHT, CHROME, ENAMEL, FRAME, HEADLIGHT, INK, ORANGE, SILVER, SOOT, WHITE,
)
from modelling.hardware import along, dropped_on, shifted, turned
from modelling.panelwork import add_number
from modelling.pieces import Finish, Piece
from modelling.shapes import (
    X_AXIS, Y_AXIS, Z_AXIS, Point, Shape, across, between, box, hull, mirror, plate, tube,
)

BACKWARDS = (0.0, 0.0, -1.0)
LOUVRE_PITCH = 0.07


def _panel(name: str, skin: Shape, outward: Point, fasteners: Sequence[Point]) -> Piece:
    piece = Piece(f"panel_{name}", MODULE)
    piece.add(ENAMEL, skin)
    piece.add(CHROME, *(turned(it, outward, [(0.0, 0.017), (0.006, 0.01)], 6)
                        for it in dropped_on(skin, outward, fasteners)))
    return piece


def _pad(piece: Piece, outward: Point, outline: Sequence[Point], proud: float,
         bevel: float = 0.0) -> Shape:
    """A convex block that stands on the piece's sheet."""
    feet = dropped_on(piece.parts[0].shape, outward, outline)
    return hull([along(it, outward, rise) for it in feet for rise in (-0.002, proud)], bevel)


def _add_pads(piece: Piece, finish: Finish, outward: Point, outline: Sequence[tuple[float, float]],
              proud: float, bevel: float = 0.0) -> None:
    """One on each side of the nose or the tail, from an outline of x and y."""
    piece.add_both_sides(finish, _pad(piece, outward, [(*it, 0.0) for it in outline], proud, bevel))


def _add_louvres(piece: Piece, ends_x: tuple[float, float], front_z: float, count: int) -> None:
    for index in range(count):
        z = front_z - LOUVRE_PITCH * index
        feet = dropped_on(piece.parts[0].shape, Y_AXIS,
                          [(x, 0.0, at) for x in ends_x for at in (z, z - 0.8 * LOUVRE_PITCH)])
        piece.add(BLACK, hull([*feet, *(shifted(it, y=0.016) for it in feet[1::2])]))


def _bonnet() -> Piece:
    piece = _panel("bonnet", body.bonnet(), Y_AXIS,
                   across([(0.58, 0.0, z) for z in (0.85, 1.65, 2.4)]))
    for side in (-1, 1):
        _add_louvres(piece, (0.05 * side, 0.25 * side), 1.75, 6)
    return piece


def _nose() -> Piece:
    piece = _panel("nose", body.nose(), Z_AXIS, across([(0.7, 1.03, 0.0)]))
    grille = [(0.56, 1.31, 0.0), (0.56, 1.06, 0.0), (0.46, 0.965, 0.0), (0.0, 1.32, 0.0),
              (0.0, 0.965, 0.0)]
    piece.add(SOOT, _pad(piece, Z_AXIS, across(grille), 0.008))
    face_z = body.NOSE_Z + 0.03
    for y, half in ((1.275, 0.55), (1.235, 0.55), (1.06, 0.55), (1.0, 0.49)):
        bar = [body.swelled((half * it, y, face_z - 0.01)) for it in (-1, -0.5, 0, 0.5, 1)]
        piece.add(FRAME, tube(bar, 0.012, sides=4))
    for stroke in wordmark.outlines(0.13, (0.0, 1.145), 1.45):
        piece.add(WHITE, plate([body.swelled((*it, face_z)) for it in stroke], (0.0, 0.0, -0.025)))
    _add_pads(piece, INK, Z_AXIS, [(0.57, 1.32), (0.93, 1.295), (0.93, 1.17), (0.57, 1.14)], 0.012,
              0.004)
    brow = [(0.59, 1.305), (0.91, 1.283), (0.91, 1.265), (0.59, 1.287)]
    _add_pads(piece, HEADLIGHT, Z_AXIS, brow, 0.018)
    for x in (0.61, 0.71, 0.81):
        _add_pads(piece, HEADLIGHT, Z_AXIS,
                  [(x, 1.25), (x + 0.08, 1.245), (x + 0.08, 1.19), (x, 1.185)], 0.02, 0.005)
    return piece


def _fender() -> Piece:
    places = [(0.0, 1.1, 0.72), (0.0, 1.3, 0.68), (0.0, 1.15, 2.36)]
    piece = _panel("fender_L", body.fender(), X_AXIS, places)
    _add_louvres(piece, (0.76, 0.92), 1.6, 6)
    return piece


def _door() -> Piece:
    places = [(0.0, y, z) for y in (0.74, 1.39) for z in (0.45, -0.15, -0.72)]
    return _panel("door_L", body.door(), X_AXIS, places)


def _bedside() -> Piece:
    places = [(0.0, 0.8, -0.86), *((0.0, 1.43, z) for z in (-0.9, -1.5, -2.1, -2.72))]
    return _panel("bedside_L", body.bedside(), X_AXIS, places)


def _roof() -> Piece:
    piece = _panel("roof", body.roof(), Y_AXIS, across([(0.58, 0.0, z) for z in (0.0, -0.75)]))
    add_number(piece, (0.0, 2.05, -0.42), Y_AXIS, Z_AXIS, 0.66)
    _add_pads(piece, BLACK, BACKWARDS, [(0.0, 2.005), (0.58, 1.995), (0.58, 2.05), (0.0, 2.065)],
              0.02)
    for cell in range(6):
        inner, outer, y = 0.01 + 0.094 * cell, 0.094 * (cell + 1), 2.035 - 0.002 * cell
        _add_pads(piece, ORANGE if cell < 2 else BRAKE_LIGHT, BACKWARDS,
                  [(x, y + rise) for x in (inner, outer) for rise in (-0.018, 0.018)], 0.03)
    return piece


def _tail() -> Piece:
    piece = _panel("tail", body.tail(), BACKWARDS, across([(0.7, 0.98, 0.0)]))
    add_number(piece, (0.0, 1.045, body.TAIL_Z), BACKWARDS, Y_AXIS, 0.27)
    inner, outer = ((0.8, 1.12), (0.925, 1.43)), ((1.045, 1.12), (1.04, 1.43))
    _add_pads(piece, BLACK, BACKWARDS, [*inner, *outer], 0.016, 0.005)
    for low, high in ((0.05, 0.32), (0.37, 0.64), (0.69, 0.95)):
        corners = [between(*edge, share) for edge in (inner, outer) for share in (low, high)]
        lens = [(x + inset, y) for (x, y), inset in zip(corners, (0.018, 0.018, -0.014, -0.014))]
        _add_pads(piece, BRAKE_LIGHT, BACKWARDS, lens, 0.03, 0.005)
    return piece


def _add_lamp_strip(piece: Piece, centre: Point, cells: int, pitch: float) -> None:
    piece.add(BLACK, box(centre, (cells * pitch + 0.03, pitch + 0.02, 0.08), 0.012))
    for cell in range(cells):
        at = shifted(centre, pitch * (cell - (cells - 1) / 2), z=0.04)
        piece.add(SILVER, *(box(shifted(at, it * pitch, z=-0.088), (0.008, 0.9 * pitch, 0.03))
                            for it in (-0.25, 0.25)))
        piece.add(ALLOY, turned(at, Z_AXIS, [(0.0, 0.49 * pitch), (0.008, 0.45 * pitch)], 10))
        piece.add(HEADLIGHT, turned(at, Z_AXIS, [(0.008, 0.39 * pitch), (0.016, 0.2 * pitch)], 10))


def lamps() -> list[Piece]:
    bar, pod = Piece("light_bar", MODULE), Piece("loose_lamps", MODULE)
    centre = (0.0, 2.1, ROOF_FRONT[2] + 0.09)
    _add_lamp_strip(bar, centre, 12, 0.096)
    bar.add_both_sides(FRAME, box(shifted(centre, 0.595, -0.05, -0.01), (0.012, 0.13, 0.06)))
    _add_lamp_strip(pod, (0.0, 0.885, 2.66), 6, 0.095)
    return [bar.centred(), pod.centred()]


def mirrors() -> list[Piece]:
    left = Piece("loose_mirror_L", MODULE)
    fittings.add_mirror(left, (0.86, 1.53, 0.52))
    left = left.centred()
    return [left, left.twin("loose_mirror_R")]


def pieces() -> list[Piece]:
    """Without the right-hand panels that bear no words: see `twins`."""
    lefts = door, _ = _door(), _bedside()
    rights = [it.mirrored(it.name.replace("_L", "_R")) for it in lefts]
    for piece, outward in ((door, X_AXIS), (rights[0], mirror(X_AXIS))):
        add_number(piece, (0.0, 1.16, -0.52), outward, Y_AXIS, 0.38)
    pillars = _panel("pillars_L", body.pillars(), X_AXIS, [(0.0, 1.56, -1.05)])
    return [it.centred()
            for it in (_bonnet(), _nose(), _roof(), _tail(), _fender(), pillars, *lefts, *rights)]


def twins(panels: Sequence[Piece]) -> list[Piece]:
    """The right-hand panels that share the left's mesh and paint."""
    names = {it.name: it.name.replace("_L", "_R") for it in panels}
    return [it.twin(names[it.name]) for it in panels if names[it.name] not in names]
