/* controls.h: what both the viewer's pages and the command line can set. */
#pragma once

#include "screens/viewer/exhibit.h"
#include "screens/viewer/orbit.h"

typedef enum {
    VIEWER_POSE,
    VIEWER_CLIPS,
    VIEWER_HANDLING,
    VIEWER_INSPECT,
    VIEWER_PAGE_COUNT
} ViewerPage;

/* Ends with a null. */
extern const char *const VIEWER_PAGE_NAMES[VIEWER_PAGE_COUNT + 1];

typedef struct {
    Exhibit exhibit;
    Orbit orbit;
    RenderChannel channel;
    float time_h;
    bool skeleton; /* of a track, its road */
    bool collision;
    bool dimensions;
    int clip;
    float clip_s;
} ViewerControls;
