#include "view/effects/tyre_contact.h"

#define GRIPPING_MPS 1.0f
#define FULL_SLIDE_MPS 9.0f

#define WHOLLY_LOOSE 0.6f /* dust and mud together */
#define SOFTEST_DRAG_SPM 0.0015f
#define MUD_ROUGHNESS 0.4f
#define WATER_ROUGHNESS 0.15f

TyreContact tyre_contact_of(const Car *car, const CarFrame *frame, int wheel,
                            const Surfaces *surfaces) {
    const CarShape *shape = &car->shape;
    const WheelFrame *state = &frame->wheels[wheel];
    Axes axes = axes_of(frame->pose.rotation);
    Vec3 bottom = v3_add_scaled(shape->hubs[wheel], V3_UP, state->travel_m - shape->wheel_radius_m);
    Vec3 arm = axes_to_world(&axes, bottom);
    Vec3 forward = axes_to_world(&axes, v3_from_heading(state->steer_rad));

    Vec3 velocity_mps = v3_add(frame->velocity_mps, v3_cross(frame->spin_radps, arm));
    Vec3 slide_mps =
        v3_add_scaled(velocity_mps, forward, -state->spin_radps * shape->wheel_radius_m);
    return (TyreContact){
        .point = v3_add(frame->pose.position, arm),
        .left = v3_cross(axes.up, forward),
        .velocity_mps = velocity_mps,
        .slide_mps = v3_add_scaled(slide_mps, axes.up, -v3_dot(slide_mps, axes.up)),
        .load = state->load_n * WHEEL_COUNT / (car->tuning.mass_kg * GRAVITY_MPS2),
        .radius_m = shape->wheel_radius_m,
        .width_m = shape->wheel_width_m,
        .outwards = copysignf(1, shape->hubs[wheel].x),
        .front = wheel == WHEEL_FL || wheel == WHEEL_FR,
        .surface = &surfaces->defs[state->surface],
    };
}

TyreContact tyre_contact_blend(const TyreContact *from, const TyreContact *to, float share) {
    TyreContact blend = share < 0.5f ? *from : *to;
    blend.point = v3_lerp(from->point, to->point, share);
    blend.left = v3_lerp(from->left, to->left, share);
    blend.velocity_mps = v3_lerp(from->velocity_mps, to->velocity_mps, share);
    blend.slide_mps = v3_lerp(from->slide_mps, to->slide_mps, share);
    blend.load = blend.load > 0 ? lerp(from->load, to->load, share) : 0;
    return blend;
}

float tyre_contact_sliding(const TyreContact *contact) {
    return ramp(GRIPPING_MPS, FULL_SLIDE_MPS, v3_length(contact->slide_mps));
}

float surface_looseness(const SurfaceDef *surface) {
    return ramp(0, WHOLLY_LOOSE, surface->dust + surface->mud) * (1 - surface_wateriness(surface));
}

float surface_softness(const SurfaceDef *surface) {
    return ramp(0, SOFTEST_DRAG_SPM, surface->ploughing_drag_spm) *
           greater(surface->dust, surface->mud) * (1 - surface_wateriness(surface));
}

float surface_wateriness(const SurfaceDef *surface) {
    return surface->mud > 0 ? ramp(MUD_ROUGHNESS, WATER_ROUGHNESS, surface->roughness) : 0;
}
