#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/gbuffer_write.glsl"

layout(location = 0) in vec4 previous_clip_and_roughness;
layout(location = 1) in vec4 normal_and_metalness;
layout(location = 2) in vec4 colour_and_u;
layout(location = 3) flat in vec4 emissive_and_material; // plus half of the clear coat

layout(location = 4) out vec4 out_emissive;

#if defined(TEXTURED) || defined(COATED)
layout(location = 4) in vec4 rest_place_and_v;

vec2 uv() {
    return vec2(colour_and_u.w, rest_place_and_v.w);
}
#endif

#ifdef TEXTURED
#ifndef PLAIN
layout(location = 5) in vec4 tangent;
#endif

layout(binding = 0) uniform sampler2D base_colour_map;
layout(binding = 1) uniform sampler2D normal_map;
layout(binding = 2) uniform sampler2D finish_map; // occlusion, roughness and metalness

#ifdef ORNATE
layout(location = 9) flat in float alpha_cutoff;

layout(binding = 7) uniform sampler2D glow_map;
#endif

// Gives the colour's alpha.
float apply_images(inout Surface surface, inout vec3 emissive) {
#ifndef PLAIN
    vec2 bump = texture(normal_map, uv()).xy * 2.0 - 1.0;
    vec3 bitangent = cross(surface.normal, tangent.xyz) * tangent.w;
    surface.normal = normalize(tangent.xyz * bump.x + bitangent * bump.y +
                               surface.normal * sqrt(max(1.0 - dot(bump, bump), 1e-4)));
#endif

    vec4 finish = texture(finish_map, uv());
    vec4 texel = texture(base_colour_map, uv());
    surface.colour *= texel.rgb;
    surface.occlusion = finish.r;
    surface.roughness *= finish.g;
    surface.metalness *= finish.b;

    // A prop glows as it would in the scenery. A car's lamps keep their colour behind any lens.
#ifdef ORNATE
    emissive *= texture(glow_map, uv()).rgb;
#elif !defined(COATED)
    emissive *= texel.rgb;
#endif
    return texel.a;
}
#endif

#ifdef COATED
#include "common/coat.glsl"

layout(location = 6) in vec4 rest_normal_and_plate;
layout(location = 7) flat in uvec4 coat_bytes;

#ifdef DENTED
#include "common/crumple.glsl"

layout(location = 8) in vec4 place_and_hurt;
#endif

// Dirt comes last: brown that was mixed into the key would be painted too.
void apply_coat(inout Surface surface, inout vec3 emissive) {
    Coat coat = unpack_coat(coat_bytes);
    surface.clear_coat = max(surface.clear_coat, lacquer_on(surface.colour, coat));
    surface.colour = repaint(surface.colour, coat);
#ifdef ORNATE
    surface.colour = mix(surface.colour, INK, ink_at(uv(), coat.number, rest_normal_and_plate.w));
#endif
    vec3 rest_normal = normalize(rest_normal_and_plate.xyz);
#ifdef DENTED
    float stripped = add_crumple(surface, place_and_hurt.w, rest_place_and_v.xyz, rest_normal,
                                 place_and_hurt.xyz);
    coat.dust *= 1.0 - stripped;
#endif
    float hidden = add_dirt(surface, coat, rest_place_and_v.xyz, rest_normal);
    emissive *= 1.0 - 0.7 * hidden;
}
#endif

#ifdef GHOSTLY
layout(location = 0) uniform int ghostly; // 1 leaves out every second pixel
#endif

void main() {
    Surface surface = Surface(colour_and_u.rgb, normalize(normal_and_metalness.xyz),
                              previous_clip_and_roughness.w, normal_and_metalness.w, 1.0,
                              int(emissive_and_material.w), 2.0 * fract(emissive_and_material.w));
    vec3 emissive = emissive_and_material.rgb;
#ifdef TEXTURED
    float alpha = apply_images(surface, emissive);
#endif
#ifdef COATED
    apply_coat(surface, emissive);
#endif
    // A discard spoils its neighbours' derivatives, so it comes after the last of them.
#ifdef ORNATE
    if (alpha < alpha_cutoff) {
        discard;
    }
#endif
#ifdef GHOSTLY
    if (((int(gl_FragCoord.x) + int(gl_FragCoord.y)) & 1) < ghostly) {
        discard;
    }
#endif
    surface.normal = gl_FrontFacing ? surface.normal : -surface.normal;
    write_surface(surface, previous_clip_and_roughness.xyz);
    out_emissive = pack_emissive(emissive);
}
