#include "fuzz/harness.h"

#include "core/log.h"
#include "core/problems.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MOST_GROWTH_BYTES 256

/* libFuzzer's interface. */
int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most_size, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most_size);

int skip_sync(int file) IN_PLACE_OF(fsync);

static const char *seed_folder; /* or null */
static const char *scratch_folder;
static double last_cpu_s = INFINITY;

int skip_sync(int file) {
    (void)file;
    return 0;
}

static void must(bool succeeded, const Error *error) {
    if (!succeeded) {
        log_error(error);
        abort();
    }
}

const char *fuzz_write(Arena *arena, const char *name, Bytes bytes) {
    const char *path = arena_printf(arena, "%s%s", scratch_folder, name);
    Error error;
    must(file_write(path, bytes.data, bytes.size, &error), &error);
    return path;
}

Bytes fuzz_source(const char *path) {
    Bytes bytes;
    Error error;
    const char *whole = asset_path(arena_printf(test_arena(), "../%s", path));
    must(file_read(test_arena(), whole, &bytes, &error), &error);
    return bytes;
}

static void write_among_seeds(const char *name, Bytes bytes) {
    Error error;
    must(!seed_folder || file_write(arena_printf(test_arena(), "%s/%s", seed_folder, name),
                                    bytes.data, bytes.size, &error),
         &error);
}

void fuzz_seed(int reader, Bytes input) {
    static int count;
    ByteWriter seed = {.arena = test_arena()};
    *bytes_reserve(&seed, 1) = (uint8_t)reader;
    bytes_write(&seed, input.data, input.size);
    write_among_seeds(arena_printf(test_arena(), "%d", count++), seed.bytes);
    fuzz_learn_json(input);
}

void fuzz_seed_text(int reader, const char *text) {
    fuzz_seed(reader, (Bytes){(uint8_t *)text, strlen(text)});
}

void fuzz_seed_file(int reader, const char *path) {
    fuzz_seed(reader, fuzz_source(path));
}

static void write_dictionary(void) {
    ByteWriter text = {.arena = test_arena()};
    bytes_write(&text, "\"0\"\n", strlen("\"0\"\n"));
    for (const char *const *word = FUZZ_TARGET.words; word && *word; word++) {
        bytes_write(&text, "\"", 1);
        for (const char *letter = *word; *letter; letter++) {
            const char *code = arena_printf(test_arena(), "\\x%02x", (uint8_t)*letter);
            bytes_write(&text, code, strlen(code));
        }
        bytes_write(&text, "\"\n", 2);
    }
    write_among_seeds("../dictionary", text.bytes);
}

static double cpu_s(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

int LLVMFuzzerInitialize(int *count, char ***arguments) {
    (void)count, (void)arguments;
    seed_folder = getenv("ROOST_FUZZ_SEEDS");
    scratch_folder = scratch_path("");
    FUZZ_TARGET.prepare();
    write_dictionary();

    const char *seconds = getenv("ROOST_FUZZ_CPU_SECONDS");
    last_cpu_s = seconds ? cpu_s() + strtod(seconds, NULL) : INFINITY;
    return 0;
}

static const FuzzReader *open_input(Arena *arena, const uint8_t *data, size_t size, Bytes *rest) {
    *rest = (Bytes){ARENA_ARRAY(arena, uint8_t, size), size - 1};
    memcpy(rest->data, data + 1, rest->size);
    return &FUZZ_TARGET.readers[data[0] % FUZZ_TARGET.reader_count];
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    Arena arena = {0};
    Problems warnings = {0};
    Bytes input;
    const FuzzReader *reader = open_input(&arena, data, size, &input);
    problems_gather(&warnings);
    reader->read(&arena, input);
    problems_gather(NULL);
    arena_free(&warnings.arena);
    arena_free(&arena);

    /* libFuzzer's own limit is on the wall clock. At this signal it sums up and stops. */
    if (cpu_s() > last_cpu_s) {
        last_cpu_s = INFINITY;
        raise(SIGUSR1);
    }
    return 0;
}

Bytes fuzz_mutate_bytes(Arena *arena, Random *random, Bytes input) {
    (void)random;
    size_t room = input.size + MOST_GROWTH_BYTES;
    uint8_t *data = ARENA_ARRAY(arena, uint8_t, room + 1);
    memcpy(data, input.data, input.size);
    size_t size = LLVMFuzzerMutate(data, input.size, room);
    data[size] = 0;
    return (Bytes){data, size};
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most_size, unsigned seed) {
    const int changes_for_each_of_bytes = 6;
    if (size == 0) {
        return LLVMFuzzerMutate(data, size, most_size);
    }
    Arena arena = {0};
    Random random = random_seeded(seed, 0);
    Bytes input;
    FuzzMutator *mutate = open_input(&arena, data, size, &input)->mutate;
    if (!mutate || one_in(&random, changes_for_each_of_bytes)) {
        mutate = fuzz_mutate_bytes;
    }
    Bytes changed = mutate(&arena, &random, input);
    if (changed.size < most_size) {
        memcpy(data + 1, changed.data, changed.size);
        size = changed.size + 1;
    }
    arena_free(&arena);
    return size;
}
