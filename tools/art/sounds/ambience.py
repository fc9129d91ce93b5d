"""Loops that lie behind a race. Every layer wraps round, so that the join cannot be heard."""

import numpy as np

from fields import Random
from sounds.blows import CONTAINER
from sounds.synthesis import (
    RATE_HZ, Body, Wave, band, battered, bubble, burst, echoed, glide, mixed, noise, peaked, ring,
    shower, times,
)


def _wander(random: Random, seconds: float, high_hz: float, depth: float) -> Wave:
    """A gain of about 1 that rises and falls."""
    return np.asarray(np.exp(depth * np.tanh(noise(random, seconds, high_hz / 6, high_hz, 4) / 2)))


def _wrapped(seconds: float, wave: Wave) -> Wave:
    count = len(times(seconds))
    return np.asarray(np.pad(wave, (0, -len(wave) % count)).reshape(-1, count).sum(axis=0))


def _wind(random: Random, seconds: float, gusts: float) -> Wave:
    """A gust raises the high bands most, and sets edges moaning."""
    gust = _wander(random, seconds, 0.3, gusts)
    wave = noise(random, seconds, 45, 220) * gust
    wave += 0.55 * noise(random, seconds, 220, 750) * gust**1.6
    rustle = noise(random, seconds, 1500, 5000, 1) * _wander(random, seconds, 9, 0.6)
    wave += 0.09 * rustle * gust**2.2
    for pitch_hz in (310, 520):
        moan = np.sin(glide(_whole_turns(pitch_hz * gust**0.3)))
        wave += 0.1 * gusts * moan * noise(random, seconds, 1, 14) * gust**2
    return np.asarray(wave / wave.std())


def _whole_turns(pitch_hz: Wave) -> Wave:
    turns = pitch_hz.sum() / RATE_HZ
    return np.asarray(pitch_hz * round(turns) / turns)


def _whistle(seconds: float, pitches_hz: tuple[float, ...]) -> Wave:
    share = times(seconds) / seconds
    phase = glide(np.interp(share, np.linspace(0, 1, len(pitches_hz)), pitches_hz))
    return np.asarray((np.sin(phase) + 0.08 * np.sin(2 * phase)) * np.sin(np.pi * share) ** 1.5)


def _wren(random: Random) -> Wave:
    """A canyon wren: a cascade of whistles that fall and slow."""
    notes = int(random.integers(11, 15))
    gaps_s = np.linspace(0.11, 0.27, notes)
    pitches_hz = np.geomspace(random.uniform(4300, 4800), 1900, notes)
    return mixed(*(
        (start_s, min(0.3 + start_s, 1), _whistle(0.7 * gap_s, (0.8 * it, 1.08 * it, it, 0.9 * it)))
        for start_s, gap_s, it in zip(np.cumsum(gaps_s), gaps_s, pitches_hz)
    ))


def _sparrow(random: Random) -> Wave:
    """Two clear notes and a trill."""
    pitch_hz = random.uniform(3300, 4100)
    note = _whistle(0.07, (pitch_hz, 1.25 * pitch_hz, 1.2 * pitch_hz))
    trill = _whistle(0.035, (1.55 * pitch_hz, 1.15 * pitch_hz))
    beats = range(int(random.integers(7, 14)))
    return mixed((0, 1, note), (0.16, 1, note), *((0.36 + 0.05 * it, 0.6, trill) for it in beats))


def _hawk(random: Random) -> Wave:
    share = times(1.3) / 1.3
    pitch_hz = np.interp(share, (0, 0.1, 0.4, 1), (2300, 3000, 2800, 2050))
    phase = glide(pitch_hz * (1 + 0.03 * noise(random, 1.3, 40, 300)))
    loudness = np.interp(share, (0, 0.08, 0.5, 1), (0, 1, 0.7, 0))
    return np.asarray((np.sin(phase) + 0.25 * np.sin(2 * phase)) * loudness)


def _horn(random: Random, pitch_hz: float, seconds: float) -> Wave:
    time = times(seconds)
    phase = glide(pitch_hz * (1 - 0.05 * np.exp(-time / 0.12)))
    reed = np.sum([np.sin(it * phase) / (1 + (it / 4) ** 2) for it in range(1, 13)], axis=0)
    blast = reed * np.minimum(time / 0.15, 1) * np.minimum((seconds - time) / 0.3, 1)
    return echoed(random, blast, 0.7, 900, 0.7)


