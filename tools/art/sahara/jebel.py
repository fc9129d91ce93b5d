"""Table mountains for the skyline: hard beds that stand as cliffs, with scree under each.

Each table is a stack of rings, wrapped in one picture of its beds as seen from the side. A picture
from above would leave a cliff only two or three texels, and blur the rest at so low an angle.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fields import Field, Random, smoothstep
from plants.mesh import UP, Mesh, Vertex, unit, vertex
from sahara import jebel_face as face

JEBEL = "jebel"
BLOCK_M = 8.0  # between the joints of the main cliff, on average
DIP = 0.025  # of the beds, along X
HOLLOW_SHADE = 0.5
ONE_FACET = 0.95  # the cosine within which a triangle shares the last one's normal and corners


class Table(NamedTuple):
    centre: complex
    radii_m: tuple[float, float]
    turn_deg: float
    lift: float  # multiplies its heights
    cap: float  # the share of its top that the highest bed still covers


TABLES = (
    Table(-62 + 0j, (92, 46), -10, 1.0, 0.7), Table(-172 + 38j, (30, 20), 35, 0.86, 0.0),
    Table(52 - 26j, (30, 24), 0, 0.93, 0.0), Table(148 + 20j, (25, 17), -20, 1.0, 0.62),
    Table(200 - 24j, (6.5, 5), 0, 0.9, 0.0), Table(104 + 6j, (4.5, 4), 0, 0.76, 0.0),
)


class Ring(NamedTuple):
    turns: Field  # how far round each point is, from 0 to 1, and the first is repeated at 1
    places: Field  # x, y and z
    level_m: float  # in the picture
    hollow: Field  # from 0 to 1


def _wander(turns: Field, count: float, random: Random) -> Field:
    """Of deviation 1, with about `count` swings on the way round."""
    cycles = np.maximum(np.round(count * np.array([0.6, 0.85, 1.1, 1.45])), 1)
    waves = np.sin(2 * np.pi * (turns[:, None] * cycles + random.random(len(cycles))))
    return np.asarray(waves.sum(axis=1) / np.sqrt(len(cycles) / 2))


def _uneven_turns(count: int, random: Random) -> Field:
    ends = np.cumsum([0.0, *random.lognormal(0.0, 0.5, count)])
    return np.asarray(ends / ends[-1])


def _closed(values: Field) -> Field:
    return np.append(values[:-1], values[0])


class Outline:
    """A table's oval, by the share of the way round it."""

    def __init__(self, table: Table) -> None:
        angle = -np.linspace(0, 2 * np.pi, 257)
        turn = np.exp(1j * np.radians(table.turn_deg))
        long_m, short_m = table.radii_m
        self.table = table
        self.spokes = (long_m * np.cos(angle) + 1j * short_m * np.sin(angle)) * turn
        self.outwards = np.exp(1j * angle) * turn
        run_m = np.cumsum([0.0, *np.abs(np.diff(self.spokes))])
        self.length_m, self.turns = float(run_m[-1]), run_m / run_m[-1]

    def places(self, turns: Field, out_m: Field, y: Field, shrink: float = 1.0) -> Field:
        at = (self.table.centre + shrink * np.interp(turns, self.turns, self.spokes)
              + out_m * np.interp(turns, self.turns, self.outwards))
        return np.column_stack([at.real, y * self.table.lift * (1 - DIP * at.real / 80), at.imag])


