"""The outline of a card that holds all of a picture, in few bands and with little room to spare."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import linprog  # type: ignore[import]

from plants.atlas import Floats

SLICES = 48  # a band is a whole number of these
MARGIN = 0.02  # of the picture's width: coarse mips spread a twig this far


class Edge(NamedTuple):
    """Between two bands. Each is a share of the picture, from its middle and from its foot."""

    left: float
    right: float
    height: float


def _reaches(picture: Floats) -> Floats:
    """To the left and to the right, at each border between slices, from the foot up."""
    across = np.linspace(-0.5, 0.5, picture.shape[1])
    filled = [(part[..., 3] > 0).any(axis=0) for part in np.array_split(picture[::-1], SLICES)]
    slices = np.array([[(side * across * each).max() for each in filled] for side in (-1, 1)])
    padded = np.pad(slices, ((0, 0), (1, 1)))
    return np.minimum(np.maximum(padded[:, :-1], padded[:, 1:]) + MARGIN, 0.5)


def _fit_side(reaches: Floats, borders: list[int]) -> tuple[float, Floats]:
    """The least area, and the reach at each of the borders. The foot stays as narrow as it is, as
    that decides how closely plants may stand."""
    shares = np.column_stack(
        [np.interp(range(SLICES + 1), borders, one) for one in np.eye(len(borders))]
    )
    bounds = [(reaches[0], reaches[0])] + [(0, 0.5)] * (len(borders) - 1)
    result = linprog(shares.sum(axis=0), -shares, -reaches, bounds=bounds)
    return (result.fun, result.x) if result.success else (np.inf, np.empty(0))


def outline(picture: Floats, bands: int) -> list[Edge]:
    """From the foot up. Each new border goes wherever it saves the most."""
    if bands == 1:
        return [Edge(-0.5, 0.5, 0), Edge(-0.5, 0.5, 1)]
    sides = _reaches(picture)
    borders = [0, SLICES]
    for _ in range(bands - 1):
        choices = [sorted([*borders, new]) for new in range(SLICES) if new not in borders]
        borders = min(choices, key=lambda each: sum(_fit_side(side, each)[0] for side in sides))
    lefts, rights = (_fit_side(side, borders)[1] for side in sides)
    return [Edge(-left, right, at / SLICES) for left, right, at in zip(lefts, rights, borders)]
