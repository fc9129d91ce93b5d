"""The chassis, the cage, and the black plastic that stays when the panels have gone.

Whatever is alike on both sides is built once, on the left, and placed again as its mirror image.
"""

from gecko import engine
from gecko.dimensions import (
    ARM_PIVOT, BELLY_Y, BRACE_TUBE, CAGE_TUBE, DASH, FLOOR_Y, FOOT_LOW, FRONT_DAMPER_TOP,
    FRONT_TOWER, KEEL_X, LOWER_PIVOT, NOSE_HIGH, NOSE_LOW, REAR_DAMPER_TOP, REAR_TOWER, ROD_PIVOTS,
    ROOF_FRONT, ROOF_REAR, SHOULDER, SILL_FRONT, SILL_REAR, TAIL_HIGH, TAIL_LOW, UPPER_PIVOT,
    WISHBONE_SPREAD,
)
from gecko.plastics import MODULE, PLASTIC, moulded
from modelling import fittings
from modelling.finishes import (
    ALLOY, BLACK, BRAKE_LIGHT, CAST, CHROME, ENAMEL, FRAME, GOLD, HEADLIGHT, ORANGE, RED, SILVER,
    SOOT,
)
from modelling.hardware import bolt, clevis, drum, hoop, lug, pipe, shifted, towards, turned
from modelling.panelwork import add_inlay
from modelling.pieces import Piece
from modelling.shapes import BACKWARDS, X_AXIS, Z_AXIS, Point, across, between, box, plate, tube

KEEL_FRONT = (KEEL_X, FLOOR_Y, FOOT_LOW[2])
RAIL_REAR = (*NOSE_HIGH[:2], FOOT_LOW[2])
TUB_FRONT = ((0.38, 0.43, 0.9), (0.42, 0.52, 0.9), (0.5, 0.98, 0.92))
BAR_FOOT = (0.455, 1.58, ROOF_FRONT[2])  # its brackets pass through the roof to the cage
TAIL_KNEE = (0.09, 0.69, TAIL_LOW[2])


def _middle(point: Point) -> Point:
    return (0.0, *point[1:])


def _add_cage(half: Piece) -> None:
    rail = [DASH, ROOF_FRONT, ROOF_REAR, REAR_TOWER, TAIL_HIGH]
    half.add(FRAME, pipe(rail, CAGE_TUBE, 0.13), pipe([SHOULDER, ROOF_REAR], CAGE_TUBE))
    brow = shifted(ROOF_FRONT, y=-0.012)
    half.add(FRAME, *(pipe([it, _middle(it)], 0.9 * CAGE_TUBE)
                      for it in (brow, shifted(ROOF_REAR, y=-0.01), REAR_TOWER)))
    half.add(FRAME, pipe([shifted(ROOF_REAR, -0.06, -0.01), _middle(SHOULDER)], BRACE_TUBE))
    for start, end, share in ((DASH, ROOF_FRONT, 0.2), (SHOULDER, ROOF_REAR, 0.3),
                              (REAR_TOWER, TAIL_HIGH, 0.42)):
        half.add(ALLOY, drum(between(start, end, share), towards(start, end), 0.031, 0.08, 10))
    gusset = [ROOF_REAR, between(ROOF_REAR, SHOULDER, 0.3), between(ROOF_REAR, REAR_TOWER, 0.45)]
    half.add(CAST, plate(gusset, (0.006, 0.0, 0.0)))


