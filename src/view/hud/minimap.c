#include "view/hud/minimap.h"

#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/ghost_view.h"
#include "view/hud/readout.h"

#define MOST_POINTS 512
#define LEAST_EXTENT_M 1.0f
#define FLAG_SQUARES 4
#define CASING_OPACITY 0.9f

/* In units. */
#define MARGIN 17.0f
#define LEAST_STEP 3.0f
#define ROAD_WIDTH 4.0f
#define CASING_WIDTH 10.0f
#define LINE_REACH 8.0f
#define LINE_WIDTH 3.5f
#define FLAG_SQUARE 4.0f
#define OUTLINE 1.8f
#define DOT_RADIUS 4.8f
#define PERSON_RIM 2.0f
#define ARROW_RADIUS 4.4f
#define ARROW_SETBACK 3.0f
#define ARROW_RIM 1.4f

#define ARROW_HALF_POINT_RAD radians(23)

typedef struct {
    Rect inner;  /* where markers' centres may be */
    Vec2 origin; /* where the world's origin is */
    float px_per_m;
    float unit_px;
} Map;

static bool has_arrow(const HudRace *race, const MinimapDesc *desc, int car) {
    return desc->car < 0 ? race->entrants[car].player >= 0 : car == desc->car;
}

static Box bounds_of(const Road *road) {
    Box bounds = box_empty();
    for (int i = 0; i < road->count; i += 1 + road->count / MOST_POINTS) {
        bounds = box_grow(bounds, road->samples[i].centre);
    }
    return bounds;
}

static Map map_for(Box bounds, const MinimapDesc *desc) {
    Vec3 size = box_size(bounds);
    Map map = {.inner = rect_inset(desc->area, MARGIN * desc->unit_px), .unit_px = desc->unit_px};
    map.px_per_m =
        rect_fit_scale(map.inner, greater(size.x, LEAST_EXTENT_M), greater(size.z, LEAST_EXTENT_M));
    Vec2 spare =
        v2(map.inner.width - size.x * map.px_per_m, map.inner.height - size.z * map.px_per_m);
    map.origin = v2(map.inner.x + desc->anchor.x * spare.x - bounds.low.x * map.px_per_m,
                    map.inner.y + desc->anchor.y * spare.y - bounds.low.z * map.px_per_m);
    return map;
}

static Vec2 map_point(const Map *map, Vec3 world) {
    return v2(
        clamp(map->origin.x + world.x * map->px_per_m, map->inner.x, rect_right(map->inner)),
        clamp(map->origin.y + world.z * map->px_per_m, map->inner.y, rect_bottom(map->inner)));
}

/* Clockwise from the top of the map. */
static float map_angle_rad(Vec3 direction) {
    return atan2f(direction.x, -direction.z);
}

static void draw_line_across(Canvas *canvas, const Map *map, const RoadSample *sample) {
    Vec2 centre = map_point(map, sample->centre);
    float angle_rad = map_angle_rad(sample->left);
    float reach = LINE_REACH * map->unit_px;
    float outline = OUTLINE * map->unit_px;
    float width = LINE_WIDTH * map->unit_px;
    shape_line(canvas, shape_polar(centre, -reach - outline, angle_rad),
               shape_polar(centre, reach + outline, angle_rad),
               (Stroke){width + 2 * outline, THEME_INK});
    shape_line(canvas, shape_polar(centre, -reach, angle_rad),
               shape_polar(centre, reach, angle_rad), (Stroke){width, THEME_ACCENT});
}

static void draw_flag(Canvas *canvas, const Map *map, const RoadSample *sample) {
    float square_px = roundf(FLAG_SQUARE * map->unit_px);
    float side_px = FLAG_SQUARES * square_px;
    Rect flag = rect_around(map_point(map, sample->centre), side_px, side_px);
    shape_rect(canvas, rect_inset(flag, -OUTLINE * map->unit_px), THEME_INK);
    for (int row = 0; row < FLAG_SQUARES; row++) {
        for (int column = row % 2; column < FLAG_SQUARES; column += 2) {
            shape_rect(canvas,
                       (Rect){flag.x + square_px * (float)column, flag.y + square_px * (float)row,
                              square_px, square_px},
                       THEME_TEXT);
        }
    }
}

static void draw_road(Canvas *canvas, const Map *map, const Road *road, Range raced_m) {
    float length_px = road->length_m * map->px_per_m;
    int count = (int)clamp(length_px / (LEAST_STEP * map->unit_px), 2, MOST_POINTS);
    float step_m = road->length_m / (float)(road->closed ? count : count - 1);
    Vec2 points[MOST_POINTS];
    for (int i = 0; i < count; i++) {
        points[i] = map_point(map, road_sample_at(road, step_m * (float)i).centre);
    }
    shape_polyline(canvas, points, count, road->closed,
                   (Stroke){CASING_WIDTH * map->unit_px, colour_faded(THEME_INK, CASING_OPACITY)});
    shape_polyline(canvas, points, count, road->closed,
                   (Stroke){ROAD_WIDTH * map->unit_px, THEME_TEXT});

    draw_line_across(canvas, map, &road->samples[road_index_at(road, raced_m.low)]);
    if (!road->closed) {
        draw_flag(canvas, map, &road->samples[road_index_at(road, raced_m.high)]);
    }
}

