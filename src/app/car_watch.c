#include "app/car_watch.h"

#include "core/file.h"
#include "core/hash.h"

#define LOOK_EVERY_S 0.25

/* The bytes are compared, since a file's time may not change between two quick saves. */
static uint64_t fingerprint(const char *path) {
    Arena scratch = {0};
    Bytes file;
    Error unreadable;
    uint64_t hash = file_read(&scratch, path, &file, &unreadable)
                        ? hash_bytes(HASH_START, file.data, file.size)
                        : 0;
    arena_free(&scratch);
    return hash;
}

CarWatch car_watch_begin(const Run *run) {
    uint64_t hash = fingerprint(run->content->cars[0].path);
    return (CarWatch){.taken = hash, .seen = hash};
}

CarNews car_watch_poll(CarWatch *watch, Run *run, double now_s, Error *error) {
    if (now_s < watch->next_look_s) {
        return CAR_UNCHANGED;
    }
    uint64_t before = watch->seen;
    watch->seen = fingerprint(run->content->cars[0].path);
    watch->next_look_s = now_s + LOOK_EVERY_S;
    if (watch->seen != before || watch->seen == watch->taken) {
        return CAR_UNCHANGED;
    }

    watch->taken = watch->seen;
    if (!race_content_retune(run->content, error)) {
        return CAR_REFUSED;
    }
    session_retune(run->session);
    return CAR_RELOADED;
}
