"""The tube frame and all that is bolted to it: mounts, floor, cooling, fuel and lamps."""

from jackal import engine
from jackal.dimensions import (
    ARM_INNER_PIVOT, ARM_OUTER_PIVOT, BELLY_Y, BRACE_TUBE, BYPASS_TOP, CAGE_TUBE, DASH, FLOOR_Y,
    FOOT_HIGH, FOOT_LOW, FRONT_DAMPER_TOP, FRONT_TOWER, LOWER_PIVOT, NOSE_HIGH, NOSE_LOW,
    REAR_DAMPER_TOP, REAR_TOWER, ROOF_FRONT, ROOF_REAR, SHOULDER, SILL_FRONT, SILL_REAR,
    TAIL_CORNER, TAIL_HIGH, TAIL_KNEE, TAIL_LOW, TOWER_BRACES, UPPER_PIVOT, WISHBONE_SPREAD,
)
from modelling import fittings
from modelling.finishes import (
    ALLOY, BLACK, BLUE, BRAKE_LIGHT, CAST, CHROME, FRAME, GOLD, ORANGE, RED, RUBBER, SHEET_ALLOY,
    WEBBING, WHITE,
)
from modelling.hardware import (
    bolt, bolt_circle, clevis, drum, hoop, hose, pipe, sheet, shifted, towards, turned,
)
from modelling.pieces import Piece
from modelling.shapes import (
    X_AXIS, Y_AXIS, Z_AXIS, Point, across, ball, between, box, mirror, plate, tube,
)

KEEL_FRONT = (NOSE_LOW[0], FLOOR_Y, FOOT_LOW[2])
KEEL_REAR = (TAIL_LOW[0], FLOOR_Y, SILL_REAR[2])
UPPER_RAIL = (0.1, 0.74)
RADIATOR = (0.0, 1.36, -0.8)
RADIATOR_LEAN_DEG = 14.0


def _add_frame(piece: Piece) -> None:
    rail_front, rail_rear = (*UPPER_RAIL, 1.92), (*UPPER_RAIL, FOOT_HIGH[2])
    mains: list[list[Point]] = [
        [NOSE_HIGH, NOSE_LOW, KEEL_FRONT], [KEEL_FRONT, FOOT_LOW, SILL_FRONT, SILL_REAR],
        [SILL_FRONT, DASH, ROOF_FRONT, ROOF_REAR], [ROOF_REAR, REAR_TOWER, TAIL_HIGH],
        [NOSE_HIGH, shifted(FRONT_TOWER, z=0.07), shifted(FRONT_TOWER, z=-0.12),
         between(DASH, ROOF_FRONT, 0.3)],
        [DASH, (0.67, 1.04, 0.3), (0.69, 1.04, -0.36), SHOULDER],
        [KEEL_REAR, TAIL_LOW, TAIL_CORNER],
    ]
    piece.add_both_sides(FRAME, *(pipe(path, CAGE_TUBE, 0.1, 12) for path in mains))
    hoops = [[SILL_REAR, SHOULDER, ROOF_REAR], [SILL_REAR], [ROOF_FRONT], [REAR_TOWER],
             [TAIL_CORNER, (0.22, 0.62, -2.21)], [NOSE_HIGH, (0.3, 0.66, 2.08), (0.24, 0.62, 2.17)]]
    piece.add(FRAME, *(pipe(across(path), CAGE_TUBE, 0.07, 12) for path in hoops))
    tower_inner = (0.38, *REAR_TOWER[1:])
    braces: list[list[Point]] = [
        [NOSE_HIGH, rail_front, rail_rear], [FOOT_LOW, FOOT_HIGH, DASH],
        [TAIL_HIGH, TAIL_KNEE, TAIL_CORNER],
        [(*UPPER_RAIL, 1.7), (*NOSE_LOW[:2], 1.7)],
        [NOSE_LOW, (0.2, 0.62, 2.17)], [DASH, SILL_REAR], [ROOF_REAR, mirror(SHOULDER)],
        [tower_inner, (0.19, 0.76, -1.0), (*KEEL_REAR[:2], -0.95)],
        [tower_inner, (0.44, SHOULDER[1], SHOULDER[2])], [ROOF_FRONT, mirror(ROOF_REAR)],
        [(0.62, FLOOR_Y, 0.45), (0.93, 0.6, 0.22), (0.97, 0.6, -0.42), SILL_REAR],
        [(0.95, 0.6, -0.08), (0.64, FLOOR_Y, -0.02)],
    ]
    piece.add_both_sides(FRAME, *(pipe(path, BRACE_TUBE, 0.1) for path in braces),
                         *(pipe(path, BRACE_TUBE) for path in TOWER_BRACES))
    for joint in (FRONT_TOWER, DASH, SHOULDER, TAIL_LOW, FOOT_HIGH, TAIL_HIGH):
        piece.add(FRAME, pipe(across([joint]), BRACE_TUBE))
    for joint in (TAIL_CORNER, TAIL_HIGH, NOSE_HIGH, ROOF_REAR, SILL_REAR):
        piece.add_both_sides(FRAME, ball(joint, CAGE_TUBE + 0.006, 2))
    fittings.add_gussets(piece, REAR_TOWER, mirror(REAR_TOWER), TAIL_HIGH)
    fittings.add_gussets(piece, TAIL_CORNER, TAIL_KNEE, TAIL_LOW)
    fittings.add_gussets(piece, ROOF_REAR, SHOULDER, ROOF_FRONT, 0.17)
    fittings.add_gussets(piece, ROOF_REAR, SHOULDER, REAR_TOWER, 0.17)
    for share in (0.3, 0.75):
        clamp, run = between(REAR_TOWER, TAIL_HIGH, share), towards(REAR_TOWER, TAIL_HIGH)
        piece.add_both_sides(ALLOY, drum(clamp, run, CAGE_TUBE + 0.005, 0.035))


