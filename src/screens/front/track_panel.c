#include "screens/front/track_panel.h"

#include "ui/shapes.h"
#include "ui/theme.h"
#include "ui/widgets.h"
#include "view/hud/readout.h"

/* In units. */
#define FACTS_HEIGHT 168.0f
#define NARROW_WIDTH 520.0f /* under it, the words take more lines */
#define NARROW_EXTRA 24.0f
#define PADDING 18.0f
#define NAME_SIZE 34.0f
#define NAME_HEIGHT 48.0f
#define NAME_SLIDE 24.0f
#define WORDS_SIZE 17.0f
#define FIGURES_HEIGHT 96.0f
#define FIGURE_SIZE 26.0f
#define CAPTION_RISE 72.0f
#define FIGURE_RISE 46.0f
#define NOTE_RISE 19.0f
#define ROAD_WIDTH 3.5f
#define LINE_REACH 7.0f
#define RUNNER_RADIUS 4.5f

/* Of its height. */
#define OUTLINE_MARGIN_SHARE 0.16f
#define OUTLINE_WIDTH_SHARE 0.05f

#define MAP_SHARE 0.29f /* of the width */
#define MAP_POINTS 200
#define TRAIL_POINTS 22
#define RUNNER_LAP_S 7.0f
#define CHANGING_S 0.25f

/* Seen from above, as the minimap has it: +X is right and +Z is down. */
typedef struct {
    const TrackCard *card;
    bool reverse;
    Vec3 middle;
    Vec2 centre_px;
    float px_per_m;
} Map;

static Vec3 road_at(const TrackCard *card, float share) {
    return road_sample_at(&card->road, lerp(card->start_m, card->finish_m, share)).centre;
}

static Box road_bounds(const TrackCard *card) {
    Box bounds = box_empty();
    for (int i = 0; i <= MAP_POINTS; i++) {
        bounds = box_grow(bounds, road_at(card, (float)i / MAP_POINTS));
    }
    return bounds;
}

/* `share` is of the way that it is raced. */
static Vec2 map_point(const Map *map, float share) {
    share = map->card->road.closed ? share : saturate(share);
    Vec3 at = v3_sub(road_at(map->card, map->reverse ? 1 - share : share), map->middle);
    return v2(map->centre_px.x + at.x * map->px_per_m, map->centre_px.y + at.z * map->px_per_m);
}

static void draw_line_across(const Gui *gui, const Map *map, float share) {
    const float step = 1.0f / MAP_POINTS;
    Vec2 along = glms_vec2_sub(map_point(map, share + step), map_point(map, share - step));
    float angle_rad = atan2f(along.y, along.x);
    float reach_px = LINE_REACH * gui->unit_px;
    shape_line(gui->canvas, shape_polar(map_point(map, share), reach_px, angle_rad),
               shape_polar(map_point(map, share), -reach_px, angle_rad),
               (Stroke){ROAD_WIDTH * gui->unit_px, THEME_ACCENT});
}

static Map map_of(const TrackCard *card, bool reverse, Rect area_px) {
    Box bounds = road_bounds(card);
    Vec3 size = box_size(bounds);
    return (Map){card, reverse, box_centre(bounds), rect_centre(area_px),
                 rect_fit_scale(area_px, greater(size.x, 1), greater(size.z, 1))};
}

static void draw_road(const Gui *gui, const Map *map, Stroke stroke) {
    Vec2 points[MAP_POINTS + 1];
    for (int i = 0; i <= MAP_POINTS; i++) {
        points[i] = map_point(map, (float)i / MAP_POINTS);
    }
    bool closed = map->card->road.closed;
    shape_polyline(gui->canvas, points, MAP_POINTS + !closed, closed, stroke);
}

void track_outline_draw(const Gui *gui, const TrackEntry *entry, Rect rect) {
    if (entry->card.preview.pixels || entry->listing.problem) {
        return;
    }
    Rect area_px = gui_px(gui, rect_inset(rect, OUTLINE_MARGIN_SHARE * rect.height));
    Map map = map_of(&entry->card, false, area_px);
    draw_road(gui, &map, (Stroke){OUTLINE_WIDTH_SHARE * area_px.height, THEME_TEXT_DIM});
}

/* A mark runs round it, to show which way it is raced. */
static void draw_map(const Gui *gui, const TrackPanel *panel, Rect area_px) {
    Map map = map_of(&panel->entry->card, panel->reverse, area_px);
    Stroke stroke = {ROAD_WIDTH * gui->unit_px, THEME_TEXT};
    draw_road(gui, &map, stroke);
    draw_line_across(gui, &map, 0);
    draw_line_across(gui, &map, 1);

    float run = fmodf(panel->age_s / RUNNER_LAP_S, 1);
    for (int i = TRAIL_POINTS; i > 0; i--) {
        stroke.colour = colour_mixed(THEME_ACCENT, THEME_TEXT, square((float)i / TRAIL_POINTS));
        shape_line(gui->canvas, map_point(&map, run - (float)i / MAP_POINTS),
                   map_point(&map, run - (float)(i - 1) / MAP_POINTS), stroke);
    }
    shape_disc(gui->canvas, map_point(&map, run), RUNNER_RADIUS * gui->unit_px, THEME_ACCENT);
}

