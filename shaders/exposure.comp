#version 450 core
#extension GL_GOOGLE_include_directive : require
// Meters the light that falls on what is in view, against that on open level ground. The sky's own
// exposure suits the latter, so dark soil stays dark and night stays night.

#include "common/daylight.glsl"
#include "common/lamps.glsl"
#include "common/maths.glsl"
#include "common/view.glsl"

const int THREADS_ACROSS = 8;
const int SPOTS_ACROSS = 64;
const int BINS = THREADS_ACROSS * THREADS_ACROSS; // one for each thread to clear
const float BINS_A_STOP = 6.0;
const float DARKEST_STOPS = -7.0;

// Votes are whole numbers, so that their sum does not depend on the order of the threads.
const float VOTES_IN_THE_MIDDLE = 256.0;
const float CENTRE_WEIGHTING = 7.0;
const float SKY_SHARE = 0.25; // of a vote, which it casts for no change

// Only the votes between these shares count, which leaves out crevices, glints and lamps.
const vec2 COUNTED = vec2(0.35, 0.92);

// Of a darker surface, more light is sheen and haze than is its own colour.
const float DARKEST_ALBEDO = 0.05;

// The share of the difference that is made up. Shade should still look like shade.
const float ADAPTATION = 0.48;
const float LEAST_STOPS = -1.0;
const float MOST_STOPS = 1.4;
const float OPENING_LAG_S = 0.7;
const float CLOSING_LAG_S = 0.55;

// Light from the moon's up to a well lit road's counts for little, or each pool of lamplight
// that went by would pump the picture.
const float WELL_LIT_LUX = 60.0;
const float LAMPLIGHT_IGNORED = 0.72;

layout(local_size_x = THREADS_ACROSS, local_size_y = THREADS_ACROSS) in;

layout(location = 0) uniform float step_s; // below 0, the last exposure is forgotten

layout(binding = 0) uniform sampler2D gbuffer_colour;
layout(binding = 5) uniform sampler2D gbuffer_depth;
layout(binding = 6) uniform sampler2D light_map;

layout(std430, binding = 0) buffer Adaptation {
    float gain;
} adaptation;

shared uint votes[BINS];

float light_in_the_open() {
    vec3 direct = daylight.light * max(daylight.to_light.y, 0.0);
    return luminance(direct + ambient_light(vec3(0.0, 1.0, 0.0), 1.0));
}

void vote(vec2 spot, float open) {
    ivec2 pixel = ivec2(spot * view.size);
    vec3 root_of_colour = texelFetch(gbuffer_colour, pixel, 0).rgb;
    float albedo = max(luminance(root_of_colour * root_of_colour), DARKEST_ALBEDO);
    float falling = luminance(texelFetch(light_map, pixel, 0).rgb) / albedo;
    bool sky = texelFetch(gbuffer_depth, pixel, 0).r == 0.0;

    float stops = sky ? 0.0 : log2(max(falling / open, exp2(DARKEST_STOPS)));
    float well_lit_stops = log2(1.0 + WELL_LIT_LUX * lamps.light_per_lux / open);
    stops -= LAMPLIGHT_IGNORED * clamp(stops, 0.0, well_lit_stops);
    int bin = clamp(int((stops - DARKEST_STOPS) * BINS_A_STOP + 0.5), 0, BINS - 1);
    float weight = exp(-CENTRE_WEIGHTING * dot(spot - 0.5, spot - 0.5)) * (sky ? SKY_SHARE : 1.0);
    atomicAdd(votes[bin], uint(weight * VOTES_IN_THE_MIDDLE));
}

float metered_stops() {
    float total = 0.0;
    for (int bin = 0; bin < BINS; bin++) {
        total += float(votes[bin]);
    }
    vec2 window = COUNTED * total;
    float darker = 0.0;
    float sum = 0.0;
    for (int bin = 0; bin < BINS; bin++) {
        float so_far = darker + float(votes[bin]);
        sum += float(bin) * max(min(so_far, window.y) - max(darker, window.x), 0.0);
        darker = so_far;
    }
    return DARKEST_STOPS + sum / (window.y - window.x) / BINS_A_STOP;
}

void adapt() {
    float wanted = clamp(-ADAPTATION * metered_stops(), LEAST_STOPS, MOST_STOPS);
    if (step_s < 0.0) {
        adaptation.gain = exp2(wanted);
    } else {
        float to_go = wanted - log2(adaptation.gain);
        float lag_s = to_go > 0.0 ? OPENING_LAG_S : CLOSING_LAG_S;
        adaptation.gain *= exp2(to_go * (1.0 - exp(-step_s / lag_s)));
    }
}

void main() {
    votes[gl_LocalInvocationIndex] = 0u;
    memoryBarrierShared();
    barrier();

    float open = max(light_in_the_open(), 1e-9);
    for (uint y = gl_LocalInvocationID.y; y < SPOTS_ACROSS; y += THREADS_ACROSS) {
        for (uint x = gl_LocalInvocationID.x; x < SPOTS_ACROSS; x += THREADS_ACROSS) {
            vote((vec2(x, y) + 0.5) / SPOTS_ACROSS, open);
        }
    }
    memoryBarrierShared();
    barrier();

    if (gl_LocalInvocationIndex == 0u) {
        adapt();
    }
}
