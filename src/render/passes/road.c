#include "render/passes/road.h"

#include "render/shader.h"

bool road_pass_create(RoadPass *pass, GpuPool *pool, Error *error) {
    ShaderDesc desc = {.vertex = "road.vert", .fragment = "road.frag"};
    return shader_load(pool, &desc, &pass->program, error);
}

void road_pass_draw(const RoadPass *pass, Gpu *gpu, Landscape *ground, GLuint noise,
                    const Viewpoint *viewpoint, const GBuffer *out) {
    target_bind(out->without_emissive);
    landscape_bind(ground, noise);
    glUseProgram(pass->program);
    glEnable(GL_DEPTH_TEST);
    strip_mesh_draw(&ground->road, gpu, viewpoint);
    glDisable(GL_DEPTH_TEST);
}
