// ground.glsl: the shading that the terrain and the road share, so that no seam shows between them.
//
// Layers, planes and scales are each taken by a loop that visits only those with any weight. Most
// pixels go round once. The loops test at their ends, as a software renderer runs every branch,
// and runs the body of a loop once more if it tests at the top.
#ifndef GROUND_GLSL
#define GROUND_GLSL

#include "common/gbuffer.glsl"
#include "common/maths.glsl"
#include "common/view.glsl"

const int MAX_SURFACES = 16;

layout(std140, binding = 2) uniform Ground {
    vec4 to_map;
    vec4 terrain_layers;       // of the ground, the patches, the slopes and the cliffs
    vec4 lines_m;              // the distances of the start and the finish
    vec4 layers[MAX_SURFACES]; // tiles to a metre, and roughness
} ground;

layout(binding = 0) uniform sampler2DArray layer_colours;
layout(binding = 1) uniform sampler2DArray layer_reliefs;
layout(binding = 2) uniform sampler2D land_form_map;
layout(binding = 3) uniform sampler2D land_mix_map;
layout(binding = 4) uniform sampler2D noise_map;

const float NOISE_TILE_M = 61.0;
const float WARP_M = 2.4;           // bends the rows of tiles
const float LEAST_WEIGHT = 0.16;    // a lighter layer would not show through the others
const float PLANE_OVERLAP = 0.82;   // a plane counts if it faces this well, next to the best
const float FAR_TILE_SCALE = 0.19;  // far tiles are larger, so that they do not show as a grid
const float FAR_BUMP = 0.4;
const vec2 FAR_TILES_FROM_M = vec2(38.0, 62.0);
const float SHARPEN = 0.55;         // of a pixel's footprint
const vec3 HUE_SWING = vec3(0.1, -0.02, -0.14);
const float STRATUM_M = 3.1;

// The land at a pixel, before its layers are laid on.
struct Land {
    vec3 place;
    vec3 normal;
    vec4 weights;      // of the terrain's layers
    vec2 road_weights; // of `road_layers`
    vec2 road_layers;
    vec2 patterns; // from -1 to 1: broad changes of brightness and hue
    vec4 noise;    // from -1 to 1
};

// Where a plane's images lie. `right` and `up` are their axes.
struct Projection {
    vec3 right;
    vec3 up;
    vec2 uv;
    vec2 uv_dx;
    vec2 uv_dy;
};

struct LayerSum {
    vec4 colour_and_height;
    vec3 bump;
    float roughness;
    float weight;
};

Land land_at(vec3 place) {
    vec3 point = place + view.eye;
    vec2 uv = point.xz * ground.to_map.xy + ground.to_map.zw;
    vec4 form = texture(land_form_map, uv) * 2.0 - 1.0;
    vec3 normal = vec3(form.x, sqrt(max(1.0 - dot(form.xy, form.xy), 1e-3)), form.y);

    // Height shifts the noise, so that it is not drawn out into streaks down a cliff.
    vec4 noise = texture(noise_map, (point.xz + point.y * vec2(0.6, 0.45)) / NOISE_TILE_M);
    vec4 weights = texture(land_mix_map, uv);
    return Land(place, normal, weights, vec2(0.0), vec2(0.0), form.zw, noise * 2.0 - 1.0);
}

// Clears the first weight that is left, and marks its place with a 1.
vec4 take_first(inout vec4 weights, out float weight) {
    vec4 left = sign(weights);
    vec4 first = left * (1.0 - vec4(0.0, left.x, max(left.x, left.y), largest(left.xyz)));
    weight = dot(weights, first);
    weights *= 1.0 - first;
    return first;
}

// Where layers overlap, the one that stands higher wins.
void add_layer(inout LayerSum sum, Projection plane, float layer, float weight) {
    vec2 def = ground.layers[int(layer)].xy;
    vec3 uv = vec3(plane.uv * def.x, layer);
    vec4 colour = textureGrad(layer_colours, uv, plane.uv_dx * def.x, plane.uv_dy * def.x);
    vec2 relief = textureGrad(layer_reliefs, uv, plane.uv_dx * def.x, plane.uv_dy * def.x).xy;
    relief = relief * 2.0 - 1.0;

    weight = square(weight * square(colour.a + 0.35));
    sum.colour_and_height += weight * colour;
    sum.bump += weight * (plane.right * relief.x + plane.up * relief.y);
    sum.roughness += weight * def.y;
    sum.weight += weight;
}

