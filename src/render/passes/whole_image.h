/* whole_image.h: binds a texture for WHOLE_IMAGE of shaders/common/texel.glsl. */
#pragma once

#include "render/gpu.h"

/* `format` is the texture's own, and that which the shader names. */
static inline void whole_image_bind(const Gpu *gpu, GLuint unit, GLuint texture, GLenum format) {
    if (gpu->software) {
        glBindImageTexture(unit, texture, 0, GL_FALSE, 0, GL_READ_ONLY, format);
    } else {
        glBindTextureUnit(unit, texture);
    }
}
