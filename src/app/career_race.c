#include "app/career_race.h"

#include "career/championship.h"
#include "view/hud/readout.h"

#include <assert.h>
#include <string.h>

static_assert(LAP_SPLITS <= TIMING_MARKS, "the HUD has room for a record's splits");

static void offer_cup(CareerRace *race, const Career *career, int players, RaceOffers *offers) {
    const Cup *cup = &career->cups.cups[career->cup];
    const CupAttempt *attempt = championship_attempt(career, career->cup, players);
    for (int i = 0; i < MAX_CARS; i++) {
        race->points[i] = championship_points(&career->cups, i + 1);
    }
    snprintf(race->title, sizeof race->title, "%s, race %d of %d", cup->name,
             1 + (attempt ? attempt->race_count : 0), cup->race_count);
    offers->points = race->points;
    offers->title = race->title;
}

static void introduce_ghosts(const Timekeeper *keeper, RaceView *view) {
    char all[sizeof(Error)] = "";
    for (int i = 0; i < keeper->session->desc.players && keeper->choice != GHOST_NONE; i++) {
        char line[2 * FIELD_TEXT_SIZE];
        const TimedPlayer *player = &keeper->players[i];
        const LapRecord *own = &player->own.lap;
        const char *mismatch = lap_key_mismatch(&own->key, &player->key);
        if (keeper->choice == GHOST_PRO) {
            const ProGhosts *pro = &player->pro;
            float lap_s = pro->flying.count > 0 ? pro->flying.lap_s : pro->standing.lap_s;
            snprintf(line, sizeof line, "Ghost: the pro, %s", readout_lap_time(lap_s).text);
        } else if (player->own.ghost.count == 0) {
            snprintf(line, sizeof line, "No ghost yet: set a time, and it will race you");
        } else {
            snprintf(line, sizeof line, "Ghost: %s, %s%s%s", own->driver,
                     readout_time(own->lap_s).text, mismatch ? "; since then the " : "",
                     mismatch ? mismatch : "");
        }
        if (!strstr(all, line)) {
            size_t used = strlen(all);
            snprintf(all + used, sizeof all - used, "%s%s", used > 0 ? "\n" : "", line);
        }
    }
    if (all[0]) {
        race_view_announce(view, all, false);
    }
}

static HudRecord hud_record_of(const TimedPlayer *player) {
    const LapRecord *record = &player->record;
    HudRecord shown = {
        .splits.count = record->splits_s.count,
        .outdated = lap_key_mismatch(&record->key, &player->key) != NULL,
        .set_on_lap = player->set_on_lap,
    };
    memcpy(shown.splits.at_s, record->splits_s.values, sizeof record->splits_s.values);
    return shown;
}

static void show(const Timekeeper *keeper, RaceView *view) {
    for (int i = 0; i < keeper->session->desc.players; i++) {
        view->hud.records[i] = hud_record_of(&keeper->players[i]);
        view->hud.ghosts[i] = timekeeper_ghost(keeper, i, view->frame.cars[i].laps_done);
        scene_show_ghost(view->scene, i, view->hud.ghosts[i]);
    }
}

void career_race_begin(CareerRace *race, Game *game, const Run *run, RaceScreen *screen) {
    Career *career = &game->career;
    int asked = game->options->ghost;
    GhostChoice choice = asked == NOT_GIVEN ? career->profile.race.ghost : (GhostChoice)asked;
    career_race_end(race, game);
    Error error;
    if (timekeeper_open(&race->keeper, career, run->session, choice, &error)) {
        introduce_ghosts(&race->keeper, game->display.view);
    } else {
        game_complain(game, &error);
    }
    race->keeper.unofficial = run->plan.track_text != NULL;
    show(&race->keeper, game->display.view);
    screen->offers.hints = !career->profile.hints_seen;
    if (career->cup != NO_CUP) {
        offer_cup(race, career, run->plan.players, &screen->offers);
    }
}

void career_race_update(CareerRace *race, Game *game, const Run *run, const RaceScreen *screen) {
    Career *career = &game->career;
    Error error;
    if (!timekeeper_judge(&race->keeper, &error)) {
        game_complain(game, &error);
    }
    show(&race->keeper, game->display.view);
    if (career->cup != NO_CUP && !career->cup_scored && screen->phase == PHASE_RESULTS) {
        championship_score(career, career->cup, run->plan.players, &screen->result);
        career->cup_scored = true;
    }
}

void career_race_hide_ghosts(RaceView *view) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        view->hud.ghosts[i] = NULL;
        scene_show_ghost(view->scene, i, NULL);
    }
}

void career_race_end(CareerRace *race, Game *game) {
    Error error;
    if (!timekeeper_close(&race->keeper, &error)) {
        game_complain(game, &error);
    }
}
