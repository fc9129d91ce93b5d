"""The sheet of bark and wood, and the logs and planks that show it.

The sheet is four strips side by side, each of which repeats along its grain.
"""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from fields import smoothstep, to_bytes
from plants.atlas import Floats
from plants.mesh import UNTINTED, UP, Mesh, Tint, level, unit, vertex
from surfaces.canvas import Canvas
from surfaces.textures import albedo, normal_map

TIMBER = "timber"
COLOUR_IMAGE, NORMAL_IMAGE = "timber_colour.jpg", "timber_normal.jpg"
PIXELS, LENGTH_M = 640, 2.6
STRIPS = PINE_BARK, FIR_BARK, BARE_WOOD, END_GRAIN = range(4)
STRIP_REACH = 0.46  # from its middle: the rest keeps its neighbours out of the mips
MOSS: Tint = (0.5, 0.85, 0.25)


def _pine_bark(canvas: Canvas) -> None:
    gap, plate = canvas.cells(26, 7, 0.012)
    _, flake = canvas.cells(70, 44, 0.006)
    furrow = smoothstep(0.012, 0.002, gap)
    canvas.height += 0.003 * canvas.each(plate) + 0.0012 * canvas.each(flake) - 0.014 * furrow
    canvas.paint((0.25, 0.125, 0.065))
    canvas.paint((0.19, 0.15, 0.12), smoothstep(-0.6, 1.2, canvas.each(plate)))
    canvas.shade(0.13 * canvas.each(flake))
    canvas.paint((0.04, 0.028, 0.022), 0.9 * furrow)


def _fir_bark(canvas: Canvas) -> None:
    ridges = np.minimum(np.abs(canvas.noise(0.07, falloff=0.9, stretch=7).T), 1.2)
    canvas.height += 0.01 * ridges + 0.001 * canvas.noise(0.03)
    canvas.paint((0.05, 0.036, 0.028))
    canvas.paint((0.18, 0.14, 0.105), smoothstep(0.05, 0.7, ridges))
    canvas.paint((0.24, 0.28, 0.19), 0.7 * canvas.patches(0.25, 1.0, 0.4) * np.minimum(ridges, 1))
    canvas.shade(0.12 * canvas.noise(0.05, falloff=0.3))


def _bare_wood(canvas: Canvas) -> None:
    grain = canvas.noise(0.06, falloff=0.4, stretch=22).T
    checks = smoothstep(1.7, 2.3, canvas.noise(0.03, stretch=30).T)
    canvas.height += 0.0008 * grain - 0.006 * checks
    canvas.paint((0.36, 0.31, 0.25))
    canvas.paint((0.29, 0.19, 0.11), smoothstep(-0.8, 1.4, canvas.noise(0.3, stretch=6).T))
    canvas.shade(0.13 * grain - 1.3 * checks)


def _end_grain(canvas: Canvas) -> None:
    side_m = LENGTH_M / len(STRIPS)
    place = (canvas.across % side_m + 1j * (canvas.down % side_m)) / side_m - (0.5 + 0.5j)
    radius = np.abs(place) / STRIP_REACH
    rings = np.sin(75 * radius + 1.2 * canvas.noise(0.3, 0.05))
    splits = smoothstep(0.985, 1.0, np.sin(5 * np.angle(place) + canvas.noise(0.6, 0.2) / 3))
    canvas.height += 0.0002 * rings - 0.004 * splits
    canvas.paint((0.55, 0.39, 0.21))
    canvas.paint((0.42, 0.23, 0.1), smoothstep(0.6, 0.4, radius))
    canvas.shade(0.1 * rings + 0.05 * canvas.noise(0.05) - splits * smoothstep(0.8, 0.5, radius))
    canvas.paint((0.07, 0.045, 0.03), smoothstep(0.84, 0.9, radius))


