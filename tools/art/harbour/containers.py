"""Containers, alone and stacked. Near ones have frames and door gear in relief."""

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np

from fields import Field, Random
from harbour.liveries import (ATLAS_PIXELS, BARS_M, CASTING_M, COLUMNS, HEADER_M, HEIGHT_M,
                              LIVERIES, LONG_M, POST_M, ROW_PIXELS, SHORT_M, SILL_M, WIDTH_M)
from harbour.materials import CONTAINER, DARK, GALVANISED, GREEN, GREY, VOID, WHITE, Finish, glow
from harbour.model import Model

PAINT = Finish("plain", (1.0, 1.0, 1.0), CONTAINER)
HALF_M = WIDTH_M / 2
RECESS_M = 0.045
ROW_PITCH_M, BAY_PITCH_M = 2.7, 12.65
UNMARKED_M = (0.3, 2.5)  # of a long side, which serves for the roof and the blind end
FLEET = ("red", "red", "red", "brown", "brown", "brick", "brick", "maroon", "navy", "navy", "sky",
         "grey", "grey", "sand", "green", "teal", "yellow", "blue", "blue", "orange", "white",
         "white")
LONE_LIVERIES = ("red", "blue", "green", "orange", "white", "grey", "yellow", "teal")
OWNED_SHARE = 0.25  # of a block's boxes belong to one line
PAIRED_SHARE = 0.2  # of the places for a long box hold two short ones
MOST_ROWS_IN_RELIEF = 3  # wider blocks fill a yard by the hundred, and are seen from further off
SIDES = {"-x": (-1, 0), "+x": (1, 0), "-z": (0, -1), "+z": (0, 1)}


def _painted(shell: Model, length_m: float, livery: str, shade: float = 1.0) -> Field:
    """Each face takes the picture of whichever side of the container it looks towards."""
    triangles = np.concatenate(shell.triangles[CONTAINER])
    for corners in triangles:
        (x, y, z), (right, up, ahead) = corners[:, :3].T, corners[0, 3:6]
        if abs(right) > 0.5:
            width_m, along_m = length_m, length_m / 2 - z * np.sign(right)
        elif ahead > 0.5:
            width_m, along_m = WIDTH_M, HALF_M + x
        elif ahead < -0.5:
            width_m, along_m = LONG_M, HALF_M - x
        else:
            width_m, along_m = LONG_M, np.interp(z, (-length_m / 2, length_m / 2), UNMARKED_M)
            y = (HALF_M + x * np.sign(up)) * HEIGHT_M / WIDTH_M
        first, count = COLUMNS[width_m]
        row = LIVERIES[livery].row * ROW_PIXELS
        corners[:, 6] = (first + 1 + (count - 2) * along_m / width_m) / ATLAS_PIXELS
        corners[:, 7] = (row + 1 + (ROW_PIXELS - 2) * (1 - y / HEIGHT_M)) / ATLAS_PIXELS
    triangles[..., 8:] = shade * np.array(LIVERIES[livery].tint)
    return triangles


@cache
def _door_gear() -> Model:
    bar = Model()
    bar.tube((0, 0.07, 0), (0, HEIGHT_M - 0.05, 0), 0.019, GALVANISED, 5)
    for y in (0.09, 0.62, 1.95, HEIGHT_M - 0.12):
        bar.box((-0.055, y, -0.03), (0.055, y + 0.07, 0.024), GALVANISED, "-z")
    gear = Model()
    for number, x in enumerate(np.array(BARS_M) - HALF_M):
        gear.place(bar, (x, 0, 0))
        y = 0.95 + 0.16 * (number % 2)
        gear.box((x, y, 0), (x + (0.4 if x < 0 else -0.4), y + 0.04, 0.025), GALVANISED, "-z-y-x+x")
    return gear


@cache
def _framed_shell(length_m: float) -> Model:
    shell, end = Model(), length_m / 2
    shell.box((RECESS_M - HALF_M, 0.02, RECESS_M - end),
              (HALF_M - RECESS_M, HEIGHT_M - 0.03, end - RECESS_M), PAINT, "-y")
    side, inner, face = HALF_M - 0.008, HALF_M - POST_M, end - 0.008
    for x, z in product((-1, 1), repeat=2):
        shell.box((x * side, 0, z * face), (x * inner, HEIGHT_M - 0.004, z * (end - POST_M)),
                  PAINT, "-y+y")
        inward = ("+x" if x < 0 else "-x") + ("+z" if z < 0 else "-z")
        for y in (0, HEIGHT_M - CASTING_M[1]):
            shell.box((x * HALF_M, y, z * end),
                      (x * (HALF_M - CASTING_M[0]), y + CASTING_M[1], z * (end - CASTING_M[0])),
                      PAINT, inward + "-y")
    for sign, (foot, top, unseen) in product((-1, 1), (
            (0.0, SILL_M, "-y"), (HEIGHT_M - HEADER_M, HEIGHT_M - 0.002, ""))):
        back = "-" if sign > 0 else "+"
        shell.box((sign * (side - 0.004), foot, POST_M - end), (sign * inner, top, end - POST_M),
                  PAINT, f"-z+z{back}x{unseen}")
        shell.box((-inner, foot, sign * (face - 0.004)), (inner, top, sign * (end - POST_M)),
                  PAINT, f"-x+x{back}z{unseen}")
    return shell


