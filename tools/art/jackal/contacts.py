"""Where one body of the buggy may meet another. The build fails on any other crossing."""

from jackal import panels, rear_suspension as rear
from jackal.dimensions import (
    ARM_INNER_PIVOT, ARM_OUTER_PIVOT, FRONT, GEARBOX_OUTPUT, REAR_HUB, SEAT, WHEEL,
)
from modelling import crew, wishbones
from modelling.clearance import FRAME, Touch


def allowed() -> list[Touch]:
    return [
        *wishbones.touches(FRONT), *crew.touches(SEAT),
        *WHEEL.touches("wheel_RL", REAR_HUB, "arm_RL", -1),
        *rear.COIL_OVER.touches(sprung=True), *rear.BYPASS.touches(sprung=False),
        Touch("arm_RL", FRAME, [ARM_INNER_PIVOT, ARM_OUTER_PIVOT], 0.08),
        Touch("drive_inner_RL", FRAME, [GEARBOX_OUTPUT], 0.08),
        Touch("drive_outer_RL", "arm_RL", [rear.OUTER_JOINT], 0.08),
        Touch("drive_inner_RL", "drive_outer_RL"),
        Touch("panel_bonnet", FRAME, panels.grommet_places(), panels.GROMMET_REACH),
    ]
