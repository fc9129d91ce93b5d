/* rounding.h: from floats to whole numbers. */
#pragma once

/* What (int)floorf gives, in a third of the instructions on a processor that cannot round down. */
static inline int int_floor(float value) {
    int truncated = (int)value;
    return truncated - (value < (float)truncated);
}
