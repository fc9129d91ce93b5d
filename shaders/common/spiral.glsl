// spiral.glsl: taps that cover a disc evenly, however many there are (Vogel's spiral).
#ifndef SPIRAL_GLSL
#define SPIRAL_GLSL

#include "common/maths.glsl"

// Takes each tap's direction to the next one's.
const mat2 GOLDEN_TURN = mat2(-0.73736888, 0.67549029, -0.67549029, -0.73736888);

// `turns` is from 0 to 1.
vec2 spiral_start(float turns) {
    return vec2(cos(2.0 * PI * turns), sin(2.0 * PI * turns));
}

#endif
