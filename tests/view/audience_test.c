#include "support/testing.h"

#include "session/session.h"
#include "view/audience.h"

static Settings settings;
static RaceFrame frame;

static Session *start(const char *track, int players) {
    Error error;
    settings = settings_defaults();
    RaceContentDesc content = {.track = track, .car = "jackal"};
    SessionDesc desc = {.content = race_content_load(test_arena(), &content, &error),
                        .settings = &settings,
                        .mode = MODE_FREE_ROAM,
                        .players = players};
    assert_succeeds(desc.content != NULL, &error);
    Session *session = session_create(test_arena(), &desc);
    sim_describe(session->sim, &frame);
    return session;
}

static Vec3 gaze(const Audience *audience, int car) {
    CameraSubject subject = audience_subject(&audience->meeting, &frame, car);
    return axes_of(camera_look(&audience->cameras[car], &subject, 1).pose.rotation).forward;
}

/* The furthest that a view turns in the second after car 1's event, by when it must be still. */
static float shaken_deg(const Session *session, SimEventKind kind, float closing_mps, int view) {
    Meeting meeting = session_meeting(session);
    Audience audience = audience_create(test_arena(), &meeting, NULL, CAMERA_CHASE);
    audience_update(&audience, &frame, 0);
    Vec3 still = gaze(&audience, view);
    SimEvents events = {{{.kind = kind, .car = 1, .closing_mps = closing_mps}}, 1};
    audience_react(&audience, &frame, &events);

    float most = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        audience_update(&audience, &frame, TICK_S);
        most = greater(most, v3_distance(gaze(&audience, view), still));
    }
    assert_near(v3_distance(gaze(&audience, view), still), 0, 1e-5);
    return degrees(most);
}

static void a_big_crash_shakes_its_own_view_unless_that_is_switched_off(void **state) {
    (void)state;
    Session *session = start("proving", 2);
    float hardest_deg = shaken_deg(session, EVENT_CRASHED, 30, 1);
    assert_between(hardest_deg, 1, 4);
    assert_between(shaken_deg(session, EVENT_CRASHED, 12, 1), 0.4, 0.8 * hardest_deg);
    assert_near(shaken_deg(session, EVENT_CRASHED, 30, 0), 0, 1e-3);
    assert_near(shaken_deg(session, EVENT_HIT, 5, 1), 0, 1e-3);
    settings.camera.shake = false;
    assert_near(shaken_deg(session, EVENT_CRASHED, 30, 1), 0, 1e-3);
    session_destroy(session);
}

static Listener listener_at(const Session *session, float distance_m, CameraKind kind) {
    Meeting meeting = session_meeting(session);
    Audience audience = audience_create(test_arena(), &meeting, NULL, kind);
    RoadSample road = road_sample_at(&session->sim->track->road, distance_m);
    frame.cars[0].pose =
        (Pose){v3_add(road.centre, V3_UP), quat_facing(v3_cross(road.left, V3_UP), V3_UP)};
    audience_update(&audience, &frame, 0);
    CameraSubject subject = audience_subject(&audience.meeting, &frame, 0);
    ears_follow(&audience.ears[0], &audience.cameras[0], &subject, INFINITY);
    return audience.ears[0].listener;
}

static void the_slot_and_the_container_alley_echo_and_open_ground_does_not(void **state) {
    (void)state;
    static const struct {
        const char *track;
        float walled_m;
        float open_m;
    } PLACES[] = {{"gorge", 950, 1300}, {"docks", 690, 490}};
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        Session *session = start(PLACES[i].track, 1);
        Listener walled = listener_at(session, PLACES[i].walled_m, CAMERA_CHASE);
        assert_between(walled.enclosure, 0.8, 1);
        assert_between(walled.walls_m, 6, 16);
        assert_between(listener_at(session, PLACES[i].open_m, CAMERA_CHASE).enclosure, 0, 0.05);
        session_destroy(session);
    }
}

static void only_the_cockpit_is_muffled(void **state) {
    (void)state;
    Session *session = start("proving", 1);
    for (CameraKind kind = 0; kind < CAMERA_COUNT; kind++) {
        assert_near(listener_at(session, 10, kind).muffle, kind == CAMERA_COCKPIT, 0);
    }
    session_destroy(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_big_crash_shakes_its_own_view_unless_that_is_switched_off),
        cmocka_unit_test(the_slot_and_the_container_alley_echo_and_open_ground_does_not),
        cmocka_unit_test(only_the_cockpit_is_muffled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
