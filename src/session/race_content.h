/* race_content.h: all that is loaded and baked for a race, and outlasts its restarts. */
#pragma once

#include "ai/guide.h"
#include "content/library.h"
#include "sim/prop_hulls.h"

#define RACE_MOST_KINDS 8

typedef struct {
    Library library;
    const char *track; /* a name or a path, as library_find takes them */
    const char *car;
    bool reverse;
    const char *other_cars[RACE_MOST_KINDS - 1]; /* nulls and repeats are passed over */
    const char *track_text;                      /* as TrackDesc takes it */
} RaceContentDesc;

/* One kind of car. */
typedef struct {
    const char *name; /* as it was asked for */
    const char *id;   /* the name of its folder */
    const char *path;
    uint64_t hash; /* see identity.h */
    Car car;
    TrackGuide guide;
} RaceCar;

typedef struct {
    Library library;
    const char *track_id; /* the name of its folder */
    const char *track_path;
    uint64_t track_hash;
    bool reverse;
    Surfaces surfaces;
    Track track;
    const ModelHulls *hulls;
    RaceCar cars[RACE_MOST_KINDS];
    int kind_count;
} RaceContent;

/* Null on failure, which a road that the car cannot drive is too. */
RaceContent *race_content_load(Arena *arena, const RaceContentDesc *desc, Error *error);

/* The three steps of that. Either of the first two may be taken again in a copy, and then the last.
 */
bool race_content_read_cars(Arena *arena, const RaceContentDesc *desc, RaceContent *content,
                            Error *error);
bool race_content_read_track(Arena *arena, const RaceContentDesc *desc, RaceContent *content,
                             Error *error);
bool race_content_bake(Arena *arena, RaceContent *content, Error *error);

/* The car that was asked for by that name or, for null, the first. */
const RaceCar *race_content_car(const RaceContent *content, const char *name);

/* A copy that shares the track and the models, with each car's JSON read again and its lines baked.
 * Null on failure. It only reads `content`, so the race can go on meanwhile. */
RaceContent *race_content_retuned(Arena *arena, const RaceContent *content, Error *error);

/* Takes the cars of such a copy. Each session of this content then needs session_retune. */
void race_content_retune(RaceContent *content, const RaceContent *retuned);
