"""What people have put beside the road: the start and pits, signs, fences, crowds and a ranch."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from centre_line import Place
from fields import Random
from furnishing import (
    BANNERS, CONCRETE, SPONSORS, Crowd, Run, apex_markers, barrels, between, crowds, fixed, flimsy,
    pit_bay, sections,
)
from furniture.sizes import PENNANT_SPAN_M, TELEGRAPH_SPAN_M
from gorge import layout
from gorge.site import Site
from placing import LEFT, RIGHT, Prop, Spot

SIGN_GAP_M = 5.0
WARNING_LEAD_M = 95.0
BACK_TO_BACK_M = 2.4
POST_GAP_M = 3.1
POST_SPACING_M = 30.0


class Signs(NamedTuple):
    corner: str
    boards: int
    spacing_m: float
    warning: str = ""


PIT_WALL = (Place("home", 112), Place("lookout", -150))
RUNS = (
    Run(CONCRETE, *PIT_WALL, LEFT, 3.2),
    Run(CONCRETE, *PIT_WALL, RIGHT, 3.2),
    Run(("fence_crowd",), *PIT_WALL, LEFT, 5.5),
    Run(BANNERS, Place("lookout", -148), Place("lookout", -112), LEFT, 4.5),
    Run(BANNERS, Place("lookout", -148), Place("lookout", -112), RIGHT, 4.5),
    # Wire, where rails would hide the bridge.
    Run(("fence_wire",), Place("dip", 66), Place("rim", 10), RIGHT, 5.0),
    Run(("fence_rail",), Place("rim", 9), Place("rim", 80), RIGHT, 5.0),
    Run(("fence_wire",), Place("hairpin_out", 34), Place("elbow", -30), LEFT, 8.0),
    Run(BANNERS, Place("hairpin_in", -10), Place("hairpin_out", 10), LEFT, 10.0),
    Run(BANNERS, Place("elbow", 150), Place("elbow", 182), LEFT, 4.5),
    Run(BANNERS, Place("elbow", 150), Place("elbow", 182), RIGHT, 4.5),
    Run(("fence_wire",), Place("bowl", -20), Place("home", -45), RIGHT, 9.0),
    Run(BANNERS, Place("home", 52), Place("home", 100), LEFT, 7.0),
)
SIGNS = (
    Signs("lookout", 5, 9.0, "bend"), Signs("dip", 3, 15.0), Signs("rim", 4, 18.0, "bend"),
    Signs("eagle", 4, 18.0), Signs("hairpin_in", 3, 7.0, "hairpin"),
    Signs("hairpin_out", 3, 7.0), Signs("elbow", 5, 12.0, "bend"), Signs("home", 5, 18.0, "bend"),
)
# And how far each stands from its corner. The rim's is short of the bridge.
REVERSED_WARNINGS = {
    "lookout": ("bend", 70.0), "rim": ("bend", 66.0), "hairpin_out": ("hairpin", 85.0),
    "elbow": ("bend", 95.0), "home": ("bend", 104.0),
}
CROWDS = (
    Crowd(Place("lookout", 22), RIGHT, 12, tower=True),
    Crowd(Place("hairpin_out", 6), LEFT, 13, tower=True),
    Crowd(Place("elbow", 14), RIGHT, 15),
    Crowd(Place("elbow", 212), RIGHT, 12, tower=True),
    Crowd(Place("elbow", 135), LEFT, 11),
)
# The corners whose apexes are marked by things that a car can send flying.
APEXES = (
    ("lookout", "bale"), ("dip", "cone"), ("eagle", "cone"), ("hairpin_in", "tyre_stack"),
    ("hairpin_out", "bale"), ("elbow", "barrel_red"), ("home", "bale"),
)
RANCH = Place("bowl", 62)
TELEGRAPH_START = Spot(-318, 115, 178)
TELEGRAPH_SPANS = 5


def _signs(site: Site, random: Random) -> Iterator[Prop]:
    """Boards stand outside the corner, turned half towards the cars that are arriving."""
    for corner, boards, spacing_m, warning in SIGNS:
        middle, outside = site.distance(Place(corner)), site.outside(corner)
        way = "right" if outside == LEFT else "left"
        for board in range(boards):
            spot = site.beside(middle + (board - (boards - 1) / 2) * spacing_m, outside, SIGN_GAP_M)
            sign = flimsy(f"chevron_{way}", spot.turned(-135 * outside), 1.25)
            yield sign._replace(roll_deg=random.normal(0.0, 1.5))
        if warning:
            spot = site.beside(middle - WARNING_LEAD_M, outside, SIGN_GAP_M - 1)
            yield flimsy(f"sign_{warning}_{way}", spot.turned(180), 1.2)
    for side in (LEFT, RIGHT):
        spot = site.beside(site.distance(layout.JUMP.centre) - WARNING_LEAD_M, side, SIGN_GAP_M - 1)
        yield flimsy("sign_jump", spot.turned(180), 1.2)


def _reversed_signs(site: Site) -> Iterator[Prop]:
    """Each board stands back to back with one for the other way."""
    for corner, boards, spacing_m, _ in SIGNS:
        middle, outside = site.distance(Place(corner)), site.outside(corner)
        way = "left" if outside == LEFT else "right"
        for board in range(boards):
            spot = site.beside(middle + (board - (boards - 1) / 2) * spacing_m, outside, SIGN_GAP_M)
            yield flimsy(f"chevron_{way}", spot.moved(ahead_m=BACK_TO_BACK_M).turned(-45 * outside),
                         1.25)
        if corner in REVERSED_WARNINGS:
            warning, lead_m = REVERSED_WARNINGS[corner]
            spot = site.beside(middle + lead_m, outside, SIGN_GAP_M - 1)
            yield flimsy(f"sign_{warning}_{way}", spot, 1.2)
    for side in (LEFT, RIGHT):
        spot = site.beside(site.distance(layout.JUMP.centre) + WARNING_LEAD_M, side, SIGN_GAP_M - 1)
        yield flimsy("sign_jump", spot, 1.2)


def _markers(site: Site, random: Random) -> Iterator[Prop]:
    stretches = ((PIT_WALL[1], Place("rim", 60)), (Place("eagle", -60), layout.SLOT[0]),
                 (layout.SLOT[1], PIT_WALL[0]))
    for side in (LEFT, RIGHT):
        for distance in (it for span in stretches for it in site.every(POST_SPACING_M, *span)):
            post = flimsy("marker_post", site.beside(distance, side, POST_GAP_M))
            yield post._replace(roll_deg=random.normal(0.0, 4.0))
        for end in (-1, 1):
            lip = site.distance(layout.JUMP.centre) + end * layout.JUMP.half_table_m
            yield flimsy("feather_roost", site.beside(lip, side, 3.0).turned(180), 1.3)
    yield from apex_markers(site, APEXES, 3.6, random)


def _start(site: Site, random: Random) -> Iterator[Prop]:
    yield fixed("gantry", site.on_road(0.0).turned(180))
    yield fixed("marshal_tower", site.beside(14.0, RIGHT, 7.5).turned(90))
    for side in (LEFT, RIGHT):
        yield flimsy("flag_chequered", site.beside(-6.0, side, 4.4).turned(180))
        for sponsor, distance in zip(itertools.cycle(SPONSORS), site.every(11.0, *PIT_WALL)):
            yield flimsy(f"feather_{sponsor}", site.beside(distance + 3, side, 4.2).turned(180))
        for place in PIT_WALL:
            yield from barrels(site.beside(site.distance(place) - 2.0, side, 5.5), random)

    for number, distance in enumerate(site.every(PENNANT_SPAN_M, *PIT_WALL)):
        bay = site.beside(distance + PENNANT_SPAN_M / 2, LEFT, 14.0).turned(-90)
        yield from pit_bay(site, bay, number, -12, 7.2, random)


def _ranch(site: Site) -> Iterator[Prop]:
    yard = site.beside(site.distance(RANCH), RIGHT, 17.0)
    yield fixed("windmill", yard._replace(yaw_deg=290), 1.2)
    tank = yard.moved(2.0, -6.0)
    yield fixed("stock_tank", tank)._replace(y=site.lowest_y(tank, 2.2) + 0.3)
    poles = [TELEGRAPH_START.moved(ahead_m=it * TELEGRAPH_SPAN_M) for it in range(TELEGRAPH_SPANS)]
    for pole, following in itertools.pairwise(poles):
        yield between(site, "telegraph_span", pole, following)._replace(spot=pole)
    yield fixed("telegraph_pole", poles[-1])


def place(site: Site, random: Random) -> list[Prop]:
    return [
        *_start(site, random), *sections(site, RUNS), *_signs(site, random),
        *_markers(site, random), *crowds(site, CROWDS, random), *_ranch(site),
        *_reversed_signs(site),
    ]
