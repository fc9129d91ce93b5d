/* rig.h: one car on ground that is built for one test. The car starts at the origin, facing +Z. */
#pragma once

#include "session/handling/trials.h"
#include "sim/sim.h"
#include "sim/vehicle/motion.h"

#define WHOOPS_FROM_M 40.0f
#define WHOOP_HEIGHT_M 0.4f
#define WHOOP_LENGTH_M 8.0f
#define WHOOP_COUNT 15

#define RIG_SLOPE_DEG 20.0f

typedef enum {
    GROUND_LEVEL,
    GROUND_WHOOPS,
    GROUND_UPHILL,
    GROUND_DOWNHILL
} RigGround;

typedef struct {
    TrialSurface surface;
    RigGround ground;
    float speed_mps; /* a flying start */
} RigDesc;

/* It points into itself, so it must stay where it was opened. */
typedef struct {
    Arena arena;
    Track track;
    Sim *sim;
    const Vehicle *vehicle;
    VehicleState *state;
    VehicleMotion motion; /* these two are kept up to date */
    float time_s;
    float cruise; /* the throttle that rig_throttle_for has settled on */
} Rig;

void rig_open(Rig *rig, const TrialDesc *trial, RigDesc desc);
void rig_close(Rig *rig);

/* One tick. */
void rig_drive(Rig *rig, CarControls controls);

/* Holds a speed, if it is called every tick. */
float rig_throttle_for(Rig *rig, float speed_mps);

/* Keeps to the line x = 0. */
float rig_steer_straight(const Rig *rig);

static inline Vec3 rig_position(const Rig *rig) {
    return rig->state->body.pose.position;
}
