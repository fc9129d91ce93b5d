"""A fortified village of rammed earth: towers, a curtain wall, a gate and the houses inside."""

from functools import cache

import numpy as np

from harbour.fittings import bulb
from harbour.materials import DARK, SODIUM, TIMBER, TUNGSTEN, VOID, Finish, glow
from harbour.model import ORIGIN, Model, pose
from sahara.adobe import MUD, SHADED_MUD, Mudwork
from sahara.camp import lantern

FOUNDATION_Y = -3.0
HALF_WALL_M = 21.0
WALL_HEIGHT_M = 7.5
TOWER_HALF_M, TOWER_HEIGHT_M, TOWER_BATTER = 3.5, 14.0, 0.06
TOWER_SCALES = (1.0, 1.06, 1.12, 1.03)
LIT_WINDOW = glow(TUNGSTEN, 2.5)
BRAZIER_OUT_M = 6.5
PROUD_M = 0.09  # of what is laid on a wall


@cache
def _merlon() -> Model:
    """Stepped, as on the corners of every roof in the south."""
    model = Mudwork()
    for half_m, foot, top in ((0.55, -0.2, 0.45), (0.36, 0.45, 0.85), (0.16, 0.85, 1.25)):
        model.box((-half_m, foot, -0.25), (half_m, top, 0.25), MUD, "-y")
    return model


@cache
def _window(pane: Finish) -> Model:
    model = Mudwork()
    model.panel(-0.27, 0.0, 0.27, 1.05, 0.0, pane)
    model.box((-0.5, 1.05, -0.2), (0.5, 1.19, 0.1), TIMBER, "-z")
    model.box((-0.4, -0.12, -0.2), (0.4, 0.0, 0.12), MUD, "-z")
    return model


@cache
def _niche() -> Model:
    """A blind arch under a diamond, pressed into the wet earth."""
    model = Mudwork()
    arch = ((-0.17, 0), (0.17, 0), (0.17, 1.3), (0, 1.6), (-0.17, 1.3))
    diamond = ((0, 1.85), (0.22, 2.15), (0, 2.45), (-0.22, 2.15))
    for outline in (arch, diamond):
        model.face([(x, y, 0) for x, y in outline], SHADED_MUD)
    return model


@cache
def _joist() -> Model:
    model = Model()
    model.beam((0, 0, -0.3), (0, 0, 0.6), 0.15, 0.15, TIMBER, capped=True)
    return model


@cache
def _brazier() -> Model:
    """It lights the walls from below."""
    model = Model()
    model.lathe(ORIGIN, [(0.09, -2.5), (0.07, 1.5), (0.45, 1.85), (0.0, 1.8)], DARK, 6)
    model.place(bulb(SODIUM, 20), (0, 1.85, 0), scale=(0.7, 0.25, 0.7))
    model.lamp((0, 2.3, 0), SODIUM, 30, BRAZIER_OUT_M, 27)
    return model


def _dress(model: Mudwork, half_m: tuple[float, float], height_m: float, batter: float,
           patterned: bool) -> None:
    """Merlons, joists' ends and windows, on all four walls."""
    random = np.random.default_rng(round(10 * height_m))
    for wall in range(4):
        half_wide_m, half_deep_m = half_m[::-1] if wall % 2 else half_m
        reach_m = half_wide_m - batter * height_m - 0.55

        def put(part: Model, x: float, y: float, proud_m: float = PROUD_M) -> None:
            at = pose(yaw_deg=90 * wall)[:3, :3] @ (x, y, half_deep_m - batter * y + proud_m)
            model.place(part, at, 90 * wall, -np.degrees(batter))

        for x in np.linspace(-reach_m, reach_m, 2 + round(reach_m / 2.2)):
            put(_merlon(), x, height_m, -0.28)
        for x in np.linspace(-reach_m, reach_m, 2 + round(reach_m / 1.2)):
            put(_joist(), 0.85 * x, height_m - (4.0 if patterned else 1.1))
        for x in (-1.5, -0.5, 0.5, 1.5) if patterned else ():
            put(_niche(), x, height_m - 3.2)
        for y in np.arange(height_m - (6.2 if patterned else 3.2), 3.5, -3.3):
            for x in np.linspace(-reach_m, reach_m, 3 + int(reach_m / 3))[1:-1]:
                put(_window(LIT_WINDOW if random.random() < 0.4 else VOID), x, y)


@cache
def _building(half_m: tuple[float, float], height_m: float, batter: float,
              patterned: bool) -> Model:
    model = Mudwork()
    model.mass(half_m, FOUNDATION_Y, height_m, batter)
    _dress(model, half_m, height_m, batter, patterned)
    return model


def tower() -> Model:
    return _building((TOWER_HALF_M, TOWER_HALF_M), TOWER_HEIGHT_M, TOWER_BATTER, True)


def house() -> Model:
    return _building((5.5, 4.0), 6.8, 0.025, False)


def _curtain() -> Model:
    model = Mudwork()
    model.mass((HALF_WALL_M, 1.0), FOUNDATION_Y, WALL_HEIGHT_M, 0.045)
    for x in np.linspace(-16.5, 16.5, 14):
        model.place(_merlon(), (x, WALL_HEIGHT_M, 0.35))
    return model


def _gate() -> Model:
    model = Mudwork()
    model.mass((4.6, 2.2), FOUNDATION_Y, 10.0, 0.02)
    turns = np.radians(np.linspace(-25, 205, 12))
    for radius_m, z, finish in ((2.7, 2.3, SHADED_MUD), (2.1, 2.34, VOID)):
        model.face([(radius_m * np.cos(it), 4.0 + 1.15 * radius_m * np.sin(it), z) for it in turns],
                   finish)
        model.panel(-0.88 * radius_m, -1.0, 0.88 * radius_m, 3.1, z + 0.01, finish)
    for x in np.linspace(-3.8, 3.8, 5):
        model.place(_merlon(), (x, 10.0, 1.7))
    for x in (-3.6, 3.6):
        model.place(lantern(), (x, 4.2, 2.9), scale=1.6)
    return model


def kasbah() -> Model:
    """Its gate faces +Z."""
    model, curtain = Model(), _curtain()
    for wall, (x, z) in enumerate(((0, 1), (1, 0), (0, -1), (-1, 0))):
        model.place_solid(curtain, (x * HALF_WALL_M, 0, z * HALF_WALL_M), 90 * wall)
        model.place_solid(tower(), ((x + z) * HALF_WALL_M, 0, (z - x) * HALF_WALL_M), 90 * wall,
                          scale=TOWER_SCALES[wall])
        for along_m in (-11, 11):
            out_m = HALF_WALL_M + BRAZIER_OUT_M
            model.place(_brazier(), (x * out_m + along_m * z, 0, z * out_m - along_m * x))
    model.place_solid(_gate(), (0, 0, HALF_WALL_M))
    model.place_solid(_building((8.0, 7.0), 17.0, 0.03, False), (-2, 0, -4))
    for x, z, scale in ((-10, 3, 1.55), (6, 3, 1.45), (6, -11, 1.7)):
        model.place_solid(tower(), (x, 0, z), scale=scale)
    for x, z, yaw_deg, scale in ((13, 10, 90, 1.5), (-12, 13, 0, 1.35), (-14, -12, 90, 1.6)):
        model.place_solid(house(), (x, 0, z), yaw_deg, scale=scale)
    return model
