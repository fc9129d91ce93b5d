"""All that is sprung: frame, panels, engine, lamps and driver."""

from jackal.dimensions import BELLY_Y, FRONT_AXLE_Z, REAR_AXLE_Z
from jackal.materials import ALLOY, BLACK, EXHAUST, FRAME, ORANGE, PAINT, RED, WHITE
from jackal.running_gear import MOUNT_X
from modelling.scene import Node
from modelling.shapes import (
    X_AXIS, Y_AXIS, Z_AXIS, Point, across, ball, between, box, hull, lathe, lettering, mirror,
    plate, tube,
)

FRONT_TOWER_Y = 1.02
REAR_TOWER_Y = 1.27
CAGE_TUBE = 0.028
BRACE_TUBE = 0.02
FLOOR_Y = BELLY_Y + 0.04

# The frame's joints on the left side.
NOSE_LOW = (MOUNT_X, FLOOR_Y + 0.03, 1.92)
NOSE_HIGH = (0.27, 0.76, 2.0)
FRONT_TOWER = (MOUNT_X, FRONT_TOWER_Y, FRONT_AXLE_Z - 0.07)
FOOTWELL = (MOUNT_X, FLOOR_Y, 1.2)
SILL_FRONT = (0.58, FLOOR_Y, 0.7)
SILL_REAR = (0.62, FLOOR_Y, -0.6)
DASH = (0.66, 1.08, 0.72)
SHOULDER = (0.72, 1.1, -0.62)
ROOF_FRONT = (0.52, 1.66, 0.16)
ROOF_REAR = (0.54, 1.7, -0.66)
REAR_TOWER = (MOUNT_X + 0.02, REAR_TOWER_Y, REAR_AXLE_Z - 0.07)
CRADLE = (MOUNT_X, FLOOR_Y, -1.1)
TAIL_LOW = (MOUNT_X, FLOOR_Y + 0.02, -1.85)
TAIL_HIGH = (0.42, 0.86, -2.08)

CRANK = (0.0, 0.72, -1.2)
SEAT_X = 0.3
EYE = (SEAT_X, 1.5, -0.07)  # ahead of the visor, and high enough to see over the bonnet


def _frame(node: Node) -> None:
    node.add_both_sides(
        FRAME,
        tube([NOSE_HIGH, NOSE_LOW, FOOTWELL, SILL_FRONT, SILL_REAR, CRADLE, TAIL_LOW, TAIL_HIGH],
             CAGE_TUBE, 0.08),
        tube([SILL_FRONT, DASH, ROOF_FRONT, ROOF_REAR, REAR_TOWER, TAIL_HIGH], CAGE_TUBE, 0.1),
        tube([NOSE_HIGH, FRONT_TOWER, DASH, SHOULDER, REAR_TOWER], CAGE_TUBE, 0.06),
        tube([SILL_FRONT, (0.95, 0.58, 0.3), (0.98, 0.58, -0.62), SILL_REAR], CAGE_TUBE, 0.14),
    )
    node.add(FRAME, tube(across([SILL_REAR, SHOULDER, ROOF_REAR]), CAGE_TUBE, 0.1))
    node.add(FRAME, tube(across([NOSE_LOW, (0.42, 0.66, 2.16)]), CAGE_TUBE, 0.1))
    node.add(FRAME, tube(across([TAIL_HIGH, (0.5, 0.72, -2.16)]), CAGE_TUBE, 0.08))
    braces = [
        (FRONT_TOWER, FOOTWELL), (FRONT_TOWER, NOSE_LOW), (REAR_TOWER, CRADLE),
        (REAR_TOWER, TAIL_LOW), (SHOULDER, CRADLE), (ROOF_REAR, mirror(SHOULDER)),
        (TAIL_HIGH, mirror(TAIL_LOW)), ((MOUNT_X, 0.72, 1.95), (MOUNT_X, 0.72, 1.1)),
        ((MOUNT_X, 0.72, -1.0), (MOUNT_X, 0.72, -1.8)),
    ]
    node.add_both_sides(FRAME, *(tube(brace, BRACE_TUBE) for brace in braces))
    for joint in (NOSE_HIGH, DASH, ROOF_FRONT, SHOULDER, REAR_TOWER, TAIL_LOW, TAIL_HIGH):
        node.add(FRAME, tube(across([joint]), BRACE_TUBE))


def _outside(joint: Point, out: float = 0.035, up: float = 0.0) -> Point:
    return (joint[0] + out, joint[1] + up, joint[2])


