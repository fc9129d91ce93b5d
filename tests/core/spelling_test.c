#include "core/json.h"
#include "core/maths.h"
#include "core/spelling.h"
#include "support/testing.h"

static const char *const NAMES[] = {"at",      "mass_kg", "width",          "colour",
                                    "yaw_deg", "name",    "front.travel_m", NULL};

static void slips_units_and_groups_lead_to_the_name_that_was_meant(void **state) {
    (void)state;
    const char *cases[][2] = {
        {"widht", "width"},           {"color", "colour"},  {"massKg", "mass_kg"},
        {"mass", "mass_kg"},          {"Width_m", "width"}, {"yaw_rad", "yaw_deg"},
        {"travel", "front.travel_m"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(spelling_nearest(cases[i][0], NAMES), cases[i][1]);
    }
}

static void an_authors_own_keys_are_near_to_none(void **state) {
    (void)state;
    const char *own[] = {"author", "notes", "id", "x", "licence", "", "_comment"};
    for (int i = 0; i < COUNT_OF(own); i++) {
        assert_null(spelling_nearest(own[i], NAMES));
    }
}

static void a_file_is_not_near_another_for_its_ending_alone(void **state) {
    (void)state;
    scratch_file("kit/truck.glb", "");
    assert_string_equal(spelling_nearest_file(test_arena(), scratch_path("kit/Truck.GLB")),
                        "truck.glb");
    assert_null(spelling_nearest_file(test_arena(), scratch_path("kit/buggy.glb")));
}

static void a_slip_in_json_is_named_with_its_line(void **state) {
    (void)state;
    const char *cases[][2] = {
        {"{\"a\": 1,\n}", ":1: is not valid JSON; it has a comma too many"},
        {"{\"a\": \"//,}\",\n// b\n}", ":2: is not valid JSON; it may hold no comment"},
        {"{\"a\": true\n\"b\": 2}", ":2: is not valid JSON; a comma or a colon is missing"},
        {"{\"a\": \"models\\car.glb\"}", "write a path with /"},
        {"{\xE2\x80\x9C"
         "a\xE2\x80\x9D: 1}",
         "curly"},
        {"{\"a\": \"b\n}", ":1: is not valid JSON; a closing quote"},
        {"{\"a\": [1,\n2", ":2: is not valid JSON; it ends before"},
        {"{\"a\": \"\\", "is not valid JSON"},
        {"{\"a\": dirt,\n\"b\": 1,}", ":1: is not valid JSON; look for"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        cJSON *root;
        Error error;
        assert_false(json_parse("f", cases[i][0], 1, &root, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slips_units_and_groups_lead_to_the_name_that_was_meant),
        cmocka_unit_test(an_authors_own_keys_are_near_to_none),
        cmocka_unit_test(a_file_is_not_near_another_for_its_ending_alone),
        cmocka_unit_test(a_slip_in_json_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
