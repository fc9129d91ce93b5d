"""Sampled sound and its filters.

A whole track is a loop: whatever rings past its end is heard at its start. The functions that take
a `loop` keep to that, which is why the finished pieces have no seam.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal  # type: ignore

RATE_HZ = 48000
TAU = 2 * np.pi
SETTLING_FRAMES = RATE_HZ // 4
DECAYS_TO_SILENCE = 6.9  # time constants in a fall of 60 dB

Sound = NDArray[np.float32]  # frames, or (left and right, frames)
Curve = NDArray[np.float64]
Filter = tuple[float, ...]  # one second-order section


def sound(samples: object) -> Sound:
    return np.asarray(samples, np.float32)


def frames(seconds: float) -> int:
    return round(seconds * RATE_HZ)


def times_s(count: int) -> Sound:
    return sound(np.arange(count, dtype=np.float32) / RATE_HZ)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def rms(samples: Sound) -> float:
    return float(np.sqrt(np.mean(np.square(samples))))


def pitch_hz(pitch: float) -> float:
    """Of a MIDI note number."""
    return float(440 * 2 ** ((pitch - 69) / 12))


def low_pass(hz: float, q: float = 0.707) -> Filter:
    return _section((0, 0, 1), (1, 1 / q, 1), hz)


def high_pass(hz: float, q: float = 0.707) -> Filter:
    return _section((1, 0, 0), (1, 1 / q, 1), hz)


def bell(hz: float, decibels: float, q: float = 1.0) -> Filter:
    height = gain(decibels / 2)
    return _section((1, height / q, 1), (1, 1 / (height * q), 1), hz)


def _section(above: Filter, below: Filter, hz: float) -> Filter:
    """The bilinear transform of a ratio of quadratics in s, with s = j at `hz`."""
    warp = 1 / np.tan(np.pi * hz / RATE_HZ)
    powers = np.array([[1, -2, 1], [1, 0, -1], [1, 2, 1]]) * [[warp**2], [warp], [1]]
    section = np.concatenate([np.dot(above, powers), np.dot(below, powers)])
    return tuple(section / section[3])


def filtered(samples: Sound, *filters: Filter) -> Sound:
    return sound(signal.sosfilt(filters, samples))


def equalised(loop: Sound, filters: Sequence[Filter]) -> Sound:
    if not filters:
        return loop
    padded = np.concatenate([loop[..., -SETTLING_FRAMES:], loop], axis=-1)
    # Left to decay in silence, a filter reaches denormal numbers and runs many times slower.
    return filtered(padded + np.float32(1e-12), *filters)[..., SETTLING_FRAMES:]


def resampled(samples: Sound, up: int, down: int) -> Sound:
    return sound(signal.resample_poly(samples, up, down, window=("kaiser", 8.0)))


def convolved(loop: Sound, response: Sound) -> Sound:
    """A mono loop through one channel's impulse response."""
    result = np.zeros_like(loop)
    add(result, 0, sound(signal.oaconvolve(loop, response)))
    return result


def add(loop: Sound, start: int, samples: Sound) -> None:
    length = loop.shape[-1]
    done = 0
    while done < samples.shape[-1]:
        at = (start + done) % length
        count = min(length - at, samples.shape[-1] - done)
        loop[..., at:at + count] += samples[..., done:done + count]
        done += count


def read(samples: Sound, positions: Curve) -> Sound:
    """Cubic interpolation between frames, wrapping at the ends."""
    whole = np.floor(positions)
    part, index = sound(positions - whole), whole.astype(np.int64)
    a, b, c, d = (samples.take(index + step, mode="wrap") for step in (-1, 0, 1, 2))
    bend = 2 * a - 5 * b + 4 * c - d + part * (3 * (b - c) + d - a)
    return sound(b + 0.5 * part * (c - a + part * bend))


def faded(samples: Sound, in_s: float, out_s: float) -> Sound:
    result = samples.copy()
    rise, fall = (min(frames(seconds), len(samples)) for seconds in (in_s, out_s))
    result[:rise] *= np.sin(np.linspace(0, np.pi / 2, rise)) ** 2
    result[len(result) - fall:] *= np.cos(np.linspace(0, np.pi / 2, fall)) ** 2
    return result


def panned(samples: Sound, pan: float) -> Sound:
    """From -1, left, to 1, right, at constant power."""
    angle = (pan + 1) * np.pi / 4
    return sound(np.outer(sound([np.cos(angle), np.sin(angle)]) * 2**0.5, samples))


def cycle(length: int, near_hz: float, turns: float = 0.0) -> Sound:
    """A slow cosine that fits a loop a whole number of times."""
    count = round(near_hz * length / RATE_HZ)
    return sound(np.cos(sound(TAU * (np.arange(length) * (count / length) + turns))))


def mode(count: int, hz: float, ring_s: float, glide: float = 0.0, glide_s: float = 0.03) -> Sound:
    """A resonance that falls 60 dB in `ring_s`, and starts sharp by the fraction `glide`."""
    time = times_s(min(count, frames(1.5 * ring_s)))
    stretched = time + glide * glide_s * (1 - np.exp(-time / glide_s)) if glide else time
    wave = np.sin(TAU * float(hz) * stretched) * np.exp(-DECAYS_TO_SILENCE / ring_s * time)
    return sound(np.pad(wave, (0, count - len(time))))


def burst(
    random: np.random.Generator, count: int, low_hz: float, high_hz: float, ring_s: float
) -> Sound:
    """A band of noise that starts at an RMS of 1 and falls 60 dB in `ring_s`."""
    noise = filtered(sound(random.standard_normal(count)), high_pass(low_hz), low_pass(high_hz))
    decay = np.exp(np.maximum(-DECAYS_TO_SILENCE / ring_s * times_s(count), -30))
    return sound(noise / rms(noise) * decay)
