#include "render/passes/lamp_shadows.h"

#include "render/fences.h"

/* These three are in shaders/common/lamp_shadow.glsl too. */
#define BLOCK_LAMP_SHADOWS 12
#define MAPS_UNIT 29
#define NEAR_M 0.6f /* what is nearer is taken for the lamp's own housing */

#define WIDEST_RAD radians(64) /* from the axis; a wider map would be too coarse in its middle */
#define USUAL_CASTER_M 18.0f   /* from the lamp, for choosing levels of detail */
#define LEAST_TEXEL_M 0.025f

/* The dot products of a place with these are its clip space's x, y and w. */
typedef struct {
    Vec4 across;
    Vec4 up;
    Vec4 along;
    float strength;
    float texel_per_m;
    float unused[2];
} MapBlock;

/* Laid out as the block in shaders/common/lamp_shadow.glsl. */
typedef struct {
    MapBlock maps[MOST_SHADOW_SLOTS];
    int count;
    int taps;
    float uv_per_texel;
    float unused;
} LampShadowsBlock;

typedef struct {
    Viewpoint from_lamp;
    const Lamp *lamp;
} Cone;

LampShadowsPass lamp_shadows_pass_create(GpuPool *pool, const LampShadowPlan *plan) {
    return (LampShadowsPass){
        *plan, pool, shadow_maps_create(pool, GL_DEPTH_COMPONENT32F, 0, 1, "no lamp shadows")};
}

static Cone cone_of(const Lamp *lamp, int size) {
    Vec3 up = lamp_up(lamp);
    RenderCamera camera = {.pose = {lamp->position, quat_facing(lamp->direction, up)},
                           .fov_rad = 2 * lesser(lamp->outer_rad, WIDEST_RAD)};
    return (Cone){viewpoint_of(&camera, (PixelSize){size, size}), lamp};
}

static bool reaches_cone(const void *context, Vec3 centre, float radius_m) {
    const Cone *cone = context;
    return v3_distance(centre, cone->lamp->position) < cone->lamp->range_m + radius_m &&
           viewpoint_sees_sphere(&cone->from_lamp, centre, radius_m);
}

static float texel_per_m(const Cone *cone) {
    return 2 * cone->from_lamp.half_size.y / (float)cone->from_lamp.size.height;
}

static MapBlock block_of(const Cone *cone, float strength, Vec3 eye) {
    Vec3 to_eye = v3_sub(eye, cone->from_lamp.eye);
    Mat4 rows = glms_mat4_transpose(glms_translate(cone->from_lamp.to_clip, to_eye));
    return (MapBlock){rows.col[0], rows.col[1], rows.col[3], smooth_ramp(0, 1, strength),
                      .texel_per_m = texel_per_m(cone)};
}

static void draw_map(const LampShadowsPass *pass, Gpu *gpu, const LampShadowInputs *inputs,
                     int slot, const Cone *cone) {
    Mat4 nearer_clip = glms_scale_make(v3(1, 1, NEAR_M / VIEW_NEAR_M));
    CasterRegion region = {
        .to_clip = glms_mat4_mul(nearer_clip, cone->from_lamp.to_clip),
        .viewpoint = &cone->from_lamp,
        .texel_m = greater(texel_per_m(cone) * USUAL_CASTER_M, LEAST_TEXEL_M),
        .reaches = reaches_cone,
        .context = cone,
    };
    const ShadowMaps *scenery = &inputs->memory->scenery;
    if (inputs->memory->slots.all[slot].moved) {
        shadow_maps_clear(scenery, slot);
        casters_draw_hard_scenery(inputs->casters, gpu, &inputs->world->scenery, &region);
    }
    fences_end_run();
    glCopyImageSubData(scenery->texture, GL_TEXTURE_2D_ARRAY, 0, 0, 0, slot, pass->maps.texture,
                       GL_TEXTURE_2D_ARRAY, 0, 0, 0, slot, pass->plan.size, pass->plan.size, 1);
    target_bind(pass->maps.layers[slot]);
    casters_draw_instances(inputs->casters, gpu, &inputs->world->instances, &region);
}

bool lamp_shadows_pass_draw(LampShadowsPass *pass, Gpu *gpu, const LampShadowInputs *inputs) {
    LampShadowMemory *memory = inputs->memory;
    LampShadowsBlock block = {.taps = pass->plan.taps,
                              .uv_per_texel = 1 / (float)int_max(pass->plan.size, 1)};
    shadow_maps_begin_casting();
    for (int i = 0; i < pass->plan.count; i++) {
        const ShadowSlot *slot = &memory->slots.all[i];
        if (!slot->taken) {
            continue;
        }
        if (!pass->maps.layers[0].framebuffer) {
            pass->maps = shadow_maps_create(pass->pool, GL_DEPTH_COMPONENT32F, pass->plan.count,
                                            pass->plan.size, "lamp shadows");
        }
        if (!memory->scenery.texture) {
            memory->scenery =
                shadow_maps_create(inputs->view_pool, GL_DEPTH_COMPONENT32F, pass->plan.count,
                                   pass->plan.size, "scenery's lamp shadows");
        }
        Cone cone = cone_of(&slot->lamp, pass->plan.size);
        draw_map(pass, gpu, inputs, i, &cone);
        block.maps[i] = block_of(&cone, slot->strength, inputs->eye);
        block.count = i + 1;
    }
    shadow_maps_end_casting();

    ring_bind_block(&gpu->ring, BLOCK_LAMP_SHADOWS, &block, sizeof block);
    glBindTextureUnit(MAPS_UNIT, pass->maps.texture);
    return block.count > 0;
}
