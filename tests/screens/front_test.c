#include "screens/foyer.h"
#include "support/test_canvas.h"
#include "support/testing.h"

#include "career/replay_store.h"
#include "core/folders.h"
#include "replay/recording.h"
#include "screens/front/car_panel.h"
#include "screens/front/choices.h"
#include "screens/front/credits.h"

#include <string.h>

/* The keys from the title to each page. */
#define TO_MODE "!"
#define TO_RACE "!!"
#define TO_TIME_TRIAL "!rr!"
#define TO_FREE_ROAM "!rrr!"
#define TO_GARAGE "dd!"
#define TO_NAME "dd!dd!"
#define TO_REPLAYS "ddd!"
#define TO_A_REPLAY "ddd!!"
#define TO_EDITOR "ddddd!"
#define TO_CREDITS "dddddd!"

static const RacePlan *const PLAN = &foyer.front.plan;
static PlayerProfile *const PLAYER = foyer.career.profile.players;

static void assert_page(FrontPage page) {
    assert_int_equal(front_current(&foyer.front), page);
}

static void three_presses_start_a_race_against_a_mixed_field(void **state) {
    (void)state;
    foyer_keys("!!");
    assert_int_equal(foyer.front.request, FRONT_STAY);
    foyer_keys("!");
    assert_int_equal(foyer.front.request, FRONT_RACE);
    assert_string_equal(PLAN->track, foyer.career.cups.cups[0].races[0].track);
    assert_string_equal(PLAN->line_up.players[0].car, foyer.career.cups.rival_cars[0]);
    assert_true(PLAN->mode == MODE_RACE && PLAN->players == 1 && PLAN->ai == 7);
    assert_string_equal(PLAN->line_up.rival_cars[0], "ab-kart");
    assert_non_null(PLAN->line_up.rival_cars[1]);
}

static void every_choice_reaches_the_plan_and_outlasts_a_restart(void **state) {
    (void)state;
    foyer_keys(TO_GARAGE "drddrrdldr<uu" TO_RACE "ddrdrdldldrdrdr");
    foyer_reopen(true);
    foyer_keys(TO_RACE "!");
    assert_true(PLAN->reverse && PLAN->own_time);
    assert_between(PLAN->time_h, 5, 7);
    assert_int_equal(PLAN->laps, 2);
    assert_int_equal(PLAN->ai, 6);
    assert_int_equal(PLAN->difficulty, DIFFICULTY_MEDIUM);
    assert_int_equal(PLAN->damage, DAMAGE_FULL);
    assert_string_equal(PLAN->line_up.rival_cars[0], "ab-kart");
    assert_null(PLAN->line_up.rival_cars[1]);

    const PlayerPlan *player = PLAN->line_up.players;
    assert_true(player->painted &&
                glms_vec3_eqv(player->paint, foyer.career.cups.paints[1].colour));
    assert_near(player->setup.springs, 0.5, 0);
    assert_near(player->setup.gearing, -0.25, 0);
    assert_near(player->setup.differential, 0.25, 0);
}

static void a_time_trial_and_free_roam_have_no_rivals_and_keep_their_own_tracks(void **state) {
    (void)state;
    foyer_keys(TO_FREE_ROAM);
    choices_set_track(&foyer.front, catalogue_track(foyer.front.catalogue, "ab-sprint"));
    foyer_keys("!");
    assert_true(PLAN->mode == MODE_FREE_ROAM && PLAN->ai == 0);
    assert_string_equal(PLAN->track, "ab-sprint");

    foyer_reopen(false);
    assert_page(FRONT_TRACK);
    foyer_keys("<l!!");
    assert_true(PLAN->mode == MODE_TIME_TRIAL && PLAN->ai == 0);
    assert_string_not_equal(PLAN->track, "ab-sprint");
}

