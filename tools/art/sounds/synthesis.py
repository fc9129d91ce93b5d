"""What the sounds are made from: shaped noise, ringing modes, grains and bubbles."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from fields import Field, Random

RATE_HZ = 32000
HIGHEST_HZ = 14000.0

Wave = Field
Maker = Callable[[Random], Wave]


class Body(NamedTuple):
    """Something that rings when it is struck."""

    low_hz: float
    high_hz: float
    modes: int
    ring_s: float  # for its lowest mode to fall to 1/e; higher ones die sooner
    tilt: float = 0.5  # a mode's strength falls as this power of its pitch


def times(seconds: float) -> Wave:
    return np.asarray(np.arange(round(seconds * RATE_HZ)) / RATE_HZ)


def peaked(wave: Wave) -> Wave:
    return np.asarray(wave / np.abs(wave).max())


def band(wave: Wave, low_hz: float, high_hz: float, order: int = 2) -> Wave:
    """Falls by 6 dB an octave for each order. It wraps round, as a loop must."""
    hz = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE_HZ), 1e-3)
    gain = ((1 + (low_hz / hz) ** (2 * order)) * (1 + (hz / high_hz) ** (2 * order))) ** -0.5
    return np.asarray(np.fft.irfft(np.fft.rfft(wave) * gain, len(wave)))


def noise(random: Random, seconds: float, low_hz: float, high_hz: float, order: int = 2) -> Wave:
    """Its RMS is 1."""
    wave = band(random.standard_normal(len(times(seconds))), low_hz, high_hz, order)
    return np.asarray(wave / wave.std())


def swell(seconds: float, rise_s: float, fall_s: float) -> Wave:
    time = times(seconds)
    return peaked((1 - np.exp(-time / rise_s)) * np.exp(-time / fall_s))


def burst(random: Random, low_hz: float, high_hz: float, rise_s: float, fall_s: float) -> Wave:
    seconds = 7 * fall_s + rise_s
    return peaked(noise(random, seconds, low_hz, high_hz) * swell(seconds, rise_s, fall_s))


def glide(pitch_hz: Wave) -> Wave:
    """The phase, in radians, of a tone whose pitch changes."""
    return np.asarray(2 * np.pi * np.cumsum(pitch_hz) / RATE_HZ)


def thump(from_hz: float, to_hz: float, fall_s: float) -> Wave:
    """A mass on a spring that softens as it gives."""
    seconds = 7 * fall_s
    pitch_hz = to_hz + (from_hz - to_hz) * np.exp(-times(seconds) / (0.6 * fall_s))
    return np.asarray(np.sin(glide(pitch_hz)) * swell(seconds, 0.0015, fall_s))


def ring(random: Random, body: Body) -> Wave:
    """Its answer to one tap, at a place on it that is chosen by chance."""
    time = times(6 * body.ring_s)
    places = (np.arange(body.modes) + random.uniform(0, 1, body.modes)) / body.modes
    wave = np.zeros_like(time)
    for ratio in (body.high_hz / body.low_hz) ** (places**0.75):
        fall_s = body.ring_s * ratio**-0.45 * random.uniform(0.5, 1.1)
        strength = random.standard_normal() * ratio**-body.tilt
        wave += strength * np.sin(2 * np.pi * body.low_hz * ratio * time) * np.exp(-time / fall_s)
    return peaked(wave)


def convolved(first: Wave, second: Wave) -> Wave:
    count = len(first) + len(second)
    size = 1 << count.bit_length()
    return peaked(np.fft.irfft(np.fft.rfft(first, size) * np.fft.rfft(second, size))[:count])


def mixed(*layers: tuple[float, float, Wave]) -> Wave:
    """Each layer is when it starts, its gain and its wave."""
    wave = np.zeros(max(round(start_s * RATE_HZ) + len(it) for start_s, _, it in layers))
    for start_s, gain, layer in layers:
        start = round(start_s * RATE_HZ)
        wave[start:start + len(layer)] += gain * layer
    return wave


def shower(random: Random, count: int, spread_s: float, grain: Maker) -> Wave:
    """Grains that thin out and weaken. As in all that crackles, a few are far the loudest."""
    starts = random.exponential(spread_s, count) % (4 * spread_s)
    gains = np.minimum(random.pareto(2.2, count) + 0.25, 3) * np.exp(-starts / (2 * spread_s))
    return peaked(mixed(*((start, gain, grain(random)) for start, gain in zip(starts, gains))))


def chip(low_hz: float, high_hz: float, ring_s: float) -> Maker:
    """Makes small things of many sizes, each of which clicks once."""

    def make(random: Random) -> Wave:
        pitch_hz = low_hz * (high_hz / low_hz) ** random.uniform()
        return ring(random, Body(pitch_hz, min(3 * pitch_hz, HIGHEST_HZ), 4, ring_s))

    return make


def bubble(low_hz: float, high_hz: float) -> Maker:
    """Makes bubbles. Small ones are higher and briefer, and each rises as it nears the surface."""

    def make(random: Random) -> Wave:
        pitch_hz = low_hz * (high_hz / low_hz) ** random.uniform()
        fall_s = 1 / (0.043 * pitch_hz + 0.0014 * pitch_hz**1.5)
        time = times(6 * fall_s)
        phase = glide(pitch_hz * (1 + 0.1 * time / fall_s))
        return np.asarray(np.sin(phase) * swell(6 * fall_s, 0.0003, fall_s))

    return make


def battered(random: Random, body: Body, blows: int, spread_s: float) -> Wave:
    """Struck once, and then again and again as it buckles or bounces."""
    later = shower(random, blows, spread_s, lambda it: np.array([it.choice((-1.0, 1.0))]))
    return convolved(mixed((0, 1, np.ones(1)), (0.002, 0.8, later)), ring(random, body))


def driven(wave: Wave, drive: float) -> Wave:
    """Rounds off the peaks, which brings the body of the sound up behind them."""
    return peaked(np.tanh(drive * peaked(wave)))


def echoed(random: Random, wave: Wave, fall_s: float, high_hz: float, share: float) -> Wave:
    tail = convolved(wave, burst(random, 60, high_hz, 0.02, fall_s))
    return peaked(mixed((0, 1, peaked(wave)), (0.015, share, tail)))
