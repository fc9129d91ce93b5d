// hand_eye.glsl: the vertex shader's side of HANDED_EYE. See view.glsl.
#ifndef HAND_EYE_GLSL
#define HAND_EYE_GLSL

#include "common/view.glsl"

#ifdef SOFTWARE
flat out vec4 handed_eye_and_dither;
flat out vec4 handed_pixel_bias_and_height;
flat out vec4 handed_forward_and_time;
#endif

void hand_eye() {
#ifdef SOFTWARE
    handed_eye_and_dither = vec4(view.eye, view.dither_shift);
    handed_pixel_bias_and_height = vec4(view.pixel, view.mip_bias, view.ortho_height_m);
    handed_forward_and_time = vec4(view.forward, view.time_s);
#endif
}

#endif
