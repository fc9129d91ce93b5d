#include "render/passes/stones.h"

#include "render/shader.h"

#define STONES_BINDING 0
#define STONE_TRIANGLES 8

/* A smaller one would only flicker. */
#define LEAST_RADIUS_PX 0.5f

/* A stone shrinks away before it can fill the view. */
#define GONE_M 0.6f
#define WHOLE_M 2.5f

bool stones_pass_create(StonesPass *pass, GpuPool *pool, Error *error) {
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
    ring_bind_storage(&gpu->ring, STONES_BINDING, pass->seen, (size_t)count * sizeof(Stone));
    target_bind(gbuffer->whole);

    glEnable(GL_DEPTH_TEST);
    gpu_draw_triangles(gpu, pass->program, count * STONE_TRIANGLES);
    glDisable(GL_DEPTH_TEST);
}
