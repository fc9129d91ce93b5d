"""Where one body of the buggy may meet another. The build fails on any other crossing."""

from jackal import panels, rear_suspension as rear
from jackal.dimensions import ARM_INNER_PIVOT, ARM_OUTER_PIVOT, FRONT, REAR_HUB, SEAT, WHEEL
from modelling import crew, wishbones
from modelling.clearance import FRAME, Touch


def allowed() -> list[Touch]:
    return [
        *wishbones.touches(FRONT), *crew.touches(SEAT),
        *WHEEL.touches("wheel_RL", REAR_HUB, "arm_RL", -1),
        *rear.COIL_OVER.touches(sprung=True), *rear.BYPASS.touches(sprung=False),
        Touch("arm_RL", FRAME, [ARM_INNER_PIVOT, ARM_OUTER_PIVOT], 0.08),
        *rear.DRIVE_SHAFT.touches("arm_RL"),
        Touch("panel_bonnet", FRAME, panels.grommet_places(), panels.GROMMET_REACH),
    ]
