"""Modelled rock, where a height map will not do: near cliffs, the slot, spires and the arch."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from centre_line import Place
from fields import Random, blur
from gorge import geography, layout
from gorge.site import Site
from land import grid
from placing import LEFT, RIGHT, Prop, Spot


class Facing(NamedTuple):
    """A model whose face looks along +Z from the origin, at scale 1."""

    model: str
    width_m: float
    height_m: float


class Face(NamedTuple):
    """A place on one of the land's cliffs."""

    foot: Spot  # looking away from it
    foot_y: float
    height_m: float


FACINGS = (
    Facing("rocks/cliff_tall", 30, 34), Facing("rocks/cliff_wide", 42, 22),
    Facing("rocks/cliff_alcove", 34, 26), Facing("rocks/cliff_ledges", 28, 12),
)
SLOT_WALLS = (Facing("rocks/slot_a", 28, 19), Facing("rocks/slot_b", 24, 16))
BUTTE_HEIGHT_M = 35.0
BUTTE_RADIUS_M = 11.0

FACED_WITHIN_M = 290.0  # of the road
STEEP = 1.6
LOWEST_FACE_M = 7.0
LEAST_FACE_SLOPE = 0.16  # its height over its distance from the road
FACE_SEARCH_M = np.arange(0.0, 22.0, 1.0)
FACING_SCALES = (0.45, 2.2)
FACING_SPACING = 0.72  # of its width
FACING_PROUD_M = 1.5
BURIED_M = 2.5  # how far a model reaches below its origin
MOST_GROWTH = 1.15  # to make up for being sunk
FACING_GAP_M = 5.5  # from the road's edge
RIM_WIDTH_M = 32.0
RIM_DROP_M = 7.0
SLOT_GAP_M = 3.4
SLOT_STEP_M = 19.0
SLOT_TOWER = Place("slot_in", 27)  # closes the view down the slot
SLOT_TOWER_GAP_M = 20.0
SLOT_TOWER_SCALE = 1.25
LEDGES = FACINGS[-1]
LEDGED_BANK = (Place("lookout", 38), Place("dip", -26))  # slickrock, on the left
LEDGE_STEP_M = 19.0
LEDGE_GAP_M = 8.2
LEDGE_BANK_M = 8.0  # how far behind its face the bank's height is taken
LEDGE_SCALES = (0.4, 0.85)

# A model, the place, the side, the gap and the scale.
ROADSIDE = (
    ("balanced_rock", Place("lookout", -62), LEFT, 17, 1.15),
    ("hoodoo", Place("lookout", -40), LEFT, 27, 1.0),
    ("hoodoo", Place("lookout", 72), RIGHT, 19, 0.8),
    ("balanced_rock", Place("dip", -30), RIGHT, 20, 0.9),
    ("hoodoo", Place("dip", 4), RIGHT, 28, 0.65),
    ("hoodoo", Place("eagle", -52), RIGHT, 14, 0.9),
    ("hoodoo", Place("hairpin_in", -128), RIGHT, 15, 1.1),
    ("hoodoo", Place("hairpin_in", -112), RIGHT, 17, 0.7),
    ("balanced_rock", Place("hairpin_in", -88), LEFT, 16, 1.2),
    ("boulder_e", Place("hairpin_in", -24), RIGHT, 12, 1.1),
    ("balanced_rock", Place("elbow", -6), RIGHT, 24, 1.0),
    ("hoodoo", Place("elbow", 84), LEFT, 16, 1.2),
    ("hoodoo", Place("elbow", 98), LEFT, 21, 0.85),
    ("hoodoo", Place("bowl", -64), RIGHT, 16, 1.25),
    ("hoodoo", Place("bowl", -50), RIGHT, 23, 0.9),
    ("hoodoo", Place("bowl", -38), RIGHT, 15, 0.65),
    ("hoodoo", Place("home", 30), LEFT, 17, 1.4),
    ("hoodoo", Place("home", 41), LEFT, 21, 1.0),
)


