/* sky.h: what a track says of its sky (docs/tracks.md). */
#pragma once

typedef struct {
    int unused;
} SkyDef;
