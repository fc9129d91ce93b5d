/* home.h: where the track that is being edited lies, and where it may be saved. */
#pragma once

#include "content/library.h"

typedef struct {
    const char *path;  /* of track.json, which a folder with only a model does not have yet */
    const char *found; /* as library_find gave it */
    bool borrowed;     /* it is the game's own or read-only, and is saved as a copy */
    bool created;
} TrackHome;

typedef struct {
    const char *text; /* as library_find takes it */
    bool from_menu;   /* then it is never a path, whatever the working folder holds */
} TrackName;

/* If there is no such track one is made: at that path or, for a plain name, in the user's data
 * folder. A folder that holds anything but is no track is refused. */
bool home_find(Arena *arena, const Library *library, TrackName name, TrackHome *out, Error *error);

/* The track's text, at the newest version. A borrowed one's paths are put so that they hold for its
 * copy too. */
bool home_read(Arena *arena, const TrackHome *home, const char **out, Error *error);

/* Moves the home to a new folder in the user's data, with copies of all its files but track.json.
 */
bool home_copy(Arena *arena, TrackHome *home, Error *error);
