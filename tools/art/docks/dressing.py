"""What crowds the ground just behind the walls, wherever nothing else stands."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from centre_line import Place
from docks import port
from docks.ground import Site
from docks.port import Footprint, harbour
from docks.trackside import walled
from fields import Random
from placing import LEFT, RIGHT, Prop

# Along X and along Z. The longer way lies along the road.
SIZES_M = {
    "cabins": (8.4, 4.4), "pipe_stack": (7.6, 3.4), "hopper": (4.8, 3.4), "trailer": (2.5, 12.4),
    "crate_stack": (3.0, 2.6), "cable_drum": (1.5, 2.2), "stack_e": (2.5, 12.3),
    **{f"container_20_{it}": (2.5, 6.1) for it in ("orange", "white", "grey")},
}
OTHERS_M: dict[str, tuple[float, float]] = {
    **port.SIZES_M, **{it: size for models, size in port.FOOTPRINTS_M.items() for it in models},
    **dict.fromkeys(("lorry_red", "lorry_white"), (2.6, 16)), "grandstand": (19, 9),
    "conveyor": (6, 36), "excavator": (8, 6), "yard_gantry": (32, 8), "belt_bridge": (34, 4),
    **{it: (2.5, 12.2) for it, _ in port.STRAYS},
}
QUARRY = ("hopper", "pipe_stack", "cabins", "container_20_grey", "cable_drum",
          "container_20_white")
FREIGHT = ("trailer", "crate_stack", "container_20_white", "cabins", "cable_drum", "stack_e",
           "pipe_stack", "container_20_orange")
BEHIND_WALL_M = 1.9  # which leaves room for fences, banners and chevrons
MOST_RELIEF_M = 1.0
SEARCH_STEP_M = 1.5


class Strip(NamedTuple):
    models: tuple[str, ...]  # taken in turn
    start: Place
    end: Place
    side: int


STRIPS = (
    Strip(QUARRY, Place("yard", -62), Place("yard", 76), LEFT),
    Strip(QUARRY[2:], Place("yard", -50), Place("yard", 70), RIGHT),
    Strip(QUARRY, Place("heaps", -22), Place("gate", 20), LEFT),
    Strip(QUARRY[::-1], Place("heaps", -40), Place("gate", 30), RIGHT),
    Strip(FREIGHT, Place("reefers", 4), Place("shed", 20), RIGHT),
    Strip(FREIGHT[1:], Place("reefers", -24), Place("reefers", 20), LEFT),
    Strip(FREIGHT[2:], Place("shed", -14), Place("shed", 24), LEFT),
    Strip(FREIGHT[2:], Place("pier_out", -8), Place("pier_out", 8), LEFT),
)


def _fits(site: Site, footprint: Footprint, taken: Sequence[Footprint]) -> bool:
    outline = footprint.outline()
    heights = [site.ground_y(it) for it in outline]
    return max(heights) - min(heights) < MOST_RELIEF_M and not any(
        footprint.holds(other.spot) or any(other.holds(it) for it in outline)
        for other in taken if footprint.is_near(other))


def _strip(walls: Site, strip: Strip, taken: list[Footprint], random: Random) -> Iterator[Prop]:
    count = 0
    for distance in walls.every(SEARCH_STEP_M, strip.start, strip.end):
        for skipped in range(2):
            model = strip.models[(count + skipped) % len(strip.models)]
            across_m, along_m = SIZES_M[model]
            gap_m = BEHIND_WALL_M + min(across_m, along_m) / 2 + random.uniform(0, 1.5)
            turn_deg = -90 * strip.side * (across_m > along_m) + random.normal(0, 5)
            spot = walls.beside(distance, strip.side, gap_m).turned(turn_deg)
            footprint = Footprint(spot, across_m + 0.8, along_m + 0.8)
            if _fits(walls, footprint, taken):
                taken.append(footprint)
                count += 1 + skipped
                yield harbour(model, spot)._replace(y=walls.lowest_y(spot, 2.0))
                break


def place(site: Site, random: Random, standing: Sequence[Prop]) -> list[Prop]:
    taken = [Footprint(it.spot, *OTHERS_M.get(it.model.split("/")[1], (1.0, 1.0)))
             for it in standing]
    walls = walled(site)
    return [prop for strip in STRIPS for prop in _strip(walls, strip, taken, random)]
