#version 450 core
#extension GL_GOOGLE_include_directive : require
// Colours are square roots throughout, as the G-buffer keeps them.

#include "common/gbuffer_write.glsl"
#include "common/maths.glsl"
#include "common/roles.glsl"

layout(location = 0) in vec4 previous_clip_and_u;
layout(location = 1) in vec4 normal_and_v;
layout(location = 2) in vec4 colour_and_rise; // 0 on the ground, and 1 above the foot
layout(location = 3) flat in vec4 packed_emissive;
layout(location = 4) flat in vec4 roughness_metalness_role_cutoff; // role plus dither_shift
layout(location = 5) flat in vec4 ground_colour_and_dissolve;

layout(location = 4) out vec4 out_emissive;

layout(binding = 0) uniform sampler2D base_colour_map;
layout(binding = 7) uniform sampler2D glow_map;

const float LEAF_MIP_BIAS = -0.6; // most cards are seen aslant, which would blur them

// The share of the light from the sky, and from behind, that dense foliage keeps from itself. An
// impostor has no other way to shade itself.
const float LEAF_THICKNESS = 0.15;
const float IMPOSTOR_THICKNESS = 0.5;

const float FOOT_DUST = 0.7; // how much of the ground's colour it takes, at most
const float FOOT_OCCLUSION = 0.55;

#if defined(MAPPED) && defined(PLAIN)
const float USUAL_ROUGHNESS = 0.7;
const float USUAL_OCCLUSION = 0.9;

// The factors were meant to be multiplied by images, and alone would make everything dull metal.
void apply_maps(inout Surface surface, vec2 uv) {
    surface.occlusion *= USUAL_OCCLUSION;
    surface.roughness *= USUAL_ROUGHNESS;
    surface.metalness = 0.0;
}
#elif defined(MAPPED)
layout(location = 6) in vec4 tangent;

layout(binding = 1) uniform sampler2D normal_map;
layout(binding = 2) uniform sampler2D finish_map; // occlusion, roughness and metalness

void apply_maps(inout Surface surface, vec2 uv) {
    surface.normal = normalize(surface.normal);
    vec2 bump = texture(normal_map, uv).xy * 2.0 - 1.0;
    vec3 bitangent = cross(surface.normal, tangent.xyz) * tangent.w;
    surface.normal = normalize(tangent.xyz * bump.x + bitangent * bump.y +
                               surface.normal * sqrt(max(1.0 - dot(bump, bump), 1e-4)));

    vec4 finish = texture(finish_map, uv);
    surface.occlusion *= finish.r;
    surface.roughness *= finish.g;
    surface.metalness *= finish.b;
}
#endif

#ifdef SOFTWARE
// The texture has the bias, and is left in sRGB: see render/skins.h. The curve is within half a
// step of a byte, but for the darkest ten.
vec4 read_colour(sampler2D image, vec2 uv, float mip_bias) {
    vec4 texel = texture(image, uv);
    vec3 srgb = texel.rgb;
    vec3 curve = ((-0.10394 * srgb + 0.35535) * srgb + 0.72424) * srgb + 0.02435;
    return vec4(min(curve, 2.0 * srgb), texel.a);
}
#else
vec4 read_colour(sampler2D image, vec2 uv, float mip_bias) {
    vec4 texel = texture(image, uv, mip_bias);
    return vec4(sqrt(texel.rgb), texel.a);
}
#endif

// Dust lies deepest on what faces up. What is far under the plane overhangs a drop, and is clean.
void stand_on_ground(inout Surface surface, float rise) {
    float footing = square(saturate(1.0 - rise)) * saturate(3.0 + rise);
    float dust = FOOT_DUST * footing * (0.85 + 0.35 * surface.normal.y);
    surface.colour = mix(surface.colour, ground_colour_and_dissolve.rgb, dust);
    surface.metalness *= 1.0 - dust;
    surface.occlusion *= mix(1.0, FOOT_OCCLUSION, footing);
}

// Two levels of detail that are dissolving into each other take opposite pixels.
bool is_dissolved(float dissolve, float dither_shift) {
    float dither = dither_of(dither_phase_at(gl_FragCoord.xy), dither_shift);
    return (dither < abs(dissolve)) == (dissolve <= 0.0);
}

void main() {
    vec2 uv = vec2(previous_clip_and_u.w, normal_and_v.w);
    vec4 finish = roughness_metalness_role_cutoff;
#ifdef SOFT
    int role = int(finish.z);
    uv.x = role == ROLE_FLAG && !gl_FrontFacing ? 1.0 - uv.x : uv.x; // so words read from behind
#else
    const int role = ROLE_PLAIN;
#endif
    bool leafy = role >= ROLE_FOLIAGE;

    // Only a normal map needs the normal to be of unit length.
    Surface surface = Surface(colour_and_rise.rgb, normal_and_v.xyz, finish.x, finish.y, 1.0,
                              leafy ? MATERIAL_FOLIAGE : MATERIAL_SCENERY, 0.0);
    out_emissive = packed_emissive;
#ifdef MAPPED
    apply_maps(surface, uv);
#endif
#ifdef TEXTURED
    vec4 texel = read_colour(base_colour_map, uv, view.mip_bias + (leafy ? LEAF_MIP_BIAS : 0.0));
    surface.colour *= texel.rgb;
#endif
#ifdef GLOWS
    out_emissive.rgb *= read_colour(glow_map, uv, view.mip_bias).rgb;
#elif defined(TEXTURED)
    out_emissive.rgb *= texel.rgb;
#endif
#ifdef SOFT
    if (texel.a < finish.w || is_dissolved(ground_colour_and_dissolve.w, fract(finish.z))) {
        discard;
    }
    float thickness = role == ROLE_IMPOSTOR ? IMPOSTOR_THICKNESS : LEAF_THICKNESS;
    surface.occlusion *= leafy ? 1.0 - thickness * texel.a : 1.0;
#endif
    // A leaf's normal is that of its whole crown, from whichever side its card is seen.
    surface.normal *= gl_FrontFacing || leafy ? 1.0 : -1.0;
    stand_on_ground(surface, colour_and_rise.w);
    write_root_surface(surface, previous_clip_and_u.xyz);
}
