#version 450 core
// Sweeps the land's shadow along the light. See render/shade/land_shade.h.
//
// The grid is turned so that the light crosses it rank by rank, and drifts by a file at most. Each
// invocation follows two neighbouring rays, and writes the texels that lie between them. A ray
// keeps its own straight line, so that shadows do not smear as they lengthen.

layout(local_size_x = 64) in;

layout(binding = 0) uniform sampler2D ground_map; // height, and the share of the sky that is open
layout(binding = 0, rgba16) uniform writeonly image2D shade_image;

layout(location = 0) uniform ivec2 first_texel;
layout(location = 1) uniform ivec2 rank_step;
layout(location = 2) uniform ivec2 ranks_and_files;
layout(location = 3) uniform vec2 first_file_and_drift; // of the first ray
layout(location = 4) uniform vec2 ray_step; // in its shadow's height, and in its throw
layout(location = 5) uniform int first_ray; // of those that this dispatch follows

// A ray that meets the ground starts its shadow again from there.
vec2 advance(vec2 ray, vec2 texel, float file) {
    float ground = textureLod(ground_map, (texel + 0.5) / vec2(textureSize(ground_map, 0)), 0.0).r;
    bool over_land = file > -1.0 && file < float(ranks_and_files.y);
    return (over_land && ground >= ray.x ? vec2(ground, 0.0) : ray) + ray_step;
}

void main() {
    ivec2 file_step = abs(rank_step.yx);
    vec2 before = vec2(0.0);
    vec2 after = vec2(0.0);
    for (int rank = 0; rank < ranks_and_files.x; rank++) {
        float shift = first_file_and_drift.x + first_file_and_drift.y * float(rank);
        float past = ceil(shift) - shift;
        int file = int(ceil(shift)) + first_ray + int(gl_GlobalInvocationID.x);
        ivec2 texel = first_texel + rank * rank_step + file * file_step;
        if (file >= 0 && file < ranks_and_files.y) {
            vec2 ray = mix(before, after, past);
            vec2 ground = texelFetch(ground_map, texel, 0).rg;
            imageStore(shade_image, texel, vec4(ray.x, ground.r, ray.y, ground.g));
        }
        vec2 crossing = vec2(texel) - past * vec2(file_step);
        before = advance(before, crossing, float(file) - past);
        after = advance(after, crossing + vec2(file_step), float(file) + 1.0 - past);
    }
}
