"""The height map: soft ground eroded and eased to the road, with hard rock standing out of it."""

from dataclasses import dataclass

import numpy as np

from centre_line import Road
from fields import Field, Random, blur, mix, smoothstep
from gorge import geography, joints, landforms, layout
from land import corridor, erosion, grid
from land.corridor import Corridor
from track_files import SHOULDER_M

VERGE_M = 15.0
LEDGE_HEIGHT_M = 1.3
HUMMOCK_HEIGHT_M = 0.22

# From the road's edge to the nearest rock or drop.
RUN_OFF_M = 11.0
RIM_RUN_OFF_M = 7.5
SLOT_RUN_OFF_M = 5.5  # modelled walls stand in front of it
BRIDGE_RUN_OFF_M = 3.5
RIM_DIP_M = 5.0  # the plain falls towards the gorge, which opens the view into it


@dataclass(frozen=True)
class Terrain:
    height: Field
    plain: Field  # the height that it would have without hills or hollows
    clearance: Field  # metres outside the road's edge
    # What the land is made of, each from 0 to 1.
    rock: Field
    talus: Field
    wash: Field
    dune: Field
    paddock: Field


def _rolling_plain(plain: Field, random: Random) -> Field:
    rolling = plain + 2.3 * grid.noise(random, 200, 30, 1.2)
    exposed = smoothstep(-0.4, 0.5, grid.noise(random, 150, 50))
    return landforms.ledges(rolling, exposed, 3.0, random)


def _eased_to_road(land: Field, near: Corridor, firm: Field, random: Random) -> Field:
    beyond = near.clearance - SHOULDER_M
    verge = VERGE_M * np.exp(0.2 * grid.noise(random, 70, 25))
    eased = mix(near.edge_y, land, smoothstep(0.0, verge, beyond))

    # Here and there a hard bed breaks through the bank, in a ledge that faces the road.
    hard = smoothstep(0.0, 0.7, grid.noise(random, 110, 35)) * smoothstep(40.0, 16.0, beyond)
    ragged = beyond + 0.3 * grid.noise(random, 9, 3) + 1.1 * grid.noise(random, 40, 12)
    # None stands to the west, where it would put the road in shade.
    hard *= smoothstep(-0.7, -0.2, blur(np.gradient(beyond, grid.CELL_M, axis=1), 3.0))
    eased += LEDGE_HEIGHT_M * hard * firm * smoothstep(6.5, 8.0, ragged)

    # Drifted sand, low enough for a car to ride over.
    hummocks = np.maximum(grid.noise(random, 12, 4), 0.0) * smoothstep(2.0, 9.0, beyond)
    return np.asarray(eased + HUMMOCK_HEIGHT_M * hummocks)


def make(road: Road, random: Random) -> Terrain:
    near = corridor.make(road, layout.BRIDGE)
    plain, rock = corridor.plain(road), joints.make(random)
    slot = corridor.within(road, near, layout.SLOT, 30.0)
    bridge = corridor.within(road, near, layout.BRIDGE, 25.0)
    room = near.clearance - mix(mix(RUN_OFF_M, SLOT_RUN_OFF_M, slot), BRIDGE_RUN_OFF_M, bridge)

    gorge = landforms.gorge(np.maximum(room, near.clearance - RIM_RUN_OFF_M), rock, random)
    cliffs = landforms.cliffs(plain, room, rock)
    talus = landforms.talus(plain, room + 4.0, random)
    dune, dune_height = landforms.dunes(random)
    on_talus = smoothstep(0.5, 5.0, talus)

    soft = _rolling_plain(plain, random) + talus - RIM_DIP_M * smoothstep(70, 15, gorge.outside)
    wash, wash_depth = erosion.washes(soft, smoothstep(0.0, -1.0, gorge.outside), random)
    wash *= 1.0 - on_talus
    soft = erosion.gullies(soft - wash_depth * (1.0 - dune), 1.0 - dune, random)
    exposed = smoothstep(4.0, 12.0, talus) * smoothstep(-1.2, 0.4, grid.noise(random, 80, 20))
    soft = landforms.ledges(soft, exposed, 6.5, random) + dune_height
    landing = corridor.within(road, near, layout.JUMP_RUN_OUT, 20.0)
    firm = (1.0 - dune) * (1.0 - landing) * smoothstep(25.0, 60.0, gorge.outside)
    paddock = smoothstep(-14.0, 0.0, grid.depth_inside(grid.X, grid.Z, geography.PADDOCK))
    soft = mix(_eased_to_road(soft, near, firm, random), near.edge_y, paddock)
    wash *= (1.0 - paddock) * smoothstep(2.0, 9.0, near.clearance)

    fins = landforms.slickrock(room + 2.0, random)
    on_fins = smoothstep(0.3, 1.2, fins)
    land = landforms.ledges(soft + fins, 0.9 * on_fins, 2.8, random)
    land = np.maximum(land, cliffs + 0.2 * grid.noise(random, 25, 5))
    height = np.minimum(land, np.maximum(gorge.floor, gorge.walls))

    in_gorge = smoothstep(0.0, 1.0, land - height)
    on_floor = in_gorge * smoothstep(-0.5, 0.5, gorge.floor - gorge.walls)
    bed = on_floor * smoothstep(-5.0, -10.0, gorge.outside)
    bare = np.maximum(on_fins, smoothstep(-0.5, 0.5, cliffs - soft))
    return Terrain(
        height=blur(height, 0.45),
        plain=plain,
        clearance=near.clearance,
        rock=mix(bare, 1.0 - on_floor, in_gorge),
        talus=mix(on_talus, on_floor - bed, in_gorge),
        wash=mix(wash, bed, in_gorge),
        dune=dune,
        paddock=paddock,
    )
