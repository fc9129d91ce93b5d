"""Who plays each piece, on what, and how it is mixed."""

import vorbis
from folders import ASSETS
from music import desk, drums, menu_score, organ, race_score, strings
from music.desk import Channel
from music.effects import (
    BASS_CABINET, CLOSED_CABINET, OPEN_CABINET, Amplifier, amplified, compressed, tremolo,
)
from music.notation import Score
from music.signals import Sound, bell, high_pass, low_pass
from music.strings import Guitar

BARITONE = Guitar(35, 17, 1100, 3e-5, 0.15, 0.1, 3600, vibrato_semitones=0.2, timing_s=0.006)
HOLLOW_BODY = Guitar(40, 20, 1500, 2e-5, 0.16, 0.12, 3800, strum_s=0.014, timing_s=0.006)
SINGLE_COIL = Guitar(40, 7, 1600, 2e-5, 0.12, 0.08, 4200, strum_s=0.005)
HUMBUCKER = Guitar(38, 10, 1200, 8e-6, 0.15, 0.09, 2600, strum_s=0.0015)
SINGING = Guitar(40, 12, 1800, 1e-5, 0.13, 0.09, 2800, vibrato_semitones=0.4)
FINGERED_BASS = Guitar(28, 18, 400, 8e-5, 0.27, 0.22, 1100)
PICKED_BASS = Guitar(26, 14, 600, 5e-5, 0.22, 0.2, 1800, timing_s=0.003)

TWANG = Amplifier([bell(130, 5, 0.7), bell(2000, 3, 0.7)], [-8], OPEN_CABINET)
CLEAN = Amplifier([high_pass(120)], [-12], OPEN_CABINET)
STACK = Amplifier([high_pass(70), bell(800, 3, 0.6)], [8, 7], CLOSED_CABINET)
OTHER_STACK = Amplifier([high_pass(60), bell(1100, 3, 0.6)], [10, 5], CLOSED_CABINET)
FUZZ = Amplifier([high_pass(300), bell(900, 7, 0.7), low_pass(3000)], [13, 7], CLOSED_CABINET)
WARM_BASS = Amplifier([], [-9], BASS_CABINET)
GROWLING_BASS = Amplifier([bell(900, 3, 0.7)], [-4], BASS_CABINET)
ORGAN_VALVES = Amplifier([], [-15], [high_pass(90), low_pass(6000)])

ENGINE_ROOM = bell(230, -6, 0.7)  # the engines' firing notes lie from 100 to 400 Hz
RHYTHM_TONE = (ENGINE_ROOM, bell(85, 2, 1.5), bell(330, -2), bell(620, -3, 1.5), bell(1400, 2))

MENU_CHANNELS = {
    "kick": Channel(-1.5, 0, [bell(3000, 3)], {"room": -16}),
    "shells": Channel(-5, sends_db={"room": -6, "hall": -14}),
    "cymbals": Channel(-16, sends_db={"room": -10}),
    "bass": Channel(-3),
    "baritone": Channel(-2.5, 0, [bell(250, -2)], {"spring": -9, "echo": -16, "hall": -18}),
    "tremolo": Channel(-9, -0.65, [high_pass(200)], {"spring": -6, "hall": -12}),
    "rhythm": Channel(-10, 0.7, [high_pass(250)], {"spring": -8, "echo": -14}),
    "organ": Channel(-10, 0, [bell(300, -3)], {"hall": -9}),
    "solo organ": Channel(-7.5, sends_db={"hall": -6, "echo": -13}),
}
RACE_CHANNELS = {
    "kick": Channel(-2, 0, [ENGINE_ROOM, bell(3500, 4)], {"room": -18}),
    "shells": Channel(-3.5, 0, [bell(240, -3), bell(9000, -2)], {"room": -6, "hall": -20}),
    "cymbals": Channel(-14, sends_db={"room": -12}),
    "bass": Channel(-3.5, 0, [ENGINE_ROOM, bell(170, -3)]),
    "left": Channel(-4, -0.85, RHYTHM_TONE, {"room": -16}),
    "right": Channel(-4, 0.85, RHYTHM_TONE, {"room": -16}),
    "lead": Channel(-4.5, -0.08, [high_pass(350), low_pass(5000)], {"echo": -12, "hall": -14}),
    "harmony": Channel(-8, 0.35, [high_pass(350), low_pass(4500)], {"echo": -15, "hall": -12}),
    "organ": Channel(-13, 0, [high_pass(400)], {"hall": -10}),
}


def _kit(score: Score) -> dict[str, Sound]:
    shells = {"snare", "rim", "high", "mid", "floor"}
    return {
        "kick": drums.play(score, {"kick"}, 1),
        "shells": compressed(drums.play(score, shells, 2), -12, 2.5, 0.006, 0.08),
        "cymbals": drums.play(score, drums.KIT.keys() - shells - {"kick"}, 3),
    }


def _organ(score: Score, player: str, drawbars: str, percussion: float, horn_hz: float) -> Sound:
    played = organ.play(score, player, drawbars, percussion, 4)
    return organ.rotary(amplified(played, ORGAN_VALVES), horn_hz)


def record_menu() -> dict[str, Sound]:
    score = menu_score.SCORE
    sixteenths_hz = 1 / score.step_s
    baritone = amplified(strings.play(score, "baritone", BARITONE, 5), TWANG)
    chords = amplified(strings.play(score, "tremolo", HOLLOW_BODY, 6), CLEAN)
    return {
        **_kit(score),
        "bass": amplified(strings.play(score, "bass", FINGERED_BASS, 7), WARM_BASS),
        "baritone": tremolo(baritone, sixteenths_hz, 0.35),
        "tremolo": tremolo(compressed(chords, -22, 3, 0.01, 0.2), sixteenths_hz, 0.75),
        "rhythm": amplified(strings.play(score, "rhythm", SINGLE_COIL, 8), TWANG),
        "organ": _organ(score, "organ", "008764302", 0, 0.8),
        "solo organ": _organ(score, "solo organ", "648643002", 0.8, 6.4),
    }


def record_race() -> dict[str, Sound]:
    score = race_score.SCORE
    return {
        **_kit(score),
        "bass": amplified(strings.play(score, "bass", PICKED_BASS, 5), GROWLING_BASS),
        "left": amplified(strings.play(score, "rhythm", HUMBUCKER, 6), STACK),
        "right": amplified(strings.play(score, "rhythm", HUMBUCKER, 7), OTHER_STACK),
        "lead": amplified(strings.play(score, "lead", SINGING, 8), FUZZ),
        "harmony": amplified(strings.play(score, "harmony", SINGING, 9), FUZZ),
        "organ": _organ(score, "organ", "008865403", 0, 6.4),
    }


PIECES = {
    "menu": (menu_score.SCORE, record_menu, MENU_CHANNELS),
    "race": (race_score.SCORE, record_race, RACE_CHANNELS),
}


def build() -> None:
    vorbis.require_sox()
    for name, (score, record, channels) in PIECES.items():
        mix = desk.mixed(score, record(), channels)
        desk.write_ogg(ASSETS / "music" / f"{name}.ogg", mix, score.title)
