#include "render/samplers.h"

#define STIPPLE_MIP_BIAS (-1.5f)

static GLuint nearest_sampler(GpuPool *pool, GLint shrinking, GLint wrap) {
    GLuint sampler;
    glCreateSamplers(1, &sampler);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, shrinking);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrap);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrap);
    return gpu_pool_add(pool, GPU_SAMPLER, sampler);
}

void samplers_create(GpuPool *pool) {
    GLuint nearest = nearest_sampler(pool, GL_NEAREST, GL_CLAMP_TO_EDGE);
    for (GLuint unit = NEAREST_UNIT; unit < STIPPLE_UNIT; unit++) {
        glBindSampler(unit, nearest);
    }
    GLuint stipple = nearest_sampler(pool, GL_NEAREST_MIPMAP_NEAREST, GL_REPEAT);
    glSamplerParameterf(stipple, GL_TEXTURE_LOD_BIAS, STIPPLE_MIP_BIAS);
    glBindSampler(STIPPLE_UNIT, stipple);
}
