/* watch.h: the files that a load read, and whether any has changed since.
 *
 *     Watch *outer = watch_record(watch);
 *     bool loaded = car_load(...);
 *     watch_record(outer);
 *     ...
 *     if (watch_poll(watch, now_s)) { load again, recording into the same watch }
 *
 * A loader need not know of it: file.h notes every file that is read or looked for, and every
 * folder that is listed. So a load that failed is tried again once what it lacked is there. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Watch Watch;

Watch *watch_create(void);

/* No thread may still be recording into it. It takes null. */
void watch_destroy(Watch *watch);

/* From now on, what this thread and the jobs that it starts read is added to `watch` or, for null,
 * to none. Gives the one that was recording before, to be put back. */
Watch *watch_record(Watch *watch);
Watch *watch_recording(void);

/* These add to the watch that is recording, if there is one. Call them before reading. */
void watch_note_file(const char *path);
void watch_note_listing(const char *folder);

/* Call it every frame, with any clock that runs forward. Once files have changed, and all have then
 * stood still for a moment, it gives the path of one of them, once. Otherwise it gives null. */
const char *watch_poll(Watch *watch, double now_s);

/* All the paths that watch_poll last found changed. They last as long as the watch. */
int watch_change_count(Watch *watch);
const char *watch_change(Watch *watch, int index);

/* Takes a file as it is now, so that the program's own save is no change. */
void watch_accept(Watch *watch, const char *path);

/* It changes when a file is written, replaced or removed, and is 0 while there is none. */
uint64_t watch_stamp(const char *path);
