#include "racing.h"
#include "support/sample.h"
#include "support/testing.h"

#include "core/hash.h"
#include "replay/replay_file.h"
#include "session/playback.h"
#include "session/rewind.h"

#include <string.h>

#define BRAWL_TICKS (SAMPLE(18, 15) * TICKS_PER_SECOND)
#define POSE_LIMIT_M 0.02

static const char CAR_TEXT[] = "{\"version\": 1, \"model\": \"%s\", \"mass_kg\": %d}";

static const char *write_car(int mass_kg) {
    return scratch_file(
        "own car/car.json",
        arena_printf(test_arena(), CAR_TEXT, asset_path("cars/jackal/jackal.glb"), mass_kg));
}

static const char TRACK_TEXT[] =
    "{\"version\": 1, \"road\": {\"closed\": false, \"points\": [{\"at\": [0, 0, 0], \"width\": "
    "30}, "
    "{\"at\": [0, 0, 200]}, {\"at\": [0, 0, 400]}, {\"at\": [0, 0, 600]}]}, \"props\": ["
    "{\"model\": \"%s\", \"at\": [-2.4, 72.7], \"yaw_deg\": 90}, "
    "{\"model\": \"%s\", \"at\": [3.0, 50], \"mass_kg\": 4}]}";

/* Player 1 goes through a cone and into a container at 100 km/h, and the others race on. */
static Session *start_brawl(const char *car) {
    static InputScript script;
    Error error;
    const char *inputs =
        scratch_file("flat.csv", "time,steer,throttle,brake,handbrake\n0,0,1,0,0\n5.1,0,0,0,0");
    assert_succeeds(script_load(test_arena(), inputs, &script, &error), &error);
    const char *track =
        arena_printf(test_arena(), TRACK_TEXT, asset_path("scenery/harbour/container_40_blue.glb"),
                     asset_path("scenery/furniture/cone.glb"));
    RaceContentDesc content = {.track = scratch_file("yard/track.json", track), .car = car};
    SessionDesc desc = {.content = race_content_load(test_arena(), &content, &error),
                        .settings = racing_settings(),
                        .script = &script,
                        .damage = DAMAGE_FULL,
                        .laps = 1,
                        .players = SAMPLE(4, 2),
                        .line_up.players[0].name = "Zoë \"東\" %s"};
    assert_succeeds(desc.content != NULL, &error);
    return session_create(test_arena(), &desc);
}

static Recording *start_recording(const Session *session, float length_s) {
    static RaceFrame frame;
    sim_describe(session->sim, &frame);
    return recording_create(test_arena(), &frame, length_s);
}

static const RaceFrame *tick(Session *session, Recording *recording) {
    static RaceFrame frame;
    session_tick(session, NULL);
    sim_describe(session->sim, &frame);
    if (recording) {
        recording_add(recording, &frame, &session->events);
    }
    return &frame;
}

static Bytes file_of(const Session *session, Recording *recording) {
    ReplayInfo info = playback_describe(session, 22.5f);
    return replay_encode(test_arena(), recording_replay(test_arena(), recording, &info));
}

static Replay *load_bytes(Arena *arena, const uint8_t *data, size_t size, Error *error) {
    const char *path = scratch_path("race" REPLAY_ENDING);
    assert_succeeds(file_write(path, data, size, error), error);
    return replay_load(arena, path, error);
}

typedef struct {
    const char *car;
    Bytes file;
} Brawl;

static int record_brawl(void **state) {
    static Brawl brawl;
    brawl.car = write_car(1450);
    Session *session = start_brawl(brawl.car);
    Recording *recording = start_recording(session, 60);
    for (int i = 0; i < BRAWL_TICKS; i++) {
        tick(session, recording);
    }
    brawl.file = file_of(session, recording);
    session_destroy(session);
    *state = &brawl;
    return 0;
}

/* At the worst corner of a box. */
static float gap_m(Pose one, Pose other, Box box) {
    float most_m = 0;
    for (int i = 0; i < 8; i++) {
        Vec3 corner = v3((i & 1 ? box.low : box.high).x, (i & 2 ? box.low : box.high).y,
                         (i & 4 ? box.low : box.high).z);
        most_m = greater(most_m, v3_distance(pose_point(one, corner), pose_point(other, corner)));
    }
    return most_m;
}

