/* part_names.h: what the name of a car's node says of it, in the ways that people write names:
 * wheel_FL, wheel-back-left, Wheel.Front.L, FrontLeftTire, RRWHEEL.001. */
#pragma once

#include <stdbool.h>

typedef struct {
    bool wheel;    /* a road wheel or a part of one */
    bool mistaken; /* it says "wheel", but of something else, such as a steering wheel */
    int ahead;     /* 1 for the front of the car, -1 for the rear, and 0 if it does not say */
    int left;      /* likewise */
} PartName;

PartName part_name_read(const char *name);
