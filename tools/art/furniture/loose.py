"""What a car can scatter. Each has its origin in the middle of its base, and one hull."""

from dataclasses import replace

from furniture.assembly import RUBBER, Assembly, Finish, printed
from modelling.shapes import Y_AXIS, box, hull, lathe, loft, tube

STRAW = Finish("straw", (0.56, 0.39, 0.19), crease_deg=70, boxed=True)
TWINE = replace(RUBBER, colour=(0.4, 0.12, 0.03), crease_deg=130)
BALE_M = (1.15, 0.46, 0.56)


def cone() -> Assembly:
    made = Assembly()
    foot = box((0.0, 0.02, 0.0), (0.46, 0.04, 0.46))
    made.add(RUBBER, foot)
    made.add_turned(printed("cone"), [(0.04, 0.17), (0.76, 0.033), (0.78, 0.001)], 12)
    made.solids.append(hull([*foot.vertices, *box((0, 0.77, 0), (0.05, 0.02, 0.05)).vertices]))
    return made


def barrel(patch: str) -> Assembly:
    """A 200-litre drum."""
    made, radius, height = Assembly(), 0.29, 0.88
    hoop = radius + 0.014
    wall = [(y + step, hoop - 0.5 * abs(step)) for y in (0.29, 0.58) for step in (-0.03, 0, 0.03)]
    lid = [(height, hoop), (height - 0.03, radius - 0.02), (height - 0.03, 0.001)]
    made.add_turned(printed(patch), [(0.0, hoop), (0.03, radius), *wall, (height - 0.03, radius),
                                     *lid], 14)
    made.add(RUBBER, lathe([(0.01, 0.001), (0.0, hoop)], Y_AXIS, 14, capped=False))
    bung = lathe([(height - 0.03, 0.035), (height, 0.035)], Y_AXIS, 5)
    made.add(RUBBER, bung.moved((0.18, 0.0, 0.0)))
    made.solids.append(lathe([(0.0, hoop), (height, hoop)], Y_AXIS, 12))
    return made


def bale() -> Assembly:
    """Its length lies along Z, and it swells between its two strings."""
    made, (length, height, width) = Assembly(), BALE_M
    section = ((1, -0.75), (1, 0.75), (0.78, 1), (-0.78, 1), (-1, 0.75), (-1, -0.75), (-0.78, -1),
               (0.78, -1))
    stations = ((-0.5, 0.82), (-0.46, 0.99), (-0.33, 1.02), (-0.23, 0.94), (0.0, 1.03),
                (0.23, 0.94), (0.35, 1.01), (0.46, 0.98), (0.5, 0.8))
    rings = [[(x * swell * width / 2, (1 + y * swell) * height / 2, z * length) for x, y in section]
             for z, swell in stations]
    made.add(STRAW, loft(rings))
    for ring in (rings[3], rings[5]):
        made.add(TWINE, tube([ring[-1], *ring[:-1]], 0.009, sides=3))
    made.solids.append(box((0.0, height / 2, 0.0), (width, height, length)))
    return made
