#version 450 core
#extension GL_GOOGLE_include_directive : require

#include "common/gbuffer_write.glsl"
#include "common/ground.glsl"

layout(location = 0) in vec3 place;

void main() {
    write_surface(shade_ground(land_at(place), MATERIAL_TERRAIN), place);
}
