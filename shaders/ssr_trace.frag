#version 450 core
#extension GL_GOOGLE_include_directive : require
// Follows one mirror ray for each square of four pixels, and notes how roughness would spread it.

#define HANDED_VIEW
#define BRIGHTEST_MIRRORED 5.0 // lamps have their own highlights, and would speckle the blur

#include "common/environment.glsl"
#include "common/screen_ray.glsl"
#include "common/ssr.glsl"

const vec2 SMOOTHING_ROUGHNESS = vec2(0.04, 0.16);
const float SAME_FACE_COSINE = 0.8;
const float LEAST_RISE = 0.02;

// A facet that tilts by alpha turns a ray by twice that, and GGX's tails reach further still.
const float SPREAD_PER_ALPHA = 3.2;
const float LONGEST_SPREAD = 0.16; // of the view's height
const float CURVED_SPREAD = 0.15;  // a curved mirror shows more in less room
const float LEAST_WIDTH_SHARE = 0.1;

layout(binding = 6) uniform sampler2D light_map;

layout(location = 0) out vec4 out_traced;
layout(location = 1) out vec4 out_spread;

// The blur stands in for a rough ground's fine relief, so its ray leaves the plain face.
vec3 mirror_normal(Surface surface, vec3 face) {
    face = dot(face, surface.normal) < 0.0 ? -face : face;
    bool is_plain = side_of(surface) > 0.0 && dot(face, surface.normal) > SAME_FACE_COSINE;
    float smoothing = ramp(SMOOTHING_ROUGHNESS.x, SMOOTHING_ROUGHNESS.y, surface.roughness);
    return normalize(mix(surface.normal, face, is_plain ? 0.9 * smoothing : 0.0));
}

// Half of the long axis and of the short one of a far thing's blur, in texels. The long one lies
// along the normal as that is seen, and the more glancing the sight, the thinner the other.
vec4 spread_axes(Surface surface, vec3 place, vec3 normal, vec3 to_eye) {
    vec2 along = screen_point(place + 0.02 * normal).xy - screen_point(place).xy;
    along = normalize(along + vec2(0.0, 1e-5));
    float texels_per_rad = 0.25 * view.size.y * length(transpose(view.to_clip)[1].xyz);
    float alpha = square(mirror_roughness(surface.roughness, surface.clear_coat));
    float texels =
        min(SPREAD_PER_ALPHA * alpha * texels_per_rad, 0.5 * LONGEST_SPREAD * view.size.y);
    texels *= side_of(surface) > 0.0 ? 1.0 : CURVED_SPREAD;
    float width = max(dot(normal, to_eye), LEAST_WIDTH_SHARE);
    return texels * vec4(along, vec2(-along.y, along.x) * width);
}

void main() {
    vec2 pixel = traced_pixel();
    vec4 seen = place_of_pixel(pixel, max(pixel_at(gbuffer_depth, pixel).r, 1e-7));
    vec3 place = seen.xyz / seen.w;
    vec3 face = cross(dFdx(place), dFdy(place));
    face *= inversesqrt(dot(face, face) + 1e-30);

    Surface surface = surface_at(pixel);
    vec3 normal = mirror_normal(surface, face);
    vec3 to_eye = -sight_line(place);
    vec3 direction = reflect(-to_eye, normal);
    direction = normalize(direction + normal * max(LEAST_RISE - dot(direction, normal), 0.0));

    ScreenHit hit = march(gbuffer_depth, screen_ray(place, direction), dither_at(gl_FragCoord.xy));
    vec4 found = light_of_hit(light_map, hit);
    vec3 given = environment_in(surface, place, to_eye, light_past_land(place));

    vec4 end = place_of_pixel(hit.point.xy, max(hit.point.z, 1e-7));
    float ray_m = distance(end.xyz / end.w, place);
    float eye_m = view.ortho_height_m > 0.0 ? 1.0 : length(place);
    float blur_share = max(ray_m / (ray_m + eye_m), LEAST_BLUR_SHARE);
    vec3 through = exp(-eye_m * daylight.haze_ipm);
    out_traced = vec4((found.rgb - given) * through * found.a, blur_share * side_of(surface));
    out_spread = spread_axes(surface, place, normal, to_eye);
}
