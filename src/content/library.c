#include "content/library.h"

#include "core/file.h"
#include "core/folders.h"

#include <string.h>

const char *library_file(Arena *arena, const Library *library, const char *relative) {
    if (library->extra_folder) {
        const char *path = arena_printf(arena, "%s/%s", library->extra_folder, relative);
        if (file_exists(path)) {
            return path;
        }
    }
    return arena_printf(arena, "%s/%s", folder_of_assets(), relative);
}

static const char *add_names(Arena *arena, const char *names, const char *folder,
                             const char *kind) {
    FolderList list = folder_list(arena, arena_printf(arena, "%s/%ss", folder, kind));
    for (int i = 0; i < list.count; i++) {
        names = arena_printf(arena, "%s%s%s", names, names[0] ? ", " : "", list.names[i]);
    }
    return names;
}

static bool ends_with(const char *text, const char *ending) {
    size_t length = strlen(text);
    return length >= strlen(ending) && strcmp(text + length - strlen(ending), ending) == 0;
}

bool library_find(Arena *arena, const Library *library, const char *kind, const char *name,
                  const char **out, Error *error) {
    if (library->extra_folder && !file_exists(library->extra_folder)) {
        return fail(error, "%s: there is no such assets folder", library->extra_folder);
    }
    const char *candidates[] = {
        library_file(arena, library, arena_printf(arena, "%ss/%s/%s.json", kind, name, kind)),
        ends_with(name, ".json") ? name : arena_printf(arena, "%s/%s.json", name, kind),
    };
    for (int i = 0; i < 2; i++) {
        if (file_exists(candidates[i])) {
            *out = candidates[i];
            return true;
        }
    }

    const char *names =
        library->extra_folder ? add_names(arena, "", library->extra_folder, kind) : "";
    return fail(error, "there is no %s \"%s\"; give a folder that holds a %s.json, or one of: %s",
                kind, name, kind, add_names(arena, names, folder_of_assets(), kind));
}
