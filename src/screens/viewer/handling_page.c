/* handling_page.c: a row for each key of car.json, made from its table, and what they come to. */

#include "screens/field_label.h"
#include "screens/viewer/cards.h"
#include "screens/viewer/pages.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "view/hud/readout.h"

#include <SDL_stdinc.h>

#include <string.h>

/* A slider whose ends are further apart than this goes by ratios, not by differences. */
#define WIDE_RATIO 10
#define LEAST_OF_MOST 0.001f /* where such a one starts, if its field goes down to 0 */
#define STEP_RATIO 1.03f
#define LEAST_STEPS 100
#define DIGITS 3

/* In units. */
#define EDIT_MARK_RADIUS 3.5f
#define EDIT_MARK_GAP 9.0f

/* Each is the first part of its keys, but for the first, which has those with only one part. */
static const struct {
    const char *key;
    const char *name;
} GROUPS[] = {{"", "Body"},           {"steering", "Steering"}, {"engine", "Engine"},
              {"gearbox", "Gearbox"}, {"drive", "Drive"},       {"front", "Front axle"},
              {"rear", "Rear axle"},  {"damage", "Damage"},     {PLACING_KEY, "Placing"}};

/* No one number of it can change alone. */
#define UNEDITED_KEY "engine.firing_order"

typedef struct {
    ViewerScreen *screen;
    Gui *gui;
    const Field *field;
    void *member;
    char key[FIELD_TEXT_SIZE];
    FieldLabel label;
} Row;

static float rounded(float value) {
    char digits[FIELD_TEXT_SIZE];
    snprintf(digits, sizeof digits, "%.*e", DIGITS - 1, (double)value);
    return strtof(digits, NULL);
}

/* Gives where `value` is on a slider that goes by ratios. The step below its first is the field's
 * own low end. */
static float place_by_ratio(float least, float value) {
    return value < least ? -1 : logf(value / least) / logf(STEP_RATIO);
}

static void number_row(const Row *row, const char *label, float *value) {
    float low = (float)row->field->low;
    float high = (float)row->field->high;
    float least = low > 0 ? low : LEAST_OF_MOST * high;
    bool by_ratio = low > 0 ? high > WIDE_RATIO * low : high > LEAST_STEPS;
    SliderDef def = {label, low, high,
                     .step = powf(10, floorf(log10f(2 * (high - low) / LEAST_STEPS)))};
    float place = *value;
    if (by_ratio) {
        def =
            (SliderDef){label, place_by_ratio(least, low), place_by_ratio(least, high), .step = 1};
        place = roundf(place_by_ratio(least, *value));
    }
    Readout reading = readout_printf("%.7g%s", (double)rounded(*value), row->label.unit);
    if (widget_slider(row->gui, &def, &place, reading.text, row->field->help)) {
        float by_place = place < 0 ? low : least * powf(STEP_RATIO, place);
        *value = clamp(rounded(by_ratio ? by_place : place), low, high);
    }
}

static void choice_row(const Row *row) {
    const char *const *choices = row->field->choices;
    int *chosen = row->member;
    int count = 0;
    while (choices[count]) {
        count++;
    }
    FieldLabel name = field_label(choices[*chosen]);
    *chosen =
        int_wrap(*chosen + widget_choice(row->gui, row->label.words, name.words, row->field->help),
                 int_max(count, 1));
}

static void whole_row(const Row *row) {
    int *whole = row->member;
    SliderDef def = {row->label.words, (float)row->field->low, (float)row->field->high, .step = 1};
    float value = (float)*whole;
    widget_slider(row->gui, &def, &value, readout_printf("%d", *whole).text, row->field->help);
    *whole = (int)lroundf(value);
}

static void begin_item(const Row *row) {
    if (viewer_takes_accept(row->gui)) {
        row->screen->request = VIEWER_PUT_BACK;
        SDL_strlcpy(row->screen->put_back, row->key, sizeof row->screen->put_back);
    }
}

static void mark_if_edited(const Row *row) {
    const Gui *gui = row->gui;
    Rect rect = gui->items[gui->item_count - 1];
    if (rect_holds(gui->column.area, v2(rect.x, rect_bottom(rect))) &&
        rect_holds(gui->column.area, v2(rect.x, rect.y)) &&
        car_draft_has_edited(row->screen->draft, row->key)) {
        shape_disc(gui->canvas, gui_point_px(gui, rect.x - EDIT_MARK_GAP, rect_centre(rect).y),
                   EDIT_MARK_RADIUS * gui->unit_px, THEME_ACCENT);
    }
}

static void field_rows(const Row *row) {
    FieldKind kind = row->field->kind;
    FloatList *list = row->member;
    for (int i = 0; i < (kind == FIELD_LIST ? list->count : 1); i++) {
        if (kind == FIELD_LIST) {
            begin_item(row);
            number_row(row, readout_printf("%s %d", row->label.words, i + 1).text,
                       &list->values[i]);
        } else if (kind == FIELD_FLOAT) {
            begin_item(row);
            number_row(row, row->label.words, row->member);
        } else if (kind == FIELD_INT) {
            begin_item(row);
            whole_row(row);
        } else if (kind == FIELD_CHOICE) {
            choice_row(row);
        } else {
            widget_switch(row->gui, row->label.words, row->member, row->field->help);
        }
        mark_if_edited(row);
    }
}

/* What lies between a key's group and its last part, such as "tyre". */
static Readout heading_of(const char *key) {
    const char *first = strchr(key, '.');
    const char *last = strrchr(key, '.');
    Readout heading =
        readout_printf("%.*s", first == last ? 0 : (int)(last - first - 1), first ? first + 1 : "");
    SDL_strupr(heading.text);
    return heading;
}

static bool is_in_group(const Row *row, const char *group) {
    size_t length = strchr(row->key, '.') ? strcspn(row->key, ".") : 0;
    return length == strlen(group) && strncmp(row->key, group, length) == 0 &&
           row->field->kind != FIELD_TEXT && row->field->kind != FIELD_COLOUR &&
           strcmp(row->key, UNEDITED_KEY) != 0;
}

/* Those with no heading come first, or they would seem to belong to the one above. */
static void table_rows(ViewerScreen *screen, Gui *gui, const char *prefix, FieldTable table,
                       void *record) {
    Readout last_heading = {""};
    for (int i = 0; i < 2 * table.count; i++) {
        const Field *field = &table.fields[i % table.count];
        Row row = {screen, gui, field, .member = (char *)record + field->offset};
        snprintf(row.key, sizeof row.key, "%s%s", prefix, field->key);
        Readout heading = heading_of(row.key);
        if (!is_in_group(&row, GROUPS[screen->group].key) ||
            (heading.text[0] != 0) != (i >= table.count)) {
            continue;
        }
        if (strcmp(heading.text, last_heading.text) != 0) {
            widget_heading(gui, heading.text);
            last_heading = heading;
        }
        const char *dot = strrchr(row.key, '.');
        row.label = field_label(dot ? dot + 1 : row.key);
        field_rows(&row);
    }
}

void handling_page(ViewerScreen *screen, Gui *gui) {
    int way = widget_choice(gui, "Part", GROUPS[screen->group].name,
                            "choosing a slider puts it back as it was saved");
    screen->group = int_wrap(screen->group + way, COUNT_OF(GROUPS));
    table_rows(screen, gui, "", car_tuning_fields(), &screen->keys.tuning);
    table_rows(screen, gui, PLACING_KEY ".", placing_fields(), &screen->keys.placing);
    card_of_verdict(gui, &screen->verdict);
}
