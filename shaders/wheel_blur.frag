#version 450 core
#extension GL_GOOGLE_include_directive : require
// What passes a point of a cage while the shutter is open lies, in this frame, on the arc that the
// point would sweep round the axle. Places here are in the hub's space, whose X axis is the axle.

#include "common/gbuffer_read.glsl"
#include "common/maths.glsl"

const float LEAST_TAPS = 4.0;
const float TAPS_PER_PIXEL = 1.5;

// The lengths of arc between which the blur fades in. The first is in passes/wheel_blur.c too.
const float LEAST_ARC_PIXELS = 1.0;
const float WHOLE_ARC_PIXELS = 4.0;

// Taps that are further apart than this would miss detail, and turn to the half-size image.
const float FULL_SIZE_GAP_PIXELS = 0.9;
const float HALF_SIZE_GAP_PIXELS = 2.0;

// These are shares of the cage's radius.
const float OUTSIDE_SHARE = 0.05;    // a wheel may stick out of its cage by this much
const float HIDING_SHARE = 0.15;     // the wheel hides a point from this far in front of it
const float SIDEWALL_SHARE = 0.7;    // votes are doubted from here outwards,
const float TREAD_SHARE = 0.85;      // and fully from here
const float DEEPER_SHARE = 0.01;     // a line of sight this much deeper has half a vote for wheel
const float SHALLOWER_SHARE = 0.003; // and one this much shallower has half a vote for a gap

// The pixel's own vote, which decides where every tap is hidden or doubted.
const float OWN_VOTE = 1.0;

// The smaller it is, the more the backdrop is taken from the taps nearest the middle of the arc.
const float BACKDROP_FOCUS = 0.002;

const float TINY = 1e-4;

layout(early_fragment_tests) in;

layout(location = 0) uniform float most_taps;

layout(binding = NEAREST_UNIT) uniform sampler2D sharp_map;
#ifdef PLAIN
layout(binding = NEAREST_UNIT + 1) uniform sampler2D wheels_map;
#else
layout(binding = 7) uniform sampler2D wheels_map;
#endif

layout(location = 0) in vec3 point;
layout(location = 1) in vec3 previous_clip;
layout(location = 2) flat in vec4 extent; // the lowest x, the highest x, the radius and the arc
layout(location = 3) flat in mat4 cage_to_clip;
layout(location = 7) flat in mat4 clip_to_cage;
layout(location = 11) flat in vec4 view_size; // and its inverse: see view.glsl on handing

// Each is multiplied by its alpha.
layout(location = 0) out vec4 out_light;
layout(location = 1) out vec4 out_velocity;

// What the picture shows where a point of the cage is. If it is neither wheel nor backdrop, the
// point is hidden or out of the picture, and nothing is known of it.
struct Tap {
    vec3 light;
    vec2 pixel;
    float clearance; // see clearance_of
    bool wheel;      // this cage's own
    bool backdrop;   // something behind, seen through a gap
};

mat2 turn_by(float angle_rad) {
    float sine = sin(angle_rad);
    float cosine = cos(angle_rad);
    return mat2(cosine, sine, -sine, cosine);
}

vec3 turned(vec3 place, mat2 turn) {
    return vec3(place.x, turn * place.yz);
}

// A pixel and its depth.
vec3 project(vec3 place) {
    vec4 clip = cage_to_clip * vec4(place, 1.0);
    vec3 projected = clip.xyz / max(clip.w, TINY);
    return vec3((0.5 + 0.5 * projected.xy) * view_size.xy, projected.z);
}

bool is_in_cage(vec3 place) {
    float margin_m = OUTSIDE_SHARE * extent.z;
    return place.x > extent.x - margin_m && place.x < extent.y + margin_m &&
           dot(place.yz, place.yz) < square(extent.z + margin_m);
}

// How near the line of sight through a place comes to the axle within the cage's width, as a share
// of its radius.
float clearance_of(vec3 place) {
    vec3 sight = clip_to_cage[2].xyz - place * clip_to_cage[2].w;
    vec2 sides = (extent.xy - place.x) / (abs(sight.x) > TINY ? sight.x : TINY);
    float nearest = -dot(place.yz, sight.yz) / max(dot(sight.yz, sight.yz), TINY);
    nearest = clamp(nearest, min(sides.x, sides.y), max(sides.x, sides.y));
    return length(place.yz + sight.yz * nearest) / extent.z;
}

