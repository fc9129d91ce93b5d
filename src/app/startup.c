#include "app/startup.h"

#include "app/first_run.h"
#include "app/live_settings.h"
#include "core/folders.h"

/* The driver may still be working on the last two. */
#define PROVING_FRAMES 3

static void report_trouble(Game *game) {
    const Error *trouble = &game->options->settings_trouble;
    if (trouble->message[0]) {
        game_complain(game, trouble);
    }
}

/* The offer */

static bool open_offer(Game *game, void *self, Error *error) {
    (void)self;
    (void)error;
    game->mood = MUSIC_MENU;
    return true;
}

static bool update_offer(Game *game, void *self, const InputFrame *input, double elapsed_s,
                         Error *error) {
    (void)self;
    (void)input;
    (void)elapsed_s;
    (void)error;
    SafeStartPage *offer = &game->startup.offer;
    gui_handle(&game->gui, safe_start_page_run, offer);
    if (offer->choice == SAFE_START_TAKEN) {
        game->startup.quality_is_open = false;
        live_settings_save(game, &offer->own);
    } else if (offer->choice == SAFE_START_DECLINED) {
        live_settings_adopt(game, &offer->own);
    }
    if (offer->choice != SAFE_START_UNDECIDED) {
        report_trouble(game);
        game_go(game, game->home);
    }
    return true;
}

static void draw_offer(Game *game, void *self, PixelSize size) {
    (void)self;
    (void)size;
    gui_draw(&game->gui, safe_start_page_run, &game->startup.offer);
}

static bool close_offer(Game *game, void *self, bool so_far, Error *error) {
    (void)game;
    (void)self;
    (void)error;
    return so_far;
}

static const Activity OFFER_ACTIVITY = {1, open_offer, update_offer, draw_offer, close_offer};

/* The start */

/* Whoever names a quality has made their choice, and a script that sets a time cannot answer. */
static bool can_be_asked(const Options *options) {
    return !first_run_quality_is_given(options) && isinf(options->seconds);
}

void startup_begin(Game *game) {
    Startup *startup = &game->startup;
    startup->mark = start_mark_open(folder_of_data(&game->arena));
    startup->quality_is_open = first_run_is_due(game->options);
    startup->offers_safe_settings = startup->mark.is_set && can_be_asked(game->options) &&
                                    safe_start_page_open(&startup->offer, &game->settings);
    if (startup->offers_safe_settings) {
        game->settings = startup->offer.safe;
    }
    game->settings_in_force = game->settings;
    startup_take_risk(game);
}

/* An offer that was not answered is made again. */
void startup_end(Game *game) {
    Startup *startup = &game->startup;
    start_mark_set(&startup->mark,
                   startup->offers_safe_settings && startup->offer.choice == SAFE_START_UNDECIDED);
    start_mark_close(&startup->mark);
}

const Activity *startup_first_activity(Game *game, Error *error) {
    if (game->startup.offers_safe_settings) {
        return &OFFER_ACTIVITY;
    }
    report_trouble(game);
    /* That needs no timing, and could hardly show the menus at the usual quality. */
    bool is_software = renderer_is_software(game->display.renderer);
    return !is_software || startup_choose_quality(game, error) ? game->home : NULL;
}

void startup_take_risk(Game *game) {
    game->startup.frames_to_prove = PROVING_FRAMES;
    start_mark_set(&game->startup.mark, true);
}

void startup_note_frame(Game *game) {
    Startup *startup = &game->startup;
    if (startup->frames_to_prove > 0 && renderer_stats(game->display.renderer).lights > 0 &&
        --startup->frames_to_prove == 0) {
        start_mark_set(&startup->mark, false);
    }
}

bool startup_choose_quality(Game *game, Error *error) {
    if (!game->startup.quality_is_open) {
        return true;
    }
    game->startup.quality_is_open = false;
    first_run_choose(&game->display, game->options, &game->settings);
    game->settings_in_force.render.quality = game->settings.render.quality;

    /* It is saved even if it is the default, so that it is not chosen again. */
    Error unsaved;
    if (!settings_save_one(settings_path(&game->arena), &game->settings, "render.quality",
                           &unsaved) &&
        !game->options->settings_trouble.message[0]) {
        game_complain(game, &unsaved);
    }
    return display_configure(&game->display, game->options, &game->settings, error);
}
