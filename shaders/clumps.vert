#version 450 core
#extension GL_GOOGLE_include_directive : require
// A diamond that faces the eye, and lies along the way that its clump is drawn out.

#include "common/daylight.glsl"
#include "common/hand_eye.glsl"
#include "common/maths.glsl"
#include "common/view.glsl"

const vec2 CORNERS[6] = vec2[](vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(0.0, -1.0),
                               vec2(0.0, 1.0), vec2(-1.0, 0.0));

const float DRY_LEAN = 0.25; // of the normal, towards the sun
const float WET_LEAN = 0.6;  // towards the eye

// Next to no gob or grain is left where a clump is thinner than this, so its card stops there.
const float LEAST_THICKNESS = 0.11;

struct Clump {
    vec3 centre;
    float radius_m;
    vec3 stretch_m;
    float fullness;
    vec3 velocity_mps;
    float pattern;
    vec3 colour;
    float wetness;
};

layout(std430, binding = 0) readonly buffer Clumps {
    Clump clumps[];
};

layout(location = 0) out vec3 previous_clip;
layout(location = 1) out vec2 on_card;
layout(location = 2) flat out vec4 colour_and_wetness; // the colour's square root
layout(location = 3) flat out vec4 across_and_fullness;
layout(location = 4) flat out vec4 lean_and_pattern;

void main() {
    hand_eye();
    Clump clump = clumps[gl_VertexID / 6];
    on_card = CORNERS[gl_VertexID % 6] * sqrt(saturate(1.0 - LEAST_THICKNESS / clump.fullness));
    vec3 centre = clump.centre - view.eye;
    vec3 sight = sight_line(centre);
    vec3 across = normalize(cross(sight, clump.stretch_m) + vec3(1e-5));
    vec3 along_m = clump.stretch_m + cross(across, sight) * clump.radius_m;
    vec3 place = centre + along_m * on_card.y + across * (on_card.x * clump.radius_m);
    gl_Position = view.to_clip * vec4(place, 1.0);
    previous_clip =
        previous_clip_of(place - clump.velocity_mps * (view.time_s - view.previous_time_s));

    colour_and_wetness = vec4(sqrt(clump.colour), clump.wetness);
    across_and_fullness = vec4(across, clump.fullness);

    // Grains face every way, so some catch even a sun that only grazes the ground.
    vec3 lean = mix(DRY_LEAN * daylight.to_light, -WET_LEAN * sight, clump.wetness);
    lean_and_pattern = vec4(lean + vec3(0.0, 1.0, 0.0), clump.pattern);
}