static float worst_gap_m(const RaceFrame *live, const RaceFrame *played, Box body) {
    const Box piece = {v3(-0.7f, -0.7f, -0.7f), v3(0.7f, 0.7f, 0.7f)};
    float most_m = 0;
    for (int i = 0; i < live->car_count; i++) {
        const CarFrame *car = &live->cars[i];
        const CarFrame *shown = &played->cars[i];
        float body_m = gap_m(car->pose, shown->pose, body);
        for (int k = 0; k < WHEEL_COUNT; k++) {
            float travel_m = fabsf(car->wheels[k].travel_m - shown->wheels[k].travel_m);
            most_m = greater(most_m, body_m + travel_m);
            assert_int_equal(car->wheels[k].surface, shown->wheels[k].surface);
            assert_true(car->wheels[k].load_n > 0 || shown->wheels[k].load_n == 0);
            assert_near(angle_wrap(car->wheels[k].turn_rad - shown->wheels[k].turn_rad), 0, 0.05);
        }
        for (int k = 0; k < CAR_MOST_PARTS; k++) {
            const PartFrame *part = &car->damage.parts[k];
            assert_int_equal(part->torn, shown->damage.parts[k].torn);
            if (part->torn) {
                most_m = greater(most_m, gap_m(part->pose, shown->damage.parts[k].pose, piece));
            }
        }
        for (int k = 0; k < car->damage.dent_count; k++) {
            most_m = greater(
                most_m, v3_distance(car->damage.dents[k].push_m, shown->damage.dents[k].push_m));
        }
        assert_int_equal(car->position, shown->position);
    }
    for (int i = 0; i < live->prop_count; i++) {
        most_m = greater(most_m, gap_m(live->props[i].pose, played->props[i].pose, piece));
    }
    return most_m;
}

/* Runs the race again beside its playback. Gives a bit for each kind of event that there was. */
static unsigned compare(Session *live, const Playback *playback, int ticks) {
    static RaceFrame played;
    static SimEvents events;
    unsigned kinds = 0;
    float most_m = 0;
    for (int i = 0; i < ticks; i++) {
        const RaceFrame *frame = tick(live, NULL);
        playback_frame(playback, live->sim->state.tick, &played);
        assert_near(played.time_s, frame->time_s, 0);
        most_m = greater(most_m, worst_gap_m(frame, &played, live->entrants[0].car->shape.bounds));

        playback_events(playback, live->sim->state.tick, &events);
        assert_int_equal(events.count, live->events.count);
        for (int k = 0; k < events.count; k++) {
            const SimEvent *event = &live->events.items[k];
            assert_int_equal(events.items[k].kind, event->kind);
            assert_int_equal(events.items[k].car, event->car);
            assert_int_equal(events.items[k].surface, event->surface);
            assert_near(v3_distance(events.items[k].point, event->point), 0, 0.01);
            kinds |= 1U << event->kind;
        }
    }
    print_message("over %d ticks the worst pose is %.1f mm out\n", ticks, most_m * 1000);
    assert_between(most_m, 0, POSE_LIMIT_M);
    return kinds;
}

static Venue *open_venue(const Replay *replay) {
    Error error;
    Venue *venue = venue_open(test_arena(), replay, (Library){0}, racing_settings(), &error);
    assert_succeeds(venue != NULL, &error);
    return venue;
}

static void poses_hold_through_crashes_after_the_car_is_changed(void **state) {
    const Brawl *brawl = *state;
    Error error;
    Replay *replay = load_bytes(test_arena(), brawl->file.data, brawl->file.size, &error);
    assert_succeeds(replay != NULL, &error);
    Venue *same = open_venue(replay);
    assert_false(venue_has_news(same, &error));
    assert_string_equal(same->session->entrants[0].name, "Zoë \"東\" %s");
    venue_close(same);

    Session *live = start_brawl(brawl->car);
    write_car(2400);
    Venue *venue = open_venue(replay);
    write_car(1450);
    assert_true(venue_has_news(venue, &error));
    unsigned kinds = compare(live, &venue->playback, BRAWL_TICKS);
    unsigned wanted =
        1U << EVENT_CRASHED | 1U << EVENT_TORN | 1U << EVENT_PART_HIT | 1U << EVENT_KNOCKED;
    assert_int_equal(kinds & wanted, wanted);
    venue_close(venue);
    session_destroy(live);
}

