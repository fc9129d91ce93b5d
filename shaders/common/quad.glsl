// quad.glsl: pixels are shaded in squares of four, which can hand values to each other through
// derivatives (Penner, 2011). That saves taps. All four must make the same calls.
#ifndef QUAD_GLSL
#define QUAD_GLSL

#include "common/this_pixel.glsl"

// The way out of the quad along each axis, as -1 or 1. A quad need not start at an even pixel.
vec2 quad_outwards() {
    vec2 odd = vec2(ivec2(this_pixel) & 1);
    return (2.0 * odd - 1.0) * vec2(dFdxFine(odd.x), dFdyFine(odd.y));
}

// What the other pixel in this row of the quad has for `value`.
float from_row(float value) {
    return value - quad_outwards().x * dFdxFine(value);
}

vec2 from_row(vec2 value) {
    return value - quad_outwards().x * dFdxFine(value);
}

vec3 from_row(vec3 value) {
    return value - quad_outwards().x * dFdxFine(value);
}

vec4 from_row(vec4 value) {
    return value - quad_outwards().x * dFdxFine(value);
}

float from_column(float value) {
    return value - quad_outwards().y * dFdyFine(value);
}

vec2 from_column(vec2 value) {
    return value - quad_outwards().y * dFdyFine(value);
}

vec3 from_column(vec3 value) {
    return value - quad_outwards().y * dFdyFine(value);
}

vec4 from_column(vec4 value) {
    return value - quad_outwards().y * dFdyFine(value);
}

// This pixel's value, its row's, its column's and the last one's.
mat4 quad_values(vec4 value) {
    vec4 row = from_row(value);
    return mat4(value, row, from_column(value), from_column(row));
}

vec4 quad_values(float value) {
    vec2 row = vec2(value, from_row(value));
    return vec4(row, from_column(row));
}

// Bilinear shares in that order, from this pixel's own along each axis.
vec4 quad_shares(vec2 own) {
    return vec2(own.x, 1.0 - own.x).xyxy * vec2(own.y, 1.0 - own.y).xxyy;
}

vec3 quad_sum(vec3 value) {
    vec3 row = value + from_row(value);
    return row + from_column(row);
}

#endif
