#include "support/test_canvas.h"
#include "support/testing.h"

#include "screens/gallery.h"
#include "screens/viewer/overlays.h"
#include "screens/viewer/pages.h"
#include "support/drawn.h"
#include "support/kit_car.h"

#define CART asset_path("../tests/content/cart")

static const PixelSize WINDOWS[] = {{1024, 768}, {1280, 720}, {5120, 1440}, {720, 1280}};

/* Items of the pose page. */
enum {
    TABS,
    TRAVEL,
    CYCLE,
    STEERING,
    SPIN
};

static const char *hatchback(void) {
    return kit_car_write("a name that is much too long for the title of any page at all.obj",
                         &(KitCar){KIT_HATCHBACK, .tyres = {"tyre1", "tyre2", "tyre3", "tyre4"}});
}

static const char *crate(float half_m) {
    return scratch_file("crate.obj", kit_box("crate", v3(40, 7, 0), v3(half_m, half_m, half_m)));
}

static const char *track(void) {
    gallery_open(crate(1), VIEWER_INSPECT);
    return scratch_path("assets/showroom");
}

static Vec2 middle_px(const Gui *gui, int item) {
    return rect_centre(gui_px(gui, gui->items[item]));
}

static void a_path_is_known_for_a_car_a_track_or_a_model(void **state) {
    (void)state;
    assert_int_equal(gallery_open(hatchback(), VIEWER_POSE)->bench.piece->kind, SHOWPIECE_CAR);
    assert_int_equal(gallery_open(track(), VIEWER_INSPECT)->bench.piece->kind, SHOWPIECE_TRACK);
    const Showpiece *piece = gallery_open(crate(1), VIEWER_INSPECT)->bench.piece;
    assert_true(piece->kind == SHOWPIECE_MODEL && !piece->flaw);

    /* Among the cars, the same model is meant for one. */
    const char *path = scratch_file("cars/box/a.obj", kit_box("crate", V3_UP, v3(1, 1, 1)));
    assert_contains(gallery_open(path, VIEWER_INSPECT)->bench.piece->flaw, "has no wheels");

    /* A model that a car.json beside it names is that car. */
    path = asset_path("../tests/content/cart/take.fbx");
    assert_string_equal(gallery_open(path, VIEWER_POSE)->bench.piece->name, "Cart");
}

static void every_page_fits_and_can_be_worked(void **state) {
    (void)state;
    Gallery *gallery = gallery_open(CART, VIEWER_POSE);
    for (ViewerPage page = 0; page < VIEWER_PAGE_COUNT; page++) {
        assert_int_equal(gallery->screen.page, page);
        page_check(&gallery->trial);
        gallery_tap_at(TABS, GUI_RIGHT, 1);
    }
    gallery->screen.page = VIEWER_HANDLING;
    gallery_tap_at(1, GUI_RIGHT, 3);
    page_check(&gallery->trial);
    page_check(&gallery_open(track(), VIEWER_INSPECT)->trial);
}

static void the_camera_circles_until_something_is_touched(void **state) {
    (void)state;
    const Orbit *orbit = &gallery_open(hatchback(), VIEWER_POSE)->screen.controls.orbit;
    gallery_tap(GUI_NOTHING, 20);
    float bearing_deg = orbit->bearing_deg;
    assert_between(bearing_deg, 45, 70);
    gallery_tap(GUI_DOWN, 1);
    gallery_tap(GUI_NOTHING, 20);
    assert_near(orbit->bearing_deg, bearing_deg, 0);
}

static void keys_move_and_put_back_a_slider_and_back_leaves(void **state) {
    (void)state;
    const ViewerScreen *screen = &gallery_open(hatchback(), VIEWER_POSE)->screen;
    gallery_tap_at(SPIN, GUI_RIGHT, 4);
    gallery_tap(GUI_LEFT, 1);
    assert_near(screen->controls.exhibit.speed_kmh, 15, 0);
    gallery_tap(GUI_ACCEPT, 1);
    assert_near(screen->controls.exhibit.speed_kmh, 0, 0);
    assert_int_equal(screen->request, VIEWER_NO_REQUEST);
    gallery_tap(GUI_BACK, 1);
    assert_int_equal(screen->request, VIEWER_LEAVE);
}