static void a_file_cut_short_plays_as_far_as_it_goes(void **state) {
    const Brawl *brawl = *state;
    int longest = 0;
    for (size_t size = 0; size < brawl->file.size;
         size += size < 400 ? 13 : brawl->file.size / 20) {
        Arena arena = {0};
        Error error;
        Replay *replay = load_bytes(&arena, brawl->file.data, size, &error);
        if (replay) {
            assert_between(replay->tick_count, longest, BRAWL_TICKS + 1);
            longest = replay->tick_count;
        } else {
            assert_int_equal(longest, 0);
            assert_contains(error.message, "race" REPLAY_ENDING);
        }
        arena_free(&arena);
    }
    assert_between(longest, BRAWL_TICKS - 2 * REPLAY_PIECE_TICKS, BRAWL_TICKS + 1);

    Error error;
    Replay *half = load_bytes(test_arena(), brawl->file.data, brawl->file.size * 2 / 3, &error);
    assert_succeeds(half != NULL, &error);
    Session *live = start_brawl(brawl->car);
    Playback *playback = ARENA_NEW(test_arena(), Playback);
    playback_open(playback, half, live);
    assert_between(playback->replay->tick_count, REPLAY_PIECE_TICKS, BRAWL_TICKS - 1);
    compare(live, playback, playback->replay->tick_count - 1);
    session_destroy(live);
}

static void damaged_newer_and_foreign_files_are_refused_by_name(void **state) {
    const Brawl *brawl = *state;
    Error error;
    uint8_t *bytes = arena_copy(test_arena(), brawl->file.data, brawl->file.size);
    bytes[brawl->file.size / 2] ^= 0x10;
    assert_null(load_bytes(test_arena(), bytes, brawl->file.size, &error));
    assert_contains(error.message, "race.roostreplay: this replay is damaged");

    bytes[sizeof "ROOSTREPLAY"] = 2 * (REPLAY_VERSION + 1);
    assert_null(load_bytes(test_arena(), bytes, brawl->file.size, &error));
    assert_contains(error.message, "race.roostreplay: a newer Roost made this replay");

    assert_null(replay_load(test_arena(), brawl->car, &error));
    assert_contains(error.message, "car.json: this is not a Roost replay");
}

static void surfaces_are_known_by_name_and_other_props_stay_at_home(void **state) {
    const Brawl *brawl = *state;
    Error error;
    Replay *replay = load_bytes(test_arena(), brawl->file.data, brawl->file.size, &error);
    static RaceFrame frame;
    replay_frame(replay, 0, &frame);
    snprintf(replay->info.surfaces[frame.cars[0].wheels[0].surface], FIELD_TEXT_SIZE, "mud");
    snprintf(replay->info.track, REPLAY_PATH_SIZE, "%s",
             scratch_file("plain/track.json",
                          "{\"version\": 1, \"road\": {\"closed\": false, "
                          "\"points\": [{\"at\": [0, 0, 0]}, {\"at\": [0, 0, "
                          "99]}, {\"at\": [0, 0, 200]}, {\"at\": [0, 0, 300]}]}}"));
    Venue *venue = open_venue(replay);
    assert_true(venue_has_news(venue, &error));
    assert_contains(error.message, "may not fit its road");
    playback_frame(&venue->playback, 0, &frame);
    assert_string_equal(venue->content->surfaces.defs[frame.cars[0].wheels[0].surface].name, "mud");
    assert_int_equal(frame.prop_count, 0);
    venue_close(venue);
}

/* The script is by the clock, so the race runs the same way again. */
static void a_rewound_race_and_its_recording_end_as_if_it_had_not_been(void **state) {
    const Brawl *brawl = *state;
    static RaceFrame shown;
    Session *session = start_brawl(brawl->car);
    Recording *recording = start_recording(session, 60);
    Rewind *rewind = rewind_create(test_arena(), session, recording);
    int end_tick = session->sim->state.tick + BRAWL_TICKS;
    for (int attempt = 0; attempt < 3; attempt++) {
        while (session->sim->state.tick < end_tick) {
            tick(session, recording);
            rewind_keep(rewind);
        }
        float end_s = sim_time_s(session->sim);
        if (attempt == 0) {
            rewind_by(rewind, 0.55f, &shown);
            rewind_by(rewind, 0.02f, &shown);
            assert_near(shown.time_s, end_s - 0.57, 0.001);
            assert_near(sim_time_s(session->sim), end_s - 0.6, 0.001);
        } else if (attempt == 1) {
            rewind_by(rewind, 99, &shown);
            assert_near(shown.time_s, end_s - REWIND_MOST_S, 0.001);
            assert_near(rewind_left_s(rewind), 0, 0.001);
        }
    }
    Bytes file = file_of(session, recording);
    assert_int_equal(file.size, brawl->file.size);
    assert_memory_equal(file.data, brawl->file.data, file.size);
    session_destroy(session);
}

