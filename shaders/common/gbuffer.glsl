// gbuffer.glsl: what is known of each pixel's surface, and how it is packed.
//
//   colour    RGBA8       the square root of the base colour; occlusion
//   normal    RG16        the world's normal, folded onto an octahedron
//   finish    RGBA8       roughness; metalness; material; clear coat
//   velocity  RG16F       see velocity_of; stale if no pass reads it
//   emissive  RGBA8       see pack_emissive; stale under the ground
//   depth     32F         1 is near; 0 is the sky, where all the rest are stale
#ifndef GBUFFER_GLSL
#define GBUFFER_GLSL

// As MaterialId.
const int MATERIAL_SKY = 0;
const int MATERIAL_TERRAIN = 1;
const int MATERIAL_ROAD = 2;
const int MATERIAL_SCENERY = 3;
const int MATERIAL_BODY = 4;
const int MATERIAL_WHEEL = 5;
const int MATERIAL_FOLIAGE = 6;
const int MATERIAL_WATER = 7;

const int FLOAT_FRACTION_BITS = 23;

struct Surface {
    vec3 colour;
    vec3 normal;
    float roughness;
    float metalness;
    float occlusion; // 1 is open
    int material;
    float clear_coat; // how much of it is under a smooth film of lacquer or water
};

bool is_of_car(Surface surface) {
    return surface.material == MATERIAL_BODY || surface.material == MATERIAL_WHEEL;
}

vec2 fold_corners(vec2 v) {
    return (1.0 - abs(v.yx)) * mix(vec2(-1.0), vec2(1.0), greaterThanEqual(v, vec2(0.0)));
}

// It need not be of unit length.
vec2 pack_normal(vec3 normal) {
    vec2 v = normal.xz * (1.0 / (abs(normal.x) + abs(normal.y) + abs(normal.z)));
    return 0.5 + 0.5 * (normal.y < 0.0 ? fold_corners(v) : v);
}

vec3 unpack_normal(vec2 texel) {
    vec2 v = texel * 2.0 - 1.0;
    float up = 1.0 - abs(v.x) - abs(v.y);

    // Under the equator, this is fold_corners.
    v += mix(vec2(-min(up, 0.0)), vec2(min(up, 0.0)), greaterThanEqual(v, vec2(0.0)));
    return normalize(vec3(v.x, up, v.y));
}

// Square roots of shares of a power of two, whose exponent is in alpha. A software renderer writes
// this several times as fast as small floats.
vec4 pack_emissive(vec3 light) {
    int exponent = (floatBitsToInt(max(light.r, max(light.g, light.b))) >> FLOAT_FRACTION_BITS) + 1;
    float scale = intBitsToFloat(exponent << FLOAT_FRACTION_BITS);
    return vec4(sqrt(light * (1.0 / scale)), float(exponent) * (1.0 / 255.0));
}

vec3 unpack_emissive(vec4 texel) {
    return texel.rgb * texel.rgb * intBitsToFloat(int(texel.a * 255.0 + 0.5) << FLOAT_FRACTION_BITS);
}

#endif
