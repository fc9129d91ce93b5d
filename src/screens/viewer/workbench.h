/* workbench.h: what lies under the viewer's pages: the showpiece and its car.json, kept up with the
 * files, with the pages' edits and with the handling tests. It calls no OpenGL. */
#pragma once

#include "core/jobs.h"
#include "core/watch.h"
#include "screens/viewer/viewer_screen.h"

/* It must stay where it is. */
typedef struct {
    Library library;
    const char *name; /* once a read-only car has been saved, the path of its copy */
    Arena name_arena;
    Watch *watch;
    CarDraft draft;
    Showpiece *piece;
    CarKeys keys; /* the screen's, as they were last acted on */
    bool needs_loading;

    /* One worker loads or tests at a time, and has the rest to itself. */
    Jobs *working; /* or null */
    Arena job_arena;
    ShowpieceFile file; /* of a load; its path is null for a test */
    const char *text;
    Showpiece *loaded;
    Car tested;
    Trials trials;
} Workbench;

/* `name` is as showpiece_find takes it, and must outlive the bench. This load is not left to a
 * worker. Even on failure, end with workbench_close. */
bool workbench_open(Workbench *bench, Library library, const char *name, Error *error);
void workbench_close(Workbench *bench);

ViewerScreen workbench_screen(Workbench *bench, ViewerControls controls);

/* Acts on what the pages changed or asked for. Gives false if a save failed; the screen's trouble
 * then says why. */
bool workbench_obey(Workbench *bench, ViewerScreen *screen);

/* Call it every frame. It gives a showpiece that has just been loaded, or null. That must then go
 * to workbench_adopt or to showpiece_free. Nothing is begun while `busy`, as during a drag. */
Showpiece *workbench_poll(Workbench *bench, ViewerScreen *screen, double now_s, bool busy);

/* Frees the showpiece before. */
void workbench_adopt(Workbench *bench, ViewerScreen *screen, Showpiece *piece);
