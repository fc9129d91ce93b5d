#version 450 core
#extension GL_GOOGLE_include_directive : require
// The view as a grid of tiles, each of two triangles. A tile with no dust in or beside it has no
// area.

#include "common/dust_distance.glsl"

const int TILE_TEXELS = 10; // as in passes/dust.c
const ivec2 CORNERS[6] =
    ivec2[](ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(0, 1), ivec2(1, 0), ivec2(1, 1));

layout(binding = 9) uniform sampler2D dust;

noperspective out vec2 handed_pixel;
flat out vec3 texel_and_pixel;
#ifdef SOFTWARE
flat out View handed_view;
#endif

// A tap between four texels reads them all.
bool is_dusty(ivec2 low, vec2 texel_size) {
    float cover = 0.0;
    for (int y = 0; y <= TILE_TEXELS; y += 2) {
        for (int x = 0; x <= TILE_TEXELS; x += 2) {
            cover += textureLod(dust, vec2(low + ivec2(x, y)) * texel_size, 0.0).a;
        }
    }
    return cover > 0.0;
}

void main() {
    ivec2 texels = textureSize(dust, 0);
    int columns = (texels.x + TILE_TEXELS - 1) / TILE_TEXELS;
    int tile = gl_VertexID / CORNERS.length();
    ivec2 low = ivec2(tile % columns, tile / columns) * TILE_TEXELS;
    ivec2 corner = low + CORNERS[gl_VertexID % CORNERS.length()] * TILE_TEXELS;
    vec2 share = min(vec2(corner * shrink) * view.pixel, 1.0);
    gl_Position = vec4(is_dusty(low, 1.0 / vec2(texels)) ? share * 2.0 - 1.0 : vec2(0.0), 0.0, 1.0);
    handed_pixel = share * view.size;
    texel_and_pixel = 1.0 / vec3(texels, shrink);
#ifdef SOFTWARE
    handed_view = view;
#endif
}
