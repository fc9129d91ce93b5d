#include "session/race_plan.h"

#include <assert.h>
#include <string.h>

static_assert(MAX_PLAYERS + MOST_RIVAL_CARS <= RACE_MOST_KINDS,
              "each may have its own kind of car");

static void list_entered_cars(const RacePlan *plan, RaceContentDesc *desc) {
    int count = 0;
    desc->car = plan->entries[0].car;
    for (int i = 1; i < plan->players + plan->ai; i++) {
        int first = 0;
        while (strcmp(plan->entries[first].car, plan->entries[i].car) != 0) {
            first++;
        }
        if (first == i) {
            assert(count < COUNT_OF(desc->other_cars));
            desc->other_cars[count++] = plan->entries[i].car;
        }
    }
}

RaceContentDesc race_plan_content(const RacePlan *plan, Library library) {
    const LineUp *line_up = &plan->line_up;
    RaceContentDesc desc = {library, plan->track, line_up->players[0].car, .reverse = plan->reverse,
                            .track_text = plan->track_text};
    if (plan->entries) {
        list_entered_cars(plan, &desc);
        return desc;
    }
    int count = 0;
    for (int i = 1; i < plan->players; i++) {
        desc.other_cars[count++] = line_up->players[i].car;
    }
    for (int i = 0; i < MOST_RIVAL_CARS; i++) {
        desc.other_cars[count++] = line_up->rival_cars[i];
    }
    return desc;
}
