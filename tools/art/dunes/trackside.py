"""What marks a course across open sand: gantries, the bivouac, poles, boards, flags and crowds."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from centre_line import Place
from dunes import layout
from dunes.site import Site
from fields import Random
from furnishing import (
    BANNERS, SPONSORS, Crowd, Run, apex_markers, barrels, crowds, fixed, flimsy, onlookers, parked,
    sections,
)
from furniture.sizes import PENNANT_SPAN_M
from placing import LEFT, RIGHT, Prop

POLE_SPACING_M = 21.0
POLE_GAP_M = 2.4
SIGN_GAP_M = 4.5
WARNING_LEAD_M = 100.0
PADDOCK_HALF_M = 50.0
BAY_M = PENNANT_SPAN_M


class Signs(NamedTuple):
    corner: str
    boards: int
    spacing_m: float
    warning: str = ""
    apex: str = ""  # what stands inside it for a car to send flying


class Dressing(NamedTuple):
    name_board: str
    signs: tuple[Signs, ...]
    runs: tuple[Run, ...]
    crowds: tuple[Crowd, ...]


# No crowd stands where a car that misses its braking would go, from either direction.
DRESSINGS = {
    layout.CIRCUIT: Dressing(
        "name_dunes",
        (
            Signs("deadwood", 5, 10.0, "bend", "tyre_stack"), Signs("ramp", 4, 19.0, apex="cone"),
            Signs("bowl_in", 4, 24.0), Signs("bowl_out", 4, 24.0), Signs("shoulder", 4, 24.0),
            Signs("wreck", 4, 18.0, "bend", "barrel_red"),
            Signs("oasis_in", 3, 8.0, "hairpin", "tyre_stack"),
            Signs("oasis_out", 3, 8.0, "hairpin", "tyre_stack"), Signs("palms", 4, 18.0),
            Signs("home_in", 3, 15.0, "bend"), Signs("home_out", 3, 15.0, apex="barrel_blue"),
        ),
        (
            Run(BANNERS, Place("deadwood", -120), Place("deadwood", -70), LEFT, 7.0),
            Run(BANNERS, Place("deadwood", -22), Place("deadwood", 22), LEFT, 11.0),
            Run(BANNERS, Place("oasis_in", -10), Place("oasis_out", 10), RIGHT, 9.0),
            Run(BANNERS, Place("home_out", 45), Place("home_out", 95), RIGHT, 7.0),
        ),
        (
            Crowd(Place("deadwood", -50), LEFT, 14, tower=True),
            Crowd(Place("ramp", 60), RIGHT, 12),
            Crowd(Place("wreck", 250), LEFT, 12),
            Crowd(Place("oasis_in", -45), RIGHT, 12, tower=True),
        ),
    ),
    layout.STAGE: Dressing(
        "name_kasbah",
        (
            Signs("needles", 3, 20.0), Signs("arch", 3, 14.0), Signs("gate", 4, 15.0, "bend"),
            Signs("swell", 4, 28.0), Signs("north", 4, 20.0, "bend"), Signs("spur", 4, 24.0),
            Signs("cauldron_in", 4, 20.0, "bend"), Signs("cauldron_out", 3, 18.0),
            Signs("chute", 4, 20.0), Signs("pan", 4, 24.0),
            Signs("thorn_in", 3, 8.0, "hairpin", "barrel_red"),
            Signs("thorn_out", 3, 8.0, "hairpin"), Signs("notch", 6, 13.0, apex="cone"),
            Signs("brink", 4, 17.0, "bend"), Signs("grove", 4, 14.0, "bend", "tyre_stack"),
            Signs("walls", 4, 15.0),
        ),
        (Run(BANNERS, Place("thorn_in", -12), Place("thorn_out", 12), LEFT, 10.0),),
        (
            Crowd(Place("gate", -55), LEFT, 13), Crowd(Place("grove", 55), LEFT, 13),
            Crowd(Place("thorn_in", -50), LEFT, 13, tower=True),
        ),
    ),
}


def _signs(site: Site, wanted: tuple[Signs, ...], random: Random) -> Iterator[Prop]:
    """A board is blank from behind, so each stands back to back with one for the other way."""
    for corner, boards, spacing_m, warning, apex in wanted:
        middle, outside = site.distance(Place(corner)), site.outside(corner)
        ways = ("right", "left") if outside == LEFT else ("left", "right")
        for board in range(boards):
            spot = site.beside(middle + (board - (boards - 1) / 2) * spacing_m, outside, SIGN_GAP_M)
            for way, onward in zip(ways, (1, -1)):
                facing = spot.moved(ahead_m=-1.25 * onward).turned(-outside * (90 + 42 * onward))
                yield flimsy(f"chevron_{way}", facing, 1.25)
        for way, onward in zip(ways, (1, -1)) if warning else ():
            spot = site.beside(middle - onward * WARNING_LEAD_M, outside, SIGN_GAP_M)
            yield flimsy(f"sign_{warning}_{way}", spot.turned(90 + 90 * onward), 1.3)
        if apex:
            yield from apex_markers(site, [(corner, apex)], 3.4, random)


def _jumps(site: Site) -> Iterator[Prop]:
    """Flags on a crest show where the road goes on, before the far side can be seen."""
    for jump, side, onward in itertools.product(site.layout.jumps, (LEFT, RIGHT), (1, -1)):
        centre_m = site.distance(jump.centre)
        lip = site.beside(centre_m - onward * jump.half_table_m, side, 2.8)
        yield flimsy("feather_roost", lip.turned(180), 1.6)
        ahead = site.beside(centre_m - onward * WARNING_LEAD_M, side, SIGN_GAP_M)
        yield flimsy("sign_jump", ahead.turned(90 + 90 * onward), 1.3)


def _poles(site: Site) -> Iterator[Prop]:
    for pole in range(round((site.raced_m() - 2 * PADDOCK_HALF_M) / POLE_SPACING_M)):
        for side in (LEFT, RIGHT):
            spot = site.beside(PADDOCK_HALF_M + (pole + 0.5) * POLE_SPACING_M, side, POLE_GAP_M)
            yield flimsy("marker_post", spot, 1.8)


def _paddock(site: Site, line_m: float, name_board: str, random: Random) -> Iterator[Prop]:
    line = site.on_road(line_m).turned(180 if line_m == 0 else 0)
    yield fixed("gantry", line)
    yield Prop(f"sahara/{name_board}", line, solid=False)
    yield fixed("marshal_tower", site.beside(line_m + 12.0, RIGHT, 9.0).turned(90))
    bays = round(2 * PADDOCK_HALF_M / BAY_M)
    for bay, side in itertools.product(range(bays), (LEFT, RIGHT)):
        distance = line_m - PADDOCK_HALF_M + (bay + 0.5) * BAY_M
        sponsor = SPONSORS[bay % len(SPONSORS)]
        yield flimsy(f"feather_{sponsor}", site.beside(distance, side, 4.5).turned(180), 1.15)
        if side == RIGHT and bay % 2:
            continue
        pitch = site.beside(distance, side, 17.0 + random.uniform(0, 3)).turned(-90 * side)
        if side == RIGHT or bay % 4 == 0:
            yield Prop("sahara/tent", pitch.moved(ahead_m=-3.0).turned(random.normal(0, 9)))
        else:
            yield fixed("canopy_orange" if bay % 2 else "canopy_blue", pitch, 1.15)
            yield parked(site, pitch.moved(0.0, -5.5).turned(random.normal(90.0, 12.0)), random)
        front = site.beside(distance, side, 8.0)
        yield flimsy("pennants", front)
        yield onlookers(site, front.turned(-90 * side).moved(ahead_m=-1.6), random)
        if bay % 4 == 0:
            yield from barrels(pitch.moved(-4.0, 4.0), random)


def place(site: Site, random: Random) -> list[Prop]:
    dressing, finish = DRESSINGS[site.layout], site.layout.finish
    lines_m = [0.0, site.distance(finish)] if finish else [0.0]
    return [
        *(it for line_m in lines_m for it in _paddock(site, line_m, dressing.name_board, random)),
        *sections(site, dressing.runs), *_signs(site, dressing.signs, random), *_jumps(site),
        *_poles(site), *crowds(site, dressing.crowds, random),
    ]
