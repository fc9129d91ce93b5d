"""The parts that machines are made of: pipes, bolts, joints, springs and sheet panels."""

import math
from collections.abc import Sequence
from typing import Any

from mathutils import Vector
from mathutils.bvhtree import BVHTree

from modelling.shapes import Point, Shape, bent, between, hull, lathe, loft, tube

Profile = Sequence[tuple[float, float]]

# Dirt and occlusion are vertex colours, so long parts need vertices along the way.
LONGEST_EDGE = 0.2
FAR = 3.0

# A sheet's cells must be nearly flat, or its two sides cross and it shades itself.
LONGEST_CELL = 0.13


def towards(start: Point, end: Point) -> Any:
    return (Vector(end) - Vector(start)).normalized()


def shifted(point: Point, x: float = 0.0, y: float = 0.0, z: float = 0.0) -> Point:
    return (point[0] + x, point[1] + y, point[2] + z)


def along(point: Point, direction: Point, distance: float) -> Point:
    return tuple(Vector(point) + Vector(direction).normalized() * distance)


def turned(at: Point, axis: Point, profile: Profile, sides: int = 12) -> Shape:
    return lathe(profile, axis, sides).moved(at)


def drum(at: Point, axis: Point, radius: float, length: float, sides: int = 12) -> Shape:
    """A chamfered cylinder centred on `at`."""
    half, edge = length / 2, min(0.005, length / 4, radius / 4)
    profile = [(-half, radius - edge), (edge - half, radius), (half - edge, radius),
               (half, radius - edge)]
    return turned(at, axis, profile, sides)


def hoop(at: Point, axis: Point, radius: float, wire: float, sides: int = 16,
         facets: int = 5) -> Shape:
    angles = [math.tau * step / facets for step in range(facets + 1)]
    profile = [(-wire * math.cos(it), radius + wire * math.sin(it)) for it in angles]
    return lathe(profile, axis, sides, capped=False).moved(at)


def bolt(at: Point, axis: Point, radius: float = 0.009) -> Shape:
    """A hexagon head that stands on `at`."""
    return turned(at, axis, [(0.0, radius), (0.9 * radius, 0.92 * radius)], 6)


def circle_of(at: Point, axis: Point, radius: float, count: int) -> list[Point]:
    return lathe([(0.0, radius)], axis, count, capped=False).moved(at).vertices


def bolt_circle(at: Point, axis: Point, radius: float, count: int, size: float) -> list[Shape]:
    return [bolt(place, axis, size) for place in circle_of(at, axis, radius, count)]


def box_section(centre: Point, width: float, depth: float) -> list[Point]:
    """The corners of a beam that runs along Z."""
    return [shifted(centre, x * width, y * depth) for x in (-0.5, 0.5) for y in (-0.5, 0.5)]


def _divided(rows: Sequence[Sequence[Any]], longest: float) -> list[list[Any]]:
    """Adds rows between those that are further apart than `longest`."""
    filled = [list(rows[0])]
    for starts, ends in zip(rows, rows[1:]):
        steps = math.ceil(max((a - b).length for a, b in zip(starts, ends)) / longest)
        filled += [[a.lerp(b, (step + 1) / steps) for a, b in zip(starts, ends)]
                   for step in range(steps)]
    return filled


def pipe(points: Sequence[Point], radius: float, bend: float = 0.08, sides: int = 10) -> Shape:
    path = [[it] for it in bent([Vector(point) for point in points], bend)]
    return tube([it for it, in _divided(path, LONGEST_EDGE)], radius, sides=sides)


def hose(points: Sequence[Point], radius: float, sides: int = 6) -> Shape:
    """A tube that curves all the way between its points."""
    return pipe(points, radius, math.inf, sides)


def bellows(start: Point, end: Point, wide: float, narrow: float, folds: int = 4) -> Shape:
    length, steps = math.dist(start, end), 2 * folds
    profile = [
        (length * step / steps, (wide + (narrow - wide) * step / steps) * (1 - 0.2 * (step % 2)))
        for step in range(steps + 1)
    ]
    return turned(start, towards(start, end), profile)


def lug(eye: Point, root: Point, axis: Point, radius: float, thickness: float = 0.007) -> Shape:
    """A flat tab, rounded about `eye` and wider where it is welded on at `root`."""
    side = towards(eye, root).cross(Vector(axis))
    outline = [*circle_of(eye, axis, radius, 8),
               *(along(root, side, reach * radius) for reach in (-1.5, 1.5))]
    return hull([along(point, axis, half * thickness) for point in outline for half in (-.5, .5)])


