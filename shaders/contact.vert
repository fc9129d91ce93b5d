#version 450 core
#extension GL_GOOGLE_include_directive : require
// An icosahedron round all that one ellipsoid can darken, turned inside out.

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

const float CORNER_REACH = 1.2585 * REACH; // its faces then touch the reach

// A strip runs from pole to pole down each of five gores, and repeats the poles to join them. Each
// of these is a corner's height, and its bearing from the gore's in tenths of a turn.
const float RING = 0.4472;
const vec2 GORE[8] = vec2[](vec2(1.0, 0.0), vec2(1.0, 0.0), vec2(RING, 0.0), vec2(RING, 2.0),
                            vec2(-RING, 1.0), vec2(-RING, 3.0), vec2(-1.0, 0.0), vec2(-1.0, 0.0));

layout(location = 0) in mat3x4 rows;

// From a pixel and its depth to where the ellipsoid is a unit sphere.
layout(location = 0) flat out mat4 to_sphere;
layout(location = 4) flat out vec2 strength_and_core;

vec3 corner_of(int vertex) {
    vec2 on_gore = GORE[vertex % GORE.length()];
    int tenths = (2 * (vertex / GORE.length()) + int(on_gore.y)) % 10;
    float bearing_rad = 0.2 * PI * float(tenths);
    float out_share = abs(on_gore.x) < 1.0 ? 2.0 * RING : 0.0;
    return vec3(out_share * sin(bearing_rad), on_gore.x, out_share * cos(bearing_rad));
}

void main() {
    vec3 corner = corner_of(gl_VertexID) * CORNER_REACH;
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
