// shadow.glsl: how much of the sun reaches a place. See shadows.h and land_shade.h.
#ifndef SHADOW_GLSL
#define SHADOW_GLSL

#include "common/spiral.glsl"
#include "common/view.glsl"

const int MOST_CASCADES = 4;
const float BLEND_FROM = 0.85;
const float BLEND_TO = 0.99;
const float NORMAL_OFFSET_TEXELS = 1.6;

// The tangent of the sun's radius, which the haze round it makes nearly twice its true one.
const float SUN_RADIUS = 0.008;
const float LEAST_BLUR_TEXELS = 1.1;
const float MOST_BLUR_M = 0.2;
const float MOST_BLUR_TEXELS = 4.0; // where that is more

// A tap that lies to one side must not find the receiver itself, which may climb this steeply
// towards the light. A true blocker is 1 / SUN_RADIUS times as far away as it is to the side.
const float STEEPEST_RECEIVER = 16.0;

// The land's shadow is blurred over this much height, which grows as the sun's disc would make it.
const float LAND_SOFTNESS_M = 0.12;
const float LAND_SPREAD = 0.012;
const float LAND_BIAS_M = 0.1;

struct Cascades {
    mat3 to_light;
    vec4 squares[MOST_CASCADES]; // centre, radius and the size of a texel
    int count;
    int search_taps;
    int filter_taps;
    float half_depth_m;
    float middle_depth_m;
};

struct LandShade {
    vec4 to_map;
    vec3 scales_m; // the lowest height, their span, the longest throw
};

// See view.glsl.
#if defined(SOFTWARE) && defined(HANDED_LIGHT)
flat in Cascades handed_cascades;
flat in LandShade handed_land_shade;
#define cascades handed_cascades
#define land_shade handed_land_shade
#else
layout(std140, binding = 3) uniform CascadesBlock {
    Cascades cascades;
};

layout(std140, binding = 5) uniform LandShadeBlock {
    LandShade land_shade;
};
#endif

layout(binding = 24) uniform sampler2DArrayShadow cascade_maps;
layout(binding = 25) uniform sampler2D land_shade_map;
layout(binding = 26) uniform sampler2DArray cascade_depths;
layout(binding = 37) uniform sampler2D land_shade_texels; // with no filter

// 0 at a cascade's centre, and 1 at its edge.
float share_out(vec2 in_light, vec4 square) {
    vec2 offset = abs(in_light - square.xy);
    return max(offset.x, offset.y) / square.z;
}

// By choosing among them all, as an index that differs from pixel to pixel is slow to follow.
vec4 square_of(int index) {
    vec4 square = cascades.squares[0];
    for (int i = 1; i < MOST_CASCADES; i++) {
        square = index == i ? cascades.squares[i] : square;
    }
    return square;
}

// A place as one cascade has it.
struct Receiver {
    vec4 at; // its UV, layer and depth
    float uv_per_m;
    float texel_m;
};

Receiver receiver_in(int index, vec3 in_light) {
    vec4 square = square_of(index);
    float uv_per_m = 0.5 / square.z;
    float depth = saturate(0.5 + 0.5 * (in_light.z - cascades.middle_depth_m) / cascades.half_depth_m);
    return Receiver(vec4(0.5 + (in_light.xy - square.xy) * uv_per_m, index, depth), uv_per_m,
                    square.w);
}

vec4 tap_beside(Receiver receiver, vec2 way, float distance_m) {
    float bias_m = STEEPEST_RECEIVER * max(distance_m - LEAST_BLUR_TEXELS * receiver.texel_m, 0.0);
    vec2 offset = way * distance_m * receiver.uv_per_m;
    return receiver.at + vec4(offset, 0.0, 0.5 * bias_m / cascades.half_depth_m);
}

// What hides some of the sun.
struct Blockers {
    float distance_m; // along the light, or 0 if none is found
    bool partial;     // some taps found one, and some did not
};

