#include "render/passes/sprites.h"

#include "render/shader.h"

#define FRAMES_UNIT GBUFFER_TEXTURES
#define QUAD_VERTICES 4
#define LEAST_RADIUS_PX 2.2f

/* Each of the first three takes in the float that follows its vector. */
static const VertexAttribute ATTRIBUTES[] = {
    {FLOATS_4, offsetof(Sprite, centre), 0},
    {FLOATS_4, offsetof(Sprite, stretch_m), 0},
    {FLOATS_4, offsetof(Sprite, glow), 0},
    {FLOATS_1, offsetof(Sprite, frame), 0},
};

bool sprites_pass_create(SpritesPass *pass, GpuPool *pool, Error *error) {
    pass->vertex_array = instance_array_create(pool, ATTRIBUTES, COUNT_OF(ATTRIBUTES));
    ShaderDesc desc = {.vertex = "sprites.vert", .fragment = "sprites.frag"};
    return shader_load(pool, &desc, &pass->program, error);
}

static int list_seen(const SpriteList *list, const Viewpoint *viewpoint, DepthKey *seen) {
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        const Sprite *sprite = &list->all[i];
        float depth_m = v3_dot(v3_sub(sprite->centre, viewpoint->eye), viewpoint->axes.forward);
        float reach_m = sprite->radius_m + v3_length(sprite->stretch_m);
        if (depth_m > VIEW_NEAR_M && viewpoint_sees_sphere(viewpoint, sprite->centre, reach_m)) {
            seen[count++] = depth_key(depth_m, i);
        }
    }
    return count;
}

/* A sprite that could fall between pixels is widened, and dimmed to match. */
static Sprite widened(Sprite sprite, const Viewpoint *viewpoint) {
    float least_m = LEAST_RADIUS_PX * viewpoint_pixel_m(viewpoint, sprite.centre);
    if (sprite.radius_m < least_m) {
        float stretch_m = v3_length(sprite.stretch_m);
        float share = sprite.radius_m * hypotf(sprite.radius_m, stretch_m) /
                      (least_m * hypotf(least_m, stretch_m));
        sprite.radius_m = least_m;
        sprite.glow = v3_scale(sprite.glow, share);
        sprite.opacity *= share;
    }
    return sprite;
}

void sprites_pass_draw(SpritesPass *pass, Gpu *gpu, const Sprites *sprites,
                       const Viewpoint *viewpoint, const GBuffer *gbuffer, Target light) {
    int count = list_seen(&sprites->list, viewpoint, pass->seen);
    depth_sort(pass->seen, pass->spare, count);
    for (int i = 0; i < count; i++) {
        pass->sorted[i] = widened(sprites->list.all[pass->seen[i].index], viewpoint);
    }
    count = gpu_count_to_draw(gpu, count);
    if (count == 0) {
        return;
    }
    ring_bind_vertices(&gpu->ring, pass->vertex_array, 0, pass->sorted, count, sizeof(Sprite));

    target_bind(light);
    gbuffer_bind_textures(gbuffer);
    glBindTextureUnit(FRAMES_UNIT, sprites->frames);
    gpu_draw_strips(gpu, &(Strips){.program = pass->program,
                                   .vertex_array = pass->vertex_array,
                                   .vertices = QUAD_VERTICES,
                                   .count = count,
                                   .depth_test = GL_GREATER,
                                   .blend = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO,
                                             GL_ONE_MINUS_SRC1_ALPHA}});
}
