#include "support/test_canvas.h"
#include "support/testing.h"

#include "support/drawn.h"
#include "view/wires.h"

static const Rect VIEW = {100, 50, 400, 200};
static const Stroke STROKE = {2, {255, 255, 255, 255}};

/* It looks along +Z from 10 m back, and sees 20 m from bottom to top at the origin. */
static Wires wires_with(float ortho_height_m) {
    RenderCamera camera = {
        {v3(0, 0, -10), glms_quat_identity()}, .fov_rad = PI / 2, .ortho_height_m = ortho_height_m};
    canvas_begin(test_canvas);
    return wires_of(test_canvas, &camera, VIEW);
}

static void a_ray_through_a_places_pixel_meets_that_place(void **state) {
    (void)state;
    for (int flat = 0; flat < 2; flat++) {
        Wires wires = wires_with(flat ? 20 : 0);
        Vec3 place = v3(5, 2, 0);
        Vec2 at = {0};
        assert_true(wires_pixel(&wires, place, &at));
        assert_near(glms_vec2_distance(at, v2(250, 130)), 0, 1e-3);
        Ray ray = wires_ray(&wires, at);
        Vec3 reached = v3_add_scaled(ray.origin, ray.direction, v3_distance(ray.origin, place));
        assert_near(v3_distance(reached, place), 0, 1e-4);
        assert_false(wires_pixel(&wires, v3(0, 0, -11), &at));
    }
}

static void a_line_that_passes_the_camera_is_cut_at_the_views_edge(void **state) {
    (void)state;
    Wires wires = wires_with(0);
    wire_line(&wires, v3(0, -2, 0), v3(0, -2, -50), STROKE);
    Drawn drawn = drawn_all(canvas_list(test_canvas));
    assert_near(drawn.low.y, 170, 2);
    assert_near(drawn.high.y, rect_bottom(VIEW), 2);
    assert_near(wires_distance_px(&wires, v3(0, -2, 0), v3(0, -2, -50), v2(310, 200)), 10, 1e-2);
}

static void nothing_behind_the_camera_is_drawn_or_picked(void **state) {
    (void)state;
    Wires wires = wires_with(0);
    Vec3 behind = v3(0, 0, -20);
    wire_circle(&wires, behind, V3_UP, 3, STROKE);
    wire_dot(&wires, behind, 4, STROKE.colour);
    wire_label(&wires, behind, text_label(16, ALIGN_LEFT), "Behind");
    assert_int_equal(canvas_list(test_canvas).vertex_count, 0);
    assert_true(isinf(wires_distance_px(&wires, behind, behind, rect_centre(VIEW))));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_through_a_places_pixel_meets_that_place),
        cmocka_unit_test(a_line_that_passes_the_camera_is_cut_at_the_views_edge),
        cmocka_unit_test(nothing_behind_the_camera_is_drawn_or_picked),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
