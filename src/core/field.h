/* field.h: tables that describe a struct's members by name, range, default and help.
 *
 * Options, settings and the keys of asset files are each declared once in such a table, which
 * their parsers and `--help` read. Errors say what is allowed, and the caller adds where. */
#pragma once

#include "core/error.h"

#include <stddef.h>
#include <stdio.h>

#define FIELD_TEXT_SIZE 256
#define FIELD_LIST_SIZE 32

typedef enum {
    FIELD_FLOAT,  /* float */
    FIELD_INT,    /* int */
    FIELD_SWITCH, /* bool: on or off, true or false */
    FIELD_CHOICE, /* int or enum: an index into `choices` */
    FIELD_TEXT,   /* char[FIELD_TEXT_SIZE] */
    FIELD_PATH,   /* const char *: the very text that was given, which must outlive the record */
    FIELD_LIST,   /* FloatList: numbers with commas between them */
    FIELD_TIME,   /* float, in hours: HH:MM */
    FIELD_SIZE,   /* PixelSize: WIDTHxHEIGHT */
    FIELD_COLOUR, /* Vec3, linear: #RRGGBB in sRGB, as a paint program shows it */
} FieldKind;

typedef struct {
    float values[FIELD_LIST_SIZE];
    int count;
} FloatList;

typedef struct {
    int width;
    int height;
} PixelSize;

typedef struct {
    const char *key;
    FieldKind kind;
    size_t offset;
    const char *preset; /* the default, as a user would type it; with none the member is left be */
    double low, high;   /* the range of each number */
    const char *help;
    const char *const *choices; /* ends with a null */
} Field;

typedef struct {
    const Field *fields;
    int count;
} FieldTable;

/* The columns of a row after its key, for a table of `Record`. */
#define FIELD_ROW(Record, member, field_kind, preset_text, least, most, help_text)                 \
    .kind = (field_kind), .offset = offsetof(Record, member), .preset = (preset_text),             \
    .low = (least), .high = (most), .help = (help_text)

#define FIELD_TABLE(array)                                                                         \
    { array, sizeof(array) / sizeof(Field) }

/* Null if there is no such key. */
const Field *field_find(FieldTable table, const char *key);

/* Sets the field's member of `record`, or fails and leaves it untouched. */
bool field_parse(const Field *field, void *record, const char *text, Error *error);

/* The member's value as `field_parse` reads it. Only for numbers, switches, choices and text. */
void field_format(const Field *field, const void *record, char *text, size_t size);

/* What the field accepts, such as "a number from 0 to 1". */
void field_describe(const Field *field, char *text, size_t size);

void fields_set_presets(FieldTable table, void *record);

/* The key that `key` is most likely a misspelling of, or null if none is near. */
const char *fields_nearest_key(FieldTable table, const char *key);
