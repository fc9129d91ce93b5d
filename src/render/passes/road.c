#include "render/passes/road.h"

#include "render/shader.h"

/* As in shaders/common/road_wear.glsl. */
#define FIRST_WEAR_UNIT 8

bool road_pass_create(RoadPass *pass, GpuPool *pool, RenderQuality quality, Error *error) {
    bool plain = quality == QUALITY_LOW;
    ShaderDesc middle = {
        .vertex = "road.vert", .fragment = "road.frag", .defines = plain ? "#define PLAIN\n" : ""};
    ShaderDesc verges = middle;
    verges.defines = "#define PLAIN\n#define VERGES\n";
    pass->images = road_images_create(pool);
    return shader_load(pool, &middle, &pass->middle_program, error) &&
           shader_load(pool, &verges, &pass->verges_program, error);
}

void road_pass_draw(const RoadPass *pass, Gpu *gpu, Landscape *ground, GLuint noise,
                    const Viewpoint *viewpoint, const GBuffer *out) {
    GLuint wear[] = {pass->images.ruts, pass->images.stones};
    target_bind(out->without_emissive);
    landscape_bind(ground, noise);
    glBindTextures(FIRST_WEAR_UNIT, COUNT_OF(wear), wear);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glUseProgram(pass->middle_program);
    strip_mesh_draw(&ground->road, gpu, viewpoint);
    glUseProgram(pass->verges_program);
    strip_mesh_draw(&ground->verges, gpu, viewpoint);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
}
