// plain_light.glsl: what plain_lighting.vert works out once for the whole view. A software renderer
// pays for each number that a pixel is handed, so products of the blocks' values are taken there.
#ifndef PLAIN_LIGHT_GLSL
#define PLAIN_LIGHT_GLSL

struct PlainLight {
    // A homogeneous place is the farthest one, and `per_depth` times its depth.
    vec4 per_depth;
    float farthest_w;
    float perspective; // 1, or 0 without it
    vec2 pixel;
    float dither_shift;
    float last_cascade;

    vec3 skylit_ground;
    vec3 sunlit_ground; // if it faced the sun
    vec3 slopes_sun;    // its product with (x, z, 1) of a direction is their share of that
    vec3 mirrored_sky;

    vec4 to_land_map;
    vec3 land_m; // the eye over the lowest height, the heights' span, and the longest softness

    // From a place to the first cascade, whose edges are at -1 and 1, and from that to the last.
    mat2x4 to_cascade;
    vec3 to_last; // a shift and a scale
    vec3 lifts;   // off a surface: as a share of any cascade, and in metres in the first and last
    vec2 to_depth; // a scale and a shift
};

#endif
