// blur_layer.glsl: a blur that is worked out at half size, and laid over the sharp picture.
//
// Its alpha is the share of the picture that it replaces, and its light is multiplied by that.
#ifndef BLUR_LAYER_GLSL
#define BLUR_LAYER_GLSL

#include "common/maths.glsl"
#include "common/texel.glsl"
#include "common/this_pixel.glsl"

// The corner that the four pixels of this texel share.
vec2 layer_uv() {
    return 2.0 * gl_FragCoord.xy * view.pixel;
}

vec3 layer_light(sampler2D light_map) {
    return finite(textureLod(light_map, layer_uv(), 0.0).rgb);
}

// `own` is a texel's blur and its share. `cover` sums what spreads over it from nearer things, with
// the weights in alpha.
vec4 layer_texel(vec4 own, vec4 cover) {
    float coverage = saturate(cover.a);
    vec3 covering = cover.rgb / max(cover.a, 1e-6);
    return mix(vec4(own.rgb, 1.0) * own.a, vec4(covering, 1.0), coverage);
}

// Of the full-size pixel that is being shaded.
vec2 uv_in_layer() {
    return this_pixel / (2.0 * ceil(view.size / 2.0));
}

// A pixel takes at most twice its own texel's share, so the filter that enlarges the layer cannot
// carry it over the edge of a sharp thing. `texels` is the same layer, with no filter.
vec4 layer_here(sampler2D layer_map, sampler2D texels) {
    vec4 layer = textureLod(layer_map, uv_in_layer(), 0.0);
    float own_share = textureLod(texels, uv_in_layer(), 0.0).a;
    return layer * saturate(2.0 * own_share / max(layer.a, 1e-6));
}

#endif
