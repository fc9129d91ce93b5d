/* harness.h: what the libFuzzer targets share. docs/architecture.md says how to run them.
 *
 * A target is a list of readers. An input's first byte picks one, which is given the rest. Warnings
 * are gathered and thrown away, and nothing waits for the disk. */
#pragma once

#include "core/bytes.h"
#include "core/maths.h"
#include "core/random.h"
#include "support/testing.h"

#include <assert.h>

/* The linker sends other files' calls of `name` to a function that is declared with the first, and
 * the second reaches the original. CMakeLists.txt lists the names. */
#define IN_PLACE_OF(name) __asm__("__wrap_" #name)
#define ORIGINAL(name) __asm__("__real_" #name)

/* Changes an input in a way that suits its format. It may return what it was given. */
typedef Bytes FuzzMutator(Arena *arena, Random *random, Bytes input);

typedef struct {
    /* The input is followed by a zero byte. The arena is freed afterwards. */
    void (*read)(Arena *arena, Bytes input);
    FuzzMutator *mutate; /* or null, for libFuzzer's own changes alone */
} FuzzReader;

typedef struct {
    void (*prepare)(void); /* it gives the seeds */
    const FuzzReader *readers;
    int reader_count;
    const char *const *words; /* for the dictionary, ending with a null; or null */
} FuzzTarget;

extern const FuzzTarget FUZZ_TARGET;

void fuzz_seed(int reader, Bytes input);
void fuzz_seed_text(int reader, const char *text);

/* Paths are relative to the checkout. */
void fuzz_seed_file(int reader, const char *path);
Bytes fuzz_source(const char *path);

/* Writes a scratch file, in a folder that is there, and gives its path. */
const char *fuzz_write(Arena *arena, const char *name, Bytes bytes);

/* One of libFuzzer's own changes. */
Bytes fuzz_mutate_bytes(Arena *arena, Random *random, Bytes input);

/* Changes values and members, by the field tables that the readers have used so far. */
Bytes fuzz_mutate_json(Arena *arena, Random *random, Bytes input);

/* Keeps its keys and values for that. What is not JSON is passed over. */
void fuzz_learn_json(Bytes text);

static inline bool one_in(Random *random, int count) {
    return random_below(random, count) == 0;
}

static inline bool all_finite(const float *numbers, int count) {
    bool finite = true;
    for (int i = 0; i < count; i++) {
        finite &= isfinite(numbers[i]);
    }
    return finite;
}

/* Of a struct or an array that has nothing but floats in it. */
#define ALL_FINITE(value) all_finite((const float *)&(value), sizeof(value) / (sizeof(float)))