static void sunset_has_a_low_sun_on_every_track(void **state) {
    (void)state;
    foyer_keys(TO_RACE "dddll");
    for (int i = 1; i < foyer.front.catalogue->track_count; i++) {
        choices_set_track(&foyer.front, i);
        Daytime day = foyer.front.catalogue->tracks[i].card.daytime;
        day.time_h = choices_plan(&foyer.front).time_h;
        assert_between(degrees(asinf(sun_direction(day).y)), 2, 9);
    }
}

static void a_broken_track_is_listed_with_its_reason_and_cannot_be_started(void **state) {
    (void)state;
    const TrackEntry *tracks = foyer.front.catalogue->tracks;
    assert_contains(tracks[0].listing.problem, "aa-broken/track.json: road.points must be");
    assert_string_equal(tracks[1].card.name, "Sprint");
    assert_near(tracks[1].card.finish_m - tracks[1].card.start_m, 300, 0.5);
    for (int i = 1; i < foyer.front.catalogue->track_count; i++) {
        assert_null(tracks[i].listing.problem);
    }

    choices_set_track(&foyer.front, 0);
    foyer_keys(TO_RACE "!");
    assert_int_equal(foyer.front.request, FRONT_STAY);
    assert_int_equal(foyer.gui.cue, CUE_REFUSE);
    foyer_keys("dru!");
    assert_string_equal(PLAN->track, "ab-sprint");
}

static void a_broken_car_is_not_raced_and_one_that_has_gone_is_replaced(void **state) {
    (void)state;
    assert_contains(foyer.front.catalogue->cars[0].listing.problem, "mass_kg");
    choices_set_text(PLAYER->car, "aa-broken");
    foyer_keys(TO_RACE "!");
    assert_int_equal(foyer.front.request, FRONT_STAY);

    choices_set_text(PLAYER->car, "sold");
    foyer_reopen(true);
    foyer_keys(TO_RACE "!");
    assert_string_equal(PLAN->line_up.players[0].car, "ab-kart");
}

static void each_of_the_games_tracks_has_words_and_a_picture(void **state) {
    (void)state;
    const Catalogue *catalogue = foyer.front.catalogue;
    assert_true(catalogue->track_count > 2);
    for (int i = 2; i < catalogue->track_count; i++) {
        const TrackCard *card = &catalogue->tracks[i].card;
        assert_true(card->description[0] && card->preview.width > card->preview.height);
    }
    for (int i = 0; i < TILE_COUNT; i++) {
        assert_non_null(foyer.front.tiles[i].pixels);
    }
}

static void a_locked_paint_can_be_tried_on_but_not_kept(void **state) {
    (void)state;
    const Cups *cups = &foyer.career.cups;
    const Paint *prize = &cups->paints[cups->paint_count - 1];
    foyer_keys(TO_GARAGE "dl");
    front_advance(&foyer.front, 10);
    assert_near(v3_distance(foyer.front.bays[0].staying.paint, prize->colour), 0, 0.01);
    assert_contains(foyer.gui.help, cups->cups[prize->cup].name);
    foyer_keys("d");
    front_advance(&foyer.front, 10);
    assert_near(v3_distance(foyer.front.bays[0].staying.paint, cups->paints[0].colour), 0, 0.01);
    assert_string_equal(PLAYER->paint, cups->paints[0].name);
}

static void a_name_is_typed_and_stays_text(void **state) {
    (void)state;
    foyer_keys(TO_NAME);
    foyer_type(" Zoë %s/赛车");
    fake_key_tap(SDL_SCANCODE_BACKSPACE);

    /* These would move the focus anywhere else. */
    fake_key_tap(SDL_SCANCODE_W);
    fake_key_tap(SDL_SCANCODE_D);
    foyer_type("  ");
    foyer_keys("!");
    assert_page(FRONT_GARAGE);
    foyer_reopen(true);
    assert_string_equal(PLAYER->name, "Zoë %s/赛");

    foyer_keys(TO_NAME);
    foyer_type("Other");
    foyer_keys("<");
    assert_string_equal(PLAYER->name, "Zoë %s/赛");
    foyer_keys("!");
    foyer_type("ééééééééééééééé");
    foyer_type("ééééééééééééééé");
    foyer_keys("!");
    assert_int_equal(SDL_utf8strlen(PLAYER->name), NAME_MOST_LETTERS);
}

