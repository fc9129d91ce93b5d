"""The dashboard, and a driver and a navigator side by side."""

from gecko.dimensions import CAGE_TUBE, DASH, FLOOR_Y, ROOF_FRONT, SEAT
from gecko.plastics import PLASTIC
from modelling import crew, dashboard, dials, fittings
from modelling.finishes import CARBON, CHROME, ENAMEL, RED
from modelling.hardware import shifted
from modelling.pieces import Piece
from modelling.shapes import across, between, box, hull, plate, tube

FACE_Z = 0.53
INSTRUMENTS = dashboard.Instruments(
    9000, 6, 180, dials.Dial("BOOST", ("0", "", "1", "", "2"), "needle_boost"), dials.BLUE,
    [(0.14, -0.085), (0.195, -0.015), (0.13, 0.055), (0.04, 0.074)],
    dashboard.Console(ENAMEL, [(0.12, -0.12), (0.15, 0.04), (0.11, 0.1)], [], (0.0, -0.088),
                      (0.0, 0.022)))


def _add_dashboard(piece: Piece) -> None:
    face = [(0.54, 0.93, FACE_Z), (0.56, 1.11, FACE_Z), (0.42, 1.19, FACE_Z)]
    piece.add(PLASTIC, hull(across([*face, (0.57, 0.93, 0.74), (0.4, 1.17, 0.74),
                                    (0.56, 1.1, 0.74)]), 0.01))
    inlay = [shifted(it, -0.03, -0.025, -0.003) for it in face]
    piece.add(CARBON, plate(across(inlay), (0.0, 0.0, 0.004)))
    piece.add(ENAMEL, tube(across(inlay), 0.008, sides=6))
    crew.add_column(piece, SEAT)
    piece.add(PLASTIC, box((0.0, FLOOR_Y + 0.1, 0.22), (0.1, 0.24, 1.25), 0.02))
    piece.add(CHROME, tube([(0.0, 0.65, 0.22), (0.0, 0.86, 0.17)], 0.008, sides=6))
    piece.add(RED, box((0.0, 0.88, 0.165), (0.036, 0.07, 0.04), 0.01))


def pieces() -> list[Piece]:
    fixed, seated = Piece("cockpit", crew.MODULE), Piece("crew_L", crew.MODULE)
    _add_dashboard(fixed)
    fittings.add_loom(fixed, DASH, ROOF_FRONT, CAGE_TUBE)
    crew.add_seat(seated, SEAT)
    crew.add_body(seated, SEAT)
    stalk = between(DASH, ROOF_FRONT, 0.2)
    return [fixed, seated, seated.twin("crew_R"), *dashboard.pieces(SEAT, INSTRUMENTS),
            *crew.steering_wheel(SEAT), *crew.navigators_arms(SEAT),
            *crew.heads(SEAT, with_navigator=True),
            *fittings.ditch_lamps(crew.MODULE, stalk, shifted(stalk, 0.11, 0.085, 0.07))]
