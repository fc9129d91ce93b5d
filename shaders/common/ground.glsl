// ground.glsl: the shading that the terrain and the road share, so that no seam shows between them.
//
// Planes, layers and images are each taken by a loop that visits only those with any weight. The
// loops test at their ends, as a software renderer runs every branch, and runs the body of a loop
// once more if it tests at the top. Every derivative is taken before them.
#ifndef GROUND_GLSL
#define GROUND_GLSL

#include "common/gbuffer.glsl"
#include "common/maths.glsl"
#include "common/view.glsl"

const int MAX_SURFACES = 16;

// A slice is a place in the two arrays of images. The surfaces' own images come first.
layout(std140, binding = 2) uniform Ground {
    vec4 to_map;
    mat2x4 terrain_layers;        // their slices
    ivec4 typical_layers;         // as TypicalLayers
    vec4 lines_m;                 // the distances of the start and the finish
    vec4 layers[MAX_SURFACES];    // tiles to a metre; roughness; the same tiles and slice if broad
    vec4 means[2 * MAX_SURFACES]; // of each slice's colour, as it is stored; bedding
    float anisotropy;
} ground;

layout(binding = 0) uniform sampler2DArray layer_colours;
layout(binding = 1) uniform sampler2DArray layer_reliefs;
layout(binding = 2) uniform sampler2D land_form_map;
layout(binding = 3) uniform sampler2D land_tint_map;
layout(binding = 4) uniform sampler2D noise_map;
layout(binding = 5) uniform sampler2D land_mix_maps[2];

const float NOISE_TILE_M = 61.0;
const float RAGGEDNESS = 0.55;
const float LEAST_WEIGHT = 0.4;   // next to the heaviest: a lighter layer would not show through
const float PLANE_OVERLAP = 0.88; // a plane counts if it faces this well, next to the best
const float LEVEL_BIAS = 0.72;    // hands slopes to the upright planes early, so beds lie level
const float SHARPEN = 0.75;       // of a pixel's footprint
const float MOST_STRETCH = 2.4;   // how much finer than its length a footprint may be sampled
const vec2 FINE_FADE_TILES = vec2(0.028, 0.05); // to a pixel
const float NEAR_BROAD_SHARE = 0.6;             // of a broad image, where it is much enlarged
const vec2 SHUFFLES = vec2(3.0, 2.6);           // for noise of 1, of the fine and the broad images
const vec2 SHUFFLE_BLENDS = vec2(0.1, 0.05);
const float MOST_TURN = 0.9;
const vec2 BEDS_TILE_M = vec2(52.0, 2600.0); // up, and along
const vec3 BED_COLOUR = vec3(0.3, 0.42, 0.5);
const float BED_TILT = 0.55;

// The land at a pixel, before its layers are laid on.
struct Land {
    vec3 place;
    vec3 normal;
    mat2x4 weights;    // of the terrain's layers
    vec2 road_weights; // of `road_layers`
    vec2 road_layers;
    vec3 tint;     // multiplies the square root of the colour
    vec2 patterns; // from -1 to 1: broad and smooth
    vec4 noise;    // from -1 to 1
};

// Where images lie when they are projected along an axis, in metres.
struct Plane {
    vec3 right;
    vec3 up;
    vec2 at;
    vec2 step_x; // to the next pixel
    vec2 step_y;
    float pixel_m;
};

// Each pair of images is laid in many copies, shifted and turned, that meet along contours of
// noise. These are the two copies at a pixel of the fine images, and the two of the broad ones.
struct Shuffle {
    vec4 copies;
    vec4 shares;
};

struct Texel {
    vec4 colour_and_height;
    vec2 slope;
};

struct LayerSum {
    vec4 colour_and_occlusion;
    vec3 bump;
    vec2 roughness_and_bedding;
    float weight;
};

Land land_at(vec3 place) {
    vec3 point = place + view.eye;
    vec2 uv = point.xz * ground.to_map.xy + ground.to_map.zw;
    vec4 form = texture(land_form_map, uv) * 2.0 - 1.0;
    vec3 normal = vec3(form.x, sqrt(max(1.0 - dot(form.xy, form.xy), 1e-3)), form.y);
    vec3 tint = texture(land_tint_map, uv).rgb * 2.0;
    mat2x4 weights = mat2x4(texture(land_mix_maps[0], uv), texture(land_mix_maps[1], uv));

    // Height shifts the noise, so that it is not drawn out into streaks down a cliff.
    vec4 noise = texture(noise_map, (point.xz + point.y * vec2(0.6, 0.45)) / NOISE_TILE_M);
    return Land(place, normal, weights, vec2(0.0), vec2(0.0), tint, form.zw, noise * 2.0 - 1.0);
}

float largest_of_four(vec4 v) {
    return max(max(v.x, v.y), max(v.z, v.w));
}

