"""A lugged tyre on a beadlock rim, with its brake. Shapes are about the hub, +X outwards."""

import math
from dataclasses import dataclass, replace
from typing import Any

from modelling.clearance import Touch
from modelling.finishes import ALLOY, BLACK, CAST, CHROME, ENAMEL, GOLD, RED, RUBBER, TYRE_LETTERS
from modelling.hardware import bolt_circle, pipe, shifted
from modelling.pieces import HALF_TURN, Finish, Piece
from modelling.shapes import X_AXIS, Point, Shape, box, hull, lathe, lettering, loft, mirror

# It is drawn at this size, and then stretched to a car's own.
TYRE_RADIUS, TYRE_WIDTH = 0.45, 0.35
FACE = TYRE_WIDTH / 2
RIM_RADIUS = 0.225
CROWN_RADIUS = TYRE_RADIUS - 0.022
SIDEWALL_X = FACE - 0.007
LETTERS_RADIUS = 0.308
LUG_ROWS = 20
SIDES = 48
DISC_X, DISC_RADIUS = -0.055, 0.16
HUB_REACH = 0.13


@dataclass(frozen=True)
class Wheel:
    radius: float = TYRE_RADIUS
    width: float = TYRE_WIDTH
    lug_rows: int = LUG_ROWS
    spokes: int = 8
    spoke_finish: Finish = ALLOY
    words: str = "ROOST"
    ring_finish: Finish = ENAMEL

    def sized(self, point: Point) -> Point:
        swell = self.radius / TYRE_RADIUS
        return (point[0] * self.width / TYRE_WIDTH, point[1] * swell, point[2] * swell)

    def caliper_place(self, hub: Point, ahead: int) -> Point:
        return shifted(hub, *self.sized((DISC_X, 0.0, ahead * 0.135)))

    def touches(self, name: str, hub: Point, bone: str, ahead: int) -> list[Touch]:
        return [Touch(name, bone, [hub], HUB_REACH),
                Touch(bone, name, [self.caliper_place(hub, ahead)], 0.08)]


def _wrapped(x: float, radius: float, arc: float) -> Point:
    """`arc` is measured round the tread."""
    angle = arc / TYRE_RADIUS
    return (x, radius * math.cos(angle), radius * math.sin(angle))


def _carcass() -> Shape:
    half = [(FACE - 0.04, RIM_RADIUS), (FACE - 0.022, 0.25), (SIDEWALL_X, 0.275),
            (SIDEWALL_X, 0.34), (FACE - 0.016, 0.385), (FACE - 0.042, CROWN_RADIUS - 0.013),
            (0.07, CROWN_RADIUS)]
    profile = [*((-x, radius) for x, radius in half), *reversed(half)]
    return lathe(profile, X_AXIS, SIDES, capped=False)


def _block(outline: list[tuple[float, float]]) -> Shape:
    """A tread block that tapers to its outline of (x, arc), clockwise from above."""
    middle_x, middle_arc = (sum(values) / len(outline) for values in zip(*outline))
    rings = [
        [_wrapped(middle_x + (x - middle_x) * size, radius, middle_arc + (arc - middle_arc) * size)
         for x, arc in outline]
        for radius, size in ((CROWN_RADIUS - 0.006, 1.12), (TYRE_RADIUS - 0.004, 1.0),
                             (TYRE_RADIUS, 0.88))
    ]
    solid = loft(rings)
    return Shape(solid.vertices, [*solid.faces[:-2], solid.faces[-1]])


def _shoulder(foot_radius: float, length: float) -> Shape:
    """A block that runs over the shoulder and down the sidewall."""
    stations = [  # the top's x and radius, the root's, the arc that it centres on, and its width
        (0.088, TYRE_RADIUS - 0.001, 0.082, 0.415, 0.012, 0.08),
        (0.145, TYRE_RADIUS - 0.007, 0.125, 0.405, 0.0, 0.098),
        (0.171, TYRE_RADIUS - 0.035, 0.14, 0.395, -0.004, 0.098),
        (FACE, foot_radius, 0.158, foot_radius - 0.008, -0.016, 0.066),
    ]
    return loft([
        [_wrapped(root_x, root, arc - 0.56 * width), _wrapped(x, top, arc - 0.5 * width),
         _wrapped(x, top, arc + 0.5 * width), _wrapped(root_x, root, arc + 0.56 * width)]
        for x, top, root_x, root, arc, usual in stations for width in [usual * length]
    ])


def _lugs(rows: int) -> list[Shape]:
    outline = [(0.002, -0.022), (0.012, 0.05), (0.045, 0.062), (0.072, 0.0), (0.068, -0.04),
               (0.03, -0.048)]
    pitch, length = 360 / rows, LUG_ROWS / rows
    block = _block([(x, arc * length) for x, arc in outline])
    side = [
        lug.turned(X_AXIS, pitch * (row + stagger))
        for row in range(rows)
        for lug, stagger in ((block, 0.0), (_shoulder(0.352 + 0.025 * (row % 2), length), 0.5))
    ]
    return [*side, *(lug.turned((0.0, 1.0, 0.0), 180).turned(X_AXIS, pitch / 2) for lug in side)]


