/* track_parts.h: the readers that track_load calls in turn, one for each part of track.json. */
#pragma once

#include "content/track.h"
#include "core/json.h"

#define TRACK_MOST_COORDINATE_M 10000

typedef struct {
    Arena *arena;   /* for what the track keeps */
    Arena *scratch; /* for what is needed only while reading */
    const char *path;
    Track *track;
} TrackReader;

/* Each takes the value of its own key, which is null where the file has none. */
bool track_read_road(const TrackReader *reader, const cJSON *road, Error *error);
bool track_read_terrain(const TrackReader *reader, const cJSON *terrain, Error *error);
bool track_read_props(const TrackReader *reader, const cJSON *props, Error *error);
