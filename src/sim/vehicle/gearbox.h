/* gearbox.h: which gear the car is in, by the driver's choice or the automatic's.
 *
 * The automatic takes reverse when the brake is held at a standstill. The pedals then change
 * places, so that the one which stopped the car backs it up. */
#pragma once

#include "content/car_tuning.h"
#include "sim/input.h"

#define GEAR_REVERSE (-1)
#define GEAR_NEUTRAL 0

typedef struct {
    int gear;
    float shifting_s; /* left before the drive is back */
    float in_gear_s;
    float asking_s; /* for which the driver has asked the automatic for the other direction */
} GearboxState;

typedef struct {
    CarControls controls;
    unsigned pressed; /* the buttons that went down in this tick */
    float driven_radps;
    float ground_radps; /* what the wheels would turn at without slip; negative going backwards */
    bool on_ground;
} GearboxSense;

/* The engine's turns for each of the wheels': negative in reverse, and 0 in neutral. */
float gearbox_ratio(const GearboxDef *gearbox, int gear);

/* The gear that the automatic is in when it has worked up to a speed of the wheels. */
int gearbox_gear_for(const GearboxDef *gearbox, float wheel_radps);

void gearbox_step(const GearboxDef *gearbox, GearboxState *state, const GearboxSense *sense,
                  float step_s);

/* The controls as the engine and the brakes get them. */
CarControls gearbox_pedals(const GearboxState *state, CarControls controls);