def _add_chassis(half: Piece) -> None:
    tubes: list[list[Point]] = [
        [KEEL_FRONT, NOSE_LOW, NOSE_HIGH, RAIL_REAR], [FOOT_LOW, SILL_FRONT, SILL_REAR],
        [SILL_FRONT, DASH], [SILL_REAR, SHOULDER], [SHOULDER, _middle(SHOULDER)],
        [shifted(NOSE_HIGH, z=-0.02), (0.2, 0.96, 1.56), FRONT_TOWER, (0.44, 1.09, 0.95), DASH],
        [FRONT_TOWER, _middle(FRONT_TOWER)],
        [(0.3, FLOOR_Y, SILL_REAR[2]), (0.2, FLOOR_Y, -1.0), (KEEL_X, FLOOR_Y, -1.2), TAIL_LOW],
        [TAIL_KNEE, (0.36, 0.76, -1.47), (0.42, 0.95, -1.5), TAIL_HIGH],
        [TAIL_HIGH, _middle(TAIL_HIGH)], [DASH, (0.645, 0.9, 0.3), (0.63, 0.72, -0.49)],
        [SHOULDER, (0.3, 1.09, -0.85), (0.31, 1.1, -1.3), TAIL_HIGH],
    ]
    half.add(FRAME, *(pipe(it, BRACE_TUBE, 0.06, 8) for it in tubes))
    slider = [shifted(SILL_FRONT, z=-0.05), (0.83, 0.47, 0.36), (0.86, 0.47, -0.46), SILL_REAR]
    half.add(CAST, pipe(slider, 0.02, 0.08, 8))
    half.add(FRAME, tube([(0.845, 0.47, -0.05), (0.6, FLOOR_Y, -0.05)], 0.014, sides=6))
    bumper = [shifted(NOSE_LOW, z=0.02), (0.17, 0.56, 1.83), (0.25, 0.72, 1.85), (0.0, 0.74, 1.88)]
    half.add(CAST, pipe(bumper, 0.02, 0.06, 8))


def _add_mounts(half: Piece) -> None:
    for side in (-WISHBONE_SPREAD, WISHBONE_SPREAD):
        for pivot, rail in ((LOWER_PIVOT, NOSE_LOW), (UPPER_PIVOT, NOSE_HIGH)):
            eye = shifted(pivot, z=side)
            half.add(FRAME, *clevis(eye, (rail[0], eye[1], eye[2]), Z_AXIS, 0.07, 0.022))
    half.add(FRAME, *clevis(FRONT_DAMPER_TOP, FRONT_TOWER, Z_AXIS, 0.05, 0.02),
             *clevis(ARM_PIVOT, shifted(ARM_PIVOT, z=0.1), X_AXIS, 0.065))
    half.add(BLACK, *clevis(REAR_DAMPER_TOP, (REAR_DAMPER_TOP[0], *REAR_TOWER[1:]), X_AXIS, 0.05))
    half.add(GOLD, *(bolt((*it[:2], TAIL_LOW[2] - 0.024), BACKWARDS, 0.015) for it in ROD_PIVOTS))
    half.add(FRAME, *(tube([it, (*it[:2], TAIL_LOW[2])], 0.012, sides=6) for it in ROD_PIVOTS))


def _add_tub(half: Piece) -> None:
    """The sill runs from arch to arch under the door, and rises into a scoop for the engine."""
    sill = moulded([
        TUB_FRONT,
        [(0.6, 0.42, 0.68), (0.69, 0.52, 0.71), (0.72, 0.93, 0.8)],
        [(0.61, 0.42, 0.58), (0.72, 0.53, 0.6), (0.655, 0.74, 0.6)],
        [(0.62, 0.42, 0.42), (0.745, 0.54, 0.42), (0.655, 0.63, 0.4)],
        [(0.64, 0.42, -0.12), (0.745, 0.54, -0.16), (0.655, 0.63, -0.14)],
        [(0.65, 0.43, -0.42), (0.76, 0.6, -0.46), (0.675, 0.93, -0.47)],
        [(0.66, 0.6, -0.56), (0.76, 0.68, -0.63), (0.765, 0.98, -0.77)],
    ])
    half.add(PLASTIC, sill)
    for y, z in ((0.7, -0.5), (0.77, -0.52), (0.84, -0.545)):
        slot = [(0.0, y, z), (0.0, y + 0.04, z - 0.01), (0.0, y + 0.06, z - 0.1),
                (0.0, y + 0.02, z - 0.09)]
        add_inlay(half, ENAMEL, sill, X_AXIS, slot, 0.008)


