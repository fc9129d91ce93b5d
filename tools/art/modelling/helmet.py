"""A full-face helmet with a pumped air feed.

The cockpit's camera is inside it, so all that lies ahead of the ears has only an outer side.
"""

import math

import numpy as np

from fields import Random
from furniture.printing import BLACK as PRINTED_BLACK, WHITE as PRINTED_WHITE, Print
from modelling import wear
from modelling.finishes import BLACK, CHROME, CLOTH, RUBBER, VISOR
from modelling.hardware import bellows, drum, shifted, wrapped_grid
from modelling.pieces import Finish, Part, Piece
from modelling.shapes import X_AXIS, Point, Shape, across, hull, loft

CENTRE = (0.0, 0.145, 0.015)  # from the neck
RADII = (0.116, 0.132, 0.14)
SIDES = 24
RINGS_DEG = (-58, -46, -32, -18, -2, 14, 30, 46, 61, 75, 88)
VISOR_REACH_DEG = 74


def _draw(random: Random, size: int, level: float) -> wear.Layers:
    """Twice as wide as high, with the face in the middle and the crown at the top."""
    key, grey = (0, 240, 0), (70, 70, 74)
    sheet = Print((size, size // 2), PRINTED_WHITE)
    for side in (-1, 1):
        for ink, corners in (
            (PRINTED_BLACK, [(0.0, 0.0), (0.0, 0.33), (0.42, 0.36), (0.75, 0.56), (0.56, 0.33),
                             (1.0, 0.44), (1.0, 0.0)]),
            (key, [(0.07, 0.0), (0.07, 0.29), (0.43, 0.32), (0.6, 0.42), (0.46, 0.26), (0.93, 0.37),
                   (0.93, 0.0)]),
            (PRINTED_BLACK, [(0.0, 0.72), (0.4, 0.7), (0.62, 0.8), (1.0, 0.66), (1.0, 1.0),
                             (0.0, 1.0)]),
            (key, [(0.2, 0.82), (0.42, 0.77), (0.62, 0.86), (1.0, 0.72), (1.0, 0.8), (0.6, 0.93)]),
            (PRINTED_BLACK, [(0.0, 0.41), (0.4, 0.43), (0.48, 0.56), (0.4, 0.72), (0.0, 0.76)]),
        ):
            sheet.polygon([(1 + side * x, y) for x, y in corners], ink)
        for slot in range(3):
            x = 1 + side * (0.03 + 0.04 * slot)
            sheet.stroke([(x, 0.8), (x, 0.9 - 0.02 * slot)], 0.018, grey)
        sheet.words("KANTU", 1 + side * 0.72, 0.68, 0.1, PRINTED_BLACK)
    sheet.words("DRYFORK", 1.0, 0.405, 0.085, PRINTED_BLACK)
    flat = np.zeros((size // 2, size))
    return wear.Layers(sheet.linear(), flat, flat + 0.18, flat)


SHELL = Finish(wear.Surface("helmet", 1.0, _draw, 512, glossy=True, relief_step=16), None)


def _on_shell(round_deg: float, up_deg: float, swell: float = 1.0) -> Point:
    """The jaw juts out and hangs lower than the nape."""
    round_rad, up = math.radians(round_deg), math.radians(up_deg)
    jaw = max(math.cos(round_rad), 0.0) ** 3 * max(-math.sin(up), 0.0)
    girth = math.cos(up) ** (0.3 if up < 0 else 0.85)
    wide, high, long = (swell * radius for radius in RADII)
    return shifted(CENTRE, wide * girth * math.sin(round_rad), high * math.sin(up) - 0.035 * jaw,
                   long * girth * math.cos(round_rad) + 0.06 * jaw)


def _visor() -> Shape:
    """Its rim turns in to the shell, and it narrows towards its pivots."""
    steps = 12
    rows = [[_on_shell(VISOR_REACH_DEG * share, 3 + up * (1 - 0.4 * share**4), swell)
             for step in range(steps + 1) for share in [2 * step / steps - 1]]
            for up, swell in ((-21, 1.0), (-20, 1.04), (-8, 1.05), (6, 1.045), (18, 1.035),
                              (19, 1.0))]
    band = loft(rows, capped=False)
    return Shape(band.vertices, [it for index, it in enumerate(band.faces)
                                 if index % (steps + 1) < steps])


def piece(module: str, neck: Point) -> Piece:
    made = Piece("helmet", module, neck)
    rings = [[_on_shell(180 + 360 * it / SIDES, up) for it in range(SIDES)] for up in RINGS_DEG]
    low, high = RINGS_DEG[0], RINGS_DEG[-1]
    shell, uvs = wrapped_grid(rings, [(it - low) / (high - low) for it in RINGS_DEG])
    made.parts.append(Part(SHELL, shell, uvs=uvs))
    made.add(VISOR, _visor())
    skirt = [(0.8 * x, -0.02 + 0.012 * (index % 2), 0.7 * z)
             for index, (x, _, z) in enumerate(rings[0])]
    made.add(CLOTH, loft([skirt, rings[0]], capped=False))
    pivot = _on_shell(VISOR_REACH_DEG + 5, 4, 1.02)
    made.add_both_sides(CHROME, drum(pivot, X_AXIS, 0.013, 0.01, 8))
    scoop = [(0.03, 0.118, 0.04), (0.042, 0.105, -0.07), (0.016, 0.15, -0.01), (0.02, 0.146, -0.08)]
    made.add(BLACK, hull(across([shifted(CENTRE, *it) for it in scoop]), 0.004))
    made.add(RUBBER, bellows(shifted(CENTRE, 0.0, 0.128, -0.07), shifted(CENTRE, 0.0, 0.11, -0.2),
                             0.02, 0.02, 5))
    return made
