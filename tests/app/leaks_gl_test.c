/* The whole game, off screen, going between its menus and its races. `--full` makes 50 changes
 * among the stock tracks, and races for an hour. */

#include "support/testing.h"

#include "app/command.h"
#include "app/game.h"
#include "core/folders.h"
#include "render/gpu.h"
#include "support/heap_use.h"

#include <stdlib.h>
#include <string.h>

#define MOST_GL_NAME (full ? 1 << 18 : 1 << 13)
#define MOST_PAGE_DRAWS 10 /* with no scene behind it */
#define STEPS_A_FRAME 40   /* of the longest that a race will take at once */
#define MOST_GROWTH_MIB 1
#define LONGEST_FADE_S 2

typedef struct {
    double heap_mib;
    int gl_objects;
    int voices;
} Census;

typedef struct {
    const char *const *tracks;
    int track_count;
    int warm_ups; /* races in which the driver may still compile, and the renderer's ring grow */
    int races;    /* after those */
    float warm_up_s;
    float race_s;
} Tour;

static struct {
    Tour tour;
    int begun;
    Census before; /* these two are taken with nothing open */
    Census after;
    Census racing;
    double least_growth_mib; /* in any one of those later races */
    bool front_drawn;
} trip;

static bool full;

static int count_gl_objects(void) {
    int count = 0;
    for (GLuint name = 1; name < MOST_GL_NAME; name++) {
        count += glIsTexture(name) + glIsBuffer(name) + glIsFramebuffer(name) +
                 glIsVertexArray(name) + glIsProgram(name) + glIsShader(name) + glIsQuery(name) +
                 glIsSampler(name) + glIsRenderbuffer(name);
    }
    return count;
}

static bool keep_silent(void *context, float *samples, int frame_count) {
    (void)context, (void)samples, (void)frame_count;
    return true;
}

/* Those that run are those that cannot be started. */
static int count_voices(Audio *audio) {
    Voice spare[AUDIO_MOST_VOICES];
    int running = 0;
    for (int i = 0; i < AUDIO_MOST_VOICES; i++) {
        spare[i] = audio_voice_start(audio, &(VoiceDesc){.fill = keep_silent});
        running += !audio_voice_runs(audio, spare[i]);
    }
    for (int i = 0; i < AUDIO_MOST_VOICES; i++) {
        audio_voice_stop(audio, spare[i]);
    }
    return running;
}

/* A voice that was stopped first fades. */
static void let_sound_die(Audio *audio) {
    float mix[AUDIO_BLOCK_FRAMES * AUDIO_CHANNELS];
    for (int i = 0; i < LONGEST_FADE_S * AUDIO_RATE_HZ / AUDIO_BLOCK_FRAMES; i++) {
        audio_render(audio, mix, AUDIO_BLOCK_FRAMES);
    }
}

static Census take_census(Game *game) {
    speakers_close(&game->display.speakers); /* only one thread may take the mix */
    Audio *audio = game->display.desk.audio;
    renderer_wait(game->display.renderer);
    let_sound_die(audio);
    Census census = {(double)heap_in_use() / (1024.0 * 1024), count_gl_objects(),
                     count_voices(audio)};
    let_sound_die(audio);
    return census;
}

static bool update_race(Game *game, void *self, const InputFrame *input, double elapsed_s,
                        Error *error) {
    (void)elapsed_s;
    float length_s = trip.begun > trip.tour.warm_ups ? trip.tour.race_s : trip.tour.warm_up_s;
    bool updated = true;
    for (int i = 0; updated && i < STEPS_A_FRAME && !game->leaving; i++) {
        updated = RACE_ACTIVITY.update(game, self, input, RUN_LONGEST_FRAME_S, error);
        if (game->display.view->frame.time_s >= length_s) {
            trip.racing = take_census(game);
            game_go(game, game->home);
        }
    }
    return updated;
}

static bool open_front(Game *game, void *self, Error *error) {
    /* A driver holds on to what its last frame used. */
    display_begin(&game->display, game->options->size);
    display_end(&game->display);
    sound_desk_update(&game->display.desk, &game->settings, MUSIC_NONE, 1);
    double last_mib = trip.after.heap_mib;
    trip.after = take_census(game);
    trip.least_growth_mib = trip.begun > trip.tour.warm_ups
                                ? fmin(trip.least_growth_mib, trip.after.heap_mib - last_mib)
                                : INFINITY;
    trip.before = trip.begun == trip.tour.warm_ups ? trip.after : trip.before;
    print_message("after %d races: %.2f MiB, %d GL objects, %d voices\n", trip.begun,
                  trip.after.heap_mib, trip.after.gl_objects, trip.after.voices);
    return FRONT_ACTIVITY.open(game, self, error);
}

