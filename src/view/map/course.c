#include "view/map/course.h"

#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/hud/readout.h"
#include "view/map/painter.h"

/* In pixels. */
#define PIECE_LENGTH 3.0f
#define SEAM 0.7f /* pieces overlap by this, or their soft ends would show */
#define SHADOW_WIDTH 7.0f
#define CASING_WIDTH 1.6f
#define PARAPET_WIDTH 3.5f
#define LINE_WIDTH 4.6f
#define LINE_OUTLINE 1.5f
#define TICK_PITCH 7.0f
#define TICK_GAP 5.0f
#define TICK_LENGTH 8.0f
#define TICK_WIDTH 3.2f
#define JUMP_RADIUS 11.0f
#define JUMP_OUTLINE 4.0f
#define FLIGHT_PITCH 8.0f
#define FLIGHT_DOT 2.2f
#define CHEQUER 5.5f
#define CHEQUER_OVERHANG 7.0f
#define LEAST_OBSTACLE 0.8f

#define CHEQUER_ROWS 2
#define SHADOW_OPACITY 0.3f
#define SURFACE_SHADE 0.5f
#define APRON_SHADE 0.6f
#define KERB_M 0.2f
#define HEADROOM_M 2.5f
#define OUTLINE_CORNERS 12

#define SLIPPERY_COLOUR ((Colour){104, 106, 112, 255})
#define SOFT_COLOUR ((Colour){158, 128, 66, 255})
#define HARD_COLOUR ((Colour){36, 38, 44, 255})
#define WET_COLOUR ((Colour){56, 34, 22, 255})
#define FIRM_GRIP 0.92f
#define SLIPPERY_GRIP 0.76f
#define SOFT_DRAG_SPM 0.0015f
#define HARD_DUST 0.3f
#define WET_MUD 0.4f

/* The canvas is emptied before it can fill. */
#define PIECES_PER_FLUSH 256

typedef struct {
    float from_m;
    float to_m;
} Piece;

/* Real soils are all much the same brown, so each is pushed towards a colour for how it drives. */
Colour course_surface_colour(const SurfaceDef *surface) {
    Colour colour = colour_mixed(readout_paint(surface->soil_colour), THEME_INK, SURFACE_SHADE);
    colour = colour_mixed(colour, SLIPPERY_COLOUR, ramp(FIRM_GRIP, SLIPPERY_GRIP, surface->grip));
    colour = colour_mixed(colour, SOFT_COLOUR, ramp(0, SOFT_DRAG_SPM, surface->ploughing_drag_spm));
    colour = colour_mixed(colour, HARD_COLOUR, ramp(HARD_DUST, 0, surface->dust + surface->mud));
    return colour_mixed(colour, WET_COLOUR, ramp(0, WET_MUD, surface->mud));
}

static void flush_now_and_then(const MapSheet *sheet, int drawn) {
    if (drawn % PIECES_PER_FLUSH == 0) {
        painter_flush(sheet->canvas, sheet->image);
    }
}

/* The corners that stand out furthest in a few directions, clockwise. */
static void find_outline(const Plan *plan, const Hull *hull, Mat4 transform, Vec2 *out) {
    for (int i = 0; i < OUTLINE_CORNERS; i++) {
        Vec2 way = shape_polar(v2(0, 0), 1, 2 * PI * (float)i / OUTLINE_CORNERS);
        Vec2 furthest = plan_point(plan, mat4_point(transform, hull->corners[0]));
        for (int j = 1; j < hull->corner_count; j++) {
            Vec2 corner = plan_point(plan, mat4_point(transform, hull->corners[j]));
            furthest =
                glms_vec2_dot(corner, way) > glms_vec2_dot(furthest, way) ? corner : furthest;
        }
        out[i] = glms_vec2_muladds(way, LEAST_OBSTACLE, furthest);
    }
}

static bool blocks_road(const Road *road, const Hull *hull, Mat4 transform) {
    Box bounds = box_empty();
    for (int i = 0; i < hull->corner_count; i++) {
        bounds = box_grow(bounds, mat4_point(transform, hull->corners[i]));
    }
    RoadPlace place = road_nearest(road, box_centre(bounds));
    RoadSample sample = road_sample_at(road, place.distance_m);
    float road_y_m = road_point(&sample, place.offset_m).y;
    return fabsf(place.offset_m) < sample.half_width_m && bounds.high.y > road_y_m + KERB_M &&
           bounds.low.y < road_y_m + HEADROOM_M;
}