def _face_through(site: Site, spot: Spot) -> Face:
    """Walks down from a steep place to the cliff's foot, and up to its brink."""
    def heights(sign: float) -> list[float]:
        return [site.ground_y(spot.moved(ahead_m=sign * it)) for it in FACE_SEARCH_M]

    below = np.array(heights(1.0))
    gentle = np.flatnonzero(below[:-4] - below[4:] < 4.0)
    steps = int(gentle[0]) if len(gentle) else len(below) - 1
    top_y = max(heights(-1.0)[:9])
    # Under the rim road it stays low, or it would hide the gorge from the driver.
    clearance = site.clearance(spot)
    if clearance < RIM_WIDTH_M and site.clearance(spot.moved(ahead_m=2.0)) > clearance + 1.0:
        top_y = min(top_y, grid.at(site.land.plain, spot.x, spot.z) - RIM_DROP_M)
    # The face stands where the wall is, not at the end of the ledges under it.
    return Face(spot.moved(ahead_m=min(steps, 5) * 0.7), below[steps], top_y - below[steps])


def _steep_spots(site: Site) -> list[Spot]:
    """Looking downhill, and the nearest to the road first."""
    south, east = (it[::3, ::3] for it in np.gradient(blur(site.land.height, 4.0), grid.CELL_M))
    steep = np.hypot(south, east) > STEEP
    x, z, plan = grid.X[::3, ::3][steep], grid.Z[::3, ::3][steep], site.road.plan
    yaws = np.degrees(np.arctan2(-east[steep], -south[steep]))
    to_x, to_z = plan.x[None, ::20] - x[:, None], plan.z[None, ::20] - z[:, None]
    away = np.hypot(to_x, to_z)
    in_front = -(to_x * east[steep][:, None] + to_z * south[steep][:, None]) > 0.0
    in_gorge = site.land.height[::3, ::3][steep] < site.land.plain[::3, ::3][steep]
    nearest = np.where(in_front | in_gorge[:, None], away, np.inf).min(axis=1)
    return [Spot(float(x[it]), float(z[it]), float(yaws[it]))
            for it in np.argsort(nearest, kind="stable") if nearest[it] < FACED_WITHIN_M]


def _facing_for(face: Face, random: Random) -> Facing:
    def misfit(facing: Facing) -> float:
        return abs(math.log(face.height_m / facing.height_m)) + random.uniform(0.0, 0.55)

    return min(FACINGS, key=misfit)


def _line(facing: Facing, scale: float, foot: Spot) -> list[Spot]:
    return [foot.moved(share * facing.width_m * scale) for share in (-0.48, -0.25, 0, 0.25, 0.48)]


def _fitted(site: Site, face: Face, facing: Facing) -> Prop | None:
    """Reaches from the lowest ground under it to the brink, if it can and still clear the road."""
    foot, brink_y = face.foot.moved(ahead_m=FACING_PROUD_M), face.foot_y + face.height_m
    scale = min(face.height_m / facing.height_m, FACING_SCALES[1])
    # It is open underneath, so its plinth and its back must both be in the ground.
    line = _line(facing, scale, foot)
    footprint = (it.moved(ahead_m=scale * depth) for it in line for depth in (3.0, -6.0, -13.0))
    y = min(face.foot_y, min(map(site.ground_y, footprint)) + BURIED_M * scale) - 1.0
    scale = min((brink_y - y) / facing.height_m, FACING_SCALES[1], MOST_GROWTH * scale)
    if scale < FACING_SCALES[0] or y + facing.height_m * scale < brink_y - 0.45 * face.height_m:
        return None
    # Its back may lie under the road, but not on it.
    sunk = y + facing.height_m * scale < grid.at(site.land.plain, foot.x, foot.z) - RIM_DROP_M / 2
    depths = (2.0,) if sunk else (2.0, -14.0)
    outline = (it.moved(ahead_m=scale * to) for it in _line(facing, scale, foot) for to in depths)
    clear = min(map(site.clearance, outline)) > FACING_GAP_M
    return Prop(facing.model, foot, scale, y) if clear else None


