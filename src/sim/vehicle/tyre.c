#include "sim/vehicle/tyre.h"

/* A tyre stiffens as it flattens, until the rim is on the ground. */
#define DOUBLING_DEPTH_M 0.2f
#define RIM_DEPTH_M 0.25f
#define FULL_DAMPING_DEPTH_M 0.01f

/* The spike of load in a landing brings no more grip than this. */
#define MOST_GRIPPING_LOADS 4.0f

#define FULL_SLIDE_SHARE 3.5f

/* The carcass is damped, or a car at a crawl would rock on its tyres. */
#define FORWARD_DAMPING_S 0.012f
#define SIDE_DAMPING_S 0.05f

/* A tread that has stopped can hold no more slip than its peak, or it would spring back. */
#define WIND_UP_SPM 1.5f

#define DRAG_FADE_MPS 0.5f

void tyres_fit(Tyres *tyres, int wheel, const TyreDef *tyre, const SurfaceDef *surface,
               float rest_load_n) {
    tyres->stiffness_npm[wheel] = tyre->stiffness_npm;
    tyres->damping_nspm[wheel] = tyre->damping_nspm;
    tyres->relaxation_m[wheel] = tyre->relaxation_m;
    tyres->rest_load_n[wheel] = rest_load_n;
    tyres->rest_grip_n[wheel] = tyre->grip * surface->grip * rest_load_n;
    tyres->sensitivity[wheel] = tyre->load_sensitivity / (1 - tyre->load_sensitivity);
    tyres->peak_slip_ratio[wheel] = surface->peak_slip_ratio * tyre->peak_slip_scale;
    tyres->peak_side_slip[wheel] = radians(surface->peak_slip_angle_deg) * tyre->peak_slip_scale;
    tyres->sliding_grip_share[wheel] = surface->sliding_grip_share;
    tyres->rolling_drag[wheel] = surface->rolling_drag;
    tyres->ploughing_drag_spm[wheel] = surface->ploughing_drag_spm;
}

Four tyres_load_n(const Tyres *tyres, Four depth_m, Four squashing_mps) {
    depth_m = four_at_most(four_at_least(depth_m, 0), RIM_DEPTH_M);
    Four spring_n = tyres->stiffness_npm * depth_m * (1 + depth_m / DOUBLING_DEPTH_M);
    Four damper_n =
        tyres->damping_nspm * squashing_mps * four_at_most(depth_m / FULL_DAMPING_DEPTH_M, 1);
    return four_at_least(spring_n + damper_n, 0);
}

static Four grip_n(const Tyres *tyres, Four load_n) {
    Four loads = four_at_most(load_n / tyres->rest_load_n, MOST_GRIPPING_LOADS);
    /* The most sensitive tyre would have 0 / 0 with no load. */
    return tyres->rest_grip_n * loads /
           four_at_least(1 + tyres->sensitivity * (loads - 1), FLT_EPSILON);
}

/* Each slip as a share of the one at which grip peaks. */
static TyreStates shares_of_peak(const Tyres *tyres, TyreStates states) {
    return (TyreStates){states.slip_ratio / tyres->peak_slip_ratio,
                        states.side_slip / tyres->peak_side_slip};
}

static Four slip_squared(TyreStates slips) {
    return four_square(slips.slip_ratio) + four_square(slips.side_slip);
}

static Four ground_mps(const TyreContacts *contacts) {
    return four_sqrt(four_square(contacts->forward_mps) + four_square(contacts->left_mps));
}

/* The share of its grip that a tyre gives, for each share of slip. */
static Four force_per_slip(const Tyres *tyres, Four slip) {
    Four sliding = four_smooth_ramp(1, FULL_SLIDE_SHARE, slip);
    return four_pick(slip < 1, 2 - slip,
                     four_lerp(four_of(1), tyres->sliding_grip_share, sliding) / slip);
}

