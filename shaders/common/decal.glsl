// decal.glsl: for what is laid on the ground in the G-buffer.
#ifndef DECAL_GLSL
#define DECAL_GLSL

#include "common/view.glsl"

// It is drawn where it lies, but at the depth that it would have if it lay a little higher, so that
// it shows on any ground that is near to it.
vec4 decal_position(vec3 place) {
    const float LIFT_M = 0.12;
    const float LIFT_FOR_EACH_M = 0.004; // distant ground is drawn more coarsely
    const float MOST_PULL = 0.2;         // of the way to the eye

    vec4 clip = view.to_clip * vec4(place, 1.0);
    if (view.ortho_height_m > 0.0) {
        clip.z = (view.to_clip * vec4(place - view.forward * 3.0 * LIFT_M, 1.0)).z;
        return clip;
    }
    float pull = (LIFT_M + LIFT_FOR_EACH_M * length(place)) / max(abs(place.y), 1e-3);
    clip.z /= 1.0 - min(pull, MOST_PULL);
    return clip;
}

#endif
