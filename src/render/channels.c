#include "render/channels.h"

#include <assert.h>
#include <string.h>

const char *const RENDER_CHANNEL_NAMES[] = {
    "final",
    "base-colour",
    "normal",
    "roughness",
    "metalness",
    "occlusion",
    "material",
    "velocity",
    "emissive",
    "depth",
    "light",

    [CHANNEL_FIRST_OFFERED] = "all",

    /* Offered by the shade stage. */
    "clear-coat",
    "wetness",
    "raw-occlusion",
    "cascades",
    "land-shade",
    "lamp-shadows",

    /* By the stages of lamps and reflections. */
    "lamp-counts",
    "live-environment",
    "traced",
    "reflections",

    /* By the forward stage. */
    "water-mirror",

    /* By the effects stage. */
    "wheel-sharp",
    "wheel-half",
    "shafts",
    "beams",
    "dust-shadow",
    "dust",

    /* By the camera stage. */
    "history",
    "history-motion",
    "confusion",
    "dof",
    "streaks",
    "blur-tiles",
    "motion-blur",
    "short-streaks",
    "bloom",
    NULL,
};

RenderChannel channel_named(const char *name) {
    RenderChannel channel = CHANNEL_FINAL;
    while (strcmp(RENDER_CHANNEL_NAMES[channel], name) != 0) {
        channel++;
        assert(RENDER_CHANNEL_NAMES[channel]);
    }
    return channel;
}

ViewRect channel_cell(RenderChannel offered, PixelSize view_size) {
    const int first = CHANNEL_FIRST_OFFERED + 1;
    int count = COUNT_OF(RENDER_CHANNEL_NAMES) - 1 - first;
    int side = (int)ceilf(sqrtf((float)count));
    int index = (int)offered - first;
    PixelSize cell = {view_size.width / side, view_size.height / side};
    return (ViewRect){index % side * cell.width, index / side * cell.height, cell.width,
                      cell.height};
}
