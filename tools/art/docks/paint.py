"""The markings: the port's old lines, rails, drains and patches, and the race's fresh paint."""

import itertools
import math
from collections.abc import Iterable, Iterator

from centre_line import Place
from docks import layout, port, stencil
from docks.ground import Site
from fields import Random
from placing import LEFT, RIGHT, Spot
from track_files import Entry

YELLOW, RED, KERB_WHITE = "#c99a18", "#951d16", "#a5a39b"
TAR, IRON, STEEL, CEMENT = "#1c1c1e", "#0e0d0c", "#9a948c", "#5c5a57"
STEP_M = 2.0
STRAIGHT_WITHIN_M = 0.03
PAVED = (Place("gate", 34), Place("yard", -54))
STRAIGHTS = (
    (Place("berth", -92), Place("cones_in", -14)), (Place("cones_out", 12), Place("pier_in", -16)),
    (Place("pier_out", 14), Place("yard", -58)), (Place("gate", 38), Place("home", 20)),
)
# The corner, and how far its kerbs reach each way.
KERBS = (("berth", 30), ("cones_in", 12), ("cones", 14), ("cones_out", 12), ("pier_in", 14),
         ("pier_out", 14), ("stacks", 14), ("reefers", 20), ("shed", 16), ("home", 24))
# Rubber along a kerb: how far from the road's edge, how wide, and how long.
SCUFFS = ((0.05, 0.36, 11.0), (0.5, 0.16, 4.3))
# The game's grid: its first car, the step back to the next, and how far each is from the middle.
GRID_SLOTS, POLE_M, STAGGER_M, SLOT_OFFSET_M = 16, 5.0, 4.5, 3.0
WORDS = (
    ("SLOW", Place("berth", -62)), ("BERTH", Place("berth", 56)), ("4", Place("berth", 66)),
    ("^", Place("berth", 110)), ("^", Place("berth", 150)), ("SLOW", Place("cones_in", -44)),
    (">", Place("pier_in", -30)), ("STOP", Place("pier_in", -52)), ("<", Place("stacks", -28)),
    ("A 12", Place("stacks", 30)), ("<", Place("reefers", -30)), ("SLOW", Place("shed", 22)),
    (">", Place("home", -38)), ("20", Place("gate", 46)),
)
CROSSINGS = (Place("berth", -84), Place("cones_out", 28), Place("pier_out", 52),
             Place("shed", 50), Place("gate", 68))
RAILWAYS = ((Place("berth", -36), 62), (Place("reefers", 30), 105), (Place("home", -28), 70))
RAIL_GAUGE_M = 1.44
PATCH_SPACING_M = 17.0


def _line(spots: Iterable[Spot], **keys: object) -> Entry:
    """Leaves out each point that lies on the way from the last one kept to the next."""
    given = [complex(it.x, it.z) for it in spots]
    kept = given[:1]
    for point, following in itertools.pairwise(given[1:]):
        chord = following - kept[-1]
        if not chord or abs(((point - kept[-1]) / chord).imag * abs(chord)) > STRAIGHT_WITHIN_M:
            kept.append(point)
    return {"points": [[round(it.real, 2), round(it.imag, 2)] for it in (*kept, given[-1])], **keys}


def _along(site: Site, span: tuple[Place, Place], side: int, gap_m: float) -> list[Spot]:
    return [site.beside(it, side, gap_m) for it in site.every(STEP_M, *span)]


def _bar(spot: Spot, length_m: float, **keys: object) -> Entry:
    return _line((spot.moved(ahead_m=it * length_m / 2) for it in (-1, 1)), **keys)


def _repairs(site: Site, random: Random) -> Iterator[Entry]:
    for distance in site.every(PATCH_SPACING_M, *PAVED):
        spot = site.on_road(distance + random.uniform(0, 12)).moved(random.uniform(-4.5, 4.5))
        kind = random.integers(4)
        if kind == 0:
            yield _bar(spot, 0.8, width_m=0.8, colour=CEMENT, wear=0)
            yield _bar(spot, 0.6, width_m=0.6, colour=IRON, wear=0)
        elif kind == 1:
            trench = site.on_road(distance).turned(random.normal(90, 6))
            yield _bar(trench, 12, width_m=0.9, colour=TAR, opacity=0.6, wear=0.1)
        else:
            yield _bar(spot, random.uniform(3, 11), width_m=round(random.uniform(1.5, 3.5), 1),
                       colour=TAR if kind == 2 else CEMENT, opacity=0.45, wear=0.1)


