"""The layout's centre line, with its jump and whoops."""

import numpy as np

import centre_line
from centre_line import CORNER_EASING_M, Plan, Road, eased, profile
from fields import Field
from gorge import layout

GRADE_EASING_M = 16.0


def _whoops(plan: Plan) -> Field:
    phase = (plan.distances - plan.distance(layout.WHOOPS_START)) / layout.WHOOP_LENGTH_M
    waves = np.sin(np.pi * np.clip(phase, 0.0, layout.WHOOP_COUNT)) ** 2
    return np.asarray(waves * layout.WHOOP_HEIGHT_M)


def make() -> Road:
    plan, bank = centre_line.plan_and_bank(layout.START, layout.CORNERS)
    y = eased(profile(plan, layout.HEIGHTS), GRADE_EASING_M)
    y = y + centre_line.jump_heights(plan, layout.JUMP) + _whoops(plan)
    return Road(plan, y, eased(profile(plan, layout.WIDTHS), CORNER_EASING_M), bank)


def points(road: Road) -> list[dict[str, object]]:
    first = road.plan.distance(layout.WHOOPS_START)
    whoops = [first + layout.WHOOP_LENGTH_M * it / 2 for it in range(2 * layout.WHOOP_COUNT + 1)]
    lips = centre_line.jump_distances(road.plan, layout.JUMP)
    return centre_line.points(road, layout.SURFACES, [*lips, *whoops])
