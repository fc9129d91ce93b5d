"""What the sand has left of an old town and its aqueduct. All lie along Z.

The aqueduct is a kit: piers stand BAY_M apart, and a span goes midway between two.
"""

import itertools
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fields import Field, Random
from harbour.model import Model, pose
from sahara.masonry import COURSE_M, Course, Masonry, Standing

FOUNDATION_Y = -4 * COURSE_M
RAGGED_M = 0.45
MOST_STEPS = 24

BAY_M, PIER_HALF_M, PIER_DEPTH_M = 9.0, 1.2, 1.35
SPAN_HALF_M, SPAN_DEPTH_M = BAY_M / 2 - PIER_HALF_M, 1.05
SPRING_Y, CHANNEL_Y, TOP_Y = 11 * COURSE_M, 18 * COURSE_M, 20.5 * COURSE_M
RING_M = 0.85

COLUMN_M, COLUMN_RADIUS_M, COLUMN_PITCH_M = 9.0, 0.52, 3.3

Skyline = Sequence[tuple[float, float]]  # z and height


class Opening(NamedTuple):
    z: float
    radius_m: float
    spring_y: float
    sill_y: float = FOUNDATION_Y - 1


def _standing(skyline: Skyline, openings: Sequence[Opening], random: Random) -> Standing:
    """A wall breaks back to its joints, in steps of a few courses."""
    along, heights = np.array(skyline, float).T
    steps_y = COURSE_M * np.r_[0, np.cumsum(random.choice((1, 2, 2, 3), MOST_STEPS))]
    shifts_m = random.normal(0, RAGGED_M, len(steps_y))

    def standing(z: Field, y: float) -> NDArray[np.bool_]:
        stone = np.ones(len(z), bool)
        for step_y, shift_m in zip(steps_y[steps_y < y], shifts_m):
            stone &= step_y + COURSE_M / 2 < np.interp(z + shift_m, along, heights)
        for at, radius_m, spring_y, sill_y in openings:
            hidden_m = RING_M / 2 if y > spring_y else 0.0  # these ends are inside the arch
            stone &= (np.hypot(z - at, max(y - spring_y, 0)) > radius_m + hidden_m) | (y < sill_y)
        return np.asarray(stone)
    return standing


def _wall(skyline: Skyline, openings: Sequence[Opening], half_m: float, random: Random) -> Masonry:
    model, (along, heights) = Masonry(random), np.array(skyline, float).T
    standing = _standing(skyline, openings, random)
    model.wall(standing, (along[0], along[-1]), (0, heights.max()), half_m)
    for at, radius_m, spring_y, _ in openings:
        model.arch((0, spring_y, at), radius_m, RING_M, half_m + 0.09)
    doors = [it for it in openings if it.sill_y < 0]
    edges = [along[0], *(it.z + side * it.radius_m for it in doors for side in (-1, 1)), along[-1]]
    for near, far in zip(edges[::2], edges[1::2]):
        model.pile([Course(FOUNDATION_Y, 0.1, (near - 0.1, far + 0.1), half_m + 0.12)])
        top = float(np.median(np.interp(np.linspace(near, far), along, heights)))
        model.solid((-half_m, FOUNDATION_Y, near), (half_m, top, far))
    return model


@cache
def _block() -> Model:
    model = Masonry(np.random.default_rng(1))
    model.slab(-COURSE_M / 2, COURSE_M / 2, (-0.65, 0.65), 0.42)
    return model


def _strew(model: Model, count: int, at_z: float, spread_m: float, random: Random) -> None:
    """Fallen blocks, heaped towards the middle."""
    for x, z in np.clip(random.normal(0, 0.5, (count, 2)), -1, 1):
        heap_m = 0.9 * max(1 - 1.5 * np.hypot(x, z), 0) * random.random()
        model.place(_block(), (0.7 * spread_m * x, heap_m, at_z + spread_m * z),
                    random.uniform(0, 360), random.normal(0, 24), random.uniform(0.55, 1.25))


def _pier(top_y: float, random: Random) -> Masonry:
    """It stands on a plinth, and has a ledge where the arches spring."""
    model = Masonry(random)

    def grown(by_m: float) -> tuple[tuple[float, float], float]:
        return (-PIER_HALF_M - by_m, PIER_HALF_M + by_m), PIER_DEPTH_M + by_m

    model.pile([Course(FOUNDATION_Y, 0, *grown(0.3)), Course(0, COURSE_M, *grown(0.26))])
    skyline = ((-PIER_HALF_M, top_y - 2.4 * (top_y < TOP_Y)), (PIER_HALF_M / 2, top_y))
    model.wall(_standing(skyline, (), random), grown(0)[0], (COURSE_M, top_y), PIER_DEPTH_M)
    for ledge_y in (SPRING_Y, CHANNEL_Y + COURSE_M / 2):
        if ledge_y < top_y - 1.5:
            model.slab(ledge_y - 0.4, ledge_y, *grown(0.24))
    model.solid((-PIER_DEPTH_M, FOUNDATION_Y, -PIER_HALF_M), (PIER_DEPTH_M, top_y, PIER_HALF_M))
    _strew(model, round(4 + 1.6 * (TOP_Y - top_y)), -1.5, 3.6, random)
    return model


