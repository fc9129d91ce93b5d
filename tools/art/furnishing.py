"""Stands the stock furniture beside a road: singly, in runs and in groups."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from centre_line import Place
from fields import Random
from furniture.sizes import SECTION_M
from placing import Prop, Roadside, Spot

CROWD_SEARCH_M = 14.0
STEEPEST_PARKING_DEG = 10.0
MASSES_KG = {"cone": 4, "bale": 22, "barrel_blue": 18, "barrel_red": 18, "tyre_stack": 40}

SPONSORS = ("roost", "dryfork", "kantu", "orvane")
CONCRETE = ("barrier_concrete", "barrier_concrete", "barrier_striped")
BANNERS = tuple(f"banner_{it}" for it in SPONSORS for _ in range(2))


class Run(NamedTuple):
    """Sections end to end along the road."""

    models: Sequence[str]  # taken in turn
    start: Place
    end: Place
    side: int
    gap_m: float


class Crowd(NamedTuple):
    place: Place
    side: int
    gap_m: float
    tower: bool = False


def fixed(model: str, spot: Spot, scale: float = 1.0) -> Prop:
    return Prop(f"furniture/{model}", spot, scale)


def flimsy(model: str, spot: Spot, scale: float = 1.0) -> Prop:
    """Cloth and thin posts, which would give way to a car."""
    return fixed(model, spot, scale)._replace(solid=False)


def loose(model: str, spot: Spot) -> Prop:
    return fixed(model, spot)._replace(mass_kg=MASSES_KG[model])


def between(site: Roadside, model: str, start: Spot, end: Spot) -> Prop:
    """A model that lies along Z, with its middle halfway and each end on the ground."""
    spot = start.halfway_to(end)
    fall = (site.ground_y(start) - site.ground_y(end)) / math.dist(start[:2], end[:2])
    return fixed(model, spot)._replace(pitch_deg=math.degrees(math.atan(fall)))


def joints(site: Roadside, run: Run) -> Iterator[Spot]:
    """SECTION_M apart along the run itself, which on a bend is longer or shorter than the road."""
    last = None
    for distance in site.every(0.5, run.start, run.end):
        spot = site.beside(distance, run.side, run.gap_m)
        if last is None or math.dist(last[:2], spot[:2]) >= SECTION_M:
            if last is not None:
                spot = last.facing(spot).moved(ahead_m=SECTION_M)
            yield (last := spot)


def sections(site: Roadside, runs: Sequence[Run]) -> Iterator[Prop]:
    for run in runs:
        for model, ends in zip(itertools.cycle(run.models), itertools.pairwise(joints(site, run))):
            section = between(site, model, *ends)
            if model in BANNERS:
                section = flimsy(model, section.spot.turned(-90 * run.side))._replace(
                    roll_deg=-run.side * section.pitch_deg)
            yield section


def barrels(spot: Spot, random: Random) -> Iterator[Prop]:
    for turn in (0, 120, 240):
        model = "barrel_blue" if random.random() < 0.5 else "barrel_red"
        yield loose(model, spot.turned(turn).moved(ahead_m=random.uniform(0.45, 0.7)))


def apex_markers(site: Roadside, apexes: Sequence[tuple[str, str]], gap_m: float,
                 random: Random) -> Iterator[Prop]:
    """A short row of a loose model inside each corner."""
    for corner, model in apexes:
        for along_m in (-6.0, -3.0, 0.0, 3.0, 6.0):
            spot = site.beside(site.distance(Place(corner, along_m)), -site.outside(corner), gap_m)
            yield loose(model, spot.turned(random.normal(0.0, 12.0)))


def parked(site: Roadside, spot: Spot, random: Random) -> Prop:
    model = "pickup_white" if random.random() < 0.6 else "pickup_red"
    truck = between(site, model, spot.moved(ahead_m=-1.7), spot.moved(ahead_m=1.7))
    tilt = (site.ground_y(spot.moved(1.0)) - site.ground_y(spot.moved(-1.0))) / 2
    return truck._replace(roll_deg=math.degrees(math.atan(tilt)), lift_m=-0.04)


def onlookers(site: Roadside, spot: Spot, random: Random) -> Prop:
    model = "spectators_a" if random.random() < 0.55 else "spectators_b"
    spot = spot.turned(random.normal(0.0, 14.0))
    return fixed(model, spot)._replace(y=site.lowest_y(spot, 1.2) + 0.05)


def pit_bay(site: Roadside, bay: Spot, number: int, askew_deg: float, crowd_m: float,
            random: Random) -> Iterator[Prop]:
    """A crew's canopy, which faces the road over pennants and onlookers `crowd_m` ahead."""
    yield fixed("canopy_blue" if number % 3 == 1 else "canopy_orange", bay.turned(askew_deg), 1.15)
    yield flimsy("pennants", bay.moved(ahead_m=5.0).turned(90))
    yield onlookers(site, bay.moved(random.uniform(-2, 2), crowd_m), random)
    if number % 2 == 0:
        yield parked(site, bay.moved(4.6, -4.0).turned(random.normal(0.0, 12.0)), random)
    else:
        yield from barrels(bay.moved(-4.2, 1.0), random)


def _stand(site: Roadside, crowd: Crowd) -> Spot:
    """Facing the road, on the most level ground near the place that was asked for."""
    def unevenness(front: Spot) -> float:
        heights = [site.ground_y(front.moved(along, back))
                   for along in (-10, -5, 0, 5, 10) for back in (0, -2, -5)]
        return max(heights) - min(heights)

    middle = site.distance(crowd.place)
    fronts = (site.beside(middle + share * CROWD_SEARCH_M, crowd.side, crowd.gap_m + more_m)
              for share in (-1, -0.5, 0, 0.5, 1) for more_m in (0, 3, 6))
    return min((it.turned(-90 * crowd.side) for it in fronts), key=unevenness)


def crowds(site: Roadside, wanted: Sequence[Crowd], random: Random) -> Iterator[Prop]:
    for crowd in wanted:
        front = _stand(site, crowd)
        for along_m in (-SECTION_M, 0.0, SECTION_M):
            ends = (front.moved(along_m + it * SECTION_M / 2) for it in (-1, 1))
            yield between(site, "fence_crowd", *ends)
            yield onlookers(site, front.moved(along_m, -1.6), random)
        for along_m in (-7.0, 7.0):
            sponsor = SPONSORS[random.integers(len(SPONSORS))]
            yield flimsy(f"feather_{sponsor}", front.moved(along_m).turned(-90 * crowd.side))
        truck = parked(site, front.moved(-10.0, -3.5).turned(random.uniform(140, 220)), random)
        if math.hypot(truck.pitch_deg, truck.roll_deg) < STEEPEST_PARKING_DEG:
            yield truck
        if crowd.tower:
            foot = front.moved(10.0, -2.5)
            yield fixed("marshal_tower", foot)._replace(y=site.lowest_y(foot, 1.8) + 0.3)
