#include "session/entry_list.h"

#include <SDL_stdinc.h>

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* The stream of random numbers for the grid. Each driver's is its team's index. */
#define GRID_STREAM TEAM_COUNT

static_assert(TEAM_COUNT >= MAX_CARS, "each car needs a team");

/* Players take the first four teams, and AI drivers count back from the last. */
int entry_list_team(int players, int car) {
    return car < players ? car : TEAM_COUNT - 1 - (car - players);
}

const char *entry_list_car(const LineUp *line_up, int players, int car) {
    if (car < players) {
        return line_up->players[car].car;
    }
    int count = 1;
    while (count < MOST_RIVAL_CARS && line_up->rival_cars[count]) {
        count++;
    }
    return line_up->rival_cars[(car - players) % count];
}

bool entry_list_add_kind(RaceContentDesc *desc, const char *car) {
    for (int i = 0; i < RACE_MOST_KINDS; i++) {
        const char **kind = i == 0 ? &desc->car : &desc->other_cars[i - 1];
        if (!*kind || strcmp(*kind, car) == 0) {
            *kind = car;
            return true;
        }
    }
    return false;
}

static void name_player(const PlayerPlan *plan, Entrant *entrant) {
    if (plan->name && plan->name[0]) {
        SDL_utf8strlcpy(entrant->name, plan->name, sizeof entrant->name);
    } else {
        snprintf(entrant->name, sizeof entrant->name, "Player %d", entrant->player + 1);
    }
    entrant->paint = plan->painted ? plan->paint : entrant->paint;
}

Entrant entry_list_entrant(const LineUp *line_up, int players, int car) {
    const Team *team = &TEAMS[entry_list_team(players, car)];
    Entrant entrant = {
        .paint = v3(team->paint[0], team->paint[1], team->paint[2]),
        .number = team->number,
        .player = car < players ? car : -1,
    };
    if (car < players) {
        name_player(&line_up->players[car], &entrant);
    } else {
        snprintf(entrant.name, sizeof entrant.name, "%s", team->name);
    }
    return entrant;
}

void entry_list_draw(const LineUp *line_up, int players, int ai, int seed, Entry *out) {
    for (int i = 0; i < players + ai; i++) {
        out[i] = (Entry){.entrant = entry_list_entrant(line_up, players, i),
                         .car = entry_list_car(line_up, players, i),
                         .setup = i < players ? line_up->players[i].setup : (CarSetup){0},
                         .team = entry_list_team(players, i),
                         .grid_slot = ai + i};
    }
    Random random = random_seeded((uint64_t)seed, GRID_STREAM);
    Entry *rivals = out + players;
    for (int i = 0; i < ai; i++) {
        int other = random_below(&random, i + 1);
        rivals[i].grid_slot = rivals[other].grid_slot;
        rivals[other].grid_slot = i;
    }
}
