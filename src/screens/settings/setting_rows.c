#include "screens/settings/setting_rows.h"

#include "ui/widgets.h"

#include <assert.h>
#include <ctype.h>

static const Field *field_of(const SettingRow *row) {
    const Field *field = field_find(settings_fields(), row->key);
    assert(field);
    return field;
}

static const char *help_of(const SettingRow *row) {
    return row->help ? row->help : field_of(row)->help;
}

static SettingReading reading_of_number(const SettingRow *row, float value) {
    SettingReading reading;
    size_t size = sizeof reading.text;
    if (value == 0 && row->zero) {
        snprintf(reading.text, size, "%s", row->zero);
    } else if (row->reading == READING_PERCENT) {
        snprintf(reading.text, size, "%.0f%%", value * 100);
    } else if (row->reading == READING_SECONDS) {
        snprintf(reading.text, size, "%.2f s", value);
    } else {
        snprintf(reading.text, size, "%g%s", value, row->unit ? row->unit : "");
    }
    return reading;
}

SettingReading setting_row_reading(const SettingRow *row, const Settings *settings) {
    if (!row->key) {
        return (SettingReading){0};
    }
    const Field *field = field_of(row);
    const void *member = (const char *)settings + field->offset;
    if (field->kind == FIELD_FLOAT || field->kind == FIELD_INT) {
        bool is_whole = field->kind == FIELD_INT;
        return reading_of_number(row,
                                 is_whole ? (float)*(const int *)member : *(const float *)member);
    }
    SettingReading reading;
    if (row->names) {
        snprintf(reading.text, sizeof reading.text, "%s", row->names[*(const int *)member]);
    } else {
        field_format(field, settings, reading.text, sizeof reading.text);
        reading.text[0] = (char)toupper((unsigned char)reading.text[0]);
    }
    return reading;
}

static int count_choices(const Field *field) {
    int count = 1;
    while (field->choices[count]) {
        count++;
    }
    return count;
}

static float next_stop(const float *stops, float value, int direction) {
    int count = 1;
    while (stops[count] >= 0) {
        count++;
    }
    return slider_next_stop(stops, count, value, direction);
}

static float run_slider(Gui *gui, const SettingRow *row, const char *reading, float value) {
    const Field *field = field_of(row);
    float high = row->most > 0 ? row->most : (float)field->high;
    SliderDef def = {row->label, (float)field->low, high, row->step, .is_narrow = true};
    bool moved = widget_slider(gui, &def, &value, reading, help_of(row));
    return moved ? clamp(row->step * roundf(value / row->step), def.low, def.high) : value;
}

static void step_value(const SettingRow *row, void *member, int direction) {
    const Field *field = field_of(row);
    if (field->kind == FIELD_SWITCH) {
        *(bool *)member = !*(bool *)member;
    } else if (field->kind == FIELD_CHOICE) {
        *(int *)member = int_wrap(*(int *)member + direction, count_choices(field));
    } else if (field->kind == FIELD_INT) {
        *(int *)member = (int)next_stop(row->stops, (float)*(int *)member, direction);
    } else {
        *(float *)member = next_stop(row->stops, *(float *)member, direction);
    }
}

static void run_row(Gui *gui, const SettingRow *row, Settings *settings) {
    void *member = (char *)settings + field_of(row)->offset;
    SettingReading reading = setting_row_reading(row, settings);
    if (row->step > 0) {
        *(float *)member = run_slider(gui, row, reading.text, *(float *)member);
        return;
    }
    int direction = widget_choice(gui, row->label, reading.text, help_of(row));
    if (direction) {
        step_value(row, member, direction);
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
