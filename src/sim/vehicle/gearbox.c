#include "sim/vehicle/gearbox.h"

#define PEDAL_DOWN 0.1f
#define STANDSTILL_RADPS 2.0f
#define REVERSE_DELAY_S 0.25f
#define LEAST_IN_GEAR_S 0.45f

/* Wheelspin alone brings no upshift: the car itself must be going this share of the speed. */
#define LEAST_GROUND_SHARE 0.75f

/* A downshift must leave the revs under this share of those at which it would shift back up. */
#define DOWNSHIFT_HEADROOM 0.9f

float gearbox_ratio(const GearboxDef *gearbox, int gear) {
    if (gear == GEAR_NEUTRAL) {
        return 0;
    }
    float ratio = gear == GEAR_REVERSE ? -gearbox->reverse_ratio : gearbox->ratios.values[gear - 1];
    return ratio * gearbox->final_ratio;
}

static float rpm_in(const GearboxDef *gearbox, int gear, float wheel_radps) {
    return fabsf(gearbox_ratio(gearbox, gear) * wheel_radps) * RPM_PER_RADPS;
}

int gearbox_gear_for(const GearboxDef *gearbox, float wheel_radps) {
    int gear = 1;
    while (gear < gearbox->ratios.count && rpm_in(gearbox, gear, wheel_radps) > gearbox->up_rpm) {
        gear++;
    }
    return gear;
}

static int manual_gear(const GearboxDef *gearbox, int gear, const GearboxSense *sense) {
    if (sense->pressed & BUTTON_SHIFT_UP) {
        return int_min(gear + 1, gearbox->ratios.count);
    }
    bool can_drop = gear > GEAR_NEUTRAL || sense->ground_radps < STANDSTILL_RADPS;
    if (sense->pressed & BUTTON_SHIFT_DOWN && can_drop) {
        return int_max(gear - 1, GEAR_REVERSE);
    }
    return gear;
}

static bool asks_for_reverse(const GearboxSense *sense) {
    CarControls controls = sense->controls;
    return controls.brake > PEDAL_DOWN && controls.throttle < PEDAL_DOWN &&
           controls.handbrake < PEDAL_DOWN && sense->ground_radps < STANDSTILL_RADPS;
}

static int automatic_gear(const GearboxDef *gearbox, const GearboxState *state,
                          const GearboxSense *sense) {
    int gear = state->gear;
    if (state->asking_s >= REVERSE_DELAY_S) {
        return GEAR_REVERSE;
    }
    if (gear == GEAR_REVERSE) {
        bool leaves =
            sense->controls.throttle > PEDAL_DOWN && sense->ground_radps > -STANDSTILL_RADPS;
        return leaves ? 1 : gear;
    }
    if (gear == GEAR_NEUTRAL) {
        return 1;
    }
    if (!sense->on_ground || state->in_gear_s < LEAST_IN_GEAR_S) {
        return gear;
    }

    if (gear < gearbox->ratios.count &&
        rpm_in(gearbox, gear, sense->driven_radps) > gearbox->up_rpm &&
        rpm_in(gearbox, gear, sense->ground_radps) > LEAST_GROUND_SHARE * gearbox->up_rpm) {
        return gear + 1;
    }
    float faster_radps = greater(fabsf(sense->driven_radps), fabsf(sense->ground_radps));
    if (gear > 1 && rpm_in(gearbox, gear, faster_radps) < gearbox->down_rpm &&
        rpm_in(gearbox, gear - 1, faster_radps) < DOWNSHIFT_HEADROOM * gearbox->up_rpm) {
        return gear - 1;
    }
    return gear;
}

void gearbox_step(const GearboxDef *gearbox, GearboxState *state, const GearboxSense *sense,
                  float step_s) {
    state->shifting_s = greater(state->shifting_s - step_s, 0);
    state->in_gear_s = lesser(state->in_gear_s + step_s, LEAST_IN_GEAR_S);
    state->asking_s = asks_for_reverse(sense) ? state->asking_s + step_s : 0;

    int gear = sense->controls.buttons & BUTTON_MANUAL_GEARS
                   ? manual_gear(gearbox, state->gear, sense)
                   : automatic_gear(gearbox, state, sense);
    if (gear != state->gear) {
        state->shifting_s =
            gear > GEAR_NEUTRAL && state->gear > GEAR_NEUTRAL ? gearbox->shift_s : 0;
        state->in_gear_s = 0;
        state->gear = gear;
    }
}

CarControls gearbox_pedals(const GearboxState *state, CarControls controls) {
    CarControls pedals = controls;
    if (state->gear == GEAR_REVERSE && !(controls.buttons & BUTTON_MANUAL_GEARS)) {
        pedals.throttle = controls.brake;
        pedals.brake = controls.throttle;
    }
    return pedals;
}
