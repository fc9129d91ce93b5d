/* subjects.h: the assets that a name or a path on the command line stands for. */
#pragma once

#include "app/check/check.h"

typedef struct Subject {
    const char *name;
    const char *path;
    CheckKind *check;    /* null if it is nothing that can be checked */
    const char *remark;  /* then why; otherwise a warning, or null */
    const char *library; /* the assets folder that it was found in, or null */
    struct Subject *next;
} Subject;

/* There is at least one. A folder of assets, or of models, gives all that it holds. */
const Subject *subjects_find(Arena *arena, const Library *library, const char *name);
