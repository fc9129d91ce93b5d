"""The driver's dials and the navigator's screen, facing +Z about the origin."""

import math

from modelling.dials import MARKS, NEEDLES, add_dial, stroke, words
from modelling.finishes import BLACK, CHROME, ENAMEL, RED, WHITE
from modelling.hardware import shifted, turned
from modelling.pieces import Finish, Piece
from modelling.shapes import across, box, hull

SCREEN = Finish(WHITE.surface, (0.004, 0.01, 0.03), "screen", (0.006, 0.02, 0.055))


def cluster() -> Piece:
    made = Piece("cluster", "")
    outline = [(0.235, -0.1), (0.235, 0.02), (0.17, 0.08), (0.07, 0.1)]
    rim = across([(x, y, -0.006) for x, y in outline])
    made.add(BLACK, hull([*rim, *((0.8 * x, y - 0.07, -0.16) for x, y, _ in rim)], 0.004))
    for start, end in zip(rim, rim[1:]):
        made.add(ENAMEL, hull([shifted(it, y=y, z=z) for it in (start, end)
                               for y in (0.0, 0.006) for z in (-0.01, 0.012)]
                              + [shifted(it, math.copysign(0.005, it[0])) for it in (start, end)]))
    add_dial(made, (0.0, 0.0, 0.0), 0.072, "01234567", "RPM", 0.66, 6 / 7)
    add_dial(made, (-0.147, -0.012, 0.0), 0.062, ("0", "60", "120", "180", "240"), "KM/H", 0.55)
    add_dial(made, (0.147, -0.012, 0.0), 0.062, "02468", "OIL", 0.6)
    for lamp in range(-3, 4):
        made.add(NEEDLES if lamp < 2 else RED,
                 box((0.019 * lamp, 0.085, -0.003), (0.013, 0.008, 0.006)))
    return made


def navigator() -> Piece:
    """A moving map, and a bank of switches beside it."""
    made = Piece("navigator", "")
    made.add(BLACK, box((0.06, 0.0, -0.034), (0.37, 0.165, 0.06), 0.008))
    made.add(SCREEN, stroke((-0.105, 0.0), (0.105, 0.0), 0.13, 0))
    made.add(MARKS, *(stroke((x, -0.065), (x, 0.035), 0.0015) for x in (-0.06, -0.02, 0.02, 0.06)),
             *(stroke((-0.105, y), (0.105, y), 0.0015) for y in (-0.04, 0.0, 0.035)),
             words("CAP 274", 0.015, (-0.045, 0.05)))
    route = ((-0.07, -0.06), (-0.05, -0.02), (-0.01, -0.03), (0.01, 0.015), (0.05, 0.025),
             (0.085, -0.01))
    made.add(NEEDLES, *(stroke(*leg, 0.005, 2) for leg in zip(route, route[1:])))
    for x in (0.14, 0.175, 0.21):
        made.add(NEEDLES if x < 0.2 else MARKS, stroke((x, 0.05), (x, 0.06), 0.016, 0))
        for y, finish in ((0.02, CHROME), (-0.035, RED)):
            made.add(finish, turned((x, y, -0.004), (0.0, 0.4, 1.0),
                                    [(0.0, 0.011), (0.005, 0.005), (0.026, 0.006)], 6))
    return made
