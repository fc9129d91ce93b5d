/* sketch.h: all that can be told from a track's text at once, on every frame of a drag. */
#pragma once

#include "editor/draft.h"
#include "editor/things.h"

typedef struct {
    const char *path;
    const Surfaces *surfaces;
    ModelShelf *shelf;           /* for modules */
    const Draft *shown;          /* whose land things stand on; or null */
    const struct Sketch *lender; /* or null: it outlives this one, which may share its outline */
} SketchDesc;

/* Zeroed, it is ready to be read into. */
typedef struct Sketch {
    Arena arena;
    const char *text;
    cJSON *root;
    Things things;
    Module *modules; /* one for each of those things; one that cannot be read is a bare point */
    float time_h;
    bool has_road;
    Track outline;     /* as track_load_outline gives it */
    const char *fault; /* why there is no road, or null */
    uint64_t land_key; /* of all but the props, the lights, the time and the words */
} Sketch;

/* The text is copied, and may be the sketch's own. */
void sketch_read(Sketch *sketch, const SketchDesc *desc, const char *text);
void sketch_free(Sketch *sketch);

/* For a thing that need not be in any text yet. */
bool sketch_find_module(Arena *arena, const SketchDesc *desc, const Thing *thing, Module *out,
                        Error *error);

/* Null if it has none, or the draft lacks it. `shown` may be null. */
const Model *thing_model(const Thing *thing, const Draft *shown);

/* The shown track, with its props and lights as the sketch has them, and one more prop unless
 * `carried` is null. It has no scatter but what is solid. */
Track sketch_furnish(Arena *arena, const Sketch *sketch, const Draft *shown, const Thing *carried);
