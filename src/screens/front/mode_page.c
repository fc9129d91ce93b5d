#include "content/photo.h"
#include "core/log.h"
#include "screens/front/choices.h"
#include "screens/front/pages.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

/* In units. */
#define TILES_HEIGHT 436.0f
#define TILE_GAP 14.0f
#define TILE_LIFT 8.0f
#define TILE_RISE 40.0f
#define PADDING 16.0f
#define PLATE_HEIGHT 58.0f
#define NAME_SIZE 0.128f /* of the tile's width */
#define WORDS_HEIGHT 86.0f
#define WORDS_SIZE 17.0f
#define BUTTON_HEIGHT 46.0f

#define MOST_BUTTONS 4
#define ARRIVING_S 0.3f
#define TILE_DELAY_S 0.045f
#define LIGHTING_S 0.14f
#define UNLIT_VEIL 0.38f

static const struct {
    const char *name;
    const char *words;
    const char *picture;
    RaceMode mode;
} TILES[TILE_COUNT] = {
    [TILE_RACE] = {"Single race", "Any track, against as many as fifteen rivals.", "menu/race.jpg",
                   MODE_RACE},
    [TILE_CUPS] = {"Championship", "Cups of rising difficulty, with medals and paints to win.",
                   "menu/championship.jpg", MODE_RACE},
    [TILE_TIME_TRIAL] = {"Time trial", "You, the clock, and the ghost of the lap to beat.",
                         "menu/time-trial.jpg", MODE_TIME_TRIAL},
    [TILE_FREE_ROAM] = {"Free roam", "No clock and no flag. Go and find something to jump.",
                        "menu/free-roam.jpg", MODE_FREE_ROAM},
};

void mode_page_load(Front *front) {
    for (int i = 0; i < TILE_COUNT; i++) {
        const char *path =
            library_file(&front->arena, &front->desc.career->library, TILES[i].picture);
        Error error;
        if (!photo_load(&front->arena, path, &front->tiles[i], &error)) {
            log_warning("%s", error.message);
        }
    }
}

/* The championship's says where a cup was left. */
static void tile_words(const Front *front, ModeTile tile, char *words, size_t size) {
    const Career *career = front->desc.career;
    snprintf(words, size, "%s", TILES[tile].words);
    for (int i = 0; tile == TILE_CUPS && i < career->cups.count; i++) {
        const Cup *cup = &career->cups.cups[i];
        const CupAttempt *attempt = championship_attempt(career, i, choices_players(front));
        if (attempt && attempt->race_count < cup->race_count) {
            snprintf(words, size, "Carry on with the %s: race %d of %d is next.", cup->name,
                     attempt->race_count + 1, cup->race_count);
        }
    }
}

static void draw_tile(const Front *front, const Gui *gui, GuiItem item, ModeTile tile) {
    Canvas *canvas = gui->canvas;
    float arrived = theme_eased((gui->age_s - TILE_DELAY_S * (float)tile) / ARRIVING_S);
    float lit = item.focused ? theme_eased(gui->focus_age_s / LIGHTING_S) : 0;
    Rect rect = item.rect;
    rect.y += TILE_RISE * (1 - arrived) - TILE_LIFT * lit;
    rect.height += TILE_LIFT * lit;
    canvas_set_opacity(canvas, arrived);

    Rect picture = {rect.x, rect.y, rect.width, rect.height - PLATE_HEIGHT - WORDS_HEIGHT};
    Rect plate = {rect.x, rect_bottom(picture), rect.width, PLATE_HEIGHT};
    Rect words = {rect.x, rect_bottom(plate), rect.width, WORDS_HEIGHT};
    shape_rect(canvas, gui_px(gui, rect), THEME_GLASS);
    shape_photo(canvas, gui_px(gui, picture), &front->tiles[tile]);
    shape_rect(canvas, gui_px(gui, picture), colour_faded(THEME_INK, UNLIT_VEIL * (1 - lit)));
    shape_rect(canvas, gui_px(gui, plate), colour_mixed(THEME_INK, THEME_ACCENT, lit));

    TextStyle name = text_display(NAME_SIZE * rect.width, ALIGN_LEFT);
    name.colour = item.focused ? THEME_INK : THEME_TEXT;
    widget_text(gui, name, v2(plate.x + PADDING, rect_centre(plate).y), TILES[tile].name);
    TextStyle style = text_label(WORDS_SIZE, ALIGN_LEFT);
    style.colour = item.focused ? THEME_TEXT : THEME_TEXT_DIM;
    words = (Rect){words.x + PADDING, words.y + PADDING / 2, words.width - 2 * PADDING,
                   words.height - PADDING / 2};
    char text[2 * FIELD_TEXT_SIZE];
    tile_words(front, tile, text, sizeof text);
    widget_paragraph(gui, style, words, text);
    canvas_set_opacity(canvas, 1);
}

/* One of `count` that share the page's width. */
static Rect column_rect(const Gui *gui, int place, int count) {
    float pitch = (gui->width - 2 * PAGE_MARGIN + TILE_GAP) / (float)count;
    return (Rect){PAGE_MARGIN + pitch * (float)place, PAGE_TOP, pitch - TILE_GAP, TILES_HEIGHT};
}

static bool button_under(Gui *gui, int count, const char *label, const char *help) {
    Rect above = column_rect(gui, gui->item_count - TILE_COUNT, count);
    float lean = THEME_SLANT * BUTTON_HEIGHT;
    Rect rect = {above.x + lean / 2, PAGE_BOTTOM - BUTTON_HEIGHT, above.width - lean,
                 BUTTON_HEIGHT};
    return widget_button_at(gui, rect, label, help);
}

static void run_buttons(Front *front, Gui *gui) {
    int players = choices_players(front);
    int count = players > 1 ? MOST_BUTTONS : MOST_BUTTONS - 1;
    Readout label = players > 1 ? readout_printf("%d players", players) : (Readout){"Splitscreen"};
    if (button_under(gui, count, label.text, "up to four can play, in any mode")) {
        front_go(front, gui, FRONT_JOIN);
    }
    if (players > 1 && button_under(gui, count, "Play alone", "back to one player")) {
        front->desc.memory->seats = (Seats){0};
        gui->focus = TILE_COUNT;
    }
    if (button_under(gui, count, "Garage", "your car, its paint and its set-up")) {
        front_go(front, gui, FRONT_GARAGE);
    }
    if (button_under(gui, count, "Back", NULL) || gui_take(gui, GUI_BACK)) {
        gui->cue = CUE_BACK;
        front_back(front, gui);
    }
}

void mode_page(Front *front, Gui *gui) {
    front->wanted_shot = front_hazy_shot(front, gui);
    widget_title(gui, "PLAY", WIDGET_SHADE_ALL);
    for (ModeTile tile = 0; tile < TILE_COUNT; tile++) {
        GuiItem item = gui_item(gui, column_rect(gui, (int)tile, TILE_COUNT), NULL);
        draw_tile(front, gui, item, tile);
        if (item.chosen || (item.focused && gui_take(gui, GUI_START))) {
            front->desc.career->profile.race.mode = TILES[tile].mode;
            front_go(front, gui, tile == TILE_CUPS ? FRONT_CUPS : FRONT_TRACK);
        }
    }
    run_buttons(front, gui);
    widget_foot(gui);
}
