#include "view/hud/standings.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"

#define PLAYER_TINT 0.2f

/* Shares of a row's height. */
#define ROW_GAP 0.08f
#define PLACE_WIDTH 1.35f
#define PAINT_LEFT 1.55f
#define PAINT_WIDTH 0.36f
#define NAME_LEFT 2.3f
#define PADDING 0.45f
#define SLANT_ROOM (THEME_SLANT / 2)
#define PLACE_SIZE 0.72f

/* The text of a short row takes more of its height, and so stays readable. */
#define TALL_TEXT_SIZE 0.54f
#define SHORT_TEXT_SIZE 0.72f
#define HEADING_SHARE 0.72f /* of the text's size */
#define RESULT_WIDTH 3.6f   /* in text sizes */

/* Shares of the width of the results. */
#define CAR_LEFT 0.44f
#define CAR_WIDTH 0.19f
#define BEST_LAP_RIGHT 0.78f

typedef struct {
    Canvas *canvas;
    const RaceFrame *frame;
    const Entrant *entrants;
    Rect first_row;
    float pitch_px;
    float text_px;
} Table;

static Table table_in(Canvas *canvas, const RaceFrame *frame, const Entrant *entrants, Rect area,
                      int heading_rows) {
    int rows = int_max(frame->car_count + heading_rows, 1);
    float pitch = floorf(area.height / (float)rows);
    float height = pitch - greater(roundf(pitch * ROW_GAP), 1);
    float size =
        lerp(TALL_TEXT_SIZE, SHORT_TEXT_SIZE, ramp(MAX_CARS / 2.0f, MAX_CARS, (float)rows));
    Rect row = {area.x + SLANT_ROOM * height, roundf(area.y) + pitch * (float)heading_rows,
                area.width - 2 * SLANT_ROOM * height, height};
    return (Table){canvas, frame, entrants, row, pitch, size * height};
}

static Rect row_of(const Table *table, int car) {
    Rect row = table->first_row;
    int place = int_clamp(table->frame->cars[car].position, 1, table->frame->car_count);
    row.y += table->pitch_px * (float)(place - 1);
    return row;
}

static const CarFrame *leader_of(const RaceFrame *frame) {
    const CarFrame *leader = &frame->cars[0];
    for (int i = 1; i < frame->car_count; i++) {
        if (frame->cars[i].position < leader->position) {
            leader = &frame->cars[i];
        }
    }
    return leader;
}

Readout standings_result(const RaceFrame *frame, int car) {
    const CarFrame *leader = leader_of(frame);
    const CarFrame *own = &frame->cars[car];
    if (own->finished) {
        return own == leader ? readout_time(own->total_s)
                             : readout_gap(own->total_s - leader->total_s);
    }
    if (own->damage.wrecked) {
        return readout_printf("Wrecked");
    }
    if (own == leader) {
        return readout_printf("Leader");
    }
    return readout_printf("+%.0f m", (double)greater(leader->progress_m - own->progress_m, 0));
}

/* The row itself, with the place, paint and name. */
static void draw_entrant(const Table *table, int car, float name_right_px) {
    Canvas *canvas = table->canvas;
    const Entrant *entrant = &table->entrants[car];
    bool local = entrant->player >= 0;
    Rect row = row_of(table, car);
    shape_panel(canvas, row, local ? colour_faded(THEME_ACCENT, PLAYER_TINT) : THEME_SHEEN);

    Rect place = {row.x, row.y, PLACE_WIDTH * row.height, row.height};
    shape_panel(canvas, place, local ? THEME_ACCENT : THEME_SHEEN);
    TextStyle numeral = text_display(PLACE_SIZE * row.height, ALIGN_CENTRE);
    text_draw(canvas, text_coloured(numeral, local ? THEME_INK : THEME_TEXT), rect_centre(place),
              readout_printf("%d", table->frame->cars[car].position).text);

    Rect paint = {row.x + PAINT_LEFT * row.height, row.y, PAINT_WIDTH * row.height, row.height};
    shape_panel(canvas, paint, readout_paint(entrant->paint));

    Vec2 at = v2(row.x + NAME_LEFT * row.height, rect_centre(row).y);
    TextStyle name = text_label(table->text_px, ALIGN_LEFT);
    name.most_width_px = greater(name_right_px - at.x - PADDING * row.height, 1);
    text_draw(canvas, name, at, entrant->name);
}

