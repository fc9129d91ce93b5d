/* tyre.h: the force between one tyre and the ground.
 *
 * Slip is state. It builds as the tread is dragged and fades as the tyre rolls, so a rolling tyre
 * takes a short distance to answer, and a standing one is a spring that holds the car quite still.
 */
#pragma once

#include "content/car_tuning.h"
#include "content/surface.h"
#include "core/maths.h"

typedef struct {
    float slip_ratio; /* 0 rolling freely, -1 locked, towards 1 spinning */
    float side_slip;  /* the sine of the slip angle; positive when sliding to the left */
} TyreState;

typedef struct {
    float load_n;
    float rest_load_n;
    float forward_mps; /* of the hub over the ground */
    float left_mps;
    float tread_mps; /* of the tread round the hub */
} TyreContact;

typedef struct {
    float forward_n;
    float left_n;
} TyreForce;

/* How hard the ground pushes on a tyre that is squashed by `depth_m`. */
float tyre_load_n(const TyreDef *tyre, float depth_m, float squashing_mps);

/* The most force that the tyre can give in any direction. */
float tyre_grip_n(const TyreDef *tyre, const SurfaceDef *surface, float load_n, float rest_load_n);

/* Slip in both directions as one number, which is 1 at the peak of grip. */
float tyre_slip_share(const TyreDef *tyre, const SurfaceDef *surface, TyreState state);

/* Grip on loose ground levels off instead of peaking, which is what makes a slide holdable. */
TyreForce tyre_step(const TyreDef *tyre, const SurfaceDef *surface, TyreContact contact,
                    TyreState *state, float step_s);

/* The drag of rolling and of ploughing through soft ground. It does not turn the wheel. */
TyreForce tyre_drag(const SurfaceDef *surface, TyreContact contact);
