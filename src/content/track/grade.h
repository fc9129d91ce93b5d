/* grade.h: a track's colour grading (docs/tracks.md). */
#pragma once

typedef struct {
    int unused;
} Grade;