static void a_name_is_picked_with_a_pad(void **state) {
    (void)state;
    Fake *pad = fake_plug_pad();
    foyer_keys(TO_GARAGE "dd");
    static const int BUTTONS[] = {SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_A,
                                  SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                  SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_START};
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        foyer_tap(pad, BUTTONS[i]);
    }
    assert_string_equal(PLAYER->name, "Al");
}

static void the_editor_is_opened_on_a_listed_track_or_on_a_name_that_is_free(void **state) {
    (void)state;
    foyer_keys(TO_EDITOR "dd!");
    assert_int_equal(foyer.front.request, FRONT_EDIT);
    assert_string_equal(PLAN->track, "ab-sprint");
    assert_string_equal(PLAN->line_up.players[0].car, PLAYER->car);

    foyer_reopen(false);
    foyer_keys("uu");
    static const char *const REFUSED[] = {"", "AB-Sprint", "sprint ", "a/b", ".."};
    for (int i = 0; i < COUNT_OF(REFUSED); i++) {
        foyer_keys("!");
        foyer_type(REFUSED[i]);
        foyer_keys("!");
        assert_int_equal(foyer.gui.cue, CUE_REFUSE);
        foyer_keys("<");
    }
    foyer_keys("!");
    foyer_type("Zoë's quarry ");
    foyer_keys("!");
    assert_int_equal(foyer.front.request, FRONT_EDIT);
    assert_string_equal(PLAN->track, "Zoë's quarry");
    assert_page(FRONT_EDITOR);
}

static void escape_leads_out_to_quit_but_does_not_press_it(void **state) {
    (void)state;
    foyer_keys(TO_RACE "<<<<<");
    assert_page(FRONT_TITLE);
    assert_int_equal(foyer.front.request, FRONT_STAY);
    foyer_keys("!");
    assert_int_equal(foyer.front.request, FRONT_QUIT);
}

static const char *replay_path(const char *name) {
    Error error;
    const char *folder = career_path(&foyer.career, test_arena(), REPLAYS_FOLDER);
    assert_succeeds(folder_create(folder, &error), &error);
    return arena_printf(test_arena(), "%s/%s" REPLAY_ENDING, folder, name);
}

static void save_replay(const char *name, int64_t date_s) {
    Arena arena = {0};
    RaceFrame *frame = ARENA_NEW(&arena, RaceFrame);
    frame->car_count = MAX_CARS;
    for (int i = 0; i < MAX_CARS; i++) {
        frame->cars[i].pose.rotation = glms_quat_identity();
    }
    ReplayInfo *info = ARENA_NEW(&arena, ReplayInfo);
    snprintf(info->track_name, sizeof info->track_name, "%s", name);
    info->date_s = date_s;
    Replay *replay = recording_replay(&arena, recording_create(&arena, frame, 1), info);
    Bytes bytes = replay_encode(&arena, replay);
    Error error;
    assert_succeeds(file_write(replay_path(name), bytes.data, bytes.size, &error), &error);
    arena_free(&arena);
}

static void save_replays(void) {
    Error error;
    save_replay("a newer", 2000000000);
    save_replay("b older", 1000000000);
    assert_succeeds(file_write(replay_path("c junk"), "junk", 4, &error), &error);
}

static void replays_are_listed_newest_first_and_a_damaged_one_is_refused(void **state) {
    (void)state;
    save_replays();
    foyer_keys(TO_REPLAYS "dd!!");
    assert_int_equal(foyer.front.request, FRONT_STAY);
    assert_contains(foyer.front.shelf.replays[2].problem, "c junk");
    foyer_keys("<<u!!");
    assert_int_equal(foyer.front.request, FRONT_REPLAY);
    assert_string_equal(foyer.front.replay_path, replay_path("b older"));

    foyer_reopen(false);
    assert_int_equal(foyer.gui.focus, 1);
}

