"""The old town and its aqueduct. Each ruin stands once, or in a row with a reason to be one."""

import math
from collections.abc import Iterator

from centre_line import Place
from dunes import geography
from dunes.site import Site
from fields import Random
from placing import LEFT, RIGHT, Prop, Spot
from sahara.ruins import BAY_M, TOP_Y

GAP_M = 8.5  # from a road's edge to the middle of a pier
SCALE = 1.1

# The aqueduct runs level, so dunes bury it. It follows the home straight, and turns at both ends.
STRAIGHT = (Place("deadwood", -205), Place("deadwood", -112))
STRAIGHT_GAP_M = 10.5
WINGS = ((-52, 20), (38, 36))  # the turn to the left at each end, and the bays beyond it
DECAY_BAYS = 2.1  # it has stood and fallen in stretches of a few times this many

# A model, the place on the circuit that it stands beside, the side, the gap, and its turn.
TOWN = (
    ("ruin_colonnade", Place("deadwood", -140), RIGHT, 11, 2),
    ("ruin_temple", Place("deadwood", -98), RIGHT, 24, 28),
    ("ruin_house", Place("deadwood", -150), RIGHT, 30, 95),
    ("ruin_colonnade", Place("deadwood", -128), RIGHT, 44, 268),
    ("ruin_gateway", Place("deadwood", -62), RIGHT, 34, 70),
)


def _piers(site: Site) -> list[Spot]:
    start, end = (site.beside(site.distance(it), LEFT, STRAIGHT_GAP_M) for it in STRAIGHT)
    start = start.facing(end)
    pitch_m = BAY_M * SCALE
    middle = [start.moved(ahead_m=it * pitch_m)
              for it in range(round(math.dist(start[:2], end[:2]) / pitch_m) + 1)]
    (before_deg, before), (after_deg, after) = WINGS
    return [
        *(middle[0].turned(before_deg).moved(ahead_m=it * pitch_m) for it in range(-before, 0)),
        *middle,
        *(middle[-1].turned(after_deg).moved(ahead_m=it * pitch_m) for it in range(1, after + 1)),
    ]


def _aqueduct(site: Site, random: Random) -> Iterator[Prop]:
    y, spots = geography.FLOOR_Y, _piers(site)

    def piece(name: str, spot: Spot) -> Prop:
        return Prop(f"sahara/aqueduct_{name}", spot, SCALE, y)

    def soundness(number: int) -> float:
        """Over 0 a pier is whole, and under -1 it is gone."""
        spot = spots[number]
        if not site.is_open(spot, GAP_M) or not -2 < site.ground_y(spot) - y < TOP_Y:
            return -2.0
        return 0.5 + math.sin(number / DECAY_BAYS + 1.2) + random.normal(0, 0.3)

    states = [soundness(it) for it in range(len(spots))]
    for spot, state in zip(spots, states):
        if state > -1:
            name = "pier" if state > 0 else "pier_broken" if state > -0.4 else "stump"
            yield piece(name, spot.turned(180 * random.integers(2)))
    for near, far, near_state, far_state in zip(spots, spots[1:], states, states[1:]):
        middle = near.halfway_to(far).turned(180 * (far_state > near_state))
        weaker, stronger = sorted((near_state, far_state))
        if stronger > 0 and weaker > -1:
            yield piece("span" if weaker > 0.45 else "span_worn" if weaker > -0.15
                        else "span_fallen", middle)


def place(circuit: Site, random: Random) -> list[Prop]:
    props = list(_aqueduct(circuit, random))
    for model, where, side, gap_m, turn_deg in TOWN:
        spot = circuit.beside(circuit.distance(where), side, gap_m).turned(turn_deg)
        props.append(circuit.planted(f"sahara/{model}", spot, 4.0, SCALE))
    return props
