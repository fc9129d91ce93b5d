/* tyre.h: the force between a car's tyres and the ground.
 *
 * Slip is state. It builds as the tread is dragged and fades as the tyre rolls, so a rolling tyre
 * takes a short distance to answer, and a standing one is a spring that holds the car quite still.
 */
#pragma once

#include "content/car_tuning.h"
#include "content/surface.h"
#include "core/four.h"

typedef struct {
    float slip_ratio; /* 0 rolling freely, -1 locked, towards 1 spinning */
    float side_slip;  /* the sine of the slip angle; positive when sliding to the left */
} TyreState;

typedef struct {
    float forward_n;
    float left_n;
} TyreForce;

/* The most force that the tyre can give in any direction. */
float tyre_grip_n(const TyreDef *tyre, const SurfaceDef *surface, float load_n, float rest_load_n);

/* Slip in both directions as one number, which is 1 at the peak of grip. */
float tyre_slip_share(const TyreDef *tyre, const SurfaceDef *surface, TyreState state);

/* All four are stepped at once, each in its wheel's slot. */

/* The figures of each tyre on the surface that it is on. */
typedef struct {
    Four stiffness_npm;
    Four damping_nspm;
    Four relaxation_m;
    Four rest_load_n;
    Four rest_grip_n;
    Four sensitivity;
    Four peak_slip_ratio;
    Four peak_side_slip;
    Four sliding_grip_share;
    Four rolling_drag;
    Four ploughing_drag_spm;
} Tyres;

typedef struct {
    Four slip_ratio;
    Four side_slip;
} TyreStates;

typedef struct {
    Four load_n;
    Four forward_mps; /* of the hub over the ground */
    Four left_mps;
    Four tread_mps; /* of the tread round the hub */
} TyreContacts;

typedef struct {
    Four forward_n;
    Four left_n;
} TyreForces;

void tyres_fit(Tyres *tyres, int wheel, const TyreDef *tyre, const SurfaceDef *surface,
               float rest_load_n);

/* How hard the ground pushes on tyres that are squashed by `depth_m`. */
Four tyres_load_n(const Tyres *tyres, Four depth_m, Four squashing_mps);

/* Grip on loose ground levels off instead of peaking, which is what makes a slide holdable. A tyre
 * that is not `touching` gives no force, and keeps its slip. */
TyreForces tyres_step(const Tyres *tyres, const TyreContacts *contacts, FourMask touching,
                      TyreStates *states, float step_s);

/* The drag of rolling and of ploughing through soft ground. It does not turn the wheels. */
TyreForces tyres_drag(const Tyres *tyres, const TyreContacts *contacts);
