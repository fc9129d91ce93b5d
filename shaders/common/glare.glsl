// glare.glsl: how much of a lamp the eye sees, for a vertex shader.
#ifndef GLARE_GLSL
#define GLARE_GLSL

#include "common/lamps.glsl"
#include "common/spiral.glsl"

// A spot's lens is seen from outside its cone, until the eye is this far behind it, as a cosine.
const float SPILL_SHARE = 0.02;
const float SPILL_ENDS = -0.3;

// What is this near a lamp is its own housing, and does not hide it.
const float HOUSING_M = 0.5;
const float HOUSING_SHARE = 0.012; // of its distance
const int TAPS = 8;
const float LEAST_TAP_PIXELS = 2.0;

layout(binding = 5) uniform sampler2D gbuffer_depth;

float unhidden_share(Lamp lamp, vec2 centre, float distance_m) {
    float clearance_m = HOUSING_M + lamp.radius_m + HOUSING_SHARE * distance_m;
    vec4 nearer = view.to_clip * vec4(lamp.place - sight_line(lamp.place) * clearance_m, 1.0);
    float radius_pixels = lamp.radius_m * length(lamps.up) * view.size.y /
                          (float(CLUSTERS.y) * (lamps.orthographic > 0.0 ? 1.0 : distance_m));
    vec2 turn = vec2(max(radius_pixels, LEAST_TAP_PIXELS), 0.0);
    float seen = 0.0;
    for (int i = 0; i < TAPS; i++) {
        vec2 pixel = centre * view.size + turn * sqrt((float(i) + 0.5) / float(TAPS));
        float depth =
            texelFetch(gbuffer_depth, ivec2(clamp(pixel, vec2(0.0), view.size - 1.0)), 0).r;
        seen += float(depth * nearer.w < nearer.z);
        turn = GOLDEN_TURN * turn;
    }
    return nearer.w > 0.0 ? seen / float(TAPS) : 0.0;
}

float spill_towards_eye(Lamp lamp) {
    vec3 to_light = sight_line(lamp.place);
    float axis_length = length(lamp.cone_axis);
    float facing = axis_length > 0.0 ? -dot(to_light, lamp.cone_axis) / axis_length : 1.0;
    return SPILL_SHARE * square(smooth_ramp(SPILL_ENDS, -SPILL_ENDS, facing));
}

float share_towards_eye(Lamp lamp) {
    return max(square(lamp_cone(lamp, sight_line(lamp.place))), spill_towards_eye(lamp));
}

#endif
