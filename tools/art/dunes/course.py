"""A layout draped over the dunes, and what the land near it must know about it."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import cKDTree  # type: ignore[import]

import centre_line
from centre_line import CORNER_EASING_M, STEP_M, Plan, Road, eased, profile
from dunes import grid
from dunes.layout import Layout
from fields import Field, mix, smoothstep

GRADE_EASING_M = 42.0
SWELL_EASING_M = 17.0
SWELL_SHARE = 0.7  # of the dunes under it that a straight still rises and falls with
CALM_RADIUS_M = 220.0  # a tighter bend has none, since a crest there can roll a truck
JUMP_HALF_LENGTH_M = 95.0
EVEN_BLEND_M = 28.0
RUN_OFF_M = 105.0  # the game adds 90 m of road to each end of a stage
REACH_M = 110.0
SEARCH_STRIDE = 6


@dataclass(frozen=True)
class Course:
    layout: Layout
    road: Road  # a loop, even for a stage
    swells: Field  # its heights without the jumps
    laid: NDArray[np.bool_]  # which of its samples are there at all

    def at(self, values: Field, distances: Field) -> Field:
        plan = self.road.plan
        return np.asarray(np.interp(distances, plan.distances, values, period=plan.length))


@dataclass(frozen=True)
class Corridor:
    """The cells within REACH_M of a course, each measured from the nearest place on it."""

    cells: NDArray[np.bool_]
    along_m: Field
    left_m: Field
    clearance_m: Field  # outside its edge


def _evened(plan: Plan, swells: Field, start_m: float, end_m: float) -> Field:
    """With one grade between two distances, so that a jump or a bowl there keeps its own shape."""
    ends_m = (start_m, end_m)
    even = np.interp(plan.distances, ends_m, np.interp(ends_m, plan.distances, swells))
    within_m = np.minimum(plan.distances - start_m, end_m - plan.distances)
    return mix(swells, eased(even, EVEN_BLEND_M / 2), smoothstep(-1, 1, within_m / EVEN_BLEND_M))


def drape(layout: Layout, land: Field) -> Course:
    plan, bank = centre_line.plan_and_bank(layout.start, layout.corners)
    under = grid.sample(land, plan.x, plan.z)
    straight = smoothstep(1 / CALM_RADIUS_M, 0.0, eased(np.abs(plan.curvature), GRADE_EASING_M))
    swells = mix(eased(under, GRADE_EASING_M), eased(under, SWELL_EASING_M), SWELL_SHARE * straight)
    for jump in layout.jumps:
        centre_m, half_m = plan.distance(jump.centre), jump.half_table_m + JUMP_HALF_LENGTH_M
        swells = _evened(plan, swells, centre_m - half_m, centre_m + half_m)
    for bowl in layout.bowls:
        swells = _evened(plan, swells, plan.distance(bowl.start), plan.distance(bowl.end))
    y = swells + sum(centre_line.jump_heights(plan, it) for it in layout.jumps)

    last_m = plan.distance(layout.finish) + RUN_OFF_M if layout.finish else plan.length
    laid = (plan.distances <= last_m) | (plan.distances >= plan.length - RUN_OFF_M)
    width = eased(profile(plan, layout.widths), CORNER_EASING_M)
    return Course(layout, Road(plan, y, width, bank), swells, laid)


def corridor(course: Course) -> Corridor:
    plan = course.road.plan
    samples = np.flatnonzero(course.laid)[::SEARCH_STRIDE]
    away_m, nearest = cKDTree(np.column_stack([plan.x, plan.z])[samples]).query(
        np.dstack([grid.X, grid.Z]), distance_upper_bound=REACH_M)
    cells = np.isfinite(away_m)
    index = samples[nearest[cells]]
    forward = 1j * np.exp(-1j * plan.heading[index])
    local = (grid.PLACES[cells] - (plan.x + 1j * plan.z)[index]) / forward
    widening = np.maximum(1 + plan.curvature[index] * local.imag, 0.5)  # outside a bend
    past_m = np.clip(local.real / widening, -SEARCH_STRIDE * STEP_M, SEARCH_STRIDE * STEP_M)
    along_m = (plan.distances[index] + past_m) % plan.length
    foot = course.at(plan.x, along_m) + 1j * course.at(plan.z, along_m)
    away_m = np.abs(grid.PLACES[cells] - foot)
    clearance_m = away_m - course.at(course.road.width, along_m) / 2
    return Corridor(cells, along_m, np.copysign(away_m, -local.imag), clearance_m)


def points(course: Course) -> list[dict[str, object]]:
    road, layout, plan = course.road, course.layout, course.road.plan
    needed = [it for jump in layout.jumps for it in centre_line.jump_distances(plan, jump)]
    if layout.finish:
        needed.append(plan.distance(layout.finish))
        raced = slice(plan.index(needed[-1]) + 1)
        road = replace(road, plan=replace(plan, x=plan.x[raced], curvature=plan.curvature[raced]))
    return centre_line.points(road, layout.surfaces, needed)
