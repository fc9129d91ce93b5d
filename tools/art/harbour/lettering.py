"""Letters as geometry, for neon and for names that must stay sharp however large they are."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from fields import Field
from furniture.printing import UPRIGHT_FONT
from harbour.materials import Finish
from harbour.model import Model

CAPITAL_PIXELS, EM_PIXELS, MARGIN_PIXELS = 128, 180, 8
STEP_PIXELS = 14  # an edge that jumps further between rows starts a new stroke
TOLERANCE_PIXELS = 3.0
TRACKING = 0.07  # of the height, so that a glow does not run the letters together


@cache
def _font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(UPRIGHT_FONT), EM_PIXELS)


def _strokes(letter: str) -> list[Field]:
    """The letter cut into strokes, each a list of (y, left, right) in pixels from the foot up."""
    image = Image.new("L", (EM_PIXELS, CAPITAL_PIXELS + 2 * MARGIN_PIXELS))
    ImageDraw.Draw(image).text((0, CAPITAL_PIXELS + MARGIN_PIXELS), letter, 255, _font(), "ls")
    strokes: list[list[tuple[int, int, int]]] = []
    for y, row in enumerate(np.asarray(image)[::-1] > 127, -MARGIN_PIXELS):
        for left, right in np.flatnonzero(np.diff(np.r_[False, row, False])).reshape(-1, 2):
            for stroke in strokes:
                top, last_left, last_right = stroke[-1]
                if top == y and max(abs(left - last_left), abs(right - last_right)) < STEP_PIXELS:
                    stroke.append((y + 1, left, right))
                    break
            else:
                strokes.append([(y, left, right), (y + 1, left, right)])
    return [np.array(it, float) for it in strokes]


def _simplified(rows: Field) -> Field:
    strays = np.abs(rows - np.linspace(rows[0], rows[-1], len(rows))).max(axis=1)
    worst = int(np.argmax(strays))
    if strays[worst] < TOLERANCE_PIXELS:
        return rows[[0, -1]]
    return np.concatenate([_simplified(rows[:worst + 1])[:-1], _simplified(rows[worst:])])


@cache
def _letter(letter: str, height_m: float, finish: Finish, slant: float) -> Model:
    model = Model()
    for stroke in _strokes(letter):
        rows = _simplified(stroke) * height_m / CAPITAL_PIXELS
        grid = np.array([[(x + slant * y, y, 0) for x in ends] for y, *ends in rows])
        model.sheet(grid, finish, np.zeros(grid.shape) + (0, 0, 1))
    return model


def width(text: str) -> float:
    """As a share of its height."""
    return float(sum(_font().getlength(it) / CAPITAL_PIXELS + TRACKING for it in text))


def words(text: str, height_m: float, finish: Finish, slant: float = 0.0) -> Model:
    """Centred on X, standing on y = 0 and read from +Z.

    Each letter is a part, which is too small a mesh for the game to simplify.
    """
    model = Model()
    for place, letter in enumerate(text):
        model.place(_letter(letter, height_m, finish, slant),
                    ((width(text[:place]) - width(text) / 2) * height_m, 0, 0))
    return model
