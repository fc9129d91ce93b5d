"""Square grids of numbers: noise, blends and blurs. Noise and blurs wrap at the edges."""

import zlib

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]
Indices = NDArray[np.int64]
Random = np.random.Generator


def smoothstep(low: Field | float, high: Field | float, value: Field) -> Field:
    fraction = np.clip((value - low) / (high - low), 0.0, 1.0)
    return np.asarray(fraction * fraction * (3.0 - 2.0 * fraction))


def mix(first: Field | float, second: Field | float, amount: Field) -> Field:
    return np.asarray(first + (second - first) * amount)


def named_random(name: str) -> Random:
    """A stream of its own, so that adding one thing to a list changes no other."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def to_srgb(linear: Field) -> Field:
    return np.where(linear < 0.0031308, 12.92 * linear, 1.055 * linear ** (1 / 2.4) - 0.055)


def to_bytes(values: Field) -> NDArray[np.uint8]:
    """An image's levels for values from 0 to 1."""
    return np.asarray(np.round(np.clip(values, 0.0, 1.0) * 255), np.uint8)


def _frequencies(size: int, stretch: float = 1.0) -> Field:
    """Cycles per cell of each term of a real 2D Fourier transform."""
    across, down = np.fft.rfftfreq(size, 1.0)[None, :], np.fft.fftfreq(size, 1.0)[:, None]
    return np.asarray(np.hypot(across * stretch, down))


def noise(
    random: Random, size: int, longest: float, shortest: float,
    falloff: float = 1.0, stretch: float = 1.0,
) -> Field:
    """Noise of mean 0 and deviation 1 with wavelengths in a band, given in cells.

    An octave's amplitude goes as its wavelength to the power `falloff`. `stretch` lengthens
    the features along the rows.
    """
    frequency = np.maximum(_frequencies(size, stretch), 1e-6)
    band = (1.0 - np.exp(-((frequency * longest) ** 4))) * np.exp(-((frequency * shortest) ** 4))
    white = np.fft.rfft2(random.standard_normal((size, size)))
    shaped = np.fft.irfft2(white * band / frequency ** (1.0 + falloff), (size, size))
    return np.asarray((shaped - shaped.mean()) / shaped.std())


def drawn_noise(
    random: Random, size: int, longest: float, shortest: float, falloff: float, stretch: float
) -> Field:
    """`stretch` above 1 draws it out along the rows, and below 1 down the columns."""
    made = noise(random, size, longest, shortest, falloff, max(stretch, 1 / stretch))
    return made if stretch >= 1 else made.T


def blur(field: Field, radius: float) -> Field:
    """A Gaussian blur whose deviation is `radius` cells."""
    response = np.exp(-2.0 * (np.pi * radius * _frequencies(len(field))) ** 2)
    return np.asarray(np.fft.irfft2(np.fft.rfft2(field) * response, field.shape))


def sample(field: Field, rows: Field, columns: Field) -> Field:
    """The field between its cells, and level beyond its edges."""
    last = len(field) - 1
    rows, columns = np.clip(rows, 0.0, last - 1e-6), np.clip(columns, 0.0, last - 1e-6)
    top, left = rows.astype(np.int64), columns.astype(np.int64)
    upper = mix(field[top, left], field[top, left + 1], columns - left)
    lower = mix(field[top + 1, left], field[top + 1, left + 1], columns - left)
    return mix(upper, lower, rows - top)


def enlarge(field: Field, factor: int) -> Field:
    axis = np.arange(len(field) * factor, dtype=np.float64) / factor
    return sample(field, axis[:, None], axis[None, :])
