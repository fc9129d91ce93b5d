"""Turns a lap's corners into a finely sampled centre line, and picks the track file's points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fields import Field, smoothstep

STEP_M = 0.5
CORNER_EASING_M = 5.0
BANK_EASING_M = 12.0
LONGEST_SPAN_M = 14.0
LARGEST_TURN_RAD = 0.22
JUMP_SPAN_M = 3.0


class Corner(NamedTuple):
    """Two straights would meet at (x, z); an arc rounds them off."""

    name: str
    x: float
    z: float
    radius: float
    bank_deg: float  # into the turn, whichever way it goes


class Place(NamedTuple):
    """A distance along the road past the middle of a corner."""

    corner: str
    past_m: float = 0.0


class Jump(NamedTuple):
    """A table top on a ridge, the same from either side so that it works in reverse too."""

    centre: Place
    half_table_m: float
    grade: float
    slope_m: float
    run_out_m: float


def eased(values: Field, radius_m: float) -> Field:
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


def _arcs(corners: Sequence[Corner]) -> list[tuple[Field, float]]:
    """Each corner as points x + iz, with its bank."""
    meets = [complex(corner.x, corner.z) for corner in corners]
    arcs = []
    for index, corner in enumerate(corners):
        arriving = meets[index] - meets[index - 1]
        turn = float(np.angle((meets[(index + 1) % len(meets)] - meets[index]) / arriving))
        forward = arriving / abs(arriving)
        entry = meets[index] - forward * corner.radius * math.tan(abs(turn) / 2)
        inward = forward * 1j * math.copysign(corner.radius, turn)
        points = entry + inward - inward * np.exp(1j * np.linspace(0.0, turn, 65))
        arcs.append((points, math.copysign(corner.bank_deg, turn)))
    return arcs


def plan_and_bank(
    start_line: tuple[float, float], corners: Sequence[Corner]
) -> tuple[Plan, Field]:
    arcs = _arcs(corners)
    start = [complex(*start_line)]
    path = np.concatenate([start, *(points for points, _ in arcs), start])
    along = np.concatenate([[0.0], np.cumsum(np.abs(np.diff(path)))])
    distances = np.linspace(0.0, along[-1], round(along[-1] / STEP_M), endpoint=False)
    x = eased(np.interp(distances, along, path.real), CORNER_EASING_M)
    z = eased(np.interp(distances, along, path.imag), CORNER_EASING_M)

    middles = {}
    bank = np.zeros_like(x)
    for corner, (_, degrees), arc in zip(corners, arcs, along[1:-1].reshape(len(arcs), -1)):
        middles[corner.name] = round(arc.mean() / STEP_M) * STEP_M
        bank[(distances >= arc[0]) & (distances <= arc[-1])] = degrees

    heading = np.arctan2(np.roll(x, -1) - np.roll(x, 1), np.roll(z, -1) - np.roll(z, 1))
    curvature = np.angle(np.exp(1j * (np.roll(heading, -1) - heading))) / STEP_M
    return Plan(x, z, heading, curvature, middles), eased(bank, BANK_EASING_M)


def profile(plan: Plan, keys: tuple[tuple[Place, float], ...]) -> Field:
    distances = [plan.distance(place) for place, _ in keys]
    values = [value for _, value in keys]
    return np.asarray(np.interp(plan.distances, distances, values, period=plan.length))


def jump_heights(plan: Plan, jump: Jump) -> Field:
    past_lip = plan.distances - plan.distance(jump.centre)
    side, past_lip = np.sign(past_lip), np.abs(past_lip) - jump.half_table_m
    foot = jump.slope_m + jump.run_out_m
    steepness = smoothstep(-1.5, 1.5, past_lip) * smoothstep(foot, jump.slope_m, past_lip)
    return np.asarray(np.cumsum(-side * steepness) * jump.grade * STEP_M)


def jump_distances(plan: Plan, jump: Jump) -> list[float]:
    """Where the file must have points, to keep the lips sharp."""
    distances = []
    for side in (-1, 1):
        lip = plan.distance(jump.centre) + side * jump.half_table_m
        distances += [lip + side * JUMP_SPAN_M * step for step in (-0.5, 0.5, 1.5, 3.5)]
    return distances


def _point_indices(plan: Plan, needed: Sequence[float]) -> list[int]:
    density = np.maximum(1.0 / LONGEST_SPAN_M, np.abs(plan.curvature) / LARGEST_TURN_RAD)
    count = np.concatenate([[0.0], np.cumsum(density) * STEP_M])
    fixed = [plan.index(distance) for distance in sorted(needed)]
    indices = []
    for first, last in zip(fixed, [*fixed[1:], len(plan.x)]):
        spans = math.ceil(count[last] - count[first])
        between = np.linspace(count[first], count[last], spans + 1)[1:-1]
        indices += [first, *(int(it) for it in np.searchsorted(count, between))]
    return indices


def points(
    road: Road, changes: Sequence[tuple[Place, str]], needed: Sequence[float]
) -> list[dict[str, object]]:
    """The entries of road.points, leaving out what the format carries on or defaults.

    There is one at each change of surface, and at each distance that is `needed`.
    """
    plan = road.plan
    surfaces = {plan.index(plan.distance(place)): name for place, name in changes}
    surfaces[0] = changes[-1][1]
    entries = []
    for index in _point_indices(plan, [0.0, *(plan.distance(it) for it, _ in changes), *needed]):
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
