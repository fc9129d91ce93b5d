"""What a driver steers by, on either course or on none."""

import math
from collections.abc import Iterator

import numpy as np

from centre_line import Place
from dunes import geography, grid
from dunes.site import Site
from fields import Random
from furnishing import barrels, flimsy, parked
from placing import RIGHT, Prop, Spot

RUN_OFF_M = 9.0  # from a road's edge to anything solid
KASBAH_YAW_DEG = 100.0
KASBAH_SCALE = 1.15

# Each marks a turn or a camp from afar: its livery, where it is tethered, and its height.
BALLOONS = (("teal", -150 + 345j, 16), ("red", -610 + 80j, 36), ("orange", 690 + 118j, 30))
CAMPS = (-566 + 200j, 660 - 12j, 456 + 672j)
WRECK_SCALE, WRECK_LIFT_M = 1.3, 0.1
WRECK_FEET = ((0, 10), (0, 0), (4, -14), (15, 2), (-15, 2), (7, 4), (-7, 4))  # left and ahead
MAST = -690 - 300j


def _spot(at: complex, yaw_deg: float = 0.0) -> Spot:
    return Spot(at.real, at.imag, yaw_deg)


def _needles(stage: Site, random: Random) -> Iterator[Prop]:
    yield Prop("rocks/arch", stage.on_road(stage.distance(Place("arch", 52))), 1.15, lift_m=-0.5)
    for model, at, scale, radius_m in geography.NEEDLES:
        yield stage.planted(f"rocks/{model}", _spot(at, random.uniform(0, 360)), radius_m, scale)


def _village(site: Site, random: Random) -> Iterator[Prop]:
    keep = _spot(geography.KASBAH, KASBAH_YAW_DEG)
    yield Prop("sahara/kasbah", keep, KASBAH_SCALE)
    for bearing_deg in (-150, -118, -80, -42, 38, 70, 112, 160):
        spot = keep.turned(bearing_deg).moved(ahead_m=random.uniform(48, 62))
        spot = spot._replace(yaw_deg=KASBAH_YAW_DEG + 90 * random.integers(4) + random.normal(0, 5))
        if site.is_open(spot, RUN_OFF_M + 7.0):
            yield site.planted("sahara/kasbah_house", spot, 3.0, random.uniform(0.8, 1.15))
    for at in (-440 + 96j, 684 + 470j):
        yield site.planted("sahara/kasbah_tower", _spot(at, 25), 2.0)


def _camps(site: Site, random: Random) -> Iterator[Prop]:
    for at in CAMPS:
        for bearing_deg in (20, 110, 215):
            pitch = _spot(at, bearing_deg).moved(ahead_m=-10.0)
            yield site.planted("sahara/tent", pitch, 1.0)
        yield parked(site, _spot(at, 300).moved(ahead_m=-11.0), random)
        yield from barrels(_spot(at, 330).moved(ahead_m=-8.0), random)


def _wreck(circuit: Site) -> Prop:
    """Outside its corner, where the sand is flattest, so that no wing hangs in the air."""
    def lie(spot: Spot) -> tuple[float, Prop]:
        heights = [circuit.ground_y(spot.moved(*it)) for it in WRECK_FEET]
        plane = np.column_stack([np.ones(len(heights)), WRECK_FEET])
        (y, left, ahead), (misfit,), *_ = np.linalg.lstsq(plane, heights, rcond=None)
        return misfit + 40 * (left**2 + ahead**2), Prop(
            "sahara/airliner", spot, WRECK_SCALE, y, WRECK_LIFT_M,
            pitch_deg=-math.degrees(ahead), roll_deg=math.degrees(left))

    spots = (circuit.beside(circuit.distance(Place("wreck", past_m)), RIGHT, gap_m).turned(125)
             for past_m in range(-40, 41, 10) for gap_m in (22, 26, 30))
    return min(lie(it) for it in spots)[1]


def _summit_flags(site: Site) -> Iterator[Prop]:
    for star in geography.STARS:
        window = grid.window(star.peak, 30.0)
        top = grid.PLACES[window].flat[np.argmax(site.land.height[window])]
        yield flimsy("feather_roost", _spot(complex(top)), 2.0)


def place(circuit: Site, stage: Site, random: Random) -> list[Prop]:
    balloons = [Prop(f"sahara/balloon_{livery}", _spot(at), lift_m=height_m, solid=False)
                for livery, at, height_m in BALLOONS]
    return [
        *_village(stage, random), *_camps(circuit, random), *_needles(stage, random), *balloons,
        _wreck(circuit), Prop("sahara/mast", _spot(MAST)), *_summit_flags(circuit),
    ]
