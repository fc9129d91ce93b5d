#include "screens/viewer/workbench.h"

#include "core/log.h"
#include "editor/own_copy.h"

#include <string.h>

static void warn_of(const Showpiece *piece) {
    for (const Problem *problem = piece->warnings.first; problem; problem = problem->next) {
        log_warning("%s", problem->message);
    }
    if (piece->flaw) {
        log_warning("%s", piece->flaw);
    }
}

/* The part of a load that is quick. */
static bool read_files(Workbench *bench, Error *error) {
    if (!showpiece_find(&bench->job_arena, &bench->library, bench->name, &bench->file, error)) {
        return false;
    }
    bool is_track = bench->file.kind == SHOWPIECE_TRACK;
    if (!is_track && !car_draft_read(&bench->draft, bench->file.path, error)) {
        return false;
    }
    bench->text = is_track ? NULL : arena_printf(&bench->job_arena, "%s", bench->draft.text);
    return true;
}

static bool load(void *context, int item, Error *error) {
    (void)item;
    Workbench *bench = context;
    bench->loaded = showpiece_load(&bench->library, bench->file, bench->text, error);
    return bench->loaded != NULL;
}

static bool test(void *context, int item, Error *error) {
    (void)item;
    Workbench *bench = context;
    return verdict_measure(&bench->tested, &bench->piece->surfaces, &bench->trials, error);
}

bool workbench_open(Workbench *bench, Library library, const char *name, Error *error) {
    *bench = (Workbench){library, name, .watch = watch_create()};
    Watch *outer = watch_record(bench->watch);
    bool opened = read_files(bench, error) && load(bench, 0, error);
    watch_record(outer);
    if (opened) {
        bench->piece = bench->loaded;
        bench->loaded = NULL;
        warn_of(bench->piece);
    }
    return opened;
}

void workbench_close(Workbench *bench) {
    Error unheeded;
    if (bench->working) {
        jobs_finish(bench->working, &unheeded);
    }
    showpiece_free(bench->loaded);
    showpiece_free(bench->piece);
    watch_destroy(bench->watch);
    arena_free(&bench->job_arena);
    arena_free(&bench->draft.arena);
    arena_free(&bench->name_arena);
}

static void note_keys(Workbench *bench, const ViewerScreen *screen) {
    memcpy(&bench->keys, &screen->keys, sizeof bench->keys);
}

ViewerScreen workbench_screen(Workbench *bench, ViewerControls controls) {
    ViewerScreen screen = viewer_screen_create(bench->piece, &bench->draft, controls);
    screen.verdict.outdated = true;
    note_keys(bench, &screen);
    return screen;
}

/* Edits */

static bool same_model_keys(const CarDraft *draft, const char *text) {
    CarDraft changed = {.path = draft->path, .saved = draft->text, .text = text};
    return !car_draft_has_edited(&changed, TAKE_KEY) &&
           !car_draft_has_edited(&changed, PLACING_KEY);
}

/* A change to how the model is read needs a load, which tells if it is wrong. Any other is tried at
 * once, and dropped if it is refused. */
static void try_text(Workbench *bench, ViewerScreen *screen, const char *text) {
    CarDraft *draft = &bench->draft;
    Showpiece *piece = bench->piece;
    bool is_loading = bench->working && bench->file.path;
    screen->trouble.message[0] = '\0';
    if (piece->kind != SHOWPIECE_CAR || bench->needs_loading || is_loading ||
        !same_model_keys(draft, text)) {
        draft->text = text;
        bench->needs_loading = true;
        return;
    }
    if (showpiece_retune(piece, draft->path, text, &screen->trouble)) {
        draft->text = text;
        screen->verdict.outdated = true;
    }
    screen->keys.tuning = piece->car.tuning;
}

static bool save_copy(Workbench *bench, Error *error) {
    if (!car_draft_save_copy(&bench->draft, bench->piece->name, error)) {
        return false;
    }
    bench->name = arena_printf(&bench->name_arena, "%s", bench->draft.path);
    bench->needs_loading = true;
    return true;
}

