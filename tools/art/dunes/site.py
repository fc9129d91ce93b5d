"""A course, and the land that its props are stood on."""

from dataclasses import dataclass

import numpy as np

from dunes import grid
from dunes.layout import Layout
from dunes.terrain import Terrain
from placing import Roadside, Spot


@dataclass(frozen=True)
class Site(Roadside):
    layout: Layout
    land: Terrain

    def ground_y(self, spot: Spot) -> float:
        return float(grid.sample(self.land.height, np.array(spot.x), np.array(spot.z)))
