"""The dashboard, and a driver and a navigator side by side."""

from dataclasses import replace

from gecko import helmet
from gecko.dimensions import DASH, FLOOR_Y, ROOF_FRONT, SEAT
from gecko.plastics import PLASTIC
from modelling import crew, dials, wing_mirror
from modelling.finishes import BLACK, CHROME, CLOTH, ENAMEL, ORANGE, RED, SUIT, WEBBING
from modelling.hardware import pipe, shifted
from modelling.pieces import Piece
from modelling.shapes import across, between, box, hull, mirror, tube

FACE_Z = 0.48
SEAT_CLOTH = replace(CLOTH, colour=(0.1, 0.1, 0.11))
OVERALLS = replace(SUIT, colour=(0.03, 0.06, 0.2))


def _add_dashboard(piece: Piece) -> None:
    piece.add(PLASTIC, hull(across([(0.54, 0.93, FACE_Z + 0.04), (0.56, 1.09, FACE_Z),
                                    (0.4, 1.15, FACE_Z + 0.03), (0.57, 0.93, 0.74),
                                    (0.4, 1.17, 0.74), (0.56, 1.1, 0.74)]), 0.01))
    pod = (SEAT[0], 1.165, FACE_Z - 0.03)
    cowl = [shifted(pod, side * x, y, z) for side in (-1, 1)
            for x, y, z in ((0.12, -0.065, 0.0), (0.15, 0.02, 0.0), (0.09, 0.072, 0.0),
                            (0.1, -0.06, 0.14), (0.07, 0.03, 0.16))]
    piece.add(BLACK, hull(cowl, 0.006))
    pair = Piece("dials", crew.MODULE)
    dials.add_dial(pair, (-0.058, 0.0, 0.0), 0.053, ("0", "60", "120", "180"), "KM/H", 0.6)
    dials.add_dial(pair, (0.058, 0.0, 0.0), 0.053, ("0", "2", "4", "6", "8", "10"), "RPM", 0.7, 0.9)
    dials.mount(piece, pair, shifted(pod, z=-0.026))
    crew.add_navigator(piece, (-0.03, 1.08, FACE_Z))
    for index in range(4):
        switch = box((0.05 - 0.045 * index, 0.975, FACE_Z + 0.02), (0.026, 0.04, 0.02))
        piece.add(ORANGE if index else RED, switch)
    trim = [(0.555, 1.095, FACE_Z - 0.002), (0.45, 1.135, FACE_Z + 0.016)]
    piece.add_both_sides(ENAMEL, tube(trim, 0.01, sides=6))
    crew.add_column(piece, SEAT)
    piece.add(PLASTIC, box((0.0, FLOOR_Y + 0.1, 0.22), (0.1, 0.24, 1.25), 0.02))
    piece.add(CHROME, tube([(0.0, 0.65, 0.22), (0.0, 0.86, 0.17)], 0.008, sides=6))
    piece.add(RED, box((0.0, 0.88, 0.165), (0.036, 0.07, 0.04), 0.01))


def _add_grab_handle(piece: Piece) -> None:
    """With the navigator's forearms, and fists round it."""
    seat = mirror(SEAT)
    grips = [shifted(seat, side * 0.11, 1.07, 0.27) for side in (-1, 1)]
    handle = across([(0.18, 1.07, 0.57), (0.18, 1.07, 0.27)])
    piece.add(BLACK, pipe(handle, 0.013, 0.03, 6).moved(seat))
    for side, grip in zip((-1, 1), grips):
        elbow = shifted(seat, side * crew.ELBOW[0], *crew.ELBOW[1:])
        piece.add(OVERALLS, tube([elbow, between(elbow, grip, 0.75)], 0.043))
        piece.add(WEBBING, tube([between(elbow, grip, it) for it in (0.7, 0.92)], 0.038),
                  box(grip, (0.085, 0.06, 0.075), 0.018))


def pieces() -> list[Piece]:
    dashboard, seated = Piece("cockpit", crew.MODULE), Piece("crew_L", crew.MODULE)
    stalk, head = between(DASH, ROOF_FRONT, 0.33), helmet.piece(SEAT)
    glass = wing_mirror.piece(crew.MODULE, stalk, shifted(stalk, 0.19, 0.03, 0.03))
    _add_dashboard(dashboard)
    _add_grab_handle(dashboard)
    crew.add_seat(seated, SEAT)
    crew.add_body(seated, SEAT)
    steering_wheel = crew.steering_wheel(SEAT)
    for dressed in (seated, steering_wheel):
        dressed.refinish(SUIT, OVERALLS)
    seated.refinish(ENAMEL, OVERALLS)
    seated.refinish(CLOTH, SEAT_CLOTH)
    return [dashboard, seated, seated.twin("crew_R"), steering_wheel, head,
            head.instance("navigator_head", mirror(head.origin)), glass,
            glass.twin("loose_mirror_R")]
