#include "app/loading.h"

#include "core/clock.h"
#include "core/cook.h"
#include "core/jobs.h"
#include "core/log.h"
#include "screens/loading.h"

#include <limits.h>
#include <time.h>

/* Seldom, as a software renderer would take the processors from the work. */
#define REDRAW_S 0.1

/* How many batches there will be is not known, so each fills this much of what is left of its
 * phase's part of the bar. */
#define BATCH_SHARE 0.35f

typedef struct {
    const char *doing;
    float end_share;
} Phase;

static const Phase READING = {"Reading the track", 0.4f};
static const Phase BUILDING = {"Building the scene", 0.92f};
static const Phase COMPILING = {"Compiling shaders", 1};

static const char *const OCCASIONS[] = {
    [MODE_RACE] = "Race", [MODE_TIME_TRIAL] = "Time trial", [MODE_FREE_ROAM] = "Free roam"};

typedef struct {
    Display *display;
    Run *run;
    const RacePlan *plan;
    const Options *options;
    const Settings *settings;
    LoadingScreen screen;
    const Phase *phase;
    float phase_share; /* at which it began */
    int batches_before;
    double drawn_s;
} Loading;

static void draw(Loading *loading) {
    Display *display = loading->display;
    PixelSize size = window_drawable_size(display->window);
    window_stay_awake();
    display_begin(display, size);
    loading_screen_draw(display->canvas, &loading->screen, size);
    display_end(display);
    display_present(display);
    loading->drawn_s = clock_wall_s();
}

static void show_progress(void *context) {
    Loading *loading = context;
    if (clock_wall_s() < loading->drawn_s + REDRAW_S) {
        return;
    }
    CookProgress cooking = cook_progress();
    int batches = cooking.batches - loading->batches_before;
    char doing[FIELD_TEXT_SIZE];
    if (batches > 0 && cooking.done < cooking.count) {
        snprintf(doing, sizeof doing, "Preparing %s: %d of %d", cooking.name, cooking.done,
                 cooking.count);
        loading->screen.doing = doing;
    }
    if (batches > 0) {
        float done = (float)(batches - 1) + (float)cooking.done / (float)int_max(cooking.count, 1);
        float share =
            lerp(loading->phase->end_share, loading->phase_share, powf(1 - BATCH_SHARE, done));
        loading->screen.share = greater(loading->screen.share, share);
    }
    draw(loading);
    loading->screen.doing = loading->phase->doing;
}

static void begin_phase(Loading *loading, const Phase *phase) {
    loading->phase_share = loading->phase ? loading->phase->end_share : 0;
    loading->phase = phase;
    loading->batches_before = cook_progress().batches;
    loading->screen.doing = phase->doing;
    loading->screen.share = loading->phase_share;
    draw(loading);
}

static bool open_run(void *context, int item, Error *error) {
    (void)item;
    Loading *loading = context;
    return run_open_plan(loading->run, loading->plan, loading->options, loading->settings, error);
}

/* The run needs no OpenGL, so all of it is read on a worker. The view is made here, where the
 * screen is drawn whenever that waits for workers. */
static bool open_in_phases(Loading *loading, Arena *scratch, Error *error) {
    begin_phase(loading, &READING);
    if (!jobs_finish(jobs_start(scratch, 1, open_run, loading), error)) {
        return false;
    }
    begin_phase(loading, &BUILDING);
    if (!display_show_run(loading->display, loading->run, error)) {
        return false;
    }
    renderer_rehearse(loading->display->renderer);
    begin_phase(loading, &COMPILING);
    return true;
}

/* Null if it cannot be read, and then the race itself will fail and say why. */
static const TrackCard *read_card(Arena *arena, const RacePlan *plan, Library library) {
    TrackCard *card = ARENA_NEW(arena, TrackCard);
    Surfaces *surfaces = ARENA_NEW(arena, Surfaces);
    const char *path;
    Error error;
    if (!library_find(arena, &library, "track", plan->track, &path, &error) ||
        !surfaces_load(arena, library_file(arena, &library, SURFACES_FILE), surfaces, &error) ||
        !track_card_load(arena, path, surfaces, card, &error)) {
        return NULL;
    }
    if (!track_card_load_preview(arena, card, &error)) {
        log_warning("%s", error.message);
    }
    return card;
}

bool loading_open_race(Display *display, Run *run, const RacePlan *plan, const Options *options,
                       const Settings *settings, Error *error) {
    Arena scratch = {0};
    Loading loading = {display,
                       run,
                       plan,
                       options,
                       settings,
                       .screen = {.card = read_card(&scratch, plan, (Library){options->assets}),
                                  .occasion = OCCASIONS[plan->mode],
                                  .settings = settings,
                                  .tip = (int)(time(NULL) % INT_MAX)}};
    jobs_while_waiting(show_progress, &loading);
    bool opened = open_in_phases(&loading, &scratch, error);
    jobs_while_waiting(NULL, NULL);
    arena_free(&scratch);
    return opened;
}
