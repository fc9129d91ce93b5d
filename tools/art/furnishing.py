"""Stands the stock furniture beside a road: singly, in runs and in groups."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from centre_line import Place
from fields import Random
from placing import Prop, Roadside, Spot

SECTION_M = 4.0  # of a barrier, fence or banner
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


def fixed(model: str, spot: Spot, scale: float = 1.0) -> Prop:
    return Prop(f"furniture/{model}", spot, scale)


def flimsy(model: str, spot: Spot, scale: float = 1.0) -> Prop:
    """Cloth and thin posts, which would give way to a car."""
    return fixed(model, spot, scale)._replace(solid=False)


def loose(model: str, spot: Spot) -> Prop:
    return fixed(model, spot)._replace(mass_kg=MASSES_KG[model])


def between(site: Roadside, model: str, start: Spot, end: Spot) -> Prop:
    """A model that lies along Z, with its middle halfway and each end on the ground."""
    yaw_deg = math.degrees(math.atan2(end.x - start.x, end.z - start.z))
    spot = Spot((start.x + end.x) / 2, (start.z + end.z) / 2, yaw_deg)
    fall = (site.ground_y(start) - site.ground_y(end)) / math.dist(start[:2], end[:2])
    return fixed(model, spot)._replace(pitch_deg=math.degrees(math.atan(fall)))


def joints(site: Roadside, run: Run) -> Iterator[Spot]:
    """SECTION_M apart along the run itself, which on a bend is longer or shorter than the road."""
    last = None
    for distance in site.every(0.5, run.start, run.end):
        spot = site.beside(distance, run.side, run.gap_m)
        if last is None or math.dist(last[:2], spot[:2]) >= SECTION_M:
            if last is not None:
                yaw_deg = math.degrees(math.atan2(spot.x - last.x, spot.z - last.z))
                spot = last._replace(yaw_deg=yaw_deg).moved(ahead_m=SECTION_M)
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


def parked(site: Roadside, spot: Spot, random: Random) -> Prop:
    model = "pickup_white" if random.random() < 0.6 else "pickup_red"
    truck = between(site, model, spot.moved(ahead_m=-1.7), spot.moved(ahead_m=1.7))
    tilt = (site.ground_y(spot.moved(1.0)) - site.ground_y(spot.moved(-1.0))) / 2
    return truck._replace(roll_deg=math.degrees(math.atan(tilt)), lift_m=-0.04)


def onlookers(site: Roadside, spot: Spot, random: Random) -> Prop:
    model = "spectators_a" if random.random() < 0.55 else "spectators_b"
    spot = spot.turned(random.normal(0.0, 14.0))
    return fixed(model, spot)._replace(y=site.lowest_y(spot, 1.2) + 0.05)
