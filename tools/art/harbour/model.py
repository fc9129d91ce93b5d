"""A model as it is put together: faces, repeated parts, lamps and solids."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from fields import Field
from harbour import trims
from harbour.materials import Colour, Finish, Material

Point = Sequence[float] | Field
Outline = Sequence[tuple[float, float]]

UP, DOWN = np.array([0.0, 1.0, 0.0]), (0.0, -1.0, 0.0)
ORIGIN = (0.0, 0.0, 0.0)
LUMINANCE = (0.2126, 0.7152, 0.0722)
CREASE_COSINE = 0.7
TIP_M = 0.002  # the least radius, as a triangle with no area has no tangent

# Corners are numbered by the bits x, y and z. Each face runs anticlockwise, seen from outside.
BOX_FACES = {"-x": (0, 1, 3, 2), "+x": (5, 4, 6, 7), "-y": (0, 4, 5, 1), "+y": (3, 7, 6, 2),
             "-z": (4, 0, 2, 6), "+z": (1, 5, 7, 3)}


class Lamp(NamedTuple):
    at: Field
    colour: Colour
    candela: float
    range_m: float
    aim: Field
    cone_deg: tuple[float, float] | None  # inner and outer, from the axis


def unit(vectors: Field) -> Field:
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12))


def axes_along(direction: Field) -> tuple[Field, Field, Field]:
    """Across, up and along. Across is level, and is X for what is upright."""
    along = unit(direction)
    across = np.cross(UP, along) if abs(along[1]) < 0.9999 else np.array([1.0, 0.0, 0.0])
    return unit(across), np.cross(along, unit(across)), along


def pose(at: Point = ORIGIN, yaw_deg: float = 0, pitch_deg: float = 0,
         scale: Point | float = 1.0) -> Field:
    """Yaw turns +Z towards +X, and pitch tips it down."""
    yaw, pitch = np.radians([yaw_deg, pitch_deg])
    turn = np.array([[np.cos(yaw), 0, np.sin(yaw)], [0, 1, 0], [-np.sin(yaw), 0, np.cos(yaw)]])
    tip = np.array([[1, 0, 0], [0, np.cos(pitch), -np.sin(pitch)],
                    [0, np.sin(pitch), np.cos(pitch)]])
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = turn @ tip * scale, at
    return matrix


def box_corners(one: Point, other: Point) -> Field:
    return np.array(list(product(*np.sort([one, other], axis=0).T)), float)


def _strip_uvs(points: Field, normal: Field, name: str) -> Field:
    strip = trims.STRIPS[name]
    edges = np.roll(points, -1, axis=0) - points
    if strip.upright and abs(normal[1]) < 0.999:
        along = unit(np.cross(UP, normal))
    else:
        along = unit(edges[np.argmax(np.linalg.norm(edges, axis=1))])
    up = points @ np.cross(normal, along)
    breadth_m = max(float(np.ptp(up)), 1e-6)
    length_m, height_m = strip.size_m
    if not strip.upright:
        length_m *= float(np.clip(breadth_m / height_m, 0.3, 2.0))
    foot, top = trims.span(name)
    shift = float(points[0] @ (0.37, 0.61, 0.23)) % 1 if not strip.upright else 0.0
    return np.column_stack([points @ along / length_m + shift,
                            foot + (top - foot) * (up - up.min()) / breadth_m])


class Model:
    def __init__(self) -> None:
        # By triangle and corner: position, normal, UV and colour.
        self.triangles: dict[Material, list[Field]] = {}
        self.parts: list[tuple[Model, Field]] = []
        self.lamps: list[Lamp] = []
        self.solids: list[Field] = []
        self.felt: list[tuple[Material, Field]] = []  # a road's triangles, which need not be convex
        self.marks: list[tuple[str, Field, float]] = []  # empty nodes: name, place and scale

    def _add(self, finish: Finish, corners: Field, order: Sequence[Sequence[int]]) -> None:
        coloured = np.column_stack([corners, np.tile(finish.colour, (len(corners), 1))])
        self.triangles.setdefault(finish.material, []).append(coloured[np.array(order)])

    def face(self, corners: Sequence[Point] | Field, finish: Finish,
             uvs: Outline | None = None) -> None:
        """A flat, convex face, anticlockwise from outside."""
        points = np.array(corners, float)
        normal = unit(np.cross(points[1] - points[0], points[2] - points[1]))
        mapped = _strip_uvs(points, normal, finish.strip) if uvs is None else np.array(uvs)
        self._add(finish, np.column_stack([points, np.tile(normal, (len(points), 1)), mapped]),
                  [(0, i, i + 1) for i in range(1, len(points) - 1)])

    def panel(self, left: float, foot: float, right: float, top: float, z: float,
              finish: Finish) -> None:
        """A rectangle that faces +Z."""
        self.face([(left, foot, z), (right, foot, z), (right, top, z), (left, top, z)], finish)

    def _block(self, corners: Field, finish: Finish, omit: str) -> None:
        for side, order in BOX_FACES.items():
            if side not in omit:
                self.face(corners[list(order)], finish)

    def box(self, one: Point, other: Point, finish: Finish, omit: str = "",
            solid: bool = False) -> None:
        """Between opposite corners. `omit` names hidden faces, as in "-y+z"."""
        self._block(box_corners(one, other), finish, omit)
        if solid:
            self.solid(one, other)

    def beam(self, start: Point, end: Point, width: float, depth: float, finish: Finish,
             capped: bool = False) -> None:
        run = np.subtract(end, start)
        local = box_corners((-width / 2, -depth / 2, 0),
                            (width / 2, depth / 2, float(np.linalg.norm(run))))
        self._block(local @ np.array(axes_along(run)) + start, finish, "" if capped else "-z+z")

    def prism(self, outline: Outline, left: float, right: float, finish: Finish,
              bevel: float = 0.0) -> None:
        """A convex outline in (z, y), anticlockwise, drawn out along X."""
        flat = np.array(outline, float)
        inset = flat - bevel * np.sign(flat - flat.mean(axis=0))
        layers = [(left, inset), (left + bevel, flat), (right - bevel, flat), (right, inset)]
        rings = [np.array([(x, y, z) for z, y in ring]) for x, ring in layers]
        self.face(rings[0], finish)
        self.face(rings[-1][::-1], finish)
        for near, far in zip(rings, rings[1:]) if bevel else [(rings[1], rings[2])]:
            for i in range(len(flat)):
                self.face([near[i - 1], far[i - 1], far[i], near[i]], finish)

    def sheet(self, grid: Field, finish: Finish, normals: Field | None = None) -> None:
        """A smooth surface. Seen from outside, its columns run to the right and its rows up."""
        if normals is None:
            normals = unit(np.cross(np.gradient(grid, axis=1), np.gradient(grid, axis=0)))
        rows, columns = grid.shape[:2]
        across, up = (np.r_[0, np.cumsum(np.linalg.norm(np.diff(grid, axis=axis), axis=2)
                                         .max(axis=1 - axis))] for axis in (1, 0))
        strip, (foot, top) = trims.STRIPS[finish.strip], trims.span(finish.strip)
        right_m, up_m = np.meshgrid(across, up)
        if strip.upright:
            u, share = right_m, up_m / up[-1]
        else:
            u, share = up_m, 0.8 - 0.6 * right_m / across[-1]  # clear of the strip's bevels
        corners = np.dstack([grid, normals, u / strip.size_m[0], foot + (top - foot) * share])
        firsts = [row * columns + it for row in range(rows - 1) for it in range(columns - 1)]
        self._add(finish, corners.reshape(-1, 8), [
            triangle for i in firsts
            for triangle in ((i, i + 1, i + columns + 1), (i, i + columns + 1, i + columns))])

    def lathe(self, at: Point, profile: Outline, finish: Finish, sides: int = 10,
              axis: Point = UP) -> None:
        """A profile of (radius, height), from the foot up, creased where it turns sharply."""
        across, up, along = axes_along(np.array(axis, float))
        turns = np.linspace(0, 2 * np.pi, sides + 1)[:, None]
        outward = np.cos(turns) * across + np.sin(turns) * up
        points = np.array(profile, float)
        points[:, 0] = np.maximum(points[:, 0], TIP_M)
        steps = unit(np.diff(points, axis=0))
        creases = 1 + np.flatnonzero(np.sum(steps[1:] * steps[:-1], axis=1) < CREASE_COSINE)
        for first, last in zip([0, *creases], [*creases, len(steps)]):
            run = points[first:last + 1, :, None, None]
            (inner, low), (outer, high) = points[first], points[last]
            if low == high and min(inner, outer) == TIP_M:
                rim = max(inner, outer) * outward[:-1] + low * along + at
                self.face(rim[::-1] if inner < outer else rim, finish)
                continue
            slope = unit(np.gradient(points[first:last + 1], axis=0))[:, :, None, None]
            self.sheet(run[:, 0] * outward + run[:, 1] * along + at, finish,
                       slope[:, 1] * outward - slope[:, 0] * along)

    def tube(self, start: Point, end: Point, radius: float, finish: Finish, sides: int = 6) -> None:
        run = np.subtract(end, start)
        self.lathe(start, [(radius, 0), (radius, float(np.linalg.norm(run)))], finish, sides, run)

    def pipe(self, path: Field, radius: float, finish: Finish, sides: int) -> None:
        """Along a path that lies in one upright plane."""
        across = axes_along(path[-1] - path[0])[0]
        up = np.cross(unit(np.gradient(path, axis=0)), across)[:, None]
        turns = np.linspace(0, 2 * np.pi, sides + 1)[:, None]
        outward = np.cos(turns) * across + np.sin(turns) * up
        self.sheet(path[:, None] + radius * outward, finish, outward)

    def rope(self, start: Point, end: Point, sag_m: float, radius: float, finish: Finish,
             steps: int = 6) -> Field:
        """Returns the points that it hangs through."""
        share = np.linspace(0, 1, steps + 1)[:, None]
        points = start + np.subtract(end, start) * share - 4 * sag_m * share * (1 - share) * UP
        self.pipe(points, radius, finish, 3)
        return np.asarray(points)

    def place(self, part: "Model", at: Point = ORIGIN, yaw_deg: float = 0, pitch_deg: float = 0,
              scale: Point | float = 1.0) -> None:
        """A part is stored once however often it is placed. Its solids are left behind."""
        matrix = pose(at, yaw_deg, pitch_deg, scale)
        self.parts += [(it, matrix @ inner) for it, inner in [(part, np.eye(4)), *part.parts]]
        self.lamps += [it._replace(at=matrix[:3, :3] @ it.at + matrix[:3, 3],
                                   aim=matrix[:3, :3] @ it.aim) for it in part.lamps]

    def place_solid(self, part: "Model", at: Point, yaw_deg: float = 0, pitch_deg: float = 0,
                    scale: float = 1.0) -> None:
        """As `place`, but its solids come too."""
        self.place(part, at, yaw_deg, pitch_deg, scale)
        matrix = pose(at, yaw_deg, pitch_deg, scale)
        self.solids += [it @ matrix[:3, :3].T + matrix[:3, 3] for it in part.solids]

    def solid(self, one: Point, other: Point) -> None:
        self.solids.append(box_corners(one, other))

    def round_solid(self, radius: float, height: float, sides: int = 8) -> None:
        turns = np.arange(sides) * 2 * np.pi / sides
        self.solids.append(np.array([(radius * np.cos(it), y, radius * np.sin(it))
                                     for it in turns for y in (0, height)]))

    def lamp(self, at: Point, colour: Colour, lux: float, distance_m: float, range_m: float,
             cone_deg: tuple[float, float] | None = None, aim: Point = DOWN) -> None:
        """It gives `lux` on its axis at `distance_m`, whatever its colour."""
        left = 1 - (distance_m / range_m) ** 4
        candela = lux * distance_m ** 2 / left / float(np.dot(colour, LUMINANCE))
        self.lamps.append(Lamp(np.array(at, float), colour, candela, range_m,
                               np.array(aim, float), cone_deg))
