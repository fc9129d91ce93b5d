/* race_content.h: all that is loaded and baked for a race, and outlasts its restarts. */
#pragma once

#include "ai/guide.h"
#include "content/library.h"
#include "sim/prop_hulls.h"

typedef struct {
    Library library;
    const char *track; /* a name or a path, as library_find takes them */
    const char *car;
    bool reverse;
} RaceContentDesc;

typedef struct {
    Library library;
    const char *track_id; /* the name of its folder */
    const char *track_path;
    const char *car_path;
    Surfaces surfaces;
    Track track;
    const ModelHulls *hulls;
    Car car;
    TrackGuide guide;
} RaceContent;

/* Null on failure, which a road that the car cannot drive is too. */
RaceContent *race_content_load(Arena *arena, const RaceContentDesc *desc, Error *error);

/* Reads the car's file again, and bakes the line for it. On failure nothing changes; after success,
 * each simulation of this content needs sim_retune. */
bool race_content_retune(RaceContent *content, Error *error);
