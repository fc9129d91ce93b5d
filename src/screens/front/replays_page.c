#include "career/replay_store.h"
#include "screens/front/pages.h"
#include "screens/front/track_panel.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

#include <time.h>

/* In units. */
#define PITCH 46.0f
#define NOTE_SIZE 21.0f
#define NOTE_GAP 24.0f
#define PADDING 18.0f
#define FACTS_MIDDLE 26.0f
#define FIELD_TOP 48.0f
#define FIELD_PITCH 26.0f
#define DRIVER_SIZE 18.0f
#define STRIPE_WIDTH 7.0f

/* A page has room for no more rows. Older replays come into the list as others are deleted. */
#define MOST_LISTED 200

static Readout date_text(int64_t date_s) {
    Readout date = {""};
    time_t when = (time_t)date_s;
    const struct tm *local = localtime(&when);
    if (local && date_s > 0) {
        strftime(date.text, sizeof date.text, "%d %b  %H:%M", local);
    }
    return date;
}

/* It has two columns. */
static int rows_of_field(const ReplayInfo *info) {
    return (info->car_count + 1) / 2;
}

static void draw_field(const Gui *gui, const ReplayInfo *info, Rect area) {
    int rows = rows_of_field(info);
    for (int i = 0; i < info->car_count; i++) {
        const ReplayEntrant *entrant = &info->entrants[i];
        int column = i / rows;
        Vec2 at = v2(area.x + area.width / 2 * (float)column,
                     area.y + FIELD_PITCH * ((float)(i % rows) + 0.5f));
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
    const TrackEntry *track = catalogue_find_track(front->catalogue, info->track);
    Rect picture = panel;
    picture.height -= FIELD_TOP + FIELD_PITCH * (float)rows_of_field(info) + PADDING;
    shape_rect(gui->canvas, gui_px(gui, panel), THEME_GLASS);
    track_poster_draw(gui, track ? &track->card.preview : &(Photo){0}, info->track_name, picture,
                      1);

    Readout facts = readout_printf("%s  ·  %s", info->reverse ? "REVERSE" : "FORWARD",
                                   readout_time((float)info->tick_count * TICK_S).text);
    widget_text(gui, text_caption(PAGE_SMALL_SIZE, ALIGN_LEFT),
                v2(panel.x + PADDING, rect_bottom(picture) + FACTS_MIDDLE), facts.text);
    draw_field(
        gui, info,
        (Rect){panel.x + PADDING, rect_bottom(picture) + FIELD_TOP, panel.width - PADDING, 0});
}

static void turn_to(Front *front, Gui *gui, ReplaysStep step) {
    front->replays.step = step;
    front->replays.trouble = (Error){0};
    gui_open(gui, step == REPLAYS_LISTING ? front->replays.chosen : 0);
}

/* Under the column's rows. What went wrong takes its place. */
static void draw_note(const Front *front, const Gui *gui, const char *text) {
    const char *trouble = front->replays.trouble.message;
    float top = PAGE_TOP + PITCH * (float)gui->column.row_count + NOTE_GAP;
    TextStyle style = text_label(NOTE_SIZE, ALIGN_LEFT);
    widget_paragraph(gui, trouble[0] ? text_coloured(style, THEME_ACCENT) : style,
                     (Rect){PAGE_MARGIN, top, COLUMN_WIDTH, PAGE_BOTTOM - top},
                     trouble[0] ? trouble : text);
}

static Readout note_of(const ShelvedReplay *replay) {
    if (replay->problem) {
        return (Readout){"Unreadable"};
    }
    return readout_printf("%s%s", replay_store_is_automatic(replay->path) ? "" : "Kept  ·  ",
                          date_text(replay->date_s).text);
}

static void list_replays(Front *front, Gui *gui) {
    const ReplayShelf *shelf = &front->shelf;
    int count = int_min(shelf->count, MOST_LISTED);
    bool chosen = false;
    for (int i = 0; i < count; i++) {
        const ShelvedReplay *replay = &shelf->replays[i];
        chosen |= widget_noted_button(gui, replay->title, note_of(replay).text,
                                      "watch it, keep it or delete it");
    }
    front->replays.chosen = int_min(gui->focus, int_max(count - 1, 0));
    if (widget_back(gui, "Back")) {
        front_back(front, gui);
    } else if (chosen) {
        turn_to(front, gui, REPLAYS_OFFERING);
    }
    if (count == 0) {
        draw_note(front, gui,
                  "Nothing to watch yet. Each race that you drive is recorded, and will be listed "
                  "here.");
    }
}

static void offer_uses(Front *front, Gui *gui) {
    ReplaysPage *page = &front->replays;
    const ShelvedReplay *replay = &front->shelf.replays[page->chosen];
    bool automatic = replay_store_is_automatic(replay->path);
    if (!replay->problem && widget_button(gui, "Watch", "from any car and camera")) {
        front->request = FRONT_REPLAY;
        front->replay_path = replay->path;
    }
    bool keeps = automatic && widget_button(gui, "Keep", "until you delete it");
    bool deletes = widget_button(gui, "Delete", NULL);
    bool backs = widget_back(gui, "Back");

    char note[2 * FIELD_TEXT_SIZE];
    snprintf(note, sizeof note,
             "The game holds your last %d races. Keep this one, and it will outlast them.",
             MOST_AUTOMATIC_REPLAYS);
    draw_note(front, gui, automatic ? note : "This replay is kept until you delete it.");
    if (backs || (keeps && replay_shelf_keep(&front->shelf, page->chosen, &page->trouble))) {
        turn_to(front, gui, REPLAYS_LISTING);
    } else if (deletes) {
        turn_to(front, gui, REPLAYS_ASKING);
    }
}

static void ask_to_delete(Front *front, Gui *gui) {
    ReplaysPage *page = &front->replays;
    bool backs = widget_back(gui, "No, leave it");
    bool deletes = widget_button(gui, "Yes, delete it", NULL);
    draw_note(front, gui, "Delete this replay? It cannot be brought back.");
    if (backs) {
        turn_to(front, gui, REPLAYS_OFFERING);
    } else if (deletes && replay_shelf_delete(&front->shelf, page->chosen, &page->trouble)) {
        page->chosen = int_min(page->chosen, int_max(front->shelf.count - 1, 0));
        turn_to(front, gui, REPLAYS_LISTING);
    }
}

void replays_page(Front *front, Gui *gui) {
    static void (*const STEPS[])(Front *, Gui *) = {[REPLAYS_LISTING] = list_replays,
                                                    [REPLAYS_OFFERING] = offer_uses,
                                                    [REPLAYS_ASKING] = ask_to_delete};
    bool empty = front->shelf.count == 0;
    front->wanted_shot =
        empty ? front_car_shot(front, gui, COLUMN_RIGHT) : front_hazy_shot(front, gui);
    widget_title(gui, "REPLAYS", empty ? COLUMN_RIGHT : WIDGET_SHADE_ALL);
    gui_column(gui, (Rect){PAGE_MARGIN, PAGE_TOP, COLUMN_WIDTH, PAGE_BOTTOM - PAGE_TOP}, PITCH);
    STEPS[front->replays.step](front, gui);
    if (front->shelf.count > 0) {
        canvas_set_opacity(gui->canvas, widget_arrival(gui));
        draw_panel(front, gui, front->replays.chosen);
    }
    widget_foot(gui);
}
