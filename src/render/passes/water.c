#include "render/passes/water.h"

#include "render/samplers.h"
#include "render/shader.h"

enum {
    NOISE_UNIT = GBUFFER_TEXTURES,
    BED_LIGHT_UNIT,
    BED_DEPTH_UNIT,
    MIRROR_UNIT = NEAREST_UNIT
};

bool water_pass_create(WaterPass *pass, GpuPool *pool, WaterPlan plan, const char *defines,
                       Error *error) {
    bool mirrors = plan.ray_steps > 0;
    char mirroring[FIELD_TEXT_SIZE];
    snprintf(mirroring, sizeof mirroring, "%s#define RAY_STEPS %d\n#define MIRROR_TAPS %d\n",
             defines, plan.ray_steps, plan.mirror_taps);
    ShaderDesc surface = {.vertex = "water.vert",
                          .fragment = "water.frag",
                          .defines = mirrors ? mirroring : defines,
                          .occasional = true};
    ShaderDesc mirror = {.vertex = "water.vert",
                         .fragment = "water_mirror.frag",
                         .defines = mirroring,
                         .occasional = true};
    return shader_load(pool, &surface, &pass->program, error) &&
           (!mirrors || shader_load(pool, &mirror, &pass->mirror_program, error));
}

static GLuint copy_create(ViewTargets *view, GLenum format, const char *label) {
    return texture_create(&view->pool, &(TextureDesc){.format = format,
                                                      .width = view->size.width,
                                                      .height = view->size.height,
                                                      .nearest = true,
                                                      .label = label});
}

WaterTargets water_targets_create(ViewTargets *view) {
    const GLuint *gbuffer = view->gbuffer.textures;
    GLuint outputs[] = {gbuffer[GBUFFER_COLOUR], gbuffer[GBUFFER_NORMAL], gbuffer[GBUFFER_FINISH],
                        gbuffer[GBUFFER_VELOCITY], view->light.texture};
    PixelSize half_size = size_shrunk(view->size, 2);
    return (WaterTargets){
        .bed_light = copy_create(view, GL_RGBA16F, "light under water"),
        .bed_depth = copy_create(view, GL_DEPTH_COMPONENT32F, "depth under water"),
        .mirror = picture_create(&view->pool, half_size, GL_RGBA16F, 0, "water's mirror"),
        .surface = target_create(&view->pool, view->size, outputs, COUNT_OF(outputs),
                                 gbuffer[GBUFFER_DEPTH]),
    };
}

void water_pass_draw(const WaterPass *pass, Gpu *gpu, const WaterInputs *inputs,
                     const ViewTargets *view, const WaterTargets *targets) {
    texture_copy(view->light.texture, targets->bed_light, view->size, inputs->dry_rows);
    texture_copy(view->gbuffer.textures[GBUFFER_DEPTH], targets->bed_depth, view->size,
                 inputs->dry_rows);

    glBindTextureUnit(NOISE_UNIT, inputs->noise);
    glBindTextureUnit(BED_LIGHT_UNIT, targets->bed_light);
    glBindTextureUnit(BED_DEPTH_UNIT, targets->bed_depth);
    if (pass->mirror_program) {
        target_bind(targets->mirror.target);
        glClearBufferfv(GL_COLOR, 0, v4(0, 0, 0, -1).raw);
        gpu_begin_rows(gpu, targets->mirror.target.size, inputs->dry_rows / 2);
        water_sheets_draw(inputs->sheets, gpu, pass->mirror_program);
        gpu_end_rows(gpu);
    }

    target_bind(targets->surface);
    glBindTextureUnit(MIRROR_UNIT, targets->mirror.texture);
    glEnable(GL_DEPTH_TEST);
    gpu_begin_rows(gpu, view->size, inputs->dry_rows);
    water_sheets_draw(inputs->sheets, gpu, pass->program);
    gpu_end_rows(gpu);
    glDisable(GL_DEPTH_TEST);
    gpu_settle_depth(gpu);
}
