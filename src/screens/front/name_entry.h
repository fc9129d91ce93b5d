/* name_entry.h: a name or a line being written, on the keyboard or by picking letters with any
 * device. */
#pragma once

#include "ui/gui.h"

#define NAME_MOST_LETTERS 20

typedef enum {
    WRITING_NAME,
    WRITING_ADDRESS,
    WRITING_LINE,
    WRITING_ONLINE_NAME, /* or a password: it must fit a message */
    WRITING_KINDS
} WritingKind;

typedef struct {
    char text[FIELD_TEXT_SIZE];
    WritingKind kind;
    int letter_set;
    bool fresh;      /* nothing has been written yet, so the first letter replaces it all */
    float written_s; /* the page's age at the last letter, from which the caret blinks */
} NameEntry;

typedef enum {
    NAME_WRITING,
    NAME_DONE,
    NAME_CANCELLED
} NameOutcome;

void name_entry_open(NameEntry *entry, Gui *gui, const char *name);
void name_entry_open_as(NameEntry *entry, Gui *gui, const char *text, WritingKind kind);

/* `typed` is as InputFrame has it. */
void name_entry_type(NameEntry *entry, Gui *gui, const char *typed);

/* Lays it out below the title. When it is done, `text` has no spaces at its ends. */
NameOutcome name_entry_run(NameEntry *entry, Gui *gui, const char *placeholder);

/* In units: how far right it reaches. */
#define NAME_ENTRY_RIGHT 610.0f
