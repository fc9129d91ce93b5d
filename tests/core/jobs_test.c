#include "core/jobs.h"
#include "support/testing.h"

#include <SDL_timer.h>

#include <stdatomic.h>

#define ITEMS 500
#define PATIENCE_MS 10000

static bool count_visit(void *visits, int item, Error *error) {
    (void)error;
    ((atomic_int *)visits)[item]++;
    return true;
}

static void each_item_is_done_once(void **state) {
    (void)state;
    static atomic_int visits[ITEMS];
    Error error;
    assert_true(jobs_finish(jobs_start(test_arena(), 0, count_visit, NULL), &error));
    assert_true(jobs_finish(jobs_start(test_arena(), ITEMS, count_visit, visits), &error));
    for (int i = 0; i < ITEMS; i++) {
        assert_int_equal(visits[i], 1);
    }
}

/* The first failure is the slowest, so that another thread's comes sooner. */
static bool fail_from_seven(void *calls, int item, Error *error) {
    (*(atomic_int *)calls)++;
    SDL_Delay(item == 7 ? 20 : 0);
    return item < 7 || fail(error, "item %d is bad", item);
}

static void the_first_failure_in_the_list_is_reported_and_ends_the_work(void **state) {
    (void)state;
    atomic_int calls = 0;
    Error error;
    Jobs *jobs = jobs_start(test_arena(), ITEMS, fail_from_seven, &calls);
    assert_false(jobs_finish(jobs, &error));
    assert_string_equal(error.message, "item 7 is bad");
    assert_in_range(calls, 8, 16);
    assert_int_equal(jobs_done_count(jobs), ITEMS);
}

static bool wait_for_turn(void *allowed, int item, Error *error) {
    (void)error;
    while (item >= *(atomic_int *)allowed) {
        SDL_Delay(1);
    }
    return true;
}

static void progress_shows_while_the_work_goes_on(void **state) {
    (void)state;
    static atomic_int allowed = 3;
    Jobs *jobs = jobs_start(test_arena(), 5, wait_for_turn, &allowed);
    for (int ms = 0; ms < PATIENCE_MS && jobs_done_count(jobs) < 3; ms++) {
        SDL_Delay(1);
    }
    assert_int_equal(jobs_done_count(jobs), 3);
    allowed = 5;
    Error error;
    assert_true(jobs_finish(jobs, &error));
    assert_int_equal(jobs_done_count(jobs), 5);
}

static void allow_one_more(void *allowed) {
    (*(atomic_int *)allowed)++;
}

/* The work can end only if the waiting thread is called on. */
static void a_waiting_thread_is_free_to_do_something(void **state) {
    (void)state;
    static atomic_int allowed;
    Error error;
    jobs_while_waiting(allow_one_more, &allowed);
    assert_true(jobs_finish(jobs_start(test_arena(), 5, wait_for_turn, &allowed), &error));
    jobs_while_waiting(NULL, NULL);
    assert_true(allowed >= 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_item_is_done_once),
        cmocka_unit_test(the_first_failure_in_the_list_is_reported_and_ends_the_work),
        cmocka_unit_test(progress_shows_while_the_work_goes_on),
        cmocka_unit_test(a_waiting_thread_is_free_to_do_something),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
