#include "render/passes/road.h"

#include "render/shader.h"

#include <stdio.h>

/* As in shaders/common/road_wear.glsl. */
#define FIRST_WEAR_UNIT 8

bool road_pass_create(RoadPass *pass, GpuPool *pool, RenderQuality quality, Error *error) {
    pass->images = road_images_create(pool);
    for (int wet = 0; wet < 2; wet++) {
        char defines[FIELD_TEXT_SIZE];
        ShaderDesc desc = {.vertex = "road.vert",
                           .fragment = "road.frag",
                           .defines = defines,
                           .plain = quality == QUALITY_LOW};
        const char *weather = wetness_defines(wet, quality);
        snprintf(defines, sizeof defines, "%s", weather);
        if (!shader_load(pool, &desc, &pass->middle_programs[wet], error)) {
            return false;
        }
        snprintf(defines, sizeof defines, "%s#define VERGES\n", weather);
        if (!shader_load(pool, &desc, &pass->verges_programs[wet], error)) {
            return false;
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
    glUseProgram(pass->middle_programs[ground->wetness.wet]);
    strip_mesh_draw(&ground->road, gpu, viewpoint);
    glUseProgram(pass->verges_programs[ground->wetness.wet]);
    strip_mesh_draw(&ground->verges, gpu, viewpoint);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
}
