/* splashes.h: the water that is flying in a world, as fans that tear into strands. */
#pragma once

#include "render/renderer.h"

#define WORLD_MOST_SPLASHES 4096

/* Laid out as in shaders/splashes.vert. */
typedef struct {
    Vec3 centre;
    float radius_m; /* half its width at the tip */
    Vec3 stretch_m; /* from its centre to its tip */
    float torn;     /* 0 for a whole sheet, and 1 for strands and mist */
    float cover;    /* 0 when it is gone */
    float pattern;  /* any number from 0 to 1 */
    float root_radius_m;
    float muddiness; /* 0 for clear water, and 1 for brown */
} Splash;

typedef struct {
    Splash all[WORLD_MOST_SPLASHES];
    int count;
} SplashList;

/* Shows the list in place of the last. It is not copied, and must last until the next. */
void world_show_splashes(RenderWorld *world, const SplashList *list);
