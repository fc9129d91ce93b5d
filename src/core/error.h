/* error.h: why something from outside the program was refused. */
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct {
    char message[1024]; /* names the file, the field and the cure */
} Error;

void error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Puts text in front of the message that is already there. */
void error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2);

static inline bool failure(void) {
    return false;
}

/* The same two, giving false, so that a function can `return fail(error, ...)`. They are macros so
 * that the compiler can see that result. */
#define fail(error, ...) (error_set(error, __VA_ARGS__), failure())
#define fail_within(error, ...) (error_prefix(error, __VA_ARGS__), failure())
