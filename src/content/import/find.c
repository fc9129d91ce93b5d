/* find.c: finds the files that a model names, as exporters write their names. */

#include "content/import/import.h"
#include "core/asset_path.h"

#include <SDL_stdinc.h>

#include <ctype.h>
#include <stdlib.h>

/* Where packs of models keep their images, from the model's folder. */
static const char *const USUAL_FOLDERS[] = {"textures/", "../textures/"};

/* glTF's paths are URIs, in which a space is %20. */
static const char *percent_decoded(Arena *arena, const char *text) {
    const int hexadecimal = 16;
    char *decoded = ARENA_ARRAY(arena, char, strlen(text) + 1);
    for (char *next = decoded; *text; next++) {
        if (text[0] == '%' && isxdigit((uint8_t)text[1]) && isxdigit((uint8_t)text[2])) {
            *next = (char)strtol((char[]){text[1], text[2], 0}, NULL, hexadecimal);
            text += 3;
        } else {
            *next = *text++;
        }
    }
    return decoded;
}

/* Null unless it is in bounds and there. */
static const char *try_name(Import *import, const char *name) {
    const char *path;
    Error outside;
    return asset_path_resolve(&import->scratch, import->model.path, name, &path, &outside) &&
                   file_exists(path)
               ? path
               : NULL;
}

/* Windows and macOS ignore case, so a name may differ in that from its file's. */
static const char *try_any_case(Import *import, const char *name) {
    Arena *arena = &import->scratch;
    const char *known = "";
    for (const char *rest = name; *rest; rest += *rest == '/') {
        const char *part = arena_printf(arena, "%.*s", (int)strcspn(rest, "/"), rest);
        rest += strlen(part);
        if (!try_name(import, arena_printf(arena, "%s%s", known, part))) {
            const char *folder = try_name(import, arena_printf(arena, "%s.", known));
            FolderList list = folder ? folder_list(arena, folder) : (FolderList){0};
            for (int i = 0; i < list.count; i++) {
                part = SDL_strcasecmp(list.names[i], part) == 0 ? list.names[i] : part;
            }
        }
        known = arena_printf(arena, "%s%s%s", known, part, *rest ? "/" : "");
    }
    return try_name(import, known);
}

/* The name may start in a folder on the artist's machine, so ever less of it is tried. */
static const char *try_ends_of(Import *import, const char *name) {
    const int most_folders = 3;
    const char *file = path_last_name(name);
    int folders = 0;
    for (const char *letter = name; *letter; letter++) {
        folders += *letter == '/';
    }
    const char *found = NULL;
    for (const char *end = name; !found && folders >= 0; folders--) {
        found = folders <= most_folders && *end != '/' ? try_any_case(import, end) : NULL;
        end += strcspn(end, "/") + (folders > 0);
    }
    for (int i = 0; !found && i < COUNT_OF(USUAL_FOLDERS); i++) {
        found =
            try_any_case(import, arena_printf(&import->scratch, "%s%s", USUAL_FOLDERS[i], file));
    }
    return found;
}

bool import_find(Import *import, const char *kind, const char *name, const char **out,
                 Error *error) {
    Arena *arena = &import->scratch;
    const char *model = import->model.path;
    const char *written = path_beside(arena, "", name);
    const char *decoded = path_beside(arena, "", percent_decoded(arena, name));
    const char *found = try_name(import, decoded);
    found = found ? found : try_name(import, written);
    found = found ? found : try_ends_of(import, decoded);
    found = found ? found : try_ends_of(import, written);
    if (found) {
        *out = found;
        return true;
    }
    const char *path;
    if (!asset_path_resolve(arena, model, decoded, &path, error)) {
        return fail_within(error, "%s: its %s ", model, kind);
    }
    return fail(error, "%s: its %s %s is missing; put it there, or export one .glb that holds it",
                model, kind, path);
}
