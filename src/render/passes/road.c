#include "render/passes/road.h"

#include "render/shader.h"

#include <stdio.h>

/* As in shaders/common/road_wear.glsl. */
#define FIRST_WEAR_UNIT 8

static const char *const PART_DEFINES[ROAD_PARTS] = {
    [ROAD_PART_FIRM] = "#define FIRM\n",
    [ROAD_PART_MIDDLE] = "",
    [ROAD_PART_VERGES] = "#define VERGES\n",
};

bool road_pass_create(RoadPass *pass, GpuPool *pool, RenderQuality quality, Error *error) {
    pass->images = road_images_create(pool);
    if (quality == QUALITY_LOW && gpu_is_software()) {
        glTextureParameteri(pass->images.ruts, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    }
    for (int part = 0; part < ROAD_PARTS; part++) {
        for (int wet = 0; wet < 2; wet++) {
            char defines[FIELD_TEXT_SIZE];
            snprintf(defines, sizeof defines, "%s%s", wetness_defines(wet, quality),
                     PART_DEFINES[part]);
            ShaderDesc desc = {.vertex = "road.vert",
                               .fragment = "road.frag",
                               .defines = defines,
                               .plain = quality == QUALITY_LOW,
                               .occasional = true};
            if (!shader_load(pool, &desc, &pass->programs[part][wet], error)) {
                return false;
            }
        }
    }
    return true;
}

void road_pass_draw(const RoadPass *pass, Gpu *gpu, Landscape *ground, GLuint noise,
                    const Viewpoint *viewpoint, const GBuffer *out) {
    GLuint wear[] = {pass->images.ruts, pass->images.stones};
    target_bind(out->without_emissive);
    landscape_bind(ground, noise);
    glBindTextures(FIRST_WEAR_UNIT, COUNT_OF(wear), wear);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    for (int part = 0; part < ROAD_PARTS; part++) {
        glUseProgram(shader_ready(pass->programs[part][ground->wetness.wet]));
        strip_mesh_draw(&ground->road[part], gpu, viewpoint);
    }
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
}