static void a_replay_is_deleted_only_when_that_is_confirmed(void **state) {
    (void)state;
    save_replays();
    foyer_keys(TO_REPLAYS "d!d!!");
    assert_true(file_exists(replay_path("b older")));
    foyer_keys("d!d!");
    assert_false(file_exists(replay_path("b older")));
    assert_true(file_exists(replay_path("a newer")) && file_exists(replay_path("c junk")));

    /* The one that cannot be read, which offers no Watch, and then the last. */
    foyer_keys("!!d!"
               "!d!d!");
    assert_false(file_exists(replay_path("a newer")) || file_exists(replay_path("c junk")));
    foyer_keys("!");
    assert_page(FRONT_TITLE);
}

static const char *automatic_replay(int year) {
    return replay_path(arena_printf(test_arena(), "%d-01-01 12.00.00 gorge.auto", year));
}

static void only_the_oldest_automatic_replays_are_pruned_and_never_a_kept_one(void **state) {
    (void)state;
    static const char *const OWN[] = {"1990-01-01 12.00.00 gorge", "1st win.auto",
                                      "1991-01-01 12.00.00 gorge"};
    for (int i = 0; i < COUNT_OF(OWN); i++) {
        save_replay(OWN[i], 1);
    }
    save_replay("1991-01-01 12.00.00 gorge.auto", 2);
    foyer_keys(TO_REPLAYS "!d!");

    Error error;
    Bytes file = {(uint8_t *)"race", 4};
    for (int year = 2000; year < 2000 + MOST_AUTOMATIC_REPLAYS; year++) {
        assert_succeeds(file_write(automatic_replay(year), file.data, file.size, &error), &error);
    }

    /* The clock has been set back. */
    assert_succeeds(replay_store_add(automatic_replay(1980), file, &error), &error);
    assert_true(file_exists(automatic_replay(1980)) && file_exists(automatic_replay(2001)));
    assert_false(file_exists(automatic_replay(2000)));
    assert_true(file_exists(replay_path("1991-01-01 12.00.00 gorge 2")));
    assert_int_equal(folder_list(test_arena(), foyer.front.replays_folder).count,
                     MOST_AUTOMATIC_REPLAYS + COUNT_OF(OWN) + 1);
}

static void a_cars_figures_follow_its_file_and_its_set_up(void **state) {
    (void)state;
    Car car = {.shape.wheel_radius_m = 0.5f};
    car.tuning.engine =
        (EngineDef){.curve_rpm = {{1000, 6000}, 2}, .curve_nm = {{400, 400}, 2}, .limit_rpm = 6000};
    car.tuning.gearbox = (GearboxDef){.ratios = {{3, 1}, 2}, .final_ratio = 2 * PI};
    CarEntry entry = {.car = &car};
    assert_near(car_figure(&entry, (CarSetup){0}, FIGURE_POWER), 400 * 100 * 2 * PI, 100);
    assert_near(car_figure(&entry, (CarSetup){0}, FIGURE_GEARED_SPEED), 50, 0.1);
    assert_true(car_figure(&entry, (CarSetup){.gearing = 1}, FIGURE_GEARED_SPEED) > 55);
}

static void the_credits_have_each_library_with_its_licence(void **state) {
    (void)state;
    char *table;
    Error error;
    const char *path = path_beside(test_arena(), folder_of_assets(), "third_party/README.md");
    assert_succeeds(file_read_text(test_arena(), path, &table, &error), &error);
    int count = 0;
    for (char *row = strtok(table, "\n"); row; row = strtok(NULL, "\n")) {
        if (row[0] != '|' || !strchr(row, '`') || strstr(row, "not part of the game")) {
            continue;
        }
        const Credit *credit = CREDITS;
        while (credit->name && !strstr(row, credit->package)) {
            credit++;
        }
        assert_contains(row, credit->name ? credit->licence : "a library that is in the credits");
        count++;
    }
    assert_true(count > 0 && !CREDITS[count].name);
    assert_contains(foyer.front.licence, "to any person obtaining a copy of this software");
}

