#include "screens/viewer/cards.h"

#include "core/file.h"
#include "screens/viewer/pages.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

#include <string.h>

/* In units. */
#define GAP 28.0f
#define MOST_WIDTH 720.0f
#define PADDING 18.0f
#define HEADING_HEIGHT 36.0f
#define HEADING_MIDDLE 22.0f
#define HEADING_SIZE 18.0f
#define FIGURE_SIZE 27.0f
#define FIGURE_HEIGHT 62.0f
#define LEAST_FIGURE_WIDTH 112.0f
#define CAPTION_MIDDLE 14.0f /* these three are from a figure's top */
#define FIGURE_MIDDLE 39.0f
#define CHANGE_MIDDLE 66.0f
#define CHANGE_HEIGHT 22.0f
#define TROUBLE_TOP 116.0f
#define TROUBLE_MOST_HEIGHT 280.0f

#define OUTDATED_OPACITY 0.45f
#define CM_PER_M 100
#define M_PER_KM 1000

typedef struct {
    const char *caption;
    Readout value;
    const char *unit;
    Readout change; /* under it */
    bool amiss;
} Figure;

static float card_width(const Gui *gui) {
    return lesser(gui->width - PAGE_MARGIN - VIEWER_COLUMN_RIGHT - GAP, MOST_WIDTH);
}

static float card_left(const Gui *gui) {
    return gui->width - PAGE_MARGIN - card_width(gui);
}

Rect card_begin(const Gui *gui, float room_height, const char *heading, const char *note) {
    float height = HEADING_HEIGHT + room_height + PADDING / 2;
    Rect card = {card_left(gui), PAGE_BOTTOM - height, card_width(gui), height};
    shape_rect(gui->canvas, gui_px(gui, card), THEME_GLASS);
    Rect room = {card.x + PADDING, card.y + HEADING_HEIGHT, card.width - 2 * PADDING, room_height};
    TextStyle style = text_coloured(text_label(HEADING_SIZE, ALIGN_RIGHT), THEME_TEXT_DIM);
    float taken = widget_text(gui, style, v2(rect_right(room), card.y + HEADING_MIDDLE), note);
    style = text_coloured(text_label(HEADING_SIZE, ALIGN_LEFT), THEME_ACCENT);
    style.most_width_px = room.width - taken - PADDING;
    widget_text(gui, style, v2(room.x, card.y + HEADING_MIDDLE), heading);
    return room;
}

static void draw_figure(const Gui *gui, Vec2 corner, const Figure *figure) {
    TextStyle large = text_display(FIGURE_SIZE, ALIGN_LEFT);
    TextStyle small = text_coloured(text_label(PAGE_SMALL_SIZE, ALIGN_LEFT), THEME_TEXT_DIM);
    large.colour = figure->amiss ? THEME_DANGER : THEME_TEXT;
    widget_text(gui, text_caption(PAGE_SMALL_SIZE, ALIGN_LEFT),
                v2(corner.x, corner.y + CAPTION_MIDDLE), figure->caption);
    Vec2 at = v2(corner.x, corner.y + FIGURE_MIDDLE);
    at.x += widget_text(gui, large, at, readout_printf("%s ", figure->value.text).text);
    at.y += text_baseline_drop_px(large, small);
    widget_text(gui, small, at, figure->unit ? figure->unit : "");
    widget_text(gui, text_coloured(small, THEME_ACCENT), v2(corner.x, corner.y + CHANGE_MIDDLE),
                figure->change.text);
}

/* A narrow card has two rows. */
static void draw_figures(const Gui *gui, const char *heading, const char *note,
                         const Figure *figures, int count, float opacity) {
    float row_height = FIGURE_HEIGHT;
    for (int i = 0; i < count; i++) {
        row_height = figures[i].change.text[0] ? FIGURE_HEIGHT + CHANGE_HEIGHT : row_height;
    }
    int rows = card_width(gui) - 2 * PADDING < LEAST_FIGURE_WIDTH * (float)count ? 2 : 1;
    int columns = (count + rows - 1) / rows;
    Rect room = card_begin(gui, row_height * (float)rows, heading, note);
    canvas_set_opacity(gui->canvas, opacity);
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        draw_figure(gui,
                    v2(room.x + room.width * (float)(i % columns) / (float)columns,
                       room.y + row_height * (float)row),
                    &figures[i]);
    }
    canvas_set_opacity(gui->canvas, 1);
}

static Figure count_figure(const char *caption, int count) {
    return (Figure){caption, .value = readout_printf("%d", count)};
}

static Figure figure_of(const char *caption, float value, int decimals, const char *unit) {
    return (Figure){caption, readout_printf("%.*f", decimals, (double)value), .unit = unit};
}

/* An importer adds a material of its own, which nothing may use. */
static int materials_in_use(const Model *model) {
    Arena scratch = {0};
    bool *used = ARENA_ARRAY(&scratch, bool, model->material_count);
    int count = 0;
    for (int i = 0; i < model->mesh_count; i++) {
        count += !used[model->meshes[i].material];
        used[model->meshes[i].material] = true;
    }
    arena_free(&scratch);
    return count;
}

