#include "view/guides/intent_overlay.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "view/hud/on_screen.h"
#include "view/hud/readout.h"

#include <ctype.h>

#define MOST_SHOWN 8
#define REACH_M 120.0f

#define WAY_HALF_WIDTH_M 0.2f
#define ROUTE_HALF_WIDTH_M 0.5f
#define ROUTE_PITCH_M 1.5f
#define WAY_LIFT_M 0.1f /* its points are far enough apart to cut through a crest */
#define WAY_END_OPACITY 0.25f
#define PAINT_LIGHTENING 0.2f

#define LOOKING_DOWN_Y (-0.7f)
#define ROOF_M 1.3f /* above the car's origin */

#define DESIGN_WIDTH 1000.0f
#define DESIGN_HEIGHT 720.0f
#define READABLE_UNIT_PX 0.75f

/* In units. */
#define TAG_WIDTH 198.0f
#define TAG_HEIGHT 46.0f
#define TAG_RISE 22.0f
#define TAG_GAP 4.0f
#define OWN_TAG_MARGIN 30.0f
#define PAINT_WIDTH 5.0f
#define PADDING 11.0f
#define NAME_ROW 12.0f
#define DOING_ROW 29.0f
#define NAME_SIZE 16.0f
#define DETAIL_SIZE 14.0f
#define BAR_HEIGHT 4.0f
#define NOTCH_WIDTH 3.0f
#define STEM_WIDTH 1.5f
#define STEM_DOT 3.0f

#define COLUMN_GAPS 4 /* cars in a line are seldom quite over one another */
#define BAR_FULL_MPS 50.0f
#define TOO_FAST_MPS 1.5f

typedef struct {
    int cars[MOST_SHOWN];
    int count;
} Shown;

static float distance_m(const IntentOverlay *overlay, int car) {
    const CarFrame *cars = overlay->frame->cars;
    return v3_distance(cars[car].pose.position, cars[overlay->car].pose.position);
}

/* The nearest first. */
static Shown choose_cars(const IntentOverlay *overlay) {
    Shown shown = {0};
    for (unsigned taken = 0; shown.count < MOST_SHOWN;) {
        int nearest = -1;
        float least_m = REACH_M;
        for (int car = 0; car < overlay->frame->car_count; car++) {
            if (overlay->intents[car].doing && !(taken >> car & 1) &&
                distance_m(overlay, car) < least_m) {
                least_m = distance_m(overlay, car);
                nearest = car;
            }
        }
        if (nearest < 0) {
            break;
        }
        taken |= 1U << nearest;
        shown.cars[shown.count++] = nearest;
    }
    return shown;
}

static Colour paint_of(const IntentOverlay *overlay, int car) {
    return colour_mixed(readout_paint(overlay->entrants[car].paint), THEME_TEXT, PAINT_LIGHTENING);
}

static void show_way(const DriverIntent *intent, Colour colour, Ribbons *ribbons) {
    RibbonPoint points[INTENT_POINTS];
    int last = intent->point_count - 1;
    float half_width_m = intent->recovering ? ROUTE_HALF_WIDTH_M : WAY_HALF_WIDTH_M;
    float along_m = 0;
    for (int i = 0; i <= last; i++) {
        Vec3 before = intent->points[int_max(i - 1, 0)];
        Vec3 way = v3_sub(intent->points[int_min(i + 1, last)], before);
        along_m += v3_distance(before, intent->points[i]);
        points[i] = (RibbonPoint){
            .centre = v3_add_scaled(intent->points[i], V3_UP, WAY_LIFT_M),
            .to_left_edge_m = v3_scale(v3_unit(v3_cross(V3_UP, way)), half_width_m),
            .pitches = along_m / ROUTE_PITCH_M,
            .colour = colour_faded(colour, lerp(1, WAY_END_OPACITY, (float)i / INTENT_POINTS)),
        };
    }
    ribbons_add(ribbons, intent->recovering ? RIBBON_CHEVRONS : RIBBON_PLAIN, points, last + 1);
}

void intent_overlay_show_ways(const IntentOverlay *overlay, Ribbons *ribbons) {
    Shown shown = choose_cars(overlay);
    for (int i = shown.count - 1; i >= 0; i--) {
        int car = shown.cars[i];
        const DriverIntent *intent = &overlay->intents[car];
        show_way(intent, intent->recovering ? INTENT_RECOVERY_COLOUR : paint_of(overlay, car),
                 ribbons);
    }
}

static Readout describe_doing(const IntentOverlay *overlay, const DriverIntent *intent) {
    Readout doing = intent->rival < 0 ? readout_printf("%s", intent->doing)
                                      : readout_printf("%s %s", intent->doing,
                                                       overlay->entrants[intent->rival].name);
    doing.text[0] = (char)toupper((unsigned char)doing.text[0]);
    return doing;
}

/* The bar is the car's speed, and the notch what it wants. */
static void draw_speed_bar(Canvas *canvas, Rect tag, float unit, float speed_mps,
                           float wanted_mps) {
    Rect bar = {tag.x + PAINT_WIDTH * unit, rect_bottom(tag) - BAR_HEIGHT * unit,
                tag.width - PAINT_WIDTH * unit, BAR_HEIGHT * unit};
    Rect notch = {bar.x + (bar.width - NOTCH_WIDTH * unit) * saturate(wanted_mps / BAR_FULL_MPS),
                  bar.y - BAR_HEIGHT * unit / 2, NOTCH_WIDTH * unit, 3 * BAR_HEIGHT * unit / 2};
    shape_rect(canvas, bar, THEME_RULE);
    bar.width *= saturate(speed_mps / BAR_FULL_MPS);
    shape_rect(canvas, bar, speed_mps > wanted_mps + TOO_FAST_MPS ? THEME_DANGER : THEME_TEXT_DIM);
    shape_rect(canvas, notch, THEME_ACCENT);
}

