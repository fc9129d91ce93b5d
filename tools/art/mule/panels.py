"""The bodywork with all that is fixed to it. Each panel's first part is its sheet."""

from collections.abc import Sequence

from mule import body, face
from mule.dimensions import ROOF_FRONT
from mule.mainframe import MODULE
from modelling import fittings
from modelling.finishes import (
    ALLOY, BLACK, BRAKE_LIGHT, CHROME, ENAMEL, FOG_LAMP, FRAME, HEADLIGHT, ORANGE, RED, SILVER,
    SOOT,
)
from modelling.hardware import along, dropped_on, shifted, turned
from modelling.panelwork import add_number
from modelling.pieces import Finish, Piece
from modelling.shapes import (
    BACKWARDS, X_AXIS, Y_AXIS, Z_AXIS, Point, Shape, across, between, box, hull, mirror,
)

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
    """One on each side of the roof or the tail, from an outline of x and y."""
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
    piece = _panel("nose", body.nose(), Z_AXIS, across([(0.9, 1.08, 0.0)]))
    face.add(piece)
    return piece


def _fender() -> Piece:
    places = [(0.0, 1.1, 0.72), (0.0, 1.3, 0.68), (0.0, 1.15, 2.36)]
    piece = _panel("fender_L", body.fender(), X_AXIS, places)
    _add_louvres(piece, (0.76, 0.92), 1.6, 6)
    return piece


def _add_cooler(piece: Piece) -> None:
    """An oil cooler on the part of the door that faces the front tyre."""
    def pad(shares: tuple[float, float], low: float, high: float, proud: float) -> Shape:
        return _pad(piece, (0.77, 0.0, 0.64), [between((0.58, y, 0.97), (0.92, y, 0.55), it)
                                               for it in shares for y in (low, high)], proud)

    piece.add(SOOT, pad((0.2, 0.7), 0.92, 1.16, 0.02))
    piece.add(SILVER, *(pad((0.2, 0.7), y, y + 0.012, 0.032)
                        for y in (0.93 + 0.035 * it for it in range(7))))
    piece.add(RED, *(pad((it, it + 0.07), 0.9, 1.17, 0.04) for it in (0.13, 0.7)))


def _door() -> Piece:
    places = [(0.0, y, z) for y in (0.74, 1.39) for z in (0.45, -0.15, -0.72)]
    piece = _panel("door_L", body.door(), X_AXIS, places)
    _add_cooler(piece)
    return piece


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


def _add_lamp_strip(piece: Piece, centre: Point, cells: int, pitch: float, lens: Finish) -> None:
    piece.add(BLACK, box(centre, (cells * pitch + 0.03, pitch + 0.02, 0.08), 0.012))
    for cell in range(cells):
        at = shifted(centre, pitch * (cell - (cells - 1) / 2), z=0.04)
        piece.add(SILVER, *(box(shifted(at, it * pitch, z=-0.088), (0.008, 0.9 * pitch, 0.03))
                            for it in (-0.25, 0.25)))
        piece.add(ALLOY, turned(at, Z_AXIS, [(0.0, 0.49 * pitch), (0.008, 0.45 * pitch)], 10))
        piece.add(lens, turned(at, Z_AXIS, [(0.008, 0.27 * pitch), (0.016, 0.14 * pitch)], 10))


def lamps() -> list[Piece]:
    bar, pod = Piece("light_bar", MODULE), Piece("loose_lamps", MODULE)
    centre = (0.0, 2.1, ROOF_FRONT[2] + 0.09)
    _add_lamp_strip(bar, centre, 12, 0.096, HEADLIGHT)
    bar.add_both_sides(FRAME, box(shifted(centre, 0.595, -0.035, -0.02), (0.012, 0.085, 0.06)))
    _add_lamp_strip(pod, (0.0, 0.885, 2.66), 6, 0.095, FOG_LAMP)
    return [bar.centred(), pod.centred(),
            *fittings.ditch_lamps(MODULE, (0.82, 1.49, 0.56), (0.88, 1.6, 0.68))]


def pieces() -> list[Piece]:
    pillars = _panel("pillars_L", body.pillars(), X_AXIS, [(0.0, 1.56, -1.05)])
    lefts = door, *_ = _door(), _bedside(), _fender(), pillars
    rights = [it.mirrored(it.name.replace("_L", "_R")) for it in lefts]
    for piece, outward in ((door, X_AXIS), (rights[0], mirror(X_AXIS))):
        add_number(piece, (0.0, 1.16, -0.52), outward, Y_AXIS, 0.38)
    return [it.centred() for it in (_bonnet(), _nose(), _roof(), _tail(), *lefts, *rights)]
