"""A tonewheel organ and its rotating loudspeaker."""

from functools import cache

import numpy as np

from music.notation import Score, humanised
from music.signals import (
    RATE_HZ, TAU, Sound, add, burst, cycle, equalised, faded, frames, gain, high_pass, low_pass,
    mode, pitch_hz, read, sound, times_s,
)

DRAWBAR_SEMITONES = (-12, 7, 0, 12, 19, 24, 28, 31, 36)
DRAWBAR_STEP_DB = 3
HIGHEST_WHEEL = 114  # higher drawbars fold back by octaves
PERCUSSION_SEMITONES = 19
TIMING_S = 0.005
OVERLAP_S = 0.02  # a key is let go just after the next goes down
CROSSOVER_HZ = 800
HORN_SWING_S, DRUM_SWING_S = 0.0003, 0.00015  # radius over the speed of sound
DRUM_SPEED = 0.86  # of the horn's


def play(score: Score, player: str, drawbars: str, percussion: float, seed: int) -> Sound:
    random = np.random.default_rng(seed)
    track = np.zeros(score.length, np.float32)
    for note in score.notes(player):
        start_s = score.time_s(note.step)
        count = frames(score.time_s(note.step + note.steps) - start_s + OVERLAP_S)
        for pitch in note.pitches:
            key = _key(drawbars, percussion, pitch, count)
            add(track, humanised(random, start_s, TIMING_S), sound(note.force * key))
    return track


@cache
def _key(drawbars: str, percussion: float, pitch: int, count: int) -> Sound:
    random = np.random.default_rng([pitch, count])
    time = times_s(count)
    tone = percussion * mode(count, pitch_hz(pitch + PERCUSSION_SEMITONES), 1.0)
    for semitones, drawn in zip(DRAWBAR_SEMITONES, map(int, drawbars), strict=True):
        wheel = pitch + semitones
        while wheel > HIGHEST_WHEEL:
            wheel -= 12
        if drawn:
            wave = np.sin(TAU * pitch_hz(wheel) * time + random.uniform(0, TAU))
            tone += gain(DRAWBAR_STEP_DB * (drawn - 8)) * wave
    click = burst(random, frames(0.02), 1200, 5000, 0.015)
    tone[:len(click)] += 0.4 * click
    return faded(sound(tone), 0.003, 0.015)


def rotary(loop: Sound, horn_hz: float) -> Sound:
    """Two microphones a quarter turn apart, as horn and drum swing towards them and away."""
    length = len(loop)
    rotors = (
        (high_pass(CROSSOVER_HZ), horn_hz, HORN_SWING_S, 0.35),
        (low_pass(CROSSOVER_HZ), horn_hz * DRUM_SPEED, DRUM_SWING_S, 0.18),
    )
    heard = np.zeros((2, length), np.float32)
    for crossover, hz, swing_s, depth in rotors:
        band = equalised(loop, [crossover, crossover])
        for side in range(2):
            facing = cycle(length, hz, side / 4)
            positions = np.arange(length, dtype=np.float64) + swing_s * RATE_HZ * facing
            heard[side] += read(band, positions) * (1 + depth * facing)
    return heard
