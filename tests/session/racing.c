#include "racing.h"

#include "support/testing.h"

#include <string.h>

bool racing_is_full(int argc, char **argv) {
    return argc > 1 && strcmp(argv[1], "--full") == 0;
}

const Settings *racing_settings(void) {
    static Settings settings;
    settings = settings_defaults();
    return &settings;
}

const RaceContent *racing_load(const char *track, bool reverse) {
    return racing_load_car("jackal", track, reverse);
}

const RaceContent *racing_load_car(const char *car, const char *track, bool reverse) {
    Error error;
    RaceContentDesc desc = {.track = track, .car = car, .reverse = reverse};
    const RaceContent *content = race_content_load(test_arena(), &desc, &error);
    assert_succeeds(content != NULL, &error);
    return content;
}

Session *racing_start(const RaceContent *content, int ai, int laps, int seed,
                      Difficulty difficulty) {
    SessionDesc desc = {content,      racing_settings(), .difficulty = difficulty,
                        .laps = laps, .seed = seed,      .ai = ai};
    return session_create(test_arena(), &desc);
}

void racing_run_for(Session *session, float seconds) {
    for (int tick = 0; (float)tick < seconds * TICKS_PER_SECOND; tick++) {
        session_tick(session, NULL);
    }
}

int racing_run_to_end(Session *session) {
    const Sim *sim = session->sim;
    while (!session_finished(session, sim->car_count)) {
        session_tick(session, NULL);
        assert_between(sim_time_s(sim), -COUNTDOWN_S,
                       (float)sim->laps * sim->track->road.length_m / 12);
    }
    int resets = 0;
    for (int i = 0; i < sim->car_count; i++) {
        resets += sim->state.cars[i].marshal.resets;
    }
    return resets;
}
