#include "render/passes/water.h"

#include "render/shader.h"

enum {
    NOISE_UNIT = GBUFFER_TEXTURES,
    BED_LIGHT_UNIT,
    BED_DEPTH_UNIT
};

bool water_pass_create(WaterPass *pass, GpuPool *pool, const char *defines, Error *error) {
    ShaderDesc desc = {.vertex = "water.vert", .fragment = "water.frag", .defines = defines};
    return shader_load(pool, &desc, &pass->program, error);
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
    return (WaterTargets){
        .bed_light = copy_create(view, GL_RGBA16F, "light under water"),
        .bed_depth = copy_create(view, GL_DEPTH_COMPONENT32F, "depth under water"),
        .surface = target_create(&view->pool, view->size, outputs, COUNT_OF(outputs),
                                 gbuffer[GBUFFER_DEPTH]),
    };
}

static void copy_texture(GLuint from, GLuint to, PixelSize size) {
    glCopyImageSubData(from, GL_TEXTURE_2D, 0, 0, 0, 0, to, GL_TEXTURE_2D, 0, 0, 0, 0, size.width,
                       size.height, 1);
}

void water_pass_draw(const WaterPass *pass, Gpu *gpu, const WaterInputs *inputs,
                     const ViewTargets *view, const WaterTargets *targets) {
    copy_texture(view->light.texture, targets->bed_light, view->size);
    copy_texture(view->gbuffer.textures[GBUFFER_DEPTH], targets->bed_depth, view->size);

    target_bind(targets->surface);
    glBindTextureUnit(NOISE_UNIT, inputs->noise);
    glBindTextureUnit(BED_LIGHT_UNIT, targets->bed_light);
    glBindTextureUnit(BED_DEPTH_UNIT, targets->bed_depth);
    glEnable(GL_DEPTH_TEST);
    water_sheets_draw(inputs->sheets, gpu, pass->program);
    glDisable(GL_DEPTH_TEST);
}
