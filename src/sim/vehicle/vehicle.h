/* vehicle.h: one car: a rigid body on four sprung wheels, driven by its controls.
 *
 * Each wheel has mass, and slides along the body's up axis. The ground is probed once a tick, and
 * the rest is stepped several times in each. Hitting things with the hull is left to physics.h. */
#pragma once

#include "content/track.h"
#include "physics/physics.h"
#include "sim/frame.h"
#include "sim/vehicle/drivetrain.h"
#include "sim/vehicle/suspension.h"
#include "sim/vehicle/tyre.h"

#define VEHICLE_SUBSTEPS 4
#define AIR_DENSITY_KGPM3 1.2f

typedef struct {
    const CarTuning *tuning;
    const CarShape *shape;
    float sprung_kg;
    Vec3 inertia_kgm2;
    float rest_loads_n[AXLE_COUNT]; /* on each tyre */
    int substeps;
} Vehicle;

typedef struct {
    SuspensionState suspension;
    TyreState tyre;
    TyreForce force;
    float load_n;
    float steer_rad;
    float turn_rad;
    float bump_m; /* the height of the surface's fine roughness under it */
    Vec3 normal;  /* of what it last touched */
    int surface;
} WheelState;

typedef struct {
    BodyState body;
    WheelState wheels[WHEEL_COUNT];
    DrivetrainState drivetrain;
    float steer_rad; /* midway between the front wheels; positive turns left */
    float lock_loss; /* the share of the steering's lock that damage has taken */
    float pull_rad;  /* how far damage has turned the wheels to the left */
    CarInput input;  /* the last one */
} VehicleState;

typedef struct {
    const Ground *ground;
    const Track *track;
} VehicleWorld;

/* The car must outlive the vehicle. */
Vehicle vehicle_from_car(const Car *car);

/* Takes up a change to its car. */
void vehicle_retune(Vehicle *vehicle, VehicleState *state);

BodyDesc vehicle_body(const Vehicle *vehicle);

/* Standing at rest on a plane, whose +Y is `place.rotation`'s, in first gear. */
VehicleState vehicle_standing(const Vehicle *vehicle, Pose place);

/* Gives a standing car a flying start, with its wheels, gear and revs to match. */
void vehicle_set_rolling(const Vehicle *vehicle, VehicleState *state, float speed_mps);

/* A car that is `held` can rev and steer, but has its clutch out and its brakes on. */
void vehicle_step(const Vehicle *vehicle, VehicleState *state, const VehicleWorld *world,
                  CarInput input, bool held);

/* Where a tyre meets what it last touched. */
Vec3 vehicle_tyre_point(const Vehicle *vehicle, const VehicleState *state, int wheel);

/* Fills in all of the frame but the part about the race. */
void vehicle_describe(const Vehicle *vehicle, const VehicleState *state, const Surfaces *surfaces,
                      CarFrame *out);
