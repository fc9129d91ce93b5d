#include "app/check/subjects.h"

#include "content/car.h"
#include "content/modelled/route_nodes.h"
#include "core/asset_path.h"
#include "core/spelling.h"

#include <stdlib.h>
#include <string.h>

/* A link may lead back to a folder above it. */
#define MOST_DEPTH 4

static const struct {
    const char *name;
    const char *folder;
    const char *file;
    CheckKind *check;
} KINDS[] = {
    {"car", "cars", "car.json", check_car},
    {"track", "tracks", "track.json", check_track},
};

enum {
    KIND_CAR,
    KIND_TRACK,
    NO_KIND = -1
};

typedef struct {
    Arena *arena;
    const Library *library;
    const char *assets_folder; /* that is being gone through, or null */
    Subject **end;
    int count;
} Search;

static void add(Search *search, Subject subject) {
    subject.library = search->assets_folder;
    *search->end = arena_copy(search->arena, &subject, sizeof subject);
    search->end = &(*search->end)->next;
    search->count++;
}

static const char *inside(const Search *search, const char *folder, const char *name) {
    const char *slash = folder[0] && folder[strlen(folder) - 1] == '/' ? "" : "/";
    return arena_printf(search->arena, "%s%s%s", folder, slash, name);
}

static void add_of_kind(Search *search, const char *name, const char *sought, int kind) {
    const char *path;
    Error error;
    if (library_find(search->arena, search->library, KINDS[kind].name, sought, &path, &error)) {
        add(search, (Subject){name, path, .check = KINDS[kind].check});
    } else {
        add(search, (Subject){name, .remark = arena_printf(search->arena, "%s", error.message)});
    }
}

/* Of a folder that is named cars or tracks, or of one that is `up` folders under such a one. */
static int kind_by_place(const Search *search, const char *folder, const char *up) {
    char *real = realpath(inside(search, folder, up), NULL);
    int kind = COUNT_OF(KINDS) - 1;
    while (kind >= 0 && !(real && strcmp(path_last_name(real), KINDS[kind].folder) == 0)) {
        kind--;
    }
    free(real);
    return kind;
}

/* What is wrong with the model is for its check to tell. */
static int kind_by_nodes(const char *path) {
    Arena scratch = {0};
    Problems unheeded = {0};
    Problems *outer = problems_gather(&unheeded);
    Model model;
    Error error;
    int kind = NO_KIND;
    if (model_load(&scratch, path, &model, &error)) {
        kind = wheels_are_named(&model) ? KIND_CAR : NO_KIND;
        kind = route_is_named(&model) ? KIND_TRACK : kind;
    }
    problems_gather(outer);
    arena_free(&unheeded.arena);
    arena_free(&scratch);
    return kind;
}

static bool add_lone_model(Search *search, const char *folder, const char *as_path) {
    const char *path;
    Error error;
    if (!library_find(search->arena, search->library, "car", as_path, &path, &error)) {
        return false;
    }
    int kind = kind_by_nodes(path);
    if (kind != NO_KIND) {
        add(search, (Subject){folder, path, .check = KINDS[kind].check});
    } else {
        add(search, (Subject){folder, path, check_model,
                              .remark = arena_printf(
                                  search->arena,
                                  "%s: is checked only as a model; a car has four nodes named as "
                                  "wheels, and a track has nodes named road_000 onward",
                                  path)});
    }
    return true;
}

static void add_folder(Search *search, const char *folder, int depth);

static void add_contents(Search *search, const char *folder, int depth) {
    FolderList files = folder_list(search->arena, folder);
    for (int i = 0; i < files.count; i++) {
        const char *path = inside(search, folder, files.names[i]);
        if (library_is_model(path)) {
            add(search, (Subject){path, path, .check = check_model});
        } else if (strcmp(files.names[i], path_last_name(SURFACES_FILE)) == 0) {
            add(search, (Subject){path, path, .check = check_surfaces_file});
        } else if (depth < MOST_DEPTH && folder_list(search->arena, path).count > 0) {
            add_folder(search, path, depth + 1);
        }
    }
}

static void add_folder(Search *search, const char *folder, int depth) {
    /* Or a bare name would be sought in the library first. */
    const char *as_path = strchr(folder, '/') ? folder : inside(search, ".", folder);
    int kind = kind_by_place(search, folder, "..");
    bool holds_assets = false;
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        const char *file = inside(search, folder, KINDS[i].file);
        if (file_exists(file)) {
            add(search, (Subject){folder, file, .check = KINDS[i].check});
            return;
        }
        holds_assets |= file_exists(inside(search, folder, KINDS[i].folder));
    }
    if (kind != NO_KIND) {
        add_of_kind(search, folder, as_path, kind);
    } else if (holds_assets) {
        const char *outer = search->assets_folder;
        search->assets_folder = folder;
        asset_folder_add(folder);
        add_contents(search, folder, depth);
        search->assets_folder = outer;
    } else if (depth > 0 || !add_lone_model(search, folder, as_path)) {
        add_contents(search, folder, depth);
    }
}

static void add_file(Search *search, const char *path) {
    CheckKind *check = library_is_model(path) ? check_model : NULL;
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        check = strcmp(path_last_name(path), KINDS[i].file) == 0 ? KINDS[i].check : check;
    }
    check = strcmp(path_last_name(path), path_last_name(SURFACES_FILE)) == 0 ? check_surfaces_file
                                                                             : check;

    /* The model's reader knows best what to say of any other format. */
    if (check || (strchr(path_last_name(path), '.') && !path_has_ending(path, ".json"))) {
        add(search, (Subject){path, path, .check = check ? check : check_model});
    }
}

static void add_named(Search *search, const char *name, Spelling *spelling) {
    for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
        FolderList known = library_names(search->arena, search->library, KINDS[kind].name);
        for (int i = 0; i < known.count; i++) {
            spelling_offer(spelling, known.names[i]);
            if (strcmp(known.names[i], name) == 0) {
                add_of_kind(search, name, name, kind);
            }
        }
    }
}

const Subject *subjects_find(Arena *arena, const Library *library, const char *name) {
    Subject *first = NULL;
    Search search = {arena, library, .end = &first};
    Spelling spelling = {.typed = name};
    add_named(&search, name, &spelling);
    bool is_folder = file_exists(inside(&search, name, "."));
    if (search.count == 0 && is_folder) {
        add_folder(&search, name, 0);
    } else if (search.count == 0) {
        add_file(&search, name);
    }
    if (search.count == 0 && is_folder && folder_list(arena, name).count > 0) {
        add_of_kind(&search, name, inside(&search, name, ""), KIND_CAR);
    } else if (search.count == 0) {
        const char *guess =
            spelling.nearest ? arena_printf(arena, " (did you mean %s?)", spelling.nearest) : "";
        add(&search,
            (Subject){name, .remark = arena_printf(
                                arena,
                                "%s: is no car, track or model%s; give a car's or a "
                                "track's name, a model's file, or a folder of any of those",
                                name, guess)});
    }
    return first;
}
