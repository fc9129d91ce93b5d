"""How the scores are written.

A line is notes with their lengths in sixteenths, and bar lines, which are checked:
`E2:3 B2:3 D3:2 E3^~:8 | -:8 G3+B3+E4:8`. A dash rests and a plus makes a chord. Marks come between
the pitch and the colon:

    p  power chord     .  muted by the palm     ?  ghost note        ~  vibrato
    ^  bent up a tone  '  bent up a semitone    /  slid into         v  falls away    w  whammy dip

A bar of drums is a row of sixteen steps for each drum: `kick X.....x.X....... snare ....X..o....`,
where X is an accent, x a stroke and o a ghost stroke.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from music.signals import frames

BAR_STEPS = 16
BEAT_STEPS = 4
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
POWER_CHORD = (0, 7, 12)
STROKES = {"X": 1.0, "x": 0.72, "o": 0.36}
PITCH = re.compile(r"([A-G])([#b]?)(\d)")
NOTE = re.compile(r"(-|(?:[A-G][#b]?\d\+?)+)([p.?~^'/vw]*):(\d+)")


class Note(NamedTuple):
    step: int
    steps: int
    pitches: tuple[int, ...]
    marks: str
    force: float


class Stroke(NamedTuple):
    step: int
    drum: str
    force: float


class Section(NamedTuple):
    name: str
    force: float  # how hard the band plays, up to 1
    drums: Sequence[str]  # one for each bar
    lines: Mapping[str, str]  # by player; one that is shorter than the section repeats


class Score(NamedTuple):
    title: str
    beats_per_minute: float
    swing: float  # how late every second sixteenth is, in sixteenths
    sections: Sequence[Section]

    @property
    def step_s(self) -> float:
        return 60 / self.beats_per_minute / BEAT_STEPS

    @property
    def length(self) -> int:
        return frames(sum(len(it.drums) for it in self.sections) * BAR_STEPS * self.step_s)

    def time_s(self, step: int) -> float:
        return (step + self.swing * (step % 2)) * self.step_s

    def placed_sections(self) -> Iterator[tuple[int, Section]]:
        step = 0
        for section in self.sections:
            yield step, section
            step += len(section.drums) * BAR_STEPS

    def notes(self, player: str) -> Iterator[Note]:
        for start, section in self.placed_sections():
            if player not in section.lines:
                continue
            notes, steps = _parse(section.lines[player])
            section_steps = len(section.drums) * BAR_STEPS
            if section_steps % steps:
                raise ValueError(f"{self.title}: {player}'s line does not fit '{section.name}'")
            for offset in range(start, start + section_steps, steps):
                for note in notes:
                    yield note._replace(step=note.step + offset, force=note.force * section.force)

    def strokes(self) -> Iterator[Stroke]:
        for start, section in self.placed_sections():
            for bar, text in enumerate(section.drums):
                words = text.split()
                for drum, row in zip(words[::2], words[1::2], strict=True):
                    if len(row) != BAR_STEPS:
                        raise ValueError(f"{self.title}: '{drum} {row}' is not one bar long")
                    for step, sign in enumerate(row, start + bar * BAR_STEPS):
                        if sign != ".":
                            yield Stroke(step, drum, STROKES[sign] * section.force)


def bars(*lines: str) -> str:
    return " | ".join(lines)


def comped(rhythm: str, voicings: Mapping[str, str], chords: str) -> str:
    """A bar of `rhythm` for each chord. {all} is its whole voicing, and {0} its lowest note."""
    voiced = (voicings[chord].split() for chord in chords.split())
    return bars(*(rhythm.format(*pitches, all="+".join(pitches)) for pitches in voiced))


def humanised(random: np.random.Generator, time_s: float, spread_s: float) -> int:
    """The frame on which a player who aims at `time_s` lands."""
    return frames(time_s + spread_s * float(np.clip(random.standard_normal(), -2, 2)))


def _parse(line: str) -> tuple[list[Note], int]:
    notes, step = [], 0
    for word in [*line.split(), "|"]:
        if word == "|":
            if step % BAR_STEPS:
                raise ValueError(f"bar {step // BAR_STEPS + 1} has the wrong length in '{line}'")
            continue
        match = NOTE.fullmatch(word)
        if match is None:
            raise ValueError(f"'{word}' is not a note; write one as F#3~:4")
        marks, steps = match[2], int(match[3])
        pitches = tuple(
            12 * (int(octave) + 1) + LETTERS[letter] + ACCIDENTALS[accidental] + interval
            for letter, accidental, octave in PITCH.findall(match[1])
            for interval in (POWER_CHORD if "p" in marks else (0,))
        )
        stress = 1.0 if step % BEAT_STEPS == 0 or steps > 2 else 0.85
        if pitches:
            notes.append(Note(step, steps, pitches, marks, stress * (0.5 if "?" in marks else 1)))
        step += steps
    return notes, step
