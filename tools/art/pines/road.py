"""The layout's centre line, with its crest and its jump."""

import numpy as np

import centre_line
from centre_line import CORNER_EASING_M, Road, eased, profile
from fields import smoothstep
from pines import layout

GRADE_EASING_M = 13.0
FORD_LEVEL_M = (22.0, 40.0)  # from its middle: where the bank starts to return, and is back


def make() -> Road:
    plan, bank = centre_line.plan_and_bank(layout.START, layout.CORNERS)
    y = eased(profile(plan, layout.HEIGHTS), GRADE_EASING_M)
    y = np.maximum(y, layout.WATER_Y - layout.FORD_DEPTH_M)
    past_crest = (plan.distances - plan.distance(layout.CREST)) / layout.CREST_REACH_M
    y += layout.CREST_HEIGHT_M * np.exp(-past_crest**2 / 2)
    y += centre_line.jump_heights(plan, layout.JUMP)
    bank *= smoothstep(*FORD_LEVEL_M, np.abs(plan.distances - plan.distance(layout.FORD)))
    return Road(plan, y, eased(profile(plan, layout.WIDTHS), CORNER_EASING_M), bank)


def points(road: Road) -> list[dict[str, object]]:
    top = road.plan.distance(layout.CREST)
    crest = [top + it * layout.CREST_REACH_M / 2 for it in range(-2, 3)]
    lips = centre_line.jump_distances(road.plan, layout.JUMP)
    return centre_line.points(road, layout.SURFACES, [*crest, *lips])
