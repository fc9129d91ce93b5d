/* catalogue.h: the tracks and cars that the menus can offer, and why any other cannot be used. */
#pragma once

#include "content/car.h"
#include "content/library.h"
#include "content/track/card.h"

typedef struct {
    const char *id;      /* the name of its folder */
    const char *name;    /* as library_find takes it */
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

/* The entry with that name or, if there is none, the first that can be used. */
int catalogue_track(const Catalogue *catalogue, const char *name);
int catalogue_car(const Catalogue *catalogue, const char *name);
