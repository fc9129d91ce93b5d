/* channel.h: the pass that shows one channel of the G-buffer in place of the lit picture. */
#pragma once

#include "render/view_targets.h"

typedef struct {
    GLuint program;
} ChannelPass;

bool channel_pass_create(ChannelPass *pass, GpuPool *pool, Error *error);
void channel_pass_draw(const ChannelPass *pass, Gpu *gpu, const GBuffer *gbuffer,
                       RenderChannel channel, Target out);
