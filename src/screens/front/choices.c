#include "screens/front/choices.h"

#include "screens/front/online/online_pages.h"

#include <SDL_stdinc.h>

#include <assert.h>
#include <string.h>

#define NOON_H 12.0f
#define EVEN_HALF_DAY_H 6.0f
#define SUNSET_SEARCH_H 0.05f

static Profile *profile_of(const Front *front) {
    return &front->desc.career->profile;
}

void choices_set_text(char chosen[FIELD_TEXT_SIZE], const char *text) {
    SDL_utf8strlcpy(chosen, text, FIELD_TEXT_SIZE);
}

static const char *widest_place(const Catalogue *catalogue) {
    const TrackEntry *widest = catalogue->tracks;
    for (int i = 1; i < catalogue->track_count; i++) {
        const TrackEntry *entry = &catalogue->tracks[i];
        widest = entry->card.land_m2 > widest->card.land_m2 ? entry : widest;
    }
    return widest->listing.name;
}

/* The cups say what a new player starts with: their first track, and their rivals' first car. */
void choices_settle(Front *front) {
    const Catalogue *catalogue = front->catalogue;
    const Career *career = front->desc.career;
    const Cups *cups = &career->cups;
    RaceChoices *race = &profile_of(front)->race;
    if (!race->track[0]) {
        choices_set_text(race->track, cups->cups[0].races[0].track);
    }
    if (!race->place[0]) {
        choices_set_text(race->place, widest_place(catalogue));
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        PlayerProfile *player = &profile_of(front)->players[i];
        int car = catalogue_car(catalogue, player->car[0] ? player->car : cups->rival_cars[0]);
        choices_set_text(player->car, catalogue->cars[car].listing.name);
        int paint = choices_paint(front, i);
        if (paint < 0 || !career_has_paint(career, &cups->paints[paint])) {
            player->paint[0] = '\0';
            for (int step = 0; step <= i; step++) {
                choices_step_paint(front, i, 1);
            }
        }
    }
}

static char *track_text(const Front *front) {
    RaceChoices *race = &profile_of(front)->race;
    return race->mode == MODE_FREE_ROAM ? race->place : race->track;
}

int choices_track(const Front *front) {
    return catalogue_track(front->catalogue, track_text(front));
}

void choices_set_track(Front *front, int track) {
    choices_set_text(track_text(front), front->catalogue->tracks[track].listing.name);
    front->track_age_s = 0;
}

/* Offline, every car is. */
static bool is_offered(const Front *front, int car) {
    const Client *client = online_client(front);
    for (int i = 0; client && i < client->welcome.kind_count; i++) {
        if (strcmp(client->welcome.cars[i], front->catalogue->cars[car].listing.name) == 0) {
            return true;
        }
    }
    return !client;
}

int choices_car(const Front *front, int player) {
    const char *given = online_call_of(front)->car;
    int car =
        catalogue_car(front->catalogue, given[0] ? given : profile_of(front)->players[player].car);
    return is_offered(front, car)
               ? car
               : catalogue_car(front->catalogue, online_client(front)->welcome.cars[0]);
}

void choices_step_car(Front *front, int player, int step, bool any) {
    const Catalogue *catalogue = front->catalogue;
    int from = choices_car(front, player);
    for (int i = 1; i < catalogue->car_count; i++) {
        int car = int_wrap(from + i * step, catalogue->car_count);
        if (is_offered(front, car) && (any || !catalogue->cars[car].listing.problem)) {
            online_call_of(front)->car[0] = '\0';
            choices_set_text(profile_of(front)->players[player].car,
                             catalogue->cars[car].listing.name);
            return;
        }
    }
}

int choices_paint(const Front *front, int player) {
    return cups_find_paint(&front->desc.career->cups, profile_of(front)->players[player].paint);
}

Vec3 choices_colour(const Front *front, int player) {
    int paint = choices_paint(front, player);
    const float *team = TEAMS[player].paint;
    return paint < 0 ? v3(team[0], team[1], team[2])
                     : front->desc.career->cups.paints[paint].colour;
}

void choices_step_paint(Front *front, int player, int step) {
    const Cups *cups = &front->desc.career->cups;
    int from = choices_paint(front, player);
    for (int i = 1; i <= cups->paint_count; i++) {
        const Paint *paint = &cups->paints[int_wrap(from + i * step, cups->paint_count)];
        if (career_has_paint(front->desc.career, paint)) {
            choices_set_text(profile_of(front)->players[player].paint, paint->name);
            return;
        }
    }
}

const char *choices_name(const Front *front, int player) {
    static const char *const NAMELESS[] = {"Player 1", "Player 2", "Player 3", "Player 4"};
    static_assert(COUNT_OF(NAMELESS) == MAX_PLAYERS, "each needs a name");
    const char *given = online_call_of(front)->name;
    const char *name = given[0] ? given : profile_of(front)->players[player].name;
    return name[0] ? name : NAMELESS[player];
}

int choices_rivals(const Front *front) {
    return int_min(profile_of(front)->race.rivals, MAX_CARS - choices_players(front));
}

const char *choices_car_problem(const Front *front) {
    const char *problem = NULL;
    for (int i = 0; !problem && i < choices_players(front); i++) {
        problem = front->catalogue->cars[choices_car(front, i)].listing.problem;
    }
    return problem;
}

static void choose_rival_cars(const Front *front, LineUp *line_up) {
    const Catalogue *catalogue = front->catalogue;
    const CarEntry *only = catalogue_find_car(catalogue, profile_of(front)->race.rival_car);
    bool mixed = !only || only->listing.problem;
    int count = 0;
    for (int i = 0; i < catalogue->car_count && count < MOST_RIVAL_CARS; i++) {
        const Listing *listing = &catalogue->cars[i].listing;
        if (mixed ? !listing->problem : listing == &only->listing) {
            line_up->rival_cars[count++] = listing->name;
        }
    }
}

/* So that dawn and sunset are just that, at any latitude and in any season. */
static float time_at_track_h(Daytime day, float even_h) {
    if (fabsf(even_h - NOON_H) > EVEN_HALF_DAY_H) {
        return even_h;
    }
    day.time_h = NOON_H;
    while (day.time_h + SUNSET_SEARCH_H < 2 * NOON_H && sun_direction(day).y > 0) {
        day.time_h += SUNSET_SEARCH_H;
    }
    return NOON_H + (even_h - NOON_H) * (day.time_h - NOON_H) / EVEN_HALF_DAY_H;
}

RacePlan choices_plan(const Front *front) {
    const RaceChoices *race = &profile_of(front)->race;
    const TrackEntry *track = &front->catalogue->tracks[choices_track(front)];
    RacePlan plan = {
        .track = track->listing.name,
        .reverse = race->reverse && race->mode != MODE_FREE_ROAM,
        .own_time = race->time_h >= 0,
        .time_h = time_at_track_h(track->card.daytime, race->time_h),
        .mode = race->mode,
        .difficulty = race->difficulty,
        .damage = front->desc.settings->race.damage,
        .laps = race->laps,
        .players = choices_players(front),
        .ai = race->mode == MODE_RACE ? choices_rivals(front) : 0,
    };

    /* One more may still join on the grid. */
    for (int i = 0; i < MAX_PLAYERS; i++) {
        plan.line_up.players[i] = career_player(front->desc.career, i);
        plan.line_up.players[i].car = i < plan.players ? plan.line_up.players[i].car : NULL;
    }
    if (plan.ai > 0) {
        choose_rival_cars(front, &plan.line_up);
    }
    return plan;
}
