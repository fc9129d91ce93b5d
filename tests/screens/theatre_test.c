#include "screens/page_check.h"
#include "support/test_canvas.h"
#include "support/testing.h"

#include "screens/theatre/photo_screen.h"
#include "screens/theatre/replay_screen.h"

enum {
    TIMELINE,
    SKIP_BACK,
    PLAY,
    SKIP_ON,
    SPEED,
    CAR,
    CAMERA,
    PHOTO
};

enum {
    TAKE,
    FLY,
    ROUND,
    HEIGHT,
    DISTANCE,
    LENS,
    ROLL,
    FOCUS,
    BLUR,
    EXPOSURE,
    TIME
};

static Gui gui;

/* A minute after the green light, with two cars. */
static ReplayScreen open_replay(void) {
    static Replay replay = {
        .info = {.entrants = {{.name = "A name that goes on for much too long to fit 赛车"},
                              {.name = "%s"}},
                 .car_count = 2,
                 .first_tick = -3 * TICKS_PER_SECOND},
        .tick_count = 63 * TICKS_PER_SECOND + 1};
    gui = (Gui){.canvas = test_canvas};
    return (ReplayScreen){&replay, .transport = transport_of(&replay)};
}

static void the_time_line_seeks_by_key_and_by_mouse_and_stays_within_the_race(void **state) {
    (void)state;
    ReplayScreen screen = open_replay();
    PageTrial trial = {&gui, replay_screen_page, &screen, .context_size = sizeof screen};
    page_tap(&trial, GUI_LEFT);
    assert_near(screen.transport.at_s, -3, 0);
    page_tap(&trial, GUI_RIGHT);
    assert_near(screen.transport.at_s, -1, 1e-6);
    page_click(&trial, TIMELINE, 0.5f);
    assert_near(screen.transport.at_s, 28.5, 0.2);
    assert_false(screen.transport.paused);

    page_tap(&trial, GUI_ACCEPT);
    double paused_s = screen.transport.at_s;
    page_tap(&trial, GUI_RIGHT);
    assert_near(screen.transport.at_s - paused_s, 1.0 / 30, 1e-6);

    page_click(&trial, TIMELINE, 0.99f);
    assert_near(screen.transport.at_s, 60, 0);
    page_choose(&trial, PLAY);
    assert_near(screen.transport.at_s, -3, 0);
    assert_false(screen.transport.paused);
}

static void a_wheel_alone_reaches_every_time_speed_car_and_camera(void **state) {
    (void)state;
    ReplayScreen screen = open_replay();
    PageTrial trial = {&gui, replay_screen_page, &screen, .context_size = sizeof screen};
    const Transport *transport = &screen.transport;
    page_choose(&trial, SKIP_ON);
    page_choose(&trial, SKIP_ON);
    page_choose(&trial, SKIP_BACK);
    assert_near(transport->at_s, 7, 1e-6);
    for (int i = 0; i < 3; i++) {
        page_choose(&trial, SPEED);
    }
    assert_near(transport->speed, 0.1, 1e-6);
    for (int camera = 0; camera <= CAMERA_COUNT; camera++) {
        page_choose(&trial, CAMERA);
        assert_int_equal(transport->camera, camera < CAMERA_COUNT ? camera : DIRECTED);
    }
    page_click(&trial, CAR, 0.1f);
    assert_int_equal(transport->car, 1);
    page_choose(&trial, CAR);
    page_choose(&trial, CAR);
    assert_int_equal(transport->car, 0);
    page_check(&trial);

    page_choose(&trial, PHOTO);
    assert_int_equal(screen.request, REPLAY_PHOTO);
    page_choose(&trial, -1);
    assert_int_equal(screen.request, REPLAY_LEAVE);
}

static void a_speed_between_the_bars_own_holds_until_it_is_stepped(void **state) {
    (void)state;
    ReplayScreen screen = open_replay();
    PageTrial trial = {&gui, replay_screen_page, &screen, .context_size = sizeof screen};
    screen.transport.speed = 1.5f;
    page_choose(&trial, SKIP_ON);
    assert_near(screen.transport.speed, 1.5, 0);
    page_choose(&trial, SPEED);
    assert_near(screen.transport.speed, 2, 0);
    screen.transport.speed = 1.5f;
    page_click(&trial, SPEED, 0.1f);
    assert_near(screen.transport.speed, 1, 0);
}

/* A car at the middle of a level field. */
static CameraSubject car_facing(Vec3 forward) {
    static float heights[4];
    static const HeightField FIELD = {.heights_m = heights,
                                      .columns = 2,
                                      .rows = 2,
                                      .cell_m = 1000,
                                      .low_x_m = -500,
                                      .low_z_m = -500};
    static Car car = {.shape = {.bounds = {{{-1, 0, -2}}, {{1, 2, 2}}}, .eye = {{0, 1.5f, 0}}}};
    static CarFrame frame;
    frame.pose.rotation = quat_facing(forward, V3_UP);
    return (CameraSubject){&frame, &car, .ground = ground_create(test_arena(), &FIELD, NULL, 0)};
}

/* The car faces +Z, and is seen from behind. */
static PhotoScreen open_photo(void) {
    CameraSubject subject = car_facing(v3(0, 0, 1));
    RenderCamera from = {{v3(0, 1, -8), glms_quat_identity()}, .fov_rad = 1};
    gui = (Gui){.canvas = test_canvas};
    return (PhotoScreen){photo_camera_create(&subject, &from), .time_h = 17};
}

