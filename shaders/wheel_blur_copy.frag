#version 450 core
#extension GL_GOOGLE_include_directive : require
// The lit picture, which a cage cannot read while it draws over it. Alpha marks the wheels.

#include "common/gbuffer_read.glsl"

layout(binding = NEAREST_UNIT) uniform sampler2D light_map;

layout(location = 0) out vec4 out_light;

void main() {
    bool wheel = read_depth() > 0.0 && read_material() == MATERIAL_WHEEL;
    out_light = vec4(read_texel(light_map).rgb, wheel ? 1.0 : 0.0);
}
