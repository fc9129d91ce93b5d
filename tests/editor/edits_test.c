#include "editor/edits.h"

#include "support/testing.h"

#define TRACK                                                                                      \
    "{\"road\": {\"points\": [{\"at\": [0, 0, 0], \"width\": 10}, "                                \
    "{\"at\": [100, 0, 0], \"surface\": \"mud\"}, {\"at\": [100, 0, 100]}, "                       \
    "{\"at\": [0, 0, 100]}]},\n"                                                                   \
    "\"props\": [{\"model\": \"a.glb\", \"at\": [10.000, 20], \"mine\": 1},\n"                     \
    "{\"model\": \"b.glb\", \"at\": [1, 2, 3], \"yaw_deg\": 40, \"pitch_deg\": 10}]}"

#define ONLY(kind, index) (&(Selection){{{kind, index}}, 1})

static Editing editing_of(const char *text) {
    static cJSON *last;
    cJSON_Delete(last);
    last = cJSON_Parse(text);
    assert_non_null(last);
    Things things = things_read(test_arena(), last, NULL);
    return (Editing){test_arena(), text, arena_copy(test_arena(), &things, sizeof things)};
}

static const Thing *thing_in(const char *text, ThingKind kind, int index) {
    return things_find(editing_of(text).things, (ThingId){kind, index});
}

static void what_stands_on_the_land_stays_on_it_and_is_lifted(void **state) {
    (void)state;
    const Selection *prop = ONLY(THING_PROP, 0);
    assert_contains(edit_move(editing_of(TRACK), prop, &(Motion){.shift = v3(1.004f, 0, -2)}),
                    "{\"model\": \"a.glb\", \"at\": [11, 18], \"mine\": 1},\n");
    assert_contains(edit_move(editing_of(TRACK), prop, &(Motion){.shift = v3(0, 3, 0)}),
                    "\"at\": [10.000, 20], \"mine\": 1, \"lift_m\": 3}");
}

static void a_turn_about_any_axis_carries_each_point_of_a_prop_round_it(void **state) {
    (void)state;
    Motion motion = {v3(5, 0, 5), v3_unit(v3(1, 2, -1)), .turn_rad = 0.7f};
    Vec3 corner = v3(1, 2, 3);
    Vec3 before = mat4_point(thing_transform(thing_in(TRACK, THING_PROP, 1)), corner);
    const char *text = edit_move(editing_of(TRACK), ONLY(THING_PROP, 1), &motion);
    Vec3 after = mat4_point(thing_transform(thing_in(text, THING_PROP, 1)), corner);
    Vec3 expected = v3_add(
        motion.pivot, glms_vec3_rotate(v3_sub(before, motion.pivot), motion.turn_rad, motion.axis));
    assert_near(v3_distance(after, expected), 0, 0.02);
}

static void a_point_is_banked_and_widened_alone_and_within_range(void **state) {
    (void)state;
    Vec3 at = v3(100, 0, 0);
    Motion motion = {at, v3_unit(v3(1, 0, 1)), .turn_rad = radians(50), .growth = 1};
    const char *text = edit_move(editing_of(TRACK), ONLY(THING_POINT, 1), &motion);
    assert_contains(text,
                    "{\"at\": [100, 0, 0], \"surface\": \"mud\", \"bank\": 35, \"width\": 20}");
    assert_near(thing_in(text, THING_POINT, 3)->size, 10, 0);
}

static void a_points_surface_and_its_removal_leave_those_after_it_as_they_were(void **state) {
    (void)state;
    const char *text = edit_set(editing_of(TRACK), ONLY(THING_POINT, 1), "surface", "\"sand\"");
    assert_string_equal(thing_in(text, THING_POINT, 1)->surface, "sand");
    assert_string_equal(thing_in(text, THING_POINT, 3)->surface, "mud");

    text = edit_remove(editing_of(TRACK), &(Selection){{{THING_POINT, 0}, {THING_POINT, 1}}, 2});
    assert_contains(text, "[{\"at\": [100, 0, 100], \"surface\": \"mud\", \"width\": 10}, ");
}

static void clearing_neighbours_widths_clears_both_and_keeps_the_next(void **state) {
    (void)state;
    Selection pair = {{{THING_POINT, 1}, {THING_POINT, 2}}, 2};
    assert_string_equal(edit_set(editing_of(TRACK), &pair, "width", NULL), TRACK);

    const char *wide = edit_set(editing_of(TRACK), &pair, "width", "20");
    const char *text = edit_set(editing_of(wide), &pair, "width", NULL);
    assert_contains(text, "\"surface\": \"mud\"}, {\"at\": [100, 0, 100]}, ");

    text = edit_set(editing_of(TRACK), &pair, "surface", NULL);
    assert_string_equal(thing_in(text, THING_POINT, 2)->surface, "dirt");
    assert_string_equal(thing_in(text, THING_POINT, 3)->surface, "mud");
}

static void a_new_point_goes_in_the_nearest_span_or_on_the_end_of_a_stage(void **state) {
    (void)state;
    Things things = *editing_of(TRACK).things;
    assert_int_equal(edit_point_slot(&things, v3(120, 0, 50)), 2);
    assert_int_equal(edit_point_slot(&things, v3(-20, 0, 40)), 4);
    things.closed = false;
    assert_int_equal(edit_point_slot(&things, v3(-20, 0, 10)), 0);
    assert_int_equal(edit_point_slot(&things, v3(-20, 0, 90)), 4);
}

static void copies_keep_unknown_keys_and_become_the_selection(void **state) {
    (void)state;
    Selection selection = {{{THING_POINT, 0}, {THING_PROP, 0}}, 2};
    assert_contains(edit_duplicate(editing_of(TRACK), &selection, v3(1, 0, 0)),
                    ",\n{\"model\": \"a.glb\", \"at\": [11, 20], \"mine\": 1}]}");
    assert_int_equal(selection.count, 1);
    assert_int_equal(selection.ids[0].index, 2);
}

static void things_of_the_wrong_shape_can_be_moved_and_removed(void **state) {
    (void)state;
    const char *text = "{\"props\": [3, {\"at\": \"x\", \"scale\": 1e999}, {}], \"lights\": 2}";
    Selection all = {{{THING_PROP, 0}, {THING_PROP, 1}, {THING_PROP, 2}}, 3};
    const char *moved =
        edit_move(editing_of(text), &all, &(Motion){.shift = v3(1, 2, 3), .growth = 1});
    for (int i = 0; i < all.count; i++) {
        assert_near(thing_in(moved, THING_PROP, i)->at.z, 3, 0);
    }
    assert_string_equal(edit_remove(editing_of(text), &all), "{\"props\": [], \"lights\": 2}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_stands_on_the_land_stays_on_it_and_is_lifted),
        cmocka_unit_test(a_turn_about_any_axis_carries_each_point_of_a_prop_round_it),
        cmocka_unit_test(a_point_is_banked_and_widened_alone_and_within_range),
        cmocka_unit_test(a_points_surface_and_its_removal_leave_those_after_it_as_they_were),
        cmocka_unit_test(clearing_neighbours_widths_clears_both_and_keeps_the_next),
        cmocka_unit_test(a_new_point_goes_in_the_nearest_span_or_on_the_end_of_a_stage),
        cmocka_unit_test(copies_keep_unknown_keys_and_become_the_selection),
        cmocka_unit_test(things_of_the_wrong_shape_can_be_moved_and_removed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