static void the_cycle_goes_from_end_to_end_until_travel_is_set_by_hand(void **state) {
    (void)state;
    Gallery *gallery = gallery_open(hatchback(), VIEWER_POSE);
    Exhibit *exhibit = &gallery->screen.controls.exhibit;
    gallery_tap_at(CYCLE, GUI_RIGHT, 5);
    exhibit->travel = 0;
    gallery_tap(GUI_NOTHING, 5);
    assert_near(exhibit->travel, 1, 0.01);
    gallery_tap(GUI_NOTHING, 10);
    assert_near(exhibit->travel, -1, 0.01);

    gallery_drag(middle_px(&gallery->gui, TRAVEL), v2(1280, 0));
    gallery_tap(GUI_NOTHING, 5);
    assert_near(exhibit->travel, 1, 0);
}

static void a_drag_belongs_to_what_it_began_on(void **state) {
    (void)state;
    Gallery *gallery = gallery_open(hatchback(), VIEWER_POSE);
    const ViewerControls *controls = &gallery->screen.controls;
    float bearing_deg = controls->orbit.bearing_deg;
    Vec2 picture = v2(900, 300);
    gallery_drag(middle_px(&gallery->gui, STEERING), picture);
    assert_near(controls->exhibit.steer, 1, 0);
    assert_near(controls->orbit.bearing_deg, bearing_deg, 0);

    /* The car turns with the pointer, so dragging left takes the camera to its right. */
    gallery_drag(picture, middle_px(&gallery->gui, SPIN));
    assert_near(controls->exhibit.speed_kmh, 0, 0);
    assert_int_equal(gallery->gui.focus, STEERING);
    assert_between(fmodf(controls->orbit.bearing_deg + 360, 360), 180, 240);
    gallery_drag(picture, v2(900, 5000));
    assert_near(controls->orbit.elevation_deg, ORBIT_HIGHEST_DEG, 0);
}

static void the_scroll_wheel_and_a_pad_work_the_camera(void **state) {
    (void)state;
    Gallery *gallery = gallery_open(hatchback(), VIEWER_POSE);
    const Orbit *orbit = &gallery->screen.controls.orbit;
    Orbit before = *orbit;
    gallery->input.mouse = (Mouse){{{MOUSE_SCROLL, v2(900, 300), -2}}, .event_count = 1};
    gallery_tap(GUI_DOWN, 1);
    assert_between(orbit->distance_m / before.distance_m, 1.2, 1.3);
    assert_int_equal(gallery->gui.focus, TABS);

    before = *orbit;
    gallery->input.controllers[0].right_stick = v2(1, 0.1f);
    gallery->input.controllers[0].input.values[ACTION_THROTTLE] = 1;
    gallery_tap(GUI_NOTHING, 5);
    assert_between(orbit->bearing_deg - before.bearing_deg, 30, 90);
    assert_near(orbit->elevation_deg, before.elevation_deg, 0);
    assert_between(orbit->distance_m / before.distance_m, 0.4, 0.8);
}

static Drawn draw_overlays(Gallery *gallery, PixelSize window) {
    gui_begin(&gallery->gui, window, 0);
    canvas_begin(test_canvas);
    RenderCamera camera = viewer_screen_camera(&gallery->screen, &gallery->gui);
    Wires wires = wires_of(test_canvas, &camera, gallery->gui.window);
    Stance stance = stance_of(test_arena(), &gallery->screen);
    overlays_draw(&wires, &gallery->screen, &stance);
    return drawn_all(canvas_list(test_canvas));
}

static void assert_framed(Gallery *gallery) {
    const Gui *gui = &gallery->gui;
    gallery->screen.controls.collision = true;
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        for (int bearing_deg = 0; bearing_deg < 360; bearing_deg += 45) {
            gallery->screen.controls.orbit.bearing_deg = (float)bearing_deg;
            Drawn drawn = draw_overlays(gallery, WINDOWS[i]);
            assert_between(drawn.low.x, gui_point_px(gui, VIEWER_COLUMN_RIGHT, 0).x, INFINITY);
            assert_between(drawn.high.x, drawn.low.x + 120 * gui->unit_px, WINDOWS[i].width - 4);
            assert_between(drawn.low.y, 4, drawn.high.y);
            assert_between(drawn.high.y, 0, WINDOWS[i].height - 4);
        }
    }
}