def _voice(random: Random) -> Wave:
    """One far shout: a buzz whose pitch arches, through the two formants of a vowel."""
    seconds = random.uniform(0.25, 1.1)
    arch = np.sin(np.pi * times(seconds) / seconds)
    phase = glide(random.uniform(130, 330) * (1 + random.uniform(0.1, 0.4) * arch))
    buzz = np.sum([np.sin(it * phase) / it for it in range(1, 11)], axis=0) * arch
    first_hz, second_hz = random.uniform(450, 850), random.uniform(1000, 1900)
    return peaked(band(buzz, first_hz, first_hz, 3) + 0.6 * band(buzz, second_hz, second_hz, 3))


def _crowd(random: Random, seconds: float) -> Wave:
    voices = mixed(*(
        (random.uniform(0, seconds), random.uniform(0.3, 1), _voice(random))
        for _ in range(round(14 * seconds))
    ))
    wave = _wrapped(seconds, echoed(random, voices, 0.3, 1800, 1.5))
    murmur = wave / wave.std() + 0.6 * noise(random, seconds, 350, 1400)
    return np.asarray(murmur * _wander(random, seconds, 0.2, 0.9))


def breeze(random: Random) -> Wave:
    return _wind(random, 19, 0.6)


def desert(random: Random) -> Wave:
    seconds = 43
    calls = ((2, 1, _wren), (9.5, 0.5, _sparrow), (14, 0.3, _sparrow), (19.5, 0.7, _hawk),
             (27, 0.45, _wren), (33, 0.6, _sparrow), (38.5, 0.25, _sparrow))
    birds = mixed(*((start_s, gain, call(random)) for start_s, gain, call in calls))
    echoes = mixed((0, 1, echoed(random, birds, 0.3, 5000, 0.3)), (0.31, 0.15, birds))
    return _wind(random, seconds, 1) + 2.4 * _wrapped(seconds, echoes)


def _booming(random: Random, pitch_hz: float, seconds: float) -> Wave:
    """A slip face that slides sings one low, throbbing note."""
    phase = glide(pitch_hz * _wander(random, seconds, 1.2, 0.035))
    note = np.sum([np.sin(it * phase) / it**1.8 for it in range(1, 6)], axis=0)
    arch = np.sin(np.pi * times(seconds) / seconds) ** 2
    return peaked(note * _wander(random, seconds, 5, 0.7) * arch)


def _lark(random: Random) -> Wave:
    """A hoopoe-lark: slow, pure notes that rise and quicken, and then fall away."""
    pitch_hz = random.uniform(2100, 2400)
    notes = ((0, 1, 0.42), (0.62, 1.04, 0.4), (1.2, 1.1, 0.34), (1.66, 1.22, 0.2),
             (1.94, 1.36, 0.12), (2.12, 1.45, 0.1), (2.28, 1.45, 0.1), (2.5, 1.25, 0.3),
             (2.98, 1.12, 0.4))
    return mixed(*(
        (start_s, 1, _whistle(seconds, (0.97 * rise * pitch_hz, 1.02 * rise * pitch_hz)))
        for start_s, rise, seconds in notes
    ))


def dunes(random: Random) -> Wave:
    """Open sand throws no echo back. In a gust its grains hop, and hiss."""
    seconds = 29
    gust = _wander(random, seconds, 0.28, 1)
    wind = noise(random, seconds, 40, 190) * gust
    wind += 0.45 * noise(random, seconds, 190, 650) * gust**1.5
    hiss = noise(random, seconds, 2600, 7500) * _wander(random, seconds, 4, 0.55) * gust**2.4
    events = mixed((3, 0.75, _lark(random)), (9, 2.2, _booming(random, 92, 9)),
                   (21.5, 0.35, _lark(random)))
    return np.asarray(wind / wind.std() + 0.22 * hiss / hiss.std() + _wrapped(seconds, events))


