#include "render/passes/clumps.h"

#include "render/shader.h"

#define CLUMPS_BINDING 0
#define NOISE_UNIT 6
#define CARD_TRIANGLES 2
#define LEAST_RADIUS_PX 1.0f
#define LEAST_FULLNESS 0.04f

/* One that looks this large, as its radius over its distance, thins before it can fill the view. */
#define WHOLE_SIZE 0.085f
#define GONE_SIZE 0.17f

bool clumps_pass_create(ClumpsPass *pass, GpuPool *pool, Error *error) {
    ShaderDesc desc = {.vertex = "clumps.vert", .fragment = "clumps.frag"};
    return shader_load(pool, &desc, &pass->program, error);
}

static int list_seen(const ClumpList *clumps, const Viewpoint *viewpoint, Clump *seen) {
    int count = 0;
    for (int i = 0; i < clumps->count; i++) {
        Clump clump = clumps->all[i];
        float distance_m = greater(v3_distance(clump.centre, viewpoint->eye), VIEW_NEAR_M);
        clump.fullness *= ramp(GONE_SIZE, WHOLE_SIZE, clump.radius_m / distance_m);
        if (clump.fullness > LEAST_FULLNESS &&
            clump.radius_m > LEAST_RADIUS_PX * viewpoint_pixel_m(viewpoint, clump.centre) &&
            viewpoint_sees_sphere(viewpoint, clump.centre,
                                  clump.radius_m + v3_length(clump.stretch_m))) {
            seen[count++] = clump;
        }
    }
    return count;
}

void clumps_pass_draw(ClumpsPass *pass, Gpu *gpu, const ClumpList *clumps,
                      const Viewpoint *viewpoint, GLuint noise, const GBuffer *gbuffer) {
    int count = gpu_count_to_draw(gpu, list_seen(clumps, viewpoint, pass->seen));
    if (count == 0) {
        return;
    }
    ring_bind_storage(&gpu->ring, CLUMPS_BINDING, pass->seen, (size_t)count * sizeof(Clump));
    glBindTextureUnit(NOISE_UNIT, noise);
    target_bind(gbuffer->whole);
    glUseProgram(pass->program);
    glBindVertexArray(gpu->no_vertices);
    glEnable(GL_DEPTH_TEST);
    glDrawArrays(GL_TRIANGLES, 0, count * CARD_TRIANGLES * 3);
    gpu_count_draw(gpu, count * CARD_TRIANGLES);
    glDisable(GL_DEPTH_TEST);
}