static void draw_tag(Canvas *canvas, const IntentOverlay *overlay, int car, Rect tag, float unit) {
    const DriverIntent *intent = &overlay->intents[car];
    float speed_mps = v3_length(overlay->frame->cars[car].velocity_mps);
    float wanted_mps = lesser(fabsf(intent->wanted_mps), 2 * BAR_FULL_MPS);
    shape_rect(canvas, tag, THEME_GLASS);
    shape_rect(canvas, (Rect){tag.x, tag.y, PAINT_WIDTH * unit, tag.height},
               paint_of(overlay, car));
    draw_speed_bar(canvas, tag, unit, speed_mps, wanted_mps);

    float left = tag.x + PADDING * unit;
    Vec2 end = v2(rect_right(tag) - (PADDING - PAINT_WIDTH) * unit, tag.y + NAME_ROW * unit);
    TextStyle figure = text_label(DETAIL_SIZE * unit, ALIGN_RIGHT);
    TextStyle doing = text_label(DETAIL_SIZE * unit, ALIGN_LEFT);
    doing.most_width_px = end.x - left;
    doing.colour = intent->rival >= 0 || intent->recovering ? THEME_TEXT : THEME_TEXT_DIM;
    text_draw(canvas, doing, v2(left, tag.y + DOING_ROW * unit),
              describe_doing(overlay, intent).text);

    end.x -= text_draw(canvas, text_coloured(figure, THEME_ACCENT), end,
                       readout_printf("%.0f", wanted_mps * KMH_PER_MPS).text);
    end.x -=
        text_draw(canvas, figure, end, readout_printf("%.0f / ", speed_mps * KMH_PER_MPS).text);
    TextStyle name = text_display(NAME_SIZE * unit, ALIGN_LEFT);
    name.most_width_px = end.x - left - TAG_GAP * unit;
    text_draw(canvas, name, v2(left, end.y), overlay->entrants[car].name);
}

typedef struct {
    Rect rect;
    Vec2 roof;
    int car;
} Tag;

static bool is_free(const Tag *tags, int index, Rect view, float gap_px) {
    Rect rect = tags[index].rect;
    bool free = rect_holds(view, v2(rect.x, rect.y)) &&
                rect_holds(view, v2(rect_right(rect), rect_bottom(rect)));
    for (int i = 0; i < index; i++) {
        free = free && !rect_overlaps(rect, rect_inset(tags[i].rect, -gap_px / 2));
    }
    return free;
}

/* Tries its own place, then either side of that, and then the same a row higher. From above,
 * its own place is on the car's path, and is left clear. */
static bool find_room(Tag *tags, int index, Rect view, float gap_px, bool from_above) {
    static const float COLUMNS[] = {0, 1, -1};
    Rect *rect = &tags[index].rect;
    Rect home = *rect;
    for (int row = 0; row < MOST_SHOWN; row++) {
        for (int i = from_above; i < COUNT_OF(COLUMNS); i++) {
            rect->x = home.x + COLUMNS[i] * (home.width + COLUMN_GAPS * gap_px);
            rect->y = home.y - (float)row * (home.height + gap_px);
            if (is_free(tags, index, view, gap_px)) {
                return true;
            }
        }
    }
    return false;
}

void intent_overlay_draw_tags(Canvas *canvas, const IntentOverlay *overlay,
                              const RenderCamera *camera, Rect view) {
    float unit = greater(rect_fit_scale(view, DESIGN_WIDTH, DESIGN_HEIGHT), READABLE_UNIT_PX);
    Shown shown = choose_cars(overlay);
    bool from_above = axes_of(camera->pose.rotation).forward.y < LOOKING_DOWN_Y;
    Tag tags[MOST_SHOWN];
    int count = 0;
    for (int i = 0; i < shown.count; i++) {
        Tag *tag = &tags[count];
        tag->car = shown.cars[i];
        /* Over the view's own car, a tag would hide the road. */
        tag->roof = v2(rect_centre(view).x, rect_bottom(view) - (OWN_TAG_MARGIN - TAG_RISE) * unit);
        Vec3 roof = v3_add_scaled(overlay->frame->cars[tag->car].pose.position, V3_UP, ROOF_M);
        if (tag->car == overlay->car || on_screen(camera, view, roof, &tag->roof)) {
            tag->rect =
                rect_around(v2(tag->roof.x, tag->roof.y - (TAG_RISE + TAG_HEIGHT / 2) * unit),
                            TAG_WIDTH * unit, TAG_HEIGHT * unit);
            count += find_room(tags, count, view, TAG_GAP * unit,
                               from_above && tag->car != overlay->car);
        }
    }
    for (int i = 0; i < count; i++) {
        if (tags[i].car != overlay->car) {
            Colour paint = paint_of(overlay, tags[i].car);
            Rect rect = tags[i].rect;
            Vec2 foot = v2(clamp(tags[i].roof.x, rect.x, rect_right(rect)), rect_bottom(rect));
            shape_line(canvas, tags[i].roof, foot, (Stroke){STEM_WIDTH * unit, paint});
            shape_disc(canvas, tags[i].roof, STEM_DOT * unit, paint);
        }
    }
    for (int i = 0; i < count; i++) {
        draw_tag(canvas, overlay, tags[i].car, tags[i].rect, unit);
    }
}