def _span(skyline: Skyline, random: Random, share: float = 1.0) -> Masonry:
    model, reach_m = Masonry(random), SPAN_HALF_M + 0.3
    model.arch((0, SPRING_Y, 0), SPAN_HALF_M, RING_M, SPAN_DEPTH_M + 0.1, share)
    standing = _standing(skyline, [Opening(0, SPAN_HALF_M, SPRING_Y)], random)
    model.wall(standing, (-reach_m, reach_m), (SPRING_Y + 2 * COURSE_M, TOP_Y), SPAN_DEPTH_M)
    z = np.linspace(-reach_m, reach_m)
    ledge = z[standing(z, CHANNEL_Y + COURSE_M / 2)]
    if len(ledge) > len(z) / 4:
        model.slab(CHANNEL_Y, CHANNEL_Y + 0.35, (ledge[0], ledge[-1]), SPAN_DEPTH_M + 0.25)
    crown_y = SPRING_Y + SPAN_HALF_M * min(2 * share, 1)
    model.solid((-SPAN_DEPTH_M, crown_y, -reach_m),
                (SPAN_DEPTH_M, crown_y + RING_M, reach_m * (2 * share - 1)))
    return model


def _column(height_m: float, random: Random) -> Masonry:
    model, radius_m = Masonry(random), COLUMN_RADIUS_M
    whole = height_m == COLUMN_M
    model.pile([Course(FOUNDATION_Y, 0.7, (-0.8, 0.8), 0.8)])
    model.shaft([(1.42 * radius_m, 0.68), (1.38 * radius_m, 0.9), (radius_m, 1.15)], fluted=False)
    heights = np.linspace(1.1, height_m - 1.2 * whole, 2 + int(height_m / 2.4))
    model.shaft([(radius_m * (1 - 0.16 * (it / COLUMN_M) ** 2), it) for it in heights],
                snapped=0.0 if whole else 0.55)
    if whole:
        model.shaft([(radius_m * wide, height_m - down_m) for wide, down_m in
                     ((1.0, 1.25), (1.08, 0.8), (1.55, 0.25))], fluted=False)
        model.slab(height_m - 0.3, height_m, (-0.76, 0.76), 0.76)
    model.round_solid(0.75, height_m, 6)
    return model


def _drums(model: Model, x: float, z: float, heading_deg: float, random: Random) -> None:
    """A fallen column lies in a row, like cut bread."""
    drum = Masonry(random)
    drum.shaft([(COLUMN_RADIUS_M, -0.6), (COLUMN_RADIUS_M, 0.6)])
    for along_m in np.cumsum(random.uniform(1.3, 1.9, 5)):
        at = pose((x, 0.25, z), heading_deg) @ (random.normal(0, 0.25), 0, along_m, 1)
        model.place(drum, at[:3], heading_deg + random.normal(0, 16), random.normal(90, 9))


def _lintel(model: Masonry, ends_z: tuple[float, float], foot_y: float) -> None:
    """Architrave, frieze and cornice, each broken off shorter than the one under it."""
    near, far = ends_z
    for rise_m, deep_m, half_m in ((0, 0.8, 0.55), (0.8, 0.7, 0.5), (1.5, 0.4, 0.9)):
        model.slab(foot_y + rise_m, foot_y + rise_m + deep_m, (near, far - 1.1 * rise_m), half_m)


def _colonnade(heights_m: Sequence[float], random: Random) -> Model:
    """Whole columns that stand side by side still bear their lintel."""
    model, columns = Masonry(random), {it: _column(it, random) for it in sorted(set(heights_m))}
    places = (np.arange(len(heights_m)) - (len(heights_m) - 1) / 2) * COLUMN_PITCH_M
    for z, height_m in zip(places, heights_m):
        model.place_solid(columns[height_m], (0, 0, z), 90 * random.integers(4))
    for whole, run in itertools.groupby(zip(places, heights_m), lambda it: it[1] == COLUMN_M):
        if whole and len(along := [z for z, _ in run]) > 1:
            _lintel(model, (along[0] - 0.7, along[-1] + 0.7), COLUMN_M)
    _drums(model, 1.3, places[np.argmin(heights_m)], 165, random)
    _strew(model, 9, places[-1] - 3, 3.0, random)
    return model


