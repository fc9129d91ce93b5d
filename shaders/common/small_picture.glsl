// small_picture.glsl: drawing a small picture of the air, and enlarging it with sharp edges.
#ifndef SMALL_PICTURE_GLSL
#define SMALL_PICTURE_GLSL

const float SAME_SURFACE = 0.15; // a share of the distance

// The picture reaches a little past the view where that is not a whole number of its pixels. They
// are counted in integers, as a graphics card's division of floats may be just over the truth.
vec4 in_small_picture(vec4 clip, vec2 view_size, int shrink) {
    vec2 used = view_size / vec2((ivec2(view_size) + shrink - 1) / shrink * shrink);
    return vec4((clip.xy + clip.w) * used - clip.w, clip.zw);
}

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
