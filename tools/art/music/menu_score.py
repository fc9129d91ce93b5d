"""The menu's piece, in E minor. Its motif climbs in three, three and two sixteenths to a bend."""

from music.notation import Score, Section, bars, comped

# From chord to chord each voice stays, or moves by as little as it can.
KEYS = {
    "Em": "G3 B3 E4", "G": "G3 B3 D4", "A": "A3 C#4 E4", "C": "G3 C4 E4", "Am": "A3 C4 E4",
    "D": "A3 D4 F#4", "F": "A3 C4 F4", "Bsus": "F#3 B3 E4", "B7": "A3 B3 D#4",
}
FRETS = {
    "Em": "E3 B3 E4 G4 B4", "G": "G3 B3 D4 G4 B4", "A": "A3 C#4 E4 A4 C#5", "C": "G3 C4 E4 G4 C5",
    "Am": "A3 C4 E4 A4 C5", "D": "A3 D4 F#4 A4 D5", "F": "F3 C4 E4 A4 C5",
    "Bsus": "F#3 B3 E4 F#4 B4", "B7": "F#3 B3 D#4 A4 B4",
}
# The root, the fifth, the octave and a note to leave by.
ROOTS = {
    "Em": "E1 B1 E2 D2", "G": "G1 D2 G2 B1", "A": "A1 E2 A2 B1", "C": "C2 G1 C2 B1",
    "Am": "A1 E2 A2 G1", "D": "D2 A1 D2 B1", "F": "F1 C2 F2 A1", "Bsus": "B1 F#1 B1 A1",
    "B7": "B1 F#1 A1 F#1",
}

QUESTION = "Em Em G A C Am Em B7"
ANSWER = "Em Em G A C B7 Em Em"
CHORUS = "Am C G D Am C Bsus B7"
MIRAGE = "Em F Em F Am G F B7"
TURNAROUND = "C G Am B7"

HELD = "{all}:16"
PUSHED = "{all}:6 {all}:8 {all}?:2"
CHOPPED = "-:4 {2}+{3}+{4}:1 -:2 {2}+{3}+{4}.?:1 -:4 {2}+{3}+{4}:1 -:1 {2}+{3}+{4}.:2"
PICKED = "{0}:2 {2}:2 {3}:2 {4}:2 {1}:2 {3}:2 {4}:2 {2}:2"
STRUT = "{0}:3 {0}.:1 -:2 {0}:2 {2}:3 {1}.?:1 {1}:2 {3}:2"
ROLLING = "{0}:3 {0}.:1 {0}:2 {1}:2 {2}:3 {2}.:1 {1}:2 {3}:2"

RIFF = bars(
    "E2:3 E2.:1 E2.?:2 G2:2 E2.:2 A2^:3 G2:1 E2.:2",
    "E2:3 E2.:1 E2.?:2 D2:2 E2w:8",
    "E2:3 E2.:1 E2.?:2 G2:2 E2.:2 B2^:3 A2:1 G2:2",
    "E2:6 E2.?:2 B1:2 B1.:2 D2:2 D#2:2",
)
RIFF_BASS = bars(*["E1:3 E1.:1 -:2 E1:2 E1:6 E1.:2"] * 3, "E1:8 B1:4 D2:2 D#2:2")
THEME = bars(
    "E2:3 B2:3 D3:2 E3^~:8",
    "-:2 G3:2 E3:2 D3:1 B2:1 D3:3 B2~:5",
    "G2:3 D3:3 E3:2 G3/~:8",
    "-:2 A3^:2 G3:2 E3:1 D3:1 E3:3 C#3~:5",
    "C3:3 G3:3 A3:2 B3^~:6 G3:2",
)
OPEN_END = bars(
    "A3:3 E3:3 D3:2 C3~:6 A2:2", "B2:3 E3:3 G3:2 F#3:4 E3:4", "D#3~:6 B2:2 A2:2 G2:2 F#2:4"
)
CLOSED_END = bars(
    "A3:3 F#3:3 D#3:2 B2~:6 D#3:2", "E3/~:12 D3:1 B2:1 A2:2", "G2:3 A2^:3 G2:2 E2w:8"
)
HIGH_THEME = bars(
    "E3:3 B3:3 D4:2 E4^~:8",
    "-:2 G4:2 E4:2 D4:1 B3:1 D4:2 E4/:1 D4:1 B3~:4",
    "G3:3 D4:3 E4:2 G4/~:8",
    "-:2 A4^:2 G4:2 E4:1 D4:1 E4:2 G4:1 E4:1 C#4~:4",
    "C4:3 G4:3 A4:2 B4^~:6 G4:2",
    "A4:3 F#4:3 D#4:2 B3~:6 D#4:2",
    "E4/~:8 G4:2 A4:2 B4^:4",
    "D5:3 B4:3 D5:2 E5^~v:8",
)
CHORUS_TUNE = bars(
    "E4^~:10 D4:2 C4:2 B3:2",
    "C4:3 B3:3 G3:2 E3~:8",
    "D4^~:10 B3:2 A3:2 G3:2",
    "A3:3 B3/:3 A3:2 F#3~:8",
    "A3:3 C4:3 D4:2 E4^~:8",
    "C4:3 E4:3 F#4:2 G4/~:8",
    "F#4~:6 E4:2 B3:4 E4:4",
    "D#4~:8 B3:2 A3:2 F#3:2 D#3:2",
)
# The motif at half speed, then at its own, falling by steps.
MIRAGE_TUNE = bars(
    "E4:6 B4:6 D5:4",
    "E5:10 C5:2 A4:4",
    "B4:6 G4:6 A4:2 G4:2",
    "F4:6 A4:6 C5:4",
    "A4:3 C5:3 D5:2 E5:8",
    "G4:3 B4:3 C5:2 D5:8",
    "F4:3 A4:3 B4:2 C5:4 E5:4",
    "D#5:8 F#5:4 A5:4",
)
MIRAGE_REPLIES = bars(
    "E2+B2+E3w:16", "-:8 F2+C3w:8", "E2+B2w:16", "-:8 C3:3 A2:3 F2:2",
    "A2w:16", "G2w:16", "F2w:16", "B1.:2 B1.:2 B1.:2 B1.:2 B1:2 D#2:2 F#2:2 A2:2",
)
DESCANT = bars(
    "-:8 G4?:4 A4?:4", "B4?:16", "-:8 B4?:4 D5?:4", "C#5?:16",
    "E5?:16", "D#5?:8 F#5?:8", "G5?:8 E5?:8", "B4?:16",
)
FAREWELL = bars(
    "C4:3 G4:3 A4:2 G4~:8", "G3:3 D4:3 E4:2 D4~:8", "A2:3 E3:3 G3:2 A3^~:8",
    "F#3:3 D#3:3 B2:2 A2:2 G2:2 F#2:4",
)

