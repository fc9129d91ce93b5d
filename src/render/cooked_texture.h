/* cooked_texture.h: puts cooked textures on the GPU. */
#pragma once

#include "content/cook/texture_cook.h"
#include "render/gpu.h"

/* How a world's images are kept and filtered. */
typedef struct {
    int anisotropy;
    bool expand; /* store plain texels, as is done anyway if the driver lacks the format */
} Texturing;

typedef struct {
    const CookedTexture *textures; /* one, or one for each layer; all of one kind and size */
    int layers;                    /* above 0 makes an array */
    Texturing texturing;
    const char *label;
} CookedTextureDesc;

typedef struct {
    GLuint texture;
    size_t bytes;
} UploadedTexture;

/* It repeats. A finish is read as occlusion, roughness and metalness, and a normal's blue as 1. */
UploadedTexture cooked_texture_create(GpuPool *pool, const CookedTextureDesc *desc);
