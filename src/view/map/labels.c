#include "view/map/labels.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "view/hud/readout.h"
#include "view/map/painter.h"

#define MOST_LABELS 96
#define BEARINGS 24
#define RINGS 7

/* In pixels. */
#define HEIGHT 32.0f
#define TEXT_SIZE 25.0f
#define BADGE_SIZE 18.0f
#define PADDING 10.0f
#define FIRST_RING 20.0f
#define RING_STEP 13.0f
#define ROAD_CLEARANCE 17.0f
#define ROAD_STEP 6.0f
#define LABEL_CLEARANCE 6.0f
#define STEM_WIDTH 1.5f
#define PIN_RADIUS 3.6f
#define PIN_OUTLINE 2.0f
#define ARROW_GAP 24.0f
#define ARROW_START 22.0f
#define ARROW_PITCH 13.0f
#define ARROW_ARM 11.0f
#define ARROW_WIDTH 4.5f

#define ARROWS 3
#define ARM_RAD radians(135)

typedef struct {
    const MapSheet *sheet;
    Rect taken[MOST_LABELS];
    int count;
} Labeller;

static float part_width_px(Canvas *canvas, float size_px, const char *text) {
    return text[0] ? text_width_px(canvas, text_display(size_px, ALIGN_LEFT), text) + 2 * PADDING
                   : 0;
}

static float label_width_px(Canvas *canvas, const Label *label) {
    return part_width_px(canvas, BADGE_SIZE, label->badge) +
           part_width_px(canvas, TEXT_SIZE, label->text);
}

void label_draw(Canvas *canvas, const Label *label, Vec2 centre) {
    Rect whole = rect_around(centre, label_width_px(canvas, label), HEIGHT);
    Rect badge = {whole.x, whole.y, part_width_px(canvas, BADGE_SIZE, label->badge), HEIGHT};
    Rect plate = {rect_right(badge), whole.y, whole.width - badge.width, HEIGHT};
    shape_panel(canvas, whole, THEME_INK);
    shape_panel(canvas, plate, label->plate);
    text_draw(canvas, text_display(BADGE_SIZE, ALIGN_CENTRE), rect_centre(badge), label->badge);
    text_draw(canvas, text_coloured(text_display(TEXT_SIZE, ALIGN_CENTRE), label->ink),
              rect_centre(plate), label->text);
}

static bool is_free(const Labeller *labeller, Rect rect) {
    const Plan *plan = &labeller->sheet->plan;
    const Road *road = &labeller->sheet->subject->track->road;
    Rect room = rect_inset(plan->area, LABEL_CLEARANCE);
    bool free = rect_holds(room, v2(rect.x, rect.y)) &&
                rect_holds(room, v2(rect_right(rect), rect_bottom(rect)));
    for (int i = 0; free && i < labeller->count; i++) {
        free = !rect_overlaps(rect_inset(rect, -LABEL_CLEARANCE), labeller->taken[i]);
    }
    int stride = 1 + (int)(ROAD_STEP / plan->px_per_m / road->spacing_m);
    for (int i = 0; free && i < road->count; i += stride) {
        float half_width_px = road->samples[i].half_width_m * plan->widening * plan->px_per_m;
        free = !rect_holds(rect_inset(rect, -half_width_px - ROAD_CLEARANCE),
                           plan_point(plan, road->samples[i].centre));
    }
    return free;
}

/* The nearest place, and of those the one that is most nearly on a bearing. */
static bool find_room(const Labeller *labeller, Vec2 pin, float bearing_rad, Rect *rect) {
    for (int ring = 0; ring < RINGS; ring++) {
        for (int i = 0; i < BEARINGS; i++) {
            int turns = i % 2 ? (i + 1) / 2 : -i / 2;
            Vec2 way = shape_polar(v2(0, 0), 1, bearing_rad + 2 * PI * (float)turns / BEARINGS);
            float reach_px = FIRST_RING + RING_STEP * (float)ring +
                             (fabsf(way.x) * rect->width + fabsf(way.y) * rect->height) / 2;
            *rect = rect_around(glms_vec2_muladds(way, reach_px, pin), rect->width, rect->height);
            if (is_free(labeller, *rect)) {
                return true;
            }
        }
    }
    return false;
}

