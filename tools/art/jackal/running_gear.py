"""The left-hand wheels and suspension links; the right-hand ones are their mirror images."""

from jackal.dimensions import HALF_TRACK, TYRE_RADIUS, TYRE_WIDTH
from jackal.materials import ALLOY, BLACK, FRAME, ORANGE, RUBBER
from modelling.scene import Node
from modelling.shapes import X_AXIS, Shape, between, coil, lathe, plate, tube

RIM_RADIUS = 0.225
LUG_DEPTH = 0.024
LUG_ROWS = 16
SPOKES = 6
BEADLOCK_BOLTS = 12
WHEEL_FACE = TYRE_WIDTH / 2

# The game shears a link about its smallest |x|, so every chassis mount lies in this plane.
MOUNT_X = 0.30
UPRIGHT_X = HALF_TRACK - 0.13


def _carcass() -> Shape:
    crown = TYRE_RADIUS - LUG_DEPTH
    half = [
        (WHEEL_FACE - 0.035, RIM_RADIUS),
        (WHEEL_FACE, 0.30),
        (WHEEL_FACE - 0.008, crown - 0.055),
        (WHEEL_FACE - 0.05, crown - 0.008),
    ]
    profile = [*((-x, radius) for x, radius in half), (0.0, crown), *reversed(half)]
    return lathe(profile, X_AXIS, sides=24, capped=False)


def _lugs() -> list[Shape]:
    top = TYRE_RADIUS - 0.002
    middle = plate(
        [(0.008, top, -0.035), (0.07, top, -0.06), (0.07, top, 0.03), (0.008, top, 0.055)],
        (0.0, -0.04, 0.0),
    )
    shoulder = plate(
        [
            (0.088, top, -0.05),
            (WHEEL_FACE - 0.022, top - 0.01, -0.05),
            (WHEEL_FACE, top - 0.05, -0.05),
            (WHEEL_FACE, top - 0.105, -0.05),
            (0.088, top - 0.05, -0.05),
        ],
        (0.0, 0.0, 0.1),
    )
    pitch = 360 / LUG_ROWS
    row = [
        middle,
        shoulder.turned(X_AXIS, pitch / 2),
        middle.mirrored().turned(X_AXIS, pitch / 2),
        shoulder.mirrored(),
    ]
    return [lug.turned(X_AXIS, pitch * index) for index in range(LUG_ROWS) for lug in row]


def wheel(name: str, axle_z: float) -> Node:
    node = Node(name, (HALF_TRACK, TYRE_RADIUS, axle_z))
    node.add(RUBBER, _carcass(), *_lugs())

    lip = WHEEL_FACE - 0.035
    barrel = [(0.0, 0.2), (-lip, 0.2), (-lip, RIM_RADIUS), (lip, RIM_RADIUS), (lip, 0.2), (0, 0.2)]
    node.add(BLACK, lathe(barrel, X_AXIS, sides=24))
    beadlock = [(lip, 0.24), (lip + 0.022, 0.236), (lip + 0.022, 0.198), (lip - 0.01, 0.194)]
    node.add(ORANGE, lathe(beadlock, X_AXIS, sides=24, capped=False))
    bolt = tube([(lip, 0.217, 0.0), (lip + 0.03, 0.217, 0.0)], 0.009, sides=4)
    node.add(ALLOY, *(bolt.turned(X_AXIS, 360 * i / BEADLOCK_BOLTS) for i in range(BEADLOCK_BOLTS)))
    spoke = plate(
        [(0.08, 0.04, -0.03), (0.08, 0.04, 0.03), (0.12, 0.2, 0.022), (0.12, 0.2, -0.022)],
        (-0.03, 0.0, 0.0),
    )
    node.add(ALLOY, *(spoke.turned(X_AXIS, 360 * index / SPOKES) for index in range(SPOKES)))
    hub = [(-0.05, 0.16), (-0.035, 0.16), (-0.035, 0.08), (0.09, 0.08), (0.1, 0.04), (0.14, 0.035)]
    node.add(ALLOY, lathe(hub, X_AXIS))
    return node


def link(name: str, axle_z: float, tower_y: float) -> Node:
    """Two wishbones, a tie rod or drive shaft, and a coil-over that hangs from `tower_y`."""
    node = Node(name)
    lower, upper = TYRE_RADIUS - 0.08, TYRE_RADIUS + 0.11
    for mount_y, joint_y, spread, radius in ((0.52, lower, 0.3, 0.03), (0.72, upper, 0.24, 0.022)):
        for side in (-1, 1):
            mount = (MOUNT_X, mount_y, axle_z + side * spread)
            node.add(ALLOY, tube([mount, (UPRIGHT_X, joint_y, axle_z + side * 0.02)], radius))
    node.add(FRAME, tube([(UPRIGHT_X, lower - 0.03, axle_z), (UPRIGHT_X, upper, axle_z)], 0.04))
    node.add(BLACK, tube([(MOUNT_X, 0.62, axle_z), (HALF_TRACK - 0.04, TYRE_RADIUS, axle_z)], 0.02))

    top = (MOUNT_X + 0.02, tower_y, axle_z - 0.07)
    foot = (UPRIGHT_X - 0.16, lower + 0.06, axle_z - 0.07)
    node.add(ALLOY, tube([top, foot], 0.016), tube([top, between(top, foot, 0.6)], 0.04))
    node.add(ORANGE, coil(between(top, foot, 0.14), between(top, foot, 0.86), 0.062, 0.013, 8))
    for seat in (0.12, 0.86):
        ends = [between(top, foot, seat), between(top, foot, seat + 0.02)]
        node.add(BLACK, tube(ends, 0.078, sides=10))
    reservoir = tube([between(top, foot, 0.05), between(top, foot, 0.35)], 0.034)
    node.add(ALLOY, reservoir.moved((0.0, 0.0, -0.115)))
    return node
