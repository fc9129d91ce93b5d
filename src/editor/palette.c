#include "editor/palette.h"

#include <ctype.h>
#include <string.h>

/* From a track's folder; asset_path_resolve finds the rest in whichever assets folder has it. */
#define TO_ASSETS "../../"

const char *palette_label(Arena *arena, const char *path) {
    char *label = arena_printf(arena, "%s", path_last_name(path));
    if (library_is_model(label)) {
        *strrchr(label, '.') = '\0';
    }
    for (char *letter = strchr(label, '_'); letter; letter = strchr(letter, '_')) {
        *letter = ' ';
    }
    label[0] = (char)toupper((unsigned char)label[0]);
    return label;
}

static void add_group(Arena *arena, Palette *palette, const char *label, const char *prefix,
                      FolderList files) {
    PaletteGroup group = {label, ARENA_ARRAY(arena, PaletteModel, files.count), 0};
    for (int i = 0; i < files.count; i++) {
        const char *file = path_last_name(files.names[i]);
        if (library_is_model(file)) {
            group.models[group.count++] = (PaletteModel){palette_label(arena, file),
                                                         arena_printf(arena, "%s%s", prefix, file)};
        }
    }
    if (group.count > 0) {
        palette->groups[palette->count++] = group;
    }
}

static void add_stock(Arena *arena, Palette *palette, const Library *library, const char *folder) {
    add_group(arena, palette, palette_label(arena, folder),
              arena_printf(arena, TO_ASSETS "%s/", folder), library_list(arena, library, folder));
}

Palette palette_list(Arena *arena, const Library *library, const char *track_path,
                     const char *stock, const char *left_out) {
    FolderList own = folder_list(arena, path_beside(arena, track_path, "."));
    FolderList stocked = library_list(arena, library, stock);
    Palette palette = {ARENA_ARRAY(arena, PaletteGroup, 1 + own.count + stocked.count + 1), 0};
    add_group(arena, &palette, "This track", "", own);
    for (int i = 0; i < own.count; i++) {
        add_group(arena, &palette, palette_label(arena, own.names[i]),
                  arena_printf(arena, "%s/", own.names[i]),
                  folder_list(arena, path_beside(arena, track_path, own.names[i])));
    }
    for (int i = 0; i < stocked.count; i++) {
        const char *folder = arena_printf(arena, "%s/%s", stock, path_last_name(stocked.names[i]));
        if (strcmp(folder, left_out) != 0) {
            add_stock(arena, &palette, library, folder);
        }
    }
    add_stock(arena, &palette, library, stock);
    return palette;
}