def _add_mounts(piece: Piece) -> None:
    for side in (-WISHBONE_SPREAD, WISHBONE_SPREAD):
        for pivot, rail in ((LOWER_PIVOT, (NOSE_LOW[0], 0.505)), (UPPER_PIVOT, UPPER_RAIL)):
            eye = shifted(pivot, z=side)
            piece.add_both_sides(FRAME, *clevis(eye, (*rail, eye[2]), Z_AXIS, 0.07))
    for pivot in (ARM_INNER_PIVOT, ARM_OUTER_PIVOT):
        root: Point = (pivot[0], 0.525, SILL_REAR[2])
        piece.add_both_sides(FRAME, *clevis(pivot, root, X_AXIS, 0.095, 0.038))
    piece.add_both_sides(FRAME, *clevis(FRONT_DAMPER_TOP, FRONT_TOWER, Z_AXIS, 0.05))
    for top in (REAR_DAMPER_TOP, BYPASS_TOP):
        share = (top[2] - ROOF_REAR[2]) / (REAR_TOWER[2] - ROOF_REAR[2])
        root = (top[0], *between(ROOF_REAR, REAR_TOWER, share)[1:])
        piece.add_both_sides(FRAME, *clevis(top, root, X_AXIS, 0.05))


def _add_floor(piece: Piece) -> None:
    skin = (0.0, 0.008, 0.0)
    for outline in ([FOOT_LOW, SILL_FRONT, SILL_REAR], [NOSE_LOW, KEEL_FRONT],
                    [KEEL_REAR, TAIL_LOW]):
        piece.add(CAST, plate(across([(x, BELLY_Y, z) for x, _, z in outline]), skin))
    piece.add(BLACK, plate(across([FOOT_LOW, FOOT_HIGH, (0.2, 1.07, 1.12)]), (0.0, 0.0, -0.01)))
    piece.add(BLACK, sheet([across([SILL_REAR, (0.3, *SILL_REAR[1:])]),
                           across([between(SILL_REAR, SHOULDER, 0.5), (0.3, 0.8, -0.485)]),
                           across([SHOULDER, (0.3, *SHOULDER[1:])])], 0.1))
    for low, high, out in (((0.13, 0.468, 1.96), (0.21, 0.61, 2.185), 1),
                           ((0.15, 0.468, -2.02), (0.27, 0.6, -2.215), -1)):
        piece.add(SHEET_ALLOY, plate(across([low, high]), (0.0, -0.005, 0.007 * out), 0.002))
        for share in (0.15, 0.85):
            head = shifted(between(low, high, share), -0.03, -0.005, 0.007 * out)
            piece.add_both_sides(GOLD, bolt(head, (0.0, -0.8, 0.6 * out), 0.012))
    piece.add(RED, hoop((0.0, 0.62, -2.225), X_AXIS, 0.036, 0.009, 12))


def _add_cooling(piece: Piece) -> None:
    for part in fittings.radiator().parts:
        piece.add(part.finish, part.shape.turned(X_AXIS, RADIATOR_LEAN_DEG).moved(RADIATOR))
    piece.add_both_sides(BLUE, drum((0.37, 1.2, -0.9), Z_AXIS, 0.026, 0.05))
    piece.add_both_sides(RUBBER, hose([(0.37, 1.2, -0.86), (0.37, 1.2, -1.0), (0.16, 0.98, -1.3),
                                       (0.12, 0.95, -1.58)], 0.021, 8))