def _panels(node: Node) -> None:
    bonnet = [
        (0.24, 0.74, 2.08), (0.2, 0.83, 2.05), (0.3, 0.8, 1.7), (0.33, 1.02, 1.5),
        (0.24, 1.08, 1.5), (0.68, 1.0, 0.74), (0.66, 1.12, 0.74), (0.38, 1.22, 0.7),
    ]
    node.add(PAINT, hull(across(bonnet), 0.018))
    scoop = [(0.13, 1.09, 1.36), (0.12, 1.17, 1.33), (0.19, 1.2, 0.76), (0.17, 1.24, 0.76)]
    node.add(BLACK, hull(across(scoop), 0.01))
    node.add(BLACK, hull(across([FOOTWELL, SILL_FRONT, DASH, (0.26, 0.98, 1.2)])))
    floor = [NOSE_LOW, FOOTWELL, (0.3, FLOOR_Y, -1.8)]
    node.add(BLACK, plate(across(floor), (0.0, -0.03, 0.0)))
    node.add(BLACK, plate(across([SILL_FRONT, SILL_REAR]), (0.0, BELLY_Y - FLOOR_Y, 0.0)))
    node.add(ALLOY, plate(across([NOSE_LOW, NOSE_HIGH]), (0.0, -0.01, 0.035), 0.005))
    node.add(BLACK, plate(across([SILL_REAR, SHOULDER]), (0.0, 0.0, -0.02)))

    door_x = 0.765
    door = [
        _outside(SILL_FRONT), _outside(DASH), _outside(SILL_REAR), (0.6, 1.0, 0.0),
        (door_x, 1.1, 0.4), (door_x, 1.13, -0.72), (door_x, 0.68, 0.3), (door_x, 0.68, -0.5),
    ]
    fin = [_outside(SHOULDER), (0.66, 1.42, -0.72), (0.42, 1.4, -1.42), (0.44, 1.22, -1.36)]
    node.add_both_sides(PAINT, hull(door, 0.012), plate(fin, (0.02, 0.0, 0.0), 0.004))
    roof = [(0.5, 1.67, 0.24), (0.56, 1.71, -0.74), (0.4, 1.73, 0.14), (0.44, 1.77, -0.8)]
    node.add(PAINT, hull(across(roof), 0.012))

    for degrees in (90, -90):
        board = box((0.0, 0.92, door_x), (0.66, 0.26, 0.008))
        name = lettering("JACKAL", 0.1).moved((0.0, 0.92, door_x + 0.008))
        node.add(WHITE, board.turned(Y_AXIS, degrees).moved((0.0, 0.0, -0.1)))
        node.add(BLACK, name.turned(Y_AXIS, degrees).moved((0.0, 0.0, -0.1)))

    # The chase camera sees little else that could tell one player's car from another's.
    wing = [(0.62, 1.36, -1.5), (0.62, 1.39, -1.58), (0.66, 1.47, -1.92), (0.66, 1.43, -1.9)]
    node.add(PAINT, hull(across(wing), 0.008))
    end = [(0.66, 1.32, -1.48), (0.66, 1.41, -1.52), (0.66, 1.54, -1.96), (0.66, 1.33, -1.92)]
    node.add_both_sides(PAINT, plate(end, (0.014, 0.0, 0.0)))
    stay_foot = between(REAR_TOWER, TAIL_HIGH, 0.5)
    node.add_both_sides(FRAME, tube([REAR_TOWER, (0.36, 1.39, -1.7), stay_foot], 0.015))


