"""What every piece has: a deck, walls, rails and posts, a route, and the mesh that cars feel."""

from functools import cache

import numpy as np

from fields import Field, smoothstep
from harbour.materials import GALVANISED, HAZARD, Colour, Finish, Material, steel
from harbour.model import UP, Model, unit
from modules import textures
from modules.courses import HALF_WIDTH_M, Course

# Baked shade would differ from piece to piece, and show at each joint.
DIRT, TIMBER = (Material(it, it, occluded=False) for it in (textures.DIRT, textures.TIMBER))
ORANGE, IRON = steel((0.8, 0.22, 0.035)), steel((0.36, 0.36, 0.35))
DUST: Colour = (1.0, 0.7, 0.52)

WALL_M, WALL_THICKNESS_M, FOOTING_M, DECK_DEPTH_M = 0.85, 0.12, 0.65, 0.6
POST_M, POST_OVER_WALL_M, BAY_M = 0.16, 0.12, 3.0
LEAST_RAKED_M, RAKE = 1.6, 0.55
LONGEST_ROW_M, ROW_TOLERANCE_M = 6.0, 0.022
PLATE_M, PLATE_LIFT_M = 0.7, 0.015
NODE_STEP_M = 4.0

# From the middle out: the offset, and how light the road is there. It is flat across, or levels of
# detail would open steps between pieces.
COLUMNS = ((0.0, 0.88), (1.7, 0.64), (3.6, 0.84), (5.3, 1.0), (HALF_WIDTH_M, 0.72))
RAIL = ((-0.03, -0.11), (-0.03, 0.02), (0.15, 0.02))  # outward and up


def _rows(course: Course, start_m: float, end_m: float, bumpy: bool, longest_m: float) -> Field:
    """The fewest distances between which both edges are all but straight."""
    along = np.linspace(start_m, end_m, 2 * round(end_m - start_m) + 1)
    edges = course.at(along[:, None], np.array([-HALF_WIDTH_M, HALF_WIDTH_M]))
    edges[..., 1] += bumpy * course.bumps(along)[:, None]
    kept = [0]
    for last in range(2, len(along)):
        run = edges[kept[-1]:last + 1]
        stray_m = np.abs(run - np.linspace(run[0], run[-1], len(run))).max()
        if stray_m > ROW_TOLERANCE_M or along[last] - along[kept[-1]] > longest_m:
            kept.append(last - 1)
    return np.asarray(along[[*kept, -1]])


def _quads(corners: Field) -> Field:
    """Seen from outside, a grid's columns run to the right and its rows up."""
    low, right, far, high = corners[:-1, :-1], corners[:-1, 1:], corners[1:, 1:], corners[1:, :-1]
    triangles: Field = np.stack([low, right, far, low, far, high], axis=2)
    return triangles.reshape(-1, 3, corners.shape[-1])


def _skin(model: Model, material: Material, grid: Field, uvs: Field, colours: Field,
          normals: Field | None = None) -> None:
    if normals is None:
        normals = unit(np.cross(np.gradient(grid, axis=1), np.gradient(grid, axis=0)))
    corners = np.dstack([grid, normals, uvs, np.broadcast_to(colours, grid.shape)])
    model.triangles.setdefault(material, []).append(_quads(corners))


def _repeats(course: Course, along_m: Field, tile_m: float) -> Field:
    """A whole number to a piece, so that the image runs on into the next."""
    return along_m * round(course.length_m / tile_m) / course.length_m


def _road(course: Course, along: Field, left: Field) -> Field:
    return np.asarray(course.at(along, left) + course.bumps(along)[..., None] * UP)


def _deck(model: Model, course: Course, start_m: float, end_m: float, planked: bool) -> None:
    offsets, lights = np.array([*COLUMNS[:0:-1], *COLUMNS]).T
    offsets *= np.sign(len(COLUMNS) - 1 - np.arange(len(offsets)))
    left, along = np.meshgrid(offsets, _rows(course, start_m, end_m, True, LONGEST_ROW_M))
    grid = _road(course, along, left)
    hair_m = 0.25
    ahead = _road(course, along + hair_m, left) - _road(course, along - hair_m, left)
    normals = unit(np.cross(ahead, _road(course, along, left + hair_m) - grid))
    # The driven line wanders, but is the same at every end.
    swing = np.sin(np.pi * along / course.length_m) * np.sin(0.31 * along + 0.9 * left)
    light = (lights + 0.1 * swing + 0.8 * (course.bumps(along) - course.bumps(along).max() / 2))
    colours = light[..., None] * np.ones(3)
    if planked:
        from_end_m = np.minimum(along - start_m, end_m - along)
        dusty = np.maximum(smoothstep(9, 0, from_end_m), smoothstep(4, 6, np.abs(left)))
        colours *= 1 + 0.8 * dusty[..., None] * (np.array(DUST) - 1)
    material, tile_m = (TIMBER, textures.TIMBER_M) if planked else (DIRT, textures.DIRT_M)
    _skin(model, material, grid, np.dstack([-left / tile_m, -_repeats(course, along, tile_m)]),
          colours, normals)
    stride = 2 if course.bank(along).any() else len(offsets) - 1
    model.felt.append((material, _quads(grid[:, ::stride])))


