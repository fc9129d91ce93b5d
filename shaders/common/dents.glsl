// dents.glsl: what dents have done to a vertex. See render/dent_parts.h.
#ifndef DENTS_GLSL
#define DENTS_GLSL

const float MOST_SHIFT_M = 2.0;

struct Dented {
    vec3 shift_m;
    float hurt; // 0 untouched, 1 crushed
    vec3 turn;  // what is added to its normal
    float dark; // 1 if it no longer glows
};

uvec4 pack_dented(Dented dented) {
    vec4 first = vec4(dented.shift_m / MOST_SHIFT_M, dented.hurt);
    vec4 second = vec4(0.5 * dented.turn, dented.dark);
    return uvec4(packSnorm2x16(first.xy), packSnorm2x16(first.zw), packSnorm2x16(second.xy),
                 packSnorm2x16(second.zw));
}

#ifdef DENTED
layout(binding = 6) uniform usamplerBuffer dent_table;

Dented dented_vertex(float offset) {
    uvec4 bits = texelFetch(dent_table, max(gl_VertexID + int(offset), 0));
    vec4 first = vec4(unpackSnorm2x16(bits.x), unpackSnorm2x16(bits.y));
    vec4 second = vec4(unpackSnorm2x16(bits.z), unpackSnorm2x16(bits.w));
    return Dented(first.xyz * MOST_SHIFT_M, first.w, 2.0 * second.xyz, second.w);
}
#endif

#endif
