/* document.h: the text of a track that is being edited, with its history and its files.
 *
 * Whatever is not saved is also kept in the user's data folder, and is found there after a crash.
 * Recovering it, and following a change from outside, are steps like any other, so neither loses
 * what was there before. */
#pragma once

#include "editor/history.h"
#include "editor/home.h"

typedef struct {
    Arena arena;
    const char *chars;
} OwnText;

typedef struct {
    Arena arena;
    TrackHome home;
    OwnText text;
    OwnText saved; /* as the file was last read or written */
    History history;
    bool recovered; /* as it was opened */
} Document;

/* `name` is as home_find takes it. Even on failure, end with document_close. */
bool document_open(Document *document, const Library *library, const char *name, Error *error);

/* What is not saved stays to be recovered. */
void document_close(Document *document);

/* A step, unless the text is the same. */
void document_change(Document *document, const char *text, const char *label);

/* Gives the label of the step, or null if there is none that way. */
const char *document_go(Document *document, HistoryWay way);

bool document_is_saved(const Document *document);

/* A file from a newer Roost is never replaced. One that has changed unseen is first kept beside
 * the new one, as track.json.bak. */
bool document_save(Document *document, Error *error);

/* Goes back to what was saved, and leaves nothing to recover. */
void document_discard(Document *document);

typedef enum {
    FILE_UNCHANGED,
    FILE_FOLLOWED,
    FILE_FOLLOWED_OVER_WORK, /* undo brings that back */
    FILE_UNREADABLE          /* the text stays, and the error says why */
} FileNews;

FileNews document_follow_file(Document *document, Error *error);
