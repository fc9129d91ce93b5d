"""Where things lie in the sand sea. Places are x + iz, so north is up a page at -i."""

from typing import NamedTuple

import numpy as np

WIND_FROM_DEG = 290
DOWNWIND = complex(1j * np.exp(1j * np.radians(WIND_FROM_DEG)))
FLOOR_Y = 10.0

Disc = tuple[complex, float]


class Star(NamedTuple):
    """A dune that winds from all sides have heaped up, with arms that wind down from its peak."""

    peak: complex
    height_m: float
    arms: tuple[tuple[float, float], ...]  # each one's bearing in degrees, and its length


STARS = (
    Star(250 - 290j, 112, ((20, 260), (100, 330), (175, 250), (235, 330), (300, 340))),
    Star(-720 + 680j, 78, ((10, 280), (85, 300), (160, 240), (280, 240))),
    Star(130 + 760j, 66, ((60, 260), (170, 200), (265, 300), (340, 220))),
    Star(860 - 800j, 84, ((30, 200), (150, 280), (230, 200), (290, 280))),
)

# Ground that the wind keeps bare: white clay where rain once stood, and stony flats.
PANS: tuple[Disc, ...] = (
    (-330 + 375j, 80), (-230 + 300j, 112), (-110 + 225j, 100), (-10 + 205j, 70),
    (-110 + 320j, 66), (690 - 130j, 62), (670 - 40j, 74), (620 + 40j, 50),
)
FLATS: tuple[Disc, ...] = (
    (-790 - 270j, 75), (-740 - 410j, 90), (-650 - 530j, 80), (-560 - 620j, 50),
    (600 + 640j, 105), (690 + 560j, 66), (500 + 700j, 70), (-520 + 130j, 72),
    (-505 + 200j, 78),
)

POOL = -492 + 192j
POOL_RADIUS_M = 24.0
WATER_Y = FLOOR_Y - 0.9
GROVES: tuple[Disc, ...] = ((POOL, 70), (-500 + 98j, 44), (690 + 600j, 72),
                            (525 + 665j, 50))
DEAD_WOODS: tuple[Disc, ...] = ((-50 + 230j, 95), (680 - 70j, 75))

KASBAH = 606 + 622j
KASBAH_MOUND_M = 7.0
KASBAH_RADIUS_M = 37.0
