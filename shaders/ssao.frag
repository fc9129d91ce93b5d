#version 450 core
#extension GL_GOOGLE_include_directive : require
// Gives how open a pixel is, and its distance. Taps crowd towards it, so that bolts and boulders
// both show.

#define HANDED_VIEW

#include "common/gbuffer_read.glsl"
#include "common/spiral.glsl"

#ifndef TAPS
#define TAPS 8
#endif

// The reach grows with distance, so that far cliffs have their hollows too.
const float LEAST_REACH_M = 1.1;
const float REACH_PER_M = 0.045;
const float MOST_REACH_SHARE = 0.2; // of the view's height
const float LEAST_TAP_PIXELS = 1.5;

// As a sine. Below this it is more likely the next facet of the same surface.
const float LEAST_RISE = 0.1;
const float STRENGTH = 2.6;
const float SKY_DEPTH = 1e-6;
const float FARTHEST_M = 60000.0; // that a half float holds

layout(location = 0) out vec2 out_open_and_distance;

vec3 place_at(vec2 pixel) {
    pixel = floor(clamp(pixel, vec2(0.0), view.size - 1.0)) + 0.5;
    vec4 place = place_of_pixel(pixel, max(pixel_at(gbuffer_depth, pixel).r, SKY_DEPTH));
    return place.xyz * (1.0 / place.w);
}

float pixels_per_m(float ahead_m) {
    float scale = 0.5 * view.size.y * length(transpose(view.to_clip)[1].xyz);
    return view.ortho_height_m > 0.0 ? scale : scale / ahead_m;
}

// The G-buffer's normal has bumps that its depth lacks, and would let open ground hide itself.
// Of the neighbours on each axis, the nearer in depth is more surely on the same surface.
vec3 step_along(vec2 pixel, vec3 place, vec2 axis) {
    vec3 on = place_at(pixel + axis) - place;
    vec3 back = place - place_at(pixel - axis);
    float along = dot(pixel, axis);
    bool at_edge = along < 1.0 || along > dot(view.size, axis) - 1.0; // where one step is nothing
    return (dot(on, on) < dot(back, back)) != at_edge ? on : back;
}

void main() {
    vec2 pixel = min(2.0 * floor(gl_FragCoord.xy), view.size - 1.0) + 0.5;
    vec3 place = place_at(pixel);
    vec3 normal = cross(step_along(pixel, place, vec2(1.0, 0.0)),
                        step_along(pixel, place, vec2(0.0, 1.0)));
    normal *= inversesqrt(max(dot(normal, normal), 1e-30));
    float ahead_m = dot(place, view.forward);
    float scale = pixels_per_m(ahead_m);
    float reach_m = min(max(LEAST_REACH_M, REACH_PER_M * ahead_m),
                        MOST_REACH_SHARE * view.size.y / scale);

    float dither = dither_at(gl_FragCoord.xy);
    vec2 way = spiral_start(dither);
    float hidden = 0.0;
    for (int i = 0; i < TAPS; i++) {
        float share = (float(i) + fract(7.0 * dither)) / float(TAPS);
        float pixels = LEAST_TAP_PIXELS + share * sqrt(share) * reach_m * scale;
        vec3 offset = place_at(pixel + way * pixels) - place;
        float length_m = max(length(offset), 1e-4);
        hidden += max(dot(offset, normal) / length_m - LEAST_RISE, 0.0) *
                  ramp(1.6 * reach_m, 0.6 * reach_m, length_m);
        way = GOLDEN_TURN * way;
    }
    out_open_and_distance = vec2(exp(-STRENGTH * hidden / float(TAPS)), min(ahead_m, FARTHEST_M));
}
