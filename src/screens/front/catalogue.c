#include "screens/front/catalogue.h"

#include "core/folders.h"
#include "core/log.h"

#include <string.h>

static Listing listing_of(Arena *arena, const Library *library, const char *kind,
                          const char *name) {
    Listing listing = {.name = name};
    Error error;
    if (!library_find(arena, library, kind, name, &listing.path, &error)) {
        listing.problem = arena_printf(arena, "%s", error.message);
        listing.path = arena_printf(arena, "%s/%s.json", name, kind);
    }
    return listing;
}

static TrackEntry read_track(Arena *arena, const Library *library, const char *name) {
    TrackEntry entry = {.listing = listing_of(arena, library, "track", name)};
    Listing *listing = &entry.listing;
    Surfaces surfaces;
    Error error;
    if (!listing->problem &&
        !(library_surfaces(arena, library, listing->path, &surfaces, &error) &&
          track_card_load(arena, listing->path, &surfaces, &entry.card, &error))) {
        listing->problem = arena_printf(arena, "%s", error.message);
    }
    if (listing->problem) {
        snprintf(entry.card.name, sizeof entry.card.name, "%s", name);
    } else if (!track_card_load_preview(arena, &entry.card, &error)) {
        log_warning("%s", error.message);
    }
    return entry;
}

static CarEntry read_car(Arena *arena, const Library *library, const char *name) {
    CarEntry entry = {.listing = listing_of(arena, library, "car", name)};
    Error error;
    if (!entry.listing.problem && !car_tuning_load(entry.listing.path, &entry.tuning, &error)) {
        entry.listing.problem = arena_printf(arena, "%s", error.message);
    }
    if (entry.listing.problem) {
        snprintf(entry.tuning.name, sizeof entry.tuning.name, "%s", name);
    }
    return entry;
}

bool catalogue_read(Arena *arena, const Library *library, Catalogue *out, Error *error) {
    if (!library_check(library, error)) {
        return false;
    }
    FolderList tracks = library_names(arena, library, "track");
    out->track_count = tracks.count;
    out->tracks = ARENA_ARRAY(arena, TrackEntry, tracks.count);
    for (int i = 0; i < tracks.count; i++) {
        out->tracks[i] = read_track(arena, library, tracks.names[i]);
    }
    FolderList cars = library_names(arena, library, "car");
    out->car_count = cars.count;
    out->cars = ARENA_ARRAY(arena, CarEntry, cars.count);
    for (int i = 0; i < cars.count; i++) {
        out->cars[i] = read_car(arena, library, cars.names[i]);
    }
    return (out->track_count > 0 && out->car_count > 0) ||
           fail(error, "%s: has no tracks or no cars; install the game again", folder_of_assets());
}

const TrackEntry *catalogue_find_track(const Catalogue *catalogue, const char *name) {
    const TrackEntry *track = &catalogue->tracks[catalogue_track(catalogue, name)];
    return strcmp(track->listing.name, name) == 0 ? track : NULL;
}

const CarEntry *catalogue_find_car(const Catalogue *catalogue, const char *name) {
    const CarEntry *car = &catalogue->cars[catalogue_car(catalogue, name)];
    return strcmp(car->listing.name, name) == 0 ? car : NULL;
}

const char *catalogue_track_title(const Catalogue *catalogue, const char *name) {
    const TrackEntry *track = catalogue_find_track(catalogue, name);
    return track ? track->card.name : name;
}

/* The higher, the better it answers to the name. Older profiles give a folder's whole path. */
static int fitness(const Listing *listing, const char *name) {
    return strcmp(listing->name, path_last_name(name)) == 0 ? 2 : !listing->problem;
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
