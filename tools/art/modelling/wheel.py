"""A lugged tyre on a beadlock rim, with its brake. Shapes are about the hub, +X outwards."""

from dataclasses import dataclass, replace

from modelling import tyre
from modelling.clearance import Touch
from modelling.finishes import ALLOY, BLACK, CAST, CHROME, ENAMEL, GOLD, RED
from modelling.hardware import bolt_circle, pipe, shifted
from modelling.pieces import HALF_TURN, Finish, Piece
from modelling.shapes import X_AXIS, Point, box, hull, lathe, mirror
from modelling.tyre import FACE, SIDES

DISC_X, DISC_RADIUS = -0.055, 0.16
HUB_REACH = 0.13


@dataclass(frozen=True)
class Wheel:
    radius: float = tyre.RADIUS
    width: float = tyre.WIDTH
    lug_rows: int = tyre.LUG_ROWS
    spokes: int = 8
    spoke_finish: Finish = ALLOY
    ring_finish: Finish = ENAMEL

    def sized(self, point: Point) -> Point:
        swell = self.radius / tyre.RADIUS
        return (point[0] * self.width / tyre.WIDTH, point[1] * swell, point[2] * swell)

    def caliper_place(self, hub: Point, ahead: int) -> Point:
        return shifted(hub, *self.sized((DISC_X, 0.0, ahead * 0.135)))

    def touches(self, name: str, hub: Point, bone: str, ahead: int) -> list[Touch]:
        return [Touch(name, bone, [hub], HUB_REACH),
                Touch(bone, name, [self.caliper_place(hub, ahead)], 0.08)]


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
    made = Piece(name, "wheel", hub, spins=True, parts=tyre.lugs(wheel.lug_rows))
    _add_rim(made, wheel)
    made = made if side > 0 else made.mirrored(name)
    made.parts += tyre.carcass()
    made.parts = [replace(it, shape=it.shape.warped(wheel.sized)) for it in made.parts]
    return made


def pieces(wheel: Wheel, front_hub: Point, rear_hub: Point, handed: bool = False) -> list[Piece]:
    """Handed wheels mirror each other. Otherwise one mesh serves all four."""
    left = _piece(wheel, "wheel_FL", front_hub, 1)
    right = (_piece(wheel, "wheel_FR", front_hub, -1) if handed
             else left.instance("wheel_FR", mirror(front_hub), HALF_TURN))
    return [left, right, replace(left, name="wheel_RL", origin=rear_hub),
            replace(right, name="wheel_RR", origin=mirror(rear_hub))]
