#include "app/live_settings.h"

#include <string.h>

static bool differs(const Field *field, const Settings *a, const Settings *b) {
    char texts[2][FIELD_TEXT_SIZE];
    field_format(field, a, texts[0], sizeof texts[0]);
    field_format(field, b, texts[1], sizeof texts[1]);
    return strcmp(texts[0], texts[1]) != 0;
}

static bool any_differs(const char *prefix, const Settings *a, const Settings *b) {
    FieldTable table = settings_fields();
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        if (strncmp(field->key, prefix, strlen(prefix)) == 0 && differs(field, a, b)) {
            return true;
        }
    }
    return false;
}

void live_settings_save(Game *game, const char *key) {
    Arena scratch = {0};
    Error error;
    if (!settings_save_one(settings_path(&scratch), &game->settings, key, &error)) {
        game_complain(game, &error);
    }
    arena_free(&scratch);
}

static void save_changes(Game *game, const Settings *taken_up) {
    FieldTable table = settings_fields();
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        if (differs(field, &game->settings, taken_up)) {
            live_settings_save(game, field->key);
        }
    }
}

/* A slider is left until it is let go, or the file would be written in every frame. */
void live_settings_take_up(Game *game, Settings *taken_up) {
    Settings *settings = &game->settings;
    if (game->gui.dragging || memcmp((char *)settings, (char *)taken_up, sizeof *settings) == 0) {
        return;
    }
    window_set_mode(game->display.window, settings->display.fullscreen, settings->display.vsync);
    Error error;
    if (any_differs("render.", settings, taken_up) &&
        !display_configure(&game->display, game->options, settings, &error)) {
        settings->render = taken_up->render;
        game_complain(game, &error);
    }
    if (game->display.view && any_differs("render.", settings, taken_up)) {
        renderer_rehearse(game->display.renderer);
    }
    save_changes(game, taken_up);
    memcpy(taken_up, settings, sizeof *settings);
}
