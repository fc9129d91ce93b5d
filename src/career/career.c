#include "career/career.h"

#include <SDL_stdinc.h>

#include <string.h>

/* So that typing a name, or dragging a slider, writes the file once. */
#define SETTLING_S 1.0f

const char *career_path(const Career *career, Arena *arena, const char *name) {
    return arena_printf(arena, "%s/%s", career->folder, name);
}

static void gather(bool succeeded, const Error *cause, Error *all) {
    if (!succeeded) {
        SDL_strlcat(all->message, all->message[0] ? "\n" : "", sizeof all->message);
        SDL_strlcat(all->message, cause->message, sizeof all->message);
    }
}

bool career_open(Career *career, const char *folder, Library library, Error *error) {
    memset(career, 0, sizeof *career);
    Arena *arena = &career->arena;
    career->folder = arena_printf(arena, "%s", folder);
    career->library = library;
    career->cup = NO_CUP;
    profile_reset(&career->profile);

    const char *profile = career_path(career, arena, PROFILE_FILE);
    const char *progress = career_path(career, arena, PROGRESS_FILE);
    const char *records = career_path(career, arena, RECORDS_FILE);
    const char *cups = library_file(arena, &library, CUPS_FILE);
    Error cause;
    error->message[0] = '\0';
    gather(career_progress_load(progress, &career->progress, &cause), &cause, error);
    gather(records_load(records, &career->records, &cause), &cause, error);
    gather(profile_load(profile, &career->profile, &cause), &cause, error);
    gather(cups_load(cups, &career->cups, &cause), &cause, error);
    career->seen = career->profile;
    return !error->message[0];
}

void career_close(Career *career) {
    records_free(&career->records);
    arena_free(&career->arena);
}

bool career_keep(Career *career, float step_s, Error *error) {
    /* A difference in padding would cost only a needless save. */
    if (SDL_memcmp(&career->profile, &career->seen, sizeof(Profile)) != 0) {
        memcpy(&career->seen, &career->profile, sizeof(Profile));
        career->profile_unsaved = true;
        career->unchanged_s = 0;
    }
    career->unchanged_s += step_s;

    Arena scratch = {0};
    Error cause;
    error->message[0] = '\0';
    if (career->progress_unsaved) {
        career->progress_unsaved = false;
        const char *path = career_path(career, &scratch, PROGRESS_FILE);
        gather(career_progress_save(path, &career->progress, &cause), &cause, error);
    }
    if (career->profile_unsaved && career->unchanged_s >= SETTLING_S) {
        career->profile_unsaved = false;
        const char *path = career_path(career, &scratch, PROFILE_FILE);
        gather(profile_save(path, &career->profile, &cause), &cause, error);
    }
    arena_free(&scratch);
    return !error->message[0];
}

bool career_has_paint(const Career *career, const Paint *paint) {
    const char *cup = career->cups.cups[paint->cup].name;
    return cup_progress_of(&career->progress, cup)->medal >= paint->medal;
}

void career_paint_hint(const Career *career, const Paint *paint, char *text, size_t size) {
    snprintf(text, size, "Win %s in the %s", MEDAL_NAMES[paint->medal],
             career->cups.cups[paint->cup].name);
}

bool career_has_car(const Career *career, const char *name) {
    Arena scratch = {0};
    const char *path;
    Error missing;
    bool found = name[0] && library_find(&scratch, &career->library, "car", name, &path, &missing);
    arena_free(&scratch);
    return found;
}

PlayerPlan career_player(const Career *career, int player) {
    const PlayerProfile *profile = &career->profile.players[player];
    PlayerPlan plan = {
        .car = career_has_car(career, profile->car) ? profile->car : NULL,
        .name = profile->name,
        .setup = profile->setup,
    };
    int paint = cups_find_paint(&career->cups, profile->paint);
    if (paint >= 0 && career_has_paint(career, &career->cups.paints[paint])) {
        plan.painted = true;
        plan.paint = career->cups.paints[paint].colour;
    }
    return plan;
}
