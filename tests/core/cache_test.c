#include "core/cache.h"
#include "core/cook.h"
#include "core/hash.h"
#include "core/jobs.h"
#include "core/maths.h"
#include "support/testing.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define BLOB_SIZE 1000

static Bytes blob_of(int filling) {
    return (Bytes){memset(arena_alloc(test_arena(), 1, BLOB_SIZE), filling, BLOB_SIZE), BLOB_SIZE};
}

static bool holds(const Cache *cache, uint64_t key, int filling) {
    Bytes found;
    return cache_read(cache, test_arena(), key, &found) && found.size == BLOB_SIZE &&
           memcmp(found.data, blob_of(filling).data, BLOB_SIZE) == 0;
}

static const char *entry_in(const char *folder, int index) {
    FolderList list = folder_list(test_arena(), folder);
    assert_true(index < list.count);
    return arena_printf(test_arena(), "%s/%s", folder, list.names[index]);
}

static void a_reader_remembers_running_out(void **state) {
    (void)state;
    ByteWriter writer = {.arena = test_arena()};
    bytes_write_int(&writer, -7);
    bytes_write_float(&writer, 0.25f);
    ByteReader reader = {.bytes = writer.bytes};
    assert_int_equal(bytes_read_int(&reader), -7);
    ByteReader greedy = reader;
    assert_false(bytes_read_exactly(&reader));
    assert_near(bytes_read_float(&reader), 0.25, 0);
    assert_true(bytes_read_exactly(&reader));

    assert_null(bytes_read(&greedy, SIZE_MAX / 2 + 1, 2));
    assert_near(bytes_read_float(&greedy), 0, 0);
    assert_true(greedy.ran_out);
}

static void every_bit_and_the_length_change_the_bulk_hash(void **state) {
    (void)state;
    uint8_t bytes[21] = {0};
    uint64_t plain = hash_bulk(HASH_START, bytes, sizeof bytes);
    assert_int_not_equal(hash_bulk(HASH_START, bytes, sizeof bytes - 1), plain);
    for (size_t bit = 0; bit < 8 * sizeof bytes; bit++) {
        bytes[bit / 8] = (uint8_t)(1 << bit % 8);
        assert_in_range(__builtin_popcountll(hash_bulk(HASH_START, bytes, sizeof bytes) ^ plain),
                        12, 52);
        bytes[bit / 8] = 0;
    }
}

static void a_damaged_short_or_misnamed_entry_is_not_found(void **state) {
    (void)state;
    Cache cache = {scratch_path("deep/er/damaged"), CACHE_MOST_BYTES};
    assert_false(holds(&cache, 1, 'a'));
    cache_write(&cache, 1, blob_of('a'));
    cache_write(&cache, 2, blob_of('b'));
    assert_true(holds(&cache, 1, 'a') && holds(&cache, 2, 'b'));

    const char *path = entry_in(cache.folder, 0);
    Bytes whole;
    Bytes found;
    Error error;
    assert_succeeds(file_read(test_arena(), path, &whole, &error), &error);
    assert_succeeds(file_write(entry_in(cache.folder, 1), whole.data, whole.size, &error), &error);
    assert_false(cache_read(&cache, test_arena(), 2, &found));

    const size_t places[] = {0, 5, 500, whole.size - 1};
    for (int i = 0; i < COUNT_OF(places); i++) {
        assert_succeeds(file_write(path, whole.data, places[i], &error), &error);
        assert_false(cache_read(&cache, test_arena(), 1, &found));
        whole.data[places[i]] ^= 1;
        assert_succeeds(file_write(path, whole.data, whole.size, &error), &error);
        assert_false(cache_read(&cache, test_arena(), 1, &found));
        whole.data[places[i]] ^= 1;
    }
}