def _road_lines(site: Site) -> Iterator[Entry]:
    for side in (LEFT, RIGHT):
        # A strip of tar, wider than the ragged edge of the road's own, with gratings let into it.
        yield _line(_along(site, PAVED, side, 0.55), width_m=1.1, colour=TAR, opacity=0.85, wear=0)
        yield _line(_along(site, PAVED, side, 1.3), width_m=0.45, dash_m=0.9, gap_m=11,
                    colour=IRON, wear=0)
        yield _line(_along(site, PAVED, side, -0.25), width_m=0.22, wear=0.25)
        yield _line(_along(site, PAVED, side, 1.9), colour=YELLOW, wear=0.4)
    for span in STRAIGHTS:
        middle = (site.on_road(it) for it in site.every(STEP_M, *span))
        yield _line(middle, width_m=0.2, dash_m=3, gap_m=4, colour=YELLOW, wear=0.35)
    for corner, reach_m in KERBS:
        inside = -site.outside(corner)
        for side, start_m, end_m in ((inside, -reach_m, reach_m), (-inside, 0, 1.8 * reach_m)):
            kerb = _along(site, (Place(corner, start_m), Place(corner, end_m)), side, 0.5)
            yield _line(kerb, width_m=1.3, colour=KERB_WHITE, wear=0.02)
            yield _line(kerb, width_m=1.3, dash_m=1.3, gap_m=1.3, colour=RED, wear=0.015)
            for gap_m, width_m, dash_m in SCUFFS:
                scuff = _along(site, (Place(corner, start_m), Place(corner, end_m)), side, gap_m)
                yield _line(scuff, width_m=width_m, dash_m=dash_m, gap_m=dash_m / 3, colour=TAR,
                            opacity=0.3, wear=0.06)


def _grid(site: Site) -> Iterator[Entry]:
    for slot in range(GRID_SLOTS):
        car = site.on_road(-POLE_M - STAGGER_M * slot).moved(SLOT_OFFSET_M * (-1) ** slot)
        corners = ((1.6, 0.8), (1.6, 2.6), (-1.6, 2.6), (-1.6, 0.8))
        yield _line((car.moved(*it) for it in corners), width_m=0.2, wear=0.15)


def _across(site: Site) -> Iterator[Entry]:
    for text, where in WORDS:
        width_m = 1.2 if len(text) > 1 else 2.4
        for stroke in stencil.strokes(text, site.on_road(site.distance(where)), width_m, 6.0):
            yield _line(stroke, width_m=0.34, wear=0.35)
    for where in CROSSINGS:
        edges = (site.beside(site.distance(where), side, -0.8) for side in (LEFT, RIGHT))
        yield _line(edges, width_m=3, dash_m=0.6, gap_m=0.7, wear=0.42)
    for where, turn_deg in RAILWAYS:
        middle = site.on_road(site.distance(where)).turned(turn_deg)
        yield _bar(middle, 60, width_m=2.6, colour=CEMENT, opacity=0.8, wear=0.15)
        for side in (LEFT, RIGHT):
            rail = middle.moved(side * RAIL_GAUGE_M / 2)
            yield _bar(rail, 60, width_m=0.3, colour=IRON, wear=0)
            yield _bar(rail, 60, width_m=0.08, colour=STEEL, wear=0)


def _hatching(start: Spot, length_m: float, width_m: float) -> Iterator[Entry]:
    teeth = range(math.floor(length_m / width_m) + 1)
    zigzag = (start.moved((-1) ** it * width_m / 2, it * width_m) for it in teeth)
    yield _line(zigzag, colour=YELLOW)
    for side in (LEFT, RIGHT):
        yield _bar(start.moved(side * width_m / 2, length_m / 2), length_m, colour=YELLOW)


def _aprons() -> Iterator[Entry]:
    yield from _hatching(Spot(-300, layout.CRANES_Z - 13, port.EAST), 500, 2.0)
    yield from _hatching(Spot(-184, layout.CRANES_Z + 13, port.EAST), 190, 2.0)
    yield from _hatching(Spot(203, -122, port.SOUTH), 140, 2.5)
    for x in (-184, -150, -116):
        yield _bar(Spot(x, 32, port.SOUTH), 40, width_m=14, dash_m=0.15, gap_m=3.8)


def markings(site: Site, random: Random) -> list[Entry]:
    return [*_repairs(site, random), *_aprons(), *_road_lines(site), *_across(site), *_grid(site)]
