#include "view/map/track_map.h"

#include "view/map/chart.h"
#include "view/map/course.h"
#include "view/map/labels.h"
#include "view/map/margins.h"
#include "view/map/painter.h"
#include "view/map/relief.h"

#include <string.h>

#define COLUMN_WIDTH 480
#define LAND_WIDTH (TRACK_MAP_WIDTH - COLUMN_WIDTH)
#define LAND_HEIGHT 980

static const Rect COLUMN = {0, 0, COLUMN_WIDTH, TRACK_MAP_HEIGHT};
static const Rect LAND = {COLUMN_WIDTH, 0, LAND_WIDTH, LAND_HEIGHT};
static const Rect CHART = {COLUMN_WIDTH, LAND_HEIGHT, LAND_WIDTH, TRACK_MAP_HEIGHT - LAND_HEIGHT};
static const Rect SCALE = {TRACK_MAP_WIDTH - 404, LAND_HEIGHT - 74, 380, 58};

Plan track_map_plan(const Track *track) {
    return plan_fit(track, LAND);
}

bool track_map_draw(Arena *arena, const MapSubject *subject, Image *out, Error *error) {
    MapSheet sheet = {.subject = subject, .image = out};
    if (!canvas_create(arena, &sheet.canvas, error)) {
        return false;
    }
    sheet.notes = notes_take(arena, subject->track, subject->line);
    sheet.plan = track_map_plan(subject->track);
    *out = image_create(arena, TRACK_MAP_WIDTH, TRACK_MAP_HEIGHT);
    memset(out->pixels, UINT8_MAX, image_texel_count(out) * IMAGE_CHANNELS);

    relief_paint(&sheet);
    course_paint(&sheet);
    labels_paint(&sheet, SCALE);
    margins_draw_scale(&sheet, SCALE);
    margins_draw_column(&sheet, COLUMN);
    chart_draw(&sheet, CHART);
    painter_flush(sheet.canvas, out);
    canvas_destroy(sheet.canvas);
    return true;
}
