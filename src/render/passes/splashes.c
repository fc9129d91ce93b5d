#include "render/passes/splashes.h"

#include "render/shader.h"

#define SPLASHES_BINDING 0
#define NOISE_UNIT 6
#define CARD_TRIANGLES 2
#define LEAST_RADIUS_PX 1.5f

/* One that looks this large, as its radius over its distance, fades before it can fill the view. */
#define WHOLE_SIZE 0.14f
#define GONE_SIZE 0.26f

bool splashes_pass_create(SplashesPass *pass, GpuPool *pool, const char *defines, Error *error) {
    ShaderDesc desc = {.vertex = "splashes.vert", .fragment = "splashes.frag", .defines = defines};
    return shader_load(pool, &desc, &pass->program, error);
}

static int list_seen(const SplashList *splashes, const Viewpoint *viewpoint, Splash *seen) {
    int count = 0;
    for (int i = 0; i < splashes->count; i++) {
        Splash splash = splashes->all[i];
        float distance_m = greater(v3_distance(splash.centre, viewpoint->eye), VIEW_NEAR_M);
        splash.cover *= ramp(GONE_SIZE, WHOLE_SIZE, splash.radius_m / distance_m);
        if (splash.cover > 0 &&
            splash.radius_m > LEAST_RADIUS_PX * viewpoint_pixel_m(viewpoint, splash.centre) &&
            viewpoint_sees_sphere(viewpoint, splash.centre,
                                  splash.radius_m + v3_length(splash.stretch_m))) {
            seen[count++] = splash;
        }
    }
    return count;
}

void splashes_pass_draw(SplashesPass *pass, Gpu *gpu, const SplashList *splashes,
                        const Viewpoint *viewpoint, GLuint noise, Target light) {
    int count = gpu_count_to_draw(gpu, list_seen(splashes, viewpoint, pass->seen));
    if (count == 0) {
        return;
    }
    ring_bind_storage(&gpu->ring, SPLASHES_BINDING, pass->seen, (size_t)count * sizeof(Splash));
    glBindTextureUnit(NOISE_UNIT, noise);
    target_bind(light);

    gpu_begin_depth_mask(GL_GREATER);
    gpu_begin_blend(BLEND_VEIL);
    gpu_draw_triangles(gpu, pass->program, count * CARD_TRIANGLES);
    gpu_end_blend();
    gpu_end_depth_mask();
}
