"""Writes assets/sounds: a folder of variants for each sound, and the ambience's loops."""

from pathlib import Path

import numpy as np

import folders
import vorbis
from fields import named_random
from sounds import ambience, blows, chassis, signals
from sounds.synthesis import RATE_HZ, Maker, Wave, peaked, times

# Vorbis overshoots a little, so there is room above the peak.
PEAK = 0.84
LOOP_RMS = 0.08
QUIETEST = 10 ** (-52 / 20)
FADE_S = 0.02
SHOT_QUALITY = 2
LOOP_QUALITY = 0

# How each is made, and its count of variants. src/view/sound/ names these folders.
SHOTS: dict[str, tuple[Maker, int]] = {
    "thud": (blows.thud, 4),
    "hit_earth": (blows.earth, 3),
    "hit_rock": (blows.rock, 4),
    "hit_concrete": (blows.concrete, 4),
    "hit_steel": (blows.steel, 3),
    "hit_wood": (blows.wood, 3),
    "hit_fence": (blows.fence, 3),
    "hit_barrel": (blows.barrel, 3),
    "hit_plastic": (blows.plastic, 4),
    "hit_soft": (blows.soft, 3),
    "hit_car": (blows.car, 5),
    "crumple": (blows.crumple, 4),
    "boom": (blows.boom, 3),
    "tear": (blows.tear, 3),
    "clatter": (blows.clatter, 5),
    "wrecked": (blows.wrecked, 1),
    "stone": (chassis.stone, 7),
    "splash": (chassis.splash, 3),
    "bump_stop": (chassis.bump_stop, 4),
    "droop_stop": (chassis.droop_stop, 3),
    "landing": (chassis.landing, 4),
    "count": (signals.count, 1),
    "go": (signals.go, 1),
    "lap": (signals.lap, 1),
    "final_lap": (signals.final_lap, 1),
    "finish": (signals.finish, 1),
    "menu_move": (signals.move, 2),
    "menu_choose": (signals.choose, 1),
    "menu_back": (signals.back, 1),
    "menu_refuse": (signals.refuse, 1),
    "menu_tick": (signals.tick, 2),
}
LOOPS: dict[str, Maker] = {
    "breeze": ambience.breeze, "desert": ambience.desert, "harbour": ambience.harbour,
    "dunes": ambience.dunes, "forest": ambience.forest,
}


def _trimmed(wave: Wave) -> Wave:
    wave = peaked(wave)
    wave = wave[:np.flatnonzero(np.abs(wave) > QUIETEST)[-1]]
    left_s = times(len(wave) / RATE_HZ)[::-1]
    return np.asarray(PEAK * wave * np.minimum(left_s / FADE_S, 1))


def _write(path: Path, wave: Wave, quality: int) -> None:
    vorbis.write(path, wave.astype(np.float32), RATE_HZ, quality)


def build() -> None:
    vorbis.require_sox()
    for name, (make, variants) in SHOTS.items():
        random = named_random(name)
        for number in range(1, variants + 1):
            _write(folders.SOUNDS / name / f"{number}.ogg", _trimmed(make(random)), SHOT_QUALITY)
    for name, make in LOOPS.items():
        wave = make(named_random(name))
        path = folders.SOUNDS / "ambience" / f"{name}.ogg"
        _write(path, wave * LOOP_RMS / wave.std(), LOOP_QUALITY)
