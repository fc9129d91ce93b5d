#include "core/file.h"
#include "core/input_limits.h"
#include "core/json.h"
#include "core/problems.h"
#include "support/testing.h"

#include <string.h>
#include <unistd.h>

#define MIB ((size_t)1 << 20)

static void assert_refused(const char *text, const char *cause) {
    cJSON *root;
    Error error;
    assert_false(json_parse("track.json", text, 1, &root, &error));
    assert_contains(error.message, cause);
}

/* The object itself is the first. */
static const char *nested(int depth) {
    const char *text = "0";
    for (int i = 1; i < depth; i++) {
        text = arena_printf(test_arena(), "[%s]", text);
    }
    return arena_printf(test_arena(), "{\"version\": 1,\n\"deep\": %s}", text);
}

static void brackets_may_go_as_deep_as_the_limit(void **state) {
    (void)state;
    cJSON *root = NULL;
    Error error;
    assert_succeeds(json_parse("track.json", nested(JSON_MOST_DEPTH), 1, &root, &error), &error);
    cJSON_Delete(root);
    assert_refused(nested(JSON_MOST_DEPTH + 1), "track.json:2: has brackets more than 64 deep");
}

static void a_number_that_overflows_is_named_wherever_it_is(void **state) {
    (void)state;
    assert_refused("{\"version\": 1, \"road\": {\"points\": [{}, {\"at\": [0, -1e999]}]}}",
                   "track.json: road.points[1].at[1] is not a finite number");
}

static void a_file_that_is_too_large_is_refused(void **state) {
    (void)state;
    size_t size = JSON_MOST_MIB * MIB;
    assert_refused(memset(ARENA_ARRAY(test_arena(), char, size + 1), ' ', size), "under 64 MiB");

    /* It is one hole, which takes no room on the disk. */
    const char *path = scratch_file("huge.glb", "");
    assert_int_equal(truncate(path, (off_t)(FILE_MOST_MIB * MIB)), 0);
    Bytes bytes;
    Error error;
    assert_false(file_read(test_arena(), path, &bytes, &error));
    assert_contains(error.message, "under 1024 MiB");
}

static void an_object_with_too_many_keys_is_refused(void **state) {
    (void)state;
    cJSON *object = cJSON_CreateObject();
    for (int i = 0; i <= JSON_MOST_KEYS; i++) {
        cJSON_AddNullToObject(object, arena_printf(test_arena(), "k%d", i));
    }
    Error error;
    assert_false(json_read(object, &(JsonLayout){.path = "car.json"}, NULL, &error));
    assert_contains(error.message, "car.json: k0 is one of over 1024 keys");
    cJSON_Delete(object);
}

static void a_flood_of_problems_ends_in_one_that_is_as_grave_as_any(void **state) {
    (void)state;
    Problems problems = {0};
    for (int i = 0; i < 2 * PROBLEMS_MOST; i++) {
        ProblemKind kind = i == PROBLEMS_MOST + 1 ? PROBLEM_FAULT : PROBLEM_WARNING;
        problems_add(&problems, kind, arena_printf(test_arena(), "props[%d]", i));
    }
    const Problem *last = problems.first;
    for (int i = 0; i < PROBLEMS_MOST; i++) {
        last = last->next;
    }
    assert_null(last->next);
    assert_int_equal(last->kind, PROBLEM_FAULT);
    assert_contains(last->message, "more problems");
    arena_free(&problems.arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(brackets_may_go_as_deep_as_the_limit),
        cmocka_unit_test(a_number_that_overflows_is_named_wherever_it_is),
        cmocka_unit_test(a_file_that_is_too_large_is_refused),
        cmocka_unit_test(an_object_with_too_many_keys_is_refused),
        cmocka_unit_test(a_flood_of_problems_ends_in_one_that_is_as_grave_as_any),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
