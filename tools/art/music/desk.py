"""The mixing desk: levels, tone and sends for each track, then the master and its file."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

import vorbis
from music import effects
from music.notation import Score
from music.signals import RATE_HZ, Filter, Sound, equalised, gain, high_pass, panned, rms, sound

MASTER_RMS_DB = -18
CEILING_DB = -2.5  # the encoder overshoots
PLAYING_DB = -20  # below a track's loudest moment, it counts as resting
METER_FRAMES = RATE_HZ // 10
ECHO_STEPS = 3
VORBIS_QUALITY = 2.3


class Channel(NamedTuple):
    level_db: float  # RMS while it plays, against the other channels
    pan: float = 0.0  # of a mono track
    tone: Sequence[Filter] = ()
    sends_db: Mapping[str, float] = {}  # to "room", "hall", "spring" and "echo"


def strip(track: Sound, channel: Channel) -> Sound:
    toned = equalised(track, channel.tone)
    stereo = panned(toned, channel.pan) if toned.ndim == 1 else toned
    powers = np.square(stereo).reshape(2, -1, METER_FRAMES).mean(axis=(0, 2))
    playing = np.sqrt(powers[powers > powers.max() * gain(PLAYING_DB) ** 2].mean())
    return sound(stereo * float(gain(channel.level_db) / playing))


def mixed(score: Score, tracks: Mapping[str, Sound], channels: Mapping[str, Channel]) -> Sound:
    mix = np.zeros((2, score.length), np.float32)
    spaces = {
        "room": effects.room(0.6, 0.006),
        "hall": effects.room(2.6, 0.03),
        "spring": effects.spring(2.2),
    }
    buses = {name: np.zeros(score.length, np.float32) for name in (*spaces, "echo")}
    for name, channel in channels.items():
        stereo = strip(tracks[name], channel)
        mix += stereo
        for bus, send_db in channel.sends_db.items():
            buses[bus] += gain(send_db) * stereo.mean(axis=0)
    mix += effects.echoes(buses["echo"], ECHO_STEPS * score.step_s)
    for name, response in spaces.items():
        if buses[name].any():
            mix += effects.reverberated(buses[name], response)
    return _mastered(mix)


def _mastered(mix: Sound) -> Sound:
    levelled = _at_master_level(equalised(mix, [high_pass(30)]))
    glued = effects.compressed(levelled, MASTER_RMS_DB + 4, 2, 0.015, 0.15)
    return effects.limited(_at_master_level(glued), CEILING_DB)


def _at_master_level(mix: Sound) -> Sound:
    return sound(mix * (gain(MASTER_RMS_DB) / rms(mix)))


def write_ogg(path: Path, mix: Sound, title: str) -> None:
    vorbis.write(path, mix, RATE_HZ, VORBIS_QUALITY, f"TITLE={title}")
