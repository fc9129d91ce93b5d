#include "content/library.h"

#include "content/identity.h"
#include "content/model.h"
#include "core/folders.h"
#include "core/maths.h"
#include "core/spelling.h"

#include <SDL_stdinc.h>

#include <stdlib.h>
#include <string.h>

#define MOST_ROOTS 3
#define TRACK_SURFACES_FILE "surfaces.json"

/* In the order that they are searched. */
static FolderList roots_of(Arena *arena, const Library *library) {
    FolderList roots = {ARENA_ARRAY(arena, const char *, MOST_ROOTS), 0};
    if (library->extra_folder) {
        roots.names[roots.count++] = library->extra_folder;
    }
    roots.names[roots.count++] = folder_of_data(arena);
    roots.names[roots.count++] = folder_of_assets();
    return roots;
}

bool library_check(const Library *library, Error *error) {
    return !library->extra_folder || file_exists(library->extra_folder) ||
           fail(error, "%s: there is no such assets folder", library->extra_folder);
}

const char *library_file(Arena *arena, const Library *library, const char *relative) {
    FolderList roots = roots_of(arena, library);
    for (int i = 0;; i++) {
        const char *path = arena_printf(arena, "%s/%s", roots.names[i], relative);
        if (i == roots.count - 1 || file_exists(path)) {
            return path;
        }
    }
}

bool library_is_model(const char *path) {
    return model_format_rank(path) >= 0;
}

/* The index of the best export of the model with that stem or, for null, of the only model. Or -1.
 */
static int pick_model(Arena *arena, FolderList files, const char *stem) {
    int best = -1;
    for (int i = 0; i < files.count; i++) {
        const char *file = files.names[i];
        if (!library_is_model(file) ||
            (stem && SDL_strcasecmp(path_stem(arena, file), stem) != 0)) {
            continue;
        }
        if (best >= 0 &&
            SDL_strcasecmp(path_stem(arena, file), path_stem(arena, files.names[best])) != 0) {
            return -1;
        }
        if (best < 0 || model_format_rank(file) < model_format_rank(files.names[best])) {
            best = i;
        }
    }
    return best;
}

static bool holds_asset(Arena *arena, const char *folder, const char *json) {
    FolderList files = folder_list(arena, folder);
    bool holds = false;
    for (int i = 0; i < files.count; i++) {
        holds |= library_is_model(files.names[i]) || strcmp(files.names[i], json) == 0;
    }
    return holds;
}

static bool explain_folder(Arena *arena, const char *folder, FolderList files, const char *json,
                           Error *error) {
    int models = 0;
    const char *near_miss = NULL;
    const char *source = NULL;
    const char *inner = NULL;
    for (int i = 0; i < files.count; i++) {
        const char *file = files.names[i];
        inner = holds_asset(arena, arena_printf(arena, "%s/%s", folder, file), json) ? file : inner;
        models += library_is_model(file);
        source = path_has_ending(file, ".blend") ? file : source;
        if (spelling_offer(&(Spelling){file, .whole = true}, json) ||
            SDL_strncasecmp(file, json, strlen(json)) == 0) {
            near_miss = file;
        }
    }
    if (near_miss) {
        return fail(error, "%s: has no %s; rename %s to that", folder, json, near_miss);
    }
    if (models > 0) {
        return fail(error,
                    "%s: holds %d models and no %s; name the main one after the folder, or add a "
                    "%s whose \"model\" names it",
                    folder, models, json, json);
    }
    if (inner) {
        return fail(error, "%s: its files lie one folder too deep; move those in %s up into it",
                    folder, inner);
    }
    if (source) {
        return fail(error, "%s: %s cannot be read as it is; export it to this folder as glTF",
                    folder, source);
    }
    return fail(error,
                "%s: holds no %s and no model; put a .glb, .gltf, .fbx or .obj file in the folder "
                "itself",
                folder, json);
}

static bool find_in_folder(Arena *arena, const char *folder, const char *kind, const char **out,
                           Error *error) {
    const char *json = arena_printf(arena, "%s.json", kind);
    const char *path = arena_printf(arena, "%s/%s", folder, json);
    if (!file_exists(path)) {
        FolderList files = folder_list(arena, folder);
        const char *stems[] = {NULL, identity_name(arena, path), kind};
        int model = -1;
        for (int i = 0; model < 0 && i < COUNT_OF(stems); i++) {
            model = pick_model(arena, files, stems[i]);
        }
        if (model < 0) {
            return explain_folder(arena, folder, files, json, error);
        }
        path = arena_printf(arena, "%s/%s", folder, files.names[model]);
    }
    *out = path;
    return true;
}

