#version 450 core
// Adds the levels up. Each is twice as wide as the last and has about the same energy, so the glow
// falls with the square of the distance, as a lens's does. The shares make 1.

const int LEVELS = 6; // as BLOOM_LEVELS
const float SHARES[LEVELS] = float[](0.2, 0.2, 0.19, 0.16, 0.14, 0.11);

layout(binding = 0) uniform sampler2D levels[LEVELS];

layout(location = 0) out vec4 out_light;

// A quadratic B-spline from four bilinear taps. One tap would show a small level's texels.
vec3 smoothly(sampler2D level, vec2 uv) {
    vec2 size = vec2(textureSize(level, 0));
    vec2 middle = floor(uv * size) + 0.5;
    vec2 along = uv * size - middle + 0.5;
    vec2 low = (middle - 0.5 * (1.0 - along)) / size;
    vec2 high = (middle + 0.5 * along) / size;
    vec3 below = mix(textureLod(level, low, 0.0).rgb,
                     textureLod(level, vec2(high.x, low.y), 0.0).rgb, along.x);
    vec3 above = mix(textureLod(level, vec2(low.x, high.y), 0.0).rgb,
                     textureLod(level, high, 0.0).rgb, along.x);
    return mix(below, above, along.y);
}

void main() {
    vec2 uv = gl_FragCoord.xy / vec2(textureSize(levels[0], 0));
    vec3 sum = SHARES[0] * texelFetch(levels[0], ivec2(gl_FragCoord.xy), 0).rgb;
    for (int i = 1; i < LEVELS; i++) {
        sum += SHARES[i] * smoothly(levels[i], uv);
    }
    out_light = vec4(sum, 1.0);
}
