"""A slot canyon's wall: Navajo, scoured by floods into hollows that meet in sweeping fins.

It is one sheet, whose columns follow the fins and whose rows follow the beds. No crest cuts
across a triangle, so few triangles look smooth, and the images wrap round it with no seam.
"""

import numpy as np

from fields import Field, Indices, Random, mix, smoothstep
from modelling.gltf import Triangles, unit
from rocks import finish, sandstone
from rocks.cliffs import BURIED_M, Plan

FLUTES = 9  # round the face and both ends
FLUTE_COLUMNS = np.array([0.0, 0.05, 0.16, 0.32, 0.5, 0.68, 0.84, 0.95])
BACK_COLUMNS = 4
WORKED_TURN = 0.8 * np.pi  # each way from the middle of the face
ROUNDNESS = 0.62  # of its plan: 1 is an ellipse and 0 a rectangle
HOLLOW_M = 2.1
SWEEP_M = 2.2
DIP = 0.09
STRETCH = 2.2  # of the images along the beds, which turns cracks into bands
VARNISH = 0.6
BED_TINTS = np.array([(0.86, 0.9, 0.98), (1.12, 1.42, 1.7)])  # paler than the rock of the cliffs

# From the foot up: a share of the height, and metres outward. Floods undercut it, a hard bed
# stands out as a lip, and above the brow it steps back.
PROFILE = np.array([
    (0.0, 0.7), (0.04, 0.45), (0.08, 0.0), (0.13, -0.3), (0.19, -0.35), (0.25, -0.1), (0.3, 0.35),
    (0.33, 0.7), (0.345, 0.75), (0.36, 0.45), (0.4, 0.2), (0.46, 0.2), (0.52, 0.45), (0.57, 0.85),
    (0.61, 1.3), (0.63, 1.4), (0.645, 1.05), (0.68, 0.65), (0.73, 0.5), (0.77, 0.7), (0.79, 0.95),
    (0.815, 0.85), (0.83, 0.1), (0.86, -0.3), (0.89, -0.1), (0.915, -0.2), (0.93, -1.1),
    (0.965, -1.2), (0.99, -1.5), (1.0, -2.1),
])


def _waves(random: Random, along: Field, up: Field, lengths_m: tuple[float, float]) -> Field:
    """Smooth, and from about -1 to 1."""
    rates = random.uniform(0.6, 1.3, (4, 2)) * random.choice([-1, 1], (4, 2)) / lengths_m
    phases = random.uniform(0.0, 1.0, 4)
    return np.asarray(0.45 * np.sum([np.sin(2 * np.pi * (a * along + b * up + phase))
                                     for (a, b), phase in zip(rates, phases)], axis=0))


def _outline(plan: Plan) -> tuple[Field, Field, Field, float]:
    """Metres along it from the face's middle, points, outward normals, and how far it is worked."""
    turns = np.linspace(-np.pi, np.pi, 801)
    sine, cosine = np.sin(turns), np.cos(turns)
    points = np.c_[np.sign(sine) * np.abs(sine) ** ROUNDNESS * plan.width_m / 2,
                   np.sign(cosine) * np.abs(cosine) ** ROUNDNESS * plan.depth_m / 2 + plan.middle_z]
    along = np.r_[0, np.cumsum(np.linalg.norm(np.diff(points, axis=0), axis=1))]
    along -= along[-1] / 2
    outward = unit(np.gradient(points, axis=0)[:, ::-1] * (-1, 1))
    return along, points, outward, float(np.interp(WORKED_TURN, turns, along))


def _sheet(random: Random, plan: Plan, height_m: float) -> tuple[Field, Field]:
    """Places by row and column, and how far round the outline each lies."""
    lengths, points, normals, worked_m = _outline(plan)
    fins = np.r_[0, np.cumsum(random.uniform(0.6, 1.5, FLUTES))]
    flute = np.r_[(np.arange(FLUTES)[:, None] + FLUTE_COLUMNS).ravel(), FLUTES]
    worked = np.interp(flute, np.arange(FLUTES + 1), worked_m * (2 * fins / fins[-1] - 1))
    back = np.linspace(worked_m, lengths[-1], BACK_COLUMNS // 2 + 1)[1:]
    columns = np.r_[-back[::-1], worked, back][None]
    hollow = np.pad(np.sin(np.pi * (flute % 1)) ** 1.15, len(back))
    free = smoothstep(lengths[-1], worked_m, np.abs(columns))  # so that its two edges meet behind

    share = np.r_[-BURIED_M / height_m, PROFILE[:, 0]][:, None]
    proud = np.r_[PROFILE[0, 1], PROFILE[:, 1]][:, None]
    level, raised = share * height_m, smoothstep(0.0, 0.25, share)
    along = columns + free * SWEEP_M * _waves(random, columns, level, (60.0, 19.0))
    depth = HOLLOW_M * np.clip(0.7 + 0.5 * _waves(random, columns, level, (15.0, 17.0)), 0.1, 1.1)
    lips = 0.8 + 0.5 * free * raised * _waves(random, columns, level, (22.0, 12.0))
    brow = smoothstep(0.8, 0.95, share)
    out = proud * (lips + brow * (0.9 - lips)) - hollow * depth * (0.6 + 0.4 * raised - 0.6 * brow)
    out += 0.45 * free * raised * _waves(random, columns, level, (19.0, 15.0))

    x, z = (np.interp(along, lengths, point) + out * np.interp(along, lengths, normal)
            for point, normal in zip(points.T, normals.T))
    y = level + raised * (DIP * x + 0.6 * free * _waves(random, columns, level, (20.0, 30.0)))
    places = np.dstack([x, y, z])
    ridge = places[-1] * (0.8, 0.0, 0.0) + (0.0, height_m + 0.6, plan.middle_z)
    ridge[:, 1] += DIP * ridge[:, 0]
    return np.concatenate([places, ridge[None]]), np.concatenate([along, along[-1:]])


def _triangles(places: Field) -> Indices:
    """Each cell is split along its shorter diagonal."""
    number = np.arange(places[..., 0].size).reshape(places.shape[:2])
    cells = np.dstack([number[:-1, :-1], number[:-1, 1:], number[1:, 1:], number[1:, :-1]])
    cells = cells.reshape(-1, 4)
    corners = places.reshape(-1, 3)[cells]
    diagonals = np.linalg.norm(corners[:, :2] - corners[:, 2:], axis=2)
    cells = np.where(diagonals[:, :1] < diagonals[:, 1:], cells, np.roll(cells, 1, axis=1))
    return np.asarray(cells[:, (0, 1, 2, 0, 2, 3)].reshape(-1, 3))


def wall(seed: int, plan: Plan, height_m: float) -> Triangles:
    random = np.random.default_rng(seed)
    places, along = _sheet(random, plan, height_m)
    vertices, triangles = places.reshape(-1, 3), _triangles(places)
    normals = unit(np.cross(np.gradient(places, axis=1), np.gradient(places, axis=0)))
    normals = normals.reshape(-1, 3)[triangles]
    steps = np.linalg.norm(np.diff(places, axis=0, prepend=places[:1]), axis=2).mean(1)
    down = np.broadcast_to(-np.cumsum(steps)[:, None], along.shape)
    uvs = np.dstack([along / STRETCH, down]).reshape(-1, 2) / sandstone.TILE_M + random.random(2)
    beds = mix(BED_TINTS[0], BED_TINTS[1], random.random((len(places), 1)))
    colours = finish.colours(vertices, triangles, normals, VARNISH)
    return Triangles(sandstone.COATING, vertices[triangles], normals, uvs[triangles],
                     colours * beds[triangles // places.shape[1]])
