"""The props: the start in a timber yard, signs, rails, crowds, and the mountains beyond."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from centre_line import Place
from fields import Random
from furnishing import (
    BANNERS, SPONSORS, Crowd, Run, apex_markers, crowds, fixed, flimsy, pit_bay, sections,
)
from furniture.sizes import PENNANT_SPAN_M
from pines import layout
from pines.terrain import Site
from placing import LEFT, RIGHT, Prop, Spot, far_peak

FORWARDS, BACKWARDS = 1, -1
SIGN_GAP_M = 3.4
WARNING_LEAD_M = 85.0
POST_GAP_M = 2.8
POST_SPACING_M = 28.0
BAY_M = PENNANT_SPAN_M
START_LIGHTS_Y = 6.2


class Signs(NamedTuple):
    corner: str
    boards: int  # for each way round
    spacing_m: float
    warning: str = ""
    ways: tuple[int, ...] = (FORWARDS, BACKWARDS)


class Work(NamedTuple):
    """One of the forest's models. With no turn it faces the road."""

    model: str
    place: Place
    side: int
    gap_m: float
    turn_deg: float = 0.0


YARD = (Place("home", 78), Place("mill", -88))
RAIL = ("log_rail",)
RAILS = (
    Run(RAIL, *YARD, LEFT, 3.0),
    Run(RAIL, *YARD, RIGHT, 3.0),
    Run(RAIL, Place("shore", -52), Place("shore", 48), RIGHT, 4.6),
    Run(RAIL, Place("hairpin_in", -14), Place("hairpin_out", 16), RIGHT, 5.0),
    Run(RAIL, Place("ridge", -34), Place("ridge", 40), RIGHT, 4.6),
)
RUNS = (
    Run(("fence_crowd",), *YARD, RIGHT, 5.2),
    Run(BANNERS, Place("mill", -86), Place("mill", -52), LEFT, 3.6),
    Run(BANNERS, Place("mill", -86), Place("mill", -52), RIGHT, 3.6),
    Run(BANNERS, Place("home", 30), Place("home", 72), RIGHT, 4.0),
    Run(BANNERS, Place("cathedral_out", 72), Place("cathedral_out", 90), RIGHT, 3.4),
)
SIGNS = (
    Signs("mill", 3, 8.0, "bend"), Signs("alder", 2, 12.0), Signs("shore", 3, 17.0, "bend"),
    Signs("wallow", 1, 14.0), Signs("hairpin_in", 3, 7.0, "hairpin", (FORWARDS,)),
    Signs("hairpin_out", 3, 7.0, "hairpin", (BACKWARDS,)), Signs("stair", 2, 14.0),
    Signs("lookout", 2, 14.0, "bend"), Signs("ridge", 3, 15.0, "bend"),
    Signs("cathedral_in", 2, 13.0), Signs("cathedral_out", 2, 13.0),
    Signs("home", 3, 13.0, "bend"),
)
CROWDS = (
    Crowd(Place("mill", 4), LEFT, 9),
    Crowd(Place("alder", 138), LEFT, 9, tower=True),
    Crowd(Place("hairpin_in", -8), RIGHT, 10, tower=True),
    Crowd(Place("lookout", 122), RIGHT, 7),
    Crowd(Place("cathedral_out", 118), LEFT, 9, tower=True),
)
APEXES = (("mill", "bale"), ("hairpin_in", "tyre_stack"), ("hairpin_out", "bale"), ("home", "bale"))
WORKS = (
    Work("log_pile_a", Place("mill", -112), LEFT, 9, 20),
    Work("log_pile_a", Place("mill", -128), LEFT, 9, 25),
    Work("log_pile_b", Place("home", 96), LEFT, 8, 30),
    Work("log_pile_a", Place("mill", -4), RIGHT, 13, 15),
    Work("log_pile_a", Place("mill", 5), RIGHT, 14, 30),
    Work("log_pile_b", Place("mill", -34), RIGHT, 8, -35),
    Work("log_pile_b", Place("stair", -40), LEFT, 8, 60),
    Work("log_pile_a", Place("lookout", 62), LEFT, 10, 50),
    Work("log_pile_a", Place("cathedral_out", 150), LEFT, 11, 45),
    Work("cabin", Place("mill", 15), RIGHT, 20, 20),
    Work("cabin", Place("shore", -12), LEFT, 13, -35),
    Work("lookout", Place("lookout", -2), RIGHT, 17),
)


