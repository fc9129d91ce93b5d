#include "editor/document.h"

#include "content/track/keys.h"
#include "content/versions.h"
#include "core/folders.h"
#include "core/hash.h"
#include "core/json_text.h"
#include "core/log.h"
#include "settings/safe_write.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* `chars` may be the text's own. */
static void replace(OwnText *text, const char *chars) {
    OwnText fresh = {0};
    fresh.chars = arena_copy(&fresh.arena, chars, strlen(chars) + 1);
    arena_free(&text->arena);
    *text = fresh;
}

/* The same whichever way the track was named. */
static const char *recovery_path(Arena *arena, const TrackHome *home) {
    char real[PATH_MAX];
    const char *folder = path_beside(arena, home->path, ".");
    folder = realpath(folder, real) ? real : folder;
    const char *slash = strrchr(home->path, '/');
    const char *file = slash ? slash + 1 : home->path;
    uint64_t key = hash_bytes(hash_bytes(HASH_START, folder, strlen(folder)), file, strlen(file));
    return arena_printf(arena, "%s/unsaved/%016" PRIx64 ".json", folder_of_data(arena), key);
}

/* This is done at every step, so unlike a save it does not wait for the disk. */
static bool write_quickly(Arena *scratch, const char *path, const char *text, Error *error) {
    const char *draft = arena_printf(scratch, "%s.new", path);
    return folder_create(path_beside(scratch, path, "."), error) &&
           file_write(draft, text, strlen(text), error) &&
           (rename(draft, path) == 0 ||
            fail(error, "%s: cannot be replaced: %s", path, strerror(errno)));
}

static void keep_for_recovery(const Document *document) {
    Arena scratch = {0};
    const char *path = recovery_path(&scratch, &document->home);
    const char *text = document->text.chars;
    Error error;
    if (document_is_saved(document)) {
        remove(path);
    } else if (!write_quickly(&scratch, path, text, &error)) {
        log_warning("%s; so save often", error.message);
    }
    arena_free(&scratch);
}

static void take_step(Document *document, const char *text, const char *label) {
    history_add(&document->history, document->text.chars, text, label);
    replace(&document->text, text);
}

static void recover(Arena *scratch, Document *document) {
    const char *path = recovery_path(scratch, &document->home);
    const char *text;
    Error error;
    if (!file_exists(path)) {
        return;
    }
    if (!format_load(scratch, &TRACK_FORMAT, path, &text, &error)) {
        log_warning("unsaved work cannot be recovered: %s", error.message);
    } else if (strcmp(text, document->text.chars) != 0) {
        take_step(document, text, "Recovery of unsaved work");
        document->recovered = true;
    }
}

bool document_open(Document *document, const Library *library, const char *name, Error *error) {
    *document = (Document){0};
    Arena scratch = {0};
    const char *text;
    bool opened = home_find(&document->arena, library, name, &document->home, error) &&
                  home_read(&scratch, &document->home, &text, error);
    if (opened) {
        replace(&document->text, text);
        replace(&document->saved, text);
        recover(&scratch, document);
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
    if (strcmp(text, document->saved.chars) == 0) {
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
    keep_for_recovery(document);
}

/* What is kept for recovery is left be, as it may be the only copy of the work. */
FileNews document_follow_file(Document *document, Error *error) {
    Arena scratch = {0};
    const char *text;
    FileNews news = FILE_UNCHANGED;
    if (!home_read(&scratch, &document->home, &text, error)) {
        news = FILE_UNREADABLE;
    } else if (strcmp(text, document->saved.chars) != 0) {
        news = document_is_saved(document) ? FILE_FOLLOWED : FILE_FOLLOWED_OVER_WORK;
        take_step(document, text, "Change from outside");
        replace(&document->saved, text);
    }
    arena_free(&scratch);
    return news;
}
