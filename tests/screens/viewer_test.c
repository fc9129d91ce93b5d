#include "support/test_canvas.h"
#include "support/testing.h"

#include "screens/viewer/viewer_screen.h"
#include "support/drawn.h"
#include "support/joysticks.h"

#define FRAME_S 0.02f

static const PixelSize WINDOW = {1280, 720};
static const PixelSize WINDOWS[] = {
    {1024, 768}, {1280, 720}, {2560, 1440}, {5120, 1440}, {720, 1280}};

/* Its axles have different travel, so that its body must pitch. */
static const Car CAR = {
    .tuning = {.name = "A car whose name is much too long for the panel",
               .steering.lock_deg = 30,
               .axles = {{.suspension = {.travel_m = 0.4f, .sag_share = 0.4f}},
                         {.suspension = {.travel_m = 0.6f, .sag_share = 0.4f}}}},
    .shape = {.hubs = {{{1, -0.2f, 2}}, {{-1, -0.2f, 2}}, {{1, -0.2f, -1}}, {{-1, -0.2f, -1}}},
              .wheel_radius_m = 0.5f,
              .wheelbase_m = 3,
              .bounds = {{{-0.8f, -0.3f, -1.6f}}, {{0.8f, 1.1f, 2.6f}}}},
};

static Settings settings;
static Input *input;
static ViewerScreen screen;
static Exhibit *const exhibit = &screen.controls.exhibit;
static Orbit *const orbit = &screen.controls.orbit;

static int set_up(void **state) {
    (void)state;
    Error error;
    settings = settings_defaults();
    fakes_hide_real_devices();
    input = input_open(test_arena(), &settings, &error);
    assert_succeeds(input, &error);
    Orbit first = {.bearing_deg = 40, .elevation_deg = 10};
    first.distance_m = orbit_fitting_distance_m(ORBIT_CAR, &CAR.shape);
    screen = viewer_screen_create(&CAR, (ViewerControls){.orbit = first});
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    fakes_unplug_all();
    input_close(input);
    return 0;
}

#define VIEWER_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static void play(float seconds) {
    for (long i = 0; i < lroundf(seconds / FRAME_S); i++) {
        viewer_screen_handle(&screen, input_poll(input), WINDOW, FRAME_S);
    }
}

static void tap(SDL_Scancode key, int times) {
    for (int i = 0; i < times; i++) {
        fake_key_tap(key);
    }
    play(FRAME_S);
}

static void drag(Vec2 from, Vec2 to, PixelSize window) {
    Mouse mouse = {{{MOUSE_PRESS, from, 0},
                    {MOUSE_MOVE, to, 0},
                    {MOUSE_RELEASE, to, 0},
                    {MOUSE_MOVE, from, 0}},
                   .event_count = 4};
    viewer_screen_handle(&screen, &(InputFrame){.mouse = mouse}, window, 0);
}

static Vec2 grip_middle(PixelSize window, ViewerSlider slider) {
    return rect_centre(slider_grip(viewer_slider_def(slider), viewer_slider_rect(window, slider)));
}

static CarFrame frame_of(Exhibit shown) {
    return exhibit_frame(&shown, &CAR, &(Surfaces){.count = 1});
}

static void the_wheels_stay_on_the_ground_from_droop_to_bump(void **state) {
    (void)state;
    for (int travel = -1; travel <= 1; travel++) {
        CarFrame frame = frame_of((Exhibit){.travel = (float)travel});
        assert_near(frame.wheels[WHEEL_FR].travel_m, 0.2 * travel, 1e-6);
        assert_near(frame.wheels[WHEEL_RL].travel_m, 0.3 * travel, 1e-6);
        for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
            Vec3 hub = v3_add_scaled(CAR.shape.hubs[wheel], V3_UP, frame.wheels[wheel].travel_m);
            assert_between(pose_point(frame.pose, hub).y, 0.47, 0.5);
        }
    }
}

