#include "core/file.h"
#include "core/jobs.h"
#include "core/watch.h"
#include "support/testing.h"

#define STEP_S 0.05

static Watch *watch;
static double now_s;

static int begin(void **state) {
    (void)state;
    watch = watch_create();
    watch_record(watch);
    return 0;
}

static int end(void **state) {
    (void)state;
    watch_record(NULL);
    watch_destroy(watch);
    return 0;
}

/* The one change that half a second brings, or null. */
static const char *next_change(void) {
    const char *change = NULL;
    for (int i = 0; i < 10; i++) {
        const char *polled = watch_poll(watch, now_s += STEP_S);
        assert_false(polled && change);
        change = polled ? polled : change;
    }
    return change;
}

static bool read_file(void *path, int item, Error *error) {
    (void)item;
    Arena scratch = {0};
    Bytes bytes;
    bool read = file_read(&scratch, path, &bytes, error);
    arena_free(&scratch);
    return read;
}

static void a_file_that_a_job_read_is_told_of_once_and_others_never(void **state) {
    (void)state;
    const char *path = scratch_file("read.txt", "a");
    Error error;
    assert_succeeds(jobs_finish(jobs_start(test_arena(), 1, read_file, (void *)path), &error),
                    &error);
    scratch_file("unread.txt", "b");
    assert_null(next_change());

    assert_int_equal(rename(scratch_file("draft.txt", "c"), path), 0);
    assert_string_equal(next_change(), path);
    assert_null(next_change());
}

static void a_file_that_is_still_growing_is_not_told_of(void **state) {
    (void)state;
    const char *path = scratch_path("slow.glb");
    assert_false(file_exists(path));
    for (int size = 1; size < 20; size++) {
        scratch_file("slow.glb", arena_printf(test_arena(), "%*s", size, ""));
        assert_null(watch_poll(watch, now_s += STEP_S));
    }
    assert_string_equal(next_change(), path);
}

static void a_listed_folder_changes_by_its_names_but_not_by_hidden_ones(void **state) {
    (void)state;
    scratch_file("cars/a", "");
    folder_list(test_arena(), scratch_path("cars"));
    scratch_file("cars/.a.swp", "");
    scratch_file("cars/a", "edited");
    assert_null(next_change());
    scratch_file("cars/b", "");
    assert_string_equal(next_change(), scratch_path("cars"));
}

static void a_save_that_was_accepted_is_no_change(void **state) {
    (void)state;
    assert_true(file_exists(scratch_file("own.json", "1")));
    watch_accept(watch, scratch_file("own.json", "22"));
    assert_null(next_change());
}

#define WATCHING(test) cmocka_unit_test_setup_teardown(test, begin, end)

int main(void) {
    const struct CMUnitTest tests[] = {
        WATCHING(a_file_that_a_job_read_is_told_of_once_and_others_never),
        WATCHING(a_file_that_is_still_growing_is_not_told_of),
        WATCHING(a_listed_folder_changes_by_its_names_but_not_by_hidden_ones),
        WATCHING(a_save_that_was_accepted_is_no_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
