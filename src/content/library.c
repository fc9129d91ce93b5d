#include "content/library.h"

#include "core/file.h"
#include "core/folders.h"
#include "core/maths.h"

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

bool library_find(Arena *arena, const Library *library, const char *kind, const char *name,
                  const char **out, Error *error) {
    if (library->extra_folder && !file_exists(library->extra_folder)) {
        return fail(error, "%s: there is no such assets folder", library->extra_folder);
    }
    const char *candidates[] = {
        library_file(arena, library, arena_printf(arena, "%ss/%s/%s.json", kind, name, kind)),
        path_has_ending(name, ".json") ? name : arena_printf(arena, "%s/%s.json", name, kind),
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

static bool lists_name(FolderList list, const char *name) {
    for (int i = 0; i < list.count; i++) {
        if (strcmp(strrchr(list.names[i], '/') + 1, name) == 0) {
            return true;
        }
    }
    return false;
}

FolderList library_list(Arena *arena, const Library *library, const char *relative) {
    const char *roots[] = {library->extra_folder, folder_of_data(arena), folder_of_assets()};
    FolderList all = {0};
    for (int root = library->extra_folder ? 0 : 1; root < COUNT_OF(roots); root++) {
        const char *folder = arena_printf(arena, "%s/%s", roots[root], relative);
        FolderList found = folder_list(arena, folder);
        FolderList grown = {ARENA_ARRAY(arena, const char *, all.count + found.count), 0};
        for (int i = 0; i < all.count; i++) {
            grown.names[grown.count++] = all.names[i];
        }
        for (int i = 0; i < found.count; i++) {
            if (!lists_name(all, found.names[i])) {
                grown.names[grown.count++] = arena_printf(arena, "%s/%s", folder, found.names[i]);
            }
        }
        all = grown;
    }
    return all;
}
