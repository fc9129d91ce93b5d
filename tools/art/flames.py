"""The sprites' atlas: balls of fire that tear into tongues and burn out, blue jets and a halo.

src/view/effects/flames.c names the frames, in the order that build() lays them out. A pixel is an
index into a palette of heats, which keeps the file small.
"""

import numpy as np
from PIL import Image

import folders
from fields import Field, Random, noise, smoothstep, to_srgb

CELL = 128
COLUMNS = 8
FIRE_KINDS = 2
FIRE_FRAMES = 16
JET_FRAMES = 7
SUPERSAMPLE = 2
SIZE = CELL * SUPERSAMPLE
SEED = 8

# Heat, linear red, green and blue, and alpha. Alpha is what keeps fire from paling against the sky.
FIRE_RAMP = (
    (0.00, 0.000, 0.000, 0.000, 0.00),
    (0.08, 0.030, 0.003, 0.000, 0.18),
    (0.25, 0.150, 0.020, 0.001, 0.60),
    (0.50, 0.430, 0.085, 0.005, 0.85),
    (0.75, 0.780, 0.250, 0.022, 0.95),
    (1.00, 1.000, 0.560, 0.130, 1.00),
)
JET_RAMP = (
    (0.00, 0.000, 0.000, 0.000, 0.00),
    (0.25, 0.004, 0.022, 0.130, 0.35),
    (0.60, 0.015, 0.130, 0.600, 0.80),
    (1.00, 0.230, 0.620, 1.000, 1.00),
)
HALO_RAMP = tuple((heat, *[heat**2.2] * 3, 0.0) for heat in np.linspace(0.0, 1.0, 17))
RAMPS = {"fire": (FIRE_RAMP, 112), "jet": (JET_RAMP, 64), "halo": (HALO_RAMP, 80)}

DOWN, ACROSS = np.mgrid[0:SIZE, 0:SIZE].astype(np.float64)


def _sample(field: Field, x: Field, y: Field) -> Field:
    left, top = np.floor(x).astype(np.int64), np.floor(y).astype(np.int64)
    right_share, low_share = x - left, y - top

    def along(row: int) -> Field:
        rows = (top + row) % SIZE
        first, second = field[rows, left % SIZE], field[rows, (left + 1) % SIZE]
        return np.asarray(first + (second - first) * right_share)

    return np.asarray(along(0) + (along(1) - along(0)) * low_share)


def _radius(x: Field, y: Field) -> Field:
    """1 at the middle of a frame's edge."""
    middle = (SIZE - 1) / 2
    return np.asarray(np.hypot(x - middle, y - middle) / middle)


def _eddies(random: Random) -> tuple[Field, Field]:
    """A flow that neither gathers nor spreads, as the curl of noise, at about one cell a step."""
    down, across = np.gradient(noise(random, SIZE, SIZE / 1.8, SIZE / 14, falloff=1.7))
    speed = np.hypot(down, across).mean()
    return down / speed, -across / speed


def _traced_back(flow: tuple[Field, Field], steps: int) -> tuple[Field, Field]:
    """Where the gas at each pixel was, that many steps ago."""
    x, y = ACROSS, DOWN
    for _ in range(steps):
        x, y = x - _sample(flow[0], x, y), y - _sample(flow[1], x, y)
    return x, y


def _fire(random: Random) -> list[Field]:
    """Fuel burns in thin sheets where it meets air. Eddies fold them, and the lean parts go out."""
    flow = _eddies(random)
    fuel = noise(random, SIZE, SIZE / 2, SIZE / 16, falloff=1.0)
    mixture = noise(random, SIZE, SIZE / 2, SIZE / 10, falloff=1.0)
    frames = []
    for age in np.linspace(0.0, 1.0, FIRE_FRAMES):
        x, y = _traced_back(flow, round(10 + 26 * age))
        sheets = np.exp(-1.6 * np.abs(_sample(mixture, x, y) + 0.8 * age))
        rich = 1.0 - (_radius(x, y) / 0.74) ** 2 + 0.2 * _sample(fuel, x, y) + 0.4 * (sheets - 0.5)
        left = rich - 1.25 * age**1.7
        heat = smoothstep(0.0, 0.22, left) * (0.2 + left * (0.3 + 0.42 * sheets))
        frames.append(heat * smoothstep(1.0, 0.85, _radius(ACROSS, DOWN)) * (1.0 - age**6))
    return frames


def _jets(random: Random) -> list[Field]:
    """Gas that is mixed already burns smoothly, and flutters only at its edge."""
    frames = []
    for _ in range(JET_FRAMES):
        radius = _radius(*_traced_back(_eddies(random), 7))
        frames.append(smoothstep(0.92, 0.62, radius) * (0.35 + 0.65 * smoothstep(0.7, 0.1, radius)))
    return frames


def _halo() -> Field:
    return np.asarray(np.clip(1.0 - _radius(ACROSS, DOWN), 0.0, 1.0) ** 1.3)


def _palette() -> bytes:
    parts = []
    for ramp, count in RAMPS.values():
        heats, *channels = np.transpose(ramp)
        parts.append([np.interp(np.linspace(0.0, 1.0, count), heats, it) for it in channels])
    colours = np.hstack(parts).T
    colours[:, :3] = to_srgb(colours[:, :3])
    return bytes(np.round(colours * 255).astype(np.uint8))


def _indices(heat: Field, ramp: str) -> Field:
    counts = [count for _, count in RAMPS.values()]
    place = list(RAMPS).index(ramp)
    small = heat.reshape(CELL, SUPERSAMPLE, CELL, SUPERSAMPLE).mean(axis=(1, 3))
    return np.asarray(sum(counts[:place]) + np.round(np.clip(small, 0, 1) * (counts[place] - 1)))


def build() -> None:
    random = np.random.default_rng(SEED)
    cells = [_indices(heat, "fire") for _ in range(FIRE_KINDS) for heat in _fire(random)]
    cells += [_indices(heat, "jet") for heat in _jets(random)]
    cells.append(_indices(_halo(), "halo"))
    grid = np.block([cells[first:first + COLUMNS] for first in range(0, len(cells), COLUMNS)])

    image = Image.fromarray(grid.astype(np.uint8), "P")
    image.putpalette(_palette(), "RGBA")
    folders.EFFECTS.mkdir(exist_ok=True)
    image.save(folders.EFFECTS / "sprites.png", optimize=True)
