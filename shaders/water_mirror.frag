#version 450 core
#extension GL_GOOGLE_include_directive : require
// What still water would mirror, at half size: its light times how far that is trusted, and the
// trust. The waves are left to water.frag, so that neighbouring rays run together.

#define HANDED_VIEW

#include "common/screen_ray.glsl"
#include "common/water.glsl"

// Waves mirror the sky from higher up than still water does.
const vec2 SKY_TRUSTS = vec2(1.0, 0.3); // in a calm and in a chop

layout(binding = 7) uniform sampler2D bed_light_map;
layout(binding = 8) uniform sampler2D bed_depth_map;

flat in float height_m;
flat in float waves;

layout(location = 0) out vec4 out_mirror;

void main() {
    vec2 pixel = min(floor(gl_FragCoord.xy) * 2.0 + 0.5, view.size - 0.5);
    vec3 place = place_on_level(pixel, height_m);
    ScreenRay ray = screen_ray(place, sight_line(place) * vec3(1.0, -1.0, 1.0));

    // A software renderer goes on after a discard, so such a pixel's ray is also cut short.
    bool hidden = pixel_at(bed_depth_map, pixel).r > ray.start.z;
    ray.span = hidden ? vec3(0.0) : ray.span;
    if (hidden) {
        discard;
    }
    ScreenHit hit = march(bed_depth_map, ray, dither_at(gl_FragCoord.xy));
    vec4 seen = light_of_hit(bed_light_map, hit);
    seen.a *= hit.point.z > 0.0 ? 1.0 : mix(SKY_TRUSTS.x, SKY_TRUSTS.y, sqrt(waves));
    out_mirror = vec4(seen.rgb, 1.0) * seen.a;
}
