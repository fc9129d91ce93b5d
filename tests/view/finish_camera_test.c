#include "support/testing.h"

#include "hud_scene.h"
#include "view/finish_camera.h"
#include "view/hud/on_screen.h"

#define STEP_S 0.25f
#define STEPS 140

static CameraSubject subject_by_wall(Vec3 wall_top) {
    HudScene *scene = hud_scene_create(1);
    return (CameraSubject){&scene->frame.cars[0], &scene->car, &scene->road,
                           .ground = hud_scene_ground(wall_top)};
}

static void assert_car_within(const RenderCamera *view, Box car, Rect window, float left_px) {
    for (int corner = 0; corner < 4; corner++) {
        Vec3 place = v3(corner % 2 ? car.low.x : car.high.x, box_centre(car).y,
                        corner / 2 ? car.low.z : car.high.z);
        Vec2 at;
        assert_true(on_screen(view, window, place, &at));
        assert_between(at.x, left_px, window.width);
    }
}

static void it_goes_right_round_with_the_whole_car_clear_of_the_page(void **state) {
    (void)state;
    const struct {
        Rect window;
        float free_from;
    } CASES[] = {
        {{0, 0, 1024, 768}, 0.65f}, {{0, 0, 1280, 720}, 0.54f}, {{0, 0, 5120, 1440}, 0.5f}};
    CameraSubject subject = subject_by_wall(v3(0, 0, 50));
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        FinishCamera camera = {0};
        Rect window = CASES[i].window;
        Box eyes = box_empty();
        for (int step = 0; step < STEPS; step++) {
            RenderCamera view = finish_camera_step(
                &camera, &subject, STEP_S, window.width / window.height, CASES[i].free_from);
            assert_car_within(&view, subject.model->shape.bounds, window,
                              CASES[i].free_from * window.width);
            assert_near(axes_of(view.pose.rotation).left.y, 0, 0.01);
            eyes = box_grow(eyes, view.pose.position);
        }
        assert_true(eyes.low.x < -6 && eyes.low.z < -6 && eyes.high.x > 6 && eyes.high.z > 6);
    }
}

static void beside_a_wall_it_stays_out_of_both_the_wall_and_the_car(void **state) {
    (void)state;
    CameraSubject subject = subject_by_wall(v3(0, 20, 2.5f));
    FinishCamera camera = {0};
    for (int step = 0; step < STEPS; step++) {
        Vec3 eye = finish_camera_step(&camera, &subject, STEP_S, 1.78f, 0.5f).pose.position;
        assert_true(eye.z < 2.5f);
        assert_false(box_overlaps(&(Box){eye, eye}, &subject.model->shape.bounds));
    }
}

static void it_climbs_over_a_bank_and_keeps_its_distance(void **state) {
    (void)state;
    CameraSubject subject = subject_by_wall(v3(0, 3, 4));
    FinishCamera camera = {0};
    for (int step = 0; step < STEPS; step++) {
        Vec3 eye = finish_camera_step(&camera, &subject, STEP_S, 1.78f, 0.5f).pose.position;
        assert_true(v3_length(eye) > 8);
        assert_near(ground_cast_ray(subject.ground, v3(0, 0.75f, 0), eye), 1, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_goes_right_round_with_the_whole_car_clear_of_the_page),
        cmocka_unit_test(it_climbs_over_a_bank_and_keeps_its_distance),
        cmocka_unit_test(beside_a_wall_it_stays_out_of_both_the_wall_and_the_car),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
