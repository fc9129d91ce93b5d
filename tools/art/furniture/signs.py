"""Signs, flags and banners. Each is read from +Z."""

import math

from furniture.assembly import (
    BLUE, FLAG, ORANGE, PAINT, PLATE, RUBBER, STEEL, WHITE, WOOD, YELLOW, Assembly, Finish,
    printed, sag, strut,
)
from furniture.printing import SPONSORS
from furniture.sizes import PENNANT_SPAN_M
from modelling.shapes import Y_AXIS, Point, box, lathe, tube

BANNER_ASPECT = 4


def board(patch: str, size: tuple[float, float], foot_y: float, mirrored: bool = False) -> Assembly:
    """A printed sheet on two braced posts. Those who race the other way see sponsors on it."""
    made, (width, height) = Assembly(), size
    top, post_x = foot_y + height, 0.33 * width

    def face(right: float, down: float) -> Point:
        return ((right - 0.5) * width, top - down * height, 0.075)

    made.add_sheet(printed(patch), face, mirrored=mirrored)
    made.add(PLATE, box((0, foot_y + height / 2, 0.055), (width, height, 0.02)))
    strips = round(BANNER_ASPECT * height / width)
    for strip in range(strips):
        def back(left: float, down: float) -> Point:
            return ((0.5 - left) * width, top - (strip + down) * height / strips, 0.035)

        made.add_sheet(printed(f"banner_{strip % len(SPONSORS)}"), back)
    made.add_both_sides(WOOD, box((post_x, top / 2 - 0.3, 0), (0.09, top + 0.5, 0.09)))
    made.add_both_sides(WOOD, strut((post_x, foot_y + 0.3, 0), (post_x, -0.3, -0.9), 0.04, 4))
    made.solids.append(box((0.0, top / 2, 0.0), (2 * post_x + 0.1, top, 0.16)))
    return made


def marker_post() -> Assembly:
    made = Assembly()
    for low, high, radius, colour in ((-0.4, 0.9, 0.048, WHITE), (0.85, 1.3, 0.055, ORANGE)):
        band = lathe([(low, radius), (high, radius)], Y_AXIS, 6, capped=low > 0)
        made.add(Finish("paint", colour, PAINT.coating, 70), band)
    return made


def hung_banner(patch: str, size: tuple[float, float]) -> Assembly:
    """Vinyl tied by its corners, centred on the origin and printed on both faces."""
    face, made, (width, height) = Assembly(), Assembly(), size

    def place(right: float, down: float) -> Point:
        ripple = 0.02 * height * math.sin(17 * right + 3 * down) * sag(right)
        return ((right - 0.5) * width, (0.5 - down - 0.04 * sag(right)) * height,
                0.022 * height + ripple)

    face.add_sheet(printed(patch), place, (10, 2))
    made.put(face)
    made.put(face, yaw_deg=180)
    return made


def banner(sponsor: int) -> Assembly:
    made = Assembly()
    made.put(hung_banner(f"banner_{sponsor}", (3.9, 1.0)), (0.0, 0.75, 0.0))
    made.add_both_sides(STEEL, tube([(1.97, -0.4, 0), (1.97, 1.35, 0)], 0.028, sides=5))
    made.solids.append(box((0.0, 0.5, 0.0), (4.0, 1.5, 0.12)))
    return made


def feather_flag(sponsor: int) -> Assembly:
    """The cloth reaches towards +X."""
    made, width, top, drop = Assembly(), 0.95, 4.7, 3.7

    def pole(down: float) -> Point:
        bend = max(1 - down / 0.3, 0.0)
        return (0.55 * width * bend**2.5, top - drop * down, 0.0)

    def cloth(out: float, down: float) -> Point:
        x, y, _ = pole(down)
        return (x + (width * (1 - 0.2 * down**3) - x) * out, y + 0.25 * out * down**4,
                0.09 * out * math.sin(4 * out + 7 * down))

    made.add_sheet(Finish(f"feather_{sponsor}", None, FLAG), cloth, (6, 10))
    made.add(RUBBER, tube([(0, -0.4, 0), *(pole(it / 10) for it in (3, 2, 1, 0))], 0.02, sides=4))
    return made


def flag(finish: Finish, height: float = 6.0) -> Assembly:
    """The cloth reaches towards +X."""
    made = Assembly()

    def cloth(out: float, down: float) -> Point:
        return (1.7 * out, height - 0.05 - 1.15 * down - 0.25 * out**2,
                0.14 * out * math.sin(8 * out - 2 * down))

    made.add_sheet(finish, cloth, (8, 3))
    made.add(STEEL, tube([(0, -0.4, 0), (0, height, 0)], 0.03, sides=5))
    return made


def chequered_flag(height: float = 6.0) -> Assembly:
    return flag(Finish("chequers", None, FLAG), height)


def pennants() -> Assembly:
    """A line along Z, with a pole at each end."""
    made, count = Assembly(), 20

    def line(share: float) -> Point:
        return (0.0, 3.0 - 0.55 * sag(share), (share - 0.5) * PENNANT_SPAN_M)

    for number in range(count):
        def cloth(down: float, along: float) -> Point:
            _, y, z = line((number + 0.5 + 0.8 * (along - 0.5) * (1 - 0.97 * down)) / count)
            return (0.14 * down * math.sin(2.3 * number), y - 0.45 * down, z)

        made.add_sheet(Finish("cloth", (ORANGE, WHITE, BLUE, YELLOW)[number % 4], FLAG), cloth)
    made.add(RUBBER, tube([line(it / 8) for it in range(9)], 0.008, sides=3))
    for z in (-PENNANT_SPAN_M / 2, PENNANT_SPAN_M / 2):
        made.add(STEEL, tube([(0, -0.4, z), (0, 3.1, z)], 0.03, sides=5))
    return made
