/* scatter.h: what is scattered over a track by rule (docs/tracks.md). */
#pragma once

typedef struct {
    int unused;
} Scatter;