@cache
def container(length_m: float, livery: str, hidden: str = "") -> Model:
    """`hidden` names the sides that others stand against."""
    model = Model()
    triangles = _painted(_framed_shell(length_m), length_m, livery)
    middles, normals = triangles[:, :, :3].mean(axis=1), triangles[:, 0, 3:6]
    seen = (middles[:, 1] > HEIGHT_M - 0.04) & (normals[:, 1] > 0) & ("+y" not in hidden)
    for side, (x, z) in SIDES.items():
        if side not in hidden:
            reach_m = HALF_M if x else length_m / 2
            seen |= middles @ (x, 0, z) > reach_m - CASTING_M[0] - 0.01
    model.triangles[CONTAINER] = [triangles[seen]]
    if "+z" not in hidden:
        model.place(_door_gear(), (0, 0, length_m / 2 - 0.012))
    model.solid((-HALF_M, 0, -length_m / 2), (HALF_M, HEIGHT_M, length_m / 2))
    return model


def add_box(model: Model, length_m: float, livery: str, at: Sequence[float], hidden: str = "",
            shade: float = 1.0, turned: bool = False) -> None:
    """A container of flat faces. `hidden` is by the model's axes, even if it is turned round."""
    shell = Model()
    if turned:
        hidden = "".join(side for side in ("-y", "+y") if side in hidden) + "".join(
            side for side in SIDES if {"-": "+", "+": "-"}[side[0]] + side[1] in hidden)
    shell.box((-HALF_M, 0, -length_m / 2), (HALF_M, HEIGHT_M, length_m / 2), PAINT, hidden)
    if shell.triangles:
        triangles = _painted(shell, length_m, livery, shade)
        triangles[..., [0, 2, 3, 5]] *= -1 if turned else 1
        triangles[..., :3] += at
        model.triangles.setdefault(CONTAINER, []).append(triangles)


def _fill(model: Model, livery: str, at: Field, hidden: str, random: Random,
          may_pair: bool) -> None:
    """One long box, or two short ones where a side shows."""
    side_shows = "-x" not in hidden or "+x" not in hidden
    if may_pair and side_shows and random.random() < PAIRED_SHARE:
        for end, inner, paint in ((-1, "+z", livery), (1, "-z", random.choice(FLEET))):
            middle = at + (0, 0, end * (LONG_M - SHORT_M) / 2)
            add_box(model, SHORT_M, paint, middle.tolist(), hidden + inner, random.uniform(0.65, 1))
    else:
        add_box(model, LONG_M, livery, at.tolist(), hidden, random.uniform(0.65, 1.0),
                random.random() < 0.4)


def _close_gaps(model: Model, tiers: Field, x: Field, z: Field) -> None:
    """Darkness between neighbours, where their hidden sides would let the sky through."""
    inner, end = HALF_M - 0.1, LONG_M / 2 - 0.1
    for (bay, row), count in np.ndenumerate(tiers):
        if row + 1 < len(x):
            top = min(count, tiers[bay, row + 1]) * HEIGHT_M - 0.1
            model.box((x[row], 0, z[bay] - end), (x[row + 1], top, z[bay] + end), VOID, "-x+x-y")
        if bay + 1 < len(z):
            top = min(count, tiers[bay + 1, row]) * HEIGHT_M - 0.1
            model.box((x[row] - inner, 0, z[bay] + end - 2), (x[row] + inner, top,
                      z[bay + 1] - end + 2), VOID, "-z+z-y")


