"""Seats, dashboard, nets and driver."""

from jackal.dimensions import DASH, FLOOR_Y, ROOF_FRONT, ROOF_REAR, SEAT, SEAT_X
from modelling import crew, fittings
from modelling.finishes import BLACK, CHROME, IRON, ORANGE, RED
from modelling.hardware import drum, turned
from modelling.pieces import Piece
from modelling.shapes import X_AXIS, Z_AXIS, across, ball, between, box, hull, mirror, tube


def _add_dashboard(piece: Piece) -> None:
    face_z = 0.55
    piece.add(BLACK, hull(across([(0.54, 1.0, face_z), (0.52, 1.15, face_z), (0.33, 1.225, face_z),
                                  (0.56, 1.0, 0.7), (0.33, 1.19, 0.7)]), 0.012))
    for x, y, radius in ((SEAT_X, 1.16, 0.047), (SEAT_X - 0.11, 1.16, 0.03),
                         (SEAT_X + 0.11, 1.13, 0.03), (SEAT_X - 0.19, 1.16, 0.03)):
        crew.add_dial(piece, (x, y, face_z - 0.004), radius)
    for index in range(-3, 4):
        shift_light = box((SEAT_X + 0.016 * index, 1.216, face_z), (0.011, 0.007, 0.008))
        piece.add(RED if index < -1 else ORANGE, shift_light)
    for index in range(5):
        piece.add(RED if index == 0 else CHROME,
                  drum((0.06 - 0.04 * index, 1.07, face_z - 0.01), Z_AXIS, 0.009, 0.03, 6))
    crew.add_navigator(piece, (-0.26, 1.12, face_z))
    crew.add_column(piece, SEAT)
    piece.add(IRON, box((0.0, FLOOR_Y + 0.08, 0.2), (0.12, 0.18, 1.1), 0.02))
    piece.add(CHROME, tube([(0.0, 0.65, 0.25), (0.02, 0.95, 0.18)], 0.008))
    piece.add(RED, ball((0.02, 0.96, 0.18), 0.027, 2),
              turned((-0.3, 0.56, 0.5), X_AXIS, [(-0.15, 0.05), (0.1, 0.05), (0.15, 0.018)]))


def pieces() -> list[Piece]:
    piece, wing_mirror = Piece("cockpit", crew.MODULE), Piece("loose_mirror_L", crew.MODULE)
    for seat in (SEAT, mirror(SEAT)):
        crew.add_seat(piece, seat)
    crew.add_body(piece, SEAT)
    _add_dashboard(piece)
    fittings.add_nets(piece, [between(ROOF_FRONT, ROOF_REAR, share) for share in (0.25, 0.98)],
                      [(0.68, 1.05, 0.05), (0.68, 1.1, -0.54)])
    fittings.add_mirror(wing_mirror, between(DASH, ROOF_FRONT, 0.3))
    return [piece, crew.steering_wheel(SEAT), crew.helmet(SEAT), wing_mirror,
            wing_mirror.mirrored("loose_mirror_R")]
