// blur_layer.glsl: a blur that is worked out at half size, and laid over the sharp picture.
//
// Its alpha is the share of the picture that it replaces. That falls to -1 on what is quite sharp,
// so that the filter which enlarges the layer cannot carry it over the edge of a sharp thing.
#ifndef BLUR_LAYER_GLSL
#define BLUR_LAYER_GLSL

#include "common/maths.glsl"
#include "common/view.glsl"

const float BRIGHTEST_BLURRED = 60000.0; // a half float holds little more

// The corner that the four pixels of this texel share.
vec2 layer_uv() {
    return 2.0 * gl_FragCoord.xy * view.pixel;
}

vec3 layer_light(sampler2D light_map) {
    vec3 light = textureLod(light_map, layer_uv(), 0.0).rgb;
    return mix(min(light, BRIGHTEST_BLURRED), vec3(0.0), isnan(light));
}

// Of a blur of this size: 0 up to `sizes.x` and 1 from `sizes.y`, but -1 for none at all.
float layer_share(vec2 sizes, float size) {
    return size < sizes.x ? size / sizes.x - 1.0 : ramp(sizes.x, sizes.y, size);
}

// `own` is a texel's blur and its share. `cover` sums what spreads over it from nearer things, with
// the weights in alpha.
vec4 layer_texel(vec4 own, vec4 cover) {
    float coverage = saturate(cover.a);
    float own_share = max(own.a, 0.0) * (1.0 - coverage);
    float share = own_share + coverage;
    vec3 light = own.rgb * own_share + cover.rgb * (coverage / max(cover.a, 1e-6));
    return share > 1e-3 ? vec4(light / share, share) : own;
}

vec3 under_layer(vec3 sharp, sampler2D layer_map) {
    vec4 layer = textureLod(layer_map, gl_FragCoord.xy / (2.0 * ceil(view.size / 2.0)), 0.0);
    return mix(sharp, layer.rgb, max(layer.a, 0.0));
}

#endif
