/* json_slip.h: names the slip that makes a text no JSON, where it is one that people often make. */
#pragma once

typedef struct {
    const char *place; /* in the text; null if none of the usual slips was found */
    const char *cure;
} JsonSlip;

/* The first one. */
JsonSlip json_find_slip(const char *text);
