"""What a driver passes close by: ruins, rocks, palms and camps, by turns on either hand."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from dunes.site import Site
from fields import Random
from furnishing import barrels, flimsy, onlookers, parked
from placing import LEFT, RIGHT, Prop, Spot

SPACING_M = 58.0
RUN_OFF_M = 6.5  # from a road's edge to anything solid
BEND_RUN_OFF_M = 7.0  # more on the outside of a bend
BEND_RADIUS_M = 110.0
BEND_LEADS_M = (-40, -20, 0, 20, 40)
ELBOW_ROOM_M = 2.0
SHIFTS_M = (0, -8, 8, -16, 16)
SETBACKS_M = (0, 4, 9)

Builder = Callable[[Site, Spot, Random], Iterator[Prop]]


class Sight(NamedTuple):
    build: Builder  # its spot has the road on the left
    half_m: tuple[float, float]  # across and along the road
    most_fall_m: float  # of the ground under it
    most_rise_m: float = 9.0  # over the road: palms need water, and no one camps on a crest


def _one(model: str, scale: float, foot_m: float, yaw_deg: float = 0.0) -> Builder:
    def build(site: Site, spot: Spot, random: Random) -> Iterator[Prop]:
        turned = spot.turned(yaw_deg + 180 * random.integers(2) + random.normal(0, 10))
        yield Prop(model, turned, scale * random.uniform(0.9, 1.15), site.lowest_y(spot, foot_m))
    return build


def _rocks(model: str, scale: float) -> Builder:
    def build(site: Site, spot: Spot, random: Random) -> Iterator[Prop]:
        yield from _one(f"rocks/{model}", scale, 5.0)(site, spot, random)
        for kind in "abcd":
            at = spot.moved(random.uniform(-4, 3), random.choice((-1, 1)) * random.uniform(5, 11))
            boulder = _one(f"rocks/boulder_{kind}", random.uniform(0.5, 1.1), 1.0)
            yield from boulder(site, at, random)
    return build


def _palms(site: Site, spot: Spot, random: Random) -> Iterator[Prop]:
    for kind in ("tall", "leaning", "young", "leaning", "young"):
        at = spot.moved(random.uniform(-3, 3), random.uniform(-8, 8))
        yield site.planted(f"sahara/palm_{kind}", at.turned(random.uniform(0, 360)), 1.0)


def _camp(site: Site, spot: Spot, random: Random) -> Iterator[Prop]:
    for ahead_m in (-6.0, 5.0):
        pitch = spot.moved(-1.0, ahead_m).turned(random.normal(90, 12))
        yield site.planted("sahara/tent", pitch, 1.0)
    yield parked(site, spot.moved(2.0, 12.5).turned(random.uniform(20, 70)), random)
    yield onlookers(site, spot.moved(4.0).turned(90), random)
    yield flimsy("feather_roost", spot.moved(4.0, -10.0), 1.3)
    yield from barrels(spot.moved(3.5, 8.0), random)
    yield from _palms(site, spot.moved(-8.0), random)


# A course passes each ruin once, since one that came round again would be known for a copy.
RUINS = (
    Sight(_one("sahara/ruin_gateway", 1.0, 4.0, 55), (10, 8), 5.0),
    Sight(_one("sahara/ruin_house", 1.1, 3.0, 20), (5, 6), 3.0),
    Sight(_one("sahara/ruin_colonnade", 1.0, 5.0, 30), (7, 10), 5.0),
    Sight(_one("sahara/ruin_tower", 1.1, 4.0), (6, 6), 5.5),
    Sight(_one("sahara/ruin_temple", 1.0, 7.0, 20), (13, 13), 6.0),
)
RUIN_EVERY = 7  # sights
SIGHTS = (
    Sight(_rocks("outcrop_a", 1.3), (7, 10), 7.0),
    Sight(_camp, (5, 12), 1.8, 2.5),
    Sight(_palms, (3, 8), 4.0, 1.5),
    Sight(_rocks("outcrop_b", 1.4), (7, 10), 7.0),
    Sight(_camp, (5, 12), 1.8, 2.5),
    Sight(_rocks("boulder_f", 1.2), (5, 10), 7.0),
)


def _run_off_m(site: Site, distance: float, side: int) -> float:
    plan = site.road.plan
    bend = max(-side * plan.curvature[plan.index(distance + it)] for it in BEND_LEADS_M)
    return RUN_OFF_M + BEND_RUN_OFF_M * min(max(float(bend) * BEND_RADIUS_M, 0.0), 1.0)


def _find_room(site: Site, sight: Sight, distance: float, side: int,
               taken: Sequence[Prop]) -> Spot | None:
    across_m, along_m = sight.half_m
    for setback_m, shift_m in itertools.product(SETBACKS_M, SHIFTS_M):
        gap_m = _run_off_m(site, distance + shift_m, side) + across_m + setback_m
        spot = site.beside(distance + shift_m, side, gap_m).turned(90 + 90 * side)
        feet = [spot.moved(x * across_m, z * along_m) for x in (-1, 0, 1) for z in (-1, 0, 1)]
        if (np.ptp([site.ground_y(it) for it in feet]) < sight.most_fall_m
                and site.ground_y(spot) - site.road_y(distance + shift_m) < sight.most_rise_m
                and all(site.is_open(it, RUN_OFF_M - 1) for it in feet)
                and all(math.dist(spot[:2], it.spot[:2]) > max(sight.half_m) + ELBOW_ROOM_M
                        for it in taken if it.solid)):
            return spot
    return None


def place(site: Site, others: Sequence[Prop], random: Random) -> list[Prop]:
    """A sight that finds no room gives its turn to the next."""
    props: list[Prop] = []
    ruins, sights = list(RUINS), itertools.cycle(SIGHTS)
    distances = np.arange(2 * SPACING_M, site.raced_m() - SPACING_M, SPACING_M)
    for number, (distance, side) in enumerate(zip(distances, itertools.cycle((LEFT, RIGHT)))):
        ruins_due = (number + 1) // RUIN_EVERY > len(RUINS) - len(ruins)
        for sight in itertools.chain(ruins * ruins_due, itertools.islice(sights, len(SIGHTS))):
            if spot := _find_room(site, sight, distance, side, [*others, *props]):
                props += sight.build(site, spot, random)
                ruins = [it for it in ruins if it is not sight]
                break
    return props
