#include "support/testing.h"
#include "support/tracks.h"

#include "view/sound/race_sound.h"

#define MIX_FRAMES 24000 /* half a second */

enum {
    LEFT,
    RIGHT
};

typedef struct {
    Car car;
    RaceFrame frame;
    Listener listeners[MAX_PLAYERS];
    int listener_count;
} Scene;

static Surfaces surfaces;
static Track track;
static float mix[MIX_FRAMES][2];

static int load_track(void **state) {
    (void)state;
    Error error;
    TrackDesc desc = {.path = track_file_square(), .surfaces = &surfaces};
    assert_succeeds(surfaces_load(test_arena(), asset_path(SURFACES_FILE), &surfaces, &error) &&
                        track_load(test_arena(), &desc, &track, &error),
                    &error);
    return 0;
}

/* V8s at full throttle, all 5 m ahead of one listener. */
static Scene *scene_of(int car_count, float rpm) {
    Scene *scene = ARENA_NEW(test_arena(), Scene);
    scene->car.tuning.engine = (EngineDef){.cylinders = 8, .idle_rpm = 1000, .limit_rpm = 7000};
    scene->car.tuning.mass_kg = 1000;
    scene->frame.car_count = car_count;
    for (int i = 0; i < car_count; i++) {
        scene->frame.cars[i] =
            (CarFrame){.pose.position = v3(0, 0, 5), .rpm = rpm, .engine_load = 1};
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        scene->listeners[i].pose = (Pose){v3(500.0f * (float)i, 0, 0), glms_quat_identity()};
    }
    scene->listener_count = 1;
    return scene;
}

/* Fills `mix` with the engines alone, once they have settled. The race is updated only once, as in
 * a long stall. */
static void record(const Scene *scene) {
    Entrant entrants[MAX_CARS];
    for (int i = 0; i < MAX_CARS; i++) {
        entrants[i] = (Entrant){.car = &scene->car};
    }
    Error error;
    Audio *audio = audio_create(test_arena(), &error);
    audio_set_volume(audio, BUS_EFFECTS, 0);
    Arena arena = {0};
    RaceSoundDesc desc = {.audio = audio,
                          .track = &track,
                          .entrants = entrants,
                          .car_count = scene->frame.car_count,
                          .player_count = scene->listener_count};
    RaceSound *sound = race_sound_create(&arena, &desc);
    race_sound_update(sound, &scene->frame, TICK_S, scene->listeners, scene->listener_count);
    audio_render(audio, (float *)mix, MIX_FRAMES);
    audio_render(audio, (float *)mix, MIX_FRAMES);
    race_sound_destroy(sound);
    audio_destroy(audio);
    arena_free(&arena);
}

static float level_between(int side, int first, int count) {
    float power = 0;
    for (int i = first; i < first + count; i++) {
        power += square(mix[i][side]) / (float)count;
    }
    return sqrtf(power);
}

static float level(int side) {
    return level_between(side, 0, MIX_FRAMES);
}

/* By Goertzel's recurrence. */
static double amplitude_at(float pitch_hz) {
    double factor = 2 * cos((double)(2 * PI * pitch_hz / AUDIO_RATE_HZ));
    double last = 0;
    double before = 0;
    for (int i = 0; i < MIX_FRAMES; i++) {
        double next = mix[i][LEFT] + factor * last - before;
        before = last;
        last = next;
    }
    return 2 * sqrt(last * last + before * before - factor * last * before) / MIX_FRAMES;
}

static float strongest_pitch_hz(int low_hz, int high_hz) {
    int strongest_hz = low_hz;
    double strongest = 0;
    for (int pitch_hz = low_hz; pitch_hz <= high_hz; pitch_hz++) {
        double amplitude = amplitude_at((float)pitch_hz);
        if (amplitude > strongest) {
            strongest = amplitude;
            strongest_hz = pitch_hz;
        }
    }
    return (float)strongest_hz;
}

static void a_stalled_frame_leaves_no_gap(void **state) {
    (void)state;
    record(scene_of(1, 6000));
    int window = AUDIO_RATE_HZ / 200;
    float usual = level(LEFT);
    for (int first = 0; first + window <= MIX_FRAMES; first += window / 4) {
        assert_between(level_between(LEFT, first, window) / usual, 0.4, 2);
    }
}

static void a_car_on_the_left_is_louder_on_the_left_whichever_way_the_listener_faces(void **state) {
    (void)state;
    Scene *scene = scene_of(1, 4000);
    scene->frame.cars[0].pose.position = v3(5, 0, 0);
    record(scene);
    assert_true(level(LEFT) > 2 * level(RIGHT));

    scene->frame.cars[0].pose.position = v3(0, 0, 5);
    scene->listeners[0].pose.rotation = quat_facing(v3(1, 0, 0), V3_UP);
    record(scene);
    assert_true(level(RIGHT) > 2 * level(LEFT));
}

/* Both are beyond the reach of the intake and the valves, which fade sooner. */
static void twice_as_far_is_half_as_loud(void **state) {
    (void)state;
    Scene *scene = scene_of(1, 4000);
    scene->frame.cars[0].pose.position.z = 40;
    record(scene);
    float nearer = level(LEFT);
    scene->frame.cars[0].pose.position.z = 80;
    record(scene);
    assert_near(level(LEFT) / nearer, 0.5, 0.02);
}

static void an_oncoming_car_is_higher_and_one_that_is_followed_is_not(void **state) {
    (void)state;
    Scene *scene = scene_of(1, 4500);
    scene->frame.cars[0].velocity_mps = v3(0, 0, -30);
    record(scene);
    assert_near(strongest_pitch_hz(250, 350), 300 * SOUND_SPEED_MPS / (SOUND_SPEED_MPS - 30), 2);

    scene->listeners[0].velocity_mps = v3(0, 0, -30);
    record(scene);
    assert_near(strongest_pitch_hz(250, 350), 300, 2);
}

static void a_car_by_player_2_is_as_loud_as_one_by_player_1(void **state) {
    (void)state;
    Scene *scene = scene_of(1, 4000);
    scene->listener_count = 2;
    record(scene);
    float by_first = level(LEFT);
    scene->frame.cars[0].pose.position = pose_point(scene->listeners[1].pose, v3(0, 0, 5));
    record(scene);
    assert_near(level(LEFT) / by_first, 1, 0.01);
}

static void sixteen_cars_by_four_players_do_not_clip(void **state) {
    (void)state;
    Scene *scene = scene_of(MAX_CARS, 0);
    scene->listener_count = MAX_PLAYERS;
    for (int i = 0; i < MAX_CARS; i++) {
        scene->frame.cars[i].rpm = 3000 + 250 * (float)i;
        scene->frame.cars[i].pose.position =
            pose_point(scene->listeners[i % MAX_PLAYERS].pose, v3(3, 0, 0));
    }
    record(scene);
    assert_between(level(LEFT), 0.1, 0.3);
    for (int i = 0; i < MIX_FRAMES; i++) {
        assert_between(mix[i][LEFT], -0.99, 0.99);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stalled_frame_leaves_no_gap),
        cmocka_unit_test(a_car_on_the_left_is_louder_on_the_left_whichever_way_the_listener_faces),
        cmocka_unit_test(twice_as_far_is_half_as_loud),
        cmocka_unit_test(an_oncoming_car_is_higher_and_one_that_is_followed_is_not),
        cmocka_unit_test(a_car_by_player_2_is_as_loud_as_one_by_player_1),
        cmocka_unit_test(sixteen_cars_by_four_players_do_not_clip),
    };
    return cmocka_run_group_tests(tests, load_track, NULL);
}
