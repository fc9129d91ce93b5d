"""Laden dromedaries, to be seen from 50 m or more. They face +Z."""

from collections.abc import Sequence

import numpy as np

from harbour.materials import Colour, Finish, plain
from harbour.model import Model, unit

HIDE, SHANK = plain((0.22, 0.12, 0.06)), plain((0.17, 0.1, 0.055))
SACKING, INDIGO = plain((0.5, 0.42, 0.3)), plain((0.02, 0.035, 0.11))
BLANKETS: tuple[Colour, ...] = ((0.22, 0.03, 0.02), (0.03, 0.07, 0.2))

Joints = Sequence[tuple[float, float, float]]  # z, y and radius

BODY = ((-0.98, 1.55, 0.02), (-0.85, 1.56, 0.27), (-0.45, 1.62, 0.4), (0.1, 1.56, 0.47),
        (0.55, 1.5, 0.38), (0.85, 1.42, 0.22), (1.2, 1.36, 0.15), (1.48, 1.56, 0.12),
        (1.58, 1.95, 0.1), (1.68, 2.14, 0.125), (1.9, 2.15, 0.095), (2.1, 2.1, 0.065),
        (2.13, 2.09, 0.01))
HUMP = ((-0.1, 1.7, 0.55), (-0.1, 2.08, 0.36), (-0.1, 2.28, 0.17), (-0.1, 2.32, 0.01))
FORELEG = ((0.55, 1.5, 0.19), (0.52, 1.05, 0.095), (0.55, 0.66, 0.068), (0.54, 0.14, 0.04),
           (0.58, -0.1, 0.1))
HIND_LEG = ((-0.66, 1.6, 0.24), (-0.6, 1.1, 0.12), (-0.84, 0.7, 0.062), (-0.78, 0.14, 0.04),
            (-0.74, -0.1, 0.09))
LOAD = ((-0.6, 1.62, 0.02), (-0.5, 1.62, 0.24), (0.25, 1.66, 0.26), (0.36, 1.66, 0.02))
BLANKET = ((-0.1, 1.5, 0.64), (-0.1, 2.05, 0.45), (-0.1, 2.32, 0.22), (-0.1, 2.37, 0.01))
RIDER = ((0.2, 1.9, 0.42), (0.08, 2.45, 0.27), (0.1, 2.85, 0.23), (0.12, 2.98, 0.09),
         (0.13, 3.12, 0.15), (0.13, 3.26, 0.02))
FLANKS = 0.8  # a camel is narrower than it is deep
SIDES = 6


def _limb(model: Model, joints: Joints, finish: Finish, x: float = 0.0, sides: int = SIDES) -> None:
    z, y, radius_m = np.array(joints).T
    path = np.column_stack([np.full_like(z, x), y, z])
    across = np.array([FLANKS, 0, 0])
    up = np.cross(unit(np.gradient(path, axis=0)), unit(across))[:, None]
    turns = np.linspace(0, 2 * np.pi, sides + 1)[:, None]
    outward = np.cos(turns) * across + np.sin(turns) * up
    model.sheet(path[:, None] + radius_m[:, None, None] * outward, finish, unit(outward))


def _camel(blanket: Colour, ridden: bool) -> Model:
    model = Model()
    _limb(model, BODY, HIDE)
    _limb(model, HUMP, HIDE)
    _limb(model, BLANKET, plain(blanket))
    for side in (-1, 1):
        for leg, splay in ((FORELEG, 0.1), (HIND_LEG, -0.14)):
            stood = [(z + side * splay * (leg[0][1] - y), y, radius_m) for z, y, radius_m in leg]
            _limb(model, stood, SHANK, 0.19 * side, 4)
        if not ridden:
            _limb(model, LOAD, SACKING, 0.52 * side, 5)
    if ridden:
        _limb(model, RIDER, INDIGO)
    return model


def models() -> dict[str, Model]:
    return {"camel_laden": _camel(BLANKETS[1], False), "camel_ridden": _camel(BLANKETS[0], True)}