def _add_floor(piece: Piece) -> None:
    for outline in ([FOOT_LOW, SILL_FRONT, SILL_REAR], [NOSE_LOW, KEEL_FRONT],
                    [(0.3, 0.0, SILL_REAR[2]), (0.2, 0.0, -1.0), TAIL_LOW]):
        piece.add(CAST, plate(across([(x, BELLY_Y, z) for x, _, z in outline]), (0.0, 0.008, 0.0)))
    piece.add(PLASTIC, plate(across([*TUB_FRONT, (0.46, 1.1, 0.92)]), (0.0, 0.0, -0.01)),
              plate(across([SILL_REAR, shifted(SHOULDER, y=-0.04)]), (0.0, 0.0, -0.01)))
    piece.add_both_sides(CAST, *(box((x, 0.76, 0.912), (0.035, 0.56, 0.03), 0.008)
                                 for x in (0.2, 0.33)))
    skid = [(0.07, 0.415, 1.7), (0.15, 0.57, 1.855)]
    piece.add(ALLOY, plate(across(skid), (0.0, -0.005, 0.006), 0.002))
    bulkhead = [(x, y, TAIL_LOW[2] - 0.012)
                for x, y in ((0.07, BELLY_Y), (0.115, 0.45), (0.125, 0.63), (0.08, 0.72))]
    piece.add(FRAME, plate(across(bulkhead), (0.0, 0.0, -0.012), 0.004))
    piece.add(SILVER, box((0.0, 0.53, TAIL_LOW[2] - 0.026), (0.06, 0.15, 0.008), 0.003))
    piece.add(RED, hoop((0.0, 0.53, TAIL_LOW[2] - 0.05), X_AXIS, 0.036, 0.01, 10))


def _add_radiator(piece: Piece) -> None:
    centre = (0.0, 0.84, 1.6)
    piece.add(SOOT, box(centre, (0.3, 0.24, 0.04)))
    piece.add(CAST, *(box(shifted(centre, y=0.04 * row), (0.3, 0.012, 0.05)) for row in (-2, 0, 2)))
    piece.add(SILVER, box(shifted(centre, y=0.125), (0.32, 0.04, 0.06), 0.008))


def lamps() -> list[Piece]:
    """Their names let a crash tear them off."""
    bar, centre = Piece("light_bar", MODULE), (0.0, 1.705, 0.2)
    bar.add(BLACK, box(centre, (0.9, 0.062, 0.07), 0.008))
    bar.add(CHROME, box(shifted(centre, z=0.034), (0.87, 0.042, 0.004)))
    bar.add_both_sides(HEADLIGHT, *(turned(shifted(centre, 0.027 + 0.054 * it, z=0.036), Z_AXIS,
                                           [(0.0, 0.018), (0.008, 0.01)], 8) for it in range(8)))
    bar.add_both_sides(CAST, *(box(shifted(centre, 0.03 + 0.06 * it, 0.002, -0.04),
                                   (0.008, 0.05, 0.03)) for it in range(7)))
    bar.add_both_sides(FRAME, lug(shifted(centre, BAR_FOOT[0]), BAR_FOOT, X_AXIS, 0.02))
    pod = Piece("loose_lamp_L", MODULE)
    fittings.add_lamp(pod, (0.1, 0.655, 1.865), 0.052)
    return [bar, pod, pod.twin("loose_lamp_R")]


def _add_chase_bar(piece: Piece) -> None:
    centre = shifted(_middle(REAR_TOWER), y=0.02, z=-0.04)
    piece.add(BLACK, box(centre, (0.68, 0.045, 0.05), 0.006))
    piece.add(SOOT, box(shifted(centre, z=-0.024), (0.62, 0.03, 0.004)))
    for cell in range(4):
        lens = box(shifted(centre, 0.04 + 0.077 * cell, z=-0.026), (0.066, 0.024, 0.01))
        piece.add_both_sides(BRAKE_LIGHT if cell < 2 else ORANGE, lens)


def pieces() -> list[Piece]:
    half, middle = Piece("mainframe_L", MODULE), Piece("mainframe", MODULE)
    for add_left in (_add_cage, _add_chassis, _add_mounts, _add_tub, engine.add_silencer):
        add_left(half)
    for add in (_add_floor, _add_radiator, _add_chase_bar, engine.add):
        add(middle)
    return [middle, half, half.twin("mainframe_R")]
