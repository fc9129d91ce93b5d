// maths.glsl: small helpers.
#ifndef MATHS_GLSL
#define MATHS_GLSL

const float PI = 3.14159265;
const float BRIGHTEST_HALF = 60000.0; // a half float holds little more

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

float square(float value) {
    return value * value;
}

// 0 at `from`, 1 at `to`, and level beyond them. `from` may be the larger. Written so, constant
// ends cost no division.
float ramp(float from, float to, float value) {
    return saturate((value - from) * (1.0 / (to - from)));
}

float smooth_ramp(float from, float to, float value) {
    return smoothstep(0.0, 1.0, (value - from) * (1.0 / (to - from)));
}

float largest(vec3 v) {
    return max(v.x, max(v.y, v.z));
}

// Light that a half float holds. A card may take isnan for always false, but clamps a NaN to 0.
vec3 finite(vec3 light) {
    return mix(clamp(light, 0.0, BRIGHTEST_HALF), vec3(0.0), isnan(light));
}

float luminance(vec3 colour) {
    return dot(colour, vec3(0.2126, 0.7152, 0.0722));
}

// As unpackUnorm4x8, for which a software renderer divides.
vec4 shares_in_bytes(uint word) {
    return vec4(ivec4((uvec4(word) >> uvec4(0, 8, 16, 24)) & 0xffu)) * (1.0 / 255.0);
}

vec3 linear_to_srgb(vec3 colour) {
    return mix(12.92 * colour, 1.055 * pow(colour, vec3(1.0 / 2.4)) - 0.055,
               greaterThan(colour, vec3(0.0031308)));
}

// From 0 to 1, and unrelated from one cell to the next.
float random_of(ivec3 cell) {
    const uint GOLDEN_RATIO = 0x9e3779b1u;
    uint bits = uint(cell.x) * GOLDEN_RATIO;
    bits = ((bits ^ (bits >> 15)) + uint(cell.y)) * GOLDEN_RATIO;
    bits = ((bits ^ (bits >> 15)) + uint(cell.z)) * GOLDEN_RATIO;
    bits = (bits ^ (bits >> 15)) * GOLDEN_RATIO;
    return float(bits >> 8) / float(1 << 24);
}

// Schlick's weight for the reflectance at a grazing angle.
float glancing(float cosine) {
    float away = 1.0 - cosine;
    return square(square(away)) * away;
}

#endif