void add_plane(inout LayerSum sum, Land land, Projection plane, float plane_weight) {
    vec4 terrain = land.weights;
    vec4 road = vec4(land.road_weights, 0.0, 0.0);
    do {
        float weight;
        float layer;
        if (road.x + road.y > 0.0) {
            layer = dot(take_first(road, weight).xy, land.road_layers);
        } else {
            layer = dot(take_first(terrain, weight), ground.terrain_layers);
        }
        add_layer(sum, plane, layer, weight * plane_weight);
    } while (dot(terrain + road, vec4(1.0)) > 0.0);
}

LayerSum sum_layers(Land land) {
    vec3 point = land.place + view.eye + land.noise.a * WARP_M * vec3(1.0, 0.25, -0.7);
    vec3 point_dx = dFdx(land.place) * SHARPEN;
    vec3 point_dy = dFdy(land.place) * SHARPEN;

    float distance_m = view.ortho_height_m > 0.0 ? view.ortho_height_m / 2.0 : length(land.place);
    distance_m *= 1.0 + 0.3 * land.noise.g;
    float far = ramp(FAR_TILES_FROM_M.x, FAR_TILES_FROM_M.y, distance_m);
    vec4 scales = vec4(1.0 - far, far, 0.0, 0.0);
    vec3 facing = abs(land.normal) / largest(abs(land.normal));

    LayerSum sum = LayerSum(vec4(0.0), vec3(0.0), 0.0, 0.0);
    do {
        float scale_weight;
        float scale = dot(take_first(scales, scale_weight).xy, vec2(1.0, FAR_TILE_SCALE));
        vec4 planes = vec4(max(facing - PLANE_OVERLAP, 0.0), 0.0);
        do {
            float plane_weight;
            vec3 axis = take_first(planes, plane_weight).xyz;
            vec3 right = vec3(1.0 - axis.x, 0.0, axis.x);
            vec3 up = vec3(0.0, 1.0 - axis.y, -axis.y);
            mat2x3 to_uv = mat2x3(right, -up) * scale;
            Projection plane =
                Projection(right, up, point * to_uv, point_dx * to_uv, point_dy * to_uv);
            add_plane(sum, land, plane, plane_weight * scale_weight);
        } while (planes.x + planes.y + planes.z > 0.0);
    } while (scales.x + scales.y > 0.0);

    // Enlarged ripples and pebbles would show for what they are. Enlarged cliffs are still cliffs.
    sum.bump *= mix(1.0, FAR_BUMP, far * square(land.normal.y));
    return sum;
}

// Beds of rock, as a smooth random function of height from -1 to 1.
float strata(float height_m) {
    float bed = height_m / STRATUM_M;
    int below = int(floor(bed));
    return 2.0 * mix(random_of(ivec3(below)), random_of(ivec3(below + 1)),
                     smoothstep(0.3, 0.7, fract(bed))) - 1.0;
}

Surface shade_ground(Land land, int material) {
    // Noise makes the borders between layers ragged, and what is then too light is dropped.
    land.weights *= 1.0 + 0.7 * vec4(-land.noise.b, land.noise.b, land.noise.g, land.noise.r);
    float total = dot(land.weights, vec4(1.0)) + land.road_weights.x + land.road_weights.y + 1e-6;
    land.weights = max(land.weights / total - LEAST_WEIGHT, 0.0);
    land.road_weights = max(land.road_weights / total - LEAST_WEIGHT, 0.0);

    LayerSum sum = sum_layers(land);
    float scale = 1.0 / max(sum.weight, 1e-20);
    vec4 texel = sum.colour_and_height * scale;
    vec3 bump = sum.bump * scale;
    vec3 normal = normalize(land.normal + bump - land.normal * dot(land.normal, bump));

    float steep = ramp(0.85, 0.6, land.normal.y);
    float bed = steep * strata(land.place.y + view.eye.y + 3.0 * land.patterns.y + land.noise.r);
    float brightness = 0.2 * land.patterns.x + 0.16 * land.noise.r + 0.1 * land.noise.b + 0.2 * bed;
    float hue = land.patterns.y + 0.5 * land.noise.g - 0.7 * bed;
    vec3 colour = texel.rgb * texel.rgb * (1.0 + brightness) * (1.0 + hue * HUE_SWING);

    float occlusion = mix(0.7, 1.0, saturate(2.0 * texel.a));
    return Surface(colour, normal, sum.roughness * scale, 0.0, occlusion, material);
}

#endif
