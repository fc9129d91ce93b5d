"""What a car that is only being driven hard sounds like."""

from fields import Random
from sounds.blows import FRAME, GRIT, HARDWARE, PANEL
from sounds.synthesis import (
    Body, Wave, battered, bubble, burst, driven, mixed, ring, shower, thump,
)


def stone(random: Random) -> Wave:
    """It strikes a panel or a tube, and glances off another."""
    struck = Body(random.uniform(600, 1900), 9000, 14, random.uniform(0.008, 0.03), 0.2)
    return mixed(
        (0, 1, ring(random, struck)),
        (0, 0.6, burst(random, 1500, 9000, 0.0001, 0.0015)),
        (random.uniform(0.02, 0.07), 0.35, ring(random, struck._replace(ring_s=0.008))),
    )


def splash(random: Random) -> Wave:
    """The slap, the sheet that is thrown, and its fall as drops."""
    return driven(mixed(
        (0, 0.8, burst(random, 70, 600, 0.004, 0.06)),
        (0, 1, burst(random, 600, 6500, 0.02, 0.13)),
        (0.02, 0.45, shower(random, 40, 0.12, bubble(220, 900))),
        (0.12, 0.4, shower(random, 380, 0.24, bubble(900, 7000))),
    ), 1.5)


def bump_stop(random: Random) -> Wave:
    return driven(mixed(
        (0, 1, thump(random.uniform(150, 190), 75, 0.028)),
        (0, 0.8, battered(random, Body(190, 1900, 18, 0.035), 2, 0.008)),
        (0.012, 0.15, battered(random, PANEL, 6, 0.025)),
    ), 1.8)


def droop_stop(random: Random) -> Wave:
    """A limit strap snaps tight."""
    return mixed(
        (0, 1, battered(random, Body(330, 3200, 14, 0.025), 2, 0.006)),
        (0, 0.5, thump(random.uniform(200, 240), 130, 0.014)),
    )


def landing(random: Random) -> Wave:
    """One axle and then the other, oil through the dampers, and all that shakes."""
    axle_s = random.uniform(0.04, 0.08)
    return driven(mixed(
        (0, 1, thump(random.uniform(95, 115), 44, 0.07)),
        (axle_s, 0.7, thump(random.uniform(105, 125), 50, 0.06)),
        (0, 0.8, burst(random, 80, 520, 0.003, 0.06)),
        (0.01, 0.22, burst(random, 1400, 4200, 0.025, 0.06)),
        (0.02, 0.55, battered(random, FRAME, 14, 0.06)),
        (0.02, 0.25, shower(random, 50, 0.08, GRIT)),
        (0.05, 0.05, shower(random, 6, 0.07, HARDWARE)),
    ), 1.8)
