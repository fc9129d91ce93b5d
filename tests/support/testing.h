/* testing.h: cmocka, with checks for numbers and messages, and scratch files. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

/* cmocka has a macro of the same name as core's. */
#pragma push_macro("fail")
#undef fail
#include <cmocka.h>
#undef fail
#undef fail_msg
#pragma pop_macro("fail")

#include "core/arena.h"
#include "core/error.h"

#define assert_between(value, low, high)                                                           \
    check_between((double)(value), low, high, #value, __FILE__, __LINE__)

#define assert_near(value, expected, tolerance)                                                    \
    check_near((double)(value), expected, tolerance, #value, __FILE__, __LINE__)

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

/* Prints the error's message if the call fails. */
#define assert_succeeds(call, error) check_succeeds(call, error, __FILE__, __LINE__)

void check_between(double value, double low, double high, const char *name, const char *file,
                   int line);
void check_near(double value, double expected, double tolerance, const char *name, const char *file,
                int line);
void check_contains(const char *text, const char *part, const char *file, int line);
void check_succeeds(bool succeeded, const Error *error, const char *file, int line);

/* Memory that lasts until the test program ends. */
Arena *test_arena(void);

/* A path in a temporary folder, which is removed when the test program ends. */
const char *scratch_path(const char *name);

/* Writes a scratch file, making the folders in its name, and returns its path. */
const char *scratch_file(const char *name, const char *text);

/* A path under assets/. */
const char *asset_path(const char *name);
