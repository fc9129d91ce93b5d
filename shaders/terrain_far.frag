#version 450 core
#extension GL_GOOGLE_include_directive : require
// The land beyond the border. The terrain's maps are mirrored there, so that the two match where
// they meet; further out, its layers follow from its own slope.

#include "common/gbuffer_write.glsl"
#include "common/ground.glsl"

const float OWN_LOOK_FROM_M = 330.0;
const float OWN_NORMAL_FROM_M = 25.0;
const float MIRRORED_RELIEF = 0.7;
const float GULLY_TILE_M = 1300.0;
const vec2 GULLY_SLOPES = vec2(0.12, 0.8); // on the level, and on a hillside
const vec2 CLIFFS_NORMAL_Y = vec2(0.77, 0.69);
const vec2 SLOPES_NORMAL_Y = vec2(0.975, 0.92);
const vec3 TINT_SWING = vec3(0.13, 0.16, 0.16);

layout(location = 0) in vec3 place;
layout(location = 1) in vec4 normal_and_beyond;
layout(location = 2) in vec3 previous_clip;

mat2x4 weights_by_slope(vec3 normal, float patchiness) {
    float cliffs = ramp(CLIFFS_NORMAL_Y.x, CLIFFS_NORMAL_Y.y, normal.y);
    float slopes = ramp(SLOPES_NORMAL_Y.x, SLOPES_NORMAL_Y.y, normal.y);
    float patches = ramp(-0.16, 0.16, patchiness);
    ivec4 layers = the_terrain.typical_layers;
    return (only(layers.x) * (1.0 - patches) + only(layers.y) * patches) * (1.0 - slopes) +
           only(layers.z) * (slopes - cliffs) + only(layers.w) * cliffs;
}

void main() {
    // A software renderer filters much more slowly if the texture does the mirroring.
    vec2 uv = land_uv_of(place);
    Land land = land_at(place, 1.0 - abs(1.0 - mod(uv, 2.0)));
    vec4 gullies = texture(noise_map, (place.xz + view.eye.xz) / GULLY_TILE_M) - 0.5;
    vec3 normal = normalize(normal_and_beyond.xyz);
    float depth = mix(GULLY_SLOPES.x, GULLY_SLOPES.y, ramp(1.0, 0.9, normal.y));
    normal = normalize(normal + depth * vec3(gullies.b, 0.0, gullies.g - 0.5 * gullies.b));

    float own = ramp(0.0, OWN_LOOK_FROM_M, normal_and_beyond.w);
    vec3 mirrored = land.normal;
    mirrored.xz *= 1.0 - 2.0 * mod(floor(uv), 2.0);
    normal = normalize(mix(normal, mirrored, MIRRORED_RELIEF * (1.0 - own)));
    float own_normal = ramp(0.0, OWN_NORMAL_FROM_M, normal_and_beyond.w);
    land.normal = normalize(mix(land.normal, normal, own_normal));
    land.weights = land.weights * (1.0 - own) + weights_by_slope(normal, gullies.r) * own;
    land.tint = mix(land.tint, 1.0 + TINT_SWING * (gullies.a + gullies.g), own);
    write_surface(shade_ground(land, MATERIAL_TERRAIN), previous_clip);
}
