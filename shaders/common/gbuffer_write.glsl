// gbuffer_write.glsl: the outputs of a shader that fills the G-buffer.
#ifndef GBUFFER_WRITE_GLSL
#define GBUFFER_WRITE_GLSL

#include "common/gbuffer.glsl"
#include "common/view.glsl"

layout(location = 0) out vec4 out_colour;
layout(location = 1) out vec2 out_normal;
layout(location = 2) out vec4 out_finish;
layout(location = 3) out vec2 out_velocity;

void write_surface(Surface surface, vec3 previous_clip) {
    out_colour = vec4(sqrt(max(surface.colour, 0.0)), surface.occlusion);
    out_normal = pack_normal(surface.normal);
    out_finish = vec4(surface.roughness, surface.metalness, float(surface.material) / 255.0,
                      surface.clear_coat);
    out_velocity = velocity_of(gl_FragCoord.xy, previous_clip);
}

#endif
