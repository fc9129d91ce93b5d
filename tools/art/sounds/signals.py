"""The race's signals and the interface's sounds, all in A."""

import numpy as np

from fields import Random
from sounds.synthesis import (
    Body, Wave, burst, driven, echoed, mixed, peaked, ring, swell, thump, times,
)

A_HZ = 440.0


def _pitch_hz(semitones: float) -> float:
    return float(A_HZ * 2 ** (semitones / 12))


def _horn(semitones: float, seconds: float) -> Wave:
    """Two reeds a little apart. Its upper partials carry it over a grid of engines."""
    time = times(seconds)
    wave = np.zeros_like(time)
    for detune in (-0.03, 0.03):
        for partial, gain in enumerate((1, 0.45, 0.55, 0.2, 0.25, 0.08, 0.08), 1):
            wave += gain * np.sin(2 * np.pi * partial * _pitch_hz(semitones + detune) * time)
    return peaked(wave * np.minimum(time / 0.006, 1) * np.minimum((seconds - time) / 0.06, 1))


def _chime(semitones: float, fall_s: float) -> Wave:
    """A struck bar, whose upper partials die first."""
    phase = 2 * np.pi * _pitch_hz(semitones) * times(7 * fall_s)
    return peaked(np.sum([
        gain * np.sin(ratio * phase) * swell(7 * fall_s, 0.001, fall_s / ratio**0.7)
        for ratio, gain in ((1, 1), (2, 0.4), (3, 0.2), (4.2, 0.12))
    ], axis=0))


def _tune(random: Random, notes: tuple[tuple[float, float, float], ...]) -> Wave:
    """Each note is its start, its semitones above A and how long it rings."""
    chimes = mixed(*((start_s, 1, _chime(pitch, fall_s)) for start_s, pitch, fall_s in notes))
    return echoed(random, chimes, 0.16, 5000, 0.18)


def _switch(random: Random, pitch_hz: float) -> Wave:
    return ring(random, Body(pitch_hz, 4 * pitch_hz, 9, 0.006))


def count(random: Random) -> Wave:
    return echoed(random, _horn(0, 0.24), 0.1, 4000, 0.15)


def go(random: Random) -> Wave:
    return echoed(random, mixed((0, 1, _horn(12, 0.7)), (0, 0.4, _horn(0, 0.7))), 0.15, 4000, 0.15)


def lap(random: Random) -> Wave:
    return _tune(random, ((0, 12, 0.1), (0.1, 19, 0.18)))


def final_lap(random: Random) -> Wave:
    """A hand bell, as on an athletics track."""
    phase = 2 * np.pi * _pitch_hz(19) * times(1.8)
    partials = ((0.5, 0.25), (1, 1), (1.004, 0.5), (1.19, 0.4), (2, 0.7), (2.66, 0.4), (4.1, 0.25))
    stroke = np.sum([
        gain * np.sin(ratio * phase) * swell(1.8, 0.0005, 0.3 / ratio**0.6)
        for ratio, gain in partials
    ], axis=0)
    return mixed(*((0.17 * it, random.uniform(0.75, 1), stroke) for it in range(4)))


def finish(random: Random) -> Wave:
    run = tuple((0.09 * step, pitch, 0.12) for step, pitch in enumerate((0, 7, 12, 16)))
    chord = tuple((0.003 * pitch, pitch, 0.36) for pitch in (0, 7, 12, 16, 19, 24))
    return mixed(
        (0, 0.7, _tune(random, run)),
        (0.38, 1, _tune(random, chord)),
        (0.38, 0.35, thump(110, 55, 0.14)),
        (0.3, 0.12, burst(random, 4000, 12000, 0.08, 0.3)),
    )


def move(random: Random) -> Wave:
    return mixed((0, 0.7, _switch(random, 1100)), (0, 1, _chime(7, 0.014)))


def choose(random: Random) -> Wave:
    return mixed(
        (0, 0.7, _switch(random, 900)), (0, 0.6, thump(190, 110, 0.02)),
        (0, 0.7, _chime(7, 0.03)), (0.06, 0.9, _chime(12, 0.06)),
    )


def back(random: Random) -> Wave:
    return mixed(
        (0, 0.6, _switch(random, 700)), (0, 0.8, _chime(0, 0.025)), (0.06, 0.9, _chime(-5, 0.045)),
    )


def refuse(random: Random) -> Wave:
    buzz = driven(mixed((0, 1, _horn(-17, 0.1)), (0, 1, _horn(-16, 0.1))), 1.5)
    return mixed((0, 0.5, _switch(random, 500)), (0, 1, buzz), (0.125, 0.9, buzz))


def tick(random: Random) -> Wave:
    return mixed((0, 1, _switch(random, 2000)), (0, 0.6, _chime(19, 0.005)))
