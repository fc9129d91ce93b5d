#include "editor/document.h"

#include "content/track/keys.h"
#include "core/json_text.h"
#include "editor/recovery.h"
#include "settings/safe_write.h"

#include <limits.h>
#include <string.h>

/* `chars` may be the text's own. */
static void replace(OwnText *text, const char *chars) {
    OwnText fresh = {0};
    fresh.chars = arena_copy(&fresh.arena, chars, strlen(chars) + 1);
    arena_free(&text->arena);
    *text = fresh;
}

static void keep_for_recovery(const Document *document) {
    if (document_is_saved(document)) {
        recovery_forget(&document->home);
    } else {
        recovery_keep(&document->home, document->text.chars,
                      document->overrules_file ? NULL : document->saved.chars);
    }
}

static void take_step(Document *document, const char *text, const char *label) {
    history_add(&document->history, document->text.chars, text, label);
    replace(&document->text, text);
}

/* What the file has come to hold takes the place of the text, as a step. */
static FileNews follow(Document *document, const char *file) {
    bool has_work = !document_is_saved(document) && strcmp(file, document->text.chars) != 0;
    if (has_work) {
        document->set_aside =
            recovery_set_aside(&document->arena, &document->home, document->text.chars);
    } else {
        recovery_forget(&document->home);
    }
    if (strcmp(file, document->text.chars) != 0) {
        take_step(document, file, "Change from outside");
        document->followed_step = document->history.steps[HISTORY_BACK];
    }
    replace(&document->saved, file);
    document->overrules_file = false;
    return has_work ? FILE_FOLLOWED_OVER_WORK : FILE_FOLLOWED;
}

static void recover(Arena *scratch, Document *document, const char *file) {
    Recovery recovery = recovery_find(scratch, &document->home, file);
    if (!recovery.work) {
        return;
    }
    if (strcmp(recovery.work, file) == 0) {
        recovery_forget(&document->home);
    } else if (recovery.is_stale) {
        replace(&document->text, recovery.work);
        document->opening = follow(document, file);
    } else {
        take_step(document, recovery.work, "Recovery of unsaved work");
        document->opening = FILE_WORK_RECOVERED;
    }
}

bool document_open(Document *document, const Library *library, TrackName name, Error *error) {
    *document = (Document){0};
    Arena scratch = {0};
    const char *text;
    bool opened = home_find(&document->arena, library, name, &document->home, error) &&
                  home_read(&scratch, &document->home, &text, error);
    if (opened) {
        replace(&document->text, text);
        replace(&document->saved, text);
        recover(&scratch, document, text);
    }
    arena_free(&scratch);
    return opened;
}

void document_close(Document *document) {
    arena_free(&document->history.arena);
    arena_free(&document->text.arena);
    arena_free(&document->saved.arena);
    arena_free(&document->arena);
}

void document_change(Document *document, const char *text, const char *label) {
    if (strcmp(text, document->text.chars) != 0) {
        take_step(document, text, label);
        keep_for_recovery(document);
    }
}

const char *document_go(Document *document, HistoryWay way) {
    const char *label = history_label(&document->history, way);
    if (label) {
        if (document->history.steps[way] == document->followed_step) {
            document->overrules_file = way == HISTORY_BACK;
        }
        Arena scratch = {0};
        replace(&document->text,
                history_go(&scratch, &document->history, way, document->text.chars));
        arena_free(&scratch);
        keep_for_recovery(document);
    }
    return label;
}

bool document_is_saved(const Document *document) {
    return strcmp(document->text.chars, document->saved.chars) == 0;
}

static bool clear_the_way(Arena *scratch, const Document *document, Error *error) {
    const char *path = document->home.path;
    Bytes there;
    if (!file_exists(path)) {
        return true;
    }
    if (!file_read(scratch, path, &there, error)) {
        return false;
    }
    const char *text = (const char *)there.data;
    if (strcmp(text, document->saved.chars) == 0 && !document->overrules_file) {
        return true;
    }
    Error unheeded;
    bool is_newer = json_text_load(scratch, path, INT_MAX, &text, &unheeded) &&
                    !json_text_load(scratch, path, TRACK_VERSION, &text, error);
    return !is_newer &&
           safe_write(arena_printf(scratch, "%s.bak", path), there.data, there.size, error);
}

/* So that the menus can tell the two apart. */
static void rename_as_copy(Arena *scratch, Document *document) {
    const char *text = document->text.chars;
    const char *name = json_text_get(scratch, text, "name");
    const char *before = json_text_get(scratch, document->saved.chars, "name");
    if (name && before && name[0] == '"' && strcmp(name, before) == 0) {
        name = arena_printf(scratch, "%.*s (copy)\"", (int)strlen(name) - 1, name);
        document_change(document, json_text_set(scratch, text, "name", name), "Name");
    }
}

static bool save(Arena *scratch, Document *document, Error *error) {
    TrackHome home = document->home;
    if (home.borrowed) {
        rename_as_copy(scratch, document);
    }
    const char *text = document->text.chars;
    if (!(home.borrowed ? home_copy(&document->arena, &home, error)
                        : clear_the_way(scratch, document, error)) ||
        !safe_write(home.path, text, strlen(text), error)) {
        return false;
    }
    replace(&document->saved, text);
    document->followed_step = NULL;
    document->overrules_file = false;
    keep_for_recovery(document);
    document->home = home;
    return true;
}

bool document_save(Document *document, Error *error) {
    Arena scratch = {0};
    bool saved = save(&scratch, document, error);
    arena_free(&scratch);
    return saved;
}

void document_discard(Document *document) {
    document_change(document, document->saved.chars, "Discard");
}

FileNews document_follow_file(Document *document, Error *error) {
    Arena scratch = {0};
    const char *text;
    FileNews news = FILE_UNCHANGED;
    if (!home_read(&scratch, &document->home, &text, error)) {
        news = FILE_UNREADABLE;
    } else if (strcmp(text, document->saved.chars) != 0) {
        news = follow(document, text);
    }
    arena_free(&scratch);
    return news;
}
