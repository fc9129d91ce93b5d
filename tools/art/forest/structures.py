"""What foresters and the race's organisers have built of logs. Fronts face +Z."""

from pathlib import Path
from random import Random

import numpy as np

from forest.floor import Nodes
from forest.timber import BARE_WOOD, FIR_BARK, PINE_BARK, box_hull, hull, log, plank
from furniture import printing
from furniture.sizes import SECTION_M
from plants.mesh import Mesh, Tint, level, vertex

BOARD = "board"
BOARD_IMAGE = "board.jpg"
BOARD_M = (15.0, 1.9)
GATE_HALF_SPAN_M, GATE_BEAM_Y = 12.0, 7.6
EAVES_Y, RIDGE_Y, ROOF_RUN = 2.55, 4.85, 1.7  # of the cabin; the run is for each metre of rise

OILED: Tint = (0.85, 0.58, 0.36)
TARRED: Tint = (0.2, 0.16, 0.13)
DARK: Tint = (0.02, 0.022, 0.025)
ROOF: Tint = (0.42, 0.5, 0.36)
WHITEWASH: Tint = (1.0, 1.0, 1.0)
FOREST_GREEN = (26, 70, 50)


def write_board(folder: Path) -> None:
    sheet = printing.Print((1024, 128), FOREST_GREEN)
    for column, row in np.ndindex(4, 4):
        if (column + row) % 2:
            for x in (column / 4 - 0.1, sheet.width - (column + 1) / 4 + 0.1):
                sheet.slash(x, 0.25, printing.WHITE, row / 4, (row + 1) / 4)
    for x in (1.42, sheet.width - 1.42):
        for top, half in ((0.1, 0.17), (0.27, 0.24), (0.45, 0.31)):
            sheet.polygon([(x, top), (x + half, top + 0.36), (x - half, top + 0.36)],
                          printing.ORANGE)
        sheet.stroke([(x, 0.8), (x, 0.92)], 0.08, printing.ORANGE)
    sheet.words("PINE RIDGE", sheet.width / 2, 0.8, 0.86, printing.WHITE)
    sheet.image.reduce(printing.FINENESS).save(folder / BOARD_IMAGE, quality=85)


def gate() -> Nodes:
    """Two pylons of four logs carry a truss over the road, which passes along Z."""
    mesh, half, beam = Mesh(), GATE_HALF_SPAN_M, GATE_BEAM_Y
    nodes = {"gate": mesh, "collision_beam": box_hull((-half, beam - 1, -0.4), (half, 10, 0.4))}
    for side in (-1, 1):
        x = side * half
        for dx, dz in ((-1, -1), (-1, 1), (1, 1), (1, -1)):
            log(mesh, PINE_BARK, (x + 0.5 * dx, -1, 0.9 * dz),
                (x + 0.36 * dx, beam + 2.6 + 0.3 * dx * side, 0.5 * dz), 0.3, 10)
        for y in (1.2, 3.6, 6.0):
            for dz in (-1, 1):
                z = dz * (1.15 - 0.04 * y)
                log(mesh, BARE_WOOD, (x - 1.1, y, z), (x + 1.1, y, z), 0.13, 6, OILED)
        log(mesh, BARE_WOOD, (x, beam - 2.6, 0), (x - side * 3.6, beam - 0.4, 0), 0.2, 8, OILED)
        log(mesh, BARE_WOOD, (x, beam + 1.7, 0), (0, beam + 3.4, 0), 0.22, 8, OILED)
        nodes[f"collision_{side + 1}"] = box_hull((x - 0.8, -1, -1.2), (x + 0.8, beam + 2, 1.2))

        width, height = BOARD_M
        mesh.sheet(BOARD, [
            [vertex(np.array([side * width * (u - 0.5), beam - 0.3 + height * up, side * 0.42]),
                    (u, 1 - up), side * level(0), 1) for u in (0, 1)]
            for up in (0, 1)
        ])
    plank(mesh, (-BOARD_M[0] / 2 - 0.15, beam + 0.65, 0), (BOARD_M[0] / 2 + 0.15, beam + 0.65, 0),
          (0, BOARD_M[1] + 0.3, 0), 0.76, TARRED)
    for y, way in ((beam - 0.3, 1), (beam + 1.6, -1)):
        log(mesh, BARE_WOOD, (-way * (half + 1.6), y, 0), (way * (half + 1.6), y, 0), 0.32, 10,
            OILED)
    log(mesh, BARE_WOOD, (0, beam + 1.6, 0), (0, beam + 4.0, 0), 0.2, 8, OILED)
    return nodes


def log_rail() -> Nodes:
    """A section of barrier along Z: two rails on stout posts."""
    mesh, half = Mesh(), SECTION_M / 2
    for z in (-1.3, 1.3):
        log(mesh, FIR_BARK, (0, -0.5, z), (0, 1.05, z), 0.15, 6)
    for x in (-0.2, 0.2):
        for y, way in ((0.3, 1), (0.76, -1)):
            log(mesh, BARE_WOOD, (x, y, -way * half), (x, y, way * half), 0.13, 6)
    return {"rail": mesh, "collision": box_hull((-0.33, -0.5, -half), (0.33, 0.95, half))}


