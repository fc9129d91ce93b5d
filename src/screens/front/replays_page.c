#include "screens/front/pages.h"
#include "screens/front/track_panel.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

#include <string.h>
#include <time.h>

/* In units. */
#define PITCH 46.0f
#define EMPTY_TOP 210.0f
#define EMPTY_SIZE 21.0f
#define PICTURE_HEIGHT 250.0f
#define PADDING 18.0f
#define FACTS_MIDDLE 26.0f
#define FIELD_TOP 48.0f
#define FIELD_PITCH 24.0f
#define DRIVER_SIZE 18.0f
#define STRIPE_WIDTH 7.0f

#define FIELD_ROWS (MAX_CARS / 2)

static Readout date_text(int64_t date_s) {
    Readout date = {""};
    time_t when = (time_t)date_s;
    const struct tm *local = localtime(&when);
    if (local && date_s > 0) {
        strftime(date.text, sizeof date.text, "%d %b  %H:%M", local);
    }
    return date;
}

static void draw_field(const Gui *gui, const ReplayInfo *info, Rect area) {
    int rows = info->car_count > FIELD_ROWS ? FIELD_ROWS : FIELD_ROWS / 2;
    float pitch = FIELD_PITCH * (rows == FIELD_ROWS ? 1 : 1.5f);
    for (int i = 0; i < info->car_count; i++) {
        const ReplayEntrant *entrant = &info->entrants[i];
        int column = i / rows;
        Vec2 at = v2(area.x + area.width / 2 * (float)column,
                     area.y + pitch * ((float)(i % rows) + 0.5f));
        Rect stripe = {at.x, at.y - DRIVER_SIZE / 2, STRIPE_WIDTH, DRIVER_SIZE};
        shape_panel(gui->canvas, gui_px(gui, stripe), readout_paint(entrant->paint));
        TextStyle style = entrant->player >= 0
                              ? text_display(DRIVER_SIZE, ALIGN_LEFT)
                              : text_coloured(text_label(DRIVER_SIZE, ALIGN_LEFT), THEME_TEXT_DIM);
        style.most_width_px = area.width / 2 - 2 * PADDING;
        widget_text(gui, style, v2(at.x + PADDING, at.y), entrant->name);
    }
}

static void draw_panel(Front *front, const Gui *gui, int index) {
    Rect panel = front_panel(gui, COLUMN_RIGHT);
    const ReplayInfo *info = replay_shelf_info(&front->shelf, index);
    if (!info) {
        widget_trouble(gui, panel, "This replay cannot be played",
                       front->shelf.replays[index].problem);
        return;
    }
    const Catalogue *catalogue = front->catalogue;
    const TrackEntry *track = &catalogue->tracks[catalogue_track(catalogue, info->track)];
    bool is_known = strcmp(track->listing.name, info->track) == 0;
    Rect picture = {panel.x, panel.y, panel.width, PICTURE_HEIGHT};
    shape_rect(gui->canvas, gui_px(gui, panel), THEME_GLASS);
    track_poster_draw(gui, is_known ? &track->card.preview : &(Photo){0}, info->track_name, picture,
                      1);

    Readout facts = readout_printf("%s  ·  %s", info->reverse ? "REVERSE" : "FORWARD",
                                   readout_time((float)info->tick_count * TICK_S).text);
    widget_text(gui, text_caption(PAGE_SMALL_SIZE, ALIGN_LEFT),
                v2(panel.x + PADDING, rect_bottom(picture) + FACTS_MIDDLE), facts.text);
    draw_field(
        gui, info,
        (Rect){panel.x + PADDING, rect_bottom(picture) + FIELD_TOP, panel.width - PADDING, 0});
}

void replays_page(Front *front, Gui *gui) {
    ReplayShelf *shelf = &front->shelf;
    bool empty = shelf->count == 0;
    front->wanted_shot =
        empty ? front_car_shot(front, gui, COLUMN_RIGHT) : front_hazy_shot(front, gui);
    widget_title(gui, "REPLAYS", empty ? COLUMN_RIGHT : WIDGET_SHADE_ALL);
    gui_column(gui, (Rect){PAGE_MARGIN, PAGE_TOP, COLUMN_WIDTH, PAGE_BOTTOM - PAGE_TOP}, PITCH);
    for (int i = 0; i < shelf->count; i++) {
        const ShelvedReplay *replay = &shelf->replays[i];
        Readout date = replay->problem ? (Readout){"Unreadable"} : date_text(replay->date_s);
        if (widget_noted_button(gui, replay->title, date.text, NULL)) {
            gui->cue = replay->problem ? CUE_REFUSE : CUE_CHOOSE;
            front->request = replay->problem ? FRONT_STAY : FRONT_REPLAY;
            front->replay_path = replay->path;
        }
    }
    if (empty) {
        Rect words = {PAGE_MARGIN, EMPTY_TOP, COLUMN_WIDTH, PAGE_BOTTOM - EMPTY_TOP};
        widget_paragraph(gui, text_label(EMPTY_SIZE, ALIGN_LEFT), words,
                         "Nothing to watch yet. Each race that you drive is recorded, and will "
                         "be listed here.");
    } else {
        canvas_set_opacity(gui->canvas, widget_arrival(gui));
        draw_panel(front, gui, int_min(gui->focus, shelf->count - 1));
    }
    if (widget_back(gui, "Back")) {
        front_back(front, gui);
    }
    widget_foot(gui);
}
