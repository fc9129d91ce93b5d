"""How much of its surroundings each vertex sees, found by stepping through a coarse grid."""

import numpy as np

from fields import Field
from harbour.model import Model, unit

CELLS = 96  # along a model's longest side
STEPS = (2.0, 3.0, 4.0, 5.5, 7.0, 9.0)  # in cells
RAYS = 24
DARKEST = 0.5  # a long beam has vertices only at its ends, which are often buried


class Surroundings:
    def __init__(self, model: Model) -> None:
        triangles = np.concatenate([
            np.concatenate(it)[..., :3] @ matrix[:3, :3].T + matrix[:3, 3]
            for part, matrix in [(model, np.eye(4)), *model.parts]
            for it in part.triangles.values()])
        self.low = triangles.min(axis=(0, 1))
        self.cell_m = float(np.ptp(triangles, axis=(0, 1)).max()) / CELLS
        self.filled = np.zeros((CELLS + 3,) * 3, bool)
        first, second = triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]
        areas = np.linalg.norm(np.cross(first, second), axis=1) / self.cell_m ** 2
        random = np.random.default_rng(0)
        owners = np.repeat(np.arange(len(areas)), random.poisson(areas))
        weights = random.dirichlet((1, 1, 1), len(owners))
        self.filled[self._cells(np.einsum("ij,ijk->ik", weights, triangles[owners]))] = True
        self.rays = unit(random.normal(size=(RAYS, 3)))

    def _cells(self, places: Field) -> tuple[Field, ...]:
        cells = np.clip((places - self.low) / self.cell_m + 1.001, 0, CELLS + 2).astype(int)
        return tuple(np.moveaxis(cells, -1, 0))

    def openness(self, places: Field, normals: Field) -> Field:
        rays = unit(1.3 * normals[:, None] + self.rays)
        blocked = np.zeros(rays.shape[:2], bool)
        for step in STEPS:
            blocked |= self.filled[self._cells(places[:, None] + rays * step * self.cell_m)]
        return np.asarray(1 - (1 - DARKEST) * blocked.mean(axis=1))