static void every_page_fits_any_window_and_works_with_each_device(void **state) {
    (void)state;
    static const char *const WAYS[] = {"",           TO_MODE,     TO_RACE,  TO_TIME_TRIAL,
                                       TO_FREE_ROAM, TO_GARAGE,   TO_NAME,  TO_REPLAYS,
                                       TO_CREDITS,   TO_A_REPLAY, TO_EDITOR};
    save_replays();
    choices_set_text(PLAYER->name, "WWWWWWWWWWWWWWWWWWWW");
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        foyer.memory = (FrontMemory){0};
        gui_open(&foyer.gui, 0);
        replay_shelf_free(&foyer.front.shelf);
        foyer_keys(WAYS[i]);
        PageTrial trial = foyer_trial();
        page_check(&trial);
    }
}

static void the_car_stays_clear_of_the_words_in_any_window(void **state) {
    (void)state;
    static const PixelSize WINDOWS[] = {{1024, 768}, {1280, 720}, {3440, 1440}, {5120, 1440}};
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        PageTrial trial = foyer_trial();
        trial.window = WINDOWS[i];
        page_tap(&trial, GUI_NOTHING);
        front_advance(&foyer.front, 10);
        RenderCamera camera = shot_camera(&foyer.front.glide, &foyer.gui);
        Axes axes = axes_of(camera.pose.rotation);
        float focal_px = foyer.gui.window.height / 2 / tanf(camera.fov_rad / 2);
        float words_px = rect_right(gui_px(&foyer.gui, foyer.gui.items[0]));

        /* The outer wheels of a car with a 3 m wheelbase, 2.3 m wide. */
        for (int side = -1; side <= 1; side += 2) {
            Vec3 wheel = v3_scale(v3(1.15f, 0, 1.9f), (float)side);
            Vec3 seen = axes_to_local(&axes, v3_sub(wheel, camera.pose.position));
            assert_between(foyer.gui.window.width / 2 - seen.x / seen.z * focal_px, words_px,
                           foyer.gui.window.width);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FOYER_TEST(three_presses_start_a_race_against_a_mixed_field),
        FOYER_TEST(every_choice_reaches_the_plan_and_outlasts_a_restart),
        FOYER_TEST(a_time_trial_and_free_roam_have_no_rivals_and_keep_their_own_tracks),
        FOYER_TEST(sunset_has_a_low_sun_on_every_track),
        FOYER_TEST(a_broken_track_is_listed_with_its_reason_and_cannot_be_started),
        FOYER_TEST(a_broken_car_is_not_raced_and_one_that_has_gone_is_replaced),
        FOYER_TEST(each_of_the_games_tracks_has_words_and_a_picture),
        FOYER_TEST(a_locked_paint_can_be_tried_on_but_not_kept),
        FOYER_TEST(a_name_is_typed_and_stays_text),
        FOYER_TEST(a_name_is_picked_with_a_pad),
        FOYER_TEST(the_editor_is_opened_on_a_listed_track_or_on_a_name_that_is_free),
        FOYER_TEST(escape_leads_out_to_quit_but_does_not_press_it),
        FOYER_TEST(replays_are_listed_newest_first_and_a_damaged_one_is_refused),
        FOYER_TEST(a_replay_is_deleted_only_when_that_is_confirmed),
        FOYER_TEST(only_the_oldest_automatic_replays_are_pruned_and_never_a_kept_one),
        cmocka_unit_test(a_cars_figures_follow_its_file_and_its_set_up),
        FOYER_TEST(the_credits_have_each_library_with_its_licence),
        FOYER_TEST(every_page_fits_any_window_and_works_with_each_device),
        FOYER_TEST(the_car_stays_clear_of_the_words_in_any_window),
    };
    return cmocka_run_group_tests(tests, create_test_canvas, destroy_test_canvas);
}