float heaviest_of(mat2x4 terrain, vec2 road) {
    return max(largest_of_four(max(terrain[0], terrain[1])), max(road.x, road.y));
}

// Clears the first weight that is left, and marks its place with a 1.
vec4 take_first(inout vec4 weights, out float weight) {
    vec4 left = sign(weights);
    vec4 first = left * (1.0 - vec4(0.0, left.x, max(left.x, left.y), largest(left.xyz)));
    weight = dot(weights, first);
    weights *= 1.0 - first;
    return first;
}

Shuffle shuffle_at(Land land) {
    vec2 smooth_noise = vec2(land.noise.a + 0.12 * land.noise.b, land.patterns.x);
    vec2 level = smooth_noise * SHUFFLES;
    vec2 copy = floor(level);
    vec2 next = clamp((level - copy - 0.5) / (2.0 * SHUFFLE_BLENDS) + 0.5, 0.0, 1.0);
    return Shuffle(copy.xxyy + vec4(0.0, 1.0, 0.0, 1.0),
                   vec4(1.0 - next.x, next.x, 1.0 - next.y, next.y));
}

// On an upright plane a copy only slides sideways, so that its beds run on.
Texel read_copy(Plane plane, float copy, float tiles_pm, float slice) {
    float level = abs(plane.up.z);
    vec3 random = fract(copy * vec3(0.618, 0.755, 0.57));
    float turn = (random.z - 0.5) * MOST_TURN * level;
    mat2 to_uv = mat2(1.0, turn, -turn, 1.0) * tiles_pm;
    vec3 uv = vec3(to_uv * plane.at + random.xy * vec2(1.0, level), slice);
    vec2 step_x = to_uv * plane.step_x;
    vec2 step_y = to_uv * plane.step_y;

    vec2 tilt = textureGrad(layer_reliefs, uv, step_x, step_y).xy * 2.0 - 1.0;
    vec2 slope = tilt * inversesqrt(max(1.0 - dot(tilt, tilt), 0.25));
    return Texel(textureGrad(layer_colours, uv, step_x, step_y),
                 mat2(1.0, turn, -turn, 1.0) * slope);
}

// The fine images fade to their mean before their tiles are small enough to show as a grid, and
// the broad ones vary whatever is left. Where layers overlap, the one that stands higher wins.
void add_layer(inout LayerSum sum, Plane plane, Shuffle shuffle, float slice, bool is_road,
               float weight) {
    vec4 def = ground.layers[int(slice)];
    vec4 mean = ground.means[int(slice)];
    float fine_share = ramp(FINE_FADE_TILES.y, FINE_FADE_TILES.x, plane.pixel_m * def.x);
    float broad_share = is_road || def.z == 0.0 ? 0.0 : mix(1.0, NEAR_BROAD_SHARE, fine_share);

    Texel fine = Texel(vec4(mean.rgb, 0.5), vec2(0.0));
    Texel broad = Texel(vec4(ground.means[int(def.w)].rgb, 0.5), vec2(0.0));
    vec4 fine_mean = fine.colour_and_height;
    vec4 broad_mean = broad.colour_and_height;
    vec4 shares = shuffle.shares * vec2(fine_share, broad_share).xxyy;
    do {
        float share;
        vec4 taken = take_first(shares, share);
        bool is_fine = taken.z + taken.w == 0.0;
        Texel texel = read_copy(plane, dot(taken, shuffle.copies), is_fine ? def.x : def.z,
                                is_fine ? slice : def.w);
        vec2 parts = is_fine ? vec2(share, 0.0) : vec2(0.0, share);
        fine.colour_and_height += parts.x * (texel.colour_and_height - fine_mean);
        broad.colour_and_height += parts.y * (texel.colour_and_height - broad_mean);
        fine.slope += share * texel.slope;
    } while (dot(shares, vec4(1.0)) > 0.0);

    vec2 heights = vec2(fine.colour_and_height.a, broad.colour_and_height.a);
    vec2 open = min(0.68 + 0.7 * heights, 1.0);
    vec3 colour = fine.colour_and_height.rgb * broad.colour_and_height.rgb / broad_mean.rgb;
    weight = square(square(weight * (0.1 + square(heights.x + heights.y))));
    sum.colour_and_occlusion += weight * vec4(colour, open.x * open.y);
    sum.bump += weight * (plane.right * fine.slope.x + plane.up * fine.slope.y);
    sum.roughness_and_bedding += weight * vec2(def.y, is_road ? 0.0 : mean.a);
    sum.weight += weight;
}

