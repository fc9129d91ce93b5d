#include "render/passes/fxaa.h"

#include "render/shader.h"

bool fxaa_pass_create(FxaaPass *pass, GpuPool *pool, Error *error) {
    return shader_load(pool, &(ShaderDesc){.fragment = "fxaa.frag"}, &pass->program, error);
}

void fxaa_pass_draw(const FxaaPass *pass, Gpu *gpu, Picture toned, Target out) {
    /* The shader gives up early where there is no edge, and leaves the copy. */
    target_copy(toned.target, out, (ViewRect){0, 0, out.size.width, out.size.height});
    target_bind(out);
    glBindTextureUnit(0, toned.texture);
    gpu_draw_screen(gpu, pass->program);
}
