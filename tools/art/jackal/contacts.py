"""Where one body of the buggy may meet another. The build fails on any other crossing."""

from jackal import front_suspension as front, panels, rear_suspension as rear
from jackal.dimensions import (
    ARM_INNER_PIVOT, ARM_OUTER_PIVOT, FRONT_HUB, GEARBOX_OUTPUT, LOWER_BALL, LOWER_PIVOT, REAR_HUB,
    STEERING_WHEEL, UPPER_BALL, UPPER_PIVOT, WISHBONE_SPREAD,
)
from jackal.wheel import caliper_place
from modelling.clearance import FRAME, Touch
from modelling.hardware import shifted

HUB_REACH = 0.13


def _joints() -> list[Touch]:
    lower, upper = ([shifted(pivot, z=side * WISHBONE_SPREAD) for side in (-1, 1)]
                    for pivot in (LOWER_PIVOT, UPPER_PIVOT))
    return [
        Touch("lower_FL", FRAME, lower), Touch("upper_FL", FRAME, upper),
        Touch("lower_FL", "upright_FL", [LOWER_BALL]),
        Touch("upper_FL", "upright_FL", [UPPER_BALL]),
        Touch("tie_rod_FL", "upright_FL", [front.TIE_OUTER]),
        Touch("tie_rod_FL", "rack", [front.TIE_INNER]),
        Touch(FRAME, "rack", [(0.0, *front.TIE_INNER[1:])]),
        Touch("wheel_FL", "upright_FL", [FRONT_HUB], HUB_REACH),
        Touch("wheel_RL", "arm_RL", [REAR_HUB], HUB_REACH),
        Touch("upright_FL", "wheel_FL", [caliper_place(FRONT_HUB, 1)], 0.08),
        Touch("arm_RL", "wheel_RL", [caliper_place(REAR_HUB, -1)], 0.08),
        Touch("arm_RL", FRAME, [ARM_INNER_PIVOT, ARM_OUTER_PIVOT], 0.08),
        Touch("drive_inner_RL", FRAME, [GEARBOX_OUTPUT], 0.08),
        Touch("drive_outer_RL", "arm_RL", [rear.OUTER_JOINT], 0.08),
        Touch("drive_inner_RL", "drive_outer_RL"),
        Touch("steering_wheel", FRAME, [STEERING_WHEEL]),
    ]


def _dampers() -> list[Touch]:
    touches = []
    for it in (front.COIL_OVER, rear.COIL_OVER, rear.BYPASS):
        touches += [Touch(it.body, FRAME, [it.top]), Touch(it.shaft, it.arm, [it.foot]),
                    Touch(it.body, it.shaft)]
    for it in (front.COIL_OVER, rear.COIL_OVER):
        touches += [Touch(seat, f"flexing_{it.shaft}", [place], 0.1)
                    for seat, place in zip((it.body, it.shaft), it.spring_ends)]
    return touches


def allowed() -> list[Touch]:
    forearms = "flexing_steering_wheel"
    return [*_joints(), *_dampers(), Touch(forearms, FRAME), Touch(forearms, "steering_wheel"),
            Touch("panel_bonnet", FRAME, panels.grommet_places(), panels.GROMMET_REACH)]
