"""The height map: wooded hills round a lake, gullied by rain and eased to the road."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from centre_line import Road
from fields import Field, Random, blur, mix, smoothstep
from land import corridor, erosion, grid
from pines import layout
from pines.layout import WATER_Y, Patch
from placing import Roadside, Spot
from track_files import SHOULDER_M

VERGE_M = 24.0
BANK_HEIGHT_M = 1.5
HUMMOCK_HEIGHT_M = 0.16
CREEK_HALF_WIDTH_M = 6.5
DRY_BY_M = 0.6  # land that is no shore stands this far over the water
SHORE_GRADE = 0.16
DEEPEST_M = {"creek": 0.42, "pond": 1.4, "lake": 4.0}


@dataclass(frozen=True)
class Site(Roadside):
    height: Field
    from_road: Field  # metres outside its edge
    from_water: Field  # metres from the shore, and negative within it
    paddock: Field  # from 0 to 1

    def ground_y(self, spot: Spot) -> float:
        return float(grid.sample(self.height, np.array(spot.x), np.array(spot.z)))


def share_of(patches: Sequence[Patch], raggedness: Field) -> Field:
    """Each patch's amount inside it, and 0 outside them all."""
    return np.asarray(np.maximum.reduce([
        it.amount * smoothstep(1.1, 0.8, np.hypot(grid.X - it.x, grid.Z - it.z) / it.radius_m
                               + 0.12 * raggedness)
        for it in patches
    ]))


def _hills(road: Road, random: Random) -> Field:
    height = np.zeros_like(grid.X)
    for hill in layout.HILLS:
        squared = ((grid.X - hill.x) ** 2 + (grid.Z - hill.z) ** 2) / hill.radius_m**2
        height += hill.amount * np.exp(-squared)
    unmet = road.y - grid.sample(height, road.plan.x, road.plan.z)
    height += corridor.plain(replace(road, y=unmet))
    spurs = 0.8 - np.abs(grid.noise(random, 420, 90, 1.2))
    height += 0.16 * np.maximum(height - 55, 0) * blur(spurs, 4.0)
    return erosion.gullies(height + 1.6 * grid.noise(random, 150, 25, 1.2), np.array(0.7), random)


def _waters(random: Random) -> dict[str, Field]:
    """The distance from each one's shore."""
    ragged = grid.noise(random, 60, 10, 1.1)
    creek = np.minimum.reduce([grid.distance_to_segment(grid.X, grid.Z, *ends)[0]
                               for ends in itertools.pairwise(layout.CREEK)])
    return {
        "creek": creek - CREEK_HALF_WIDTH_M + 0.9 * ragged,
        "pond": 2.5 * ragged - blur(grid.depth_inside(grid.X, grid.Z, layout.POND), 5.0),
        "lake": 3.5 * ragged - blur(grid.depth_inside(grid.X, grid.Z, layout.LAKE), 6.0),
    }


def make(road: Road, random: Random) -> Site:
    near, waters = corridor.make(road), _waters(random)
    from_water = np.minimum.reduce(list(waters.values()))
    land = np.maximum(_hills(road, random), WATER_Y + DRY_BY_M)
    shore = WATER_Y + SHORE_GRADE * from_water * (1 + 0.012 * np.abs(from_water))
    land = blur(np.minimum(land, shore), 1.5)
    deepest = np.maximum.reduce([DEEPEST_M[name] * smoothstep(3.0, -3.0, it)
                                 for name, it in waters.items()])
    land = np.maximum(land, WATER_Y - deepest)

    beyond = near.clearance - SHOULDER_M
    verge = mix(5.0, VERGE_M, smoothstep(0.0, 25.0, from_water))
    height = mix(near.edge_y, land, smoothstep(0.0, verge, beyond))

    # An old forest road is sunk between banks, which turn back a car that runs a little wide.
    paddock = smoothstep(-10.0, 0.0, grid.depth_inside(grid.X, grid.Z, layout.PADDOCK))
    dry = smoothstep(6.0, 30.0, from_water)
    banked = smoothstep(-0.9, 0.9, grid.noise(random, 120, 40)) * smoothstep(34.0, 8.0, beyond)
    height += BANK_HEIGHT_M * banked * dry * smoothstep(0.0, 5.5, beyond)
    hummocks = grid.noise(random, 13, 5) * smoothstep(1.0, 6.0, beyond) * smoothstep(50, 25, beyond)
    height = mix(height + HUMMOCK_HEIGHT_M * hummocks * dry, near.edge_y, paddock)
    return Site(road, blur(height, 0.6), near.clearance, from_water, paddock)
