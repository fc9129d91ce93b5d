"""The drum kit: heads as circular membranes, cymbals as crowds of modes."""

from collections.abc import Callable, Collection
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from fields import Random
from music.notation import Score, humanised
from music.signals import (
    DECAYS_TO_SILENCE, RATE_HZ, TAU, Sound, add, burst, faded, frames, gain, mode, panned, rms,
    sound, times_s,
)

TAKES = 4
FORCE_LAYERS = 4
TIMING_S = 0.0025
CHOKE_S = 0.03
HEAD_GLIDE = 0.12  # a struck head is stretched, so it starts sharp
MEMBRANE_RATIOS = (1.0, 1.59, 2.14, 2.30, 2.65, 2.92, 3.16, 3.50, 3.60, 4.06)  # Bessel zeros
CYMBAL_BANDS_HZ = np.geomspace(300, 17000, 13)


def _head(random: Random, force: float, count: int, hz: float, ring_s: float, rim: float) -> Sound:
    """The nearer the rim the stick lands, the more the upper modes sound."""
    glide = HEAD_GLIDE * force
    head = mode(count, hz, ring_s, glide)
    for ratio in MEMBRANE_RATIOS[1:]:
        level = rim * random.uniform(0.4, 1) * random.choice([-1, 1]) / ratio
        head += level * mode(count, hz * ratio * random.normal(1, 0.004), ring_s / ratio, glide)
    return head


def _kick(random: Random, force: float) -> Sound:
    count = frames(0.45)
    boom = mode(count, 52, 0.36, 2.2 * force, 0.014)
    shell = _head(random, force, count, 88, 0.12, 0.7)
    beater = burst(random, count, 1800, 6000, 0.03)
    return sound(boom + 0.3 * shell + 0.2 * force * beater)


def _snare(random: Random, force: float) -> Sound:
    count = frames(0.5)
    head = _head(random, force, count, 212, 0.22, 1.4)
    wires = burst(random, count, 1500, 7000 + 3000 * force, 0.3)
    crack = burst(random, count, 500, 4000, 0.07)
    return sound(np.tanh(0.75 * head + 0.3 * wires + 0.45 * force * crack))


def _rim(random: Random, force: float) -> Sound:
    count = frames(0.2)
    wood = sum(mode(count, hz * random.normal(1, 0.01), 0.07) for hz in (470, 810, 1630, 2380))
    return sound(0.3 * wood + 0.2 * force * burst(random, count, 1000, 7000, 0.03))


def _tom(hz: float, random: Random, force: float) -> Sound:
    count = frames(0.9)
    stick = burst(random, count, 700, 5000, 0.05)
    return sound(0.8 * _head(random, force, count, hz, 0.7, 0.8) + 0.17 * force * stick)


def _shaker(random: Random, force: float) -> Sound:
    return faded(burst(random, frames(0.15), 4500, 11000, 0.16), 0.025 - 0.012 * force, 0.01)


class Cymbal(NamedTuple):
    brightest_hz: float
    ring_s: float
    bloom_s: float  # how long the energy takes to reach the highest modes
    stick: float
    modes: int

    def strike(self, random: Random, force: float) -> Sound:
        count = frames(self.ring_s)
        time = times_s(count)
        # The modes belong to the cymbal; only their shares differ from stroke to stroke.
        lowest, highest = CYMBAL_BANDS_HZ[[0, -1]]
        modes_hz = np.random.default_rng(self.modes).uniform(lowest, highest, self.modes)
        wash = np.zeros(count, np.float32)
        for low, high in zip(CYMBAL_BANDS_HZ, CYMBAL_BANDS_HZ[1:]):
            hz = modes_hz[(modes_hz >= low) & (modes_hz < high)]
            ratio = hz / (self.brightest_hz * (0.8 + 0.2 * force))
            levels = random.rayleigh(1, len(hz)) * ratio / (1 + ratio**2.3)
            spectrum = np.zeros(count // 2 + 1, complex)
            phases = np.exp(1j * random.uniform(0, TAU, len(hz)))
            spectrum[(hz * count / RATE_HZ).astype(int)] = levels * phases
            rate = DECAYS_TO_SILENCE / self.ring_s * (high / 4000) ** 0.3
            bloom = 1 - 0.7 * np.exp(-time / (self.bloom_s * high / highest))
            wash += np.fft.irfft(spectrum, count) * np.exp(-rate * time) * bloom
        wash /= rms(wash[:frames(0.05)])
        return sound(wash + self.stick * burst(random, count, 3000, 13000, 0.04))


class Drum(NamedTuple):
    strike: Callable[[Random, float], Sound]
    level_db: float
    pan: float


# Snare and toms ring near A and D, which both pieces' keys hold.
KIT = {
    "kick": Drum(_kick, 0, 0),
    "snare": Drum(_snare, 0, 0),
    "rim": Drum(_rim, -4, 0),
    "high": Drum(partial(_tom, 147), -2, -0.4),
    "mid": Drum(partial(_tom, 110), -2, 0.1),
    "floor": Drum(partial(_tom, 73), -2, 0.45),
    "hat": Drum(Cymbal(8000, 0.2, 0.002, 0.6, 900).strike, -3, -0.35),
    "open": Drum(Cymbal(7000, 1.2, 0.01, 0.4, 900).strike, -3, -0.35),
    "ride": Drum(Cymbal(6000, 3.0, 0.005, 1.6, 600).strike, -7, 0.4),
    "crash": Drum(Cymbal(4500, 4.0, 0.08, 0.4, 3000).strike, -3, -0.5),
    "china": Drum(Cymbal(3500, 2.4, 0.04, 0.4, 2000).strike, -4, 0.55),
    "shaker": Drum(_shaker, -6, 0.5),
}
HI_HAT = ("hat", "open")


def play(score: Score, drums: Collection[str], seed: int) -> Sound:
    random = np.random.default_rng(seed)
    track = np.zeros((2, score.length), np.float32)
    strokes = list(score.strokes())
    hat_steps = sorted(it.step for it in strokes if it.drum in HI_HAT)
    takes = dict.fromkeys(KIT, 0)
    for step, name, force in strokes:
        drum = KIT[name]
        if name not in drums:
            continue
        takes[name] = (takes[name] + int(random.integers(1, TAKES))) % TAKES
        hit = _hit(name, round(force * FORCE_LAYERS), takes[name])
        if name == "open":
            closing = next((it for it in hat_steps if it > step), step + score.length)
            hit = faded(hit[:frames((closing - step) * score.step_s + CHOKE_S)], 0, CHOKE_S)
        level = gain(drum.level_db + random.normal(0, 0.7)) * force**1.4
        start = humanised(random, score.time_s(step), TIMING_S)
        add(track, start, panned(sound(level * hit), drum.pan))
    return track


@cache
def _hit(name: str, layer: int, take: int) -> Sound:
    random = np.random.default_rng([list(KIT).index(name), layer, take])
    return faded(KIT[name].strike(random, layer / FORCE_LAYERS), 0.0003, 0.04)
