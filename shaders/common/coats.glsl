// coats.glsl: the world's coats, for a vertex shader to hand on. See render/coat_parts.h.
#ifndef COATS_GLSL
#define COATS_GLSL

const int MOST_COATS = 32;
const float PART_PLATE = 1.0;
const float PART_SHELTERED = 2.0;
const float PART_LAMP = 3.0;

struct PackedCoat {
    uvec4 bytes;
    vec4 lamps;
};

layout(std140, binding = 4) uniform Coats {
    PackedCoat coats[MOST_COATS];
};

// The amounts of dust and mud are the top bytes of z and w.
uvec4 bytes_for(int coat, float part) {
    uvec4 bytes = coats[coat].bytes;
    bytes.zw -= part == PART_SHELTERED ? bytes.zw >> 25 << 24 : uvec2(0);
    return bytes;
}

float lamp_gain(int coat, float part) {
    return part < PART_LAMP ? 1.0 : part == PART_LAMP ? coats[coat].lamps.x : coats[coat].lamps.y;
}

#endif
