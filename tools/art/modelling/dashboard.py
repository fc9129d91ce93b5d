"""What the driver faces: a binnacle that is read through the wheel, and a console beside it.

Both are drawn facing +Z about the origin, and then turned towards the driver.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mathutils import Matrix, Vector

from modelling import dials
from modelling.decals import Flat
from modelling.dials import AMBER, MARKS, NEEDLES, Dial, glowing, stroke, words
from modelling.finishes import ALLOY, CARBON, CHROME, CLOTH, GOLD, INK, RED, RUBBER, SUEDE
from modelling.hardware import bolt, shifted, turned
from modelling.pieces import Finish, Piece
from modelling.shapes import Z_AXIS, Point, across, box, hull, plate, tube

# From the seat.
BINNACLE, CONSOLE = (0.0, 1.222, 0.41), (-0.47, 1.175, 0.46)
BINNACLE_LEAN_DEG, CONSOLE_LEAN_DEG, CONSOLE_SWIVEL_DEG = 21.0, 16.0, 14.0

SCREEN = glowing("screen", (0.004, 0.007, 0.016))
SCREEN_LINES = glowing("screen_lines", (0.035, 0.06, 0.12))
SWITCHES = ("IGN", "FUEL", "FAN", "AIR", "LAMP")
SWITCH_PITCH = 0.046
SHIFT_LIGHTS_Y = 0.108  # so that they are seen over the wheel
GAUGES = (("FUEL", 0.8), ("VOLT", 0.62), ("TRANS", 0.45))


class Console(NamedTuple):
    face: Finish
    outline: Sequence[Flat]  # half of it, from its foot up
    gauges: Sequence[Flat]
    switches: Flat  # the middle of their row
    screen: Flat | None = None


class Instruments(NamedTuple):
    limit_rpm: int  # these two are shared with the physics in car.json
    gears: int
    top_kmh: int  # of the dial, in six steps
    third: Dial
    ring: Finish
    outline: Sequence[Flat]  # half of the binnacle's
    console: Console


def _binnacle(kind: Instruments) -> list[Piece]:
    panel = Piece("binnacle", dials.MODULE)
    rim = across([(x, y, -0.003) for x, y in kind.outline])
    panel.add(CARBON, plate(rim, (0.0, 0.0, -0.004)))
    panel.add(CLOTH, hull([*(shifted(it, z=-0.004) for it in rim),
                           *((0.85 * x, y - 0.05, -0.2) for x, y, _ in rim)], 0.004))
    panel.add(SUEDE, tube(rim, 0.007, 0.02, 6))
    panel.add_both_sides(CHROME, bolt((kind.outline[0][0] - 0.02, -0.07, -0.003), Z_AXIS, 0.004))

    thousands = kind.limit_rpm // 1000 + 1
    revs = Dial("", [str(it) for it in range(thousands + 1)], f"needle_rpm_{1000 * thousands}",
                red_from=0.96 * kind.limit_rpm / 1000 / thousands)
    speed = Dial("KM/H", [str(kind.top_kmh * it // 6) for it in range(7)],
                 f"needle_speed_{kind.top_kmh}")
    working = [needle for dial, at, radius in ((revs, (0.0, -0.004, 0.0), 0.053),
                                               (speed, (-0.1, -0.018, 0.0), 0.039),
                                               (kind.third, (0.1, -0.018, 0.0), 0.039))
               for needle in dials.add_dial(panel, dial, at, radius, kind.ring)]
    working += dials.gear_figures((0.0, -0.036, 0.0), 0.022, kind.gears)
    panel.add(INK, box((0.0, SHIFT_LIGHTS_Y, -0.012), (0.135, 0.02, 0.024), 0.004))
    panel.add_both_sides(ALLOY, box((0.045, SHIFT_LIGHTS_Y - 0.03, -0.016), (0.012, 0.05, 0.003)))
    working += dials.shift_lights(panel, [(0.018 * it, SHIFT_LIGHTS_Y, 0.0) for it in range(-3, 4)],
                                  round(0.7 * kind.limit_rpm), round(0.94 * kind.limit_rpm))
    return [panel, *working]


def _add_map(panel: Piece, at: Point) -> None:
    """The navigator's screen: hills, the route between them, and a heading."""
    screen = Piece("screen", dials.MODULE)
    screen.add(RUBBER, box((0.0, 0.0, -0.011), (0.215, 0.135, 0.02), 0.006))
    screen.add(SCREEN, stroke([(-0.094, 0.0), (0.094, 0.0)], 0.11, 0))
    for x, y, size, rings in ((-0.052, -0.004, 0.029, 3), (0.05, -0.022, 0.026, 3),
                              (0.056, 0.022, 0.009, 1)):
        for ring in range(rings):
            angles = [math.tau * it / 12 for it in range(13)]
            reaches = [size * (1 - ring / rings) * (1 + 0.18 * math.sin(3 * it + 90 * x + ring))
                       for it in angles]
            screen.add(SCREEN_LINES, stroke([(x + 1.2 * out * math.cos(it), y + out * math.sin(it))
                                             for it, out in zip(angles, reaches)], 0.0014))
    route = [(-0.004, -0.054), (0.0, -0.03), (0.004, -0.008), (-0.006, 0.008), (0.008, 0.022),
             (0.03, 0.026), (0.036, 0.036)]
    screen.add(NEEDLES, stroke(route, 0.004, 2))
    screen.add(MARKS, stroke([(-0.007, -0.04), (0.0, -0.026), (0.007, -0.04)], 0.0035, 3),
               words("CAP 274", 0.009, (-0.062, 0.045), 2))
    screen.add(SCREEN_LINES, stroke([(-0.094, 0.0455), (0.094, 0.0455)], 0.019))
    screen.add(AMBER, words("WP 12", 0.009, (0.068, 0.045), 2))
    panel.parts += [replace(it, shape=it.shape.moved(at)) for it in screen.parts]


