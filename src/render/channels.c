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

    /* Offered by the shade stage. */
    [CHANNEL_FIRST_OFFERED] = "raw-occlusion",
    "cascades",
    "land-shade",
    "lamp-shadows",

    /* By the stages of lamps and reflections. */
    "lamp-counts",
    "live-environment",
    "traced",
    "reflections",

    /* By the effects stage. */
    "wheel-sharp",
    "wheel-half",
    "beams",
    "dust-shadow",
    "dust",

    /* By the camera stage. */
    "history",
    "confusion",
    "dof",
    "streaks",
    "blur-tiles",
    "motion-blur",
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
