// screen_ray.glsl: follows a ray through the depth buffer, to find what a surface mirrors.
//
// Depth changes evenly along a ray's path on the screen. So each tap also tells where the ray comes
// to the depth that it found, and the next tap is taken there if that is near: a hit needs no
// search afterwards, and a thin beam is hit if any tap close to the hit falls on it.
#ifndef SCREEN_RAY_GLSL
#define SCREEN_RAY_GLSL

#include "common/maths.glsl"
#include "common/texel.glsl"

#ifndef RAY_STEPS
#define RAY_STEPS 24
#endif

// Times white.
#ifndef BRIGHTEST_MIRRORED
#define BRIGHTEST_MIRRORED 14.0
#endif

// As in render/viewpoint.[ch].
const float RAY_NEAR_M = 0.1;
const float RAY_ORTHOGRAPHIC_FAR_M = 8000.0;

const float RAY_LENGTH_M = 3000.0;
const float RAY_LIFT_PIXELS = 3.0;
const float RAY_STRIDE_TAPS = 0.7; // the share of the taps that it would take to stride to the end

// How thick a surface is taken to be: this much, and this share of its distance.
const float THICKNESS_M = 0.25;
const float THICKNESS_SHARE = 0.03;

// A ray that passes behind something by less than this many thicknesses may have met its far side
// or its underside, which is taken to be like its face, but darker.
const float HIDDEN_THICKNESSES = 7.0;
const float HIDDEN_BRIGHTNESS = 0.6;

const vec2 RAY_EDGE_SHARE = vec2(0.02, 0.12); // of the view, over which a hit fades

// Its points are a pixel's coordinates and a depth.
struct ScreenRay {
    vec3 start;
    vec3 span;
    bool ends_in_view;
};

struct ScreenHit {
    vec3 point; // a depth of 0 is the sky
    float trust;
    float brightness;
};

vec3 screen_point(vec3 place) {
    vec4 clip = view.to_clip * vec4(place, 1.0);
    return vec3((0.5 + 0.5 * clip.xy / clip.w) * view.size, clip.z / clip.w);
}

// It stops short of the eye's plane, and at the view's border.
ScreenRay screen_ray(vec3 place, vec3 direction) {
    float closing = max(-dot(direction, view.forward), 1e-6);
    float length_m = min(RAY_LENGTH_M, 0.8 * dot(place, view.forward) / closing);
    vec3 start = screen_point(place);
    vec3 span = screen_point(place + direction * length_m) - start;
    vec2 room = mix(start.xy, view.size - start.xy, greaterThan(span.xy, vec2(0.0))) - 0.25;
    vec2 shares = max(room, 0.0) / max(abs(span.xy), 1e-6);
    float share = min(shares.x, shares.y);
    return ScreenRay(start, span * min(share, 1.0), share >= 1.0 && length_m == RAY_LENGTH_M);
}

// Strides shorten towards the ray's end, where all that is far away is crowded together.
ScreenHit march(sampler2D depths, ScreenRay ray, float dither) {
    vec3 thickness = view.ortho_height_m > 0.0
                         ? vec3(2.0 * THICKNESS_M / RAY_ORTHOGRAPHIC_FAR_M, 0.0, 0.0)
                         : vec3(1e-9, THICKNESS_SHARE, THICKNESS_M / RAY_NEAR_M);
    float pixel = 1.0 / max(length(ray.span.xy), 1.0);
    float stride = 2.0 / (RAY_STRIDE_TAPS * float(RAY_STEPS));
    float per_depth = 1.0 / min(ray.span.z, -1e-12);

    float passed = min(pixel * RAY_LIFT_PIXELS, 0.5);
    float at = passed + pixel * dither * RAY_LIFT_PIXELS;
    float nearest_at = 0.0;
    float nearest = HIDDEN_THICKNESSES;
    float scene;
    int taps = 0;
    do {
        vec3 point = ray.start + ray.span * at;
        scene = pixel_at(depths, point.xy).r;
        float behind =
            (scene - point.z) / (thickness.x + scene * (thickness.y + scene * thickness.z));
        bool is_nearest = behind >= 0.0 && behind < nearest;
        nearest = is_nearest ? behind : nearest;
        nearest_at = is_nearest ? at : nearest_at;

        // A little way into the surface, so that the tap there is a hit.
        float meeting = (scene * (1.0 - 0.3 * thickness.y) - ray.start.z) * per_depth;
        bool overshot = meeting > passed && meeting < at;
        float onwards = at + max(stride * sqrt(1.0 - min(at, 1.0)) * (0.75 + 0.5 * dither), pixel);
        float next = overshot || meeting > at ? min(meeting, onwards) : onwards;
        passed = min(at, next);
        at = at < 1.0 ? min(next, 1.0) : overshot ? next : 2.0;
        taps++;
    } while (nearest > 1.0 && at <= 1.0 && taps < RAY_STEPS);

    if (nearest < HIDDEN_THICKNESSES) {
        float solid = ramp(HIDDEN_THICKNESSES, 0.5 * HIDDEN_THICKNESSES, nearest);
        return ScreenHit(ray.start + ray.span * nearest_at, solid,
                         nearest > 1.0 ? HIDDEN_BRIGHTNESS : 1.0);
    }
    vec2 end = clamp(ray.start.xy + ray.span.xy, vec2(0.0), view.size - 1.0);
    bool sees_sky = ray.ends_in_view && pixel_at(depths, floor(end) + 0.5).r == 0.0;
    return ScreenHit(vec3(end, 0.0), sees_sky ? 1.0 : 0.0, 1.0);
}

// The light at a hit, and how far to trust it. It is limited, as a lamp that is smaller than a
// pixel would come and go.
vec4 light_of_hit(sampler2D lights, ScreenHit hit) {
    vec2 uv = hit.point.xy * view.pixel;
    vec3 light = textureLod(lights, uv, 0.0).rgb * hit.brightness;
    light *= min(BRIGHTEST_MIRRORED / (largest(light) * view.exposure + 1e-6), 1.0);
    vec2 inside = smoothstep(vec2(0.0), RAY_EDGE_SHARE, vec2(min(uv.x, 1.0 - uv.x), 1.0 - uv.y));
    return vec4(light, hit.trust * inside.x * inside.y * ramp(0.0, RAY_EDGE_SHARE.x, uv.y));
}

#endif
