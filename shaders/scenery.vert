#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/gbuffer.glsl"
#include "common/normals.glsl"
#include "common/scenery.glsl"

layout(location = 8) in vec4 tangent;
layout(location = 9) in vec3 colour;
layout(location = 10) in vec3 emissive;
layout(location = 11) in vec4 foot;
layout(location = 12) in vec3 ground_colour;

// Packed four to a vector, as a software renderer pays for each at every triangle.
layout(location = 0) out vec4 previous_clip_and_u;
layout(location = 1) out vec4 normal_and_v;
layout(location = 2) out vec4 colour_and_rise;
layout(location = 3) flat out vec4 packed_emissive;
layout(location = 4) flat out vec4 roughness_metalness_role_cutoff;
layout(location = 5) flat out vec4 ground_colour_and_dissolve;
#if defined(MAPPED) && !defined(PLAIN)
layout(location = 6) out vec4 out_tangent;
#endif

const vec3 LUSH_TINT = vec3(0.92, 0.98, 0.82);
const vec3 PARCHED_TINT = vec3(1.2, 1.0, 0.84);
const float FLAG_CREASE = 1.3; // the slope of its waves in a gale

// Each plant has its own, and neighbours that share a soil are somewhat alike.
vec3 plant_tint() {
    float soil = 0.5 + 0.5 * sin(root().x / 9.0 + 2.0 * sin(root().z / 13.0));
    float thirst = mix(own_random(2), soil, 0.35);
    return mix(LUSH_TINT, PARCHED_TINT, thirst) * mix(0.8, 1.15, own_random(3));
}

void main() {
    vec3 origin = root() - view.eye;
    vec3 point = position * mat3(rows);
    vec3 facing = unit_or_zero(normal * cofactors(mat3(rows)));
    vec3 along = unit_or_zero(tangent.xyz * mat3(rows));
    vec3 previous_point = point;
    vec3 tint = vec3(1.0);
#ifdef SOFT
    int role = int(give.z);
    if (role == ROLE_IMPOSTOR) {
        mat3 axes = card_axes(-sight_line(origin + vec3(0.0, give.y * scale(), 0.0)));
        point = card_point(axes);
        facing = axes * normal;
    }
    previous_point = point + blown(view.previous_time_s, facing);
    point += blown(view.time_s, facing);
    if (role == ROLE_FLAG) {
        facing -= along * cos(flag_phase(view.time_s)) * FLAG_CREASE * wind_strength();
    }
    if (role >= ROLE_FOLIAGE) {
        tint = plant_tint();
    }
#endif

    previous_clip_and_u = vec4(previous_clip_of(origin + previous_point), uv_and_finish.x);
    normal_and_v = vec4(facing, uv_and_finish.y);
    colour_and_rise = vec4(sqrt(max(colour * tint, 0.0)), dot(foot, vec4(point, 1.0)));
    packed_emissive = pack_emissive(emissive);
    roughness_metalness_role_cutoff = vec4(uv_and_finish.zw, give.z + view.dither_shift, give.w);
    ground_colour_and_dissolve = vec4(sqrt(ground_colour), dissolve_and_radius.x);
#if defined(MAPPED) && !defined(PLAIN)
    out_tangent = vec4(along, tangent.w);
#endif
    gl_Position = view.to_clip * vec4(origin + point, 1.0);
}
