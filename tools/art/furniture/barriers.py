"""What keeps cars and crowds apart. Sections lie along Z, centred, and reach below the ground."""

import math
from dataclasses import replace
from random import Random

from furniture.assembly import (
    BLACK, CONCRETE, OLD_STEEL, ORANGE, PAINT, RED, RUBBER, SHEET, TYRE, WHITE, WOOD, Assembly,
    Finish, sag, strut,
)
from furniture.sizes import SECTION_M
from modelling.scene import Colour
from modelling.shapes import Y_AXIS, Point, Shape, across, box, lathe, loft, tube

WATER_BARRIER_M = 2.0
TYRE_RADIUS_M, TYRE_WIDTH_M = 0.42, 0.31
NETTING = Finish("netting", ORANGE, SHEET)


def _extruded(half_section: list[Point], stations: list[tuple[float, float]]) -> Shape:
    """Each station is a place along Z, and the share of its full width that it has there."""
    return loft([[(x * share, y - 0.1 * (1 - share), z) for x, y, _ in across(half_section)]
                 for z, share in stations])


def concrete_barrier(striped: bool) -> Assembly:
    made, half = Assembly(), SECTION_M / 2 - 0.03
    section: list[Point] = [(0.34, -0.25, 0), (0.34, 0.1, 0), (0.16, 0.36, 0), (0.11, 0.96, 0),
                            (0.08, 1.0, 0)]
    stations = [(-half, 0.85), (0.04 - half, 1.0), (half - 0.04, 1.0), (half, 0.85)]
    finish = replace(CONCRETE, patch="striped_concrete", colour=None) if striped else CONCRETE
    made.add(finish, _extruded(section, stations))
    for z in (-1.1, 1.1):
        made.add(RUBBER, box((0.0, 0.0, z), (0.69, 0.17, 0.34)))
        made.add(OLD_STEEL, tube([(0, 0.98, z - 0.07), (0, 1.07, z), (0, 0.98, z + 0.07)], 0.012,
                                 sides=3))
    made.add(OLD_STEEL, strut((0, 0.1, half + 0.03), (0, 0.92, half + 0.03), 0.025))
    # Upright faces turn a car away; the sloping foot would launch it.
    made.solids.append(box((0.0, 0.3, 0.0), (0.5, 1.4, SECTION_M)))
    return made


def water_barrier(colour: Colour) -> Assembly:
    made, half = Assembly(), WATER_BARRIER_M / 2 - 0.05
    section: list[Point] = [(0.29, -0.15, 0), (0.29, 0.17, 0), (0.17, 0.33, 0), (0.12, 0.86, 0),
                            (0.07, 0.93, 0)]
    stations = [(-half, 0.6), (0.07 - half, 1.0)]
    for z in (-0.45, 0.0, 0.45):
        stations += [(z - 0.09, 1.0), (z - 0.04, 0.62), (z + 0.04, 0.62), (z + 0.09, 1.0)]
    plastic = replace(PAINT, colour=colour, crease_deg=80)
    made.add(plastic, _extruded(section, [*stations, (half - 0.07, 1.0), (half, 0.6)]),
             strut((0, 0.1, half + 0.05), (0, 0.8, half + 0.05), 0.07, 6))
    made.add(RUBBER, lathe([(0.9, 0.06), (0.96, 0.06)], Y_AXIS, 6).moved((0, 0, 0.68)))
    made.solids.append(box((0.0, 0.3, 0.0), (0.45, 1.25, WATER_BARRIER_M)))
    return made


def _tyres(made: Assembly, random: Random, z: float, colours: list[Colour]) -> None:
    radius, width = TYRE_RADIUS_M, TYRE_WIDTH_M
    outside = [(0.0, 0.8 * radius), (0.22 * width, radius), (0.78 * width, radius),
               (width, 0.82 * radius)]
    for level, colour in enumerate(colours):
        at = (random.uniform(-0.04, 0.04), level * width - 0.05, z + random.uniform(-0.03, 0.03))
        made.add_turned(TYRE.tinted(colour), outside, 12, at)
    well = [outside[-1], (0.9 * width, 0.52 * radius), (-0.5 * width, 0.7 * radius), (-width, 0.01)]
    made.add_turned(RUBBER, well, 12, at)


def tyre_stack() -> Assembly:
    made = Assembly()
    _tyres(made, Random(1), 0.0, [BLACK, WHITE, BLACK, RED])
    made.solids.append(lathe([(-0.2, TYRE_RADIUS_M), (1.19, TYRE_RADIUS_M)], Y_AXIS, 8))
    return made


def tyre_wall() -> Assembly:
    made, random = Assembly(), Random(2)
    for number in range(5):
        paint = (WHITE, RED)[number % 2]
        _tyres(made, random, (number - 2) * SECTION_M / 5, [BLACK, paint, paint])
    made.solids.append(box((0.0, 0.35, 0.0), (1.8 * TYRE_RADIUS_M, 1.1, SECTION_M)))
    return made


def _post(made: Assembly, z: float, height: float, radius: float, lean: float) -> None:
    made.add(WOOD, tube([(0, -0.5, z), (0.2 * lean, height / 2, z + 0.015), (lean, height, z)],
                        radius, sides=6))


def wire_fence() -> Assembly:
    made, half = Assembly(), SECTION_M / 2
    _post(made, -half, 1.35, 0.07, 0.04)
    _post(made, 0.1, 1.22, 0.035, -0.05)
    for y in (0.35, 0.62, 0.88, 1.13):
        made.add(OLD_STEEL, tube([(0, y, -half), (0, y - 0.04, -1), (0, y, 0.1), (0, y - 0.03, 1),
                                  (0, y, half)], 0.008, sides=3))
    made.solids.append(box((0.0, 0.5, 0.0), (0.14, 1.4, SECTION_M)))
    return made


def rail_fence() -> Assembly:
    made, half, random = Assembly(), SECTION_M / 2, Random(3)
    _post(made, -half, 1.4, 0.09, 0.03)
    _post(made, 0.0, 1.3, 0.08, -0.03)
    for y in (0.35, 0.75, 1.12):
        path = [(0.11, y + random.uniform(-0.05, 0.05), z) for z in (-half - 0.1, 0, half + 0.1)]
        made.add(WOOD.tinted((0.34, 0.27, 0.2)), tube(path, random.uniform(0.045, 0.06), sides=5))
    made.solids.append(box((0.05, 0.5, 0.0), (0.25, 1.4, SECTION_M)))
    return made


def crowd_fence() -> Assembly:
    made, bay = Assembly(), SECTION_M / 2
    for start, droop in ((-bay, 0.13), (0.0, 0.07)):
        def net(along: float, down: float) -> Point:
            belly = sag(along) * (0.07 * math.sin(5 * down + start) + 0.03 * math.sin(11 * along))
            return (belly, (1.2 - droop * sag(along)) * (1 - down) + 0.03, start + bay * along)

        made.add_sheet(NETTING, net, (6, 3))
        made.add(OLD_STEEL.tinted((0.08, 0.14, 0.09)),
                 tube([(0, -0.4, start), (0.02, 1.4, start)], 0.025, sides=4))
    made.solids.append(box((0.0, 0.45, 0.0), (0.12, 1.4, SECTION_M)))
    return made
