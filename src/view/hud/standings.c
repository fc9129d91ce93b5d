#include "view/hud/standings.h"

#include "ui/shapes.h"
#include "ui/text.h"
#include "ui/theme.h"
#include "view/hud/names.h"
#include "view/hud/projection.h"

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
#define PERSON_SIZE 0.78f
#define PERSON_ROOM 1.15f
#define RESULT_WIDTH 3.6f /* in text sizes */

/* The columns of the results, in text sizes. */
#define POINTS_WIDTH 2.6f
#define TIME_WIDTH 5.2f
#define BEST_LAP_WIDTH 4.6f
#define CAR_WIDTH 3.6f
#define LEAST_NAME_WIDTH 6.5f
#define LEAST_ONLINE_NAME_WIDTH 10.0f /* people's names are longer than teams' */

#define ARRIVING_S 0.22f
#define ROW_DELAY_S 0.035f
#define SLIDE_IN 1.2f /* rows' heights */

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

static int leader_of(const RaceFrame *frame) {
    int leader = 0;
    for (int i = 1; i < frame->car_count; i++) {
        if (frame->cars[i].position < frame->cars[leader].position) {
            leader = i;
        }
    }
    return leader;
}

Readout standings_result(const HudRace *race, int car) {
    const RaceFrame *frame = race->frame;
    int leader = leader_of(frame);
    const CarFrame *own = &frame->cars[car];
    if (own->finished) {
        return car == leader ? readout_time(own->total_s)
                             : readout_gap(own->total_s - frame->cars[leader].total_s);
    }
    if (own->damage.wrecked) {
        return readout_printf("Wrecked");
    }
    if (car == leader) {
        return readout_printf("Leader");
    }
    float gap_s = frame->time_s > 0 ? timing_gap_s(race->timing, frame, leader, car) : 0;
    return readout_printf("+%s", readout_interval(gap_s).text);
}

/* The row itself, with the place, paint and name. */
static void draw_entrant(const Table *table, int car, Rect row, float name_right_px) {
    Canvas *canvas = table->canvas;
    const Entrant *entrant = &table->entrants[car];
    bool local = entrant->player >= 0;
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
    if (entrant->remote) {
        float size_px = PERSON_SIZE * table->text_px;
        names_draw_person(canvas, v2(at.x + size_px / 2, at.y), size_px, THEME_ACCENT);
        at.x += PERSON_ROOM * table->text_px;
    }
    name.most_width_px = greater(name_right_px - at.x - PADDING * row.height, 1);
    text_draw(canvas, name, at, entrant->name);
}

static Vec2 right_end(Rect row) {
    return v2(rect_right(row) - PADDING * row.height, rect_centre(row).y);
}

void standings_draw(Canvas *canvas, const HudRace *race, Rect area) {
    Table table = table_in(canvas, race->frame, race->entrants, area, 0);
    TextStyle style = text_coloured(text_label(table.text_px, ALIGN_RIGHT), THEME_TEXT_DIM);
    for (int car = 0; car < race->frame->car_count; car++) {
        Rect row = row_of(&table, car);
        draw_entrant(&table, car, row, right_end(row).x - RESULT_WIDTH * table.text_px);
        text_draw(canvas, style, right_end(row), standings_result(race, car).text);
    }
}

/* Where a row's cells are aligned: the car's by its left, and the others by their right. */
typedef struct {
    Vec2 car;
    Vec2 best_lap;
    Vec2 time;
    Vec2 points;
} Cells;

static Cells cells_of(const Table *table, Rect row, bool has_points) {
    Cells cells = {.points = right_end(row)};
    float y = cells.points.y;
    cells.time = v2(cells.points.x - (has_points ? POINTS_WIDTH * table->text_px : 0), y);
    cells.best_lap = v2(cells.time.x - TIME_WIDTH * table->text_px, y);
    cells.car = v2(cells.best_lap.x - (BEST_LAP_WIDTH + CAR_WIDTH) * table->text_px, y);
    return cells;
}

