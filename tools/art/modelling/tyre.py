"""A lugged tyre: its carcass, its blocks, and the images moulded into them. +X is outwards."""

import math

import numpy as np

from fields import Field, Random, blur, mix, noise, smoothstep
from furniture.printing import Print
from modelling import wear
from modelling.hardware import wrapped_grid
from modelling.pieces import Finish, Part
from modelling.shapes import X_AXIS, Y_AXIS, Point, Shape, loft

# It is drawn at this size, and then stretched to a car's own.
RADIUS, WIDTH = 0.45, 0.35
FACE = WIDTH / 2
RIM_RADIUS = 0.225
CROWN_RADIUS = RADIUS - 0.022
SIDEWALL_X = FACE - 0.007
LUG_ROWS = 20
SIDES = 48

RUBBER_GREY = (0.017, 0.017, 0.019)
BRAND_INK, MODEL_INK = (0.72, 0.42, 0.02), (0.6, 0.58, 0.53)
DUST = (0.17, 0.115, 0.07)
TREAD_SPAN_M = 0.28  # of the blocks' image, each way

# From the bead to the middle of the tread: x, the radius, and how far up the sidewall's image.
CARCASS = ((FACE - 0.04, RIM_RADIUS, 0.01), (FACE - 0.022, 0.25, 0.15), (SIDEWALL_X, 0.275, 0.29),
           (SIDEWALL_X, 0.34, 0.63), (FACE - 0.016, 0.385, 0.86),
           (FACE - 0.042, CROWN_RADIUS - 0.013, 0.93), (0.07, CROWN_RADIUS, 0.97),
           (0.0, CROWN_RADIUS, 0.99))


