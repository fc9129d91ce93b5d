"""Amplifiers, pedals, reverberation and compression, all on loops."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from music.signals import (
    DECAYS_TO_SILENCE, RATE_HZ, TAU, Filter, Sound, bell, burst, convolved, cycle, equalised,
    faded, filtered, frames, gain, high_pass, low_pass, resampled, sound,
)

OVERSAMPLING = 4
CHUNK_FRAMES, CHUNK_MARGIN = 48000, 64
VALVE_BIAS = 0.25  # clips one half of the wave sooner, which adds even harmonics
CONTROL_FRAMES = 48  # a compressor's gain is worked out once for this many frames
LOOK_AHEAD_BLOCKS = 4

CLOSED_CABINET = (
    high_pass(80, 1.1), bell(1250, -3, 2), bell(2300, 3, 1.5), bell(3300, -3, 5), bell(4000, 2, 4),
    low_pass(5200, 1.0), low_pass(6000, 0.6),
)
OPEN_CABINET = (high_pass(70), bell(450, -2), bell(2400, 3), low_pass(5000, 1.0), low_pass(7000))
BASS_CABINET = (high_pass(32), bell(70, 3), low_pass(2800))


class Amplifier(NamedTuple):
    voicing: Sequence[Filter]  # before the valves
    stages_db: Sequence[float]  # the gain into each valve
    cabinet: Sequence[Filter]


def amplified(loop: Sound, amplifier: Amplifier) -> Sound:
    padded = np.pad(equalised(loop, amplifier.voicing), CHUNK_MARGIN, mode="wrap")
    driven = np.zeros_like(loop)
    for start in range(0, len(loop), CHUNK_FRAMES):
        chunk = padded[start:start + CHUNK_FRAMES + 2 * CHUNK_MARGIN]
        if np.abs(chunk).max() < gain(-140):
            continue
        fine = resampled(chunk, OVERSAMPLING, 1)
        for stage_db in amplifier.stages_db:
            fine = sound(float(np.tanh(VALVE_BIAS)) - np.tanh(gain(stage_db) * fine + VALVE_BIAS))
        coarse = resampled(fine, 1, OVERSAMPLING)
        driven[start:start + CHUNK_FRAMES] = coarse[CHUNK_MARGIN:-CHUNK_MARGIN]
    return equalised(driven, amplifier.cabinet)


def tremolo(loop: Sound, hz: float, depth: float) -> Sound:
    return sound(loop * (1 - depth / 2 + depth / 2 * cycle(len(loop), hz)))


def echoes(loop: Sound, delay_s: float) -> Sound:
    """Tape echoes that alternate between the sides, each duller than the last."""
    heard = np.zeros((2, len(loop)), np.float32)
    for repeat in range(4):
        worn = equalised(loop, [high_pass(300), low_pass(3200)])
        loop = sound(np.roll(worn, frames(delay_s)) * (0.55 if repeat else 1))
        heard[repeat % 2] += loop
    return heard


def room(ring_s: float, wait_s: float) -> Sound:
    """A stereo impulse response: early reflections, then a tail whose treble dies first."""
    random = np.random.default_rng(frames(ring_s))
    count = frames(1.2 * ring_s)
    bands = ((200, 700, 0.6, 1.0), (700, 2800, 1.0, 0.9), (2800, 8000, 0.9, 0.5))
    sides = []
    for _ in range(2):
        tail = sum(
            level * burst(random, count, low, high, share * ring_s)
            for low, high, level, share in bands
        )
        response = faded(sound(tail), 0.025, 0.1)
        response[random.integers(frames(0.045), size=10)] += random.normal(0, 9, 10)
        sides.append(np.pad(filtered(response, high_pass(200)), (frames(wait_s), 0)))
    return _unit_energy(sound(sides))


def spring(ring_s: float) -> Sound:
    """A tank with two springs a side. Treble travels slower, so each echo is a longer chirp."""
    count = frames(2 * ring_s)
    hz = np.fft.rfftfreq(count, 1 / RATE_HZ)
    cutoff_hz = 4300
    sides = []
    for trips_s in ((0.033, 0.047), (0.037, 0.043)):
        spectrum = np.zeros(len(hz), complex)
        for trip_s in trips_s:
            delay_s = trip_s * (1 + 0.8 * np.minimum(hz / cutoff_hz, 1.3) ** 2)
            trip = np.exp(-1j * TAU * np.cumsum(delay_s) * hz[1])
            spectrum += trip / (1 + trip * np.exp(-DECAYS_TO_SILENCE * delay_s / ring_s))
        response = sound(np.fft.irfft(spectrum)[:count // 2])
        sides.append(filtered(response, high_pass(250), low_pass(cutoff_hz), low_pass(cutoff_hz)))
    return _unit_energy(sound(sides))


def _unit_energy(response: Sound) -> Sound:
    """Scaled to pass the middle of the spectrum at the level that it came in."""
    hz = np.fft.rfftfreq(response.shape[-1], 1 / RATE_HZ)
    middle = np.abs(np.fft.rfft(response))[:, (hz > 300) & (hz < 3000)]
    return sound(response / np.sqrt(np.mean(middle**2)))


def reverberated(loop: Sound, response: Sound) -> Sound:
    return sound([convolved(loop, side) for side in response])


def compressed(
    loop: Sound, threshold_db: float, ratio: float, attack_s: float, release_s: float
) -> Sound:
    over_db = np.maximum(_peaks_db(loop) - threshold_db, 0) * (1 - 1 / ratio)
    attack, release = (CONTROL_FRAMES / frames(seconds) for seconds in (attack_s, release_s))
    reduction_db = np.zeros_like(over_db)
    held_db = 0.0
    # The loop's last second comes first, so that the gain at its start follows on from its end.
    for block in range(-RATE_HZ // CONTROL_FRAMES, len(over_db)):
        change_db = float(over_db[block]) - held_db
        held_db += change_db * (attack if change_db > 0 else release)
        reduction_db[block] = held_db
    return _turned_down(loop, reduction_db)


def limited(loop: Sound, ceiling_db: float) -> Sound:
    over_db = np.maximum(_peaks_db(loop) - ceiling_db, 0)
    reach = range(-LOOK_AHEAD_BLOCKS, LOOK_AHEAD_BLOCKS + 1)
    held_db = np.max([np.roll(over_db, shift) for shift in reach], axis=0)
    return _turned_down(loop, sound(np.mean([np.roll(held_db, it) for it in reach[1:-1]], axis=0)))


def _peaks_db(loop: Sound) -> Sound:
    peaks = np.abs(np.atleast_2d(loop)).max(axis=0).reshape(-1, CONTROL_FRAMES).max(axis=1)
    return sound(20 * np.log10(peaks + 1e-9))


def _turned_down(loop: Sound, reduction_db: Sound) -> Sound:
    gains = 10 ** (-reduction_db / 20)
    ramps = np.outer(np.roll(gains, -1) - gains, sound(np.arange(CONTROL_FRAMES) / CONTROL_FRAMES))
    return sound(loop * (gains[:, None] + ramps).ravel())
