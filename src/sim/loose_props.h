/* loose_props.h: cones, barrels and whatever else has a mass: rigid bodies that scatter when hit.
 *
 * A prop at rest costs next to nothing and never creeps, as it is left out of the physics. While a
 * moving body is near it waits there, weightless, to be hit; only then does it fall and tumble. */
#pragma once

#include "physics/physics.h"
#include "sim/frame.h"
#include "sim/prop_hulls.h"

/* Each looks about only this often, and so must see as far as a body can come meanwhile. */
#define LOOSE_LOOK_TICKS 8
#define LOOSE_CAR_REACH_M 4.5f

typedef enum {
    LOOSE_RESTING,
    LOOSE_WAITING,
    LOOSE_MOVING
} LoosePhase;

/* A prop's axes are the world's while it stands where the track put it. */
typedef struct {
    BodyState body;
    LoosePhase phase;
    float still_s;
} LooseState;

typedef struct {
    Vec3 home; /* of its centre of mass */
    float radius_m;
    float drag_ipm; /* its deceleration, over its speed squared */
} LooseProp;

typedef struct {
    LooseProp *props; /* in the order of the track's */
    BodyDesc *bodies;
    int count;
    int first_body; /* in the physics */
} LooseProps;

LooseProps loose_props_create(Arena *arena, const Track *track, const ModelHulls *hulls,
                              int first_body);

void loose_props_set_out(const LooseProps *loose, LooseState *states);

/* Adds a move after the cars' for each prop that needs one in this tick. Gives the new count. */
int loose_props_move(const LooseProps *loose, LooseState *states, int tick, BodyMove *moves,
                     int car_count);

/* For a prop that a car has just hit. */
void loose_prop_kick(BodyState *body, float closing_mps);

/* After the physics: starts those that were hit, and stops those that have come to rest. */
void loose_props_settle(const LooseProps *loose, LooseState *states);

void loose_props_describe(const LooseProps *loose, const LooseState *states, RaceFrame *out);

/* These serve anything else that lies about in the same way. */
Vec3 loose_box_inertia_kgm2(Vec3 size_m, float mass_kg);
bool loose_is_within_reach(const BodyState *body, Vec3 place, float gap_m);
void loose_fly(float drag_ipm, BodyState *body);
void loose_settle(LooseState *state, float radius_m);
