/* pictures.h: a model's images, each read once however many materials use it. */
#pragma once

#include "content/import/import.h"

typedef struct Picture {
    const char *name;    /* as the model gives it */
    PackedImage packed;  /* in the model's arena */
    const char *missing; /* a message, in place of that */
    Image decoded;       /* in the import's, once it has been asked for */
    struct Picture *next;
} Picture;

/* Null on failure, which a missing file is not: that is warned of. */
Picture *picture_find(Import *import, const char *name, Error *error);

/* Sets `decoded`. A null picture needs nothing. */
bool picture_decode(Import *import, Picture *picture, Error *error);
