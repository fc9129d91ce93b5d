"""A twin-engined airliner that came down long ago. Its back is broken, and it lies on its belly."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from fields import Field
from harbour.materials import DARK, DARK_WINDOW, VOID, Finish, Material
from harbour.model import Model, Point, unit

ALLOY = Finish("plating", (0.8, 0.8, 0.78), Material("alloy", roughness=0.85, metalness=0.55))
FADED_RED = Finish("plating", (0.62, 0.11, 0.06))
FRAMES = Finish("steel", (0.2, 0.22, 0.14))

# Z, radius, and the height of the middle.
NOSE = ((-2.5, 1.38, 0.9), (2.0, 1.45, 0.9), (5.2, 1.42, 0.9), (6.6, 1.27, 0.85), (7.4, 0.9, 0.55),
        (8.4, 0.62, 0.42), (9.0, 0.3, 0.38), (9.15, 0.01, 0.38))
TAIL = ((-8.6, 0.01, 1.45), (-8.2, 0.25, 1.42), (-5.5, 0.72, 1.2), (-2.5, 1.15, 1.0),
        (0, 1.33, 0.9))
# Degrees round from the keel: the belly, the cheat line, and the roof.
BANDS = (((0, 30, 60, 82), ALLOY), ((82, 98), FADED_RED), ((98, 120, 150, 180), ALLOY))
TAIL_POSE = ((1.2, -0.25, -5.2), -24.0, 5.0)
# Shares of the chord from the leading edge, and of the thickness.
AEROFOIL = ((1.0, 0.0), (0.4, -0.35), (0.06, -0.22), (0.0, 0.0), (0.07, 0.4), (0.33, 0.65),
            (1.0, 0.02))


def _skin(model: Model, grid: Field, finish: Finish, inside: Field) -> None:
    """A sheet that faces away from `inside`."""
    normals = np.cross(np.gradient(grid, axis=1), np.gradient(grid, axis=0))
    model.sheet(grid if np.sum(normals * (grid - inside)) > 0 else grid[:, ::-1], finish)


def _round(stations: Sequence[Point], degrees: Sequence[float] | Field, side: int) -> Field:
    turns = np.radians(degrees)
    return np.array([[(side * radius * np.sin(it), y - 1.08 * radius * np.cos(it), z)
                      for z, radius, y in stations] for it in turns])


def _hull(model: Model, stations: Sequence[Point], torn: int) -> None:
    """Frames and stringers stand out of the station that is torn."""
    axis = np.array([[(0, y, z) for z, _, y in stations]])
    z, radius, y = stations[torn]
    way = 1 if torn else -1
    for side in (-1, 1):
        for degrees, finish in BANDS:
            _skin(model, _round(stations, degrees, side), finish, axis)
        hoop = _round([(z + 0.7 * way, 0.97 * radius, y)], np.linspace(30, 180, 6), side)[:, 0]
        for number, (start, end) in enumerate(zip(hoop, hoop[1:])):
            model.tube(start, end, 0.05, FRAMES, 3)
            model.tube(end - (0, 0, 0.8 * way), end + (0, -0.1, way * (number * side % 3) / 3),
                       0.035, FRAMES, 3)
    rim = _round([stations[torn]], np.arange(0.0, 360.0, 30.0), 1)[:, 0]
    model.face(rim if torn else rim[::-1], VOID)
    model.solids.append(np.concatenate([_round(stations[::2], (45, 140), it).reshape(-1, 3)
                                        for it in (-1, 1)]))


def _aerofoil(model: Model, ribs: Sequence[tuple[Point, float]], thick: Point,
              finish: Finish) -> Field:
    """Each rib is its leading edge and its chord. `thick` is for a chord of 1."""
    grid = np.array([[np.add(nose, chord_m * (np.multiply(thick, up) - (0, 0, back)))
                      for nose, chord_m in ribs] for back, up in AEROFOIL])
    _skin(model, grid, finish, grid.mean(axis=0, keepdims=True))
    return grid


@cache
def _engine() -> Model:
    model, forward = Model(), (0, 0, 1)
    model.lathe((0, 0, 0), [(0.2, -3.2), (0.62, -1.6), (0.7, -0.2)], ALLOY, 10, forward)
    model.lathe((0, 0, 0), [(0.74, -0.2), (0.76, 0.6), (0.6, 1.0)], FADED_RED, 10, forward)
    model.lathe((0, 0, 0), [(0.6, 1.0), (0.2, 0.7), (0.16, 1.35), (0, 1.5)], DARK, 10, forward)
    for turn, bend_m in ((0.3, 0.1), (2.4, 0.9), (4.5, 0.6)):
        out = np.array([np.sin(turn), np.cos(turn), 0])
        knee = out * 0.95 + (0, 0, 1.25)
        model.beam((0, 0, 1.25), knee, 0.24, 0.05, DARK)
        model.beam(knee, knee + 0.8 * unit(out - (0, 0, bend_m)), 0.24, 0.04, DARK, capped=True)
    return model


def _front() -> Model:
    model = Model()
    _hull(model, NOSE, 0)
    for side in (-1, 1):
        ribs = [((side * x, y, z), chord_m) for x, y, z, chord_m in (
            (0.8, 0.1, 4.4, 4.4), (4.0, 0.2, 4.4, 4.4), (11.5, 0.9, 2.5, 2.3),
            (13.6, 1.1, 1.8, 1.4), (14.1, 1.15, 1.2, 0.3))]
        wing = _aerofoil(model, ribs[:3], (0, 0.16, 0), ALLOY)
        _aerofoil(model, ribs[2:], (0, 0.16, 0), FADED_RED)
        model.solids.append(wing[[0, 1, 3, 5]][:, [0, 2]].reshape(-1, 3))
        model.place(_engine(), (side * 3.1, 0.55, 5.3), pitch_deg=4 + 5 * side)
        cabin = [[(z, 1.475, 0.9), (z + 0.5, 1.475, 0.9)] for z in np.arange(-1.6, 4.6, 1.0)]
        screen = [(6.7, 1.26, 0.83), (7.3, 0.99, 0.6)]
        panes = [*((it, (102, 116)) for it in cabin), (screen, (122, 148)), (screen, (152, 177)),
                 ([(5.8, 1.39, 0.88), (6.55, 1.31, 0.85)], (116, 138))]
        for stations, degrees in panes:
            _skin(model, _round(stations, degrees, side), DARK_WINDOW, np.array([0, 0.6, 4.0]))
    return model


def _tail() -> Model:
    model = Model()
    _hull(model, TAIL, -1)
    fin = [((0, 1.7, -2.6), 5.6), ((0, 2.5, -5.1), 3.3), ((0, 4.9, -6.3), 1.9),
           ((0, 5.4, -7.0), 0.7)]
    _aerofoil(model, fin[:2], (0.07, 0, 0), ALLOY)
    _aerofoil(model, fin[1:], (0.07, 0, 0), FADED_RED)
    for side in (-1, 1):
        ribs = [((side * x, 1.35, z), chord_m)
                for x, z, chord_m in ((0.2, -5.3, 2.9), (3.6, -6.6, 1.4), (4.1, -7.2, 0.4))]
        _aerofoil(model, ribs, (0, 0.1, 0), ALLOY)
    return model


def airliner() -> Model:
    """Its nose points along +Z."""
    model = _front()
    model.place_solid(_tail(), *TAIL_POSE)
    return model
