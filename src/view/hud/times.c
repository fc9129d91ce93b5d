#include "view/hud/times.h"

/* In units. */
#define CLOCK_WIDTH 176.0f
#define CLOCK_HEIGHT 46.0f
#define CLOCK_SIZE 38.0f
#define SECTOR_HEIGHT 7.0f
#define SPLIT_WIDTH 84.0f
#define SPLIT_HEIGHT 32.0f
#define SPLIT_SIZE 25.0f

#define LAP_HELD_S 3.5f

/* A record that the lap itself has set is nothing to compare it with. */
static Splits splits_to_beat(const HudRace *race, int car, int lap) {
    Splits best = timing_best_lap(race->timing, car, lap);
    const HudRecord *record = hud_race_record(race, car);
    if (!record || record->set_on_lap > lap) {
        return best;
    }
    bool faster = splits_lap_s(&record->splits) < splits_lap_s(&best) && !record->outdated;
    return best.count == 0 || faster ? record->splits : best;
}

LapComparison times_compare(const HudRace *race, int car) {
    const CarFrame *own = &race->frame->cars[car];
    bool ended = own->finished || (own->laps_done > 0 && own->lap_s < LAP_HELD_S);
    int lap = own->laps_done - ended;
    LapComparison comparison = {
        .so_far_s = NAN,
        .lap_share = ended ? 1 : saturate(own->progress_m / race->frame->lap_m - (float)lap),
    };
    Splits best = splits_to_beat(race, car, lap);

    float passed = floorf(comparison.lap_share * (float)best.count);
    if (passed > 0) {
        float share = passed / (float)best.count;
        float own_s = ended ? own->last_lap_s : timing_split_s(race->timing, car, lap, share);
        comparison.so_far_s = own_s - splits_time_s(&best, share);
    }
    float before_s = 0;
    for (int i = 0; i < TIMES_SECTORS; i++) {
        float share = (float)(i + 1) / TIMES_SECTORS;
        float behind_s =
            timing_split_s(race->timing, car, lap, share) - splits_time_s(&best, share);
        comparison.sectors_s[i] = best.count > 0 ? behind_s - before_s : NAN;
        before_s = behind_s;
    }
    return comparison;
}

static Colour colour_of(float behind_s) {
    if (isnan(behind_s)) {
        return THEME_TEXT;
    }
    return behind_s > 0 ? HUD_LOSS : HUD_GAIN;
}

/* Each fills as it is driven, and then takes the colour of its time. */
static Rect draw_sectors(const Hud *hud, Rect above, const LapComparison *comparison) {
    Rect row = panel_under(hud, above, SECTOR_HEIGHT);
    float gap = row.y - roundf(rect_bottom(above));
    float pitch = (row.width + gap) / TIMES_SECTORS;
    for (int i = 0; i < TIMES_SECTORS; i++) {
        Rect sector = {row.x + pitch * (float)i, row.y, pitch - gap, row.height};
        shape_panel(hud->canvas, sector, THEME_GLASS);
        sector.width *= saturate(comparison->lap_share * TIMES_SECTORS - (float)i);
        if (sector.width > 0) {
            shape_panel(hud->canvas, sector, colour_of(comparison->sectors_s[i]));
        }
    }
    return row;
}

static Rect draw_lap_row(const Hud *hud, Rect above, const char *caption, float time_s,
                         Colour colour) {
    float unit = hud->unit_px;
    Rect row = panel_under(hud, above, HUD_ROW_HEIGHT);
    shape_panel(hud->canvas, row, THEME_GLASS);

    float middle = rect_centre(row).y;
    panel_caption(hud, v2(row.x + 3 * HUD_GAP * unit, middle), ALIGN_LEFT, caption);
    text_draw(hud->canvas, text_coloured(text_display(HUD_ROW_SIZE * unit, ALIGN_RIGHT), colour),
              v2(rect_right(row) - 3 * HUD_GAP * unit, middle), readout_time(time_s).text);
    return row;
}

static Rect draw_split(const Hud *hud, Rect above, float behind_s) {
    float unit = hud->unit_px;
    Rect row = panel_under(hud, above, SPLIT_HEIGHT);
    TextStyle style = text_display(SPLIT_SIZE * unit, ALIGN_CENTRE);
    Readout split = readout_difference(behind_s);
    float width = greater(SPLIT_WIDTH * unit,
                          text_width_px(hud->canvas, style, split.text) + HUD_PADDING * unit);
    Rect plate = {rect_right(row) - width, row.y, width, row.height};
    Rect mark = {plate.x - (HUD_GAP / 2 + HUD_MARK_WIDTH) * unit, plate.y, HUD_MARK_WIDTH * unit,
                 plate.height};
    shape_panel(hud->canvas, plate, THEME_GLASS);
    shape_panel(hud->canvas, mark, colour_of(behind_s));
    text_draw(hud->canvas, text_coloured(style, colour_of(behind_s)), rect_centre(plate),
              split.text);
    return row;
}

Rect times_draw(const Hud *hud) {
    const CarFrame *car = hud->car;
    float unit = hud->unit_px;
    float height = roundf(CLOCK_HEIGHT * unit);
    Rect mark = {rect_right(hud->safe) - THEME_SLANT * height / 2 - HUD_MARK_WIDTH * unit,
                 hud->safe.y, HUD_MARK_WIDTH * unit, height};
    Rect panel = {mark.x - (HUD_GAP + CLOCK_WIDTH) * unit, mark.y, CLOCK_WIDTH * unit, height};
    shape_panel(hud->canvas, mark, THEME_ACCENT);
    shape_panel(hud->canvas, panel, THEME_GLASS);
    text_draw(hud->canvas, text_display(CLOCK_SIZE * unit, ALIGN_CENTRE), rect_centre(panel),
              readout_time(car->finished ? car->total_s : car->lap_s).text);

    LapComparison comparison = times_compare(hud->race, hud->index);
    Rect row = draw_sectors(hud, panel, &comparison);
    if (hud->race->brief) {
        return panel_join(mark, row);
    }
    const HudRecord *record = hud_race_record(hud->race, hud->index);
    if (hud_race_has_laps(hud->race) && car->last_lap_s > 0) {
        row = draw_lap_row(hud, row, "LAST", car->last_lap_s, THEME_TEXT);
        if (car->laps_done > 1 && !(record && record->set_on_lap > 0)) {
            row = draw_lap_row(hud, row, "BEST", car->best_lap_s, THEME_ACCENT);
        }
    }
    if (record) {
        row = draw_lap_row(hud, row, record->outdated ? "OLD REC." : "RECORD",
                           splits_lap_s(&record->splits),
                           record->set_on_lap > 0 ? THEME_ACCENT : THEME_TEXT_DIM);
    }
    if (!isnan(comparison.so_far_s)) {
        row = draw_split(hud, row, comparison.so_far_s);
    }
    return panel_join(mark, row);
}