static void steering_and_speed_reach_the_wheels_in_the_frames_units(void **state) {
    (void)state;
    CarFrame frame = frame_of((Exhibit){.steer = -1, .speed_kmh = 72});
    assert_near(frame.wheels[WHEEL_FL].steer_rad, PI / 6, 1e-5);
    assert_near(frame.wheels[WHEEL_RL].steer_rad, 0, 0);
    assert_near(frame.wheels[WHEEL_RR].spin_radps, 40, 1e-4);
}

/* #ff8000 and #336699, as a colour picker has them. */
static void paint_is_the_colour_pickers(void **state) {
    (void)state;
    Vec3 orange = exhibit_paint_linear(&(Exhibit){.hue_deg = 30, .saturation = 1, .brightness = 1});
    Vec3 steel =
        exhibit_paint_srgb(&(Exhibit){.hue_deg = 210, .saturation = 2.0f / 3, .brightness = 0.6f});
    assert_near(v3_distance(orange, v3(1, 0.214f, 0)), 0, 0.001);
    assert_near(v3_distance(steel, v3(0.2f, 0.4f, 0.6f)), 0, 0.001);
}

static void the_camera_circles_until_something_is_touched(void **state) {
    (void)state;
    play(2);
    float bearing_deg = orbit->bearing_deg;
    assert_between(bearing_deg, 45, 70);
    tap(SDL_SCANCODE_DOWN, 1);
    play(2);
    assert_near(orbit->bearing_deg, bearing_deg, 0);
}

static void keys_choose_move_and_reset_a_slider_and_escape_leaves(void **state) {
    (void)state;
    tap(SDL_SCANCODE_DOWN, SLIDER_SPEED);
    tap(SDL_SCANCODE_RIGHT, 4);
    tap(SDL_SCANCODE_LEFT, 1);
    assert_near(exhibit->speed_kmh, 15, 0);

    fake_key(SDL_SCANCODE_RIGHT, true);
    play(0.2f);
    assert_near(exhibit->speed_kmh, 20, 0);
    play(3);
    assert_near(exhibit->speed_kmh, EXHIBIT_MOST_SPEED_KMH, 0);
    fake_key(SDL_SCANCODE_RIGHT, false);

    tap(SDL_SCANCODE_RETURN, 1);
    assert_near(exhibit->speed_kmh, 0, 0);
    assert_false(screen.has_left);
    tap(SDL_SCANCODE_ESCAPE, 1);
    assert_true(screen.has_left);
}

static void a_pad_works_the_sliders_and_the_camera(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    play(FRAME_S);
    fake_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    play(FRAME_S);
    assert_near(exhibit->travel, -0.1, 1e-6);

    Orbit before = *orbit;
    fake_axis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 1);
    fake_axis(pad, SDL_CONTROLLER_AXIS_RIGHTY, 0.1f);
    fake_swing(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1, 1);
    fake_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    play(0.5f);
    assert_between(orbit->bearing_deg - before.bearing_deg, 30, 90);
    assert_near(orbit->elevation_deg, before.elevation_deg, 0);
    assert_between(orbit->distance_m / before.distance_m, 0.4, 0.8);
}

static void the_cycle_goes_from_end_to_end_until_travel_is_set_by_hand(void **state) {
    (void)state;
    tap(SDL_SCANCODE_DOWN, SLIDER_CYCLE);
    tap(SDL_SCANCODE_RIGHT, 5);
    play(0.5f - FRAME_S);
    assert_near(exhibit->travel, 1, 0.01);
    play(0.5f);
    assert_near(exhibit->travel, 0, 0.01);
    play(0.5f);
    assert_near(exhibit->travel, -1, 0.01);

    drag(grip_middle(WINDOW, SLIDER_TRAVEL), v2(WINDOW.width, 0), WINDOW);
    play(0.5f);
    assert_near(exhibit->travel, 1, 0);
}

