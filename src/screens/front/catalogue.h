/* catalogue.h: the tracks and cars that the menus can offer, and why any other cannot be used. */
#pragma once

#include "content/car.h"
#include "content/library.h"
#include "content/track/card.h"

typedef struct {
    const char *name;    /* of its folder, as library_find takes it */
    const char *path;    /* as library_find gives it; with a problem, it may lead nowhere */
    const char *problem; /* or null; with one, nothing else of it was read */
} Listing;

typedef struct {
    Listing listing;
    TrackCard card;
} TrackEntry;

typedef struct {
    Listing listing;
    CarTuning tuning;
    const Car *car; /* null until its model has been read */
} CarEntry;

/* Each list has at least one entry, and is in the order of the folders' names. */
typedef struct {
    TrackEntry *tracks;
    CarEntry *cars;
    int track_count;
    int car_count;
} Catalogue;

/* It reads no model and no land, so it is quick. */
bool catalogue_read(Arena *arena, const Library *library, Catalogue *out, Error *error);

/* Null if there is none of that name. */
const TrackEntry *catalogue_find_track(const Catalogue *catalogue, const char *name);
const CarEntry *catalogue_find_car(const Catalogue *catalogue, const char *name);

/* As players know it or, if there is no such track, `name` itself. */
const char *catalogue_track_title(const Catalogue *catalogue, const char *name);

/* The entry with that name or, if there is none, the first that can be used. */
int catalogue_track(const Catalogue *catalogue, const char *name);
int catalogue_car(const Catalogue *catalogue, const char *name);
