"""A course, and the land that its props are stood on."""

from dataclasses import dataclass

import numpy as np

from dunes import geography, grid
from dunes.layout import Layout
from dunes.terrain import Terrain
from placing import Roadside, Spot


@dataclass(frozen=True)
class Site(Roadside):
    layout: Layout
    land: Terrain

    def ground_y(self, spot: Spot) -> float:
        return float(grid.sample(self.land.height, np.array(spot.x), np.array(spot.z)))

    def is_open(self, spot: Spot, gap_m: float) -> bool:
        """Dry, and so far from the edges of both courses."""
        clearance_m = grid.sample(self.land.clearance, np.array(spot.x), np.array(spot.z))
        return bool(clearance_m > gap_m) and self.ground_y(spot) > geography.WATER_Y

    def raced_m(self) -> float:
        finish = self.layout.finish
        return self.distance(finish) if finish else self.road.plan.length
