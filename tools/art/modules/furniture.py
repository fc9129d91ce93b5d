"""What stands over and beside some pieces: a gantry, boards round bends, and flags at jumps."""

from functools import cache

import numpy as np

from harbour import lettering, trims
from harbour.materials import CHALK, CONCRETE, DARK, RUBBER, Finish, Material, plain
from harbour.model import UP, Model
from modules.courses import HALF_WIDTH_M, Course
from modules.roadway import ORANGE, WALL_M, strut

LEG_M, LEG_DEPTH_M = HALF_WIDTH_M + 0.9, 0.9
CLEARANCE_M, BOARD_M = 5.6, 1.5
LACINGS = 5
SQUARE_M = 0.75
FLAGPOLE_M, FLAG_STRIPS = 4.2, 4
MARKER_M, MARKER_STEP_M = (1.5, 1.05), 6.0


def _leg() -> Model:
    model = Model()
    top_m = CLEARANCE_M + BOARD_M
    model.box((-0.35, -0.6, -0.3), (0.35, 0.35, LEG_DEPTH_M + 0.3), CONCRETE, omit="-y")
    for z in (0, LEG_DEPTH_M):
        strut(model, np.array([0, 0, z]), np.array([0, top_m, z]), ORANGE, 2.2)
    joints = [np.array([0, y, LEG_DEPTH_M * (i % 2)])
              for i, y in enumerate(np.linspace(0.4, top_m, LACINGS + 2))]
    for low, high in zip(joints, joints[1:]):
        strut(model, low, high, ORANGE)
    return model


def _square(finish: Finish) -> Model:
    model = Model()
    model.panel(0, 0, SQUARE_M, SQUARE_M, 0, finish)
    return model


def gantry(model: Model) -> None:
    """Over the entry, with the game's three start lights under its board."""
    leg = _leg()
    for side in (-1, 1):
        model.place(leg, (side * LEG_M, 0, 0.4))
    model.box((-LEG_M, CLEARANCE_M, 0.3), (LEG_M, CLEARANCE_M + BOARD_M, 1.4), DARK)
    for y in (CLEARANCE_M, CLEARANCE_M + BOARD_M):
        strut(model, np.array([-LEG_M, y, 0.3]), np.array([LEG_M, y, 0.3]), ORANGE, 1.6)
    model.place(lettering.words("START", 0.95, CHALK, 0.2), (0, CLEARANCE_M + 0.27, 0.27), 180)
    white = _square(CHALK)
    for column in range(round(2 * HALF_WIDTH_M / SQUARE_M)):
        x, row = column * SQUARE_M - HALF_WIDTH_M, column % 2
        model.place(white, (x, 0.012, SQUARE_M * (row + 1)), pitch_deg=-90)
        if abs(x + SQUARE_M / 2) > 3:
            model.place(white, (x + SQUARE_M, CLEARANCE_M + SQUARE_M * row, 0.27), 180)
    model.box((-1.2, CLEARANCE_M - 0.8, 0.5), (1.2, CLEARANCE_M, 0.9), DARK, omit="+y")
    for count in (1, 2, 3):
        lens = Finish("plain", (0.12, 0.02, 0.02), Material(f"signal_{count}", roughness=0.3))
        model.lathe((0.75 * (2 - count), CLEARANCE_M - 0.42, 0.47), [(0.27, 0), (0, 0)], lens, 10,
                    (0, 0, -1))


@cache
def _board() -> Model:
    """It faces +Z. Its stripes point neither way, as a bend may be entered by either end."""
    model = Model()
    width, height = MARKER_M
    model.box((-width / 2, 0, -0.04), (width / 2, height, 0), RUBBER, omit="-y")
    yellow = plain((0.95, 0.6, 0.03))
    for left in (-0.5, 0.05):
        model.face([(left, 0.08, 0.01), (left + 0.25, 0.08, 0.01),
                    (left + 0.45, height - 0.08, 0.01), (left + 0.2, height - 0.08, 0.01)], yellow)
    return model


@cache
def _flag() -> Model:
    """Its cloth flutters by its U, which is 0 at the pole."""
    model = Model()
    strut(model, np.zeros(3), FLAGPOLE_M * UP, stoutness=0.7)
    cloth = Finish("plain", ORANGE.colour, Material("flag"))
    foot, top = trims.span(cloth.strip)
    for fly in np.arange(FLAG_STRIPS) / FLAG_STRIPS:
        shares = (fly, fly + 1 / FLAG_STRIPS)
        corners = [(0, FLAGPOLE_M - 0.6 + rise * 0.55 * (1.02 - it), 1.9 * it)
                   for it, rise in zip((*shares, *shares[::-1]), (-1, -1, 1, 1))]
        uvs = list(zip((*shares, *shares[::-1]), (foot, foot, top, top)))
        for way in (1, -1):
            model.face(corners[::way], cloth, uvs[::way])
    return model


def flags(model: Model, course: Course) -> None:
    """Beside each lip, which cannot itself be seen from the foot of the jump."""
    for along_m in course.lips_m:
        for side in (-1, 1):
            model.place(_flag(), course.at(along_m, side * (HALF_WIDTH_M + 0.2)), side * 70)


def markers(model: Model, course: Course) -> None:
    """Along the outer wall, so that a bend can be read from afar."""
    count = round(course.length_m / MARKER_STEP_M)
    for along_m in (np.arange(count) + 0.5) * course.length_m / count:
        model.place(_board(), course.at(along_m, -HALF_WIDTH_M - 0.05) + WALL_M * UP,
                    course.heading_deg(along_m) + 90)
