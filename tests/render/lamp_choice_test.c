#include "support/testing.h"

#include "render/lamps/beam_choice.h"
#include "render/lamps/shadow_slots.h"

#define STEP_S (1.0f / 60)
#define POSTS 12
#define POST_GAP_M 25.0f
#define POST_HEIGHT_M 12.0f
#define SLOTS 2

static ViewLamps lamps;

/* A row of floodlights along +Z. */
static void light_posts(int count, float gap_m) {
    for (lamps.count = 0; lamps.count < count; lamps.count++) {
        lamps.shadows[lamps.count] = LAMP_NO_SHADOW;
        lamps.all[lamps.count] =
            (Lamp){.position = v3(0, POST_HEIGHT_M, gap_m * (float)lamps.count),
                   .direction = v3(0, -1, 0),
                   .intensity_cd = v3(9000, 9000, 9000),
                   .range_m = 40,
                   .inner_rad = radians(30),
                   .outer_rad = radians(60),
                   .id = -1 - lamps.count};
    }
}

static Viewpoint behind_car_at(float z_m) {
    RenderCamera camera = {.pose = {v3(0, 2, z_m - 6), glms_quat_identity()}, .fov_rad = 1};
    return viewpoint_of(&camera, (PixelSize){160, 90});
}

static void follow_car(ShadowSlots *slots, float z_m, bool cut) {
    Viewpoint viewpoint = behind_car_at(z_m);
    Instance car = {.data.material = MATERIAL_BODY, .centre = v3(0, 1, z_m), .radius_m = 2.5f};
    light_posts(POSTS, POST_GAP_M);
    shadow_slots_advance(slots, &(ShadowSearch){&viewpoint, &car, 1, SLOTS, STEP_S, cut}, &lamps);
}

static float strength_of(const ShadowSlots *slots, int post) {
    return lamps.shadows[post] == LAMP_NO_SHADOW ? 0 : slots->all[lamps.shadows[post]].strength;
}

static void the_lamp_over_the_car_casts_at_once_after_a_cut(void **state) {
    (void)state;
    ShadowSlots slots = {0};
    follow_car(&slots, 0, true);
    follow_car(&slots, 5 * POST_GAP_M, true);
    assert_near(strength_of(&slots, 5), 1, 0);
    assert_near(strength_of(&slots, 0), 0, 0);
    assert_true(slots.all[lamps.shadows[5]].moved);

    follow_car(&slots, 5 * POST_GAP_M, false);
    assert_false(slots.all[lamps.shadows[5]].moved);
}

static void shadows_fade_from_lamp_to_lamp_and_are_ready_in_time(void **state) {
    (void)state;
    const int steps_a_post = 60; /* at 25 m/s */
    ShadowSlots slots = {0};
    float strengths[POSTS] = {0};
    for (int step = 0; step <= (POSTS - 1) * steps_a_post; step++) {
        follow_car(&slots, POST_GAP_M * (float)step / (float)steps_a_post, step == 0);
        for (int post = 0; post < POSTS; post++) {
            float strength = strength_of(&slots, post);
            assert_near(strength, strengths[post], step == 0 ? 1 : 0.06);
            strengths[post] = strength;
        }
        if (step % steps_a_post == 0) {
            assert_near(strengths[step / steps_a_post], 1, 0);
        }
    }
}

static float glow_of(const BeamChoice *choice, Vec3 eye, int post) {
    for (int i = 0; i < choice->count; i++) {
        if (v3_distance(v3_add(eye, choice->chosen[i].place), lamps.all[post].position) < 1) {
            return choice->chosen[i].glow.r;
        }
    }
    return 0;
}

static void a_beam_grows_from_nothing_as_it_joins_a_full_list(void **state) {
    (void)state;
    static BeamChoice choice;
    /* Steps are those of 60 frames a second at 30 m/s, and the list is as short as any in use. */
    const int watched = 44;
    float glows[400];
    light_posts(100, 5);
    for (int step = 0; step < COUNT_OF(glows); step++) {
        Viewpoint viewpoint = behind_car_at(0.5f * (float)step);
        beams_choose(&choice, &(BeamSearch){&lamps, &viewpoint, 0.002f, 1, .most_beams = 32});
        assert_int_equal(choice.count, 32);
        glows[step] = glow_of(&choice, viewpoint.eye, watched);
    }
    float full = glows[COUNT_OF(glows) - 1];
    assert_true(glows[0] == 0 && full > 0);
    for (int step = 1; step < COUNT_OF(glows); step++) {
        assert_near(glows[step] / full, glows[step - 1] / full, 0.1);
    }
}

/* It points the way that the eye looks. */
static const BeamChoice *beams_of_headlamp(float ahead_m, float intensity_cd) {
    static BeamChoice choice;
    Viewpoint viewpoint = behind_car_at(0);
    light_posts(1, 0);
    Lamp *lamp = &lamps.all[0];
    lamp->position = v3_add(viewpoint.eye, v3(0, -1, ahead_m));
    lamp->direction = v3(0, 0, 1);
    lamp->intensity_cd = glms_vec3_fill(intensity_cd);
    lamp->throw_m = 14;
    beams_choose(&choice, &(BeamSearch){&lamps, &viewpoint, 0.002f, 1, .most_beams = 32});
    return &choice;
}

static void a_headlamp_has_a_narrow_shaft_even_when_dimmed_but_not_beside_the_eye(void **state) {
    (void)state;
    Beam full = beams_of_headlamp(8, 14000)->chosen[0];
    Beam dimmed = beams_of_headlamp(8, 0.15f * 14000)->chosen[0];
    assert_true(full.glow.r > 0 && full.outer_rad < lamps.all[0].outer_rad / 2);
    assert_between(dimmed.glow.r / full.glow.r, 0.6, 1);
    assert_int_equal(beams_of_headlamp(1, 14000)->count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lamp_over_the_car_casts_at_once_after_a_cut),
        cmocka_unit_test(shadows_fade_from_lamp_to_lamp_and_are_ready_in_time),
        cmocka_unit_test(a_beam_grows_from_nothing_as_it_joins_a_full_list),
        cmocka_unit_test(a_headlamp_has_a_narrow_shaft_even_when_dimmed_but_not_beside_the_eye),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
