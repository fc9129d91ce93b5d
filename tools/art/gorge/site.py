"""The road and the land that props are stood on."""

from dataclasses import dataclass

import numpy as np

from gorge.terrain import Terrain
from land import grid
from placing import Roadside, Spot


@dataclass(frozen=True)
class Site(Roadside):
    land: Terrain

    def ground_y(self, spot: Spot) -> float:
        return float(grid.sample(self.land.height, np.array(spot.x), np.array(spot.z)))