def log_pile(random: Random, strip: int, rows: int, length_m: float) -> Nodes:
    """Its sawn ends face along Z."""
    mesh, pitch_m, widest = Mesh(), 0.56, 2 * rows + 1
    for row in range(rows):
        for place in range(widest - row):
            x = pitch_m * (place - (widest - row - 1) / 2) + random.gauss(0, 0.02)
            y = 0.2 + 0.84 * pitch_m * row + random.gauss(0, 0.02)
            ends = [(x, y, way * length_m / 2 + random.gauss(0, 0.16)) for way in (-1, 1)]
            random.shuffle(ends)
            shade = random.uniform(0.65, 1)
            log(mesh, strip, ends[0], ends[1], pitch_m * random.uniform(0.44, 0.6), 8,
                (shade, shade, shade))
    section = ((widest, -0.3), (widest - rows, 0.86 * pitch_m * rows))
    corners = [(side * logs * pitch_m / 2, y, way * length_m / 2)
               for logs, y in section for side in (-1, 1) for way in (-1, 1)]
    return {"pile": mesh, "collision": hull(corners)}


def _add_roof(
    mesh: Mesh, random: Random, half: tuple[float, float], ys: tuple[float, float]
) -> None:
    """Boards run down from a ridge along X."""
    boards = round(2 * half[0] / 0.5)
    for x in np.linspace(-half[0], half[0], boards + 1):
        for side in (-1, 1):
            red, green, blue = np.array(ROOF) * random.uniform(0.7, 1.1)
            eave = (x, ys[0] + random.uniform(0, 0.05), side * (half[1] + random.uniform(0, 0.12)))
            plank(mesh, eave, (x, ys[1], 0), (2 * half[0] / boards, 0, 0), 0.07, (red, green, blue))
    log(mesh, BARE_WOOD, (-half[0] - 0.4, ys[1], 0), (half[0] + 0.4, ys[1], 0), 0.13, 6, TARRED)


def _add_opening(mesh: Mesh, x: float, ys: tuple[float, float], z: float, width_m: float) -> None:
    plank(mesh, (x, ys[0] - 0.1, z), (x, ys[1] + 0.1, z), (width_m + 0.24, 0, 0), 0.12, WHITEWASH)
    for side in (-1, 1):
        at = x + side * (width_m / 4 + 0.015)
        plank(mesh, (at, ys[0], z), (at, ys[1], z), (width_m / 2 - 0.03, 0, 0), 0.16, DARK)


def cabin(random: Random) -> Nodes:
    mesh, (half_x, half_z), radius_m, courses = Mesh(), (4.2, 2.8), 0.19, 9
    for course in range(-2, courses + 4):
        y, way = 0.34 * course, (-1) ** course
        gable = min(half_z + 0.5, (RIDGE_Y - 0.45 - y) * ROOF_RUN)
        for side in (-1, 1):
            red, green, blue = np.array(OILED) * random.uniform(0.5, 0.85)
            log(mesh, BARE_WOOD, (side * half_x, y + 0.17, -way * gable),
                (side * half_x, y + 0.17, way * gable), radius_m, 6, (red, green, blue))
            if course < courses:
                log(mesh, BARE_WOOD, (-way * (half_x + 0.5), y, side * half_z),
                    (way * (half_x + 0.5), y, side * half_z), radius_m, 6, (red, green, blue))
    _add_roof(mesh, random, (half_x + 0.7, (RIDGE_Y - EAVES_Y) * ROOF_RUN), (EAVES_Y, RIDGE_Y))
    _add_opening(mesh, -0.2, (0.1, 2.1), half_z + 0.16, 1.0)
    for x in (-2.6, 2.3):
        _add_opening(mesh, x, (1.0, 2.0), half_z + 0.16, 1.2)
    log(mesh, BARE_WOOD, (2.4, 3.6, -1.0), (2.4, 5.7, -1.0), 0.16, 6, DARK)
    return {"cabin": mesh, "collision": box_hull((-half_x, -1, -half_z), (half_x, 4, half_z))}


def lookout(random: Random) -> Nodes:
    """A fire tower, whose cab stands over the trees of the ridge."""
    mesh, deck, storeys = Mesh(), 19.0, 4
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))

    def leg(corner: int, y: float) -> tuple[float, float, float]:
        (x, z), half = corners[corner % 4], 3.6 - 1.7 * y / deck
        return x * half, y, z * half

    for corner in range(4):
        log(mesh, BARE_WOOD, leg(corner, -3), leg(corner, deck + 3), 0.26, 6, OILED)
        for low in np.arange(storeys) * deck / storeys:
            high = low + deck / storeys
            for start, end in ((low, high), (high, low), (high, high)):
                log(mesh, BARE_WOOD, leg(corner, start), leg(corner + 1, end), 0.11, 4)
        rail = [(3.0 * x, deck + 1.1, 3.0 * z) for x, z in (corners[corner - 1], corners[corner])]
        log(mesh, BARE_WOOD, rail[0], rail[1], 0.07, 4)
        for x, y, z in np.linspace(rail[0], rail[1], 4, endpoint=False):
            log(mesh, BARE_WOOD, (x, deck, z), (x, y, z), 0.06, 4)
    for storey in range(storeys):
        low, way = storey * deck / storeys, (-1) ** storey
        high = low + deck / storeys
        plank(mesh, (-1.7 * way, low, way), (1.7 * way, high, way), (0, 0, 0.9), 0.2)
    plank(mesh, (0, deck, -3.1), (0, deck, 3.1), (6.2, 0, 0), 0.25, TARRED)
    for low, high, width_m, tint in ((0, 1.2, 4.0, WHITEWASH), (1.2, 2.4, 3.7, DARK),
                                     (2.4, 3.0, 4.0, WHITEWASH)):
        plank(mesh, (0, deck + low, 0), (0, deck + high, 0), (width_m, 0, 0), width_m, tint)
    _add_roof(mesh, random, (2.7, 3.0), (deck + 2.5, deck + 4.2))
    feet = [leg(corner, y) for corner in range(4) for y in (-3, deck)]
    return {"lookout": mesh, "collision": hull(feet)}
