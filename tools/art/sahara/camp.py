"""What a rally brings to the sand: tents, lanterns, tethered balloons, a mast and name boards."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from fields import Field
from harbour.fittings import beacon, bulb
from harbour.lettering import width, words
from harbour.materials import (CONCRETE, DARK, GALVANISED, RED, TIMBER, TUNGSTEN, WHITE, Colour,
                               Finish, Material, plain, steel)
from harbour.model import ORIGIN, Model

ORANGE, CREAM, INK = (0.9, 0.22, 0.03), (0.9, 0.82, 0.66), (0.035, 0.035, 0.04)
TEAL, INDIGO = (0.02, 0.36, 0.42), (0.04, 0.08, 0.35)
CRIMSON, GOLD = (0.6, 0.03, 0.04), (0.95, 0.6, 0.04)
GOAT_HAIR = (0.13, 0.085, 0.058)

GORES = 16
# Radius and height, from the mouth to the crown.
ENVELOPE = ((1.7, 4.0), (3.9, 7.0), (6.3, 10.3), (8.0, 13.3), (8.8, 16.0), (8.7, 18.5), (7.7, 21.0),
            (5.8, 23.0), (3.1, 24.3), (0.05, 24.7))
TETHER_M = 110.0

MAST_BAY_M, MAST_BAYS, MAST_HALF_M = 8.0, 9, 0.9
GANTRY_BOARD = (5.7, 6.85, 8.65, 0.62)  # half its width, its foot, its top, and its z


def cloth(colour: Colour) -> Finish:
    return Finish("plain", colour, Material("cloth", roughness=1.6))


@cache
def lantern() -> Model:
    """Centred on its flame."""
    model = Model()
    model.place(bulb(TUNGSTEN, 40), scale=0.26)
    model.lathe(ORIGIN, [(0.15, 0.1), (0.03, 0.26), (0.01, 0.5)], DARK, 5)
    model.lamp((0, -0.25, 0), TUNGSTEN, 26, 3.0, 15)
    return model


def _both_sides(model: Model, grid: Field, finish: Finish) -> None:
    """Each side is a part, which is too small a mesh for the game to simplify."""
    for side in (grid, grid[:, ::-1] - (0, 0.03, 0)):
        part = Model()
        part.sheet(side, finish)
        model.place(part)


def tent() -> Model:
    """A nomad's, of woven strips that sag from two poles. It is open to +Z."""
    model, half_x, half_z, poles = Model(), 4.6, 3.2, (-1.7, 1.7)

    def roof(x: Field, z: Field) -> Field:
        from_pole = np.minimum(*(np.hypot(x - it, z) for it in poles))
        hem = 0.12 * np.abs(np.sin(x * np.pi / 2.3)) * (z / half_z) ** 2
        lifted = 1.25 * np.clip(z / half_z, 0, 1) * (1 - (x / half_x) ** 2)
        return np.dstack([x, 0.25 + 3.0 * np.exp(-(from_pole / 2.3) ** 1.25) + lifted + hem, z])

    strips = ((-3.2, -1.9, GOAT_HAIR), (-1.9, -1.65, CREAM), (-1.65, 1.65, GOAT_HAIR),
              (1.65, 1.9, CREAM), (1.9, 2.9, GOAT_HAIR), (2.9, 3.2, CRIMSON))
    across = np.array([-4.6, -3.5, -2.5, -1.7, -0.9, 0, 0.9, 1.7, 2.5, 3.5, 4.6])
    for back, front, colour in strips:
        along = np.linspace(front, back, 5 if front - back > 2 else 2)
        _both_sides(model, roof(*np.meshgrid(across, along)), cloth(colour))
    for x, z in (*((it, 0.0) for it in poles), (-2.5, half_z), (2.5, half_z)):
        top = roof(np.array([[x]]), np.array([[z]]))[0, 0]
        model.tube((x, -0.4, z), top + (0, 0.15, 0), 0.045, TIMBER, 4)
        if z:
            model.tube(top, (1.3 * x, -0.1, z + 2.2), 0.012, cloth(CREAM), 3)
    for inset, colour in enumerate((CRIMSON, GOLD, INDIGO, CRIMSON)):
        x, z, y = 2.2 - 0.22 * inset, 2.0 - 0.22 * inset, 0.05 + 0.012 * inset
        model.face([(-x, y, 2.6 + z), (x, y, 2.6 + z), (x, y, 2.6 - z), (-x, y, 2.6 - z)],
                   cloth(colour))
    model.place(lantern(), (2.5, 1.5, half_z + 0.25))
    model.solid((-3.6, -0.4, -2.6), (3.6, 2.2, 2.6))
    return model


