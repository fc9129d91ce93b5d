#include "editor/home.h"

#include "content/identity.h"
#include "content/track/keys.h"
#include "content/versions.h"
#include "core/folders.h"
#include "core/json_text.h"
#include "editor/own_copy.h"
#include "settings/safe_write.h"

#include <string.h>

#define TRACK_FILE "track.json"
#define TEMPLATE_FILE "editor/new_track.json"

static const char *users_folder(Arena *arena, const char *name) {
    return arena_printf(arena, "%s/tracks/%s", folder_of_data(arena), name);
}

static bool is_plain(const char *name) {
    return !strchr(name, '/') && name[0] != '.';
}

/* Where a track of that name is, or would be. A plain one is never made in the working folder. */
static const char *folder_for(Arena *arena, const Library *library, const char *name) {
    if (!is_plain(name)) {
        return name;
    }
    const char *folder = library_file(arena, library, arena_printf(arena, "tracks/%s", name));
    return file_exists(folder) ? folder : users_folder(arena, name);
}

static const char *named_after_folder(Arena *arena, const char *text, const char *path) {
    const char *name = identity_name(arena, path);
    return name[0] && name[0] != '.'
               ? json_text_set(arena, text, "name", json_of_string(arena, name))
               : text;
}

static bool create(Arena *arena, const Library *library, const char *path, Error *error) {
    const char *text;
    if (!format_load(arena, &TRACK_FORMAT, library_file(arena, library, TEMPLATE_FILE), &text,
                     error)) {
        return false;
    }
    text = named_after_folder(arena, text, path);
    return safe_write(path, text, strlen(text), error);
}

/* One that is given by its path is edited where it lies, as the game's own makers need. */
static bool is_borrowed(Arena *arena, const char *name, const char *path) {
    const char *shipped = arena_printf(arena, "%s/tracks/%s/", folder_of_assets(), name);
    return strncmp(path, shipped, strlen(shipped)) == 0 || own_copy_is_needed(path);
}

/* The error already says why the name gave no track. */
static bool start_track(Arena *arena, const Library *library, TrackName name, TrackHome *home,
                        Error *error) {
    if (!name.from_menu && library_is_model(name.text)) {
        return false;
    }
    if (!name.from_menu && path_has_ending(name.text, ".json")) {
        home->found = name.text;
    } else {
        const char *folder = folder_for(arena, library, name.text);
        home->found = arena_printf(arena, "%s/" TRACK_FILE, folder);
        if (folder_list(arena, folder).count > 0) {
            Error fault = *error;
            return fail(error, "%s. To start a new track there instead, edit %s", fault.message,
                        home->found);
        }
    }
    home->created = true;
    return !file_exists(home->found) && create(arena, library, home->found, error);
}

static bool is_from_working_folder(Arena *arena, const char *name, const char *found) {
    return strcmp(found, name) == 0 ||
           strcmp(found, arena_printf(arena, "%s/%s", name, path_last_name(found))) == 0;
}

static bool find_track(Arena *arena, const Library *library, TrackName name, const char **out,
                       Error *error) {
    if (!library_find(arena, library, "track", name.text, out, error)) {
        return false;
    }
    return !name.from_menu || !is_from_working_folder(arena, name.text, *out) ||
           library_find(arena, library, "track", folder_for(arena, library, name.text), out, error);
}

bool home_find(Arena *arena, const Library *library, TrackName name, TrackHome *out, Error *error) {
    if (!name.text[0]) {
        return fail(error, "a track needs a name");
    }
    TrackHome home = {0};
    if (!library_check(library, error) || !(find_track(arena, library, name, &home.found, error) ||
                                            start_track(arena, library, name, &home, error))) {
        return false;
    }
    home.found = arena_printf(arena, "%s", home.found);
    home.path =
        library_is_model(home.found) ? path_beside(arena, home.found, TRACK_FILE) : home.found;
    home.borrowed = is_borrowed(arena, name.text, home.path);
    *out = home;
    return true;
}

/* "../dunes/land.png" becomes "../../tracks/dunes/land.png", which asset_path_resolve finds from
 * any folder. */
static const char *with_lasting_paths(Arena *arena, const char *text) {
    const char *opening = "\"../";
    for (const char *at = strstr(text, opening); at; at = strstr(at + 1, opening)) {
        int before = (int)(at - text) + (int)strlen(opening);
        if (text[before] != '.') {
            ptrdiff_t place = at - text;
            text = arena_printf(arena, "%.*s../tracks/%s", before, text, text + before);
            at = text + place;
        }
    }
    return text;
}

static const char *text_for_model(Arena *arena, const char *path) {
    const char *text = arena_printf(arena, "{\n  \"version\": %d\n}\n", TRACK_VERSION);
    return json_text_set(arena, named_after_folder(arena, text, path), "model",
                         json_of_string(arena, path_last_name(path)));
}

bool home_read(Arena *arena, const TrackHome *home, const char **out, Error *error) {
    if (library_is_model(home->found) && !file_exists(home->path)) {
        *out = text_for_model(arena, home->found);
        return true;
    }
    if (!format_load(arena, &TRACK_FORMAT, home->path, out, error)) {
        return false;
    }
    *out = home->borrowed ? with_lasting_paths(arena, *out) : *out;
    return true;
}

bool home_copy(Arena *arena, TrackHome *home, Error *error) {
    const char *path = own_copy_make(arena, "tracks", home->path, error);
    if (!path) {
        return false;
    }
    *home = (TrackHome){path, path, .borrowed = false};
    return true;
}