static void draw_headings(const Table *table, bool has_points) {
    Rect row = table->first_row;
    row.y -= row.height;
    Cells cells = cells_of(table, row, has_points);
    TextStyle left = text_caption(HEADING_SHARE * table->text_px, ALIGN_LEFT);
    TextStyle right = text_caption(left.size_px, ALIGN_RIGHT);
    text_draw(table->canvas, left, v2(row.x + NAME_LEFT * row.height, cells.car.y), "DRIVER");
    text_draw(table->canvas, left, cells.car, "CAR");
    text_draw(table->canvas, right, cells.best_lap,
              table->frame->laps > 1 ? "BEST LAP" : "AVERAGE");
    text_draw(table->canvas, right, cells.time, "TIME");
    text_draw(table->canvas, right, cells.points, has_points ? "PTS" : "");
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
static Readout pace_of(const RaceFrame *frame, const CarFrame *car, Measure speed) {
    if (frame->laps > 1) {
        return readout_lap_time(car->best_lap_s);
    }
    return car->finished
               ? readout_printf("%.0f %s", frame->lap_m / car->total_s / speed.size, speed.name)
               : readout_printf("–");
}

static Readout time_of(const RaceFrame *frame, const Projection *projection, int car) {
    float total_s = projection->totals_s[car];
    float winner_s = projection->totals_s[leader_of(frame)];
    bool wins = car == leader_of(frame);
    if (frame->cars[car].finished) {
        return wins ? readout_time(total_s) : readout_gap(total_s - winner_s);
    }
    if (frame->cars[car].damage.wrecked) {
        return readout_printf("Wrecked");
    }
    if (total_s == 0) {
        return readout_printf("Out of time");
    }
    return readout_printf("est. %s%s", wins ? "" : "+",
                          readout_interval(wins ? total_s : total_s - winner_s).text);
}

static void draw_cells(const Table *table, const HudRace *race, const Projection *projection,
                       int car, Cells cells) {
    const CarFrame *own = &table->frame->cars[car];
    TextStyle model = text_coloured(text_label(table->text_px, ALIGN_LEFT), THEME_TEXT_DIM);
    model.most_width_px = CAR_WIDTH * table->text_px;
    text_draw(table->canvas, model, cells.car, table->entrants[car].car->tuning.name);

    TextStyle dim = text_coloured(text_label(table->text_px, ALIGN_RIGHT), THEME_TEXT_DIM);
    bool fastest = table->frame->laps > 1 && has_fastest_lap(table->frame, car);
    text_draw(table->canvas, fastest ? text_coloured(dim, THEME_ACCENT) : dim, cells.best_lap,
              pace_of(table->frame, own, readout_measures(race->settings)->speed).text);
    text_draw(table->canvas, own->finished ? text_display(table->text_px, ALIGN_RIGHT) : dim,
              cells.time, time_of(table->frame, projection, car).text);
}

static float least_name_width(const Table *table) {
    for (int car = 0; car < table->frame->car_count; car++) {
        if (table->entrants[car].remote) {
            return LEAST_ONLINE_NAME_WIDTH;
        }
    }
    return LEAST_NAME_WIDTH;
}

void standings_draw_results(Canvas *canvas, const HudRace *race, const ResultsTable *results,
                            Rect area) {
    const RaceFrame *frame = results->frame;
    Table table = table_in(canvas, frame, race->entrants, area, 1);
    Rect first = table.first_row;
    float columns = least_name_width(&table) + CAR_WIDTH + BEST_LAP_WIDTH + TIME_WIDTH +
                    (results->points ? POINTS_WIDTH : 0);
    table.text_px =
        lesser(table.text_px, (first.width - (NAME_LEFT + PADDING) * first.height) / columns);
    Projection projection = projection_of(race, frame);
    for (int car = 0; results->final && car < frame->car_count; car++) {
        projection.totals_s[car] = frame->cars[car].total_s;
    }
    draw_headings(&table, results->points);
    for (int car = 0; car < frame->car_count; car++) {
        int place = frame->cars[car].position - 1;
        float to_come = 1 - ramp(0, ARRIVING_S, results->age_s - ROW_DELAY_S * (float)place);
        Rect row = row_of(&table, car);
        row.x -= SLIDE_IN * row.height * square(to_come);
        Cells cells = cells_of(&table, row, results->points);
        canvas_set_opacity(canvas, 1 - square(to_come));
        draw_entrant(&table, car, row, cells.car.x);
        draw_cells(&table, race, &projection, car, cells);
        if (results->points && results->points[place] > 0) {
            text_draw(canvas, text_coloured(text_display(table.text_px, ALIGN_RIGHT), THEME_ACCENT),
                      cells.points, readout_printf("+%d", results->points[place]).text);
        }
    }
    canvas_set_opacity(canvas, 1);
}