static Readout distance_text(const TrackPanel *panel, float distance_m) {
    Measure far = readout_measures(panel->settings)->far;
    return readout_printf("%.1f %s", (double)(distance_m / far.size), far.name);
}

static void draw_figure(const Gui *gui, Rect area, const char *caption, const char *figure) {
    TextStyle style = text_caption(PAGE_SMALL_SIZE, ALIGN_LEFT);
    style.most_width_px = area.width;
    widget_text(gui, style, v2(area.x, rect_bottom(area) - CAPTION_RISE), caption);
    widget_text(gui, text_display(FIGURE_SIZE, ALIGN_LEFT),
                v2(area.x, rect_bottom(area) - FIGURE_RISE), figure);
}

static void draw_record(const Gui *gui, const TrackPanel *panel, Rect area) {
    const LapRecord *record = panel->record;
    draw_figure(gui, area, "RECORD", readout_lap_time(record ? record->lap_s : 0).text);
    char note[2 * FIELD_TEXT_SIZE];
    if (panel->mismatch) {
        snprintf(note, sizeof note, "The %s", panel->mismatch);
    } else {
        snprintf(note, sizeof note, "%s in the %s", record ? record->driver : "None yet",
                 panel->car_name);
    }
    TextStyle style = text_label(PAGE_SMALL_SIZE, ALIGN_LEFT);
    style.colour = panel->mismatch ? THEME_ACCENT : THEME_TEXT_DIM;
    style.most_width_px = area.width;
    widget_text(gui, style, v2(area.x, rect_bottom(area) - NOTE_RISE), note);
}

static void draw_facts(const Gui *gui, const TrackPanel *panel, Rect area) {
    const TrackCard *card = &panel->entry->card;
    Rect map = {rect_right(area) - MAP_SHARE * area.width, area.y, MAP_SHARE * area.width,
                area.height};
    shape_rect(gui->canvas, gui_px(gui, map), THEME_SHEEN);
    draw_map(gui, panel, gui_px(gui, rect_inset(map, PADDING)));

    Rect words = {area.x + PADDING, area.y + PADDING / 2, map.x - area.x - 2 * PADDING,
                  area.height - FIGURES_HEIGHT};
    widget_paragraph(gui, text_label(WORDS_SIZE, ALIGN_LEFT), words, card->description);

    const float first_share = 0.36f;
    Rect first = {words.x, area.y, first_share * words.width, area.height};
    Rect second = {rect_right(first), area.y, words.width - first.width, area.height};
    draw_figure(gui, first, card->road.closed ? "CIRCUIT" : "STAGE",
                distance_text(panel, card->finish_m - card->start_m).text);
    if (!panel->roaming) {
        draw_record(gui, panel, second);
    } else if (card->land_m2 > 0) {
        draw_figure(gui, second, "LAND ACROSS", distance_text(panel, sqrtf(card->land_m2)).text);
    }
}

/* The name is at the top, since a preview has its cars at the bottom. */
void track_poster_draw(const Gui *gui, const Photo *photo, const char *name, Rect rect,
                       float arrived) {
    shape_photo(gui->canvas, gui_px(gui, rect), photo);
    TextStyle style = text_display(NAME_SIZE, ALIGN_CENTRE);
    style.most_width_px = rect.width - 4 * PADDING;
    float width = lesser(widget_text_width(gui, style, name), style.most_width_px) + 2 * PADDING;
    Rect plate = {rect.x + PADDING + NAME_SLIDE * (1 - arrived), rect.y + PADDING * 2 / 3, width,
                  NAME_HEIGHT};
    shape_panel(gui->canvas, gui_px(gui, plate), THEME_GLASS);
    widget_text(gui, style, rect_centre(plate), name);
}

void track_panel_draw(const Gui *gui, const TrackPanel *panel, Rect rect) {
    const TrackEntry *entry = panel->entry;
    if (entry->listing.problem) {
        widget_trouble(gui, rect, "This track cannot be raced", entry->listing.problem);
        return;
    }
    Canvas *canvas = gui->canvas;
    float changed = theme_eased(panel->age_s / CHANGING_S);
    float facts_height = FACTS_HEIGHT + (rect.width < NARROW_WIDTH ? NARROW_EXTRA : 0);
    Rect picture = {rect.x, rect.y, rect.width, rect.height - facts_height};
    shape_rect(canvas, gui_px(gui, rect), THEME_GLASS);
    canvas_set_opacity(canvas, changed);
    track_outline_draw(gui, entry, picture);
    track_poster_draw(gui, &entry->card.preview, entry->card.name, picture, changed);
    draw_facts(gui, panel, (Rect){rect.x, rect_bottom(picture), rect.width, facts_height});
    canvas_set_opacity(canvas, 1);
}
