#version 450 core
#extension GL_GOOGLE_include_directive : require
// The distance of what lies behind each pixel of the beams' small picture.

#define HANDED_VIEW

#include "common/beam.glsl"
#include "common/gbuffer_read.glsl"

layout(location = 0) out float out_distance_m;

void main() {
    // The farthest, since a share of a long path can stand in for a short one, but not the reverse.
    vec4 depths = textureGather(gbuffer_depth, floor(gl_FragCoord.xy * float(SHRINK)) * view.pixel);
    out_distance_m = air_before(min(min(depths.x, depths.y), min(depths.z, depths.w)));
}
