/* csv.h: a table of numbers as people and spreadsheets save it, read through a field table.
 *
 * Cells are parted by commas, semicolons or tabs; with the last two, a comma is a decimal point.
 * A header may name the columns in any order and case, among others and under a title; without one
 * they are in the field table's order. Empty rows are passed over, and so are rows that start with
 * #, unless that is the header. */
#pragma once

#include "core/arena.h"
#include "core/field.h"

typedef struct {
    void *items; /* a record for each row */
    int *lines;  /* where each was in the file */
    int count;   /* 1 or more */
} CsvRecords;

bool csv_load(Arena *arena, const char *path, FieldTable columns, size_t record_size,
              CsvRecords *out, Error *error);
