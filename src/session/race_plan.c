#include "session/race_plan.h"

#include "session/entry_list.h"

#include <assert.h>

static_assert(MAX_PLAYERS + MOST_RIVAL_CARS <= RACE_MOST_KINDS,
              "each may have its own kind of car");

static void list_entered_cars(const RacePlan *plan, RaceContentDesc *desc) {
    desc->car = NULL;
    for (int i = 0; i < plan->players + plan->ai; i++) {
        bool added = entry_list_add_kind(desc, plan->entries[i].car);
        assert(added);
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
