/* channels.h: the names that `--channel` takes. */
#pragma once

#include "render/renderer.h"

/* The name must be one of RENDER_CHANNEL_NAMES. */
RenderChannel channel_named(const char *name);

/* `--channel all` shows every offered picture at once, in rows. This is where it puts one. */
ViewRect channel_cell(RenderChannel offered, PixelSize view_size);
