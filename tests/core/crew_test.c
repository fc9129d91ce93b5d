#include "core/crew.h"
#include "support/testing.h"

#include <SDL_cpuinfo.h>
#include <SDL_timer.h>

#include <stdatomic.h>

#define ITEMS 40
#define RUNS 200
#define PATIENCE_MS 10000

static void count_visit(void *visits, int item) {
    ((int *)visits)[item]++;
}

static void every_run_does_each_item_once_before_it_returns(void **state) {
    (void)state;
    Crew *crew = crew_create(test_arena());
    crew_run(crew, 0, count_visit, NULL);
    int visits[ITEMS] = {0};
    for (int run = 1; run <= RUNS; run++) {
        crew_run(crew, ITEMS, count_visit, visits);
        for (int i = 0; i < ITEMS; i++) {
            assert_int_equal(visits[i], run);
        }
    }
    crew_destroy(crew);
}

typedef struct {
    atomic_int arrived;
    atomic_int met;
} Meeting;

static void wait_for_the_other(void *context, int item) {
    (void)item;
    Meeting *meeting = context;
    meeting->arrived++;
    for (int ms = 0; meeting->arrived < 2 && ms < PATIENCE_MS; ms++) {
        SDL_Delay(1);
    }
    meeting->met += meeting->arrived == 2;
}

static void two_items_are_worked_on_at_once(void **state) {
    (void)state;
    if (SDL_GetCPUCount() < 2) {
        skip();
    }
    Crew *crew = crew_create(test_arena());
    Meeting meeting = {0};
    crew_run(crew, 2, wait_for_the_other, &meeting);
    crew_destroy(crew);
    assert_int_equal(meeting.met, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_run_does_each_item_once_before_it_returns),
        cmocka_unit_test(two_items_are_worked_on_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
