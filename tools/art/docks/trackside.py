"""What the race's organisers have brought: walls, the start, cones, signs and crowds."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from centre_line import CORNER_EASING_M, Place, eased, profile
from docks import layout
from docks.ground import Site
from docks.port import harbour
from fields import Random
from furnishing import (
    BANNERS, SPONSORS, Run, barrels, between, fixed, flimsy, joints, loose, parked, sections,
)
from furniture.sizes import SECTION_M
from placing import LEFT, RIGHT, Prop, Spot

# From the road's edge to the wall that runs round the whole lap, on both sides.
WALL_GAPS = (
    (Place("home", 20), 2.4), (Place("berth", -50), 2.4), (Place("berth"), 3.2),
    (Place("cones_in", -20), 3.0), (Place("cones"), 5.0), (Place("cones_out", 20), 3.0),
    (Place("pier_in"), 3.6), (Place("pier_out", 20), 3.2), (Place("stacks", 10), 2.7),
    (Place("shed"), 2.7), (Place("yard", -50), 2.7), (Place("yard", -20), 4.5),
    (Place("gate"), 4.5), (Place("gate", 35), 2.8),
)
WHOLE_LAP = (Place("cones_in", -100), Place("cones_in", -101))
# An open rail takes the wall's place on the left, to show the water.
RAILS = ((Place("berth", -16), Place("berth", 14)), (Place("cones_out", -4), Place("pier_out", -2)))
STRIPED_WITHIN_M = 26.0  # of the middle of a corner
GANTRY_PAST_LINE_M = 9.0  # so that its sign is seen from the front row
JUMP_GANTRY_SCALE = 1.2
GRID = (Place("home", 34), Place("berth", -78))

# These stand behind the wall, so their gaps are measured from it.
RUNS = (
    Run(("fence_crowd",), *GRID, RIGHT, 1.6),
    Run(BANNERS, Place("berth", -74), Place("berth", -40), LEFT, 0.7),
    Run(BANNERS, Place("cones_in", -60), Place("cones_in", -8), RIGHT, 0.7),
    Run(BANNERS, Place("pier_in", -50), Place("pier_in", -16), RIGHT, 0.7),
    Run(BANNERS, Place("yard", 60), Place("yard", 102), LEFT, 0.7),
    Run(BANNERS, Place("yard", 60), Place("yard", 102), RIGHT, 0.7),
    Run(BANNERS, Place("yard", 128), Place("heaps", -40), LEFT, 0.7),
    Run(BANNERS, Place("home", -34), Place("home", -4), RIGHT, 0.7),
)
CHAIN_FENCES = (
    Run((), Place("home", -50), Place("berth", -30), LEFT, 1.1),
    Run((), Place("shed", -30), Place("shed", 20), LEFT, 1.1),
    Run((), Place("gate", -6), Place("home", -36), RIGHT, 1.1),
    Run((), Place("yard", -60), Place("yard", 20), LEFT, 1.1),
)
GRANDSTANDS = (
    (Place("berth", -96), LEFT), (Place("berth", -116), LEFT), (Place("berth", -136), LEFT),
    (Place("berth", -156), LEFT), (Place("pier_out", 11), LEFT), (Place("heaps", -34), LEFT),
)
CROWDS = (
    (Place("berth", 4), RIGHT), (Place("cones", 0), RIGHT), (Place("pier_in", 14), LEFT),
    (Place("yard", 12), RIGHT), (Place("yard", 136), RIGHT), (Place("heaps", 6), RIGHT),
    (Place("gate", 2), LEFT), (Place("home", 4), RIGHT),
)
WARNINGS = (
    ("sign_bend_right", Place("berth", -70), LEFT),
    ("sign_hairpin_right", Place("pier_in", -52), LEFT),
    ("sign_jump", Place("yard", 52), LEFT), ("sign_jump", Place("yard", 52), RIGHT),
)
CONES = (("cones_in", 10.0), ("cones", 13.0), ("cones_out", 10.0), ("pier_in", 8.0),
         ("pier_out", 8.0), ("shed", 6.0))
CONE_SPACING_M = 1.7
APEXES = (("berth", "tyre_stack"), ("yard", "barrel_red"), ("heaps", "barrel_blue"),
          ("gate", "barrel_red"))


def walled(site: Site) -> Site:
    """The same site, with a road that reaches from wall to wall."""
    gaps = eased(profile(site.road.plan, WALL_GAPS), CORNER_EASING_M)
    return replace(site, road=replace(site.road, width=site.road.width + 2 * gaps))


def _is_near(spot: Spot, others: list[Spot], reach_m: float) -> bool:
    return any(math.dist(spot[:2], it[:2]) < reach_m for it in others)


def _walls(site: Site) -> Iterator[Prop]:
    corners = [site.on_road(it) for it in site.road.plan.corners.values()]
    railed = [site.beside(it, LEFT, 0.0) for span in RAILS for it in site.every(1.0, *span)]
    for side in (LEFT, RIGHT):
        posts = list(joints(site, Run((), *WHOLE_LAP, side, 0.0)))
        for ends in itertools.pairwise(posts):
            striped = _is_near(ends[0], corners, STRIPED_WITHIN_M)
            wall = between(site, "barrier_striped" if striped else "barrier_concrete", *ends)
            is_rail = _is_near(ends[0], railed, SECTION_M / 2)
            yield wall._replace(model="harbour/guard_rail") if is_rail else wall
        yield between(site, "barrier_concrete", posts[-1], posts[0])._replace(lift_m=-0.02)
    for run in CHAIN_FENCES:
        for ends in itertools.pairwise(joints(site, run)):
            yield between(site, "", *ends)._replace(model="harbour/fence_chain")


def _onlookers(site: Site, spot: Spot, random: Random) -> Prop:
    group = harbour(f"onlookers_{random.choice(['a', 'b'])}", spot.turned(random.normal(0.0, 14.0)))
    return group._replace(y=site.lowest_y(spot, 1.2))


def _start(site: Site, random: Random) -> Iterator[Prop]:
    line = site.on_road(GANTRY_PAST_LINE_M).turned(180)
    yield harbour("yard_gantry", line)
    yield harbour("start_banner", line, solid=False)._replace(lift_m=8.0)
    yield flimsy("start_lights", line)._replace(lift_m=6.8)
    yield fixed("marshal_tower", site.beside(-3.0, RIGHT, 4.5).turned(90))
    for sponsor, distance in zip(itertools.cycle(SPONSORS), site.every(10.0, *GRID)):
        yield flimsy(f"feather_{sponsor}", site.beside(distance + 4, RIGHT, 0.9).turned(180))
    for side in (LEFT, RIGHT):
        yield flimsy("flag_chequered", site.beside(-9.0, side, 0.7).turned(180))
    for number, distance in enumerate(site.every(10.0, GRID[0], Place("berth", -116))):
        bay = site.beside(distance, RIGHT, 9.0).turned(90)
        yield fixed("canopy_blue" if number % 3 == 1 else "canopy_orange", bay, 1.15)
        yield _onlookers(site, bay.moved(random.uniform(-2, 2), 6.0), random)
        if number % 2 == 0:
            yield parked(site, bay.moved(4.8, -2.0).turned(random.normal(0.0, 10.0)), random)
        else:
            yield from barrels(bay.moved(-4.2, 1.0), random)


def _crowds(site: Site, random: Random) -> Iterator[Prop]:
    for where, side in GRANDSTANDS:
        stand = site.beside(site.distance(where), side, 7.0).turned(-90 * side)
        yield harbour("grandstand", stand)._replace(y=site.lowest_y(stand, 6.0))
    for where, side in CROWDS:
        front = site.beside(site.distance(where), side, 3.0).turned(-90 * side)
        for along_m in (-SECTION_M, 0.0, SECTION_M):
            ends = (front.moved(along_m + it * SECTION_M / 2) for it in (-1, 1))
            yield between(site, "fence_crowd", *ends)
            yield _onlookers(site, front.moved(along_m, -1.4), random)
        for along_m in (-7.0, 7.0):
            sponsor = SPONSORS[random.integers(len(SPONSORS))]
            yield flimsy(f"feather_{sponsor}", front.moved(along_m).turned(-90 * side))


def _knockable(site: Site, random: Random) -> Iterator[Prop]:
    """Cones crowd each apex of the chicane, in rows from the road's edge to the wall."""
    def jostled(spot: Spot) -> Spot:
        return spot.moved(*random.normal(0.0, 0.07, 2)).turned(random.uniform(0, 90))

    for corner, reach_m in CONES:
        gaps_m = (0.0, 1.4) if corner.startswith("cones") else (1.4,)
        alongs_m = np.arange(-reach_m, reach_m, CONE_SPACING_M)
        for along_m, gap_m in itertools.product(alongs_m, gaps_m):
            spot = site.beside(site.distance(Place(corner, along_m)), -site.outside(corner), gap_m)
            yield loose("cone", jostled(spot))
    for (corner, model), along_m in itertools.product(APEXES, (-5.0, 0.0, 5.0)):
        gap_m = 2.2 if model == "tyre_stack" else 3.5
        spot = site.beside(site.distance(Place(corner, along_m)), -site.outside(corner), gap_m)
        yield loose(model, jostled(spot))


def _signs(site: Site) -> Iterator[Prop]:
    crest = site.on_road(site.distance(layout.JUMP.centre)).turned(180)
    yield harbour("yard_gantry", crest)._replace(scale=JUMP_GANTRY_SCALE, lift_m=-0.3)
    yield harbour("start_banner", crest, solid=False)._replace(scale=JUMP_GANTRY_SCALE, lift_m=10.0)
    for model, where, side in WARNINGS:
        yield flimsy(model, site.beside(site.distance(where), side, 1.2).turned(180), 1.3)
    for side, along_m in itertools.product((LEFT, RIGHT), (-34, -24, -14, 14, 24, 34)):
        spot = site.beside(site.distance(layout.JUMP.centre) + along_m, side, 1.4)
        yield flimsy("feather_roost", spot.turned(180), 1.3)


def place(site: Site, random: Random) -> list[Prop]:
    walls = walled(site)
    return [
        *_walls(walls), *sections(walls, RUNS), *_start(walls, random), *_crowds(walls, random),
        *_signs(walls), *_knockable(site, random),
    ]
