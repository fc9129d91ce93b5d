"""Where things lie in the sand sea. Places are x + iz, so north is up a page at -i."""

from typing import NamedTuple

import numpy as np

WIND_FROM_DEG = 240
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
    (-110 + 320j, 66), (690 - 130j, 62), (670 - 40j, 74), (665 + 45j, 62),
)
FLATS: tuple[Disc, ...] = (
    (-790 - 270j, 75), (-740 - 410j, 90), (-650 - 530j, 80), (-560 - 620j, 50),
    (600 + 640j, 105), (690 + 560j, 66), (500 + 700j, 70), (-520 + 130j, 72),
    (-505 + 200j, 78),
)

# Lone dunes that cross the bare ground: where each is, and its height.
BARCHANS = (
    (-268 + 228j, 5.0), (-176 + 172j, 3.6), (-118 + 308j, 4.6), (-190 + 378j, 3.2),
    (-362 + 322j, 3.4), (632 - 70j, 4.4), (-775 - 545j, 3.4),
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

# Rocks: a model, where it stands, its scale, and the radius of its foot.
NEEDLES = (
    ("butte", -850 - 400j, 2.3, 34), ("butte", -690 - 370j, 1.5, 24),
    ("butte", -700 - 580j, 1.9, 30), ("butte", -520 - 560j, 1.2, 20),
    ("butte", -610 - 720j, 1.7, 26),
    ("hoodoo", -796 - 382j, 2.0, 5), ("hoodoo", -778 - 432j, 1.4, 4),
    ("hoodoo", -716 - 430j, 1.7, 5), ("hoodoo", -640 - 572j, 2.2, 6),
    ("hoodoo", -566 - 590j, 1.5, 4),
    ("balanced_rock", -728 - 352j, 1.5, 6), ("balanced_rock", -596 - 520j, 1.8, 7),
    ("outcrop_a", -826 - 330j, 2.2, 9), ("outcrop_b", -742 - 498j, 2.4, 9),
    ("outcrop_a", -664 - 448j, 1.8, 8), ("outcrop_b", -614 - 644j, 2.0, 8),
)
