#include "render/passes/channel.h"

#include "render/shader.h"

#define LIGHT_UNIT GBUFFER_TEXTURES
#define UNIFORM_CHANNEL 0

bool channel_pass_create(ChannelPass *pass, GpuPool *pool, Error *error) {
    return shader_load(pool, &(ShaderDesc){.fragment = "channel.frag"}, &pass->program, error);
}

void channel_pass_draw(const ChannelPass *pass, Gpu *gpu, const GBuffer *gbuffer, GLuint light,
                       RenderChannel channel, Target out) {
    target_bind(out);
    gbuffer_bind_textures(gbuffer);
    glBindTextureUnit(LIGHT_UNIT, light);
    glProgramUniform1i(pass->program, UNIFORM_CHANNEL, (GLint)channel);
    gpu_draw_screen(gpu, pass->program);
}
