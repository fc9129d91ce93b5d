/* showpiece.h: what the viewer shows: a car or any other model on level ground, or a track. */
#pragma once

#include "content/car.h"
#include "content/library.h"
#include "core/problems.h"
#include "sim/prop_hulls.h"

typedef enum {
    SHOWPIECE_MODEL,
    SHOWPIECE_CAR,
    SHOWPIECE_TRACK
} ShowpieceKind;

typedef struct {
    const char *path;   /* of a JSON file or a model */
    ShowpieceKind kind; /* a model may still prove to be a car or a track */
    bool is_folder;     /* a model that was named by itself is no track, though it be a module */
} ShowpieceFile;

typedef struct {
    Arena arena;
    ShowpieceKind kind;
    const char *name;
    Surfaces surfaces;
    Track track;        /* itself, or the ground */
    Car car;            /* of SHOWPIECE_CAR */
    const Model *model; /* null for a track */
    const char *flaw;   /* if it is meant for a car but is shown as a model, the reason */
    Problems warnings;

    /* A model that is very small or large is shown at another size. */
    float scale;
    Mat4 stand; /* from its own space to the world's */
    Box bounds; /* in the world, at rest */

    const ModelHulls
        *hulls; /* of each of the track's models; or else one, the model's or the car's */
} Showpiece;

/* `name` is a path, or the name of a car or a track. */
bool showpiece_find(Arena *arena, const Library *library, const char *name, ShowpieceFile *out,
                    Error *error);

/* `car_text` stands for car.json, and is null for a track. It calls no OpenGL. Null on failure. */
Showpiece *showpiece_load(const Library *library, ShowpieceFile file, const char *car_text,
                          Error *error);

/* It takes null. */
void showpiece_free(Showpiece *piece);

/* As car_retune_text, for a car. */
bool showpiece_retune(Showpiece *piece, const char *path, const char *car_text, Error *error);

/* Whether it has a car.json to edit. */
static inline bool showpiece_is_meant_for_car(const Showpiece *piece) {
    return piece->kind == SHOWPIECE_CAR || piece->flaw;
}

static inline bool showpiece_has_clips(const Showpiece *piece) {
    return piece->model && piece->model->clip_count > 0;
}
