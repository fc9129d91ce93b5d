"""Seats, dashboard, nets, driver and navigator."""

from mule.dimensions import BRACE_TUBE, DASH, ROOF_FRONT, ROOF_REAR, SEAT, SHOULDER
from modelling import crew, dashboard, dials
from modelling.finishes import ALLOY, CARBON, CHROME, SUEDE
from modelling.fittings import add_loom, add_nets
from modelling.hardware import bolt, shifted
from modelling.pieces import Piece
from modelling.shapes import BACKWARDS, across, between, hull, plate, tube

FACE_Z = 0.5
INSTRUMENTS = dashboard.Instruments(
    6000, 4, 240, dials.Dial("WATER", ("40", "", "80", "", "120"), reading=0.58, red_from=0.85),
    dials.AMBER, [(0.19, -0.085), (0.19, 0.035), (0.155, 0.07)],
    dashboard.Console(CARBON, [(0.18, -0.115), (0.18, 0.08), (0.155, 0.105)],
                      [(0.115, y) for y in (0.062, -0.006, -0.074)], (-0.05, -0.085),
                      (-0.05, 0.026)))


def _add_dashboard(piece: Piece) -> None:
    face = [(0.72, 1.28, FACE_Z), (0.71, 1.5, FACE_Z), (0.55, 1.575, FACE_Z)]
    cowl = [(0.72, 1.3, 0.6), (0.75, 1.492, 0.7), (0.35, 1.55, 0.785)]
    piece.add(SUEDE, hull(across([*face, *cowl]), 0.012))
    inlay = [shifted(it, -0.025, -0.025, -0.003) for it in face]
    piece.add(CARBON, plate(across(inlay), (0.0, 0.0, 0.004)))
    piece.add(ALLOY, tube(across(inlay), 0.004, sides=6))
    piece.add_both_sides(CHROME, *(bolt(shifted(it, -0.02, -0.015), BACKWARDS, 0.006)
                                   for it in (between(inlay[0], inlay[1], 0.5), *inlay[1:])))
    crew.add_column(piece, SEAT)


def piece() -> Piece:
    made = Piece("cockpit", crew.MODULE)
    crew.add_seat(made, SEAT)
    crew.add_body(made, SEAT)
    made.add_mirror_image()
    _add_dashboard(made)
    add_loom(made, DASH, ROOF_FRONT, BRACE_TUBE)
    add_nets(made, [shifted(between(ROOF_FRONT, ROOF_REAR, it), 0.04, -0.02) for it in (0.2, 0.85)],
             [shifted(between(DASH, SHOULDER, it), 0.03) for it in (0.42, 0.92)])
    return made


def fittings() -> list[Piece]:
    return [*dashboard.pieces(SEAT, INSTRUMENTS), *crew.steering_wheel(SEAT),
            *crew.navigators_arms(SEAT), *crew.heads(SEAT, with_navigator=True)]