def _thrush(random: Random) -> Wave:
    """A hermit thrush: one held note, and then a flourish in two voices."""
    pitch_hz = random.uniform(2000, 3300)
    steps = random.choice((1.25, 1.33, 1.5, 1.67, 2.0), 9)
    flourish = (
        (0.36 + 0.085 * beat, gain * (1 - beat / 12), _whistle(0.11, (it, 1.06 * it, 0.97 * it)))
        for beat, step in enumerate(steps)
        for it, gain in ((pitch_hz * step, 0.8), (1.19 * pitch_hz * step, 0.3))
    )
    return mixed((0, 1, _whistle(0.36, (pitch_hz, pitch_hz))), *flourish)


def _chickadee(random: Random) -> Wave:
    pitch_hz = random.uniform(3900, 4200)
    return mixed((0, 1, _whistle(0.36, (pitch_hz, 0.96 * pitch_hz))),
                 (0.46, 0.9, _whistle(0.4, (0.85 * pitch_hz, 0.84 * pitch_hz))))


def _woodpecker(random: Random) -> Wave:
    """It drums on a hollow snag, faster and fainter towards the end."""
    knock = ring(random, Body(620, 2100, 5, 0.009))
    starts_s = np.cumsum(np.linspace(0.062, 0.045, 18))
    return mixed(*((it, 1.05 - (it / starts_s[-1]) ** 2, knock) for it in starts_s))


def forest(random: Random) -> Wave:
    """Still air, a sough high in the crowns, and a dawn chorus that rings among the trunks."""
    seconds = 31
    gust = _wander(random, seconds, 0.2, 0.7)
    air = 0.45 * noise(random, seconds, 60, 260) + 0.5 * noise(random, seconds, 350, 1700) * gust
    calls = ((0.5, 1, _thrush), (3.2, 0.35, _chickadee), (5.6, 0.75, _thrush),
             (8.4, 1, _woodpecker), (11.5, 0.3, _sparrow), (13.4, 0.9, _thrush),
             (16.6, 0.55, _chickadee), (19, 0.3, _thrush), (21.2, 0.45, _woodpecker),
             (23.6, 0.8, _thrush), (26.4, 0.22, _sparrow), (28.3, 0.25, _chickadee))
    birds = mixed(*((start_s, gain, call(random)) for start_s, gain, call in calls))
    return np.asarray(air + 4.5 * _wrapped(seconds, echoed(random, birds, 0.45, 6000, 0.55)))


def harbour(random: Random) -> Wave:
    seconds = 43
    time = times(seconds)
    wave = 0.4 * noise(random, seconds, 35, 160) + 0.07 * noise(random, seconds, 200, 900)
    for pitch_hz, gain in ((50, 0.25), (100, 0.4), (200, 0.14), (300, 0.09), (400, 0.03)):
        wave += gain * np.sin(2 * np.pi * pitch_hz * time) * _wander(random, seconds, 0.5, 0.4)

    laps = mixed(*(
        (start_s + random.uniform(0, 1.2), random.uniform(0.4, 1), mixed(
            (0, 1, burst(random, 180, 1300, 0.2, 0.25)),
            (0.15, 0.9, shower(random, 22, 0.16, bubble(280, 1500))),
        ))
        for start_s in np.arange(0, seconds, 2.1)
    ))
    drips = mixed(*(
        (start_s + random.uniform(0, 0.3), random.uniform(0.3, 1), drip(random))
        for gap_s, drip in ((1.7, bubble(1250, 1500)), (2.9, bubble(2100, 2500)))
        for start_s in np.arange(0, seconds, gap_s)
    ))
    clank = band(mixed((0.1, 1, battered(random, CONTAINER, 4, 0.12))), 60, 1100)
    events = mixed(
        (0, 2.2, laps),
        (0, 3, echoed(random, drips, 0.14, 5000, 0.3)),
        (5, 2.6, _horn(random, 87, 3)),
        (15.5, 2.6, echoed(random, clank, 0.5, 900, 0.7)),
        (33, 1.8, _horn(random, 147, 0.9)),
        (34.6, 1.8, _horn(random, 147, 1.5)),
    )
    return np.asarray(wave + _wrapped(seconds, events) + 0.26 * _crowd(random, seconds))
