/* child.h: another program, started from a list of arguments and never through a shell. */
#pragma once

#include "core/error.h"

#include <stddef.h>

typedef struct {
    const char *name;
    int process;
    int input;    /* the pipe to its standard input */
    bool missing; /* it could not be started because it is not installed */
} Child;

/* `arguments` ends with a null, and its first is sought on the PATH. After success, child_finish
 * must follow. */
bool child_start(const char *const *arguments, Child *out, Error *error);

/* Gives false if it has stopped reading; child_finish then says why. */
bool child_feed(const Child *child, const void *bytes, size_t size);

/* Ends its input, and waits for it. Fails unless it succeeded. */
bool child_finish(const Child *child, Error *error);