def _gore(bands: Sequence[Colour]) -> Model:
    """It bulges between its tapes. The bands share its height, from the foot up."""
    model, profile = Model(), np.array(ENVELOPE)
    turns = np.array([-1, 0, 1]) * np.pi / GORES
    radii = profile[:, :1] * (1, 1.025, 1)
    grid = np.dstack([radii * np.sin(turns), profile[:, 1:] * (1, 1, 1), radii * np.cos(turns)])
    normals = np.cross(np.gradient(grid, axis=1), np.gradient(grid, axis=0))
    normals /= np.linalg.norm(normals, axis=2, keepdims=True)
    edges = np.linspace(0, len(profile) - 1, len(bands) + 1).round().astype(int)
    for colour, low, high in zip(bands, edges, edges[1:]):
        model.sheet(grid[low:high + 1], plain(colour), normals[low:high + 1])
    return model


def balloon(*liveries: Sequence[Colour]) -> Model:
    """Its gores take the liveries in turn. The origin is the basket's floor."""
    model, gores = Model(), [_gore(it) for it in liveries]
    for gore in range(GORES):
        model.place(gores[gore % len(gores)], yaw_deg=360 * gore / GORES)
    model.lathe(ORIGIN, [(0, 4.05), (1.7, 4.05)], plain(INK), 8)
    model.box((-0.8, 0, -0.8), (0.8, 1.15, 0.8), TIMBER)
    for x, z in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
        model.tube((0.75 * x, 1.1, 0.75 * z), (1.2 * x, 4.05, 1.2 * z), 0.03, DARK, 3)
    model.place(bulb(TUNGSTEN), (0, 3.0, 0), scale=(0.4, 1.2, 0.4))
    model.lamp((0, 2.2, 0), TUNGSTEN, 90, 2.0, 6)
    rope = Model()
    rope.tube(ORIGIN, (0, -TETHER_M, 0), 0.03, cloth(CREAM), 3)
    model.place(rope)
    return model


def _mast_bay(finish: Finish) -> Model:
    model, turns = Model(), np.radians([0, 120, 240])
    legs = MAST_HALF_M * np.column_stack([np.sin(turns), np.zeros(3), np.cos(turns)])
    for leg, next_leg in zip(legs, np.roll(legs, 1, axis=0)):
        model.tube(leg, leg + (0, MAST_BAY_M, 0), 0.11, finish, 3)
        zigzag = [(leg, next_leg)[it % 2] + (0, MAST_BAY_M * it / 4, 0) for it in range(5)]
        for start, end in zip(zigzag, zigzag[1:]):
            model.tube(start, end, 0.06, finish, 3)
    return model


def mast() -> Model:
    """A guyed radio mast, whose beacons show from all over the sand at night."""
    model, bays = Model(), (_mast_bay(steel(CRIMSON)), _mast_bay(WHITE))
    for bay in range(MAST_BAYS):
        model.place(bays[bay % 2], (0, bay * MAST_BAY_M, 0))
    top_m, guys, dish = MAST_BAYS * MAST_BAY_M, Model(), Model()
    for share in (0.45, 0.9):
        guys.tube((0, share * top_m, MAST_HALF_M), (0, -3, 27), 0.035, GALVANISED, 3)
    dish.lathe((0, 0, 0.7), [(0, 0), (1.1, 0.3), (1.1, 0.9), (0, 1.15)], WHITE, 10, (0, 0, 1))
    for turn in range(3):
        model.place(guys, yaw_deg=120 * turn)
        model.place(dish, (0, top_m - 6 - 5 * turn, 0), 60 + 120 * turn)
    for y in (top_m / 2, top_m + 0.6):
        beacon(model, np.array([0, y, 0]), RED, 1.1)
    model.box((-1.6, -1.5, -1.6), (1.6, 0.5, 1.6), CONCRETE, "-y")
    model.round_solid(1.6, 6)
    return model


def name_board(first: str, second: str) -> Model:
    """Two words, which hang over the name on both faces of the stock gantry."""
    model, face = Model(), Model()
    half_m, foot, top, z = GANTRY_BOARD
    face.panel(-half_m, foot, half_m, top, z, cloth(INK))
    whole = width(f"{first} {second}")
    height_m = min(1.25, 1.85 * half_m / whole)
    for word, colour, side in ((first, CREAM, -1), (second, ORANGE, 1)):
        x = side * (whole - width(word)) * height_m / 2 - 0.12
        face.place(words(word, height_m, cloth(colour), 0.21),
                   (x, (foot + top - height_m) / 2, z + 0.03))
    for yaw_deg in (0, 180):
        model.place(face, yaw_deg=yaw_deg)
    return model


def models() -> dict[str, Model]:
    return {
        "tent": tent(),
        "mast": mast(),
        "balloon_orange": balloon((INK, ORANGE, ORANGE, CREAM), (INK, CREAM, CREAM, ORANGE)),
        "balloon_teal": balloon((INDIGO, TEAL, CREAM, TEAL, INDIGO),
                                (INDIGO, CREAM, TEAL, GOLD, INDIGO)),
        "balloon_red": balloon((CRIMSON, GOLD, CRIMSON), (CRIMSON, CRIMSON, GOLD)),
        "name_dunes": name_board("OPEN", "DUNES"),
        "name_kasbah": name_board("KASBAH", "STAGE"),
    }
