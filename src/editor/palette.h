/* palette.h: the models that can be put in a track: its folder's own, and the stock ones. */
#pragma once

#include "content/library.h"

typedef struct {
    const char *label;
    const char *name; /* as track.json is to give it */
} PaletteModel;

typedef struct {
    const char *label;
    PaletteModel *models;
    int count;
} PaletteGroup;

/* No group is empty. */
typedef struct {
    PaletteGroup *groups;
    int count;
} Palette;

/* `stock` is a folder within the assets folders. It is a group, and so is each folder in it but
 * the one that is `left_out`. */
Palette palette_list(Arena *arena, const Library *library, const char *track_path,
                     const char *stock, const char *left_out);

/* "Boulder a", from "../rocks/boulder_a.glb". */
const char *palette_label(Arena *arena, const char *path);
