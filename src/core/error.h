/* error.h: why something from outside the program was refused. */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct {
    char message[1024]; /* names the file, the field and the cure */
} Error;

/* Writes the message and returns false, so that a function can `return fail(error, ...)`. */
bool fail(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Puts text in front of the message that is already there, and returns false. */
bool fail_within(Error *error, const char *format, ...) PRINTF_LIKE(2);
