"""Seats, dashboard, nets, driver and navigator."""

from mule.dimensions import DASH, ROOF_FRONT, ROOF_REAR, SEAT, SHOULDER
from modelling import crew, fittings
from modelling.finishes import BLACK, CHROME, ORANGE, RED, SUIT, WEBBING
from modelling.hardware import shifted, turned
from modelling.pieces import Piece
from modelling.shapes import Z_AXIS, across, between, box, hull, mirror, tube

FACE_Z = 0.36


def _add_dashboard(piece: Piece) -> None:
    face = [(0.76, 1.28, FACE_Z), (0.74, 1.5, FACE_Z), (0.45, 1.58, FACE_Z)]
    cowl = [(0.74, 1.3, 0.6), (0.75, 1.492, 0.7), (0.35, 1.562, 0.785)]
    piece.add(BLACK, hull(across([*face, *cowl]), 0.012))
    for x, y, radius in ((0.0, 1.51, 0.05), (-0.12, 1.515, 0.032)):
        crew.add_dial(piece, (SEAT[0] + x, y, FACE_Z - 0.004), radius)
    for index in range(-2, 3):
        piece.add(RED if index < -1 else ORANGE,
                  box((SEAT[0] + 0.02 * index, 1.57, FACE_Z), (0.014, 0.007, 0.008)))
    for index in range(4):
        piece.add(CHROME if index else RED, turned((0.12 - 0.04 * index, 1.4, FACE_Z), Z_AXIS,
                                                   [(-0.025, 0.007), (0.0, 0.011)], 6))
    crew.add_navigator(piece, (0.04, 1.5, FACE_Z))
    crew.add_column(piece, SEAT)


def _add_navigators_arms(piece: Piece) -> None:
    """They hold on to a rail under the dashboard."""
    seat = mirror(SEAT)
    grips = [(seat[0] + it, 1.38, FACE_Z - 0.24) for it in (-0.13, 0.13)]
    rail = [shifted(grips[0], -0.07, z=0.24), shifted(grips[0], -0.07), shifted(grips[1], 0.07),
            shifted(grips[1], 0.07, z=0.24)]
    piece.add(BLACK, tube(rail, 0.014, 0.04, 6))
    for side, grip in zip((-1, 1), grips):
        elbow = shifted(seat, side * crew.ELBOW[0], *crew.ELBOW[1:])
        piece.add(SUIT, tube([elbow, grip], 0.043))
        piece.add(WEBBING, box(grip, (0.09, 0.075, 0.1), 0.02))


def piece() -> Piece:
    made = Piece("cockpit", crew.MODULE)
    crew.add_seat(made, SEAT)
    crew.add_body(made, SEAT)
    made.add_mirror_image()
    _add_navigators_arms(made)
    _add_dashboard(made)
    fittings.add_nets(made, [shifted(between(ROOF_FRONT, ROOF_REAR, it), 0.04, -0.02)
                             for it in (0.2, 0.85)],
                      [shifted(between(DASH, SHOULDER, it), 0.03) for it in (0.42, 0.92)])
    return made
