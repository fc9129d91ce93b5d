#include "support/test_canvas.h"
#include "support/testing.h"

#include "hud_scene.h"
#include "view/hud/names.h"

static const Rect VIEW = {100, 50, 1280, 720};

/* The rivals are all out of reach. */
static HudScene *scene_with_wall(float wall_m) {
    HudScene *scene = hud_scene_create(1);
    for (int i = 1; i < MAX_CARS; i++) {
        scene->frame.cars[i].pose.position = v3(0, 0, 1000);
    }
    scene->race.ground = hud_scene_ground(v3(0, wall_m, 20));
    return scene;
}

/* From behind the first car, along +Z. */
static NameTags tags_of(const HudScene *scene, const Rect *taken) {
    RenderCamera camera = {{v3(0, 2, -6), glms_quat_identity()}, .fov_rad = radians(60)};
    Hud hud = {test_canvas, &scene->race, &scene->frame, 0, scene->frame.cars, VIEW, VIEW, 1};
    return names_lay_out(&hud, &camera, taken, taken != NULL);
}

static void a_tag_stands_over_its_car_unless_that_is_behind_or_far(void **state) {
    (void)state;
    HudScene *scene = scene_with_wall(0);
    scene->frame.cars[1].pose.position = v3(4, 0, 14);
    scene->frame.cars[2].pose.position = v3(-4, 0, -14);
    scene->frame.cars[3].pose.position = v3(-30, 0, 100);
    NameTags shown = tags_of(scene, NULL);
    assert_int_equal(shown.count, 1);

    float px_per_m = VIEW.height / 2 / tanf(radians(30)) / 20;
    Rect tag = shown.tags[0].rect;
    assert_near(rect_centre(tag).x, rect_centre(VIEW).x - 4 * px_per_m, 1);
    assert_between(rect_centre(VIEW).y + 0.5f * px_per_m - rect_bottom(tag), 0, 20);
    assert_int_equal(tags_of(scene, &tag).count, 0);

    scene->entrants[3].player = 1;
    assert_int_equal(tags_of(scene, NULL).count, 2);
}

static void a_tag_fades_as_its_car_is_hidden(void **state) {
    (void)state;
    const float walls_m[] = {0.5f, 1.4f, 3};
    float opacities[COUNT_OF(walls_m)];
    for (int i = 0; i < COUNT_OF(walls_m); i++) {
        HudScene *scene = scene_with_wall(walls_m[i]);
        scene->frame.cars[1].pose.position = v3(0, 0, 30);
        opacities[i] = tags_of(scene, NULL).tags[0].opacity;
    }
    assert_near(opacities[0], 1, 0);
    assert_between(opacities[1], 0.1, 0.9);
    assert_near(opacities[2], 0, 0);
}

static void in_a_pack_the_nearest_is_named_and_no_tags_overlap(void **state) {
    (void)state;
    HudScene *scene = scene_with_wall(0);
    for (int i = 1; i < MAX_CARS; i++) {
        scene->frame.cars[i].pose.position = v3(3 * (float)(i % 5 - 2), 0, 40 - 2 * (float)i);
    }
    NameTags shown = tags_of(scene, NULL);
    assert_between(shown.count, 2, NAMES_MOST_SHOWN);
    assert_int_equal(shown.tags[0].car, MAX_CARS - 1);
    for (int i = 0; i < shown.count; i++) {
        for (int j = 0; j < i; j++) {
            assert_false(rect_overlaps(shown.tags[i].rect, shown.tags[j].rect));
        }
    }
}

static void people_are_named_first_from_further_and_on_the_grid(void **state) {
    (void)state;
    HudScene *scene = scene_with_wall(0);
    scene->frame.cars[1].pose.position = v3(4, 0, 14);
    scene->frame.cars[2].pose.position = v3(-30, 0, 120);
    scene->entrants[2].remote = true;
    NameTags shown = tags_of(scene, NULL);
    assert_int_equal(shown.count, 2);
    assert_int_equal(shown.tags[0].car, 2);
    assert_near(shown.tags[0].opacity, 1, 0);

    scene->frame.time_s = -1;
    shown = tags_of(scene, NULL);
    assert_int_equal(shown.count, 1);
    assert_int_equal(shown.tags[0].car, 2);
}

static void the_tags_of_people_in_a_line_stack_up(void **state) {
    (void)state;
    HudScene *scene = scene_with_wall(0);
    for (int i = 1; i <= 3; i++) {
        scene->frame.cars[i].pose.position = v3(0, 0, 20 + 6 * (float)i);
        scene->entrants[i].remote = true;
    }
    NameTags shown = tags_of(scene, NULL);
    assert_int_equal(shown.count, 3);
    for (int i = 1; i < shown.count; i++) {
        assert_true(rect_bottom(shown.tags[i].rect) < shown.tags[i - 1].rect.y);
        assert_near(shown.tags[i].opacity, 1, 0.01);
    }
}

static void a_tag_folds_up_to_let_a_car_behind_it_show(void **state) {
    (void)state;
    HudScene *scene = scene_with_wall(0);
    scene->frame.cars[1].pose.position = v3(0, 0, 14);
    NameTag whole = tags_of(scene, NULL).tags[0];
    assert_near(whole.unfolded, 1, 0);
    scene->frame.cars[2].pose.position = v3(0, 1.5f, 34);
    NameTag folded = tags_of(scene, NULL).tags[0];
    assert_near(folded.opacity, 1, 0);
    assert_between(folded.rect.width / whole.rect.width, 0.1, 0.45);
    assert_near(rect_centre(folded.rect).x, rect_centre(whole.rect).x, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tag_stands_over_its_car_unless_that_is_behind_or_far),
        cmocka_unit_test(a_tag_fades_as_its_car_is_hidden),
        cmocka_unit_test(a_tag_folds_up_to_let_a_car_behind_it_show),
        cmocka_unit_test(people_are_named_first_from_further_and_on_the_grid),
        cmocka_unit_test(the_tags_of_people_in_a_line_stack_up),
        cmocka_unit_test(in_a_pack_the_nearest_is_named_and_no_tags_overlap),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