static Vec2 across(Rect row, float share) {
    return v2(row.x + share * row.width, rect_centre(row).y);
}

static Vec2 right_end(Rect row) {
    return v2(rect_right(row) - PADDING * row.height, rect_centre(row).y);
}

void standings_draw(Canvas *canvas, const RaceFrame *frame, const Entrant *entrants, Rect area) {
    Table table = table_in(canvas, frame, entrants, area, 0);
    TextStyle style = text_coloured(text_label(table.text_px, ALIGN_RIGHT), THEME_TEXT_DIM);
    for (int car = 0; car < frame->car_count; car++) {
        Vec2 end = right_end(row_of(&table, car));
        draw_entrant(&table, car, end.x - RESULT_WIDTH * table.text_px);
        text_draw(canvas, style, end, standings_result(frame, car).text);
    }
}

static void draw_headings(const Table *table) {
    Rect row = table->first_row;
    row.y -= row.height;
    TextStyle left = text_caption(HEADING_SHARE * table->text_px, ALIGN_LEFT);
    TextStyle right = text_caption(left.size_px, ALIGN_RIGHT);
    text_draw(table->canvas, left, across(row, NAME_LEFT * row.height / row.width), "DRIVER");
    text_draw(table->canvas, left, across(row, CAR_LEFT), "CAR");
    text_draw(table->canvas, right, across(row, BEST_LAP_RIGHT),
              table->frame->laps > 1 ? "BEST LAP" : "AVERAGE");
    text_draw(table->canvas, right, right_end(row), "TIME");
}

static bool has_fastest_lap(const RaceFrame *frame, int car) {
    float own_s = frame->cars[car].best_lap_s;
    for (int i = 0; i < frame->car_count; i++) {
        if (frame->cars[i].best_lap_s > 0 && frame->cars[i].best_lap_s < own_s) {
            return false;
        }
    }
    return own_s > 0;
}

/* On a stage, or over one lap, the best lap would only repeat the time. */
static Readout pace_of(const RaceFrame *frame, const CarFrame *car) {
    if (frame->laps > 1) {
        return readout_lap_time(car->best_lap_s);
    }
    return car->finished ? readout_printf("%.1f km/h", frame->lap_m / car->total_s * KMH_PER_MPS)
                         : readout_printf("–");
}

static void draw_result(const Table *table, int car) {
    const CarFrame *own = &table->frame->cars[car];
    Rect row = row_of(table, car);
    draw_entrant(table, car, across(row, CAR_LEFT).x);

    TextStyle model = text_coloured(text_label(table->text_px, ALIGN_LEFT), THEME_TEXT_DIM);
    model.most_width_px = CAR_WIDTH * row.width;
    text_draw(table->canvas, model, across(row, CAR_LEFT), table->entrants[car].car->tuning.name);

    TextStyle dim = text_coloured(text_label(table->text_px, ALIGN_RIGHT), THEME_TEXT_DIM);
    bool fastest = has_fastest_lap(table->frame, car);
    text_draw(table->canvas, fastest ? text_coloured(dim, THEME_ACCENT) : dim,
              across(row, BEST_LAP_RIGHT), pace_of(table->frame, own).text);

    if (own->finished) {
        text_draw(table->canvas, text_display(table->text_px, ALIGN_RIGHT), right_end(row),
                  standings_result(table->frame, car).text);
    } else {
        text_draw(table->canvas, dim, right_end(row),
                  own->damage.wrecked ? "Wrecked" : "Still racing");
    }
}

void standings_draw_results(Canvas *canvas, const RaceFrame *frame, const Entrant *entrants,
                            Rect area) {
    Table table = table_in(canvas, frame, entrants, area, 1);
    draw_headings(&table);
    for (int car = 0; car < frame->car_count; car++) {
        draw_result(&table, car);
    }
}
