"""The height map: landforms on a plain that follows the road, eroded and eased to its edges."""

from dataclasses import dataclass

import numpy as np

from fields import Field, Random, blur, mix, smoothstep
from gorge import erosion, grid, landforms, layout
from gorge.layout import Place
from gorge.road import Road

SHOULDER_M = 3.0  # the game keeps this much level ground beside the road
VERGE_M = 22.0
BERM_HEIGHT_M = 0.4
HUMMOCK_HEIGHT_M = 0.3
CORRIDOR_CELLS = 56


@dataclass(frozen=True)
class Terrain:
    height: Field
    clearance: Field  # metres outside the road's edge, up to CORRIDOR_CELLS away


def _plain(road: Road) -> Field:
    """The road's heights spread smoothly over the map."""
    total, weights = np.zeros_like(grid.X), np.zeros_like(grid.X)
    for index in range(0, len(road.y), 48):
        squared = (grid.X - road.plan.x[index]) ** 2 + (grid.Z - road.plan.z[index]) ** 2
        weight = 1.0 / (squared + 35.0**2) ** 2
        total += weight * road.y[index]
        weights += weight
    return np.asarray(total / weights)


def _corridor(road: Road) -> tuple[Field, Field, Field]:
    """Near the road: the clearance, the height of its edge and the distance round the lap."""
    plan = road.plan
    clearance = np.full_like(grid.X, CORRIDOR_CELLS * grid.CELL_M)
    lap, total, weights = np.zeros_like(grid.X), np.zeros_like(grid.X), np.zeros_like(grid.X)
    for index in range(0, len(road.y), 2):
        row, column = grid.cell(plan.z[index]), grid.cell(plan.x[index])
        window = np.s_[
            row - CORRIDOR_CELLS:row + CORRIDOR_CELLS,
            column - CORRIDOR_CELLS:column + CORRIDOR_CELLS,
        ]
        x, z = grid.X[window] - plan.x[index], grid.Z[window] - plan.z[index]
        distance, half_width = np.hypot(x, z), road.width[index] / 2
        lap[window][distance - half_width < clearance[window]] = plan.distances[index]
        clearance[window] = np.minimum(clearance[window], distance - half_width)

        left = x * np.cos(plan.heading[index]) - z * np.sin(plan.heading[index])
        tilt = np.clip(left, -half_width, half_width) * np.tan(np.radians(road.bank_deg[index]))
        # A weighted mean, since the nearest point's height would leave a step inside a corner.
        weight = 1.0 / (distance + 1.0) ** 8
        total[window] += weight * (road.y[index] + tilt)
        weights[window] += weight
    return clearance, total / np.maximum(weights, 1e-30), lap


def _within(road: Road, lap: Field, span: tuple[Place, Place], fade_m: float) -> Field:
    start, end = (road.plan.distance(place) for place in span)
    return smoothstep(start - fade_m, start, lap) * smoothstep(end + fade_m, end, lap)


def make(road: Road, random: Random) -> Terrain:
    land = erosion.erode(landforms.shape(_plain(road), random), random)
    clearance, edge, lap = _corridor(road)

    beyond = clearance - SHOULDER_M
    verge = VERGE_M * np.exp(0.15 * grid.noise(random, 70, 25))
    gentle = mix(edge, land, smoothstep(0.0, verge, beyond))

    # Soil pushed off the road, then drifted sand; both low enough for a car to ride over.
    berm = np.exp(-(((beyond - 4.0) / 2.0) ** 2)) * smoothstep(-1, 1, grid.noise(random, 40, 6))
    hummocks = np.maximum(grid.noise(random, 14, 4), 0.0) * smoothstep(2.0, 9.0, beyond)
    gentle += BERM_HEIGHT_M * berm + HUMMOCK_HEIGHT_M * hummocks

    # In the slot and on the causeway the rock stands as steep as it can, from just off the road.
    buttresses = 1.5 * np.abs(grid.noise(random, 34, 9))
    run = np.maximum(beyond - buttresses, 0.0)
    ledges = run + 0.9 * np.sin(run * 0.9)
    sheer = np.clip(land, edge - 2.6 * np.maximum(ledges - 3.0, 0.0), edge + 3.6 * ledges)
    rocky = _within(road, lap, layout.SLOT, 30.0) + _within(road, lap, layout.CAUSEWAY, 30.0)
    return Terrain(mix(gentle, sheer, blur(rocky, 2.0)), clearance)
