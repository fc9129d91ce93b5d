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

typedef struct {
    Display *display;
    const LoadingJob *job;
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

static bool read_job(void *context, int item, Error *error) {
    (void)item;
    const LoadingJob *job = ((Loading *)context)->job;
    return job->read(job->context, error);
}

/* The view is made on this thread, where the screen is drawn whenever that waits for workers. */
static bool open_in_phases(Loading *loading, Arena *scratch, Error *error) {
    begin_phase(loading, &READING);
    if (!jobs_finish(jobs_start(scratch, 1, read_job, loading), error)) {
        return false;
    }
    begin_phase(loading, &BUILDING);
    if (!loading->job->show(loading->job->context, error)) {
        return false;
    }
    renderer_rehearse(loading->display->renderer);
    begin_phase(loading, &COMPILING);
    return true;
}

/* Null if it cannot be read, and then the race itself will fail and say why. */
static const TrackCard *read_card(Arena *arena, const char *track, Library library) {
    TrackCard *card = ARENA_NEW(arena, TrackCard);
    Surfaces *surfaces = ARENA_NEW(arena, Surfaces);
    const char *path;
    Error error;
    if (!library_find(arena, &library, "track", track, &path, &error) ||
        !library_surfaces(arena, &library, path, surfaces, &error) ||
        !track_card_load(arena, path, surfaces, card, &error)) {
        return NULL;
    }
    if (!track_card_load_preview(arena, card, &error)) {
        log_warning("%s", error.message);
    }
    return card;
}

bool loading_open(Game *game, const LoadingJob *job, Error *error) {
    Arena scratch = {0};
    Loading loading = {
        &game->display, job,
        .screen = {.card = read_card(&scratch, job->track, (Library){game->options->assets}),
                   .occasion = job->occasion,
                   .settings = &game->settings,
                   .tip = (int)(time(NULL) % INT_MAX)}};
    jobs_while_waiting(show_progress, &loading);
    bool opened = open_in_phases(&loading, &scratch, error);
    jobs_while_waiting(NULL, NULL);
    arena_free(&scratch);
    return opened;
}