// Near ones count for more, so that a shadow stays sharp where it starts.
Blockers find_blockers(Receiver receiver, vec2 way, float reach_m) {
    vec2 sum = vec2(0.0, 1e-9);
    int i = 0;
    do {
        float aside_m = reach_m * float(i) / float(max(cascades.search_taps - 1, 1));
        vec4 tap = tap_beside(receiver, way, aside_m);
        float nearer = textureLod(cascade_depths, tap.xyz, 0.0).r - tap.w;
        float distance_m = 2.0 * cascades.half_depth_m * (nearer + tap.w - receiver.at.w);
        sum += nearer > 0.0 ? vec2(1.0, 1.0 / distance_m) : vec2(0.0);
        way = GOLDEN_TURN * way;
    } while (++i < cascades.search_taps);
    return Blockers(sum.x / sum.y, sum.x > 0.0 && sum.x < float(cascades.search_taps));
}

// Percentage-closer soft shadows (Fernando, 2005). In the open and in full shade, one tap does.
float filter_cascade(int index, vec3 in_light, vec3 normal_in_light, float dither) {
    float offset_m = square_of(index).w * NORMAL_OFFSET_TEXELS;
    Receiver receiver = receiver_in(index, in_light + normal_in_light * offset_m);
    float most_m = max(MOST_BLUR_M, MOST_BLUR_TEXELS * receiver.texel_m);
    vec2 way = spiral_start(dither);

    float reach_m = most_m * mix(0.35, 1.0, fract(5.0 * dither));
    Blockers blockers = find_blockers(receiver, way, reach_m);
    float blur_m = min(SUN_RADIUS * blockers.distance_m, most_m);
    blur_m = max(blur_m, LEAST_BLUR_TEXELS * receiver.texel_m);
    int taps = blockers.partial ? cascades.filter_taps : 1;

    float lit = 0.0;
    int i = 0;
    do {
        float share = sqrt((float(i) + 0.5) / float(cascades.filter_taps));
        lit += texture(cascade_maps, tap_beside(receiver, way, blur_m * share));
        way = GOLDEN_TURN * way;
    } while (++i < taps);
    return lit / float(taps);
}

// At a cascade's rim a pixel takes that one or the next by dither. The last fades out.
float sun_past_instances(vec3 place, vec3 normal, float dither) {
    vec3 in_light = cascades.to_light * place;
    float rim = mix(BLEND_FROM, BLEND_TO, fract(3.0 * dither));
    int last = cascades.count - 1;
    int index = last;
    for (int i = MOST_CASCADES - 2; i >= 0; i--) {
        index = i < last && share_out(in_light.xy, cascades.squares[i]) < rim ? i : index;
    }
    float lit = filter_cascade(index, in_light, cascades.to_light * normal, dither);
    float faded = ramp(BLEND_FROM, BLEND_TO, share_out(in_light.xy, square_of(last)));
    return mix(lit, 1.0, faded);
}

// One tap, for what has no surface, such as dust.
float sun_past_instances_roughly(vec3 place) {
    vec3 in_light = cascades.to_light * place;
    int index = -1;
    for (int i = MOST_CASCADES - 1; i >= 0; i--) {
        bool holds = i < cascades.count && share_out(in_light.xy, cascades.squares[i]) < BLEND_FROM;
        index = holds ? i : index;
    }
    float lit = texture(cascade_maps, receiver_in(max(index, 0), in_light).at);
    return index < 0 ? 1.0 : lit;
}

struct LandLight {
    float sun;
    float open_sky;
};

// From a texel of the map: the top of the shadow and the ground, and the blur of the shadow's throw.
// All heights are over the map's lowest.
LandLight land_light_of(vec2 uv, float height_m, vec2 heights_m, float spread_m, float open_sky) {
    // A coarse level of the terrain may lie under the true ground, and is lit as that is.
    float clearance_m = max(height_m, heights_m.y) + LAND_BIAS_M - heights_m.x;
    float sun = smoothstep(0.0, 1.0, 0.5 + 0.5 * clearance_m / (LAND_SOFTNESS_M + spread_m));

    vec2 from_middle = abs(uv - 0.5);
    float outside = ramp(0.5, 0.52, max(from_middle.x, from_middle.y));
    return LandLight(mix(sun, 1.0, outside), mix(open_sky, 1.0, outside));
}

LandLight light_past_land(vec3 place) {
    vec3 point = place + view.eye;
    vec2 uv = point.xz * land_shade.to_map.xy + land_shade.to_map.zw;
    vec4 texel = textureLod(land_shade_map, uv, 0.0);
    return land_light_of(uv, point.y - land_shade.scales_m.x, texel.rg * land_shade.scales_m.y,
                         LAND_SPREAD * texel.b * land_shade.scales_m.z, texel.a);
}

#endif
