"""The line, height and bank of each piece. All are entered at the origin, along +Z.

Lengths and radii are multiples of 12 m, so that laps made of them close.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from fields import Field, smoothstep

Profile = Callable[[Field], Field]  # of the distance along a piece

HALF_WIDTH_M = 6.0
BANK_DEG = 15.0
STOREY_M = 3.0  # two of them clear another road
TABLE_M, KICKER_M = 2.0, 0.85
WHOOP_M, WHOOP_LENGTH_M = 0.26, 6.0


def _level(along_m: Field) -> Field:
    return np.zeros_like(along_m)


@dataclass(frozen=True)
class Course:
    length_m: float
    turn_deg: float = 0.0  # to the left
    height: Profile = _level
    bank: Profile = _level  # the rise for each metre to the left
    bumps: Profile = _level  # which the walls do not follow
    planked_m: tuple[float, float] = (0.0, 0.0)
    lips_m: tuple[float, ...] = ()  # where steel plates cross the road

    def heading_deg(self, along_m: float) -> float:
        return self.turn_deg * along_m / self.length_m

    def at(self, along_m: Field | float, left_m: Field | float) -> Field:
        """On the road without its bumps. The two are broadcast together."""
        along, left = np.broadcast_arrays(np.asarray(along_m, float), left_m)
        height = self.height(along) + self.bank(along) * left
        if not self.turn_deg:
            return np.stack([left, height, along], axis=-1)
        radius = self.length_m / np.radians(self.turn_deg)
        turn = along / radius
        return np.stack([radius - (radius - left) * np.cos(turn), height,
                         (radius - left) * np.sin(turn)], axis=-1)

    def bed_m(self, along_m: Field | float) -> Field:
        """The game levels the land to this."""
        return np.asarray(self.at(self.length_m, 0)[1] * np.asarray(along_m) / self.length_m)


def _curve(radius_m: float, turn_deg: float) -> Course:
    return Course(radius_m * np.radians(turn_deg), turn_deg)


def _banked(radius_m: float, turn_deg: float) -> Course:
    """Its inner edge stays on the ground."""
    length_m = radius_m * np.radians(turn_deg)

    def rise(along_m: Field) -> Field:
        return np.asarray(np.tan(np.radians(BANK_DEG)) * np.sin(np.pi * along_m / length_m) ** 2)

    return Course(length_m, turn_deg, lambda it: HALF_WIDTH_M * rise(it), lambda it: -rise(it),
                  planked_m=(0.0, length_m))


def _face(along_m: Field, foot_m: float, lip_m: float) -> Field:
    """From 0 to 1: hollow at its foot, and straight from half way to its lip."""
    share = np.clip((along_m - foot_m) / (lip_m - foot_m), 0, 1)
    return np.asarray(np.where(share < 0.5, share ** 2, share - 0.25) / 0.75)


def _table_top(along_m: Field) -> Field:
    return TABLE_M * np.minimum(_face(along_m, 3, 21), _face(along_m, 57, 39))


def _kicker(along_m: Field) -> Field:
    return KICKER_M * np.minimum(_face(along_m, 3, 12), _face(along_m, 33, 15))


def _whoops(along_m: Field) -> Field:
    within = np.clip(along_m, 3, 33) - 3
    return np.asarray(WHOOP_M * np.sin(np.pi * within / WHOOP_LENGTH_M) ** 2)


COURSES = {
    "straight": Course(24),
    "straight_short": Course(12),
    "start": Course(24),
    "curve_45": _curve(36, 45),
    "curve_90": _curve(24, 90),
    "banked_90": _banked(36, 90),
    "ramp_up": Course(36, height=lambda it: STOREY_M * smoothstep(0, 36, it), planked_m=(0, 36)),
    "table_top": Course(60, height=_table_top, lips_m=(20.6, 39.4)),
    "kicker": Course(36, height=_kicker, planked_m=(3, 15), lips_m=(11.6,)),
    "whoops": Course(36, bumps=_whoops),
}