def block(seed: int, *bays: str, afloat: bool = False) -> Model:
    """Each bay is a digit for each row's height. On a ship, rows touch."""
    random, model = np.random.default_rng(seed), Model()
    tiers = np.array([[int(it) for it in bay] for bay in bays])
    z, x = ((np.arange(count) - (count - 1) / 2) * pitch for count, pitch in
            zip(tiers.shape, (BAY_PITCH_M, WIDTH_M if afloat else ROW_PITCH_M)))
    around, owner = np.pad(tiers, 1), FLEET[7 * seed % len(FLEET)]
    for (bay, row), count in np.ndenumerate(tiers):
        for tier in range(count):
            livery = owner if random.random() < OWNED_SHARE else random.choice(FLEET)
            # A row on the outside keeps its floors and roofs, which show where boxes sit askew.
            inside = afloat or 0 < row < len(x) - 1
            hidden = "+y" * (inside and tier + 1 < count) + "".join(
                side for side, (right, ahead) in SIDES.items()
                if around[bay + 1 + ahead, row + 1 + right] > tier)
            at = np.array([x[row], tier * HEIGHT_M, z[bay]])
            if tier == 0 and len(x) <= MOST_ROWS_IN_RELIEF:
                model.place(container(LONG_M, livery, hidden), at)
            else:
                # Even at sea, or the simplifier would weld neighbours and smear their pictures.
                at[[0, 2]] += random.uniform(-1, 1, 2) * (0.003 if afloat else (0.015, 0.03))
                _fill(model, livery, at, hidden + "-y" * inside, random, not inside or afloat)
    if not afloat:
        _close_gaps(model, tiers, x, z)
    model.solid((x[0] - HALF_M, 0, z[0] - LONG_M / 2),
                (x[-1] + HALF_M, tiers.min() * HEIGHT_M, z[-1] + LONG_M / 2))
    return model


def stack(*liveries: str) -> Model:
    """From the ground up. Above the first, "red+navy" is a pair of short boxes."""
    model = Model()
    for tier, livery in enumerate(liveries):
        if tier == 0:
            model.place(container(LONG_M, livery))
        elif "+" in livery:
            for end, paint in zip((-1, 1), livery.split("+")):
                add_box(model, SHORT_M, paint,
                        (0.02 * end, tier * HEIGHT_M, end * (LONG_M - SHORT_M) / 2))
        else:
            side = (-1) ** tier
            add_box(model, LONG_M, livery, (0.03 * side, tier * HEIGHT_M, 0.06 * side),
                    turned=side < 0)
    model.solid((-HALF_M, 0, -LONG_M / 2), (HALF_M, len(liveries) * HEIGHT_M, LONG_M / 2))
    return model


def short_stack() -> Model:
    model, middle = Model(), (LONG_M - SHORT_M) / 2
    model.place(container(SHORT_M, "yellow"), (0, 0, middle))
    model.place(container(SHORT_M, "navy"), (0, 0, -middle), 180)
    model.place(container(SHORT_M, "red"), (0.02, HEIGHT_M, -middle))
    model.solid((-HALF_M, 0, -LONG_M / 2), (HALF_M, HEIGHT_M, LONG_M / 2))
    return model


def reefer() -> Model:
    model, end = Model(), LONG_M / 2 - RECESS_M
    model.place(container(LONG_M, "white"), yaw_deg=180)
    model.box((-1.05, 1.35, end), (1.05, 2.45, end + 0.04), WHITE, "-z")
    model.panel(-1.05, 0.2, 1.05, 1.35, end + 0.01, DARK)
    model.box((0.4, 0.45, end), (1.0, 1.25, end + 0.09), WHITE, "-z")
    model.panel(0.52, 1.0, 0.88, 1.14, end + 0.1, glow(GREEN, 12))
    model.lathe((-0.35, 0.8, end), [(0.42, 0), (0.42, 0.08), (0.36, 0.08), (0.36, 0.02)], GREY, 12,
                (0, 0, 1))
    for y in np.linspace(0.5, 1.1, 6):
        model.tube((-0.75, y, end + 0.08), (0.05, y, end + 0.08), 0.01, GALVANISED, 3)
    for x in (-0.9, 0.1):
        model.box((x, 1.6, end), (x + 0.8, 2.25, end + 0.06), GREY, "-z")
    model.solids = container(LONG_M, "white").solids
    return model


def models() -> dict[str, Model]:
    return {
        **{f"container_{feet}_{livery}": container(length_m, livery)
           for livery in LONE_LIVERIES for feet, length_m in ((20, SHORT_M), (40, LONG_M))},
        "reefer": reefer(),
        "stack_a": stack("brown", "sand+red"), "stack_b": stack("navy", "brick", "white"),
        "stack_c": stack("red", "grey", "blue"),
        "stack_d": stack("green", "maroon", "sky+brown", "red"), "stack_e": short_stack(),
        "stack_f": stack("blue", "red"), "stack_g": stack("orange", "navy+teal", "brown"),
        "stack_h": stack("brick", "sky", "red", "yellow"),
        "block_a": block(5, "232"), "block_b": block(6, "342"), "block_c": block(7, "334"),
        "block_wide_a": block(8, "234432"), "block_wide_b": block(9, "345343"),
        "block_wide_c": block(14, "113321"), "block_wide_d": block(16, "552144"),
        "block_long_a": block(10, "233432", "344543", "223332"),
        "block_long_b": block(11, "344433", "233322", "445544"),
    }