def _sidewall_words(words: str, side: int) -> list[Shape]:
    def wrap(vertex: Any) -> Point:
        arc = -side * 1.25 * vertex.x * TYRE_RADIUS / LETTERS_RADIUS
        return _wrapped(side * (SIDEWALL_X + 0.002), LETTERS_RADIUS + vertex.y, arc)

    word = lettering(words, 0.048, 0.018).warped(wrap)
    return [word, word.turned(X_AXIS, 180)]


def _add_rim(piece: Piece, wheel: Wheel) -> None:
    lip = FACE - 0.036
    barrel = [(lip, 0.2), (0.02, 0.19), (-lip, 0.205), (-lip - 0.008, 0.21), (-lip - 0.008, 0.234),
              (-lip + 0.01, 0.236)]
    piece.add(BLACK, lathe(barrel, X_AXIS, SIDES, capped=False))
    ring = [(lip, 0.246), (lip + 0.018, 0.244), (lip + 0.022, 0.238), (lip + 0.022, 0.204),
            (lip + 0.016, 0.198), (lip - 0.004, 0.198)]
    piece.add(wheel.ring_finish, lathe(ring, X_AXIS, SIDES, capped=False))
    piece.add(CHROME, *bolt_circle((lip + 0.022, 0.0, 0.0), X_AXIS, 0.221, 20, 0.009))
    spoke = hull([(x + depth, radius, side * half) for side in (-1, 1) for depth in (0.0, -0.032)
                  for x, radius, half in ((0.075, 0.06, 0.026), (0.122, 0.203, 0.019))], 0.005)
    piece.add(wheel.spoke_finish,
              *(spoke.turned(X_AXIS, 360 * index / wheel.spokes) for index in range(wheel.spokes)))
    centre = [(0.03, 0.095), (0.078, 0.092), (0.086, 0.082), (0.086, 0.04)]
    piece.add(ALLOY, lathe(centre, X_AXIS, 16))
    cap = [(-0.07, 0.05), (0.03, 0.055), (0.086, 0.04), (0.135, 0.036), (0.143, 0.028)]
    piece.add(BLACK, lathe(cap, X_AXIS, 16))
    piece.add(GOLD, *bolt_circle((0.086, 0.0, 0.0), X_AXIS, 0.064, 6, 0.013),
              pipe([(0.1, 0.18, 0.075), (0.135, 0.16, 0.066)], 0.005, sides=6))
    disc = [(-0.007, 0.09), (-0.007, DISC_RADIUS), (0.007, DISC_RADIUS), (0.007, 0.09)]
    piece.add(CAST, lathe(disc, X_AXIS, 24).moved((DISC_X, 0.0, 0.0)))


def add_caliper(piece: Piece, wheel: Wheel, hub: Point, bone: str, ahead: int) -> None:
    """It belongs to the upright, ahead of the axle or behind it."""
    centre = wheel.caliper_place(hub, ahead)
    body = [shifted(centre, x, y, ahead * z) for x in (-0.036, 0.036)
            for y, z in ((-0.07, -0.03), (-0.06, 0.025), (0.0, 0.04), (0.06, 0.025), (0.07, -0.03))]
    piece.add(RED, hull(body, 0.007), bone=bone)
    piece.add(CAST, box(shifted(hub, DISC_X - 0.04, 0.0, ahead * 0.08), (0.014, 0.08, 0.11), 0.003),
              bone=bone)


def _piece(wheel: Wheel, name: str, hub: Point, side: int) -> Piece:
    made = Piece(name, "wheel", hub, spins=True)
    made.add(RUBBER, _carcass(), *_lugs(wheel.lug_rows))
    _add_rim(made, wheel)
    made = made if side > 0 else made.mirrored(name)
    made.add(TYRE_LETTERS, *_sidewall_words(wheel.words, side))
    made.parts = [replace(it, shape=it.shape.warped(wheel.sized)) for it in made.parts]
    return made


def pieces(wheel: Wheel, front_hub: Point, rear_hub: Point, handed: bool = False) -> list[Piece]:
    """Handed wheels mirror each other. Otherwise one mesh serves all four."""
    left = _piece(wheel, "wheel_FL", front_hub, 1)
    right = (_piece(wheel, "wheel_FR", front_hub, -1) if handed
             else left.instance("wheel_FR", mirror(front_hub), HALF_TURN))
    return [left, right, replace(left, name="wheel_RL", origin=rear_hub),
            replace(right, name="wheel_RR", origin=mirror(rear_hub))]
