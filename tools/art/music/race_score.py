"""The race's piece, in D minor on guitars in dropped D. Its hook has the menu motif's rhythm."""

import re

from music.notation import Score, Section, bars, comped

ROOTS = {"Dm": "D2", "Bb": "Bb2", "F": "F2", "C": "C3", "Gm": "G2", "A": "A2"}
KEYS = {
    "Dm": "A4 D5 F5", "Bb": "Bb4 D5 F5", "F": "A4 C5 F5", "C": "G4 C5 E5", "Gm": "Bb4 D5 G5",
    "A": "A4 C#5 E5",
}
HOOK_CHORDS = "Dm Bb F C Dm Bb Gm A  Dm Bb F C Dm Bb C Dm"
SOLO_CHORDS = "Dm Dm F Gm Bb C A A"

DRIVING = "{0}p:3 {0}p:3 {0}p:4 {0}p.:2 {0}p.:2 {0}p.:1 {0}p.:1"
GALLOP = "{0}p:2 {0}p.:1 {0}p.:1 {0}p.:2 {0}p.:1 {0}p.:1 {0}p:2 {0}p.:1 {0}p.:1 {0}p.:2 {0}p.:2"

RIFF_CALL = "D2p.:2 D2p.:1 D2p.:1 C3p:2 D3p/:3 D2p.:1 D2p.:2 A2p:2 C3p:2"
RIFF_REPLY = "D2p.:2 D2p.:1 D2p.:1 G#2p:2 G2p/:3 D2p.:1 D2p.:2 F2p:4"
RIFF_RUN = "D2p.:2 D2p.:1 D2p.:1 F2p:3 G2p:3 C3:1 A2:1 G#2:1 G2:1 F2:2"
RIFF = bars(RIFF_CALL, RIFF_REPLY, RIFF_CALL, RIFF_RUN)
CHUG = "D2p:2 D2p.:2 D2p.:2 D2p.:1 D2p.:1 D2p.:2 D2p.:2 D2p.:2 D2p.:1 D2p.:1"
VERSE = bars(
    CHUG, "D2p.:2 D2p.:2 D2p.:2 D2p.:1 D2p.:1 D2p.:2 F2p:3 G2p:3",
    CHUG, "D2p.:2 D2p.:2 D2p.:2 D2p.:1 D2p.:1 C3p:3 A2p:3 G2p:2",
    CHUG.replace("D2", "F2"), CHUG.replace("D2", "G2"), RIFF_CALL, RIFF_RUN,
)
CLIMB = bars(comped(GALLOP, ROOTS, "Gm Bb C"), "A2p:3 A2p:3 A2p:2 A2pv:4 -:4")
STOMP = "D2p:3 -:1 D2p.:1 D2p.:1 -:2 Eb2p:4 -:2 D2p.:1 D2p.:1"
BREAKDOWN = bars(
    "D2pv:16", "-:16", "-:16", "-:16",
    STOMP, "D2p:3 -:1 D2p.:1 D2p.:1 -:2 G#2p:4 G2p/:4", STOMP, "D2p:4 F2p:4 Eb2p~:8",
)
BREAKDOWN_BASS = bars(RIFF, BREAKDOWN[BREAKDOWN.index(STOMP):])
BUILD = bars(
    comped("{0}p.:2 " * 8, ROOTS, "Dm F"), "G2p.:1 " * 16, "A2p.:1 " * 8 + "A2p:2 A2p:2 A2pv:4"
)

CALLS = bars(
    "A4:3 D5:3 C5:2 D5^~:8", "-:10 C5:3 G4:3", "A4:3 D5:3 E5:2 F5'~:8", "-:8 G5^:3 E5:3 D5:2",
    "C5~:12 A4:2 C5:2", "D5^~:12 C5:2 G4:2", "A4~v:16", "-:16",
)
CLIMB_TUNE = bars(
    "G4:3 Bb4:3 C5:2 D5^~:8", "Bb4:3 D5:3 E5:2 F5'~:8", "C5:3 E5:3 F5:2 G5^~:8", "A5^~v:12 -:4"
)
HOOK_START = bars(
    "A4:3 D5:3 E5:2 F5'~:6 E5:2",
    "D5:3 F5:3 D5:2 Bb4~:6 C5:2",
    "A4:3 C5:3 F5:2 A5^~:6 G5:2",
    "G5:3 E5:3 D5:2 C5~:8",
    "A4:3 D5:3 E5:2 F5'~:6 E5:2",
    "D5:3 F5:3 G5:2 Bb5/~:6 A5:2",
)
HOOK = bars(
    HOOK_START, "G5:3 D5:3 F5:2 G5^~:4 F5:2 D5:2", "E5~:8 C#5:4 A4:4",
    HOOK_START, "G5:3 E5:3 G5:2 A5^:4 C6:4", "D6^~v:16",
)
HARMONY_START = bars(
    "F4:3 A4:3 C5:2 D5^~:6 C5:2",
    "Bb4:3 D5:3 Bb4:2 F4~:6 A4:2",
    "F4:3 A4:3 C5:2 F5'~:6 E5:2",
    "E5:3 C5:3 Bb4:2 G4~:8",
    "F4:3 A4:3 C5:2 D5^~:6 C5:2",
    "Bb4:3 D5:3 E5:2 F5/~:6 F5:2",
)
HARMONY = bars(
    HARMONY_START, "D5:3 Bb4:3 D5:2 D5^~:4 D5:2 Bb4:2", "C#5~:8 A4:4 E4:4",
    HARMONY_START, "E5:3 C5:3 E5:2 F5':4 G5:4", "A5^~v:16",
)
SOLO = bars(
    "D5^~:6 C5:1 A4:1 C5:2 A4:1 G4:1 A4~:4",
    "F4:1 G4:1 A4:1 C5:1 A4:1 C5:1 D5:1 F5:1 G5^:3 F5:1 D5~:4",
    "A5^:3 A5^:3 A5^~:4 G5:1 F5:1 D5:1 F5:1 C5:2",
    "D5:1 F5:1 G5:2 D5:1 F5:1 G5:2 Bb5:2 A5/:1 G5:1 D5~:4",
    "Bb5:1 F5:1 D5:1 " * 4 + "F5:2 Bb5:2",
    "C6:1 G5:1 E5:1 " * 4 + "G5:2 C6:2",
    "C#6'~:10 Bb5:2 A5:2 G5:2",
    "A5:1 G5:1 F5:1 E5:1 G5:1 F5:1 E5:1 D5:1 E5:2 C#5:2 A4~:4",
)
SIREN = bars("-:32", "A4?:3 D5?:3 E5?:2 F5'~?:8", "-:16", "-:32", "A5^~:16", "Bb5'~v:16")

