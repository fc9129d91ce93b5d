"""Turns the layout into a finely sampled centre line, and picks the track file's points from it."""

import math
from dataclasses import dataclass

import numpy as np

from fields import Field, smoothstep
from gorge import layout
from gorge.layout import Place

STEP_M = 0.5
CORNER_EASING_M = 5.0
GRADE_EASING_M = 16.0
BANK_EASING_M = 12.0
LONGEST_SPAN_M = 14.0
LARGEST_TURN_RAD = 0.22
JUMP_SPAN_M = 3.0


def _eased(values: Field, radius_m: float) -> Field:
    frequency = np.fft.rfftfreq(len(values), STEP_M)
    response = np.exp(-2.0 * (np.pi * radius_m * frequency) ** 2)
    return np.asarray(np.fft.irfft(np.fft.rfft(values) * response, len(values)))


@dataclass(frozen=True)
class Plan:
    """The centre line seen from above: a sample every STEP_M from the start line."""

    x: Field
    z: Field
    heading: Field  # radians from +Z towards +X, as a prop's yaw
    curvature: Field  # positive to the left
    corners: dict[str, float]  # the distance to each one's middle

    @property
    def length(self) -> float:
        return len(self.x) * STEP_M

    @property
    def distances(self) -> Field:
        return np.arange(len(self.x), dtype=np.float64) * STEP_M

    def distance(self, place: Place) -> float:
        return (self.corners[place.corner] + place.past_m) % self.length

    def index(self, distance: float) -> int:
        return round(distance / STEP_M) % len(self.x)


@dataclass(frozen=True)
class Road:
    plan: Plan
    y: Field
    width: Field
    bank_deg: Field  # positive raises the left edge


def _arcs() -> list[tuple[Field, float]]:
    """Each corner as points x + iz, with its bank."""
    meets = [complex(corner.x, corner.z) for corner in layout.CORNERS]
    arcs = []
    for index, corner in enumerate(layout.CORNERS):
        arriving = meets[index] - meets[index - 1]
        turn = float(np.angle((meets[(index + 1) % len(meets)] - meets[index]) / arriving))
        forward = arriving / abs(arriving)
        entry = meets[index] - forward * corner.radius * math.tan(abs(turn) / 2)
        inward = forward * 1j * math.copysign(corner.radius, turn)
        points = entry + inward - inward * np.exp(1j * np.linspace(0.0, turn, 65))
        arcs.append((points, math.copysign(corner.bank_deg, turn)))
    return arcs


def _plan_and_bank() -> tuple[Plan, Field]:
    arcs = _arcs()
    start = [complex(*layout.START)]
    path = np.concatenate([start, *(points for points, _ in arcs), start])
    along = np.concatenate([[0.0], np.cumsum(np.abs(np.diff(path)))])
    distances = np.linspace(0.0, along[-1], round(along[-1] / STEP_M), endpoint=False)
    x = _eased(np.interp(distances, along, path.real), CORNER_EASING_M)
    z = _eased(np.interp(distances, along, path.imag), CORNER_EASING_M)

    corners = {}
    bank = np.zeros_like(x)
    for corner, (_, degrees), arc in zip(layout.CORNERS, arcs, along[1:-1].reshape(len(arcs), -1)):
        corners[corner.name] = round(arc.mean() / STEP_M) * STEP_M
        bank[(distances >= arc[0]) & (distances <= arc[-1])] = degrees

    heading = np.arctan2(np.roll(x, -1) - np.roll(x, 1), np.roll(z, -1) - np.roll(z, 1))
    curvature = np.angle(np.exp(1j * (np.roll(heading, -1) - heading))) / STEP_M
    return Plan(x, z, heading, curvature, corners), _eased(bank, BANK_EASING_M)


def _profile(plan: Plan, keys: tuple[tuple[Place, float], ...]) -> Field:
    distances = [plan.distance(place) for place, _ in keys]
    values = [value for _, value in keys]
    return np.asarray(np.interp(plan.distances, distances, values, period=plan.length))


def _jump(plan: Plan) -> Field:
    past_lip = plan.distances - plan.distance(layout.JUMP_CENTRE)
    side, past_lip = np.sign(past_lip), np.abs(past_lip) - layout.JUMP_HALF_TABLE_M
    foot = layout.JUMP_SLOPE_M + layout.JUMP_RUN_OUT_M
    steepness = smoothstep(-1.5, 1.5, past_lip) * smoothstep(foot, layout.JUMP_SLOPE_M, past_lip)
    return np.asarray(np.cumsum(-side * steepness) * layout.JUMP_GRADE * STEP_M)


def _whoops(plan: Plan) -> Field:
    phase = (plan.distances - plan.distance(layout.WHOOPS_START)) / layout.WHOOP_LENGTH_M
    waves = np.sin(np.pi * np.clip(phase, 0.0, layout.WHOOP_COUNT)) ** 2
    return np.asarray(waves * layout.WHOOP_HEIGHT_M)


def make() -> Road:
    plan, bank = _plan_and_bank()
    y = _eased(_profile(plan, layout.HEIGHTS), GRADE_EASING_M) + _jump(plan) + _whoops(plan)
    return Road(plan, y, _eased(_profile(plan, layout.WIDTHS), CORNER_EASING_M), bank)


def _fixed_distances(plan: Plan) -> list[float]:
    """Where the file must have a point: changes of surface, lips, crests and troughs."""
    fixed = [0.0, *(plan.distance(place) for place, _ in layout.SURFACES)]
    for side in (-1, 1):
        lip = plan.distance(layout.JUMP_CENTRE) + side * layout.JUMP_HALF_TABLE_M
        fixed += [lip + side * JUMP_SPAN_M * step for step in (-0.5, 0.5, 1.5, 3.5)]
    whoops = plan.distance(layout.WHOOPS_START)
    fixed += [whoops + layout.WHOOP_LENGTH_M * it / 2 for it in range(2 * layout.WHOOP_COUNT + 1)]
    return sorted(fixed)


def _point_indices(plan: Plan) -> list[int]:
    density = np.maximum(1.0 / LONGEST_SPAN_M, np.abs(plan.curvature) / LARGEST_TURN_RAD)
    count = np.concatenate([[0.0], np.cumsum(density) * STEP_M])
    fixed = [plan.index(distance) for distance in _fixed_distances(plan)]
    indices = []
    for first, last in zip(fixed, [*fixed[1:], len(plan.x)]):
        spans = math.ceil(count[last] - count[first])
        between = np.linspace(count[first], count[last], spans + 1)[1:-1]
        indices += [first, *(int(it) for it in np.searchsorted(count, between))]
    return indices


def points(road: Road) -> list[dict[str, object]]:
    """The entries of road.points, leaving out what the format carries on or defaults."""
    plan = road.plan
    surfaces = {plan.index(plan.distance(place)): name for place, name in layout.SURFACES}
    surfaces[0] = layout.SURFACES[-1][1]
    entries = []
    for index in _point_indices(plan):
        entry: dict[str, object] = {
            "at": [round(float(axis[index]), 2) + 0.0 for axis in (plan.x, road.y, plan.z)],
            "width": round(float(road.width[index]), 1),
        }
        if bank := round(float(road.bank_deg[index]), 1):
            entry["bank"] = bank
        if index in surfaces:
            entry["surface"] = surfaces[index]
        entries.append(entry)
    return entries
