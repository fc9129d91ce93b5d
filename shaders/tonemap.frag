#version 450 core
#extension GL_GOOGLE_include_directive : require
// Film's response: an S-shaped curve on each of three layers whose colours overlap a little, so
// that bright colours wash out to white instead of clipping.

#include "common/maths.glsl"
#include "common/view.glsl"

const float MID_GREY = 0.18;
const float CONTRAST = 1.58;
const float OVERLAP = 0.035;
const float VIGNETTE = 0.3;

layout(binding = 0) uniform sampler2D light_map;

layout(location = 0) out vec4 out_colour;

// Mid grey stays as it is.
vec3 film(vec3 light) {
    vec3 layers = max(mix(light, vec3(luminance(light)), OVERLAP), 1e-6);
    vec3 response = pow(layers / MID_GREY, vec3(CONTRAST));
    return response / (response + 1.0 / MID_GREY - 1.0);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec2 from_middle = gl_FragCoord.xy * view.pixel - 0.5;
    float exposure = view.exposure * (1.0 - VIGNETTE * dot(from_middle, from_middle));
    vec3 colour = linear_to_srgb(film(texelFetch(light_map, pixel, 0).rgb * exposure));

    // Noise of one step hides the bands in the sky.
    colour += (random_of(ivec3(pixel, 0)) - 0.5) / 255.0;
    out_colour = vec4(colour, luminance(colour));
}
