/* card.h: what a menu shows of a track. It is read in a few milliseconds, without the land. */
#pragma once

#include "content/road.h"
#include "content/sun.h"
#include "content/surface.h"
#include "core/draw_list.h"

typedef struct TrackCard {
    char name[FIELD_TEXT_SIZE];
    char description[FIELD_TEXT_SIZE];
    const char *preview_path; /* or null */
    Photo preview;            /* not there until it has been loaded */
    float land_m2;            /* of its height map, or 0 if it has none */
    Daytime daytime;
    Road road; /* the way round that the file has it, and without its points */
    float start_m;
    float finish_m;
} TrackCard;

/* `path` is that of track.json, or of a model that is the whole track. */
bool track_card_load(Arena *arena, const char *path, const Surfaces *surfaces, TrackCard *out,
                     Error *error);

/* It succeeds for a track that has none. */
bool track_card_load_preview(Arena *arena, TrackCard *card, Error *error);
