"""Seats, dashboard, nets, driver and navigator."""

from mule import instruments
from mule.dimensions import BRACE_TUBE, DASH, ROOF_FRONT, ROOF_REAR, SEAT, SHOULDER
from modelling import crew, dials, fittings
from modelling.finishes import BLACK, CLOTH, ORANGE, SUIT, WEBBING
from modelling.hardware import shifted
from modelling.pieces import Piece
from modelling.shapes import across, between, box, hull, mirror, tube

FACE_Z = 0.5
GRIP_Z = 0.12


def _add_dashboard(piece: Piece) -> None:
    face = [(0.72, 1.28, FACE_Z), (0.71, 1.47, FACE_Z), (0.45, 1.52, FACE_Z)]
    cowl = [(0.72, 1.3, 0.6), (0.75, 1.492, 0.7), (0.35, 1.55, 0.785)]
    piece.add(CLOTH, hull(across([*face, *cowl]), 0.012))
    dials.mount(piece, instruments.cluster(), (SEAT[0], 1.555, FACE_Z - 0.03))
    dials.mount(piece, instruments.navigator(), (-0.01, 1.55, FACE_Z - 0.01), 14.0)
    for share in (0.22, 0.27):
        tape = [between(DASH, ROOF_FRONT, share + it) for it in (0.0, 0.025)]
        piece.add_both_sides(ORANGE, tube(tape, BRACE_TUBE + 0.003))
    crew.add_column(piece, SEAT)


def _add_navigators_arms(piece: Piece) -> None:
    """They hold on to a rail under the dashboard."""
    seat = mirror(SEAT)
    grips = [(seat[0] + it, 1.38, GRIP_Z) for it in (-0.13, 0.13)]
    left, right = shifted(grips[0], -0.07), shifted(grips[1], 0.07)
    rail = [(*left[:2], FACE_Z), left, right, (*right[:2], FACE_Z)]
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