def _add_fuel_cell(piece: Piece) -> None:
    centre, size = (0.0, 0.86, -0.74), (0.66, 0.32, 0.36)
    piece.add(BLACK, box(centre, size, 0.025))
    piece.add(ALLOY, box(shifted(centre, y=0.1), (size[0] + 0.012, 0.02, size[2] + 0.012), 0.005))
    piece.add_both_sides(WEBBING, box(shifted(centre, 0.22), (0.04, 0.328, 0.368), 0.012))
    filler = shifted(centre, y=size[1] / 2, z=-0.07)
    piece.add(RED, drum(filler, Y_AXIS, 0.045, 0.05, 16))
    piece.add(GOLD, *bolt_circle(filler, Y_AXIS, 0.065, 8, 0.007))
    piece.add_both_sides(FRAME, tube([(0.28, 0.69, -0.46), (0.28, 0.69, -0.9)], 0.014))


def _add_stores(piece: Piece) -> None:
    """An oil tank and an extinguisher, either side of the fuel cell."""
    tank, bottle = (0.45, 0.72, -0.67), (-0.45, 0.72, -0.66)
    can = [(0.0, 0.05), (0.03, 0.085), (0.3, 0.085), (0.34, 0.06), (0.345, 0.03), (0.38, 0.03)]
    piece.add(ALLOY, turned(tank, Y_AXIS, can, 16))
    piece.add(GOLD, drum(shifted(tank, y=0.385), Y_AXIS, 0.036, 0.02, 8))
    flask = [(0.0, 0.05), (0.015, 0.065), (0.28, 0.065), (0.33, 0.045), (0.35, 0.018)]
    piece.add(RED, turned(bottle, Y_AXIS, flask, 16))
    piece.add(WHITE, drum(shifted(bottle, y=0.16), Y_AXIS, 0.066, 0.09, 16))
    piece.add(CHROME, box(shifted(bottle, 0.015, 0.37), (0.08, 0.035, 0.025), 0.006))
    for foot, radius in ((tank, 0.089), (bottle, 0.069)):
        for y in (0.07, 0.25):
            strap = shifted(foot, y=y)
            piece.add(BLACK, drum(strap, Y_AXIS, radius, 0.022, 16),
                      box(shifted(strap, z=0.1), (0.05, 0.022, 0.2)))
    piece.add(CAST, hose([tank, shifted(tank, -0.1, -0.06, -0.08), (0.17, 0.7, -1.0),
                          (0.14, 0.82, -1.4), (0.1, 0.8, -1.56)], 0.012))


def lamps() -> list[Piece]:
    """Their names let a crash tear them off."""
    bar, pod = Piece("light_bar", "mainframe"), Piece("loose_lamp_L", "mainframe")
    for index in range(-2, 3):
        fittings.add_lamp(bar, (0.16 * index, 1.785, 0.32), 0.076)
    bar.add(FRAME, pipe(across([ROOF_FRONT, (0.46, 1.69, 0.27)]), 0.016, 0.03))
    guard = [(0.43, 1.69, 0.27), (0.42, 1.865, 0.3)]
    bar.add(FRAME, pipe(across(guard), 0.01, 0.06, 8))
    fittings.add_lamp(pod, (0.21, 0.735, 2.17), 0.07)
    return [bar, pod, pod.mirrored("loose_lamp_R")]


def _add_chase_bar(piece: Piece) -> None:
    chase_bar = shifted((0.0, *ROOF_REAR[1:]), y=0.025, z=-0.17)
    piece.add(BLACK, box(chase_bar, (0.86, 0.055, 0.06), 0.008))
    piece.add_both_sides(FRAME, tube([shifted(chase_bar, 0.3), (0.3, *ROOF_REAR[1:])], 0.01))
    for cell in range(7):
        lens = box(shifted(chase_bar, 0.03 + 0.06 * cell, z=-0.029), (0.052, 0.034, 0.014), 0.004)
        piece.add_both_sides(ORANGE if cell < 3 else BRAKE_LIGHT, lens)


def piece() -> Piece:
    made = Piece("mainframe", "mainframe")
    for add in (_add_frame, _add_mounts, _add_floor, _add_cooling, _add_fuel_cell, _add_stores,
                _add_chase_bar, engine.add):
        add(made)
    return made
