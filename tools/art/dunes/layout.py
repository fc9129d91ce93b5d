"""The circuit and the stage as a designer would describe them. Their heights follow the dunes'."""

from typing import NamedTuple

from centre_line import Corner, Jump, Place


class Bowl(NamedTuple):
    """A banked turn whose outside carries on up to a crest."""

    start: Place
    end: Place
    height_m: float  # of that crest over the road


class Layout(NamedTuple):
    start: tuple[float, float]
    corners: tuple[Corner, ...]
    widths: tuple[tuple[Place, float], ...]
    surfaces: tuple[tuple[Place, str], ...]  # each holds to the next; the last lies at the start
    jumps: tuple[Jump, ...]
    bowls: tuple[Bowl, ...]
    finish: Place | None = None  # of a stage, whose last corners only lead back to its start


def crest(centre: Place, grade: float, half_table_m: float, slope_m: float) -> Jump:
    return Jump(centre, half_table_m, grade, slope_m, run_out_m=30.0)


# The places to pass are the braking zones for the dead wood and for the oasis.
CIRCUIT = Layout(
    start=(-250, 330),
    corners=(
        Corner("deadwood", -26, 162, 27, 2),
        Corner("ramp", 92, 292, 58, 7),
        Corner("bowl_in", 418, 108, 74, 18),
        Corner("bowl_out", 352, -40, 74, 18),
        Corner("shoulder", 110, 70, 105, 7),
        Corner("wreck", -70, -92, 60, 9),
        Corner("oasis_in", -556, 82, 19, 3),
        Corner("oasis_out", -540, 128, 19, 3),
        Corner("palms", -418, 160, 56, 6),
        Corner("home_in", -470, 392, 44, 11),
        Corner("home_out", -394, 438, 44, 8),
    ),
    widths=(
        (Place("home_out", 50), 18.0), (Place("deadwood", -40), 20.0), (Place("deadwood"), 19.0),
        (Place("ramp"), 15.0), (Place("ramp", 130), 18.0), (Place("bowl_in", -50), 18.0),
        (Place("bowl_in"), 19.0), (Place("bowl_out"), 19.0), (Place("shoulder"), 14.0),
        (Place("wreck"), 15.0), (Place("wreck", 130), 19.0), (Place("oasis_in", -30), 20.0),
        (Place("oasis_in"), 18.0), (Place("oasis_out"), 17.0), (Place("palms"), 13.0),
        (Place("home_in"), 16.0),
    ),
    surfaces=(
        (Place("deadwood", 115), "dune"), (Place("oasis_in", -75), "piste"),
        (Place("palms", 85), "dune"), (Place("home_out", 22), "pan"),
    ),
    jumps=(
        crest(Place("ramp", 150), grade=0.14, half_table_m=8, slope_m=48),
        crest(Place("wreck", 170), grade=0.15, half_table_m=11, slope_m=56),
    ),
    bowls=(Bowl(Place("bowl_in", -65), Place("bowl_out", 65), 15.0),
           Bowl(Place("home_in", -40), Place("home_out"), 7.0)),
)

# The places to pass are the braking zones for the thorn trees and for the grove.
STAGE = Layout(
    start=(-775, -330),
    corners=(
        Corner("needles", -730, -455, 95, 3),
        Corner("arch", -640, -500, 60, 3),
        Corner("gate", -560, -655, 52, 6),
        Corner("swell", -130, -560, 130, 8),
        Corner("north", 30, -700, 70, 11),
        Corner("spur", 330, -560, 120, 7),
        Corner("cauldron_in", 640, -640, 58, 15),
        Corner("cauldron_out", 680, -500, 58, 15),
        Corner("chute", 590, -330, 80, 7),
        Corner("pan", 712, -110, 120, 3),
        Corner("thorn_in", 696, 66, 20, 2),
        Corner("thorn_out", 654, 76, 20, 2),
        Corner("notch", 560, -40, 32, 10),
        Corner("brink", 560, 420, 70, 9),
        Corner("grove", 712, 520, 42, 4),
        Corner("walls", 640, 720, 55, 3),
        Corner("beyond", -900, 900, 50, 0),
        Corner("before", -865, -80, 50, 0),
    ),
    widths=(
        (Place("needles", -120), 17.0), (Place("needles"), 15.0), (Place("arch"), 13.0),
        (Place("gate"), 15.0), (Place("gate", 130), 19.0), (Place("swell", -90), 19.0),
        (Place("swell"), 15.0), (Place("north"), 15.0), (Place("north", 110), 18.0),
        (Place("spur"), 16.0), (Place("cauldron_in"), 19.0), (Place("cauldron_out"), 19.0),
        (Place("chute"), 14.0), (Place("pan"), 20.0), (Place("thorn_in"), 19.0),
        (Place("notch"), 16.0), (Place("notch", 110), 18.0), (Place("brink"), 16.0),
        (Place("grove"), 17.0), (Place("walls"), 15.0), (Place("walls", 200), 17.0),
    ),
    surfaces=(
        (Place("gate", 30), "dune"), (Place("pan", -55), "pan"),
        (Place("thorn_out", 70), "dune"), (Place("grove", -20), "piste"),
    ),
    jumps=(
        crest(Place("gate", 235), grade=0.15, half_table_m=11, slope_m=56),
        crest(Place("north", 150), grade=0.12, half_table_m=7, slope_m=42),
        crest(Place("notch", 205), grade=0.15, half_table_m=9, slope_m=52),
    ),
    bowls=(Bowl(Place("cauldron_in", -60), Place("cauldron_out", 60), 16.0),
           Bowl(Place("north", -50), Place("north", 50), 9.0)),
    finish=Place("walls", 62),
)