Tap tap_at(vec3 place, vec3 projected) {
    vec2 pixel = clamp(projected.xy, vec2(0.0), view_size.xy - 0.5);
    vec2 uv = (floor(pixel) + 0.5) * view_size.zw;
    vec4 texel = textureLod(sharp_map, uv, 0.0);
    float depth = textureLod(gbuffer_depth, uv, 0.0).r;

    // The line of sight is the one through the middle of the pixel, along which it was drawn.
    vec4 on_sight = clip_to_cage * vec4(uv * 2.0 - 1.0, gl_FragCoord.z, 1.0);
    vec4 shown = on_sight + clip_to_cage[2] * (max(depth, TINY) - gl_FragCoord.z);
    vec3 surface = shown.xyz / shown.w;
    vec3 gap = surface - place;

    bool in_picture = pixel == projected.xy;
    bool own = texel.a > 0.0 && is_in_cage(surface);
    bool behind = depth < projected.z;
    bool close = dot(gap, gap) < square(HIDING_SHARE * extent.z);
    return Tap(texel.rgb, pixel, clearance_of(on_sight.xyz / on_sight.w),
               in_picture && own && (behind || close), in_picture && !own && behind);
}

// For wheel and for gap. A line of sight that skims the tread and finds sky says nothing of one
// that plunges into the carcass, nor the other way round. Counting those would let the sky run
// down the grooves.
vec2 votes_of(Tap tap, Tap here) {
#ifdef PLAIN
    return vec2(tap.wheel, tap.backdrop);
#else
    float on_tread = ramp(SIDEWALL_SHARE, TREAD_SHARE, length(point.yz) / extent.z);
    float shallower = on_tread * (tap.clearance - here.clearance);
    vec2 doubt = max(vec2(-shallower / DEEPER_SHARE, shallower / SHALLOWER_SHARE), 0.0);
    return vec2(tap.wheel, tap.backdrop) * exp2(-doubt * doubt);
#endif
}

vec3 half_size_light(vec2 pixel) {
    vec4 texel = textureLod(wheels_map, pixel * (0.5 / ceil(0.5 * view_size.xy)), 0.0);
    return texel.rgb / max(texel.a, TINY);
}

// Steps by the inverse powers of the plastic number, which keeps neighbours' values far apart.
float jitter() {
    return fract(dot(floor(gl_FragCoord.xy), vec2(0.75487767, 0.56984029)) + view.dither_shift);
}

float two_chords_pixels(mat2 turn) {
    vec3 halfway = turned(point, turn);
    vec2 pixel = project(halfway).xy;
    return distance(gl_FragCoord.xy, pixel) + distance(pixel, project(turned(halfway, turn)).xy);
}

// By four chords, which is close enough even for a whole turn.
float arc_pixels(float arc_rad) {
    mat2 quarter = turn_by(arc_rad / 4.0);
    return two_chords_pixels(quarter) + two_chords_pixels(transpose(quarter));
}

void main() {
    // The instance that lays the depth has no arc. Its early test has written that already.
    float arc_rad = extent.w;
    if (arc_rad == 0.0) {
        discard;
    }
    Tap here = tap_at(point, gl_FragCoord.xyz);
    if (!here.wheel && !here.backdrop) {
        discard;
    }
    float length_pixels = arc_pixels(arc_rad);
    float taps = min(max(ceil(length_pixels * TAPS_PER_PIXEL), LEAST_TAPS), most_taps);
    float half_size = ramp(FULL_SIZE_GAP_PIXELS, HALF_SIZE_GAP_PIXELS, length_pixels / taps);

    // These two sums have their weights in alpha, and are the pixel's own light if no tap adds.
    vec4 wheel = TINY * vec4(here.light, 1.0);
    vec4 backdrop = wheel;
    vec2 votes = OWN_VOTE * vec2(here.wheel, here.backdrop);
    float along = jitter() / taps - 0.5;
    vec3 place = turned(point, turn_by(along * arc_rad));
    mat2 onwards = turn_by(arc_rad / taps);
    do {
        Tap tap = tap_at(place, project(place));
        if (tap.wheel) {
            wheel += vec4(mix(tap.light, half_size_light(tap.pixel), half_size), 1.0);
        }
        if (tap.backdrop) {
            backdrop += vec4(tap.light, 1.0) / (BACKDROP_FOCUS + square(along));
        }
        votes += votes_of(tap, here);
        along += 1.0 / taps;
        place = turned(place, onwards);
    } while (along < 0.5);

    // A gap's pixel keeps its own backdrop, sharp, by blending. What lies behind a lug or a spoke
    // was never drawn, so the nearest gaps on its arc stand in for that.
    float coverage = votes.x / (votes.x + votes.y);
    vec4 blurred = coverage * wheel / wheel.a;
    if (here.wheel) {
        blurred += (1.0 - coverage) * backdrop / backdrop.a;
    }
    float strength = ramp(LEAST_ARC_PIXELS, WHOLE_ARC_PIXELS, length_pixels);
    out_light = blurred * strength;

    // A blur does not turn with the wheel, but travels with its hub.
    vec2 velocity = velocity_of(gl_FragCoord.xy, previous_clip);
    bool mostly_blur = strength * (here.wheel ? 1.0 : coverage) > 0.5;
    out_velocity = mostly_blur ? vec4(velocity, 0.0, 1.0) : vec4(0.0);
}