static void pin_label(Labeller *labeller, const Label *label, float distance_m, bool pinned) {
    const MapSheet *sheet = labeller->sheet;
    const Road *road = &sheet->subject->track->road;
    LineNode node = racing_line_at(sheet->subject->line, distance_m);
    Vec2 pin = plan_road_point(&sheet->plan, road, (RoadPlace){distance_m, node.offset_m}, 0);
    Vec3 outwards =
        v3_scale(road_sample_at(road, distance_m).left, node.curvature_ipm > 0 ? -1 : 1);
    Rect rect = {.width = label_width_px(sheet->canvas, label), .height = HEIGHT};
    if (labeller->count == MOST_LABELS ||
        !find_room(labeller, pin, plan_angle_rad(&sheet->plan, outwards), &rect)) {
        return;
    }
    labeller->taken[labeller->count++] = rect;
    shape_line(sheet->canvas, pin, rect_centre(rect), (Stroke){STEM_WIDTH, THEME_TEXT_DIM});
    if (pinned) {
        shape_disc(sheet->canvas, pin, PIN_RADIUS + PIN_OUTLINE, THEME_INK);
        shape_disc(sheet->canvas, pin, PIN_RADIUS, THEME_TEXT);
    }
    label_draw(sheet->canvas, label, rect_centre(rect));
}

static void label_notes(Labeller *labeller, NoteKind kind) {
    const Notes *notes = &labeller->sheet->notes;
    for (const Note *note = notes->list; note < notes->list + notes->count; note++) {
        Readout speed = readout_printf("%.0f", note->speed_mps * KMH_PER_MPS);
        Readout number = readout_printf("%d", note->number);
        Readout length = readout_printf("%.0f m", note->length_m);
        Colour colour = map_speed_colour(notes, note->speed_mps);
        const Label labels[] = {
            [NOTE_CORNER] = {number.text, speed.text, colour, THEME_INK},
            [NOTE_STRAIGHT] = {"", speed.text, THEME_INK, colour},
            [NOTE_JUMP] = {"JUMP", length.text, THEME_TEXT, THEME_INK},
        };
        if (note->kind == kind) {
            pin_label(labeller, &labels[kind], note->distance_m, kind != NOTE_JUMP);
        }
    }
}

/* Beside the road just after the start, on whichever side has room. */
static void draw_arrows(Labeller *labeller) {
    const MapSheet *sheet = labeller->sheet;
    const Track *track = sheet->subject->track;
    float side = 0;
    for (int i = 0; i < ARROWS; i++) {
        float distance_m =
            track->start_m + (ARROW_START + ARROW_PITCH * (float)i) / sheet->plan.px_per_m;
        RoadSample road = road_sample_at(&track->road, distance_m);
        if (side == 0) {
            Vec2 left = plan_road_point(&sheet->plan, &track->road,
                                        (RoadPlace){distance_m, road.half_width_m}, 2 * ARROW_GAP);
            side = is_free(labeller, rect_around(left, 0, 0)) ? 1 : -1;
        }
        Vec2 tip =
            plan_road_point(&sheet->plan, &track->road,
                            (RoadPlace){distance_m, side * road.half_width_m}, side * ARROW_GAP);
        float angle_rad = plan_angle_rad(&sheet->plan, road.forward);
        Vec2 points[] = {shape_polar(tip, ARROW_ARM, angle_rad - ARM_RAD), tip,
                         shape_polar(tip, ARROW_ARM, angle_rad + ARM_RAD)};
        shape_polyline(sheet->canvas, points, COUNT_OF(points), false,
                       (Stroke){ARROW_WIDTH, THEME_ACCENT});
        labeller->taken[labeller->count++] = rect_around(tip, 2 * ARROW_ARM, 2 * ARROW_ARM);
    }
}

void labels_paint(const MapSheet *sheet, Rect taken) {
    const Track *track = sheet->subject->track;
    Labeller labeller = {sheet, {taken}, 1};
    draw_arrows(&labeller);
    pin_label(&labeller, &(Label){"", "START", THEME_ACCENT, THEME_INK}, track->start_m, false);
    if (!track->road.closed) {
        pin_label(&labeller, &(Label){"", "FINISH", THEME_TEXT, THEME_INK}, track->finish_m, false);
    }
    label_notes(&labeller, NOTE_CORNER);
    label_notes(&labeller, NOTE_JUMP);
    label_notes(&labeller, NOTE_STRAIGHT);
    painter_flush(sheet->canvas, sheet->image);
}
