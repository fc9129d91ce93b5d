/* engine.h: the torque that an engine makes, with its idle, limiter and turbo. */
#pragma once

#include "content/car_tuning.h"

typedef struct {
    float speed_radps;
    float boost;      /* 0 to 1 */
    float cut_s;      /* for which the limiter still holds the spark off */
    float load;       /* the share of full throttle that is being burnt */
    float power_loss; /* the share that damage has taken; at 1 it is dead */
} EngineState;

/* At full throttle, with no boost. */
float engine_curve_nm(const EngineDef *engine, float rpm);

/* At full throttle, once the turbo has caught up. */
float engine_peak_nm(const EngineDef *engine, float rpm);

/* The torque for the next step, negative when it is braking. The drivetrain sets the speed. */
float engine_step(const EngineDef *engine, EngineState *state, float throttle, float step_s);
