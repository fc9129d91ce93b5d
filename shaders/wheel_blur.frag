#version 450 core
#extension GL_GOOGLE_include_directive : require
// What passes a point of a cage while the shutter is open lies, in this frame, on the arc that the
// point would sweep round the axle. Points are in the hub's space, whose X axis is the axle.

#include "common/gbuffer_read.glsl"
#include "common/maths.glsl"

const float LEAST_TAPS = 4.0;
const float TAPS_PER_PIXEL = 1.5;

// Taps that are further apart than this would miss detail, and turn to the half-size image.
const float FULL_SIZE_GAP_PIXELS = 1.25;
const float HALF_SIZE_GAP_PIXELS = 3.0;

// These two are shares of the cage's radius.
const float OUTSIDE_SHARE = 0.05; // a wheel may stick out of its cage by this much
const float HIDING_SHARE = 0.15;  // the wheel hides a point from this far in front of it

// Sets how strongly the backdrop is taken from the taps nearest the middle of the arc.
const float BACKDROP_FOCUS = 0.002;

const float TINY = 1e-4;

layout(early_fragment_tests) in;

layout(location = 0) uniform mat4 cage_to_clip;
layout(location = 1) uniform mat4 clip_to_cage;
layout(location = 2) uniform vec3 extent; // the lowest x, the highest x and the radius
layout(location = 3) uniform float arc_rad;
layout(location = 4) uniform float most_taps;

layout(binding = 6) uniform sampler2D sharp_map;
layout(binding = 7) uniform sampler2D wheels_map;

layout(location = 0) in vec3 point;

layout(location = 0) out vec4 out_light; // multiplied by its alpha

// What the picture shows where a point of the cage is. If it is neither of the two, the point is
// hidden or out of the picture, and nothing is known of it.
struct Tap {
    vec3 light;
    vec2 pixel;
    bool wheel;    // this cage's own
    bool backdrop; // something behind, seen through a gap
};

vec3 turned(float angle_rad) {
    float sine = sin(angle_rad);
    float cosine = cos(angle_rad);
    return vec3(point.x, point.y * cosine - point.z * sine, point.y * sine + point.z * cosine);
}

// A pixel and its depth.
vec3 project(vec3 place) {
    vec4 clip = cage_to_clip * vec4(place, 1.0);
    vec3 projected = clip.xyz / max(clip.w, TINY);
    return vec3((0.5 + 0.5 * projected.xy) * view.size, projected.z);
}

bool is_in_cage(vec3 place) {
    float margin_m = OUTSIDE_SHARE * extent.z;
    return place.x > extent.x - margin_m && place.x < extent.y + margin_m &&
           dot(place.yz, place.yz) < square(extent.z + margin_m);
}

Tap tap_at(vec3 place, vec3 projected) {
    vec2 pixel = clamp(projected.xy, vec2(0.0), view.size - 0.5);
    vec4 texel = texelFetch(sharp_map, ivec2(pixel), 0);
    float depth = texelFetch(gbuffer_depth, ivec2(pixel), 0).r;

    // The sky has no place, and is no wheel.
    vec4 shown = clip_to_cage * vec4(pixel * view.pixel * 2.0 - 1.0, max(depth, TINY), 1.0);
    vec3 surface = shown.xyz / shown.w;
    vec3 gap = surface - place;

    bool in_picture = pixel == projected.xy;
    bool own = texel.a > 0.0 && is_in_cage(surface);
    bool behind = depth < projected.z;
    bool close = dot(gap, gap) < square(HIDING_SHARE * extent.z);
    return Tap(texel.rgb, pixel, in_picture && own && (behind || close),
               in_picture && !own && behind);
}

vec3 half_size_light(vec2 pixel) {
    vec4 texel = textureLod(wheels_map, pixel / vec2(2 * textureSize(wheels_map, 0)), 0.0);
    return texel.rgb / max(texel.a, TINY);
}

// Steps by the inverse powers of the plastic number, which keeps neighbours' values far apart.
float jitter() {
    return fract(dot(floor(gl_FragCoord.xy), vec2(0.75487767, 0.56984029)));
}

float arc_pixels() {
    return distance(project(turned(-arc_rad / 2.0)).xy, gl_FragCoord.xy) +
           distance(project(turned(arc_rad / 2.0)).xy, gl_FragCoord.xy);
}

void main() {
    Tap here = tap_at(point, gl_FragCoord.xyz);
    if (!here.wheel && !here.backdrop) {
        discard;
    }
    float length_pixels = arc_pixels();
    float taps = clamp(ceil(length_pixels * TAPS_PER_PIXEL), LEAST_TAPS, most_taps);
    float half_size = ramp(FULL_SIZE_GAP_PIXELS, HALF_SIZE_GAP_PIXELS, length_pixels / taps);

    // Each sum has its weight in alpha.
    vec4 wheel = vec4(0.0);
    vec4 backdrop = vec4(0.0);
    float known = 0.0;
    float along = jitter() / taps - 0.5;
    do {
        vec3 place = turned(along * arc_rad);
        Tap tap = tap_at(place, project(place));
        if (tap.wheel) {
            wheel += vec4(mix(tap.light, half_size_light(tap.pixel), half_size), 1.0);
        }
        if (tap.backdrop) {
            backdrop += vec4(tap.light, 1.0) / (BACKDROP_FOCUS + square(along));
        }
        known += float(tap.wheel || tap.backdrop);
        along += 1.0 / taps;
    } while (along < 0.5);

    // A gap's pixel keeps its own backdrop, sharp, by blending. What lies behind a lug or a spoke
    // was never drawn, so the nearest gaps on its arc stand in for that.
    out_light = wheel / max(known, 1.0);
    if (here.wheel && known > 0.0) {
        out_light += (1.0 - out_light.a) * backdrop / max(backdrop.a, TINY);
    }
}
