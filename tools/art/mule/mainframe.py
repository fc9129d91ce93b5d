"""The tube frame, with its mounts, floor and bumpers."""

from mule.dimensions import (
    BED_HIGH, BELLY_Y, BRACE_TUBE, BULKHEAD_Z, BYPASS_TOP, CAGE_TUBE, COIL_OVER_TOP, DASH, FLOOR_Y,
    FOOT_LOW, FRONT, FRONT_TOWER, HIP, LINK_PIVOT, NOSE_HIGH, NOSE_LOW, REAR_TOWER, ROOF_FRONT,
    ROOF_REAR, SHOULDER, SILL_FRONT, SILL_REAR, TAIL_LOW, UPPER_LINK_PIVOT,
)
from modelling import fittings
from modelling.finishes import ARM, BLACK, CAST, FRAME, GOLD, RED, SILVER, SOOT
from modelling.hardware import bolt, clevis, drum, hoop, pipe, shifted, turned
from modelling.pieces import Piece
from modelling.shapes import X_AXIS, Z_AXIS, Point, Shape, across, between, mirror, plate, tube

MODULE = "mainframe"
UPPER_RAIL = (0.1, 0.79)
KEEL = (NOSE_LOW[0], FLOOR_Y, 1.2)
FOOT_HIGH = (0.5, 1.3, FOOT_LOW[2])
BUMPER = (0.42, 0.8, 2.62)
BROW = (0.52, 1.985, -0.05)  # tucked up under the roof, out of the driver's sight
BED_LOW = (0.36, 1.16, -1.7)


def _tube(path: list[Point], radius: float, sides: int = 8) -> Shape:
    """A straight one has no rings between its ends, which keeps the file small."""
    return pipe(path, radius, 0.1, sides) if len(path) > 2 else tube(path, radius, sides=sides)


def _add_cage(piece: Piece) -> None:
    mains: list[list[Point]] = [
        [KEEL, FOOT_LOW, SILL_FRONT, SILL_REAR], [SILL_FRONT, DASH], [ROOF_FRONT, ROOF_REAR],
        [SILL_REAR, (HIP[0], FLOOR_Y + 0.1, -0.6), HIP], [DASH, SHOULDER],
    ]
    piece.add_both_sides(FRAME, *(_tube(it, CAGE_TUBE) for it in mains))
    piece.add_both_sides(FRAME, pipe([DASH, ROOF_FRONT], BRACE_TUBE, sides=12))
    hoops: list[list[Point]] = [[HIP, SHOULDER, ROOF_REAR], [SILL_REAR], [HIP], [SHOULDER], [DASH],
                                [shifted(ROOF_FRONT, z=-0.08), BROW]]
    piece.add(FRAME, *(_tube(across(it), CAGE_TUBE) for it in hoops))
    braces: list[list[Point]] = [
        [DASH, SILL_REAR], [SILL_FRONT, SHOULDER], [ROOF_REAR, (0.0, *SHOULDER[1:])],
        [BROW, (0.0, *ROOF_REAR[1:])], [FOOT_LOW, FOOT_HIGH], [FOOT_HIGH, DASH],
    ]
    piece.add_both_sides(FRAME, *(_tube(it, BRACE_TUBE, 6) for it in braces))
    fittings.add_gussets(piece, ROOF_REAR, SHOULDER, ROOF_FRONT, 0.17)


def _add_front(piece: Piece) -> None:
    rail_front, rail_rear = (*UPPER_RAIL, NOSE_LOW[2]), (*UPPER_RAIL, KEEL[2])
    mains: list[list[Point]] = [
        [KEEL, NOSE_LOW], [NOSE_LOW, shifted(BUMPER, -0.12)],
        [NOSE_HIGH, shifted(FRONT_TOWER, z=0.1), shifted(FRONT_TOWER, z=-0.2), DASH],
    ]
    piece.add_both_sides(FRAME, *(_tube(it, CAGE_TUBE) for it in mains))
    braces: list[list[Point]] = [
        [rail_rear, rail_front], [rail_front, NOSE_HIGH], [rail_front, NOSE_LOW],
        [rail_rear, KEEL], [rail_rear, FOOT_HIGH], [rail_front, shifted(BUMPER, -0.12)],
        [NOSE_HIGH, (0.96, 1.28, 2.36)],
    ]
    piece.add_both_sides(ARM, *(_tube(it, BRACE_TUBE, 6) for it in braces))
    piece.add(FRAME, *(_tube(across([it]), BRACE_TUBE, 6) for it in (FRONT_TOWER, NOSE_HIGH)))
    piece.add(FRAME, _tube(across([(0.86, 0.92, 2.42), (0.72, 0.84, 2.58), BUMPER]), 0.03, 10))
    low, high = (0.14, BELLY_Y, 2.1), (0.36, 0.765, 2.63)
    piece.add(SILVER, plate(across([low, high]), (0.0, -0.008, 0.004), 0.002))
    down = (0.0, -0.9, 0.4)
    for share in (0.2, 0.55, 0.88):
        head = shifted(between(low, high, share), -0.04, -0.008, 0.004)
        piece.add_both_sides(GOLD, bolt(head, down, 0.013))
    for x in (-0.16, 0.0, 0.16):
        hole = (x, *between(low, high, 0.78)[1:])
        piece.add(SOOT, turned(hole, down, [(0.0, 0.045), (0.011, 0.045)]))


