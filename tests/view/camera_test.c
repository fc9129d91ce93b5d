#include "session/session.h"
#include "support/testing.h"
#include "support/tracks.h"
#include "view/camera.h"
#include "view/camera_posts.h"

static Settings settings;
static RaceFrame frame;

static Session *start(const char *track, const InputScript *script) {
    Error error;
    RaceContentDesc content = {.track = track, .car = "jackal"};
    SessionDesc desc = {race_content_load(test_arena(), &content, &error),
                        &settings,
                        script,
                        MODE_FREE_ROAM,
                        DIFFICULTY_PRO,
                        .laps = 1,
                        .players = 1};
    assert_succeeds(desc.content != NULL, &error);
    Session *session = session_create(test_arena(), &desc);
    sim_describe(session->sim, &frame);
    return session;
}

/* Follows the first car of `frame`, as it stands, for one step. */
static RenderCamera look(Camera *camera, const Session *session, float step_s) {
    const Track *track = session->sim->track;
    CameraSubject subject = {&frame.cars[0],           session->entrants[0].car, &track->road,
                             sim_ground(session->sim), track->start_m,           track};
    camera_follow(camera, &subject, step_s);
    return camera_look(camera, &subject, 16.0f / 9);
}

static RenderCamera tick_and_look(Camera *camera, Session *session) {
    session_tick(session, NULL);
    sim_describe(session->sim, &frame);
    return look(camera, session, TICK_S);
}

static float heading_deg(RenderCamera view) {
    return degrees(v3_heading_rad(axes_of(view.pose.rotation).forward));
}

static void assert_in_the_open(const Session *session, Vec3 eye) {
    const Ground *ground = sim_ground(session->sim);
    assert_near(ground_cast_ray(ground, frame.cars[0].pose.position, eye), 1, 0);
    for (int axis = 0; axis < 6; axis++) {
        Vec3 near = eye;
        near.raw[axis / 2] += axis % 2 ? 0.15f : -0.15f;
        assert_near(ground_cast_ray(ground, eye, near), 1, 0);
    }
}

static void the_chase_camera_stays_out_of_ground_and_walls_all_round_gorge(void **state) {
    (void)state;
    Session *session = start("gorge", NULL);
    const Road *road = &session->sim->track->road;
    int pulled_in = 0;
    for (int i = 0; i < road->count; i += 5) {
        /* Backed up to each side of the road, where the cliffs and barriers are. */
        const RoadSample *sample = &road->samples[i];
        float side = i % 2 ? 1 : -1;
        Camera camera = {0};
        frame.cars[0].pose.position =
            v3_add(road_point(sample, side * sample->half_width_m), V3_UP);
        frame.cars[0].pose.rotation = quat_facing(v3_scale(sample->left, -side), V3_UP);
        assert_in_the_open(session, look(&camera, session, TICK_S).pose.position);
        pulled_in += camera.clear_share < 1;
    }
    assert_between(pulled_in, 10, road->count);

    Camera camera = {0};
    while (frame.cars[0].progress_m < road->length_m) {
        Vec3 eye = tick_and_look(&camera, session).pose.position;
        assert_in_the_open(session, eye);
        assert_between(v3_distance(eye, frame.cars[0].pose.position), 4, 9);
    }
    session_destroy(session);
}

static void it_lags_looks_into_a_slide_widens_with_speed_and_looks_back(void **state) {
    (void)state;
    Session *session = start(track_file_runway("dirt", ""), NULL);
    Camera camera = {0};
    RenderCamera at_rest = look(&camera, session, TICK_S);
    assert_near(heading_deg(at_rest), 0, 0.01);

    frame.cars[0].pose.rotation = glms_quatv(radians(30), V3_UP);
    frame.cars[0].velocity_mps = v3(0, 0, 40);
    assert_between(heading_deg(look(&camera, session, 0.05f)), 1, 6);
    RenderCamera sliding = look(&camera, session, 10);
    assert_between(heading_deg(sliding), 8, 22);
    assert_between(degrees(sliding.fov_rad - at_rest.fov_rad), 5, 15);

    camera.looking_back = true;
    assert_near(fabsf(heading_deg(look(&camera, session, 10)) - heading_deg(sliding)), 180, 0.1);
    session_destroy(session);
}