def _rings(outline: Outline, random: Random) -> Iterator[Ring]:
    """From the sand up."""
    length_m, least_m = outline.length_m, min(outline.table.radii_m)
    blocks = max(round(length_m / BLOCK_M), 5)
    joints = _uneven_turns(blocks, random)
    bays = np.abs(_wander(joints, length_m / 130, random)) - 0.8
    clefts = _closed(1.0 * (random.random(blocks + 1) < 0.16))
    line_m = 0.2 * least_m * bays + min(0.3 * least_m, 6.0) * (
        _closed(random.normal(0, 0.4, blocks + 1)) - clefts)
    reach = min(0.62 + least_m / 100, 1.0)

    # Scree lies in ribs, which run down from the cliff with a gully between each two.
    ribs = _uneven_turns(2 * max(round((length_m + 170) / 27), 4), random)
    crest = _closed(np.resize([1.0, -1.0], len(ribs)) * random.uniform(0.25, 1.0, len(ribs)))
    lobes = _wander(ribs, (length_m + 200) / 110, random)
    under_m = np.interp(ribs, joints, 0.2 * least_m * bays)

    def scree(out_m: float, level_m: float, rib_m: float) -> Ring:
        out = reach * out_m * (1 + 0.13 * lobes) + under_m + rib_m * crest
        places = outline.places(ribs, out, level_m + 0.12 * rib_m * crest)
        return Ring(ribs, places, level_m, smoothstep(0.2, -1.0, crest) * rib_m / 9)

    foot = ribs[::2]
    yield Ring(foot, outline.places(foot, reach * 112 * (1 + 0.13 * lobes[::2]), 0 * foot), 0.0,
               0 * foot)
    yield scree(54, face.LEDGE_M[0], 6.0)
    yield scree(52, face.LEDGE_M[1], 5.0)
    yield scree(22, (face.LEDGE_M[1] + face.CLIFF_M[0]) / 2, 3.6)

    # Each block of the cliff stands out or back as a whole, and has lost more or less of its top.
    sides = np.append(np.column_stack([joints[:-1], joints[1:] - 0.2 * np.diff(joints)]), 1)

    def each(values: Field) -> Field:
        return np.repeat(values, 2)[:-1]

    wall_m = each(line_m) + _closed(random.normal(0, 0.7, len(sides)))
    hollow = smoothstep(0.0, -0.3 * least_m, each(line_m))
    heaped_m = 3.0 * np.interp(sides, ribs, crest) + 2.0 * _wander(sides, length_m / 70, random)
    worn_m = each(_closed(random.exponential(1.1, blocks + 1)) + 4.0 * clefts)
    worn_m += 7.0 * smoothstep(0.5, 1.5, each(bays))
    yield Ring(sides, outline.places(sides, wall_m + 3.6, face.CLIFF_M[0] + heaped_m),
               face.CLIFF_M[0], hollow)
    waist_m = sum(face.CLIFF_M) / 2
    bulge_m = 1.4 + each(_closed(random.normal(0, 1.1, blocks + 1)))
    y = waist_m - 0.4 * worn_m + _closed(random.uniform(-2.0, 2.0, len(sides)))
    yield Ring(sides, outline.places(sides, wall_m + bulge_m, y), waist_m, hollow)
    yield Ring(sides, outline.places(sides, wall_m, face.CLIFF_M[1] - worn_m), face.CLIFF_M[1],
               0.7 * hollow)

    cap, top_m = outline.table.cap, face.CLIFF_M[1] + 1.0
    if cap:
        few = _uneven_turns(blocks // 2, random)
        edge_m = 0.12 * least_m * (_wander(few, length_m / 60, random) - 1)
        for level_m, inset_m in zip(face.CAP_M, (0.0, 1.5)):
            y = level_m + _closed(random.normal(0, 0.5, len(few)))
            yield Ring(few, outline.places(few, edge_m - inset_m, y, cap), level_m, 0 * few)
        top_m = face.HEIGHT_M
    spine = np.linspace(0, 1, 5)
    yield Ring(spine, outline.places(spine, 0 * spine, top_m + 0 * spine, 0.0), top_m, 0 * spine)


def _stitch(low: Ring, high: Ring) -> Iterator[tuple[tuple[Ring, int], ...]]:
    """The triangles between two rings, each as three of their points."""
    i = j = 0
    while i + j < len(low.turns) + len(high.turns) - 2:
        if j == len(high.turns) - 1 or (i < len(low.turns) - 1
                                        and low.turns[i + 1] <= high.turns[j + 1]):
            yield (low, i), (low, i + 1), (high, j)
            i += 1
        else:
            yield (low, i), (high, j + 1), (high, j)
            j += 1


def _add_table(mesh: Mesh, table: Table, random: Random) -> None:
    outline = Outline(table)
    rings = list(_rings(outline, random))
    first_u, wraps = random.random(), (outline.length_m + 60) / face.WIDTH_M

    def corner(ring: Ring, index: int, normal: Field) -> Vertex:
        uv = first_u + wraps * ring.turns[index], face.row_of(ring.level_m)
        return vertex(ring.places[index], uv, normal, 1 - HOLLOW_SHADE * ring.hollow[index])

    for low, high in zip(rings, rings[1:]):
        normal = -UP
        for points in _stitch(low, high):
            a, b, c = (ring.places[index] for ring, index in points)
            own = unit(np.cross(b - a, c - a))
            if own.any():
                normal = normal if own @ normal > ONE_FACET else own
                mesh.fan(JEBEL, [corner(*it, normal) for it in points])


def make() -> dict[str, Mesh]:
    mesh, random = Mesh(), np.random.default_rng(6)
    for table in TABLES:
        _add_table(mesh, table, random)
    return {JEBEL: mesh}