def write_images(folder: Path) -> None:
    colours, normals = [], []
    for strip, draw in zip(STRIPS, (_pine_bark, _fir_bark, _bare_wood, _end_grain)):
        canvas = Canvas(PIXELS, LENGTH_M, np.random.default_rng(strip))
        draw(canvas)
        colours.append(albedo(canvas)[:, :PIXELS // len(STRIPS)])
        normals.append(normal_map(canvas)[:, :PIXELS // len(STRIPS)])
    Image.fromarray(to_bytes(np.hstack(colours))).save(folder / COLOUR_IMAGE, quality=78)
    Image.fromarray(to_bytes(np.hstack(normals))).save(folder / NORMAL_IMAGE, quality=66)


def _uv(strip: int, across: float, along_m: float) -> tuple[float, float]:
    """`across` runs from -1 to 1."""
    return (strip + 0.5 + STRIP_REACH * across) / len(STRIPS), -along_m / LENGTH_M


def _sawn_end(mesh: Mesh, rim: Sequence[Floats], out: Floats, shade: float) -> None:
    turns = [math.tau * i / len(rim) for i in range(len(rim))]
    disc_m = LENGTH_M / len(STRIPS)
    mesh.fan(TIMBER, [
        vertex(place, _uv(END_GRAIN, math.cos(turn), disc_m * (0.5 + STRIP_REACH * math.sin(turn))),
               out, shade)
        for place, turn in zip(rim, turns)
    ])


def stem(
    mesh: Mesh, strip: int, path: Sequence[Floats], radii: Sequence[float], sides: int,
    tints: Sequence[Tint] = (), sawn: bool = False, roots: float = 0.0, moss: float = 0.0,
) -> None:
    """Its bark is mirrored half way round. `roots` flutes its first rings; `moss` lies on top."""
    rings = []
    side, run_m = level(1.0), float(7.3 * path[0].sum() + radii[0] * 31) % LENGTH_M
    for i, (centre, radius) in enumerate(zip(path, radii)):
        along = unit(path[min(i + 1, len(path) - 1)] - path[max(i - 1, 0)])
        side = unit(side - along * (side @ along))
        run_m += math.dist(centre, path[max(i - 1, 0)])
        ring = []
        for j in range(sides + 1):
            turn = math.tau * j / sides
            out = side * math.cos(turn) + np.cross(along, side) * math.sin(turn)
            flute = 1 + roots * 0.4**i * (math.sin(5 * turn + 1.57) + 0.5 * math.sin(2 * turn))
            mossy = moss * max(float(out @ UP), 0) * (0.65 + 0.35 * math.sin(2.1 * i))
            red, green, blue = np.array(tints[i] if tints else UNTINTED) * (
                1 + (np.array(MOSS) - 1) * mossy)
            uv = _uv(strip, (abs(4 * j / sides - 2) - 1) * min(radii[0] / 0.2, 1), run_m)
            ring.append(vertex(centre + out * radius * flute, uv, out, 1, (red, green, blue)))
        rings.append(ring)
    mesh.sheet(TIMBER, rings)
    if sawn:
        first, last = ([np.array(it.position) for it in rings[end][:-1]] for end in (0, -1))
        shade = 0.55 + 0.45 * (run_m * 17 % 1) - 0.3 * moss
        _sawn_end(mesh, first[::-1], path[0] - path[1], shade)
        _sawn_end(mesh, last, path[-1] - path[-2], shade)


def log(
    mesh: Mesh, strip: int, start: Sequence[float], end: Sequence[float], radius_m: float,
    sides: int = 8, tint: Tint = UNTINTED,
) -> None:
    ends = [np.array(start, float), np.array(end, float)]
    stem(mesh, strip, ends, (radius_m, 0.88 * radius_m), sides, (tint, tint), sawn=True)


def plank(
    mesh: Mesh, start: Sequence[float], end: Sequence[float], across: Sequence[float],
    thickness_m: float, tint: Tint = UNTINTED,
) -> None:
    """`across` is as long as it is wide."""
    ends, half = np.array([start, end], float), np.array(across) / 2
    along = ends[1] - ends[0]
    face = unit(np.cross(half, along)) * thickness_m / 2
    corners = [face - half, face + half, half - face, -half - face]
    from_m = float(7.3 * ends[0].sum()) % LENGTH_M
    runs_m = (from_m, from_m + float(np.linalg.norm(along)))
    for left, right in zip(corners, [*corners[1:], corners[0]]):
        reach = min(2 * math.dist(left, right), 1)
        mesh.sheet(TIMBER, [
            [vertex(at + it, _uv(BARE_WOOD, x, run_m), left + right, 1, tint)
             for it, x in ((left, -reach), (right, reach))]
            for at, run_m in zip(ends, runs_m)
        ])
    for at, rim, out in ((ends[0], corners[::-1], -along), (ends[1], corners, along)):
        mesh.fan(TIMBER, [
            vertex(at + it, _uv(BARE_WOOD, 0.2 * (i // 2), 0.1 * (i in (1, 2))), out, 0.7, tint)
            for i, it in enumerate(rim)
        ])


def hull(points: Sequence[Sequence[float]]) -> Mesh:
    """For a `collision` node, of which only the corners count."""
    mesh = Mesh()
    mesh.fan(TIMBER, [vertex(np.array(it, float), (0, 0), UP, 1) for it in points])
    return mesh


def box_hull(low: Sequence[float], high: Sequence[float]) -> Mesh:
    xs, ys, zs = zip(low, high)
    return hull([(x, y, z) for x in xs for y in ys for z in zs])
