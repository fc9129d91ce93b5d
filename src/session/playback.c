#include "session/playback.h"

#include "session/entry_list.h"

#include <SDL_stdinc.h>

#include <stdlib.h>
#include <string.h>

/* By its name if it is the library's, so that the replay plays on any machine, and else by its
 * whole path, so that it plays from any folder. */
static void name_asset(const RaceContent *content, const char *kind, const char *path,
                       char out[REPLAY_PATH_SIZE]) {
    Arena scratch = {0};
    const char *name = library_name_of(&scratch, &content->library, kind, path);
    char *whole = name ? NULL : realpath(path, NULL);
    snprintf(out, REPLAY_PATH_SIZE, "%s", name ? name : whole ? whole : path);
    free(whole);
    arena_free(&scratch);
}

ReplayInfo playback_describe(const Session *session, float time_h) {
    const RaceContent *content = session->desc.content;
    ReplayInfo info = {.track_hash = content->track_hash,
                       .reverse = content->reverse,
                       .time_h = time_h,
                       .state_hash = sim_hash(session->sim),
                       .surface_count = content->surfaces.count};
    name_asset(content, "track", content->track_path, info.track);
    snprintf(info.track_name, sizeof info.track_name, "%s", content->track.name);
    for (int i = 0; i < info.surface_count; i++) {
        snprintf(info.surfaces[i], sizeof info.surfaces[i], "%s", content->surfaces.defs[i].name);
    }
    for (int i = 0; i < session->sim->car_count; i++) {
        const Entrant *entrant = &session->entrants[i];
        ReplayEntrant *out = &info.entrants[i];
        *out = (ReplayEntrant){.car_hash = session->kinds[i]->hash,
                               .paint = entrant->paint,
                               .number = entrant->number,
                               .player = entrant->player};
        snprintf(out->name, sizeof out->name, "%s", entrant->name);
        name_asset(content, "car", session->kinds[i]->path, out->car);
    }
    return info;
}

void playback_open(Playback *playback, const Replay *replay, const Session *session) {
    *playback = (Playback){.replay = replay};
    sim_describe(session->sim, &playback->resting);

    /* One that is gone becomes the first. */
    for (int i = 0; i < replay->info.surface_count; i++) {
        Error error;
        surfaces_find(&session->desc.content->surfaces, replay->info.surfaces[i],
                      &playback->surfaces[i], &error);
    }
}

static int surface_today(const Playback *playback, int surface) {
    return surface < 0 ? surface : playback->surfaces[int_min(surface, MAX_SURFACES - 1)];
}

static bool has_props(const Playback *playback) {
    return playback->replay->info.prop_count == playback->resting.prop_count;
}

void playback_frame(const Playback *playback, int tick, RaceFrame *out) {
    *out = playback->resting;
    replay_frame(playback->replay, tick, out);
    if (!has_props(playback)) {
        out->prop_count = playback->resting.prop_count;
        memcpy(out->props, playback->resting.props, sizeof out->props);
    }
    for (CarFrame *car = out->cars; car < out->cars + out->car_count; car++) {
        for (WheelFrame *wheel = car->wheels; wheel < car->wheels + WHEEL_COUNT; wheel++) {
            *wheel = (WheelFrame){.travel_m = wheel->travel_m,
                                  .steer_rad = wheel->steer_rad,
                                  .turn_rad = wheel->turn_rad,
                                  .spin_radps = wheel->spin_radps,
                                  .load_n = wheel->load_n,
                                  .surface = surface_today(playback, wheel->surface)};
        }
    }
}

void playback_events(const Playback *playback, int tick, SimEvents *out) {
    replay_events(playback->replay, tick, out);
    int props = has_props(playback) ? playback->resting.prop_count : 0;
    int kept = 0;
    for (int i = 0; i < out->count; i++) {
        SimEvent event = out->items[i];
        event.surface = surface_today(playback, event.surface);
        if (event.part < (event.kind == EVENT_KNOCKED ? props : CAR_MOST_PARTS)) {
            out->items[kept++] = event;
        }
    }
    out->count = kept;
}

static bool list_cars(const ReplayInfo *info, RaceContentDesc *desc, Error *error) {
    for (int i = 0; i < info->car_count; i++) {
        if (!entry_list_add_kind(desc, info->entrants[i].car)) {
            return fail(error, "a race may have up to %d kinds of car", RACE_MOST_KINDS);
        }
    }
    return true;
}

static void enter_cars(Venue *venue, const ReplayInfo *info) {
    Session *session = venue->session;
    for (int i = 0; i < info->car_count; i++) {
        const ReplayEntrant *recorded = &info->entrants[i];
        Entrant *entrant = &session->entrants[i];
        session->kinds[i] = race_content_car(venue->content, recorded->car);
        *entrant = (Entrant){.car = &session->kinds[i]->car,
                             .paint = recorded->paint,
                             .number = recorded->number,
                             .player = recorded->player};
        SDL_utf8strlcpy(entrant->name, recorded->name, sizeof entrant->name);
    }
}

Venue *venue_open(Arena *arena, const Replay *replay, Library library, const Settings *settings,
                  Error *error) {
    const ReplayInfo *info = &replay->info;
    RaceContentDesc content = {.library = library, .track = info->track, .reverse = info->reverse};
    Venue *venue = ARENA_NEW(arena, Venue);
    if (list_cars(info, &content, error)) {
        venue->content = race_content_load(arena, &content, error);
    }
    if (!venue->content) {
        return NULL;
    }
    SessionDesc desc = {venue->content, settings, .laps = 1, .ai = info->car_count};
    venue->session = session_create(arena, &desc);
    enter_cars(venue, info);
    playback_open(&venue->playback, replay, venue->session);
    return venue;
}

void venue_close(Venue *venue) {
    session_destroy(venue->session);
}

bool venue_has_news(const Venue *venue, Error *out) {
    const ReplayInfo *info = &venue->playback.replay->info;
    int tick_count = venue->playback.replay->tick_count;
    if (tick_count < info->tick_count) {
        error_set(out, "this replay was cut short, and has %d s of the race's %d",
                  tick_count / TICKS_PER_SECOND, info->tick_count / TICKS_PER_SECOND);
        return true;
    }
    if (info->track_hash != venue->content->track_hash) {
        error_set(out, "%s has changed since this race, so the cars may not fit its road",
                  venue->content->track.name);
        return true;
    }
    for (int i = 0; i < info->car_count; i++) {
        const RaceCar *kind = venue->session->kinds[i];
        if (info->entrants[i].car_hash != kind->hash) {
            error_set(out, "%s has changed since this race, which is shown as it was driven",
                      kind->car.tuning.name);
            return true;
        }
    }
    return false;
}