def _of_forest(prop: Prop) -> Prop:
    return prop._replace(model=f"forest/{prop.model.split('/')[-1]}")


def _signs(site: Site, random: Random) -> Iterator[Prop]:
    """Each way round has its boards on the far half of the corner, which is what it looks at."""
    for corner, boards, spacing_m, warning, ways in SIGNS:
        middle, outside = site.distance(Place(corner)), site.outside(corner)
        for way in ways:
            hand = "right" if outside * way == LEFT else "left"
            facing_deg = 90 + 90 * way
            for board in range(boards):
                spot = site.beside(middle + way * (board + 0.3) * spacing_m, outside, SIGN_GAP_M)
                sign = flimsy(f"chevron_{hand}", spot.turned(facing_deg + 35 * outside * way), 1.3)
                yield sign._replace(roll_deg=random.normal(0.0, 1.5))
            if warning:
                spot = site.beside(middle - way * WARNING_LEAD_M, outside, SIGN_GAP_M - 0.6)
                yield flimsy(f"sign_{warning}_{hand}", spot.turned(facing_deg), 1.15)
    for place, way in itertools.product((layout.CREST, layout.JUMP.centre), (FORWARDS, BACKWARDS)):
        spot = site.beside(site.distance(place) - way * 62.0, RIGHT * way, SIGN_GAP_M - 0.6)
        yield flimsy("sign_jump", spot.turned(90 + 90 * way), 1.15)


def _markers(site: Site, random: Random) -> Iterator[Prop]:
    """Flags show where the road goes over the crest and the jump, and posts where it is wet."""
    ford = [site.distance(layout.FORD) + it for it in (-12.0, -4.0, 4.0, 12.0)]
    for side in (LEFT, RIGHT):
        for distance in (*site.every(POST_SPACING_M, YARD[1], YARD[0]), *ford):
            post = flimsy("marker_post", site.beside(distance, side, POST_GAP_M))
            yield post._replace(roll_deg=random.normal(0.0, 4.0))
        for place in (layout.CREST, layout.JUMP.centre):
            spot = site.beside(site.distance(place), side, 2.8)
            yield flimsy("feather_roost", spot.turned(180), 1.3)
    yield from apex_markers(site, APEXES, 2.9, random)


def _start(site: Site, random: Random) -> Iterator[Prop]:
    yield Prop("forest/gate", site.on_road(0.0).turned(180))
    yield flimsy("start_lights", site.on_road(0.0))._replace(lift_m=START_LIGHTS_Y)
    yield fixed("marshal_tower", site.beside(12.0, LEFT, 6.5).turned(-90))
    for side in (LEFT, RIGHT):
        yield flimsy("flag_chequered", site.beside(-5.0, side, 4.2).turned(180))
        for sponsor, distance in zip(itertools.cycle(SPONSORS), site.every(16.0, *YARD)):
            yield flimsy(f"feather_{sponsor}", site.beside(distance + 3, side, 4.1).turned(180))

    for number, distance in enumerate(site.every(BAY_M, *YARD)):
        bay = site.beside(distance + BAY_M / 2, RIGHT, 13.5).turned(90)
        yield from pit_bay(site, bay, number, 12, 7.0, random)


def _work_spot(site: Site, work: Work) -> Spot:
    spot = site.beside(site.distance(work.place), work.side, work.gap_m)
    return spot.turned(work.turn_deg - 90 * work.side)


def place(site: Site, random: Random) -> list[Prop]:
    works = [site.planted(f"forest/{it.model}", _work_spot(site, it), 2.2) for it in WORKS]
    return [
        *_start(site, random), *map(_of_forest, sections(site, RAILS)), *sections(site, RUNS),
        *_signs(site, random), *_markers(site, random), *crowds(site, CROWDS, random), *works,
        *(far_peak("forest/massif", *it) for it in layout.MASSIFS),
    ]