static void from_every_side_a_thing_of_any_size_fits_beside_the_column(void **state) {
    (void)state;
    assert_framed(gallery_open(hatchback(), VIEWER_INSPECT));
    assert_framed(gallery_open(crate(0.01f), VIEWER_INSPECT));
    assert_framed(gallery_open(crate(300), VIEWER_INSPECT));
}

static void the_picture_follows_a_drag_of_the_right_button(void **state) {
    (void)state;
    Gallery *gallery = gallery_open(crate(1), VIEWER_INSPECT);
    gallery->screen.controls.collision = true;
    Drawn before = draw_overlays(gallery, WINDOWS[1]);
    gallery->desk = (Desk){{{DESK_PRESS, .button = DESK_RIGHT, .at_px = v2(900, 300)},
                            {DESK_MOVE, .at_px = v2(980, 260)},
                            {DESK_RELEASE, .button = DESK_RIGHT},
                            {DESK_MOVE, .at_px = v2(0, 0)}},
                           .event_count = 4};
    gallery_tap(GUI_NOTHING, 1);
    Drawn after = draw_overlays(gallery, WINDOWS[1]);
    assert_near(after.low.x - before.low.x, 80, 25);
    assert_near(after.low.y - before.low.y, -40, 15);
}

static void the_camera_stays_above_the_ground(void **state) {
    (void)state;
    Gallery *gallery = gallery_open(hatchback(), VIEWER_POSE);
    gallery->screen.controls.orbit.elevation_deg = ORBIT_LOWEST_DEG;
    assert_between(viewer_screen_camera(&gallery->screen, &gallery->gui).pose.position.y, 0.05,
                   0.3);
}

static float hub_height_m(const ViewerScreen *screen) {
    const Model *model = screen->piece->model;
    int hub = model_find_node(model, "hub_FL");
    Stance stance = stance_of(test_arena(), screen);
    return mat4_point(stance.motions[hub], model_node_origin(&model->nodes[hub])).y;
}

static void a_clip_loops_until_the_ruler_is_dragged(void **state) {
    (void)state;
    Gallery *gallery = gallery_open(CART, VIEWER_CLIPS);
    const ViewerScreen *screen = &gallery->screen;
    gallery_tap(GUI_NOTHING, 29);
    assert_near(screen->controls.clip_s, 3 - 65 / 30.0, 0.01);

    gallery_drag(v2(900, 600), v2(0, 0));
    gallery_tap(GUI_NOTHING, 3);
    assert_near(screen->controls.clip_s, 0, 0);

    /* Frames 1 to 13 take the front left wheel from full droop to full bump. */
    const int frame_row = 5;
    gallery_tap_at(frame_row, GUI_RIGHT, 1);
    float droop_m = hub_height_m(screen);
    gallery_tap(GUI_RIGHT, 12);
    assert_between(hub_height_m(screen) - droop_m, 0.4, 0.45);
}

#define VIEWER_TEST(name) cmocka_unit_test_teardown(name, gallery_close)

int main(void) {
    const struct CMUnitTest tests[] = {
        VIEWER_TEST(a_path_is_known_for_a_car_a_track_or_a_model),
        VIEWER_TEST(every_page_fits_and_can_be_worked),
        VIEWER_TEST(the_camera_circles_until_something_is_touched),
        VIEWER_TEST(keys_move_and_put_back_a_slider_and_back_leaves),
        VIEWER_TEST(the_cycle_goes_from_end_to_end_until_travel_is_set_by_hand),
        VIEWER_TEST(a_drag_belongs_to_what_it_began_on),
        VIEWER_TEST(the_scroll_wheel_and_a_pad_work_the_camera),
        VIEWER_TEST(from_every_side_a_thing_of_any_size_fits_beside_the_column),
        VIEWER_TEST(the_picture_follows_a_drag_of_the_right_button),
        VIEWER_TEST(the_camera_stays_above_the_ground),
        VIEWER_TEST(a_clip_loops_until_the_ruler_is_dragged),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
