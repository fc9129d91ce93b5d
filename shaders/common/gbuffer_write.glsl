// gbuffer_write.glsl: the outputs of a shader that fills the G-buffer.
#ifndef GBUFFER_WRITE_GLSL
#define GBUFFER_WRITE_GLSL

#include "common/gbuffer.glsl"
#include "common/view.glsl"

layout(location = 0) out vec4 out_colour;
layout(location = 1) out vec2 out_normal;
layout(location = 2) out vec4 out_finish;
layout(location = 3) out vec2 out_velocity;

// For a surface whose colour is a square root already.
void write_root_surface(Surface surface, vec3 previous_clip) {
    out_colour = vec4(surface.colour, surface.occlusion);
    out_normal = pack_normal(surface.normal);
    out_finish = vec4(surface.roughness, surface.metalness, float(surface.material) * (1.0 / 255.0),
                      surface.clear_coat);
    out_velocity = velocity_of(gl_FragCoord.xy, previous_clip);
}

void write_surface(Surface surface, vec3 previous_clip) {
    surface.colour = sqrt(max(surface.colour, 0.0));
    write_root_surface(surface, previous_clip);
}

#endif