static void a_full_recording_keeps_its_start(void **state) {
    const Brawl *brawl = *state;
    Session *session = start_brawl(brawl->car);
    Recording *recording = start_recording(session, 1);
    for (int i = 0; i < 9 * TICKS_PER_SECOND; i++) {
        tick(session, recording);
    }
    Replay *replay = recording_replay(test_arena(), recording, &(ReplayInfo){0});
    assert_between(replay->tick_count, TICKS_PER_SECOND, 8 * TICKS_PER_SECOND);
    session_destroy(session);
}

/* The places are from the telemetry of the race that the sample was made from. */
static void a_file_of_version_1_keeps_its_path(void **state) {
    (void)state;
    static RaceFrame frame;
    Error error;
    Playback playback = {
        .replay = replay_load(test_arena(),
                              asset_path("../tests/app/replays/version-1" REPLAY_ENDING), &error)};
    assert_succeeds(playback.replay != NULL, &error);
    const Vec3 places[] = {v3(-233.000f, 0.805f, 7.048f), v3(-233.073f, 0.798f, -58.189f),
                           v3(-182.972f, 0.689f, -122.109f)};
    for (int i = 0; i < COUNT_OF(places); i++) {
        replay_frame(playback.replay, (1 + 4 * i) * TICKS_PER_SECOND, &frame);
        assert_near(v3_distance(frame.cars[0].pose.position, places[i]), 0, 0.003);
    }
    const Replay *replay = playback.replay;
    assert_true(replay && replay->tick_count == replay->info.tick_count && replay->event_count > 0);
}

static uint64_t hash_traces(uint64_t hash, ReplayTraces traces) {
    for (const ReplayTrace *trace = traces.items; trace < traces.items + traces.count; trace++) {
        const char *text = arena_printf(test_arena(), "%d %g,", trace->kind, trace->step);
        hash = hash_bytes(hash, text, strlen(text));
    }
    return hash;
}

/* If this fails, old files would play wrongly: raise REPLAY_VERSION, and keep their rows for them.
 */
static void the_traces_of_version_1_keep_their_order_and_their_steps(void **state) {
    (void)state;
    uint64_t hash = hash_traces(HASH_START, traces_of_frames(test_arena(), 2, 1));
    assert_int_equal(hash_traces(hash, traces_of_events(test_arena())), 0xf30dad4d44669cff);
}

static void names_from_a_file_cannot_work_a_terminal(void **state) {
    const Brawl *brawl = *state;
    Error error;
    Replay *replay = load_bytes(test_arena(), brawl->file.data, brawl->file.size, &error);
    snprintf(replay->info.track_name, FIELD_TEXT_SIZE, "Red\033[2J");
    snprintf(replay->info.entrants[0].name, FIELD_TEXT_SIZE, "Zoë\nwon");
    replay->tick_count = 1;
    Bytes file = replay_encode(test_arena(), replay);
    replay = load_bytes(test_arena(), file.data, file.size, &error);
    assert_string_equal(replay->info.track_name, "Red [2J");
    assert_string_equal(replay->info.entrants[0].name, "Zoë won");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(poses_hold_through_crashes_after_the_car_is_changed),
        cmocka_unit_test(a_file_cut_short_plays_as_far_as_it_goes),
        cmocka_unit_test(damaged_newer_and_foreign_files_are_refused_by_name),
        cmocka_unit_test(surfaces_are_known_by_name_and_other_props_stay_at_home),
        cmocka_unit_test(a_rewound_race_and_its_recording_end_as_if_it_had_not_been),
        cmocka_unit_test(a_file_of_version_1_keeps_its_path),
        cmocka_unit_test(the_traces_of_version_1_keep_their_order_and_their_steps),
        cmocka_unit_test(names_from_a_file_cannot_work_a_terminal),
        cmocka_unit_test(a_full_recording_keeps_its_start),
    };
    return cmocka_run_group_tests(tests, record_brawl, NULL);
}
