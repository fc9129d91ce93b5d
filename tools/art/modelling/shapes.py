"""Geometry as plain vertex and face lists: tubes, turned parts, bevelled solids and lettering."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import bmesh
import bpy
from mathutils import Matrix, Vector

Point = Sequence[float]

X_AXIS = (1.0, 0.0, 0.0)
Y_AXIS = (0.0, 1.0, 0.0)
Z_AXIS = (0.0, 0.0, 1.0)
BACKWARDS = (0.0, 0.0, -1.0)
ORIGIN = (0.0, 0.0, 0.0)


@dataclass(frozen=True)
class Shape:
    """Faces wind anticlockwise seen from outside."""

    vertices: list[Point]
    faces: list[list[int]]

    def warped(self, warp: Callable[[Any], Point]) -> "Shape":
        return Shape([warp(Vector(vertex)) for vertex in self.vertices], self.faces)

    def moved(self, offset: Point) -> "Shape":
        return self.warped(lambda vertex: tuple(vertex + Vector(offset)))

    def turned(self, axis: Point, degrees: float) -> "Shape":
        rotation = Matrix.Rotation(math.radians(degrees), 3, Vector(axis))
        return self.warped(lambda vertex: tuple(rotation @ vertex))

    def flipped(self) -> "Shape":
        return Shape(self.vertices, [face[::-1] for face in self.faces])

    def mirrored(self) -> "Shape":
        return self.warped(mirror).flipped()


def joined(shapes: Sequence[Shape]) -> Shape:
    whole = Shape([], [])
    for shape in shapes:
        whole.faces.extend([[len(whole.vertices) + it for it in face] for face in shape.faces])
        whole.vertices.extend(shape.vertices)
    return whole


def mirror(point: Point) -> Point:
    return (-point[0], point[1], point[2])


def across(half: Sequence[Point]) -> list[Point]:
    """Continues a path on the left side through its mirror image on the right."""
    return [*half, *(mirror(point) for point in reversed(half))]


def between(start: Point, end: Point, fraction: float) -> Point:
    return tuple(a + (b - a) * fraction for a, b in zip(start, end))


def loft(rings: Sequence[Sequence[Point]], capped: bool = True) -> Shape:
    """Skins rings of equal length, each anticlockwise about the direction of travel."""
    sides = len(rings[0])
    faces = []
    for first in range(0, (len(rings) - 1) * sides, sides):
        for side in range(sides):
            here, beside = first + side, first + (side + 1) % sides
            faces.append([here, beside, beside + sides, here + sides])
    if capped:
        faces.append(list(reversed(range(sides))))
        faces.append(list(range((len(rings) - 1) * sides, len(rings) * sides)))
    return Shape([point for ring in rings for point in ring], faces)


def _circle(centre: Any, axis: Any, spoke: Any, radius: float, sides: int) -> list[Point]:
    other = axis.cross(spoke)
    angles = (math.tau * side / sides for side in range(sides))
    return [centre + (spoke * math.cos(it) + other * math.sin(it)) * radius for it in angles]


def bent(path: list[Any], bend: float, facets: int = 3) -> list[Any]:
    rounded = [path[0]]
    for before, corner, after in zip(path, path[1:], path[2:]):
        reach = min(bend, 0.45 * (before - corner).length, 0.45 * (after - corner).length)
        start = corner + (before - corner).normalized() * reach
        end = corner + (after - corner).normalized() * reach
        for fraction in (step / facets for step in range(facets + 1)):
            rounded.append(start.lerp(corner, fraction).lerp(corner.lerp(end, fraction), fraction))
    return [*rounded, path[-1]]


def tube(points: Sequence[Point], radius: float, bend: float = 0.0, sides: int = 8) -> Shape:
    """A capped tube whose corners are rounded over `bend` metres each way."""
    path = [Vector(point) for point in points]
    if bend > 0.0:
        path = bent(path, bend)
    spoke = (path[1] - path[0]).orthogonal()
    rings = []
    for index, centre in enumerate(path):
        arriving = centre - path[max(index - 1, 0)]
        leaving = path[min(index + 1, len(path) - 1)] - centre
        axis = (arriving.normalized() + leaving.normalized()).normalized()
        # Carrying the last ring's spoke forward keeps the tube from twisting.
        spoke = (spoke - axis * spoke.dot(axis)).normalized()
        rings.append(_circle(centre, axis, spoke, radius, sides))
    return loft(rings)


def lathe(
    profile: Sequence[tuple[float, float]], axis: Point, sides: int = 12, capped: bool = True
) -> Shape:
    """Turns (distance along the axis, radius) pairs about an axis through the origin."""
    direction = Vector(axis).normalized()
    spoke = direction.orthogonal().normalized()
    rings = [_circle(direction * at, direction, spoke, radius, sides) for at, radius in profile]
    return loft(rings, capped)


def _from_bmesh(mesh: Any) -> Shape:
    """Frees the mesh. Sorts its elements, whose order varies from run to run with addresses."""
    def place(vertex: Any) -> tuple[float, ...]:
        return tuple(round(value, 5) + 0.0 for value in vertex.co)

    places = sorted({place(vertex) for vertex in mesh.verts if vertex.link_faces})
    numbers = {it: number for number, it in enumerate(places)}
    faces = []
    for face in mesh.faces:
        corners = list(dict.fromkeys(numbers[place(vertex)] for vertex in face.verts))
        first = corners.index(min(corners))
        if len(corners) >= 3:
            faces.append(corners[first:] + corners[:first])
    mesh.free()
    return Shape(list(places), sorted(faces))


def hull(points: Sequence[Point], bevel: float = 0.0) -> Shape:
    """The convex solid round some points, with its edges chamfered."""
    mesh = bmesh.new()
    for point in points:
        mesh.verts.new(point)
    bmesh.ops.convex_hull(mesh, input=mesh.verts[:])
    bmesh.ops.recalc_face_normals(mesh, faces=mesh.faces[:])
    bmesh.ops.dissolve_limit(mesh, angle_limit=0.02, verts=mesh.verts[:], edges=mesh.edges[:])
    if bevel > 0.0:
        bmesh.ops.bevel(mesh, geom=mesh.edges[:], offset=bevel, segments=1, affect="EDGES")
    return _from_bmesh(mesh)


def box(centre: Point, size: Point, bevel: float = 0.0) -> Shape:
    halves = (-0.5, 0.5)
    corners = [
        (x * size[0], y * size[1], z * size[2]) for x in halves for y in halves for z in halves
    ]
    return hull(corners, bevel).moved(centre)


def plate(outline: Sequence[Point], thickness: Point, bevel: float = 0.0) -> Shape:
    """A convex outline, swept along the vector `thickness`."""
    return hull([*outline, *(Vector(point) + Vector(thickness) for point in outline)], bevel)


def ball(centre: Point, radius: float, subdivisions: int = 3) -> Shape:
    mesh = bmesh.new()
    bmesh.ops.create_icosphere(mesh, subdivisions=subdivisions, radius=radius)
    return _from_bmesh(mesh).moved(centre)


def text_shape(text: str, **settings: Any) -> Shape:
    """Flat, and read from +Z. The settings are those of Blender's text curves."""
    curve = bpy.data.curves.new("lettering", "FONT")
    curve.body = text
    for name, value in settings.items():
        setattr(curve, name, value)
    holder = bpy.data.objects.new("lettering", curve)
    mesh = bmesh.new()
    mesh.from_mesh(holder.to_mesh())
    bpy.data.objects.remove(holder)
    return _from_bmesh(mesh)


def lettering(text: str, height: float) -> Shape:
    """Slanted text in Blender's own face, centred on the origin."""
    shape = text_shape(text, align_x="CENTER", align_y="CENTER", resolution_u=3, shear=0.25,
                       space_character=1.08)
    capital_height = 0.7
    return shape.warped(lambda vertex: tuple(vertex * (height / capital_height)))