def _wall(model: Model, course: Course, side: int, along: Field) -> None:
    """`side` is 1 on the left."""
    inner, outer = (course.at(along, side * (HALF_WIDTH_M + it)) for it in (0, WALL_THICKNESS_M))
    foot = outer.copy()
    foot[:, 1] = np.minimum(course.bed_m(along), outer[:, 1]) - FOOTING_M
    for way, low, edge in ((-side, inner, inner), (side, foot, outer)):
        grid = np.stack([low, edge + WALL_M * UP])
        u = np.broadcast_to(way * _repeats(course, along, textures.TIMBER_M), grid.shape[:2])
        uvs = np.dstack([-u, (grid[1, :, 1] - grid[..., 1]) / textures.TIMBER_M])
        colours = np.array([np.array(DUST) * 0.9, (1, 1, 1)])[:, None]
        _skin(model, TIMBER, grid[:, ::-way], uvs[:, ::-way], colours)
        model.felt.append((TIMBER, _quads(grid[:, ::-way])))
    rail = np.stack([course.at(along, side * (HALF_WIDTH_M + out)) + (WALL_M + up) * UP
                     for out, up in RAIL], axis=1)
    for face in range(len(RAIL) - 1):
        model.sheet(rail[:, face:face + 2][:, ::-side], ORANGE)
    for end, way in ((0, side), (-1, -side)):
        top = inner[end] + WALL_M * UP, outer[end] + WALL_M * UP
        model.face([inner[end], *top, outer[end]][::way], IRON)


def _underside(model: Model, course: Course, along: Field) -> None:
    """It shows where a piece stands on a trestle."""
    left, rows = np.meshgrid([-HALF_WIDTH_M, HALF_WIDTH_M], along)
    _skin(model, TIMBER, course.at(rows, left) - DECK_DEPTH_M * UP,
          np.dstack([left, rows]) / textures.TIMBER_M, np.full(3, 0.7))


@cache
def _post() -> Model:
    """An H section a metre tall, with its flanges along the road."""
    model = Model()
    for x in (-POST_M / 2, POST_M / 2 - 0.03):
        model.box((x, 0, -POST_M / 2), (x + 0.03, 1, POST_M / 2), IRON, omit="-y")
    model.box((-POST_M / 2, 0, -0.015), (POST_M / 2, 1, 0.015), IRON, omit="-y-x+x")
    return model


@cache
def _tube(finish: Finish) -> Model:
    model = Model()
    model.tube((0, 0, 0), (0, 0, 1), 0.05, finish, 5)
    return model


def strut(model: Model, start: Field, end: Field, finish: Finish = GALVANISED,
          stoutness: float = 1.0) -> None:
    x, y, z = run = end - start
    model.place(_tube(finish), start, np.degrees(np.arctan2(x, z)),
                -np.degrees(np.arctan2(y, np.hypot(x, z))),
                (stoutness, stoutness, float(np.linalg.norm(run))))


def _posts(model: Model, course: Course, side: int) -> None:
    """Tall ones are raked from outside."""
    bays = round(course.length_m / BAY_M)
    for along_m in np.linspace(POST_M / 2, course.length_m - POST_M / 2, bays + 1):
        out_m = HALF_WIDTH_M + WALL_THICKNESS_M + POST_M / 4
        edge = course.at(along_m, side * out_m)
        foot = edge.copy()
        foot[1] = min(float(course.bed_m(along_m)), edge[1]) - FOOTING_M
        height_m = edge[1] - foot[1] + WALL_M + POST_OVER_WALL_M
        model.place(_post(), foot, course.heading_deg(along_m), scale=(1, height_m, 1))
        if edge[1] - foot[1] > LEAST_RAKED_M:
            toe = course.at(along_m, side * (out_m + RAKE * height_m))
            toe[1] = foot[1]
            strut(model, toe, edge + WALL_M / 2 * UP)


def _plate(model: Model, course: Course, along_m: float) -> None:
    along, left = np.meshgrid([along_m - PLATE_M / 2, along_m + PLATE_M / 2],
                              [-HALF_WIDTH_M, HALF_WIDTH_M])
    corners = course.at(along, left) + PLATE_LIFT_M * UP
    model.face([corners[0, 0], corners[0, 1], corners[1, 1], corners[1, 0]], HAZARD)


def roadway(course: Course) -> Model:
    model = Model()
    breaks = (0.0, *course.planked_m, course.length_m)
    for stretch, (start_m, end_m) in enumerate(zip(breaks, breaks[1:])):
        if end_m > start_m:
            _deck(model, course, start_m, end_m, planked=stretch == 1)
    along = _rows(course, 0, course.length_m, False, course.length_m)
    _underside(model, course, along)
    for side in (-1, 1):
        _wall(model, course, side, along)
        _posts(model, course, side)
    for along_m in course.lips_m:
        _plate(model, course, along_m)
    spans = round(course.length_m / NODE_STEP_M) if course.turn_deg else 2
    for number, at in enumerate(course.at(np.linspace(0, course.length_m, spans + 1), 0)):
        model.marks.append((f"road_{number:03}", at, HALF_WIDTH_M))
    return model