def _add_switches(panel: Piece, middle: Flat) -> None:
    for index, label in enumerate(SWITCHES):
        at = (middle[0] + SWITCH_PITCH * (index - len(SWITCHES) // 2), middle[1], 0.0)
        panel.add(INK, box(shifted(at, y=0.008, z=-0.002), (0.04, 0.056, 0.004)))
        panel.add(MARKS, words(label, 0.008, shifted(at, y=0.026)))
        panel.add(GOLD, bolt(at, Z_AXIS, 0.009))
        lever = [(0.004, 0.003), (0.03, 0.0042), (0.033, 0.002)]
        panel.add(CHROME if index else RED, turned(at, (0.0, 0.4, 1.0), lever, 6))


def _console(console: Console, ring: Finish) -> Piece:
    panel = Piece("console", dials.MODULE)
    rim = across([(x, y, -0.003) for x, y in console.outline])
    panel.add(console.face, plate(rim, (0.0, 0.0, -0.004)))
    panel.add(CLOTH, hull([*(shifted(it, z=-0.004) for it in rim),
                           *((x, y - 0.04, -0.17) for x, y, _ in rim)], 0.004))
    panel.add(ALLOY, tube([*rim, rim[0]], 0.003, sides=4))
    panel.add(CHROME, *(bolt((0.93 * x, 0.9 * y, z), Z_AXIS, 0.004) for x, y, z in rim))
    if console.screen:
        _add_map(panel, (*console.screen, 0.016))
    for (label, reading), at in zip(GAUGES, console.gauges):
        dials.add_dial(panel, Dial(label, ("", "", ""), reading=reading), (*at, 0.0), 0.027, ring)
    _add_switches(panel, console.switches)
    return panel


def _mounted(pieces: Sequence[Piece], at: Point, lean_deg: float,
             swivel_deg: float = 0.0) -> list[Piece]:
    """The first is turned for good. The rest keep their own axes, for needles to turn about."""
    turn = (Matrix.Rotation(math.radians(180 - swivel_deg), 3, "Y")
            @ Matrix.Rotation(math.radians(-lean_deg), 3, "X"))
    panel, *working = (it.instance(it.name, tuple(turn @ Vector(it.origin) + Vector(at)), turn)
                       for it in pieces)
    fixed = [replace(it, shape=panel.placed(it.shape)) for it in panel.parts]
    return [Piece(panel.name, panel.module, parts=fixed), *working]


def pieces(seat: Point, kind: Instruments) -> list[Piece]:
    return [*_mounted(_binnacle(kind), shifted(seat, *BINNACLE), BINNACLE_LEAN_DEG),
            *_mounted([_console(kind.console, kind.ring)], shifted(seat, *CONSOLE),
                      CONSOLE_LEAN_DEG, CONSOLE_SWIVEL_DEG)]
