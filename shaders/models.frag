#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/gbuffer_write.glsl"

layout(location = 0) in vec4 previous_place_and_roughness;
layout(location = 1) in vec4 normal_and_metalness;
layout(location = 2) in vec3 colour;
layout(location = 3) flat in vec4 emissive_and_material;
layout(location = 4) flat in vec4 paint;

layout(location = 4) out vec3 out_emissive;

#ifdef TEXTURED
layout(location = 5) in vec4 tangent;
layout(location = 6) in vec2 uv;

layout(binding = 0) uniform sampler2D base_colour_map;
layout(binding = 1) uniform sampler2D normal_map;
layout(binding = 2) uniform sampler2D metal_rough_map;

void apply_images(inout Surface surface) {
    vec3 bump = texture(normal_map, uv).xyz * 2.0 - 1.0;
    vec3 bitangent = cross(surface.normal, tangent.xyz) * tangent.w;
    surface.normal = normalize(tangent.xyz * bump.x + bitangent * bump.y +
                               surface.normal * max(bump.z, 0.01));

    vec4 metal_rough = texture(metal_rough_map, uv);
    surface.colour *= texture(base_colour_map, uv).rgb;
    surface.roughness *= metal_rough.g;
    surface.metalness *= metal_rough.b;
}
#endif

// Only the green in excess of red and blue is swapped, so shading and dirt on the paint survive.
vec3 repaint(vec3 base) {
    float green = max(base.g - max(base.r, base.b), 0.0) * paint.a;
    return base + green * (paint.rgb - vec3(0.0, 1.0, 0.0));
}

void main() {
    Surface surface = Surface(colour, normalize(normal_and_metalness.xyz),
                              previous_place_and_roughness.w, normal_and_metalness.w, 1.0,
                              int(emissive_and_material.w));
#ifdef TEXTURED
    apply_images(surface);
#endif
#ifdef GHOSTLY
    if (((int(gl_FragCoord.x) + int(gl_FragCoord.y)) & 1) == 0) {
        discard;
    }
#endif
    surface.colour = repaint(surface.colour);
    surface.normal = gl_FrontFacing ? surface.normal : -surface.normal;
    write_surface(surface, previous_place_and_roughness.xyz);
    out_emissive = emissive_and_material.rgb;
}
