#include "career/championship.h"

#include <assert.h>
#include <string.h>

static const CupProgress *progress_of(const Career *career, int cup) {
    return cup_progress_of(&career->progress, career->cups.cups[cup].name);
}

Medal championship_medal(const Career *career, int cup) {
    return progress_of(career, cup)->medal;
}

bool championship_is_open(const Career *career, int cup) {
    return cup == 0 || championship_medal(career, cup - 1) > MEDAL_NONE;
}

/* Its index, or the count. */
static int find_attempt(const CupProgress *progress, int players) {
    int index = 0;
    while (index < progress->attempt_count && progress->attempts[index].players != players) {
        index++;
    }
    return index;
}

static bool fits(const CupAttempt *attempt, const Cup *cup) {
    bool same = attempt->race_count <= cup->race_count;
    for (int i = 0; same && i < attempt->race_count; i++) {
        same = strcmp(attempt->results[i].track, cup->races[i].track) == 0;
    }
    return same;
}

const CupAttempt *championship_attempt(const Career *career, int cup, int players) {
    const CupProgress *progress = progress_of(career, cup);
    int index = find_attempt(progress, players);
    const CupAttempt *attempt = progress->attempts + index;
    return index < progress->attempt_count && fits(attempt, &career->cups.cups[cup]) ? attempt
                                                                                     : NULL;
}

bool championship_is_over(const Career *career, int cup, int players) {
    const CupAttempt *attempt = championship_attempt(career, cup, players);
    return attempt && attempt->race_count == career->cups.cups[cup].race_count;
}

LineUp championship_line_up(const Career *career, int players) {
    const Cups *cups = &career->cups;
    LineUp line_up = {0};
    int count = 0;

    /* From the second. The first is a new player's and the all-rounder, and in it the first rival,
     * who is the quickest, would seldom lose. */
    for (int i = 1; i <= cups->rival_car_count; i++) {
        const char *car = cups->rival_cars[i % cups->rival_car_count];
        if (career_has_car(career, car)) {
            line_up.rival_cars[count++] = car;
        }
    }
    for (int i = 0; i < players; i++) {
        line_up.players[i] = career_player(career, i);
    }
    if (!line_up.players[0].car) {
        line_up.players[0].car = line_up.rival_cars[int_max(count - 1, 0)];
    }
    return line_up;
}

RacePlan championship_plan(const Career *career, int cup, int players) {
    assert(!championship_is_over(career, cup, players));
    const CupAttempt *attempt = championship_attempt(career, cup, players);
    const CupRace *race = &career->cups.cups[cup].races[attempt ? attempt->race_count : 0];
    LineUp line_up = championship_line_up(career, players);
    line_up.rival_handicap = race->handicap;
    return (RacePlan){
        .track = race->track,
        .reverse = race->reverse,
        .own_time = race->time_h != TRACKS_OWN_TIME,
        .time_h = race->time_h,
        .mode = MODE_RACE,
        .difficulty = race->difficulty,
        .laps = race->laps,
        .players = players,
        .ai = CUP_FIELD - players,
        .line_up = line_up,
    };
}

int championship_points(const Cups *cups, int place) {
    return place >= 1 && place <= cups->points.count ? (int)cups->points.values[place - 1] : 0;
}

static int count_places(const CupStanding *standing, int place) {
    int count = 0;
    for (int i = 0; i < CUP_MOST_RACES; i++) {
        count += standing->places[i] == place;
    }
    return count;
}

static int rank_of(int place) {
    return place > 0 ? place : CUP_FIELD + 1;
}

/* Above zero if `a` is ahead. */
static int lead_of(const CupStanding *a, const CupStanding *b) {
    int lead = a->points - b->points;
    for (int place = 1; lead == 0 && place <= CUP_FIELD; place++) {
        lead = count_places(a, place) - count_places(b, place);
    }
    for (int race = CUP_MOST_RACES - 1; lead == 0 && race >= 0; race--) {
        lead = rank_of(b->places[race]) - rank_of(a->places[race]);
    }
    return lead;
}

CupTable championship_table(const Cups *cups, const CupAttempt *attempt, int race_count) {
    CupTable table;
    for (int car = 0; car < CUP_FIELD; car++) {
        CupStanding standing = {.car = car};
        for (int race = 0; race < race_count; race++) {
            standing.places[race] = (int)attempt->results[race].places.values[car];
            standing.points += championship_points(cups, standing.places[race]);
        }
        int row = car;
        for (; row > 0 && lead_of(&standing, &table.rows[row - 1]) > 0; row--) {
            table.rows[row] = table.rows[row - 1];
        }
        table.rows[row] = standing;
    }
    return table;
}

int championship_best_row(const CupTable *table, int players) {
    int row = 0;
    while (row < CUP_FIELD - 1 && table->rows[row].car >= players) {
        row++;
    }
    return row;
}

Medal championship_medal_of_row(int row) {
    return (Medal)int_max(MEDAL_GOLD - row, MEDAL_NONE);
}

static void drop_attempt(CupProgress *progress, int players) {
    int index = find_attempt(progress, players);
    if (index < progress->attempt_count) {
        progress->attempts[index] = progress->attempts[--progress->attempt_count];
    }
}

void championship_score(Career *career, int cup, int players, const RaceFrame *result) {
    assert(result->car_count == CUP_FIELD && !championship_is_over(career, cup, players));
    const Cup *rules = &career->cups.cups[cup];
    CupProgress *progress = cup_progress_edit(&career->progress, rules->name);
    if (!championship_attempt(career, cup, players)) {
        drop_attempt(progress, players);
        progress->attempts[progress->attempt_count++] = (CupAttempt){.players = players};
    }
    CupAttempt *attempt = &progress->attempts[find_attempt(progress, players)];
    CupResult *scored = &attempt->results[attempt->race_count];
    memcpy(scored->track, rules->races[attempt->race_count++].track, sizeof scored->track);
    scored->places.count = CUP_FIELD;
    for (int i = 0; i < CUP_FIELD; i++) {
        const CarFrame *car = &result->cars[i];
        scored->places.values[i] = car->damage.wrecked && !car->finished ? 0 : (float)car->position;
    }

    attempt->medal_before = progress->medal;
    if (attempt->race_count == rules->race_count) {
        CupTable table = championship_table(&career->cups, attempt, attempt->race_count);
        Medal medal = championship_medal_of_row(championship_best_row(&table, players));
        progress->medal = medal > progress->medal ? medal : progress->medal;
    }
    career->progress_unsaved = true;
}

void championship_end(Career *career, int cup, int players) {
    drop_attempt(cup_progress_edit(&career->progress, career->cups.cups[cup].name), players);
    career->progress_unsaved = true;
}
