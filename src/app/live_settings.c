#include "app/live_settings.h"

#include "settings/settings_file.h"

#include <string.h>

void live_settings_save(Game *game, const Settings *before) {
    Arena scratch = {0};
    Error error;
    if (!settings_save_changes(settings_path(&scratch), &game->settings, before, &error)) {
        game_complain(game, &error);
    }
    arena_free(&scratch);
}

static void follow_picture(Game *game) {
    Display *display = &game->display;
    Error error;
    startup_take_risk(game);
    if (!display_configure(display, game->options, &game->settings, &error)) {
        game->settings.render = game->settings_in_force.render;
        game_complain(game, &error);
    }
    if (display->view) {
        renderer_rehearse(display->renderer);
    }
}

/* Everything else is read from the settings where it is used. */
static void follow(Game *game) {
    const Settings *now = &game->settings;
    const Settings *before = &game->settings_in_force;
    if (settings_differ(now, before, "display.")) {
        window_set_mode(game->display.window, now->display.fullscreen, now->display.vsync);
    }
    if (settings_differ(now, before, "render.")) {
        follow_picture(game);
    }
    game->career.profile.hints_seen &= before->ui.hints || !now->ui.hints;
    RaceView *view = game->display.view;
    for (int i = 0; view && now->ui.line != before->ui.line && i < MAX_PLAYERS; i++) {
        view->line_modes[i] = now->ui.line;
    }
}

static void note_in_force(Game *game) {
    memcpy(&game->settings_in_force, &game->settings, sizeof game->settings);
}

void live_settings_adopt(Game *game, const Settings *settings) {
    game->settings = *settings;
    follow(game);
    note_in_force(game);
}

/* A slider is left until it is let go, or the file would be written in every frame. */
void live_settings_take_up(Game *game) {
    const Settings *now = &game->settings;
    const Settings *before = &game->settings_in_force;
    if (game->gui.dragging || memcmp((const char *)now, (const char *)before, sizeof *now) == 0) {
        return;
    }
    follow(game);
    game->startup.quality_is_open &= now->render.quality == before->render.quality;
    live_settings_save(game, before);
    note_in_force(game);
}
