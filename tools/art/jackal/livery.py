"""The panels' images: flat views of the car, with graphics, scratches and thrown dirt."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from fields import Field, Random, noise, smoothstep
from modelling import wear
from modelling.shapes import Point, lettering

# The image is a square of SPAN metres, with the car's length across it.
SPAN = 4.3
TAIL_Z = -2.0
FOOT_Y = 0.45
SIDE_HEIGHT = 1.35
TOP_CENTRE = 3.5
LEFT, RIGHT, TOP = 1, -1, 0
SIDEWAYS = 0.62  # a normal with more x than this is seen from the side
WING_FLAP_Z = -1.6
TAIL_VIEW_Z = 1.4  # the wing, seen from behind, fills the empty space over the bonnet

WHITE, INK, ORANGE = (0.76, 0.74, 0.72), (0.014, 0.014, 0.016), (0.8, 0.17, 0.012)

# Brown that is blended with green comes out olive once the green is swapped, so dust on the paint
# is nearly grey, and mud has hard edges.
PALE_DUST, MUD = (0.3, 0.27, 0.265), (0.2, 0.135, 0.1)

# Points are (z, y) from the side, and (z, x) from the top.
Outline = Sequence[tuple[float, float]]
Mark = tuple[int, Outline]


def _uv(view: int, z: float, up: float) -> tuple[float, float]:
    base = {LEFT: -FOOT_Y, RIGHT: SIDE_HEIGHT - FOOT_Y, TOP: TOP_CENTRE}[view]
    return ((z - TAIL_Z) / SPAN, (base + up) / SPAN)


def project(point: Point, normal: Point) -> tuple[float, float]:
    x, y, z = point
    if normal[2] < -SIDEWAYS and z < WING_FLAP_Z:
        return _uv(LEFT, TAIL_VIEW_Z + x, y)
    if abs(normal[0]) < SIDEWAYS:
        return _uv(TOP, z, x)
    return _uv(LEFT if x > 0 else RIGHT, z, y)


def _mask(marks: Sequence[Mark], size: int) -> Field:
    fine = 2 * size
    image = Image.new("L", (fine, fine))
    draw = ImageDraw.Draw(image)
    for view, outline in marks:
        corners = (_uv(view, *point) for point in outline)
        draw.polygon([(u * fine, (1 - v) * fine) for u, v in corners], fill=255)
    return np.asarray(image.reduce(2)) / 255.0


def _sides(*outlines: Outline) -> list[Mark]:
    return [(view, outline) for view in (LEFT, RIGHT) for outline in outlines]


def _tops(*outlines: Outline) -> list[Mark]:
    return [(TOP, [(z, side * x) for z, x in it]) for side in (-1, 1) for it in outlines]


def _glyphs(words: str, height: float) -> list[Outline]:
    shape = lettering(words, height, 0.018)
    return [[(shape.vertices[it][0], shape.vertices[it][1]) for it in face] for face in shape.faces]


def _side_words(words: str, height: float, z: float, y: float) -> list[Mark]:
    return [(view, [(z - view * right, y + up) for right, up in glyph])
            for view in (LEFT, RIGHT) for glyph in _glyphs(words, height)]


def _tail(outlines: Sequence[Outline]) -> list[Mark]:
    """Points are (rightwards, y), seen from behind."""
    return [(LEFT, [(TAIL_VIEW_Z - right, y) for right, y in it]) for it in outlines]


def _tail_bands(inner: float, outer: float) -> list[Mark]:
    band = [(inner, 1.5), (outer, 1.5), (outer, 1.79), (inner, 1.79)]
    return _tail([band, [(-right, y) for right, y in band]])


def _slash(z: float, width: float, low: float, high: float) -> Outline:
    lean = 0.3 * (high - low)
    return [(z, low), (z - width, low), (z - width - lean, high), (z - lean, high)]


def _graphics() -> list[tuple[tuple[float, float, float], list[Mark]]]:
    sweep = [(1.3, 0.45), (1.3, 0.74), (0.75, 0.83), (0.1, 0.83), (-0.3, 0.7), (-0.9, 0.86),
             (-0.9, 0.45)]
    pinstripe = [(1.3, 0.755), (0.75, 0.845), (0.1, 0.845), (0.1, 0.86), (0.75, 0.86), (1.3, 0.77)]
    fin_edge = [(-0.5, 1.18), (-0.5, 1.27), (-0.88, 1.34), (-1.4, 1.55), (-1.4, 1.18)]
    wing_name = [[(1.5 * right, 1.675 + up) for right, up in it] for it in _glyphs("JACKAL", 0.1)]
    return [
        (INK, [*_sides(sweep, fin_edge, _slash(0.16, 0.5, 0.675, 1.0)),
               *_tops([(2.2, 0.0), (2.2, 0.03), (0.55, 0.15), (0.55, 0.0)],
                      [(0.3, 0.0), (0.3, 0.15), (-0.85, 0.15), (-0.85, 0.0)],
                      [(-1.3, 0.56), (-1.3, 0.7), (-1.9, 0.7), (-1.9, 0.56)]),
               *_tail_bands(0.56, 0.7)]),
        (WHITE, [*_sides(pinstripe, 
                         _slash(-0.39, 0.035, 0.75, 1.06), _slash(-0.45, 0.02, 0.77, 1.08)),
                 *_tops([(2.2, 0.04), (2.2, 0.06), (0.55, 0.23), (0.55, 0.17)],
                        [(0.3, 0.17), (0.3, 0.23), (-0.85, 0.23), (-0.85, 0.17)],
                        [(-1.3, 0.52), (-1.3, 0.545), (-1.9, 0.545), (-1.9, 0.52)]),
                 *_side_words("JACKAL", 0.085, 0.47, 0.745),
                 *_side_words("ROOST", 0.058, 0.42, 0.9),
                 *_side_words("DESERT SERIES", 0.026, 0.42, 0.955),
                 *_side_words("V8 510", 0.035, -1.1, 1.53),
                 *_tail_bands(0.52, 0.545), *_tail(wing_name)]),
        (ORANGE, _side_words("LONG TRAVEL", 0.03, 0.47, 0.665)),
    ]


def draw(random: Random, size: int, level: float) -> wear.Layers:
    layers = wear.plain(random, size, level, 0.3, 0.0)
    layers.colour = layers.colour * np.array([0.0, 1.0, 0.0])
    for colour, marks in _graphics():
        layers.cover(_mask(marks, size), colour, 0.4, 0.0, 0.15)

    up, along = np.meshgrid(np.linspace(SPAN, 0.0, size), np.linspace(0.0, SPAN, size),
                            indexing="ij")
    from_side = up < 2 * SIDE_HEIGHT
    low = np.where(from_side, 1 - smoothstep(0.0, 0.55, up % SIDE_HEIGHT),
                   0.55 * smoothstep(SPAN - 0.7, SPAN, along))
    streaks = noise(random, size, size / 16, 3, 0.6, 5.0)
    splashes = noise(random, size, 22, 3, 0.6, 1.7) + 0.45 * streaks
    layers.cover(0.45 * wear.scratches(random, size, 700, 90), (0.5, 0.5, 0.5), 0.55, 0.0, -0.3)
    layers.cover(smoothstep(3.0, 3.3, low - splashes - 0.3), (0.3, 0.3, 0.31), 0.4, 1.0, -0.5)
    film = np.clip(0.03 + 0.02 * streaks + low * (0.2 + 0.08 * streaks), 0.0, 1.0)
    layers.cover(film, PALE_DUST, 1.0)
    layers.cover(smoothstep(0.0, 0.25, splashes - 3.2 + 3.5 * low**1.5), MUD, 0.95, 0.0, 0.8)
    layers.roughness = np.minimum(layers.roughness + 0.35 * low, 1.0)
    return layers