static void a_drag_belongs_to_what_it_began_on(void **state) {
    (void)state;
    Vec2 picture = v2(900, 300);
    drag(grip_middle(WINDOW, SLIDER_STEER), picture, WINDOW);
    assert_near(exhibit->steer, 1, 0);
    assert_near(orbit->bearing_deg, 40, 0);

    /* The car turns with the pointer, so dragging left takes the camera to its right. */
    drag(picture, grip_middle(WINDOW, SLIDER_MUD), WINDOW);
    assert_near(exhibit->mud, 0, 0);
    assert_between(fmodf(orbit->bearing_deg + 360, 360), 180, 240);
    drag(picture, v2(900, 5000), WINDOW);
    assert_near(orbit->elevation_deg, ORBIT_HIGHEST_DEG, 0);

    Rect row = viewer_slider_rect(WINDOW, SLIDER_BRAKE);
    drag(v2(row.x + 1, rect_centre(row).y), picture, WINDOW);
    assert_int_equal(screen.selected, SLIDER_BRAKE);
    assert_near(exhibit->brake, 0, 0);
}

static void at_any_size_nothing_is_clipped_and_each_click_lands(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        PixelSize window = WINDOWS[i];
        canvas_begin(test_canvas);
        viewer_screen_draw(&screen, test_canvas, window);
        Drawn drawn = drawn_all(canvas_list(test_canvas));
        Rect free_of_edges = {8, 8, 0.4f * (float)window.width, (float)window.height - 16};
        assert_true(rect_holds(free_of_edges, drawn.low) && rect_holds(free_of_edges, drawn.high));

        for (ViewerSlider slider = 0; slider < SLIDER_COUNT; slider++) {
            const SliderDef *def = viewer_slider_def(slider);
            viewer_slider_set(&screen.controls, slider, def->low);
            drag(grip_middle(window, slider), grip_middle(window, slider), window);
            assert_near(viewer_slider_value(&screen.controls, slider), (def->low + def->high) / 2,
                        0.01);
        }
    }
}

static float pixel_x_of(Vec3 point, PixelSize window) {
    RenderCamera camera = viewer_screen_camera(&screen, window);
    Axes axes = axes_of(camera.pose.rotation);
    Vec3 seen = axes_to_local(&axes, v3_sub(point, camera.pose.position));
    return ((float)window.width -
            (float)window.height * seen.x / seen.z / tanf(camera.fov_rad / 2)) /
           2;
}

static void from_every_side_the_car_fits_beside_the_panel(void **state) {
    (void)state;
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        for (int bearing_deg = 0; bearing_deg < 360; bearing_deg += 15) {
            orbit->bearing_deg = (float)bearing_deg;
            for (int wheel = 0; wheel < WHEEL_COUNT; wheel++) {
                Vec3 hub = CAR.shape.hubs[wheel];
                Vec3 tyre_end = v3(1.15f * hub.x, 0.5f, hub.z + copysignf(0.5f, hub.z));
                assert_between(pixel_x_of(tyre_end, WINDOWS[i]),
                               rect_right(viewer_panel_rect(WINDOWS[i])), WINDOWS[i].width);
            }
        }
    }
}

static void the_camera_stays_above_the_ground(void **state) {
    (void)state;
    orbit->elevation_deg = ORBIT_LOWEST_DEG;
    assert_between(viewer_screen_camera(&screen, WINDOW).pose.position.y, 0.05, 0.3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wheels_stay_on_the_ground_from_droop_to_bump),
        cmocka_unit_test(steering_and_speed_reach_the_wheels_in_the_frames_units),
        cmocka_unit_test(paint_is_the_colour_pickers),
        VIEWER_TEST(the_camera_circles_until_something_is_touched),
        VIEWER_TEST(keys_choose_move_and_reset_a_slider_and_escape_leaves),
        VIEWER_TEST(a_pad_works_the_sliders_and_the_camera),
        VIEWER_TEST(the_cycle_goes_from_end_to_end_until_travel_is_set_by_hand),
        VIEWER_TEST(a_drag_belongs_to_what_it_began_on),
        VIEWER_TEST(at_any_size_nothing_is_clipped_and_each_click_lands),
        VIEWER_TEST(from_every_side_the_car_fits_beside_the_panel),
        VIEWER_TEST(the_camera_stays_above_the_ground),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