void add_plane(inout LayerSum sum, Land land, Plane plane, Shuffle shuffle, float plane_weight) {
    mat2x4 terrain = land.weights;
    vec2 road = land.road_weights;
    float weight = heaviest_of(terrain, road);
    do {
        mat2x4 from_terrain = mat2x4(step(weight, terrain[0]), step(weight, terrain[1]));
        vec2 from_road = step(weight, road);
        float slice = heaviest_of(matrixCompMult(from_terrain, ground.terrain_layers),
                                  from_road * land.road_layers);
        add_layer(sum, plane, shuffle, slice, from_road.x + from_road.y > 0.0,
                  weight * plane_weight);
        terrain -= from_terrain * weight;
        road -= from_road * weight;
        weight = heaviest_of(terrain, road);
    } while (weight > 0.0);
}

// Where the sampler cannot follow a long footprint, it is given a shorter one: ground that is seen
// at a glance then stays sharp across the view, at the price of some grain along it.
Plane plane_along(vec3 axis, vec3 point, vec3 step_x, vec3 step_y) {
    vec3 right = vec3(1.0 - axis.x, 0.0, axis.x);
    vec3 up = vec3(0.0, 1.0 - axis.y, -axis.y);
    mat2x3 flatten = mat2x3(right, -up);
    mat2 steps = mat2(step_x * flatten, step_y * flatten) * SHARPEN;

    float long_m = sqrt(max(dot(steps[0], steps[0]), dot(steps[1], steps[1]))) + 1e-9;
    float wide_m = abs(determinant(steps)) / long_m;
    float shortening = clamp(ground.anisotropy * wide_m / long_m, 1.0 / MOST_STRETCH, 1.0);
    float pixel_m = max(wide_m, long_m * shortening / ground.anisotropy);
    return Plane(right, up, point * flatten, steps[0] * shortening, steps[1] * shortening, pixel_m);
}

LayerSum sum_layers(Land land) {
    vec3 point = land.place + view.eye;
    vec3 step_x = dFdx(land.place);
    vec3 step_y = dFdy(land.place);
    Shuffle shuffle = shuffle_at(land);
    vec3 facing = abs(land.normal) * vec3(1.0, LEVEL_BIAS, 1.0);
    vec4 planes = vec4(max(facing / largest(facing) - PLANE_OVERLAP, 0.0), 0.0);

    LayerSum sum = LayerSum(vec4(0.0), vec3(0.0), vec2(0.0), 0.0);
    do {
        float weight;
        vec3 axis = take_first(planes, weight).xyz;
        add_plane(sum, land, plane_along(axis, point, step_x, step_y), shuffle,
                  sqrt(weight / (1.0 - PLANE_OVERLAP)));
    } while (planes.x + planes.y + planes.z > 0.0);
    return sum;
}

// Makes the borders between layers ragged, and drops what is then too light.
void settle_weights(inout Land land) {
    vec4 ragged = RAGGEDNESS * clamp(vec4(land.noise.bg, -land.noise.b, land.noise.r), -1.0, 1.0);
    land.weights = matrixCompMult(land.weights, mat2x4(1.0 + ragged, 1.0 - ragged.wxyz));
    land.weights[0].x += 1e-4;
    float heaviest = heaviest_of(land.weights, land.road_weights);
    land.weights[0] = max(land.weights[0] / heaviest - LEAST_WEIGHT, 0.0);
    land.weights[1] = max(land.weights[1] / heaviest - LEAST_WEIGHT, 0.0);
    land.road_weights = max(land.road_weights / heaviest - LEAST_WEIGHT, 0.0);
}

// Level beds of rock, which follow the land's contours: noise that is drawn out sideways.
vec4 beds_at(Land land) {
    vec3 point = land.place + view.eye;
    vec2 at_m = vec2(point.y + 0.25 * land.noise.r, point.x + 0.6 * point.z);
    return texture(noise_map, at_m / BEDS_TILE_M) * 2.0 - 1.0;
}

Surface shade_ground(Land land, int material) {
    settle_weights(land);
    vec4 beds = beds_at(land);
    LayerSum sum = sum_layers(land);
    float scale = 1.0 / max(sum.weight, 1e-30);
    vec4 texel = sum.colour_and_occlusion * scale;
    vec2 finish = sum.roughness_and_bedding * scale;

    float bedding = finish.y * ramp(1.0, 0.975, land.normal.y);
    vec3 downhill = vec3(land.normal.x, land.normal.y - 1.0, land.normal.z);
    vec3 bump = sum.bump * scale +
                downhill * inversesqrt(dot(downhill, downhill) + 0.01) * BED_TILT * bedding * beds.b;
    vec3 normal = normalize(land.normal + bump - land.normal * dot(land.normal, bump));

    vec3 root = texel.rgb * land.tint * (1.0 + 0.05 * land.noise.r + 0.04 * land.noise.b);
    vec3 colour = root * root * (1.0 + bedding * BED_COLOUR * (beds.r - 0.7 * beds.b));
    return Surface(colour, normal, finish.x, 0.0, texel.a, material);
}

#endif
