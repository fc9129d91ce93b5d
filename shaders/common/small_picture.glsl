// small_picture.glsl: enlarging a small picture of the air without smearing it over edges.
#ifndef SMALL_PICTURE_GLSL
#define SMALL_PICTURE_GLSL

const float SAME_SURFACE = 0.15; // a share of the distance

// 1 for a texel whose surface is as far away as this pixel's, and less for others.
vec4 likeness(vec4 around_m, float distance_m) {
    vec4 gaps = (around_m - distance_m) / (SAME_SURFACE * distance_m);
    return 1.0 / (1.0 + gaps * gaps);
}

// The shares of four texels, as they are gathered: anticlockwise from the top left.
vec4 shares_of_texels(vec2 across, vec4 around_m, float distance_m) {
    vec4 weights = vec4(1.0 - across.x, across.xx, 1.0 - across.x) *
                   vec4(across.yy, 1.0 - across.yy) * likeness(around_m, distance_m);
    return weights / dot(weights, vec4(1.0));
}

#endif
