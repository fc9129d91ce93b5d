#include "sim/vehicle/engine.h"

#include "core/maths.h"

#define LIMITER_CUT_S 0.04f

/* The idle valve opens from nothing to its most between these shares of the idle speed. */
#define IDLE_VALVE_SHUT 1.03f
#define IDLE_VALVE_OPEN 0.8f
#define IDLE_VALVE_THROTTLE 0.5f

#define BRAKING_AT_REST_SHARE 0.2f
#define BLOW_OFF_S 0.12f

float engine_curve_nm(const EngineDef *engine, float rpm) {
    const float *revs = engine->curve_rpm.values;
    const float *torques = engine->curve_nm.values;
    for (int i = 1; i < engine->curve_rpm.count; i++) {
        if (rpm < revs[i]) {
            return lerp(torques[i - 1], torques[i], ramp(revs[i - 1], revs[i], rpm));
        }
    }
    return torques[engine->curve_nm.count - 1];
}

static float steady_boost(const EngineDef *engine, float rpm) {
    return engine->turbo_gain > 0 ? square(saturate(rpm / engine->turbo_full_rpm)) : 0;
}

float engine_peak_nm(const EngineDef *engine, float rpm) {
    return engine_curve_nm(engine, rpm) * (1 + engine->turbo_gain * steady_boost(engine, rpm));
}

float engine_step(const EngineDef *engine, EngineState *state, float throttle, float step_s) {
    float rpm = state->speed_radps * RPM_PER_RADPS;
    state->cut_s = rpm >= engine->limit_rpm ? LIMITER_CUT_S : greater(state->cut_s - step_s, 0);

    float idle_valve = ramp(IDLE_VALVE_SHUT, IDLE_VALVE_OPEN, rpm / engine->idle_rpm);
    bool firing = state->cut_s == 0 && state->power_loss < 1;
    state->load = firing ? greater(throttle, IDLE_VALVE_THROTTLE * idle_valve) : 0;

    float boost = throttle * steady_boost(engine, rpm);
    float lag_s = boost > state->boost ? engine->turbo_lag_s : BLOW_OFF_S;
    state->boost = lerp(state->boost, boost, step_s / (lag_s + step_s));

    float driving_nm = engine_curve_nm(engine, rpm) * (1 + engine->turbo_gain * state->boost);
    float braking_nm = engine->braking_nm * lerp(BRAKING_AT_REST_SHARE, 1, rpm / engine->limit_rpm);
    return lerp(-braking_nm, driving_nm * (1 - state->power_loss), state->load);
}