SHAKER = " shaker xoxoxoxoxoxoxoxo"
CRASH = " crash X..............."
WALK = "kick X.....x.X....... rim ....X.......X..." + SHAKER
WALK_FILL = "kick X.....x.X....... rim ....X........... snare ..........oox.Xx" + SHAKER
GROOVE = "kick X.....x.X....... snare ....X..o....X... hat x.o.x.o.x.o.x.oo"
GROOVE_TURN = (
    "kick X..x..x.X.x..... snare ....X....o..X..o hat x.o.x.o.x.o.x... open ..............x."
)
RIDE = "kick X.....x.X.x..... snare ....X..o.o..X... ride X.x.X.xoX.x.X.xo" + SHAKER
RIDE_TURN = "kick X..x..x.X.....x. snare ....X..o....X.oo ride X.x.X.xoX.x.X.x." + SHAKER
SHORT_FILL = (
    "kick X.....x.X....... snare ....X..o..oxX... hat x.o.x.o.x....... "
    "high .............x.. floor ..............Xx"
)
LONG_FILL = (
    "kick X.....x.X...x... snare ....X.oxX....... hat x.o.x........... "
    "high .........xX..... mid ...........xXx.. floor ..............Xx"
)
TOMS = "kick X............... floor ......x.x.....o. rim ............x... ride x...o...x...o..."
SWELL = "kick X...x...X...X.X. snare o.o.ooooxxxxXxXX floor x.x.x.x.x.x.X.X."

VERSE_DRUMS = [GROOVE + CRASH, GROOVE_TURN, GROOVE, GROOVE_TURN, GROOVE, GROOVE_TURN, GROOVE]
RIDE_DRUMS = [RIDE + CRASH, RIDE_TURN, RIDE, SHORT_FILL, RIDE + CRASH, RIDE_TURN, RIDE, LONG_FILL]

SCORE = Score("Long Shadows", 90, 0.14, [
    Section("riff", 0.8, [WALK + " ride X...............", WALK, WALK, WALK_FILL], {
        "baritone": RIFF,
        "bass": RIFF_BASS,
        "tremolo": comped("{all}w:16 | -:16", FRETS, "Em"),
    }),
    Section("theme", 0.82, [*VERSE_DRUMS, SHORT_FILL], {
        "baritone": bars(THEME, OPEN_END),
        "bass": comped(STRUT, ROOTS, QUESTION),
        "tremolo": comped(HELD, FRETS, QUESTION),
    }),
    Section("answer", 0.88, [*(bar + SHAKER for bar in VERSE_DRUMS), LONG_FILL], {
        "baritone": bars(THEME, CLOSED_END),
        "bass": comped(STRUT, ROOTS, ANSWER),
        "rhythm": comped(CHOPPED, FRETS, ANSWER),
        "organ": comped(HELD, KEYS, ANSWER),
        "solo organ": DESCANT,
    }),
    Section("chorus", 1.0, RIDE_DRUMS, {
        "baritone": CHORUS_TUNE,
        "bass": comped(ROLLING, ROOTS, CHORUS),
        "tremolo": comped(HELD, FRETS, CHORUS),
        "rhythm": comped(PICKED, FRETS, CHORUS),
        "organ": comped(PUSHED, KEYS, CHORUS),
    }),
    Section("mirage", 0.7, [TOMS + CRASH, *[TOMS] * 3, *[TOMS + SHAKER] * 3, SWELL], {
        "baritone": MIRAGE_REPLIES,
        "bass": comped("{0}:14 {0}.:2", ROOTS, MIRAGE),
        "tremolo": comped(PICKED, FRETS, MIRAGE),
        "solo organ": MIRAGE_TUNE,
    }),
    Section("high theme", 1.0, RIDE_DRUMS, {
        "baritone": HIGH_THEME,
        "bass": comped(ROLLING, ROOTS, ANSWER),
        "tremolo": comped(HELD, FRETS, ANSWER),
        "rhythm": comped(CHOPPED, FRETS, ANSWER),
        "organ": comped(PUSHED, KEYS, ANSWER),
        "solo organ": DESCANT,
    }),
    Section("turnaround", 0.85, [GROOVE + CRASH, GROOVE_TURN, WALK, WALK_FILL], {
        "baritone": FAREWELL,
        "bass": comped(STRUT, ROOTS, TURNAROUND),
        "tremolo": comped(HELD, FRETS, TURNAROUND),
        "organ": comped("{all}?:16", KEYS, TURNAROUND),
    }),
])
