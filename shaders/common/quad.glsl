// quad.glsl: pixels are shaded in squares of four, which can hand values to each other through
// derivatives (Penner, 2011). That saves taps. All four must make the same calls.
#ifndef QUAD_GLSL
#define QUAD_GLSL

// The way out of the quad along each axis, as -1 or 1. A quad need not start at an even pixel.
vec2 quad_outwards() {
    vec2 odd = vec2(ivec2(gl_FragCoord.xy) & 1);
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

vec3 quad_sum(vec3 value) {
    vec3 row = value + from_row(value);
    return row + from_column(row);
}

#endif
