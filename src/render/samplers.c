#include "render/samplers.h"

#define STIPPLE_MIP_BIAS (-1.5f)

static GLuint sampler_create(GpuPool *pool, GLint shrinking, GLint enlarging, GLint wrap) {
    GLuint sampler;
    glCreateSamplers(1, &sampler);
    glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, shrinking);
    glSamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, enlarging);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wrap);
    glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wrap);
    return gpu_pool_add(pool, GPU_SAMPLER, sampler);
}

void samplers_create(GpuPool *pool) {
    GLuint nearest = sampler_create(pool, GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE);
    for (GLuint unit = NEAREST_UNIT; unit < STIPPLE_UNIT; unit++) {
        glBindSampler(unit, nearest);
    }
    GLuint stipple = sampler_create(pool, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST, GL_REPEAT);
    glSamplerParameterf(stipple, GL_TEXTURE_LOD_BIAS, STIPPLE_MIP_BIAS);
    if (gpu_is_software()) {
        glSamplerParameteri(stipple, SRGB_DECODING, SRGB_LEFT_ENCODED);
    }
    glBindSampler(STIPPLE_UNIT, stipple);
    glBindSampler(FINEST_NOISE_UNIT, sampler_create(pool, GL_LINEAR, GL_LINEAR, GL_REPEAT));
}
