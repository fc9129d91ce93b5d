/* channel.h: the pass that shows one channel of the G-buffer, or the light, in place of the
 * finished picture. */
#pragma once

#include "render/view_targets.h"

typedef struct {
    GLuint program;
} ChannelPass;

bool channel_pass_create(ChannelPass *pass, GpuPool *pool, Error *error);
void channel_pass_draw(const ChannelPass *pass, Gpu *gpu, const GBuffer *gbuffer, GLuint light,
                       RenderChannel channel, Target out);
