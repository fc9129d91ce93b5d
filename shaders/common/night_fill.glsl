// night_fill.glsl: light that only cars get, and only at night.
#ifndef NIGHT_FILL_GLSL
#define NIGHT_FILL_GLSL

#include "common/daylight.glsl"
#include "common/reflectance.glsl"

const vec3 FILL_LIGHT = vec3(0.68, 0.66, 0.66); // as exposed
const float FILL_LEAN = 0.45;
const float FILL_RISE = 0.77;
const float LACQUER_DEEPENING = 0.3; // light crosses paint under a coat more than once

// Gloss mirrors the fill as a bright ceiling, whose edge lies between these sines.
const vec2 SHEEN_RISES = vec2(0.45, 0.7);
const float FILL_SHEEN = 0.2;
const float MOST_SHEEN = 0.2;

const vec3 TAIL_HEAT = vec3(3.0, 0.09, 0.02);
const float LEAST_HEATED = 0.6; // so that a tail lamp stays far duller than a brake lamp
const float MOST_HEATED = 2.5; // as exposed
const float LEAST_REDNESS = 8.0;

// A film crew's trick: at night cars alone get a soft light from over the camera's shoulder, so
// that their paint and outline can be told between lamps. `colour` has not faded.
vec3 filled_in(Surface surface, vec3 colour, vec3 mirrored, vec3 to_eye) {
    vec3 to_fill = vec3(to_eye.x + to_eye.z, 0.0, to_eye.z - to_eye.x) * FILL_LEAN;
    to_fill.y = FILL_RISE;
    colour *= mix(vec3(1.0), colour / (largest(colour) + 1e-4),
                  LACQUER_DEEPENING * surface.clear_coat);
    float facing = square(0.5 + 0.5 * dot(surface.normal, to_fill));
    float soft = facing * surface.occlusion * (1.0 - surface.metalness);
    float facing_eye = max(dot(surface.normal, to_eye), LEAST_COSINE);
    float mirrored_rise = 2.0 * facing_eye * surface.normal.y - to_eye.y;
    float sheen = FILL_SHEEN * smooth_ramp(SHEEN_RISES.x, SHEEN_RISES.y, mirrored_rise);
    float share = is_of_car(surface) ? surface.occlusion * daylight.night / daylight.exposure : 0.0;
    return (colour * soft + min(mirrored, MOST_SHEEN) * sheen) * FILL_LIGHT * share;
}

// A brake lamp that is tuned to be seen by day must burn at night, or it is only red paint.
vec3 heat_of(Surface surface, vec3 light) {
    float exposed = (light.r - LEAST_REDNESS * light.g) * daylight.exposure;
    float red = clamp(exposed - LEAST_HEATED, 0.0, MOST_HEATED) / daylight.exposure;
    return TAIL_HEAT * (is_of_car(surface) ? red * daylight.night : 0.0);
}

#endif
