/* editor_page.c: the way into the track editor: a track that there is, or the name of a new one. */

#include "screens/front/choices.h"
#include "screens/front/pages.h"
#include "screens/front/track_panel.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

#include <SDL_stdinc.h>

#include <string.h>

/* In units. */
#define PITCH 46.0f
#define PADDING 28.0f
#define HEADING_SIZE 34.0f
#define STEPS_TOP 104.0f
#define STEP_PITCH 96.0f
#define STEP_INDENT 52.0f
#define STEP_NUMBER_SIZE 44.0f
#define STEP_NAME_SIZE 24.0f
#define WORDS_SIZE 18.0f
#define REFUSAL_TOP 590.0f

/* Some system refuses each of these in a folder's name. */
#define NOT_IN_A_NAME "/\\:*?\"<>|"

static const struct {
    const char *name;
    const char *words;
} STEPS[] = {
    {"Lay the road", "Drag its points, and watch the racing line follow."},
    {"Shape the land", "Raise it, paint it and set out the scenery."},
    {"Drive it", "One key starts a test, and you come back to the same view."},
    {"Race it", "Once it is saved, it is listed with the other tracks."},
};

static void draw_steps(const Gui *gui, Rect panel) {
    shape_rect(gui->canvas, gui_px(gui, panel), THEME_GLASS);
    Rect inside = rect_inset(panel, PADDING);
    widget_text(gui, text_display(HEADING_SIZE, ALIGN_LEFT),
                v2(inside.x, inside.y + HEADING_SIZE / 2), "Build your own");
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        Vec2 at = v2(inside.x, panel.y + STEPS_TOP + STEP_PITCH * (float)i);
        widget_text(gui, text_coloured(text_display(STEP_NUMBER_SIZE, ALIGN_LEFT), THEME_ACCENT),
                    v2(at.x, at.y + STEP_NUMBER_SIZE / 2), readout_printf("%d", i + 1).text);
        at = v2(at.x + STEP_INDENT, at.y + STEP_NAME_SIZE / 2);
        widget_text(gui, text_display(STEP_NAME_SIZE, ALIGN_LEFT), at, STEPS[i].name);
        Rect words = {at.x, at.y + STEP_NAME_SIZE * 2 / 3, rect_right(inside) - at.x,
                      STEP_PITCH - STEP_NAME_SIZE};
        widget_paragraph(gui, text_coloured(text_label(WORDS_SIZE, ALIGN_LEFT), THEME_TEXT_DIM),
                         words, STEPS[i].words);
    }
}

static void draw_panel(const Front *front, const Gui *gui, int track) {
    Rect rect = front_panel(gui, COLUMN_RIGHT);
    if (track < 0 || track >= front->catalogue->track_count) {
        canvas_set_opacity(gui->canvas, widget_arrival(gui));
        draw_steps(gui, rect);
        return;
    }
    TrackPanel panel = {.entry = &front->catalogue->tracks[track],
                        .roaming = true,
                        .settings = front->desc.settings,
                        .age_s = gui->focus_age_s};
    track_panel_draw(gui, &panel, rect);
}

/* A test drive is for one player, in their own car. */
static void edit(Front *front, const char *track) {
    front->desc.memory->seats = (Seats){0};
    front->plan = choices_plan(front);
    front->plan.track = track;
    front->request = FRONT_EDIT;
}

void editor_page(Front *front, Gui *gui) {
    const Catalogue *catalogue = front->catalogue;
    front->wanted_shot = front_hazy_shot(front, gui);
    widget_title(gui, "TRACK EDITOR", WIDGET_SHADE_ALL);
    gui_column(gui, (Rect){PAGE_MARGIN, PAGE_TOP, COLUMN_WIDTH, PAGE_BOTTOM - PAGE_TOP}, PITCH);
    draw_panel(front, gui, gui->focus - 1);
    if (widget_button(gui, "New track", "the editor needs a mouse and a keyboard")) {
        front_go(front, gui, FRONT_NEW_TRACK);
    }
    widget_heading(gui, "OR CHANGE ONE");
    for (int i = 0; i < catalogue->track_count; i++) {
        const TrackEntry *track = &catalogue->tracks[i];
        if (widget_button(gui, track->card.name, "the game's own tracks are saved as your copy")) {
            edit(front, track->listing.name);
        }
    }
    if (widget_back(gui, "Back")) {
        front_back(front, gui);
    }
    widget_foot(gui);
}

/* Why a track cannot have that name, which is its folder's too; or null. */
static const char *refusal_of(const Catalogue *catalogue, const char *name) {
    if (name[0] == '.' || strpbrk(name, NOT_IN_A_NAME)) {
        return "It names a folder, so it cannot start with a dot or have any of  " NOT_IN_A_NAME;
    }
    for (int i = 0; i < catalogue->track_count; i++) {
        const TrackEntry *track = &catalogue->tracks[i];
        if (SDL_strcasecmp(name, track->listing.name) == 0 ||
            SDL_strcasecmp(name, track->card.name) == 0) {
            return "There is already a track of that name.";
        }
    }
    return NULL;
}

void new_track_page(Front *front, Gui *gui) {
    front->wanted_shot = front_car_shot(front, gui, NAME_ENTRY_RIGHT);
    widget_title(gui, "NEW TRACK", NAME_ENTRY_RIGHT);
    const char *name = front->name.text;
    NameOutcome outcome = name_entry_run(&front->name, gui, "Its name");
    const char *refusal = refusal_of(front->catalogue, name);
    if (refusal) {
        widget_paragraph(gui, text_coloured(text_label(WORDS_SIZE, ALIGN_LEFT), THEME_ACCENT),
                         (Rect){PAGE_MARGIN, REFUSAL_TOP, NAME_ENTRY_RIGHT - PAGE_MARGIN,
                                PAGE_BOTTOM - REFUSAL_TOP},
                         refusal);
    }
    if (outcome == NAME_DONE && (refusal || !name[0])) {
        gui->cue = CUE_REFUSE;
    } else if (outcome != NAME_WRITING) {
        /* The editor comes back to the list. */
        front_back(front, gui);
        if (outcome == NAME_DONE) {
            edit(front, name);
        }
    }
    widget_foot(gui);
}