def _facings(site: Site, taken: list[Prop], random: Random) -> Iterator[Prop]:
    circles = [(it.spot.x, it.spot.z, SLOT_STEP_M / 2) for it in taken]
    for spot in _steep_spots(site):
        if any(math.hypot(spot.x - x, spot.z - z) < radius for x, z, radius in circles):
            continue
        face = _face_through(site, spot)
        if face.height_m < max(LOWEST_FACE_M, LEAST_FACE_SLOPE * site.clearance(spot)):
            continue
        facing = _facing_for(face, random)
        if prop := _fitted(site, face, facing):
            circles.append((spot.x, spot.z, FACING_SPACING * facing.width_m * prop.scale))
            yield prop


def _slot(site: Site, random: Random) -> Iterator[Prop]:
    for side, spans in ((LEFT, (layout.SLOT,)), (RIGHT, layout.SLOT_WEST_WALLS)):
        for span in spans:
            for number, distance in enumerate(site.every(SLOT_STEP_M, *span)):
                wall = SLOT_WALLS[number % 3 == 1]
                scale = random.uniform(1.15, 1.4) if side == LEFT else random.uniform(1.05, 1.3)
                # On a bend, the ends of a straight wall come nearer to the road than its middle.
                foot = site.beside(distance, side, SLOT_GAP_M).turned(-90 * side)
                ends = (foot.moved(it * 0.4 * wall.width_m * scale) for it in (-1, 1))
                foot = foot.moved(ahead_m=min(0.0, min(map(site.clearance, ends)) - SLOT_GAP_M))
                yield Prop(wall.model, foot, scale, site.road_y(distance) - 0.5)


def _slot_tower(site: Site) -> Prop:
    distance = site.distance(SLOT_TOWER)
    spot = site.beside(distance, RIGHT, SLOT_TOWER_GAP_M).turned(90)
    return Prop("rocks/butte", spot, SLOT_TOWER_SCALE, site.road_y(distance))


def _ledged_bank(site: Site, random: Random) -> Iterator[Prop]:
    """Slickrock is too smooth to be seen from so near, so ledges break out of its foot."""
    for distance in site.every(LEDGE_STEP_M, *LEDGED_BANK):
        foot = site.beside(distance, LEFT, LEDGE_GAP_M).turned(-90 + random.uniform(-5, 5))
        y = min(site.road_y(distance), *map(site.ground_y, _line(LEDGES, LEDGE_SCALES[1], foot)))
        scale = (site.ground_y(foot.moved(ahead_m=-LEDGE_BANK_M)) - y) / LEDGES.height_m
        if scale > LEDGE_SCALES[0]:
            yield Prop(LEDGES.model, foot, min(scale, LEDGE_SCALES[1]), y)


def _spires(site: Site) -> Iterator[Prop]:
    for spire in geography.SPIRES:
        spot, scale = Spot(spire.x, spire.z, spire.yaw_deg), spire.height_m / BUTTE_HEIGHT_M
        yield Prop("rocks/butte", spot, scale, site.lowest_y(spot, BUTTE_RADIUS_M * scale) + scale)


def _roadside(site: Site, random: Random) -> Iterator[Prop]:
    for model, place, side, gap_m, scale in ROADSIDE:
        spot = site.beside(site.distance(place), side, gap_m).turned(random.uniform(0, 360))
        yield Prop(f"rocks/{model}", spot, scale, site.lowest_y(spot, 3.0 * scale) + 0.3)


def place(site: Site, random: Random) -> list[Prop]:
    arch = site.distance(layout.ARCH)
    slot = list(_slot(site, random))
    return [
        Prop("rocks/arch", site.on_road(arch).turned(8), y=site.road_y(arch) - 0.5),
        *slot, *_facings(site, slot, random), *_spires(site), *_roadside(site, random),
        _slot_tower(site), *_ledged_bank(site, random),
    ]
