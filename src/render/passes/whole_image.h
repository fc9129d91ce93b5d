/* whole_image.h: binds a texture for WHOLE_IMAGE of shaders/common/texel.glsl. */
#pragma once

#include "render/view_targets.h"

/* `format` is the texture's own, and that which the shader names. */
static inline void whole_image_bind(const Gpu *gpu, GLuint unit, GLuint texture, GLenum format) {
    if (gpu->software) {
        glBindImageTexture(unit, texture, 0, GL_FALSE, 0, GL_READ_ONLY, format);
    } else {
        glBindTextureUnit(unit, texture);
    }
}

/* For shaders/common/gbuffer_whole.glsl. It binds the samplers too. */
static inline void gbuffer_bind_whole(const Gpu *gpu, const GBuffer *gbuffer) {
    const GLuint *textures = gbuffer->textures;
    gbuffer_bind_textures(gbuffer);
    whole_image_bind(gpu, GBUFFER_COLOUR, textures[GBUFFER_COLOUR], GL_RGBA8);
    whole_image_bind(gpu, GBUFFER_NORMAL, textures[GBUFFER_NORMAL], GL_RG16);
    whole_image_bind(gpu, GBUFFER_FINISH, textures[GBUFFER_FINISH], GL_RGBA8);
    whole_image_bind(gpu, GBUFFER_EMISSIVE, textures[GBUFFER_EMISSIVE], GL_RGBA8);
}
