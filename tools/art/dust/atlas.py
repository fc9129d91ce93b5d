"""The dust's atlas: clouds that are modelled as volumes, lit from four sides and seen from three.

Alpha is a line of sight's optical depth, as a share of the greatest. Red is the mean of the light
that reaches the visible dust from the four sides. Green is what the right gives more than the left,
and blue the top more than the bottom, both about a half. shaders/dust.frag weighs them by the sun.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

import folders
from fields import Random

Volume = NDArray[np.float32]
Point = NDArray[np.float64]

CELL = 160
COLUMNS = 4  # one for each cloud; its three views are the rows
SEED = 5

# Lengths are in half cells. A billow carries smaller ones, as an eddy does.
CORE_RADIUS = 0.4
BILLOWS = ((11, 0.66), (8, 0.5), (6, 0.45))  # how many on each parent, and their share of its size
EDGE = 0.03
SWIRL = 0.028
VEIL = 0.08  # the density of the thin dust round the billows

SEEN_DEPTH = 7.0  # optical depths through a half cell of full density
LIT_DEPTH = 8.0
SCATTERED = 0.3  # the share of light that gets deep by scattering many times
LIGHT_STEPS = 3  # coarser bytes compress better

AXIS = np.linspace(-1.0, 1.0, CELL, dtype=np.float32)
STEP = 2.0 / CELL


def _noise(random: Random, longest: float, shortest: float) -> Volume:
    """Of mean 0 and deviation 1, with wavelengths in a band."""
    whole, half = np.fft.fftfreq(CELL, STEP), np.fft.rfftfreq(CELL, STEP)
    frequency = np.sqrt(whole[:, None, None] ** 2 + whole[:, None] ** 2 + half**2) + 1e-6
    band = (frequency > 1 / longest) * np.exp(-((frequency * shortest) ** 2)) / frequency**2
    phases = np.exp(2j * np.pi * random.random(band.shape))
    shaped = np.fft.irfftn(band * phases)
    return np.asarray(shaped / shaped.std(), np.float32)


def _balls(random: Random) -> list[tuple[Point, float]]:
    parents = [(np.zeros(3), CORE_RADIUS)]
    balls = list(parents)
    for count, share in BILLOWS:
        children = []
        for centre, radius in parents:
            for _ in range(count):
                way = random.standard_normal(3) + centre / CORE_RADIUS * 0.5
                place = centre + way / np.linalg.norm(way) * radius * random.uniform(0.8, 1.1)
                children.append((place, radius * share * random.uniform(0.65, 1.2)))
        balls += children
        parents = children
    return balls


def _depth_inside(balls: list[tuple[Point, float]]) -> Volume:
    """How far each voxel is inside the ball that it is deepest in."""
    depth = np.full((CELL, CELL, CELL), -EDGE, np.float32)
    for centre, radius in balls:
        near = tuple(slice(*np.searchsorted(AXIS, (it - radius - EDGE, it + radius + EDGE)))
                     for it in centre)
        x, y, z = (AXIS[span] - it for span, it in zip(near, centre))
        distance = np.sqrt(x[:, None, None] ** 2 + y[:, None] ** 2 + z**2)
        depth[near] = np.maximum(depth[near], radius - distance)
    return depth


def _swirled(volume: Volume, random: Random) -> Volume:
    """One noise serves for all three axes, turned so that they are unrelated."""
    push = _noise(random, 0.7, 0.07) * (SWIRL / STEP)
    pushes = (push, push.transpose(1, 2, 0)[::-1], push.transpose(2, 0, 1)[:, ::-1])
    homes = np.ogrid[0:CELL, 0:CELL, 0:CELL]
    x, y, z = (np.clip(np.rint(home + it), 0, CELL - 1).astype(np.int32)
               for home, it in zip(homes, pushes))
    return np.asarray(volume[x, y, z])


def _cloud(random: Random) -> Volume:
    radius = np.sqrt(AXIS[:, None, None] ** 2 + AXIS[:, None] ** 2 + AXIS**2)
    billows = np.clip(_depth_inside(_balls(random)) / (2 * EDGE) + 0.5, 0.0, 1.0) ** 2
    grain = _noise(random, 0.8, 0.04)
    veil = VEIL * np.clip(grain + 2.9 - 3.4 * radius, 0.0, 2.0)
    density = _swirled(billows * np.clip(0.9 + 0.3 * grain, 0.1, 2.0) + veil, random)
    return np.asarray(density * np.clip((0.96 - radius) / 0.14, 0.0, 1.0), np.float32)


def _depth_before(density: Volume, axis: int) -> Volume:
    return np.asarray((np.cumsum(density, axis) - density / 2) * STEP)


def _light_along(density: Volume, axis: int, backwards: bool) -> Volume:
    depth = _depth_before(density, axis)
    if backwards:
        depth = density.sum(axis, keepdims=True) * STEP - depth
    direct, scattered = np.exp(-LIT_DEPTH * depth), np.exp(-LIT_DEPTH / 4 * depth)
    return np.asarray(direct + (scattered - direct) * SCATTERED)


def _frame(density: Volume) -> NDArray[np.uint8]:
    """The axes are down, right and away from the eye."""
    seen = (density + 1e-5) * np.exp(-SEEN_DEPTH * _depth_before(density, 2))
    seen /= seen.sum(2, keepdims=True)
    top, bottom, left, right = ((_light_along(density, axis, backwards) * seen).sum(2)
                                for axis in (0, 1) for backwards in (False, True))
    light = np.dstack([(top + bottom + left + right) / 4, (1 + right - left) / 2,
                       (1 + top - bottom) / 2])
    depth = density.sum(2)
    colour = np.round(light * 255 / LIGHT_STEPS) * LIGHT_STEPS
    return np.dstack([colour, np.round(depth / depth.max() * 255)]).astype(np.uint8)


def build() -> None:
    random = np.random.default_rng(SEED)
    columns = []
    for _ in range(COLUMNS):
        cloud = _cloud(random)
        views = (cloud, cloud.transpose(1, 2, 0), cloud.transpose(2, 0, 1))
        columns.append(np.vstack([_frame(np.ascontiguousarray(view)) for view in views]))
    folders.EFFECTS.mkdir(exist_ok=True)
    Image.fromarray(np.hstack(columns), "RGBA").save(folders.EFFECTS / "dust.png", optimize=True)
