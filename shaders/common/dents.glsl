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

// An entry's first word holds two parts of the shift and the hurt, whose sign is the darkness. The
// second holds the third part and the turn. Each is from -1 to 1, in this many bits.
const ivec4 FIRST_BITS = ivec4(12, 12, 8, 0);
const ivec4 SECOND_BITS = ivec4(12, 7, 6, 7);
const float LEAST_DARK_HURT = 1.0 / 127.0;

ivec4 ends_of(ivec4 bits) {
    return bits + ivec4(0, bits.x, bits.x + bits.y, bits.x + bits.y + bits.z);
}

vec4 steps_in(ivec4 bits) {
    return vec4(max((ivec4(1) << bits) / 2 - 1, 1));
}

int pack_fields(vec4 values, ivec4 bits) {
    ivec4 steps = ivec4(round(clamp(values, -1.0, 1.0) * steps_in(bits)));
    steps = (steps & ((ivec4(1) << bits) - 1)) << ((ends_of(bits) - bits) % 32);
    return steps.x | steps.y | steps.z | steps.w;
}

vec4 unpack_fields(int word, ivec4 bits) {
    return vec4(ivec4(word) << (32 - ends_of(bits)) >> ((32 - bits) % 32)) / steps_in(bits);
}

ivec2 pack_dented(Dented dented) {
    vec3 shift = dented.shift_m / MOST_SHIFT_M;
    float hurt = dented.dark > 0.0 ? -max(dented.hurt, LEAST_DARK_HURT) : dented.hurt;
    return ivec2(pack_fields(vec4(shift.xy, hurt, 0.0), FIRST_BITS),
                 pack_fields(vec4(shift.z, 0.5 * dented.turn), SECOND_BITS));
}

#ifdef DENTED
layout(binding = 6) uniform isamplerBuffer dent_table;

Dented dented_vertex(float offset) {
    ivec2 words = texelFetch(dent_table, max(gl_VertexID + int(offset), 0)).xy;
    vec4 first = unpack_fields(words.x, FIRST_BITS);
    vec4 second = unpack_fields(words.y, SECOND_BITS);
    return Dented(vec3(first.xy, second.x) * MOST_SHIFT_M, abs(first.z), 2.0 * second.yzw,
                  float(first.z < 0.0));
}
#endif

#endif
