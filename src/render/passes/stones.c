#include "render/passes/stones.h"

#include "render/shader.h"

#define STONE_TRIANGLES 8

/* A smaller one would only flicker. */
#define LEAST_RADIUS_PX 0.5f

/* A stone shrinks away before it can fill the view. */
#define GONE_M 0.6f
#define WHOLE_M 2.5f

static const VertexAttribute ATTRIBUTES[] = {
    {FLOATS_4, offsetof(Stone, centre), 0},
    {FLOATS_4, offsetof(Stone, velocity_mps), 0},
    {FLOATS_4, offsetof(Stone, colour), 0},
    {FLOATS_4, offsetof(Stone, axis), 0},
};

bool stones_pass_create(StonesPass *pass, GpuPool *pool, Error *error) {
    pass->vertex_array = instance_array_create(pool, ATTRIBUTES, COUNT_OF(ATTRIBUTES));
    ShaderDesc desc = {.vertex = "stones.vert", .fragment = "stones.frag"};
    return shader_load(pool, &desc, &pass->program, error);
}

static int list_seen(const StoneList *stones, const Viewpoint *viewpoint, Stone *seen) {
    int count = 0;
    for (int i = 0; i < stones->count; i++) {
        Stone stone = stones->all[i];
        stone.radius_m *= ramp(GONE_M, WHOLE_M, v3_distance(stone.centre, viewpoint->eye));
        if (stone.radius_m > LEAST_RADIUS_PX * viewpoint_pixel_m(viewpoint, stone.centre) &&
            viewpoint_sees_sphere(viewpoint, stone.centre, stone.radius_m)) {
            seen[count++] = stone;
        }
    }
    return count;
}

void stones_pass_draw(StonesPass *pass, Gpu *gpu, const StoneList *stones,
                      const Viewpoint *viewpoint, const GBuffer *gbuffer) {
    int count = gpu_count_to_draw(gpu, list_seen(stones, viewpoint, pass->seen));
    if (count == 0) {
        return;
    }
    ring_bind_vertices(&gpu->ring, pass->vertex_array, 0, pass->seen, count, sizeof(Stone));
    target_bind(gbuffer->whole);
    glUseProgram(pass->program);
    glBindVertexArray(pass->vertex_array);

    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDrawArraysInstanced(GL_TRIANGLES, 0, 3 * STONE_TRIANGLES, count);
    gpu_count_draw(gpu, count * STONE_TRIANGLES);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
}
