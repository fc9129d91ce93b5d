"""A piece of furniture being put together from shapes, each with a finish from the atlas."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from mathutils import Matrix

from fields import Field, mix, smoothstep
from furniture import atlas
from modelling import gltf
from modelling.gltf import Coating, Triangles
from modelling.scene import Colour
from modelling.shapes import ORIGIN, Y_AXIS, Point, Shape, lathe, tube

MATT = Coating("matt", atlas.RIGID_IMAGE, 0.9)
SATIN = Coating("satin", atlas.RIGID_IMAGE, 0.55)
GLOSS = Coating("gloss", atlas.RIGID_IMAGE, 0.22)
METAL = Coating("metal", atlas.RIGID_IMAGE, 0.52, 0.7)
FLAG = Coating("flag", atlas.CLOTH_IMAGE, 0.8, sheet=True)
SHEET = Coating("fence", atlas.CLOTH_IMAGE, 0.75, sheet=True)
DUSTY_BELOW_M = 0.55


@dataclass(frozen=True)
class Finish:
    patch: str
    colour: Colour | None = None  # None for a patch that has its own
    coating: Coating = MATT
    crease_deg: float = 50.0
    boxed: bool = False  # each face shows the patch upright; if not, it runs along the shape

    def tinted(self, colour: Colour) -> "Finish":
        return replace(self, colour=colour)


ORANGE, WHITE, BLACK = (0.68, 0.17, 0.04), (0.64, 0.6, 0.53), (0.03, 0.03, 0.033)
RED, BLUE, YELLOW = (0.42, 0.055, 0.035), (0.045, 0.12, 0.28), (0.72, 0.48, 0.04)

STEEL = Finish("paint", (0.52, 0.52, 0.52), METAL, 130)
OLD_STEEL = Finish("rusty", (0.42, 0.41, 0.39), METAL, 130)
PLATE = replace(OLD_STEEL, crease_deg=50)
PAINT = Finish("paint", WHITE, SATIN)
RUBBER = Finish("paint", (0.035, 0.033, 0.032), crease_deg=70)
TYRE = replace(RUBBER, patch="tyre")
CONCRETE = Finish("concrete", (0.47, 0.41, 0.34), crease_deg=30, boxed=True)
WOOD = Finish("wood", (0.27, 0.2, 0.145), crease_deg=75)
IRON_SHEET = Finish("corrugated", (0.48, 0.47, 0.45), METAL, boxed=True)
CANVAS = Finish("cloth", WHITE, SHEET)


def printed(patch: str) -> Finish:
    return Finish(patch, None, SATIN, boxed=True)


def strut(start: Point, end: Point, radius: float, sides: int = 3) -> Shape:
    """A tube with open ends."""
    capped = tube([start, end], radius, sides=sides)
    return Shape(capped.vertices, capped.faces[:-2])


def _shares(places: Field, boxed: bool) -> Field:
    """Where each corner lies across and down its patch."""
    low, extent = places.min((0, 1)), np.ptp(places, axis=(0, 1))
    within = (places - low) / np.maximum(extent, 1e-6)
    if not boxed:
        thin, wide, long = np.moveaxis(within[..., np.argsort(extent)], 2, 0)
        return np.dstack([long, 0.4 * thin + 0.6 * wide])
    x, y, z = np.moveaxis(within, 2, 0)
    facing = gltf.face_areas(places)
    top = np.dstack([x, z] if extent[0] > extent[2] else [z, x]) * (1.0, 0.5)
    views = np.stack([np.dstack([np.where(facing[:, :1] > 0, 1 - z, z), 1 - y]), top,
                      np.dstack([np.where(facing[:, 2:] > 0, x, 1 - x), 1 - y])])
    return np.asarray(views[(np.abs(facing) * (1, 0.6, 1)).argmax(1), np.arange(len(places))])


@dataclass
class Assembly:
    parts: list[Triangles] = field(default_factory=list)
    solids: list[Shape] = field(default_factory=list)

    def _add(self, finish: Finish, shape: Shape, shares: Field | None = None) -> None:
        vertices, triangles = gltf.triangulated(shape)
        places = vertices[triangles]
        on_patch = _shares(places, finish.boxed) if shares is None else shares[triangles]
        tint = np.array(finish.colour) / atlas.BARE_LEVEL if finish.colour else np.ones(3)
        self.parts.append(Triangles(
            finish.coating, places, gltf.corner_normals(vertices, triangles, finish.crease_deg),
            atlas.uvs_within(finish.patch, on_patch), tint * np.ones_like(places)))

    def add(self, finish: Finish, *shapes: Shape) -> None:
        for shape in shapes:
            self._add(finish, shape)

    def add_both_sides(self, finish: Finish, *shapes: Shape) -> None:
        self.add(finish, *shapes, *(shape.mirrored() for shape in shapes))

    def add_sheet(self, finish: Finish, place: Callable[[float, float], Point],
                  cells: tuple[int, int] = (1, 1), mirrored: bool = False) -> None:
        """`place` says where a point lies, from its shares across and down the patch."""
        columns, rows = cells
        shares = [(column / columns, row / rows)
                  for row in range(rows + 1) for column in range(columns + 1)]
        firsts = (row * (columns + 1) + column for row in range(rows) for column in range(columns))
        faces = [[it, it + columns + 1, it + columns + 2, it + 1] for it in firsts]
        self._add(finish, Shape([place(*it) for it in shares], faces),
                  np.abs(np.array(shares) - (mirrored, 0)))

    def add_turned(self, finish: Finish, profile: Sequence[tuple[float, float]], sides: int,
                   at: Point = ORIGIN) -> None:
        """Turns (height, radius) pairs about Y, with the patch mirrored at the back for no seam."""
        along = np.r_[0, np.cumsum(np.linalg.norm(np.diff(profile, axis=0), axis=1))]
        shares = [(abs(2 * side / sides - 1), 1 - it / along[-1])
                  for it in along for side in range(sides)]
        self._add(finish, lathe(profile, Y_AXIS, sides, capped=False).moved(at), np.array(shares))

    def put(self, other: "Assembly", at: Point = ORIGIN, yaw_deg: float = 0.0,
            roll_deg: float = 0.0) -> None:
        """Adds a copy of another, rolled about Z and then turned about Y."""
        turn = np.array(Matrix.Rotation(np.radians(yaw_deg), 3, "Y")
                        @ Matrix.Rotation(np.radians(roll_deg), 3, "Z")).T
        self.parts += [replace(it, places=it.places @ turn + at, normals=it.normals @ turn)
                       for it in other.parts]
        self.solids += [it.warped(lambda point: tuple(np.array(point) @ turn + at))
                        for it in other.solids]

    def write(self, path: Path) -> None:
        gltf.write(path, [_dusty(it) for it in self.parts], self.solids)


def _dusty(part: Triangles) -> Triangles:
    low = smoothstep(DUSTY_BELOW_M, -0.1, part.places[..., 1:2])
    cover = 0.03 + 0.5 * low + 0.1 * np.maximum(part.normals[..., 1:2], 0.0)
    return replace(part, colours=mix(part.colours, atlas.DUST / atlas.BARE_LEVEL, cover))


def sag(share: float) -> float:
    """0 at each end of a hanging line and 1 in its middle."""
    return 4 * share * (1 - share)


def square_ring(half_x: float, y: float, half_z: float) -> Sequence[Point]:
    """Anticlockwise from above."""
    return [(half_x, y, half_z), (half_x, y, -half_z), (-half_x, y, -half_z), (-half_x, y, half_z)]
