#include "screens/lap_table.h"

#include "view/hud/times.h"

/* In units. */
#define PITCH 46.0f
#define ROW_HEIGHT 42.0f
#define PADDING 20.0f
#define TEXT_SIZE 23.0f
#define HEADING_SIZE 17.0f
#define TIME_RIGHT 0.72f /* of the width */
#define SLIDE_IN 40.0f

#define ARRIVING_S 0.22f
#define ROW_DELAY_S 0.035f

/* The headings, the total and the record. */
#define OTHER_ROWS 3

typedef struct {
    const Gui *gui;
    Rect row; /* the next */
    int count;
} Table;

typedef struct {
    Readout label;
    float time_s;
    float behind_s; /* or NAN */
    bool marked;
} Row;

static Vec2 cell(const Table *table, Rect row, float share) {
    return gui_point_px(table->gui, row.x + PADDING + share * (row.width - 2 * PADDING),
                        rect_centre(row).y);
}

static void add_headings(Table *table, const char *first, const char *last) {
    Canvas *canvas = table->gui->canvas;
    float size_px = HEADING_SIZE * table->gui->unit_px;
    text_draw(canvas, text_caption(size_px, ALIGN_LEFT), cell(table, table->row, 0), first);
    text_draw(canvas, text_caption(size_px, ALIGN_RIGHT), cell(table, table->row, TIME_RIGHT),
              "TIME");
    text_draw(canvas, text_caption(size_px, ALIGN_RIGHT), cell(table, table->row, 1), last);
    table->row.y += ROW_HEIGHT;
}

static void add_row(Table *table, Row row) {
    const Gui *gui = table->gui;
    float share = theme_eased((gui->age_s - ROW_DELAY_S * (float)table->count++) / ARRIVING_S);
    Rect rect = table->row;
    rect.x -= SLIDE_IN * (1 - share);
    table->row.y += PITCH;
    canvas_set_opacity(gui->canvas, share);
    shape_panel(gui->canvas, gui_px(gui, rect), THEME_SHEEN);

    float size_px = TEXT_SIZE * gui->unit_px;
    Colour colour = row.marked ? THEME_ACCENT : THEME_TEXT;
    text_draw(gui->canvas, text_coloured(text_label(size_px, ALIGN_LEFT), colour),
              cell(table, rect, 0), row.label.text);
    text_draw(gui->canvas, text_coloured(text_display(size_px, ALIGN_RIGHT), colour),
              cell(table, rect, TIME_RIGHT),
              readout_lap_time(isnan(row.time_s) ? 0 : row.time_s).text);
    if (!isnan(row.behind_s)) {
        text_draw(gui->canvas,
                  text_coloured(text_label(size_px, ALIGN_RIGHT),
                                row.behind_s < 0 ? HUD_GAIN : THEME_TEXT_DIM),
                  cell(table, rect, 1), readout_difference(row.behind_s).text);
    }
    canvas_set_opacity(gui->canvas, 1);
}

static void add_laps(Table *table, const HudRace *race, const CarFrame *car, int most) {
    int best = 0;
    while (best + 1 < car->laps_done && timing_lap_s(race->timing, 0, best) != car->best_lap_s) {
        best++;
    }
    int count = int_min(car->laps_done, most);
    int first = int_clamp(best - count / 2, 0, car->laps_done - count);
    add_headings(table, "LAP", "TO BEST");
    for (int lap = first; lap < first + count; lap++) {
        float lap_s = timing_lap_s(race->timing, 0, lap);
        add_row(table, (Row){readout_printf("Lap %d", lap + 1), lap_s,
                             lap == best ? NAN : lap_s - car->best_lap_s, lap == best});
    }
}

static void add_sectors(Table *table, const HudRace *race) {
    LapComparison comparison = times_compare(race, 0);
    add_headings(table, "SECTOR", isnan(comparison.so_far_s) ? "" : "TO RECORD");
    float before_s = 0;
    for (int i = 0; i < TIMES_SECTORS; i++) {
        float split_s = timing_split_s(race->timing, 0, 0, (float)(i + 1) / TIMES_SECTORS);
        add_row(table, (Row){readout_printf("Sector %d", i + 1), split_s - before_s,
                             comparison.sectors_s[i], false});
        before_s = split_s;
    }
}

float lap_table_draw(const Gui *gui, const HudRace *race, const RaceFrame *frame, Rect area) {
    const CarFrame *car = &frame->cars[0];
    Table table = {gui, {area.x, area.y, area.width, ROW_HEIGHT}, 0};
    if (frame->laps > 1) {
        add_laps(&table, race, car, (int)(area.height / PITCH) - OTHER_ROWS);
    } else {
        add_sectors(&table, race);
    }
    add_row(&table, (Row){readout_printf("Total"), car->total_s, NAN, frame->laps == 1});

    const HudRecord *record = hud_race_record(race, 0);
    if (record && record->set_on_lap == 0) {
        Readout label = readout_printf("Record%s", record->outdated ? " (before a change)" : "");
        add_row(&table, (Row){label, splits_lap_s(&record->splits), NAN, false});
    }
    return table.row.y - (PITCH - ROW_HEIGHT);
}