static void its_lag_is_the_same_at_any_frame_rate(void **state) {
    (void)state;
    Session *session = start(track_file_runway("dirt", ""), NULL);
    Camera slow = {0};
    look(&slow, session, TICK_S);
    Camera fast = slow;
    frame.cars[0].pose.rotation = glms_quatv(radians(30), V3_UP);
    for (int step = 0; step < 99; step++) {
        look(&fast, session, 0.001f);
    }
    assert_near(heading_deg(look(&fast, session, 0.001f)), heading_deg(look(&slow, session, 0.1f)),
                0.01);
    session_destroy(session);
}

static void no_camera_moves_a_centimetre_in_ten_seconds_at_rest(void **state) {
    (void)state;
    InputScript idle = {&(ScriptRow){0}, 1};
    Session *session = start(track_file_runway("gravel", ""), &idle);
    for (int kind = 0; kind < CAMERA_COUNT; kind++) {
        Camera camera = {.kind = kind};
        Vec3 first = v3(0, 0, 0);
        for (int tick = -5 * TICKS_PER_SECOND; tick < 10 * TICKS_PER_SECOND; tick++) {
            Vec3 ahead = pose_point(tick_and_look(&camera, session).pose, v3(0, 0, 5));
            first = tick <= 0 ? ahead : first;
            assert_near(v3_distance(first, ahead), 0, 0.01);
        }
    }
    session_destroy(session);
}

static void the_outside_cameras_keep_the_car_in_view(void **state) {
    (void)state;
    Session *session = start(track_file_paperclip(""), NULL);
    const CameraKind kinds[] = {CAMERA_CHASE, CAMERA_SIDE, CAMERA_TRACKSIDE, CAMERA_OVERHEAD};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        Camera camera = {.kind = kinds[i]};
        for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
            RenderCamera view = tick_and_look(&camera, session);
            Axes axes = axes_of(view.pose.rotation);
            Vec3 car =
                axes_to_local(&axes, v3_sub(frame.cars[0].pose.position, view.pose.position));
            float half_m =
                view.ortho_height_m > 0 ? view.ortho_height_m / 2 : car.z * tanf(view.fov_rad / 2);
            assert_between(hypotf(car.x, car.y) / half_m, 0, 0.7);
            assert_true((view.ortho_height_m > 0) == (kinds[i] == CAMERA_OVERHEAD));
        }
    }
    session_destroy(session);
}

static bool cuts(Camera *camera, const Session *session, int *take) {
    int last = *take;
    *take = look(camera, session, TICK_S).take;
    return *take != last;
}

static void a_change_of_camera_a_look_back_a_reset_and_a_new_post_are_cuts(void **state) {
    (void)state;
    Session *session = start(track_file_paperclip(""), NULL);
    Camera camera = {0};
    int take = look(&camera, session, TICK_S).take;
    frame.cars[0].progress_m += 100;
    assert_false(cuts(&camera, session, &take));
    camera.looking_back = true;
    assert_true(cuts(&camera, session, &take));
    camera.looking_back = false;
    assert_true(cuts(&camera, session, &take));
    frame.cars[0].resets++;
    assert_true(cuts(&camera, session, &take));
    camera.kind = CAMERA_TRACKSIDE;
    assert_true(cuts(&camera, session, &take));
    assert_false(cuts(&camera, session, &take));
    frame.cars[0].progress_m += 100;
    assert_true(cuts(&camera, session, &take));
    session_destroy(session);
}

static void cameras_that_are_not_driven_from_focus_on_the_car(void **state) {
    (void)state;
    Session *session = start(track_file_paperclip(""), NULL);
    for (CameraKind kind = 0; kind < CAMERA_OVERHEAD; kind++) {
        Camera camera = {.kind = kind};
        RenderCamera view = look(&camera, session, 0);
        Vec3 to_car = v3_sub(frame.cars[0].pose.position, view.pose.position);
        assert_near(v3_distance(view.subject_pose.position, frame.cars[0].pose.position), 0, 0);
        assert_true(box_size(view.subject_bounds).z > 4);
        assert_int_equal(view.aperture_m > 0, kind != CAMERA_CHASE && kind != CAMERA_COCKPIT);
        if (view.aperture_m > 0) {
            assert_near(view.focus_m, v3_dot(to_car, axes_of(view.pose.rotation).forward), 2);
        }
        camera.looking_back = true;
        assert_near(look(&camera, session, 0).aperture_m, 0, 0);
    }
}

