/* The profile, records, ghosts, progress and favourites, and cups.json. Whatever is refused must
 * still be on the disk, and whatever is taken must be fit to use, and to save and read again. */

#include "career/address_book.h"
#include "career/championship.h"
#include "career/ghost_file.h"
#include "fuzz/harness.h"

#include <string.h>

#define SAMPLES "tests/career/version_1/"

enum {
    READ_PROFILE,
    READ_RECORDS,
    READ_GHOST,
    READ_PROGRESS,
    READ_FAVOURITES,
    READ_CUPS
};

/* Reads the file, uses it, and saves it over itself. False if it was refused. */
typedef bool Visit(Arena *arena, const char *path, Error *error);

static Career usual;
static RaceFrame result = {.car_count = CUP_FIELD};

static Bytes bytes_of(Arena *arena, const char *path) {
    Bytes bytes;
    Error error;
    assert_succeeds(file_read(arena, path, &bytes, &error), &error);
    return bytes;
}

static bool are_same(Bytes a, Bytes b) {
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

static void visit_twice(Arena *arena, Bytes input, Visit *visit, bool is_exact) {
    const char *path = fuzz_write(arena, "save.json", input);
    const char *aside = arena_printf(arena, "%s.damaged", path);
    Error error;
    if (!visit(arena, path, &error)) {
        assert(are_same(bytes_of(arena, file_exists(aside) ? aside : path), input));
        remove(aside);
        return;
    }
    Bytes first = bytes_of(arena, path);
    assert_succeeds(visit(arena, path, &error), &error);
    assert(!is_exact || are_same(first, bytes_of(arena, path)));
}

static bool visit_profile(Arena *arena, const char *path, Error *error) {
    Profile *profile = ARENA_NEW(arena, Profile);
    return profile_load(path, profile, error) && profile_save(path, profile, error);
}

static bool visit_records(Arena *arena, const char *path, Error *error) {
    (void)arena;
    Records records = {0};
    bool visited = records_load(path, &records, error) && records_save(path, &records, error);
    for (int i = 0; i < records.count; i++) {
        assert(records_find(&records, &records.items[i].key) == &records.items[i]);
    }
    records_free(&records);
    return visited;
}

static bool visit_ghost(Arena *arena, const char *path, Error *error) {
    static GhostSample room[GHOST_MOST_SAMPLES];
    SavedGhost saved = {.ghost.samples = room};
    if (!ghost_file_load(path, &saved, error)) {
        return false;
    }
    for (int tick = 0; tick <= saved.ghost.count * GHOST_SAMPLE_TICKS; tick++) {
        CarFrame car;
        float share = ghost_frame(&saved.ghost, (float)tick * TICK_S, &car);
        assert(share >= 0 && share <= 1 && ALL_FINITE(car.pose));
    }
    const char *name = ghost_file_path(arena, "", &saved.lap.key) + strlen("/ghosts/");
    assert(name[0] != '.' && !strchr(name, '/') && strlen(name) < FIELD_TEXT_SIZE);
    return ghost_file_save(path, &saved, error);
}

/* To the end of each cup, from wherever it stands. */
static void run_cups(Career *career) {
    for (int cup = 0; cup < career->cups.count; cup++) {
        for (int players = 1; players <= MAX_PLAYERS; players++) {
            while (!championship_is_over(career, cup, players)) {
                championship_score(career, cup, players, &result);
            }
            const CupAttempt *attempt = championship_attempt(career, cup, players);
            CupTable table = championship_table(&career->cups, attempt, attempt->race_count);
            assert(table.rows[0].points >= table.rows[CUP_FIELD - 1].points);
        }
    }
    for (int i = 0; i < career->cups.paint_count; i++) {
        char hint[FIELD_TEXT_SIZE];
        career_has_paint(career, &career->cups.paints[i]);
        career_paint_hint(career, &career->cups.paints[i], hint, sizeof hint);
    }
}

static bool visit_progress(Arena *arena, const char *path, Error *error) {
    Career *career = arena_copy(arena, &usual, sizeof usual);
    if (!career_progress_load(path, &career->progress, error) ||
        !career_progress_save(path, &career->progress, error)) {
        return false;
    }
    run_cups(career);
    return true;
}

static bool visit_favourites(Arena *arena, const char *path, Error *error) {
    AddressBook *book = ARENA_NEW(arena, AddressBook);
    return address_book_load(path, book, error) && address_book_save(path, book, error);
}

static void read_profile(Arena *arena, Bytes input) {
    visit_twice(arena, input, visit_profile, true);
}

static void read_records(Arena *arena, Bytes input) {
    visit_twice(arena, input, visit_records, true);
}

/* Its rotations are made unit again at each reading. */
static void read_ghost(Arena *arena, Bytes input) {
    visit_twice(arena, input, visit_ghost, false);
}

static void read_progress(Arena *arena, Bytes input) {
    visit_twice(arena, input, visit_progress, true);
}

static void read_favourites(Arena *arena, Bytes input) {
    visit_twice(arena, input, visit_favourites, true);
}

static void read_cups(Arena *arena, Bytes input) {
    Career *career = ARENA_NEW(arena, Career);
    if (cups_load(fuzz_write(arena, CUPS_FILE, input), &career->cups, &(Error){0})) {
        run_cups(career);
    }
}

static void prepare(void) {
    Error error;
    assert_succeeds(cups_load(asset_path(CUPS_FILE), &usual.cups, &error), &error);
    for (int i = 0; i < CUP_FIELD; i++) {
        result.cars[i].position = i + 1;
    }
    fuzz_seed_file(READ_PROFILE, SAMPLES PROFILE_FILE);
    fuzz_seed_file(READ_RECORDS, SAMPLES RECORDS_FILE);
    fuzz_seed_file(READ_GHOST, SAMPLES "ghosts/gorge.reverse.jackal.json");
    fuzz_seed_file(READ_PROGRESS, SAMPLES PROGRESS_FILE);
    fuzz_seed_file(READ_FAVOURITES, SAMPLES ADDRESS_BOOK_FILE);
    fuzz_seed_file(READ_CUPS, "assets/" CUPS_FILE);
}

static const FuzzReader READERS[] = {
    [READ_PROFILE] = {read_profile, fuzz_mutate_json},
    [READ_RECORDS] = {read_records, fuzz_mutate_json},
    [READ_GHOST] = {read_ghost, fuzz_mutate_json},
    [READ_PROGRESS] = {read_progress, fuzz_mutate_json},
    [READ_FAVOURITES] = {read_favourites, fuzz_mutate_json},
    [READ_CUPS] = {read_cups, fuzz_mutate_json},
};
const FuzzTarget FUZZ_TARGET = {prepare, READERS, .reader_count = COUNT_OF(READERS)};
