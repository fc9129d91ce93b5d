"""Guitars and basses as their pickups hear them: stiff strings, summed mode by mode."""

from functools import cache
from typing import NamedTuple

import numpy as np

from music.notation import Note, Score, humanised
from music.signals import (
    TAU, Curve, Sound, add, burst, faded, filtered, frames, low_pass, mode, pitch_hz, read, rms,
    sound, times_s,
)

TAKES = 3  # of each note, picked at different places
OPEN_S, MUTED_S = 6.0, 0.8
RELEASE_S = 0.025
HIGHEST_MODE_HZ = 6500
PALM_RING_S, PALM_CORNER_HZ = 0.8, 380
BENDS = {"^": 2, "'": 1}
BEND_S, SLIDE_S = 0.13, 0.07
VIBRATO_HZ, VIBRATO_WAIT_S = 5.6, 0.22
TUNING_SEMITONES = 0.015
TENSION_SEMITONES, TENSION_S = 0.12, 0.06  # a string is sharp while it swings wide


class Guitar(NamedTuple):
    open_pitch: int  # of the lowest string
    ring_s: float  # of the lowest modes
    dull_hz: float  # where modes ring half as long
    stiffness: float
    pick_at: float  # from the bridge, as a fraction of the open string
    pickup_at: float
    pickup_hz: float  # the coil's resonance
    vibrato_semitones: float = 0.25
    strum_s: float = 0.003  # from one string to the next
    timing_s: float = 0.004


def play(score: Score, player: str, guitar: Guitar, seed: int) -> Sound:
    random = np.random.default_rng(seed)
    track = np.zeros(score.length, np.float32)
    previous = guitar.open_pitch
    for note in score.notes(player):
        start_s = score.time_s(note.step)
        count = frames(score.time_s(note.step + note.steps) - start_s + RELEASE_S / 3)
        start = humanised(random, start_s, guitar.timing_s)
        force = note.force * random.uniform(0.85, 1.05)
        curve = _pitch_curve(random, guitar, note, previous, count)
        for string, pitch in enumerate(note.pitches):
            take = seed * TAKES + int(random.integers(TAKES))
            plucked = _pluck(guitar, pitch, "." in note.marks, take)
            positions = np.cumsum(np.exp2((curve + random.normal(0, TUNING_SEMITONES)) / 12))
            delay = frames(string * guitar.strum_s)
            heard = read(plucked, positions[positions < len(plucked) - 2][:count - delay])
            softer = filtered(heard, low_pass(guitar.pickup_hz * (0.4 + 1.4 * force)))
            level = force / len(note.pitches) ** 0.5
            add(track, start + delay, sound(level * faded(softer, 0.0005, RELEASE_S)))
        previous = note.pitches[0]
    return track


def _ease(time: Sound, start_s: float, length_s: float) -> Sound:
    part = np.clip((time - start_s) / length_s, 0, 1)
    return sound(part * part * (3 - 2 * part))


def _pitch_curve(
    random: np.random.Generator, guitar: Guitar, note: Note, previous: int, count: int
) -> Curve:
    """Semitones from the written pitch."""
    time = times_s(count)
    length_s = float(time[-1])
    curve = TENSION_SEMITONES * note.force * np.exp(-time / TENSION_S)
    for mark, semitones in BENDS.items():
        if mark in note.marks:
            curve -= semitones * (1 - _ease(time, 0.015, min(BEND_S, length_s / 2)))
    if "/" in note.marks:
        curve += (previous - note.pitches[0]) * (1 - _ease(time, 0, SLIDE_S))
    if "~" in note.marks:
        rate_hz = VIBRATO_HZ * random.uniform(0.9, 1.1)
        wobble = np.sin(TAU * rate_hz * time + 0.6 * np.sin(TAU * random.uniform(0.5, 1) * time))
        curve += guitar.vibrato_semitones * wobble * _ease(time, VIBRATO_WAIT_S, 0.25)
    if "v" in note.marks:
        curve -= 7 * _ease(time, 0.7 * length_s, 0.4 * length_s)
    if "w" in note.marks:
        curve -= 0.6 * (_ease(time, 0.25, 0.2) - _ease(time, 0.45, 0.3))
    return np.asarray(curve, np.float64)


@cache
def _pluck(guitar: Guitar, pitch: int, muted: bool, take: int) -> Sound:
    random = np.random.default_rng([pitch, take])
    count = frames(MUTED_S if muted else OPEN_S)
    fundamental_hz = pitch_hz(pitch)
    # Fretting shortens the string, so pick and pickup lie further along it. A hand that moves
    # across the strings too goes about one fret for every three semitones.
    shortening = 2 ** ((pitch - guitar.open_pitch) / 3 / 12)
    pick_at = guitar.pick_at * shortening * random.uniform(0.85, 1.15)
    string = np.zeros(count, np.float32)
    for number in range(1, int(min(HIGHEST_MODE_HZ, 2 * guitar.pickup_hz) / fundamental_hz) + 1):
        hz = number * fundamental_hz * (1 + guitar.stiffness * (number**2 - 1)) ** 0.5
        shape = np.sin(np.pi * number * np.array([pick_at, guitar.pickup_at * shortening]))
        level = float(shape.prod()) / number
        ring_s = guitar.ring_s / (1 + (hz / guitar.dull_hz) ** 1.6)
        if muted:
            string += level * mode(count, hz, PALM_RING_S / (1 + hz / PALM_CORNER_HZ))
        else:
            # The string swings in two planes, which beat and die at different rates.
            string += 0.7 * level * mode(count, hz, 0.5 * ring_s)
            string += 0.3 * level * mode(count, hz * random.normal(1, 0.0004), ring_s)
    string /= rms(string[:frames(0.04)])
    scrape = burst(random, frames(0.03), 900, 4500, 0.02)
    string[:len(scrape)] += 0.3 * scrape
    return faded(filtered(string, low_pass(guitar.pickup_hz, 1.6)), 0, 0.1)
