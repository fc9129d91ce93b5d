/* glass.h: the pass that tints what is behind glass, and adds what the glass mirrors. */
#pragma once

#include "render/glass.h"

typedef struct {
    GLuint program;
} GlassPass;

bool glass_pass_create(GlassPass *pass, GpuPool *pool, const char *defines, Error *error);

/* `count` is what glass_pick gave. */
void glass_pass_draw(const GlassPass *pass, Gpu *gpu, const Glass *glass, int count,
                     const Instances *instances, Target light);
