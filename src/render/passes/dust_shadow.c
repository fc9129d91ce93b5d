#include "render/passes/dust_shadow.h"

#include "render/shader.h"

/* As in shaders/common/puff.glsl and dust_shadow.glsl. */
#define PUFFS_BINDING 0
#define FRAMES_UNIT 6
#define MAP_UNIT 7
#define BLOCK_DUST_SHADOW 9

#define QUAD_TRIANGLES 2

/* The map holds a ball of this radius, which lies mostly ahead of the eye. */
#define REACH_M 64.0f
#define AHEAD_M 44.0f
#define FADE_FROM_M 48.0f

/* Laid out as the block in shaders/common/dust_shadow.glsl. */
typedef struct {
    Mat4 to_map;
    float reach_m;
    float unused[3];
} DustShadowBlock;

bool dust_shadow_pass_create(DustShadowPass *pass, GpuPool *pool, int size, Error *error) {
    pass->map = picture_create(pool, (PixelSize){size, size}, GL_RGBA32F, 0, "dust's shadow");
    ShaderDesc desc = {.vertex = "dust_shadow.vert", .fragment = "dust_shadow.frag"};
    return shader_load(pool, &desc, &pass->program, error);
}

static Vec3 middle_of(const Viewpoint *viewpoint, const PuffList *puffs) {
    float ahead_m = AHEAD_M;
    if (viewpoint->orthographic) {
        /* Such an eye may be at any distance from what it sees. */
        ahead_m = 0;
        for (int i = 0; i < puffs->count; i++) {
            Vec3 place = v3_sub(puffs->all[i].centre, viewpoint->eye);
            ahead_m += v3_dot(place, viewpoint->axes.forward) / (float)puffs->count;
        }
    }
    return v3_add_scaled(viewpoint->eye, viewpoint->axes.forward, ahead_m);
}

/* It moves by whole texels, or the shadows would crawl. */
static Mat4 map_matrix(Vec3 middle, Vec3 eye, Vec3 to_light, int size) {
    Quat rotation = glms_quat_from_vecs(v3(0, 0, 1), to_light);
    Axes axes = axes_of(rotation);
    float texel_m = 2 * REACH_M / (float)size;
    Vec3 origin = axes_to_local(&axes, middle);
    origin.x = roundf(origin.x / texel_m) * texel_m;
    origin.y = roundf(origin.y / texel_m) * texel_m;

    Mat4 matrix = glms_scale_make(glms_vec3_fill(1 / REACH_M));
    matrix = glms_translate(matrix, v3_sub(axes_to_local(&axes, eye), origin));
    return glms_mat4_mul(matrix, glms_mat4_transpose(glms_quat_mat4(rotation)));
}

static int list_casters(const DustShadowInputs *inputs, Vec3 middle, Puff *casters) {
    const PuffList *puffs = inputs->puffs;
    int count = 0;
    for (int i = 0; i < puffs->count; i++) {
        const Puff *puff = &puffs->all[i];
        float fade = ramp(REACH_M, FADE_FROM_M, v3_distance(puff->centre, middle) + puff->radius_m);
        if (fade > 0) {
            casters[count] = *puff;
            casters[count++].thickness *= fade * inputs->strength;
        }
    }
    return count;
}

bool dust_shadow_pass_draw(DustShadowPass *pass, Gpu *gpu, const DustShadowInputs *inputs) {
    Vec3 middle = middle_of(inputs->viewpoint, inputs->puffs);
    DustShadowBlock block = {
        .to_map = map_matrix(middle, inputs->viewpoint->eye, inputs->to_light,
                             pass->map.target.size.width),
        .reach_m = REACH_M,
    };
    ring_bind_block(&gpu->ring, BLOCK_DUST_SHADOW, &block, sizeof block);

    const float clear[] = {0, 0, 0, 0};
    target_bind(pass->map.target);
    glClearBufferfv(GL_COLOR, 0, clear);
    int count = gpu_count_to_draw(gpu, list_casters(inputs, middle, pass->casters));
    if (count > 0) {
        ring_bind_storage(&gpu->ring, PUFFS_BINDING, pass->casters, (size_t)count * sizeof(Puff));
        glBindTextureUnit(FRAMES_UNIT, inputs->frames);
        glBindTextureUnit(MAP_UNIT, 0);

        gpu_begin_blend(BLEND_ADD);
        gpu_draw_triangles(gpu, pass->program, count * QUAD_TRIANGLES);
        gpu_end_blend();
    }
    glBindTextureUnit(MAP_UNIT, pass->map.texture);
    return count > 0;
}