CRASH = " crash X..............."
CHINA = " china X..............."
ROCK = "kick X.xx..X...x...x. snare ....X.......X... open x.o.x.o.x.o.x.o."
ROCK_TURN = "kick X.xx..X..xx..... snare ....X.......X..o open x.o.x.o.x.o.x.o."
TIGHT = "kick X.....x.X.x..... snare ....X.......X... hat X.x.X.x.X.x.X.x."
TIGHT_TURN = (
    "kick X.....x.X.X..x.. snare ....X..o....X..o hat X.x.X.x.X.x.X... open ..............x."
)
WIDE = "kick X..x..X...x...x. snare ....X.......X... ride X.x.X.x.X.x.X.x. open x...x...x...x..."
PUSH = "kick X.xx..xxX.xx..x. snare ....X.......X... china x...o...x...o..."
HALF = "kick X...xx........xx snare ........X....... china X...x...X...x..."
TOMS = "kick X.....x...x..... floor x.oox.o.x.oox.o. rim ....X.......X... hat o.o.o.o.o.o.o.o."
SNARE_FILL = "kick X.x...X...x..... snare ....X...xoX.XxXX open x.o.x.o........."
TOM_FILL = (
    "kick X...x...X...x... snare X.oxX.xx........ high ........XxX..... "
    "mid ...........xXx.. floor ..............XX"
)
STOP = "kick X..X..X.X....... snare X..X..X.X...xxXX crash X.......X....... china ...x..x........."
ROLL = [
    "kick X...X...X...X... snare o.o.o.o.o.o.o.o. hat x.x.x.x.x.x.x.x." + CRASH,
    "kick X...X...X...X... snare x.o.x.o.x.x.x.x. floor x.x.x.x.x.x.x.x.",
    "kick X...X...X...X... snare xoooxoooxoxoxxxx open x...x...x...x...",
    "kick X.X.X.X.X.X.X... snare XxxxXxXxX.X..... high ............XX.. floor ..............XX",
]


def _eight(groove: str, turn: str, fill: str) -> list[str]:
    return [groove + CRASH, turn, groove, turn, groove + CHINA, turn, groove, fill]


def _band(riff: str, bass: str = "") -> dict[str, str]:
    """The bass plays the roots of the riff, kept between G1 and F2, under the engines."""
    line = re.sub(r"(G#?|A|Bb)2", r"\g<1>1", bass or riff)
    return {"rhythm": riff, "bass": re.sub(r"([CD])3", r"\g<1>2", line).replace("p", "")}


HOOK_BAND = _band(comped(DRIVING, ROOTS, HOOK_CHORDS))
HOOK_DRUMS = _eight(WIDE, WIDE, SNARE_FILL) + _eight(WIDE, WIDE, TOM_FILL)

SCORE = Score("Flat Out", 150, 0.0, [
    Section("riff", 0.95, _eight(ROCK, ROCK_TURN, SNARE_FILL), _band(RIFF)),
    Section("verse", 0.76, _eight(TIGHT, TIGHT_TURN, SNARE_FILL), _band(VERSE)),
    Section("calls", 0.82, _eight(TIGHT, TIGHT_TURN, TOM_FILL), {**_band(VERSE), "lead": CALLS}),
    Section("climb", 0.93, [PUSH + CRASH, PUSH, PUSH, STOP], {**_band(CLIMB), "lead": CLIMB_TUNE}),
    Section("hook", 1.0, HOOK_DRUMS, {**HOOK_BAND, "lead": HOOK}),
    Section(
        "breakdown", 0.9,
        [TOMS + CRASH, TOMS, TOMS, TOM_FILL, HALF + CRASH, HALF, HALF + CRASH, HALF],
        {**_band(BREAKDOWN, BREAKDOWN_BASS), "lead": SIREN},
    ),
    Section("build", 0.9, ROLL, {
        **_band(BUILD), "organ": comped("{all}:16", KEYS, "Dm F Gm A"),
    }),
    Section("solo", 0.95, _eight(ROCK, ROCK_TURN, TOM_FILL), {
        **_band(comped(GALLOP, ROOTS, SOLO_CHORDS)), "lead": SOLO,
    }),
    Section("twin hook", 1.0, HOOK_DRUMS, {
        **HOOK_BAND, "lead": HOOK, "harmony": HARMONY,
        "organ": comped("{all}:16", KEYS, HOOK_CHORDS),
    }),
])
