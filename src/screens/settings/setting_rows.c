#include "screens/settings/setting_rows.h"

#include "ui/widgets.h"

#include <assert.h>
#include <ctype.h>

#define READING_SIZE 32

static const Field *field_of(const SettingRow *row) {
    const Field *field = field_find(settings_fields(), row->key);
    assert(field);
    return field;
}

static void *member_of(const Field *field, Settings *settings) {
    return (char *)settings + field->offset;
}

static void run_switch(Gui *gui, const SettingRow *row, const Field *field, bool *on) {
    *on ^= widget_choice(gui, row->label, *on ? "On" : "Off", field->help) != 0;
}

static void run_choice(Gui *gui, const SettingRow *row, const Field *field, int *index) {
    int count = 1;
    while (field->choices[count]) {
        count++;
    }
    const char *own = field->choices[*index];
    char capitalised[READING_SIZE];
    snprintf(capitalised, sizeof capitalised, "%c%s", toupper((unsigned char)own[0]), own + 1);
    const char *name = row->names ? row->names[*index] : capitalised;
    *index = int_wrap(*index + widget_choice(gui, row->label, name, field->help), count);
}

static void format_number(const SettingRow *row, float value, char text[READING_SIZE]) {
    if (value == 0 && row->zero) {
        snprintf(text, READING_SIZE, "%s", row->zero);
    } else if (row->reading == READING_PERCENT) {
        snprintf(text, READING_SIZE, "%.0f%%", value * 100);
    } else if (row->reading == READING_SECONDS) {
        snprintf(text, READING_SIZE, "%.2f s", value);
    } else {
        snprintf(text, READING_SIZE, "%g%s", value, row->reading == READING_DEGREES ? "°" : "");
    }
}

/* A number that is between two stops goes to the one on that side. Past an end it wraps round. */
static float next_stop(const float *stops, float value, int direction) {
    int count = 1;
    while (stops[count] >= 0) {
        count++;
    }
    int first = direction > 0 ? 0 : count - 1;
    for (int i = first; i >= 0 && i < count; i += direction) {
        if ((stops[i] - value) * (float)direction > 0) {
            return stops[i];
        }
    }
    return stops[first];
}

static float run_number(Gui *gui, const SettingRow *row, const Field *field, float value) {
    char reading[READING_SIZE];
    format_number(row, value, reading);
    if (row->stops) {
        int direction = widget_choice(gui, row->label, reading, field->help);
        return direction ? next_stop(row->stops, value, direction) : value;
    }
    float high = row->most > 0 ? row->most : (float)field->high;
    SliderDef def = {row->label, (float)field->low, high, .step = row->step};
    bool moved = widget_slider(gui, &def, &value, reading, field->help);
    return moved ? clamp(row->step * roundf(value / row->step), def.low, def.high) : value;
}

static void run_row(Gui *gui, const SettingRow *row, Settings *settings) {
    const Field *field = field_of(row);
    void *member = member_of(field, settings);
    if (field->kind == FIELD_SWITCH) {
        run_switch(gui, row, field, member);
    } else if (field->kind == FIELD_CHOICE) {
        run_choice(gui, row, field, member);
    } else if (field->kind == FIELD_INT) {
        *(int *)member = (int)run_number(gui, row, field, (float)*(int *)member);
    } else {
        *(float *)member = run_number(gui, row, field, *(float *)member);
    }
}

void setting_rows_run(Gui *gui, SettingRows rows, Settings *settings) {
    for (const SettingRow *row = rows.rows; row < rows.rows + rows.count; row++) {
        if (row->key) {
            run_row(gui, row, settings);
        } else {
            widget_heading(gui, row->label);
        }
    }
}

void setting_rows_restore(SettingRows rows, Settings *settings) {
    for (const SettingRow *row = rows.rows; row < rows.rows + rows.count; row++) {
        if (row->key && !row->stays) {
            fields_set_presets((FieldTable){field_of(row), 1}, settings);
        }
    }
}
