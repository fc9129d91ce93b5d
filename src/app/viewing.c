#include "app/viewing.h"

#include <SDL_stdinc.h>

static const float ELEVATIONS_DEG[] = {
    [SHOWPIECE_MODEL] = 18, [SHOWPIECE_CAR] = 7, [SHOWPIECE_TRACK] = 32};

static bool find_clip(const Showpiece *piece, const char *name, int *out, Error *error) {
    char names[sizeof(Error)] = "";
    for (int i = 0; piece->model && i < piece->model->clip_count; i++) {
        const char *own = piece->model->clips[i].name;
        if (SDL_strcasecmp(own, name) == 0) {
            *out = i;
            return true;
        }
        SDL_strlcat(names, i > 0 ? ", " : "", sizeof names);
        SDL_strlcat(names, own, sizeof names);
    }
    return fail(error, "--clip: %s has no clip \"%s\"; it has %s", piece->name, name,
                names[0] ? names : "none");
}

/* What was not given is suited to the showpiece. */
static ViewerControls first_controls(const Options *options, const Showpiece *piece) {
    ViewerControls controls = options->viewer;
    Orbit *orbit = &controls.orbit;
    controls.channel = options->channel;
    controls.time_h = options->time_h == NOT_GIVEN ? piece->track.daytime.time_h : options->time_h;
    controls.collision |= piece->model && !model_is_drawn(piece->model);
    controls.skeleton |= piece->kind == SHOWPIECE_TRACK && !options->out;
    if (controls.exhibit.travel == NOT_GIVEN) {
        controls.exhibit.travel = exhibit_resting_travel(&piece->car);
    }
    if (orbit->elevation_deg == NOT_GIVEN) {
        orbit->elevation_deg = ELEVATIONS_DEG[piece->kind];
    }
    if (orbit->distance_m == NOT_GIVEN) {
        orbit_fit(orbit, piece);
    }
    return controls;
}

bool viewing_open(Viewing *viewing, const char *name, const Options *options, Error *error) {
    viewing->room = (Showroom){0};
    if (!workbench_open(&viewing->bench, (Library){options->assets}, name, error)) {
        return false;
    }
    const Showpiece *piece = viewing->bench.piece;
    ViewerScreen *screen = &viewing->screen;
    ViewerControls controls = first_controls(options, piece);
    if (options->clip && !find_clip(piece, options->clip, &controls.clip, error)) {
        return false;
    }
    *screen = workbench_screen(&viewing->bench, controls);
    screen->controls.orbit.distance_m = controls.orbit.distance_m;
    screen->page = options->clip ? VIEWER_CLIPS : screen->page;
    if (options->page != NOT_GIVEN) {
        if (!viewer_screen_has_page(screen, options->page)) {
            return fail(error, "--page: there is no %s page for %s",
                        VIEWER_PAGE_NAMES[options->page], piece->name);
        }
        screen->page = options->page;
    }
    if (options->clip_frame != NOT_GIVEN && showpiece_has_clips(piece)) {
        screen->controls.clip_s = options->clip_frame / viewer_screen_frames_per_s(screen);
        screen->paused = true;
    }
    return true;
}

void viewing_close(Viewing *viewing) {
    showroom_close(&viewing->room);
    workbench_close(&viewing->bench);
}