static void the_sliders_carry_the_camera_round_the_car_and_keep_it_in_focus(void **state) {
    (void)state;
    PhotoScreen screen = open_photo();
    PageTrial trial = {&gui, photo_screen_page, &screen, .context_size = sizeof screen};
    page_check(&trial);
    assert_near(screen.camera.distance_m, 8, 1e-4);
    screen.camera.bearing_deg = 85;
    gui.focus = ROUND;
    page_tap(&trial, GUI_RIGHT);
    RenderCamera view = photo_camera_look(&screen.camera);
    assert_near(v3_distance(view.pose.position, v3(8, 1, 0)), 0, 1e-3);
    assert_near(axes_of(view.pose.rotation).forward.x, -1, 1e-4);
    assert_near(axes_of(view.pose.rotation).up.y, 1, 1e-4);
    assert_between(view.focus_m, 7, 8);

    gui.focus = HEIGHT;
    for (int i = 0; i < 10; i++) {
        page_tap(&trial, GUI_LEFT);
    }
    assert_between(screen.camera.eye.y, 0.2, 0.3);
    page_choose(&trial, TAKE);
    assert_int_equal(screen.request, PHOTO_TAKE);
}

static RenderCamera first_photo_from(CameraKind kind, RenderCamera *race) {
    CameraSubject subject = car_facing(v3(0.6f, 0, -0.8f));
    Camera camera = {.kind = kind};
    camera_follow(&camera, &subject, 0);
    *race = camera_look(&camera, &subject, 1);
    PhotoCamera photo = photo_camera_create(&subject, race);
    return photo_camera_look(&photo);
}

static void a_photo_starts_as_the_race_was_seen(void **state) {
    (void)state;
    RenderCamera race;
    RenderCamera photo = first_photo_from(CAMERA_OVERHEAD, &race);
    assert_near(v3_dot(axes_of(photo.pose.rotation).up, axes_of(race.pose.rotation).up), 1, 0.01);
    assert_near(2 * photo.pose.position.y * tanf(photo.fov_rad / 2), race.ortho_height_m, 1);

    assert_near(first_photo_from(CAMERA_COCKPIT, &race).aperture_m, 0, 0);

    /* Without the car's box, the renderer gives its paint no live reflections. */
    photo = first_photo_from(CAMERA_CHASE, &race);
    assert_true(photo.aperture_m > 0);
    assert_true(box_size(photo.subject_bounds).z >= 4);
}

/* While time stands still, exposure and lamps' shadows are worked out again only at a cut. */
static void a_change_of_the_hour_is_a_cut(void **state) {
    (void)state;
    PhotoScreen screen = open_photo();
    PageTrial trial = {&gui, photo_screen_page, &screen, .context_size = sizeof screen};
    int take = photo_camera_look(&screen.camera).take;
    gui.focus = ROUND;
    page_tap(&trial, GUI_RIGHT);
    assert_int_equal(photo_camera_look(&screen.camera).take, take);
    gui.focus = TIME;
    page_tap(&trial, GUI_RIGHT);
    assert_near(screen.time_h, 17.25, 1e-4);
    assert_int_not_equal(photo_camera_look(&screen.camera).take, take);
}

static void hold(PhotoScreen *screen, Action action, float seconds) {
    InputFrame input = {0};
    input.controllers[1].input.values[action] = 1;
    for (int i = 0; (float)i < seconds * 10; i++) {
        gui_begin(&gui, (PixelSize){1280, 720}, 0.1f);
        photo_screen_handle(screen, &gui, &input, 0.1f);
    }
}

static void the_camera_flies_only_when_freed_and_neither_sinks_nor_strays(void **state) {
    (void)state;
    PhotoScreen screen = open_photo();
    PageTrial trial = {&gui, photo_screen_page, &screen, .context_size = sizeof screen};
    hold(&screen, ACTION_THROTTLE, 1);
    assert_near(screen.camera.eye.z, -8, 0);

    page_choose(&trial, FLY);
    hold(&screen, ACTION_THROTTLE, 1);
    assert_between(screen.camera.eye.z, -6.5, -4);
    hold(&screen, ACTION_STEER_LEFT, 0.5f);
    assert_between(screen.camera.heading_rad, 0.4, 0.8);
    hold(&screen, ACTION_SHIFT_DOWN, 5);
    assert_between(screen.camera.eye.y, 0.2, 0.3);
    hold(&screen, ACTION_BRAKE, 30);
    assert_between(screen.camera.distance_m, PHOTO_REACH_M - 3, PHOTO_REACH_M);

    page_tap(&trial, GUI_ACCEPT);
    assert_false(screen.flying);
    assert_int_equal(screen.request, PHOTO_COMPOSE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_time_line_seeks_by_key_and_by_mouse_and_stays_within_the_race),
        cmocka_unit_test(a_wheel_alone_reaches_every_time_speed_car_and_camera),
        cmocka_unit_test(a_speed_between_the_bars_own_holds_until_it_is_stepped),
        cmocka_unit_test(a_photo_starts_as_the_race_was_seen),
        cmocka_unit_test(a_change_of_the_hour_is_a_cut),
        cmocka_unit_test(the_sliders_carry_the_camera_round_the_car_and_keep_it_in_focus),
        cmocka_unit_test(the_camera_flies_only_when_freed_and_neither_sinks_nor_strays),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
