/* field_row.h: a Field as a row of a panel. A number or a time is dragged sideways, a switch or a
 * choice is clicked, anything else is typed after a click, and a right click gives the default. */
#pragma once

#include "screens/editor/panel.h"

typedef struct {
    const Field *field;
    const char *value;          /* as a user would type it */
    bool given;                 /* if not, it is a default, and is dimmed */
    const char *const *choices; /* in place of the field's own; or null */
} FieldRow;

/* Of the one row that is being dragged or typed in. Zeroed, there is none. */
typedef struct {
    const Field *field;
    bool typing;
    bool fresh; /* the first letter replaces it all */
    bool moved;
    bool seen; /* its row sets this, so that the caller can tell when that has gone */
    float from_x;
    float from_value;
    char text[FIELD_TEXT_SIZE];
} RowEdit;

/* For the first two, the value is the edit's `text`, which may be out of range if it was typed. */
typedef enum {
    ROW_TRIED,
    ROW_SET,
    ROW_CLEARED,
    ROW_CANCELLED,
    ROW_IDLE
} RowOutcome;

RowOutcome field_row(Panel *panel, RowEdit *edit, Rect rect, const FieldRow *row);

/* What was typed, as JSON. */
bool field_row_json(Arena *arena, const Field *field, const char *typed, const char **out,
                    Error *error);