def _add_reservoirs(piece: Piece) -> None:
    """The front dampers' remote ones, which hang in the arches where the air cools them."""
    hanger = [shifted(FRONT_TOWER, 0.03, z=-0.2), (0.47, 1.16, 1.3), (0.5, 0.98, FOOT_LOW[2])]
    piece.add_both_sides(ARM, _tube(hanger, BRACE_TUBE, 6))
    for centre in ((0.53, 1.25, 1.2), (0.53, 1.14, 1.14)):
        piece.add_both_sides(GOLD, drum(centre, Z_AXIS, 0.042, 0.28, 10))
        piece.add_both_sides(RED, *(drum(shifted(centre, z=it), Z_AXIS, 0.046, 0.035, 10)
                                    for it in (-0.13, 0.13)))
        line = [shifted(centre, z=0.14), shifted(centre, -0.03, z=0.22),
                shifted(FRONT_TOWER, 0.03, z=-0.14)]
        piece.add_both_sides(SILVER, tube(line, 0.011, 0.06, 5))


def _add_bed(piece: Piece) -> None:
    """It arches over the axle, and falls under the spares to the bumper. Pale, to be seen."""
    tower_inner = (BED_HIGH[0], *REAR_TOWER[1:])
    mains: list[list[Point]] = [[tower_inner, BED_HIGH, TAIL_LOW],
                                [(BED_LOW[0], *HIP[1:]), shifted(BED_LOW, z=0.4), BED_LOW,
                                 (0.4, 0.86, -2.2), TAIL_LOW]]
    piece.add_both_sides(ARM, *(_tube(it, CAGE_TUBE) for it in mains))
    braces: list[list[Point]] = [
        [tower_inner, shifted(BED_LOW, z=0.4)], [BED_HIGH, BED_LOW],
        [tower_inner, mirror(BED_HIGH)], [TAIL_LOW, (1.02, 1.1, -2.72)],
        [REAR_TOWER, (0.86, 1.44, -1.1)],
    ]
    piece.add_both_sides(ARM, *(_tube(it, BRACE_TUBE) for it in braces))
    piece.add(ARM, *(_tube(across([it]), CAGE_TUBE) for it in (REAR_TOWER, BED_HIGH)))
    piece.add_both_sides(ARM, _tube([ROOF_REAR, REAR_TOWER], CAGE_TUBE))
    bumper = [(1.03, 0.98, -2.62), (0.92, 0.9, -2.86), (0.5, 0.83, -2.9)]
    piece.add(FRAME, _tube(across(bumper), 0.03, 10))
    piece.add_both_sides(FRAME, _tube([TAIL_LOW, bumper[-1]], CAGE_TUBE))
    piece.add(RED, hoop((0.0, 0.785, -2.91), X_AXIS, 0.036, 0.01, 10))


def _add_mounts(piece: Piece) -> None:
    for side in (-FRONT.spread, FRONT.spread):
        for pivot, rail in ((FRONT.lower_pivot, NOSE_LOW[:2]), (FRONT.upper_pivot, UPPER_RAIL)):
            eye = shifted(pivot, z=side)
            piece.add_both_sides(FRAME, *clevis(eye, (*rail, eye[2]), Z_AXIS, 0.07))
    piece.add_both_sides(FRAME, *clevis(FRONT.damper_top, FRONT_TOWER, Z_AXIS, 0.05))
    for eye, root in ((LINK_PIVOT, (LINK_PIVOT[0], *SILL_REAR[1:])),
                      (UPPER_LINK_PIVOT, (UPPER_LINK_PIVOT[0], *HIP[1:]))):
        piece.add_both_sides(FRAME, *clevis(eye, root, X_AXIS, 0.085, 0.038))
    for top in (COIL_OVER_TOP, BYPASS_TOP):
        share = (top[2] - ROOF_REAR[2]) / (REAR_TOWER[2] - ROOF_REAR[2])
        anchor = (top[0], *between(ROOF_REAR, REAR_TOWER, share)[1:])
        piece.add_both_sides(FRAME, *clevis(top, anchor, X_AXIS, 0.05))


def _add_tinwork(piece: Piece) -> None:
    """The floor steps up behind the seats, over the links and the drive shaft."""
    for outline in ([FOOT_LOW, SILL_FRONT, SILL_REAR], [NOSE_LOW, KEEL], [KEEL, FOOT_LOW]):
        piece.add(CAST, plate(across([(x, BELLY_Y, z) for x, _, z in outline]), (0.0, 0.008, 0.0)))
    piece.add(CAST, plate(across([FOOT_LOW, FOOT_HIGH]), (0.0, 0.0, -0.01)))
    piece.add(BLACK, plate(across([FOOT_HIGH, DASH]), (0.0, 0.008, 0.0)),
              plate(across([SILL_REAR, (0.76, 0.76, -0.3)]), (0.0, 0.0, 0.008)),
              plate(across([(0.76, 0.76, -0.3), HIP]), (0.0, 0.008, 0.0)))
    piece.add(CAST, plate(across([HIP, SHOULDER]), (0.0, 0.0, 0.008)))
    piece.add(SILVER, *(tube(across([(0.7, y, BULKHEAD_Z)]), 0.01, sides=4) for y in (1.1, 1.26)))


def piece() -> Piece:
    made = Piece("mainframe", MODULE)
    for add in (_add_cage, _add_front, _add_reservoirs, _add_bed, _add_mounts, _add_tinwork):
        add(made)
    return made
