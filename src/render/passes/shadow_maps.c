#include "render/passes/shadow_maps.h"

#include <assert.h>

#define SLOPE_BIAS 1.5f

static GLuint depths_create(GpuPool *pool, GLuint maps, const TextureDesc *desc) {
    GLuint view;
    glGenTextures(1, &view);
    glTextureView(view, GL_TEXTURE_2D_ARRAY, maps, desc->format, 0, 1, 0, (GLuint)desc->layers);
    glTextureParameteri(view, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTextureParameteri(view, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTextureParameteri(view, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTextureParameteri(view, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return gpu_pool_add(pool, GPU_TEXTURE, view);
}

ShadowMaps shadow_maps_create(GpuPool *pool, GLenum format, int count, int size,
                              const char *label) {
    assert(count <= MOST_SHADOW_MAPS);
    size = count > 0 ? size : 1;
    TextureDesc desc = {.format = format,
                        .width = size,
                        .height = size,
                        .layers = int_max(count, 1),
                        .label = label};
    ShadowMaps maps = {.texture = texture_create(pool, &desc)};
    maps.depths = depths_create(pool, maps.texture, &desc);
    glTextureParameteri(maps.texture, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTextureParameteri(maps.texture, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);

    for (int i = 0; i < count; i++) {
        maps.layers[i] = target_create(pool, (PixelSize){size, size}, NULL, 0, 0);
        glNamedFramebufferTextureLayer(maps.layers[i].framebuffer, GL_DEPTH_ATTACHMENT,
                                       maps.texture, 0, i);
    }
    return maps;
}

void shadow_maps_clear(const ShadowMaps *maps, int layer) {
    const float farthest = 0;
    target_bind(maps->layers[layer]);
    glClearBufferfv(GL_DEPTH, 0, &farthest);
}

void shadow_maps_begin_casting(void) {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-SLOPE_BIAS, -1);
}

void shadow_maps_end_casting(void) {
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_DEPTH_TEST);
}