static bool save(Workbench *bench, ViewerScreen *screen) {
    bool was_bare = library_is_model(bench->draft.path);
    bool copies = !was_bare && own_copy_is_needed(bench->draft.path);
    if (!(copies ? save_copy(bench, &screen->trouble)
                 : car_draft_save(&bench->draft, &screen->trouble))) {
        return false;
    }
    watch_accept(bench->watch, bench->draft.path);
    bench->needs_loading |= was_bare || screen->unread.message[0]; /* the save may have mended it */
    screen->trouble.message[0] = '\0';
    screen->verdict.saved = screen->verdict.outdated ? (Trials){0} : screen->verdict.now;
    return true;
}

bool workbench_obey(Workbench *bench, ViewerScreen *screen) {
    CarDraft *draft = &bench->draft;
    if (!showpiece_is_meant_for_car(bench->piece)) {
        return true;
    }
    ViewerRequest request = screen->request;
    const char *text = car_draft_with_changes(draft, &bench->keys, &screen->keys);
    if (request == VIEWER_PUT_BACK || request == VIEWER_REVERT) {
        text = request == VIEWER_REVERT ? draft->saved
                                        : car_draft_with_saved_key(draft, screen->put_back);
    }
    if (strcmp(text, draft->text) != 0) {
        try_text(bench, screen, text);
    }
    if (request == VIEWER_PUT_BACK || request == VIEWER_REVERT) {
        car_draft_read_model_keys(draft, &screen->keys);
    }
    note_keys(bench, screen);
    bool saves = request == VIEWER_SAVE || request == VIEWER_SAVE_AND_LEAVE ||
                 (request == VIEWER_DRIVE && !car_draft_is_saved(draft));
    return !saves || save(bench, screen);
}

/* Work */

static void refuse(Error *shown, const Error *error) {
    log_warning("%s", error->message);
    *shown = *error;
}

static void begin_load(Workbench *bench, ViewerScreen *screen) {
    Error error;
    bench->needs_loading = false;
    Watch *outer = watch_record(bench->watch);
    if (read_files(bench, &error)) {
        bench->working = jobs_start(&bench->job_arena, 1, load, bench);
    } else {
        refuse(&screen->unread, &error);
    }
    watch_record(outer);
}

static void begin_test(Workbench *bench) {
    bench->file.path = NULL;
    bench->tested = bench->piece->car;
    bench->text = arena_printf(&bench->job_arena, "%s", bench->draft.text);
    bench->working = jobs_start(&bench->job_arena, 1, test, bench);
}

static Showpiece *finish_work(Workbench *bench, ViewerScreen *screen) {
    Error error;
    bool done = jobs_finish(bench->working, &error);
    bench->working = NULL;
    Verdict *verdict = &screen->verdict;
    if (!bench->file.path) {
        verdict->now = done ? bench->trials : (Trials){0};
        verdict->outdated = strcmp(bench->text, bench->draft.text) != 0;
        verdict->saved =
            strcmp(bench->text, bench->draft.saved) == 0 ? verdict->now : verdict->saved;
    }
    if (!done) {
        refuse(bench->file.path ? &screen->unread : &screen->trouble, &error);
    }
    Showpiece *loaded = bench->loaded;
    bench->loaded = NULL;
    return loaded;
}

Showpiece *workbench_poll(Workbench *bench, ViewerScreen *screen, double now_s, bool busy) {
    if (bench->working) {
        return jobs_done_count(bench->working) > 0 ? finish_work(bench, screen) : NULL;
    }
    arena_free(&bench->job_arena);
    bench->needs_loading |= watch_poll(bench->watch, now_s) != NULL;
    if (bench->needs_loading && !busy) {
        begin_load(bench, screen);
    } else if (!bench->needs_loading && screen->verdict.outdated &&
               screen->page == VIEWER_HANDLING) {
        begin_test(bench);
    }
    return NULL;
}

void workbench_adopt(Workbench *bench, ViewerScreen *screen, Showpiece *piece) {
    showpiece_free(bench->piece);
    bench->piece = piece;
    warn_of(piece);
    Take marks = screen->keys.take;
    viewer_screen_show(screen, piece);
    if (!screen->keys.take.given && !marks.given) {
        screen->keys.take = marks;
    }
    screen->trouble = screen->unread = (Error){0};
    screen->verdict.outdated = true;
    note_keys(bench, screen);
}