static bool fail_unknown(Arena *arena, const Library *library, const char *kind, const char *name,
                         Error *error) {
    FolderList known = library_names(arena, library, kind);
    Spelling spelling = {.typed = name};
    const char *names = "";
    for (int i = 0; i < known.count; i++) {
        spelling_offer(&spelling, known.names[i]);
        names = arena_printf(arena, "%s%s%s", names, i > 0 ? ", " : "", known.names[i]);
    }
    const char *guess =
        spelling.nearest ? arena_printf(arena, " (did you mean %s?)", spelling.nearest) : "";
    return fail(error,
                "there is no %s \"%s\"%s; give a folder that holds a %s.json or a model, or one "
                "of: %s",
                kind, name, guess, kind, names);
}

bool library_find(Arena *arena, const Library *library, const char *kind, const char *name,
                  const char **out, Error *error) {
    if (!library_check(library, error)) {
        return false;
    }
    FolderList roots = roots_of(arena, library);
    bool is_name = name[0] && name[0] != '.' && !strchr(name, '/');
    bool explained = false;
    for (int i = is_name ? 0 : roots.count; i <= roots.count; i++) {
        const char *folder =
            i < roots.count ? arena_printf(arena, "%s/%ss/%s", roots.names[i], kind, name) : name;
        Error later;
        if (!file_exists(folder)) {
            continue;
        }
        if (find_in_folder(arena, folder, kind, out, explained ? &later : error)) {
            return true;
        }
        explained = true;
    }
    if ((path_has_ending(name, ".json") || library_is_model(name)) && file_exists(name)) {
        *out = name;
        return true;
    }
    return explained ? false : fail_unknown(arena, library, kind, name, error);
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Loose files and empty folders are passed over. */
FolderList library_names(Arena *arena, const Library *library, const char *kind) {
    FolderList all = library_list(arena, library, arena_printf(arena, "%ss", kind));
    int count = 0;
    for (int i = 0; i < all.count; i++) {
        const char *name = path_last_name(all.names[i]);
        const char *inside = arena_printf(arena, "%ss/%s", kind, name);
        if (library_list(arena, library, inside).count > 0) {
            all.names[count++] = name;
        }
    }
    qsort((void *)all.names, (size_t)count, sizeof *all.names, by_name);
    return (FolderList){all.names, count};
}

const char *library_name_of(Arena *arena, const Library *library, const char *kind,
                            const char *path) {
    const char *name = identity_name(arena, path);
    const char *found;
    Error unknown;
    bool shelved =
        file_exists(library_file(arena, library, arena_printf(arena, "%ss/%s", kind, name)));
    return shelved && library_find(arena, library, kind, name, &found, &unknown) &&
                   strcmp(found, path) == 0
               ? name
               : NULL;
}

bool library_surfaces(Arena *arena, const Library *library, const char *track_path, Surfaces *out,
                      Error *error) {
    FolderList roots = roots_of(arena, library);
    Surfaces surfaces = {0};
    for (int i = roots.count - 1; i >= 0; i--) {
        const char *path = arena_printf(arena, "%s/" SURFACES_FILE, roots.names[i]);
        if ((surfaces.count == 0 || file_exists(path)) &&
            !surfaces_add(arena, path, &surfaces, error)) {
            return false;
        }
    }
    const char *own = track_path ? path_beside(arena, track_path, TRACK_SURFACES_FILE) : NULL;
    if (own && file_exists(own) && !surfaces_add(arena, own, &surfaces, error)) {
        return false;
    }
    *out = surfaces;
    return true;
}

static bool lists_name(FolderList list, const char *name) {
    for (int i = 0; i < list.count; i++) {
        if (strcmp(path_last_name(list.names[i]), name) == 0) {
            return true;
        }
    }
    return false;
}

FolderList library_list(Arena *arena, const Library *library, const char *relative) {
    FolderList roots = roots_of(arena, library);
    FolderList all = {ARENA_ARRAY(arena, const char *, 0), 0};
    for (int root = 0; root < roots.count; root++) {
        const char *folder = arena_printf(arena, "%s/%s", roots.names[root], relative);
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
