#version 450 core
// The longest vector in a block of texels.

layout(location = 0) uniform ivec2 stride; // from one pixel's block to the next one's
layout(location = 1) uniform int margin;   // by which blocks overlap

layout(binding = 0) uniform sampler2D vector_map;

layout(location = 0) out vec2 out_longest;

void main() {
    ivec2 corner = ivec2(gl_FragCoord.xy) * stride;
    ivec2 first = max(corner - margin, 0);
    ivec2 end = min(corner + stride + margin, textureSize(vector_map, 0));
    vec2 longest = vec2(0.0);
    for (int y = first.y; y < end.y; y++) {
        for (int x = first.x; x < end.x; x++) {
            vec2 vector = texelFetch(vector_map, ivec2(x, y), 0).xy;
            longest = dot(vector, vector) > dot(longest, longest) ? vector : longest;
        }
    }
    out_longest = longest;
}
