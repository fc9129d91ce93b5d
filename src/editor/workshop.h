/* workshop.h: a track that is being edited, with all that follows from its text.
 *
 * The sketch follows each change at once. A draft follows on a worker, and brings the racing line.
 * A scene is slow to make, so the draft that is shown gives way only to one whose land or models
 * differ, and never during a drag; in between, sketch_furnish keeps its props and lights true. */
#pragma once

#include "core/watch.h"
#include "editor/document.h"
#include "editor/edits.h"
#include "editor/palette.h"
#include "editor/sketch.h"

typedef struct {
    Library library;
    TrackName track;
    const char *car;                     /* a name or a path: the one whose line is shown */
    void (*prepare)(const Track *track); /* as DraftDesc has it, for a draft that may be shown */
} WorkshopDesc;

typedef struct {
    Arena arena;
    WorkshopDesc desc;
    Document document;
    Car car;
    Watch *watch;

    /* These are read again when a file changes. */
    Arena stock_arena;
    Surfaces surfaces;
    Palette props;
    Palette modules;
    ModelShelf module_shelf;
    SharedShelf *shelf;
    int edition;

    Sketch settled;                /* of the document's text */
    Sketch trial;                  /* of what is being tried; it has no root at other times */
    int revision;                  /* it grows whenever a sketch changes */
    char carried[FIELD_TEXT_SIZE]; /* the name of a model that is about to be placed, or empty */

    Draft *building; /* any of these may be null, and the last two may be one */
    Draft *latest;
    Draft *shown;

    /* Each is empty, unless a file has changed outside and cannot be read. */
    Error file_trouble;  /* of track.json, which a save mends */
    Error stock_trouble; /* of the surfaces */
} Workshop;

/* Waits for the first draft. A track that cannot be built still opens, so that it can be mended.
 * Even on failure, end with workshop_close. */
bool workshop_open(Workshop *workshop, const WorkshopDesc *desc, Error *error);
void workshop_close(Workshop *workshop);

/* The trial, if there is one. */
const Sketch *workshop_sketch(const Workshop *workshop);
SketchDesc workshop_sketch_desc(Workshop *workshop);

/* For edits.h. It is always of the settled text, so a drag gathers no error. */
Editing workshop_editing(const Workshop *workshop, Arena *arena);

/* Shows a text without making it a step. Null ends the trial. */
void workshop_try(Workshop *workshop, const char *text);

/* These end any trial, and are otherwise as the document's. `text` may be the trial's. */
void workshop_change(Workshop *workshop, const char *text, const char *label);
const char *workshop_go(Workshop *workshop, HistoryWay way);
bool workshop_save(Workshop *workshop, Error *error);

typedef struct {
    bool new_scene; /* `shown` is another, and the last one is gone */
    FileNews file;
} WorkshopNews;

/* Once a frame. While `dragging`, neither the text nor `shown` changes. */
WorkshopNews workshop_update(Workshop *workshop, double now_s, bool dragging);

/* What a draft of the sketch would have. */
uint64_t workshop_land_key(const Workshop *workshop);

/* Whether the latest draft is of an older text, or is still to be shown. */
bool workshop_is_behind(const Workshop *workshop);

/* Whether the text is free of faults, as far as is yet known. */
bool workshop_can_drive(const Workshop *workshop);

/* What is wrong with the track, faults first. Gives their number. */
int workshop_problems(const Workshop *workshop, Problem *out, int most);
