"""Rain runs down the steepest way, and cuts deeper where more of it gathers."""

import heapq

import numpy as np

from fields import Field, Indices, Random, blur, enlarge, smoothstep
from land import grid

NEIGHBOURS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
LONGEST_RUN_DOUBLINGS = 9

GULLY_ROUNDS = 7
GULLY_CUT_M = 0.75
GULLY_CATCHMENT_CELLS = 70.0

WASH_STRIDE = 4  # cells between the places where a wash's course is worked out
WASH_CATCHMENTS = (25.0, 1500.0)  # of those places: where a wash begins, and where it is full size
WASH_DEPTH_M = 2.2


def _catchment(receivers: Indices) -> Field:
    """How many cells drain through each cell. A cell that drains to none names the last plus 1."""
    receivers = np.append(receivers, len(receivers))
    cells = np.ones(len(receivers))
    # Each round passes the water on twice as far as the one before.
    for _ in range(LONGEST_RUN_DOUBLINGS):
        cells += np.bincount(receivers, cells, len(cells))
        receivers = receivers[receivers]
    return cells[:-1]


def _steepest_receivers(height: Field, random: Random) -> Indices:
    own = np.arange(height.size).reshape(height.shape)
    heights = height.astype(np.float32)
    receiver, steepest = np.full_like(own, height.size), np.zeros_like(heights)
    for shift in NEIGHBOURS:
        drop = (heights - np.roll(heights, shift, (0, 1))) / float(np.hypot(*shift))
        # Without some chance in it, every gully would run along one of eight directions.
        drop *= 0.5 + random.random(height.shape, np.float32)
        np.copyto(receiver, np.roll(own, shift, (0, 1)), where=drop > steepest)
        steepest = np.maximum(drop, steepest)
    return receiver.ravel()


def _flooded_receivers(height: Field, outlets: Field) -> Indices:
    """Floods the land upwards from its outlets, so that water finds a way out of every hollow."""
    size, heights = len(height), height.ravel().tolist()
    receivers = [height.size if outlet else -1 for outlet in outlets.ravel().tolist()]
    shore = [(heights[cell], cell) for cell in np.flatnonzero(outlets).tolist()]
    heapq.heapify(shore)
    steps = [row * size + column for row, column in NEIGHBOURS]
    while shore:
        _, cell = heapq.heappop(shore)
        for step in steps:
            neighbour = (cell + step) % height.size
            if receivers[neighbour] < 0:
                receivers[neighbour] = cell
                heapq.heappush(shore, (heights[neighbour], neighbour))
    return np.array(receivers)


def washes(height: Field, outlets: Field, random: Random) -> tuple[Field, Field]:
    """The branching dry streams of the plain: where their beds are (0 to 1), and their depth."""
    coarse = np.s_[::WASH_STRIDE, ::WASH_STRIDE]
    rough = height[coarse] + random.normal(0.0, 0.15, height[coarse].shape)
    drains = outlets[coarse].copy()
    drains[[0, -1], :] = drains[:, [0, -1]] = 1.0
    catchment = _catchment(_flooded_receivers(rough, drains)).reshape(rough.shape)
    low, high = np.log(WASH_CATCHMENTS)
    size = blur(enlarge(smoothstep(low, high, np.log(catchment)) ** 0.7, WASH_STRIDE), 1.3)
    bends = [2.2 * grid.noise(random, 45, 18) for _ in range(2)]
    size = grid.sample(size, grid.X + bends[0], grid.Z + bends[1])
    bed = smoothstep(0.1, 0.3, size)
    return bed, WASH_DEPTH_M * (0.35 * bed + 1.2 * blur(size, 4.0) + 0.2 * size)


def gullies(height: Field, softness: Field, random: Random) -> Field:
    for _ in range(GULLY_ROUNDS):
        catchment = _catchment(_steepest_receivers(height, random)).reshape(height.shape)
        flow = np.minimum(np.sqrt(catchment / GULLY_CATCHMENT_CELLS), 2.5)
        cut = GULLY_CUT_M * flow * np.minimum(grid.slope(height) + 0.03, 0.7)
        height = height - softness * (0.9 * blur(cut, 0.8) + 0.9 * blur(cut, 2.0))
    return height