/* It leaves once the paddock is there. */
static bool update_front(Game *game, void *self, const InputFrame *input, double elapsed_s,
                         Error *error) {
    static Activity race;
    race = RACE_ACTIVITY;
    race.update = update_race;
    if (trip.begun == trip.tour.warm_ups + trip.tour.races) {
        game_go(game, NULL);
    } else if (trip.front_drawn && !game->leaving &&
               renderer_stats(game->display.renderer).draw_calls > MOST_PAGE_DRAWS) {
        game->plan.track = trip.tour.tracks[trip.begun++ % trip.tour.track_count];
        game->plan.seed = trip.begun;
        game_go(game, &race);
    }
    trip.front_drawn = !game->leaving;
    return FRONT_ACTIVITY.update(game, self, input, elapsed_s, error);
}

static void assert_tour_leaks_nothing(Tour tour) {
    setenv("XDG_CONFIG_HOME", scratch_path("home"), 1);
    setenv("XDG_DATA_HOME", scratch_path("home"), 1);
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);

    /* With threads, llvmpipe holds on to as many earlier frames as it once had in flight. */
    setenv("LP_NUM_THREADS", "0", 1);
    char *small = path_beside(test_arena(), folder_of_assets(), "tests/app/small");
    char *words[] = {"--assets",
                     small,
                     "--autopilot",
                     "--laps=99",
                     full ? "--ai=7" : "--ai=1",
                     "--size=320x180",
                     full ? "--quality=high" : "--quality=low",
                     "--set=render.scale=0.25"};
    static Options options;
    Settings settings = settings_defaults();
    Error error;
    Activity front = FRONT_ACTIVITY;
    front.open = open_front;
    front.update = update_front;
    memset(&trip, 0, sizeof trip);
    trip.tour = tour;
    assert_succeeds(options_parse(&RACE_COMMAND.syntax, COUNT_OF(words), words, &options, &error) &&
                        options_apply(&options, &settings, &error) &&
                        game_run(&options, &settings, &front, &error),
                    &error);

    /* The census does see a race. */
    assert_true(trip.racing.heap_mib > trip.after.heap_mib + 10 * MOST_GROWTH_MIB);
    assert_true(trip.racing.gl_objects > trip.after.gl_objects);
    assert_true(trip.racing.voices > trip.after.voices);

    /* A leak shows in every race. So short a tour may also meet a shader for the first time. */
    double growth_mib =
        full ? trip.after.heap_mib - trip.before.heap_mib : trip.least_growth_mib * tour.races;
    assert_between(growth_mib, -INFINITY, MOST_GROWTH_MIB);
    assert_int_equal(trip.after.gl_objects, trip.before.gl_objects);
    assert_int_equal(trip.after.voices, trip.before.voices);
}

static void changes_of_track_leak_nothing(void **state) {
    (void)state;
    const char *const stock[] = {"gorge", "docks", "pines", "dunes", "proving"};
    const char *const small[] = {"first", "second"};
    assert_tour_leaks_nothing(full ? (Tour){stock, COUNT_OF(stock), COUNT_OF(stock), 50, 2, 2}
                                   : (Tour){small, COUNT_OF(small), COUNT_OF(small), 2, 2, 2});
}

static void an_hour_of_racing_leaks_nothing(void **state) {
    (void)state;
    assert_tour_leaks_nothing((Tour){(const char *[]){"gorge"}, 1, 1, 1, 180, 3600});
}

int main(int argc, char **argv) {
    full = argc > 1 && strcmp(argv[1], "--full") == 0;
    const struct CMUnitTest tests[] = {cmocka_unit_test(changes_of_track_leak_nothing)};
    const struct CMUnitTest long_tests[] = {cmocka_unit_test(an_hour_of_racing_leaks_nothing)};
    int failed = full ? cmocka_run_group_tests(long_tests, NULL, NULL) : 0;
    return failed + cmocka_run_group_tests(tests, NULL, NULL);
}
