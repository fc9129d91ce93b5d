// ground.glsl: the shading that the terrain and the road share, so that no seam shows between them.
//
// Layers, and their fine and broad images, are each taken by a loop that visits only those with any
// weight. The loops test at their ends, as a software renderer runs every branch, and runs the body
// of a loop once more if it tests at the top. Every derivative is taken before them.
//
// Between two projections or two copies of one image, a pixel takes just one, by dither. They have
// the same mean, so the grain hardly shows even where frames are not averaged.
#ifndef GROUND_GLSL
#define GROUND_GLSL

#include "common/gbuffer.glsl"
#include "common/ground_block.glsl"
#include "common/ground_noise.glsl"
#include "common/maths.glsl"
#include "common/view.glsl"

layout(binding = 0) uniform sampler2DArray layer_colours;
layout(binding = 1) uniform sampler2DArray layer_reliefs;
layout(binding = 2) uniform sampler2D land_form_map;
layout(binding = 3) uniform sampler2D land_tint_map;
layout(binding = 5) uniform sampler2D land_mix_maps[2];

const float RAGGEDNESS = 0.55;
const float LEAST_WEIGHT = 0.55;  // next to the heaviest: a lighter layer would not show through
const float PLANE_OVERLAP = 0.24;
const float LEVEL_BIAS = 0.85;    // hands slopes to the upright planes early, so beds lie level
const float SHARPEN = 0.8;        // of a pixel's footprint
const float MOST_STRETCH = 2.4;   // how much finer than its length a footprint may be sampled
const vec2 FINE_FADE_TILES = vec2(0.02, 0.036); // to a pixel
const float NEAR_BROAD_SHARE = 0.6;             // of a broad image, where it is much enlarged
const vec2 COPIES = vec2(3.0, 2.6);             // for noise of 1, of the fine and the broad images
const vec2 COPY_OVERLAPS = vec2(0.16, 0.06);
const float HOLLOW_OCCLUSION = 0.7;
const vec2 MINGLING = vec2(0.4, 0.85); // of the layers' colours, near and far
const vec2 MINGLING_M = vec2(10.0, 70.0);
const float DUSTING = 0.1; // how much of the level ground's colour has blown onto the rest
const float MOST_TURN = 0.9;
const vec2 BEDS_TILE_M = vec2(52.0, 2600.0); // up, and along
const vec3 BED_COLOUR = vec3(0.3, 0.42, 0.5);
const float BED_TILT = 0.55;

