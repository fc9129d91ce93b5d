/* car_watch.h: reloads car.json when it is saved, in the middle of a race. */
#pragma once

#include "app/run.h"

typedef struct {
    uint64_t taken; /* hashes of the file: as it was last acted on, and at the last look */
    uint64_t seen;
    double next_look_s;
} CarWatch;

typedef enum {
    CAR_UNCHANGED,
    CAR_RELOADED,
    CAR_REFUSED
} CarNews;

CarWatch car_watch_begin(const Run *run);

/* Call it every frame. A change is taken once the file has stood still between two looks, so that
 * one which is half saved brings no error. A refused one is told once, and the last good car stays.
 */
CarNews car_watch_poll(CarWatch *watch, Run *run, double now_s, Error *error);