def _temple(random: Random) -> Model:
    """Its porch faces +X, and has kept half of its pediment."""
    model, floor_y = Masonry(random), 3 * COURSE_M
    half_m = 2.5 * COLUMN_PITCH_M + 1
    for step in range(3):
        out_m = 0.8 * (2 - step)
        model.pile([Course(FOUNDATION_Y if step == 0 else step * COURSE_M, (step + 1) * COURSE_M,
                           (-half_m - out_m, half_m + out_m), 8 + out_m)])
    model.solid((-8.8, FOUNDATION_Y, -half_m - 0.8), (8.8, floor_y, half_m + 0.8))
    whole, stump = _column(COLUMN_M, random), _column(4.2, random)
    for across, back, column in ((-2.5, 0, whole), (-1.5, 0, whole), (-0.5, 0, whole),
                                 (0.5, 0, whole), (1.5, 0, stump), (2.5, 0, whole),
                                 (-2.5, 1, whole), (-2.5, 2, stump), (2.5, 1, stump),
                                 (2.5, 3, whole), (2.5, 4, whole)):
        at = (6.8 - back * COLUMN_PITCH_M, floor_y - 0.5, across * COLUMN_PITCH_M)
        model.place_solid(column, at, 90 * random.integers(4))
    front, eaves_y = Masonry(random), COLUMN_M + 1.9
    _lintel(front, (-half_m, 2.6), COLUMN_M)
    gable = _standing(((-half_m, eaves_y), (-1.2, eaves_y + 3), (0.6, eaves_y)), (), random)
    front.wall(gable, (-half_m + 0.5, 0.6), (eaves_y, eaves_y + 3), 0.5)
    model.place(front, (6.8, floor_y - 0.5, 0))
    cella = _wall(((-7, 10), (-2, 9), (1, 4), (5.5, 2)), (), 0.5, random)
    model.place_solid(cella, (-6.5, floor_y, 0))
    _drums(model, 10, 5, 20, random)
    _strew(model, 16, half_m + 2, 5.0, random)
    return model


def _tower(random: Random) -> Model:
    """One corner has come down."""
    model = Masonry(random)
    for x, z, skyline, has_window in (
        (-3.3, 0, ((-3.9, 16), (0.5, 15.4), (3.9, 12)), True),
        (3.3, 0, ((-3.9, 14), (-2, 12), (0.5, 5), (3.9, 3)), False),
        (0, -3.3, ((-2.9, 15), (2.9, 16.4)), False),
        (0, 3.3, ((-2.9, 2.5), (0.5, 5), (2.9, 11)), False),
    ):
        openings = [Opening(-0.3, 0.7, 10.5, 8.4)] * has_window
        model.place_solid(_wall(skyline, openings, 0.6, random), (x, 0, z), 90 * (x == 0))
    _strew(model, 26, 4.0, 6.0, random)
    return model


def _gateway(random: Random) -> Model:
    """A triumphal arch, with a column on each side of the way through."""
    skyline = ((-9.5, 2), (-7, 5), (-6.2, 13.5), (1.5, 14), (4.5, 10.5), (6.3, 9), (7, 4), (9.5, 1))
    model = _wall(skyline, [Opening(0, 2.7, 8 * COURSE_M)], 1.5, random)
    model.slab(10.3, 10.8, (-6.6, 3.9), 2.2)
    for ends_z in ((-6.6, -2.55), (2.55, 6.5)):
        model.slab(5.2, 5.6, ends_z, 1.72)
    whole, stump = _column(COLUMN_M, random), _column(5.0, random)
    for x, z, column in ((2, -4.5, whole), (-2, -4.5, whole), (2, 4.5, stump), (-2, 4.5, stump)):
        model.place_solid(column, (x, 1.3, z), 90 * random.integers(4))
    _strew(model, 20, 7.0, 4.5, random)
    return model


def _house(random: Random) -> Model:
    model = Masonry(random)
    front = _wall(((-5, 5.6), (1.5, 4.8), (5.5, 0.8)), [Opening(-1.5, 0.9, 2.1)], 0.4, random)
    model.place_solid(front, (2.5, 0, 0))
    model.place_solid(_wall(((-3, 0.8), (0, 2.2), (2.6, 5)), (), 0.4, random), (-0.3, 0, -4.6), 90)
    _strew(model, 14, 2.5, 4.0, random)
    return model


def models() -> dict[str, Model]:
    random = np.random.default_rng(2)
    return {
        "aqueduct_pier": _pier(TOP_Y, random),
        "aqueduct_pier_broken": _pier(11.5, random),
        "aqueduct_stump": _pier(5.2, random),
        "aqueduct_span": _span(((-3, 14.6), (1, 14.4), (3, 13.5)), random),
        "aqueduct_span_worn": _span(((-3.6, 14), (-1.5, 12.4), (0.5, 11), (3.6, 10.6)), random),
        "aqueduct_span_fallen": _span(((-3.6, 13), (-2.2, 10.5), (-1.8, 0)), random, 0.3),
        "ruin_colonnade": _colonnade((COLUMN_M, COLUMN_M, COLUMN_M, 3.4, COLUMN_M, 3.4), random),
        "ruin_temple": _temple(random),
        "ruin_tower": _tower(random),
        "ruin_gateway": _gateway(random),
        "ruin_house": _house(random),
    }
