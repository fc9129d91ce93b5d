#include "render/passes/exposure.h"

#include "render/shader.h"

#define BLOCK_ADAPTATION 8
#define STORAGE_ADAPTATION 0
#define LIGHT_UNIT GBUFFER_TEXTURES
#define UNIFORM_STEP 0

bool exposure_pass_create(ExposurePass *pass, GpuPool *pool, Error *error) {
    return shader_load(pool, &(ShaderDesc){.compute = "exposure.comp"}, &pass->program, error);
}

Adaptation adaptation_create(GpuPool *pool) {
    Vec4 block = v4(1, 0, 0, 0);
    return (Adaptation){buffer_create(pool, &block, sizeof block)};
}

void adaptation_bind(Adaptation adaptation) {
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_ADAPTATION, adaptation.buffer);
}

void exposure_pass_adapt(const ExposurePass *pass, const GBuffer *gbuffer, GLuint light,
                         float step_s, Adaptation adaptation) {
    gbuffer_bind_textures(gbuffer);
    glBindTextureUnit(LIGHT_UNIT, light);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, STORAGE_ADAPTATION, adaptation.buffer);
    glUseProgram(pass->program);
    glUniform1f(UNIFORM_STEP, step_s);
    glDispatchCompute(1, 1, 1);
    gpu_barrier(GL_UNIFORM_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
}
