"""What a driver steers by, on either course or on none."""

import cmath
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

# A model, where it stands, its scale, and the radius that its foot must be buried over.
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
# Each marks a turn or a camp from afar: its livery, where it is tethered, and its height.
BALLOONS = (
    ("orange", 18 + 128j, 34), ("teal", -150 + 345j, 16), ("red", -205 + 190j, 52),
    ("teal", 440 + 40j, 44), ("orange", -100 - 130j, 48), ("red", -610 + 80j, 36),
    ("orange", 650 + 96j, 30), ("red", 40 - 750j, 40),
)
CAMPS = (-566 + 200j, 716 - 20j, 456 + 672j)
MAST = -690 - 300j


def _spot(at: complex, yaw_deg: float = 0.0) -> Spot:
    return Spot(at.real, at.imag, yaw_deg)


def _planted(site: Site, model: str, spot: Spot, radius_m: float, scale: float = 1.0) -> Prop:
    return Prop(model, spot, scale, y=site.lowest_y(spot, radius_m))


def _is_clear(site: Site, spot: Spot, radius_m: float = 0.0) -> bool:
    clearance = site.land.clearance
    return bool(grid.sample(clearance, np.array(spot.x), np.array(spot.z)) > RUN_OFF_M + radius_m)


def _needles(stage: Site, random: Random) -> Iterator[Prop]:
    yield Prop("rocks/arch", stage.on_road(stage.distance(Place("arch", 52))), 1.15, lift_m=-0.5)
    for model, at, scale, radius_m in NEEDLES:
        yield _planted(stage, f"rocks/{model}", _spot(at, random.uniform(0, 360)), radius_m, scale)
        for _ in range(round(radius_m / 4)):
            fallen = _spot(at + cmath.rect(radius_m * random.uniform(1, 1.7), random.uniform(0, 7)),
                           random.uniform(0, 360))
            if _is_clear(stage, fallen, 3.0):
                boulder = f"rocks/boulder_{random.choice(list('abcd'))}"
                yield _planted(stage, boulder, fallen, 1.0, random.uniform(0.6, 1.6))


def _village(site: Site, random: Random) -> Iterator[Prop]:
    keep = _spot(geography.KASBAH, KASBAH_YAW_DEG)
    yield Prop("sahara/kasbah", keep, KASBAH_SCALE)
    for bearing_deg in (-150, -118, -80, -42, 38, 70, 112, 160):
        spot = keep.turned(bearing_deg).moved(ahead_m=random.uniform(48, 62))
        spot = spot._replace(yaw_deg=KASBAH_YAW_DEG + 90 * random.integers(4) + random.normal(0, 5))
        if _is_clear(site, spot, 7.0):
            yield _planted(site, "sahara/kasbah_house", spot, 2.5, random.uniform(0.8, 1.15))
    for at in (-440 + 96j, 684 + 470j):
        yield _planted(site, "sahara/kasbah_tower", _spot(at, 25), 2.0)


def _camps(site: Site, random: Random) -> Iterator[Prop]:
    for at in CAMPS:
        for bearing_deg in (20, 110, 215):
            pitch = _spot(at, bearing_deg).moved(ahead_m=-10.0)
            yield _planted(site, "sahara/tent", pitch, 1.0)
        yield parked(site, _spot(at, 300).moved(ahead_m=-11.0), random)
        yield from barrels(_spot(at, 330).moved(ahead_m=-8.0), random)


def _wreck(circuit: Site) -> Prop:
    spot = circuit.beside(circuit.distance(Place("wreck", -22)), RIGHT, 23.0).turned(125)
    nose, tail, left, right = (circuit.ground_y(spot.moved(*it))
                               for it in ((0, 7), (0, -7), (9, 2), (-9, 2)))
    return Prop("sahara/airliner", spot, 1.25, lift_m=-0.25,
                pitch_deg=math.degrees(math.atan2(tail - nose, 14)),
                roll_deg=math.degrees(math.atan2(left - right, 18)) + 5)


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
