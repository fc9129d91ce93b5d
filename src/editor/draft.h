/* draft.h: the track and the racing line that a text gives, built on a worker. */
#pragma once

#include "ai/line/racing_line.h"
#include "content/library.h"
#include "content/model_shelf.h"
#include "core/jobs.h"
#include "core/problems.h"

/* Drafts share their models until one of the files changes. */
typedef struct {
    ModelShelf models;
    int users;
} SharedShelf;

SharedShelf *shared_shelf_create(void);
void shared_shelf_release(SharedShelf *shelf);

/* Its texts are copied. The car must outlive the draft. */
typedef struct {
    const char *path;
    const char *text;
    const char *carried; /* a model that is wanted besides, named as in the text; or null */
    const Surfaces *surfaces;
    const Car *car;
    SharedShelf *shelf;
    uint64_t land_key; /* only kept, for the caller */

    /* Or null. If the text gives no track, this one is built instead, so that the models that the
     * text names can still be shown. */
    const char *stand_in_text;
    uint64_t stand_in_key;

    void (*prepare)(const Track *track); /* or null: more work for the worker */
} DraftDesc;

typedef struct NamedModel {
    const char *name; /* as the text has it */
    int model;        /* of the track's, or -1 if it could not be read */
    const struct NamedModel *next;
} NamedModel;

typedef struct {
    Arena arena;
    Arena job_arena;
    DraftDesc desc;
    Jobs *job;

    bool stands; /* the track could be built */
    Track track; /* none of its props is loose or plays a clip, so all can be stood anew */
    const char *track_text; /* these two are the stand-in's, if the track is */
    uint64_t track_key;
    const NamedModel *models;
    RacingLine line; /* it has no nodes if the car cannot drive the road */
    Problems problems;
} Draft;

/* Returns at once. Read nothing of the draft until it is done. */
Draft *draft_start(const DraftDesc *desc);
bool draft_is_done(const Draft *draft);
void draft_finish(Draft *draft);

/* It takes null, and waits if it must. */
void draft_destroy(Draft *draft);

/* Null if the draft was not asked for that model. */
const NamedModel *draft_find_model(const Draft *draft, const char *name);
