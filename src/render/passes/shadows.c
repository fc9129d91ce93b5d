#include "render/passes/shadows.h"

#include "render/fences.h"

/* Of a cascade's radius: the next one takes over beyond it. As in shaders/common/shadow.glsl. */
#define BLEND_FROM 0.85f

#define AHEAD_SHARE 0.4f /* of its reach, at which a cascade's centre lies */
#define MOST_HALF_DEPTH_M 1000.0f
#define FILTER_REACH_TEXELS 3.5f
#define LEAST_DESCENT 0.1f

/* A square that faces the light. Its centre is measured from the eye, along the light's axes. */
typedef struct {
    Vec2 centre;
    float radius_m;
    float texel_m;
} Cascade;

/* Laid out as the block in shaders/common/shadow.glsl. */
typedef struct {
    Vec4 to_light[3]; /* columns */
    Cascade cascades[MOST_CASCADES];
    int count;
    int search_taps;
    int filter_taps;
    float half_depth_m;   /* along the light, either side of the middle */
    float middle_depth_m; /* towards the light, from the eye */
    float unused[3];
} CascadesBlock;

typedef struct {
    Axes light;
    const Viewpoint *viewpoint;
    const Cascade *cascade;
    const Cascade *finer; /* or null */
} CasterSearch;

void shadows_pass_create(ShadowsPass *pass, GpuPool *pool, const CascadePlan *plan,
                         const Casters *casters) {
    *pass = (ShadowsPass){.plan = *plan, .casters = casters, .pool = pool};
}

/* Half of what 16 bits of depth span, in steps as fine as a texel. */
static float short_half_depth_m(float texel_m) {
    return lesser(texel_m * UINT16_MAX / 2, MOST_HALF_DEPTH_M);
}

static bool has_short_depths(const CascadePlan *plan) {
    float texel_m = 2 * plan->ends_m[0] * (1 - AHEAD_SHARE) / (float)plan->size;
    return plan->count > 0 && short_half_depth_m(texel_m) >= plan->ends_m[plan->count - 1];
}

static Cascade cascade_around(const Viewpoint *viewpoint, const Axes *light, float ahead_m,
                              float radius_m, int size) {
    float texel_m = 2 * radius_m / (float)size;
    Vec3 eye = axes_to_local(light, viewpoint->eye);
    Vec3 centre = v3_add(eye, axes_to_local(light, v3_scale(viewpoint->axes.forward, ahead_m)));
    return (Cascade){
        .centre = v2(roundf(centre.x / texel_m) * texel_m - eye.x,
                     roundf(centre.y / texel_m) * texel_m - eye.y),
        .radius_m = radius_m,
        .texel_m = texel_m,
    };
}

/* The sizes ignore the field of view, which widens with speed and would make edges swim. */
static void place_cascades(const CascadePlan *plan, const Terrain *terrain,
                           const Viewpoint *viewpoint, const Axes *light, CascadesBlock *block) {
    Cascade *cascades = block->cascades;
    block->count = plan->count;
    if (viewpoint->orthographic && plan->count > 0) {
        Vec3 eye = viewpoint->eye;
        float height_m = eye.y - height_field_height_m(&terrain->levels[0], eye.x, eye.z);
        float ahead_m = height_m / greater(-viewpoint->axes.forward.y, LEAST_DESCENT);
        float radius_m = glms_vec2_norm(viewpoint->half_size) / BLEND_FROM;
        cascades[0] = cascade_around(viewpoint, light, ahead_m, radius_m, plan->size);
        block->count = 1;
        block->middle_depth_m = ahead_m * v3_dot(viewpoint->axes.forward, light->forward);
        return;
    }
    for (int i = 0; i < plan->count; i++) {
        cascades[i] = cascade_around(viewpoint, light, plan->ends_m[i] * AHEAD_SHARE,
                                     plan->ends_m[i] * (1 - AHEAD_SHARE), plan->size);
    }
}

static float distance_from_centre_m(const Cascade *cascade, Vec3 in_light) {
    return greater(fabsf(in_light.x - cascade->centre.x), fabsf(in_light.y - cascade->centre.y));
}

/* A point reads the finest cascade that holds it, so what lies wholly in that is not drawn again.
 */