def _legend(size: int, *lines: tuple[str, float, float, float]) -> Field:
    sheet = Print((size, size // 4), (0, 0, 0))
    for line in lines:
        sheet.words(*line, (255, 255, 255))
    return sheet.linear()[..., 0]


def _draw_sidewall(random: Random, size: int, level: float) -> wear.Layers:
    """Half of the way round, with the tread at the top."""
    high = size // 4
    along, up = np.meshgrid(np.linspace(0.0, 1.0, size), np.linspace(1.0, 0.0, high))
    wiped = noise(random, size, 70, 3, 0.5, 14.0)[:high]
    layers = wear.Layers(np.full((high, size, 3), RUBBER_GREY), np.zeros((high, size)),
                         0.52 + 0.04 * wiped, np.zeros((high, size)))
    for middle, width, rise in ((0.2, 0.03, 5.0), (0.28, 0.008, 2.0), (0.655, 0.008, 2.0)):
        layers.height += rise * np.exp(-((up - middle) / width) ** 2)
    layers.height += 0.9 * np.sin(math.tau * (128 * along + 5 * up)) * (up > 0.67) * (up < 0.86)

    brand = _legend(size, ("ORVANE", 0.95, 0.66, 0.37))
    model = _legend(size, ("SCREE KING", 2.85, 0.56, 0.2))
    small = _legend(size, ("35 x 12.50 R17   RACE USE ONLY", 2.85, 0.68, 0.085))
    layers.height += 3.0 * blur(np.resize(brand + model + 0.5 * small, (size, size)), 1.2)[:high]
    rubbed = 0.92 - 0.45 * smoothstep(0.6, 2.2, wiped)
    for letters, ink in ((brand, BRAND_INK), (model, MODEL_INK), (0.3 * small, MODEL_INK)):
        layers.cover(letters * rubbed, ink, 0.6)

    # Dust lodges against the rim and between the blocks.
    lodged = 0.3 * smoothstep(0.2, 0.1, up) + 0.02 + 0.6 * smoothstep(0.8, 0.97, up)
    layers.cover(np.clip(lodged * (1 + 0.45 * wiped), 0.0, 1.0), DUST, 0.95)
    return layers


def _draw_blocks(random: Random, size: int, level: float) -> wear.Layers:
    """One centre block and one shoulder, with the way that they roll up the image."""
    steps = np.linspace(0.0, TREAD_SPAN_M, size)
    x, arc = np.meshgrid(steps, TREAD_SPAN_M / 2 - steps)
    scrubbed = noise(random, size, 24, 2, 0.4, 6.0).T
    layers = wear.Layers(np.full((size, size, 3), level), 0.12 * scrubbed,
                         0.6 + 0.06 * scrubbed, np.zeros((size, size)))
    layers.colour *= mix(0.75, 1.3, smoothstep(-1.5, 2.0, scrubbed))[..., None]
    zigzag = 0.008 * np.abs(x / 0.022 % 1 * 2 - 1) - 0.004
    centre = np.abs(np.abs(arc - 0.005 - zigzag + 0.25 * (x - 0.04)) - 0.018)
    shoulder = np.abs(arc - zigzag * (x < 0.17) - np.interp(x, (0.09, 0.145, 0.26),
                                                            (0.012, 0.0, -0.016)))
    sipes = smoothstep(0.0034, 0.0018, np.where(x < 0.08, centre, 0.6 * shoulder))
    layers.cover(sipes, (0.0, 0.0, 0.0), 0.95, 0.0, -4.0)
    torn = smoothstep(1.9, 2.3, noise(random, size, 14, 4, 0.8))
    layers.cover(torn, (1.0, 0.75, 0.5), 0.95, 0.0, -1.5)
    return layers


SIDEWALL = Finish(wear.Surface("sidewall", 1.0, _draw_sidewall, 1024, relief_step=2), None)
BLOCKS = Finish(wear.Surface("blocks", 0.4, _draw_blocks, 192), RUBBER_GREY)


def _wrapped(x: float, radius: float, arc: float) -> Point:
    """`arc` is measured round the tread."""
    angle = arc / RADIUS
    return (x, radius * math.cos(angle), radius * math.sin(angle))


def carcass() -> list[Part]:
    """Its words read the right way round on both sides, so it must not be mirrored."""
    rings = [[_wrapped(x, radius, -math.tau * RADIUS * it / SIDES) for it in range(SIDES)]
             for x, radius, _ in CARCASS]
    outer, uvs = wrapped_grid(rings, [it[2] for it in CARCASS], 2)
    return [Part(SIDEWALL, it, uvs=uvs) for it in (outer, outer.turned(Y_AXIS, 180))]


def _block(outline: list[tuple[float, float]]) -> Shape:
    """A tread block that tapers to its outline of (x, arc), clockwise from above."""
    middle_x, middle_arc = (sum(values) / len(outline) for values in zip(*outline))
    solid = loft([
        [_wrapped(middle_x + (x - middle_x) * size, radius, middle_arc + (arc - middle_arc) * size)
         for x, arc in outline]
        for radius, size in ((CROWN_RADIUS - 0.006, 1.04), (RADIUS, 0.88))
    ])
    return Shape(solid.vertices, [*solid.faces[:-2], solid.faces[-1]])


def _shoulder(foot_radius: float, length: float) -> Shape:
    """A block that runs over the shoulder and down the sidewall."""
    stations = [  # the top's x and radius, the root's, the arc that it centres on, and its width
        (0.088, RADIUS - 0.001, 0.082, 0.415, 0.012, 0.08),
        (0.145, RADIUS - 0.007, 0.125, 0.405, 0.0, 0.098),
        (0.171, RADIUS - 0.035, 0.14, 0.395, -0.004, 0.098),
        (FACE, foot_radius, 0.158, foot_radius - 0.008, -0.016, 0.066),
    ]
    return loft([
        [_wrapped(root_x, root, arc - 0.56 * width), _wrapped(x, top, arc - 0.5 * width),
         _wrapped(x, top, arc + 0.5 * width), _wrapped(root_x, root, arc + 0.56 * width)]
        for x, top, root_x, root, arc, usual in stations for width in [usual * length]
    ])


def _unrolled(lug: Shape, length: float) -> tuple[tuple[float, float], ...]:
    """Across the tread, and on down the sidewall."""
    return tuple(((x + (RADIUS - math.hypot(y, z)) * (x > 0.12)) / TREAD_SPAN_M,
                  0.5 + RADIUS * math.atan2(z, y) / length / TREAD_SPAN_M)
                 for x, y, z in lug.vertices)


def lugs(rows: int) -> list[Part]:
    outline = [(0.002, -0.022), (0.012, 0.05), (0.045, 0.062), (0.072, 0.0), (0.068, -0.04),
               (0.03, -0.048)]
    pitch, length = 360 / rows, LUG_ROWS / rows
    block = _block([(x, arc * length) for x, arc in outline])
    side = [
        (lug.turned(X_AXIS, pitch * (row + stagger)), _unrolled(lug, length))
        for row in range(rows)
        for lug, stagger in ((block, 0.0), (_shoulder(0.352 + 0.025 * (row % 2), length), 0.5))
    ]
    other = [(lug.turned(Y_AXIS, 180).turned(X_AXIS, pitch / 2), uvs) for lug, uvs in side]
    return [Part(BLOCKS, lug, uvs=uvs) for lug, uvs in (*side, *other)]
