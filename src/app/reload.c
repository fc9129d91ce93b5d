#include "app/reload.h"

#include "content/sound.h"
#include "core/log.h"

#include <SDL_stdinc.h>

#define MOST_SHOWN_WARNINGS 2

void reload_open(Reload *reload, Run *run, Display *display) {
    *reload = (Reload){.run = run, .display = display, .watch = watch_create()};
}

static void tidy(Reload *reload) {
    arena_free(&reload->arena);
    content_arenas_free(&reload->content_arenas);
    arena_free(&reload->warnings.arena);
    reload->warnings = (Problems){0};
    reload->reading = NULL;
    reload->content = NULL;
}

static void forget_changes(Reload *reload) {
    arena_free(&reload->outdated.arena);
    reload->outdated = (Outdated){0};
}

void reload_close(Reload *reload) {
    Error unheeded;
    if (reload->reading) {
        jobs_finish(reload->reading, &unheeded);
    }
    tidy(reload);
    forget_changes(reload);
    watch_destroy(reload->watch);
    reload->watch = NULL;
}

static bool is_sound(const char *path) {
    return path_has_ending(path, ".ogg") || path_has_ending(path, ".wav");
}

static void note_sound(Outdated *outdated, const char *path) {
    ChangedSound sound = {path, outdated->sounds};
    outdated->sounds = arena_copy(&outdated->arena, &sound, sizeof sound);
}

/* Stamps are compared, since one file may be known by several paths. */
static bool is_tuning(const RaceContent *content, const char *path) {
    uint64_t stamp = watch_stamp(path);
    bool tuning = false;
    for (int i = 0; i < content->kind_count; i++) {
        tuning |= watch_stamp(content->cars[i].path) == stamp;
    }
    return tuning && stamp != 0 && !library_is_model(path);
}

/* Gives whether any of the watch's files has changed. `outdated` is set if they count for more than
 * a sound or a tuning. */
static bool take_note(Reload *reload, Watch *watch, bool *outdated, double now_s) {
    const char *changed = watch_poll(watch, now_s);
    if (!changed) {
        return false;
    }
    for (int i = 0; i < watch_change_count(watch); i++) {
        const char *path = watch_change(watch, i);
        if (is_tuning(reload->run->content, path)) {
            reload->outdated.tuning = true;
        } else if (!is_sound(path)) {
            *outdated = true;
        } else {
            note_sound(&reload->outdated, path);
        }
    }
    SDL_utf8strlcpy(reload->changed, path_last_name(changed), sizeof reload->changed);
    return true;
}

static bool has_changed(Reload *reload, double now_s) {
    bool changed = take_note(reload, reload->watch, &reload->outdated.scene, now_s);
    for (int part = 0; part < PART_COUNT; part++) {
        changed |=
            take_note(reload, reload->run->watches[part], &reload->outdated.parts[part], now_s);
    }
    return changed;
}

/* The race would only warn of one that is broken, and fall silent there. */
static bool check_sounds(const Reload *reload, Error *error) {
    for (const ChangedSound *sound = reload->outdated.sounds; sound; sound = sound->next) {
        if (watch_stamp(sound->path) != 0 && !sound_check_whole(sound->path, error)) {
            return false;
        }
    }
    return true;
}

static bool outdates_content(const Outdated *outdated) {
    return outdated->parts[PART_CARS] || outdated->parts[PART_TRACK];
}

/* Whatever stops a retuning, such as another model, is for a whole reading to take up or name. */
static bool read_changes(void *context, int item, Error *error) {
    (void)item;
    Reload *reload = context;
    const Run *run = reload->run;
    Outdated *outdated = &reload->outdated;
    if (!check_sounds(reload, error)) {
        return false;
    }
    if (outdated->tuning && !outdates_content(outdated)) {
        watch_record(run->watches[PART_CARS]);
        reload->content = race_content_retuned(&reload->content_arenas.rest, run->content, error);
    }
    outdated->parts[PART_CARS] |= outdated->tuning && !reload->content;
    if (outdates_content(outdated)) {
        reload->content = run_read_content(&reload->content_arenas, run, outdated->parts, error);
        return reload->content != NULL;
    }
    return true;
}

/* The old session and its view stay until the new ones are known to be good. */
static bool take_up_content(Reload *reload, Error *error) {
    Run *run = reload->run;
    Arena session_arena = {0};
    Session *session = session_succeed(&session_arena, run->session, reload->content);
    if (reload->display && !display_replace(reload->display, run, session, error)) {
        session_destroy(session);
        arena_free(&session_arena);
        return false;
    }
    run_take_over(run, reload->content, &reload->content_arenas, session, &session_arena);
    return true;
}

static bool take_up(Reload *reload, Error *error) {
    Run *run = reload->run;
    Display *display = reload->display;
    if (outdates_content(&reload->outdated)) {
        if (!take_up_content(reload, error)) {
            return false;
        }
    } else if (reload->outdated.scene && display &&
               !display_replace(display, run, run->session, error)) {
        return false;
    } else if (reload->outdated.tuning) {
        run_retune(run, reload->content);
    }
    if (display) {
        display_renew_sound(display);
    }
    forget_changes(reload);
    return true;
}

static void tell_of_success(Reload *reload) {
    snprintf(reload->message, sizeof reload->message, "Reloaded %s", reload->changed);
    int count = 0;
    for (const Problem *warning = reload->warnings.first; warning; warning = warning->next) {
        log_warning("%s", warning->message);
        if (count++ < MOST_SHOWN_WARNINGS) {
            SDL_strlcat(reload->message, "\n", sizeof reload->message);
            SDL_strlcat(reload->message, warning->message, sizeof reload->message);
        }
    }
}

static bool finish(Reload *reload, Error *error) {
    return jobs_finish(reload->reading, error) && take_up(reload, error);
}

ReloadNews reload_update(Reload *reload, double now_s) {
    bool changed = !reload->reading && !reload->run->joined && has_changed(reload, now_s);
    bool is_read = reload->reading && jobs_done_count(reload->reading) > 0;
    if (!changed && !is_read) {
        return RELOAD_NO_NEWS;
    }
    Watch *outer_watch = watch_record(reload->watch);
    Problems *outer_problems = problems_gather(&reload->warnings);
    Error error;
    ReloadNews news = RELOAD_BEGUN;
    if (changed) {
        snprintf(reload->message, sizeof reload->message, "Reading %s", reload->changed);
        reload->reading = jobs_start(&reload->arena, 1, read_changes, reload);
    } else {
        news = finish(reload, &error) ? RELOAD_DONE : RELOAD_REFUSED;
    }
    problems_gather(outer_problems);
    watch_record(outer_watch);

    if (news == RELOAD_DONE) {
        tell_of_success(reload);
    } else if (news == RELOAD_REFUSED) {
        SDL_strlcpy(reload->message, error.message, sizeof reload->message);
    }
    if (is_read) {
        tidy(reload);
    }
    return news;
}
