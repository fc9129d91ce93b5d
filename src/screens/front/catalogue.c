#include "screens/front/catalogue.h"

#include "core/log.h"

#include <stdlib.h>
#include <string.h>

static int by_id(const void *a, const void *b) {
    return strcmp(((const Listing *)a)->id, ((const Listing *)b)->id);
}

/* What is in the user's data folder is known to the rest of the game only by its path. */
static Listing listing_of(Arena *arena, const Library *library, const char *kind,
                          const char *folder) {
    Listing listing = {.id = strrchr(folder, '/') + 1,
                       .path = arena_printf(arena, "%s/%s.json", folder, kind)};
    const char *found;
    Error error;
    bool by_name = library_find(arena, library, kind, listing.id, &found, &error) &&
                   strcmp(found, listing.path) == 0;
    listing.name = by_name ? listing.id : folder;
    return listing;
}

/* Loose files and empty folders are passed over. Gives the count. */
static int list(Arena *arena, const Library *library, const char *kind, Listing **out) {
    FolderList folders = library_list(arena, library, arena_printf(arena, "%ss", kind));
    *out = ARENA_ARRAY(arena, Listing, folders.count);
    int count = 0;
    for (int i = 0; i < folders.count; i++) {
        if (folder_list(arena, folders.names[i]).count > 0) {
            (*out)[count++] = listing_of(arena, library, kind, folders.names[i]);
        }
    }
    qsort(*out, (size_t)count, sizeof(Listing), by_id);
    return count;
}

static TrackEntry read_track(Arena *arena, Listing listing, const Surfaces *surfaces) {
    TrackEntry entry = {.listing = listing};
    Error error;
    if (!track_card_load(arena, listing.path, surfaces, &entry.card, &error)) {
        entry.listing.problem = arena_printf(arena, "%s", error.message);
        snprintf(entry.card.name, sizeof entry.card.name, "%s", listing.id);
    } else if (!track_card_load_preview(arena, &entry.card, &error)) {
        log_warning("%s", error.message);
    }
    return entry;
}

static CarEntry read_car(Arena *arena, Listing listing) {
    CarEntry entry = {.listing = listing};
    Error error;
    if (!car_tuning_load(listing.path, &entry.tuning, &error)) {
        entry.listing.problem = arena_printf(arena, "%s", error.message);
        snprintf(entry.tuning.name, sizeof entry.tuning.name, "%s", listing.id);
    }
    return entry;
}

bool catalogue_read(Arena *arena, const Library *library, Catalogue *out, Error *error) {
    if (library->extra_folder && !file_exists(library->extra_folder)) {
        return fail(error, "%s: there is no such assets folder", library->extra_folder);
    }
    const char *surfaces_path = library_file(arena, library, SURFACES_FILE);
    if (!surfaces_load(arena, surfaces_path, &out->surfaces, error)) {
        return false;
    }
    Listing *listings;
    out->track_count = list(arena, library, "track", &listings);
    out->tracks = ARENA_ARRAY(arena, TrackEntry, out->track_count);
    for (int i = 0; i < out->track_count; i++) {
        out->tracks[i] = read_track(arena, listings[i], &out->surfaces);
    }
    out->car_count = list(arena, library, "car", &listings);
    out->cars = ARENA_ARRAY(arena, CarEntry, out->car_count);
    for (int i = 0; i < out->car_count; i++) {
        out->cars[i] = read_car(arena, listings[i]);
    }
    return (out->track_count > 0 && out->car_count > 0) ||
           fail(error, "%s: has no tracks or no cars; install the game again",
                library_file(arena, library, ""));
}

/* The higher, the better it answers to the name. */
static int fitness(const Listing *listing, const char *name) {
    return strcmp(listing->name, name) == 0 ? 2 : !listing->problem;
}

int catalogue_track(const Catalogue *catalogue, const char *name) {
    const TrackEntry *tracks = catalogue->tracks;
    int best = 0;
    for (int i = 1; i < catalogue->track_count; i++) {
        best = fitness(&tracks[i].listing, name) > fitness(&tracks[best].listing, name) ? i : best;
    }
    return best;
}

int catalogue_car(const Catalogue *catalogue, const char *name) {
    const CarEntry *cars = catalogue->cars;
    int best = 0;
    for (int i = 1; i < catalogue->car_count; i++) {
        best = fitness(&cars[i].listing, name) > fitness(&cars[best].listing, name) ? i : best;
    }
    return best;
}
