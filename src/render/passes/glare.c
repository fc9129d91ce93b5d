#include "render/passes/glare.h"

#include "render/shader.h"

#define QUAD_VERTICES 4

bool glare_pass_create(GlarePass *pass, GpuPool *pool, Error *error) {
    pass->vertex_array = instance_array_create(pool, &(VertexAttribute){.format = FLOATS_2}, 1);
    ShaderDesc desc = {.vertex = "glare.vert", .fragment = "glare.frag"};
    return shader_load(pool, &desc, &pass->program, error);
}

int glare_list(const ViewLamps *lamps, const Viewpoint *viewpoint, Glare out[VIEW_MOST_LAMPS]) {
    int count = 0;
    for (int i = 0; i < lamps->count; i++) {
        const Lamp *lamp = &lamps->all[i];
        if (lamp->glare > 0 && viewpoint_sees_sphere(viewpoint, lamp->position, 0)) {
            out[count++] = (Glare){(float)i, lamp->glare};
        }
    }
    return count;
}

void glare_pass_draw(GlarePass *pass, Gpu *gpu, const ViewLamps *lamps, const Viewpoint *viewpoint,
                     const GBuffer *gbuffer, Target light) {
    int count = gpu_count_to_draw(gpu, glare_list(lamps, viewpoint, pass->shown));
    if (count == 0) {
        return;
    }
    ring_bind_vertices(&gpu->ring, pass->vertex_array, 0, pass->shown, count, sizeof(Glare));

    target_bind(light);
    gbuffer_bind_textures(gbuffer);
    gpu_draw_strips(gpu, &(Strips){.program = pass->program,
                                   .vertex_array = pass->vertex_array,
                                   .vertices = QUAD_VERTICES,
                                   .count = count,
                                   .depth_test = GL_ALWAYS,
                                   .blend = {GL_ONE, GL_ONE, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA}});
}
