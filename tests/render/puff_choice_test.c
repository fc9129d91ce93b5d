#include "render/effects/puff_choice.h"
#include "support/testing.h"

#include "core/random.h"

#define ANY_LAYERS 1000

static PuffList list;
static PuffChoice choice;

/* From the origin along +Z. At a distance of d the view is a square with sides of d. */
static void choose(float most_layers) {
    RenderCamera camera = {.pose.rotation = glms_quat_identity(), .fov_rad = 2 * atanf(0.5f)};
    Viewpoint viewpoint = viewpoint_of(&camera, (PixelSize){100, 100});
    puffs_choose(&choice, &list, &viewpoint, most_layers);
}

/* A row along the view's axis, with even ranks. */
static void line_up(int count, float from_m, float to_m, float radius_m, Vec3 heading) {
    Random random = random_seeded(1, 1);
    list.count = count;
    list.subject_count = 0;
    for (int i = 0; i < count; i++) {
        list.all[i] = (Puff){.centre = v3(0, 0, random_between(&random, from_m, to_m)),
                             .radius_m = radius_m,
                             .stretch_m = v3_scale(heading, 0.01f),
                             .thickness = 1,
                             .rank = (float)i / (float)count};
    }
}

static float chosen_dust_m2(void) {
    float sum = 0;
    for (int i = 0; i < choice.count; i++) {
        sum += choice.chosen[i].thickness * square(choice.chosen[i].radius_m);
    }
    return sum;
}

static void puffs_come_from_far_to_near(void **state) {
    (void)state;
    line_up(50, 20, 60, 1, V3_UP);
    choose(ANY_LAYERS);
    assert_int_equal(choice.count, 50);
    for (int i = 1; i < choice.count; i++) {
        assert_true(choice.chosen[i].centre.z <= choice.chosen[i - 1].centre.z);
    }
}

static void a_puff_fades_by_small_steps_and_is_gone_before_the_eye_enters_it(void **state) {
    (void)state;
    float last = 1;
    for (int step = 200; step >= 10; step--) {
        line_up(1, (float)step / 10, (float)step / 10, 1, V3_UP);
        choose(ANY_LAYERS);
        assert_between(last - chosen_dust_m2(), 0, 0.12);
        last = chosen_dust_m2();
    }
    assert_int_equal(choice.count, 0);
}

/* Each covers pi / 100 of the view, so a thousand are 31 layers. */
static void overdraw_is_bounded_and_the_dust_is_kept(void **state) {
    (void)state;
    line_up(1000, 20, 20, 2, V3_UP);
    choose(12);
    assert_between(choice.count * PI / 100, 11, 12.1);
    assert_near(chosen_dust_m2(), 4000, 300);
}

static void far_away_there_are_fewer_and_larger_puffs(void **state) {
    (void)state;
    line_up(1000, 300, 300, 1, V3_UP);
    choose(ANY_LAYERS);
    assert_between(choice.count, 200, 450);
    assert_true(choice.chosen[0].radius_m > 1.2f);
    assert_near(chosen_dust_m2(), 1000, 250);
}

static void the_trail_of_a_car_ahead_is_thinned_but_not_that_of_one_oncoming(void **state) {
    (void)state;
    line_up(200, 20, 60, 2, v3(0, 0, -1));
    choose(ANY_LAYERS);
    assert_near(chosen_dust_m2(), 800, 1);
    line_up(200, 20, 60, 2, v3(0, 0, 1));
    choose(ANY_LAYERS);

    /* A puff fills (10 / distance)^2 of the cone, so the murk is 200 * 0.16 * 100 / (20 * 60). */
    assert_near(chosen_dust_m2(), 800 * 0.6 / hypot(0.6, 2.67), 15);
}

static void dust_is_thinned_in_front_of_a_subject_and_not_behind_it(void **state) {
    (void)state;
    line_up(10, 12, 14, 1.2f, V3_UP);
    list.subject_count = 1;
    list.subjects[0] = v3(0, 0, 10);
    choose(ANY_LAYERS);
    assert_near(chosen_dust_m2(), 14.4, 0.01);
    list.subjects[0] = v3(0, 0, 16);
    choose(ANY_LAYERS);
    assert_between(chosen_dust_m2(), 0.7, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puffs_come_from_far_to_near),
        cmocka_unit_test(a_puff_fades_by_small_steps_and_is_gone_before_the_eye_enters_it),
        cmocka_unit_test(overdraw_is_bounded_and_the_dust_is_kept),
        cmocka_unit_test(far_away_there_are_fewer_and_larger_puffs),
        cmocka_unit_test(the_trail_of_a_car_ahead_is_thinned_but_not_that_of_one_oncoming),
        cmocka_unit_test(dust_is_thinned_in_front_of_a_subject_and_not_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