/* The road is drawn over the land, and would hide these. */
static void draw_obstacles_on_road(const MapSheet *sheet) {
    const Track *track = sheet->subject->track;
    for (const Prop *prop = track->props; prop < track->props + track->prop_count; prop++) {
        const ModelHulls *hulls = &sheet->subject->hulls[prop->model];
        for (int i = 0; prop->solid && !prop_is_loose(prop) && i < hulls->count; i++) {
            const Hull *hull = &hulls->hulls[i];
            if (hull->corner_count > 0 && blocks_road(&track->road, hull, prop->transform)) {
                Vec2 corners[OUTLINE_CORNERS];
                find_outline(&sheet->plan, hull, prop->transform, corners);
                shape_polyline(sheet->canvas, corners, OUTLINE_CORNERS, true,
                               (Stroke){2 * LINE_OUTLINE, THEME_INK});
                shape_polygon(sheet->canvas, corners, OUTLINE_CORNERS, MAP_OBSTACLE_COLOUR);
                painter_flush(sheet->canvas, sheet->image);
            }
        }
    }
}

/* `side` is 1 on the left and -1 on the right. */
static Vec2 edge_point(const MapSheet *sheet, float distance_m, float side, float beyond_px) {
    const Road *road = &sheet->subject->track->road;
    RoadPlace place = {distance_m, side * road_sample_at(road, distance_m).half_width_m};
    return plan_road_point(&sheet->plan, road, place, side * beyond_px);
}

static Vec2 line_point(const MapSheet *sheet, float distance_m) {
    RoadPlace place = {distance_m, racing_line_at(sheet->subject->line, distance_m).offset_m};
    return plan_road_point(&sheet->plan, &sheet->subject->track->road, place, 0);
}

static void draw_band(const MapSheet *sheet, Piece piece, float beyond_px, Colour colour) {
    Vec2 corners[] = {edge_point(sheet, piece.from_m, 1, beyond_px),
                      edge_point(sheet, piece.to_m, 1, beyond_px),
                      edge_point(sheet, piece.to_m, -1, beyond_px),
                      edge_point(sheet, piece.from_m, -1, beyond_px)};
    shape_polygon(sheet->canvas, corners, COUNT_OF(corners), colour);
}

typedef enum {
    COAT_SHADOW,
    COAT_CASING,
    COAT_SURFACE,
    COAT_LINE_OUTLINE,
    COAT_LINE,
    COAT_COUNT
} Coat;

static void draw_piece(const MapSheet *sheet, Piece piece, Coat coat) {
    const Track *track = sheet->subject->track;
    RoadSample road = road_sample_at(&track->road, piece.from_m);
    bool bridged = road.support == ROAD_ON_BRIDGE;
    bool raced = piece.to_m > track->start_m && piece.from_m < track->finish_m;
    float seam_m = SEAM / sheet->plan.px_per_m;
    Piece lapped = {piece.from_m - seam_m, piece.to_m + seam_m};
    if (coat == COAT_SHADOW) {
        draw_band(sheet, piece, SHADOW_WIDTH, colour_faded(THEME_INK, SHADOW_OPACITY));
        if (bridged) {
            draw_band(sheet, lapped, PARAPET_WIDTH + CASING_WIDTH, THEME_INK);
        }
    } else if (coat == COAT_CASING) {
        draw_band(sheet, lapped, bridged ? PARAPET_WIDTH : CASING_WIDTH,
                  raced ? THEME_TEXT : colour_mixed(THEME_TEXT, THEME_INK, APRON_SHADE));
    } else if (coat == COAT_SURFACE) {
        draw_band(sheet, (Piece){lapped.from_m - seam_m, lapped.to_m + seam_m}, 0,
                  course_surface_colour(&track->surfaces->defs[road.surface]));
    } else if (raced) {
        float speed_mps = racing_line_at(sheet->subject->line, piece.from_m).speed_mps;
        Stroke stroke = coat == COAT_LINE
                            ? (Stroke){LINE_WIDTH, map_speed_colour(&sheet->notes, speed_mps)}
                            : (Stroke){LINE_WIDTH + 2 * LINE_OUTLINE, THEME_INK};
        shape_line(sheet->canvas, line_point(sheet, lapped.from_m), line_point(sheet, lapped.to_m),
                   stroke);
    }
}

/* Each coat goes on all that is on land before the next does, which opens level crossings. The
 * bridges then go over that, and each coat of theirs reaches a little further than the last. */
static void draw_road(const MapSheet *sheet, RoadSupport support) {
    const Road *road = &sheet->subject->track->road;
    int count = (int)ceilf(road->length_m * sheet->plan.px_per_m / PIECE_LENGTH);
    float step_m = road->length_m / (float)count;
    for (int coat = 0; coat < COAT_COUNT; coat++) {
        for (int i = 0; i < count; i++) {
            Piece piece = {step_m * (float)i, step_m * (float)(i + 1)};
            float reach_m = step_m * (float)coat;
            if (road_sample_at(road, piece.from_m - reach_m).support == support ||
                road_sample_at(road, piece.from_m + reach_m).support == support) {
                draw_piece(sheet, piece, coat);
            }
            flush_now_and_then(sheet, i);
        }
    }
}

