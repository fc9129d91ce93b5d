"""What is seen over the nearest dunes: rocks, palms and caravans, and mountains behind them all."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from dunes import grid
from dunes.site import Site
from fields import Random
from placing import Prop, Spot, far_peak

# Each one's bearing from north, distance, scale and turn. They stand beyond the edge of the land.
JEBELS = ((5, 1950, 3.7, 10), (70, 2050, 3.9, 285), (150, 2200, 3.9, 205), (236, 2800, 4.4, 130),
          (290, 1950, 3.5, 245))

LOOKOUT_SPACING_M = 115.0
EYE_M = 3.0
SEEN_DEG = 36.0  # to either side of the way that the road goes
TRIES = 150

CAMELS, CAMEL_PITCH_M, CAMEL_SCALE = 6, 5.4, 1.35


def _is_seen(site: Site, eye: Spot, spot: Spot, height_m: float) -> bool:
    share = np.linspace(0.05, 0.95, 30)
    ground = grid.sample(site.land.height, eye.x + (spot.x - eye.x) * share,
                         eye.z + (spot.z - eye.z) * share)
    ends_y = site.ground_y(eye) + EYE_M, site.ground_y(spot) + height_m
    return bool(np.all(ground < np.interp(share, (0, 1), ends_y)))


def _sunk(site: Site, model: str, spot: Spot, scale: float, foot_m: float) -> Prop:
    return site.planted(model, spot, foot_m * scale, scale)


def _around(spot: Spot, reach_m: float, random: Random) -> Spot:
    away = spot.turned(random.uniform(0, 360)).moved(ahead_m=reach_m * random.uniform(0.5, 1))
    return away.turned(random.uniform(0, 360))


def _crags(site: Site, spot: Spot, random: Random) -> Iterator[Prop]:
    yield _sunk(site, "rocks/butte", spot, random.uniform(0.9, 1.5), 12)
    for kind in "aba":
        yield _sunk(site, f"rocks/outcrop_{kind}", _around(spot, 30, random),
                    random.uniform(1.6, 2.6), 5)


def _ledges(site: Site, spot: Spot, random: Random) -> Iterator[Prop]:
    """One bed breaks through the sand, so all of it lies one way."""
    for number, kind in enumerate("abaa"):
        at = spot.moved(random.normal(0, 4), 17.0 * (number - 1.5)).turned(random.normal(90, 12))
        yield _sunk(site, f"rocks/outcrop_{kind}", at, random.uniform(1.8, 3.2), 5)


def _grove(site: Site, spot: Spot, random: Random) -> Iterator[Prop]:
    for kind in ("tall", "leaning", "tall", "young", "leaning", "tall", "young", "young"):
        yield _sunk(site, f"sahara/palm_{kind}", _around(spot, random.uniform(4, 22), random),
                    random.uniform(0.8, 1.25), 1)


def _caravan(site: Site, spot: Spot, random: Random) -> Iterator[Prop]:
    """It keeps to the contour."""
    for number in range(CAMELS):
        y = site.ground_y(spot)
        spot = min((spot.turned(it) for it in range(-30, 31, 10)),
                   key=lambda it: abs(site.ground_y(it.moved(ahead_m=-CAMEL_PITCH_M)) - y))
        spot = spot.moved(ahead_m=-CAMEL_PITCH_M * random.uniform(0.9, 1.2))
        yield Prop(f"sahara/camel_{'laden' if number % 4 else 'ridden'}", spot,
                   CAMEL_SCALE * random.uniform(0.93, 1.05), solid=False)


def _tors(site: Site, spot: Spot, random: Random) -> Iterator[Prop]:
    for kind, scale in zip("fecfa", (4.5, 3.6, 3.4, 2.0, 2.5)):
        yield _sunk(site, f"rocks/boulder_{kind}", _around(spot, 75 / scale**1.3, random), scale, 1)


class View(NamedTuple):
    build: Callable[[Site, Spot, Random], Iterator[Prop]]
    away_m: tuple[float, float]
    hidden_m: float  # of its foot, at most
    clearance_m: float
    standing_m: tuple[float, float]  # of its ground, over the ground round about


VIEWS = (
    View(_caravan, (70, 190), 0.6, 48, (0.5, 20)),
    View(_ledges, (110, 300), 1.0, 48, (-9, 1)),
    View(_crags, (190, 420), 10.0, 70, (-20, 0)),
    View(_grove, (90, 300), 5.0, 35, (-20, -0.5)),
    View(_tors, (110, 300), 3.0, 40, (-9, 1)),
)


def _has_room(site: Site, view: View, spot: Spot, others: Sequence[Prop]) -> bool:
    round_about = [site.ground_y(spot.turned(it).moved(ahead_m=30)) for it in range(0, 360, 45)]
    low_m, high_m = view.standing_m
    return (low_m < site.ground_y(spot) - float(np.mean(round_about)) < high_m
            and site.is_open(spot, view.clearance_m)
            and max(abs(spot.x), abs(spot.z)) < grid.SIZE_M / 2 - view.clearance_m
            and all(math.dist(spot[:2], it.spot[:2]) > view.clearance_m for it in others))


def place(site: Site, others: Sequence[Prop], random: Random) -> list[Prop]:
    """Each stretch of the road gets something ahead of it that no dune hides, if there is room."""
    props: list[Prop] = []
    for number, distance in enumerate(np.arange(0.0, site.raced_m(), LOOKOUT_SPACING_M)):
        view, eye = VIEWS[number % len(VIEWS)], site.on_road(distance)
        for _ in range(TRIES):
            spot = eye.turned(random.uniform(-SEEN_DEG, SEEN_DEG))
            spot = spot.moved(ahead_m=random.uniform(*view.away_m)).turned(90)
            if (_is_seen(site, eye, spot, view.hidden_m)
                    and _has_room(site, view, spot, [*others, *props])):
                props += view.build(site, spot, random)
                break
    return [*props, *(far_peak("sahara/jebel", *it) for it in JEBELS)]