// The land at a pixel, before its layers are laid on.
struct Land {
    vec3 place;
    vec3 normal;
    mat2x4 weights;    // of the terrain's layers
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

struct Texel {
    vec4 colour_and_height;
    vec2 slope;
};

struct LayerSum {
    vec4 colour_and_occlusion;
    vec3 mean;
    vec3 bump;
    vec2 roughness_and_bedding;
    float weight;
};

vec2 land_uv_of(vec3 place) {
    return (place.xz + view.eye.xz) * the_terrain.to_map.xy + the_terrain.to_map.zw;
}

Land land_at(vec3 place, vec2 uv) {
    vec3 point = place + view.eye;
    vec4 form = texture(land_form_map, uv) * 2.0 - 1.0;
    vec3 normal = vec3(form.x, sqrt(max(1.0 - dot(form.xy, form.xy), 1e-3)), form.y);
    vec3 tint = texture(land_tint_map, uv).rgb * 2.0;
    mat2x4 weights = mat2x4(texture(land_mix_maps[0], uv), texture(land_mix_maps[1], uv));

    // Height shifts the noise, so that it is not drawn out into streaks down a cliff.
    vec4 noise = texture(noise_map, (point.xz + point.y * vec2(0.6, 0.45)) / NOISE_TILE_M);
    return Land(place, normal, weights, tint, form.zw, noise * 2.0 - 1.0);
}

Land land_at(vec3 place) {
    return land_at(place, land_uv_of(place));
}

// The weights of land that is all one layer.
mat2x4 only(int layer) {
    return mat2x4(equal(ivec4(layer), ivec4(0, 1, 2, 3)), equal(ivec4(layer), ivec4(4, 5, 6, 7)));
}

float largest_of_four(vec4 v) {
    return max(max(v.x, v.y), max(v.z, v.w));
}

float heaviest_of(mat2x4 weights) {
    return largest_of_four(max(weights[0], weights[1]));
}

// Images are laid in many copies, shifted and turned, that meet along contours of noise. This is
// which copy a pixel has of the fine images, and which of the broad ones.
vec2 copies_at(Land land, float dither) {
    vec2 smooth_noise = vec2(land.noise.a + 0.12 * land.noise.b, land.patterns.x);
    return floor(smooth_noise * COPIES + COPY_OVERLAPS * dither);
}

// On an upright plane a copy only slides sideways, so that its beds run on.
Texel read_copy(Plane plane, float copy, float aligned, float tiles_pm, float slice) {
    float level = abs(plane.up.z) * (1.0 - aligned);
    vec3 random = fract(copy * (1.0 - aligned) * vec3(0.618, 0.755, 0.57));
    float turn = (random.z - 0.5) * MOST_TURN * level;
    mat2 to_uv = mat2(1.0, turn, -turn, 1.0) * tiles_pm;
    vec3 uv = vec3(to_uv * plane.at + random.xy * vec2(1.0, level), slice);
    vec2 step_x = to_uv * plane.step_x;
    vec2 step_y = to_uv * plane.step_y;

#if defined(PLAIN) && defined(VERGES)
    vec2 tilt = vec2(0.0);
#else
    vec2 tilt = textureGrad(layer_reliefs, uv, step_x, step_y).xy * 2.0 - 1.0;
#endif
    vec2 slope = tilt * inversesqrt(max(1.0 - dot(tilt, tilt), 0.25));
    return Texel(textureGrad(layer_colours, uv, step_x, step_y),
                 mat2(1.0, turn, -turn, 1.0) * slope);
}

// The fine images fade to their mean before their tiles are small enough to show as a grid, and
// the broad ones vary whatever is left. Where layers overlap, the one that stands higher wins.
void add_layer(inout LayerSum sum, Plane plane, vec2 copies, float slice, float weight) {
    vec4 def = ground.layers[int(slice)];
    vec4 mean = ground.means[int(slice)];
    vec4 broad_mean = ground.means[int(def.w)];
    float fine_share = ramp(FINE_FADE_TILES.y, FINE_FADE_TILES.x, plane.pixel_m * def.x);
    float broad_share = def.z == 0.0 ? 0.0 : mix(1.0, NEAR_BROAD_SHARE, fine_share);

    vec3 colour = mean.rgb;
    vec2 slope = vec2(0.0);
    float height = 1.0;
    float occlusion = 1.0;
    bool is_fine = fine_share > 0.0;
    bool more;
    do {
        float share = is_fine ? fine_share : broad_share;
        Texel texel = read_copy(plane, is_fine ? copies.x : copies.y, is_fine ? 0.0 : broad_mean.a,
                                is_fine ? def.x : def.z, is_fine ? slice : def.w);
        vec3 usual = is_fine ? mean.rgb : broad_mean.rgb;
        float rise = share * (texel.colour_and_height.a - 0.5);
        colour *= mix(vec3(1.0), texel.colour_and_height.rgb / usual, share);
        slope += share * texel.slope;
        height += rise;
        occlusion *= min(1.0 + HOLLOW_OCCLUSION * rise, 1.0);
        more = is_fine && broad_share > 0.0;
        is_fine = false;
    } while (more);

    weight = square(square(weight * (0.1 + square(height))));
    sum.colour_and_occlusion += weight * vec4(colour, occlusion);
    sum.mean += weight * mean.rgb;
    sum.bump += weight * (plane.right * slope.x + plane.up * slope.y);
    sum.roughness_and_bedding += weight * vec2(def.y, mean.a);
    sum.weight += weight;
}

// Where the sampler cannot follow a long footprint, it is given a shorter one: ground that is seen
// at a glance then stays sharp across the view, at the price of some grain along it.
Plane plane_along(vec3 axis, vec3 point, vec3 step_x, vec3 step_y) {
    vec3 right = vec3(1.0 - axis.x, 0.0, axis.x);
    vec3 up = vec3(0.0, 1.0 - axis.y, -axis.y);
    mat2x3 flatten = mat2x3(right, -up);
    mat2 steps = mat2(step_x * flatten, step_y * flatten) * SHARPEN * exp2(view.mip_bias / 2.0);

    float long_m = sqrt(max(dot(steps[0], steps[0]), dot(steps[1], steps[1]))) + 1e-9;
    float wide_m = abs(determinant(steps)) / long_m;
    float shortening = clamp(GROUND_ANISOTROPY * wide_m / long_m, 1.0 / MOST_STRETCH, 1.0);
    float pixel_m = max(wide_m, long_m * shortening / GROUND_ANISOTROPY);
    return Plane(right, up, point * flatten, steps[0] * shortening, steps[1] * shortening, pixel_m);
}

// The axis that the ground faces most nearly.
vec3 axis_of(vec3 normal, float dither) {
    vec3 facing = abs(normal) * vec3(1.0 + PLANE_OVERLAP * dither, LEVEL_BIAS, 1.0);
    bool is_level = facing.y * (1.0 + PLANE_OVERLAP * dither) > length(normal.xz);
    return is_level ? vec3(0, 1, 0) : facing.x > facing.z ? vec3(1, 0, 0) : vec3(0, 0, 1);
}

LayerSum sum_layers(Land land) {
    float dither = dither_at(gl_FragCoord.xy) - 0.5;
    Plane plane = plane_along(axis_of(land.normal, dither), land.place + view.eye,
                              dFdx(land.place), dFdy(land.place));
    vec2 copies = copies_at(land, dither);

    LayerSum sum = LayerSum(vec4(0.0), vec3(0.0), vec3(0.0), vec2(0.0), 0.0);
    mat2x4 slices = mat2x4(the_terrain.layers[0] >> 24, the_terrain.layers[1] >> 24);
    mat2x4 terrain = land.weights;
    float weight = heaviest_of(terrain);
    do {
        mat2x4 taken = mat2x4(step(weight, terrain[0]), step(weight, terrain[1]));
        add_layer(sum, plane, copies, heaviest_of(matrixCompMult(taken, slices)), weight);
        terrain -= taken * weight;
        weight = heaviest_of(terrain);
    } while (weight > 0.0);
    return sum;
}

// Makes the borders between layers ragged, and drops what is then too light.
void settle_weights(inout Land land) {
    vec4 ragged = RAGGEDNESS * clamp(vec4(land.noise.bg, -land.noise.b, land.noise.r), -1.0, 1.0);
    land.weights = matrixCompMult(land.weights, mat2x4(1.0 + ragged, 1.0 - ragged.wxyz));
    land.weights[0].x += 1e-4;
    float heaviest = heaviest_of(land.weights);
    land.weights[0] = max(land.weights[0] / heaviest - LEAST_WEIGHT, 0.0);
    land.weights[1] = max(land.weights[1] / heaviest - LEAST_WEIGHT, 0.0);
}

// Level beds of rock, which follow the land's contours: noise that is drawn out sideways.
vec4 beds_at(Land land) {
    vec3 point = land.place + view.eye;
    vec2 at_m = vec2(point.y + 0.25 * land.noise.r, point.x + 0.6 * point.z);
    return texture(noise_map, at_m / BEDS_TILE_M) * 2.0 - 1.0;
}

// One layer's texture gives way to the next quickly, but its soil spreads further. Without that,
// distant land looks like camouflage.
vec3 mingled_mean(Land land) {
    vec4 mean = vec4(0.0);
    for (int i = 0; i < 8; i++) {
        vec3 own = shares_in_bytes(the_terrain.layers[i / 4][i % 4]).rgb;
        mean += vec4(own, 1.0) * land.weights[i / 4][i % 4];
    }
    float dusting = DUSTING * ramp(0.6, 0.9, land.normal.y);
    return mix(mean.rgb / max(mean.a, 1e-4), the_terrain.dust_mean.rgb, dusting);
}

#ifdef PLAIN
// One image of the heaviest layer, fine or broad, varies the colour that all the layers mingle to.
Surface shade_ground(Land land, int material) {
    vec3 root = mingled_mean(land) * land.tint;
    float dither = dither_at(gl_FragCoord.xy) - 0.5;
    Plane plane = plane_along(axis_of(land.normal, dither), land.place + view.eye,
                              dFdx(land.place), dFdy(land.place));
    mat2x4 slices = mat2x4(the_terrain.layers[0] >> 24, the_terrain.layers[1] >> 24);
    float weight = heaviest_of(land.weights);
    mat2x4 taken = mat2x4(step(weight, land.weights[0]), step(weight, land.weights[1]));
    float slice = heaviest_of(matrixCompMult(taken, slices));

    vec4 def = ground.layers[int(slice)];
    float fine_share = ramp(FINE_FADE_TILES.y, FINE_FADE_TILES.x, plane.pixel_m * def.x);
    bool is_fine = fine_share > 0.5 + dither || def.z == 0.0;
    slice = is_fine ? slice : def.w;
    float aligned = is_fine ? 0.0 : ground.means[int(slice)].a;
    Texel texel = read_copy(plane, 0.0, aligned, is_fine ? def.x : def.z, slice);
    root *= texel.colour_and_height.rgb / ground.means[int(slice)].rgb;

    vec3 bump = plane.right * texel.slope.x + plane.up * texel.slope.y;
    vec3 normal = normalize(land.normal + bump - land.normal * dot(land.normal, bump));
    float occlusion = min(1.0 + HOLLOW_OCCLUSION * (texel.colour_and_height.a - 0.5), 1.0);
    return Surface(root * root, normal, def.y, 0.0, occlusion, material, 0.0);
}
#else
Surface shade_ground(Land land, int material) {
    vec3 mingled = mingled_mean(land);
    float far = ramp(MINGLING_M.x, MINGLING_M.y, length(land.place));
    float mingling = mix(MINGLING.x, MINGLING.y, far);
    settle_weights(land);
    vec4 beds = beds_at(land);
    LayerSum sum = sum_layers(land);
    float scale = 1.0 / max(sum.weight, 1e-30);
    vec4 texel = sum.colour_and_occlusion * scale;
    texel.rgb *= mix(vec3(1.0), mingled / (sum.mean * scale), mingling);
    vec2 finish = sum.roughness_and_bedding * scale;

    float bedding = finish.y * ramp(1.0, 0.975, land.normal.y);
    vec3 downhill = vec3(land.normal.x, land.normal.y - 1.0, land.normal.z);
    downhill *= inversesqrt(dot(downhill, downhill) + 0.01);
    vec3 bump = sum.bump * scale + downhill * BED_TILT * bedding * beds.b;
    vec3 normal = normalize(land.normal + bump - land.normal * dot(land.normal, bump));

    vec3 root = texel.rgb * land.tint * (1.0 + 0.05 * land.noise.r + 0.04 * land.noise.b);
    vec3 colour = root * root * (1.0 + bedding * BED_COLOUR * (beds.r - 0.7 * beds.b));
    return Surface(colour, normal, finish.x, 0.0, texel.a, material, 0.0);
}
#endif

#endif