static void a_full_cache_drops_what_was_used_longest_ago_and_nothing_else(void **state) {
    (void)state;
    Cache cache = {scratch_path("full"), BLOB_SIZE * 7 / 2};
    const char *foreign = scratch_file("full/notes.txt", "mine");
    for (int i = 0; i < 3; i++) {
        cache_write(&cache, (uint64_t)i, blob_of(i));
    }
    for (int i = 0; i < 3; i++) {
        const struct timespec times[] = {{.tv_sec = 100 + i}, {.tv_sec = 100 + i}};
        utimensat(AT_FDCWD, entry_in(cache.folder, i), times, 0);
    }
    utimensat(AT_FDCWD, foreign, (struct timespec[2]){{0}, {0}}, 0);

    assert_true(holds(&cache, 0, 0));
    cache_write(&cache, 3, blob_of(3));
    assert_false(holds(&cache, 1, 1));
    assert_true(holds(&cache, 0, 0) && holds(&cache, 2, 2) && holds(&cache, 3, 3));
    assert_true(file_exists(foreign));
}

static bool write_and_read_back(void *cache, int item, Error *error) {
    uint8_t bytes[64 * BLOB_SIZE];
    cache_write(cache, 1, (Bytes){memset(bytes, item, sizeof bytes), sizeof bytes});
    Arena arena = {0};
    Bytes found;
    bool whole = cache_read(cache, &arena, 1, &found) && found.size == sizeof bytes;
    arena_free(&arena);
    return whole || fail(error, "item %d saw part of an entry", item);
}

static void writers_of_one_key_never_show_half_an_entry(void **state) {
    (void)state;
    Cache cache = {scratch_path("shared"), CACHE_MOST_BYTES};
    Error error;
    assert_succeeds(jobs_finish(jobs_start(test_arena(), 200, write_and_read_back, &cache), &error),
                    &error);
    assert_int_equal(folder_list(test_arena(), cache.folder).count, 1);
}

typedef struct {
    int inputs[3];
    int squares[3];
} Squaring;

static atomic_int made_count;

static uint64_t hash_input(const void *context, int item, uint64_t hash) {
    return hash_bytes(hash, &((const Squaring *)context)->inputs[item], sizeof(int));
}

static bool make_square(const void *context, int item, ByteWriter *blob, Error *error) {
    (void)error;
    int input = ((const Squaring *)context)->inputs[item];
    bytes_write_int(blob, input * input);
    made_count++;
    return true;
}

static bool read_square(void *context, int item, Arena *arena, ByteReader *blob) {
    (void)arena;
    ((Squaring *)context)->squares[item] = bytes_read_int(blob);
    return true;
}

/* Gives how many had to be made. */
static int cook_squares(int version, int last_input) {
    Cooker cooker = {"square", version, hash_input, make_square, read_square};
    Squaring squaring = {.inputs = {2, 3, last_input}};
    Error error;
    made_count = 0;
    assert_succeeds(cook_all(test_arena(), &cooker, &squaring, 3, &error), &error);
    const int expected[] = {4, 9, last_input * last_input};
    assert_memory_equal(squaring.squares, expected, sizeof expected);
    assert_int_equal(cook_progress().done, 3);
    assert_string_equal(cook_progress().name, "square");
    return made_count;
}

static void only_what_is_new_or_damaged_is_cooked_again(void **state) {
    (void)state;
    setenv("XDG_CACHE_HOME", scratch_path("home"), 1);
    assert_int_equal(cook_squares(1, 4), 3);
    assert_int_equal(cook_squares(1, 4), 0);
    assert_int_equal(truncate(entry_in(scratch_path("home/roost"), 0), 14), 0);
    assert_int_equal(cook_squares(1, 4), 1);
    assert_int_equal(cook_squares(1, 5), 1);
    assert_int_equal(cook_squares(2, 5), 3);
}

static void an_unwritable_cache_costs_only_time(void **state) {
    (void)state;
    setenv("XDG_CACHE_HOME", scratch_file("no_folder", ""), 1);
    assert_int_equal(cook_squares(1, 4), 3);
    assert_int_equal(cook_squares(1, 4), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reader_remembers_running_out),
        cmocka_unit_test(every_bit_and_the_length_change_the_bulk_hash),
        cmocka_unit_test(a_damaged_short_or_misnamed_entry_is_not_found),
        cmocka_unit_test(a_full_cache_drops_what_was_used_longest_ago_and_nothing_else),
        cmocka_unit_test(writers_of_one_key_never_show_half_an_entry),
        cmocka_unit_test(only_what_is_new_or_damaged_is_cooked_again),
        cmocka_unit_test(an_unwritable_cache_costs_only_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
