"""Seats, dashboard, nets and driver."""

from jackal.dimensions import CAGE_TUBE, DASH, FLOOR_Y, ROOF_FRONT, ROOF_REAR, SEAT
from modelling import crew, dashboard, dials, fittings
from modelling.finishes import ALLOY, BLACK, CARBON, CHROME, IRON, RED
from modelling.hardware import bolt, shifted, turned
from modelling.pieces import Piece
from modelling.shapes import BACKWARDS, X_AXIS, across, ball, between, box, hull, tube
from modelling.twins import folded

FACE_Z = 0.55
INSTRUMENTS = dashboard.Instruments(
    6800, 5, 210, dials.Dial("OIL", "02468", reading=0.6), dials.NEEDLES,
    [(0.165, -0.085), (0.172, -0.01), (0.14, 0.045), (0.06, 0.072)],
    dashboard.Console(BLACK, [(0.135, -0.1), (0.135, 0.02), (0.11, 0.05)],
                      [(x, 0.008) for x in (-0.08, 0.0, 0.08)], (0.0, -0.07)))


def _add_dashboard(piece: Piece) -> None:
    face = [(0.54, 0.97, FACE_Z), (0.52, 1.15, FACE_Z), (0.33, 1.225, FACE_Z)]
    piece.add(CARBON, hull(across([*face, (0.56, 0.97, 0.7), (0.33, 1.19, 0.7)]), 0.012))
    piece.add(ALLOY, tube(across(face), 0.006, sides=6))
    piece.add_both_sides(CHROME, *(bolt(shifted(between(face[0], face[1], it), -0.025),
                                        BACKWARDS, 0.006) for it in (0.2, 0.85)))
    crew.add_column(piece, SEAT)
    piece.add(IRON, box((0.0, FLOOR_Y + 0.08, 0.2), (0.12, 0.18, 1.1), 0.02))
    piece.add(CHROME, tube([(0.0, 0.65, 0.25), (0.02, 0.95, 0.18)], 0.008))
    piece.add(RED, ball((0.02, 0.96, 0.18), 0.027, 2),
              turned((-0.3, 0.56, 0.5), X_AXIS, [(-0.15, 0.05), (0.1, 0.05), (0.15, 0.018)]))


def pieces() -> list[Piece]:
    piece = Piece("cockpit", crew.MODULE)
    crew.add_seat(piece, SEAT)
    piece.add_mirror_image()
    crew.add_body(piece, SEAT)
    _add_dashboard(piece)
    fittings.add_nets(piece, [between(ROOF_FRONT, ROOF_REAR, share) for share in (0.3, 0.98)],
                      [(0.68, 1.05, 0.0), (0.68, 1.1, -0.54)])
    fittings.add_loom(piece, DASH, ROOF_FRONT, CAGE_TUBE)
    stalk = between(DASH, ROOF_FRONT, 0.12)
    return [*folded(piece), *dashboard.pieces(SEAT, INSTRUMENTS), *crew.steering_wheel(SEAT),
            *crew.heads(SEAT, with_navigator=False),
            *fittings.ditch_lamps(crew.MODULE, stalk, shifted(stalk, 0.11, 0.075, 0.07))]