void card_of_model(const Gui *gui, const Model *model) {
    Vec3 size = box_size(model->bounds);
    const Figure figures[] = {
        count_figure("TRIANGLES", model_triangle_count(model)),
        count_figure("NODES", model->node_count),
        count_figure("MESHES", model->mesh_count),
        count_figure("MATERIALS", materials_in_use(model)),
        count_figure("CLIPS", model->clip_count),
        count_figure("LIGHTS", model->lamp_count),
    };
    Readout note =
        readout_printf("%.3g × %.3g × %.3g m", (double)size.x, (double)size.y, (double)size.z);
    draw_figures(gui, path_last_name(model->path), note.text, figures, COUNT_OF(figures), 1);
}

void card_of_car(const Gui *gui, const Car *car) {
    const CarShape *shape = &car->shape;
    const Figure figures[] = {
        figure_of("WEIGHT", car->tuning.mass_kg, 0, "kg"),
        figure_of("WHEELBASE", shape->wheelbase_m, 2, "m"),
        figure_of("TRACK", shape->hubs[WHEEL_FL].x - shape->hubs[WHEEL_FR].x, 2, "m"),
        figure_of("TYRES", 2 * CM_PER_M * shape->wheel_radius_m, 0, "cm"),
        figure_of("TRAVEL", CM_PER_M * car->tuning.axles[AXLE_FRONT].suspension.travel_m, 0, "cm"),
        count_figure("PANELS", shape->part_count),
    };
    draw_figures(gui, car->tuning.drive.layout == DRIVE_REAR ? "Rear drive" : "Four-wheel drive",
                 linkage_exists(&car->linkage) ? "Rigged suspension" : "No rig", figures,
                 COUNT_OF(figures), 1);
}

void card_of_track(const Gui *gui, const Track *track) {
    const Road *road = &track->road;
    float climb_m = 0;
    float least_half_width_m = INFINITY;
    for (int i = 0; i < road->count; i++) {
        climb_m += greater(road->samples[i].grade, 0) * road->spacing_m;
        least_half_width_m = lesser(least_half_width_m, road->samples[i].half_width_m);
    }
    const Figure figures[] = {
        figure_of("LENGTH", (track->finish_m - track->start_m) / M_PER_KM, 2, "km"),
        figure_of("CLIMB", climb_m, 0, "m"),
        figure_of("NARROWEST", 2 * least_half_width_m, 1, "m"),
        count_figure("PROPS", track->prop_count),
        count_figure("MODELS", track->model_count),
        count_figure("LIGHTS", track->lamp_count),
    };
    draw_figures(gui, road->closed ? "Circuit" : "Stage", "", figures, COUNT_OF(figures), 1);
}

static Figure verdict_figure(const Verdict *verdict, int index) {
    const VerdictFigure *def = &VERDICT_FIGURE_LIST[index];
    float value = verdict->now.values[index];
    if (!verdict->now.aims || !isfinite(value)) {
        return (Figure){def->caption, {"–"}, .amiss = verdict->now.aims > 0};
    }
    Figure figure = figure_of(def->caption, value, def->decimals, def->unit);
    figure.amiss = !verdict->now.met[index];
    float saved = verdict->saved.values[index];
    Figure before = figure_of(def->caption, saved, def->decimals, def->unit);
    if (verdict->saved.aims && isfinite(saved) &&
        strcmp(before.value.text, figure.value.text) != 0) {
        figure.change = readout_printf("was %s", before.value.text);
    }
    return figure;
}

void card_of_verdict(const Gui *gui, const Verdict *verdict) {
    Figure figures[VERDICT_FIGURES];
    for (int i = 0; i < VERDICT_FIGURES; i++) {
        figures[i] = verdict_figure(verdict, i);
    }
    const Trials *now = &verdict->now;
    Readout note = verdict->outdated || !now->aims
                       ? (Readout){"Testing…"}
                       : readout_printf("%d of %d aims met, %s class", now->aims_met, now->aims,
                                        now->class_name);
    draw_figures(gui, "Proving ground", note.text, figures, VERDICT_FIGURES,
                 verdict->outdated ? OUTDATED_OPACITY : 1);
}

/* The file's folders would take the room that the reason needs. */
static const char *without_folders(const char *message) {
    const char *colon = strchr(message, ':');
    const char *start = message;
    for (const char *letter = message; colon && letter < colon; letter++) {
        start = *letter == '/' ? letter + 1 : start;
    }
    return start;
}

void card_of_trouble(const Gui *gui, const ViewerScreen *screen) {
    const Showpiece *piece = screen->piece;
    const Error *refusal = screen->trouble.message[0] ? &screen->trouble : &screen->unread;
    const char *message = refusal->message[0] ? refusal->message : piece->flaw;
    Readout heading = readout_printf(refusal->message[0] ? "Not taken up" : "Not yet a car");
    if (!message && piece->warnings.first) {
        int count = 0;
        for (const Problem *problem = piece->warnings.first; problem; problem = problem->next) {
            count++;
        }
        message = piece->warnings.first->message;
        heading = readout_printf(count > 1 ? "The first of %d warnings" : "Warning", count);
    }
    if (message) {
        message = without_folders(message);
        float height = widget_trouble_height(gui, card_width(gui), message);
        Rect rect = {card_left(gui), TROUBLE_TOP, card_width(gui),
                     lesser(height, TROUBLE_MOST_HEIGHT)};
        widget_trouble(gui, rect, heading.text, message);
    }
}