static void the_road_ahead_shows_over_the_roof(void **state) {
    (void)state;
    Session *session = start(track_file_runway("dirt", ""), NULL);
    Vec3 eye = look(&(Camera){0}, session, TICK_S).pose.position;
    Vec3 roof =
        pose_point(frame.cars[0].pose, v3(0, session->entrants[0].car->shape.bounds.high.y, 0));
    float road_y_m = track_ground_height_m(session->sim->track, roof.x, roof.z);
    float hidden_m = (roof.z - eye.z) * (roof.y - road_y_m) / (eye.y - roof.y);
    assert_between(hidden_m, 5, 13);
    session_destroy(session);
}

static void in_the_cockpit_the_head_looks_where_it_steers_and_is_thrown_outwards(void **state) {
    (void)state;
    Session *session = start(track_file_runway("dirt", ""), NULL);
    Camera camera = {.kind = CAMERA_COCKPIT};
    RenderCamera straight = look(&camera, session, TICK_S);
    RenderCamera turning = straight;
    frame.cars[0].steer = -1;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        frame.cars[0].velocity_mps.x += GRAVITY_MPS2 * TICK_S;
        turning = look(&camera, session, TICK_S);
    }
    assert_between(heading_deg(turning) - heading_deg(straight), 8, 15);
    assert_between(straight.pose.position.x - turning.pose.position.x, 0.015, 0.04);
    session_destroy(session);
}

static void a_post_moves_from_behind_a_sign_that_no_ray_meets(void **state) {
    (void)state;
    Session *session = start(track_file_paperclip(""), NULL);
    Track track = *session->sim->track;
    track.prop_count = 0;
    CameraSubject subject = {&frame.cars[0], session->entrants[0].car,
                             &track.road,    sim_ground(session->sim),
                             track.start_m,  &track};
    Vec3 usual = camera_post_eye(CAMERA_TRACKSIDE, &subject, 1);

    Model board = {.bounds = {v3(-0.5f, -4, 0), v3(0.5f, 1, 0)}};
    Prop sign = {.transform = glms_translate_make(usual)};
    track.models = &board;
    track.props = &sign;
    track.prop_count = 1;
    assert_between(v3_distance(camera_post_eye(CAMERA_TRACKSIDE, &subject, 1), usual), 2, 25);
    session_destroy(session);
}

static void the_eye_stays_over_water(void **state) {
    (void)state;
    Water sea = {.sheets = {{.level_m = 5}}, .count = 1};
    RenderCamera sunk = {.pose.position = v3(0, 1, 0)};
    RenderCamera high = {.pose.position = v3(0, 8, 0)};
    camera_keep_afloat(&sunk, &sea);
    camera_keep_afloat(&high, &sea);
    assert_between(sunk.pose.position.y, 5.2, 6);
    assert_near(high.pose.position.y, 8, 0);
}

int main(void) {
    settings = settings_defaults();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cameras_that_are_not_driven_from_focus_on_the_car),
        cmocka_unit_test(the_chase_camera_stays_out_of_ground_and_walls_all_round_gorge),
        cmocka_unit_test(it_lags_looks_into_a_slide_widens_with_speed_and_looks_back),
        cmocka_unit_test(its_lag_is_the_same_at_any_frame_rate),
        cmocka_unit_test(no_camera_moves_a_centimetre_in_ten_seconds_at_rest),
        cmocka_unit_test(the_outside_cameras_keep_the_car_in_view),
        cmocka_unit_test(a_change_of_camera_a_look_back_a_reset_and_a_new_post_are_cuts),
        cmocka_unit_test(the_road_ahead_shows_over_the_roof),
        cmocka_unit_test(in_the_cockpit_the_head_looks_where_it_steers_and_is_thrown_outwards),
        cmocka_unit_test(a_post_moves_from_behind_a_sign_that_no_ray_meets),
        cmocka_unit_test(the_eye_stays_over_water),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
