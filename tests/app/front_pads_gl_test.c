/* Runs the whole game, in an SDL window off screen, with nothing but virtual pads. */

#include "support/joysticks.h"
#include "support/testing.h"

#include "app/command.h"
#include "app/game.h"
#include "core/clock.h"
#include "core/folders.h"
#include "core/json.h"

#define PATIENCE_S 180

#define A SDL_CONTROLLER_BUTTON_A
#define B SDL_CONTROLLER_BUTTON_B
#define DOWN SDL_CONTROLLER_BUTTON_DPAD_DOWN
#define RIGHT SDL_CONTROLLER_BUTTON_DPAD_RIGHT
#define FLOOR_IT SDL_CONTROLLER_BUTTON_MAX

/* What is on screen: one of the front's pages, or one of these. */
enum {
    LOADING = FRONT_PAGE_COUNT,
    RESULTS,
    RACING, /* plus a bit for each of the first cars whose throttle is down */
};

/* It waits until that is on screen. */
typedef struct {
    int screen;
    int pad;
    int button;
} Step;

static struct {
    Game *game;
    bool in_front;
    Fake *pads[MAX_PLAYERS];
    const Step *next;
    const Step *end;
    const Step *held;
    double deadline_s;
} script;

static int on_screen(const Game *game) {
    if (script.in_front) {
        return (int)game->front.trail[game->front.depth].page;
    }
    if (!game->display.view) {
        return LOADING;
    }
    const CarFrame *cars = game->display.view->frame.cars;
    int throttles = 0;
    for (int i = 0; i < game->plan.players; i++) {
        throttles |= (cars[i].throttle > 0) << i;
    }
    return cars[0].finished && game->mood == MUSIC_MENU ? RESULTS : RACING + throttles;
}

/* SDL calls it in each poll, which is the only way in to the game's loop. */
static void act(void *fake) {
    (void)fake;
    if (!script.game) {
        return;
    }
    if (script.held && script.held->button == FLOOR_IT) {
        fake_axis(script.pads[script.held->pad], SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
        script.held = NULL;
    } else if (script.held) {
        fake_button(script.pads[script.held->pad], script.held->button, false);
        script.held = NULL;
    } else if (clock_wall_s() > script.deadline_s) {
        game_go(script.game, NULL);
    } else if (script.next < script.end && on_screen(script.game) == script.next->screen) {
        script.held = script.next++;
        Fake *pad = script.pads[script.held->pad];
        script.held->button == FLOOR_IT ? fake_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0)
                                        : fake_button(pad, script.held->button, true);
    }
}

static bool open_front(Game *game, void *self, Error *error) {
    for (int i = 0; !script.game && i < MAX_PLAYERS; i++) {
        script.pads[i] =
            fake_plug(&(FakeDesc){"Pad", .is_pad = true, .vendor = 1, .on_poll = i ? NULL : act});
    }

    /* The game hears a pad only from the poll after it is plugged in. */
    if (!script.game) {
        input_poll(game->input);
    }
    script.game = game;
    script.in_front = true;
    return FRONT_ACTIVITY.open(game, self, error);
}

static bool close_front(Game *game, void *self, bool so_far, Error *error) {
    script.in_front = false;
    if (!game->next) {
        script.game = NULL;
        fakes_unplug_all();
    }
    return FRONT_ACTIVITY.close(game, self, so_far, error);
}

/* Gives the cars of the last race's report. */
static const cJSON *play(const char *home, const Step *steps, int count, cJSON **report) {
    setenv("XDG_CONFIG_HOME", scratch_path(home), 1);
    setenv("XDG_DATA_HOME", scratch_path(home), 1);
    setenv("SDL_VIDEODRIVER", "offscreen", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    fakes_hide_real_devices();
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");

    char *small = path_beside(test_arena(), folder_of_assets(), "tests/app/small");
    char *path = arena_printf(test_arena(), "%s.json", scratch_path(home));
    char *words[] = {"--assets",
                     small,
                     "--report",
                     path,
                     "--size=320x180",
                     "--quality=low",
                     "--set=render.scale=0.25",
                     "--set=render.shadows=off",
                     "--set=display.frame_cap=12"};
    static Options options;
    Settings settings = settings_defaults();
    Error error;
    assert_succeeds(
        options_parse(&MENUS_COMMAND.syntax, COUNT_OF(words), words, &options, &error) &&
            options_apply(&options, &settings, &error),
        &error);

    Activity front = FRONT_ACTIVITY;
    front.open = open_front;
    front.close = close_front;
    script.next = steps;
    script.end = steps + count;
    script.held = NULL;
    script.deadline_s = clock_wall_s() + PATIENCE_S;
    assert_succeeds(game_run(&options, &settings, &front, &error), &error);
    assert_int_equal(script.next - steps, count);

    char *text;
    assert_succeeds(file_read_text(test_arena(), path, &text, &error), &error);
    *report = cJSON_Parse(text);
    return cJSON_GetObjectItem(*report, "cars");
}

static bool finished(const cJSON *cars, int car) {
    return cJSON_IsTrue(cJSON_GetObjectItem(cJSON_GetArrayItem(cars, car), "finished"));
}

// clang-format off
#define CONTINUE_AND_QUIT \
    {RESULTS, 0, A}, {FRONT_TRACK, 0, B}, {FRONT_MODE, 0, B}, {FRONT_TITLE, 0, B}, {FRONT_TITLE, 0, A}

static const Step ALONE[] = {
    {FRONT_TITLE, 0, A}, {FRONT_MODE, 0, A}, {FRONT_TRACK, 0, A}, {RACING, 0, FLOOR_IT},
    CONTINUE_AND_QUIT,
};

/* The pads join in another order than they were plugged in, and each moves only its own car. */
static const Step FOUR_PLAYERS[] = {
    {FRONT_TITLE, 0, A}, {FRONT_MODE, 0, DOWN}, {FRONT_MODE, 0, A},
    {FRONT_JOIN, 2, A}, {FRONT_JOIN, 0, A}, {FRONT_JOIN, 3, A}, {FRONT_JOIN, 1, A},
    {FRONT_JOIN, 0, A}, {FRONT_JOIN, 1, A}, {FRONT_JOIN, 2, A}, {FRONT_JOIN, 3, A},
    {FRONT_MODE, 1, RIGHT}, {FRONT_MODE, 1, RIGHT}, {FRONT_MODE, 1, A}, {FRONT_TRACK, 3, A},
    {RACING, 2, FLOOR_IT}, {RACING + 0x1, 0, FLOOR_IT}, {RACING + 0x3, 3, FLOOR_IT},
    {RACING + 0x7, 1, FLOOR_IT},
    CONTINUE_AND_QUIT,
};
// clang-format on

static void a_pad_alone_goes_from_the_title_to_the_results_and_back(void **state) {
    (void)state;
    cJSON *report;
    const cJSON *cars = play("alone", ALONE, COUNT_OF(ALONE), &report);
    assert_true(cJSON_GetArraySize(cars) == 8 && finished(cars, 0));
    cJSON_Delete(report);
}

static void four_players_join_and_each_pad_drives_its_own_car(void **state) {
    (void)state;
    cJSON *report;
    const cJSON *cars = play("four", FOUR_PLAYERS, COUNT_OF(FOUR_PLAYERS), &report);
    assert_int_equal(cJSON_GetArraySize(cars), 4);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        assert_true(finished(cars, i));
    }
    cJSON_Delete(report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pad_alone_goes_from_the_title_to_the_results_and_back),
        cmocka_unit_test(four_players_join_and_each_pad_drives_its_own_car),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
