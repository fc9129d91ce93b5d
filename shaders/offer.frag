#version 450 core
#extension GL_GOOGLE_include_directive : require
// Shows a texture that a stage offers to `--channel`. passes/offer.h says how.

#include "common/maths.glsl"
#include "common/view.glsl"

// As OfferKind.
const int LIGHT = 0;
const int RED = 2;
const int ALPHA = 3;
const int SIGNED = 4;
const int SIGNED_ALPHA = 5;

layout(location = 0) uniform int kind;
layout(location = 1) uniform float gain;

layout(location = 0) out vec4 out_colour;

#if defined(ARRAY)
layout(binding = 15) uniform sampler2DArray offered;

vec4 read_offered(vec2 uv) {
    ivec3 size = textureSize(offered, 0);
    int columns = int(ceil(sqrt(float(size.z) - 0.5)));
    int rows = (size.z + columns - 1) / columns;
    vec2 cell = uv * vec2(columns, rows);
    int layer = int(cell.x) + columns * (rows - 1 - int(cell.y));
    ivec3 texel = ivec3(fract(cell) * vec2(size.xy), min(layer, size.z - 1));
    return layer < size.z ? texelFetch(offered, texel, 0) : vec4(0.0);
}
#elif defined(CUBE)
layout(binding = 15) uniform samplerCube offered;

vec4 read_offered(vec2 uv) {
    vec2 angles = (uv - 0.5) * vec2(-2.0 * PI, PI);
    vec2 level = cos(angles.y) * vec2(sin(angles.x), cos(angles.x));
    return textureLod(offered, vec3(level.x, sin(angles.y), level.y), 0.0);
}
#else
layout(binding = 15) uniform sampler2D offered;

vec4 read_offered(vec2 uv) {
    return texelFetch(offered, ivec2(uv * vec2(textureSize(offered, 0))), 0);
}
#endif

vec3 shown(vec4 value) {
    vec3 exposed = max(value.rgb, 0.0) * view.exposure;
    switch (kind) {
    case LIGHT:
        return linear_to_srgb(exposed / (1.0 + exposed));
    case RED:
        return value.rrr;
    case ALPHA:
        return value.aaa;
    case SIGNED:
        return vec3(0.5 + 0.5 * value.rg, 0.5);
    case SIGNED_ALPHA:
        return vec3(-value.a, 0.0, value.a);
    default:
        return value.rgb;
    }
}

void main() {
    out_colour = vec4(shown(gain * read_offered(gl_FragCoord.xy * view.pixel)), 1.0);
}
