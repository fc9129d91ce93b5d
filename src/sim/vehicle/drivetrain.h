/* drivetrain.h: how the clutch, the differentials and the brakes share out spin.
 *
 * Each of them is friction between things that turn: it passes whatever torque stops them slipping,
 * up to its limit. So one small solver does them all, and each can truly lock. */
#pragma once

#include "content/car.h"
#include "sim/input.h"
#include "sim/vehicle/engine.h"
#include "sim/vehicle/gearbox.h"

typedef struct {
    EngineState engine;
    GearboxState gearbox;
    float wheel_radps[WHEEL_COUNT];
    float shaft_nm; /* what the gearbox last gave the wheels in all; negative when it held them back
                     */
} DrivetrainState;

/* The mean of the driven wheels' speeds, as the gearbox feels it. */
float drivetrain_driven_radps(const CarTuning *tuning, const DrivetrainState *state);

/* The torque in the shaft that leads to an axle's final drive. */
float drivetrain_pinion_nm(const CarTuning *tuning, const DrivetrainState *state, int axle);

/* `tyre_nm` is the torque that the ground puts on each wheel. */
void drivetrain_step(const CarTuning *tuning, DrivetrainState *state, const CarControls *pedals,
                     const float tyre_nm[WHEEL_COUNT], float step_s);
