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

float tyre_load_n(const TyreDef *tyre, float depth_m, float squashing_mps) {
    depth_m = clamp(depth_m, 0, RIM_DEPTH_M);
    float spring_n = tyre->stiffness_npm * depth_m * (1 + depth_m / DOUBLING_DEPTH_M);
    float damper_n = tyre->damping_nspm * squashing_mps * lesser(depth_m / FULL_DAMPING_DEPTH_M, 1);
    return greater(spring_n + damper_n, 0);
}

float tyre_grip_n(const TyreDef *tyre, const SurfaceDef *surface, float load_n, float rest_load_n) {
    float loads = lesser(load_n / rest_load_n, MOST_GRIPPING_LOADS);
    float sensitivity = tyre->load_sensitivity / (1 - tyre->load_sensitivity);
    return tyre->grip * surface->grip * rest_load_n * loads / (1 + sensitivity * (loads - 1));
}

/* Each slip as a share of the one at which grip peaks. */
static Vec2 shares_of_peak(const TyreDef *tyre, const SurfaceDef *surface, TyreState state) {
    return v2(state.slip_ratio / (surface->peak_slip_ratio * tyre->peak_slip_scale),
              state.side_slip / (radians(surface->peak_slip_angle_deg) * tyre->peak_slip_scale));
}

float tyre_slip_share(const TyreDef *tyre, const SurfaceDef *surface, TyreState state) {
    return glms_vec2_norm(shares_of_peak(tyre, surface, state));
}

/* The share of its grip that the tyre gives, for each share of slip. */
static float force_per_slip(const SurfaceDef *surface, float slip) {
    if (slip < 1) {
        return 2 - slip;
    }
    return lerp(1, surface->sliding_grip_share, smooth_ramp(1, FULL_SLIDE_SHARE, slip)) / slip;
}

static void relax(const TyreDef *tyre, const SurfaceDef *surface, TyreContact contact,
                  float rolling_mps, TyreState *state, float step_s) {
    float rate_spm = step_s / tyre->relaxation_m;
    float kept = 1 / (1 + rate_spm * rolling_mps);
    state->slip_ratio =
        (state->slip_ratio + rate_spm * (contact.tread_mps - contact.forward_mps)) * kept;
    state->side_slip = (state->side_slip + rate_spm * contact.left_mps) * kept;

    float most = 1 + WIND_UP_SPM * rolling_mps;
    float slip_squared = glms_vec2_norm2(shares_of_peak(tyre, surface, *state));
    if (slip_squared > square(most)) {
        float scale = most / sqrtf(slip_squared);
        state->slip_ratio *= scale;
        state->side_slip *= scale;
    }
}

/* The damping gives way with speed, so that it never outruns the relaxation that it damps. */
static float damped(float slip, float slip_before, float damping_s, float rolling_hz,
                    float step_s) {
    return slip + (slip - slip_before) * damping_s / (step_s * (1 + 2 * damping_s * rolling_hz));
}

TyreForce tyre_step(const TyreDef *tyre, const SurfaceDef *surface, TyreContact contact,
                    TyreState *state, float step_s) {
    float ground_mps = sqrtf(square(contact.forward_mps) + square(contact.left_mps));
    float rolling_mps = greater(ground_mps, fabsf(contact.tread_mps));
    TyreState before = *state;
    relax(tyre, surface, contact, rolling_mps, state, step_s);

    float rolling_hz = rolling_mps / tyre->relaxation_m;
    TyreState felt = {
        damped(state->slip_ratio, before.slip_ratio, FORWARD_DAMPING_S, rolling_hz, step_s),
        damped(state->side_slip, before.side_slip, SIDE_DAMPING_S, rolling_hz, step_s),
    };
    Vec2 slips = shares_of_peak(tyre, surface, felt);
    float force_n = tyre_grip_n(tyre, surface, contact.load_n, contact.rest_load_n) *
                    force_per_slip(surface, glms_vec2_norm(slips));
    return (TyreForce){force_n * slips.x, -force_n * slips.y};
}

TyreForce tyre_drag(const SurfaceDef *surface, TyreContact contact) {
    float ground_mps = sqrtf(square(contact.forward_mps) + square(contact.left_mps));
    float drag_nspm =
        lesser(contact.load_n, MOST_GRIPPING_LOADS * contact.rest_load_n) *
        (surface->rolling_drag / greater(ground_mps, DRAG_FADE_MPS) + surface->ploughing_drag_spm);
    return (TyreForce){-drag_nspm * contact.forward_mps, -drag_nspm * contact.left_mps};
}
