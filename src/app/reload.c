#include "app/reload.h"

#include "content/sound.h"
#include "core/log.h"

#include <SDL_stdinc.h>

#include <string.h>

#define MOST_SHOWN_WARNINGS 2

void reload_open(Reload *reload, Run *run, Display *display) {
    *reload = (Reload){.run = run, .display = display, .watch = watch_create()};
}

static void tidy(Reload *reload) {
    arena_free(&reload->arena);
    arena_free(&reload->content_arena);
    arena_free(&reload->warnings.arena);
    reload->warnings = (Problems){0};
    reload->reading = NULL;
}

void reload_close(Reload *reload) {
    Error unheeded;
    if (reload->reading) {
        jobs_finish(reload->reading, &unheeded);
    }
    tidy(reload);
    watch_destroy(reload->watch);
    reload->watch = NULL;
}

static bool is_sound(const char *path) {
    return path_has_ending(path, ".ogg") || path_has_ending(path, ".wav");
}

static Outdated outdated_by(const RaceContent *content, const char *path) {
    for (int i = 0; i < content->kind_count; i++) {
        if (strcmp(content->cars[i].path, path) == 0 && !library_is_model(path) &&
            watch_stamp(path) != 0) {
            return OUTDATES_TUNING;
        }
    }
    return is_sound(path) ? OUTDATES_SOUND : OUTDATES_ALL;
}

/* The race would only warn of one that is broken, and fall silent there. */
static bool check_sounds(Watch *watch, Error *error) {
    bool sound = true;
    for (int i = 0; sound && i < watch_change_count(watch); i++) {
        const char *path = watch_change(watch, i);
        Arena scratch = {0};
        Sound loaded;
        sound = !is_sound(path) || !file_exists(path) || sound_load(&scratch, path, &loaded, error);
        arena_free(&scratch);
    }
    return sound;
}

/* Whatever stops a retuning, such as another model, is for a whole reading to take up or name. */
static bool read_changes(void *context, int item, Error *error) {
    (void)item;
    Reload *reload = context;
    const Run *run = reload->run;
    if (!check_sounds(reload->watch, error)) {
        return false;
    }
    reload->scope = reload->outdated;
    if (reload->scope == OUTDATES_TUNING) {
        reload->content = race_content_retuned(&reload->content_arena, run->content, error);
        reload->scope = reload->content ? OUTDATES_TUNING : OUTDATES_ALL;
    }
    if (reload->scope == OUTDATES_ALL) {
        reload->content = run_read_content(&reload->content_arena, run, error);
    }
    return reload->scope == OUTDATES_SOUND || reload->content;
}

static void begin(Reload *reload, const char *changed) {
    for (int i = 0; i < watch_change_count(reload->watch); i++) {
        Outdated outdated = outdated_by(reload->run->content, watch_change(reload->watch, i));
        reload->outdated = outdated > reload->outdated ? outdated : reload->outdated;
    }
    const char *slash = strrchr(changed, '/');
    SDL_utf8strlcpy(reload->changed, slash ? slash + 1 : changed, sizeof reload->changed);
    snprintf(reload->message, sizeof reload->message, "Reading %s", reload->changed);
    reload->reading = jobs_start(&reload->arena, 1, read_changes, reload);
}

/* The old session and its view stay until the new ones are known to be good. */
static bool take_up_all(Reload *reload, Error *error) {
    Run *run = reload->run;
    Arena session_arena = {0};
    Session *session = session_succeed(&session_arena, run->session, reload->content);
    if (reload->display && !display_replace(reload->display, run, session, error)) {
        session_destroy(session);
        arena_free(&session_arena);
        return false;
    }
    run_take_over(run, reload->content, &reload->content_arena, session, &session_arena);
    return true;
}

static bool take_up(Reload *reload, Error *error) {
    if (reload->scope == OUTDATES_ALL && !take_up_all(reload, error)) {
        return false;
    }
    if (reload->scope == OUTDATES_TUNING) {
        run_retune(reload->run, reload->content);
    }
    if (reload->display) {
        display_renew_sound(reload->display);
    }
    reload->outdated = OUTDATES_NOTHING;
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
    const char *changed = reload->reading ? NULL : watch_poll(reload->watch, now_s);
    bool is_read = reload->reading && jobs_done_count(reload->reading) > 0;
    if (!changed && !is_read) {
        return RELOAD_NO_NEWS;
    }
    Watch *outer_watch = watch_record(reload->watch);
    Problems *outer_problems = problems_gather(&reload->warnings);
    Error error;
    ReloadNews news = RELOAD_BEGUN;
    if (changed) {
        begin(reload, changed);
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
