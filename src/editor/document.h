/* document.h: the text of a track that is being edited, with its history and its files.
 *
 * Whatever is not saved is also kept (recovery.h), and is found again after a crash. Recovering it,
 * and following a change from outside, are steps like any other, so neither loses what was there
 * before. */
#pragma once

#include "editor/history.h"
#include "editor/home.h"

typedef struct {
    Arena arena;
    const char *chars;
} OwnText;

typedef enum {
    FILE_UNCHANGED,
    FILE_FOLLOWED,
    FILE_FOLLOWED_OVER_WORK, /* undo brings that back, and it is set aside too */
    FILE_UNREADABLE,         /* the text stays, and the error says why */
    FILE_WORK_RECOVERED      /* undo goes back to the file */
} FileNews;

typedef struct {
    Arena arena;
    TrackHome home;
    OwnText text;
    OwnText saved; /* as the file was last read or written */
    History history;
    FileNews opening;      /* what became of work that was left unsaved */
    const char *set_aside; /* the path of the last work that the file overtook; or null */

    const HistoryStep *followed_step; /* the last change from outside, until a save */
    bool overrules_file;              /* that step has been undone */
} Document;

/* Even on failure, end with document_close. */
bool document_open(Document *document, const Library *library, TrackName name, Error *error);

/* What is not saved stays to be recovered. */
void document_close(Document *document);

/* A step, unless the text is the same. */
void document_change(Document *document, const char *text, const char *label);

/* Gives the label of the step, or null if there is none that way. */
const char *document_go(Document *document, HistoryWay way);

bool document_is_saved(const Document *document);

/* A file from a newer Roost is never replaced. One with a change from outside that is unseen, or
 * has been undone, is first kept beside the new one, as track.json.bak. */
bool document_save(Document *document, Error *error);

/* Goes back to what was saved, and leaves nothing to recover. */
void document_discard(Document *document);

FileNews document_follow_file(Document *document, Error *error);