static void draw_dot(Canvas *canvas, const Map *map, const CarFrame *car, Colour paint) {
    Vec2 at = map_point(map, car->pose.position);
    shape_disc(canvas, at, (DOT_RADIUS + OUTLINE) * map->unit_px, THEME_INK);
    shape_disc(canvas, at, DOT_RADIUS * map->unit_px, paint);
}

static void draw_person(Canvas *canvas, const Map *map, const CarFrame *car, Colour paint) {
    Vec2 at = map_point(map, car->pose.position);
    shape_disc(canvas, at, (DOT_RADIUS + PERSON_RIM + OUTLINE) * map->unit_px, THEME_INK);
    shape_disc(canvas, at, (DOT_RADIUS + PERSON_RIM) * map->unit_px, THEME_TEXT);
    shape_disc(canvas, at, DOT_RADIUS * map->unit_px, paint);
}

static void draw_ghost(Canvas *canvas, const Map *map, const HudRace *race, int car) {
    const Ghost *ghost = car >= 0 && car < MAX_PLAYERS ? race->ghosts[car] : NULL;
    CarFrame frame;
    if (ghost && !race->frame->cars[car].finished &&
        ghost_frame(ghost, race->frame->cars[car].lap_s, &frame) > 0) {
        draw_dot(canvas, map, &frame, readout_paint(GHOST_TINT));
    }
}

/* A triangle whose sides all lie `radius_px` from `centre`, so that two make an even outline. */
static void draw_dart(Canvas *canvas, Vec2 centre, float radius_px, float angle_rad,
                      Colour colour) {
    float wing_rad = 3 * PI / 4 - ARROW_HALF_POINT_RAD / 2;
    float wing_px = -radius_px / cosf(wing_rad);
    Vec2 corners[] = {shape_polar(centre, radius_px / sinf(ARROW_HALF_POINT_RAD), angle_rad),
                      shape_polar(centre, wing_px, angle_rad + wing_rad),
                      shape_polar(centre, wing_px, angle_rad - wing_rad)};
    shape_polygon(canvas, corners, COUNT_OF(corners), colour);
}

static void draw_arrow(Canvas *canvas, const Map *map, const CarFrame *car, Colour paint) {
    float unit = map->unit_px;
    float angle_rad = map_angle_rad(axes_of(car->pose.rotation).forward);
    Vec2 at = shape_polar(map_point(map, car->pose.position), -ARROW_SETBACK * unit, angle_rad);
    draw_dart(canvas, at, (ARROW_RADIUS + ARROW_RIM + OUTLINE) * unit, angle_rad, THEME_INK);
    draw_dart(canvas, at, (ARROW_RADIUS + ARROW_RIM) * unit, angle_rad, THEME_TEXT);
    draw_dart(canvas, at, ARROW_RADIUS * unit, angle_rad, paint);
}

typedef void Marker(Canvas *canvas, const Map *map, const CarFrame *car, Colour paint);

static Marker *marker_of(const HudRace *race, const MinimapDesc *desc, int car) {
    if (has_arrow(race, desc, car)) {
        return draw_arrow;
    }
    return entrant_is_person(&race->entrants[car]) ? draw_person : draw_dot;
}

void minimap_draw_road(Canvas *canvas, const Road *road, Range raced_m, const MinimapDesc *desc) {
    Map map = map_for(bounds_of(road), desc);
    draw_road(canvas, &map, road, raced_m);
}

void minimap_draw(Canvas *canvas, const HudRace *race, const MinimapDesc *desc) {
    const RaceFrame *frame = race->frame;
    Box bounds = bounds_of(race->road);
    for (int i = 0; frame->mode == MODE_FREE_ROAM && i < frame->car_count; i++) {
        if (has_arrow(race, desc, i)) {
            bounds = box_grow(bounds, frame->cars[i].pose.position);
        }
    }
    Map map = map_for(bounds, desc);
    draw_road(canvas, &map, race->road, (Range){frame->start_m, frame->start_m + frame->lap_m});

    draw_ghost(canvas, &map, race, desc->car);

    /* Each kind lies on the one before, and within a kind the first cars lie on top. */
    static Marker *const LAYERS[] = {draw_dot, draw_person, draw_arrow};
    for (int layer = 0; layer < COUNT_OF(LAYERS); layer++) {
        for (int i = frame->car_count - 1; i >= 0; i--) {
            if (marker_of(race, desc, i) == LAYERS[layer]) {
                LAYERS[layer](canvas, &map, &frame->cars[i],
                              readout_paint(race->entrants[i].paint));
            }
        }
    }
}
