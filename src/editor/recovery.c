#include "editor/recovery.h"

#include "content/identity.h"
#include "content/versions.h"
#include "core/folders.h"
#include "core/hash.h"
#include "core/json_text.h"
#include "core/log.h"
#include "settings/safe_write.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* Only the kept copy has this key. */
#define BASE_KEY "unsaved_over"

/* The same whichever way the track was named. */
static const char *real_path_of(Arena *arena, const TrackHome *home) {
    char real[PATH_MAX];
    const char *folder = path_beside(arena, home->path, ".");
    return arena_printf(arena, "%s/%s", realpath(folder, real) ? real : folder,
                        path_last_name(home->path));
}

static const char *digest_of(Arena *arena, const char *text) {
    return arena_printf(arena, "%016" PRIx64, hash_bytes(HASH_START, text, strlen(text)));
}

static const char *kept_path(Arena *arena, const TrackHome *home) {
    return arena_printf(arena, "%s/unsaved/%s.json", folder_of_data(arena),
                        digest_of(arena, real_path_of(arena, home)));
}

static const char *json_of_base(Arena *arena, const char *base) {
    return base ? json_of_string(arena, digest_of(arena, base)) : "null";
}

void recovery_keep(const TrackHome *home, const char *work, const char *base) {
    Arena scratch = {0};
    const char *text = json_text_set(&scratch, work, BASE_KEY, json_of_base(&scratch, base));
    Error error;
    if (!safe_write_quickly(kept_path(&scratch, home), text, strlen(text), &error)) {
        log_warning("%s; so save often", error.message);
    }
    arena_free(&scratch);
}

void recovery_forget(const TrackHome *home) {
    Arena scratch = {0};
    remove(kept_path(&scratch, home));
    arena_free(&scratch);
}

const char *recovery_set_aside(Arena *arena, const TrackHome *home, const char *work) {
    const char *path =
        arena_printf(arena, "%s/unsaved/%s-%s.json", folder_of_data(arena),
                     identity_name(arena, real_path_of(arena, home)), digest_of(arena, work));
    Error error;
    if (!safe_write(path, work, strlen(work), &error)) {
        log_warning("%s", error.message);
        return NULL;
    }
    recovery_forget(home);
    return path;
}

static void pass_over(Arena *arena, const TrackHome *home, const Error *reason) {
    Bytes bytes;
    Error unheeded;
    log_warning("unsaved work cannot be recovered: %s", reason->message);
    const char *aside = file_read(arena, kept_path(arena, home), &bytes, &unheeded)
                            ? recovery_set_aside(arena, home, (const char *)bytes.data)
                            : NULL;
    if (aside) {
        log_warning("it is kept as %s", aside);
    }
}

Recovery recovery_find(Arena *arena, const TrackHome *home, const char *file) {
    const char *path = kept_path(arena, home);
    const char *text;
    Error error;
    if (!file_exists(path)) {
        return (Recovery){0};
    }
    if (!format_load(arena, &TRACK_FORMAT, path, &text, &error)) {
        pass_over(arena, home, &error);
        return (Recovery){0};
    }
    const char *base = json_text_get(arena, text, BASE_KEY);
    return (Recovery){json_text_remove(arena, text, BASE_KEY),
                      .is_stale = !base || strcmp(base, json_of_base(arena, file)) != 0};
}
