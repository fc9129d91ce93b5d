"""What the land near the road must know about it."""

from dataclasses import dataclass

import numpy as np

from centre_line import Place, Road
from fields import Field, blur, enlarge, smoothstep
from land import grid

REACH_M = 60.0
COARSE_CELLS = 8


@dataclass(frozen=True)
class Corridor:
    """Of the road on the ground: a bridge is left out."""

    clearance: Field  # metres outside the nearest edge, up to about REACH_M
    edge_y: Field
    lap: Field  # the distance round the lap of the nearest point


def plain(road: Road) -> Field:
    """The road's heights spread smoothly over the map."""
    x, z = grid.X[::COARSE_CELLS, ::COARSE_CELLS], grid.Z[::COARSE_CELLS, ::COARSE_CELLS]
    total, weights = np.zeros_like(x), np.zeros_like(x)
    for index in range(0, len(road.y), 48):
        squared = (x - road.plan.x[index]) ** 2 + (z - road.plan.z[index]) ** 2
        weight = 1.0 / (squared + 35.0**2) ** 2
        total += weight * road.y[index]
        weights += weight
    return enlarge(total / weights, COARSE_CELLS)


def make(road: Road, bridge: tuple[Place, Place] | None = None) -> Corridor:
    plan = road.plan
    bridge_start, bridge_end = map(plan.distance, bridge) if bridge else (0.0, 0.0)
    clearance = np.full_like(grid.X, np.inf)
    lap, total, weights = np.zeros_like(grid.X), np.zeros_like(grid.X), np.zeros_like(grid.X)
    for index in range(0, len(road.y), 4):
        if bridge_start < plan.distances[index] < bridge_end:
            continue
        window = grid.window([(plan.x[index], plan.z[index])], REACH_M + road.width[index] / 2)
        x, z = grid.X[window] - plan.x[index], grid.Z[window] - plan.z[index]
        distance, half_width = np.sqrt(x * x + z * z), road.width[index] / 2
        lap[window][distance - half_width < clearance[window]] = plan.distances[index]
        clearance[window] = np.minimum(clearance[window], distance - half_width)

        left = x * np.cos(plan.heading[index]) - z * np.sin(plan.heading[index])
        tilt = np.clip(left, -half_width, half_width) * np.tan(np.radians(road.bank_deg[index]))
        # A weighted mean, since the nearest point's height would leave a step inside a corner.
        weight = np.square(np.square(np.square(1.0 / (distance + 1.0))))
        total[window] += weight * (road.y[index] + tilt)
        weights[window] += weight
    return Corridor(np.minimum(clearance, REACH_M), total / np.maximum(weights, 1e-30), lap)


def within(road: Road, corridor: Corridor, span: tuple[Place, Place], fade_m: float) -> Field:
    """1 beside a stretch of the road, and 0 elsewhere."""
    start, end = (road.plan.distance(place) for place in span)
    lap = corridor.lap
    return blur(smoothstep(start - fade_m, start, lap) * smoothstep(end + fade_m, end, lap), 2.0)
