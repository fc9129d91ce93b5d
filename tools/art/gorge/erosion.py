"""Gullies: rain runs down the steepest way, and cuts deeper where more of it gathers."""

import numpy as np

from fields import Field, Indices, Random, blur
from gorge import grid

ROUNDS = 5
CUT_M = 0.75
GULLY_CATCHMENT_CELLS = 90.0


def _receivers(height: Field, random: Random) -> Indices:
    """For each cell, the flat index of the neighbour it drains to, or its own in a pit."""
    own = np.arange(height.size).reshape(height.shape)
    receiver, steepest = own, np.zeros_like(height)
    for shift in ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)):
        drop = (height - np.roll(height, shift, (0, 1))) / np.hypot(*shift)
        # Without some chance in it, every gully would run along one of eight directions.
        drop *= random.uniform(0.4, 1.0, height.shape)
        receiver = np.where(drop > steepest, np.roll(own, shift, (0, 1)), receiver)
        steepest = np.maximum(drop, steepest)
    return receiver.ravel()


def _catchment(height: Field, random: Random) -> Field:
    """How many cells drain through each cell."""
    receivers = _receivers(height, random).tolist()
    cells = [1.0] * height.size
    for index in np.argsort(-height, axis=None, kind="stable").tolist():
        if receivers[index] != index:
            cells[receivers[index]] += cells[index]
    return np.array(cells).reshape(height.shape)


def erode(height: Field, random: Random) -> Field:
    for _ in range(ROUNDS):
        flow = np.minimum(np.sqrt(_catchment(height, random) / GULLY_CATCHMENT_CELLS), 3.0)
        cut = CUT_M * flow * np.minimum(grid.slope(height) + 0.06, 0.7)
        height = height - 0.6 * blur(cut, 0.9) - 0.9 * blur(cut, 2.5)
    return height