static TyreStates relaxed(const Tyres *tyres, const TyreContacts *contacts, Four rolling_mps,
                          TyreStates before, float step_s) {
    Four rate_spm = step_s / tyres->relaxation_m;
    Four kept = 1 / (1 + rate_spm * rolling_mps);
    TyreStates after = {
        (before.slip_ratio + rate_spm * (contacts->tread_mps - contacts->forward_mps)) * kept,
        (before.side_slip + rate_spm * contacts->left_mps) * kept,
    };

    Four most = 1 + WIND_UP_SPM * rolling_mps;
    Four squared = slip_squared(shares_of_peak(tyres, after));
    FourMask wound_up = squared > four_square(most);
    if (four_any(wound_up)) {
        Four scale = four_pick(wound_up, most / four_sqrt(squared), four_of(1));
        after.slip_ratio *= scale;
        after.side_slip *= scale;
    }
    return after;
}

/* The damping gives way with speed, so that it never outruns the relaxation that it damps. */
static Four damped(Four slip, Four slip_before, float damping_s, Four rolling_hz, float step_s) {
    return slip + (slip - slip_before) * damping_s / (step_s * (1 + 2 * damping_s * rolling_hz));
}

TyreForces tyres_step(const Tyres *tyres, const TyreContacts *contacts, FourMask touching,
                      TyreStates *states, float step_s) {
    Four rolling_mps = four_greater(ground_mps(contacts), four_abs(contacts->tread_mps));
    TyreStates before = *states;
    TyreStates after = relaxed(tyres, contacts, rolling_mps, before, step_s);
    states->slip_ratio = four_pick(touching, after.slip_ratio, before.slip_ratio);
    states->side_slip = four_pick(touching, after.side_slip, before.side_slip);

    Four rolling_hz = rolling_mps / tyres->relaxation_m;
    TyreStates felt = {
        damped(after.slip_ratio, before.slip_ratio, FORWARD_DAMPING_S, rolling_hz, step_s),
        damped(after.side_slip, before.side_slip, SIDE_DAMPING_S, rolling_hz, step_s),
    };
    TyreStates slips = shares_of_peak(tyres, felt);
    Four force_n =
        grip_n(tyres, contacts->load_n) * force_per_slip(tyres, four_sqrt(slip_squared(slips)));
    return (TyreForces){four_only(touching, force_n * slips.slip_ratio),
                        four_only(touching, -force_n * slips.side_slip)};
}

TyreForces tyres_drag(const Tyres *tyres, const TyreContacts *contacts) {
    Four drag_nspm = four_lesser(contacts->load_n, MOST_GRIPPING_LOADS * tyres->rest_load_n) *
                     (tyres->rolling_drag / four_at_least(ground_mps(contacts), DRAG_FADE_MPS) +
                      tyres->ploughing_drag_spm);
    return (TyreForces){-drag_nspm * contacts->forward_mps, -drag_nspm * contacts->left_mps};
}

/* So that a question about one tyre is answered by the sums that step it. */
static inline Tyres four_alike(const TyreDef *tyre, const SurfaceDef *surface, float rest_load_n) {
    Tyres tyres = {0};
    for (int wheel = 0; wheel < FOUR; wheel++) {
        tyres_fit(&tyres, wheel, tyre, surface, rest_load_n);
    }
    return tyres;
}

float tyre_grip_n(const TyreDef *tyre, const SurfaceDef *surface, float load_n, float rest_load_n) {
    Tyres tyres = four_alike(tyre, surface, rest_load_n);
    return grip_n(&tyres, four_of(load_n))[0];
}

float tyre_slip_share(const TyreDef *tyre, const SurfaceDef *surface, TyreState state) {
    Tyres tyres = four_alike(tyre, surface, 0);
    TyreStates states = {four_of(state.slip_ratio), four_of(state.side_slip)};
    return sqrtf(slip_squared(shares_of_peak(&tyres, states))[0]);
}
