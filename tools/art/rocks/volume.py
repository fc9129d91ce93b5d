"""Rock as a grid of signed distances, negative inside, to which blocks are added and cut away."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from fields import Field, Indices, Random
from modelling.gltf import unit
from modelling.shapes import Point

FAR_M = 3.0
SCOOP_RIM_M = 0.1


def smooth_max(first: Any, second: Any, radius_m: float) -> Any:
    overlap = np.maximum(radius_m - np.abs(first - second), 0.0)
    return np.maximum(first, second) + overlap * overlap * (0.25 / radius_m)


@dataclass(frozen=True)
class Block:
    """A box whose faces are out of true, and whose edges and corners have broken off."""

    centre: Point
    size: Point
    yaw: float = 0.0  # radians, from +Z towards +X
    roll: float = 0.0  # radians, from +X towards +Y
    rounding_m: float = 0.2
    skew: Point = (0.15, 0.03, 0.15)  # how far its faces' normals stray, along each of its axes
    chips: int = 4
    chip_share: float = 0.3  # the deepest chip, as a share of its least half size
    chip_bias: Point = (1.0, 0.25, 1.0)  # the axes that the chips tend to face along

    def axes(self) -> Field:
        """Rows are its own X, Y and Z."""
        cosine, sine = np.cos(self.yaw), np.sin(self.yaw)
        yawed = np.array([[cosine, 0, -sine], [0, 1, 0], [sine, 0, cosine]])
        cosine, sine = np.cos(self.roll), np.sin(self.roll)
        return np.asarray(np.array([[cosine, sine, 0], [-sine, cosine, 0], [0, 0, 1]]) @ yawed)

    def planes(self, random: Random) -> tuple[Field, Field]:
        """Outward normals, and their distances from its centre."""
        half = np.array(self.size) / 2
        square = np.concatenate([np.eye(3), -np.eye(3)])
        faces = unit(square + random.normal(size=(6, 3)) * self.skew)
        leans = random.uniform(0.3, 1.0, (self.chips, 3)) * random.choice([-1, 1], (self.chips, 3))
        chips = unit(leans * self.chip_bias)
        depths = random.uniform(0.4, 1.0, self.chips) * self.chip_share * half.min()
        reaches = np.concatenate([half, half, np.abs(chips) @ half - 2 * depths])
        return np.concatenate([faces, chips]) @ self.axes(), reaches


class Volume:
    def __init__(self, low: Point, high: Point, cell_m: float, seed: int) -> None:
        self.random = np.random.default_rng(seed)
        self.low, self.cell_m = np.array(low), cell_m
        self.steps = [np.arange(a, b, cell_m, dtype=np.float32) for a, b in zip(low, high)]
        self.x, self.y, self.z = np.meshgrid(*self.steps, indexing="ij", sparse=True)
        self.distance: Any = np.full([len(it) for it in self.steps], FAR_M, np.float32)

    def between(self, low: float, high: float) -> float:
        return float(self.random.uniform(low, high))

    def noise(self, wavelengths_m: Sequence[float]) -> Any:
        """Smooth noise of deviation about 1, with its own wavelength along each axis."""
        blends = []
        for steps, wavelength_m in zip(self.steps, wavelengths_m):
            at = (steps - steps[0]) * 2 / wavelength_m + self.between(1, 2)
            weights = np.exp(-1.6 * (at[:, None] - np.arange(int(at[-1]) + 3)) ** 2)
            blends.append(unit(weights).astype(np.float32))
        values = self.random.standard_normal([it.shape[1] for it in blends], dtype=np.float32)
        for blend in blends:
            values = np.tensordot(values, blend, axes=(0, 1))
        return values

    def roughen(self, depth_m: float, wavelengths_m: Sequence[float]) -> None:
        self.distance += depth_m * self.noise(wavelengths_m)

    def soften(self, passes: int) -> None:
        """Rounds edges off and fills creases, so that separate blocks become one mass."""
        for axis in (0, 1, 2) * passes:
            layers = np.moveaxis(self.distance, axis, 0)
            layers[1:-1] = (layers[:-2] + layers[1:-1] + layers[2:]) / 3

    def spall(self, depth_m: float, wavelengths_m: Sequence[float]) -> None:
        """Sheets flake off, leaving shallow scars with sharp rims."""
        self.distance += depth_m * np.clip(5 * self.noise(wavelengths_m) - 2, 0, 1)

    def bed(self, level: Any, thickness_m: float, depth_m: Any) -> None:
        """Wears soft beds and the partings between beds back. `level` is height across them."""
        heights = np.arange(level.min(), level.max() + self.cell_m, self.cell_m / 2)
        count = int(3 * np.ptp(heights) / thickness_m) + 3
        partings = heights[0] + np.cumsum(thickness_m * self.random.uniform(0.4, 1.6, count))
        gaps = np.abs(heights[:, None] - partings)
        grooves = np.exp(-(gaps / (0.1 * thickness_m + 0.6 * self.cell_m)) ** 2)
        wear = (grooves * self.random.uniform(0.2, 1.0, count)).max(1)
        wear += self.random.uniform(-0.6, 0.4, count + 1)[np.searchsorted(partings, heights)]
        self.distance += depth_m * wear[((level - heights[0]) * 2 / self.cell_m).astype(int)]

    def _near(self, centre: Point, reach: Any) -> tuple[Any, list[Any]]:
        """A window on the grid, and its coordinates measured from `centre`."""
        window = tuple(slice(*np.searchsorted(steps, (middle - it, middle + it)))
                       for steps, middle, it in zip(self.steps, centre, reach))
        offsets = (steps[it] - float(middle) for steps, it, middle in
                   zip(self.steps, window, centre))
        return window, np.meshgrid(*offsets, indexing="ij", sparse=True)

    def _block(self, block: Block) -> tuple[Any, Any]:
        reach = np.abs(block.axes()).T @ block.size * 0.6 + 4 * self.cell_m
        window, (x, y, z) = self._near(block.centre, reach)
        distance = -np.inf
        for normal, offset in zip(*(it.tolist() for it in block.planes(self.random))):
            plane = x * normal[0] + (y * normal[1] - offset) + z * normal[2]
            distance = smooth_max(distance, plane, block.rounding_m)
        return window, distance

    def add(self, block: Block) -> None:
        window, distance = self._block(block)
        self.distance[window] = np.minimum(self.distance[window], distance)

    def cut(self, block: Block) -> None:
        window, distance = self._block(block)
        self.distance[window] = np.maximum(self.distance[window], -distance)

    def scoop(self, centre: Point, radii: Point) -> None:
        """Cuts out an ellipsoid."""
        window, (x, y, z) = self._near(centre, np.array(radii) * 1.3)
        share = np.sqrt((x / radii[0]) ** 2 + (y / radii[1]) ** 2 + (z / radii[2]) ** 2)
        depth = (1 - share) * min(radii)
        self.distance[window] = smooth_max(self.distance[window], depth, SCOOP_RIM_M)

    def surface(self) -> tuple[Field, Indices]:
        """Vertices and quadrilaterals by surface nets. It is open where rock meets the border."""
        inside = self.distance < 0
        cells, crossings = [], []
        for axis, (along, first, second) in enumerate(
                np.roll(np.eye(3, dtype=int), -it, axis=0) for it in range(3)):
            starts = np.argwhere(np.diff(inside, axis=axis))
            starts = starts[(starts @ first > 0) & (starts @ second > 0)]
            near, far = self.distance[tuple(starts.T)], self.distance[tuple((starts + along).T)]
            crossings.append(starts + along * (near / (near - far))[:, None])
            ring = np.stack([starts - first - second, starts - second, starts, starts - first], 1)
            numbers = np.ravel_multi_index(tuple(ring.T), inside.shape).T
            cells.append(np.where(near[:, None] < 0, numbers, numbers[:, ::-1]))
        _, corners, counts = np.unique(np.concatenate(cells), return_inverse=True,
                                       return_counts=True)
        places = np.repeat(np.concatenate(crossings), 4, axis=0)
        means = np.stack([np.bincount(corners, it) / counts for it in places.T], axis=1)
        return self.low + means * self.cell_m, corners.reshape(-1, 4)
