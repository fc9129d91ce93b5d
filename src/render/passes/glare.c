#include "render/passes/glare.h"

#include "render/shader.h"

#define QUAD_VERTICES 4

bool glare_pass_create(GlarePass *pass, GpuPool *pool, Error *error) {
    pass->vertex_array = vertex_array_create(pool, &(VertexAttribute){.floats = 2}, 1);
    glVertexArrayBindingDivisor(pass->vertex_array, 0, 1);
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
    glUseProgram(pass->program);
    glBindVertexArray(pass->vertex_array);

    gpu_begin_depth_mask(GL_ALWAYS);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, QUAD_VERTICES, count);
    gpu_count_draw(gpu, count * (QUAD_VERTICES - 2));
    glBlendFunc(GL_ONE, GL_ZERO);
    glDisable(GL_BLEND);
    gpu_end_depth_mask();
}
