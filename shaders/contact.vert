#version 450 core
#extension GL_GOOGLE_include_directive : require
// A box round all that one ellipsoid can darken, turned inside out.

#include "common/contact.glsl"
#include "common/daylight.glsl"
#include "common/hand_eye.glsl"
#include "common/maths.glsl"
#include "common/view.glsl"

// How much is hidden at most, and out to how many radii. At night there is no sun's shadow to help.
const vec2 BY_DAY = vec2(0.75, 0.85);
const vec2 BY_NIGHT = vec2(0.95, 1.35);

// A body rides so high that at night its shade would barely reach the ground. So what is as long as
// a car, by its half length, has a wider core.
const vec2 BODY_M = vec2(0.7, 1.5);
const float BODY_CORE = 0.4;

// A strip of triangles that wraps a cube. Bits 0, 1 and 2 of a corner are its x, y and z.
const int STRIP[14] = int[](3, 2, 7, 6, 4, 2, 0, 3, 1, 7, 5, 4, 1, 0);

layout(location = 0) in mat3x4 rows;

// From a pixel and its depth to where the ellipsoid is a unit sphere.
layout(location = 0) flat out mat4 to_sphere;
layout(location = 4) flat out vec2 strength_and_core;

void main() {
    ivec3 bits = (ivec3(STRIP[gl_VertexID]) >> ivec3(0, 1, 2)) & 1;
    vec3 corner = (1.0 - vec3(bits) * 2.0) * REACH;
    vec3 centre = vec4(0.0, 0.0, 0.0, 1.0) * rows - view.eye;
    mat4 from_sphere = mat4(transpose(mat3(rows)));
    from_sphere[3].xyz = centre;
    mat4 from_pixel = view.from_clip;
    from_pixel[3] -= from_pixel[0] + from_pixel[1];
    from_pixel[0] *= 2.0 * view.pixel.x;
    from_pixel[1] *= 2.0 * view.pixel.y;
    to_sphere = inverse(from_sphere) * from_pixel;
    strength_and_core = mix(BY_DAY, BY_NIGHT, daylight.night);
    float half_length_m = length(from_sphere[2].xyz);
    strength_and_core.y += BODY_CORE * daylight.night * ramp(BODY_M.x, BODY_M.y, half_length_m);
    strength_and_core.x *= ramp(FAR_M, FAR_M / 2.0, length(centre));
    gl_Position = view.to_clip * vec4(centre + corner * mat3(rows), 1.0);
    hand_eye();
}