def _engine(node: Node) -> None:
    node.add(ALLOY, box(CRANK, (0.4, 0.36, 0.62), 0.03))
    node.add_both_sides(
        ALLOY, box((0.0, 0.24, 0.0), (0.2, 0.26, 0.58), 0.02).turned(Z_AXIS, -42).moved(CRANK)
    )
    node.add_both_sides(
        RED, box((0.0, 0.4, 0.0), (0.16, 0.08, 0.54), 0.022).turned(Z_AXIS, -42).moved(CRANK)
    )
    node.add(ALLOY, box((0.0, 1.04, -1.2), (0.2, 0.2, 0.46), 0.03))
    filter_case = [(0.0, 0.17), (0.07, 0.17), (0.1, 0.13)]
    node.add(BLACK, lathe(filter_case, Y_AXIS, 16).moved((0.0, 1.14, -1.2)))
    gearbox = [(-0.36, 0.07), (-0.3, 0.12), (-0.12, 0.13), (0.0, 0.19)]
    node.add(ALLOY, lathe(gearbox, Z_AXIS).moved((0.0, 0.69, -1.5)))
    node.add(BLACK, lathe([(0.0, 0.1), (0.03, 0.1)], Z_AXIS).moved((0.0, 0.98, -1.53)))

    collector = (0.2, 0.9, -1.78)
    for cylinder in range(4):
        z = -0.99 - 0.13 * cylinder
        out, y = 0.47 - 0.025 * cylinder, 0.78 + 0.035 * cylinder
        header = [(0.27, 0.88, z), (out, y, z - 0.04), (out - 0.1, y, -1.62), collector]
        node.add_both_sides(EXHAUST, tube(header, 0.021, 0.08, sides=6))
    knee, tip = (0.2, 0.93, -1.95), (0.22, 1.14, -2.14)
    node.add_both_sides(EXHAUST, tube([collector, knee, tip], 0.052, 0.08, sides=12))
    node.add_both_sides(BLACK, tube([between(knee, tip, 0.9), between(knee, tip, 1.01)], 0.043))

    node.add(ALLOY, box((0.0, 1.38, -0.76), (0.78, 0.38, 0.06), 0.012))
    fan = lathe([(-0.05, 0.15), (0.0, 0.17)], Z_AXIS, 14)
    node.add_both_sides(BLACK, fan.moved((0.19, 1.38, -0.79)))


def _lamps(node: Node) -> None:
    housing = lathe([(-0.09, 0.035), (-0.05, 0.075), (0.0, 0.085)], Z_AXIS)
    lens = lathe([(0.0, 0.072), (0.015, 0.04)], Z_AXIS)
    for place in [*((0.19 * index, 1.79, 0.24) for index in range(-2, 3)),
                  *across([(0.36, 0.77, 2.14)])]:
        node.add(BLACK, housing.moved(place))
        node.add(WHITE, lens.moved(place))
    node.add(FRAME, tube(across([ROOF_FRONT, (0.5, 1.76, 0.18)]), 0.014))
    node.add(BLACK, box((0.0, 1.66, -0.74), (0.9, 0.07, 0.06), 0.01))
    node.add_both_sides(RED, box((0.32, 1.66, -0.77), (0.2, 0.045, 0.02)))
    node.add(ORANGE, box((0.0, 1.66, -0.77), (0.3, 0.045, 0.02)))
    tail_lamp = lathe([(-0.03, 0.03), (-0.02, 0.05), (0.03, 0.05)], Z_AXIS)
    node.add_both_sides(RED, tail_lamp.moved((0.46, 0.93, -2.05)))


def _cockpit(node: Node) -> None:
    back = box((0.0, 0.3, 0.0), (0.46, 0.7, 0.1), 0.04)
    rest = box((0.0, 0.78, 0.0), (0.28, 0.28, 0.1), 0.04)
    for cushion in (back, rest):
        node.add_both_sides(BLACK, cushion.turned(X_AXIS, -10).moved((SEAT_X, 0.6, -0.38)))
    node.add(RED, box((SEAT_X, 0.97, -0.28), (0.4, 0.56, 0.24), 0.08))
    node.add(WHITE, ball((SEAT_X, 1.39, -0.26), 0.14))
    node.add(FRAME, box((SEAT_X, 1.4, -0.195), (0.25, 0.1, 0.18), 0.025))
    for side in (-1, 1):
        arm = [(0.18, 1.17, -0.28), (0.24, 1.02, -0.02), (0.15, 1.14, 0.24)]
        node.add(RED, tube([(SEAT_X + side * x, y, z) for x, y, z in arm], 0.048, 0.05))
    rim = [(-0.015, 0.15), (0.0, 0.168), (0.015, 0.15), (0.0, 0.135), (-0.015, 0.15)]
    node.add(BLACK, lathe(rim, Z_AXIS, 14, capped=False).moved((SEAT_X, 1.12, 0.25)))
    node.add(BLACK, box((SEAT_X, 1.12, 0.25), (0.28, 0.04, 0.015)))
    node.add(BLACK, tube([(SEAT_X, 1.12, 0.25), (SEAT_X, 1.02, 0.7)], 0.02))


def body() -> Node:
    node = Node("body")
    for add_parts in (_frame, _panels, _engine, _lamps, _cockpit):
        add_parts(node)
    return node
