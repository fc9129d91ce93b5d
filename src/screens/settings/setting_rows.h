/* setting_rows.h: a setting as a row of a page. Its kind, range, default and help come from the
 * table of settings; a row adds only the player's words for it. */
#pragma once

#include "settings/settings.h"
#include "ui/gui.h"

typedef enum {
    READING_NUMBER,
    READING_PERCENT,
    READING_SECONDS
} Reading;

typedef struct {
    const char *key; /* with none, the row is a heading */
    const char *label;
    float step;         /* a number with one is a slider */
    Reading reading;    /* of a number */
    float most;         /* where a slider ends, if that is short of what the file allows */
    bool stays;         /* when the page's defaults are restored */
    const float *stops; /* a number with no step goes through these, which end with a negative */
    const char *zero;   /* what a number's 0 is called */
    const char *unit;   /* it follows a plain number */
    const char *const *names; /* of a choice's values, where the file's own will not do */
    const char *help;         /* where the table's own speaks of what only the file shows */
} SettingRow;

typedef struct {
    const SettingRow *rows;
    int count;
} SettingRows;

#define SETTING_ROWS(array)                                                                        \
    { array, COUNT_OF(array) }

typedef struct {
    char text[32];
} SettingReading;

/* The value as the row shows it. A heading has none. */
SettingReading setting_row_reading(const SettingRow *row, const Settings *settings);

void setting_rows_run(Gui *gui, SettingRows rows, Settings *settings);

void setting_rows_restore(SettingRows rows, Settings *settings);
