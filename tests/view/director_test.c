#include "support/testing.h"

#include "replay/recording.h"
#include "view/audience.h"
#include "view/blinds.h"
#include "view/theatre/director.h"

#define RACE_S 40
#define CRASHER 2

static const float CRASHES_S[] = {7.1f, 12.0f, 21.9f, 33.3f};

typedef struct {
    Settings settings;
    Session *session;
    Meeting meeting;
    Playback playback;
} Film;

/* A plain race, but for the word that one car crashes now and then. */
static int shoot(void **state) {
    static Film film;
    static RaceFrame frame;
    Error error;
    film.settings = settings_defaults();
    RaceContentDesc content = {.track = "gorge", .car = "jackal"};
    SessionDesc desc = {race_content_load(test_arena(), &content, &error), &film.settings,
                        .laps = 1, .players = 1, .ai = 3};
    assert_succeeds(desc.content != NULL, &error);
    Session *session = film.session = session_create(test_arena(), &desc);
    sim_describe(session->sim, &frame);
    Recording *recording = recording_create(test_arena(), &frame, 2 * RACE_S);
    for (int crash = 0; frame.time_s < RACE_S;) {
        session_tick(session, NULL);
        sim_describe(session->sim, &frame);
        if (crash < COUNT_OF(CRASHES_S) && frame.time_s >= CRASHES_S[crash]) {
            events_add(&session->events, (SimEvent){.kind = EVENT_CRASHED, .car = CRASHER});
            crash++;
        }
        recording_add(recording, &frame, &session->events);
    }
    ReplayInfo info = playback_describe(session, 12);
    playback_open(&film.playback, recording_replay(test_arena(), recording, &info), session);
    film.meeting = session_meeting(session);
    *state = &film;
    return 0;
}

static int wrap(void **state) {
    session_destroy(((Film *)*state)->session);
    return 0;
}

static void it_is_on_a_car_before_it_crashes_and_stays_until_after(void **state) {
    const Film *film = *state;
    ShotList list = director_plan(test_arena(), &film->playback, &film->meeting, DIRECTED);
    for (int i = 0; i < COUNT_OF(CRASHES_S); i++) {
        Shot shot = director_shot_at(list, CRASHES_S[i] - 1);
        assert_int_equal(shot.car, CRASHER);
        assert_true(shot.camera != CAMERA_COCKPIT && shot.camera != CAMERA_WHEEL);
        assert_near(director_shot_at(list, CRASHES_S[i] + 1).from_s, shot.from_s, 0);
    }
}

static void shots_vary_last_a_few_seconds_and_see_their_car(void **state) {
    const Film *film = *state;
    static RaceFrame frame;
    ShotList list = director_plan(test_arena(), &film->playback, &film->meeting, 1);
    unsigned kinds = 0;
    int seen = 0;
    for (int i = 1; i < list.count; i++) {
        const Shot *shot = &list.shots[i - 1];
        assert_int_equal(shot->car, 1);
        assert_int_not_equal(shot->camera, list.shots[i].camera);
        assert_between(list.shots[i].from_s - shot->from_s, 2.99, 7.01);
        kinds |= 1U << shot->camera;

        playback_frame(&film->playback, (int)((shot->from_s + 1.1f) * TICKS_PER_SECOND), &frame);
        CameraSubject subject = audience_subject(&film->meeting, &frame, 1);
        Camera camera = {.kind = shot->camera};
        camera_follow(&camera, &subject, 0);
        Vec3 eye = camera_look(&camera, &subject, 1).pose.position;
        Vec3 car = v3_add(frame.cars[1].pose.position, V3_UP);
        seen += ground_cast_ray(film->meeting.ground, eye, car) == 1;
    }
    assert_between(__builtin_popcount(kinds), 5, CAMERA_COUNT);
    assert_between(seen, list.count - 2, list.count);
}

static bool is_hidden(const Track *track, Vec3 eye, Vec3 place) {
    bool seen = true;
    blinds_hide(track, eye, &place, &seen, 1);
    return !seen;
}

static void a_crown_hides_what_is_behind_it_but_not_what_is_seen_under_or_past_it(void **state) {
    (void)state;
    Model models[] = {{.bounds = {v3(-2, 0, -2), v3(2, 10, 2)}},
                      {.bounds = {v3(-9, 0, -9), v3(9, 9, 9)}}};
    Prop props[] = {{0, .transform = glms_scale_uni(glms_translate_make(v3(0, 0, 20)), 2)},
                    {1, .transform = glms_mat4_identity()}};
    Track track = {.models = models, .props = props, .prop_count = COUNT_OF(props)};
    props[0].solid = props[1].solid = true;
    Vec3 car = v3(0, 1, 0);
    assert_true(is_hidden(&track, v3(3, 20, 40), car));
    assert_false(is_hidden(&track, v3(3, 2, 40), car));
    assert_false(is_hidden(&track, v3(9, 20, 40), car));
    assert_false(is_hidden(&track, v3(3, 50, 40), car));
    assert_false(is_hidden(&track, v3(0, 10, 15), car));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_on_a_car_before_it_crashes_and_stays_until_after),
        cmocka_unit_test(shots_vary_last_a_few_seconds_and_see_their_car),
        cmocka_unit_test(a_crown_hides_what_is_behind_it_but_not_what_is_seen_under_or_past_it),
    };
    return cmocka_run_group_tests(tests, shoot, wrap);
}
