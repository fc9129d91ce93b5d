/* field_label.h: a key of a file, in words and a unit. */
#pragma once

#include "core/field.h"

typedef struct {
    char words[FIELD_TEXT_SIZE];
    const char *unit;
} FieldLabel;

/* "Wind from" and a degree sign, from "wind_from_deg". */
FieldLabel field_label(const char *key);