void course_draw_braking_tick(Canvas *canvas, Vec2 from, Vec2 to) {
    shape_line(canvas, from, to, (Stroke){TICK_WIDTH, THEME_DANGER});
}

/* On the outside of the corner that it is for. */
static void draw_braking(const MapSheet *sheet, const Note *note) {
    float end_m = note->distance_m + note->length_m;
    float side = racing_line_at(sheet->subject->line, end_m).curvature_ipm > 0 ? -1 : 1;
    float pitch_m = TICK_PITCH / sheet->plan.px_per_m;
    for (int i = 0; i <= (int)(note->length_m / pitch_m); i++) {
        float at_m = note->distance_m + pitch_m * (float)i;
        course_draw_braking_tick(sheet->canvas, edge_point(sheet, at_m, side, TICK_GAP),
                                 edge_point(sheet, at_m, side, TICK_GAP + TICK_LENGTH));
    }
}

static void draw_triangle(Canvas *canvas, Vec2 centre, float radius_px, float angle_rad,
                          Colour colour) {
    Vec2 corners[3];
    for (int i = 0; i < COUNT_OF(corners); i++) {
        corners[i] = shape_polar(centre, radius_px, angle_rad + 2 * PI * (float)i / 3);
    }
    shape_polygon(canvas, corners, COUNT_OF(corners), colour);
}

void course_draw_jump_mark(Canvas *canvas, Vec2 centre, float angle_rad) {
    draw_triangle(canvas, centre, JUMP_RADIUS + JUMP_OUTLINE, angle_rad, THEME_INK);
    draw_triangle(canvas, centre, JUMP_RADIUS, angle_rad, THEME_TEXT);
}

static void draw_jump(const MapSheet *sheet, const Note *note) {
    float pitch_m = FLIGHT_PITCH / sheet->plan.px_per_m;
    for (int i = 1; i <= (int)(note->length_m / pitch_m); i++) {
        Vec2 at = line_point(sheet, note->distance_m + pitch_m * (float)i);
        shape_disc(sheet->canvas, at, FLIGHT_DOT + LINE_OUTLINE, THEME_INK);
        shape_disc(sheet->canvas, at, FLIGHT_DOT, THEME_TEXT);
    }
    Vec3 forward = road_sample_at(&sheet->subject->track->road, note->distance_m).forward;
    course_draw_jump_mark(sheet->canvas, line_point(sheet, note->distance_m),
                          plan_angle_rad(&sheet->plan, forward));
}

static void draw_chequers(const MapSheet *sheet, float distance_m) {
    Vec2 left = edge_point(sheet, distance_m, 1, CHEQUER_OVERHANG);
    Vec2 right = edge_point(sheet, distance_m, -1, CHEQUER_OVERHANG);
    int columns = (int)lroundf(glms_vec2_distance(left, right) / CHEQUER);
    Vec2 step = glms_vec2_divs(glms_vec2_sub(right, left), (float)columns);
    shape_line(sheet->canvas, glms_vec2_muladds(step, -LINE_OUTLINE / CHEQUER, left),
               glms_vec2_muladds(step, LINE_OUTLINE / CHEQUER, right),
               (Stroke){CHEQUER_ROWS * CHEQUER + 2 * LINE_OUTLINE, THEME_INK});
    for (int i = 0; i < columns; i++) {
        Vec2 from = glms_vec2_muladds(step, (float)i, left);
        from = glms_vec2_muladds(v2(step.y, -step.x), (float)(i % CHEQUER_ROWS) - 0.5f, from);
        shape_line(sheet->canvas, from, glms_vec2_add(from, step), (Stroke){CHEQUER, THEME_TEXT});
    }
}

void course_paint(const MapSheet *sheet) {
    const Track *track = sheet->subject->track;
    draw_road(sheet, ROAD_ON_LAND);
    draw_road(sheet, ROAD_ON_BRIDGE);
    draw_obstacles_on_road(sheet);
    for (int i = 0; i < sheet->notes.count; i++) {
        const Note *note = &sheet->notes.list[i];
        if (note->kind == NOTE_BRAKING) {
            draw_braking(sheet, note);
        } else if (note->kind == NOTE_JUMP) {
            draw_jump(sheet, note);
        }
        flush_now_and_then(sheet, i);
    }
    draw_chequers(sheet, track->start_m);
    if (!track->road.closed) {
        draw_chequers(sheet, track->finish_m);
    }
    painter_flush(sheet->canvas, sheet->image);
}
