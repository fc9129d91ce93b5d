"""What the race's organisers have put beside the road."""

from centre_line import Place
from docks.ground import Site
from fields import Random
from furnishing import CONCRETE, Run, sections
from placing import LEFT, RIGHT, Prop

WALL_GAP_M = 3.0


def place(site: Site, random: Random) -> list[Prop]:
    lap = (Place("home", 60), Place("home", 59))
    return list(sections(site, [Run(CONCRETE, *lap, side, WALL_GAP_M) for side in (LEFT, RIGHT)]))