def clevis(eye: Point, root: Point, axis: Point, gap: float, radius: float = 0.028) -> list[Shape]:
    return [
        lug(along(eye, axis, half * gap), along(root, axis, half * gap), axis, radius)
        for half in (-0.5, 0.5)
    ]


def pin(at: Point, axis: Point, length: float, radius: float = 0.013) -> Shape:
    return turned(at, axis, [(-length / 2, radius), (length / 2, radius)], 6)


def spring(
    start: Point, end: Point, radius: float, wire: float, turns: int
) -> tuple[Shape, list[float]]:
    """A coil with closed ends, and how far along it each vertex lies, from 0 to 1."""
    per_turn, sides, dead_turns = 12, 6, 0.6
    ring = circle_of((0.0, 0.0, 0.0), towards(start, end), radius, per_turn)
    shares = [
        min(max((step / per_turn - dead_turns) / (turns - 2 * dead_turns), 0.0), 1.0)
        for step in range(turns * per_turn + 1)
    ]
    path = [
        Vector(between(start, end, share)) + Vector(ring[step % per_turn])
        for step, share in enumerate(shares)
    ]
    return tube(path, wire, sides=sides), [share for share in shares for _ in range(sides)]


def sheet(rows: Sequence[Sequence[Point]], bend: float = 0.03, thickness: float = 0.008,
          facets: int = 3) -> Shape:
    """A panel pressed over a grid of points, with rounded creases and a visible edge."""
    creased = [bent([Vector(point) for point in row], bend, facets) for row in rows]
    grid = [bent(list(column), 3 * bend, facets) for column in zip(*creased)]
    grid = _divided(list(zip(*_divided(list(zip(*grid)), LONGEST_CELL))), LONGEST_CELL)
    return thickened(grid, thickness)


def thickened(grid: Sequence[Sequence[Any]], thickness: float) -> Shape:
    """A sheet whose middle passes through a grid of vectors."""
    high, wide = len(grid), len(grid[0])
    front, back = [], []
    for i in range(high):
        for j in range(wide):
            down = grid[min(i + 1, high - 1)][j] - grid[max(i - 1, 0)][j]
            over = grid[i][min(j + 1, wide - 1)] - grid[i][max(j - 1, 0)]
            offset = over.cross(down).normalized() * thickness / 2
            front.append(tuple(grid[i][j] + offset))
            back.append(tuple(grid[i][j] - offset))
    count = len(front)
    cells = [i * wide + j for i in range(high - 1) for j in range(wide - 1)]
    faces = [[it, it + 1, it + wide + 1, it + wide] for it in cells]
    faces += [[corner + count for corner in (a, d, c, b)] for a, b, c, d in faces]
    rim = [*range(wide - 1), *range(wide - 1, count - 1, wide),
           *range(count - 1, count - wide, -1), *range(count - wide, 0, -wide)]
    faces += [[b, a, a + count, b + count] for a, b in zip(rim, [*rim[1:], rim[0]])]
    return Shape([*front, *back], faces)


def wrapped_grid(rings: Sequence[Sequence[Point]], heights: Sequence[float],
                 repeats: int = 1) -> tuple[Shape, tuple[tuple[float, float], ...]]:
    """An open loft and its UVs: an image goes round each ring, at that ring's height in it."""
    sides = len(rings[0])
    whole = loft([[*ring, ring[0]] for ring in rings], capped=False)
    faces = [face for index, face in enumerate(whole.faces) if index % (sides + 1) < sides]
    return (Shape(whole.vertices, faces),
            tuple((repeats * side / sides, it) for it in heights for side in range(sides + 1)))


def pierced(panel: Shape, start: Point, end: Point) -> Any:
    """Where a line from outside meets a panel."""
    tree = BVHTree.FromPolygons([tuple(it) for it in panel.vertices], panel.faces)
    place = tree.ray_cast(Vector(start), towards(start, end))[0]
    assert place is not None, "a line passes beside its panel"
    return place


def grommet(panel: Shape, start: Point, end: Point, radius: float, bead: float) -> Shape:
    """A collar that follows the panel round a tube, which comes from `start` on its outer side."""
    run, around = towards(start, end), radius + bead / 2
    ring = [pierced(panel, it, along(it, run, 1.0)) for it in circle_of(start, run, around, 14)]
    return tube([*ring, *ring[:2]], bead, sides=6)


def dropped_on(panel: Shape, outward: Point, places: Sequence[Point]) -> list[Point]:
    """Where lines through `places` meet a panel, from the side that `outward` points to."""
    return [tuple(pierced(panel, along(it, outward, FAR), it)) for it in places]