static bool reaches_cascade(const void *context, Vec3 centre, float radius_m) {
    const CasterSearch *search = context;
    const Cascade *cascade = search->cascade;
    Vec3 in_light = axes_to_local(&search->light, v3_sub(centre, search->viewpoint->eye));
    float margin_m = radius_m + FILTER_REACH_TEXELS * cascade->texel_m;
    if (distance_from_centre_m(cascade, in_light) > cascade->radius_m + radius_m ||
        !viewpoint_sees_shadow(search->viewpoint, centre, margin_m, search->light.forward)) {
        return false;
    }
    return !search->finer || distance_from_centre_m(search->finer, in_light) + margin_m >
                                 search->finer->radius_m * BLEND_FROM;
}

static Mat4 cascade_to_clip(const CascadesBlock *block, const Cascade *cascade, Mat4 to_light) {
    float half_depth_m = block->half_depth_m;
    Mat4 matrix =
        glms_scale_make(v3(1 / cascade->radius_m, 1 / cascade->radius_m, 1 / (2 * half_depth_m)));
    matrix = glms_translate(
        matrix, v3(-cascade->centre.x, -cascade->centre.y, half_depth_m - block->middle_depth_m));
    return glms_mat4_mul(matrix, to_light);
}

static void draw_cascades(const ShadowsPass *pass, Gpu *gpu, RenderWorld *world,
                          const CascadesBlock *block, Mat4 to_light, CasterSearch search) {
    for (int i = 0; i < block->count; i++) {
        search.cascade = &block->cascades[i];
        shadow_maps_clear(&pass->maps, i);
        CasterRegion region = {
            .to_clip = cascade_to_clip(block, search.cascade, to_light),
            .viewpoint = search.viewpoint,
            .texel_m = search.cascade->texel_m * (1 + pass->plan.coarsening),
            .foliage = pass->plan.foliage,
            .reaches = reaches_cascade,
            .context = &search,
        };
        casters_draw(pass->casters, gpu, world, &region);
        search.finer = search.cascade;
    }
}

void shadows_pass_draw(ShadowsPass *pass, Gpu *gpu, RenderWorld *world, const Viewpoint *viewpoint,
                       Vec3 to_light) {
    if (!pass->maps.texture) {
        GLenum format =
            has_short_depths(&pass->plan) ? GL_DEPTH_COMPONENT16 : GL_DEPTH_COMPONENT32F;
        pass->maps = shadow_maps_create(pass->pool, format, pass->plan.count, pass->plan.size,
                                        "shadow cascades");
    }
    Vec3 aside = fabsf(to_light.y) < 0.99f ? V3_UP : v3(1, 0, 0);
    Quat facing_light = quat_facing(to_light, v3_unit(v3_cross(aside, to_light)));
    Axes light = axes_of(facing_light);

    Mat4 turn = glms_mat4_transpose(glms_quat_mat4(facing_light));
    CascadesBlock block = {.to_light = {turn.col[0], turn.col[1], turn.col[2]},
                           .search_taps = pass->plan.search_taps,
                           .filter_taps = pass->plan.filter_taps};
    place_cascades(&pass->plan, &world->track->terrain, viewpoint, &light, &block);
    block.half_depth_m = has_short_depths(&pass->plan)
                             ? short_half_depth_m(block.cascades[0].texel_m)
                             : MOST_HALF_DEPTH_M;
    ring_bind_block(&gpu->ring, BLOCK_CASCADES, &block, sizeof block);
    if (!sky_casts_shadows(world->sky) && !gpu->rehearsing) {
        fences_end_run();
        glClearTexImage(pass->maps.texture, 0, GL_DEPTH_COMPONENT, GL_FLOAT, NULL);
        return;
    }

    /* Both sides cast, so that leaves and open panels do; so does what is beyond the depths. */
    shadow_maps_begin_casting();
    glEnable(GL_DEPTH_CLAMP);
    draw_cascades(pass, gpu, world, &block, turn, (CasterSearch){light, viewpoint, NULL, NULL});
    glDisable(GL_DEPTH_CLAMP);
    shadow_maps_end_casting();
}

void shadows_pass_bind(const ShadowsPass *pass) {
    glBindTextureUnit(FIRST_SHADE_UNIT, pass->maps.texture);
    glBindTextureUnit(FIRST_SHADE_UNIT + 2, pass->maps.depths);
}
